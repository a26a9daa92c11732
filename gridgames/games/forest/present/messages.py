"""The campaign in words: messages, the debug log and endings."""

from collections.abc import Iterator, Sequence

from gridgames.core.grid import place
from gridgames.core.scene import Ending, Message, Role
from gridgames.core.state import Event, GameStatus
from gridgames.core.text import a_or_an, listed
from gridgames.games.forest import display
from gridgames.games.forest.fear import PanicRolled, PanicStep
from gridgames.games.forest.present import score
from gridgames.games.forest.present.descriptions import friend_names, the
from gridgames.games.forest.rules.events import (
    Charmed,
    Frightened,
    HauntPlanned,
    Heard,
    Heartened,
    Helped,
    Joined,
    LeftBehind,
    Noted,
    Scattered,
    Touched,
    Walked,
    Worked,
)
from gridgames.games.forest.rules.glade import PARTY_LIMIT, ForestCampaignState
from gridgames.games.forest.vocabulary.content import ForestContent

LOUD = 7  # The log tells of a noise that carries this far.

_NOTES = {
    "lantern_up": ("The flame climbs.", Role.WARNING),
    "lantern_down": ("You turn the wick down.", Role.PLAIN),
    "out_of_oil": ("The last of the oil is gone.", Role.WARNING),
    "exit_open": ("The exit opens.", Role.GOOD),
    "last_dash": ("The exit opens, and the Entity breaks into a run!", Role.DANGER),
    "party_full": (f"One lantern can lead only {PARTY_LIMIT} friends.", Role.WARNING),
}
_TOKEN_DREADS = ("A token sways close by", "Twigs and hair, so near", "A token turns to watch")
_NEARNESS = ("breathes on you", "is at your shoulder", "leans close")
_FATES = {
    "dark": "The dark wore you down",
    "toil": "The ground itself wore you down",
    "tokens": "The tokens closed round you",
}


def _subject(content: ForestContent, kind: str) -> str:
    name = content.entries[kind].name
    return name if kind in content.entities else a_or_an(name).capitalize()


def _letter(content: ForestContent, source: str) -> str:
    return content.terrain[source].letter if source in content.terrain else ""


def _saying(content: ForestContent, source: str) -> str:
    if source not in content.entries:
        return "You are not alone"
    entry = content.terrain.get(source) or content.friends.get(source) or content.upgrades[source]
    return entry.says.rstrip(".") or entry.title


def messages(
    content: ForestContent, events: Sequence[Event], seen: ForestCampaignState
) -> Iterator[Message]:
    for event in events:
        match event:
            case PanicStep() | PanicRolled():
                yield from display.panic_message(event, "something")
                if isinstance(event, PanicRolled) and event.panicked:
                    yield Message("bolt", "You choose only the first step.", Role.DANGER)
            case Helped(name):
                friend = content.friends[name]
                yield Message("skill", f"{friend.name} {friend.deed}.", Role.ENERGY)
            case Heartened(cause, amount, brimming) if amount or cause not in content.upgrades:
                text = f"{_saying(content, cause)}: +{amount}"
                if brimming:
                    text += f", as {seen.glade.haunting.courage} is the most you can have"
                yield Message("cheer", f"{text}.", Role.GOOD, {"gain": amount})
            case Worked(source):
                role = Role.PLAIN if content.decoy == _letter(content, source) else Role.GOOD
                yield Message("effect", f"{_saying(content, source)}.", role, {"source": source})
            case Charmed(keepsake):
                yield Message("charm", f"{_saying(content, keepsake)}.", Role.WARNING)
            case Frightened():
                touches = {other.kind: other for other in events if isinstance(other, Touched)}
                yield from _frights(content, event, touches, seen)
            case Scattered(name, cell):
                advice = " Go back?" if seen.status is GameStatus.PLAYING else ""
                text = f"{content.friends[name].name} is left at {place(cell)}!{advice}"
                yield Message("scattered", text, Role.DANGER, {"friend": name})
            case LeftBehind(names):
                yield Message(
                    "left_behind", f"The wood keeps {friend_names(content, [*names])}.", Role.DANGER
                )
            case Joined(name):
                friend = content.friends[name]
                yield Message(
                    "joined", f"{friend.name} joins you. {friend.text}", Role.GOOD, {"friend": name}
                )
            case HauntPlanned(kind, _, _, "hunts", "prowls") if kind in content.entities:
                yield Message(
                    "hunted", f"{content.haunts[kind].name} has noticed you.", Role.WARNING
                )
            case Heard(_, reach) if reach >= LOUD:
                yield Message("noise", f"The sound carries {reach} cells.", Role.WARNING)
            case Noted(what):
                yield Message(what, *_NOTES[what])


