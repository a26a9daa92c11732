"""A new folder, and no other change, is a game in every view."""

import json
import subprocess
import sys
from pathlib import Path

PROGRAM = [
    sys.executable,
    "-c",
    "import sys, gridgames.games, gridgames.cli.commands;"
    f"gridgames.games.__path__.append({str(Path(__file__).parent)!r});"
    "sys.exit(gridgames.cli.commands.main())",
]


def output(*arguments, typed=""):
    done = subprocess.run([*PROGRAM, *arguments], input=typed, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_it_plays_saves_replays_and_is_reviewed_and_simulated():
    assert "Turn 3" in output("stroll", typed="6\n3\n")
    assert "You won" in output("resume", "--narrate", typed="3\n" * 7 + "2\n")
    (run,) = json.loads(output("runs", "--json"))
    assert output("replay", run["id"]).count("Turn ") == 11
    assert json.loads(output("review", run["id"], "--json"))[0]["better"] == "3"
    assert json.loads(output("scores", "--json"))[0]["wins"] == 1
    assert json.loads(output("stroll", "--json"))["actions"] == ["2", "3", "6"]
    assert json.loads(output("sim", "stroll", "--bot", "expert", "--json"))["wins"] == 100


def test_it_plays_full_screen(launch):
    terminal = launch(program=PROGRAM, ready="q exit")
    terminal.choose("Stroll classic")
    terminal.press("t\r", "leaves 8")
    terminal.press("3" * 9, "YOU WON")
