"""The player's move: a step or the drive, and before it the device."""

from functools import cache

from msgspec.structs import replace

from gridgames.core.grid import DIRECTIONS, NEIGHBOURS, PASS, Cell, distance, ray
from gridgames.games.trek.rules.battle import NOWHERE, Battle
from gridgames.games.trek.rules.events import Moved, Used
from gridgames.games.trek.rules.sector import SPACE, Sector, Ship
from gridgames.games.trek.rules.wrecks import sweep
from gridgames.games.trek.starship import PLAYER_ID
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.effects import Vanish
from gridgames.games.trek.vocabulary.entries import DEVICE, DRIVE
from gridgames.games.trek.vocabulary.kit import System


def jammer(content: TrekContent, sector: Sector) -> Ship | None:
    for ship in sector.ships:
        jams = ship.kind in content.jammers and not ship.reloading
        if jams and distance(ship.cell, sector.player.cell) <= content.ships[ship.kind].jams:
            return ship
    return None


def can_pay(content: TrekContent, sector: Sector, system: System) -> bool:
    cost = system.energy
    return not cost or (sector.player.energy >= cost and not jammer(content, sector))


def is_running(sector: Sector, device: System) -> bool:
    """A device works once a turn, and a cloak is not raised twice."""
    cloaks = all(isinstance(effect, Vanish) for effect in device.effects)
    return sector.player.primed or (cloaks and sector.player.cloaked > 0)


@cache
def _lanes(here: Cell, reach: int) -> list[tuple[str, tuple[Cell, ...]]]:
    return [(DRIVE + key, ray(here, key)[:reach]) for key in DIRECTIONS]


def destinations(content: TrekContent, sector: Sector, abilities: bool = True) -> dict[str, Cell]:
    """Every action of the move, and where it leads."""
    terrain, solid = sector.terrain, content.solid
    here, taken = sector.player.cell, [ship.cell for ship in sector.ships]
    found = {
        key: cell
        for key, cell in NEIGHBOURS[here].items()
        if terrain[cell] not in solid and cell not in taken
    }
    found[PASS] = here
    if not abilities:
        return found
    systems = content.kit(sector).systems
    if (drive := systems.get(DRIVE)) and can_pay(content, sector, drive):
        jumps = drive.action.lobs
        # As far as it can: a jump falls short only of a cell that it cannot enter.
        for action, lane in _lanes(here, drive.reach):
            for cell in lane[1:] if jumps else lane:
                if terrain[cell] not in solid and cell not in taken:
                    found[action] = cell
                elif not jumps:
                    break
    device = systems.get(DEVICE)
    if device and not is_running(sector, device) and can_pay(content, sector, device):
        found[DEVICE] = here
    return found


def use_device(battle: Battle) -> None:
    device, here = battle.kit.systems[DEVICE], battle.player.cell
    battle.acting = True
    battle.spend(device.energy)
    battle.player = replace(battle.player, primed=True)
    battle.events.append(Used(device.id))
    for effect in device.effects:
        battle.apply(effect, device.id, here)
    battle.trigger("device", here)
    battle.acting = False
    sweep(battle)


def move(battle: Battle, action: str, cell: Cell) -> None:
    origin, driving = battle.player.cell, action[0] == DRIVE
    battle.player, battle.move = battle.player.moved_to(cell), (origin, cell)
    battle.events.append(Moved(PLAYER_ID, origin, cell, "warps" if driving else "flies"))
    if not driving and battle.terrain[cell] == SPACE:
        return
    battle.acting = True
    if driving:
        battle.spend(battle.kit.systems[DRIVE].energy)
    battle.meet_terrain(cell)
    if driving:
        _drive(battle, origin, NEIGHBOURS[cell].get(action[1], NOWHERE))
    battle.acting = False
    sweep(battle)


def _drive(battle: Battle, origin: Cell, ahead: Cell) -> None:
    drive = battle.kit.systems[DRIVE]
    for effect in drive.effects if ahead != NOWHERE else ():
        battle.apply(effect, drive.id, ahead)
    battle.trigger("warp_start", origin)
    battle.trigger("warp_end", battle.player.cell)
    if battle.wrecks():
        battle.trigger("warp_wrecks", battle.player.cell)
