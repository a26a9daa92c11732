"""The start of a turn: reinforcements arrive, and every other ship moves and commits its aim."""

from collections.abc import Container

from msgspec.structs import replace

from gridgames.core.grid import ADJACENT, Cell, distance, with_item
from gridgames.games.trek.rules import reinforcements
from gridgames.games.trek.rules.battle import AnyShip, Battle
from gridgames.games.trek.rules.classes import CLASSES, FREIGHTER
from gridgames.games.trek.rules.events import Aimed, Moved, Noted
from gridgames.games.trek.rules.movement import CONVOY_PACE, ESCORT_RANGE, convoy_step, next_cell
from gridgames.games.trek.rules.patterns import BITS, aims, can_hit, surroundings
from gridgames.games.trek.rules.sector import Ship
from gridgames.games.trek.rules.terrain import BEACON, MINE, NEBULA, SPACE

TENDED_SHIELDS = 3  # A tender can give this much even to a ship that has none of its own.
MINE_LIMIT = 8


def enemy_turn(battle: Battle) -> None:
    sector = battle.sector = replace(battle.sector, clock=battle.sector.clock + 1)
    if sector.clock == sector.fleet_due:
        battle.events.append(Noted("fleet_here"))
    _track_player(battle)
    ships = sorted([*battle.ships.values(), *sector.lurkers], key=lambda ship: ship.id)
    convoy = next((ship for ship in ships if ship.kind == FREIGHTER), None)
    if convoy:
        ships.remove(convoy)
        escorted = distance(battle.player.cell, convoy.cell) <= ESCORT_RANGE
        moved = _move_freighter(battle, convoy, escorted)
        # An escort draws all the fire.
        convoy = None if escorted else moved
    lurkers = [lurker for ship in ships if (lurker := _act(battle, ship, convoy))]
    if lurkers or sector.lurkers:
        battle.sector = replace(battle.sector, lurkers=tuple(lurkers))
    if sector.arrivals:
        reinforcements.arrive(battle)
    _take_aim(battle, convoy)
    for ship in list(battle.ships.values()):
        if CLASSES[ship.kind].duty:
            _do_duty(battle, ship)
    reinforcements.call(battle)


def _track_player(battle: Battle) -> None:
    player = battle.player
    if player.systems.regeneration:
        player = _regenerated(battle, player)
    hidden = battle.terrain[player.cell] == NEBULA or player.cloaked > 1
    if player.cloaked == 1:
        battle.events.append(Noted("uncloaked"))
    battle.player = replace(
        player,
        struck=False,
        cloaked=max(0, player.cloaked - 1),
        last_seen=player.last_seen if hidden else player.cell,
    )


def _regenerated(battle: Battle, ship: AnyShip) -> AnyShip:
    return ship if battle.terrain[ship.cell] == NEBULA else ship.regenerated()


def _quarry(battle: Battle, cell: Cell, convoy: Ship | None) -> Cell:
    believed = battle.player.last_seen
    if convoy and distance(cell, convoy.cell) < distance(cell, believed):
        return convoy.cell
    return believed


def _act(battle: Battle, ship: Ship, convoy: Ship | None) -> Ship | None:
    """Move one enemy. It is returned if it ends the turn cloaked."""
    kind, ships, origin, systems = CLASSES[ship.kind], battle.ships, ship.cell, ship.systems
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
    quarry, sector = _quarry(battle, origin, convoy), battle.sector
    goal = _nearest_friend(ships, origin, quarry) if kind.movement == "follow" else quarry
    taken: Container[Cell] = (battle.player.cell, *ships)
    fleet = sector.fleet_columns
    cell = next_cell(ship, goal, battle.terrain, taken, sector.clock, fleet, battle.dice)
    lurking = systems.cloak and (cell in taken or not can_hit(kind.pattern, cell, quarry))
    ship = replace(
        ship,
        cell=cell,
        came_from=origin,
        shields=0 if battle.terrain[cell] == NEBULA and not lurking else ship.shields,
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


def _take_aim(battle: Battle, convoy: Ship | None) -> None:
    """Gunners work together: each covers the ways out that those before it have left open.

    They will risk hitting each other, but never their own boss. `convoy` is a freighter to hunt.
    """
    ships, covered = battle.ships, 0
    friends = sum([BITS[cell] for cell, ship in ships.items() if ship is not convoy])
    bosses = sum([BITS[cell] for cell, ship in ships.items() if CLASSES[ship.kind].boss])
    for cell, ship in ships.items():
        pattern = CLASSES[ship.kind].pattern
        if not pattern or ship.reloading:
            continue
        quarry = _quarry(battle, cell, convoy)
        ways_out = surroundings(quarry) & ~covered & ~friends
        chosen, best = ("", 0), -99
        for option in aims(pattern, cell, quarry):
            cover = option[1]
            if cover & bosses and pattern != "ring":
                continue
            merit = 2 * (cover & ways_out).bit_count() + bool(cover & BITS[quarry])
            merit -= (cover & friends).bit_count()
            if merit > best:
                chosen, best = option, merit
        if chosen[0]:
            covered |= chosen[1]
            ships[cell] = replace(ship, aim=chosen[0])
            battle.events.append(Aimed(ships[cell]))


def _nearest_friend(ships: dict[Cell, Ship], cell: Cell, otherwise: Cell) -> Cell:
    friends = [other for other, ship in ships.items() if ship.kind not in (FREIGHTER, "tender")]
    return min(friends, key=lambda other: (distance(cell, other), other), default=otherwise)


def _move_freighter(battle: Battle, ship: Ship, escorted: bool) -> Ship:
    here, taken = ship.cell, (battle.player.cell, *battle.ships)
    under_way = escorted or battle.sector.clock % CONVOY_PACE == 0
    cell = convoy_step(here, battle.terrain, taken) if under_way else here
    del battle.ships[here]
    battle.ships[cell] = replace(_regenerated(battle, ship).moved_to(cell), struck=False)
    battle.events.append(Moved(ship.id, here, cell, "flies"))
    if battle.terrain[cell] == BEACON:
        battle.collect(cell)
    elif battle.terrain[cell] == MINE:
        battle.terrain = with_item(battle.terrain, cell, SPACE)
    battle.meet_terrain(cell)
    return battle.ships[cell]


def _do_duty(battle: Battle, ship: Ship) -> None:
    duty, ships, terrain = CLASSES[ship.kind].duty, battle.ships, battle.terrain
    if duty == "tends":
        for cell in ADJACENT[ship.cell]:
            friend = ships.get(cell)
            if friend and friend.kind != FREIGHTER and terrain[cell] != NEBULA:
                limit = max(TENDED_SHIELDS, friend.systems.shields)
                ships[cell] = friend.recharged(ship.systems.regeneration, limit)
    elif duty == "mines":
        wake = ship.came_from
        if terrain[wake] == SPACE and battle.is_free(wake) and terrain.count(MINE) < MINE_LIMIT:
            battle.terrain = with_item(terrain, wake, MINE)
    else:
        reinforcements.launch_drone(battle, ship)
