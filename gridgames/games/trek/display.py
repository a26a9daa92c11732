"""What looks the same in every variant of Trek."""

from gridgames.core.scene import HULL, SHIELDS, Gauge, Role, Tile
from gridgames.games.trek.starship import StarShip

WRECK = Tile("*", Role.IMPACT, "Wreck", "..d..O .sO... dOYs.l ..lOd. O..s.. .d...s")


def ship_gauges(ship: StarShip) -> tuple[Gauge, Gauge]:
    shields = ship.shields / (ship.systems.shields or 1)
    hull = ship.hull / ship.systems.hull
    # Small numbers have room for their limit.
    hull_reading = f"{ship.hull}/{ship.systems.hull}" if ship.systems.hull < 100 else str(ship.hull)
    return (
        Gauge("Shields", ship.shield_reading, Role.ENERGY, shields, sign=SHIELDS),
        Gauge(
            "Hull",
            hull_reading,
            Role.GOOD if hull > 0.5 else Role.DANGER,
            hull,
            f"Hull {ship.hull} of {ship.systems.hull}",
            HULL,
        ),
    )


def strength(ship: StarShip) -> str:
    return f"Shields {ship.shields}, hull {ship.hull} of {ship.systems.hull}."
