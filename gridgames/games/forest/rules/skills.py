"""What friends and the lantern can do. Only a vault takes the turn; one friend may act in each."""

from msgspec.structs import replace

from gridgames.core.grid import ADJACENT, NEIGHBOURS, PASS, Cell, ray, turned
from gridgames.games.forest.rules import haunts
from gridgames.games.forest.rules.events import Helped, Noted
from gridgames.games.forest.rules.glade import Friend, Glade
from gridgames.games.forest.rules.party import (
    FRIENDS,
    SCOUT_CHEER,
    SONG_CHEER,
    STARE_TURNS,
    THROW,
    WARD_TURNS,
)
from gridgames.games.forest.rules.wood import (
    CAIRN,
    FERTILE,
    GRASS,
    HAUNTS,
    KEY,
    SALT,
    THICKET,
    TOKENS,
    TREE,
)
from gridgames.games.forest.rules.working_glade import Night, is_open

FRIEND_KEYS = "asdf"
LANTERN = "w"
STONE_NOISE, AXE_NOISE, SONG_NOISE = 5, 4, 9
_FELLED = TREE + THICKET + TOKENS


def can_trim(glade: Glade) -> bool:
    party = glade.party
    return not party.trimmed and (party.bright or party.oil > 0)


def trim(night: Night) -> None:
    night.party = replace(night.party, bright=not night.party.bright, trimmed=True)
    night.events.append(Noted("lantern_up" if night.party.bright else "lantern_down"))
    night.look()
    haunts.plan(night)


def uses(glade: Glade) -> dict[str, tuple[Cell, ...]]:
    """Every skill that can be used now, and the cells that it is used on."""
    found = {}
    for key, friend in zip(
        FRIEND_KEYS, () if glade.party.helped else glade.party.friends, strict=False
    ):
        if friend.uses:
            for direction, cells in _aims(glade, FRIENDS[friend.name].verb).items():
                found[key + direction] = cells
    return found


def verb_of(glade: Glade, action: str) -> str:
    return FRIENDS[glade.party.friends[FRIEND_KEYS.index(action[0])].name].verb


def _aims(glade: Glade, verb: str) -> dict[str, tuple[Cell, ...]]:
    here, ground = glade.party.cell, glade.ground
    beside = NEIGHBOURS[here]
    if verb == "salt":
        haunted = [haunt.cell for haunt in glade.haunts]
        return {
            key: (cell,)
            for key, cell in beside.items()
            if ground[cell] in TOKENS + FERTILE and cell not in haunted
        }
    if verb == "vault":
        landings = {key: ray(here, key)[1:2] for key in beside}
        return {key: cells for key, cells in landings.items() if cells and is_open(glade, cells[0])}
    if verb == "stone":
        return {key: ray(here, key)[:THROW][-1:] for key in beside}
    if verb == "axe":
        if not any(ground[cell] in _FELLED for cell in ADJACENT[here]):
            return {}
        arcs = {key: [beside.get(turned(key, turn)) for turn in (-1, 0, 1)] for key in beside}
        felled = {
            key: tuple([cell for cell in arc if cell is not None and ground[cell] in _FELLED])
            for key, arc in arcs.items()
        }
        return {key: cells for key, cells in felled.items() if cells}
    return {PASS: ()}


def use(night: Night, action: str, cells: tuple[Cell, ...]) -> bool:
    """Spend a skill. True if it is a move, which the caller must then make."""
    party, at = night.party, FRIEND_KEYS.index(action[0])
    friend = party.friends[at]
    friends = (*party.friends[:at], Friend(friend.name, friend.uses - 1), *party.friends[at + 1 :])
    night.party = replace(party, friends=friends, helped=True)
    night.events.append(Helped(friend.name))
    verb = FRIENDS[friend.name].verb
    if verb == "vault":
        return True
    if verb in ("salt", "axe"):
        for cell in cells:
            night.put(cell, SALT if verb == "salt" else GRASS)
    if verb in ("axe", "sing"):
        night.noise(party.cell, AXE_NOISE if verb == "axe" else SONG_NOISE)
    if verb == "stone":
        night.noise(cells[0], STONE_NOISE, lure=True)
    elif verb == "sing":
        night.hearten("song", SONG_CHEER)
    elif verb == "pray":
        night.party = replace(night.party, ward=WARD_TURNS)
    elif verb == "stare":
        night.haunts = [
            replace(haunt, mood="held", timer=STARE_TURNS)
            if HAUNTS[haunt.kind].entity or haunt.cell in night.glade.lit
            else haunt
            for haunt in night.haunts
        ]
    elif verb == "scout":
        reveal(night)
        night.glade = replace(night.glade, omens=())
        night.hearten("scout", SCOUT_CHEER)
    night.look()
    haunts.plan(night)
    return False


def reveal(night: Night) -> None:
    if KEY in night.ground:  # In an observation the key may be any of the cairns.
        night.ground = night.ground.replace(CAIRN, GRASS)
    night.glade = replace(night.glade, memory=night.ground)
