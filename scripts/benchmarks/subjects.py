"""What is played on the benchmark's terminal: each game early and late, and its peers."""

import argparse
import os
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import count

from keystrokes import keys_for

import gridgames
from benchmarks.player import games, store_run
from gridgames.core.dice import Dice
from gridgames.core.game import AnyGame

PEER_PATH = f"{os.environ['PATH']}:/usr/games"
_CHARACTERS = count()  # A peer would resume a character whose name it has seen.


@dataclass
class Subject:
    name: str
    # From the launch's number and a scratch home, to a command and the keys of each move.
    prepare: Callable[[int, str], tuple[list[str], list[str]]]
    ready: str = "q quit"
    prompts: dict[str, str] = field(default_factory=dict)  # Text on the screen, and its answer.
    environment: dict[str, str] = field(default_factory=dict)
    clock: str = ""  # A pattern for the game's time. A key that leaves it alone hit a wall.
    goodbye: str = ""  # Keys that end a program which would leave files behind if killed.
    launches: int = 1  # In each round.


@cache
def _expert_run(name: str, variant: str, prefix: str) -> tuple[str, list[str], list[str]]:
    """A seed, its actions and their keys. A campaign is won, so that its end is a late board."""
    attempts = count()
    while True:
        seed = f"{prefix}-{next(attempts)}"
        run, dice, actions, keys = gridgames.start(name, variant, seed=seed), Dice(0), [], []
        while not run.over:
            actions.append(run.game.bots()["expert"](run.seen, dice))
            keys.append(keys_for(run, actions[-1]))
            run.submit(actions[-1])
        if variant != "campaign" or run.status == "won":
            return seed, actions, keys


def _own(
    options: argparse.Namespace, game: AnyGame, late: bool, number: int, home: str
) -> tuple[list[str], list[str]]:
    name, variant = game.info.name, game.info.variant
    seed, actions, keys = _expert_run(name, variant, f"{options.seed}-{number}")
    moves = min(options.moves, len(keys) // 2)
    program = [*options.program, "--no-animation"]
    if not late:
        return [*program, name, variant, "--seed", seed], keys[:moves]
    store_run(home, game, seed, actions[:-moves])
    return [*program, "resume"], keys[-moves:]


def _peer(
    options: argparse.Namespace, command: str, pacing: str, number: int, home: str
) -> tuple[list[str], list[str]]:
    program, *arguments = command.format(
        name=f"b{os.getpid()}x{next(_CHARACTERS)}", home=home
    ).split()
    keys = [pacing[move % 2] for move in range(options.moves)]
    return [shutil.which(program, path=PEER_PATH), *arguments], keys


def subjects(options: argparse.Namespace) -> list[Subject]:
    own = [
        Subject(f"{game.info.title}, {stage}", partial(_own, options, game, stage == "late"))
        for game in games(options.only, tutorials=True)
        for stage in ("early", "late")
    ]
    crawl = "crawl -name {name} -species Mi -background Be -extra-opt-first weapon=handaxe"
    angband = "angband -mgcu -dsave={home} -dapex={home} -duser={home} -u{name}"
    peers = [
        # Its levels are random, and what a move costs depends much on the level.
        Subject(
            "crawl", partial(_peer, options, crawl, "hl"), "Time: ", clock=r"Time: \S+", launches=4
        ),
        Subject(
            "angband",
            partial(_peer, options, angband, "46"),
            "Press any key",
            {"Press any key": " " + "\r" * 7},
        ),
        Subject(
            "nethack",
            partial(_peer, options, "nethack -u {name}-Val-Hum-Fem-Law", "hl"),
            "Dlvl:1",
            {"--More--": " "},
            {"NETHACKOPTIONS": "time,!legacy,!news"},
            r"T:\d+",
            "\x1b\x1b#quit\ryq" + " " * 9,
        ),
    ]
    return own + [
        peer
        for peer in peers
        if shutil.which(peer.name, path=PEER_PATH) and re.search(options.only, peer.name)
    ]
