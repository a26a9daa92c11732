"""The player's stored runs. The files are the only record: there is no index to fall behind.

Unfinished runs have a folder of their own, so finding one never means reading the others.
"""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec import Struct

from gridgames.core.errors import BadInput
from gridgames.core.state import GameStatus
from gridgames.core.text import printable, quoted
from gridgames.games import scored_since
from gridgames.store.flusher import Flusher
from gridgames.store.run_format import Entry, Header
from gridgames.store.run_reader import NewerRun, read_progress, was_ranked_on

SUFFIX = ".run"
WELL_INTO_PLAY = 10  # A turn; or the middle of a run, if that comes sooner.
RESCUED_SUFFIX = ".rescued"  # Of a copy that was written outside the library.


class Summary(Struct, frozen=True, kw_only=True):
    """A run in a list. A file that cannot be read has only an id, a path and a problem."""

    id: str
    game: str = ""
    variant: str = ""
    status: str  # A GameStatus, "damaged" or "newer".
    turn: int = 0
    path: str
    seed: str = ""
    start: str = ""
    difficulty: int | None = None
    daily: str = ""
    old_rules: bool = False  # It began under rules whose scores are not comparable with today's.
    marks: tuple[str, ...] = ()
    score: int | None = None
    forfeit: bool = False  # It is unranked, but was ranked for long enough to count as a loss.
    time: float = 0  # When it ended, or was last played.
    problem: str = ""


def run_id(path: str) -> str:
    return os.path.basename(path).removesuffix(SUFFIX)


def summarise(path: str) -> Summary:
    name, modified = printable(run_id(path)), _modified(path)
    try:
        record = read_progress(path)
    except BadInput as error:
        status = "newer" if isinstance(error, NewerRun) else "damaged"
        return Summary(id=name, status=status, path=path, time=modified, problem=str(error))
    header, last = record.header, record.entries[-1]
    return Summary(
        id=name,
        game=header.game,
        variant=header.variant,
        status=last.state.status.value,
        turn=last.state.turn,
        path=path,
        seed=header.setup.seed,
        start=header.setup.start,
        difficulty=header.setup.difficulty,
        daily=header.daily,
        old_rules=header.gridgames_format < scored_since(header.game, header.variant),
        marks=last.marks,
        forfeit=_is_forfeit(path, last),
        score=last.result.ending.score if last.result else None,
        time=last.result.time if last.result else modified,
        problem=record.damage,
    )


def _is_forfeit(path: str, last: Entry[Any]) -> bool:
    """A tip or a cheat, taken when the end is in sight, must not wipe a loss off the record."""
    status = last.state.status
    lost = status is GameStatus.LOST or (status is GameStatus.WON and "cheat" in last.marks)
    if not lost or not last.marks:
        return False
    return was_ranked_on(path, min(WELL_INTO_PLAY, last.state.turn // 2 + 1))


def _modified(path: str) -> float:
    try:
        return os.stat(path).st_mtime
    except OSError:
        return 0


class Library:
    def __init__(self, folder: str) -> None:
        self.flusher = Flusher()
        self._unfinished = os.path.join(folder, "runs", "unfinished")
        self._finished = os.path.join(folder, "runs", "finished")

    def is_empty(self) -> bool:
        return not os.path.isdir(self._unfinished) and not os.path.isdir(self._finished)

    def summaries(self) -> list[Summary]:
        """Every run, the most recent first."""
        paths = [*_run_paths(self._unfinished), *_run_paths(self._finished)]
        return sorted(map(summarise, paths), key=lambda run: run.time, reverse=True)

    def unfinished(self) -> Iterator[Summary]:
        """Runs that are not known to be over, unreadable ones too, the latest played first."""
        for path in sorted(_run_paths(self._unfinished), key=_modified, reverse=True):
            run = summarise(path)
            if run.status in (GameStatus.WON, GameStatus.LOST):
                self.shelve(path, finished=True)  # Its process died before it could do this.
            else:
                yield run

    def path_of(self, name: str) -> str | None:
        paths = (
            os.path.join(folder, name + SUFFIX) for folder in (self._unfinished, self._finished)
        )
        return next(filter(os.path.isfile, paths), None)

    def locate(self, run_or_file: str) -> str:
        """The file of a run that is named by its id or by a path."""
        if path := self.path_of(run_or_file):
            return path
        if os.path.exists(run_or_file):
            return run_or_file
        # A path that was noted during play still finds the run once it has been shelved.
        if self.holds(run_or_file) and (path := self.path_of(run_id(run_or_file))):
            return path
        raise BadInput(f"no run or file {quoted(run_or_file, 200)}; `gridgames runs` lists runs")

    def holds(self, path: str) -> bool:
        folder = os.path.realpath(os.path.dirname(path))
        return folder in map(os.path.realpath, (self._unfinished, self._finished))

    def first_daily(self, game: str, variant: str, date: str) -> str | None:
        return self.path_of(_daily_id(game, variant, date))

    def free_path(self, header: Header) -> str:
        """A path for a new run. Raises OSError if its folder cannot be made."""
        os.makedirs(self._unfinished, exist_ok=True)
        name = _daily_id(header.game, header.variant, header.daily) if header.daily else ""
        while not name or any(
            os.path.lexists(os.path.join(folder, name + SUFFIX))
            for folder in (self._unfinished, self._finished)
        ):
            day = time.strftime("%y%m%d", time.localtime(header.started))
            name = f"{header.game}-{day}-{os.urandom(2).hex()}"
        return os.path.join(self._unfinished, name + SUFFIX)

    def shelve(self, path: str, finished: bool) -> str:
        """Move a run to the folder where it belongs, if that can be done. Returns its path."""
        folder = self._finished if finished else self._unfinished
        target = os.path.join(folder, os.path.basename(path))
        if os.path.lexists(target):
            return path
        with suppress(OSError):
            os.makedirs(folder, exist_ok=True)
            os.rename(path, target)
            self.flusher.soon(target)
            self.flusher.soon(folder)
            return target
        return path


def _daily_id(game: str, variant: str, date: str) -> str:
    return f"{game}-{variant}-{date}"


def _run_paths(folder: str) -> list[str]:
    try:
        names = os.listdir(folder)
    except OSError:
        return []
    # A leading dot marks a system's own side files, such as macOS's on a network folder.
    return [folder + os.sep + name for name in names if name.endswith(SUFFIX) and name[0] != "."]
