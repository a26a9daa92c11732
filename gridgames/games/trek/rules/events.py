"""What can happen in a sector."""

from gridgames.core.grid import Cell
from gridgames.core.state import Event
from gridgames.games.trek.rules.sector import Arrival, Ship
from gridgames.games.trek.starship import DamageRange, StarShip


class Moved(Event, frozen=True):
    ship_id: int
    origin: Cell
    target: Cell
    how: str  # "flies", "warps", or "lurks"; "pushed" by the player, or else "thrown".


class Fired(Event, frozen=True):
    ship_id: int
    weapon: str
    origin: Cell
    cells: tuple[Cell, ...]


class Hit(Event, frozen=True):
    source: str  # A weapon of the player's, or the id of an upgrade, a ship's class or terrain.
    attacker: int | None
    rolled_from: DamageRange
    damage: int
    piercing: bool
    before: StarShip
    after: StarShip
    own: bool = False  # It came of the player's action, and not of anyone's fire or of waiting.


class Destroyed(Event, frozen=True):
    ship: Ship
    set_up: bool = False  # The player did not do it directly.
    spent: bool = False  # Its own shot did.


class Blocked(Event, frozen=True):
    """A flare has been put out."""

    arrival: Arrival


class Ruined(Event, frozen=True):
    """Terrain has been destroyed, or taken by a ship of some class."""

    cell: Cell
    terrain: str
    thief: str = ""


class Used(Event, frozen=True):
    """The player's `f`."""

    upgrade: str


class Sapped(Event, frozen=True):
    kind: str
    energy: int


class LifeLost(Event, frozen=True):
    ship: Ship


class Drained(Event, frozen=True):
    """Terrain or an upgrade has emptied a ship's shields."""

    ship: StarShip  # As it was.
    source: str


class AllyLost(Event, frozen=True):
    ship: Ship


class AllyHome(Event, frozen=True):
    kind: str


class Aimed(Event, frozen=True):
    ship: Ship


class Arrived(Event, frozen=True):
    ship: Ship


class Collected(Event, frozen=True):
    terrain: str


class Noted(Event, frozen=True):
    """Something with no numbers to it."""

    what: str
