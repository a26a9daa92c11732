"""The player's ships, their upgrades, and what comes back between sectors."""

from collections.abc import Callable
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from gridgames.games.trek.rules.sector import Flagship
from gridgames.games.trek.starship import PLAYER_ID, Systems
from gridgames.modes.journey import SET_PIECE, Route


class Hull(Struct, frozen=True):
    name: str
    text: str
    systems: Systems
    energy: int
    torpedoes: int
    gear: tuple[str, ...]


HULLS = {
    "wayfarer": Hull(
        "Wayfarer",
        "An all-rounder, with a warp drive, a tractor beam and two torpedoes.",
        Systems(14, 3, (3, 3), warp_range=2),
        3,
        2,
        ("tractor",),
    ),
    "shade": Hull(
        "Shade",
        "Thin-skinned. It warps, cloaks, and strikes first. No tractor beam.",
        Systems(12, 3, (3, 3), warp_range=2, cloak=True),
        4,
        1,
        (),
    ),
    "ox": Hull(
        "Ox",
        "A tug with weak phasers and no warp. It wrecks ships by shoving them.",
        Systems(14, 2, (2, 2), regeneration=1),
        4,
        2,
        ("tractor", "heavy_tractor"),
    ),
}


_warps, _pushes = attrgetter("has_warp"), attrgetter("has_tractor")


class Upgrade(Struct, frozen=True):
    """Its id joins the ship's gear, where the rules look for it; some change numbers too."""

    name: str
    text: str
    fits: Callable[[Flagship], bool] = lambda _: True
    systems: dict[str, int] = {}  # Added to these systems, or switching them on.
    energy: int = 0
    torpedoes: int = 0


UPGRADES = {
    "warp_drive": Upgrade(
        "Warp drive",
        "`d`: jump two cells, over anything, for 1 energy. You hold 1 more energy.",
        lambda ship: not ship.has_warp,
        {"warp_range": 1},
        energy=1,
    ),
    "long_coils": Upgrade(
        "Long coils",
        "Warp jumps three cells, and you hold 1 more energy.",
        _warps,
        {"warp_range": 1},
        energy=1,
    ),
    "warp_shock": Upgrade(
        "Warp shock",
        "Enemies beside the end of your jump take 4. A jump that wrecks one is free.",
        _warps,
    ),
    "warp_wake": Upgrade(
        "Warp wake",
        "Enemies within two cells of your take-off take 3, and lose their shot.",
        _warps,
    ),
    "cloak": Upgrade(
        "Cloak",
        "`f`: vanish for three turns, for 2 energy, and strike first. You enter sectors cloaked, "
        "and hold 1 more energy.",
        lambda ship: not ship.systems.cloak,
        {"cloak": True},
        energy=1,
    ),
    "ambush_protocol": Upgrade(
        "Ambush protocol",
        "Cloaking costs 1 energy, and a strike from it deals 2 more, not 1.",
        lambda ship: ship.systems.cloak,
    ),
    "tractor": Upgrade(
        "Tractor beam",
        "`s`: shove a ship two cells, for 1 energy. You hold 2 more energy.",
        energy=2,
    ),
    "heavy_tractor": Upgrade(
        "Heavy tractor",
        "Shoves go three cells; crashes deal 2 more. You hold 1 more energy.",
        _pushes,
        energy=1,
    ),
    "ion_tether": Upgrade(
        "Ion tether", "Shoves reach three cells, and one that wrecks a ship is free.", _pushes
    ),
    "adaptive_shields": Upgrade(
        "Adaptive shields",
        "Each hit from a class of ship, or by your phasers on it, takes a quarter off that class's "
        "fire, up to three quarters. Another class starts it again.",
        lambda ship: not ship.systems.adaptive,
        {"adaptive": True},
    ),
    "regenerator": Upgrade(
        "Regenerator",
        "Shields regain 1 on each turn that nothing hits you.",
        lambda ship: not ship.systems.regeneration,
        {"regeneration": 1},
    ),
    "mirror_hull": Upgrade("Mirror hull", "A ship whose shot hits you takes 3."),
    "wreck_skimmer": Upgrade("Wreck skimmer", "Each ship destroyed gives back 1 shield."),
    "lance_emitters": Upgrade(
        "Lance emitters",
        "Phasers go through shields, straight to the hull.",
        lambda ship: not ship.systems.piercing,
        {"piercing": True},
    ),
    "long_emitters": Upgrade("Long emitters", "Phasers reach two cells in a straight line."),
    "scatter_array": Upgrade(
        "Scatter array", "Phasers also deal 2 to every enemy beside the target."
    ),
    "ring_battery": Upgrade(
        "Ring battery", "Phasers also deal 2 to every other enemy within two cells of you."
    ),
    "concussion_lenses": Upgrade(
        "Concussion lenses", "Phasers shove a survivor one cell. Such a crash deals 1."
    ),
    "bracing": Upgrade("Bracing", "If you stay put, phasers deal 2 more and shots at you 2 less."),
    "volatile_rounds": Upgrade("Volatile rounds", "A destroyed ship deals 2 to enemies beside it."),
    "cluster_warheads": Upgrade(
        "Cluster warheads",
        "Torpedoes scatter bomblets: 3 to enemies beside the target. You get two now, and one "
        "after each sector.",
        torpedoes=2,
    ),
    "foundry": Upgrade("Foundry", "Builds two torpedoes now, and after each sector.", torpedoes=2),
    "siphon": Upgrade("Siphon", "Every seventh ship destroyed gives back 1 energy."),
    "repair_swarm": Upgrade("Repair swarm", "Every third ship destroyed mends 1 hull."),
    "hazard_plating": Upgrade(
        "Hazard plating",
        "Mines, coronas and nebulae spare you, and the fleet deals 1 less. 2 more hull.",
        systems={"hull": 2},
    ),
    "armour": Upgrade("Armour", "6 more hull.", systems={"hull": 6}),
    "deep_shields": Upgrade("Deep shields", "2 more shields.", systems={"shields": 2}),
    "capacitors": Upgrade("Capacitors", "You hold 3 more energy.", energy=3),
}

