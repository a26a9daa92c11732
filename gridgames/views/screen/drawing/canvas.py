"""A picture of the screen as plain data, and helpers that make its lines."""

import textwrap
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

from gridgames.core.scene import Role

Span = tuple[str, Role]
Line = tuple[Span, ...]
Placed = tuple[int, int, Line]  # Row, column and text.
Ink = dict[tuple[int, int], Line]


class Canvas:
    """Three layers. Ink, which changes with every move, is redrawn only where it differs.

    Ink goes on blank parts of the backdrop, and no two pieces of it overlap.
    """

    def __init__(self, rows: int, columns: int) -> None:
        self.rows = rows
        self.columns = columns
        self.backdrop: tuple[Placed, ...] = ()
        self.ink: Ink = {}
        self.overlay: list[Placed] = []
        self.cursor = (0, 0)

    def changes_from(self, old: Ink) -> list[Placed]:
        """What turns other ink into this."""
        ink = self.ink
        # All rubbing out comes first, as new ink may lie where a longer line was.
        changes = []
        for (row, column), line in old.items():
            new = ink.get((row, column), ())
            if new != line and (excess := length(line) - (kept := length(new))) > 0:
                changes.append((row, column + kept, text_line(" " * excess)))
        for (row, column), line in ink.items():
            if (was := old.get((row, column), ())) != line:
                first, end = _differing(was, line)
                changes.append((row, column + length(line[:first]), line[first:end]))
        return changes

    def key_at(self, row: int, column: int) -> str:
        """The key that is named at a place, or whose meaning is."""
        ink = [(top, left, line) for (top, left), line in self.ink.items()]
        for top, left, line in self.overlay or ink:
            key = ""
            for text, role in line if top == row and left <= column else ():
                # A gap ends a meaning, as what follows may be a key that is withheld.
                key = text.strip() if role is Role.KEY or not text.strip() else key
                left += _columns(text)
                if column < left:
                    return key
        return ""

    def write(self, top: int, left: int, lines: Iterable[Line]) -> None:
        for row, line in enumerate(lines, top):
            self.ink[row, left] = line

    def reword(self, change: Callable[[Span], Span]) -> None:
        self.ink = {spot: tuple(map(change, line)) for spot, line in self.ink.items()}

    def cells(self) -> list[list[Span]]:
        """The layers flattened to rows of single characters."""
        rows = [[(" ", Role.PLAIN)] * self.columns for _ in range(self.rows)]
        ink = [(row, column, line) for (row, column), line in self.ink.items()]
        for row, column, line in (*self.backdrop, *ink, *self.overlay):
            chars = [(char, role) for text, role in line for char in text]
            if row < self.rows:
                rows[row][column : column + len(chars)] = chars
        return rows


def _differing(old: Line, new: Line) -> tuple[int, int]:
    """The slice of the new line's spans that is not on the screen already."""
    first, end, shared = 0, len(new), min(len(old), len(new))
    while first < shared and old[first] == new[first]:
        first += 1
    if len(old) == len(new) and length(old) == length(new):
        while end > first and old[end - 1] == new[end - 1]:
            end -= 1
    return first, end


def text_line(text: str, role: Role = Role.PLAIN) -> Line:
    return ((text, role),)


def length(line: Line) -> int:
    return sum([_columns(text) for text, _ in line])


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
def wrapped(text: str, width: int, role: Role = Role.PLAIN, indent: str = "") -> tuple[Line, ...]:
    if _columns(text) <= width:
        return (text_line(text, role),)
    room = width if _columns(text) <= len(text) else max(1, width // 2)
    rows = textwrap.wrap(text, room, subsequent_indent=indent, break_on_hyphens=False)
    return tuple(text_line(row, role) for row in rows)


@lru_cache(maxsize=64)
def heading(title: str, width: int, note: str = "", role: Role = Role.STRONG) -> Line:
    """A rule that names the block beneath it, with a note at its right end if that fits."""
    tail = f" {note}" if note and len(title) + len(note) + 5 <= width else ""
    rule = "─" * (width - len(title) - len(tail) - 3)
    return (("─", Role.FAINT), (f" {title} ", role), (rule + tail, Role.FAINT))


@lru_cache(maxsize=64)
def key_hints(width: int, *hints: tuple[str, str]) -> Line:
    """Keys and what they do, as many as fit."""
    line: Line = ()
    for key, meaning in hints:
        longer = (*line, (f"{'  ' if line else ''}{key}", Role.KEY), (f" {meaning}", Role.FAINT))
        if length(longer) > width:
            break
        line = longer
    return line
