"""gridgames as a player has it: installed by itself, with its files in the usual place."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path

from pseudo_terminal import PAUSE, PseudoTerminal

from gridgames.core.game import AnyGame
from gridgames.games import all_games
from gridgames.play.launch import Options, new_run
from gridgames.play.saves import Saves
from gridgames.store.library import Library

QUIET = 0.03  # A paint has ended after this long without output.


def install(folder: str) -> list[str]:
    """The command. A developer's environment has packages that would slow its launch."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    pip = [sys.executable, "-m", "pip", "--python", f"{folder}/bin/python", "--quiet"]
    subprocess.run([*pip, "install", Path(__file__).parents[2]], check=True)
    return [f"{folder}/bin/gridgames"]


def environment(home: str) -> dict[str, str]:
    return {"HOME": home, "XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home, "GRIDGAMES_HOME": ""}


def library(home: str) -> Library:
    return Library(os.path.join(home, "gridgames"))


def games(pattern: str, tutorials: bool = False) -> list[AnyGame]:
    wanted = [game for game in all_games() if tutorials or game.info.ranked]
    return [game for game in wanted if re.search(pattern, game.info.title)]


def store_run(home: str, game: AnyGame, seed: str, commands: Iterable[str]) -> str:
    with Saves(library(home)) as saves:
        run = saves.begin(new_run(game, Options(seed=seed)))
        for command in commands:
            run.submit(command)
    return run.journal.path


def launch_ms(terminal: PseudoTerminal, text: str) -> float:
    shown: list[float] = []
    while not shown:
        if time.perf_counter() - terminal.started > 120:
            raise TimeoutError(terminal.text)
        for moment, data in terminal.collect(1, 0.2):
            terminal.feed(data)
            if text in terminal.text:
                shown.append(moment)
    return (shown[0] - terminal.started) * 1000


def key_ms(terminal: PseudoTerminal, key: str, patience: float = 0.3) -> tuple[float, bytes]:
    """The time to the last byte of the key's paint, and the paint."""
    time.sleep(PAUSE - QUIET)
    sent = time.perf_counter()
    terminal.slip(key)
    chunks = terminal.collect(patience, QUIET)
    return (chunks[-1][0] - sent) * 1000 if chunks else 0, b"".join(data for _, data in chunks)


def process_figure(terminal: PseudoTerminal, name: str) -> list[int]:
    """A figure from the kernel's account of each of the process's threads."""
    tasks = Path(f"/proc/{terminal.process.pid}/task")
    texts = [path.read_text() for path in tasks.glob("*/status")]
    return [int(value) for text in texts for value in re.findall(rf"(?m)^{name}:\s+(\d+)", text)]
