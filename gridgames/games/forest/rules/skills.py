"""What friends and the lantern can do. One friend may act in each turn."""

from msgspec.structs import replace

from gridgames.core.grid import ADJACENT, NEIGHBOURS, PASS, Cell, ray, turned
from gridgames.games.forest.rules.events import Helped, Noted
from gridgames.games.forest.rules.glade import Friend, Glade
from gridgames.games.forest.rules.working_glade import WorkingGlade, is_open
from gridgames.games.forest.vocabulary import entries
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.games.forest.vocabulary.entries import Arc, Beside, Leap, Throw

FRIEND_KEYS = "asdf"
LANTERN = "w"


def can_trim(glade: Glade) -> bool:
    party = glade.party
    return not party.trimmed and (party.bright or party.oil > 0)


def trim(now: WorkingGlade) -> None:
    now.party = replace(now.party, bright=not now.party.bright, trimmed=True)
    now.events.append(Noted("lantern_up" if now.party.bright else "lantern_down"))


def friend_for(content: ForestContent, glade: Glade, action: str) -> entries.Friend:
    return content.friends[glade.party.friends[FRIEND_KEYS.index(action[0])].name]


def uses(content: ForestContent, glade: Glade) -> dict[str, tuple[Cell, ...]]:
    """Every skill that can be used now, and the cells that it is used on."""
    found = {}
    for key, friend in zip(
        FRIEND_KEYS, () if glade.party.helped else glade.party.friends, strict=False
    ):
        if friend.uses:
            for direction, cells in _aims(content, glade, content.friends[friend.name].aim).items():
                found[key + direction] = cells
    return found


def _aims(
    content: ForestContent, glade: Glade, aim: Beside | Leap | Throw | Arc | None
) -> dict[str, tuple[Cell, ...]]:
    here, ground = glade.party.cell, glade.ground
    beside = NEIGHBOURS[here]
    if isinstance(aim, Beside):
        haunted, takes = [haunt.cell for haunt in glade.haunts], content.tokens + content.fertile
        return {
            key: (cell,)
            for key, cell in beside.items()
            if ground[cell] in takes and cell not in haunted
        }
    if isinstance(aim, Leap):
        landings = {key: ray(here, key)[aim.cells - 1 : aim.cells] for key in beside}
        return {
            key: cells
            for key, cells in landings.items()
            if cells and is_open(content, glade, cells[0])
        }
    if isinstance(aim, Throw):
        return {key: ray(here, key)[: aim.cells][-1:] for key in beside}
    if isinstance(aim, Arc):
        takes = content.tokens + content.letters(aim.terrain)
        if not any(ground[cell] in takes for cell in ADJACENT[here]):
            return {}
        arcs = {key: [beside.get(turned(key, turn)) for turn in (-1, 0, 1)] for key in beside}
        reached = {
            key: tuple([cell for cell in arc if cell is not None and ground[cell] in takes])
            for key, arc in arcs.items()
        }
        return {key: cells for key, cells in reached.items() if cells}
    return {PASS: ()}


def use(now: WorkingGlade, action: str, cells: tuple[Cell, ...]) -> entries.Friend:
    party, at = now.party, FRIEND_KEYS.index(action[0])
    friend = party.friends[at]
    friends = (*party.friends[:at], Friend(friend.name, friend.uses - 1), *party.friends[at + 1 :])
    now.party = replace(party, friends=friends, helped=True)
    now.events.append(Helped(friend.name))
    entry = now.content.friends[friend.name]
    for effect in entry.effects:
        effect.apply(now, friend.name, cells)
    return entry
