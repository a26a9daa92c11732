import json
import signal
import subprocess
import sys

import pytest
from helpers import command, every_game

from gridgames.play.launch import Options, new_run
from gridgames.play.simulation import play_game, wilson_interval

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
    hardest = len(game.info.difficulties) - 1 if game.info.difficulties else None  # It is short.
    outcome = play_game(new_run(game, Options(seed="a", difficulty=hardest)).header, bot, 0)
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


UNRULY = """
import subprocess, os, sys, time

def exits(report):
    sys.exit(0)

def dies(report):
    if report.seed == "sim-3":
        os._exit(7)
    return report.actions[0]

def prints(report):
    print("thinking")
    os.write(1, b"hard")
    return report.actions[0]

def hangs(report):
    child = subprocess.Popen(["sleep", "60"])
    for process in os.getpid(), child.pid:
        open(f"{__file__}.{process}.pid", "w").close()
    time.sleep(600)
"""


@pytest.fixture
def unruly(tmp_path):
    (tmp_path / "unruly.py").write_text(UNRULY)
    return f"{tmp_path / 'unruly.py'}:"


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bot_that_ends_its_process_is_one_line_with_the_seed(unruly, jobs):
    for name, cause in ("dies", "status 7, on seed sim-3"), ("exits", "of seed sim-"):
        status, _, errors = command("sim", "forest", "--bot", unruly + name, "--jobs", jobs)
        assert (status, errors.count("\n"), f"unruly.py:{name}" in errors) == (2, 1, True), errors
        assert cause in errors


def test_what_a_bot_prints_stays_out_of_the_results(unruly):
    _, output, errors = command("sim", "forest", "--bot", unruly + "prints", "--games", 1, "--json")
    assert (json.loads(output)["games"], "thinking" in errors) == (1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_signal_stops_every_worker_and_all_that_it_started(launch, unruly, tmp_path, how):
    arguments = "sim", "forest", "--bot", unruly + "hangs", "--jobs", 2
    terminal = launch(*arguments, ready="", animation=True)
    terminal.wait_until(lambda: len(list(tmp_path.glob("*.pid"))) == 4)
    terminal.process.send_signal(signal.Signals[how])
    assert terminal.wait_for_exit() in (128 + signal.Signals[how], -signal.SIGKILL)
    workers = ",".join(path.suffixes[-2][1:] for path in tmp_path.glob("*.pid"))
    terminal.wait_until(lambda: not running(workers))
    assert b"Traceback" not in terminal.output


def running(ids):
    states = subprocess.run(["ps", "-o", "stat=", "-p", ids], capture_output=True, text=True)
    return [state for state in states.stdout.split() if not state.startswith("Z")]
