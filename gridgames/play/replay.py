"""A stored run as positions to look at. No rule is run again."""

from bisect import bisect_left
from typing import Any

from gridgames.play.processor import CommandProcessor
from gridgames.store.run_format import Entry
from gridgames.store.run_reader import game_of, read_whole

_LOG_STEPS = 40


class Replay:
    def __init__(self, path: str) -> None:
        record = read_whole(path)
        self.header = record.header
        self.damage = record.damage
        self.game = game_of(self.header)
        self.entries = record.entries
        self.last = len(self.entries) - 1

    def past(self, index: int) -> list[Entry[Any]]:
        """A step, and enough of those before it to fill the log."""
        return self.entries[max(0, index - _LOG_STEPS) : index + 1]

    def at(self, index: int) -> CommandProcessor:
        position = CommandProcessor(self.game, self.header, self.past(index))
        if self.damage and index in (0, self.last):
            position.note(self.damage)
        return position

    def next_action(self, index: int) -> str | None:
        return self.entries[index + 1].action if index < self.last else None

    def index_of_turn(self, turn: int) -> int:
        return min(self.last, bisect_left(self.entries, turn, key=lambda entry: entry.state.turn))
