"""A player's saved play: the run in hand, and the ways to begin or continue one."""

import time
from typing import Self

from msgspec.structs import replace

from gridgames.core.errors import BadInput
from gridgames.core.state import GameStatus
from gridgames.games import find_game
from gridgames.play.processor import CommandProcessor
from gridgames.play.replay import Replay
from gridgames.store.journal import Journal
from gridgames.store.library import Library, Summary, run_id
from gridgames.store.run_reader import read_recent


class Career:
    """Holds one run at a time, and puts it away when the `with` block ends."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.run: CommandProcessor | None = None
        self._behind: list[Journal] = []  # Runs that were put away with steps unwritten.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.put_away()
        self.library.flusher.now()

    @property
    def trouble(self) -> str:
        """Why the latest turns are not on disk, or nothing when they are."""
        journal = self.run.journal if self.run else None
        if journal and journal.trouble:
            return journal.trouble
        return self._behind[0].trouble if self._behind else ""

    def catch_up(self) -> None:
        for journal in self._behind:
            journal.close()
        self._behind = [journal for journal in self._behind if journal.trouble]
        if self.run and self.run.journal and self.run.journal.trouble:
            self.run.journal.catch_up()

    def put_away(self) -> None:
        if self.run and self.run.journal:
            self._behind.append(self.run.journal)
        self.run = None
        self.catch_up()

    def begin(self, run: CommandProcessor) -> CommandProcessor:
        """Take up a run that has no file yet."""
        self.put_away()
        header = run.header
        if header.daily and self.library.first_daily(header.game, header.variant, header.daily):
            run = CommandProcessor(run.game, replace(header, marks=("daily retry",)))
            run.note("Only your first try at a daily game is ranked, and this is not it.")
        run.save_to(Journal(self.library, run.header))
        self.run = run
        return run

    def resume(self, run_or_file: str | None = None) -> CommandProcessor:
        self.put_away()
        path, passed_over = (
            (self.library.locate(run_or_file), []) if run_or_file else self._latest()
        )
        if not self.library.holds(path):
            raise BadInput(f"{path} is not among your runs; `gridgames replay` can take it over")
        record = read_recent(path)
        status = record.entries[-1].state.status
        if status is not GameStatus.PLAYING:
            raise BadInput(f"run {run_id(path)} was {status}; `gridgames replay` shows it")
        header = record.header
        run = CommandProcessor(find_game(header.game, header.variant), header, record.entries)
        run.journal = Journal.continuing(self.library, path, record)
        for name in passed_over[:3]:
            run.note(f"A later run, {name}, cannot be opened; see Past runs.")
        run.note(record.damage or f"Resumed at turn {run.seen.turn}.")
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

    def _latest(self) -> tuple[str, list[str]]:
        """The latest run that can be continued, and the later ones that cannot."""
        unreadable: list[Summary] = []
        for run in self.library.unfinished():
            if run.status == GameStatus.PLAYING:
                return run.path, [later.id for later in unreadable]
            unreadable.append(run)
        raise BadInput(unreadable[0].problem if unreadable else "there is no run to resume")
