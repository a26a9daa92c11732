"""The campaign's pages of help."""

from msgspec.structs import replace

from gridgames.core.game import Topic
from gridgames.core.scene import Role, Tile
from gridgames.core.text import listed
from gridgames.games.forest.display import PARTY
from gridgames.games.forest.present import score, tiles
from gridgames.games.forest.present.book import BOOK, GROUND_TOPICS, HAUNT_TOPICS, SIGNS, senses
from gridgames.games.forest.rules import wood
from gridgames.games.forest.rules.costs import SATED_TURNS
from gridgames.games.forest.rules.generation import (
    HAUNT_COUNTS,
    LESSER_HAUNTS,
    NEW_TOKENS,
    TOKEN_COUNTS,
)
from gridgames.games.forest.rules.glade import PARTY_LIMIT
from gridgames.games.forest.rules.party import (
    FRESH_OIL,
    FRIENDS,
    HAUNTING,
    REST,
    SECOND_WIND,
    SHELTER,
)
from gridgames.games.forest.rules.skills import AXE_NOISE, SONG_NOISE, STONE_NOISE
from gridgames.games.forest.rules.turn import EARSHOT
from gridgames.games.forest.rules.wood import HAUNTS
from gridgames.games.forest.rules.working_glade import BRIGHT_REACH, GLOW, LURE_TURNS
from gridgames.modes import journey_text

