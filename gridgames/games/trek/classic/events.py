"""What can happen in Trek."""

from gridgames.core.grid import Cell
from gridgames.core.state import Event
from gridgames.games.trek.classic.galaxy import Galaxy
from gridgames.games.trek.starship import StarShip


class ShipsPlaced(Event, frozen=True):
    galaxy: Galaxy


class PlayerMoved(Event, frozen=True):
    origin: Cell
    target: Cell


class EnemyMoved(Event, frozen=True):
    ship_id: int
    origin: Cell
    target: Cell
    roll: int
    options: int


class Hit(Event, frozen=True):
    attacker: StarShip
    damage: int
    before: StarShip
    after: StarShip


class FireEnded(Event, frozen=True):
    player: StarShip
