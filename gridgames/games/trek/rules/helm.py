"""The player's move: a step, a warp jump, or the cloak."""

from msgspec.structs import replace

from gridgames.core.grid import DIRECTIONS, NEIGHBOURS, PASS, Cell, ray, within
from gridgames.games.trek.rules.battle import Battle
from gridgames.games.trek.rules.events import Moved, Noted
from gridgames.games.trek.rules.sector import Flagship, Sector
from gridgames.games.trek.rules.terrain import (
    BEACON,
    SALVAGE,
    SOLID,
    SPACE,
    STARBASE,
    STARBASE_REPAIR,
)
from gridgames.games.trek.starship import PLAYER_ID

WARP, CLOAK = "d", "f"
WARP_COST, CLOAK_COST = 1, 2
CLOAK_TURNS = 3


def destinations(sector: Sector) -> dict[str, Cell]:
    """Every action that ends the move, and where it leads."""
    player, terrain = sector.player, sector.terrain
    here, taken = player.cell, [ship.cell for ship in sector.ships]
    found = {
        key: cell
        for key, cell in NEIGHBOURS[here].items()
        if terrain[cell] not in SOLID and cell not in taken
    }
    found[PASS] = here
    if player.has_warp and player.energy >= WARP_COST:
        for key in DIRECTIONS:
            # As far as it can: a jump falls short only of a cell that it cannot enter.
            for cell in ray(here, key)[1 : player.systems.warp_range]:
                if terrain[cell] not in SOLID and cell not in taken:
                    found[WARP + key] = cell
    return found


def cloak_cost(player: Flagship) -> int:
    return CLOAK_COST - ("ambush_protocol" in player.gear)


def can_cloak(sector: Sector) -> bool:
    player = sector.player
    return player.systems.cloak and not player.cloaked and player.energy >= cloak_cost(player)


def cloak(battle: Battle) -> None:
    """Takes no time: the move is still to come."""
    player = battle.player
    battle.player = replace(player, energy=player.energy - cloak_cost(player), cloaked=CLOAK_TURNS)
    battle.events.append(Noted("cloaked"))


def move(battle: Battle, action: str, cell: Cell) -> None:
    origin, warping = battle.player.cell, action[0] == WARP
    battle.player = battle.player.moved_to(cell)
    battle.events.append(Moved(PLAYER_ID, origin, cell, "warps" if warping else "flies"))
    if battle.terrain[cell] != SPACE:
        battle.meet_terrain(cell)
        _collect(battle, cell)
    if warping:
        if "warp_wake" in battle.player.gear:
            for beside in within(origin, 2):
                if beside in battle.ships:
                    battle.silence(beside)
            battle.splash(origin, "wake", reach=2)
        if "warp_shock" in battle.player.gear:
            battle.splash(cell, "shock", 4)
        if "warp_shock" not in battle.player.gear or not battle.wrecks():
            battle.player = replace(battle.player, energy=battle.player.energy - WARP_COST)
        battle.sweep()


def _collect(battle: Battle, cell: Cell) -> None:
    item, player = battle.terrain[cell], battle.player
    if item == SALVAGE:
        energy = min(player.max_energy, player.energy + 1)
        battle.player = replace(player.repaired(1), torpedoes=player.torpedoes + 1, energy=energy)
        battle.sector = replace(battle.sector, salvaged=battle.sector.salvaged + 1)
    elif item == STARBASE:
        battle.player = replace(player.repaired(STARBASE_REPAIR), shields=player.systems.shields)
    elif item != BEACON:
        return
    battle.collect(cell)
