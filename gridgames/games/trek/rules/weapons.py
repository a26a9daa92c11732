"""The player's shot: the main weapon, `a` or `s`."""

from collections.abc import Mapping
from functools import cache

from msgspec.structs import replace

from gridgames.core.grid import NEIGHBOURS, OFFSETS, Cell, ray
from gridgames.core.shapes import WIDE, offset
from gridgames.games.trek.rules.battle import Battle, plus
from gridgames.games.trek.rules.events import Fired, Noted
from gridgames.games.trek.rules.helm import can_pay
from gridgames.games.trek.rules.patterns import beam_paths, burst, line_of_fire
from gridgames.games.trek.rules.sector import Sector, Ship
from gridgames.games.trek.starship import PLAYER_ID
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import FIELD, MAIN, ORDNANCE
from gridgames.games.trek.vocabulary.kit import System
from gridgames.games.trek.vocabulary.ships import Beams


@cache
def _lanes(reach: int) -> dict[int, str]:
    """The offsets that a weapon might reach, and the direction of each."""
    return {
        steps * offset(*spot): key for key, spot in OFFSETS.items() for steps in range(1, reach + 1)
    }


def targets(content: TrekContent, sector: Sector) -> dict[str, Cell]:
    """Every shot that the player could take, and the ship that it would reach."""
    player, terrain = sector.player, sector.terrain
    kit, origin = content.kit(sector), WIDE[player.cell]
    lanes = _lanes(kit.reach)
    keys = {key for ship in sector.ships if (key := lanes.get(WIDE[ship.cell] - origin))}
    if not keys:
        return {}
    ships, cloaked = {ship.cell: ship for ship in sector.ships}, player.cloaked > 0
    for ship in sector.ships:
        if ship.ambushing and player.cell in line_of_fire(content, ship, terrain, ships, cloaked):
            return {}
    ready = [
        system
        for system in kit.shots
        if (system.key != ORDNANCE or player.torpedoes) and can_pay(content, sector, system)
    ]
    found: dict[str, Cell] = {}
    for key in sorted(keys):
        clear = True
        for steps, cell in enumerate(ray(player.cell, key)[: kit.reach], 1):
            for system in ready if cell in ships else ():
                in_reach = system.action.minimum <= steps <= system.reach
                if (
                    in_reach
                    and (clear or system.action.lobs)
                    and _suits(content, sector, ships, system, cell, key)
                ):
                    found.setdefault(system.key + key, cell)
            if cell in ships or terrain[cell] in content.solid:
                clear = False
                if not kit.lobs:
                    break
    return found


def _suits(
    content: TrekContent,
    sector: Sector,
    ships: Mapping[Cell, Ship],
    system: System,
    cell: Cell,
    direction: str,
) -> bool:
    kind = ships[cell].kind
    if not system.moves_ships:
        return kind not in content.allies
    if content.ships[kind].anchored or (system.needs_room and direction not in NEIGHBOURS[cell]):
        return False
    # An ally can be moved only out of fire, or an escort would be asked every turn.
    player = sector.player
    return kind not in content.allies or any(
        cell in line_of_fire(content, ship, sector.terrain, ships, player.cloaked > 0, player.cell)
        for ship in sector.ships
    )


def fire(battle: Battle, action: str, target: Cell) -> None:
    player, system, direction = battle.player, battle.kit.systems[action[:-1]], action[-1]
    path = ray(player.cell, direction)
    battle.events.append(Fired(PLAYER_ID, system.id, player.cell, path[: path.index(target) + 1]))
    torpedoes = player.torpedoes - 1 if system.key == ORDNANCE else player.torpedoes
    battle.player = replace(player, cloaked=0, last_seen=player.cell, torpedoes=torpedoes)
    battle.acting, battle.target = True, target
    battle.extra_shove = battle.kit.stats.shove_cells if system.key == FIELD else 0
    battle.spend(system.energy)
    earlier_wrecks = len(battle.wrecks())
    if player.cloaked:
        battle.events.append(Noted("first_strike"))
        battle.silence(target)
    bonus = battle.kit.stats.first_strike if player.cloaked else 0
    survives = system.action.shoots and _shoot(battle, system, direction, bonus)
    if system.key == MAIN:
        battle.trigger("phasers_fire", player.cell, spared=target)
    if system.key != FIELD:
        battle.trigger("phasers_hit" if system.key == MAIN else "torpedo_hit", target)
    for effect in system.effects:
        battle.apply(effect, system.id, battle.target)
    if system.key == FIELD:
        battle.trigger("shove_hit", battle.target)
    elif system.key == MAIN and survives and battle.ships[battle.target].hull:
        battle.trigger("phasers_survived", battle.target)
    if len(battle.wrecks()) > earlier_wrecks:
        if system.key == FIELD:
            battle.trigger("shove_wrecks", battle.player.cell)
        if player.cloaked:
            hidden = {"cloaked": player.cloaked, "last_seen": player.last_seen}
            battle.player = replace(battle.player, **hidden)
    battle.acting, battle.extra_shove = False, 0


def _shoot(battle: Battle, system: System, direction: str, bonus: int) -> bool:
    """Returns whether the target was sure to survive, so that a forecast of what follows holds."""
    player, stats, shape = battle.player, battle.stats_now(), system.action.shape
    bonus += system.action.damage + player.surge
    if system.key == MAIN:
        damage = plus(player.systems.phasers, bonus + stats.phaser_damage)
    else:
        damage = plus((battle.sector.physics.torpedo,) * 2, bonus + stats.torpedo_damage)
    piercing, ship = player.systems.piercing or system.key != MAIN, battle.ships[battle.target]
    if player.surge:
        battle.player = replace(player, surge=0)
    cells = [ship.cell]
    if shape:
        aim = player.cell, direction, battle.terrain, battle.content.solid
        paths = beam_paths(shape, *aim) if isinstance(shape, Beams) else [burst(shape, *aim)]
        cells += [at for path in paths for at in path if at != ship.cell and battle.holds_enemy(at)]
    for cell in cells:
        battle.strike(cell, system.id, damage, piercing, PLAYER_ID)
    return damage[0] == damage[1] or damage[1] < (ship.hull if piercing else ship.endurance)
