"""A run's chart, and then each of its costliest decisions on its own board."""

import time

from gridgames.core.scene import Role
from gridgames.play.replay import Replay
from gridgames.play.review import Review
from gridgames.views.screen.app import App, Page
from gridgames.views.screen.drawing.canvas import (
    Canvas,
    Line,
    clip,
    heading,
    key_hints,
    text_line,
    wrapped,
)
from gridgames.views.screen.drawing.run_picture import RunPicture
from gridgames.views.screen.terminal.keys import ENTER, ESCAPE
from gridgames.views.text_art import bar, chart

_SLICE_SECONDS = 0.05  # Of study, between looks at the keyboard.
_WIDEST = 76


class ReviewPage(Page):
    def __init__(self, app: App, replay: Replay) -> None:
        super().__init__(app)
        self._replay = replay
        self._review = Review(replay.game, replay.entries)
        self._study = self._review.study()
        self._done = 0.0
        self._page = 0  # The chart, and then the moments.
        self._picture = RunPicture()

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
        review, info = self._review, self._replay.game.info
        width, turns = min(canvas.columns - 2, _WIDEST), self._replay.entries[-1].state.turn
        lines: list[Line] = [
            heading(f"Review: {info.vital} over the run", width, f"turns 1 to {turns}")
        ]
        hints = [("Esc", "back")]
        if review.verdict:
            marks = [moment.index for moment in review.moments]
            rows = chart(review.vitals, marks, width, min(10, canvas.rows - 10))
            lines += [text_line(row, Role.ENERGY) for row in rows[:-1]] + [
                text_line(rows[-1], Role.WARNING)
            ]
            lines += wrapped(review.verdict, width)
            for number, moment in enumerate(review.moments, 1):
                lines.append(
                    text_line(clip(f"{number}. Turn {moment.turn}: {moment.summary}", width))
                )
            if marks:
                hints.insert(0, ("Enter", "see them on the board"))
        else:
            lines += [(), text_line(f"Studying {''.join(bar(self._done, 30))}")]
        top, left = max(0, (canvas.rows - 24) // 2), (canvas.columns - width) // 2
        canvas.write(top, left, lines)
        canvas.write(min(canvas.rows, top + 24) - 1, left, [key_hints(width, *hints)])
        canvas.cursor = (top, left)
