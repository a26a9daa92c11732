"""Reading run files, which may be cut, damaged, newer than this program, or hostile."""

import os
import stat
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any, BinaryIO, cast

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gridgames.core.errors import BadInput
from gridgames.core.game import AnyGame, game_title
from gridgames.core.text import counted
from gridgames.games import find_game, game_names, variant_names
from gridgames.store.run_format import FORMAT, Entry, Header, Progress, Version, line_body
from gridgames.store.user_files import file_error

SIZE_LIMIT = 128 * 1024 * 1024
LINE_LIMIT = 512 * 1024
BAD_LINE_LIMIT = 1000
_RECENT_BYTES = 64 * 1024  # Some thirty steps, for the message history.
_LAST_STEP_BYTES = 4096
_VERSION = msgspec.json.Decoder(Version)
_TODAYS = b',"gridgames_format":%d}' % FORMAT  # Such a line need not be decoded twice.
_UNDECODABLE = (msgspec.DecodeError, ValueError, RecursionError)


class Record(Struct, frozen=True):
    """A run file's header and some or all of its steps; always at least one."""

    header: Header
    entries: list[Entry[Any]]
    size: int  # Of the file, as it was read.
    cut: bool  # The file's last line is not a whole step.
    ends_line: bool

    @property
    def damage(self) -> str:
        """What the player should know was unreadable, if anything."""
        steps = [entry.step for entry in self.entries]
        notes = []
        if (missing := steps[-1] - steps[0] + 1 - len(steps)) > 0:
            notes.append(f"This run's file is damaged: {counted(missing, 'step')} unreadable.")
        if self.cut:
            turn = self.entries[-1].state.turn
            notes.append(f"This run's file was cut short. Its last whole step is in turn {turn}.")
        return " ".join(notes)


class NewerRun(BadInput):
    pass


def read_whole(path: str) -> Record:
    with _opened(path) as (file, header, size):
        if size > SIZE_LIMIT:
            raise BadInput(f"larger than the limit of {SIZE_LIMIT >> 20} MiB")
        return _read_from(file, file.tell(), header, size, game_of(header)) or _no_steps()


def read_recent(path: str) -> Record:
    """Only the last steps, so that resuming takes as long for a long run as for a short one."""
    with _opened(path) as (file, header, size):
        return _read_tail(file, header, size, game_of(header), _RECENT_BYTES)


def read_progress(path: str) -> Record:
    """The last step or few, read without the game's help."""
    with _opened(path) as (file, header, size):
        return _read_tail(file, header, size, None, _LAST_STEP_BYTES)


def was_ranked_on(path: str, turn: int) -> bool:
    """Whether a run reached a turn with no mark. Only its opening is read."""
    with suppress(BadInput), _opened(path) as (file, header, size):
        for line in _lines(file, size):
            if (entry := _entry(line, header, None)) and (entry.marks or entry.state.turn >= turn):
                return not entry.marks
    return False


@contextmanager
def _opened(path: str) -> Iterator[tuple[BinaryIO, Header, int]]:
    try:
        facts = os.stat(path)
        if not stat.S_ISREG(facts.st_mode):  # Opening a pipe would wait for ever.
            raise BadInput("not a file")
        with open(path, "rb") as file:
            yield file, _header(file.readline(LINE_LIMIT)), facts.st_size
    except OSError as error:
        raise file_error(path, error.strerror) from None
    except BadInput as error:
        kind = NewerRun if isinstance(error, NewerRun) else BadInput
        raise kind(str(file_error(path, error))) from None


def _header(line: bytes) -> Header:
    body = line_body(line)
    if body is None:
        raise BadInput("not a gridgames run, or its first line is cut short or damaged")
    try:
        version = _VERSION.decode(body).gridgames_format
        header = msgspec.json.decode(body, type=Header) if version <= FORMAT else None
    except _UNDECODABLE as error:
        raise BadInput(f"damaged: {str(error)[:200]}") from None
    if header and header.game in game_names() and header.variant in variant_names(header.game):
        return header  # No format has changed its fields.
    what = game_title(header.game, header.variant) if header else f"format {version}"
    raise NewerRun(f"from a newer gridgames ({what}); upgrade to open it")


def game_of(header: Header) -> AnyGame:
    return find_game(header.game, header.variant, header.setup.packs)


def _no_steps() -> Record:
    raise BadInput("cut short or damaged before its first whole step")


def _read_tail(
    file: BinaryIO, header: Header, size: int, game: AnyGame | None, window: int
) -> Record:
    first = file.tell()
    while True:
        start = max(first, size - window)
        if start > first:
            file.seek(start - 1)
            start += len(file.readline(LINE_LIMIT)) - 1
        if record := _read_from(file, start, header, size, game):
            return record
        if size - window <= first or window >= SIZE_LIMIT:
            return _no_steps()
        window *= 8


def _read_from(
    file: BinaryIO, start: int, header: Header, size: int, game: AnyGame | None
) -> Record | None:
    file.seek(start)
    entries: list[Entry[Any]] = []
    bad_lines, cut, line = 0, False, b""
    for line in _lines(file, size - start):
        entry = _entry(line, header, game)
        if entry and (not entries or entry.step > entries[-1].step):
            entries.append(entry)
            cut = False
            continue
        cut = cut or bool(line.strip())
        bad_lines += 1
        if bad_lines > BAD_LINE_LIMIT:
            raise BadInput(f"damaged: over {BAD_LINE_LIMIT} of its lines are not steps")
    ends_line = line.endswith(b"\n")
    return Record(header, entries, size, cut, ends_line) if entries else None


def _lines(file: BinaryIO, remaining: int) -> Iterable[bytes]:
    while line := file.readline(max(0, min(LINE_LIMIT, remaining))):
        remaining -= len(line)
        yield line


def _entry(line: bytes, header: Header, game: AnyGame | None) -> Entry[Any] | None:
    body = line_body(line)
    if body is None:
        return None
    try:
        version = FORMAT if body.endswith(_TODAYS) else _VERSION.decode(body).gridgames_format
        if version > FORMAT:
            raise NewerRun(f"from a newer gridgames (format {version}); upgrade to open it")
        if game and version < FORMAT:
            from gridgames.store.migrations import migrate

            step = msgspec.json.decode(body)
            migrate(step, version, header)
            body = msgspec.json.encode(step)
        entry = _decoder(cast(Hashable, game.state_type if game else Progress)).decode(body)
        if game and (state := game.validate(entry.state)):
            entry = replace(entry, state=state)
    except NewerRun:
        raise
    except _UNDECODABLE as error:
        # The checksum holds, so this is no accident of storage: trust none of the file.
        raise BadInput(f"damaged or altered: {str(error)[:200]}") from None
    return entry


@cache
def _decoder(state: Hashable) -> "msgspec.json.Decoder[Entry[Any]]":
    return msgspec.json.Decoder(Entry[state])  # type: ignore[valid-type]
