"""Why an action cannot be played now."""

from collections.abc import Iterable

from gridgames.core.errors import NOT_A_KEY
from gridgames.core.grid import DIRECTIONS, NEIGHBOURS, ray
from gridgames.games.trek.rules import helm, weapons
from gridgames.games.trek.rules.sector import Sector
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import DEVICE, DRIVE, FIELD, ORDNANCE
from gridgames.games.trek.vocabulary.kit import System

_MISSING = {ORDNANCE: "torpedoes", FIELD: "tractor beam", DRIVE: "warp drive", DEVICE: "cloak"}


def refusal(content: TrekContent, sector: Sector, action: str, firing: bool) -> str:
    player, key = sector.player, action[0]
    if key.isdigit():
        cell = NEIGHBOURS[player.cell].get(key)
        if firing:
            return "No target that way."
        if cell is None:
            return "That way is off the board."
        solid = sector.terrain[cell] in content.solid
        return "You cannot fly into that." if solid else "A ship is in the way."
    if key not in _MISSING:
        return NOT_A_KEY
    system = content.kit(sector).systems.get(key)
    if system is None or (key == ORDNANCE and not player.torpedoes):
        return f"You have no {_MISSING[key]}."
    if player.energy < system.energy:
        return "Not enough energy."
    if firing != (key in (ORDNANCE, FIELD)):
        return "Not now: you have moved." if firing else "Move first (5 stays put)."
    if system.energy and (jammer := helm.jammer(content, sector)):
        return f"The {content.ships[jammer.kind].short_name} is jamming you."
    if key == DEVICE:
        return "It is on already." if helm.is_running(sector, system) else "It takes no aim."
    legal = (weapons.targets if firing else helm.destinations)(content, sector)
    usable = any(other[0] == key for other in legal)
    if usable and len(action) == 1:
        return f"Add a direction: `{key}6`."
    if firing and (reason := _why_not_moved(content, sector, system, action[1:] or DIRECTIONS)):
        return reason
    if not usable:
        return "Nothing is in its reach." if firing else "No room to land."
    return "No ship in line that way." if firing else "No room to land that way."


def _why_not_moved(
    content: TrekContent, sector: Sector, system: System, directions: Iterable[str]
) -> str:
    """What keeps a ship that is in reach, in one of those lines, from being moved."""
    ships = {ship.cell: content.ships[ship.kind] for ship in sector.ships}
    for direction in directions if system.moves_ships else ():
        line = ray(sector.player.cell, direction)
        for cell in line[: system.reach]:
            if cell in ships and ships[cell].anchored:
                return f"{ships[cell].letter} cannot be moved."
            if cell in ships and cell == line[-1] and system.needs_room:
                return "No shoving off the board."
            if cell in ships and ships[cell].id in content.allies:
                return f"{ships[cell].letter} is in no line of fire."
            if cell in ships or sector.terrain[cell] in content.solid:
                break
    return ""
