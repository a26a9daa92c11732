"""A campaign as a Game: nine boards, with a draft and a choice of route between them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.errors import IllegalAction
from gridgames.core.game import DEFAULT_DIFFICULTY, GameInfo, Pieces, Setup
from gridgames.core.scene import Ending, Message, Scene
from gridgames.core.state import Event, GameStatus
from gridgames.modes import journey_text, score
from gridgames.modes.journey import (
    BOARDS_PER_ACT,
    SET_PIECE,
    STAGES,
    BoardCleared,
    BoardEntered,
    Book,
    Briefed,
    CampaignState,
    Introduced,
    Journey,
    Route,
    UpgradeTaken,
)

if TYPE_CHECKING:
    from gridgames.modes.scenario import Scenario

S = TypeVar("S", bound=CampaignState)

DRAFT, ROUTE = "draft", "route"
# A board's rules end it by giving one of these as the phase. Neither is ever stored.
CLEARED, SCRAPED_THROUGH = "cleared", "scraped through"

_OFFERS = 3
_BOARD_STREAM, _DRAFT_STREAM, _ROUTE_STREAM = 0, STAGES, 2 * STAGES


class Campaign(ABC, Generic[S]):
    book: Book
    info: GameInfo
    state_type: type[S]

    @abstractmethod
    def set_out(self, journey: Journey, dice: Dice) -> dict[str, Any]:
        """The state's own fields, on the first board."""

    @abstractmethod
    def stage_scenario(self, text: str, dice: Dice) -> tuple["Scenario", dict[str, Any]]:
        """The file's contents, and the state's own fields."""

    @abstractmethod
    def enter_board(self, state: S, dice: Dice) -> S:
        """The state at the start of the board for the journey's stage and route."""

    @abstractmethod
    def board_actions(self, state: S) -> list[str]: ...

    @abstractmethod
    def board_step(self, state: S, action: str, events: list[Event]) -> S: ...

    @abstractmethod
    def rest(self, state: S, reward: Route | None) -> S:
        """What comes back between boards, with the reward of a route if it was earned."""

    @abstractmethod
    def owned(self, seen: S) -> tuple[str, ...]:
        """The upgrades in hand, whether drafted or given by a start or a scenario."""

    @abstractmethod
    def can_use(self, state: S, upgrade: str) -> bool: ...

    @abstractmethod
    def equip(self, state: S, upgrade: str) -> S: ...

    @abstractmethod
    def in_sight(self, state: S) -> Iterable[str]:
        """The glyphs of what the player can see, the most pressing first."""

    @abstractmethod
    def board_scene(self, seen: S, aiming: str) -> Scene: ...

    @abstractmethod
    def board_pieces(self, seen: S) -> Pieces: ...

    @abstractmethod
    def board_messages(self, events: Sequence[Event], seen: S) -> Iterator[Message]: ...

    @abstractmethod
    def board_ending(self, seen: S) -> Ending:
        """The story's end, with the points that are this campaign's own."""

    @abstractmethod
    def validate_board(self, state: S) -> None: ...

    def start(self, setup: Setup) -> tuple[S, list[Event]]:
        book = self.book
        journey = Journey(
            seed=Dice.seeded(setup.seed, book.board_noun).state,
            start=setup.start or next(iter(book.starts)),
            difficulty=DEFAULT_DIFFICULTY if setup.difficulty is None else setup.difficulty,
            stage=0,
            route=Route(
                next(iter(book.objectives)), next(iter(book.regions)), next(iter(book.rewards))
            ),
        )
        dice = self.dice_for_board(journey)
        opening: Event = BoardEntered()
        if setup.scenario_text is None:
            fields = self.set_out(journey, dice)
        else:
            scenario, fields = self.stage_scenario(setup.scenario_text, dice)
            journey = replace(journey, scenario=True)
            opening = Briefed(scenario.opening)
        state = self.state_type(
            turn=1,
            phase="move",
            status=GameStatus.PLAYING,
            mode=setup.mode,
            dice=dice.state,
            journey=journey,
            **fields,
        )
        return state, [opening]

    def dice_for_board(self, journey: Journey) -> Dice:
        return Dice.branch(journey.seed, _BOARD_STREAM + journey.stage)

    def actions(self, state: S) -> list[str]:
        if state.status is not GameStatus.PLAYING:
            return []
        if state.phase in (DRAFT, ROUTE):
            choices = state.journey.offers if state.phase == DRAFT else state.journey.routes
            return [str(number + 1) for number in range(len(choices))]
        return self.board_actions(state)

    def step(self, state: S, action: str) -> tuple[S, list[Event]]:
        events: list[Event] = []
        if state.phase in (DRAFT, ROUTE):
            if action not in (choices := self.actions(state)):
                raise IllegalAction(f"Choose from 1 to {len(choices)}.")
            choose = self._take_upgrade if state.phase == DRAFT else self._take_route
            return choose(state, int(action) - 1, events), events
        after = self.board_step(state, action, events)
        if after.phase in (CLEARED, SCRAPED_THROUGH):
            return self._leave_board(after, state.phase, events), events
        if after.turn > state.turn:
            after = self._introduce(after, events)
        return after, events

    def observe(self, state: S) -> S:
        return replace(state, dice=0, journey=replace(state.journey, seed=0))

    def validate(self, state: S) -> None:
        book, journey = self.book, state.journey
        known = journey.start in book.starts and all(
            upgrade in book.upgrades for upgrade in journey.upgrades + journey.offers
        )
        for route in (journey.route, *journey.routes):
            known &= route.objective in book.objectives or route.objective == SET_PIECE
            known &= route.region in book.regions and route.reward in book.rewards
        if not known:
            raise ValueError("it names content that this version does not have")
        choosing = state.phase in (DRAFT, ROUTE)
        if choosing and (not self.actions(state) or journey.stage == STAGES - 1):
            raise ValueError("it offers a choice of nothing")
        self.validate_board(state)

    def scene(self, seen: S, aiming: str = "") -> Scene:
        scene = self.board_scene(seen, aiming)
        if seen.phase in (DRAFT, ROUTE):
            scene = journey_text.choice_scene(self.book, seen.journey, scene)
        upgrades = journey_text.upgrade_panels(self.book, self.owned(seen))
        return replace(scene, asides=scene.asides + upgrades, board=seen.journey.stage)

    def pieces(self, seen: S) -> Pieces:
        pieces = self.board_pieces(seen)
        facts = journey_text.journey_facts(self.book, seen.journey, self.owned(seen))
        return replace(pieces, campaign=facts | (pieces.campaign or {}))

    def messages(self, events: Sequence[Event], seen: S) -> Iterator[Message]:
        yield from self.board_messages(events, seen)
        yield from journey_text.journey_messages(self.book, events, seen)

    def ending(self, seen: S) -> Ending:
        ending = self.board_ending(seen)
        finished = seen.phase in (DRAFT, ROUTE) or seen.status is GameStatus.WON
        return replace(
            ending, points=score.journey_points(self.book, seen, finished) + ending.points
        )

    def _introduce(self, state: S, events: list[Event]) -> S:
        """Explain at most one new thing a turn, so that each explanation gets read."""
        journey = state.journey
        for glyph in self.in_sight(state):
            if glyph not in journey.met and glyph in self.book.sights:
                events.append(Introduced(glyph))
                return replace(state, journey=replace(journey, met=journey.met + glyph))
        return state

    def _leave_board(self, state: S, last_phase: str, events: list[Event]) -> S:
        journey, rewarded = state.journey, state.phase == CLEARED
        if journey.scenario or journey.stage == STAGES - 1:
            return replace(state, status=GameStatus.WON, phase=last_phase)
        vital, tired = self.info.vital, state
        state = self.rest(state, journey.route if rewarded else None)
        before, after = (self.board_pieces(when).player[vital] for when in (tired, state))
        events.append(BoardCleared(journey.route, rewarded, vital, (before, after)))
        pool = [
            upgrade
            for upgrade in self.book.upgrades
            if upgrade not in journey.upgrades and self.can_use(state, upgrade)
        ]
        if not rewarded or len(pool) < 2:
            return self._offer_routes(state)
        offers = Dice.branch(journey.seed, _DRAFT_STREAM + journey.stage).take(pool, _OFFERS)
        return replace(state, phase=DRAFT, journey=replace(journey, offers=tuple(offers)))

    def _take_upgrade(self, state: S, index: int, events: list[Event]) -> S:
        upgrade = state.journey.offers[index]
        events.append(UpgradeTaken(upgrade))
        return self._offer_routes(self.grant(state, upgrade))

    def grant(self, state: S, upgrade: str) -> S:
        journey = replace(state.journey, upgrades=(*state.journey.upgrades, upgrade), offers=())
        return self.equip(replace(state, journey=journey), upgrade)

    def _offer_routes(self, state: S) -> S:
        book, journey = self.book, state.journey
        dice, stage = Dice.branch(journey.seed, _ROUTE_STREAM + journey.stage), journey.stage + 1
        if stage % BOARDS_PER_ACT == BOARDS_PER_ACT - 1:
            objectives = [SET_PIECE] * 2
        else:
            fresh = [name for name in book.objectives if name != journey.route.objective]
            objectives = dice.take(fresh, _OFFERS)
        open_regions = [
            name for name, region in book.regions.items() if region.first_stage <= stage
        ]
        regions = dice.take(open_regions, len(objectives))
        rewards = dice.take(list(book.rewards), len(objectives))
        # The last route on offer is always the risky one.
        routes = tuple(
            Route(objective, regions[at % len(regions)], rewards[at], at == len(objectives) - 1)
            for at, objective in enumerate(objectives)
        )
        return replace(state, phase=ROUTE, journey=replace(journey, routes=routes))

    def _take_route(self, state: S, index: int, events: list[Event]) -> S:
        journey, route = state.journey, state.journey.routes[index]
        journey = replace(
            journey,
            stage=journey.stage + 1,
            route=route,
            routes=(),
            risks_taken=journey.risks_taken + route.risky,
        )
        events.append(BoardEntered())
        state = replace(state, turn=state.turn + 1, phase="move", journey=journey)
        return self._introduce(self.enter_board(state, self.dice_for_board(journey)), events)
