"""Tips and reviews, for any game. Both judge from observations, never from the dice."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from gridgames.core.dice import Dice
from gridgames.core.game import AnyGame
from gridgames.core.grid import DIRECTION_NAMES
from gridgames.core.scene import Scene
from gridgames.core.state import GameStatus, State
from gridgames.store.run_format import Entry

MOMENTS = 3
SAME_SPELL = 12  # In steps.


class Moment(Struct, frozen=True):
    """A decision that cost something."""

    turn: int
    played: str
    better: str
    reason: str
    summary: str
    cost: float
    index: int  # Of the position in the replay.


def action_name(scene: Scene, action: str) -> str:
    """An action's keys, and what they mean."""
    if scene.menu:
        return next(option.name for option in scene.menu.options if option.action == action)
    verbs = {ability.key: ability.label for ability in scene.abilities}
    verb = verbs.get(action[0], scene.prompt.lower())
    if action[-1].isdigit():
        verb = (
            "pass" if action == "5" else f"{verb.split()[0]} {DIRECTION_NAMES.get(action[-1], '')}"
        )
    return f"`{action}` ({verb.strip()})"


def _expert_action(game: AnyGame, seen: State) -> str:
    return game.bots()["expert"](seen, Dice(0))


def tip(game: AnyGame, seen: State) -> tuple[str, str]:
    """The expert's action, and a sentence on it."""
    action, scene = _expert_action(game, seen), game.scene(seen)
    if scene.menu:
        text = next(option.text for option in scene.menu.options if option.action == action)
        return action, f"Tip: the expert would take {action_name(scene, action)}. {text}"
    return action, f"Tip: {action_name(scene, action)} {game.coach().reason(seen, action)}."


class Review:
    """Iterate over `study()` to fill in the rest."""

    def __init__(self, game: AnyGame, entries: list[Entry[Any]]) -> None:
        self._game = game
        self._entries = entries
        self.vitals: list[int] = []  # One for each step.
        self.moments: list[Moment] = []
        self.verdict = ""

    def study(self) -> Iterator[float]:
        """Yields the share that is done, after each decision."""
        game, entries, losses = self._game, self._entries, []
        for index, entry in enumerate(entries):
            seen = game.observe(entry.state)
            self.vitals.append(max(0, game.pieces(seen).player[game.info.vital]))
            following = entries[index + 1] if index + 1 < len(entries) else None
            if (
                following
                and following.step == entry.step + 1
                and self._is_decision(seen, following.action)
            ):
                worths = game.coach().appraise(seen, following.action)
                better = max(worths, key=worths.__getitem__, default=following.action)
                cost = (
                    worths[better] - worths[following.action] if following.action in worths else 0
                )
                # Guesses differ between searches, but a move that a tip gives is never faulted.
                if cost >= 1 and following.action != _expert_action(game, seen):
                    losses.append((cost, index, better))
            yield (index + 1) / len(entries)
        losses.sort(reverse=True)
        for loss in losses:
            if len(self.moments) < MOMENTS and not self._repeats(*loss[1:]):
                self.moments.append(self._moment(*loss))
        self.verdict = self._verdict()

    def _repeats(self, index: int, better: str) -> bool:
        """A chance that was passed over for several turns running is one mistake."""
        return any(
            better == told.better and not better.isdigit() and abs(index - told.index) <= SAME_SPELL
            for told in self.moments
        )

    def _is_decision(self, seen: State, action: str) -> bool:
        """Toggles are not, nor is a move that the rules have since ruled out."""
        actions = self._game.actions(seen)
        return action in actions and len(actions) > 1 and not self._game.scene(seen).menu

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
