"""The campaign in words: messages, the debug log and endings."""

from collections.abc import Iterator, Sequence

from gridgames.core.grid import place
from gridgames.core.scene import Ending, Message, Role
from gridgames.core.state import Event, GameStatus
from gridgames.core.text import listed
from gridgames.games.forest import display
from gridgames.games.forest.fear import PanicRolled, PanicStep
from gridgames.games.forest.present import score
from gridgames.games.forest.rules import wood
from gridgames.games.forest.rules.costs import nearness_cost
from gridgames.games.forest.rules.events import (
    Frightened,
    HauntPlanned,
    Heartened,
    Helped,
    Joined,
    LeftBehind,
    Noise,
    Noted,
    Scattered,
    Touched,
    Walked,
)
from gridgames.games.forest.rules.glade import NightState
from gridgames.games.forest.rules.party import FRIENDS
from gridgames.games.forest.rules.wood import HAUNTS

_NOTES = {
    "lantern_up": ("The flame climbs.", Role.WARNING),
    "lantern_down": ("You turn the wick down.", Role.PLAIN),
    "out_of_oil": ("The last of the oil is gone.", Role.WARNING),
    "oil": ("A flask of oil, still full.", Role.GOOD),
    "empty_cairn": ("That cairn is only stones.", Role.PLAIN),
    "exit_open": ("The exit E opens.", Role.GOOD),
    "last_dash": ("The exit E opens, and the Entity breaks into a run!", Role.DANGER),
    "ember": ("The ember wakes. Everyone is rested.", Role.GOOD),
    "party_full": ("One lantern can lead only four.", Role.WARNING),
    "tinderbox": ("The tinderbox burns tokens away.", Role.GOOD),
    "chalk": ("You chalk out the tokens beside you.", Role.GOOD),
    "charm": ("The hare's foot crumbles.", Role.WARNING),
}
_CHEERS = {
    wood.WAYSTONE: "The waystone wakes",
    wood.KEY: "The key, cold and real",
    wood.CHILD: "She takes your hand",
    wood.DOLL: "The doll is warm",
    wood.GRAVE: "The doll is at rest",
    "campfire": "A little warmth",
    "rowan": "The omen withers",
    "rescue": "You are not alone",
    "song": "An old song helps",
    "scout": "There is a way",
}
_DEEDS = {
    "salt": "pours a line of salt",
    "vault": "swings you all across",
    "stone": "lets a stone fly",
    "sing": "begins to sing",
    "pray": "prays. The tokens hush",
    "axe": "swings the axe",
    "stare": "stares them down",
    "scout": "climbs, and looks",
}
_TOKEN_DREADS = ("A token sways close by", "Twigs and hair, so near", "A token turns to watch")
_NEARNESS = ("breathes on you", "is at your shoulder", "leans close")
_FATES = {
    "dark": "The dark wore you down",
    "toil": "The ground itself wore you down",
    "tokens": "The tokens closed round you",
    "effigy": "An effigy stared you down",
}


def _names(names: Sequence[str]) -> str:
    return listed([name.capitalize() for name in names])


def _subject(kind: str) -> str:
    name = HAUNTS[kind].name
    return name if HAUNTS[kind].entity else f"A {name.lower()}"


