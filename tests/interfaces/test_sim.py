import json

import pytest
from helpers import command, every_game

from gridgames.play.launch import Options, new_run
from gridgames.play.simulation import play_games, wilson_interval

BOT = """
import random

def wander(report):
    return random.choice(report.actions)

def cheat(report):
    return "cheat"

def crash(report):
    return 1 / 0
"""


def sim(*arguments):
    status, output, errors = command("sim", *arguments, "--json")
    assert (status, errors) == (0, "")
    return json.loads(output) | {"seconds": 0}


@every_game
@pytest.mark.parametrize("bot", ["random", "greedy", "expert"])
def test_every_variant_has_the_three_bots(game, bot):
    (outcome,) = play_games(new_run(game, Options(seed="a")).header, bot, range(1))
    # A tutorial cannot be lost, so a weak bot may never finish it.
    assert outcome.ending not in ("", "stalled") or (bot != "expert" and not game.info.ranked)
    assert outcome.steps > 0


def test_results_are_the_same_for_any_job_count():
    arguments = "forest", "--bot", "greedy", "--games", 150, "--seed", "a"
    result = sim(*arguments)
    assert result == sim(*arguments, "--jobs", 3) != sim(*arguments[:-1], "b")
    assert result["games"] == sum(result["endings"].values()) == 150
    assert result["wins"] == result["endings"]["won"]
    assert result["interval"][0] < result["win_rate"] < result["interval"][1]


def test_a_users_own_function_plays_and_its_faults_are_one_line(tmp_path):
    (tmp_path / "mine.py").write_text(BOT)
    arguments = "trek", "campaign", "--games", 6, "--bot"
    own = f"{tmp_path / 'mine.py'}:"
    assert sim(*arguments, own + "wander") == sim(*arguments, own + "wander", "--jobs", 2)
    for bot, cause in [
        (own + "cheat", "chose 'cheat' on turn 1"),
        (own + "crash", "ZeroDivisionError: division by zero (mine.py, line 11)"),
        (own + "absent", "no function 'absent'"),
        ("absent.py:play", "did not load"),
        ("genius", "no bot 'genius'"),
    ]:
        status, _, errors = command("sim", *arguments, bot, "--jobs", 2)
        assert (status, errors.count("\n"), cause in errors) == (2, 1, True), errors


def test_a_terminal_gets_a_progress_bar(launch):
    terminal = launch("sim", "forest", "--games", 200, ready="95% interval", animation=True)
    assert b"] 100/200" in terminal.output


def test_wilson_interval():
    assert wilson_interval(10, 100) == pytest.approx((0.0552, 0.1744), abs=1e-4)
