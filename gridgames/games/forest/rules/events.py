"""What can happen in a glade."""

from gridgames.core.grid import Cell
from gridgames.core.state import Event


class Walked(Event, frozen=True):
    origin: Cell
    target: Cell


class Heard(Event, frozen=True):
    cell: Cell
    reach: int


class Frightened(Event, frozen=True):
    """A turn's cost in courage, by cause."""

    before: int
    causes: dict[str, int]
    after: int


class Heartened(Event, frozen=True):
    cause: str  # An id, or "rescue".
    amount: int
    brimming: bool  # There was no room for all of it.


class Worked(Event, frozen=True):
    """A keepsake has acted, or terrain has been taken, with no change in courage."""

    source: str


class Charmed(Event, frozen=True):
    keepsake: str


class Touched(Event, frozen=True):
    kind: str
    oil_lost: int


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
