"""The lines of a run file. docs/run-files.md describes the format."""

from typing import Annotated, Generic, Literal, TypeVar
from zlib import crc32

import msgspec
from msgspec import Meta, Struct, field

from gridgames.core.game import Setup
from gridgames.core.scene import Ending, Message
from gridgames.core.state import Amount, GameStatus, Positive, Stored
from gridgames.core.text import Name, Prose

FORMAT = 2

S = TypeVar("S")
# Why a run is not ranked.
Mark = Literal[
    "cheat",
    "debug",
    "custom map",
    "scenario",
    "practice",
    "assisted",
    "tutorial",
    "daily retry",
    "pack",
]
Marks = Annotated[tuple[Mark, ...], Meta(max_length=16)]
Timestamp = Annotated[float, Meta(ge=0, le=2**34)]  # Seconds since 1970, UTC.


class Version(Struct):
    """The one part of a line that every format will keep. Format 1's steps do not have it."""

    gridgames_format: Positive = 1


class Header(Stored, frozen=True, kw_only=True, omit_defaults=False):
    gridgames_format: Positive = FORMAT
    game: Name
    variant: Name
    setup: Setup
    started: Timestamp
    daily: Annotated[str, Meta(pattern=r"\A([0-9]{4}-[0-9]{2}-[0-9]{2})?\Z")] = ""
    marks: Marks = ()


class Result(Stored, frozen=True):
    """Stored rather than derived, so that a change of rules never changes a past score."""

    ending: Ending
    time: Timestamp


class Entry(Stored, Generic[S], frozen=True):
    """One step, complete in itself: a damaged line costs no other."""

    step: Amount
    action: Name  # "start" at step 0.
    state: S
    messages: tuple[Message, ...] = ()
    trace: tuple[Prose, ...] = ()
    marks: Marks = ()
    result: Result | None = None
    # Each step names its format, as a run may be resumed by a later version than began it.
    gridgames_format: Positive = field(default_factory=lambda: FORMAT)


class Progress(Struct, frozen=True):
    """What a list of runs reads of any game's state."""

    turn: Positive
    status: GameStatus


_encode = msgspec.json.Encoder().encode


def encode_line(value: Struct) -> bytes:
    body = _encode(value)
    return b'["%08x",%b]\n' % (crc32(body), body)


def line_body(line: bytes) -> bytes | None:
    """A line's JSON object, if its checksum holds."""
    line = line.removeprefix(b"\xef\xbb\xbf").strip()
    body = line[12:-1]
    return body if line[:12] == b'["%08x",' % crc32(body) and line.endswith(b"}]") else None
