"""What can happen in the forest."""

from gridgames.core.grid import Cell
from gridgames.core.state import Event


class NightFell(Event, frozen=True):
    pass


class PartyMoved(Event, frozen=True):
    origin: Cell
    target: Cell


class CourageFell(Event, frozen=True):
    before: int
    turn_drain: int
    token_drain: int
    after: int


class ExitCutOff(Event, frozen=True):
    pass
