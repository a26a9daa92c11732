"""The exchange of fire that ends a turn."""

from collections.abc import Mapping, Sequence
from functools import cache

from msgspec.structs import replace

from gridgames.core.grid import NEIGHBOURS, OFFSETS, SIZE, Cell, holds_any, ray
from gridgames.core.shapes import WIDE, offset
from gridgames.games.trek.rules.battle import Battle, terrain_damage
from gridgames.games.trek.rules.events import Fired, Noted
from gridgames.games.trek.rules.patterns import beam_paths, burst
from gridgames.games.trek.rules.sector import Sector, Ship
from gridgames.games.trek.starship import PLAYER_ID, DamageRange
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import Beams, Ring

TORPEDO, TRACTOR = "a", "s"


@cache
def _lanes(reach: int) -> dict[int, str]:
    """The offsets that a weapon might reach, and the direction of each."""
    return {
        steps * offset(*spot): key for key, spot in OFFSETS.items() for steps in range(1, reach + 1)
    }


def targets(content: TrekContent, sector: Sector) -> dict[str, Cell]:
    """Every shot that the player could take, and the ship that it would reach."""
    player, terrain = sector.player, sector.terrain
    kit, origin = content.kit(player.gear), WIDE[player.cell]
    lanes, stats = _lanes(kit.reach), kit.stats
    keys = {key for ship in sector.ships if (key := lanes.get(WIDE[ship.cell] - origin))}
    if not keys:
        return {}
    ships, cloaked = {ship.cell: ship for ship in sector.ships}, player.cloaked > 0
    for ship in sector.ships:
        if ship.ambushing and player.cell in line_of_fire(content, ship, terrain, ships, cloaked):
            return {}
    can_push = stats.tractor and player.energy >= stats.shove_cost
    found = {}
    for key in sorted(keys):
        for steps, cell in enumerate(ray(player.cell, key)[: kit.reach], 1):
            if cell in ships:
                hostile = ships[cell].kind not in content.allies
                if hostile and steps <= stats.phaser_range:
                    found[key] = cell
                if hostile and player.torpedoes and steps <= stats.torpedo_range:
                    found[TORPEDO + key] = cell
                in_reach = can_push and steps <= stats.tractor_range and key in NEIGHBOURS[cell]
                # An ally can be shoved only out of fire, or an escort would be asked every turn.
                if in_reach and (hostile or _is_under_fire(content, sector, ships, cell)):
                    found[TRACTOR + key] = cell
                break
            if terrain[cell] in content.solid:
                break
    return found


def _is_under_fire(
    content: TrekContent, sector: Sector, ships: Mapping[Cell, Ship], cell: Cell
) -> bool:
    player = sector.player
    return any(
        cell in line_of_fire(content, ship, sector.terrain, ships, player.cloaked > 0, player.cell)
        for ship in sector.ships
    )


def line_of_fire(
    content: TrekContent,
    ship: Ship,
    terrain: str,
    ships: Mapping[Cell, Ship],
    cloaked: bool,
    player: Cell | None = None,
) -> Sequence[Cell]:
    """The cells that a ship's committed shot reaches. It stops at `player` as at any ship."""
    pattern = content.ships[ship.kind].fires
    if not ship.aim or pattern is None:
        return ()
    if not isinstance(pattern, Beams):
        cells = burst(pattern, ship.cell, ship.aim, terrain, content.solid)
        if type(pattern) is not Ring:
            return cells
        allies = content.allies
        return (
            [] if cloaked else [at for at in cells if at not in ships or ships[at].kind in allies]
        )
    reached = []
    for path in beam_paths(pattern, ship.cell, ship.aim, terrain, content.solid):
        for cell in path:
            reached.append(cell)
            if (cell in ships or cell == player) and not ship.systems.piercing:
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
    content, here, ships, systems = battle.content, battle.player.cell, battle.ships, ship.systems
    cells = line_of_fire(content, ship, battle.terrain, ships, cloaked, here)
    struck = [cell for cell in cells if cell == here or cell in ships]
    if shown := struck if type(content.ships[ship.kind].fires) is Ring else cells:
        battle.events.append(Fired(ship.id, ship.kind, ship.cell, tuple(shown)))
    for cell in struck:
        damage = (
            _plus(systems.phasers, -battle.stats_now().armour) if cell == here else systems.phasers
        )
        battle.strike(cell, ship.kind, damage, systems.piercing, ship.id)
        if cell == here:
            battle.trigger("struck", ship.cell)


