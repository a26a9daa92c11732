"""The campaign's pages of help."""

from msgspec.structs import replace

from gridgames.core.game import Sample, Topic
from gridgames.core.scene import Danger, Role
from gridgames.core.text import listed
from gridgames.games.forest.display import PARTY
from gridgames.games.forest.present import score
from gridgames.games.forest.present.descriptions import STEP, describe, signs
from gridgames.games.forest.present.messages import LOUD
from gridgames.games.forest.rules.costs import SATED_TURNS
from gridgames.games.forest.rules.glade import PARTY_LIMIT
from gridgames.games.forest.rules.turn import EARSHOT
from gridgames.games.forest.rules.working_glade import BRIGHT_REACH, GLOW
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.modes import help_text
from gridgames.modes.content import in_use
from gridgames.modes.help_text import topic

_READING = (
    Topic("Ground", "It is lit, or only remembered and perhaps changed, or has never been seen."),
    Topic(
        "Rustling",
        f"Unseen haunts lie that way, within {EARSHOT} cells. They are harmless until lit.",
    ),
    Topic("A shut exit", "It is plain ground until the task is done."),
    Topic(
        "Panic",
        "You choose its first step, or 5 for none, and chance takes the rest. You meet only what "
        "is where it ends.",
    ),
    Topic(
        "A narrow cell",
        "On one line, what a piece covers is at its left, P! is the party in danger, and [E] is "
        "a shut exit.",
    ),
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
        "Only one that is calm, sated by a touch or held by a skill, is harmless.",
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
        "There is no fighting. Do what the panel asks before your courage runs out. Each dark "
        "turn costs a little, and the keypad shows what each key costs. `w` turns the lantern up: "
        "you see far and the dark is free, but it burns oil and draws haunts. Each friend is a "
        "skill, on a key of their own.",
        f"A dark turn costs {haunting.turn_drain}. Below {haunting.panic_below} courage, each turn "
        f"has a {haunting.panic_percent}% risk of a panic, which drops a friend.",
        "Each friend has a key, `a` `s` `d` or `f`, and a few uses in "
        "each glade. Before each move you may turn the lantern once, and have one friend act. "
        f"Between glades you regain {numbers.fresh_oil} oil, every skill and, at the standard "
        f"difficulty, {numbers.rest} courage. No glade begins with less than "
        f"{numbers.second_wind}, and nothing raises it past your maximum.",
    )


def samples(content: ForestContent) -> tuple[Sample, ...]:
    haunt = replace(content.tile(content.entities_of(0)[0]), aim="←!", state="hunts")
    token = content.tile(content.rules.token)
    return (
        Sample("Your party. With the lantern low, a thicket hides you.", (PARTY,)),
        Sample("A haunt. The arrow is its next step, and ! means that it hunts you.", (haunt,)),
        Sample(
            "That step. Ending here costs most, and ending beside it costs too.",
            (STEP,),
            Danger(16, (replace(haunt, aim="←"),)),
        ),
        Sample(
            "Ending here costs 6 courage, for a token beside it.",
            danger=Danger(6, (token,), Role.EERIE),
        ),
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
    friends, haunts = in_use(content.friends).values(), in_use(content.haunts).values()
    board = {
        "Signs": (*_READING, *signs(content).values()),
        "The ways of the wood": _WAYS + _numbers(content),
        "Friends": tuple(
            Topic(f"{one.name}, {one.verb}", describe(content, one), content.tile(one.id))
            for one in friends
        ),
        "Haunts": tuple(topic(content, kind, describe(content, kind)) for kind in haunts),
        "Ground and tokens": tuple(topic(content, one) for one in in_use(content.terrain).values()),
    }
    return help_text.reference(content, board, score.SCORING)
