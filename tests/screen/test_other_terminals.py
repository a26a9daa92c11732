"""Terminals, Pythons and locales that differ from the usual, on a real pseudo-terminal."""

import re
import shutil
import subprocess
import sys
import time

import pytest

from gridgames.core.scene import ARROWS, Role
from gridgames.views.screen.art.colours import contrast
from gridgames.views.screen.drawing.theme import Skin, pen_for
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
    terminal = launch("trek", "campaign", "--seed", "a", TERM="linux", rows=48, columns=160)
    terminal.press("?", "Help")
    assert terminal.output.decode().translate(dict.fromkeys(map(ord, "←↑→↓♥♦"))).encode("cp437")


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
    for role in set(Role) - {Role.DARK}:
        shade = pen_for(role, Skin(theme=theme))[0].ink
        assert shade < 0 or min(contrast(shade, 16), contrast(shade, 231)) >= 3, role
    named = [pen_for(role, Skin(8, theme))[0] for role in Role]
    assert {pen.ink for pen in named if pen.paper < 0} <= {-1, 1, 5}


@pytest.mark.parametrize(("answer", "blue"), [("0000/0000/1111", 81), ("ffff/fafa/f0f0", 25)])
def test_the_standard_theme_follows_the_terminals_background(launch, answer, blue):
    terminal = launch("forest", "campaign")
    assert b"\x1b]11;?" in terminal.output
    terminal.output = b""
    terminal.send(f"\x1b]11;rgb:{answer}\x1b\\")
    terminal.wait_until(lambda: f"38;5;{blue}m".encode() in terminal.output)
    terminal.wait_for("Turn 1")


@pytest.mark.parametrize(
    ("term", "settings", "sprites", "lines", "code"),
    [
        ("xterm-256color", "", True, False, b"48;5;"),
        ("xterm-direct", "", True, False, b"48:2:"),
        ("xterm-16color", "", True, False, b"[100m"),
        ("xterm", "", True, False, b"[44m"),
        ("vt100", "", False, True, b""),
        ("xterm-256color", "colours = 8", True, False, b"[44m"),
        ("xterm-256color", "board = 'letters'", False, False, b"48;5;"),
        ("xterm-256color", "board = 'lined'", False, True, b"38;5;"),
        ("xterm-256color", "ascii = true", False, True, b"38;5;"),
    ],
)
def test_each_terminal_gets_the_best_that_it_and_the_settings_allow(
    launch, home, term, settings, sprites, lines, code
):
    if subprocess.run(["tput", "-T", term, "colors"], capture_output=True).returncode:
        pytest.skip(f"needs a description of {term}")
    home.mkdir()
    (home / "settings.toml").write_text(settings)
    terminal = launch(
        "trek", "campaign", "--seed", "a", TERM=term, rows=30, columns=120, ready="quit"
    )
    sent = terminal.output.decode()
    assert (sent.count("▄") > 100, bool(re.search("┼|-\\+-", sent))) == (sprites, lines)
    assert code in terminal.output
    assert (b"8;5;" in terminal.output) == code.endswith(b"5;")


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
    assert re.search(r"Hull .* (\d+)/\1\b", terminal.text)


@pytest.mark.parametrize("view", ["--narrate", "--plain"])
def test_a_fatal_line_is_confirmed_only_when_a_person_types_it(launch, view):
    terminal = launch("trek", "tutorial", view, ready="? helps")
    terminal.press("5\r", "100% fatal. Take the risk")
    terminal.send("\r5\ry\r-1\r")
    terminal.wait_for_exit()
    assert terminal.output.count(b"That was fatal") == 1
    piped = [sys.executable, "-m", "gridgames", "trek", "tutorial", view]
    assert b"That was fatal" in subprocess.run(piped, input=b"5\n", capture_output=True).stdout


def test_the_first_objective_is_whole(launch):
    terminal = launch("forest", "campaign", "--seed", "a")
    panel = " ".join(line[44:].strip() for line in terminal.lines)
    assert "A long night lies" in panel
    assert "Keep away from the Entity &." in panel
    assert "then reach the exit E." in panel
