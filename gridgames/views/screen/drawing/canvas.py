"""A picture of the screen as plain data, and helpers that make its lines."""

import re
import textwrap
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

from msgspec import Struct

from gridgames.core.scene import Role
from gridgames.views.screen.drawing.theme import Pen, Skin

Span = tuple[str, Role | Pen]
Line = tuple[Span, ...]
Placed = tuple[int, int, Line]  # Row, column and text.
Ink = dict[tuple[int, int], Line]
Block = tuple[Line, ...]


class Box(Struct, frozen=True):
    top: int
    left: int
    rows: int
    columns: int

    def holds(self, row: int, column: int) -> bool:
        return 0 <= row - self.top < self.rows and 0 <= column - self.left < self.columns


class Canvas:
    """Layers. Cells and ink, which change with every move, are redrawn only where they differ.

    They go on blank parts of the backdrop, and never overlap.
    """

    def __init__(self, rows: int, columns: int, skin: Skin | None = None) -> None:
        self.rows = rows
        self.columns = columns
        self.skin = skin or Skin()
        self.backdrop: tuple[Placed, ...] = ()
        self.cells: dict[tuple[int, int], Block] = {}  # A board's, by their corners.
        self.ink: Ink = {}
        self.overlay: list[Placed] = []
        self.cursor = (0, 0)

    def changes_from(self, shown: "Canvas") -> list[Placed]:
        """What turns the cells and ink of a picture that has this backdrop into these."""
        ink, old = self.ink, shown.ink
        # All rubbing out comes first, as new ink may lie where a longer line was.
        changes = [(*spot, _blank(line)) for spot, line in old.items() if ink.get(spot) != line]
        changes += [(*spot, line) for spot, line in ink.items() if old.get(spot) != line]
        for corner, block in self.cells.items():
            if (before := shown.cells.get(corner, ())) is not block:
                for at, line in enumerate(block):
                    if not before or before[at] != line:
                        changes.append((corner[0] + at, corner[1], line))
        return changes

    def key_at(self, row: int, column: int) -> str:
        """The key that is named at a place, or whose meaning is."""
        ink = [(top, left, line) for (top, left), line in self.ink.items()]
        for top, left, line in self.overlay or ink:
            key = ""
            for text, role in line if top == row and left <= column else ():
                # A gap ends a meaning, as what follows may be a key that is withheld.
                if isinstance(role, Pen):
                    key = text.split()[0] if role.key else ""
                elif role is Role.KEY or not text.strip():
                    key = text.strip()
                left += _columns(text)
                if column < left:
                    return key
        return ""

    def stage(self, most_rows: int, most_columns: int) -> Box:
        """The middle of the window, for a page that has no use for more."""
        rows, columns = min(self.rows, most_rows), min(self.columns - 2, most_columns)
        return Box((self.rows - rows) // 2, (self.columns - columns) // 2, rows, columns)

    def write(self, top: int, left: int, lines: Iterable[Line]) -> None:
        for row, line in enumerate(lines, top):
            self.ink[row, left] = line

    def reword(self, change: Callable[[Span], Span]) -> None:
        self.ink = {spot: tuple(map(change, line)) for spot, line in self.ink.items()}

    def flattened(self) -> list[list[Span]]:
        """The layers as rows of single characters."""
        rows: list[list[Span]] = [[(" ", Role.PLAIN)] * self.columns for _ in range(self.rows)]
        for row, column, line in (*self.backdrop, *self.changes_from(Canvas(0, 0)), *self.overlay):
            chars = [(char, role) for text, role in line for char in text]
            if row < self.rows:
                rows[row][column : column + len(chars)] = chars
        return rows


def _blank(line: Line) -> Line:
    return ((" " * length(line), Role.PLAIN),)


def text_line(text: str, role: Role | Pen = Role.PLAIN) -> Line:
    return ((text, role),)


def length(line: Iterable[Span]) -> int:
    return sum([len(text) if text.isascii() else _columns(text) for text, _ in line])


def spread(left: Line, right: Line, width: int) -> Line:
    """One line with its two parts at the two ends."""
    return (*left, (" " * max(1, width - length(left) - length(right)), Role.PLAIN), *right)


@lru_cache(maxsize=256)
def _columns(text: str) -> int:
    """Outside text may have characters that take two, or none."""
    if text.isascii():
        return len(text)
    spacing = [char for char in text if unicodedata.category(char) != "Mn"]
    return len(spacing) + sum([unicodedata.east_asian_width(char) in "WF" for char in spacing])


def clip(text: str, width: int) -> str:
    if _columns(text) <= width:
        return text
    text = text[:width]
    while text and _columns(text) > width - 2:
        text = text[:-1]
    return text + ".."


@lru_cache(maxsize=128)
def wrapped(text: str, width: int, role: Role = Role.PLAIN, indent: str = "") -> Block:
    """Keys are named between backticks, and are shown as keys."""
    rows = [text]
    if _columns(text) > width:
        room = width if _columns(text) <= len(text) else max(1, width // 2)
        glued = re.sub(r" (?=[^\s\dAIa][.,]?( |$))", "\xa0", text)  # A letter stays by its name.
        rows = textwrap.wrap(glued, room, subsequent_indent=indent, break_on_hyphens=False)
        rows = [row.replace("\xa0", " ") for row in rows]
    if "`" not in text or text.count("`") % 2:
        return tuple([text_line(row, role) for row in rows])
    lines, inside = [], 0
    for row in rows:
        parts = enumerate(row.split("`"), inside)
        lines.append(tuple([(part, Role.KEY if at % 2 else role) for at, part in parts if part]))
        inside += row.count("`")
    return tuple(lines)


def centred(line: Line, width: int) -> Line:
    return ((" " * ((width - length(line)) // 2), Role.PLAIN), *line)


def flowed(items: Iterable[Line], width: int, gap: int = 2) -> list[Line]:
    """Items side by side, on as many lines as they need."""
    lines: list[Line] = []
    for item in items:
        if lines and length(lines[-1]) + gap + length(item) <= width:
            lines[-1] += ((" " * gap, Role.PLAIN), *item)
        else:
            lines.append(item)
    return lines


@lru_cache(maxsize=64)
def heading(title: str, width: int, note: str = "", role: Role = Role.STRONG) -> Line:
    """A rule that names the block beneath it, with a note at its right end if that fits."""
    tail = f" {note}" if note and len(title) + len(note) + 5 <= width else ""
    rule = "─" * (width - len(title) - len(tail) - 3)
    return (("─", Role.FAINT), (f" {title} ", role), (rule + tail, Role.FAINT))


@lru_cache(maxsize=32)
def hint_lines(width: int, *hints: tuple[str, str]) -> Block:
    """Keys and what they do."""
    items = [((key, Role.KEY), (f" {meaning}", Role.FAINT)) for key, meaning in hints]
    return tuple(flowed(items, width)) or ((),)


def key_hints(width: int, *hints: tuple[str, str]) -> Line:
    """As many as fit on one line."""
    return hint_lines(width, *hints)[0]
