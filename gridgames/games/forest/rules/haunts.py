"""What each haunt notices, and the step that it then shows."""

from msgspec.structs import replace

from gridgames.core.grid import (
    ADJACENT,
    CELLS,
    Cell,
    cells_of,
    cells_without,
    crow_flight,
    distance,
    spread,
)
from gridgames.games.forest.rules.events import HauntPlanned
from gridgames.games.forest.rules.glade import Haunt
from gridgames.games.forest.rules.working_glade import WorkingGlade
from gridgames.games.forest.vocabulary.content import Kit
from gridgames.games.forest.vocabulary.entries import Freeze, HauntKind, Scent

_PROWL_TURNS = 8  # After this long, a prowling haunt makes for somewhere else.


def plan(now: WorkingGlade) -> None:
    """Each haunt notices what it can, and commits to a step."""
    taken = {haunt.cell for haunt in now.haunts}
    for index, before in enumerate(now.haunts):
        haunt = _noticing(now, before)
        step = haunt.cell if stands_still(now, haunt) else _towards(now, haunt, taken)
        taken.add(step)
        now.haunts[index] = replace(haunt, step=step)
        now.events.append(HauntPlanned(haunt.kind, haunt.cell, step, haunt.mood, before.mood))


def sight(kind: HauntKind, kit: Kit) -> tuple[int, int]:
    """How far off it notices this party's lantern, low and bright; less than 0 for never."""
    if kit.unscented and kind.has(Scent):
        return -1, -1
    return min(kind.sight[0], kit.noticed_within), min(kind.sight[1], kit.noticed_within)


def sees(now: WorkingGlade, haunt: Haunt, bright: bool) -> bool:
    here = now.party.cell
    if now.ground[here] in now.content.hiding and not bright:
        return False
    return distance(haunt.cell, here) <= sight(now.content.haunts[haunt.kind], now.kit)[bright]


def _noticing(now: WorkingGlade, haunt: Haunt) -> Haunt:
    if haunt.timer:
        return haunt
    content, ground, is_entity = now.content, now.ground, haunt.kind in now.content.entities
    felt = is_entity and (now.glade.relentless or content.is_burdened(ground))
    if felt or sees(now, haunt, now.party.bright):
        return replace(haunt, goal=now.party.cell, mood="hunts")
    on_its_way = distance(haunt.cell, haunt.goal) > 1
    if haunt.mood in ("hunts", "seeks") and on_its_way:
        return replace(haunt, mood="seeks")
    if haunt.mood == "prowls" and on_its_way and now.glade.clock % _PROWL_TURNS:
        return haunt
    # The Entity haunts the very places that the party must go.
    places = cells_of(content.tasks + content.exit, ground) if is_entity else []
    places = sorted(cell for cell in places if distance(cell, haunt.cell) > 1)
    return replace(haunt, goal=now.dice.choice(places or CELLS), mood="prowls")


def stands_still(now: WorkingGlade, haunt: Haunt) -> bool:
    content, glade = now.content, now.glade
    running = (
        glade.relentless and haunt.kind in content.entities and content.is_exit_open(now.ground)
    )
    rests = glade.clock % content.haunts[haunt.kind].rests_every == 0 and not running
    return haunt.mood == "held" or rests or is_frozen(now, haunt)


def is_frozen(now: WorkingGlade, haunt: Haunt) -> bool:
    in_bright_light = now.party.bright and haunt.cell in now.glade.lit
    return in_bright_light and now.content.haunts[haunt.kind].has(Freeze)


def _towards(now: WorkingGlade, haunt: Haunt, taken: set[Cell]) -> Cell:
    ground, goal, barriers = now.ground, haunt.goal, now.content.barriers[haunt.kind]
    if goal == haunt.cell:
        return goal
    nearer, no_further = _rings(goal, haunt.cell, cells_without(barriers, ground))
    best, least = haunt.cell, (True, crow_flight(haunt.cell, goal))
    for cell in ADJACENT[haunt.cell]:
        if no_further >> cell & 1 and cell not in taken and ground[cell] not in barriers:
            cost = not nearer >> cell & 1, crow_flight(cell, goal)
            if cost < least:
                best, least = cell, cost
    return best


def _rings(goal: Cell, here: Cell, open_cells: int) -> tuple[int, int]:
    """As bits: the cells that are a shorter walk from the goal than `here`, and no longer one."""
    reached, open_cells = 1 << goal, open_cells | 1 << here
    while (grown := spread(reached, open_cells)) != reached:
        if grown >> here & 1:
            return reached, grown
        reached = grown
    return 0, open_cells
