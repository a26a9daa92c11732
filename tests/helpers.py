import json
import subprocess
import sys
from itertools import chain
from pathlib import Path

import pytest

from gridgames.core.dice import Dice
from gridgames.games import all_games, find_game
from gridgames.play.launch import Options, new_run

every_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.info.title)
every_campaign = pytest.mark.parametrize(
    "game",
    [game for game in all_games() if game.info.variant == "campaign"],
    ids=lambda game: game.info.name,
)


class LoadedDice(Dice):
    """Gives the listed results, whatever range is asked for."""

    def __init__(self, *results):
        super().__init__(0)
        self.results = list(results)

    def between(self, low, high):
        return self.results.pop(0)

    def choice(self, options):
        return self.results.pop(0)


def command(*arguments, typed=b""):
    """Run the program with pipes; returns its status, output and errors."""
    done = subprocess.run(
        [sys.executable, "-m", "gridgames", *map(str, arguments)],
        input=typed.encode() if isinstance(typed, str) else typed,
        capture_output=True,
        timeout=60,
    )
    return done.returncode, done.stdout.decode().replace("\r\n", "\n"), done.stderr.decode()


def json_play(*arguments, typed=""):
    status, output, errors = command(*arguments, "--json", typed=typed)
    assert (status, errors) == (0, "")
    return [json.loads(line) for line in output.splitlines()]


def random_commands(run, seed, limit=400):
    """Legal actions for the caller to submit, until the run is over."""
    dice = Dice.seeded(str(seed), "test")
    for _ in range(limit):
        if run.over:
            return
        yield dice.choice(run.actions)


def play_saved(saves, game="trek", steps=400, commands=(), **options):
    """A saved run, played for some random steps and left in hand."""
    game = find_game(game) if isinstance(game, str) else game
    run = saves.begin(new_run(game, Options(**options)))
    for command in chain(commands, random_commands(run, run.header.setup.seed, steps)):
        run.submit(command)
    return run


def stored(saves, *arguments, **options):
    """The file of a saved run that has been put away."""
    run = play_saved(saves, *arguments, **options)
    saves.put_away()
    return Path(run.journal.path)


def latest_unfinished(library):
    return next((run for run in library.unfinished() if run.status == "playing"), None)


def able_bot(game):
    """The quickest that gets far in a campaign."""
    bots = game.bots()
    return bots.get("reflex") or bots["hasty"]
