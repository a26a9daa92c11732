"""Which cells each kind of weapon covers."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import takewhile
from math import atan2, degrees

from gridgames.core.grid import DIRECTIONS, OFFSETS, PASS, Cell, distance, ray, turned, within
from gridgames.core.shapes import (
    CELL_AT_WIDE,
    LONGEST,
    WIDE,
    SightLine,
    in_view,
    offset,
    sight_line,
    spot_of,
    square,
)
from gridgames.games.trek.rules.sector import Ship
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.ships import Beams, Cone, Link, Pattern, Ring, Shell

# Sets of cells are the bits of a number, placed so that a shift moves a whole shape.
BITS = tuple(1 << LONGEST + wide for wide in WIDE)
_CROSS = [(0, 0), *[OFFSETS[key] for key in "8462"]]
_GUARD_DEGREES = 46  # To either side of its aim.


def is_aimless(pattern: Pattern | None) -> bool:
    if isinstance(pattern, Beams):
        return len(pattern.turns) == len(DIRECTIONS)
    return isinstance(pattern, Ring | Link) or (isinstance(pattern, Cone) and pattern.spread == 180)


def line_of_fire(
    content: TrekContent,
    ship: Ship,
    terrain: str,
    ships: Mapping[Cell, Ship],
    cloaked: bool,
    player: Cell | None = None,
) -> Sequence[Cell]:
    """The cells that a ship's aim reaches, now or once charged. `player` stops it too."""
    pattern = content.ships[ship.kind].fires
    if not ship.aim or pattern is None:
        return ()
    if isinstance(pattern, Link):
        return linked_cells(content, ship, terrain, ships)
    if not isinstance(pattern, Beams):
        cells = burst(pattern, ship.cell, ship.aim, terrain, content.solid)
        if type(pattern) is not Ring:
            return cells
        allies = content.allies
        return (
            [] if cloaked else [at for at in cells if at not in ships or ships[at].kind in allies]
        )
    reached = []
    for path in beam_paths(pattern, ship.cell, ship.aim, terrain, content.solid):
        for cell in path:
            reached.append(cell)
            if (cell in ships or cell == player) and not ship.systems.piercing:
                break
    return reached


def partners(content: TrekContent, ship: Ship, ships: Mapping[Cell, Ship]) -> list[Cell]:
    """Where a link runs to: each other ship that has one, or else the nearest enemy."""
    others = [
        at for at, one in ships.items() if one.id != ship.id and one.kind not in content.allies
    ]
    linked = [at for at in others if ships[at].kind in content.linked]
    return linked or sorted(others, key=lambda at: (distance(at, ship.cell), at))[:1]


def linked_cells(
    content: TrekContent, ship: Ship, terrain: str, ships: Mapping[Cell, Ship]
) -> list[Cell]:
    origin = WIDE[ship.cell]
    ways = [sight_line(*spot_of(WIDE[end] - origin))[1] for end in partners(content, ship, ships)]
    cells = dict.fromkeys([CELL_AT_WIDE[origin + step] for way in ways for step in way])
    return [cell for cell in cells if terrain[cell] not in content.solid]


def faces(ship: Ship, cell: Cell) -> bool:
    towards = spot_of(WIDE[cell] - WIDE[ship.cell])
    return ship.aim in DIRECTIONS and _angle(ship.aim, *towards) <= _GUARD_DEGREES


def spun(pattern: Beams, clock: int) -> str:
    """The aim of beams that spin."""
    return turned("8", pattern.spins * clock)


@lru_cache(maxsize=512)
def beam_paths(pattern: Beams, cell: Cell, aim: str, terrain: str, solid: str) -> list[list[Cell]]:
    beams = [ray(cell, way)[: pattern.reach] for way in bearings(pattern, aim)]
    return [list(takewhile(lambda at: terrain[at] not in solid, beam)) for beam in beams]


