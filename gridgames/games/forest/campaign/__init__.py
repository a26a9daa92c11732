"""The Forest campaign as a Game."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from gridgames.campaign import telling
from gridgames.campaign.frame import DRAFT, ROUTE, Campaign
from gridgames.campaign.journey import Journey, Route
from gridgames.core.dice import Dice
from gridgames.core.game import Bot, Coach, GameInfo, Topic
from gridgames.core.scene import Role, Tile
from gridgames.games.forest.campaign import animation, company, picture, prose, rules, tiles
from gridgames.games.forest.campaign.book import (
    BOOK,
    GROUND_TOPICS,
    HAUNT_TOPICS,
    OMEN,
    SIGNS,
    STRAY,
    senses,
)
from gridgames.games.forest.campaign.company import FRIENDS, KEEPSAKES
from gridgames.games.forest.campaign.generation import generate
from gridgames.games.forest.campaign.glade import NightState
from gridgames.games.forest.campaign.skills import FRIEND_KEYS, LANTERN
from gridgames.games.forest.campaign.wood import EXIT, HAUNTS, UNKNOWN
from gridgames.games.forest.display import PARTY

_READING = (
    Topic("You", "The party, with what it stands on at its left.", PARTY),
    Topic(
        "Lit ground",
        "Without the dot it is only remembered, and may have changed.",
        tiles.LIT_GRASS,
    ),
    Topic("Darkness", "Never seen.", tiles.DARKNESS),
    Topic(
        "A haunt",
        "! hunting, ? searching, z still, or the token that it stands on. The arrow is its step.",
        Tile("&", Role.ENEMY, "!", "→"),
    ),
    Topic(
        "Unseen haunt",
        "In the panel: each arrow points at one within four cells. Only what is shown as you "
        "choose can cost you, so a haunt or token that your move brings to light is free that "
        "turn.",
    ),
    Topic("A shut exit", "The task comes first.", tiles.SHUT_EXIT),
    *SIGNS.values(),
)
_KEYPAD = (
    Topic("-6", "The move's whole cost in courage."),
    Topic("!", "A panic may follow."),
    Topic(
        "to -15",
        "A panic's worst cost. You choose its first step, or 5 for none, and chance takes two "
        "more. You meet only what is where it ends.",
    ),
    Topic("♪4", "A noise that carries four cells."),
    Topic("sip, paw", "A wisp drinks oil; the hare's foot is spent."),
)


class ForestCampaign(Campaign[NightState]):
    book = BOOK
    info = GameInfo(
        name="forest",
        variant="campaign",
        summary="Until dawn: nine glades of stealth, with a lantern and a few friends.",
        rules=(
            "There is no fighting. Do the glade's task, then reach the exit, before courage runs "
            "out. A dark turn costs 1; ending beside a token or a haunt costs more. The keypad "
            "shows what each move costs. Below 25 you may panic, and drop a friend.",
            "`w` turns the lantern up: you see far and the dark costs nothing, but it burns oil "
            "and draws the Entity. Each friend has a key, `a` `s` `d` or `f`, and a few uses in "
            "each glade. Before each move you may turn the lantern once, and have one friend act. "
            "Between glades you regain 2 oil, every skill and, at the standard difficulty, 5 "
            "courage. No glade begins with less than 30, and nothing raises it past your most.",
        ),
        vital="courage",
        reference=telling.reference(
            BOOK,
            {
                "Reading the board": _READING,
                "Reading the keypad": _KEYPAD,
                "Friends": tuple(
                    Topic(f"{name.capitalize()}, {skill.verb}", skill.text)
                    for name, skill in FRIENDS.items()
                ),
                "Haunts": tuple(
                    replace(
                        topic,
                        text=f"{topic.text} {senses(HAUNTS[name])} Costs {HAUNTS[name].dread} "
                        f"beside it, {HAUNTS[name].touch} at its touch; 1 more each act.",
                    )
                    for name, topic in HAUNT_TOPICS.items()
                ),
                "Ground and tokens": tuple(GROUND_TOPICS.values()),
            },
            prose.SCORING,
        ),
        own_keys=(
            *((key, f"friend {n}'s skill") for n, key in enumerate(FRIEND_KEYS, 1)),
            (LANTERN, "lantern"),
        ),
        takes_scenarios=True,
        starts=BOOK.starts,
        difficulties=BOOK.difficulties,
    )
    state_type = NightState

    board_actions = staticmethod(rules.actions)
    board_step = staticmethod(rules.step)
    board_scene = staticmethod(picture.scene)
    board_pieces = staticmethod(picture.pieces)
    board_messages = staticmethod(prose.messages)
    board_ending = staticmethod(prose.ending)
    frames = staticmethod(animation.frames)
    trace = staticmethod(prose.trace)

    def set_out(self, journey: Journey, dice: Dice) -> dict[str, Any]:
        return {
            "glade": generate(journey, *company.muster(journey.start, journey.difficulty), dice)
        }

    def stage_scenario(self, text: str, dice: Dice) -> tuple[Any, dict[str, Any]]:
        from gridgames.games.forest.campaign import scenario

        return scenario.load(text, dice)

    def enter_board(self, state: NightState, dice: Dice) -> NightState:
        glade = generate(state.journey, state.glade.party, state.glade.haunting, dice)
        return replace(state, glade=glade, dice=dice.state)

    def rest(self, state: NightState, reward: Route | None) -> NightState:
        return replace(state, glade=company.rested(state.glade, reward, state.journey.difficulty))

    def can_use(self, state: NightState, upgrade: str) -> bool:
        return upgrade not in state.glade.party.keepsakes

    def equip(self, state: NightState, upgrade: str) -> NightState:
        party, haunting = company.keep(state.glade.party, state.glade.haunting, upgrade)
        return replace(state, glade=replace(state.glade, party=party, haunting=haunting))

    def in_sight(self, state: NightState) -> Iterable[str]:
        glade, met = rules.observe(state.glade), state.journey.met
        signs = OMEN * bool(glade.omens) + STRAY * bool(glade.strays)
        ground = [
            item for item in reversed(GROUND_TOPICS) if item not in met and item in glade.ground
        ]
        return [*[HAUNTS[haunt.kind].glyph for haunt in glade.haunts], *signs, *ground]

    def observe(self, state: NightState) -> NightState:
        return replace(super().observe(state), glade=rules.observe(state.glade))

    def validate_board(self, state: NightState) -> None:
        glade, party = state.glade, state.glade.party
        friends = [*party.friends, *[stray.friend for stray in glade.strays]]
        known = (
            all(haunt.kind in HAUNTS for haunt in glade.haunts)
            and all(friend.name in FRIENDS for friend in friends)
            and all(name in KEEPSAKES for name in party.keepsakes)
        )
        if not known or state.phase not in ("move", "panic", DRAFT, ROUTE):
            raise ValueError("it names content that this version does not have")
        fewest, most = glade.haunting.new_tokens
        alive = party.courage > 0 or state.status != "playing"
        one_exit = glade.ground.count(EXIT) == glade.memory.count(EXIT) == 1
        apart = len({haunt.cell for haunt in glade.haunts}) == len(glade.haunts)
        if (
            not (fewest <= most <= 20 and alive and one_exit and apart)
            or UNKNOWN in glade.ground + glade.memory[party.cell]
        ):
            raise ValueError("its glade does not add up")

    def bots(self) -> dict[str, Bot[NightState]]:
        from gridgames.games.forest.campaign.bots import BOTS

        return BOTS

    def coach(self) -> Coach[NightState]:
        from gridgames.games.forest.campaign import coach

        return coach


GAME = ForestCampaign()
