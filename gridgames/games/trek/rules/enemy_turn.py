"""The start of a turn: reinforcements arrive, and every other ship moves and commits its aim."""

from operator import attrgetter

from msgspec.structs import replace

from gridgames.core.grid import ADJACENT, Cell, distance, with_item
from gridgames.games.trek.rules import reinforcements
from gridgames.games.trek.rules.battle import AnyShip, Battle
from gridgames.games.trek.rules.events import Aimed, Moved, Noted
from gridgames.games.trek.rules.movement import convoy_of, convoy_step, next_cell
from gridgames.games.trek.rules.patterns import BITS, aims, can_hit, surroundings
from gridgames.games.trek.rules.sector import SPACE, Ship
from gridgames.games.trek.vocabulary.entries import Hunt, Launch, LayMines, Ring, ShipClass, Tend


def enemy_turn(battle: Battle) -> None:
    content = battle.content
    sector = battle.sector = replace(battle.sector, clock=battle.sector.clock + 1)
    if sector.clock == sector.fleet_due:
        battle.events.append(Noted("fleet_here"))
    _track_player(battle)
    ships = sorted([*battle.ships.values(), *sector.lurkers], key=attrgetter("id"))
    prey = next((ship for ship in ships if ship.kind in content.allies), None)
    if prey:
        ships.remove(prey)
        escorted = distance(battle.player.cell, prey.cell) <= convoy_of(content, prey).escort_range
        moved = _move_ally(battle, prey, escorted)
        prey = None if escorted else moved  # An escort draws all the fire.
    lurkers = [lurker for ship in ships if (lurker := _act(battle, ship, prey))]
    if lurkers or sector.lurkers:
        battle.sector = replace(battle.sector, lurkers=tuple(lurkers))
    if sector.arrivals:
        reinforcements.arrive(battle)
    _take_aim(battle, prey)
    for ship in list(battle.ships.values()):
        if duty := content.ships[ship.kind].duty:
            _do_duty(battle, ship, duty)
    reinforcements.call(battle)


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
        cloaked=max(0, player.cloaked - 1),
        last_seen=player.last_seen if hidden else player.cell,
    )


def _regenerated(battle: Battle, ship: AnyShip) -> AnyShip:
    return ship if battle.terrain[ship.cell] in battle.content.draining else ship.regenerated()


def _quarry(battle: Battle, cell: Cell, prey: Ship | None) -> Cell:
    believed = battle.player.last_seen
    if prey and distance(cell, prey.cell) < distance(cell, believed):
        return prey.cell
    return believed


def _act(battle: Battle, ship: Ship, prey: Ship | None) -> Ship | None:
    """Move one enemy. It is returned if it ends the turn cloaked."""
    kind, ships, origin, systems = (
        battle.content.ships[ship.kind],
        battle.ships,
        ship.cell,
        ship.systems,
    )
    was_visible = origin in ships and ships[origin].id == ship.id
    if was_visible:
        del ships[origin]
    if systems.regeneration:
        ship = _regenerated(battle, ship)
    if was_visible and ((kind.reloads and ship.aim) or ship.ambushing):
        ships[origin] = replace(
            ship, came_from=origin, aim="", reloading=True, ambushing=False, struck=False
        )
        return None
    quarry, taken = _quarry(battle, origin, prey), (battle.player.cell, *ships)
    goal = _nearest_friend(battle, origin, quarry) if _follows(kind) else quarry
    cell = next_cell(battle, ship, goal, taken)
    lurking = systems.cloak and (cell in taken or not can_hit(kind.fires, cell, quarry))
    drained = battle.terrain[cell] in battle.content.draining and not lurking
    ship = replace(
        ship,
        cell=cell,
        came_from=origin,
        shields=0 if drained else ship.shields,
        aim="",
        reloading=False,
        ambushing=systems.cloak and not lurking,
        struck=False,
    )
    battle.events.append(Moved(ship.id, origin, cell, "lurks" if lurking else "flies"))
    if lurking:
        return ship
    ships[cell] = ship
    return None


def _take_aim(battle: Battle, prey: Ship | None) -> None:
    """Gunners work together: each covers the ways out that those before it have left open.

    They will risk hitting each other, but never their own boss. `prey` is an ally to hunt.
    """
    content, ships, covered = battle.content, battle.ships, 0
    friends = bosses = 0
    for cell, ship in ships.items():
        if ship is not prey:
            friends |= BITS[cell]
        if ship.kind in content.boss_lives:
            bosses |= BITS[cell]
    for cell, ship in ships.items():
        pattern = content.ships[ship.kind].fires
        if pattern is None or ship.reloading:
            continue
        quarry = _quarry(battle, cell, prey)
        ways_out = surroundings(quarry) & ~covered & ~friends
        chosen, best = ("", 0), -99
        for option in aims(pattern, cell, quarry):
            cover = option[1]
            if cover & bosses and not isinstance(pattern, Ring):
                continue
            merit = 2 * (cover & ways_out).bit_count() - (cover & friends).bit_count()
            if cover & BITS[quarry]:
                merit += 1
            if merit > best:
                chosen, best = option, merit
        if chosen[0]:
            covered |= chosen[1]
            ships[cell] = replace(ship, aim=chosen[0])
            battle.events.append(Aimed(ships[cell]))


def _follows(kind: ShipClass) -> bool:
    return isinstance(kind.moves, Hunt) and kind.moves.follows


def _nearest_friend(battle: Battle, cell: Cell, otherwise: Cell) -> Cell:
    leaders = [
        other
        for other, ship in battle.ships.items()
        if battle.holds_enemy(other) and not _follows(battle.content.ships[ship.kind])
    ]
    return min(leaders, key=lambda other: (distance(cell, other), other), default=otherwise)


def _move_ally(battle: Battle, ship: Ship, escorted: bool) -> Ship:
    content, here, taken = battle.content, ship.cell, (battle.player.cell, *battle.ships)
    under_way = escorted or battle.sector.clock % convoy_of(content, ship).pace == 0
    cell = convoy_step(content, here, battle.terrain, taken) if under_way else here
    del battle.ships[here]
    battle.ships[cell] = replace(_regenerated(battle, ship).moved_to(cell), struck=False)
    battle.events.append(Moved(ship.id, here, cell, "flies"))
    if battle.terrain[cell] == content.beacon:
        battle.collect(cell)
    elif battle.terrain[cell] in content.blasting:
        battle.terrain = with_item(battle.terrain, cell, SPACE)
    battle.meet_terrain(cell)
    return battle.ships[cell]


def _do_duty(battle: Battle, ship: Ship, duty: Tend | LayMines | Launch) -> None:
    content, ships, terrain = battle.content, battle.ships, battle.terrain
    if isinstance(duty, Tend):
        for cell in ADJACENT[ship.cell]:
            if battle.holds_enemy(cell) and terrain[cell] not in content.draining:
                limit = max(duty.up_to, ships[cell].systems.shields)
                ships[cell] = ships[cell].recharged(ship.systems.regeneration, limit)
    elif isinstance(duty, LayMines):
        wake, letter = ship.came_from, content.terrain[duty.terrain].letter
        if terrain[wake] == SPACE and battle.is_free(wake) and terrain.count(letter) < duty.most:
            battle.terrain = with_item(terrain, wake, letter)
    else:
        reinforcements.launch(battle, ship, duty)
