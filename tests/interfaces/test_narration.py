import re

import pytest
from helpers import able_bot, command, every_campaign

import gridgames
from gridgames.core.dice import Dice
from gridgames.games import find_game
from gridgames.views.speech import without_glyphs


@every_campaign
def test_a_whole_run_is_narrated_with_no_drawing(game):
    run, dice, typed = gridgames.start(game.info.name, "campaign", seed="b"), Dice(1), ""
    while not run.over:
        action = able_bot(game)(run.seen, dice)
        typed += (
            f"{action[0]}\n" * (len(action) == 2)
            + "x\no\n" * (run.seen.turn % 9 == 0)
            + action
            + "\n"
        )
        run.submit(action)
    _, output, errors = command(game.info.name, "campaign", "--seed", "b", "--narrate", typed=typed)
    assert errors == ""
    assert not any(drawing in output for drawing in ("+---", "|", "###", "\\u", "not a choice"))
    assert run.ending().text in output


@every_campaign
def test_no_shorthand_is_spoken(game):
    _, output, _ = command(game.info.name, "campaign", "--seed", "b", "--narrate", typed="o\nt\n")
    assert not re.search(r"\de\b|\d[+/]\d|\bx\d|`..?`", output)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("", "At 4 down: Lancer, strength 4, firing up."),
        ("", "Key 2 down, 5 pass, 8 up: takes 3 damage from the lancer (100% fatal)."),
        ("x\n", "At 4 right, (4,5) Gate."),
        ("x 5,1\n", "(5,1) Open space. Fire lands here: 3 to the hull from the lancer."),
        ("o\n", "Lesson 1 of 8: Reach the gate."),
        ("", "on the hull. Take safe keys to the gate."),
        ("t\n", "steps out of the fire of the lancer"),
        ("?? lancer\n", "Lancer: Its beam goes through shields"),
        ("??\n", "one of: signs; "),
        ("6\nm\n", "Turn 1: Lesson 1: Dodging."),
    ],
)
def test_questions(typed, expected):
    assert expected in command("trek", "tutorial", "--narrate", typed=typed)[1]


@every_campaign
def test_no_sentence_loses_its_object_with_its_glyph(game):
    lessons = find_game(game.info.name, "tutorial").lessons
    for topic in (*game.info.reference["Objectives"], *lessons):
        spoken = without_glyphs(topic.text, game.info)
        assert not re.search(r"\b(reach|for|to|the|You are)[.,]", spoken)


@every_campaign
def test_the_help_keeps_the_letters_that_it_explains(game):
    assert "as in x 3 4" in command(game.info.name, "campaign", "--narrate", typed="?\n")[1]


def narrated(tmp_path, game, scenario, typed=""):
    (tmp_path / "board.toml").write_text(scenario)
    return command(game, "--scenario", tmp_path / "board.toml", "--narrate", typed=typed)[1]


def test_a_token_under_a_haunt_is_still_told_of(tmp_path):
    output = narrated(
        tmp_path, "forest", "map = 'Px.w.....E'\nrules.new_tokens = [0, 0]", "5\n5\n5\n"
    )
    assert "Blocked by wisp on token: right." in output
    assert output.count("Token at 1 right.") == 4


def test_a_turn_describes_the_board_once(tmp_path):
    output = narrated(tmp_path, "forest", "map = 'P.E'", "w\n")
    assert output.count("At 2 right: Exit, open.") == 1
