"""The classic turn: move or panic, lose courage, and watch the tokens land."""

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.errors import NOT_A_KEY, IllegalAction
from gridgames.core.game import Setup
from gridgames.core.grid import KEYPAD, NEIGHBOURS, PASS, Cell
from gridgames.core.state import Event, GameStatus, PhaseBegan
from gridgames.games.forest.classic.events import CourageFell, ExitCutOff, NightFell, PartyMoved
from gridgames.games.forest.classic.forest import CLASSIC_HAUNTING, TOKEN, Forest, ForestState
from gridgames.games.forest.classic.map_file import parse_map
from gridgames.games.forest.fear import (
    TokensLanded,
    roll_panic,
    run_in_panic,
    step_result,
)

_REFUSALS = {"off_grid": "That way is off the board.", "blocked": "A token blocks that way."}


def start(setup: Setup) -> tuple[ForestState, list[Event]]:
    forest = parse_map(setup.map_text)
    dice = Dice.seeded(setup.seed, "forest")
    state = ForestState(
        turn=1,
        phase="move",
        status=GameStatus.PLAYING,
        mode=setup.mode,
        dice=dice.state,
        haunting=CLASSIC_HAUNTING,
        forest=forest,
        courage=CLASSIC_HAUNTING.courage,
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
        raise IllegalAction(NOT_A_KEY)
    events: list[Event] = []
    dice = Dice(state.dice)
    if state.phase == "move":
        forest = _walk(state.forest, action, events)
    elif action == PASS:
        forest, steps = state.forest, state.haunting.panic_steps
        forest = forest.with_party_at(
            run_in_panic(forest.party, steps, forest.is_open, forest.exit, dice, events)
        )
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
    token_drain = state.haunting.token_dread(state.forest.ground, cell, TOKEN)
    loss = 0 if state.mode.cheat else turn_drain + token_drain
    return CourageFell(state.courage, turn_drain, token_drain, state.courage - loss)


def status_at(state: ForestState, cell: Cell, courage: int) -> GameStatus:
    if cell == state.forest.exit:
        return GameStatus.WON
    return GameStatus.PLAYING if courage > 0 else GameStatus.LOST


def _walk(forest: Forest, action: str, events: list[Event]) -> Forest:
    cell = forest.party
    if action != PASS:
        result = step_result(cell, action, forest.is_open)
        if result != "moved":
            raise IllegalAction(_REFUSALS[result])
        cell = NEIGHBOURS[cell][action]
    events.append(PartyMoved(forest.party, cell))
    return forest.with_party_at(cell)


def _begin_turn(state: ForestState, turn: int, dice: Dice, events: list[Event]) -> ForestState:
    cut_off = state.cut_off or state.forest.steps_to_exit() is None
    if cut_off and not state.cut_off:
        events.append(ExitCutOff())
    phase = "panic" if roll_panic(state.haunting, state.courage, dice, events) else "move"
    events.append(PhaseBegan(turn, phase))
    return replace(state, turn=turn, phase=phase, dice=dice.state, cut_off=cut_off)
