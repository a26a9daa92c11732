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
    """A board as it is offered. The reward is paid on clearing it."""

    objective: Name
    region: Name
    reward: Name
    risky: bool = False


class Offer(Stored, frozen=True, tag="upgrade"):
    upgrade: Name


Option = Offer | Route


class Journey(Stored, frozen=True, kw_only=True):
    seed: DiceState  # Every board, draft and choice of routes has its own stream from this.
    start: Name
    difficulty: Annotated[int, Meta(ge=0, le=9)]
    stage: Annotated[int, Meta(ge=0, lt=STAGES)]
    route: Route
    boss: Name  # Of this act.
    upgrades: Names = ()
    # The choice that is open between boards. The phase names what kind it is.
    options: Annotated[tuple[Option, ...], Meta(max_length=9)] = ()
    risks_taken: Amount = 0
    met: Names = ()  # What has been explained.
    scenario: bool = False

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


class Introduced(Event, frozen=True):
    piece: str


class Briefed(Event, frozen=True):
    text: str
