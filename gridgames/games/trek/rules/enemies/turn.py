"""The start of a turn: reinforcements arrive, and every other ship moves and commits its aim."""

from operator import attrgetter

from msgspec.structs import replace

from gridgames.core.grid import ADJACENT, SIZE, cells_of, distance, holds_any, with_item
from gridgames.games.trek.rules.battle import AnyShip, Battle
from gridgames.games.trek.rules.enemies import reinforcements
from gridgames.games.trek.rules.enemies.aiming import quarry_of, take_aim
from gridgames.games.trek.rules.enemies.duties import do_duty
from gridgames.games.trek.rules.enemies.movement import convoy_step, next_cell
from gridgames.games.trek.rules.events import Moved, Noted
from gridgames.games.trek.rules.patterns import can_hit
from gridgames.games.trek.rules.sector import SPACE, Ship
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.ships import Convoy, Hunt


def enemy_turn(battle: Battle) -> None:
    """Nothing in it harms a ship's hull, so that all harm is forecast."""
    content = battle.content
    sector = battle.sector = replace(battle.sector, clock=battle.sector.clock + 1)
    if sector.clock == sector.fleet_due:
        battle.events.append(Noted("fleet_here"))
    if holds_any(battle.terrain, content.drifting):
        battle.terrain = drifted(content, battle.terrain)
    _track_player(battle)
    battle.trigger("turn_start", battle.player.cell)
    ships = sorted([*battle.ships.values(), *sector.lurkers], key=attrgetter("id"))
    if sector.arrivals:
        reinforcements.arrive(battle)
    prey = next((ship for ship in ships if ship.kind in content.allies), None)
    if prey:
        ships.remove(prey)
        prey = _move_ally(battle, prey)
    stunned = [ship.id for ship in ships if ship.stunned]
    lurkers = [lurker for ship in ships if (lurker := _act(battle, ship, prey))]
    if lurkers or sector.lurkers:
        battle.sector = replace(battle.sector, lurkers=tuple(lurkers))
    take_aim(battle, prey)
    for ship in list(battle.ships.values()):
        duty = content.ships[ship.kind].duty
        if duty and ship.id not in stunned:
            do_duty(battle, ship, duty)
    reinforcements.call(battle)


def drifted(content: TrekContent, terrain: str) -> str:
    """It passes behind other terrain, and is lost at the edge or where it would end on any."""
    moving = [(cell, terrain[cell]) for cell in cells_of(content.drifting, terrain)]
    for cell, _ in moving:
        terrain = with_item(terrain, cell, SPACE)
    for cell, letter in moving:
        end = cell - content.at[letter].drifts
        if end // SIZE == cell // SIZE and terrain[end] == SPACE:
            terrain = with_item(terrain, end, letter)
    return terrain


def _track_player(battle: Battle) -> None:
    player = battle.player
    if player.systems.regeneration:
        player = _regenerated(battle, player)
    hidden = battle.terrain[player.cell] in battle.content.draining or player.cloaked > 1
    if player.cloaked == 1:
        battle.events.append(Noted("uncloaked"))
    battle.player = replace(
        player,
        struck=False,
        primed=False,
        cloaked=max(0, player.cloaked - 1),
        last_seen=player.last_seen if hidden else player.cell,
    )


def _regenerated(battle: Battle, ship: AnyShip) -> AnyShip:
    return ship if battle.terrain[ship.cell] in battle.content.draining else ship.regenerated()


def _act(battle: Battle, ship: Ship, prey: Ship | None) -> Ship | None:
    """Move one enemy. It is returned if it ends the turn cloaked."""
    kind, ships, origin = battle.content.ships[ship.kind], battle.ships, ship.cell
    was_visible = origin in ships and ships[origin].id == ship.id
    if was_visible:
        del ships[origin]
    if ship.systems.regeneration:
        ship = _regenerated(battle, ship)
    if was_visible and ship.charge:
        ships[origin] = replace(ship, came_from=origin, charge=ship.charge - 1, struck=False)
        return None
    if was_visible and ((kind.reloads and ship.aim) or ship.ambushing or ship.stunned):
        resting = replace(ship, aim="", reloading=True, stunned=max(0, ship.stunned - 1))
        ships[origin] = replace(resting, came_from=origin, ambushing=False, struck=False)
        return None
    quarry, taken, cloak = (
        quarry_of(battle, origin, prey),
        (battle.player.cell, *ships),
        ship.systems.cloak,
    )
    cell = next_cell(battle, ship, quarry, (*taken, *[one.cell for one in battle.sector.arrivals]))
    lurking = cloak and (cell in taken or not can_hit(kind.fires, cell, quarry))
    drained = battle.terrain[cell] in battle.content.draining and not lurking
    ship = replace(
        ship,
        cell=cell,
        came_from=origin,
        shields=0 if drained else ship.shields,
        aim="",
        reloading=False,
        ambushing=cloak and not lurking,
        struck=False,
    )
    battle.events.append(Moved(ship.id, origin, cell, "lurks" if lurking else "flies"))
    if lurking:
        return ship
    ships[cell] = ship
    if isinstance(kind.moves, Hunt) and kind.moves.loots:
        _loot(battle, ship)
    return None


def _loot(battle: Battle, thief: Ship) -> None:
    """It takes what it was beside already, which leaves a turn to stop it."""
    for cell in ADJACENT[thief.cell]:
        if battle.terrain[cell] in battle.content.loot and cell in ADJACENT[thief.came_from]:
            battle.destroy_terrain(cell, thief.kind)


def _move_ally(battle: Battle, ship: Ship) -> Ship | None:
    """Returns it if it is to be hunted. An escort draws all the fire."""
    content, here, taken = battle.content, ship.cell, (battle.player.cell, *battle.ships)
    kind, cell = content.allies[ship.kind], here
    escorted = distance(battle.player.cell, here) <= kind.escort_range
    if isinstance(kind.moves, Convoy) and (escorted or battle.sector.clock % kind.moves.pace == 0):
        cell = convoy_step(content, here, battle.terrain, taken)
    del battle.ships[here]
    battle.ships[cell] = replace(_regenerated(battle, ship).moved_to(cell), struck=False)
    battle.events.append(Moved(ship.id, here, cell, "flies"))
    if battle.terrain[cell] == content.beacon:
        battle.collect(cell)
    elif battle.terrain[cell] in content.blasting:
        battle.terrain = with_item(battle.terrain, cell, SPACE)
    battle.meet_terrain(cell)
    return None if escorted else battle.ships[cell]
