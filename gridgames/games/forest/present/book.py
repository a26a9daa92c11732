"""The campaign's story and tables, as the frame and the reference need them."""

from gridgames.core.game import Topic
from gridgames.core.scene import Role, Tile
from gridgames.core.text import counted
from gridgames.games.forest.rules import wood
from gridgames.games.forest.rules.party import BANDS, KEEPSAKES, REWARDS
from gridgames.games.forest.rules.wood import (
    BOG,
    GROUND,
    HAUNTS,
    LEAVES,
    STREAM,
    THICKET,
    TREE,
    HauntKind,
)
from gridgames.modes.journey import Book, Region

OMEN, STEP, STRAY = "+", "*", "@"


def _role(item: str) -> Role:
    if item in wood.TOKENS:
        return Role.EERIE
    if item in wood.ERRANDS + wood.CAIRN + wood.EXIT:
        return Role.GOAL
    return {STREAM: Role.ENERGY, wood.CAMPFIRE: Role.WARNING, wood.OIL: Role.WARNING}.get(
        item, Role.PLAIN
    )


def senses(kind: HauntKind, sight: tuple[int, int]) -> str:
    low, bright = sight
    notices = (
        f"Notices you within {counted(low, 'cell')}"
        + f", or {bright} with the lantern up" * (bright > low)
    )
    notices = notices if low >= 0 else "Cannot notice you"
    hearing = "Deaf, so no noise lures it. " * (kind.hearing is None)
    hearing += f"Hears {kind.hearing} cells beyond a noise's reach. " if kind.hearing else ""
    return f"{notices}. {hearing}Rests one turn in {kind.rests_every}."


GROUND_TOPICS = {
    item: Topic(name, text, Tile(item, _role(item))) for item, (name, text) in GROUND.items()
}
HAUNT_TOPICS = {
    name: Topic(kind.name, kind.text, Tile(kind.glyph, Role.ENEMY)) for name, kind in HAUNTS.items()
}
SIGNS = {
    OMEN: Topic(
        "Omen",
        "A token lands here after your move, unless you or a friend is on it.",
        Tile(OMEN, Role.EERIE),
    ),
    STRAY: Topic(
        "A friend",
        f"Step on them before you exit, or they are lost. A new one gives {wood.RESCUE_CHEER} "
        "courage.",
        Tile(STRAY, Role.GOAL),
    ),
    STEP: Topic(
        "A haunt's next step",
        "Do not be here, or beside it. One that touches you is sated.",
        Tile(STEP, Role.DANGER),
    ),
}

BOOK = Book(
    board_noun="glade",
    upgrade_noun="keepsake",
    starts={name: Topic(band.name, band.text) for name, band in BANDS.items()},
    difficulties=(
        Topic(
            "0 Gentle", "30 more courage, 12 more between glades, and haunts that grow no worse."
        ),
        Topic("1 Standard", "The night as it is meant to be. Start here."),
        Topic("2 Old growth", "Each glade starts with two more tokens."),
        Topic("3 Company", "And with one more haunt."),
        Topic("4 Cold breath", "And every haunt frightens 1 more."),
        Topic("5 No sleep", "And resting between glades gives 5 less courage."),
        Topic("6 Black moon", "And tokens cost 2 more."),
    ),
    acts=(
        Topic(
            "Dusk",
            "Nine glades lie between you and dawn. Each dark step costs courage, and tokens x cost "
            "more. Keep away from the Entity &.",
        ),
        Topic("Midnight", f"Midnight. The Entity is now the Listener. {HAUNTS['listener'].text}"),
        Topic(
            "The last hour",
            f"The last hour. It stands upright now: the Tall One. {HAUNTS['tall_one'].text}",
        ),
    ),
    set_pieces=(
        Topic(
            "The Ring",
            "Light four waystones ?, then reach the exit E. Each rings out as it is lit.",
        ),
        Topic("The Drowned Acre", "Light the waystones ? across the water. Hounds are listening."),
        Topic(
            "The Last Mile",
            "Light the waystones ?, then run for the exit E. It knows where you are, and runs too.",
        ),
    ),
    objectives={
        "waystones": Topic("Waystones", "Light each waystone ?, then reach the exit E."),
        "key": Topic(
            "The key",
            "Light the waystone ?, find the key under a cairn o, and reach the exit E.",
        ),
        "child": Topic("A lost child", "Light the waystone ?, and lead the child c to the exit E."),
        "doll": Topic("The doll", "Take the doll d to its grave g, then reach the exit E."),
    },
    regions={
        "birches": Region("among birches", {TREE: 10, THICKET: 6, LEAVES: 5}),
        "brook": Region("by a brook", {STREAM: 1, TREE: 8, THICKET: 4}, 1),
        "briars": Region("in the briars", {TREE: 7, THICKET: 14}, 1),
        "beeches": Region("under beeches", {TREE: 11, THICKET: 3, LEAVES: 14}, 2),
        "fen": Region("in the fen", {STREAM: 1, TREE: 5, BOG: 11, THICKET: 4}, 3),
    },
    rewards=REWARDS,
    respites=("By the next glade,",) * 2,
    risk="1 more haunt, 2 more tokens",
    upgrades={name: Topic(keepsake.name, keepsake.text) for name, keepsake in KEEPSAKES.items()},
    # The Entity is introduced as it first appears; the acts tell how it changes.
    sights={HAUNTS[name].glyph: topic for name, topic in reversed(HAUNT_TOPICS.items())}
    | GROUND_TOPICS
    | SIGNS,
)
