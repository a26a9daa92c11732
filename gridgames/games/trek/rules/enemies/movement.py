"""Where each kind of ship wants to be."""

from collections.abc import Container
from functools import cache

from gridgames.core.grid import (
    ADJACENT,
    FAR,
    SIZE,
    Cell,
    cell_at,
    cells_of,
    crow_flight,
    distance,
    position,
    steps_to,
    within,
)
from gridgames.core.shapes import LONGEST, WIDE, can_see, spot_of
from gridgames.games.trek.rules.battle import Battle
from gridgames.games.trek.rules.patterns import can_hit, partners
from gridgames.games.trek.rules.sector import Ship
from gridgames.games.trek.starship import drift_options
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.ships import Convoy, Hunt, Mimic, Shell

_KNIGHTS_MOVE = 5  # Its straight length, squared.


def next_cell(battle: Battle, ship: Ship, quarry: Cell, taken: Container[Cell]) -> Cell:
    """`taken` holds the other ships. Only a ship that wanders rolls for it."""
    style, here, terrain = battle.content.ships[ship.kind].moves, ship.cell, battle.terrain
    navigable = battle.content.navigable
    if isinstance(style, Hunt):
        return _hunt(battle, ship, style, _goal(battle, ship, style, quarry), taken)
    if isinstance(style, Mimic):
        (row, col), origin = position(battle.player.cell), position(battle.player.came_from)
        row, col = here // SIZE + row - origin[0], here % SIZE - col + origin[1]
        cell = _on_board(row, col)
        return cell if cell not in taken and terrain[cell] in navigable else here
    for _ in range(ship.systems.warp_range if style else 0):
        ways = [at for at in drift_options(here, taken) if terrain[at] in navigable or at == here]
        here = battle.dice.choice(ways)
    return here


def _on_board(row: int, col: int) -> Cell:
    return cell_at(min(SIZE - 1, max(0, row)), min(SIZE - 1, max(0, col)))


def _goal(battle: Battle, ship: Ship, style: Hunt, quarry: Cell) -> Cell:
    content, cells = battle.content, []
    if style.follows:
        for cell, other in battle.ships.items():
            moves = content.ships[other.kind].moves
            if other.kind not in content.allies and not (isinstance(moves, Hunt) and moves.follows):
                cells.append(cell)
    elif style.loots:
        cells = cells_of(content.loot, battle.terrain)
    elif style.flanks:
        for partner in partners(content, ship, battle.ships)[:1]:
            (row, col), (far_row, far_col) = position(quarry), position(partner)
            cells.append(_on_board(2 * row - far_row, 2 * col - far_col))
    if not cells:
        return quarry
    return min(cells, key=lambda cell: (distance(ship.cell, cell), cell))


def _hunt(battle: Battle, ship: Ship, style: Hunt, target: Cell, taken: Container[Cell]) -> Cell:
    content, terrain, here = battle.content, battle.terrain, ship.cell
    fires, navigable, fleet = (
        content.ships[ship.kind].fires,
        content.navigable,
        battle.sector.fleet_columns,
    )
    settled = here % SIZE >= fleet and terrain[here] in navigable
    if style.settles and settled and can_hit(fires, here, target):
        return here
    if style.slow and settled and battle.sector.clock % 2:
        return here
    cells = _leaps(here) if style.leaps else within(here, ship.systems.warp_range)
    # Lesser ships can be fooled by a rock. A boss that sat behind one would only be hiding.
    wants_sight = ship.kind in content.boss_lives and not isinstance(fires, Shell)
    costs, origin, best, least = _costs(style), LONGEST - WIDE[target], here, 10**6
    # One that is walled off goes round, unless it can lob its shot over.
    steps = steps_to(target, terrain, content.solid)
    walled = distance(here, target) < steps[here] < FAR and not isinstance(fires, Shell)
    for cell in cells[1:] if style.restless or not settled else cells:
        cost = costs[origin + WIDE[cell]]
        if walled:
            cost += 10 * (steps[cell] - distance(cell, target))
        if cell % SIZE < fleet:
            cost += 50
        if cost < least and wants_sight and not can_see(cell, target, terrain, content.solid):
            cost += 40
        if cost < least and cell not in taken and terrain[cell] in navigable:
            best, least = cell, cost
    return best


@cache
def _leaps(here: Cell) -> tuple[Cell, ...]:
    return (here, *[cell for cell in within(here, 2) if crow_flight(here, cell) == _KNIGHTS_MOVE])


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

    keep = 0 if style.flanks else style.keep

    def cost(down: int, right: int) -> int:
        off_line = min(down, right, abs(down - right))
        return 10 * abs(max(down, right) - keep) + style.line_up * off_line + min(down, right)

    costs = [[cost(down, right) for right in range(SIZE + 1)] for down in range(SIZE)]
    spots = map(spot_of, range(-LONGEST, LONGEST + 1))
    return bytes([costs[abs(down)][abs(right)] for down, right in spots])