def _frights(
    content: ForestContent, fall: Frightened, touches: dict[str, Touched], seen: ForestCampaignState
) -> Iterator[Message]:
    causes = fall.causes if fall.after < fall.before else {}
    for cause, loss in (causes | {kind: 0 for kind in touches if kind not in causes}).items():
        if cause == "tokens" or cause in content.terrain:
            dread = (
                _TOKEN_DREADS[seen.turn % len(_TOKEN_DREADS)]
                if cause == "tokens"
                else _saying(content, cause)
            )
            yield Message("dread", f"{dread}: -{loss}.", Role.EERIE, {"loss": loss})
        elif cause in touches:
            feast = "drains your lantern" if touches[cause].oil_lost else "touches you"
            text = f"{_subject(content, cause)} {feast}, and stands sated"
            text += f": -{loss}." if loss else ". Your courage holds."
            yield Message("touch", text, Role.DANGER, {"loss": loss})
        elif kind := content.haunts.get(cause):
            text = f"{_subject(content, cause)} {_NEARNESS[seen.turn % len(_NEARNESS)]}"
            if cause not in content.entities and loss > kind.dread + seen.glade.menace:
                text = f"{kind.title}s close in"
            yield Message("dread", f"{text}: -{loss}.", Role.DANGER, {"loss": loss})
    yield from display.shaken_message(seen.glade.haunting, fall.before, fall.after)


def trace(event: Event) -> Iterator[str]:
    match event:
        case Walked(origin, target):
            yield f"party {place(origin)}->{place(target)}"
        case Heard(cell, reach):
            yield f"noise {reach} at {place(cell)}"
        case Frightened(before, causes, after):
            terms = "".join(f" -{loss} {cause}" for cause, loss in causes.items())
            yield f"courage {before}{terms} = {after}"
        case HauntPlanned(kind, cell, step, mood, _):
            yield f"{kind} {mood} {place(cell)}->{place(step)}"
        case _:
            yield from display.trace(event, "blocked")


def ending(content: ForestContent, seen: ForestCampaignState) -> Ending:
    glade, journey, points = seen.glade, seen.journey, score.points(seen)
    friends = [content.friends[friend.name].name for friend in glade.party.friends]
    lost = [*glade.party.left_behind, *(stray.friend.name for stray in glade.strays)]
    if seen.status is GameStatus.PLAYING:
        return Ending("You quit", "The lantern waits among the trees.", Role.PLAIN, points)
    if seen.status is GameStatus.WON:
        text = "You are through" if journey.scenario else "Dawn. You walk out of the trees"
        text += f" with {listed(friends)}." if friends else ", alone."
        text += (
            f" The wood keeps {friend_names(content, lost[:9])}."
            if lost
            else " No one was left behind."
        )
        return Ending("You won", text, Role.GOOD, points)
    fate = cause = seen.fate or "dark"
    if fate in content.entries:
        text = f"{_subject(content, fate)} broke your nerve"
        cause = (
            "the Entity" if fate in content.entities else the(content, fate).removeprefix("the ")
        )
    else:
        text = _FATES.get(fate, "You fell")
    text += "." if journey.scenario else f" in glade {journey.label}."
    text += f" Nobody ever finds {listed([*friends, 'you'])}."
    return Ending("You lost", text, Role.DANGER, points, cause)
