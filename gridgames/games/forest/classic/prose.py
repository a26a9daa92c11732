"""The forest in words: messages, the debug log and endings."""

from collections.abc import Iterator, Sequence

from gridgames.core.grid import DIRECTION_NAMES, distance, place, position_towards
from gridgames.core.scene import Ending, Message, Role
from gridgames.core.state import Event, GameStatus
from gridgames.core.text import counted
from gridgames.games.forest.classic import rules
from gridgames.games.forest.classic.events import (
    CourageFell,
    ExitCutOff,
    NightFell,
    PanicRolled,
    PanicStep,
    PartyMoved,
    TokensLanded,
)
from gridgames.games.forest.forest import ForestState

POINTS_FOR_ESCAPE = 500
POINTS_PER_COURAGE = 10
POINTS_PER_STEP = 25
OPENING = (
    "Night falls. Lead your party P to the exit E before its courage fails. "
    "Keep away from the tokens x: more appear every turn."
)
_DREADS = (
    "A token sways close by",
    "Twigs and hair, so near",
    "Something breathes here",
    "A token turns to watch",
    "Cold fingers brush past",
)
_PANIC_STEPS = {
    "moved": "You bolt {}.",
    "blocked": "You recoil from a token.",
    "off_grid": "Thorns throw you back.",
}
_STEP_OUTCOMES = {"moved": "moved", "blocked": "blocked: token", "off_grid": "off the grid"}


def messages(events: Sequence[Event], seen: ForestState) -> Iterator[Message]:
    for event in events:
        match event:
            case NightFell():
                yield Message("opening", OPENING)
            case PanicStep(_, direction, result):
                text = _PANIC_STEPS[result].format(DIRECTION_NAMES[direction])
                facts: dict[str, int | str] = {"direction": int(direction), "result": result}
                yield Message("panic_step", text, Role.WARNING, facts)
            case CourageFell() if seen.status is not GameStatus.WON:
                yield from _courage_messages(event, seen)
            case ExitCutOff():
                yield Message("cut_off", "The tokens have cut off every way out.", Role.DANGER)
            case PanicRolled(panicked=True):
                yield Message("panic", "The party panics!", Role.DANGER)


def _courage_messages(fall: CourageFell, seen: ForestState) -> Iterator[Message]:
    loss = fall.before - fall.after
    if fall.token_drain and loss:
        dread = _DREADS[seen.turn % len(_DREADS)]
        yield Message("dread", f"{dread}: -{loss}.", Role.EERIE, {"loss": loss})
    was_steady = not rules.may_panic(seen.haunting, fall.before)
    if was_steady and rules.may_panic(seen.haunting, fall.after) and fall.after > 0:
        yield Message("shaken", "Nerves fray. Panic is near.", Role.WARNING)


def trace(event: Event) -> Iterator[str]:
    match event:
        case PartyMoved(origin, target):
            yield f"party {place(origin)}->{place(target)}"
        case PanicRolled(roll, percent, panicked):
            yield f"panic roll {roll} {'<=' if panicked else '>'} {percent}"
        case PanicStep(origin, direction, result):
            row, col = position_towards(origin, direction)
            yield f"{DIRECTION_NAMES[direction]} ({row},{col}) {_STEP_OUTCOMES[result]}"
        case CourageFell(before, turn_drain, token_drain, after) if before == after:
            yield f"courage {before}, spared {turn_drain}+{token_drain}"
        case CourageFell(before, turn_drain, token_drain, after):
            yield f"courage {before}-{turn_drain}-{token_drain}={after}"
        case TokensLanded(rolled, cells):
            yield f"tokens roll {rolled}: {' '.join(map(place, cells)) or 'no room'}"
        case ExitCutOff():
            yield "no path to the exit"


def ending(seen: ForestState) -> Ending:
    forest = seen.forest
    gained = max(0, distance(seen.began_at, forest.exit) - distance(forest.party, forest.exit))
    points = [(f"{counted(gained, 'step')} nearer the exit", gained * POINTS_PER_STEP)]
    if seen.status is GameStatus.PLAYING:
        headline, role = "You quit", Role.PLAIN
        text = "You leave the party among the trees, neither safe nor lost."
    elif seen.status is GameStatus.LOST:
        headline, role = "You lost", Role.DANGER
        text = "The party has died of fright. By morning there are a few more tokens in the trees."
    else:
        headline, role = "You won", Role.GOOD
        text = "The trees part, and there is the road. You have escaped. Nobody looks back."
        courage = max(0, seen.courage)
        points.append(("Escaped", POINTS_FOR_ESCAPE))
        points.append((f"{courage} courage left", courage * POINTS_PER_COURAGE))
    cause = "cut off" if seen.cut_off else "fright"
    return Ending(headline, text, role, tuple(points), cause)
