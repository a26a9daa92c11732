"""Players of classic Forest."""

from math import dist

from gridgames.core.dice import Dice
from gridgames.core.grid import ADJACENT, KEYPAD_ROWS, position, stepped, steps_to
from gridgames.core.state import GameStatus
from gridgames.games.forest.classic import rules
from gridgames.games.forest.classic.forest import TOKEN, ForestState


def greedy(seen: ForestState, dice: Dice) -> str:
    """Steps to the free cell nearest the exit, as the crow flies."""
    party, exit_at = seen.forest.party, position(seen.forest.exit)
    keys = sorted(rules.actions(seen), key="".join(KEYPAD_ROWS).index)
    return min(keys, key=lambda key: dist(position(stepped(party, key)), exit_at))


def expert(seen: ForestState, dice: Dice) -> str:
    """Takes a shortest way, and of those the calmest, with the most ways on."""
    return max(rules.actions(seen), key=worths(seen).__getitem__)


def worths(seen: ForestState) -> dict[str, float]:
    forest = seen.forest
    steps = steps_to(forest.exit, forest.ground, TOKEN)

    def worth(key: str) -> float:
        cell = stepped(forest.party, key)
        onward = [
            way
            for way in ADJACENT[cell]
            if steps[way] < steps[cell] and forest.ground[way] != TOKEN
        ]
        courage = rules.courage_fall(seen, cell).after
        fatal = rules.status_at(seen, cell, courage) is GameStatus.LOST
        return -3 * steps[cell] + courage / 5 + len(onward) / 10 - 50 * fatal

    return {key: worth(key) for key in rules.actions(seen)}