def messages(events: Sequence[Event], seen: NightState) -> Iterator[Message]:
    for event in events:
        match event:
            case PanicStep() | PanicRolled():
                yield from display.panic_message(event, "something")
                if isinstance(event, PanicRolled) and event.panicked:
                    yield Message("bolt", "You choose only the first step.", Role.DANGER)
            case Helped(friend):
                yield Message(
                    "skill", f"{friend.capitalize()} {_DEEDS[FRIENDS[friend].verb]}.", Role.ENERGY
                )
            case Heartened(cause, amount, brimming):
                text = f"{_CHEERS[cause]}: +{amount}"
                text += (
                    f", as {seen.glade.haunting.courage} is the most you can have."
                    if brimming
                    else "."
                )
                yield Message("cheer", text, Role.GOOD, {"gain": amount})
            case Frightened():
                touches = {other.kind for other in events if isinstance(other, Touched)}
                yield from _frights(event, touches, seen)
            case Scattered(friend, cell):
                text = f"{friend.capitalize()} is left at {place(cell)}!"
                text += " Go back?" * (seen.status is GameStatus.PLAYING)
                yield Message("scattered", text, Role.DANGER, {"friend": friend})
            case LeftBehind(friends):
                yield Message("left_behind", f"The wood keeps {_names(friends)}.", Role.DANGER)
            case Joined(friend):
                text = f"{friend.capitalize()} joins you. {FRIENDS[friend].text}"
                yield Message("joined", text, Role.GOOD, {"friend": friend})
            case HauntPlanned(kind, _, _, "hunts", "prowls") if HAUNTS[kind].entity:
                yield Message("hunted", f"{HAUNTS[kind].name} has noticed you.", Role.WARNING)
            case Noise(_, reach) if reach >= wood.CHIME_NOISE:
                yield Message("noise", f"The sound carries {reach} cells.", Role.WARNING)
            case Noted(what):
                yield Message(what, *_NOTES[what])


def _frights(fall: Frightened, touches: set[str], seen: NightState) -> Iterator[Message]:
    for cause, loss in fall.causes.items() if fall.after < fall.before else ():
        if cause == "tokens":
            dread = _TOKEN_DREADS[seen.turn % len(_TOKEN_DREADS)]
            yield Message("dread", f"{dread}: -{loss}.", Role.EERIE, {"loss": loss})
        elif cause == "effigy":
            yield Message("dread", f"The effigy stares: -{loss}.", Role.EERIE, {"loss": loss})
        elif cause in touches:
            feast = "drains your lantern" if cause == "wisp" else "touches you"
            text = f"{_subject(cause)} {feast}, and stands sated"
            text += f": -{loss}." if loss else ". A keepsake saves your courage."
            yield Message("touch", text, Role.DANGER, {"loss": loss})
        elif cause in HAUNTS:
            several = loss > nearness_cost(seen.glade, HAUNTS[cause])
            deed = _NEARNESS[seen.turn % len(_NEARNESS)]
            text = (
                f"{HAUNTS[cause].name}s close in: -{loss}."
                if several
                else f"{_subject(cause)} {deed}: -{loss}."
            )
            yield Message("dread", text, Role.DANGER, {"loss": loss})
    yield from display.shaken_message(seen.glade.haunting, fall.before, fall.after)


def trace(event: Event) -> Iterator[str]:
    match event:
        case Walked(origin, target):
            yield f"party {place(origin)}->{place(target)}"
        case Noise(cell, reach):
            yield f"noise {reach} at {place(cell)}"
        case Frightened(before, causes, after):
            terms = "".join(f" -{loss} {cause}" for cause, loss in causes.items())
            yield f"courage {before}{terms} = {after}"
        case HauntPlanned(kind, cell, step, mood, _):
            yield f"{kind} {mood} {place(cell)}->{place(step)}"
        case _:
            yield from display.trace(event, "blocked")


def ending(seen: NightState) -> Ending:
    glade, journey = seen.glade, seen.journey
    party = glade.party
    friends = [friend.name for friend in party.friends]
    lost = [*party.left_behind, *(stray.friend.name for stray in glade.strays)]
    if seen.status is GameStatus.PLAYING:
        return Ending(
            "You quit", "The lantern waits among the trees.", Role.PLAIN, score.points(seen)
        )
    if seen.status is GameStatus.WON:
        text = "You are through" if journey.scenario else "Dawn. You walk out of the trees"
        text += f" with {_names(friends)}." if friends else ", alone."
        text += f" The wood keeps {_names(lost)}." if lost else " No one was left behind."
        return Ending("You won", text, Role.GOOD, score.points(seen))
    haunt = HAUNTS.get(seen.fate)
    text = f"{_subject(seen.fate)} broke your nerve" if haunt else _FATES.get(seen.fate, "You fell")
    text += "." if journey.scenario else f" in glade {journey.label}."
    text += f" Nobody ever finds {_names([*friends, 'you']).replace('You', 'you')}."
    cause = seen.fate if haunt is None else "the Entity" if haunt.entity else haunt.name.lower()
    return Ending("You lost", text, Role.DANGER, score.points(seen), cause)
