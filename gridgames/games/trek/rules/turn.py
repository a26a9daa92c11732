"""A turn in a sector, written once: the real game, forecasts and bots all play through `act`.

Enemies move and aim. The player may use `f`, then moves, then may fire. Then all fire lands.
"""

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.errors import IllegalAction
from gridgames.core.grid import PASS, Cell
from gridgames.core.state import Event, GameStatus, PhaseBegan
from gridgames.games.trek.rules import exchange, helm, weapons
from gridgames.games.trek.rules.battle import Battle
from gridgames.games.trek.rules.enemies.turn import enemy_turn
from gridgames.games.trek.rules.events import AllyHome
from gridgames.games.trek.rules.objectives import ally_of, is_cleared
from gridgames.games.trek.rules.refusals import refusal
from gridgames.games.trek.rules.sector import Sector, TrekCampaignState
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import DEVICE
from gridgames.modes.campaign import CLEARED, SCRAPED_THROUGH

MOVE, FIRE = "move", "fire"
# The player's part is over: after all fire has landed, or because the move settled the matter.
FIRED, SETTLED = "fired", "settled"

Options = dict[str, Cell | None]  # Each legal action, and the cell that it moves to or fires at.


def options(content: TrekContent, sector: Sector, phase: str, abilities: bool = True) -> Options:
    """Without `abilities`, a move's options are only its steps, which are quicker to find."""
    if phase == FIRE:
        return {**weapons.targets(content, sector), PASS: None}
    return {**helm.destinations(content, sector, abilities)}


def act(battle: Battle, phase: str, action: str, cell: Cell | None) -> tuple[str, Options]:
    """Play one of the options. Returns the phase that follows, and its options if it is FIRE."""
    if action == DEVICE:
        helm.use_device(battle)
        return SETTLED if battle.fate or is_cleared(battle.content, battle.result()) else MOVE, {}
    if phase == MOVE and cell is not None:
        helm.move(battle, action, cell)
        moved = battle.result()
        if battle.fate or is_cleared(battle.content, moved):
            return SETTLED, {}
        if shots := weapons.targets(battle.content, moved):
            return FIRE, {**shots, PASS: None}
        action, cell = PASS, None
    exchange.exchange_fire(battle, action, cell)
    return FIRED, {}


def enemies_move(battle: Battle) -> Sector:
    """The enemy's part, which also opens a new sector."""
    enemy_turn(battle)
    return battle.result()


def step(
    content: TrekContent, state: TrekCampaignState, action: str, events: list[Event]
) -> TrekCampaignState:
    legal = options(content, state.sector, state.phase, not action.isdigit())
    if action not in legal:
        raise IllegalAction(refusal(content, state.sector, action, state.phase == FIRE))
    battle = Battle(content, state.sector, Dice(state.dice), events, state.mode.cheat)
    phase, _ = act(battle, state.phase, action, legal[action])
    sector, turn = battle.result(), state.turn
    if phase == FIRE:
        events.append(PhaseBegan(turn, FIRE))
    if phase in (MOVE, FIRE):
        return replace(state, phase=phase, sector=sector, dice=battle.dice.state)
    if battle.fate:
        return replace(state, sector=sector, status=GameStatus.LOST, fate=battle.fate)
    if not is_cleared(content, sector):
        turn += 1
        events.append(PhaseBegan(turn, "enemies move"))
        sector = enemies_move(battle)
    if is_cleared(content, sector):
        if (ally := ally_of(content, sector)) and content.ships[ally.kind].moves:
            events.append(AllyHome(ally.kind))
        return replace(state, sector=sector, phase=SCRAPED_THROUGH if sector.forfeit else CLEARED)
    events.append(PhaseBegan(turn, MOVE))
    return replace(state, turn=turn, phase=MOVE, sector=sector, dice=battle.dice.state)
