"""A ship, its systems and how it takes damage."""

from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from gridgames.core.grid import SIZE, Cell
from gridgames.core.state import Amount, Positive

PLAYER_ID = 0


class Systems(Struct, frozen=True):
    hull: Positive
    shield_ratio: Amount
    phasers: tuple[Amount, Amount]  # The least and the most damage of a shot.
    warp_range: Annotated[int, Meta(ge=1, lt=SIZE)]  # Steps in one turn.

    def __post_init__(self) -> None:
        if self.phasers[0] > self.phasers[1]:
            raise ValueError("the least phaser damage is above the most")

    @property
    def shields(self) -> int:
        return self.hull * self.shield_ratio


CRUISER = Systems(hull=400, shield_ratio=10, phasers=(80, 800), warp_range=1)


class StarShip(Struct, frozen=True):
    id: Amount
    systems: Systems
    cell: Cell
    came_from: Cell  # Where it began its last move.
    shields: Amount
    hull: Amount

    @classmethod
    def launch(cls, ship_id: int, systems: Systems, cell: Cell) -> Self:
        return cls(ship_id, systems, cell, cell, systems.shields, systems.hull)

    @property
    def endurance(self) -> int:
        """The damage that would destroy it."""
        return self.shields + self.hull

    @property
    def damage_taken(self) -> int:
        return self.systems.shields + self.systems.hull - self.endurance

    def moved_to(self, cell: Cell) -> Self:
        return replace(self, cell=cell, came_from=self.cell)

    def damaged(self, damage: int) -> Self:
        absorbed = min(damage, self.shields)
        hull = max(0, self.hull - (damage - absorbed))
        return replace(self, shields=self.shields - absorbed, hull=hull)
