"""The way round a glade: where the task leads, and what getting there will cost."""

from functools import cache
from heapq import heappop, heappush

from gridgames.core.grid import ADJACENT, CELLS, Cell, cells_of, within
from gridgames.games.forest.rules import wood
from gridgames.games.forest.rules.glade import PARTY_LIMIT, Glade
from gridgames.games.forest.rules.wood import BLOCKING, CAIRN, CAMPFIRE, EXIT, TOKENS

FRIEND_WORTH = 30  # In courage.


def errands(glade: Glade) -> list[Cell]:
    """The places that the task needs next, in any order; the exit if there are none."""
    ground = glade.ground
    wanted = wood.ERRANDS + CAIRN * (wood.KEY not in ground)
    if wood.DOLL in ground:
        wanted = wanted.replace(wood.GRAVE, "")
    return cells_of(wanted, ground) or [ground.index(EXIT)]


class Tour:
    """What the rest of a glade will cost in courage, by the cheapest tour that the party knows."""

    STEP = 2.2  # A turn costs more than its darkness: tokens gather meanwhile.

    def __init__(self, glade: Glade) -> None:
        ground, party = glade.ground, glade.party
        self._items = {
            cell: ground[cell]
            for cell in cells_of(wood.ERRANDS + CAIRN + CAMPFIRE + wood.OIL, ground)
        }
        if wood.KEY in ground:
            self._items = {cell: item for cell, item in self._items.items() if item != CAIRN}
        self._prizes = {cell: 4.0 for cell, item in self._items.items() if item == wood.OIL}
        for cell in cells_of(CAMPFIRE, ground):
            self._prizes[cell] = min(wood.CAMPFIRE_CHEER, glade.haunting.courage - party.courage)
        self._strays = [stray.cell for stray in glade.strays][: PARTY_LIMIT - len(party.friends)]
        self._prizes |= dict.fromkeys(self._strays, FRIEND_WORTH + wood.RESCUE_CHEER / 2)
        self._exit = ground.index(EXIT)
        tolls = self._tolls(glade)
        self._fields = {
            cell: _cheapest(cell, tolls) for cell in (*self._items, *self._strays, self._exit)
        }
        self._options = cache(self._find_options)

    def cost(self, glade: Glade) -> float:
        ground, here = glade.ground, glade.party.cell
        left = [cell for cell, item in self._items.items() if ground[cell] == item]
        left += [stray.cell for stray in glade.strays if stray.cell in self._strays]
        return min([field[here] + rest for field, rest in self._options(frozenset(left))])

    def _find_options(self, left: frozenset[Cell]) -> list[tuple[list[float], float]]:
        """For each place to go first: the cost of getting there, and of everything after."""
        needed = {self._items.get(cell) for cell in left if cell not in self._prizes}
        options = [] if needed else [(self._fields[self._exit], 0.0)]
        for cell in left:
            if self._items.get(cell) == wood.GRAVE and wood.DOLL in needed:
                continue
            rest = min([field[cell] + more for field, more in self._options(left - {cell})])
            gain = self._prizes.get(cell, 0)
            options.append((self._fields[cell], rest - gain))
        return options

    def _tolls(self, glade: Glade) -> list[float]:
        ground, drain = glade.ground, glade.haunting.token_drain
        tolls = [self.STEP + wood.TOIL.get(item, 0.8 * (item == wood.UNKNOWN)) for item in ground]
        tokens = cells_of(TOKENS, ground) + list(glade.omens)
        feared = {
            near for cell in tokens for near in within(cell, 1 + (ground[cell] == wood.EFFIGY))
        }
        for cell in feared:
            tolls[cell] += drain
        for cell in cells_of(BLOCKING, ground):
            tolls[cell] = 60  # The map may be out of date, so no cell is ruled out.
        # Low courage makes every loss dearer, so the way ahead must count for more too.
        return [toll * 1.7 for toll in tolls] if glade.party.courage < 35 else tolls


def _cheapest(goal: Cell, tolls: list[float]) -> list[float]:
    costs = [1e9] * len(CELLS)
    costs[goal] = 0
    queue = [(0.0, goal)]
    while queue:
        cost, cell = heappop(queue)
        if cost == costs[cell]:
            cost += tolls[cell]
            for neighbour in ADJACENT[cell]:
                if cost < costs[neighbour]:
                    costs[neighbour] = cost
                    heappush(queue, (cost, neighbour))
    return costs
