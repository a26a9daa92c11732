"""Courage, tokens and panic, as every variant has them."""

from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import Meta

from gridgames.core.dice import Dice
from gridgames.core.grid import ADJACENT, DIRECTIONS, NEIGHBOURS, Cell
from gridgames.core.state import Amount, Event, Positive, Stored

StepResult = Literal["moved", "blocked", "off_grid"]
Courage = Annotated[int, Meta(ge=-(10**9), le=10**9)]


class Haunting(Stored, frozen=True):
    """The numbers in the rules."""

    courage: Positive
    turn_drain: Amount
    token_drain: Amount
    panic_below: Amount
    panic_percent: Annotated[int, Meta(ge=0, le=100)]
    panic_steps: Annotated[int, Meta(ge=1, le=10)]
    new_tokens: tuple[Amount, Amount]  # The fewest and the most in a turn.

    def may_panic(self, courage: int) -> bool:
        return courage < self.panic_below

    def token_dread(self, ground: str, cell: Cell, tokens: str) -> int:
        """Paid once, however many tokens are adjacent."""
        for neighbour in ADJACENT[cell]:
            if ground[neighbour] in tokens:
                return self.token_drain
        return 0


class PanicRolled(Event, frozen=True):
    roll: int
    percent: int
    panicked: bool


class PanicStep(Event, frozen=True):
    origin: Cell
    direction: str
    result: StepResult


class TokensLanded(Event, frozen=True):
    rolled: int
    cells: tuple[Cell, ...]


def roll_panic(haunting: Haunting, courage: int, dice: Dice, events: list[Event]) -> bool:
    if not haunting.may_panic(courage):
        return False
    roll = dice.between(1, 100)
    events.append(PanicRolled(roll, haunting.panic_percent, roll <= haunting.panic_percent))
    return roll <= haunting.panic_percent


def step_result(cell: Cell, direction: str, is_open: Callable[[Cell], bool]) -> StepResult:
    target = NEIGHBOURS[cell].get(direction)
    if target is None:
        return "off_grid"
    return "moved" if is_open(target) else "blocked"


def run_in_panic(
    cell: Cell,
    steps: int,
    is_open: Callable[[Cell], bool],
    way_out: Cell | None,
    dice: Dice,
    events: list[Event],
) -> Cell:
    """Where random steps end. A step that fails is used up, and the way out stops them."""
    for _ in range(steps):
        if cell == way_out:
            break
        direction = dice.choice(DIRECTIONS)
        result = step_result(cell, direction, is_open)
        events.append(PanicStep(cell, direction, result))
        if result == "moved":
            cell = NEIGHBOURS[cell][direction]
    return cell
