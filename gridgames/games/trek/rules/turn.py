"""A turn in a sector: enemies move and aim, the player moves and then fires, and all fire lands."""

from collections.abc import Iterable

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.errors import NOT_A_KEY, IllegalAction
from gridgames.core.grid import DIRECTIONS, NEIGHBOURS, PASS, Cell, ray
from gridgames.core.state import Event, GameStatus, PhaseBegan
from gridgames.games.trek.rules import helm, weapons
from gridgames.games.trek.rules.battle import Battle, is_cleared
from gridgames.games.trek.rules.classes import FREIGHTER
from gridgames.games.trek.rules.enemy_turn import enemy_turn
from gridgames.games.trek.rules.events import Noted
from gridgames.games.trek.rules.helm import CLOAK, WARP
from gridgames.games.trek.rules.sector import Flagship, Sector, VoyageState
from gridgames.games.trek.rules.terrain import SOLID
from gridgames.games.trek.rules.weapons import TORPEDO, TRACTOR
from gridgames.modes.campaign import CLEARED, SCRAPED_THROUGH


def actions(state: VoyageState) -> list[str]:
    sector = state.sector
    if state.phase == "fire":
        return sorted([*weapons.targets(sector), PASS])
    return sorted(helm.destinations(sector)) + [CLOAK] * helm.can_cloak(sector)


def step(state: VoyageState, action: str, events: list[Event]) -> VoyageState:
    sector, dice = state.sector, Dice(state.dice)
    battle = Battle(sector, dice, events, state.mode.cheat)
    if state.phase == "fire":
        target = weapons.targets(sector).get(action)
        if target is None and action != PASS:
            raise IllegalAction(_refusal(sector, action, firing=True))
        weapons.exchange_fire(battle, action, target)
    elif action == CLOAK and helm.can_cloak(sector):
        helm.cloak(battle)
        return replace(state, sector=battle.result())
    else:
        cell = helm.destinations(sector).get(action)
        if cell is None:
            raise IllegalAction(_refusal(sector, action, firing=False))
        moved = move(battle, action, cell)
        if moved is not None and weapons.targets(moved):
            events.append(PhaseBegan(state.turn, "fire"))
            return replace(state, phase="fire", sector=moved, dice=dice.state)
        if moved is not None:
            weapons.exchange_fire(battle, PASS, None)
    return _end_turn(state, battle)


def move(battle: Battle, action: str, cell: Cell) -> Sector | None:
    """The sector after the player's move, or None if that has already settled the matter."""
    helm.move(battle, action, cell)
    sector = battle.result()
    return None if battle.fate or is_cleared(sector) else sector


def equipment(player: Flagship) -> dict[str, tuple[str, bool, int]]:
    """For each ability's key: what it needs, whether the ship has that, and its cost in energy."""
    return {
        TORPEDO: ("torpedoes", player.torpedoes > 0, 0),
        TRACTOR: ("tractor beam", player.has_tractor, weapons.TRACTOR_COST),
        WARP: ("warp drive", player.has_warp, helm.WARP_COST),
        CLOAK: ("cloak", player.systems.cloak, helm.cloak_cost(player)),
    }


def open_sector(sector: Sector, dice: Dice) -> Sector:
    """A new sector as the player first sees it."""
    battle = Battle(sector, dice, [])
    enemy_turn(battle)
    return battle.result()


def _end_turn(state: VoyageState, battle: Battle) -> VoyageState:
    sector, turn = battle.result(), state.turn
    if battle.fate:
        return replace(state, sector=sector, status=GameStatus.LOST, fate=battle.fate)
    if not is_cleared(sector):
        turn += 1
        battle.events.append(PhaseBegan(turn, "enemies move"))
        enemy_turn(battle)
        sector = battle.result()
    if is_cleared(sector):
        battle.events += [Noted("freighter_home")] * (sector.objective == "protect")
        return replace(state, sector=sector, phase=SCRAPED_THROUGH if sector.forfeit else CLEARED)
    battle.events.append(PhaseBegan(turn, "move"))
    return replace(state, turn=turn, phase="move", sector=sector, dice=battle.dice.state)


def _refusal(sector: Sector, action: str, firing: bool) -> str:
    player, key = sector.player, action[0]
    if key.isdigit():
        cell = NEIGHBOURS[player.cell].get(key)
        if firing:
            return "No phaser target that way."
        if cell is None:
            return "That way is off the board."
        return (
            "You cannot fly into that."
            if sector.terrain[cell] in SOLID
            else "A ship is in the way."
        )
    if key not in (TORPEDO, TRACTOR, WARP, CLOAK):
        return NOT_A_KEY
    name, fitted, cost = equipment(player)[key]
    if not fitted:
        return f"You have no {name}."
    if player.energy < cost:
        return "Not enough energy."
    if firing != (key in (TORPEDO, TRACTOR)):
        return "Not now: you have moved." if firing else "Move first (5 stays put)."
    if key == CLOAK:
        return "You are already cloaked." if player.cloaked else "The cloak takes no aim."
    usable = any(
        legal[0] == key for legal in (weapons.targets if firing else helm.destinations)(sector)
    )
    if usable and len(action) == 1:
        return f"Add a direction: `{key}6`."
    if key == TRACTOR and (reason := _why_not_shoved(sector, action[1:] or DIRECTIONS)):
        return reason
    if not usable:
        return "Nothing is in its reach." if firing else "No room to land."
    return "No ship in line that way." if firing else "No room to land that way."


def _why_not_shoved(sector: Sector, directions: Iterable[str]) -> str:
    """What keeps a ship that is in reach, in one of those lines, from being shoved."""
    ships = {ship.cell: ship for ship in sector.ships}
    for direction in directions:
        line = ray(sector.player.cell, direction)
        for cell in line[: weapons.tractor_range(sector.player)]:
            if cell in ships and cell == line[-1]:
                return "No shoving off the board."
            if cell in ships and ships[cell].kind == FREIGHTER:
                return "F is in no line of fire."
            if cell in ships or sector.terrain[cell] in SOLID:
                break
    return ""
