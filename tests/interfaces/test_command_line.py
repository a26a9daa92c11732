import subprocess
import sys

import pytest
from helpers import command, json_play

import gridgames


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "no game 'chess'"),
        (["trek", "deluxe"], "no variant 'deluxe'"),
        (["trek", "--fast"], "--fast"),
        (["trek", "--seed"], "--seed"),
        (["trek", "--seed", ""], "a seed is"),
        (["trek", "--seed", "\x1b[2J"], "a seed is"),
        (["trek", "--seed", "x" * 65], "a seed is"),
        (["trek", "--map", "any.txt"], "not played on a map"),
        (["trek", "--plain", "--json"], "not allowed"),
        (["--json"], "needs a game"),
        (["trek", "--\x1b[2J\nx"], r"\x1b"),
    ],
)
def test_a_bad_argument_is_one_line_and_status_2(arguments, cause):
    status, output, errors = command(*arguments)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors
    assert "\x1b" not in errors


def test_version_and_help():
    assert command("--version")[:2] == (0, f"gridgames {gridgames.__version__}\n")
    status, output, _ = command("--help")
    assert status == 0
    assert "--seed" in output
    assert "cheat" not in output.lower()


def test_options_may_come_anywhere_and_accents_in_either_form():
    composed = json_play("forest", "--seed", "\xe9", "classic", typed="5\n")
    assert composed == json_play("--seed", "e\u0301", "forest", typed="5\n")


def test_a_reader_that_goes_away_causes_no_traceback():
    pipe = subprocess.PIPE
    arguments = [sys.executable, "-m", "gridgames", "trek", "--json"]
    with subprocess.Popen(arguments, stdin=pipe, stdout=pipe, stderr=pipe) as process:
        process.stdout.readline()
        process.stdout.close()
        process.stdin.write(b"5\n5\n")
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
