"""Drawing the grid and what is on it."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from gridgames.core.grid import CELLS, SIZE, Cell, direction_towards
from gridgames.core.scene import Beam, Role, Tile
from gridgames.views.screen.drawing.canvas import Ink, Line, Placed, text_line
from gridgames.views.screen.drawing.layout import Layout
from gridgames.views.screen.drawing.theme import REVERSED
from gridgames.views.text_art import CELL_WIDTH, grid_lines

_BEAMS = dict(zip("46827391", "══║║╲╲╱╱", strict=True))


def backdrop(layout: Layout) -> tuple[Placed, ...]:
    return _grid(layout)[0]


def tile_ink(layout: Layout, tiles: dict[Cell, Tile]) -> Ink:
    spots, bordered = _grid(layout)[1], layout.bordered
    empty = tile_line(Tile(" " if bordered else "·", Role.FAINT), bordered)
    return dict.fromkeys(spots, empty) | {
        spots[cell]: tile_line(tile, bordered) for cell, tile in tiles.items()
    }


def beam_strokes(layout: Layout, beams: Iterable[Beam]) -> Iterator[Placed]:
    for beam in beams if layout.bordered else ():
        (row, column), (end_row, end_column) = layout.spot(beam.origin), layout.spot(beam.target)
        stroke = text_line(_BEAMS[direction_towards(beam.origin, beam.target)], beam.role)
        yield (row + end_row) // 2, (column + end_column) // 2, stroke


@lru_cache(maxsize=256)
def tile_line(tile: Tile, bordered: bool) -> Line:
    text = tile.text
    if not bordered:
        return text_line("*" if tile.glyph.isdigit() else text[1:].rstrip(), tile.role)
    if len(tile.glyph) > 1 or tile.role in REVERSED:
        return text_line(text, tile.role)
    # Blanks take the grid's colour, so that the terminal is sent fewer changes of colour.
    marks = zip(text, (tile.left_role, tile.role, tile.role), strict=True)
    return tuple([(mark, Role.FAINT if mark == " " else role) for mark, role in marks])


@lru_cache(maxsize=4)
def _grid(layout: Layout) -> tuple[tuple[Placed, ...], list[tuple[int, int]]]:
    """The empty numbered grid, and where each cell's text begins."""
    if layout.bordered:
        rows = grid_lines([" " * CELL_WIDTH] * len(CELLS))
    else:
        rows = ["  " + " ".join(map(str, range(SIZE))), *map(str, range(SIZE))]
    lines = tuple(
        (layout.board.top + offset, layout.board.left, _grid_line(text))
        for offset, text in enumerate(rows)
    )
    spots = [(row, column - layout.bordered) for row, column in map(layout.spot, CELLS)]
    return lines, spots


def _grid_line(text: str) -> Line:
    parts = re.split(r"(\d+)", text)
    return tuple((part, Role.PLAIN if odd % 2 else Role.FAINT) for odd, part in enumerate(parts))
