"""A player's saved play: the run in hand, and the ways to begin or continue one."""

import time
from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from gridgames.core.errors import BadInput
from gridgames.core.game import game_title
from gridgames.core.state import GameStatus
from gridgames.play.processor import CommandProcessor
from gridgames.play.replay import Replay
from gridgames.store.journal import Journal
from gridgames.store.library import RESCUED_SUFFIX, Library, Summary, run_id, summarise
from gridgames.store.run_reader import Record, game_of, read_recent


class Saves:
    """Holds one run at a time, and puts it away when the `with` block ends."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.run: CommandProcessor | None = None
        self.rescued: list[str] = []  # Copies of runs whose own files could not be written.
        self.loss = ""  # Why steps were lost for good, if any were.
        self._behind: list[CommandProcessor] = []  # Put away with steps still unwritten.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.put_away()
        try:
            self.rescue()
        except BadInput:
            self.give_up()
        self.library.flusher.close()

    @property
    def trouble(self) -> str:
        """Why the latest turns are not on disk, or nothing when they are."""
        journal = self.run.journal if self.run else None
        if journal and journal.trouble:
            return journal.trouble
        return self._lagging()[0].trouble if self._behind else ""

    def catch_up(self) -> None:
        for journal in self._lagging():
            journal.close()
        self._behind = [run for run in self._behind if run.journal and run.journal.trouble]
        if self.run and self.run.journal and self.run.journal.trouble:
            self.run.journal.catch_up()

    def put_away(self) -> None:
        if self.run:
            self._behind.append(self.run)
        self.run = None
        self.catch_up()

    def rescue(self) -> None:
        """Write elsewhere every run that has unwritten steps, and let go of it."""
        for run in [*self._behind, *filter(None, [self.run])]:
            if run.journal and run.journal.trouble:
                from gridgames.store.rescue import write_elsewhere

                self.rescued.append(write_elsewhere(run.journal))
                self._let_go(run)

    def give_up(self) -> None:
        self.loss = self.trouble
        self.put_away()
        for run in list(self._behind):
            self._let_go(run)

    def _let_go(self, run: CommandProcessor) -> None:
        if run.journal:
            run.journal.abandon()
        if run is self.run:
            self.run = None
        else:
            self._behind.remove(run)

    def is_new(self) -> bool:
        return not self._behind and self.library.is_empty()

    def resumable(self) -> str:
        """In a few words, what `resume` would take up; empty if there is nothing."""
        if run := self._unsaved(None):
            return f"{run.game.info.title}, turn {run.seen.turn}"
        latest = next((run for run in self._on_disk() if run.status == GameStatus.PLAYING), None)
        return f"{game_title(latest.game, latest.variant)}, turn {latest.turn}" if latest else ""

    def begin(self, run: CommandProcessor) -> CommandProcessor:
        """Take up a run that has no file yet; or, for a daily game, its unfinished first try."""
        self.put_away()
        header = run.header
        first = header.daily and self.library.first_daily(header.game, header.variant, header.daily)
        if first and summarise(first).status == GameStatus.PLAYING:
            return self.resume(first)
        if first:
            run = CommandProcessor(run.game, replace(header, marks=("daily retry",)))
            run.note("Only your first try at a daily game is ranked.")
        run.save_to(Journal(self.library, run.header))
        self.run = run
        return run

    def resume(self, run_or_file: str | None = None) -> CommandProcessor:
        self.put_away()
        path = self.library.locate(run_or_file) if run_or_file else None
        if path and path.endswith(RESCUED_SUFFIX):
            from gridgames.store.rescue import take_back

            path = take_back(self.library, path)
        if run := self._unsaved(path):
            _must_be_playing(run.status, path or "")
            self._behind.remove(run)
            run.has_quit, run.news = False, ()
        else:
            run = self._open(path, self._read(path)) if path else self._open_latest()
        self.run = run
        return run

    def practise(self, replay: Replay, index: int) -> CommandProcessor:
        """Take over a replay at a step, or at its last decision if the game was over by then."""
        past = replay.past(index)
        if past[-1].state.status is not GameStatus.PLAYING:
            past.pop()
        if not past or past[-1].state.status is not GameStatus.PLAYING:
            raise BadInput("this run has no decision to take over")
        last = past.pop()
        marks = last.marks if "practice" in last.marks else (*last.marks, "practice")
        header = replace(replay.header, started=time.time(), daily="")
        run = CommandProcessor(replay.game, header, [*past, replace(last, marks=marks)])
        run.note("Practice: this run is not scored.")
        return self.begin(run)

    def _lagging(self) -> list[Journal]:
        return [run.journal for run in self._behind if run.journal]

    def _unsaved(self, path: str | None) -> CommandProcessor | None:
        """A run that is further on in memory than on disk: the named one, or the latest."""
        for run in reversed(self._behind):
            named = run.journal is not None and run.journal.path == path
            if named if path else run.status is GameStatus.PLAYING:
                return run
        return None

    def _on_disk(self) -> Iterator[Summary]:
        return (run for run in self.library.unfinished() if not self._unsaved(run.path))

    def _read(self, path: str) -> Record:
        if not self.library.holds(path):
            raise BadInput(f"{path} is not among your runs; `gridgames replay` can take it over")
        return read_recent(path)

    def _open(self, path: str, record: Record) -> CommandProcessor:
        _must_be_playing(record.entries[-1].state.status, path)
        header = record.header
        run = CommandProcessor(game_of(header), header, record.entries)
        run.journal = Journal.continuing(self.library, path, record)
        run.note(record.damage or f"Resumed at turn {run.seen.turn}.")
        return run

    def _open_latest(self) -> CommandProcessor:
        unreadable: dict[str, BadInput] = {}
        for summary in self._on_disk():
            try:
                record = self._read(summary.path)
            except BadInput as error:
                unreadable[summary.id] = error
                continue
            run = self._open(summary.path, record)
            for name in list(unreadable)[:3]:
                run.note(f"A later run, {name}, cannot be opened; see Past runs.")
            return run
        raise next(iter(unreadable.values()), BadInput("there is no run to resume"))


def _must_be_playing(status: GameStatus, path: str) -> None:
    if status is not GameStatus.PLAYING:
        raise BadInput(f"run {run_id(path)} was {status}; `gridgames replay` shows it")
