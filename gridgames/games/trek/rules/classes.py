"""The ships of the campaign."""

from msgspec import Struct

from gridgames.games.trek.starship import CRUISER, Systems


class ShipClass(Struct, frozen=True):
    name: str
    glyph: str
    systems: Systems
    movement: str  # A style in movement.py.
    pattern: str  # A pattern in patterns.py, or nothing if it is unarmed.
    text: str
    reloads: bool = False  # After each shot it spends a turn still and silent.
    duty: str = ""  # "tends", "mines" or "launches".
    next_life: str = ""  # What a boss becomes instead of being destroyed.
    boss: bool = False

    @property
    def short_name(self) -> str:
        """The same for each of a boss's lives."""
        return self.name.partition(",")[0]


def _systems(hull: int, shields: int, damage: int, **extensions: int) -> Systems:
    return Systems(hull, shields, (damage, damage), **extensions)  # type: ignore[arg-type]


FREIGHTER = "freighter"
CLASSES = {
    "drone": ShipClass(
        "drone",
        "d",
        _systems(2, 0, 2),
        "chase",
        "arc",
        "Closes in and rakes the three cells ahead.",
    ),
    "raider": ShipClass(
        "raider",
        "R",
        _systems(3, 2, 3, warp_range=2),
        "strafe",
        "wedge",
        "Crosses two cells and fires only forward. Slip in beside it.",
    ),
    "cruiser": ShipClass(
        "cruiser",
        "C",
        _systems(4, 2, 2),
        "patrol",
        "ring",
        "Always hits you if you end beside it. Keep off, or shove it.",
    ),
    "lancer": ShipClass(
        "lancer",
        "L",
        _systems(4, 0, 3, piercing=True),
        "snipe",
        "lance",
        "Its beam goes through shields, and through its friends.",
        reloads=True,
    ),
    "mortar": ShipClass(
        "mortar",
        "M",
        _systems(4, 1, 3),
        "besiege",
        "shell",
        "Lobs a shell over anything, but not close by. A shove cannot turn it.",
        reloads=True,
    ),
    "tender": ShipClass(
        "tender",
        "T",
        _systems(4, 0, 2, regeneration=2),
        "follow",
        "pulse",
        "Gives shields to the ships beside it, every turn.",
        duty="tends",
    ),
    "stalker": ShipClass(
        "stalker",
        "S",
        _systems(5, 0, 5, cloak=True),
        "chase",
        "sweep",
        "Strikes from cloak before you can; if it hits, you lose your shot.",
        reloads=True,
    ),
    "sapper": ShipClass(
        "sapper",
        "Z",
        _systems(4, 2, 2),
        "circle",
        "flanks",
        "Circles you, drops mines, and fires from both sides.",
        duty="mines",
    ),
    "bulwark": ShipClass(
        "bulwark",
        "B",
        _systems(6, 2, 3, adaptive=True),
        "plod",
        "cross",
        "Takes less from each repeat of a weapon. Mix your attacks.",
    ),
    "classic": ShipClass(
        "classic cruiser",
        "K",
        CRUISER,
        "drift",
        "ring",
        "Wanders, and hits you if you end beside it.",
    ),
    FREIGHTER: ShipClass(
        "freighter",
        "F",
        _systems(12, 4, 0, regeneration=2),
        "convoy",
        "",
        "Keep within two cells: it hurries, and enemies aim at you instead.",
    ),
    "warden": ShipClass(
        "Warden",
        "W",
        _systems(9, 2, 3),
        "plod",
        "cross",
        "Fires four ways at once. It has two lives.",
        next_life="warden_woken",
        boss=True,
    ),
    "warden_woken": ShipClass(
        "Warden, woken",
        "W",
        _systems(14, 0, 4),
        "chase",
        "star",
        "Now it hunts, launches drones, and fires all eight ways.",
        reloads=True,
        duty="launches",
        boss=True,
    ),
    "matriarch": ShipClass(
        "Matriarch",
        "Q",
        _systems(9, 2, 2),
        "besiege",
        "shell",
        "Shells you, launches drones, and has two lives.",
        duty="launches",
        next_life="matriarch_bare",
        boss=True,
    ),
    "matriarch_bare": ShipClass(
        "Matriarch, bare",
        "Q",
        _systems(9, 2, 3, adaptive=True),
        "strafe",
        "wedge",
        "Her hangars gone, she charges, and learns each weapon.",
        boss=True,
    ),
    "admiral": ShipClass(
        "Admiral",
        "A",
        _systems(9, 2, 4, warp_range=2, regeneration=1),
        "strafe",
        "wedge",
        "Fast, mends his shields, and has three lives.",
        next_life="admiral_veiled",
        boss=True,
    ),
    "admiral_veiled": ShipClass(
        "Admiral, veiled",
        "A",
        _systems(6, 0, 4, cloak=True, warp_range=2),
        "chase",
        "sweep",
        "He cloaks. Watch for the wake.",
        reloads=True,
        next_life="admiral_burning",
        boss=True,
    ),
    "admiral_burning": ShipClass(
        "Admiral, burning",
        "A",
        _systems(9, 0, 3, piercing=True),
        "plod",
        "fan",
        "Three beams at once, through shields and all.",
        boss=True,
    ),
}
BOSSES = ("warden", "matriarch", "admiral")

# For each class that fills ordinary sectors: the first stage it appears in, and its weight.
RANKS = {
    "drone": (0, 1),
    "raider": (0, 2),
    "cruiser": (1, 2),
    "lancer": (1, 2),
    "mortar": (3, 2),
    "tender": (3, 1),
    "stalker": (4, 2),
    "sapper": (6, 2),
    "bulwark": (6, 3),
}
