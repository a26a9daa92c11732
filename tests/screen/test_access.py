"""Look, tips, review, settings and the mouse, on a real pseudo-terminal."""

import re

import pytest
from helpers import latest_unfinished, stored
from lessons import LESSONS

from gridgames.games import find_game
from gridgames.play.launch import Options, new_run
from gridgames.store.settings import CHOICES

SIZES = pytest.mark.parametrize("size", [{}, {"rows": 16, "columns": 50}], ids=["full", "compact"])


def click(terminal, text, offset=0):
    terminal.wait_for(text)
    row = next(row for row, line in enumerate(terminal.lines) if text in line)
    column = terminal.lines[row].index(text) + offset
    terminal.send(f"\x1b[<0;{column + 1};{row + 1}M\x1b[<0;{column + 1};{row + 1}m")


def write_settings(home, text):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text(text)


def test_only_a_first_launch_leads_into_a_tutorial_and_with_one_key(launch):
    first = launch(ready="q exit")
    assert "New here?" in first.text
    first.press("\r", "Lesson 1 of 8")
    assert "New here?" not in launch(ready="q exit").text


@SIZES
def test_look_jumps_between_things_and_moves_freely(launch, size):
    terminal = launch("trek", "tutorial", ready="x look", **size)
    terminal.press("x", "(4,5) Gate")
    terminal.press("x", "(8,1) Lancer")
    terminal.press("8", "(7,1) Open space")
    terminal.press("\r", "Turn 1")


def test_look_spells_out_the_cost_of_a_step(launch):
    terminal = launch("forest", "tutorial", ready="x look")
    terminal.press("66x4444", "(4,3) Your party")
    assert "Key 5 costs 6 (1 for the dark and 5 for tokens)" in " ".join(
        line[44:].strip() for line in terminal.lines
    )


@SIZES
def test_a_tip_is_shown_and_unranks_the_run(launch, saves, size):
    terminal = launch("trek", "campaign", "--seed", "a", ready="x look", **size)
    terminal.press("t", "A tip unranks")
    assert latest_unfinished(saves.library).marks == ()
    terminal.press("\r", "─ Tip")
    assert latest_unfinished(saves.library).marks == ("assisted",)


@SIZES
def test_a_lost_run_is_reviewed_and_retried(launch, saves, size):
    terminal = launch("review", stored(saves, "forest", seed="a"), ready="see them", **size)
    assert re.search(r"100│█+", terminal.text)
    terminal.press("\r", "Decision 1 of 3")
    terminal.press("\r", "Practice")


def test_the_end_screen_opens_the_review(launch):
    terminal = launch("forest", "--seed", "a")
    terminal.press("55q\r", "r review")
    terminal.press("r", "1. Turn")


def test_settings_take_effect_are_saved_and_show_in_help(launch, home):
    terminal = launch(ready="q exit")
    terminal.choose("Settings")
    terminal.press("222\r", "> ASCII drawing           yes")
    terminal.press("2222\r", "block")
    terminal.press("1i\r", "press it now")
    terminal.press("0", "cannot be bound")
    terminal = launch("trek", "tutorial")
    assert "+---+" in terminal.text
    terminal.press("?", "u i o")
    terminal.press("\rl", "Turn 2")
    assert 'letters = "block"' in (home / "settings.toml").read_text()


def test_rebound_keys_are_the_ones_shown_and_a_wrong_entry_is_named(launch, home):
    write_settings(home, 'theme = "pink"\n[keys]\nability_3 = "z"\nquit = "Q"\nhelp = "H"')
    terminal = launch("trek", "campaign", "--seed", "a", ready="Q quit")
    assert "z warp" in terminal.text
    assert "settings.toml: theme" in terminal.text
    terminal.press("dq", "H for help")
    terminal.press("z", "─ Warp")


def test_lessons_and_tips_name_the_keys_in_force(launch, home):
    write_settings(home, '[keys]\nability_3 = "z"\nlantern = "e"')
    launch("forest", "tutorial").press("?", "e lantern")
    terminal = launch("trek", "campaign", "--seed", "22")
    terminal.press("t\r", "─ Tip")
    assert re.search(r"z[1-9] \(warp", terminal.text)


def test_a_finished_tutorial_leads_to_the_campaign(launch, saves):
    run = saves.begin(new_run(find_game("forest", "tutorial"), Options()))
    *most, last = " ".join(solution for solution, _ in LESSONS["forest"]).split()
    for action in most:
        run.submit(action)
    saves.put_away()
    terminal = launch("resume")
    terminal.press(last, "Enter campaign")
    terminal.take_in()
    terminal.press("\r", "Glade 1-1")


@pytest.mark.parametrize("theme", CHOICES["theme"])
def test_every_theme_draws(launch, home, theme):
    write_settings(home, f'theme = "{theme}"')
    colours = set(re.findall(rb"38;5;(\d+)", launch("trek", "campaign").output))
    assert bool(colours) == (theme != "monochrome")


def test_fatal_moves_need_no_enter_when_that_is_turned_off(launch, home):
    launch("trek", "tutorial").press("5", "100% fatal")
    write_settings(home, "confirm_fatal = false")
    launch("trek", "tutorial").press("5", "That was fatal")


def test_the_mouse(launch):
    terminal = launch(ready="q exit")
    click(terminal, "Forest classic")
    click(terminal, "│ P │", 6)
    terminal.wait_for("Turn 2")
    click(terminal, "5 lose", 4)
    terminal.wait_for("Turn 3")
    click(terminal, "│ E │", 2)
    terminal.wait_for("(9,9) Exit")
    terminal.press("\x1b[<64;60;20M", "Messages")
    click(terminal, "Esc back", 5)
    click(terminal, "q quit")
    click(terminal, "Enter  quit")
    terminal.wait_for("YOU QUIT")


def test_what_the_smallest_window_has_no_room_for_is_with_the_messages(launch):
    terminal = launch("trek", "tutorial", rows=16, columns=50)
    for solution, _ in LESSONS["trek"][:3]:
        terminal.send(solution.replace(" ", ""))
        terminal.take_in()
    terminal.wait_for("shove it into the rock")
    terminal.wait_for("m more")
    terminal.press("m", "fatal, unless the right shot follows")


def test_help_can_be_searched_and_has_the_score(launch):
    terminal = launch("forest", "campaign", "--seed", "a")
    terminal.press("?/score so", "Score so far")
    assert "0 glades passed" in terminal.text
    terminal.press("\x7f" * 8 + "BOG", "Costs 3 to stand in")
    terminal.press("\r", "Streams and bogs cost")
    terminal.press("q", "not found")
    terminal.press("\x1b", "Esc back")
    terminal.press("/risky route passed", "A risky route passed: 150.")
    terminal.press("\x7f" * 18 + "drops a friend", "risk of a panic")
