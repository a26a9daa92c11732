"""The ships on the board, and the state of a classic duel."""

from typing import Annotated, Literal

from msgspec import Meta

from gridgames.core.grid import ADJACENT, Cell
from gridgames.core.state import Amount, State, Stored
from gridgames.games.trek.starship import StarShip

Fleet = Annotated[tuple[StarShip, ...], Meta(max_length=8)]


class Galaxy(Stored, frozen=True):
    player: StarShip
    enemies: Fleet
    destroyed: Fleet = ()  # Off the board; kept for the score.

    def enemy_at(self, cell: Cell) -> StarShip | None:
        for ship in self.enemies:
            if ship.cell == cell:
                return ship
        return None

    def enemies_beside(self, cell: Cell) -> list[StarShip]:
        adjacent = ADJACENT[cell]
        return [ship for ship in self.enemies if ship.cell in adjacent]


class TrekState(State, frozen=True, kw_only=True):
    phase: Literal["move", "fire"]
    galaxy: Galaxy
    steps_left: Amount  # Of the player's warp range, this turn.
