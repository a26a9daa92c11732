"""The parties, their friends and keepsakes, and what comes back between glades."""

from msgspec import Struct
from msgspec.structs import replace

from gridgames.games.forest.fear import Haunting
from gridgames.games.forest.rules import wood
from gridgames.games.forest.rules.glade import Friend, Glade, Party
from gridgames.modes.journey import Route


class Skill(Struct, frozen=True):
    verb: str
    uses: int  # In each glade.
    text: str


THROW, SONG_CHEER, SCOUT_CHEER, WARD_TURNS, STARE_TURNS = 4, 12, 5, 4, 4
FRIENDS = {
    "mara": Skill(
        "salt",
        2,
        "Salts a token, open ground or leaves beside you, for good.",
    ),
    "tomas": Skill("vault", 3, "As your move, takes the party two cells, over anything."),
    "pip": Skill(
        "stone",
        2,
        f"Throws a stone {THROW} cells, over anything. What hears it is lured there, and "
        "forgets you.",
    ),
    "wren": Skill(
        "sing", 1, f"Gives {SONG_CHEER} courage, with a song that carries across the glade."
    ),
    "odile": Skill("pray", 1, f"Robs the tokens of their terror for {WARD_TURNS} turns."),
    "bram": Skill("axe", 2, "Clears trees, thicket and tokens from the three cells ahead. Noisy."),
    "isa": Skill(
        "stare",
        1,
        f"Every haunt that is shown forgets you, and is still and harmless for {STARE_TURNS} "
        "turns.",
    ),
    "finn": Skill(
        "scout",
        1,
        f"Climbs a tree: the glade is mapped, the omens fade, and {SCOUT_CHEER} courage.",
    ),
}


class Band(Struct, frozen=True):
    name: str
    text: str
    friends: tuple[str, ...]
    oil: int
    keepsakes: tuple[str, ...] = ()


BANDS = {
    "ramblers": Band(
        "Ramblers", "Mara salts tokens and Tomas vaults: find a way through.", ("mara", "tomas"), 10
    ),
    "choir": Band(
        "Choir",
        "Wren sings and Odile prays: keep your nerve, and be heard. They carry a hymnal.",
        ("wren", "odile"),
        10,
        ("hymnal",),
    ),
    "poachers": Band(
        "Poachers",
        "Bram hews and Pip lures: make your own way. They carry a tinderbox, and much oil.",
        ("bram", "pip"),
        24,
        ("tinderbox",),
    ),
}


class Keepsake(Struct, frozen=True):
    """Its id joins the party's keepsakes, where the rules look for it; some change numbers too."""

    name: str
    text: str
    haunting: dict[str, int] = {}
    alters: str = ""  # The ground whose own text it makes untrue or incomplete.


KEEPSAKES = {
    "iron_nail": Keepsake("Iron nail", "Tokens cost 1 less.", {"token_drain": -1}),
    "locket": Keepsake("Locket", "25 courage, and your maximum rises by as much.", {"courage": 25}),
    "worry_stone": Keepsake(
        "Worry stone",
        "Panic comes only below 10, and under 60 courage tokens cost 2 less.",
        {"panic_below": -15},
    ),
    "red_thread": Keepsake("Red thread", "Nothing scatters a friend, and a touch costs 5 less."),
    "felt_boots": Keepsake(
        "Felt boots",
        "Your steps and chimes make no noise, hounds lose your scent, and thicket is free.",
        alters=wood.THICKET + wood.STREAM + wood.LEAVES + wood.CHIME,
    ),
    "waders": Keepsake(
        "Waders",
        "Streams and bogs cost nothing, and tokens cannot reach you there.",
        alters=wood.STREAM + wood.BOG,
    ),
    "lens": Keepsake("Lens", "Bright light burns oil only on every third turn.", alters=wood.OIL),
    "flask": Keepsake("Deep flask", "10 more oil as you leave each glade from now on."),
    "tinderbox": Keepsake(
        "Tinderbox",
        "Each waystone, key, child, doll or grave burns the tokens within two cells that were lit "
        "before you stepped on it.",
    ),
    "hymnal": Keepsake("Hymnal", "Each waystone, key, child, doll or grave gives 4 more courage."),
    "rowan_twig": Keepsake(
        "Rowan twig", "Omens within two cells of where your move ends wither; each gives 1 courage."
    ),
    "hares_foot": Keepsake(
        "Hare's foot", "The first touch in each glade takes no courage, oil or friend."
    ),
    "moth_cloak": Keepsake(
        "Moth cloak", "Bright or low, you are noticed only by a haunt that is beside you."
    ),
    "old_map": Keepsake(
        "Old map", "You know each glade's ground and key, and every other dark turn is free."
    ),
    "bread": Keepsake("Heel of bread", "10 more courage as you leave each glade from now on."),
    "whistle": Keepsake("Tin whistle", "Your first two friends can help once more in each glade."),
    "chalk": Keepsake(
        "Chalk",
        "A token that you end beside frightens you once, and is rubbed out.",
        alters=wood.TOKENS,
    ),
    "bramble_coat": Keepsake(
        "Bramble coat",
        "Beside a thicket, tokens cost nothing. In one, only the dark and a touch do.",
        alters=wood.THICKET,
    ),
    "silver_bell": Keepsake("Silver bell", "Being beside the Entity costs half, rounded down."),
    "knucklebone": Keepsake("Knucklebone", "Being beside any haunt but the Entity costs 2 less."),
    "storm_glass": Keepsake("Storm glass", "In bright light, tokens cost half, rounded down."),
    "ember": Keepsake(
        "Ember", "A campfire also gives back every friend's skill.", alters=wood.CAMPFIRE
    ),
    "bracelet": Keepsake(
        "Plaited bracelet", "3 courage for each friend, as you leave each glade from now on."
    ),
}

