"""The forest, the numbers that rule it, and the state of a classic escape."""

from enum import StrEnum
from itertools import compress
from typing import Annotated, Literal

from msgspec import Meta

from gridgames.core.grid import CELLS, Cell, cells_without, path_length
from gridgames.core.state import State, Stored
from gridgames.games.forest.fear import Courage, Haunting


class ForestItem(StrEnum):
    EMPTY = "."
    TOKEN = "x"
    PARTY = "P"
    EXIT = "E"


TOKEN = ForestItem.TOKEN.value
EMPTY = ForestItem.EMPTY.value
_OPEN_BYTES = bytes.maketrans((EMPTY + TOKEN).encode(), bytes([True, False]))


class Forest(Stored, frozen=True):
    # A character a cell. The party and the exit stand on empty ground.
    ground: Annotated[str, Meta(pattern=r"\A[.x]{100}\Z")]
    party: Cell
    exit: Cell

    def tokens(self) -> list[Cell]:
        return [cell for cell, item in enumerate(self.ground) if item == TOKEN]

    def empty_cells(self) -> list[Cell]:
        cells = list(compress(CELLS, self.ground.encode().translate(_OPEN_BYTES)))
        for taken in {self.party, self.exit}:
            cells.remove(taken)
        return cells

    def is_open(self, cell: Cell) -> bool:
        return self.ground[cell] != TOKEN

    def steps_to_exit(self) -> int | None:
        """The length of the shortest way out; None when tokens have cut every way."""
        return path_length(self.party, self.exit, cells_without(TOKEN, self.ground))

    def with_party_at(self, cell: Cell) -> "Forest":
        return Forest(self.ground, cell, self.exit)

    def with_tokens(self, cells: list[Cell]) -> "Forest":
        ground = list(self.ground)
        for cell in cells:
            ground[cell] = TOKEN
        return Forest("".join(ground), self.party, self.exit)


CLASSIC_HAUNTING = Haunting(
    courage=100,
    turn_drain=1,
    token_drain=10,
    panic_below=25,
    panic_percent=50,
    panic_steps=3,
    new_tokens=(5, 8),
)


class ForestState(State, frozen=True, kw_only=True):
    phase: Literal["move", "panic"]
    haunting: Haunting
    forest: Forest
    courage: Courage
    began_at: Cell
    cut_off: bool = False
