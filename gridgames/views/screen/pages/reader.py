"""A page of text that scrolls."""

from collections.abc import Callable

from gridgames.core.scene import Role
from gridgames.views.screen.app import App, Page
from gridgames.views.screen.drawing.canvas import (
    Canvas,
    Line,
    heading,
    key_hints,
    spread,
    text_line,
)
from gridgames.views.screen.drawing.panels import badges
from gridgames.views.screen.terminal.keys import BACKSPACE, ENTER, ESCAPE, TAB, direction

_WIDEST = 78
_LONGEST_SEARCH = 20
_CONTEXT_ROWS = 3


def _words(line: Line) -> str:
    return "".join([text for text, _ in line])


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
        self._sought: str | None = None  # What is being typed after a slash.
        self._found: int | None = None

    def _lay_out(self, canvas: Canvas) -> int:
        width = min(canvas.columns - 2, _WIDEST)
        if width != self._width:
            self._width, self._lines, self._found = width, self._text(width), None
        return width

    def draw(self, canvas: Canvas) -> None:
        width = self._lay_out(canvas)
        self._rows = canvas.rows - 2
        total = len(self._lines)
        self._top = max(0, min(self._top, total - self._rows))
        shown = self._lines[self._top : self._top + self._rows]
        if self._found is not None and 0 <= self._found - self._top < len(shown):
            shown[self._found - self._top] = text_line(
                _words(self._lines[self._found]), Role.SELECTED
            )
        hints = [("Esc", "back")]
        place = ""
        if total > self._rows:
            hints += [("↑ ↓", "scroll"), ("/", "find"), ("PgUp PgDn", "page")]
            place = f"{self._top + 1}-{self._top + len(shown)} of {total}"
        if self._sought is not None:
            missing = "not found" if self._sought and self._found is None else ""
            hints = [(f"/{self._sought}_", missing), ("Enter", "next"), ("Esc", "done")]
        left = (canvas.columns - width) // 2
        canvas.write(0, left, [heading(self._title, width, place), *shown])
        footer = spread(key_hints(width - 12, *hints), badges(self.app.mode), width)
        canvas.write(canvas.rows - 1, left, [footer])
        canvas.cursor = (1, left)

    def wheel(self, up: bool) -> None:
        self._top += -3 if up else 3

    def takes_any_key(self) -> bool:
        return self._sought is not None

    def press(self, key: str) -> None:
        if self._sought is not None and not direction(key):
            self._type(self._sought, key)
            return
        if key == "/":
            self._sought = ""
        if key in (ESCAPE, ENTER, TAB, "?", "m"):
            self.app.back()
            return
        page, whole = self._rows - 1, len(self._lines)
        scrolls = {"8": -1, "2": 1, "9": -page, "3": page, "7": -whole, "1": whole}
        self._top += (scrolls | {"<": -page, ">": page, " ": page}).get(key, 0)

    def _type(self, sought: str, key: str) -> None:
        if key == ESCAPE:
            self._sought = self._found = None
        elif key == ENTER:
            self._find(sought, (self._found or 0) + 1)
        elif key == BACKSPACE or (len(key) == 1 and len(sought) < _LONGEST_SEARCH):
            self._sought = sought[:-1] if key == BACKSPACE else sought + key
            self._find(self._sought, self._found or 0)

    def _begins_in(self, row: int, sought: str) -> bool:
        """A phrase may run on to the next line."""
        parts = [_words(line).strip().lower() for line in self._lines[row : row + 2]]
        return 0 <= " ".join(parts).find(sought) < len(parts[0])

    def _find(self, sought: str, start: int) -> None:
        """Show the first line from `start` on that has it, going round at the end."""
        self._lay_out(self.app.canvas)  # Quick keys may come before the first picture.
        rows = [*range(start, len(self._lines)), *range(min(start, len(self._lines)))]
        matches = (row for row in rows if self._begins_in(row, sought.lower()))
        self._found = next(matches, None) if sought else None
        if self._found is not None:
            self._top = self._found - _CONTEXT_ROWS
