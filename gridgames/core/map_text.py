"""A board as people draw it in a text file."""

import textwrap
import unicodedata
from collections.abc import Container

from gridgames.core.errors import BadBoard
from gridgames.core.grid import SIZE, Cell, cell_at, position
from gridgames.core.text import quoted, split_lines


def read_cells(text: str, glyphs: Container[str], legend: str) -> dict[Cell, str]:
    """The cells that are not empty. `legend` names the allowed glyphs in an error."""
    cells = {}
    lines = split_lines(text.rstrip())
    if "." in text and any(len(line.rstrip()) > SIZE for line in lines):
        # Too wide as it stands, so any margin that all rows share is no part of it.
        lines = textwrap.dedent("\n".join(lines)).split("\n")
    for row, line in enumerate(lines):
        line = line.rstrip()
        drawn = [col for col, char in enumerate(line) if not _is_empty(char)]
        for col in drawn:
            if line[col] not in glyphs:
                raise BadBoard(f"{_place(row, col)}: {_fault(line[col], legend)}")
        if line and row >= SIZE:
            raise BadBoard(f"line {row + 1}: a map has only {SIZE} rows, and blank lines count")
        if len(line) > SIZE:
            raise BadBoard(f"{_place(row, SIZE)}: a row has only {SIZE} cells, not {len(line)}")
        cells.update({cell_at(row, col): line[col] for col in drawn})
    return cells


def where(cell: Cell) -> str:
    return _place(*position(cell))


def _place(row: int, col: int) -> str:
    return f"line {row + 1}, column {col + 1}"


def _is_empty(char: str) -> bool:
    return char == "." or unicodedata.category(char) == "Zs"


def _fault(char: str, legend: str) -> str:
    if char == "\t":
        return "a tab, whose width is unknown; use spaces or dots"
    # Name the code point of a character that may look just like a legal one.
    shown = quoted(char) if char.isascii() else f"{quoted(char)} (U+{ord(char):04X})"
    return f"not a map row, as {shown} is not {legend}, a dot or a space"
