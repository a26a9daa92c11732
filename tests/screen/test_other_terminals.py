"""Terminals, Pythons and locales that differ from the usual, on a real pseudo-terminal."""

import re
import shutil
import subprocess
import sys
import time

import pytest

from gridgames.core.scene import ARROWS, Role
from gridgames.views.screen.drawing.theme import styles
from gridgames.views.text_art import NOT_IN_CONSOLE_FONTS, TO_ASCII


def patched(code):
    return [
        sys.executable,
        "-c",
        f"{code}; from gridgames.cli.commands import main; main(['trek'])",
    ]


def assert_goes_on(terminal):
    terminal.send("5\r5\r")
    terminal.wait_until(
        lambda: b"Turn 2" in terminal.output or re.search("Turn [23]", terminal.text)
    )


def test_without_any_terminfo_it_says_why_and_plays_in_plain_mode(launch):
    program = patched("import curses; curses.setupterm = lambda *_: curses.nl()")
    terminal = launch(program=program, ready="? helps")
    assert b"no terminal descriptions" in terminal.output
    assert_goes_on(terminal)


def test_without_curses_it_says_why_and_plays_in_plain_mode(launch):
    terminal = launch(program=patched("import sys; sys.modules['curses'] = None"), ready="? helps")
    assert b"has no curses" in terminal.output


@pytest.mark.skipif(not shutil.which("tic"), reason="needs the terminfo compiler")
@pytest.mark.parametrize(
    ("changes", "ready"), [("pairs#0", "q quit"), ("pairs#4", "q quit"), ("cup@", "? helps")]
)
def test_an_odd_terminal_description_still_plays(launch, tmp_path, changes, ready):
    (tmp_path / "odd.ti").write_text(f"odd|odd terminal,\n\t{changes}, use=xterm-256color,\n")
    subprocess.run(["tic", "-x", "-o", tmp_path, tmp_path / "odd.ti"], check=True)
    assert_goes_on(launch("trek", TERM="odd", TERMINFO=str(tmp_path), ready=ready))


def test_the_linux_console_gets_only_glyphs_that_its_fonts_have(launch):
    terminal = launch("trek", "campaign", "--seed", "a", TERM="linux")
    terminal.press("?", "Help")
    assert terminal.output.decode().translate(dict.fromkeys(map(ord, "←↑→↓"))).encode("cp437")


@pytest.mark.parametrize("stand_ins", [TO_ASCII, NOT_IN_CONSOLE_FONTS], ids=["ascii", "console"])
def test_no_two_aims_look_alike(stand_ins):
    assert len(set("".join([*ARROWS.values(), "†○"]).translate(stand_ins))) == 10


@pytest.mark.parametrize(("column", "corner"), [(5, "┌───┬"), (9, "+---+")])
def test_a_terminal_that_draws_glyphs_double_width_gets_ascii(launch, column, corner):
    terminal = launch("forest")
    assert b"\x1b[6n" in terminal.output
    terminal.send(f"\x1b[2;{column}R")
    terminal.press("5", "Turn 2")
    assert corner in terminal.text


@pytest.mark.parametrize("theme", ["standard", "colour-blind"])
def test_colours_can_be_read_on_white_and_on_black(theme):
    for role, style in styles(theme).items():
        if style.shade and role is not Role.DARK:
            light = luminance(style.shade) + 0.05
            assert min(1.05 / light, light / 0.05) >= 3, role
    named = [style for style in styles(theme).values() if not style.on_colour]
    assert {style.named for style in named} <= {None, "RED", "MAGENTA"}


def luminance(shade):
    levels = [0, 95, 135, 175, 215, 255]
    cube = [levels[(shade - 16) // step % 6] for step in (36, 6, 1)]
    parts = cube if shade < 232 else [8 + 10 * (shade - 232)] * 3
    linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_a_chosen_theme_comes_before_no_color(launch, home):
    home.mkdir()
    (home / "settings.toml").write_text('theme = "dark"')
    assert b"38;5;" in launch("trek", NO_COLOR="1").output


def test_with_the_mouse_off_the_wheel_plays_nothing(launch, home):
    home.mkdir()
    (home / "settings.toml").write_text("mouse = false")
    terminal = launch("forest")
    terminal.send("\x1bOB" * 4)
    terminal.take_in()
    assert "Turn 1" in terminal.text
    terminal.send("-")
    terminal.wait_for_exit()
    assert re.findall(rb"\?1007(.)", terminal.output) == [b"l", b"h"]


def test_a_really_held_key_stops_short_of_harm(launch):
    terminal = launch("trek", "campaign", "--seed", "a")
    terminal.slip("5")
    time.sleep(0.3)
    for _ in range(15):
        terminal.slip("5")
        time.sleep(0.01)
    terminal.wait_for("Stopped")
    assert "14/14" in terminal.text


@pytest.mark.parametrize("view", ["--narrate", "--plain"])
def test_a_fatal_line_is_confirmed_only_when_a_person_types_it(launch, view):
    terminal = launch("trek", "tutorial", view, ready="? helps")
    terminal.press("5\r", "100% fatal. Take the risk")
    terminal.send("\r5\ry\r-1\r")
    terminal.wait_for_exit()
    assert terminal.output.count(b"That was fatal") == 1
    piped = [sys.executable, "-m", "gridgames", "trek", "tutorial", view]
    assert b"That was fatal" in subprocess.run(piped, input=b"5\n", capture_output=True).stdout


def test_the_first_objective_is_whole_and_the_log_names_its_key_plainly(launch):
    terminal = launch("forest", "campaign", "--seed", "a")
    panel = " ".join(line[48:].strip() for line in terminal.lines)
    assert "A long night lies" in panel
    assert "Keep away from the Entity &." in panel
    assert "then reach the exit E." in panel
    assert " m for all" in panel
