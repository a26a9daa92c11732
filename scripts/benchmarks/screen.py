"""Launch, keys, bytes, memory and wake-ups, beside crawl, angband and nethack."""

import argparse
import os
import random
import re
import shutil
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from pseudo_terminal import GRIDGAMES, PseudoTerminal

from benchmarks.table import measured_games, print_table

PEER_PATH = f"{os.environ['PATH']}:/usr/games"
QUIET = 0.03  # A paint has ended after this long without output.
IDLE_SECONDS = 2
COLUMNS = ("launch ms", "key ms", "slowest key ms", "bytes a move", "peak MB", "wake-ups/s")
Samples = dict[str, list[float]]


@dataclass
class Subject:
    name: str
    command: Callable[[int, str], list[str]]  # From the run's number and a scratch folder.
    ready: str
    next_key: Callable[[PseudoTerminal, int], str | None]
    prompts: dict[str, str] = field(default_factory=dict)  # Text on the screen, and its answer.
    environment: dict[str, str] = field(default_factory=dict)
    clock: str = ""  # A pattern for the game's time. A key that leaves it alone hit a wall.
    goodbye: str = ""  # Keys that end a program which would leave files behind if killed.


def any_legal_key(terminal: PseudoTerminal, _move: int) -> str | None:
    """Only keys that play a step at once, so that no cheap refusal or question is timed."""
    if "Enter take" in terminal.text:
        return "\r"
    keys = [key for key, label in terminal.keypad().items() if "die" not in label]
    return random.choice(keys) if keys else None


def pacing(keys: str) -> Callable[[PseudoTerminal, int], str]:
    return lambda _, move: keys[move % 2]


def own_subjects() -> list[Subject]:
    def subject(title: str, *words: str) -> Subject:
        def command(number: int, _: str) -> list[str]:
            return [*GRIDGAMES, *words, "--no-animation", "--seed", f"benchmark-{number}"]

        return Subject(title, command, "q quit", any_legal_key)

    return [
        subject(game.info.title, game.info.name, game.info.variant) for game in measured_games()
    ]


def peer_subjects() -> list[Subject]:
    def command(program: str, arguments: str) -> Callable[[int, str], list[str]]:
        path = shutil.which(program, path=PEER_PATH) or program
        return lambda number, home: [
            path,
            *arguments.format(name=f"b{os.getpid()}x{number}", home=home).split(),
        ]

    crawl = "-name {name} -species Mi -background Be -extra-opt-first weapon=handaxe"
    angband = "-mgcu -dsave={home} -dapex={home} -duser={home} -u{name}"
    peers = [
        Subject("crawl", command("crawl", crawl), "Time: ", pacing("hl"), clock=r"Time: \S+"),
        Subject(
            "angband",
            command("angband", angband),
            "Press any key",
            pacing("46"),
            {"Press any key": " " + "\r" * 7},
        ),
        Subject(
            "nethack",
            command("nethack", "-u {name}-Val-Hum-Fem-Law"),
            "Dlvl:1",
            pacing("hl"),
            {"--More--": " "},
            {"NETHACKOPTIONS": "time,!legacy,!news"},
            r"T:\d+",
            "\x1b\x1b#quit\ryq" + " " * 9,
        ),
    ]
    return [peer for peer in peers if shutil.which(peer.name, path=PEER_PATH)]


def seconds_until(terminal: PseudoTerminal, text: str) -> float:
    shown: list[float] = []
    while not shown:
        if time.perf_counter() - terminal.started > 120:
            raise TimeoutError(terminal.text)
        for moment, data in terminal.collect(1, 0.2):
            terminal.feed(data)
            if text in terminal.text:
                shown.append(moment)
    return shown[0] - terminal.started


def process_figure(pid: int, name: str) -> list[int]:
    """A figure from the kernel's account of each of the process's threads."""
    texts = [path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/status")]
    return [int(value) for text in texts for value in re.findall(rf"(?m)^{name}:\s+(\d+)", text)]


def measure(subject: Subject, number: int, home: str, options: argparse.Namespace) -> Samples:
    samples: Samples = defaultdict(list)
    environment = {"HOME": home, "GRIDGAMES_HOME": home, **subject.environment}
    command = subject.command(number, home)
    with PseudoTerminal(command, options.rows, options.columns, **environment) as terminal:
        samples["launch ms"].append(seconds_until(terminal, subject.ready) * 1000)
        terminal.read(0.3, 0.3)
        for move in range(options.moves):
            for prompt, answer in subject.prompts.items():
                if prompt in terminal.text:
                    terminal.send(answer)
                    terminal.read(0.5, 0.5)
            key = subject.next_key(terminal, move)
            if key is None:
                break
            clock = re.findall(subject.clock, terminal.text)
            sent = time.perf_counter()
            terminal.send(key)
            chunks = terminal.collect(0.3, QUIET)
            painted = b"".join(data for _, data in chunks)
            terminal.feed(painted)
            if chunks and (not subject.clock or clock != re.findall(subject.clock, terminal.text)):
                samples["key ms"].append((chunks[-1][0] - sent) * 1000)
                samples["bytes a move"].append(len(painted))
        pid = terminal.process.pid
        samples["peak MB"].append(max(process_figure(pid, "VmHWM")) / 1024)
        if number == 1:
            terminal.read(IDLE_SECONDS, IDLE_SECONDS)
            before = sum(process_figure(pid, "voluntary_ctxt_switches"))
            time.sleep(IDLE_SECONDS)
            woken = sum(process_figure(pid, "voluntary_ctxt_switches")) - before
            samples["wake-ups/s"].append(woken / IDLE_SECONDS)
        if subject.goodbye:
            terminal.send(subject.goodbye)
            terminal.wait_for_exit()
    return samples


def summary(samples: Samples) -> list[float]:
    slowest = {"slowest key ms": [max(samples["key ms"])]}
    return [median((samples | slowest)[column]) for column in COLUMNS]


def print_results(results: dict[str, list[float]]) -> None:
    crawl, rows = results.get("crawl"), []
    for name, figures in results.items():
        cells = [f"{figure:.2f}" if figure < 10 else f"{figure:.0f}" for figure in figures]
        if crawl and name != "crawl":
            for at in (0, 1, 3, 4):
                cells[at] += f" ({figures[at] / crawl[at]:.2f}×)"
        rows.append([name, *cells])
    print_table(["", *COLUMNS], rows)


def run(options: argparse.Namespace) -> None:
    subjects = [s for s in own_subjects() + peer_subjects() if re.search(options.only, s.name)]
    samples: dict[str, Samples] = {subject.name: defaultdict(list) for subject in subjects}
    with tempfile.TemporaryDirectory() as home:
        # Subjects take turns, so that a busy moment slows all alike. Run 0 only warms caches.
        for number in range(options.runs + 1):
            for subject in subjects:
                random.seed(number)
                for column, values in measure(subject, number, home, options).items():
                    samples[subject.name][column] += values if number else []
    print_results({name: summary(found) for name, found in samples.items()})
