"""The exchange of fire that ends a turn."""

from collections.abc import Mapping

from msgspec.structs import replace

from gridgames.core.grid import NEIGHBOURS, OFFSETS, SIZE, Cell, ray
from gridgames.core.shapes import WIDE, offset
from gridgames.games.trek.rules.battle import BLAST, Battle, holds_enemy
from gridgames.games.trek.rules.classes import CLASSES, FREIGHTER
from gridgames.games.trek.rules.events import Fired, Noted
from gridgames.games.trek.rules.patterns import footprint
from gridgames.games.trek.rules.sector import Flagship, Sector, Ship
from gridgames.games.trek.rules.terrain import CORONA, SOLID
from gridgames.games.trek.starship import PLAYER_ID, DamageRange, StarShip

TORPEDO, TRACTOR = "a", "s"
LONGEST_RANGE, TRACTOR_RANGE = 3, 2  # A torpedo has the longest.
TRACTOR_COST = 1
PUSH = 2
BRACING = 2
# The offsets that any weapon might reach, and the direction of each.
_LANES = {
    steps * offset(*spot): key
    for key, spot in OFFSETS.items()
    for steps in range(1, LONGEST_RANGE + 1)
}


def targets(sector: Sector) -> dict[str, Cell]:
    """Every shot that the player could take, and the ship that it would reach."""
    player, terrain = sector.player, sector.terrain
    origin = WIDE[player.cell]
    keys = {key for ship in sector.ships if (key := _LANES.get(WIDE[ship.cell] - origin))}
    if not keys:
        return {}
    ships = {ship.cell: ship for ship in sector.ships}
    for ship in sector.ships:
        if ship.ambushing and player.cell in line_of_fire(ship, terrain, ships, player.cloaked > 0):
            return {}
    phaser_range = 2 if "long_emitters" in player.gear else 1
    can_push = player.has_tractor and player.energy >= TRACTOR_COST
    found = {}
    for key in sorted(keys):
        for steps, cell in enumerate(ray(player.cell, key)[:LONGEST_RANGE], 1):
            if cell in ships:
                hostile = ships[cell].kind != FREIGHTER
                if hostile and steps <= phaser_range:
                    found[key] = cell
                if hostile and player.torpedoes:
                    found[TORPEDO + key] = cell
                if (
                    can_push
                    and steps <= tractor_range(player)
                    and key in NEIGHBOURS[cell]
                    and (hostile or _under_fire(cell, terrain, ships, player))
                ):
                    found[TRACTOR + key] = cell
                break
            if terrain[cell] in SOLID:
                break
    return found


def tractor_range(player: Flagship) -> int:
    return TRACTOR_RANGE + ("ion_tether" in player.gear)


def _under_fire(cell: Cell, terrain: str, ships: Mapping[Cell, Ship], player: Flagship) -> bool:
    """Only then may a freighter be shoved, or an escort would be asked on every turn."""
    cloaked = player.cloaked > 0
    return any(
        cell in line_of_fire(ship, terrain, ships, cloaked, player.cell) for ship in ships.values()
    )


def line_of_fire(
    ship: Ship, terrain: str, ships: Mapping[Cell, Ship], cloaked: bool, player: Cell | None = None
) -> list[Cell]:
    """The cells that a ship's committed shot reaches. It stops at `player` as at any ship."""
    pattern, piercing, reached = CLASSES[ship.kind].pattern, ship.systems.piercing, []
    # A ring is not aimed but tracks its targets: it needs to see them, and spares its friends.
    tracking = pattern == "ring"
    if not ship.aim or (tracking and cloaked):
        return []
    for cells in footprint(pattern, ship.cell, ship.aim, terrain):
        for cell in cells:
            if cell != ship.cell and not (tracking and holds_enemy(ships, cell)):
                reached.append(cell)
            if (cell in ships or cell == player) and not piercing:
                break
    return reached


def exchange_fire(battle: Battle, action: str, target: Cell | None) -> None:
    """Strikes from cloak land first. Then the player's shot and all other fire land together."""
    cloaked = battle.player.cloaked > 0
    for ship in list(battle.ships.values()):
        if ship.ambushing and ship.aim:
            _enemy_fire(battle, ship, cloaked)
    if target is not None and target in battle.ships:
        _player_fire(battle, action, target)
    for ship in list(battle.ships.values()):
        if ship.aim and not ship.ambushing:
            _enemy_fire(battle, ship, cloaked)
    _suffer_hazards(battle)
    if battle.sector.hold_for:
        battle.sector = replace(battle.sector, hold_for=battle.sector.hold_for - 1)
    battle.sweep()


