"""The way round a glade: where the task leads, and what getting there will cost."""

from functools import cache
from heapq import heappop, heappush

from gridgames.core.grid import ADJACENT, CELLS, Cell, cells_of, within
from gridgames.games.forest.rules.glade import PARTY_LIMIT, UNKNOWN, Glade
from gridgames.games.forest.vocabulary.content import ForestContent

FRIEND_WORTH = 30  # In courage.
_MOST_PRIZES = 4  # Each one more doubles the orders to weigh.


def errands(content: ForestContent, glade: Glade) -> list[Cell]:
    """The places that the task needs next, in any order; the exit if there are none."""
    ground = glade.ground
    wanted = content.errands if content.key in ground else content.tasks
    for second, first in content.needed_first.items():
        if first in ground:
            wanted = wanted.replace(second, "")
    return cells_of(wanted, ground) or [ground.index(content.exit)]


class RoutePlan:
    """What the rest of a glade will cost in courage, by the cheapest way that the party knows."""

    STEP = 2.2  # A turn costs more than its darkness: tokens gather meanwhile.

    def __init__(self, content: ForestContent, glade: Glade) -> None:
        ground, party = glade.ground, glade.party
        self._content = content
        tasks = content.errands if content.key in ground else content.tasks
        room = glade.haunting.courage - party.courage
        self._prizes = {
            cell: content.at[ground[cell]].worth + min(content.at[ground[cell]].courage, room)
            for cell in cells_of(content.prizes, ground)[:_MOST_PRIZES]
        }
        self._items = {cell: ground[cell] for cell in (*cells_of(tasks, ground), *self._prizes)}
        self._strays = [stray.cell for stray in glade.strays][: PARTY_LIMIT - len(party.friends)]
        self._prizes |= dict.fromkeys(self._strays, FRIEND_WORTH + content.rules.rescue_cheer / 2)
        self._exit = ground.index(content.exit)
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
            if self._content.needed_first.get(self._items.get(cell, ""), UNKNOWN) in needed:
                continue
            rest = min([field[cell] + more for field, more in self._options(left - {cell})])
            gain = self._prizes.get(cell, 0)
            options.append((self._fields[cell], rest - gain))
        return options

    def _tolls(self, glade: Glade) -> list[float]:
        """From the terrain's own numbers. The search itself finds what keepsakes save."""
        content, ground, drain = self._content, glade.ground, glade.haunting.token_drain
        toil = {letter: terrain.toil for letter, terrain in content.at.items()} | {UNKNOWN: 0.8}
        tolls = [self.STEP + toil.get(item, 0) for item in ground]
        tokens = cells_of(content.tokens, ground) + list(glade.omens)
        reaches = content.far_tokens
        for cell in {near for at in tokens for near in within(at, reaches.get(ground[at], 1))}:
            tolls[cell] += drain
        for cell in cells_of(content.blocking, ground):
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
