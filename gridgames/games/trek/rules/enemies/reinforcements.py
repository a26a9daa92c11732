"""Ships that join a battle. Each shows as a flare first, and is lost if that is blocked."""

from msgspec.structs import replace

from gridgames.core.grid import ADJACENT, SIZE, Cell, distance, within
from gridgames.games.trek.rules.battle import Battle, new_ship
from gridgames.games.trek.rules.events import Arrived
from gridgames.games.trek.rules.sector import SHIP_LIMIT, SPACE, Arrival, Ship
from gridgames.games.trek.vocabulary.ships import Launch

WAVE_TURNS = 3
CROWD = SHIP_LIMIT  # No reinforcement is sent while there are this many ships and flares.
_NEAREST, _FURTHEST = 2, 4  # From the player, who can then reach many flares in time.
_LONGEST_WAIT = 9


def launch(battle: Battle, carrier: Ship, duty: Launch) -> None:
    if battle.sector.clock % duty.every == 0 and _headcount(battle) < CROWD:
        for bay in _bays(battle, carrier.cell)[:1]:
            _light(battle, Arrival(bay, duty.enemy))


def split(battle: Battle, wreck: Cell, kind: str) -> None:
    """These flares are lit after the turn's fire, and so wait out the enemy's next move."""
    for bay in _bays(battle, wreck)[:2]:
        if _headcount(battle) < SHIP_LIMIT:
            _light(battle, Arrival(bay, kind, wait=1))


def arrive(battle: Battle) -> None:
    sector, waiting = battle.sector, []
    next_id = sector.next_id
    for arrival in sector.arrivals:
        cell = arrival.cell
        if arrival.wait or cell in battle.ships or cell == battle.player.cell:
            waiting.append(replace(arrival, wait=max(0, arrival.wait - 1)))
            continue
        battle.ships[cell] = new_ship(battle.content, sector, next_id, arrival.kind, cell)
        battle.events.append(Arrived(battle.ships[cell]))
        next_id += 1
    battle.sector = replace(sector, arrivals=tuple(waiting), next_id=next_id)


def call(battle: Battle) -> None:
    """One comes every few turns, and up to two at once when the sector runs quiet."""
    sector = battle.sector
    wanted = min(2, sector.pressure + 1 - _headcount(battle))
    for _ in range(max(wanted, sector.clock % WAVE_TURNS == 0)):
        if battle.sector.reserve and sector.pool and _headcount(battle) < CROWD:
            _call_one(battle)


def _call_one(battle: Battle) -> None:
    sector = battle.sector
    here, fleet = battle.player.cell, min(sector.fleet_columns, SIZE - 2)
    for _ in range(20):
        cell = battle.dice.choice(within(here, _FURTHEST))
        placed_well = distance(cell, here) >= _NEAREST and cell % SIZE >= fleet
        if placed_well and battle.terrain[cell] == SPACE and battle.is_free(cell):
            kinds = [ship.kind for ship in tuple(battle.ships.values()) + sector.arrivals]
            pool = [kind for kind in sector.pool if kinds.count(kind) < 2] or sector.pool
            wait = min(_LONGEST_WAIT, max(0, battle.kit.stats.flare_notice - 1))
            battle.sector = replace(sector, reserve=sector.reserve - 1)
            _light(battle, Arrival(cell, battle.dice.choice(pool), wait))
            return


def _light(battle: Battle, flare: Arrival) -> None:
    battle.sector = replace(battle.sector, arrivals=(*battle.sector.arrivals, flare))


def _bays(battle: Battle, cell: Cell) -> list[Cell]:
    """The open cells beside one, the nearest to the player first."""
    bays = [at for at in ADJACENT[cell] if battle.terrain[at] == SPACE and battle.is_free(at)]
    return sorted(bays, key=lambda bay: distance(bay, battle.player.cell))


def _headcount(battle: Battle) -> int:
    return len(battle.ships) + len(battle.sector.lurkers) + len(battle.sector.arrivals)
