"""What moves between cells, drawn over the board."""

from collections.abc import Iterator

from msgspec.structs import replace

from gridgames.core.grid import CELLS, Cell, direction_towards, distance
from gridgames.core.scene import Beam, Frame, Light, Role, Scene, Traveller
from gridgames.core.sprites import SIDE
from gridgames.views.screen.art import board
from gridgames.views.screen.art.colours import ROLE_PIXELS, lettering, own_pixel, pixel
from gridgames.views.screen.art.sheet import Sheet
from gridgames.views.screen.drawing.canvas import Placed, text_line
from gridgames.views.screen.drawing.layout import Layout
from gridgames.views.screen.drawing.theme import Pen

_STROKES = dict(zip("468273915", "══║║╲╲╱╱·", strict=True))
_UNTOUCHED = -2
_RING_SECONDS = 0.035


def overlay(layout: Layout, frame: Frame, blocks: board.Blocks) -> list[Placed]:
    if not frame.beams and not frame.travellers:
        return []
    box = layout.board
    sheet = Sheet(box.rows, box.columns, _UNTOUCHED, layout.skin)
    painted = layout.scale or board.cell_style(layout, frame.layers).palette
    for beam in frame.beams:
        _draw_beam(sheet, layout, beam, bool(painted))
    for traveller in frame.travellers:
        _draw_traveller(sheet, layout, traveller, bool(painted))
    return list(_over(sheet, layout, blocks))


def spreading_light(before: Scene, after: Scene) -> Iterator[Frame]:
    """Light that has leapt outwards, as when a lantern is turned up, spreads ring by ring."""
    was, now, here = before.layers.light, after.layers.light, after.focus
    if not now or (before.board == after.board and before.focus != here):
        return
    was = was if before.board == after.board else (Light.UNSEEN,) * len(CELLS)
    rings = sorted({distance(here, cell) for cell in CELLS if was[cell] < Light.FAR <= now[cell]})
    for ring in rings[:-1]:
        light = tuple([now[at] if distance(here, at) <= ring else was[at] for at in CELLS])
        yield Frame(after.tiles, _RING_SECONDS, replace(after.layers, light=light))


def _middle(layout: Layout, origin: Cell, target: Cell, part: float) -> tuple[float, float]:
    """In pixels of the board's box, some of the way between the middles of two cells."""
    (row, column), (end_row, end_column) = layout.corner(origin), layout.corner(target)
    rows, columns = layout.inside
    return (
        2 * (row + (end_row - row) * part - layout.board.top) + rows,
        column + (end_column - column) * part - layout.board.left + columns / 2,
    )


def _draw_beam(sheet: Sheet, layout: Layout, beam: Beam, painted: bool) -> None:
    cells = max(1, distance(beam.origin, beam.target))
    steps, clear = 2 * cells * layout.pitch[1], 0.35 / cells  # It leaves both pieces in view.
    for step in range(steps):
        part = step / steps
        if not clear <= part <= min(beam.flown, 1 - clear):
            continue
        y, x = map(int, _middle(layout, beam.origin, beam.target, part))
        if painted:
            head = part > min(beam.flown, 1 - clear) - 0.3 / cells
            sheet.plot(y, x, pixel("w" if head else ROLE_PIXELS[beam.role], layout.skin))
        else:
            sheet.write(y // 2, x, _STROKES[direction_towards(beam.origin, beam.target)], beam.role)


def _draw_traveller(sheet: Sheet, layout: Layout, one: Traveller, painted: bool) -> None:
    (y, x), skin = _middle(layout, one.origin, one.target, one.part), layout.skin
    if layout.scale:
        half = SIDE * layout.scale / 2
        sheet.portray(one.tile, round(y - half), round(x - half), layout.scale)
    else:
        pen: Role | Pen = one.tile.role
        if painted:
            pen = Pen(lettering("k", skin), lettering(own_pixel(one.tile), skin))
        sheet.write(int(y - 0.5) // 2, int(x - 0.5), one.tile.glyph, pen)


def _over(sheet: Sheet, layout: Layout, blocks: board.Blocks) -> Iterator[Placed]:
    """Where only half of a character is drawn on, the other half keeps the board's colour."""
    box = layout.board
    for row in range(sheet.rows):
        letters = sheet.letters.get(row, {})
        yield from ((box.top + row, box.left + at, (span,)) for at, span in letters.items())
        for column, halves in enumerate(zip(*sheet.pixels[2 * row : 2 * row + 2], strict=True)):
            if halves != (_UNTOUCHED, _UNTOUCHED) and column not in letters:
                spot = box.top + row, box.left + column
                paper = _paper_at(layout, blocks, *spot)
                upper, lower = (paper if half == _UNTOUCHED else half for half in halves)
                yield *spot, text_line(" " if upper == lower else "▄", Pen(lower, upper))


def _paper_at(layout: Layout, blocks: board.Blocks, row: int, column: int) -> int:
    cell = layout.cell_at(row, column)
    pen = None if cell is None else blocks[layout.corner(cell)][-1][0][1]
    return pen.paper if isinstance(pen, Pen) else pixel("k", layout.skin)
