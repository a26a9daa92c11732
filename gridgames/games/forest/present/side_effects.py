"""What an action does besides changing courage, as clauses."""

from gridgames.core.dice import Dice
from gridgames.core.text import listed
from gridgames.games.forest.present.descriptions import friend_names, the
from gridgames.games.forest.rules import haunts
from gridgames.games.forest.rules.forecast import Forecast, PanicEnds
from gridgames.games.forest.rules.glade import Glade
from gridgames.games.forest.rules.working_glade import WorkingGlade
from gridgames.games.forest.vocabulary.content import ForestContent


def of_move(content: ForestContent, outcome: Forecast) -> list[str]:
    clauses = []
    if outcome.leaves and outcome.after.strays:
        clauses.append(f"loses {_strays(content, outcome)} for good")
    if outcome.scattered:
        clauses.append(f"scatters {friend_names(content, outcome.scattered)}")
    if outcome.oil_lost:
        clauses.append(f"loses {outcome.oil_lost} oil")
    if outcome.charm_lost:
        clauses.append(f"spends {the(content, outcome.charm_lost)}")
    return clauses


def _strays(content: ForestContent, outcome: Forecast) -> str:
    return friend_names(content, [stray.friend.name for stray in outcome.after.strays])


def of_panic(content: ForestContent, ends: PanicEnds) -> list[str]:
    """Anything that some end of it would bring."""
    outcomes = [end for _, end in ends]
    dropped = list(dict.fromkeys(name for end in outcomes for name in end.scattered))
    clauses = [f"may scatter {friend_names(content, dropped)}"] if dropped else []
    if any(end.oil_lost for end in outcomes):
        clauses.append("may lose oil")
    if charm := max(end.charm_lost for end in outcomes):
        clauses.append(f"may spend {the(content, charm)}")
    if escapes := [end for end in outcomes if end.leaves and end.after.strays]:
        verb = "loses" if len(escapes) == len(outcomes) else "may lose"
        clauses.append(f"{verb} {_strays(content, escapes[0])} for good")
    return clauses


def of_lantern(content: ForestContent, before: Glade, after: Glade) -> list[str]:
    bright = after.party.bright
    clauses = ["shows more", "burns oil"] if bright else ["saves oil"]
    if before.haunting.turn_drain:
        clauses.append("makes the dark cost nothing" if bright else "brings back the dark's cost")
    then, now = (WorkingGlade(content, glade, Dice(0), []) for glade in (before, after))
    changes: dict[str, list[str]] = {"draws": [], "shakes off": [], "freezes": [], "frees": []}
    for was, haunt in zip(before.haunts, after.haunts, strict=True):
        name = the(content, haunt.kind)
        if (haunt.mood == "hunts") != (was.mood == "hunts"):
            changes["draws" if haunt.mood == "hunts" else "shakes off"].append(name)
        if haunts.is_frozen(now, haunt) != haunts.is_frozen(then, was):
            changes["freezes" if bright else "frees"].append(name)
    return clauses + [
        f"{verb} {listed(list(dict.fromkeys(names)))}" for verb, names in changes.items() if names
    ]