@lru_cache(maxsize=512)
def burst(
    pattern: Cone | Ring | Shell, cell: Cell, aim: str, terrain: str, solid: str
) -> tuple[Cell, ...]:
    """The cells of a weapon that no ship can block."""
    centre = cell
    if isinstance(pattern, Shell):
        centre, aim = int(aim), PASS
    reached = in_view(centre, _shape(pattern, aim), terrain, solid)
    return tuple([other for other in reached if terrain[other] not in solid])


@cache
def _shape(pattern: Cone | Ring | Shell, aim: str) -> list[SightLine]:
    if not isinstance(pattern, Cone):
        block = isinstance(pattern, Ring) or pattern.wide
        spots = [spot for spot in square(1) if any(spot) or isinstance(pattern, Shell)]
        return [sight_line(*spot) for spot in (spots if block else _CROSS)]
    spots = [spot for spot in square(pattern.reach) if any(spot)]
    return [sight_line(*spot) for spot in spots if _angle(aim, *spot) <= pattern.spread]


def bearings(pattern: Pattern, aim: str) -> list[str]:
    """The directions of a weapon's beams, or of its cone."""
    return [turned(aim, turn) for turn in pattern.turns] if isinstance(pattern, Beams) else [aim]


def aims(pattern: Pattern, cell: Cell, target: Cell) -> list[tuple[str, int]]:
    """The aims that reach round a target, straightest first, each with its cells as bits.

    Rocks are ignored, so a ship can be fooled into shooting one.
    """
    if isinstance(pattern, Link):
        return [(PASS, 0)]
    covers = _covers(pattern)
    if type(pattern) is Ring:
        return [(PASS, covers[PASS] << WIDE[cell])]
    if type(pattern) is Shell:
        far = [centre for centre in within(target, 1) if distance(cell, centre) >= pattern.minimum]
        return [(str(centre), covers[PASS] << WIDE[centre]) for centre in far]
    near, origin, found = surroundings(target), WIDE[cell], []
    # A weapon of one cell can cover no more than that.
    enough = 1 if covers[DIRECTIONS[0]].bit_count() == 1 else 2
    for aim in _facing(WIDE[target] - origin):
        cover = covers[aim] << origin
        if (cover & near).bit_count() >= enough:
            found.append((aim, cover))
    return found


def can_hit(pattern: Pattern | None, cell: Cell, target: Cell) -> bool:
    options = aims(pattern, cell, target) if pattern else []
    return bool(options and options[0][1] & BITS[target])


@cache
def surroundings(cell: Cell) -> int:
    """A cell and its neighbours as bits: everywhere that a ship there could step."""
    return sum(BITS[other] for other in within(cell, 1))


@cache
def jumps_from(cell: Cell) -> int:
    """The same, for the shortest warp."""
    return sum([BITS[end] for key in DIRECTIONS for end in ray(cell, key)[1:2]])


@cache
def _covers(pattern: Cone | Beams | Ring | Shell) -> dict[str, int]:
    """For each aim, its cells as bits, for a ship in cell 0 of an endless empty board."""

    def ends(aim: str) -> set[int]:
        if not isinstance(pattern, Beams):
            return {end for end, _ in _shape(pattern, aim)}
        steps = range(1, pattern.reach + 1)
        return {step * offset(*OFFSETS[way]) for way in bearings(pattern, aim) for step in steps}

    choices = (PASS,) if isinstance(pattern, Ring | Shell) else DIRECTIONS
    return {aim: sum(1 << LONGEST + end for end in ends(aim)) for aim in choices}


@cache
def _facing(towards: int) -> str:
    down, right = spot_of(towards)
    return "".join(sorted(DIRECTIONS, key=lambda key: _angle(key, down, right))[:3])


@cache
def _angle(aim: str, down: int, right: int) -> float:
    """Rounded, so that no platform's last digit can tip a comparison."""
    turn = degrees(atan2(down, right) - atan2(*OFFSETS[aim]))
    return round(abs((turn + 180) % 360 - 180), 3)
