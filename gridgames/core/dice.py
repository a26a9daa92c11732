"""Seeded rolls that are the same on every platform and Python version.

The generator is SplitMix64. Its whole state is one number, so a game's state can carry it.
"""

from collections.abc import Sequence
from itertools import combinations
from math import comb, prod
from typing import Annotated, Self, TypeVar

from msgspec import Meta

T = TypeVar("T")
DiceState = Annotated[int, Meta(ge=0)]

_SPAN = 1 << 64
_MASK = _SPAN - 1


class Dice:
    """Rolls for one step: made from a state's number, and read back into the next state."""

    __slots__ = ("state",)

    def __init__(self, state: DiceState) -> None:
        self.state = state

    @classmethod
    def seeded(cls, seed: str, stream: str) -> Self:
        """Dice for one named use of a seed, independent of its other uses."""
        dice = cls(0)
        for byte in f"{stream}\0{seed}".encode():
            dice.state ^= byte
            dice.state = dice.below(_SPAN)
        return dice

    @classmethod
    def branch(cls, state: DiceState, number: int) -> Self:
        """One of many independent streams that hang on one hidden number."""
        return cls(cls(state ^ number).below(_SPAN))

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) & _MASK
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _MASK
        return (bits ^ bits >> 31) * limit >> 64

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low if low == high else low + self.below(high - low + 1)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def take(self, pool: list[T], count: int) -> list[T]:
        """Remove and return `count` random items, or all of them if there are fewer."""
        return [pool.pop(self.below(len(pool))) for _ in range(min(count, len(pool)))]


def chance_of_at_least(total: int, rolls: Sequence[tuple[int, int]]) -> float:
    """The exact chance that uniform rolls, each a (low, high) pair, add up to `total` or more."""
    if sum(high for _, high in rolls) < total:
        return 0.0
    slack = total - 1 - sum(low for low, _ in rolls)
    sides = [high - low + 1 for low, high in rolls]
    # Count the ways to fall short, by inclusion and exclusion of rolls that pass their top face.
    short: int = sum(
        (-1) ** size * comb(slack - sum(overshot) + len(sides), len(sides))
        for size in range(len(sides) + 1)
        for overshot in combinations(sides, size)
        if sum(overshot) <= slack
    )
    return (prod(sides) - short) / prod(sides)
