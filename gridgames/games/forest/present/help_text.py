"""The campaign's pages of help."""

from gridgames.core.game import Topic
from gridgames.core.scene import Role, Tile
from gridgames.core.text import listed
from gridgames.games.forest.display import PARTY
from gridgames.games.forest.present import score, tiles
from gridgames.games.forest.present.descriptions import describe, signs, topic
from gridgames.games.forest.present.messages import LOUD
from gridgames.games.forest.rules.costs import SATED_TURNS
from gridgames.games.forest.rules.glade import PARTY_LIMIT
from gridgames.games.forest.rules.turn import EARSHOT
from gridgames.games.forest.rules.working_glade import BRIGHT_REACH, GLOW
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.modes import help_text
from gridgames.modes.content import in_use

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
)
_KEYPAD = (
    Topic("-6", "The move's whole cost in courage. `x` on that cell gives its parts."),
    Topic("!", "A panic may follow."),
    Topic(
        "to -15",
        "A panic's worst cost. You choose its first step, or 5 for none, and chance takes the "
        "rest. You meet only what is where it ends.",
    ),
    Topic("+3", "The move gains courage, in all."),
    Topic("· a skill x2", "It has two uses left, but cannot be used now; its key tells why."),
    Topic("·, exit, die", "That way is blocked; it leaves the glade; it ends the run."),
    Topic("lures &, holds w", "While you aim: the haunts that it would affect. ( ) marks where."),
    Topic("♪4", "A noise that carries four cells."),
    Topic("4 6: ...", "Beneath the keypad: whatever else those keys would do."),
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
        "cost you, or be reached by a skill.",
    ),
    Topic(
        "Hunting",
        "A haunt notices you even through trees, and then hunts. If it loses you, or hears a "
        "noise, it goes to search that place. Once beside the place it prowls, so one that is "
        "there already never shows as searching. One that was lured, held or sated has "
        "forgotten you, and prowls until it notices you again. A prowling haunt wanders; the "
        "Entity goes between your errands and the exit. It is always shown, and can always cost "
        "you. While you carry one errand to another it hunts you from any distance.",
    ),
    Topic(
        "Noise",
        "Whatever is within a noise's reach, and can hear, goes to search there. The log tells "
        f"of one that carries {LOUD} cells or more, and the panel of who is then searching.",
    ),
    Topic(
        "Hiding",
        "On ground that hides you, with the lantern low, no haunt notices you, however near. "
        "One that was hunting searches where it last saw you. Being beside it still costs.",
    ),
    Topic(
        "Resting",
        "Haunts of one kind rest on the same turns. One with no arrow stays put, but still costs "
        "you beside it; so does a lured one, and several add up. "
        "Only one marked z, sated by a touch or held by a skill, is harmless.",
    ),
    Topic(
        "A touch",
        "Ending on a haunt's step, or on one that stays put, with which you change places. It is "
        f"sated for {SATED_TURNS} turns. A touch that scatters leaves your newest friend "
        "to be fetched.",
    ),
    Topic(
        "Leaving",
        f"The step onto an open exit is free. A party has room for {PARTY_LIMIT} friends. One who "
        "is left behind is never met again, which costs you nothing else.",
    ),
)


def rules(content: ForestContent) -> tuple[str, ...]:
    numbers, haunting = content.rules, content.rules.haunting
    return (
        "There is no fighting. Do the glade's task, then reach the exit, before courage runs "
        f"out. A dark turn costs {haunting.turn_drain}; ending beside a token or a haunt costs "
        f"more. The keypad shows what each move costs. Below {haunting.panic_below}, each turn "
        f"has a {haunting.panic_percent}% risk of a panic, which drops a friend.",
        "`w` turns the lantern up: you see far and the dark costs nothing, but it burns oil "
        "and draws the Entity. Each friend has a key, `a` `s` `d` or `f`, and a few uses in "
        "each glade. Before each move you may turn the lantern once, and have one friend act. "
        f"Between glades you regain {numbers.fresh_oil} oil, every skill and, at the standard "
        f"difficulty, {numbers.rest} courage. No glade begins with less than "
        f"{numbers.second_wind}, and nothing raises it past your maximum.",
    )


def _numbers(content: ForestContent) -> tuple[Topic, ...]:
    acts, boards = (
        content.acts,
        {content.haunts[kind].name: board for kind, board in content.ranks.items()},
    )
    haunts = listed([str(count) for act in acts for count in act.haunts])
    tokens = listed([str(count) for act in acts for count in act.tokens])
    menace = listed([str(act.menace) for act in acts])
    return (
        Topic(
            "How many",
            f"Besides the Entity, the glades in turn hold {haunts} haunts, and begin with {tokens} "
            "tokens, whatever their task and ground. A risky route or a higher difficulty adds to "
            f"that. Chance picks among the kinds so far: {help_text.first_met(boards)}. The acts "
            f"add {menace} to what every haunt costs.",
        ),
        Topic(
            "New tokens",
            f"Up to {acts[0].omens[0][1]} omen appears each turn in the first glade, and up to "
            f"{acts[-1].omens[-1][1]} in the last, one of them near you. An omen fades if its "
            "token would seal a way. Out of your light you see neither omens nor the tokens that "
            "land. There is no time limit, but tokens never leave by themselves.",
        ),
        Topic(
            "Errands",
            f"Each one that the task names gives {content.rules.errand_cheer} courage. Step on it "
            "to take it. Errands, landmarks and the exit show from the start.",
        ),
        Topic("Rewards", "Each glade has one, paid as you leave."),
    )


def reference(content: ForestContent) -> dict[str, tuple[Topic, ...]]:
    shut = Topic(
        "A shut exit",
        "Plain ground until the task is done. Under another mark its brackets may not show.",
        tiles.shut_exit(content),
    )
    friends, haunts = in_use(content.friends).values(), in_use(content.haunts).values()
    board = {
        "Reading the board": (*_READING, shut, *signs(content).values()),
        "Reading the keypad": _KEYPAD,
        "The ways of the wood": _WAYS + _numbers(content),
        "Friends": tuple(
            Topic(f"{one.name}, {one.verb}", describe(content, one)) for one in friends
        ),
        "Haunts": tuple(topic(kind, describe(content, kind)) for kind in haunts),
        "Ground and tokens": tuple(map(topic, in_use(content.terrain).values())),
    }
    return help_text.reference(content, board, score.SCORING)
