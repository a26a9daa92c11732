"""The exchange of fire that ends a turn, and what the ground then does."""

from collections.abc import Sequence

from msgspec.structs import replace

from gridgames.core.grid import SIZE, Cell, direction_towards, holds_any, ray
from gridgames.games.trek.rules import shoving, weapons, wrecks
from gridgames.games.trek.rules.battle import Battle, plus, terrain_damage
from gridgames.games.trek.rules.events import Destroyed, Fired, Sapped
from gridgames.games.trek.rules.objectives import counted_down
from gridgames.games.trek.rules.patterns import line_of_fire
from gridgames.games.trek.rules.sector import Sector, Ship
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.effects import Stats
from gridgames.games.trek.vocabulary.places import Carry
from gridgames.games.trek.vocabulary.ships import Beams, Ring

Volley = list[
    tuple[Ship, Sequence[Cell]]
]  # Ships that have fired, and the cells that they reached.


def exchange_fire(battle: Battle, action: str, target: Cell | None) -> None:
    """Strikes from cloak land first. Then the player's shot and all other fire land together."""
    content, cloaked, volley = battle.content, battle.player.cloaked > 0, Volley()
    for ship in list(battle.ships.values()):
        if ship.ambushing and ship.aim:
            _enemy_fire(battle, ship, cloaked, volley)
    if target is not None and target in battle.ships:
        weapons.fire(battle, action, target)
    for ship in list(battle.ships.values()):
        if ship.aim and not ship.ambushing and not ship.charge:
            _enemy_fire(battle, ship, cloaked, volley)
    _suffer_hazards(battle)
    if battle.sector.hold_for:
        in_zone = battle.terrain[battle.player.cell] in content.zones
        hold_for = counted_down(content, battle.sector, "zone" if in_zone else "turns")
        battle.sector = replace(battle.sector, hold_for=hold_for)
    battle.terrain = battle.terrain.translate(content.ageing)
    if volley:
        _aftermath(battle, volley)
    if holds_any(battle.terrain, content.carrying):
        _carry(battle)
    battle.trigger("turn_end", battle.player.cell)
    wrecks.sweep(battle)


def hazards(
    content: TrekContent, sector: Sector, stats: Stats, letter: str, cell: Cell, is_player: bool
) -> list[tuple[str, int, bool]]:
    """What would hurt a ship that ended the turn in a cell: source, damage, and if it pierces."""
    found = []
    if letter in content.burning and not (is_player and stats.hazard_proof):
        ground = content.at[letter]
        found.append((ground.id, terrain_damage(ground, sector.physics) or 0, False))
    for flare in sector.arrivals:
        if flare.cell == cell and not flare.wait:
            armour = stats.flare_armour if is_player else 0
            found.append(("flare", max(0, content.rules.flare - armour), False))
    if is_player and cell % SIZE < sector.fleet_columns:
        found.append(("fleet", max(0, sector.physics.fleet - stats.fleet_armour), True))
    return found


def _enemy_fire(battle: Battle, ship: Ship, cloaked: bool, volley: Volley) -> None:
    content, here, ships, systems = battle.content, battle.player.cell, battle.ships, ship.systems
    kind, cells = (
        content.ships[ship.kind],
        line_of_fire(content, ship, battle.terrain, ships, cloaked, here),
    )
    struck = [cell for cell in cells if cell == here or cell in ships]
    if shown := struck if type(kind.fires) is Ring else cells:
        battle.events.append(Fired(ship.id, ship.kind, ship.cell, tuple(shown)))
    for cell in struck:
        damage = systems.phasers
        if cell == here:
            damage = plus(damage, -battle.stats_now().armour)
        battle.strike(cell, ship.kind, damage, systems.piercing, ship.id)
        if cell == here and kind.saps and battle.player.energy and not battle.cheat:
            battle.events.append(Sapped(ship.kind, min(kind.saps, battle.player.energy)))
            battle.player = battle.player.sapped(energy=kind.saps)
        if cell == here:
            battle.trigger("struck", ship.cell)
    if holds_any(battle.terrain, content.fragile):
        for cell in shown:
            if battle.terrain[cell] in content.fragile:
                battle.destroy_terrain(cell)
    if ship.kind in content.with_aftermath:
        volley.append((ship, cells))


def _suffer_hazards(battle: Battle) -> None:
    content, sector, terrain, here = (
        battle.content,
        battle.sector,
        battle.terrain,
        battle.player.cell,
    )
    taken = [here, *battle.ships]
    blocked = [flare for flare in sector.arrivals if not flare.wait and flare.cell in taken]
    for cell in taken:
        letter = terrain[cell]
        if blocked or letter in content.burning or (cell == here and sector.fleet_columns):
            blows = hazards(content, sector, battle.kit.stats, letter, cell, cell == here)
            for source, damage, piercing in blows:
                battle.strike(cell, source, (damage, damage), piercing)
    for flare in blocked:
        wrecks.put_out(battle, flare)


def _aftermath(battle: Battle, volley: Volley) -> None:
    """Nothing moves until all fire has landed, so that it lands where it was shown."""
    places = {ship.id: cell for cell, ship in battle.ships.items()}
    victims = {cell: ship_id for ship_id, cell in places.items()} | {battle.player.cell: 0}
    for ship, cells in volley:
        kind = battle.content.ships[ship.kind]
        if kind.leaves:
            battle.lay(kind.leaves, cells)
        for cell in cells if kind.throws else ():
            # One that has been thrown already is left where it fell.
            if cell in victims and cell == _cell_of(battle, victims[cell]):
                _throw(battle, cell, ship.cell, kind.throws)
        shooter = _cell_of(battle, ship.id)
        if shooter is None or not battle.ships[shooter].hull:
            continue
        if kind.spent:
            battle.events.append(Destroyed(battle.ships.pop(shooter), spent=True))
        elif kind.rams and isinstance(kind.fires, Beams):
            _ram(battle, shooter, ship.aim, len(cells), kind.fires.reach)


def _cell_of(battle: Battle, ship_id: int) -> Cell | None:
    ships = (battle.player, *battle.ships.values())
    return next((ship.cell for ship in ships if ship.id == ship_id), None)


def _throw(battle: Battle, cell: Cell, source: Cell, cells: int) -> None:
    if cells < 0:
        shoving.pull(battle, cell, source, -cells)
    else:
        shoving.shove(battle, cell, direction_towards(source, cell), cells)


def _ram(battle: Battle, cell: Cell, direction: str, flown: int, reach: int) -> None:
    """It follows its shot. Where a rock cut that short, it crashes and lies stunned."""
    ship_id, path = battle.ships[cell].id, ray(cell, direction)
    rock = flown < min(reach, len(path)) and battle.terrain[path[flown]] in battle.content.solid
    clear = not any(at in battle.ships or at == battle.player.cell for at in path[:flown])
    if not (rock and clear):
        shoving.shove(battle, cell, direction, flown, crash=0)
    elif shoving.shove(battle, cell, direction, reach) is not None:
        end = _cell_of(battle, ship_id)
        assert end is not None
        battle.ships[end] = replace(battle.ships[end], stunned=1)


def _carry(battle: Battle) -> None:
    currents = [
        (cell, does)
        for cell in (battle.player.cell, *battle.ships)
        if battle.terrain[cell] in battle.content.carrying
        and isinstance(does := battle.content.at[battle.terrain[cell]].does, Carry)
    ]
    # Those furthest downstream go first, and make room.
    for cell, current in sorted(currents, key=lambda one: len(ray(one[0], one[1].way))):
        shoving.shove(battle, cell, current.way, current.cells)
