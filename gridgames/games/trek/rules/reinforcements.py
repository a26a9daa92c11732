"""Ships that join a battle: each shows as a flare for a turn, and then arrives."""

from msgspec.structs import replace

from gridgames.core.grid import ADJACENT, CELLS, SIZE, distance
from gridgames.games.trek.rules.battle import Battle, new_ship
from gridgames.games.trek.rules.events import Arrived
from gridgames.games.trek.rules.sector import SPACE, Arrival, Ship
from gridgames.games.trek.vocabulary.entries import Launch

WAVE_TURNS = 3
CROWD = 7  # No reinforcement is sent while this many ships are present.


def launch(battle: Battle, carrier: Ship, duty: Launch) -> None:
    sector, terrain = battle.sector, battle.terrain
    if sector.clock % duty.every == 0 and _headcount(battle) < CROWD:
        bays = [
            cell
            for cell in ADJACENT[carrier.cell]
            if terrain[cell] == SPACE and battle.is_free(cell)
        ]
        if bays:
            arrivals = (*sector.arrivals, Arrival(battle.dice.choice(bays), duty.enemy))
            battle.sector = replace(sector, arrivals=arrivals)


def _headcount(battle: Battle) -> int:
    return len(battle.ships) + len(battle.sector.lurkers) + len(battle.sector.arrivals)


def arrive(battle: Battle) -> None:
    """A ship cannot warp into an occupied cell, and waits until it is free."""
    sector, waiting = battle.sector, []
    next_id = sector.next_id
    for arrival in sector.arrivals:
        cell = arrival.cell
        if cell in battle.ships or cell == battle.player.cell:
            waiting.append(arrival)
            continue
        battle.ships[cell] = new_ship(battle.content, sector, next_id, arrival.kind, cell)
        battle.events.append(Arrived(battle.ships[cell]))
        next_id += 1
    battle.sector = replace(sector, arrivals=tuple(waiting), next_id=next_id)


def call(battle: Battle) -> None:
    """One comes every few turns, and at once when the sector runs quiet."""
    sector = battle.sector
    present = _headcount(battle)
    if (
        not (sector.reserve and sector.pool)
        or present >= CROWD
        or (sector.clock % WAVE_TURNS and present > sector.pressure)
    ):
        return
    here, fleet = battle.player.cell, min(sector.fleet_columns, SIZE - 2)
    for _ in range(20):
        cell = battle.dice.choice(CELLS)
        placed_well = 3 <= distance(cell, here) <= 5 and cell % SIZE >= fleet
        if placed_well and battle.terrain[cell] == SPACE and battle.is_free(cell):
            kinds = [ship.kind for ship in battle.ships.values()]
            pool = [kind for kind in sector.pool if kinds.count(kind) < 2] or sector.pool
            arrivals = (*sector.arrivals, Arrival(cell, battle.dice.choice(pool)))
            battle.sector = replace(sector, arrivals=arrivals, reserve=sector.reserve - 1)
            return
