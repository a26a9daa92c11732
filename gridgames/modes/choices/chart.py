"""An act's map: a fork, a second fork on each branch, and two approaches to its boss."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.modes.choices import streams
from gridgames.modes.content import Content, in_use
from gridgames.modes.journey import BOARDS_PER_ACT, SET_PIECE, Journey, Route

_FORK = 2
_FIRST_FORK = 3  # A run's first board is not chosen, so more follow it.

Routes = tuple[Route, ...]


class Chart(Struct, frozen=True):
    first: Routes
    second: tuple[Routes, ...]  # Those that follow each of the first.
    finale: Routes


def charted(content: Content, journey: Journey, act: int) -> Journey:
    """The journey with an act's boss, cast and map."""
    if journey.chart and content.bosses[journey.boss].act == act + 1:
        return journey
    boss = journey.boss
    if content.bosses[boss].act != act + 1:
        boss = Dice.branch(journey.seed, streams.BOSS + act).choice(content.bosses_of(act))
    # It is short, so that the hidden seed cannot be worked out from it.
    chart = 1 + Dice.branch(journey.seed, streams.CHART + act).below(1 << 24)
    return replace(journey, boss=boss, chart=chart, cast=_cast(content, journey.seed, act), lane=0)


def chart_of(content: Content, journey: Journey) -> Chart:
    return _draw(content, journey.chart, journey.boss, journey.cast)


def routes_ahead(content: Content, journey: Journey) -> Routes:
    chart = chart_of(content, journey)
    columns = chart.first, chart.second[journey.lane % len(chart.second)], chart.finale
    return columns[(journey.stage + 1) % BOARDS_PER_ACT]


def _newcomers(content: Content, stage: int) -> int:
    return content.acts[stage // BOARDS_PER_ACT].newcomers[stage % BOARDS_PER_ACT]


def _cast(content: Content, seed: int, act: int) -> tuple[str, ...]:
    """Each board's newcomers are its own act's, as long as those last."""
    cast: list[str] = []
    for stage in range((act + 1) * BOARDS_PER_ACT):
        dice, opening = Dice.branch(seed, streams.CAST + stage), stage - stage % BOARDS_PER_ACT
        for _ in range(_newcomers(content, stage)):
            ranks = content.ranks.items()
            ready = [name for name, board in ranks if board <= stage + 1 and name not in cast]
            fresh = [name for name in ready if content.ranks[name] > opening]
            cast += dice.take(fresh or ready, 1)
    return tuple(cast)


@lru_cache(maxsize=8)
def _draw(content: Content, number: int, boss: str, cast: tuple[str, ...]) -> Chart:
    stage = (content.bosses[boss].act - 1) * BOARDS_PER_ACT
    planner = _Planner(content, Dice(number), cast)
    first = planner.fork(stage, _FORK) if stage else (planner.opening(),)
    width = _FORK if stage else _FIRST_FORK
    second = tuple([planner.fork(stage + 1, width, route, risky=True) for route in first])
    return Chart(first, second, planner.approaches(stage + 2, boss))


class _Planner:
    """It deals objectives, regions and the rest like cards, so that one map repeats little."""

    def __init__(self, content: Content, dice: Dice, cast: tuple[str, ...]) -> None:
        self._content, self._dice, self._cast = content, dice, cast
        self._dealt: list[str] = []

    def opening(self) -> Route:
        content = self._content
        objective, region = content.offered_objectives(1)[0], self._regions(0)[0]
        self._dealt += [objective, region]
        events = [name for name, stop in in_use(content.stops).items() if stop.is_event]
        route = Route(objective, region, next(iter(in_use(content.rewards))))
        return replace(self._filled(route, 0), stop=next(iter(events), None))

    def fork(
        self, stage: int, width: int, after: Route | None = None, risky: bool = False
    ) -> Routes:
        """If any is risky, it is the last."""
        content, routes = self._content, list[Route]()
        for at in range(width):
            rivals = [*routes, *filter(None, [after])]
            objectives = [one.objective for one in rivals]
            route = Route(
                self._deal(content.offered_objectives(stage + 1), objectives),
                self._deal(self._regions(stage), [one.region for one in rivals]),
                self._deal(list(in_use(content.rewards)), [one.reward for one in routes]),
                risky and at == width - 1,
            )
            stop = self._deal(list(in_use(content.stops)), [str(one.stop) for one in routes])
            routes.append(replace(self._filled(route, stage), stop=stop or None))
        return tuple(routes)

    def approaches(self, stage: int, boss: str) -> Routes:
        content, routes = self._content, list[Route]()
        for risky in False, True:
            home = content.bosses[boss].region
            region = home or self._deal(self._regions(stage), [one.region for one in routes])
            reward = self._deal(list(in_use(content.rewards)), [one.reward for one in routes])
            route = self._filled(Route(SET_PIECE, region, reward, risky), stage)
            routes.append(replace(route, layout=None) if home else route)
        return tuple(routes)

    def _filled(self, route: Route, stage: int) -> Route:
        content = self._content
        layouts = in_use(content.layouts).items()
        layout = self._deal([name for name, one in layouts if one.from_board <= stage + 1])
        elite = self._deal(list(in_use(content.elites))) if route.risky else ""
        return replace(route, layout=layout or None, foes=self._foes(stage), elite=elite or None)

    def _foes(self, stage: int) -> tuple[str, ...]:
        """Newcomers, and then others. Those of its own act, or of a pack, are twice as likely."""
        content, opening = self._content, stage - stage % BOARDS_PER_ACT
        wanted = content.acts[stage // BOARDS_PER_ACT].foes[stage % BOARDS_PER_ACT]
        known = sum([_newcomers(content, earlier) for earlier in range(stage)])
        foes = list(self._cast[known : known + _newcomers(content, stage)])
        added = [name for name in content.added if content.ranks.get(name, stage + 2) <= stage + 1]
        fresh = [name for name in added if wanted and content.ranks[name] == stage + 1]
        foes, others = list(dict.fromkeys(fresh[-_FORK:] + foes)), [*self._cast[:known], *added]
        others += [name for name in others if name in added or content.ranks.get(name, 0) > opening]
        while len(foes) < wanted and (others := [name for name in others if name not in foes]):
            foes.append(self._dice.choice(others))
        return tuple(foes)

    def _regions(self, stage: int) -> list[str]:
        regions = in_use(self._content.regions).items()
        return [name for name, region in regions if region.from_board <= stage + 1]

    def _deal(self, names: list[str], unlike: list[str] | None = None) -> str:
        """One of those that have been dealt least; nothing if there are none."""
        names = [name for name in names if name not in (unlike or ())] or names
        if not names:
            return ""
        least = min(map(self._dealt.count, names))
        self._dealt.append(self._dice.choice([n for n in names if self._dealt.count(n) == least]))
        return self._dealt[-1]
