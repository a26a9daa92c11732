"""Steps a second through the Python API, the JSON protocol and plain mode."""

import argparse
import os
import random
import subprocess
import tempfile
import time

from pseudo_terminal import GRIDGAMES

import gridgames
from benchmarks.table import measured_games, print_table


def python_rate(words: list[str], steps: int) -> float:
    done, started = 0, time.perf_counter()
    while done < steps:
        run = gridgames.start(*words, seed=done)
        while not run.over:
            run.submit(random.choice(run.actions))
            done += 1
    return done / (time.perf_counter() - started)


def long_game(words: list[str], steps: int) -> list[str]:
    """Random actions that stay legal for as long as cheat can keep the game going."""
    best: list[str] = []
    for attempt in range(20):
        run, actions = gridgames.start(*words, seed="long"), []
        run.submit("cheat")
        while not run.over and len(actions) < steps:
            # Later attempts pass more often, and so end less often.
            passing = "5" in run.actions and random.random() < attempt / 19
            actions.append("5" if passing else random.choice(run.actions))
            run.submit(actions[-1])
        best = max(best, actions, key=len)
        if len(best) == steps:
            break
    return best


def piped_rate(arguments: list[str], lines: list[str]) -> float:
    """Launch included."""
    with tempfile.TemporaryDirectory() as home:
        started = time.perf_counter()
        subprocess.run(
            [*GRIDGAMES, *arguments, "--seed", "long"],
            input="\n".join(lines).encode(),
            env={**os.environ, "GRIDGAMES_HOME": home},
            stdout=subprocess.DEVNULL,
            check=True,
        )
        return len(lines) / (time.perf_counter() - started)


def run(options: argparse.Namespace) -> None:
    rows = []
    for game in measured_games():
        words = [game.info.name, game.info.variant]
        actions = long_game(words, options.steps)
        rates = (
            python_rate(words, options.steps),
            piped_rate([*words, "--json"], ["cheat", *actions]),
            piped_rate([*words, "--plain"], ["0", "c", *actions]),
        )
        rows.append([game.info.title, *(f"{round(rate, -2):,.0f}" for rate in rates)])
    print_table(["steps a second", "Python API", "JSON", "plain, saving"], rows)
