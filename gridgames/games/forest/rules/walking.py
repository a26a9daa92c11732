"""The party's move, and what it meets."""

from msgspec.structs import replace

from gridgames.core.grid import NEIGHBOURS, PASS, Cell
from gridgames.games.forest.rules.costs import frighten
from gridgames.games.forest.rules.events import Joined, Noted, Walked
from gridgames.games.forest.rules.glade import GRASS, PARTY_LIMIT, Glade
from gridgames.games.forest.rules.working_glade import WorkingGlade, is_open
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.games.forest.vocabulary.entries import Errand, Terrain


def steps(content: ForestContent, glade: Glade) -> dict[str, Cell]:
    here = glade.party.cell
    found = {key: cell for key, cell in NEIGHBOURS[here].items() if is_open(content, glade, cell)}
    found[PASS] = here
    return found


def step_to(content: ForestContent, glade: Glade, key: str) -> Cell | None:
    """One of `steps`, without the cost of finding the rest."""
    if key == PASS:
        return glade.party.cell
    cell = NEIGHBOURS[glade.party.cell].get(key)
    return cell if cell is not None and is_open(content, glade, cell) else None


def way_out(content: ForestContent, glade: Glade) -> Cell | None:
    return glade.ground.index(content.exit) if content.is_exit_open(glade.ground) else None


def has_left(content: ForestContent, glade: Glade) -> bool:
    return glade.ground[glade.party.cell] == content.exit and content.is_exit_open(glade.ground)


def has_fallen(content: ForestContent, glade: Glade) -> bool:
    return glade.party.courage <= 0 and not has_left(content, glade)


def walk(now: WorkingGlade, cell: Cell) -> None:
    """End a move in a cell: the party meets what is there, haunts step, and courage falls."""
    content, origin, item = now.content, now.party.cell, now.ground[cell]
    now.party = replace(now.party, cell=cell, helped=False, trimmed=False)
    now.events.append(Walked(origin, cell))
    if item in content.errands or item in content.prizes:
        _take(now, cell, content.at[item])
    if now.glade.strays:
        _gather(now, cell)
    if item == content.exit and content.is_exit_open(now.ground):
        return
    now.trigger("step")
    if reach := noise_of(now, item, moved=cell != origin):
        now.noise(cell, reach)
    frighten(now, origin, item)
    now.trigger("turn_end")


def end_panic(now: WorkingGlade, cell: Cell) -> None:
    origin = now.party.cell
    walk(now, cell)
    if not has_left(now.content, now.result()):
        now.scatter(origin)


def _take(now: WorkingGlade, cell: Cell, terrain: Terrain) -> None:
    content = now.content
    if (first := content.needed_first.get(terrain.letter)) and first in now.ground:
        return
    now.put(cell, GRASS)
    if terrain.errand:
        _do_errand(now, terrain, terrain.errand)
    else:
        now.give(terrain.id, terrain.courage, terrain.oil)
    now.trigger("take", terrain.id)
    if terrain.errand and content.is_exit_open(now.ground):
        now.events.append(Noted("last_dash" if now.glade.relentless else "exit_open"))


def _do_errand(now: WorkingGlade, terrain: Terrain, errand: Errand) -> None:
    now.give(terrain.id, now.content.rules.errand_cheer)
    now.party = replace(now.party, cries=max(now.party.cries, errand.cries))
    if errand.decoy:
        now.ground = now.ground.replace(now.content.decoy, GRASS)
        now.glade = replace(now.glade, memory=now.glade.memory.replace(now.content.decoy, GRASS))
    now.trigger("errand")


def _gather(now: WorkingGlade, cell: Cell) -> None:
    for stray in now.glade.strays:
        party = now.party
        if stray.cell == cell and len(party.friends) == PARTY_LIMIT:
            now.events.append(Noted("party_full"))
        elif stray.cell == cell:
            now.party = replace(party, friends=(*party.friends, stray.friend))
            others = tuple(other for other in now.glade.strays if other is not stray)
            now.glade = replace(now.glade, strays=others)
            now.events.append(Joined(stray.friend.name))
            if stray.new:
                now.party = replace(now.party, rescues=party.rescues + 1)
                now.give("rescue", now.content.rules.rescue_cheer)


def noise_of(now: WorkingGlade, item: str, moved: bool = True) -> int:
    """How far the party is heard as it ends a move on `item`."""
    content, here, reach = now.content, now.party.cell, now.party.cries
    if not now.kit.hushed:
        if moved and item in content.at:
            reach = max(reach, content.at[item].noise)
        for letter, rings in content.chimes.items():
            if letter in now.ground and now.shows(letter, here, 1):
                reach = max(reach, rings)
    if item in content.errands and now.ground[here] != item:
        reach = max(reach, now.glade.peal)
    return reach
