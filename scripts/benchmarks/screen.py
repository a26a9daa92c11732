"""Launch, keys, bytes, memory and wake-ups, beside crawl, angband and nethack."""

import argparse
import re
import shutil
import tempfile
import time
from collections import defaultdict
from itertools import count
from pathlib import Path
from statistics import median

from pseudo_terminal import PseudoTerminal

from benchmarks.player import environment, key_ms, launch_ms, process_figure
from benchmarks.subjects import Subject, subjects
from benchmarks.table import figure, print_table

IDLE_SECONDS = 1.5
COLUMNS = ("launch ms", "key ms", "slowest key ms", "bytes a move", "peak MB", "wake-ups/s")
Samples = dict[str, list[float]]


def play(terminal: PseudoTerminal, subject: Subject, moves: list[str], samples: Samples) -> None:
    """Of a move's keys, only the last plays it. The rest aim or pick, and are cheaper."""
    for keys in moves:
        for prompt, answer in subject.prompts.items():
            if prompt in terminal.text:
                terminal.send(answer)
                terminal.read(0.5, 0.5)
        clock = subject.clock and re.findall(subject.clock, terminal.text)
        times, paints = zip(*[key_ms(terminal, key) for key in keys], strict=True)
        if subject.clock or subject.prompts:
            terminal.feed(b"".join(paints))
        if paints[-1] and (not clock or clock != re.findall(subject.clock, terminal.text)):
            samples["key ms"].append(times[-1])
            samples["slowest key ms"].append(max(times))
            samples["bytes a move"].append(sum(map(len, paints)))


def wake_ups(terminal: PseudoTerminal) -> float:
    terminal.read(IDLE_SECONDS, IDLE_SECONDS)
    before = sum(process_figure(terminal, "voluntary_ctxt_switches"))
    time.sleep(IDLE_SECONDS)
    return (sum(process_figure(terminal, "voluntary_ctxt_switches")) - before) / IDLE_SECONDS


def measure(
    subject: Subject, number: int, home: str, window: str, samples: Samples, brief: bool
) -> None:
    shutil.rmtree(Path(home, "gridgames"), ignore_errors=True)
    command, moves = subject.prepare(number, home)
    columns, rows = map(int, window.split("x"))
    variables = environment(home) | subject.environment
    with PseudoTerminal(command, rows, columns, **variables) as terminal:
        samples["launch ms"].append(launch_ms(terminal, subject.ready))
        terminal.read(0.1, 0.1)
        play(terminal, subject, moves[:2] if brief else moves, samples)
        samples["peak MB"].append(max(process_figure(terminal, "VmHWM")) / 1024)
        if not brief and not samples["wake-ups/s"]:
            samples["wake-ups/s"].append(wake_ups(terminal))
        if subject.goodbye:
            terminal.send(subject.goodbye)
            terminal.wait_for_exit()


def print_results(window: str, samples: dict[str, Samples]) -> None:
    results = {
        name: [(max if "slowest" in column else median)(found[column]) for column in COLUMNS]
        for name, found in samples.items()
    }
    crawl, rows = results.get("crawl"), []
    for name, figures in results.items():
        cells = list(map(figure, figures))
        for at in (0, 1, 3, 4) if crawl and name != "crawl" else ():
            cells[at] += f" ({figures[at] / crawl[at]:.2f}×)"
        rows.append([name, *cells])
    print_table([window.replace("x", "×"), *COLUMNS], rows)


def run(options: argparse.Namespace) -> None:
    players, numbers = subjects(options), count()
    with tempfile.TemporaryDirectory() as home:
        for window in options.windows:
            samples: dict[str, Samples] = {subject.name: defaultdict(list) for subject in players}
            # Subjects take turns, so that a busy moment slows all alike.
            for warming in [True] + [False] * options.runs:
                number = next(numbers)
                for subject in players:
                    found = defaultdict(list) if warming else samples[subject.name]
                    for _ in range(1 if warming else subject.launches):
                        measure(subject, number, home, window, found, brief=warming)
            print_results(window, samples)
