"""The Forest campaign as a Game."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.game import Bot, Coach, GameInfo
from gridgames.core.grid import cells_of
from gridgames.games.forest.present import animation, picture
from gridgames.games.forest.present import help_text as guide
from gridgames.games.forest.present import messages as prose
from gridgames.games.forest.present.book import BOOK, GROUND_TOPICS, OMEN, STRAY
from gridgames.games.forest.rules import party as company
from gridgames.games.forest.rules import turn as rules
from gridgames.games.forest.rules.generation import generate
from gridgames.games.forest.rules.glade import NightState
from gridgames.games.forest.rules.party import FRIENDS, KEEPSAKES
from gridgames.games.forest.rules.skills import FRIEND_KEYS, LANTERN
from gridgames.games.forest.rules.wood import EXIT, GRAVE, HAUNTS, KEY, UNKNOWN, WAYSTONE
from gridgames.modes.campaign import DRAFT, ROUTE, Campaign
from gridgames.modes.journey import Journey, Route

_TOLD_BY_THE_TASK = WAYSTONE + KEY + GRAVE + EXIT


class ForestCampaign(Campaign[NightState]):
    book = BOOK
    info = GameInfo(
        name="forest",
        variant="campaign",
        summary="Until dawn: nine glades of stealth, with a lantern and a few friends.",
        rules=guide.RULES,
        vital="courage",
        reference=guide.REFERENCE,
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
        from gridgames.games.forest import scenario

        return scenario.load(text, dice)

    def enter_board(self, state: NightState, dice: Dice) -> NightState:
        glade = generate(state.journey, state.glade.party, state.glade.haunting, dice)
        return replace(state, glade=glade, dice=dice.state)

    def rest(self, state: NightState, reward: Route | None) -> NightState:
        return replace(state, glade=company.rested(state.glade, reward, state.journey.difficulty))

    def owned(self, seen: NightState) -> tuple[str, ...]:
        return seen.glade.party.keepsakes

    def can_use(self, state: NightState, upgrade: str) -> bool:
        return upgrade not in state.glade.party.keepsakes

    def equip(self, state: NightState, upgrade: str) -> NightState:
        party, haunting = company.keep(state.glade.party, state.glade.haunting, upgrade)
        return replace(state, glade=replace(state.glade, party=party, haunting=haunting))

    def in_sight(self, state: NightState) -> Iterable[str]:
        glade, met = rules.observe(state.glade), state.journey.met
        signs = OMEN * bool(glade.omens) + STRAY * bool(glade.strays)
        known = met + _TOLD_BY_THE_TASK
        ground = [
            item for item in reversed(GROUND_TOPICS) if item not in known and item in glade.ground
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
        exits = cells_of(EXIT, glade.ground)
        one_exit = len(exits) == 1 and exits == cells_of(EXIT, glade.memory)
        apart = len({haunt.cell for haunt in glade.haunts}) == len(glade.haunts)
        if (
            not (fewest <= most <= 20 and alive and one_exit and apart)
            or UNKNOWN in glade.ground + glade.memory[party.cell]
        ):
            raise ValueError("its glade does not add up")

    def bots(self) -> dict[str, Bot[NightState]]:
        from gridgames.games.forest.bots.players import BOTS

        return BOTS

    def coach(self) -> Coach[NightState]:
        from gridgames.games.forest.present import coach

        return coach


GAME = ForestCampaign()