def _plus(damage: DamageRange, bonus: int) -> DamageRange:
    return max(0, damage[0] + bonus), max(0, damage[1] + bonus)


def _player_fire(battle: Battle, action: str, target: Cell) -> None:
    player, direction, stats = battle.player, action[-1], battle.stats_now()
    weapon = {TORPEDO: "torpedo", TRACTOR: "shove"}.get(action[0], "phasers")
    path, physics = ray(player.cell, direction), battle.sector.physics
    battle.events.append(Fired(PLAYER_ID, weapon, player.cell, path[: path.index(target) + 1]))
    battle.player = replace(player, cloaked=0, last_seen=player.cell)
    bonus, earlier_wrecks = 0, len(battle.wrecks())
    if player.cloaked:
        battle.events.append(Noted("first_strike"))
        bonus = stats.first_strike
        battle.silence(target)
    if weapon == "shove":
        battle.spend(stats.shove_cost)
        battle.push(target, direction, stats.shove_cells, physics.collision + stats.shove_crash)
    elif weapon == "torpedo":
        battle.player = replace(battle.player, torpedoes=player.torpedoes - 1)
        damage = max(0, physics.torpedo + stats.torpedo_damage + bonus)
        battle.hurt(target, weapon, damage, piercing=True)
        battle.trigger("torpedo_hit", target)
    else:
        _phasers(battle, target, _plus(player.systems.phasers, bonus + stats.phaser_damage))
    if len(battle.wrecks()) > earlier_wrecks:
        if weapon == "shove":
            battle.trigger("shove_wrecks", player.cell)
        if player.cloaked:
            battle.player = replace(
                battle.player, cloaked=player.cloaked, last_seen=player.last_seen
            )


def _phasers(battle: Battle, target: Cell, damage: DamageRange) -> None:
    ship, piercing = battle.ships[target], battle.player.systems.piercing
    # With rolled damage only a sure survivor counts as one, so that the forecast holds.
    sure = damage[0] == damage[1] or damage[1] < (ship.hull if piercing else ship.endurance)
    battle.strike(target, "phasers", damage, piercing, PLAYER_ID, own=True)
    battle.trigger("phasers_fire", battle.player.cell, spared=target)
    battle.trigger("phasers_hit", target)
    if sure and battle.ships[target].hull:
        battle.trigger("phasers_survived", target)


def hazards(
    content: TrekContent, sector: Sector, cell: Cell, is_player: bool
) -> list[tuple[str, int, bool]]:
    """What would hurt a ship that ended the turn in a cell: source, damage, and if it pierces."""
    stats, letter, found = content.kit(sector.player.gear).stats, sector.terrain[cell], []
    if letter in content.burning and not (is_player and stats.hazard_proof):
        ground = content.at[letter]
        found.append((ground.id, terrain_damage(ground, sector.physics) or 0, False))
    if is_player and cell % SIZE < sector.fleet_columns:
        found.append(("fleet", max(0, sector.physics.fleet - stats.fleet_armour), True))
    return found


def _suffer_hazards(battle: Battle) -> None:
    content, sector = battle.content, battle.sector
    burning = holds_any(battle.terrain, content.burning)
    if not burning and not sector.fleet_columns:
        return
    for cell in (*(battle.ships if burning else ()), battle.player.cell):
        for source, damage, piercing in hazards(content, sector, cell, cell == battle.player.cell):
            battle.strike(cell, source, (damage, damage), piercing)