def _enemy_fire(battle: Battle, ship: Ship, cloaked: bool) -> None:
    here, ships, systems = battle.player.cell, battle.ships, ship.systems
    cells = line_of_fire(ship, battle.terrain, ships, cloaked, here)
    struck = [cell for cell in cells if cell == here or cell in ships]
    if shown := struck if CLASSES[ship.kind].pattern == "ring" else cells:
        battle.events.append(Fired(ship.id, ship.kind, ship.cell, tuple(shown)))
    for cell in struck:
        low, high = systems.phasers
        if cell == here and _braced(battle.player):
            low, high = max(0, low - BRACING), max(0, high - BRACING)
        battle.strike(cell, ship.kind, (low, high), systems.piercing, ship.id)
        if cell == here and "mirror_hull" in battle.player.gear:
            battle.strike(ship.cell, "mirror", (BLAST, BLAST), attacker=PLAYER_ID)


def _player_fire(battle: Battle, action: str, target: Cell) -> None:
    player, direction = battle.player, action[-1]
    gear, physics = player.gear, battle.sector.physics
    weapon = {TORPEDO: "torpedo", TRACTOR: "tractor"}.get(action[0], "phasers")
    path = ray(player.cell, direction)
    battle.events.append(Fired(PLAYER_ID, weapon, player.cell, path[: path.index(target) + 1]))
    battle.player = replace(
        player,
        cloaked=0,
        last_seen=player.cell,
        energy=player.energy - TRACTOR_COST * (weapon == "tractor"),
        torpedoes=player.torpedoes - (weapon == "torpedo"),
    )
    bonus, earlier_wrecks = 0, len(battle.wrecks())
    if player.cloaked:
        battle.events.append(Noted("first_strike"))
        bonus = 1 + ("ambush_protocol" in gear)
        battle.silence(target)
    collision = physics.collision + 2 * ("heavy_tractor" in gear)
    if weapon == "tractor":
        battle.push(target, direction, PUSH + ("heavy_tractor" in gear), collision)
    elif weapon == "torpedo":
        battle.strike(target, weapon, (physics.torpedo + bonus,) * 2, True, PLAYER_ID)
        if "cluster_warheads" in gear:
            battle.splash(target, "cluster")
    else:
        bonus += BRACING * _braced(player)
        low, high = player.systems.phasers
        ship = battle.ships[target]
        # With rolled damage only a sure survivor is shoved, so that the forecast holds.
        sure = low == high or high + bonus < (
            ship.hull if player.systems.piercing else ship.endurance
        )
        _phasers(battle, target, (low + bonus, high + bonus))
        if "adaptive_shields" in gear:
            battle.player, _ = battle.player.resisting(ship.kind, (0, 0))
        if "concussion_lenses" in gear and battle.ships[target].hull and sure:
            battle.push(target, direction, 1, 1)
    if len(battle.wrecks()) > earlier_wrecks:
        if "ion_tether" in gear:
            battle.player = replace(battle.player, energy=player.energy)
        if player.cloaked:
            battle.player = replace(
                battle.player, cloaked=player.cloaked, last_seen=player.last_seen
            )


def _braced(player: Flagship) -> bool:
    return player.came_from == player.cell and "bracing" in player.gear


def _phasers(battle: Battle, target: Cell, damage: DamageRange) -> None:
    player = battle.player
    battle.strike(target, "phasers", damage, player.systems.piercing, PLAYER_ID)
    if "ring_battery" in player.gear:
        battle.splash(player.cell, "battery", 2, reach=2, spared=target)
    if "scatter_array" in player.gear:
        battle.splash(target, "scatter", 2)


def hazards(sector: Sector, ship: StarShip, cell: Cell) -> list[tuple[str, int, bool]]:
    """What would hurt a ship that ended the turn in a cell: source, damage, and if it pierces."""
    is_player, found = isinstance(ship, Flagship), []
    plated = isinstance(ship, Flagship) and "hazard_plating" in ship.gear
    if sector.terrain[cell] == CORONA and not plated:
        found.append(("corona", sector.physics.corona, False))
    if is_player and cell % SIZE < sector.fleet_columns:
        found.append(("fleet", max(0, sector.physics.fleet - plated), True))
    return found


def _suffer_hazards(battle: Battle) -> None:
    exposed = battle.ships.values() if CORONA in battle.terrain else ()
    for ship in (*exposed, battle.player):
        for source, damage, piercing in hazards(battle.sector, ship, ship.cell):
            battle.strike(ship.cell, source, (damage, damage), piercing)
