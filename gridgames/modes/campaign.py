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
from gridgames.modes.choices import menus, streams
from gridgames.modes.choices.chart import chart_of, charted
from gridgames.modes.choices.interlude import Interlude, with_journey
from gridgames.modes.content import Content
from gridgames.modes.entries import Reply
from gridgames.modes.journey import (
    BOARDS_PER_ACT,
    CHOICES,
    SET_PIECE,
    STAGES,
    Answer,
    BoardCleared,
    BoardEntered,
    Briefed,
    CampaignState,
    Introduced,
    Journey,
    Offer,
    Option,
    Route,
)

if TYPE_CHECKING:
    from gridgames.modes.examples import Stage
    from gridgames.modes.scenario import Scenario

S = TypeVar("S", bound=CampaignState)

# A board's rules end it by giving one of these as the phase. Neither is ever stored.
CLEARED, SCRAPED_THROUGH = "cleared", "scraped through"


class Campaign(ABC, Generic[S]):
    content: Content
    info: GameInfo
    state_type: type[S]
    trace: Callable[[Event], Iterator[str]]
    worth_remarking: float = 0  # In a review, between two options' worths. With 0, none is judged.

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
    def board_coach(self) -> Coach[S]: ...

    @abstractmethod
    def option_worths(self, seen: S) -> list[float]:
        """What the expert makes of each option of the open choice."""

    def coach(self) -> Coach[S]:
        from gridgames.modes.choices.advice import JourneyCoach

        return JourneyCoach(self, self.board_coach())

    def replaced_by(self, seen: S, upgrade: str) -> str | None:
        """The upgrade whose place another would take, in a game that has such places."""
        return None

    # A game whose answers do more than any campaign's can gives these three.

    def can_answer(self, state: S, reply: Reply) -> bool:
        return True

    def answered(self, state: S, reply: Reply) -> S:
        return state

    def reply_clauses(self, reply: Reply) -> tuple[list[str], list[str]]:
        """What it costs, and what it gives."""
        return [], []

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
        state = self.state_of(setup, replace(journey, scenario=True, chart=0), fields, dice)
        return state, [Briefed(scenario.opening)]

    def first_journey(self, setup: Setup) -> Journey:
        content = self.content
        seed = Dice.seeded(setup.seed, content.board_noun).state
        boss = Dice.branch(seed, streams.BOSS).choice(content.bosses_of(0))
        unplanned = Journey(
            seed=seed,
            start=setup.start or next(iter(self.info.starts)),
            difficulty=DEFAULT_DIFFICULTY if setup.difficulty is None else setup.difficulty,
            stage=0,
            route=Route("", "", ""),
            boss=boss,
        )
        journey = charted(content, unplanned, 0)
        return replace(journey, route=chart_of(content, journey).first[0])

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
        return Dice.branch(journey.seed, streams.BOARD + journey.stage)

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
        journey = state.journey
        if not _knows_all_of(self.content, journey):
            raise ValueError("it names content that this version does not have")
        choosing = state.phase in CHOICES
        if choosing != bool(journey.options) or (choosing and journey.stage == STAGES - 1):
            raise ValueError("it offers a choice of nothing")
        if any(isinstance(one, Offer) and one.price > journey.purse for one in journey.options):
            raise ValueError("it offers what cannot be paid for")
        return self.validate_board(state)

    def scene(self, seen: S, aiming: str = "") -> Scene:
        scene = self.board_scene(seen, aiming)
        if menu := menus.menu(self, seen):
            scene = journey_text.choice_scene(scene, menu)
        upgrades = journey_text.upgrade_panels(self.content, self.owned(seen))
        legs = journey_text.legs(self.content, seen.journey)
        return replace(scene, asides=scene.asides + upgrades, board=seen.journey.stage, legs=legs)

    def pieces(self, seen: S) -> Pieces:
        pieces = self.board_pieces(seen)
        menu = menus.menu(self, seen)
        facts = journey_text.journey_facts(self.content, seen.journey, self.owned(seen), menu)
        return replace(pieces, campaign=facts | (pieces.campaign or {}))

    def messages(self, events: Sequence[Event], seen: S) -> Iterator[Message]:
        yield from self.board_messages(events, seen)
        yield from journey_text.journey_messages(self.content, events, seen, self.introduction)

    def ending(self, seen: S) -> Ending:
        ending = self.board_ending(seen)
        finished = bool(seen.journey.options) or seen.status is GameStatus.WON
        points = score.journey_points(self.content, seen, finished)
        return replace(ending, points=points + ending.points)

    def rewarded(self, state: S, route: Route | None) -> S:
        """After a board, with its route unless the reward was forfeit."""
        state = self.rest(state, route)
        earned = self.content.rewards[route.reward].currency(route.risky) if route else 0
        return with_journey(state, purse=state.journey.purse + earned)

    def grant(self, state: S, upgrade: str) -> S:
        return self.equip(with_journey(state, upgrades=(*state.journey.upgrades, upgrade)), upgrade)

    def _introduce(self, state: S, events: list[Event]) -> S:
        """Explain at most one new thing a turn, so that each explanation gets read."""
        for piece in self.unmet(state):
            events.append(Introduced(piece))
            return with_journey(state, met=(*state.journey.met, piece))
        return state

    def _leave_board(self, state: S, last_phase: str, events: list[Event]) -> S:
        journey, rewarded = state.journey, state.phase == CLEARED
        if journey.scenario or journey.stage == STAGES - 1:
            return replace(state, status=GameStatus.WON, phase=last_phase)
        vital, tired = self.info.vital, state
        state = self.rewarded(state, journey.route if rewarded else None)
        before, after = (self.board_pieces(when).player[vital] for when in (tired, state))
        events.append(BoardCleared(journey.route, rewarded, vital, (before, after)))
        return Interlude(self, events).begin(state, rewarded)

    def _choose(self, state: S, option: Option, events: list[Event]) -> S:
        if not isinstance(option, Route):
            return Interlude(self, events).choose(state, option)
        last, stage = state.journey, state.journey.stage + 1
        planned = charted(self.content, last, stage // BOARDS_PER_ACT)
        first = chart_of(self.content, planned).first
        journey = replace(
            planned,
            stage=stage,
            route=option,
            lane=first.index(option) if option in first else planned.lane,
            options=(),
            risks_taken=last.risks_taken + (1 if option.risky else 0),
        )
        events.append(BoardEntered())
        state = replace(state, turn=state.turn + 1, phase="move", journey=journey)
        return self._introduce(self.enter_board(state, self.dice_for_board(journey)), events)


def _knows_all_of(content: Content, journey: Journey) -> bool:
    options = journey.options
    upgrades = [*journey.upgrades, *[one.upgrade for one in options if isinstance(one, Offer)]]
    known = (
        journey.start in content.starts
        and content.bosses.keys() >= {journey.boss, *journey.beaten}
        and journey.difficulty < len(content.difficulties)
        and content.upgrades.keys() >= set(upgrades)
        and all(map(content.is_enemy, journey.cast))
        and content.occasions.keys() >= {*journey.due, *filter(None, [journey.event])}
        and all(content.reply(one) for one in options if isinstance(one, Answer))
    )
    for route in journey.route, *[one for one in options if isinstance(one, Route)]:
        known &= route.objective in content.objectives or route.objective == SET_PIECE
        known &= route.region in content.regions and route.reward in content.rewards
        known &= route.layout in (None, *content.layouts) and route.stop in (None, *content.stops)
        known &= route.elite in (None, *content.elites) and all(map(content.is_enemy, route.foes))
    return known
