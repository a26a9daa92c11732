"""The Forest campaign as a Game: its content, joined to its rules and to how it is shown."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from gridgames.content.entry import Entry
from gridgames.core.dice import Dice
from gridgames.core.game import Bot, Coach, GameInfo, LazyReference, Pieces, Source, Topic
from gridgames.core.scene import Ending, Frame, Message, Scene
from gridgames.core.state import Event
from gridgames.games import own_content
from gridgames.games.forest import validity
from gridgames.games.forest.present import descriptions, help_text, messages, picture
from gridgames.games.forest.rules import party, turn
from gridgames.games.forest.rules.generation import generate
from gridgames.games.forest.rules.glade import ForestCampaignState
from gridgames.games.forest.rules.skills import FRIEND_KEYS, LANTERN
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.modes import journey_text
from gridgames.modes.campaign import Campaign
from gridgames.modes.journey import Journey, Route

if TYPE_CHECKING:
    from gridgames.modes.examples import Stage


class ForestCampaign(Campaign[ForestCampaignState]):
    content: ForestContent
    state_type = ForestCampaignState
    trace = staticmethod(messages.trace)

    def __init__(self, packs: Sequence[Source] = ()) -> None:
        self.content = content = ForestContent(own_content(__file__), packs)
        self.info = GameInfo(
            name="forest",
            variant="campaign",
            summary="Until dawn: nine glades of stealth, with a lantern and a few friends.",
            rules=help_text.rules(content),
            vital="courage",
            reference=LazyReference(partial(help_text.reference, content)),
            own_keys=((" ".join(FRIEND_KEYS), "friends' skills"), (LANTERN, "lantern")),
            samples=help_text.samples(content),
            opening=Topic(content.acts[0].name, content.acts[0].text),
            cover=journey_text.cover(
                content, [*list(content.ranks)[:2], content.entities_of(0)[0]]
            ),
            takes_scenarios=True,
            starts=journey_text.start_topics(content),
            difficulties=journey_text.difficulty_topics(content),
        )

    def set_out(self, journey: Journey, dice: Dice) -> dict[str, Any]:
        mustered = party.muster(self.content, journey.start, journey.difficulty)
        return {"glade": generate(self.content, journey, *mustered, dice)}

    def stage_scenario(self, text: str, dice: Dice) -> tuple[Any, dict[str, Any]]:
        from gridgames.games.forest import scenario

        return scenario.load(self.content, text, dice)

    def example_stage(self) -> "Stage[ForestCampaignState]":
        from gridgames.games.forest.examples import ForestStage

        return ForestStage(self.content)

    def enter_board(self, state: ForestCampaignState, dice: Dice) -> ForestCampaignState:
        glade = generate(self.content, state.journey, state.glade.party, state.glade.haunting, dice)
        return replace(state, glade=glade, dice=dice.state)

    def board_actions(self, state: ForestCampaignState) -> list[str]:
        return sorted(turn.options(self.content, state.glade, state.phase))

    def board_step(
        self, state: ForestCampaignState, action: str, events: list[Event]
    ) -> ForestCampaignState:
        return turn.step(self.content, state, action, events)

    def rest(self, state: ForestCampaignState, reward: Route | None) -> ForestCampaignState:
        return replace(
            state, glade=party.rested(self.content, state.glade, reward, state.journey.difficulty)
        )

    def owned(self, seen: ForestCampaignState) -> tuple[str, ...]:
        return seen.glade.party.keepsakes

    def can_use(self, state: ForestCampaignState, upgrade: str) -> bool:
        return upgrade not in state.glade.party.keepsakes

    def equip(self, state: ForestCampaignState, upgrade: str) -> ForestCampaignState:
        keeper, haunting = party.keep(
            self.content, state.glade.party, state.glade.haunting, upgrade
        )
        return replace(state, glade=replace(state.glade, party=keeper, haunting=haunting))

    def unmet(self, state: ForestCampaignState) -> Iterator[str]:
        content, glade, met = self.content, state.glade, state.journey.met
        for haunt in glade.haunts:
            if haunt.kind not in met and content.is_shown(glade, haunt):
                yield haunt.kind
        if "omen" not in met and not glade.lit.isdisjoint(glade.omens):
            yield "omen"
        if glade.strays and "stray" not in met:
            yield "stray"
        for letter, terrain in reversed(content.at.items()):
            # The task itself tells of errands and the exit.
            if (
                letter in glade.memory
                and terrain.id not in met
                and letter not in content.errands + content.exit
            ):
                yield terrain.id

    def observe(self, state: ForestCampaignState) -> ForestCampaignState:
        return replace(super().observe(state), glade=turn.observe(self.content, state.glade))

    def validate_board(self, state: ForestCampaignState) -> None:
        validity.validate(self.content, state)

    def introduction(self, piece: str) -> Topic:
        return descriptions.introduction(self.content, piece)

    def describe(self, entry: Entry) -> str:
        return descriptions.describe(self.content, entry)

    def board_scene(self, seen: ForestCampaignState, aiming: str) -> Scene:
        return picture.scene(self.content, seen, aiming)

    def board_pieces(self, seen: ForestCampaignState) -> Pieces:
        from gridgames.games.forest.present import report

        return report.pieces(self.content, seen)

    def board_messages(
        self, events: Sequence[Event], seen: ForestCampaignState
    ) -> Iterator[Message]:
        return messages.messages(self.content, events, seen)

    def board_ending(self, seen: ForestCampaignState) -> Ending:
        return messages.ending(self.content, seen)

    def frames(self, before: ForestCampaignState, events: Sequence[Event]) -> Iterator[Frame]:
        from gridgames.games.forest.present import animation

        return animation.frames(self.content, before, events)

    def bots(self) -> dict[str, Bot[ForestCampaignState]]:
        from gridgames.games.forest.bots.players import players

        return players(self.content)

    def option_worths(self, seen: ForestCampaignState) -> list[float]:
        from gridgames.games.forest.bots.players import option_worths

        return option_worths(self.content, seen)

    def board_coach(self) -> Coach[ForestCampaignState]:
        from gridgames.games.forest.present.coach import ForestCoach

        return ForestCoach(self.content)


GAME = ForestCampaign()
