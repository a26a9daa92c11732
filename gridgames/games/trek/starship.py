"""A ship, its systems, and how it moves and takes damage, in every variant."""

from collections.abc import Container, Iterable
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from gridgames.core.grid import ADJACENT, SIZE, Cell, position
from gridgames.core.state import Amount, Positive, Stored

PLAYER_ID = 0
DAMAGE_LIMIT = 2000

Damage = Annotated[int, Meta(ge=0, le=DAMAGE_LIMIT)]
DamageRange = tuple[Damage, Damage]  # The least and the most of an even roll.
WarpRange = Annotated[int, Meta(ge=1, lt=SIZE)]


class Systems(Stored, frozen=True):
    hull: Positive
    shields: Amount
    phasers: DamageRange
    # The five extensions, which any ship may carry.
    warp_range: WarpRange = 1
    cloak: bool = False
    adaptive: bool = False
    piercing: bool = False
    regeneration: Amount = 0


SHIELD_RATIO = 10
CRUISER = Systems(hull=400, shields=400 * SHIELD_RATIO, phasers=(80, 800))


class StarShip(Stored, frozen=True):
    id: Amount
    systems: Systems
    cell: Cell
    came_from: Cell  # Where it began its last move.
    shields: Amount
    hull: Amount
    # The weapon that last hit adaptive shields, and how many times in a row.
    adapted_to: Annotated[str, Meta(pattern=r"\A[a-z0-9_-]{0,32}\Z")] = ""
    adaptation: Annotated[int, Meta(ge=0, le=3)] = 0
    struck: bool = False  # It has been hit in this turn, so it will not regenerate.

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

    @property
    def public_id(self) -> int | str:
        return "player" if self.id == PLAYER_ID else self.id

    @property
    def shield_reading(self) -> str:
        return str(self.shields) if self.shields else "Down"

    def facts(self) -> dict[str, int]:
        row, col = position(self.cell)
        return {"row": row, "col": col, "hull": self.hull, "shields": self.shields}

    def moved_to(self, cell: Cell) -> Self:
        return replace(self, cell=cell, came_from=self.cell)

    def damaged(self, damage: int, piercing: bool = False) -> Self:
        absorbed = 0 if piercing else min(damage, self.shields)
        hull = max(0, self.hull - (damage - absorbed))
        return replace(self, shields=self.shields - absorbed, hull=hull, struck=True)

    def resisting(self, weapon: str, damage: DamageRange) -> tuple[Self, DamageRange]:
        """Adaptive shields take a quarter off for each repeat of a weapon, leaving at least 1."""
        repeats = self.adaptation if weapon == self.adapted_to else 0
        low, high = (min(bound, max(1, bound * (4 - repeats) // 4)) for bound in damage)
        return replace(self, adapted_to=weapon, adaptation=min(3, repeats + 1)), (low, high)

    def recharged(self, amount: int, limit: int) -> Self:
        return replace(self, shields=max(self.shields, min(limit, self.shields + amount)))

    def regenerated(self) -> Self:
        """Shields come back only after a turn without a hit."""
        return (
            self if self.struck else self.recharged(self.systems.regeneration, self.systems.shields)
        )

    def repaired(self, amount: int) -> Self:
        return replace(self, hull=min(self.systems.hull, self.hull + amount))


def drift_options(cell: Cell, occupied: Container[Cell]) -> list[Cell]:
    """Where the classic cruiser may go, all equally likely: any free neighbour, or nowhere."""
    options = [sector for sector in ADJACENT[cell] if sector not in occupied]
    options.append(cell)
    return options


def check_ships(ships: Iterable[StarShip], afloat: bool) -> None:
    """`afloat` says that none of them may have been destroyed."""
    for ship in ships:
        low, high = ship.systems.phasers
        if low > high or not afloat <= ship.hull <= ship.systems.hull:
            raise ValueError(f"ship {ship.id}'s numbers contradict each other")
