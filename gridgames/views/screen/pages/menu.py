"""A list to choose from."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from gridgames.core.scene import Role, Vista
from gridgames.views.screen.app import App, Page
from gridgames.views.screen.art.lettering import headline
from gridgames.views.screen.art.vista import vista_block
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
_TALLEST, _WIDEST_BANNER = 40, 110
# What each key does to an item: a word for the hints, and the deed.
KeyActions = dict[str, tuple[str, Callable[[], object]]]


class Item(Struct, frozen=True):
    label: str
    detail: str | Callable[[], str]  # A function, if finding it would slow the launch.
    key_actions: KeyActions
    role: Role = Role.PLAIN


class MenuPage(Page):
    widest = 56
    detail_rows = _DETAIL_ROWS
    leave_hint = ("Esc", "back")

    def __init__(self, app: App, title: str, items: Sequence[Item]) -> None:
        super().__init__(app)
        self.items = items
        self.selected = 0
        self.vista: Vista | None = None
        self._title = title
        self._top = 0
        self._room = 1
        self._first_row = 0

    def banner(self, canvas: Canvas, rows: int, width: int) -> list[Line]:
        """What stands above the list, in the rows that it can spare."""
        lines = headline(self._title, Role.ENERGY, canvas.skin, 3 * (rows >= 4), width)
        if self.vista and not lines:
            lines = list(vista_block(self.vista, canvas.skin, min(rows - 1, 11), width))
        return [*lines, ()] if lines else []

    def draw(self, canvas: Canvas) -> None:
        stage = canvas.stage(_TALLEST, max(self.widest, _WIDEST_BANNER))
        width, item = min(stage.columns, self.widest), self.items[self.selected]
        text = item.detail if isinstance(item.detail, str) else item.detail()
        detail = wrapped(text, width)[:_DETAIL_ROWS]
        fixed = self.detail_rows + 3
        self._room = stage.rows - fixed
        self._top = min(max(self._top, self.selected - self._room + 1), self.selected)
        banner = self.banner(canvas, self._room - len(self.items), stage.columns)
        place = f"{self.selected + 1} of {len(self.items)}" if len(self.items) > self._room else ""
        lines = [heading(self._title, width, place)]
        for other in self.items[self._top : self._top + self._room]:
            label = clip(f" {'▶' if other is item else ' '} {other.label}", width)
            lines.append(
                text_line(label.ljust(width), Role.SELECTED if other is item else other.role)
            )
        lines += [caption_line("", self.app.mode, self.app.saves.trouble, width)]
        lines += [*detail, *[()] * self.detail_rows][: self.detail_rows]
        key_actions = [
            (key.capitalize() if len(key) > 1 else key, word)
            for key, (word, _) in item.key_actions.items()
        ]
        lines.append(key_hints(width, ("↑↓", "pick"), *key_actions, self.leave_hint))
        top, left = (canvas.rows - len(banner) - len(lines)) // 2, (canvas.columns - width) // 2
        canvas.write(top, stage.left, banner)
        canvas.write(top + len(banner), left, lines)
        self._first_row = top + len(banner) + 1
        canvas.cursor = (self._first_row + self.selected - self._top, left + 1)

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