RULES = (
    "There is no fighting. Do the glade's task, then reach the exit, before courage runs "
    f"out. A dark turn costs {HAUNTING.turn_drain}; ending beside a token or a haunt costs more. "
    f"The keypad shows what each move costs. Below {HAUNTING.panic_below}, each turn has a "
    f"{HAUNTING.panic_percent}% risk of a panic, which drops a friend.",
    "`w` turns the lantern up: you see far and the dark costs nothing, but it burns oil "
    "and draws the Entity. Each friend has a key, `a` `s` `d` or `f`, and a few uses in "
    "each glade. Before each move you may turn the lantern once, and have one friend act. "
    f"Between glades you regain {FRESH_OIL} oil, every skill and, at the standard difficulty, "
    f"{REST} courage. No glade begins with less than {SECOND_WIND}, and nothing raises it past "
    "your maximum.",
)
_READING = (
    Topic("You", "The party, with what it stands on at its left. P* is on a haunt's step.", PARTY),
    Topic(
        "Lit ground",
        "Without the dot it is only remembered, and may have changed.",
        tiles.LIT_GRASS,
    ),
    Topic("Darkness", "Never seen.", tiles.DARKNESS),
    Topic(
        "A haunt",
        "! hunting, : searching, z still. On anything that matters it shows that instead, "
        "and the panel has its mood. The arrow is its step. `x` tells what else lies under it.",
        Tile("&", Role.ENEMY, "!", "→"),
    ),
    Topic("Two marks", "What a friend or a step * covers shows at its left, as in +@ or T*."),
    Topic(
        "Unseen haunts",
        f"In the panel: one or more lie that way, within {EARSHOT} cells. They are harmless until "
        "lit.",
    ),
    Topic(
        "A shut exit",
        "Plain ground until the task is done. Under another mark its brackets may not show.",
        tiles.SHUT_EXIT,
    ),
    *SIGNS.values(),
)
_KEYPAD = (
    Topic("-6", "The move's whole cost in courage. `x` on that cell gives its parts."),
    Topic("!", f"A panic may follow: {HAUNTING.panic_percent}%."),
    Topic(
        "to -15",
        "A panic's worst cost. You choose its first step, or 5 for none, and chance takes two "
        "more. You meet only what is where it ends.",
    ),
    Topic("+3", "The move gains courage, in all."),
    Topic("· axe x2", "It has two uses left, but cannot be used now; its key tells why."),
    Topic("·, exit, die", "That way is blocked; it leaves the glade; it ends the run."),
    Topic("lures &, holds w", "While you aim: the haunts that it would affect. ( ) marks where."),
    Topic("♪4", "A noise that carries four cells."),
    Topic("sip, paw", "A wisp drinks oil; the hare's foot is spent. ♪sip is noisy too."),
)
_WAYS = (
    Topic(
        "A turn",
        "You move, and gain whatever you step on, up to your maximum. Then haunts take their "
        "steps, you pay for the cell you are in, even if you waited, and tokens land. After the "
        "lantern or a friend's skill, haunts choose their steps again.",
    ),
    Topic("Distance", "A diagonal counts as one cell, so eight cells are beside you."),
    Topic(
        "Light",
        f"A low lantern lights {GLOW} cells round you; a bright one {BRIGHT_REACH}, for 1 oil a "
        "turn. It is low as each glade begins. Lit means lit before you move: only such things can "
        "cost you, or be burned or stared at.",
    ),
    Topic(
        "Hunting",
        "A haunt notices you even through trees, and then hunts. If it loses you, or hears a "
        "noise, it goes to search that place. Once beside the place it prowls, so one that is "
        "there already never shows as searching. One that was lured, stared at or sated has "
        "forgotten you, and prowls until it notices you again. A prowling haunt wanders; the "
        "Entity goes between your errands and the exit. It is always shown, and can always cost "
        "you. While you hold the doll it hunts you from any distance, and nothing hides you.",
    ),
    Topic(
        "Noise",
        f"Stepping into leaves or a stream carries {wood.NOISES[wood.LEAVES]} cells, the child's "
        f"crying {wood.CHILD_NOISE}, an axe {AXE_NOISE}, a chime {wood.CHIME_NOISE}, a song "
        f"{SONG_NOISE} and a stone of the Ring {wood.PEAL_NOISE}. A thrown stone carries "
        f"{STONE_NOISE}, and lures for {LURE_TURNS} turns. The log tells of a noise of "
        f"{wood.CHIME_NOISE} or more, and the panel of who is then searching.",
    ),
    Topic(
        "Hiding",
        "In a thicket with the lantern low, no haunt notices you, however near. One that was "
        "hunting searches where it last saw you. Being beside it still costs.",
    ),
    Topic(
        "Resting",
        "Haunts of one kind rest on the same turns. One with no arrow stays put, but still costs "
        "you beside it; so does a lured one, and several add up. "
        "Only one marked z, sated by a touch or stared down, is harmless.",
    ),
    Topic(
        "A touch",
        "Ending on a haunt's step, or on one that stays put, with which you change places. It is "
        f"sated for {SATED_TURNS} turns. The Entity's touch scatters your newest friend, who waits "
        "to be fetched.",
    ),
    Topic(
        "How many",
        f"Besides the Entity, the glades in turn hold {listed([*map(str, HAUNT_COUNTS)])} haunts, "
        f"and begin with {listed([*map(str, TOKEN_COUNTS)])} tokens, whatever their task and "
        "ground. A risky route or a higher difficulty adds to that. Chance picks among the kinds "
        f"so far: {journey_text.first_met(LESSER_HAUNTS)}.",
    ),
    Topic(
        "New tokens",
        f"Up to {NEW_TOKENS[0][1]} omen appears each turn in the first glade, and up to "
        f"{NEW_TOKENS[-1][1]} in the last, one of them near you, on open ground or leaves. An "
        "omen fades if its token would seal a way. Out of your light you see neither omens "
        "nor the tokens that land. There is no time limit, but tokens never leave by themselves.",
    ),
    Topic(
        "Errands",
        f"Each waystone, key, child, doll and grave gives {wood.ERRAND_CHEER} courage. Step on one "
        "to take it, in any order, but the doll before its grave. They, campfires and the exit "
        "show from the start.",
    ),
    Topic(
        "Rewards",
        f"Each glade has one, paid as you leave. The first glade's is {SHELTER[0]} courage.",
    ),
    Topic(
        "Leaving",
        f"The step onto an open exit is free. A party has room for {PARTY_LIMIT} friends. One who "
        "is left behind is never met again, which costs you nothing else.",
    ),
)

REFERENCE = journey_text.reference(
    BOOK,
    {
        "Reading the board": _READING,
        "Reading the keypad": _KEYPAD,
        "The ways of the wood": _WAYS,
        "Friends": tuple(
            Topic(f"{name.capitalize()}, {skill.verb}", skill.text)
            for name, skill in FRIENDS.items()
        ),
        "Haunts": tuple(
            replace(
                topic,
                text=f"{topic.text} {senses(kind, kind.sight)} Costs {kind.dread} "
                f"beside it, {kind.touch} at its touch; add 1 in act 2, and 2 in act 3.",
            )
            for kind, topic in zip(HAUNTS.values(), HAUNT_TOPICS.values(), strict=True)
        ),
        "Ground and tokens": tuple(GROUND_TOPICS.values()),
    },
    score.SCORING,
)
