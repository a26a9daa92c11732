"""What the state and the events of every game have in common."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from gridgames.core.dice import DiceState

# Bounds are checked whenever a state is read from a file.
Amount = Annotated[int, Meta(ge=0, le=10**9)]
Positive = Annotated[int, Meta(ge=1, le=10**9)]


class GameStatus(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Stored(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A part of a run file. Changing a field or its default needs a new format; see migrations."""


class Mode(Stored, frozen=True):
    cheat: bool = False
    debug: bool = False


class State(Stored, frozen=True, kw_only=True):
    turn: Positive
    phase: str
    status: GameStatus
    mode: Mode
    dice: DiceState


class Event(Struct, frozen=True):
    """Something that the rules did, with the numbers behind it and no words."""


class PhaseBegan(Event, frozen=True):
    turn: int
    phase: str
