"""What an action does besides changing courage, as clauses."""

from gridgames.core.text import listed
from gridgames.games.forest.rules import haunts
from gridgames.games.forest.rules.forecast import Forecast
from gridgames.games.forest.rules.glade import Glade
from gridgames.games.forest.rules.wood import HAUNTS
from gridgames.games.forest.rules.working_glade import Night


def haunt_name(kind: str) -> str:
    return f"the {HAUNTS[kind].name.removeprefix('The ').lower()}"


def friend_names(names: list[str]) -> str:
    return listed([name.capitalize() for name in names])


def of_move(outcome: Forecast) -> list[str]:
    if outcome.leaves and outcome.after.strays:
        lost = [stray.friend.name for stray in outcome.after.strays]
        return [f"loses {friend_names(lost)} for good"]
    return [f"scatters {friend_names(outcome.scattered)}"] if outcome.scattered else []


def of_panic(ends: list[tuple[float, Forecast]]) -> list[str]:
    """Anything that some end of it would bring."""
    outcomes = [end for _, end in ends]
    dropped = list(dict.fromkeys(name for end in outcomes for name in end.scattered))
    clauses = [f"may scatter {friend_names(dropped)}"] if dropped else []
    if any(end.oil_lost for end in outcomes):
        clauses.append("may lose oil")
    if any(end.charm_lost for end in outcomes):
        clauses.append("may spend the hare's foot")
    escapes = [end for end in outcomes if end.leaves and end.after.strays]
    if escapes:
        lost = friend_names([stray.friend.name for stray in escapes[0].after.strays])
        clauses.append(
            f"{'loses' if len(escapes) == len(outcomes) else 'may lose'} {lost} for good"
        )
    return clauses


def of_lantern(before: Glade, night: Night) -> list[str]:
    """`night` is the glade once the lantern has been turned."""
    bright, drain = night.party.bright, before.haunting.turn_drain
    clauses = ["shows more", "burns oil"] if bright else ["saves oil"]
    if drain:
        clauses.append("makes the dark cost nothing" if bright else "brings back the dark's cost")
    drawn, shaken_off, frozen, freed = [], [], [], []
    for was, now in zip(before.haunts, night.haunts, strict=True):
        name = haunt_name(now.kind)
        if now.mood == "hunts" and was.mood != "hunts":
            drawn.append(name)
        elif was.mood == "hunts" and now.mood != "hunts":
            shaken_off.append(name)
        if haunts.is_frozen(now, night.result()) and not haunts.is_frozen(was, before):
            frozen.append(name)
        elif haunts.is_frozen(was, before) and not bright:
            freed.append(name)
    changes = {"draws": drawn, "shakes off": shaken_off, "freezes": frozen, "frees": freed}
    return clauses + [
        f"{verb} {listed(list(dict.fromkeys(names)))}" for verb, names in changes.items() if names
    ]
