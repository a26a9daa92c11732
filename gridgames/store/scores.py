"""Best scores, win rates and streaks, worked out from the stored runs."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from msgspec import Struct

from gridgames.core.state import GameStatus
from gridgames.store.library import Summary

BEST_SHOWN = 5


class Standing(Struct, frozen=True):
    game: str
    variant: str
    difficulty: int | None
    runs: int
    wins: int
    win_rate: float
    streak: int
    best_streak: int
    best: list[Summary]
    old_rules: bool = False


def ranked(summaries: Iterable[Summary]) -> dict[tuple[bool, str, str, int], list[Summary]]:
    """Finished runs that count, oldest first, by what they are compared within."""
    groups = defaultdict(list)
    for run in sorted(summaries, key=lambda run: run.time):
        if run.score is not None and (run.forfeit or not run.marks):
            groups[run.old_rules, run.game, run.variant, run.difficulty or 0].append(run)
    return dict(sorted(groups.items()))


def standings(summaries: Iterable[Summary]) -> list[Standing]:
    return [_standing(runs) for runs in ranked(summaries).values()]


def place_of(name: str, summaries: Iterable[Summary]) -> tuple[int, int] | None:
    """A run's place among its rivals, and how many they are; an earlier run wins a tie."""
    for runs in ranked(summaries).values():
        names = [run.id for run in _by_score(runs)]
        if name in names:
            return names.index(name) + 1, len(names)
    return None


def _by_score(runs: list[Summary]) -> list[Summary]:
    return sorted([run for run in runs if not run.forfeit], key=lambda run: -(run.score or 0))


def _standing(runs: list[Summary]) -> Standing:
    results = [run.status == GameStatus.WON and not run.forfeit for run in runs]
    streaks = [len(list(group)) if won else 0 for won, group in groupby(results)]
    return Standing(
        game=runs[0].game,
        variant=runs[0].variant,
        difficulty=runs[0].difficulty,
        runs=len(runs),
        wins=sum(results),
        win_rate=sum(results) / len(runs),
        streak=streaks[-1],
        best_streak=max(streaks),
        best=_by_score(runs)[:BEST_SHOWN],
        old_rules=runs[0].old_rules,
    )
