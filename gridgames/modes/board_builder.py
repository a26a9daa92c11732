"""Laying out a board."""

from collections.abc import Container

from gridgames.core.dice import Dice
from gridgames.core.grid import ADJACENT, CELLS, SIZE, Cell
from gridgames.modes.entries import FEATURE, Place

# Fair boards are tried for this many times, then as often with bare ground, which a pack may need.
TRIES = 100


def flipped(drawing: str, dice: Dice) -> str:
    """Ten rows as one string of cells, which chance may turn upside down."""
    rows = drawing.split()
    return "".join(rows[::-1] if dice.below(2) else rows)


class BoardBuilder:
    """Ground on which each cell is used at most once."""

    def __init__(self, blank: str, kept_clear: Container[Cell], dice: Dice) -> None:
        self.dice = dice
        self._blank = blank
        self.free = [cell for cell in CELLS if cell not in kept_clear]
        self.sides = {"near": range(2), "far": range(SIZE - 2, SIZE)}
        self._items = [blank] * len(CELLS)

    @property
    def ground(self) -> str:
        return "".join(self._items)

    def band(self, rows: range, columns: range) -> list[Cell]:
        """The free cells of a rectangle."""
        free = set(self.free)
        return [cell for row in rows for col in columns if (cell := row * SIZE + col) in free]

    def draw_sides(self) -> None:
        """Let chance say which edge is the near one."""
        self.sides = dict(zip(self.sides, self.dice.take([*self.sides.values()], 2), strict=True))

    def stamp(self, drawing: str, feature: str = "") -> None:
        """Draw on the cells that are still free."""
        for cell in list(self.free):
            item = feature if drawing[cell] == FEATURE else drawing[cell]
            if item and item != self._blank:
                self.put(item, [cell])

    def place(self, item: str, place: Place, act: int) -> list[Cell]:
        """Returns the cell, if this act has one."""
        if not place.acts[0] <= act + 1 <= place.acts[1]:
            return []
        rows = self.sides[place.side] if place.side else range(place.rows[0], place.rows[1] + 1)
        return [self.put(item, self.band(rows, range(place.columns[0], place.columns[1] + 1)))]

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
