import re

import pytest
from helpers import command, every_game


def play(typed, *arguments):
    status, output, errors = command(*(arguments or ["forest"]), "--seed", "a", typed=typed)
    assert (status, errors) == (0, "")
    return output


def turns(output):
    return re.findall(r"(?m)^Turn (\d+)", output)


@every_game
def test_pipes_get_a_numbered_grid_in_ascii_and_end_of_input_quits(game):
    output = play("", game.info.name, game.info.variant)
    assert output.isascii()
    assert "\x1b" not in output
    assert turns(output) == ["1"]
    assert output.count("+---" * 10) == 11
    assert re.findall(r"(?m)^ (\d) \|", output) == list("0123456789")
    assert "Goodbye" in output


def test_bad_lines_get_a_message_and_cost_no_turn():
    output = play(b"\nnorth\n12\n-0\n\xff\x1b[2J\n" + b"3" * 100_000 + b"\n \t3 \r\n")
    assert turns(output) == ["1", "2"]
    assert output.count("is not a choice") == 5
    assert output.count("longer than the limit") == 1
    assert "\x1b" not in output


def test_a_refused_move_gives_the_reason():
    output = play("8\n", "trek")
    assert "off the board" in output
    assert turns(output) == ["1"]


@pytest.mark.parametrize("typed", ["-1\n3\n", " -42 \n3\n", "0\n-1\n3\n", "0\nx\n-7\n3\n"])
def test_a_negative_number_quits_from_every_prompt(typed):
    output = play(typed)
    assert turns(output) == ["1"]
    assert "You quit" in output


def test_the_hidden_menu_toggles_each_mode_at_no_cost_and_is_never_listed():
    headers = re.findall(r"(?m)^Turn .*", play("0\nc\n0\nD\n3\n0\nc\n0\n\n"))
    assert headers == [
        "Turn 1",
        "Turn 1  CHEAT",
        "Turn 1  CHEAT  DEBUG",
        "Turn 2  CHEAT  DEBUG",
        "Turn 2  DEBUG",
    ]
    assert not re.search("(?i)cheat|debug|hidden", play("3\nhelp\n"))


def test_a_lost_game_ends_the_program():
    output = play("5\n" * 40)
    assert "died of fright" in output
    assert "Goodbye" not in output


def test_with_no_game_named_it_asks_for_one():
    status, output, _ = command(typed="99\n1\n")
    assert (status, turns(output)) == (0, ["1"])


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_line_of_exactly_the_limit_is_read(newline):
    assert turns(play(f"{'3':>1024}{newline}{'3':>1025}{newline}")) == ["1", "2"]


def test_a_move_is_taken_back_and_a_sealed_forest_waited_out(tmp_path):
    assert "You take back the move" in play("3\n3\nu\n", "trek")
    (tmp_path / "sealed.txt").write_text("Px.E\nxx")
    assert "died of fright" in play("e\n", "forest", "--map", tmp_path / "sealed.txt")
