"""Laying out a board."""

from collections.abc import Container

from gridgames.core.dice import Dice
from gridgames.core.grid import ADJACENT, CELLS, SIZE, Cell


class BoardBuilder:
    """Ground on which each cell is used at most once."""

    def __init__(self, blank: str, kept_clear: Container[Cell], dice: Dice) -> None:
        self.dice = dice
        self.free = [cell for cell in CELLS if cell not in kept_clear]
        self._items = [blank] * len(CELLS)

    @property
    def ground(self) -> str:
        return "".join(self._items)

    def band(self, rows: range, columns: range) -> list[Cell]:
        """The free cells of a rectangle."""
        return [cell for cell in self.free if cell // SIZE in rows and cell % SIZE in columns]

    def reserve(self, choices: list[Cell]) -> Cell:
        """Use one of the choices, or any free cell if there are none."""
        cell = self.dice.choice(choices or self.free)
        if cell in self.free:
            self.free.remove(cell)
        return cell

    def put(self, item: str, choices: list[Cell]) -> Cell:
        cell = self.reserve(choices)
        self._items[cell] = item
        return cell

    def scatter(self, item: str, amount: int, clump: int = 1) -> None:
        patch: list[Cell] = []
        for count in range(amount):
            patch = patch if count % clump else []
            beside = [cell for near in patch for cell in ADJACENT[near] if cell in self.free]
            patch.append(self.put(item, beside))
