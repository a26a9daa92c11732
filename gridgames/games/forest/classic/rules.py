"""The classic turn: move or panic, lose courage, and watch the tokens land."""

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.errors import IllegalAction
from gridgames.core.game import Setup
from gridgames.core.grid import DIRECTIONS, KEYPAD, NEIGHBOURS, PASS, Cell
from gridgames.core.state import Event, GameStatus, PhaseBegan
from gridgames.games.forest.classic.events import (
    CourageFell,
    ExitCutOff,
    NightFell,
    PanicRolled,
    PanicStep,
    PartyMoved,
    StepResult,
    TokensLanded,
)
from gridgames.games.forest.forest import CLASSIC_HAUNTING, TOKEN, Forest, ForestState, Haunting
from gridgames.games.forest.map_file import parse_map

_REFUSALS = {"off_grid": "That way is off the board.", "blocked": "A token blocks that way."}


def start(setup: Setup, haunting: Haunting = CLASSIC_HAUNTING) -> tuple[ForestState, list[Event]]:
    forest = parse_map(setup.map_text)
    dice = Dice.seeded(setup.seed, "forest")
    state = ForestState(
        turn=1,
        phase="move",
        status=GameStatus.PLAYING,
        mode=setup.mode,
        dice=dice.state,
        haunting=haunting,
        forest=forest,
        courage=haunting.courage,
        began_at=forest.party,
    )
    events: list[Event] = [NightFell()]
    return _begin_turn(state, 1, dice, events), events


def actions(state: ForestState) -> list[str]:
    if state.status is not GameStatus.PLAYING:
        return []
    if state.phase == "panic":
        return [PASS]
    ground = state.forest.ground
    keys = [key for key, cell in NEIGHBOURS[state.forest.party].items() if ground[cell] != TOKEN]
    return sorted([*keys, PASS])


def step(state: ForestState, action: str) -> tuple[ForestState, list[Event]]:
    if action not in KEYPAD:
        raise IllegalAction("Use 1-9, or ? for help.")
    events: list[Event] = []
    dice = Dice(state.dice)
    if state.phase == "move":
        forest = _walk(state.forest, action, events)
    elif action == PASS:
        forest = run_in_panic(state.forest, state.haunting.panic_steps, dice, events)
    else:
        raise IllegalAction(f"The party is in a panic; {PASS} lets it run.")
    fall = courage_fall(state, forest.party)
    rolled = dice.between(*state.haunting.new_tokens)
    landed = dice.take(forest.empty_cells(), rolled)
    events += (fall, TokensLanded(rolled, tuple(landed)))
    state = replace(
        state,
        status=status_at(state, forest.party, fall.after),
        dice=dice.state,
        forest=forest.with_tokens(landed),
        courage=fall.after,
    )
    if state.status is GameStatus.PLAYING:
        state = _begin_turn(state, state.turn + 1, dice, events)
    return state, events


def courage_fall(state: ForestState, cell: Cell) -> CourageFell:
    """What ending this turn in `cell` costs."""
    turn_drain = state.haunting.turn_drain
    token_drain = state.haunting.token_drain if state.forest.token_beside(cell) else 0
    loss = 0 if state.mode.cheat else turn_drain + token_drain
    return CourageFell(state.courage, turn_drain, token_drain, state.courage - loss)


def status_at(state: ForestState, cell: Cell, courage: int) -> GameStatus:
    if cell == state.forest.exit:
        return GameStatus.WON
    return GameStatus.PLAYING if courage > 0 else GameStatus.LOST


def may_panic(haunting: Haunting, courage: int) -> bool:
    return courage < haunting.panic_below


def run_in_panic(forest: Forest, steps: int, dice: Dice, events: list[Event]) -> Forest:
    for _ in range(steps):
        direction = dice.choice(DIRECTIONS)
        result = _step_result(forest, direction)
        events.append(PanicStep(forest.party, direction, result))
        if result == "moved":
            forest = forest.with_party_at(NEIGHBOURS[forest.party][direction])
        if forest.party == forest.exit:
            break
    return forest


def _step_result(forest: Forest, direction: str) -> StepResult:
    cell = NEIGHBOURS[forest.party].get(direction)
    if cell is None:
        return "off_grid"
    return "blocked" if forest.ground[cell] == TOKEN else "moved"


def _walk(forest: Forest, action: str, events: list[Event]) -> Forest:
    cell = forest.party
    if action != PASS:
        result = _step_result(forest, action)
        if result != "moved":
            raise IllegalAction(_REFUSALS[result])
        cell = NEIGHBOURS[cell][action]
    events.append(PartyMoved(forest.party, cell))
    return forest.with_party_at(cell)


def _begin_turn(state: ForestState, turn: int, dice: Dice, events: list[Event]) -> ForestState:
    cut_off = state.cut_off or state.forest.steps_to_exit() is None
    if cut_off and not state.cut_off:
        events.append(ExitCutOff())
    panicked = False
    if may_panic(state.haunting, state.courage):
        roll, percent = dice.between(1, 100), state.haunting.panic_percent
        panicked = roll <= percent
        events.append(PanicRolled(roll, percent, panicked))
    phase = "panic" if panicked else "move"
    events.append(PhaseBegan(turn, phase))
    return replace(state, turn=turn, phase=phase, dice=dice.state, cut_off=cut_off)
