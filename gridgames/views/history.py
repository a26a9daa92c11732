"""Past runs, scores and results in words, for the command line and the full screen alike."""

import time
from collections.abc import Sequence

from gridgames.core.game import game_title
from gridgames.core.state import GameStatus
from gridgames.core.text import counted, percent
from gridgames.play.processor import CommandProcessor
from gridgames.play.saves import Saves
from gridgames.store.library import Summary, run_id, summarise
from gridgames.store.scores import Standing, place_of

SAVED = "The run is saved: find it in the title menu, or run `gridgames resume`."
NO_RUNS = "No runs yet."
NO_SCORES = "No ranked run has ended yet."


def when(run: Summary) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(run.time))


def outcome(run: Summary) -> str:
    if not run.game:
        return run.status
    score = "" if run.score is None else f", {run.score}"
    return f"{run.status}, turn {run.turn}{score}"


def remarks(run: Summary) -> str:
    level = "" if run.difficulty is None else f"difficulty {run.difficulty}"
    choices = [] if "scenario" in run.marks else [run.start, level]
    notes = [
        *choices,
        run.daily and f"daily {run.daily}",
        *run.marks,
        "counts as a loss" if run.forfeit else "",
        run.problem,
    ]
    return ", ".join(filter(None, notes))


def run_lines(runs: list[Summary]) -> list[str]:
    rows = [
        (run.id, when(run), game_title(run.game, run.variant), outcome(run), remarks(run))
        for run in runs
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows] or [NO_RUNS]


def standing_lines(standing: Standing) -> list[str]:
    """A title, the totals, and the best runs."""
    return [
        game_title(standing.game, standing.variant)
        + ("" if standing.difficulty is None else f", difficulty {standing.difficulty}")
        + (", version 0.1" if standing.old_rules else ""),
        f"{counted(standing.runs, 'run')}, {standing.wins} won ({percent(standing.win_rate)}). "
        f"Streak {standing.streak}, best {standing.best_streak}.",
        *(
            f"{place:>2}. {run.score:>6}  {run.status:<4}  {when(run)}  seed {run.seed}"
            for place, run in enumerate(standing.best, 1)
        ),
    ]


def verdict(saves: Saves, run: CommandProcessor) -> str:
    """What became of a run that is over. This reads every stored run."""
    if saves.trouble:
        return f"Not saved: {saves.trouble}."
    if run.status is GameStatus.PLAYING:
        return SAVED
    path = run.journal.path if run.journal else None
    if run.marks:
        forfeit = " It counts as a loss." if path and summarise(path).forfeit else ""
        return f"Not ranked: {', '.join(run.marks)}.{forfeit}"
    found = place_of(run_id(path or ""), saves.library.summaries())
    if found is None:
        return ""
    place, rivals = found
    if place == 1:
        return "Your first ranked score." if rivals == 1 else f"Your best of {rivals} runs!"
    return f"Ranks {place} of your {rivals} runs."


def share_line(run: CommandProcessor) -> str:
    """A finished daily game's result, to paste to others; nothing for any other run."""
    if not run.header.daily or run.status is GameStatus.PLAYING:
        return ""
    title, score = run.game.info.title, run.ending().score
    return _share(run.header.daily, title, run.status, run.seen.turn, score, run.marks)


def stored_share_line(run: Summary) -> str:
    if not run.daily or run.score is None:
        return ""
    title = game_title(run.game, run.variant)
    return _share(run.daily, title, run.status, run.turn, run.score, run.marks)


def _share(date: str, title: str, status: str, turn: int, score: int, marks: Sequence[str]) -> str:
    remark = f" ({', '.join(marks)})" if marks else ""
    return f"gridgames daily {date}, {title}: {status} on turn {turn}, score {score}{remark}"
