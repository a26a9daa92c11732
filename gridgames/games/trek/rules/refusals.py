"""Why an action cannot be played now."""

from collections.abc import Iterable

from gridgames.core.errors import NOT_A_KEY
from gridgames.core.grid import DIRECTIONS, NEIGHBOURS, ray
from gridgames.games.trek.rules import helm, weapons
from gridgames.games.trek.rules.helm import CLOAK, WARP
from gridgames.games.trek.rules.sector import Flagship, Sector
from gridgames.games.trek.rules.weapons import TORPEDO, TRACTOR
from gridgames.games.trek.vocabulary.content import TrekContent


def equipment(content: TrekContent, player: Flagship) -> dict[str, tuple[str, bool, int]]:
    """For each ability's key: what it needs, whether the ship has that, and its cost in energy."""
    stats = content.kit(player.gear).stats
    return {
        TORPEDO: ("torpedoes", player.torpedoes > 0, 0),
        TRACTOR: ("tractor beam", stats.tractor > 0, stats.shove_cost),
        WARP: ("warp drive", player.has_warp, stats.warp_cost),
        CLOAK: ("cloak", player.systems.cloak, stats.cloak_cost),
    }


def refusal(content: TrekContent, sector: Sector, action: str, firing: bool) -> str:
    player, key = sector.player, action[0]
    if key.isdigit():
        cell = NEIGHBOURS[player.cell].get(key)
        if firing:
            return "No phaser target that way."
        if cell is None:
            return "That way is off the board."
        solid = sector.terrain[cell] in content.solid
        return "You cannot fly into that." if solid else "A ship is in the way."
    if key not in (TORPEDO, TRACTOR, WARP, CLOAK):
        return NOT_A_KEY
    name, fitted, cost = equipment(content, player)[key]
    if not fitted:
        return f"You have no {name}."
    if player.energy < cost:
        return "Not enough energy."
    if firing != (key in (TORPEDO, TRACTOR)):
        return "Not now: you have moved." if firing else "Move first (5 stays put)."
    if key == CLOAK:
        return "You are already cloaked." if player.cloaked else "The cloak takes no aim."
    legal = (weapons.targets if firing else helm.destinations)(content, sector)
    usable = any(other[0] == key for other in legal)
    if usable and len(action) == 1:
        return f"Add a direction: `{key}6`."
    if key == TRACTOR and (reason := _why_not_shoved(content, sector, action[1:] or DIRECTIONS)):
        return reason
    if not usable:
        return "Nothing is in its reach." if firing else "No room to land."
    return "No ship in line that way." if firing else "No room to land that way."


def _why_not_shoved(content: TrekContent, sector: Sector, directions: Iterable[str]) -> str:
    """What keeps a ship that is in reach, in one of those lines, from being shoved."""
    ships = {ship.cell: ship for ship in sector.ships}
    for direction in directions:
        line = ray(sector.player.cell, direction)
        for cell in line[: content.kit(sector.player.gear).stats.tractor_range]:
            if cell in ships and cell == line[-1]:
                return "No shoving off the board."
            if cell in ships and ships[cell].kind in content.allies:
                return f"{content.ships[ships[cell].kind].letter} is in no line of fire."
            if cell in ships or sector.terrain[cell] in content.solid:
                break
    return ""
