"""A page of text that scrolls."""

from collections.abc import Callable

from gridgames.views.screen.app import App, Page
from gridgames.views.screen.canvas import Canvas, Line, heading, key_hints, spread
from gridgames.views.screen.keys import ENTER, ESCAPE, TAB
from gridgames.views.screen.panels import badges

_WIDEST = 78


class ReaderPage(Page):
    def __init__(
        self, app: App, title: str, text: Callable[[int], list[Line]], from_end: bool = False
    ) -> None:
        super().__init__(app)
        self._title = title
        self._text = text
        self._lines: list[Line] = []
        self._width = 0
        self._rows = 1
        self._top = 10**9 if from_end else 0

    def draw(self, canvas: Canvas) -> None:
        width = min(canvas.columns - 2, _WIDEST)
        if width != self._width:
            self._width, self._lines = width, self._text(width)
        self._rows = canvas.rows - 2
        total = len(self._lines)
        self._top = max(0, min(self._top, total - self._rows))
        shown = self._lines[self._top : self._top + self._rows]
        hints = [("Esc", "back")]
        place = ""
        if total > self._rows:
            hints += [("↑ ↓", "scroll"), ("PgUp PgDn", "page")]
            place = f"{self._top + 1}-{self._top + len(shown)} of {total}"
        left = (canvas.columns - width) // 2
        canvas.write(0, left, [heading(self._title, width, place), *shown])
        footer = spread(key_hints(width - 12, *hints), badges(self.app.mode), width)
        canvas.write(canvas.rows - 1, left, [footer])
        canvas.cursor = (1, left)

    def wheel(self, up: bool) -> None:
        self._top += -3 if up else 3

    def press(self, key: str) -> None:
        if key in (ESCAPE, ENTER, TAB, "?", "m"):
            self.app.back()
            return
        page, whole = self._rows - 1, len(self._lines)
        scrolls = {"8": -1, "2": 1, "9": -page, "3": page, "7": -whole, "1": whole}
        self._top += (scrolls | {"<": -page, ">": page, " ": page}).get(key, 0)
