"""The player's move: a step, a warp jump, or the cloak."""

from functools import cache

from msgspec.structs import replace

from gridgames.core.grid import DIRECTIONS, NEIGHBOURS, PASS, Cell, ray
from gridgames.games.trek.rules.battle import Battle
from gridgames.games.trek.rules.events import Moved, Noted
from gridgames.games.trek.rules.sector import SPACE, Sector
from gridgames.games.trek.starship import PLAYER_ID
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import Beacon, Supply

WARP, CLOAK = "d", "f"


@cache
def _jumps(here: Cell, reach: int) -> list[tuple[str, Cell]]:
    return [(WARP + key, cell) for key in DIRECTIONS for cell in ray(here, key)[1:reach]]


def destinations(content: TrekContent, sector: Sector, abilities: bool = True) -> dict[str, Cell]:
    """Every action of the move, and where it leads."""
    player, terrain, solid = sector.player, sector.terrain, content.solid
    here, taken = player.cell, [ship.cell for ship in sector.ships]
    found = {
        key: cell
        for key, cell in NEIGHBOURS[here].items()
        if terrain[cell] not in solid and cell not in taken
    }
    found[PASS] = here
    if not abilities:
        return found
    stats = content.kit(player.gear).stats
    if player.has_warp and player.energy >= stats.warp_cost:
        # As far as it can: a jump falls short only of a cell that it cannot enter.
        for action, cell in _jumps(here, player.systems.warp_range):
            if terrain[cell] not in solid and cell not in taken:
                found[action] = cell
    if player.systems.cloak and not player.cloaked and player.energy >= stats.cloak_cost:
        found[CLOAK] = here
    return found


def cloak(battle: Battle) -> None:
    battle.spend(battle.kit.stats.cloak_cost)
    battle.player = replace(battle.player, cloaked=battle.kit.stats.cloak_turns)
    battle.events.append(Noted("cloaked"))


def move(battle: Battle, action: str, cell: Cell) -> None:
    origin, warping = battle.player.cell, action[0] == WARP
    battle.player = battle.player.moved_to(cell)
    battle.events.append(Moved(PLAYER_ID, origin, cell, "warps" if warping else "flies"))
    if battle.terrain[cell] != SPACE:
        _collect(battle, cell)
        battle.meet_terrain(cell)
    if warping:
        battle.spend(battle.kit.stats.warp_cost)
        battle.trigger("warp_start", origin)
        battle.trigger("warp_end", cell)
        if battle.wrecks():
            battle.trigger("warp_wrecks", cell)
            battle.sweep()


def _collect(battle: Battle, cell: Cell) -> None:
    does, player = battle.content.at[battle.terrain[cell]].does, battle.player
    if isinstance(does, Supply):
        shields = player.systems.shields if does.full_shields else 0
        battle.player = player.restored(does.hull, shields, does.energy, does.torpedoes)
        if does.scores:
            battle.sector = replace(battle.sector, salvaged=battle.sector.salvaged + 1)
    if isinstance(does, Supply | Beacon):
        battle.collect(cell)
