"""What a glade is made of, and what walks in it."""

from msgspec import Struct

UNKNOWN = " "
GRASS = "."
TREE = "T"
THICKET = '"'
STREAM = "~"
BOG = "%"
LEAVES = ","
CAMPFIRE = "^"
SALT = "_"
OIL = "$"
EXIT = "E"
WAYSTONE = "?"
CAIRN = "o"
KEY = "k"
CHILD = "c"
DOLL = "d"
GRAVE = "g"

TOKEN, CHIME, CREEPER, EFFIGY = "x", "b", "v", "X"
TOKENS = TOKEN + CHIME + CREEPER + EFFIGY
BLOCKING = TREE + TOKENS
OPAQUE = TREE + THICKET
ERRANDS = WAYSTONE + KEY + CHILD + DOLL + GRAVE  # The exit opens when none of these is left.
LANDMARKS = ERRANDS + CAIRN + EXIT + CAMPFIRE  # Known from the start, however dark it is.
FERTILE = GRASS + LEAVES + UNKNOWN  # Where a token can land.

TOIL = {THICKET: 1, STREAM: 2, BOG: 3}
NOISES = {LEAVES: 4, STREAM: 4}
CHIME_NOISE, CHILD_NOISE, PEAL_NOISE = 7, 3, 9
CAMPFIRE_CHEER, ERRAND_CHEER, RESCUE_CHEER = 15, 4, 8
OIL_FLASK = 6

GROUND = {
    TREE: ("Tree", "Blocks you, most haunts, and light beyond two cells."),
    THICKET: (
        "Thicket",
        f"Costs {TOIL[THICKET]}, and stops far light. With the lantern low, it hides you.",
    ),
    STREAM: ("Stream", f"Costs {TOIL[STREAM]}, and splashes. No haunt on foot will cross it."),
    BOG: ("Bog", f"Costs {TOIL[BOG]} to stand in."),
    LEAVES: ("Dry leaves", "Free to cross, but noisy."),
    CAMPFIRE: (
        "Campfire",
        f"Gives {CAMPFIRE_CHEER} courage, once. Until then most haunts go round it.",
    ),
    SALT: ("Salt", "You can walk on it. No haunt can, and no token lands."),
    OIL: ("Oil", f"{OIL_FLASK} turns of bright light."),
    EXIT: ("Exit", "Opens once the glade's task is done."),
    WAYSTONE: ("Waystone", "Step on it to light it. That heartens you."),
    CAIRN: ("Cairn", "One of them holds the key. Light shows which."),
    KEY: ("Key", "Step on it to take it. The exit needs it."),
    CHILD: ("Lost child", "Must be led out, and cries all the way."),
    DOLL: ("Doll", "Must go to its grave. The Entity hunts its holder from anywhere."),
    GRAVE: ("Grave", "Where the doll belongs."),
    TOKEN: ("Token", "Blocks you; haunts pass. Ending beside lit ones costs 5, however many."),
    CHIME: ("Bone chime", "A token that rings when you end beside it."),
    CREEPER: ("Creeper", "A token that sends omens towards you, when within five cells."),
    EFFIGY: ("Effigy", "A token that frightens from two cells away."),
}
ITEMS = (*GROUND, GRASS, UNKNOWN)


class HauntKind(Struct, frozen=True, kw_only=True):
    name: str
    glyph: str
    text: str
    dread: int  # For ending a turn beside it.
    touch: int  # For ending a turn where it steps.
    sight: tuple[int, int]  # How far off it notices a low lantern, and a bright one.
    hearing: int | None = None  # Added to how far a noise carries; None if it is deaf.
    rests_every: int
    barriers: str = TREE + STREAM + SALT + CAMPFIRE
    entity: bool = False


HAUNTS = {
    "walker": HauntKind(
        name="The Walker",
        glyph="&",
        text="The Entity hunts light and noise, but slowly.",
        dread=6,
        touch=15,
        sight=(3, 7),
        hearing=0,
        rests_every=2,
        entity=True,
    ),
    "listener": HauntKind(
        name="The Listener",
        glyph="&",
        text="It hears much further, tires less, and leaves a token where it rests.",
        dread=8,
        touch=18,
        sight=(3, 7),
        hearing=4,
        rests_every=3,
        entity=True,
    ),
    "tall_one": HauntKind(
        name="The Tall One",
        glyph="&",
        text="It steps over trees, sees further, and seldom rests.",
        dread=8,
        touch=20,
        sight=(4, 9),
        hearing=2,
        rests_every=4,
        barriers=STREAM + SALT + CAMPFIRE,
        entity=True,
    ),
    "wisp": HauntKind(
        name="Wisp",
        glyph="w",
        text=f"Drifts over all but salt to your lantern, and drinks {OIL_FLASK} oil if it touches.",
        dread=3,
        touch=4,
        sight=(3, 9),
        rests_every=2,
        barriers=SALT,
    ),
    "hound": HauntKind(
        name="Hound",
        glyph="h",
        text="Smells you within two cells, and runs to any noise. Water stops it.",
        dread=5,
        touch=8,
        sight=(2, 2),
        hearing=2,
        rests_every=4,
    ),
    "shade": HauntKind(
        name="Shade",
        glyph="s",
        text="Creeps after you from afar, but cannot move in bright light.",
        dread=6,
        touch=10,
        sight=(6, 6),
        rests_every=3,
    ),
}
ENTITIES = ("walker", "listener", "tall_one")
