"""Which sectors each kind of weapon covers."""

from functools import cache, lru_cache
from math import atan2, degrees

from gridgames.core.grid import (
    ADJACENT,
    DIRECTIONS,
    NEIGHBOURS,
    OFFSETS,
    PASS,
    Cell,
    between,
    distance,
    position,
    ray,
    turned,
    within,
)
from gridgames.games.trek.campaign.classes import SOLID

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


@lru_cache(maxsize=2048)
def footprint(pattern: str, cell: Cell, aim: str, terrain: str) -> Rays:
    rays = []
    for cover, cells in _shape(pattern, cell, aim):
        clear = []
        for other in cover + cells:
            if terrain[other] in SOLID:
                break
            clear.append(other)
        if len(clear) > len(cover):
            rays.append(tuple(clear[len(cover) :]))
    return tuple(rays)


@lru_cache(maxsize=4096)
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
        reach, spread = _CONES[pattern]
        cone = [other for other in within(cell, reach)[1:] if _off_axis(cell, aim, other) <= spread]
        return tuple((between(cell, other), (other,)) for other in cone)
    reach, turns = _BEAMS[pattern]
    return tuple(((), ray(cell, turned(aim, turn))[:reach]) for turn in turns)


def aim_at(pattern: str, cell: Cell, target: Cell) -> tuple[str, bool]:
    """The best aim, empty if none comes near; and whether it covers the target's own sector.

    Rocks are ignored, so a ship can be fooled into shooting one.
    """
    if pattern == "shell":
        return (str(target), True) if distance(cell, target) >= SHELL_MINIMUM else ("", False)
    if pattern == "ring":
        return PASS, target in ADJACENT[cell]
    (row, col), (target_row, target_col) = position(cell), position(target)
    return _aim_by_offset(pattern, target_row - row, target_col - col)


@cache
def _aim_by_offset(pattern: str, down: int, right: int) -> tuple[str, bool]:
    def covered(aim: str, row: int, col: int) -> bool:
        steps = max(abs(row), abs(col))
        if not steps:
            return False
        if pattern in _CONES:
            return steps <= _CONES[pattern][0] and _angle(aim, row, col) <= _CONES[pattern][1]
        reach, turns = _BEAMS[pattern]
        return steps <= reach and any(_angle(turned(aim, turn), row, col) < 1 for turn in turns)

    aim = min(DIRECTIONS, key=lambda key: _angle(key, down, right))
    near = [(down + row, right + col) for row in (-1, 0, 1) for col in (-1, 0, 1)]
    if sum(covered(aim, *cell) for cell in near) < 2:
        return "", False
    return aim, covered(aim, down, right)


def _off_axis(cell: Cell, aim: str, other: Cell) -> float:
    (row, col), (other_row, other_col) = position(cell), position(other)
    return _angle(aim, other_row - row, other_col - col)


@cache
def _angle(aim: str, down: int, right: int) -> float:
    """Rounded, so that no platform's last digit can tip a comparison."""
    turn = degrees(atan2(down, right) - atan2(*OFFSETS[aim]))
    return round(abs((turn + 180) % 360 - 180), 3)