# Each amount is for a usual route, and for a risky one.
REPAIRS, TORPEDOES, PLATING = (5, 8), (1, 3), (1, 2)
REFIT = 8  # Hull mended after each boss.
REWARDS = {
    "repairs": (f"up to {REPAIRS[0]} hull mended", f"up to {REPAIRS[1]} hull mended"),
    "torpedoes": ("a torpedo", f"{TORPEDOES[1]} torpedoes"),
    "plating": (f"{PLATING[0]} more hull, for good", f"{PLATING[1]} more hull, for good"),
}

GENTLE, LEAN_STORES = 0, 5


def launch(start: str, difficulty: int) -> Flagship:
    hull = HULLS[start]
    systems = hull.systems
    if difficulty == GENTLE:
        systems = replace(systems, hull=systems.hull + 8, shields=systems.shields + 2)
    energy = hull.energy - (difficulty >= LEAN_STORES)
    ship = Flagship.launch(PLAYER_ID, systems, 0)
    return replace(ship, max_energy=energy, energy=energy, torpedoes=hull.torpedoes, gear=hull.gear)


def can_fit(ship: Flagship, name: str) -> bool:
    return name not in ship.gear and UPGRADES[name].fits(ship)


def fit(ship: Flagship, name: str) -> Flagship:
    upgrade = UPGRADES[name]
    return replace(
        _improved(ship, upgrade.systems),
        max_energy=ship.max_energy + upgrade.energy,
        energy=ship.energy + upgrade.energy,
        torpedoes=ship.torpedoes + upgrade.torpedoes,
        gear=(*ship.gear, name),
    )


def rested(ship: Flagship, reward: Route | None) -> Flagship:
    """Shields and energy come back between sectors. The hull needs a reward, or a boss."""
    repairs, torpedoes = 0, 2 * ("foundry" in ship.gear) + ("cluster_warheads" in ship.gear)
    if reward and reward.objective == SET_PIECE:
        repairs += REFIT
    if reward and reward.reward == "repairs":
        repairs += REPAIRS[reward.risky]
    elif reward and reward.reward == "torpedoes":
        torpedoes += TORPEDOES[reward.risky]
    elif reward:
        ship = _improved(ship, {"hull": PLATING[reward.risky]})
    return replace(
        ship.repaired(repairs),
        shields=ship.systems.shields,
        energy=ship.max_energy,
        torpedoes=ship.torpedoes + torpedoes,
        cloaked=0,
    )


def _improved(ship: Flagship, gains: dict[str, int]) -> Flagship:
    changes = {
        name: gain if gain is True else getattr(ship.systems, name) + gain
        for name, gain in gains.items()
    }
    return replace(
        ship,
        systems=replace(ship.systems, **changes),
        hull=ship.hull + gains.get("hull", 0),
        shields=ship.shields + gains.get("shields", 0),
    )
