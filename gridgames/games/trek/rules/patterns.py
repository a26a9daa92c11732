"""Which cells each kind of weapon covers."""

from functools import cache, lru_cache
from itertools import takewhile
from math import atan2, degrees

from gridgames.core.grid import (
    DIRECTIONS,
    OFFSETS,
    PASS,
    Cell,
    distance,
    ray,
    turned,
    within,
)
from gridgames.core.shapes import (
    LONGEST,
    WIDE,
    SightLine,
    in_view,
    offset,
    sight_line,
    spot_of,
    square,
)
from gridgames.games.trek.rules.terrain import SOLID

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


# Sets of cells are the bits of a number, placed so that a shift moves a whole shape.
BITS = tuple(1 << LONGEST + wide for wide in WIDE)
_BURSTS = {
    "ring": [spot for spot in square(1) if any(spot)],
    "shell": [(0, 0), *[OFFSETS[key] for key in "8462"]],
}


@lru_cache(maxsize=128)
def footprint(pattern: str, cell: Cell, aim: str, terrain: str) -> Rays:
    if pattern in _BEAMS:
        beams = [ray(cell, way)[: _BEAMS[pattern][0]] for way in bearings(pattern, aim)]
        return tuple(
            [tuple(takewhile(lambda at: terrain[at] not in SOLID, beam)) for beam in beams]
        )
    if pattern == "shell":
        cell, aim = int(aim), PASS
    reached = in_view(cell, _shape(pattern, aim), terrain, SOLID)
    return tuple([(other,) for other in reached if terrain[other] not in SOLID])


@cache
def _shape(pattern: str, aim: str) -> list[SightLine]:
    """The cells of a cone or a burst."""
    if pattern in _BURSTS:
        return [sight_line(*spot) for spot in _BURSTS[pattern]]
    reach, spread = _CONES[pattern]
    return [sight_line(*at) for at in square(reach) if any(at) and _angle(aim, *at) <= spread]


def bearings(pattern: str, aim: str) -> list[str]:
    """The directions of a weapon's beams, or of its cone."""
    return [turned(aim, turn) for turn in _BEAMS[pattern][1]] if pattern in _BEAMS else [aim]


def aims(pattern: str, cell: Cell, target: Cell) -> list[tuple[str, int]]:
    """The aims that reach round a target, straightest first, each with its cells as bits.

    Rocks are ignored, so a ship can be fooled into shooting one.
    """
    if pattern == "ring":
        return [(PASS, _covers(pattern)[PASS] << WIDE[cell])]
    if pattern == "shell":
        far = [centre for centre in within(target, 1) if distance(cell, centre) >= SHELL_MINIMUM]
        return [(str(centre), _covers(pattern)[PASS] << WIDE[centre]) for centre in far]
    near, covers, origin, found = surroundings(target), _covers(pattern), WIDE[cell], []
    for aim in _facing(WIDE[target] - origin):
        cover = covers[aim] << origin
        if (cover & near).bit_count() > 1:
            found.append((aim, cover))
    return found


def can_hit(pattern: str, cell: Cell, target: Cell) -> bool:
    options = aims(pattern, cell, target)
    return bool(options and options[0][1] & BITS[target])


@cache
def surroundings(cell: Cell) -> int:
    """A cell and its neighbours as bits: everywhere that a ship there could step."""
    return sum(BITS[other] for other in within(cell, 1))


@cache
def _covers(pattern: str) -> dict[str, int]:
    """For each aim, its cells as bits, for a ship in cell 0 of an endless empty board."""

    def ends(aim: str) -> set[int]:
        if pattern not in _BEAMS:
            return {end for end, _ in _shape(pattern, aim)}
        steps = range(1, _BEAMS[pattern][0] + 1)
        return {step * offset(*OFFSETS[way]) for way in bearings(pattern, aim) for step in steps}

    choices = (PASS,) if pattern in _BURSTS else DIRECTIONS
    return {aim: sum(1 << LONGEST + end for end in ends(aim)) for aim in choices}


@cache
def _facing(towards: int) -> str:
    down, right = spot_of(towards)
    return "".join(sorted(DIRECTIONS, key=lambda key: _angle(key, down, right))[:3])


def _angle(aim: str, down: int, right: int) -> float:
    """Rounded, so that no platform's last digit can tip a comparison."""
    turn = degrees(atan2(down, right) - atan2(*OFFSETS[aim]))
    return round(abs((turn + 180) % 360 - 180), 3)