HAUNTING = Haunting(
    courage=100,
    turn_drain=1,
    token_drain=5,
    panic_below=25,
    panic_percent=30,
    panic_steps=3,
    new_tokens=(1, 2),
)
REST, FRESH_OIL = 5, 2
SECOND_WIND = 30  # The least courage that a glade is begun with.
# Each amount is for a usual route, and for a risky one.
SHELTER, FLASKS, NERVE = (8, 20), (8, 20), (5, 12)
REWARDS = {
    "shelter": (f"{SHELTER[0]} courage", f"{SHELTER[1]} courage"),
    "oil": (f"{FLASKS[0]} oil", f"{FLASKS[1]} oil"),
    "nerve": (
        f"{NERVE[0]} courage, and your maximum rises by as much",
        f"{NERVE[1]} courage, and your maximum rises by as much",
    ),
}
GENTLE, NO_SLEEP, BLACK_MOON = 0, 5, 6


def muster(start: str, difficulty: int) -> tuple[Party, Haunting]:
    band = BANDS[start]
    haunting = replace(
        HAUNTING,
        courage=HAUNTING.courage + 30 * (difficulty == GENTLE),
        token_drain=HAUNTING.token_drain + 2 * (difficulty >= BLACK_MOON),
    )
    party = Party(0, haunting.courage, band.oil, tuple(Friend(name, 0) for name in band.friends))
    return refreshed(replace(party, keepsakes=band.keepsakes)), haunting


def refreshed(party: Party) -> Party:
    """With every friend's skill restored."""
    friends = tuple(
        Friend(friend.name, FRIENDS[friend.name].uses + (at < 2 and "whistle" in party.keepsakes))
        for at, friend in enumerate(party.friends)
    )
    return replace(party, friends=friends)


def keep(party: Party, haunting: Haunting, name: str) -> tuple[Party, Haunting]:
    gains = KEEPSAKES[name].haunting
    changes = {field: max(0, getattr(haunting, field) + gain) for field, gain in gains.items()}
    party = replace(
        party, keepsakes=(*party.keepsakes, name), courage=party.courage + gains.get("courage", 0)
    )
    return refreshed(party), replace(haunting, **changes)


def rested(glade: Glade, reward: Route | None, difficulty: int) -> Glade:
    """Any friend who still waits in the glade is lost for good."""
    party, haunting, keepsakes = glade.party, glade.haunting, glade.party.keepsakes
    cheer = REST + 12 * (difficulty == GENTLE) - 5 * (difficulty >= NO_SLEEP)
    cheer += 10 * ("bread" in keepsakes) + 3 * len(party.friends) * ("bracelet" in keepsakes)
    oil = FRESH_OIL + 10 * ("flask" in keepsakes)
    if reward and reward.reward == "shelter":
        cheer += SHELTER[reward.risky]
    elif reward and reward.reward == "oil":
        oil += FLASKS[reward.risky]
    elif reward:
        cheer += NERVE[reward.risky]
        haunting = replace(haunting, courage=haunting.courage + NERVE[reward.risky])
    party = Party(
        cell=party.cell,
        courage=min(haunting.courage, max(SECOND_WIND, party.courage + cheer)),
        oil=party.oil + oil,
        friends=party.friends,
        keepsakes=keepsakes,
        left_behind=party.left_behind + tuple(stray.friend.name for stray in glade.strays),
        rescues=party.rescues,
    )
    return replace(glade, haunting=haunting, party=refreshed(party), strays=())
