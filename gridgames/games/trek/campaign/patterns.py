"""Which sectors each kind of weapon covers."""

from functools import cache, lru_cache
from itertools import product
from math import atan2, degrees

from gridgames.core.grid import (
    ADJACENT,
    DIRECTIONS,
    NEIGHBOURS,
    OFFSETS,
    PASS,
    SIZE,
    Cell,
    between,
    cell_at,
    distance,
    position,
    ray,
    turned,
    within,
)
from gridgames.games.trek.campaign.terrain import SOLID

# Fire travels along each ray until it meets a ship. A blast is many rays of one cell.
Rays = tuple[tuple[Cell, ...], ...]

SHELL_MINIMUM = 3
_CONES = {"arc": (1, 46), "wedge": (3, 30), "sweep": (2, 46)}  # Reach, and half the angle.
_BEAMS = {  # Reach, and the turns from the aim.
    "lance": (9, (0,)),
    "pulse": (2, (0,)),
    "fan": (9, (-1, 0, 1)),
    "flanks": (3, (0, 4)),
    "cross": (4, (0, 2, 4, 6)),
    "star": (9, tuple(range(8))),
}
AIMLESS = ("ring", "star")


@lru_cache(maxsize=1024)
def footprint(pattern: str, cell: Cell, aim: str, terrain: str) -> Rays:
    rays = []
    for cover, cells in _shape(pattern, cell, aim):
        for steps, other in enumerate(cover + cells):
            if terrain[other] in SOLID:
                cells = cells[: max(0, steps - len(cover))]
                break
        if cells:
            rays.append(cells)
    return tuple(rays)


@lru_cache(maxsize=2048)
def _shape(
    pattern: str, cell: Cell, aim: str
) -> tuple[tuple[tuple[Cell, ...], tuple[Cell, ...]], ...]:
    """Rays on an empty board, each after the cells in which a rock would give cover from it."""
    if pattern == "ring":
        return tuple(((), (other,)) for other in ADJACENT[cell])
    if pattern == "shell":
        sides = [other for key, other in NEIGHBOURS[int(aim)].items() if key in "2468"]
        return tuple(((), (other,)) for other in (int(aim), *sides))
    if pattern in _CONES:
        row, col = position(cell)
        spots = [(row + down, col + right) for down, right in _cone(pattern, aim)]
        cone = [cell_at(*spot) for spot in spots if 0 <= spot[0] < SIZE and 0 <= spot[1] < SIZE]
        return tuple([(between(cell, other), (other,)) for other in cone])
    return tuple(((), ray(cell, way)[: _BEAMS[pattern][0]]) for way in bearings(pattern, aim))


def bearings(pattern: str, aim: str) -> list[str]:
    """The directions of a weapon's beams, or of its cone."""
    return [turned(aim, turn) for turn in _BEAMS[pattern][1]] if pattern in _BEAMS else [aim]


@lru_cache(maxsize=1024)
def aims(pattern: str, cell: Cell, target: Cell) -> tuple[tuple[str, int], ...]:
    """The aims that reach round a target, straightest first, each with its cells as bits.

    Rocks are ignored, so a ship can be fooled into shooting one.
    """
    if pattern == "ring":
        return ((PASS, _cover(pattern, cell, PASS)),)
    if pattern == "shell":
        far = [
            str(centre) for centre in within(target, 1) if distance(cell, centre) >= SHELL_MINIMUM
        ]
        return tuple([(aim, _cover(pattern, 0, aim)) for aim in far])
    (row, col), (target_row, target_col) = position(cell), position(target)
    facing, near = _facing(target_row - row, target_col - col), surroundings(target)
    options = [(aim, _cover(pattern, cell, aim)) for aim in facing]
    return tuple([(aim, cover) for aim, cover in options if (cover & near).bit_count() > 1])


def can_hit(pattern: str, cell: Cell, target: Cell) -> bool:
    options = aims(pattern, cell, target)
    return bool(options and options[0][1] >> target & 1)


@cache
def surroundings(cell: Cell) -> int:
    """A cell and its neighbours as bits: everywhere that a ship there could step."""
    return sum(1 << other for other in within(cell, 1))


@cache
def _cover(pattern: str, cell: Cell, aim: str) -> int:
    return sum({1 << other for _, cells in _shape(pattern, cell, aim) for other in cells})


@cache
def _facing(down: int, right: int) -> tuple[str, ...]:
    return tuple(sorted(DIRECTIONS, key=lambda key: _angle(key, down, right))[:3])


@cache
def _cone(pattern: str, aim: str) -> list[tuple[int, int]]:
    reach, spread = _CONES[pattern]
    span = range(-reach, reach + 1)
    offsets = product(span, span)
    return [offset for offset in offsets if any(offset) and _angle(aim, *offset) <= spread]


def _angle(aim: str, down: int, right: int) -> float:
    """Rounded, so that no platform's last digit can tip a comparison."""
    turn = degrees(atan2(down, right) - atan2(*OFFSETS[aim]))
    return round(abs((turn + 180) % 360 - 180), 3)
