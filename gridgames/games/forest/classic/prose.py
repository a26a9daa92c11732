"""The forest in words: messages, the debug log and endings."""

from collections.abc import Iterator, Sequence

from gridgames.core.grid import distance, place
from gridgames.core.scene import Ending, Message, Role
from gridgames.core.state import Event, GameStatus
from gridgames.core.text import counted
from gridgames.games.forest import display
from gridgames.games.forest.classic.events import CourageFell, ExitCutOff, NightFell, PartyMoved
from gridgames.games.forest.classic.forest import ForestState
from gridgames.games.forest.fear import PanicRolled, PanicStep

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


def messages(events: Sequence[Event], seen: ForestState) -> Iterator[Message]:
    for event in events:
        match event:
            case NightFell():
                yield Message("opening", OPENING)
            case PanicStep() | PanicRolled():
                yield from display.panic_message(event, "a token")
            case CourageFell() if seen.status is not GameStatus.WON:
                yield from _courage_messages(event, seen)
            case ExitCutOff():
                yield Message("cut_off", "The tokens have cut off every way out.", Role.DANGER)


def _courage_messages(fall: CourageFell, seen: ForestState) -> Iterator[Message]:
    loss = fall.before - fall.after
    if fall.token_drain and loss:
        dread = _DREADS[seen.turn % len(_DREADS)]
        yield Message("dread", f"{dread}: -{loss}.", Role.EERIE, {"loss": loss})
    yield from display.shaken_message(seen.haunting, fall.before, fall.after)


def trace(event: Event) -> Iterator[str]:
    match event:
        case PartyMoved(origin, target):
            yield f"party {place(origin)}->{place(target)}"
        case CourageFell(before, turn_drain, token_drain, after) if before == after:
            yield f"courage {before}, spared {turn_drain}+{token_drain}"
        case CourageFell(before, turn_drain, token_drain, after):
            yield f"courage {before}-{turn_drain}-{token_drain}={after}"
        case ExitCutOff():
            yield "no path to the exit"
        case _:
            yield from display.trace(event, "blocked: token")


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
