"""A turn in a glade, written once: the real game, forecasts and bots all play through `act`.

The lantern and one friend may act. The party moves, haunts step, and courage falls. Then tokens
land, and the haunts show their next steps.
"""

from functools import partial

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.errors import IllegalAction
from gridgames.core.grid import Cell, direction_towards, distance
from gridgames.core.state import Event, GameStatus, PhaseBegan
from gridgames.games.forest.fear import roll_panic, run_in_panic
from gridgames.games.forest.rules import haunts, skills, tokens, walking
from gridgames.games.forest.rules.events import Frightened, LeftBehind
from gridgames.games.forest.rules.glade import ForestCampaignState, Glade
from gridgames.games.forest.rules.refusals import refusal
from gridgames.games.forest.rules.skills import LANTERN
from gridgames.games.forest.rules.working_glade import WorkingGlade, is_open
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.games.forest.vocabulary.entries import Leap
from gridgames.modes.campaign import CLEARED

MOVE, PANIC = "move", "panic"
EARSHOT = 4

Options = dict[
    str, tuple[Cell, ...]
]  # Each legal action, and the cells that it goes to or acts on.


def moves(content: ForestContent, glade: Glade) -> Options:
    return {key: (cell,) for key, cell in walking.steps(content, glade).items()}


def options(content: ForestContent, glade: Glade, phase: str) -> Options:
    found = moves(content, glade)
    if phase == MOVE:
        found |= skills.uses(content, glade)
        if skills.can_trim(glade):
            found[LANTERN] = ()
    return found


def act(now: WorkingGlade, phase: str, action: str, cells: tuple[Cell, ...]) -> bool:
    """Play one of the options; in a panic, `cells` is where it ends. True if that ends the turn."""
    if phase == PANIC:
        walking.end_panic(now, cells[0])
        return True
    if action == LANTERN:
        skills.trim(now)
    elif action.isdigit() or isinstance(skills.use(now, action, cells).aim, Leap):
        walking.walk(now, cells[0])
        return True
    now.look()
    haunts.plan(now)
    return False


def begin(now: WorkingGlade, foretell: bool = True) -> Glade:
    """A bot that looks ahead does without new omens, which it could only invent."""
    now.glade = replace(now.glade, clock=now.glade.clock + 1)
    tokens.land(now)
    now.haunts = [
        replace(haunt, timer=haunt.timer - 1) if haunt.timer else haunt for haunt in now.haunts
    ]
    now.look()
    haunts.plan(now)
    now.glade = replace(now.glade, omens=tokens.new_omens(now) if foretell else ())
    return now.result()


def open_glade(content: ForestContent, glade: Glade, dice: Dice) -> Glade:
    """A new glade as the party first sees it."""
    now = WorkingGlade(content, glade, dice, [])
    now.trigger("enter")
    return begin(now)


def step(
    content: ForestContent, state: ForestCampaignState, action: str, events: list[Event]
) -> ForestCampaignState:
    glade = state.glade
    if action.isdigit():
        cell = walking.step_to(content, glade, action)
        cells: tuple[Cell, ...] | None = None if cell is None else (cell,)
    else:
        cells = options(content, glade, state.phase).get(action)
    if cells is None:
        raise IllegalAction(refusal(content, glade, action, state.phase == PANIC))
    now = WorkingGlade(content, glade, Dice(state.dice), events, state.mode.cheat)
    if state.phase == PANIC:  # The player chooses its first step, and chance the rest.
        can_enter, way_out = partial(is_open, content, glade), walking.way_out(content, glade)
        later_steps = glade.haunting.panic_steps - 1
        cells = (run_in_panic(cells[0], later_steps, can_enter, way_out, now.dice, events),)
    if act(now, state.phase, action, cells):
        return _end_turn(state, now)
    return replace(state, glade=now.result(), dice=now.dice.state)


def _end_turn(state: ForestCampaignState, now: WorkingGlade) -> ForestCampaignState:
    glade = now.result()
    if walking.has_left(now.content, glade):
        if glade.strays:
            now.events.append(LeftBehind(tuple([stray.friend.name for stray in glade.strays])))
        return replace(state, glade=glade, phase=CLEARED)
    if walking.has_fallen(now.content, glade):
        causes = next(one for one in reversed(now.events) if isinstance(one, Frightened)).causes
        now.look()
        fate = max(causes, key=causes.__getitem__, default=None)
        return replace(state, glade=now.result(), status=GameStatus.LOST, fate=fate)
    following = begin(now)
    panicked = roll_panic(glade.haunting, glade.party.courage, now.dice, now.events)
    phase = PANIC if panicked else MOVE
    now.events.append(PhaseBegan(state.turn + 1, phase))
    return replace(state, turn=state.turn + 1, phase=phase, glade=following, dice=now.dice.state)


def observe(content: ForestContent, glade: Glade) -> Glade:
    """Only what the lantern shows or has shown. The Entity is always felt."""
    here, seen, stirrings = glade.party.cell, [], set()
    for haunt in glade.haunts:
        if content.is_shown(glade, haunt):
            # What it is making for is known only when the party has given it cause.
            seen.append(
                replace(haunt, goal=haunt.step) if haunt.mood in ("prowls", "held") else haunt
            )
        elif distance(here, haunt.cell) <= EARSHOT:
            stirrings.add(direction_towards(here, haunt.cell))
    return replace(
        glade,
        ground=glade.memory,
        haunts=tuple(seen),
        omens=tuple([cell for cell in glade.omens if cell in glade.lit]),
        stirrings=tuple(sorted(stirrings)),
    )
