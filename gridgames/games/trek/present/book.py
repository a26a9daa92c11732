"""The campaign's story and tables, as the frame and the reference need them."""

from gridgames.core.game import Topic
from gridgames.core.scene import Role, Tile
from gridgames.games.trek.rules.classes import CLASSES, FREIGHTER, ShipClass
from gridgames.games.trek.rules.outfitting import HULLS, REFIT, REWARDS, UPGRADES
from gridgames.games.trek.rules.sector import Physics
from gridgames.games.trek.rules.terrain import (
    ASTEROID,
    BEACON,
    CORONA,
    GATE,
    MINE,
    NEBULA,
    SALVAGE,
    STAR,
    STARBASE,
    TERRAIN,
)
from gridgames.modes.journey import Book, Region

WAKE, ARRIVAL, DECOY = "~", "&", "h"
HOLD_TURNS = 42

# For the styles of movement that a class's own text leaves unsaid.
_HABITS = {
    "convoy": "Alone it moves one turn in three, and is hunted. It takes a shortest way to the "
    "beacon and then the gate, heedless of fire, and clears mines. You can shove it only "
    "when it is under fire.",
    "patrol": "It hits a freighter too, but no enemy ship. It comes near, then wanders.",
    "follow": "It keeps beside its friends.",
    "strafe": "It keeps moving, two cells off.",
    "plod": "It moves every other turn, to line up two cells off.",
    "snipe": "It holds still once it is in line with you, even with a rock between.",
    "besiege": "It backs off to four cells, a step every other turn.",
}


def described(kind: ShipClass) -> str:
    regained = kind.systems.regeneration
    habits = (
        _HABITS.get(kind.movement),
        "It rests a turn after each shot that it fires." * kind.reloads,
        f"Its shields regain {regained} on a turn without a hit."
        * bool(regained and kind.systems.shields),
    )
    return " ".join(filter(None, (kind.text, *habits)))


def terrain_text(glyph: str, physics: Physics) -> str:
    """With its damage, which a scenario may have changed."""
    damage = {MINE: physics.mine, CORONA: physics.corona}.get(glyph)
    return TERRAIN[glyph][1] + f" It deals {damage}." * (damage is not None)


TERRAIN_ROLES = {
    ASTEROID: Role.PLAIN,
    NEBULA: Role.EERIE,
    STAR: Role.WARNING,
    CORONA: Role.WARNING,
    MINE: Role.WARNING,
    STARBASE: Role.GOOD,
    SALVAGE: Role.GOOD,
    BEACON: Role.GOAL,
    GATE: Role.GOAL,
}
TERRAIN_TOPICS = {
    glyph: Topic(name, text, Tile(glyph, TERRAIN_ROLES[glyph]))
    for glyph, (name, text) in TERRAIN.items()
}
SHIP_TOPICS = {
    name: Topic(
        kind.name[0].upper() + kind.name[1:],
        kind.text,
        Tile(kind.glyph, Role.GOAL if name == FREIGHTER else Role.ENEMY),
    )
    for name, kind in CLASSES.items()
}
SIGNS = {
    WAKE: Topic("Wake", "A cloaked ship was here last turn. It is coming.", Tile(WAKE, Role.ENEMY)),
    ARRIVAL: Topic(
        "Warp flare",
        "A ship arrives here next turn, or waits until the cell is free.",
        Tile(ARRIVAL, Role.WARNING),
    ),
    DECOY: Topic("Echo", "The enemy thinks you are here.", Tile(DECOY, Role.ENERGY)),
}

BOOK = Book(
    board_noun="sector",
    upgrade_noun="upgrade",
    starts={name: Topic(hull.name, hull.text) for name, hull in HULLS.items()},
    difficulties=(
        Topic("0 Gentle", "A stronger ship, fewer enemies and a slower fleet."),
        Topic("1 Standard", "The game as it is meant to be. Start here."),
        Topic("2 Hot pursuit", "The fleet comes four turns sooner."),
        Topic("3 Escorts", "And every sector has two more enemies."),
        Topic("4 Hardened", "And every enemy has 1 more shield."),
        Topic("5 Lean stores", "And you hold 1 less energy."),
        Topic("6 No quarter", "And every enemy shot deals 1 more."),
    ),
    acts=(
        Topic(
            "The Marches",
            "Nine sectors from home, a fleet behind. Enemy fire will land on the numbered cells: "
            "move clear, then shoot.",
        ),
        Topic("The Shoals", "The Shoals. Charts are no use here, and something is following."),
        Topic(
            "The Blockade",
            "The Blockade: veterans, harder to kill. That faint star is home.",
        ),
    ),
    set_pieces=(
        Topic("The Warden", f"Destroy the Warden, W. That mends {REFIT} hull."),
        Topic("The Matriarch", f"Destroy the Matriarch, Q. That mends {REFIT} hull."),
        Topic("The Admiral", "Destroy the Admiral, A."),
    ),
    objectives={
        "destroy": Topic("Battle", "Destroy every enemy."),
        "gate": Topic("Gate run", "Touch each beacon ?, then reach the gate O."),
        "hold": Topic(
            "Hold out", f"Survive the {HOLD_TURNS} turns that the drive needs. Each kill saves two."
        ),
        "protect": Topic(
            "Convoy", "Guard freighter F to beacon ? and gate O, or forfeit the reward and upgrade."
        ),
    },
    regions={
        "belt": Region("asteroid belt", {ASTEROID: 11}),
        "void": Region("open space", {ASTEROID: 5}, 1),
        "outpost": Region("by a starbase", {ASTEROID: 7, STARBASE: 1}, 1),
        "nebula": Region("in a nebula", {ASTEROID: 5, NEBULA: 12}, 2),
        "star": Region("near a star", {STAR: 1, ASTEROID: 5}, 3),
        "minefield": Region("in a minefield", {ASTEROID: 5, MINE: 8}, 4),
    },
    rewards=REWARDS,
    respites=("So", "With the repairs that follow a boss,"),
    risk="1 or 2 more enemies",
    upgrades={name: Topic(upgrade.name, upgrade.text) for name, upgrade in UPGRADES.items()},
    # A boss is introduced by its first life.
    sights={CLASSES[name].glyph: topic for name, topic in reversed(SHIP_TOPICS.items())}
    | TERRAIN_TOPICS
    | SIGNS,
)
