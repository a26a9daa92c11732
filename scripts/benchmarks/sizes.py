"""Every interface and command on a usual run or collection, and on one ten times the size."""

import argparse
import os
import random
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from pseudo_terminal import PseudoTerminal

import gridgames
from benchmarks.player import environment, games, key_ms, launch_ms, store_run
from benchmarks.table import figure, print_table
from gridgames.core.game import AnyGame
from gridgames.games import find_game

HOME_KEY, END_KEY = "7", "1"


def long_game(game: AnyGame, seed: str, steps: int) -> list[str]:
    """Random actions that stay legal, and leave the game unfinished, with cheat on."""
    run = gridgames.start(game.info.name, game.info.variant, seed=seed)
    run.submit("cheat")
    chance, states, actions = random.Random(seed), [run.entry.state], []
    while len(actions) < steps:
        actions.append(chance.choice(game.actions(states[-1])))
        states.append(game.step(states[-1], actions[-1])[0])
        if states[-1].status != "playing":
            del states[-min(4, len(actions)) :], actions[-4:]
    return actions


def elapsed_ms(work: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs):
        started = time.perf_counter()
        work()
        times.append((time.perf_counter() - started) * 1000)
    return median(times)


def through_python(game: AnyGame, seed: str, commands: list[str]) -> None:
    run = gridgames.start(game.info.name, game.info.variant, seed=seed)
    for command in commands:
        run.submit(command)


def command_ms(
    options: argparse.Namespace, home: str, arguments: list[str], lines: list[str], runs: int = 3
) -> float:
    work = partial(
        subprocess.run,
        [*options.program, *arguments],
        input="\n".join(lines).encode(),
        env=os.environ | environment(home),
        stdout=subprocess.DEVNULL,
        check=True,
    )
    return elapsed_ms(work, runs)


def screen_ms(
    options: argparse.Namespace, home: str, arguments: list[str], ready: str, keys: str = ""
) -> tuple[float, float]:
    """The launch, and the slowest of the keys that follow it."""
    launches, presses = [], []
    for _ in range(options.runs):
        with PseudoTerminal([*options.program, *arguments], **environment(home)) as terminal:
            launches.append(launch_ms(terminal, ready))
            presses.append(max([key_ms(terminal, key, 5)[0] for key in keys], default=0))
    return median(launches), median(presses)


def one_run(options: argparse.Namespace, game: AnyGame, steps: int) -> list[str]:
    seed, actions = options.seed, long_game(game, options.seed, steps)
    start = [game.info.name, game.info.variant, "--seed", seed]
    with tempfile.TemporaryDirectory() as home:
        figures = [
            elapsed_ms(partial(through_python, game, seed, ["cheat", *actions]), 3),
            command_ms(options, home, [*start, "--json"], ["cheat", *actions]),
            command_ms(options, home, [*start, "--plain"], ["0", "c", *actions]),
        ]
        path = store_run(home, game, seed, ["cheat", *actions])
        figures += [
            *screen_ms(options, home, ["replay", path], "Replay", END_KEY + HOME_KEY),
            command_ms(options, home, ["review", path, "--json"], [], runs=1),
            *screen_ms(options, home, ["resume", path], "q quit", "t"),
            os.path.getsize(path) / 1000,
        ]
    return [game.info.title, f"{steps:,}", *map(figure, figures)]


def many_runs(options: argparse.Namespace, number: int) -> list[str]:
    with tempfile.TemporaryDirectory() as home:
        run, actions = gridgames.start("forest", seed=options.seed), []
        while not run.over:
            actions.append(run.actions[-1])
            run.submit(actions[-1])
        path = store_run(home, find_game("forest"), options.seed, actions)
        for copy in range(number - 1):
            shutil.copy(path, path.replace(".run", f"-{copy}.run"))
        figures = [
            screen_ms(options, home, [], "q exit")[0],
            *(command_ms(options, home, [name], []) for name in ("runs", "scores")),
        ]
    return [f"{number:,}", *map(figure, figures)]


def run(options: argparse.Namespace) -> None:
    rows = [
        one_run(options, game, options.steps * factor)
        for game in games(options.only)
        for factor in (1, 10)
    ]
    columns = "steps Python JSON plain replay seek review resume tip".split()
    print_table(["ms", *columns, "file kB"], rows)
    rows = [many_runs(options, options.stored * factor) for factor in (1, 10)]
    print_table(["past runs", "title menu ms", "`runs` ms", "`scores` ms"], rows)
