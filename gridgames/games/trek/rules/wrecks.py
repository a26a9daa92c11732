"""Clearing away the destroyed, and all that their destruction brings."""

from msgspec.structs import replace

from gridgames.core.grid import ADJACENT, SIZE, Cell, distance
from gridgames.games.trek.rules.battle import Battle, new_ship, plus
from gridgames.games.trek.rules.enemies import reinforcements
from gridgames.games.trek.rules.events import AllyLost, Blocked, Destroyed, LifeLost
from gridgames.games.trek.rules.objectives import counted_down
from gridgames.games.trek.rules.sector import SPACE, Arrival, Ship
from gridgames.games.trek.starship import DAMAGE_LIMIT
from gridgames.games.trek.vocabulary.places import Escort, Hold


def sweep(battle: Battle) -> None:
    content = battle.content
    while wrecks := battle.wrecks():
        for wreck in wrecks:
            del battle.ships[wreck.cell]
        # Those that rise again take their places before any splinters can fill the sector.
        for wreck in sorted(wrecks, key=lambda ship: not content.ships[ship.kind].next_life):
            win = content.objectives[battle.sector.objective].win
            if isinstance(win, Escort | Hold) and wreck.kind in content.allies:
                battle.sector = replace(battle.sector, objective=win.if_lost, forfeit=True)
                battle.events.append(AllyLost(wreck))
            elif following := content.ships[wreck.kind].next_life:
                _next_life(battle, wreck, following)
            else:
                _destroy(battle, wreck)


def put_out(battle: Battle, flare: Arrival) -> None:
    """A blocked flare's ship is lost."""
    flares = tuple([other for other in battle.sector.arrivals if other is not flare])
    battle.sector = replace(battle.sector, arrivals=flares)
    battle.events.append(Blocked(flare))
    battle.trigger("block", flare.cell)
    _credit(battle, flare.cell, set_up=True)


def _destroy(battle: Battle, wreck: Ship) -> None:
    content, set_up = battle.content, wreck.id in battle.set_up
    kind = content.ships[wreck.kind]
    battle.events.append(Destroyed(wreck, set_up))
    for cell in ADJACENT[wreck.cell] if kind.bursts else ():
        battle.strike(cell, kind.id, (kind.bursts, kind.bursts), attacker=wreck.id)
    if kind.splits:
        reinforcements.split(battle, wreck.cell, kind.splits)
    for cell, ship in battle.ships.items():
        gain = content.ships[ship.kind].vengeful
        if gain and ship.systems.phasers[1] + gain <= DAMAGE_LIMIT:
            systems = replace(ship.systems, phasers=plus(ship.systems.phasers, gain))
            battle.ships[cell] = replace(ship, systems=systems)
    _credit(battle, wreck.cell, set_up)


def _credit(battle: Battle, cell: Cell, set_up: bool) -> None:
    sector, stats = battle.sector, battle.kit.stats
    hold_for = counted_down(battle.content, sector, "set_ups" if set_up else "kills")
    battle.sector = replace(
        sector, kills=sector.kills + 1, set_ups=sector.set_ups + int(set_up), hold_for=hold_for
    )
    battle.trigger("kill", cell)
    if set_up:
        battle.player = battle.player.restored(energy=stats.set_up_energy)
        battle.earn(stats.set_up_scrap)
        battle.trigger("set_up", cell)


def _next_life(battle: Battle, ship: Ship, kind: str) -> None:
    """It changes, and unless it is anchored breaks away to the far side of the open space."""
    content, here, fleet = battle.content, battle.player.cell, battle.sector.fleet_columns
    # One that cloaks goes further, so that its wake is seen before its first strike.
    gap = 6 if content.ships[kind].cloak else 4
    open_space = [
        cell
        for cell, ground in enumerate(battle.terrain)
        if ground == SPACE and battle.is_free(cell)
    ]
    refuge = max(
        [] if content.ships[kind].anchored and ship.cell not in battle.ships else open_space,
        key=lambda cell: (cell % SIZE > fleet, -abs(distance(cell, here) - gap), cell % SIZE),
        default=ship.cell,
    )
    battle.ships[refuge] = new_ship(content, battle.sector, ship.id, kind, refuge)
    battle.set_up = tuple([other for other in battle.set_up if other != ship.id])
    battle.events.append(LifeLost(battle.ships[refuge]))
