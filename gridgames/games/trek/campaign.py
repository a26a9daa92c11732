"""The Trek campaign as a Game: its content, joined to its rules and to how it is shown."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from gridgames.content.entry import Entry
from gridgames.core.dice import Dice
from gridgames.core.game import Bot, Coach, GameInfo, LazyReference, Pieces, Source, Topic
from gridgames.core.grid import distance
from gridgames.core.scene import Ending, Frame, Message, Scene
from gridgames.core.state import Event
from gridgames.games import own_content
from gridgames.games.trek import outfitting, validity
from gridgames.games.trek.generation import generate
from gridgames.games.trek.present import descriptions, endings, help_text, messages, picture
from gridgames.games.trek.rules import turn
from gridgames.games.trek.rules.sector import Flagship, TrekCampaignState
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import Ahead, Gain, Reply
from gridgames.modes import entries, journey_text
from gridgames.modes.campaign import Campaign
from gridgames.modes.journey import Journey, Route

if TYPE_CHECKING:
    from gridgames.modes.examples import Stage


class TrekCampaign(Campaign[TrekCampaignState]):
    content: TrekContent
    state_type = TrekCampaignState
    trace = staticmethod(messages.trace)
    worth_remarking = 25

    def __init__(self, packs: Sequence[Source] = ()) -> None:
        self.content = content = TrekContent(own_content(__file__), packs)
        self.info = GameInfo(
            name="trek",
            variant="campaign",
            summary="The long way home: nine sectors of tactics, with a fleet at your back.",
            rules=help_text.rules(content),
            vital="hull",
            undo_phase=turn.FIRE,
            reference=LazyReference(partial(help_text.reference, content)),
            own_keys=(
                ("a", "torpedo"),
                ("s", "shove"),
                ("d", "warp"),
                ("f", "device"),
            ),
            samples=help_text.samples(content),
            opening=Topic(content.acts[0].name, content.acts[0].text),
            cover=journey_text.cover(
                content, [*list(content.ranks)[:3], *content.bosses_of(0)[:1]]
            ),
            takes_scenarios=True,
            starts=journey_text.start_topics(content),
            difficulties=journey_text.difficulty_topics(content),
        )

    def set_out(self, journey: Journey, dice: Dice) -> dict[str, Any]:
        ship = outfitting.launch(self.content, journey.start, journey.difficulty)
        return {"sector": generate(self.content, journey, ship, dice)}

    def stage_scenario(self, text: str, dice: Dice) -> tuple[Any, dict[str, Any]]:
        from gridgames.games.trek import scenario

        return scenario.load(self.content, text, dice)

    def example_stage(self) -> "Stage[TrekCampaignState]":
        from gridgames.games.trek.examples import TrekStage

        return TrekStage(self.content)

    def enter_board(self, state: TrekCampaignState, dice: Dice) -> TrekCampaignState:
        last = state.sector
        sector = generate(self.content, state.journey, last.player, dice)
        sector = replace(sector, kills=last.kills, salvaged=last.salvaged, set_ups=last.set_ups)
        return replace(state, sector=sector, dice=dice.state)

    def board_actions(self, state: TrekCampaignState) -> list[str]:
        return sorted(turn.options(self.content, state.sector, state.phase))

    def board_step(
        self, state: TrekCampaignState, action: str, events: list[Event]
    ) -> TrekCampaignState:
        return turn.step(self.content, state, action, events)

    def rest(self, state: TrekCampaignState, reward: Route | None) -> TrekCampaignState:
        sector = outfitting.rested(self.content, state.sector, reward)
        journey = replace(state.journey, purse=state.journey.purse + sector.scrap)
        return replace(state, journey=journey, sector=replace(sector, scrap=0))

    def owned(self, seen: TrekCampaignState) -> tuple[str, ...]:
        built_in = self.content.starts[seen.journey.start].built_in
        return tuple([name for name in seen.sector.player.gear if name not in built_in])

    def can_use(self, state: TrekCampaignState, upgrade: str) -> bool:
        return outfitting.can_fit(self.content, state.sector.player, upgrade)

    def equip(self, state: TrekCampaignState, upgrade: str) -> TrekCampaignState:
        return _with_ship(state, outfitting.fit(self.content, state.sector.player, upgrade))

    def replaced_by(self, seen: TrekCampaignState, upgrade: str) -> str | None:
        return outfitting.replaced_by(self.content, seen.sector.player, upgrade)

    def can_answer(self, state: TrekCampaignState, reply: entries.Reply) -> bool:
        assert isinstance(reply, Reply)
        ship = state.sector.player
        only_mends = reply.gives.mend > 0 and reply.gives == Gain(mend=reply.gives.mend)
        more = (
            reply.earns or reply.upgrade or reply.draft or reply.leads_to or reply.ahead != Ahead()
        )
        idle = only_mends and not more and ship.hull == ship.systems.hull
        return outfitting.can_bear(ship, reply.gives) and not idle

    def answered(self, state: TrekCampaignState, reply: entries.Reply) -> TrekCampaignState:
        assert isinstance(reply, Reply)
        return _with_ship(state, outfitting.improved(state.sector.player, reply.gives))

    def reply_clauses(self, reply: entries.Reply) -> tuple[list[str], list[str]]:
        assert isinstance(reply, Reply)
        return descriptions.reply_clauses(reply)

    def unmet(self, state: TrekCampaignState) -> Iterator[str]:
        content, sector, met = self.content, state.sector, state.journey.met
        firsts = content.first_life
        if new := [one for one in sector.ships if firsts[one.kind] not in met and not one.letter]:
            new.sort(key=lambda one: distance(sector.player.cell, one.cell))
            new.sort(key=lambda one: one.kind not in content.boss_lives)
            yield from (firsts[ship.kind] for ship in new)
        yield from (one.elite for one in sector.ships if one.elite and one.elite not in met)
        if sector.lurkers and "wake" not in met:
            yield "wake"
        if sector.arrivals and "flare" not in met:
            yield "flare"
        if any(ship.charge for ship in sector.ships) and content.rules.warning not in met:
            yield content.rules.warning
        for letter, terrain in content.at.items():
            if letter in sector.terrain and terrain.id not in met:
                yield terrain.id

    def observe(self, state: TrekCampaignState) -> TrekCampaignState:
        seen, sector = super().observe(state), state.sector
        if not sector.lurkers:
            return seen
        lurkers = tuple([replace(ship, cell=ship.came_from) for ship in sector.lurkers])
        return replace(seen, sector=replace(sector, lurkers=lurkers))

    def validate_board(self, state: TrekCampaignState) -> TrekCampaignState:
        validity.validate(self.content, state)
        return validity.with_todays_weapons(self.content, state)

    def introduction(self, piece: str) -> Topic:
        return descriptions.introduction(self.content, piece)

    def describe(self, entry: Entry) -> str:
        return descriptions.describe(self.content, entry)

    def board_scene(self, seen: TrekCampaignState, aiming: str) -> Scene:
        return picture.scene(self.content, seen, aiming)

    def board_pieces(self, seen: TrekCampaignState) -> Pieces:
        from gridgames.games.trek.present import report

        return report.pieces(self.content, seen)

    def board_messages(self, events: Sequence[Event], seen: TrekCampaignState) -> Iterator[Message]:
        return messages.messages(self.content, events, seen)

    def board_ending(self, seen: TrekCampaignState) -> Ending:
        return endings.ending(self.content, seen)

    def frames(self, before: TrekCampaignState, events: Sequence[Event]) -> Iterator[Frame]:
        from gridgames.games.trek.present import animation

        return animation.frames(self.content, before, events)

    def bots(self) -> dict[str, Bot[TrekCampaignState]]:
        from gridgames.games.trek.bots.players import players

        return players(self.content)

    def option_worths(self, seen: TrekCampaignState) -> list[float]:
        from gridgames.games.trek.bots.drafting import option_worths

        return option_worths(self.content, seen)

    def board_coach(self) -> Coach[TrekCampaignState]:
        from gridgames.games.trek.present.coach import TrekCoach

        return TrekCoach(self.content)


def _with_ship(state: TrekCampaignState, ship: Flagship) -> TrekCampaignState:
    return replace(state, sector=replace(state.sector, player=ship))


GAME = TrekCampaign()
