"""The list of past runs, and the scores."""

from collections.abc import Callable
from functools import partial

from gridgames.core.game import game_title
from gridgames.core.scene import Role
from gridgames.core.state import GameStatus
from gridgames.play.replay import Replay
from gridgames.store.library import Summary
from gridgames.store.scores import Standing, standings
from gridgames.views.history import (
    NO_RUNS,
    NO_SCORES,
    outcome,
    remarks,
    standing_lines,
    stored_share_line,
    when,
)
from gridgames.views.screen.app import App, Page
from gridgames.views.screen.art.lettering import headline
from gridgames.views.screen.drawing.canvas import (
    Line,
    centred,
    clip,
    heading,
    length,
    text_line,
    wrapped,
)
from gridgames.views.screen.pages.menu import Item, KeyActions, MenuPage
from gridgames.views.screen.pages.reader import ReaderPage
from gridgames.views.screen.pages.replay import ReplayPage
from gridgames.views.screen.pages.review import ReviewPage
from gridgames.views.screen.terminal.keys import ENTER
from gridgames.views.text_art import bar

_OUTCOMES: dict[str, Role] = {GameStatus.WON: Role.GOOD, GameStatus.LOST: Role.DANGER}


def runs_page(app: App) -> Page:
    items = [_run_item(app, run) for run in app.saves.library.summaries()]
    page = MenuPage(app, "Past runs", items or [Item(NO_RUNS, "", {})])
    page.widest = 76
    return page


def _run_item(app: App, run: Summary) -> Item:
    label = f"{game_title(run.game, run.variant):<16} {outcome(run):<25} {when(run)}"
    if not run.game:
        return Item(label, run.problem, {})

    def open_as(page: Callable[[App, Replay], Page]) -> None:
        app.pages.append(page(app, Replay(app.saves.library.locate(run.path))))

    key_actions: KeyActions = {
        ENTER: ("replay", partial(open_as, ReplayPage)),
        "r": ("review", partial(open_as, ReviewPage)),
    }
    if run.status == GameStatus.PLAYING:
        key_actions["c"] = ("continue", lambda: app.begin(app.saves.resume(run.path)))
    detail = ", ".join(filter(None, [f"Run {run.id}", f"seed {run.seed}", remarks(run)]))
    detail = " ".join(filter(None, [f"{detail}.", stored_share_line(run)]))
    return Item(
        label + ("  unranked" if run.marks else ""),
        detail,
        dict(key_actions),
        _OUTCOMES.get(run.status, Role.PLAIN),
    )


def scores_page(app: App) -> Page:
    table = standings(app.saves.library.summaries())

    def text(width: int) -> list[Line]:
        lines = headline("Scores", Role.GOOD, app.canvas.skin, 3 * (app.canvas.rows >= 24), width)
        for standing in table:
            lines += [(), *_standing_lines(standing, width)]
        return lines if table else [*lines, (), centred(text_line(NO_SCORES), width)]

    return ReaderPage(app, "Scores", text)


def _standing_lines(standing: Standing, width: int) -> list[Line]:
    """Each score has a bar, against the best."""
    title, totals, *_ = standing_lines(standing)
    lines, best = (
        [heading(title, width), *wrapped(totals, width)],
        max([1, *[run.score or 0 for run in standing.best]]),
    )
    for place, run in enumerate(standing.best, 1):
        full, empty = bar((run.score or 0) / best, 8 if width < 70 else 24)
        line: Line = (
            (f"{place:>2}. {run.score:>6}  ", Role.STRONG),
            (full, _OUTCOMES.get(run.status, Role.PLAIN)),
            (empty, Role.FAINT),
            (f"  {run.status:<4}  ", Role.PLAIN),
        )
        lines.append(
            (*line, (clip(f"{when(run)}  seed {run.seed}", width - length(line)), Role.FAINT))
        )
    return lines
