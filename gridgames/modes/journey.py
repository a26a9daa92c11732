"""A run's progress from board to board."""

from typing import Annotated

from msgspec import Meta

from gridgames.core.dice import DiceState
from gridgames.core.state import Amount, Event, State, Stored
from gridgames.core.text import Name

ACTS = 3
BOARDS_PER_ACT = 3
STAGES = ACTS * BOARDS_PER_ACT
SET_PIECE = "finale"  # The objective of each act's last board.

Names = Annotated[tuple[Name, ...], Meta(max_length=1000)]


def stage_label(stage: int) -> str:
    act, board = divmod(stage, BOARDS_PER_ACT)
    return f"{act + 1}-{board + 1}"


class Route(Stored, frozen=True, tag="route"):
    """A board as it is offered. The reward is paid on clearing it, and then comes the stop."""

    objective: Name
    region: Name
    reward: Name
    risky: bool = False
    layout: Name | None = None
    foes: Names = ()
    elite: Name | None = None
    stop: Name | None = None


class Offer(Stored, frozen=True, tag="upgrade"):
    upgrade: Name
    price: Amount = 0


class Answer(Stored, frozen=True, tag="answer"):
    """One of the answers of an event or a stop."""

    event: Name
    answer: Name
    stage: Amount


class Skip(Stored, frozen=True, tag="skip"):
    """Taking nothing."""

    earns: Amount = 0


Option = Offer | Route | Answer | Skip
# The phases between boards.
DRAFT, EVENT, STOP, ROUTE = CHOICES = "draft", "event", "stop", "route"


class Journey(Stored, frozen=True, kw_only=True):
    seed: DiceState  # Every board, draft, stop and map has its own stream from this.
    start: Name
    difficulty: Annotated[int, Meta(ge=0, le=9)]
    stage: Annotated[int, Meta(ge=0, lt=STAGES)]
    route: Route
    boss: Name  # Of this act, or of the next once its map is shown.
    chart: DiceState = 0  # Decides that act's map, and so is no secret. Without one there is none.
    lane: Amount = 0  # Which of the map's first boards was taken.
    cast: Names = ()  # The run's enemies up to the end of that act, in the order that they join.
    upgrades: Names = ()
    passed: Names = ()  # Upgrades that were offered and not taken.
    purse: Amount = 0
    # The choice that is open between boards. The phase names what kind it is.
    options: Annotated[tuple[Option, ...], Meta(max_length=9)] = ()
    due: Names = ()  # The events and stops that come before the next route.
    answers: Annotated[tuple[Answer, ...], Meta(max_length=200)] = ()
    beaten: Names = ()  # Bosses.
    risks_taken: Amount = 0
    met: Names = ()  # What has been explained.
    scenario: bool = False
    event: Name | None = None  # The event or stop that is open.

    @property
    def act(self) -> int:
        return self.stage // BOARDS_PER_ACT

    @property
    def board_of_act(self) -> int:
        return self.stage % BOARDS_PER_ACT

    @property
    def label(self) -> str:
        return stage_label(self.stage)


class CampaignState(State, frozen=True, kw_only=True):
    journey: Journey


class BoardEntered(Event, frozen=True):
    pass


class BoardCleared(Event, frozen=True):
    route: Route
    rewarded: bool
    vital: str
    recovery: tuple[int, int]  # Its level before the rest and the reward, and after.


class UpgradeTaken(Event, frozen=True):
    upgrade: str


class Answered(Event, frozen=True):
    answer: Answer


class Skipped(Event, frozen=True):
    earns: int


class PassedBy(Event, frozen=True):
    """A stop had nothing more that the player could take."""

    stop: str


class Introduced(Event, frozen=True):
    piece: str


class Briefed(Event, frozen=True):
    text: str
