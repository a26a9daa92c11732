"""What looks the same in every variant of Trek."""

from collections.abc import Iterator

from gridgames.core.grid import Cell
from gridgames.core.scene import ARROWS, Frame, Gauge, Role, Tile
from gridgames.games.trek.starship import StarShip

WRECK = Tile("*", Role.IMPACT)
WAKES = {direction: Tile(arrow, Role.FAINT) for direction, arrow in ARROWS.items()}


def ship_gauges(ship: StarShip) -> tuple[Gauge, Gauge]:
    shields = ship.shields / (ship.systems.shields or 1)
    hull = ship.hull / ship.systems.hull
    # Small numbers have room for their limit.
    hull_reading = f"{ship.hull}/{ship.systems.hull}" if ship.systems.hull < 100 else str(ship.hull)
    return (
        Gauge("Shields", ship.shield_reading, Role.ENERGY, shields),
        Gauge(
            "Hull",
            hull_reading,
            Role.GOOD if hull > 0.5 else Role.DANGER,
            hull,
            f"Hull {ship.hull} of {ship.systems.hull}",
        ),
    )


def explosion(tiles: dict[Cell, Tile], cells: list[Cell]) -> Iterator[Frame]:
    for tile in (Tile("***", Role.IMPACT), Tile("· ·", Role.WARNING)) if cells else ():
        yield Frame(tiles | dict.fromkeys(cells, tile), 0.13)


def strength(ship: StarShip) -> str:
    return f"Shields {ship.shields}, hull {ship.hull} of {ship.systems.hull}."
