"""Why an action cannot be played now."""

from gridgames.core.grid import NEIGHBOURS, PASS
from gridgames.games.forest.rules import skills
from gridgames.games.forest.rules.glade import Glade
from gridgames.games.forest.rules.skills import FRIEND_KEYS, LANTERN
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.games.forest.vocabulary.entries import Arc, Beside, Leap

_NO_TARGET: dict[type, str] = {
    Beside: "No free ground for it.",
    Leap: "No room to land.",
    Arc: "Nothing there to clear.",
}


def refusal(content: ForestContent, glade: Glade, action: str, panicking: bool) -> str:
    party, key = glade.party, action[0]
    if key.isdigit():
        cell = NEIGHBOURS[party.cell].get(key)
        obstacle = None if cell is None else content.at.get(glade.ground[cell])
        return f"{obstacle.title} in the way." if obstacle else "That way is off the board."
    if panicking:
        return "No one is listening. Run."
    if key == LANTERN:
        if len(action) > 1:
            return "The lantern takes no aim."
        return "Once a turn. Now move." if party.trimmed else "There is no oil."
    if key not in FRIEND_KEYS[: len(party.friends)]:
        return "No friend has that key."
    friend = skills.friend_for(content, glade, key)
    if not party.friends[FRIEND_KEYS.index(key)].uses:
        return f"{friend.name} is spent for now."
    if party.helped:
        return "One friend a turn, so move."
    usable = [legal for legal in skills.uses(content, glade) if legal[0] == key]
    if usable == [key + PASS]:
        return (
            f"Add {PASS}: `{usable[0]}`."
            if len(action) == 1
            else f"It has no direction; use {PASS}."
        )
    if usable and len(action) == 1:
        return f"Add a direction: `{usable[0]}`."
    if usable and isinstance(friend.aim, Beside):
        cell = NEIGHBOURS[party.cell].get(action[1])
        haunted = any(haunt.cell == cell for haunt in glade.haunts)
        return "Not under a haunt." if haunted else f"No {friend.verb} for that cell."
    return _NO_TARGET.get(type(friend.aim), "Nothing for it that way.")
