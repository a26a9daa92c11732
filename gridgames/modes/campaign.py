"""A campaign as a Game: nine boards, with choices between them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from msgspec.structs import replace

from gridgames.content.entry import Entry
from gridgames.core.dice import Dice
from gridgames.core.errors import BadInput, IllegalAction
from gridgames.core.game import (
    DEFAULT_DIFFICULTY,
    Bot,
    Coach,
    GameInfo,
    Pieces,
    Setup,
    Source,
    Topic,
)
from gridgames.core.scene import Ending, Frame, Message, Scene
from gridgames.core.state import Event, GameStatus
from gridgames.modes import journey_text, score
from gridgames.modes.content import Content, in_use
from gridgames.modes.journey import (
    ACTS,
    BOARDS_PER_ACT,
    SET_PIECE,
    STAGES,
    BoardCleared,
    BoardEntered,
    Briefed,
    CampaignState,
    Introduced,
    Journey,
    Offer,
    Option,
    Route,
    UpgradeTaken,
)

if TYPE_CHECKING:
    from gridgames.modes.examples import Stage
    from gridgames.modes.scenario import Scenario

S = TypeVar("S", bound=CampaignState)

DRAFT, ROUTE = "draft", "route"
# A board's rules end it by giving one of these as the phase. Neither is ever stored.
CLEARED, SCRAPED_THROUGH = "cleared", "scraped through"

_OFFERS = 3
_BOARD_STREAM, _DRAFT_STREAM, _ROUTE_STREAM, _BOSS_STREAM = range(0, 4 * STAGES, STAGES)
CAST_STREAM = _BOSS_STREAM + ACTS  # For a game's own choices, one for each act.


class Campaign(ABC, Generic[S]):
    content: Content
    info: GameInfo
    state_type: type[S]
    trace: Callable[[Event], Iterator[str]]

    @abstractmethod
    def __init__(self, packs: Sequence[Source] = ()) -> None: ...

    @classmethod
    @lru_cache(maxsize=4)
    def with_packs(cls, packs: tuple[Source, ...]) -> Self:
        return cls(packs)

    @abstractmethod
    def set_out(self, journey: Journey, dice: Dice) -> dict[str, Any]:
        """The state's own fields, on the first board."""

    @abstractmethod
    def stage_scenario(self, text: str, dice: Dice) -> tuple["Scenario", dict[str, Any]]:
        """The file's contents, and the state's own fields."""

    @abstractmethod
    def example_stage(self) -> "Stage[S]": ...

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
    def unmet(self, state: S) -> Iterable[str]:
        """The ids of what is in sight and has not been explained, the most pressing first."""

    @abstractmethod
    def introduction(self, piece: str) -> Topic: ...

    @abstractmethod
    def describe(self, entry: Entry) -> str:
        """All that there is to know of an entry: its own text, and what its words mean."""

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
    def validate_board(self, state: S) -> S | None: ...

    @abstractmethod
    def frames(self, before: S, events: Sequence[Event]) -> Iterator[Frame]: ...

    @abstractmethod
    def bots(self) -> dict[str, Bot[S]]: ...

    @abstractmethod
    def coach(self) -> Coach[S]: ...

    def start(self, setup: Setup) -> tuple[S, list[Event]]:
        content = self.content
        for entry in [content.entries[name] for name in content.added]:
            for key, cause in content.clashes(entry):
                raise BadInput(content.fault(entry, key, cause))
        journey = self.first_journey(setup)
        dice = self.dice_for_board(journey)
        if setup.scenario_text is None:
            state = self.state_of(setup, journey, self.set_out(journey, dice), dice)
            return state, [BoardEntered()]
        scenario, fields = self.stage_scenario(setup.scenario_text, dice)
        state = self.state_of(setup, replace(journey, scenario=True), fields, dice)
        return state, [Briefed(scenario.opening)]

    def first_journey(self, setup: Setup) -> Journey:
        content = self.content
        seed = Dice.seeded(setup.seed, content.board_noun).state
        objective, reward = content.offered_objectives()[0], next(iter(in_use(content.rewards)))
        return Journey(
            seed=seed,
            start=setup.start or next(iter(self.info.starts)),
            difficulty=DEFAULT_DIFFICULTY if setup.difficulty is None else setup.difficulty,
            stage=0,
            route=Route(objective, self._open_regions(0)[0], reward),
            boss=self.boss_for(seed, 0),
        )

    def state_of(self, setup: Setup, journey: Journey, fields: dict[str, Any], dice: Dice) -> S:
        return self.state_type(
            turn=1,
            phase="move",
            status=GameStatus.PLAYING,
            mode=setup.mode,
            dice=dice.state,
            journey=journey,
            **fields,
        )

    def dice_for_board(self, journey: Journey) -> Dice:
        return Dice.branch(journey.seed, _BOARD_STREAM + journey.stage)

    def boss_for(self, seed: int, act: int) -> str:
        return Dice.branch(seed, _BOSS_STREAM + act).choice(self.content.bosses_of(act))

    def actions(self, state: S) -> list[str]:
        if state.status is not GameStatus.PLAYING:
            return []
        if options := state.journey.options:
            return [str(number + 1) for number in range(len(options))]
        return self.board_actions(state)

    def step(self, state: S, action: str) -> tuple[S, list[Event]]:
        events: list[Event] = []
        if options := state.journey.options:
            if action not in self.actions(state):
                raise IllegalAction(f"Choose from 1 to {len(options)}.")
            return self._choose(state, options[int(action) - 1], events), events
        after = self.board_step(state, action, events)
        if after.phase in (CLEARED, SCRAPED_THROUGH):
            return self._leave_board(after, state.phase, events), events
        if after.turn > state.turn:
            after = self._introduce(after, events)
        return after, events

    def observe(self, state: S) -> S:
        return replace(state, dice=0, journey=replace(state.journey, seed=0))

    def validate(self, state: S) -> S | None:
        content, journey = self.content, state.journey
        upgrades = [*journey.upgrades]
        routes = [journey.route]
        for option in journey.options:
            if isinstance(option, Offer):
                upgrades.append(option.upgrade)
            else:
                routes.append(option)
        known = (
            journey.start in content.starts
            and journey.boss in content.bosses
            and journey.difficulty < len(content.difficulties)
            and all(upgrade in content.upgrades for upgrade in upgrades)
        )
        for route in routes:
            known &= route.objective in content.objectives or route.objective == SET_PIECE
            known &= route.region in content.regions and route.reward in content.rewards
        if not known:
            raise ValueError("it names content that this version does not have")
        choosing = state.phase in (DRAFT, ROUTE)
        if choosing != bool(journey.options) or (choosing and journey.stage == STAGES - 1):
            raise ValueError("it offers a choice of nothing")
        return self.validate_board(state)

    def scene(self, seen: S, aiming: str = "") -> Scene:
        scene = self.board_scene(seen, aiming)
        if seen.journey.options:
            scene = journey_text.choice_scene(self.content, seen.journey, scene)
        upgrades = journey_text.upgrade_panels(self.content, self.owned(seen))
        legs = journey_text.legs(self.content, seen.journey)
        return replace(scene, asides=scene.asides + upgrades, board=seen.journey.stage, legs=legs)

    def pieces(self, seen: S) -> Pieces:
        pieces = self.board_pieces(seen)
        facts = journey_text.journey_facts(self.content, seen.journey, self.owned(seen))
        return replace(pieces, campaign=facts | (pieces.campaign or {}))

    def messages(self, events: Sequence[Event], seen: S) -> Iterator[Message]:
        yield from self.board_messages(events, seen)
        yield from journey_text.journey_messages(self.content, events, seen, self.introduction)

    def ending(self, seen: S) -> Ending:
        ending = self.board_ending(seen)
        finished = bool(seen.journey.options) or seen.status is GameStatus.WON
        points = score.journey_points(self.content, seen, finished)
        return replace(ending, points=points + ending.points)

    def grant(self, state: S, upgrade: str) -> S:
        journey = replace(state.journey, upgrades=(*state.journey.upgrades, upgrade))
        return self.equip(replace(state, journey=journey), upgrade)

    def _introduce(self, state: S, events: list[Event]) -> S:
        """Explain at most one new thing a turn, so that each explanation gets read."""
        for piece in self.unmet(state):
            events.append(Introduced(piece))
            return replace(state, journey=replace(state.journey, met=(*state.journey.met, piece)))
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
            for upgrade in in_use(self.content.upgrades)
            if upgrade not in journey.upgrades and self.can_use(state, upgrade)
        ]
        if not rewarded or len(pool) < 2:
            return _offering(state, ROUTE, self._routes(journey))
        offers = Dice.branch(journey.seed, _DRAFT_STREAM + journey.stage).take(pool, _OFFERS)
        return _offering(state, DRAFT, map(Offer, offers))

    def _choose(self, state: S, option: Option, events: list[Event]) -> S:
        if isinstance(option, Offer):
            events.append(UpgradeTaken(option.upgrade))
            return _offering(self.grant(state, option.upgrade), ROUTE, self._routes(state.journey))
        journey = replace(
            state.journey,
            stage=state.journey.stage + 1,
            route=option,
            options=(),
            risks_taken=state.journey.risks_taken + (1 if option.risky else 0),
        )
        if not journey.board_of_act:
            journey = replace(journey, boss=self.boss_for(journey.seed, journey.act))
        events.append(BoardEntered())
        state = replace(state, turn=state.turn + 1, phase="move", journey=journey)
        return self._introduce(self.enter_board(state, self.dice_for_board(journey)), events)

    def _open_regions(self, stage: int) -> list[str]:
        regions = in_use(self.content.regions).items()
        return [name for name, region in regions if region.from_board <= stage + 1]

    def _routes(self, journey: Journey) -> Iterator[Route]:
        dice, stage = Dice.branch(journey.seed, _ROUTE_STREAM + journey.stage), journey.stage + 1
        if stage % BOARDS_PER_ACT == BOARDS_PER_ACT - 1:
            objectives = [SET_PIECE, SET_PIECE]
        else:
            offered = self.content.offered_objectives()
            fresh = [name for name in offered if name != journey.route.objective]
            objectives = dice.take(fresh, _OFFERS)
        regions = dice.take(self._open_regions(stage), len(objectives))
        rewards = dice.take(list(in_use(self.content.rewards)), len(objectives))
        for at, objective in enumerate(objectives):
            # The last route on offer is always the risky one.
            yield Route(
                objective, regions[at % len(regions)], rewards[at], at == len(objectives) - 1
            )


def _offering(state: S, phase: str, options: Iterable[Option]) -> S:
    return replace(state, phase=phase, journey=replace(state.journey, options=tuple(options)))
