"""What can happen in the forest."""

from typing import Literal

from gridgames.core.grid import Cell
from gridgames.core.state import Event

StepResult = Literal["moved", "blocked", "off_grid"]


class NightFell(Event, frozen=True):
    pass


class PartyMoved(Event, frozen=True):
    origin: Cell
    target: Cell


class PanicRolled(Event, frozen=True):
    roll: int
    percent: int
    panicked: bool


class PanicStep(Event, frozen=True):
    origin: Cell
    direction: str
    result: StepResult


class CourageFell(Event, frozen=True):
    before: int
    turn_drain: int
    token_drain: int
    after: int


class TokensLanded(Event, frozen=True):
    rolled: int
    cells: tuple[Cell, ...]


class ExitCutOff(Event, frozen=True):
    pass
