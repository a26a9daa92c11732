"""Photographs late positions of both campaigns in xterm, at each size and depth of colour.

It needs xterm, xdotool and ImageMagick, and a display, which `xvfb-run -s "-screen 0 2560x1600x24"`
can give it.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from gridgames.core.dice import Dice
from gridgames.games import find_game
from gridgames.play.launch import Options, new_run
from gridgames.play.saves import Saves
from gridgames.store.library import Library

SIZES = ("50x16", "80x24", "120x30", "160x48")
# For each kind of terminal: xterm's options, and the environment.
LOOKS = {
    "256": ((), {}),
    "light": (("-bg", "white", "-fg", "black"), {}),
    "16": (("-tn", "xterm-16color"), {}),
    "8": (("-tn", "xterm"), {}),
    "mono": ((), {"NO_COLOR": "1"}),
    "ascii": ((), {"LC_ALL": "C"}),
}


def late_actions(name: str, seed: str, board: int, turns: int) -> tuple[str, list[str]]:
    """The expert's way to a move some turns into a board, on the first seed that gets so far."""
    game = find_game(name, "campaign")
    for attempt in count():
        run, actions, waited = new_run(game, Options(seed=f"{seed}{attempt}")), [], 0
        while not run.over:
            if run.seen.journey.stage + 1 >= board and run.seen.phase == "move":
                waited += 1
                if waited > turns:
                    return run.header.setup.seed, actions
            actions.append(game.bots()["expert"](run.seen, Dice(0)))
            run.submit(actions[-1])
    raise AssertionError


def store(home: str, name: str, seed: str, actions: Sequence[str]) -> None:
    with Saves(Library(home)) as saves:
        run = saves.begin(new_run(find_game(name, "campaign"), Options(seed=seed)))
        for action in actions:
            run.submit(action)


def photograph(
    target: Path,
    home: str,
    size: str,
    look: str,
    arguments: Sequence[str],
    keys: Sequence[str] = (),
) -> None:
    options, variables = LOOKS[look]
    xterm = ["xterm", "-fa", "DejaVu Sans Mono", "-fs", "11", "-bg", "black", "-fg", "gray90"]
    xterm += ["-tn", "xterm-256color", "-geometry", f"{size}+0+0", *options]
    prefix = ["env", *[f"{name}={value}" for name, value in variables.items()]]
    with subprocess.Popen(
        [*xterm, "-e", *prefix, sys.executable, "-m", "gridgames", *arguments],
        env=os.environ | {"GRIDGAMES_HOME": home, "LC_ALL": "C.UTF-8"},
    ) as terminal:
        try:
            time.sleep(0.9)
            search = ["xdotool", "search", "--pid", str(terminal.pid)]
            window = subprocess.check_output(search, text=True).split()[-1]
            subprocess.run(["xdotool", "mousemove", "20", "20"], check=True)
            for key in keys:
                subprocess.run(["xdotool", "key", key], check=True)
                time.sleep(0.45)
            subprocess.run(["import", "-window", window, target], check=True)
        finally:
            terminal.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the pictures and the sheets go")
    parser.add_argument("--sizes", nargs="+", default=SIZES)
    parser.add_argument("--looks", nargs="+", default=list(LOOKS), choices=LOOKS)
    parser.add_argument("--seed", default="sheet")
    parser.add_argument("--board", type=int, default=8)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in "trek", "forest":
        pictures = []
        with tempfile.TemporaryDirectory() as home:
            store(home, name, *late_actions(name, options.seed, options.board, 7))
            for look in options.looks:
                for size in options.sizes:
                    pictures.append(options.folder / f"{name}-{size}-{look}.png")
                    photograph(pictures[-1], home, size, look, ["resume"])
        layout = ["-tile", f"{len(options.sizes)}x", "-geometry", "+8+8", "-background", "gray25"]
        sheet = options.folder / f"{name}.png"
        subprocess.run(["montage", "-label", "%t", *pictures, *layout, sheet], check=True)


if __name__ == "__main__":
    main()
