"""The numbered grid, and its cells."""

from functools import lru_cache

from gridgames.core.grid import CELLS, SIZE, Cell
from gridgames.core.scene import Layers, Role, Tile
from gridgames.views.screen.art.cell import cell_block
from gridgames.views.screen.art.colours import legible, lettering, night
from gridgames.views.screen.art.square import CellStyle
from gridgames.views.screen.drawing.canvas import Block, Line, Placed, text_line
from gridgames.views.screen.drawing.layout import Layout
from gridgames.views.screen.drawing.theme import DEFAULT, Pen, Skin

Blocks = dict[tuple[int, int], Block]

# Odd on every other square. The rest of each number scatters the specks with no visible order.
_PATTERNS = [(cell // SIZE + cell % SIZE) % 2 + 2 * (cell**3 % 101 % 12) for cell in CELLS]


def cell_style(layout: Layout, layers: Layers) -> CellStyle:
    palette, (rows, columns) = None if layout.lined else layers.palette, layout.inside
    if layout.compact and not layout.skin.painted:
        palette = None
    return CellStyle(rows, columns, layout.scale, layout.skin, palette)


def cell_blocks(layout: Layout, tiles: dict[Cell, Tile], layers: Layers) -> Blocks:
    style, things = cell_style(layout, layers), layers.things(tiles)
    dangers, marks, light = layers.dangers, layers.marks, layers.light or (None,) * len(CELLS)
    plain = style.palette is None
    blocks = [
        cell_block(
            style,
            # Only bare ground in the open has specks, so other cells can share their pictures.
            _PATTERNS[cell] % (2 if plain or layers.light or cell in things else 99),
            things.get(cell, ()),
            dangers.get(cell),
            marks.get(cell),
            light[cell],
        )
        for cell in CELLS
    ]
    if layout.short and layout.lined:
        blocks[-SIZE:] = [
            (*block[:-1], _underlined(block[-1], layout.skin)) for block in blocks[-SIZE:]
        ]
    elif layout.short:
        blocks[:SIZE] = [_numbered(blocks[col], col, layout) for col in range(SIZE)]
    if layout.compact and plain:
        dot = (text_line("·".center(style.columns), Role.FAINT),)
        taken = things.keys() | dangers.keys() | marks.keys()
        blocks = [dot if at not in taken and not layers.light else blocks[at] for at in CELLS]
    return dict(zip(corners(layout), blocks, strict=True))


@lru_cache(maxsize=4)
def corners(layout: Layout) -> list[tuple[int, int]]:
    return [layout.corner(cell) for cell in CELLS]


def letter_spot(layout: Layout, layers: Layers, cell: Cell) -> tuple[int, int]:
    (top, left), (row, column) = layout.corner(cell), cell_style(layout, layers).letter_spot
    return top + row, left + column


@lru_cache(maxsize=4)
def backdrop(layout: Layout) -> tuple[Placed, ...]:
    """The numbers of the rows and columns, and any lines."""
    box, (height, width) = layout.board, layout.pitch
    top, left = layout.corner(0)
    placed: list[Placed] = list(_lines(layout)) if layout.lined else []
    for number in range(SIZE):
        digit, (rows, columns) = text_line(str(number), Role.FAINT), layout.inside
        placed.append(
            (top + number * height + (rows - 1) // 2, box.left + (not layout.compact), digit)
        )
        if layout.lined or not layout.short:
            placed.append((box.top, left + number * width + (columns - 1) // 2, digit))
    return tuple(placed)


def _lines(layout: Layout) -> list[Placed]:
    (height, width), (top, left), skin = layout.pitch, layout.corner(0), layout.skin
    pen = Pen(lettering("d", skin), night(skin)) if layout.scale else Role.FAINT
    rows = []
    for number in range(SIZE * height + (not layout.short)):
        ends = "┌┬┐" if not number else "└┴┘" if number == SIZE * height else "├┼┤"
        first, middle, last, fill = list("│││ " if number % height else ends + "─")
        text = first + middle.join([fill * (width - 1)] * SIZE) + last
        rows.append((top - 1 + number, left - 1, text_line(text, pen)))
    return rows


def _underlined(line: Line, skin: Skin) -> Line:
    """In place of the bottom border, in a window that is one row short."""
    spans = []
    for text, pen in line:
        if isinstance(pen, Role):
            pen = Pen(DEFAULT, DEFAULT, bold=bool(text.strip()))
        ink = pen.ink if text.strip() or pen.paper == DEFAULT else lettering("d", skin)
        spans.append((text, Pen(ink, pen.paper, pen.bold, underline=True)))
    return tuple(spans)


@lru_cache(maxsize=32)
def _numbered(block: Block, number: int, layout: Layout) -> Block:
    """A column's number goes in its top cell where no row is spare: in the middle, if it can."""
    chars = [(char, pen) for text, pen in block[0] for char in text]
    middle = (len(chars) - 1) // 2
    # A blank that differs from the cell's corner is part of a sprite.
    papers = [pen.paper if isinstance(pen, Pen) else DEFAULT for _, pen in chars]
    free = [
        at for at, (char, _) in enumerate(chars) if char in " ░·" and papers[at] == papers[0]
    ] or [0]
    at = min(free, key=lambda at: abs(at - middle))
    pen = chars[at][1]
    if isinstance(pen, Pen):
        pen = Pen(legible(lettering("l", layout.skin), pen.paper), pen.paper)
    chars[at] = str(number), pen
    return (tuple(chars), *block[1:])
