"""Memory over a very long sitting in the full screen, with cheat and debug on."""

import argparse
import random
import tempfile

from pseudo_terminal import PseudoTerminal

from benchmarks.player import environment, games, library, process_figure
from benchmarks.table import print_table
from gridgames.store.run_reader import read_progress

# 5 is legal even when walled in. Enter takes an upgrade, and begins the next run.
KEYS = "123456789" * 3 + "5" * 9 + "asdfw\r\r\r"
SHARES = (0.1, 0.5, 1)


def steps_stored(home: str) -> int:
    return sum(read_progress(run.path).entries[-1].step for run in library(home).summaries())


def run(options: argparse.Namespace) -> None:
    rows, chance = [], random.Random(options.seed)
    for info in (game.info for game in games(options.only)):
        command = [*options.program, info.name, info.variant, "--no-animation"]
        with (
            tempfile.TemporaryDirectory() as home,
            PseudoTerminal(command, **environment(home)) as terminal,
        ):
            terminal.wait_for("q quit")
            terminal.press("0c0d", "DEBUG")
            row = [info.title]
            for share in SHARES:
                while steps_stored(home) < share * options.endurance:
                    for _ in range(300):
                        terminal.send("".join(chance.choices(KEYS, k=8)))
                        terminal.collect(0.004, 0)
                    terminal.collect(0.2, 0.2)
                row.append(f"{max(process_figure(terminal, 'VmHWM')) / 1024:.1f}")
            rows.append([*row, len(library(home).summaries())])
    marks = [f"after {round(share * options.endurance):,} steps" for share in SHARES]
    print_table(["peak MB", *marks, "runs played"], rows)
