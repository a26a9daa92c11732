"""Stored Forest states from one format to the next. This is about old data, so it names old ids."""

from typing import Any

from gridgames.modes.migrations import journey_1_to_2, named

_SET_PIECES = ("ring", "drowned_acre", "last_mile")
_MET = dict(
    zip(
        '&whsT"~%,^_$ocdxbvX+@',
        """walker wisp hound shade tree thicket stream bog leaves campfire salt oil_flask cairn
        lost_child rag_doll token chime creeper effigy omen stray""".split(),
        strict=True,
    )
)


def _1_to_2(variant: str, state: dict[str, Any]) -> None:
    if variant == "classic":
        return
    journey_1_to_2(state["journey"], _SET_PIECES, _MET, {})
    journey = state["journey"]
    if "walker" in journey["met"]:  # Format 1 knew every Entity by one glyph.
        journey["met"] += ["listener", "tall_one"][: journey["stage"] // 3]
    glade, party = state["glade"], state["glade"]["party"]
    party["friends"] = [named("name uses", friend) for friend in party["friends"]]
    party["cries"] = 3 if party.pop("leading_child", False) else 0
    glade["peal"] = 9 if glade.pop("stones_ring", False) else 0
    glade["haunts"] = [named("kind cell step goal mood timer", one) for one in glade["haunts"]]
    glade["strays"] = [named("cell friend new", stray) for stray in glade.get("strays", ())]
    for stray in glade["strays"]:
        stray["friend"] = named("name uses", stray["friend"])


MIGRATIONS = {1: _1_to_2}
