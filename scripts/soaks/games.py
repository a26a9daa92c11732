"""Bot games of every variant, start and difficulty, with invariants checked at each step."""

import random
from collections import Counter

import msgspec

from gridgames.core.dice import Dice
from gridgames.core.game import AnyGame
from gridgames.core.state import State
from gridgames.games import all_games
from gridgames.play.launch import Options, new_run


def run(count: int, seed: int) -> Counter:
    """Returns the steps of each game."""
    chance, steps = random.Random(seed), Counter()
    for number in range(count):
        game = chance.choice([game for game in all_games() if game.info.ranked])
        info, dice = game.info, Dice(number)
        level = chance.randrange(7) if info.difficulties else None
        start = chance.choice([*info.starts] or [None])
        options = Options(seed=f"{seed}-{number}", start=start, difficulty=level)
        state = new_run(game, options).entry.state
        greedy, care = game.bots()["greedy"], chance.choice([0, 0.5, 0.9, 1])
        while actions := game.actions(state):
            seen = game.observe(state)
            assert game.actions(seen) == actions
            action = greedy(seen, dice) if chance.random() < care else chance.choice(actions)
            state = _checked_step(game, state, action)
            steps[info.title] += 1
        assert state.status != "playing"
    return steps


def _checked_step(game: AnyGame, before: State, action: str) -> State:
    state, events = game.step(before, action)
    assert state.turn - before.turn in (0, 1)
    game.validate(state)
    # Decoding checks every bound, so this also proves that the step could be saved and resumed.
    assert msgspec.json.decode(msgspec.json.encode(state), type=game.state_type) == state
    seen = game.observe(state)
    assert (game.pieces(seen).player[game.info.vital] > 0) or state.status != "playing"
    assert all(message.text.isprintable() for message in game.messages(events, seen))
    return state
