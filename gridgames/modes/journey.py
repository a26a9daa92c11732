"""A run's progress from board to board, and the tables that a campaign fills in."""

from typing import Annotated

from msgspec import Meta, Struct

from gridgames.core.dice import DiceState
from gridgames.core.game import Topic
from gridgames.core.state import Amount, Event, State
from gridgames.core.text import Name

ACTS = 3
BOARDS_PER_ACT = 3
STAGES = ACTS * BOARDS_PER_ACT
SET_PIECE = "finale"  # The objective of each act's last board.

Names = Annotated[tuple[Name, ...], Meta(max_length=64)]


def stage_label(stage: int) -> str:
    act, board = divmod(stage, BOARDS_PER_ACT)
    return f"{act + 1}-{board + 1}"


class Route(Struct, frozen=True, array_like=True):
    """A board as it is offered. The reward is paid on clearing it."""

    objective: Name
    region: Name
    reward: Name
    risky: bool = False


class Journey(Struct, frozen=True, kw_only=True, omit_defaults=True):
    seed: DiceState  # Every board, draft and choice of routes has its own stream from this.
    start: Name
    difficulty: Annotated[int, Meta(ge=0, le=6)]
    stage: Annotated[int, Meta(ge=0, lt=STAGES)]
    route: Route
    upgrades: Names = ()
    offers: Annotated[tuple[Name, ...], Meta(max_length=3)] = ()
    routes: Annotated[tuple[Route, ...], Meta(max_length=3)] = ()
    risks_taken: Amount = 0
    met: Annotated[str, Meta(max_length=100)] = ""  # The glyphs of what has been explained.
    scenario: bool = False

    @property
    def act(self) -> int:
        return self.stage // BOARDS_PER_ACT

    @property
    def label(self) -> str:
        return stage_label(self.stage)


class CampaignState(State, frozen=True, kw_only=True):
    journey: Journey


class Region(Struct, frozen=True):
    name: str
    terrain: dict[str, int]  # How many of each kind.
    first_stage: int = 0


class Book(Struct, frozen=True, kw_only=True):
    """A campaign's content, by lasting ids."""

    board_noun: str
    upgrade_noun: str
    starts: dict[str, Topic]
    difficulties: tuple[Topic, ...]
    acts: tuple[Topic, ...]  # Each is told as its act begins.
    set_pieces: tuple[Topic, ...]
    objectives: dict[str, Topic]  # The first is the first board's.
    regions: dict[str, Region]
    rewards: dict[str, tuple[str, str]]  # In words: on a usual route, and on a risky one.
    respites: tuple[str, str]  # What else restores: after a usual board, and after a set piece.
    risk: str  # What makes a route risky.
    upgrades: dict[str, Topic]
    sights: dict[str, Topic]  # What may be met on a board, by glyph.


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
    glyph: str


class Briefed(Event, frozen=True):
    text: str
