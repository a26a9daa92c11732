"""Where each kind of ship wants to be."""

from collections.abc import Container
from functools import cache

from gridgames.core.grid import ADJACENT, SIZE, Cell, crow_flight, distance, steps_to, within
from gridgames.core.shapes import LONGEST, WIDE, can_see, spot_of
from gridgames.games.trek.rules.battle import Battle
from gridgames.games.trek.rules.patterns import can_hit
from gridgames.games.trek.rules.sector import Ship
from gridgames.games.trek.starship import drift_options
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import Convoy, Hunt, Shell


def next_cell(battle: Battle, ship: Ship, target: Cell, taken: Container[Cell]) -> Cell:
    """`taken` holds the other ships."""
    content, terrain, here = battle.content, battle.terrain, ship.cell
    kind, navigable = content.ships[ship.kind], content.navigable
    style, fleet = kind.moves, battle.sector.fleet_columns
    if style is None:
        return here
    if not isinstance(style, Hunt) or (
        style.wanders_within and distance(here, target) <= style.wanders_within
    ):
        for _ in range(ship.systems.warp_range):
            ways = [
                way
                for way in drift_options(here, taken)
                if terrain[way] in navigable or way == here
            ]
            here = battle.dice.choice(ways)
        return here
    settled = here % SIZE >= fleet and terrain[here] in navigable
    if style.settles and settled and can_hit(kind.fires, here, target):
        return here
    if style.slow and settled and battle.sector.clock % 2:
        return here
    cells = within(here, ship.systems.warp_range)
    # Lesser ships can be fooled by a rock. A boss that sat behind one would only be hiding.
    wants_sight = ship.kind in content.boss_lives and not isinstance(kind.fires, Shell)
    costs, origin, best, least = _costs(style), LONGEST - WIDE[target], here, 10**6
    for cell in cells[1:] if style.restless or not settled else cells:
        cost = costs[origin + WIDE[cell]]
        if cell % SIZE < fleet:
            cost += 50
        if wants_sight and not can_see(cell, target, terrain, content.solid):
            cost += 40
        if cost < least and cell not in taken and terrain[cell] in navigable:
            best, least = cell, cost
    return best


def convoy_of(content: TrekContent, ally: Ship) -> Convoy:
    style = content.ships[ally.kind].moves
    assert isinstance(style, Convoy)
    return style


def convoy_step(content: TrekContent, here: Cell, terrain: str, taken: Container[Cell]) -> Cell:
    """An ally's next cell on a harmless way to a beacon, or else to the gate."""
    if content.gate not in terrain:
        return here
    goal = terrain.index(content.beacon if content.beacon in terrain else content.gate)
    harmful = content.solid + content.burning
    steps = steps_to(goal, terrain, harmful)
    ways = [way for way in ADJACENT[here] if terrain[way] not in harmful and way not in taken]
    return min([*ways, here], key=lambda way: (steps[way], crow_flight(way, goal)))


@cache
def _costs(style: Hunt) -> bytes:
    """How badly each offset from the target suits a style, starting from the lowest."""

    def cost(down: int, right: int) -> int:
        off_line = min(down, right, abs(down - right))
        return 10 * abs(max(down, right) - style.keep) + style.line_up * off_line + min(down, right)

    costs = [[cost(down, right) for right in range(SIZE + 1)] for down in range(SIZE)]
    spots = map(spot_of, range(-LONGEST, LONGEST + 1))
    return bytes([costs[abs(down)][abs(right)] for down, right in spots])
