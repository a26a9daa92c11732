"""The decisions of a run that cost most. It judges from observations, never from the dice."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import Struct

from gridgames.core.game import ACTIONS, AnyGame
from gridgames.core.state import GameStatus, State
from gridgames.play.processor import UNDO
from gridgames.play.tips import action_name, expert_action
from gridgames.store.run_format import Entry

MOMENTS = 3
SAME_SPELL = 12  # In steps.
_UNDO_REACH = 8  # Tips and toggles may lie between a move and its undoing.


class Moment(Struct, frozen=True):
    """A decision that cost something."""

    turn: int
    played: str
    better: str
    reason: str
    summary: str
    cost: float
    index: int  # Of the position in the replay.


class Review:
    """Iterate over `study()` to fill in the rest."""

    def __init__(self, game: AnyGame, entries: list[Entry[Any]]) -> None:
        self._game = game
        self._entries = entries
        self._is_choice = cache(self._has_menu)  # Asked several times, and a scene is slow to make.
        self.vitals: list[int] = []  # One for each step.
        self.moments: list[Moment] = []
        self.verdict = ""

    def study(self) -> Iterator[float]:
        """Yields the share that is done, after each decision."""
        game, entries, losses = self._game, self._entries, []
        vitals = [self._vital(entry) for entry in entries]
        for index, entry in enumerate(entries):
            seen, played = game.observe(entry.state), self._played(index)
            self.vitals.append(vitals[index])
            if played and self._is_decision(seen, played):
                fall = 0 if self._is_choice(index) else self._fall(index, vitals)
                # The rest that follows a board would hide how low its last turn went.
                self.vitals[index] -= fall if self._ends_board(index) else 0
                worths = game.coach().appraise(seen, played)
                better = max(worths, key=worths.__getitem__, default=played)
                cost = worths[better] - worths[played] if played in worths else 0
                real = cost > 0 and self._cost_of(seen, better) < fall
                # Guesses differ between searches, but a move that a tip gives is never faulted.
                if (cost >= 1 or real) and played != expert_action(game, seen):
                    losses.append((real, cost, index, better))
            yield (index + 1) / len(entries)
        # What did harm that could have been avoided comes before what only looked worse.
        losses.sort(reverse=True)
        # A draft or route does no harm at once, so the worst of them is given the last place.
        for loss in [loss for loss in losses[MOMENTS:] if self._is_choice(loss[2])][:1]:
            if not any(self._is_choice(other[2]) for other in losses[:MOMENTS]):
                losses.remove(loss)
                losses.insert(MOMENTS - 1, loss)
        for _, cost, index, better in losses:
            if len(self.moments) < MOMENTS and not self._repeats(index, better):
                self.moments.append(self._moment(cost, index, better))
        self.verdict = self._verdict()

    def _vital(self, entry: Entry[Any]) -> int:
        game = self._game
        return max(0, game.pieces(game.observe(entry.state)).player[game.info.vital])

    def _played(self, index: int) -> str:
        """The command that followed a step, unless it was taken back or is missing."""
        entry, *later = self._entries[index : index + _UNDO_REACH]
        if not later or later[0].step != entry.step + 1:
            return ""
        sequel = next((one.action for one in later[1:] if one.action in (*ACTIONS, UNDO)), "")
        return "" if sequel == UNDO else later[0].action

    def _has_menu(self, index: int) -> bool:
        return bool(self._game.scene(self._game.observe(self._entries[index].state)).menu)

    def _ends_board(self, index: int) -> bool:
        return self._is_choice(index + 1)

    def _fall(self, index: int, vitals: list[int]) -> int:
        """What was really lost from a decision to the end of its turn."""
        entries, end = self._entries, index + 1
        while not self._ends_board(end - 1):
            if end + 1 == len(entries) or entries[end].state.turn > entries[index].state.turn:
                return vitals[index] - vitals[end]
            end += 1
        last = self._cost_of(self._game.observe(entries[end - 1].state), entries[end].action)
        return vitals[index] - vitals[end - 1] + last

    def _cost_of(self, seen: State, action: str) -> int:
        if action not in self._game.actions(seen):
            return 0
        choice = self._game.scene(seen, action[:-1]).keypad.get(action[-1])
        return choice.cost if choice else 0

    def _repeats(self, index: int, better: str) -> bool:
        """A chance that was passed over for several turns running is one mistake."""
        return any(
            better == told.better and not better.isdigit() and abs(index - told.index) <= SAME_SPELL
            for told in self.moments
        )

    def _is_decision(self, seen: State, action: str) -> bool:
        """Toggles are not, nor is a move that the rules have since ruled out."""
        actions = self._game.actions(seen)
        return action in actions and len(actions) > 1

    def _moment(self, cost: float, index: int, better: str) -> Moment:
        game, played = self._game, self._entries[index + 1].action
        seen = game.observe(self._entries[index].state)
        scene, coach = game.scene(seen), game.coach()
        reason = (
            f"You played {action_name(scene, played)}, which {coach.outlook(seen, played)}. "
            f"Better: {action_name(scene, better)} {coach.reason(seen, better)}."
        )
        summary = f"{action_name(scene, better)}, not {action_name(scene, played)}"
        return Moment(seen.turn, played, better, reason, summary, round(cost, 1), index)

    def _verdict(self) -> str:
        lost = self._entries[-1].state.status is GameStatus.LOST
        if self.moments:
            return "The numbered decisions cost most, judged by what could be known then."
        if lost:
            return "No move that could be foreseen was clearly better. Nothing would have helped."
        return "No move that could be foreseen was clearly better."
