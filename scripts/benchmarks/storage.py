"""Long runs and many runs, against a fresh launch."""

import argparse
import os
import random
import shutil
import subprocess
import tempfile
import time
from statistics import median

from pseudo_terminal import GRIDGAMES, PseudoTerminal

from benchmarks.screen import seconds_until
from benchmarks.table import measured_games, print_table
from gridgames.core.game import AnyGame
from gridgames.games import find_game
from gridgames.play.career import Career
from gridgames.play.launch import Options, new_run
from gridgames.store.library import Library


def store_run(home: str, game: AnyGame, steps: int, cheat: bool) -> tuple[str, int]:
    """A run's file and its number of steps. With cheat it only passes, so that it never ends."""
    with Career(Library(home)) as career:
        run = career.begin(new_run(game, Options(seed="stored")))
        if cheat:
            run.submit("cheat")
        while not run.over and run.entry.step < steps:
            run.submit("5" if cheat and "5" in run.actions else random.choice(run.actions))
    return run.journal.path, run.entry.step


def launch_ms(home: str, arguments: list[str], ready: str, runs: int) -> float:
    times = []
    for _ in range(runs):
        with PseudoTerminal([*GRIDGAMES, *arguments], GRIDGAMES_HOME=home) as terminal:
            times.append(seconds_until(terminal, ready) * 1000)
    return median(times)


def command_ms(home: str, arguments: list[str]) -> float:
    started = time.perf_counter()
    environment = {**os.environ, "GRIDGAMES_HOME": home}
    subprocess.run([*GRIDGAMES, *arguments], env=environment, capture_output=True, check=True)
    return (time.perf_counter() - started) * 1000


def long_runs(options: argparse.Namespace) -> None:
    rows = []
    for game in measured_games():
        with tempfile.TemporaryDirectory() as home:
            fresh = launch_ms(home, [game.info.name, game.info.variant], "q quit", options.runs)
            path, steps = store_run(home, game, options.steps, cheat=True)
            resume = launch_ms(home, ["resume"], "q quit", options.runs)
            replay = launch_ms(home, ["replay", path], "Replay", options.runs)
            short, length = store_run(home, game, 500, cheat=False)
            kilobytes = os.path.getsize(short) / (length + 1) * 500 / 1000
        cells = [f"{fresh:.0f}", f"{resume:.0f} ({resume / fresh:.2f}×)", f"{replay:.0f}"]
        rows.append([game.info.title, steps, *cells, f"{kilobytes:.0f}"])
    print_table(
        ["", "steps", "fresh launch ms", "resume ms", "replay ms", "kB per 500 steps"], rows
    )


def many_runs(options: argparse.Namespace) -> None:
    rows = []
    for kind, steps in ("finished", 500), ("unfinished", 3):
        with tempfile.TemporaryDirectory() as home:
            fresh = launch_ms(home, [], "q exit", options.runs)
            path, _ = store_run(home, find_game("forest"), steps, cheat=False)
            for number in range(options.stored - 1):
                shutil.copy(path, path.replace(".run", f"-{number}.run"))
            title = launch_ms(home, [], "q exit", options.runs)
            lists = [f"{command_ms(home, [name]):.0f}" for name in ("runs", "scores")]
        cells = [f"{fresh:.0f}", f"{title:.0f} ({title / fresh:.2f}×)", *lists]
        rows.append([f"{options.stored} {kind} runs", *cells])
    print_table(["", "title with none ms", "title ms", "`runs` ms", "`scores` ms"], rows)


def run(options: argparse.Namespace) -> None:
    long_runs(options)
    many_runs(options)
