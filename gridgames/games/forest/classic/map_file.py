"""The text of a map file, as a forest."""

from functools import lru_cache

from gridgames.core.errors import BadBoard
from gridgames.core.grid import CELLS, Cell
from gridgames.core.map_text import read_cells, where
from gridgames.games.forest.classic.forest import EMPTY, TOKEN, Forest, ForestItem

_ITEMS = {spelling: item for item in ForestItem for spelling in (item.lower(), item.upper())}


@lru_cache(maxsize=1)  # A simulation starts every game from one map.
def parse_map(text: str) -> Forest:
    items = {cell: _ITEMS[char] for cell, char in read_cells(text, _ITEMS, "P, E, x").items()}
    return Forest(
        "".join(TOKEN if items.get(cell) is ForestItem.TOKEN else EMPTY for cell in CELLS),
        _only(items, ForestItem.PARTY, "party", "parties"),
        _only(items, ForestItem.EXIT, "exit", "exits"),
    )


def _only(items: dict[Cell, ForestItem], wanted: ForestItem, noun: str, plural: str) -> Cell:
    cells = [cell for cell, item in items.items() if item is wanted]
    if not cells:
        raise BadBoard(f"no {noun}; a map needs one {wanted}")
    if len(cells) > 1:
        number = "two" if len(cells) == 2 else len(cells)
        places = " and at ".join(where(cell) for cell in cells[:2])
        raise BadBoard(f"{number} {plural}, at {places}; a map has only one {wanted}")
    return cells[0]
