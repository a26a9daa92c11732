"""What can happen in a glade."""

from gridgames.core.grid import Cell
from gridgames.core.state import Event


class Walked(Event, frozen=True):
    origin: Cell
    target: Cell


class Noise(Event, frozen=True):
    cell: Cell
    reach: int


class Frightened(Event, frozen=True):
    """A turn's cost in courage, by cause."""

    before: int
    causes: dict[str, int]
    after: int


class Heartened(Event, frozen=True):
    cause: str
    amount: int
    brimming: bool  # There was no room for all of it.


class Touched(Event, frozen=True):
    kind: str


class HauntPlanned(Event, frozen=True):
    kind: str
    cell: Cell
    step: Cell
    mood: str
    was: str


class Helped(Event, frozen=True):
    friend: str


class Scattered(Event, frozen=True):
    friend: str
    cell: Cell


class LeftBehind(Event, frozen=True):
    friends: tuple[str, ...]


class Joined(Event, frozen=True):
    friend: str


class Noted(Event, frozen=True):
    """Something with no numbers to it."""

    what: str
