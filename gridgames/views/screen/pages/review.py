"""A run's chart, and then each of its costliest decisions on its own board."""

import time

from msgspec.structs import replace

from gridgames.core.scene import Role
from gridgames.play.replay import Replay
from gridgames.play.review import Review
from gridgames.views.screen.app import App, Page
from gridgames.views.screen.art.lettering import headline
from gridgames.views.screen.drawing.canvas import (
    Canvas,
    heading,
    key_hints,
    text_line,
    wrapped,
)
from gridgames.views.screen.drawing.column import Column
from gridgames.views.screen.drawing.run_picture import RunPicture
from gridgames.views.screen.terminal.keys import ENTER, ESCAPE
from gridgames.views.text_art import bar, chart

_SLICE_SECONDS = 0.05  # Of study, between looks at the keyboard.
_STAGE, _CHART_ROWS = (32, 110), 15
_LEVELS = (Role.GOOD, Role.GOOD, Role.WARNING, Role.DANGER)  # Of the chart, from the top.


class ReviewPage(Page):
    def __init__(self, app: App, replay: Replay) -> None:
        super().__init__(app)
        self._replay = replay
        self._review = Review(replay.game, replay.entries)
        self._study = self._review.study()
        self._done = 0.0
        self._page = 0  # The chart, and then the moments.
        self._picture = RunPicture()
        self._rows: dict[int, int] = {}  # The decision that each row of the chart's page lists.

    def delay(self) -> float | None:
        return None if self._review.verdict else 0

    def tick(self) -> None:
        deadline = time.monotonic() + _SLICE_SECONDS
        for self._done in self._study:  # noqa: B020
            if time.monotonic() > deadline:
                return

    def question(self) -> int:
        return self._page

    def quit(self) -> None:
        self.app.leave()

    def press(self, key: str) -> None:
        moments = self._review.moments
        if key == ESCAPE:
            self.app.back()
        elif key == ENTER and self._page:
            self.app.begin(self.app.saves.practise(self._replay, moments[self._page - 1].index))
        elif key in ("6", "2", "4", "8", " ", ENTER):
            self._page = (self._page + (-1 if key in "48" else 1)) % (len(moments) + 1)

    def click(self, row: int, column: int) -> None:
        if not self._page and row in self._rows:
            self._page = self._rows[row]
        else:
            super().click(row, column)

    def draw(self, canvas: Canvas) -> None:
        if not self._page:
            self._draw_chart(canvas)
            return
        moments = self._review.moments
        moment = moments[self._page - 1]
        position = self._replay.at(moment.index)
        self._picture.foreshow(position, moment.better)
        self._picture.commentary = (f"Decision {self._page} of {len(moments)}", moment.reason)
        hints = (("Enter", "retry from here"), ("←→", "others"), ("Esc", "back"))
        self._picture.draw(canvas, position, position.mode, hints)

    def _draw_chart(self, canvas: Canvas) -> None:
        review, info, stage = self._review, self._replay.game.info, canvas.stage(*_STAGE)
        page, width = Column(replace(stage, rows=stage.rows - 1)), stage.columns
        turns, hints = self._replay.entries[-1].state.turn, [("Esc", "back")]
        words = [*wrapped(review.verdict, width, Role.STRONG), ()] if review.verdict else []
        owners = {}
        for number, moment in enumerate(review.moments, 1):
            owners[len(words)] = number
            words += wrapped(f"{number}. Turn {moment.turn}: {moment.summary}", width, indent="   ")
        page.add(headline("Review", Role.ENERGY, canvas.skin, 3, width), len(words) + 9)
        page.add([heading(f"Review: {info.vital} over the run", width, f"turns 1 to {turns}")])
        if review.verdict:
            marks = [moment.index for moment in review.moments]
            height = max(3, min(_CHART_ROWS, page.room - len(words) - 1))
            *rows, numbers = chart(review.vitals, marks, width, height)
            for at, row in enumerate(rows):
                axis, rule, columns = row.partition("│")
                role = _LEVELS[at * len(_LEVELS) // height]
                page.add([((axis + rule, Role.FAINT), (columns, role))])
            page.add([text_line(numbers, Role.STRONG)])
            self._rows = {page.rest.top + at: number for at, number in owners.items()}
            page.add(words[: page.room])
            if marks:
                hints.insert(0, ("Enter", "see them on the board"))
        else:
            page.add([(), text_line(f"Studying {''.join(bar(self._done, 30))}")])
        canvas.ink |= page.ink()
        canvas.write(stage.top + page.box.rows, stage.left, [key_hints(width, *hints)])
        canvas.cursor = stage.top, stage.left
