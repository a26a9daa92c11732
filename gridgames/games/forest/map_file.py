"""The text of a map file, as a forest."""

import re
import unicodedata

from gridgames.core.errors import BadMap
from gridgames.core.grid import CELLS, SIZE, Cell, cell_at, position
from gridgames.core.text import quoted
from gridgames.games.forest.forest import EMPTY, TOKEN, Forest, ForestItem

_ITEMS = {spelling: item for item in ForestItem for spelling in (item.lower(), item.upper())}


def parse_map(text: str) -> Forest:
    items: dict[Cell, ForestItem] = {}
    for row, line in enumerate(re.split(r"\r\n|\r|\n", text.rstrip())):
        cells = [_item(char, row, col) for col, char in enumerate(line.rstrip())]
        if cells and row >= SIZE:
            raise BadMap(f"line {row + 1}: a map has only {SIZE} rows, and blank lines count")
        if len(cells) > SIZE:
            raise BadMap(f"{_where(row, SIZE)}: a row has only {SIZE} cells, not {len(cells)}")
        items.update({cell_at(row, col): item for col, item in enumerate(cells)})
    return Forest(
        "".join(TOKEN if items.get(cell) is ForestItem.TOKEN else EMPTY for cell in CELLS),
        _only(items, ForestItem.PARTY, "party", "parties"),
        _only(items, ForestItem.EXIT, "exit", "exits"),
    )


def _where(row: int, col: int) -> str:
    return f"line {row + 1}, column {col + 1}"


def _item(char: str, row: int, col: int) -> ForestItem:
    if char in _ITEMS:
        return _ITEMS[char]
    if unicodedata.category(char) == "Zs":
        return ForestItem.EMPTY
    if char == "\t":
        raise BadMap(f"{_where(row, col)}: a tab, whose width is unknown; use spaces or dots")
    # Name the code point of a character that may look just like a legal one.
    shown = quoted(char) if char.isascii() else f"{quoted(char)} (U+{ord(char):04X})"
    raise BadMap(f"{_where(row, col)}: not a map row, as {shown} is not P, E, x, a dot or a space")


def _only(items: dict[Cell, ForestItem], wanted: ForestItem, noun: str, plural: str) -> Cell:
    cells = [cell for cell, item in items.items() if item is wanted]
    if not cells:
        raise BadMap(f"no {noun}; a map needs one {wanted}")
    if len(cells) > 1:
        number = "two" if len(cells) == 2 else len(cells)
        places = " and at ".join(_where(*position(cell)) for cell in cells[:2])
        raise BadMap(f"{number} {plural}, at {places}; a map has only one {wanted}")
    return cells[0]
