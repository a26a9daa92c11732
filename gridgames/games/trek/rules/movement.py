"""Where each kind of ship wants to be."""

from collections.abc import Container
from functools import cache

from gridgames.core.dice import Dice
from gridgames.core.grid import ADJACENT, SIZE, Cell, crow_flight, distance, steps_to, within
from gridgames.core.shapes import LONGEST, WIDE, can_see, spot_of
from gridgames.games.trek.rules.classes import CLASSES
from gridgames.games.trek.rules.patterns import can_hit
from gridgames.games.trek.rules.sector import Ship
from gridgames.games.trek.rules.terrain import BEACON, CORONA, GATE, NEBULA, SOLID, SPACE
from gridgames.games.trek.starship import drift_options

NAVIGABLE = SPACE + NEBULA
ESCORT_RANGE = 2  # A freighter this near the player is escorted.
CONVOY_PACE = 3  # Unescorted, it moves on one turn in this many.
# The distance that each style keeps, and how much it wants a straight line to its target.
_STATIONS = {
    "chase": (1, 0),
    "patrol": (1, 0),
    "follow": (1, 0),
    "strafe": (2, 12),
    "circle": (2, 6),
    "plod": (2, 12),
    "snipe": (3, 25),
    "besiege": (4, 0),
}


def next_cell(
    ship: Ship,
    target: Cell,
    terrain: str,
    taken: Container[Cell],
    clock: int,
    fleet: int,
    dice: Dice,
) -> Cell:
    """`taken` holds the other ships, and `fleet` is the first column clear of the fleet's guns."""
    kind, here = CLASSES[ship.kind], ship.cell
    style = kind.movement
    if style == "drift" or (style == "patrol" and distance(here, target) <= 2):
        for _ in range(ship.systems.warp_range):
            options = [
                c for c in drift_options(here, taken) if terrain[c] in NAVIGABLE or c == here
            ]
            here = dice.choice(options)
        return here
    settled = here % SIZE >= fleet and terrain[here] in NAVIGABLE
    if style in ("snipe", "besiege") and settled and can_hit(kind.pattern, here, target):
        return here
    if style in ("plod", "besiege") and settled and clock % 2:
        return here
    # Those that never hold still would otherwise sit on a perfect station.
    restless = style in ("strafe", "circle") or not settled
    costs, origin, best, least = _costs(style), LONGEST - WIDE[target], here, 10**6
    for cell in within(here, ship.systems.warp_range)[restless:]:
        cost = costs[origin + WIDE[cell]]
        if cell % SIZE < fleet:
            cost += 50
        # Lesser ships can be fooled by a rock. A boss that sat behind one would only be hiding.
        if kind.boss and style != "besiege":
            cost += 40 * (not can_see(cell, target, terrain, SOLID))
        if cost < least and cell not in taken and terrain[cell] in NAVIGABLE:
            best, least = cell, cost
    return best


def convoy_step(here: Cell, terrain: str, taken: Container[Cell]) -> Cell:
    """The freighter's next cell on a harmless way to a beacon, or else to the gate."""
    if GATE not in terrain:
        return here
    goal, harmful = terrain.index(BEACON if BEACON in terrain else GATE), SOLID + CORONA
    steps = steps_to(goal, terrain, harmful)
    ways = [way for way in ADJACENT[here] if terrain[way] not in harmful and way not in taken]
    return min([*ways, here], key=lambda way: (steps[way], crow_flight(way, goal)))


@cache
def _costs(style: str) -> bytes:
    """How badly each offset from the target suits a style, starting from the lowest."""
    station, alignment = _STATIONS[style]

    def cost(down: int, right: int) -> int:
        off_line = min(down, right, abs(down - right))
        return 10 * abs(max(down, right) - station) + alignment * off_line + min(down, right)

    return bytes([cost(*map(abs, spot_of(apart))) for apart in range(-LONGEST, LONGEST + 1)])
