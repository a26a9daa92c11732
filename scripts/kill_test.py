"""Kills the game at random moments, and checks that no turn it had shown is lost. For Unix.

Each run is played through `gridgames resume` again and again, and must stay equal, dice and
all, to the same commands played without a break.
"""

import argparse
import os
import random
import re
import signal
import tempfile
import time
from collections import Counter
from collections.abc import Iterator

from pseudo_terminal import GRIDGAMES, PseudoTerminal

import gridgames
from gridgames.core.game import AnyGame
from gridgames.games import all_games
from gridgames.modes.tutorial import RETRY
from gridgames.store.library import Library
from gridgames.store.run_reader import read_recent

DEATHS = ["SIGKILL"] * 5 + ["SIGTERM", "SIGINT", "hang-up"]
RUN_LENGTH = 150


def unbroken_play(game: AnyGame, seed: str, chance: random.Random) -> tuple[list[str], list]:
    """Commands, and the state before each and after the last. Cheat makes the run last."""
    run = gridgames.start(game.info.name, game.info.variant, seed=seed)
    commands, states = [], [run.entry.state]
    # A new board or a menu takes no keys that were typed ahead, so the commands stop at one.
    while len(commands) < RUN_LENGTH and not (run.over or run.scene().menu or run.scene().board):
        actions = [action for action in run.actions if action != RETRY]
        commands.append(chance.choice(actions) if commands else "cheat")
        run.submit(commands[-1])
        states.append(run.entry.state)
    return commands, states


def typed(command: str, plain: bool) -> str:
    if command == "cheat":
        return "0\nc\n" if plain else "0c"
    # A key that has no use keeps one that comes twice from seeming held.
    return command + "\n" if plain else command + "z"


def play_and_kill(
    arguments: list[str], commands: list[str], home: str, chance: random.Random
) -> tuple[int, str]:
    """The last turn that was on the screen, or 0, and how the program died."""
    view = chance.choice(["--plain", "--no-animation", "--ascii"])
    death = chance.choice(DEATHS)
    with PseudoTerminal([*GRIDGAMES, *arguments, view], GRIDGAMES_HOME=home) as terminal:
        chunks = []
        if chance.random() < 0.1:
            time.sleep(chance.uniform(0, 0.06))  # Somewhere in the launch.
        else:
            terminal.wait_until(lambda: b"Turn" in terminal.output)
            for command in commands[: chance.randrange(25)]:
                chunks += terminal.collect(chance.uniform(0, 0.002), 0)
                terminal.slip(typed(command, view == "--plain"))
            time.sleep(chance.uniform(0, 0.0005))
        if death == "hang-up":
            chunks += terminal.collect(0, 0)
            terminal.hang_up()
            terminal.process.wait(10)
        else:
            os.kill(terminal.process.pid, signal.Signals[death])
            while terminal.process.poll() is None:
                chunks += terminal.collect(0.005, 0)
            chunks += terminal.collect(0, 0)
        terminal.feed(b"".join(data for _, data in chunks))
        shown = terminal.output.decode(errors="replace") if view == "--plain" else terminal.text
    return max(map(int, re.findall(r"Turn (\d+)", shown)), default=0), death


def kills(seed: int) -> Iterator[str]:
    """Yields how each kill was done; raises AssertionError if one lost anything."""
    chance = random.Random(seed)
    while True:
        game, run_seed = chance.choice(all_games()), str(chance.randrange(10**6))
        commands, states = unbroken_play(game, run_seed, chance)
        with tempfile.TemporaryDirectory() as home:
            step = None
            while step != len(commands):
                start = [game.info.name, game.info.variant, "--seed", run_seed]
                arguments = start if step is None else ["resume"]
                shown, death = play_and_kill(arguments, commands[step:], home, chance)
                stored = [run for run in Library(home).summaries() if run.game]
                assert len(stored) == 1 or (step is None and not shown), (game, run_seed, stored)
                if stored:
                    last = read_recent(stored[0].path).entries[-1]
                    assert last.step >= (step or 0), (game, run_seed, death)
                    assert last.state.turn >= shown, (game, run_seed, death)
                    assert last.state == states[last.step], (game, run_seed, death)
                    step = last.step
                yield death


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    options = parser.parse_args()
    print(f"seed {options.seed}")
    done = Counter(
        death for _, death in zip(range(options.kills), kills(options.seed), strict=False)
    )
    print(f"{done.total()} kills, no shown turn lost: {dict(done)}")


if __name__ == "__main__":
    main()
