import json
import re

import pyte
from helpers import command, latest_unfinished, stored


def test_replay_controls_and_taking_over(launch, saves):
    path = stored(saves, "forest", 0, ["5"] * 10, seed="a")
    original = path.read_bytes()
    terminal = launch("replay", path.stem, ready="Replay")
    terminal.press(" 7", "Replay 0/10, paused")
    terminal.press("666\x1b[D", "Replay 2/10")
    assert "Turn 3" in terminal.text
    terminal.press("g100\x7f\r", "Turn 10")
    terminal.press("7" + "8" * 9 + " ", "Replay 10/10, paused")
    terminal.press("g4\r\r", "Take over here?")
    terminal.press("\r", "Practice")
    terminal.press("5", "Turn 5")
    assert path.read_bytes() == original
    assert latest_unfinished(saves.library).marks == ("practice",)


def test_the_title_continues_a_killed_run_and_lists_past_ones(launch, saves):
    stored(saves, "forest", seed="a")
    killed = launch("trek", "--seed", "a")
    killed.press("339", "Shields 3674")
    board = [line[:46] for line in killed.lines]
    terminal = launch(ready="Continue")
    terminal.press("\r", "being played in")
    killed.process.kill()
    killed.process.wait()
    terminal.send("\x1b")
    terminal.wait_until(lambda: "being played in" not in terminal.text)
    terminal.press("\r", "Resumed at turn 3")
    terminal.wait_until(lambda: [line[:46] for line in terminal.lines] == board)
    assert "You hit C1 for 416" in terminal.text
    terminal.press("q\r", "is saved")
    terminal.press("\x1b", "Continue")
    terminal.choose("Scores")
    terminal.wait_for("1 run, 0 won")
    terminal.press("\r", "Continue")
    terminal.choose("Past runs")
    terminal.choose("Forest classic")
    terminal.wait_for("Replay ")
    terminal.press("1", "YOU LOST")


def test_the_end_screen_ranks_a_daily_game_and_gives_its_line(launch):
    terminal = launch(ready="q exit")
    terminal.choose("Daily game")
    terminal.choose("Forest classic")
    terminal.wait_for("Seed daily-")
    terminal.take_in()
    while "YOU LOST" not in terminal.text:
        terminal.send("\r" if "fatal" in terminal.text else "5")
        terminal.read(5, 0.02)
    terminal.wait_for("Your first ranked score")
    terminal.take_in()
    terminal.press("\r", "Turn 1")
    terminal.press("q\r", "YOU QUIT")
    terminal.press("\x1b", "Daily game")
    terminal.choose("Daily game")
    terminal.press("22", "gridgames daily")
    terminal.send("-")
    terminal.wait_for_exit()
    assert re.search(rb"gridgames daily [-\d]+, Forest classic: lost on turn \d+", terminal.output)


def test_a_plain_replay_steps_jumps_and_is_taken_over(saves):
    path = stored(saves, "forest", 0, ["5"] * 6, seed="a")

    def turns(typed):
        return re.findall(r"(?m)^Turn (\d+)", command("replay", path, typed=typed)[1])

    assert turns("") == list("1234567")
    assert turns("\n5\nb\n-1\n") == list("1254")
    assert turns("3\np\n5\n") == list("1334")


def test_a_cast_plays_to_the_end_screen_and_overwrites_only_a_cast(saves, tmp_path):
    path, cast = stored(saves, "forest", seed="a"), tmp_path / "run.cast"
    for _ in range(2):
        assert command("replay", path, "--cast", cast) == (0, "", "")
    header, *events = map(json.loads, cast.read_text(encoding="utf-8").splitlines())
    assert (header["version"], header["width"], header["height"]) == (2, 80, 24)
    assert [event[0] for event in events] == sorted(event[0] for event in events)
    screen = pyte.Screen(80, 24)
    pyte.Stream(screen).feed("".join(event[2] for event in events))
    assert "YOU LOST" in "".join(screen.display)
    assert "┼" in events[1][2]
    assert not screen.display[screen.cursor.y].strip()
    cast.write_text('{"version":3,"term":{"cols":80,"rows":24}}')
    assert command("replay", path, "--cast", cast) == (0, "", "")
    cast.write_text('{"version":2,"name":"mine"}')
    for other in path, cast:
        original = other.read_bytes()
        assert command("replay", path, "--cast", other)[0] == 2
        assert other.read_bytes() == original
