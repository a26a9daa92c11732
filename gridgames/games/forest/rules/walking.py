"""The party's move, and what it meets."""

from msgspec.structs import replace

from gridgames.core.grid import NEIGHBOURS, PASS, Cell, distance, within
from gridgames.games.forest.rules import party as company
from gridgames.games.forest.rules import wood
from gridgames.games.forest.rules.costs import frighten
from gridgames.games.forest.rules.events import Joined, Noted, Walked
from gridgames.games.forest.rules.glade import PARTY_LIMIT, Glade, Party
from gridgames.games.forest.rules.wood import CAIRN, CAMPFIRE, CHIME, EXIT, GRASS, TOKENS
from gridgames.games.forest.rules.working_glade import Night, is_open


def steps(glade: Glade) -> dict[str, Cell]:
    here = glade.party.cell
    found = {key: cell for key, cell in NEIGHBOURS[here].items() if is_open(glade, cell)}
    found[PASS] = here
    return found


def way_out(glade: Glade) -> Cell | None:
    return glade.ground.index(EXIT) if glade.exit_open else None


def has_left(glade: Glade) -> bool:
    return glade.ground[glade.party.cell] == EXIT and glade.exit_open


def has_fallen(glade: Glade) -> bool:
    return glade.party.courage <= 0 and not has_left(glade)


def errand_cheer(party: Party) -> int:
    return wood.ERRAND_CHEER + 4 * ("hymnal" in party.keepsakes)


def walk(night: Night, cell: Cell) -> None:
    """End a move in a cell: the party meets what is there, haunts step, and courage falls."""
    party, origin = night.party, night.party.cell
    night.party = replace(party, cell=cell, helped=False, trimmed=False)
    night.events.append(Walked(origin, cell))
    item = night.ground[cell]
    if item != GRASS:
        _meet(night, cell, item)
    if night.glade.strays:
        _gather(night, cell)
    if item == EXIT and night.glade.exit_open:
        return
    if "rowan_twig" in party.keepsakes:
        _wither_omens(night, cell)
    _make_noise(night, cell, item, moved=cell != origin)
    frighten(night, origin, item)
    if "chalk" in party.keepsakes:
        _clear_tokens(night, cell, 1, "chalk")


def end_panic(night: Night, cell: Cell) -> None:
    origin = night.party.cell
    walk(night, cell)
    if not has_left(night.result()):
        night.scatter(origin)


def _meet(night: Night, cell: Cell, item: str) -> None:
    keepsakes = night.party.keepsakes
    if item == CAMPFIRE:
        night.hearten("campfire", wood.CAMPFIRE_CHEER)
        if "ember" in keepsakes:
            night.party = company.refreshed(night.party)
            night.events.append(Noted("ember"))
    elif item == wood.OIL:
        night.party = replace(night.party, oil=night.party.oil + wood.OIL_FLASK)
        night.events.append(Noted("oil"))
    elif item in wood.ERRANDS and not (item == wood.GRAVE and wood.DOLL in night.ground):
        night.hearten(item, errand_cheer(night.party))
        if item == wood.CHILD:
            night.party = replace(night.party, leading_child=True)
        if item == wood.KEY:
            night.ground = night.ground.replace(CAIRN, GRASS)
            memory = night.glade.memory.replace(CAIRN, GRASS)
            night.glade = replace(night.glade, memory=memory)
        if "tinderbox" in keepsakes:
            _clear_tokens(night, cell, 2, "tinderbox")
    else:
        return
    night.put(cell, GRASS)
    if item in wood.ERRANDS and night.result().exit_open:
        night.events.append(Noted("last_dash" if night.glade.relentless else "exit_open"))


def _gather(night: Night, cell: Cell) -> None:
    for stray in night.glade.strays:
        party = night.party
        if stray.cell == cell and len(party.friends) == PARTY_LIMIT:
            night.events.append(Noted("party_full"))
        elif stray.cell == cell:
            night.party = replace(party, friends=(*party.friends, stray.friend))
            others = tuple(other for other in night.glade.strays if other is not stray)
            night.glade = replace(night.glade, strays=others)
            night.events.append(Joined(stray.friend.name))
            if stray.new:
                night.party = replace(night.party, rescues=party.rescues + 1)
                night.hearten("rescue", wood.RESCUE_CHEER)


def _clear_tokens(night: Night, centre: Cell, reach: int, keepsake: str) -> None:
    before = night.ground
    for cell in within(centre, reach):
        if night.ground[cell] in TOKENS and cell in night.glade.lit:
            night.put(cell, GRASS)
    if night.ground != before:
        night.events.append(Noted(keepsake))


def _wither_omens(night: Night, cell: Cell) -> None:
    glade = night.glade
    kept = tuple([at for at in glade.omens if distance(at, cell) > 2 or at not in glade.lit])
    night.glade = replace(glade, omens=kept)
    if withered := len(glade.omens) - len(kept):
        night.hearten("rowan", withered)


def _make_noise(night: Night, cell: Cell, item: str, moved: bool) -> None:
    reach = wood.CHILD_NOISE * night.party.leading_child
    if "felt_boots" not in night.party.keepsakes:
        reach = max(reach, wood.NOISES.get(item, 0) * moved)
        if CHIME in night.ground and night.shows(CHIME, cell, 1):
            reach = wood.CHIME_NOISE
    if item == wood.WAYSTONE and night.glade.stones_ring:
        reach = wood.PEAL_NOISE
    if reach:
        night.noise(cell, reach)
