"""A list to choose from."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from gridgames.core.scene import Role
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
from gridgames.views.screen.drawing.panels import caption_line
from gridgames.views.screen.terminal.keys import ENTER, ESCAPE, direction

_DETAIL_ROWS = 3
# What each key does to an item: a word for the hints, and the deed.
KeyActions = dict[str, tuple[str, Callable[[], object]]]


class Item(Struct, frozen=True):
    label: str
    detail: str | Callable[[], str]  # A function, if finding it would slow the launch.
    key_actions: KeyActions


class MenuPage(Page):
    widest = 48
    leave_hint = ("Esc", "back")

    def __init__(self, app: App, title: str, items: Sequence[Item]) -> None:
        super().__init__(app)
        self.items = items
        self.selected = 0
        self._title = title
        self._top = 0
        self._room = 1
        self._first_row = 0

    def banner(self, width: int) -> list[Line]:
        place = f"{self.selected + 1} of {len(self.items)}" if len(self.items) > self._room else ""
        return [heading(self._title, width, place)]

    def draw(self, canvas: Canvas) -> None:
        width = min(canvas.columns - 2, self.widest)
        self._room = canvas.rows - len(self.banner(width)) - _DETAIL_ROWS - 3
        self._top = min(max(self._top, self.selected - self._room + 1), self.selected)
        lines, item = self.banner(width), self.items[self.selected]
        cursor_row = len(lines) + self.selected - self._top
        for other in self.items[self._top : self._top + self._room]:
            label = clip(f" {'▶' if other is item else ' '} {other.label}", width)
            lines.append(
                text_line(label.ljust(width), Role.SELECTED if other is item else Role.PLAIN)
            )
        text = item.detail if isinstance(item.detail, str) else item.detail()
        detail = wrapped(text, width)[:_DETAIL_ROWS]
        lines += [(), *detail, *[()] * (_DETAIL_ROWS - len(detail))]
        key_actions = [
            (key.capitalize() if len(key) > 1 else key, word)
            for key, (word, _) in item.key_actions.items()
        ]
        trouble = self.app.saves.trouble
        lines += [
            caption_line("", self.app.mode, trouble, width),
            key_hints(width, ("↑↓", "pick"), *key_actions, self.leave_hint),
        ]
        top, left = (canvas.rows - len(lines)) // 2, (canvas.columns - width) // 2
        canvas.write(top, left, lines)
        canvas.cursor = (top + cursor_row, left + 1)
        self._first_row = top + cursor_row - (self.selected - self._top)

    def click(self, row: int, column: int) -> None:
        offset = row - self._first_row
        if 0 <= offset < min(self._room, len(self.items) - self._top):
            self.selected = self._top + offset
            self.press(ENTER)
        else:
            super().click(row, column)

    def wheel(self, up: bool) -> None:
        self.selected = min(max(self.selected + (-1 if up else 1), 0), len(self.items) - 1)

    def press(self, key: str) -> None:
        count, digit = len(self.items), direction(key)
        jumps = {"9": -self._room, "3": self._room, "7": -count, "1": count}
        if deed := self.items[self.selected].key_actions.get(key):
            deed[1]()
        elif digit in ("8", "2"):
            self.selected = (self.selected + (1 if digit == "2" else -1)) % count
        elif digit in jumps:
            self.selected = min(max(self.selected + jumps[digit], 0), count - 1)
        elif key == ESCAPE:
            self.app.back()
