"""Boxes that are filled from the top, with each block of lines kept whole."""

from collections.abc import Callable, Sequence

from gridgames.views.screen.drawing.canvas import Box, Ink, Line

Lines = Callable[[int], Sequence[Line]]  # For a width.


class Column:
    def __init__(self, box: Box) -> None:
        self.box = box
        self.width = box.columns
        self.lines: list[Line] = []

    @property
    def room(self) -> int:
        return self.box.rows - len(self.lines)

    @property
    def rest(self) -> Box:
        return Box(self.box.top + len(self.lines), self.box.left, self.room, self.width)

    def add(self, lines: Sequence[Line], keep: int = 0) -> bool:
        """Only if they all fit, and leave `keep` rows."""
        fits = len(lines) <= self.room - keep
        self.lines += lines if fits else ()
        return fits

    def ink(self) -> Ink:
        left = self.box.left
        return {(row, left): line for row, line in enumerate(self.lines, self.box.top) if line}


def pour(lines: Lines, columns: Sequence[Column]) -> bool:
    """Into the first column that has room."""
    return any(column.add(lines(column.width)) for column in columns)
