"""Shapes that are the same wherever they lie, so that none needs a table for each cell.

They are measured on a board twice as wide as the real one. There, the difference of two cells
says where one lies from the other, and no shape runs off one edge and on to the opposite.
"""

from collections.abc import Iterable

from gridgames.core.grid import CELLS, SIZE, Cell, position

Spot = tuple[int, int]  # How far down, and how far right.
SightLine = tuple[int, tuple[int, ...]]  # An offset, and the offsets on the way to it.


def offset(down: int, right: int) -> int:
    return down * 2 * SIZE + right


def spot_of(apart: int) -> Spot:
    down, right = divmod(apart + SIZE, 2 * SIZE)
    return down, right - SIZE


WIDE = tuple(offset(*position(cell)) for cell in CELLS)
CELL_AT_WIDE = {wide: cell for cell, wide in enumerate(WIDE)}
LONGEST = WIDE[-1]  # No offset is further than this from 0.


def square(reach: int) -> list[Spot]:
    """The spots at most `reach` away, in reading order."""
    span = range(-reach, reach + 1)
    return [(down, right) for down in span for right in span]


def sight_line(down: int, right: int) -> SightLine:
    """A straight line, which passes the same cells from either end."""
    end, steps = offset(down, right), max(abs(down), abs(right))
    start, sign = (end, -1) if end < 0 else (0, 1)
    way = [
        start + sign * offset(round(down * at / steps), round(right * at / steps))
        for at in range(1, steps)
    ]
    return end, tuple(way)


def in_view(cell: Cell, lines: Iterable[SightLine], board: str, blocking: str) -> list[Cell]:
    """The ends of those lines that stay on the board and pass nothing blocking."""
    origin, found = WIDE[cell], []
    for end, way in lines:
        if origin + end in CELL_AT_WIDE:
            for step in way:
                if board[CELL_AT_WIDE[origin + step]] in blocking:
                    break
            else:
                found.append(CELL_AT_WIDE[origin + end])
    return found


def can_see(one: Cell, other: Cell, board: str, blocking: str) -> bool:
    return bool(in_view(one, [sight_line(*spot_of(WIDE[other] - WIDE[one]))], board, blocking))
