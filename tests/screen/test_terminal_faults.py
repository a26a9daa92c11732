"""Faults that terminals cause, each on a real pseudo-terminal."""

import re
import signal
import sys
import time

import pytest
from key_forms import FORMS, UNKNOWN

TERMS = ["xterm-256color", "tmux-256color", "screen", "putty", "linux", "vt100", "vt220", "nsterm"]


def party_cell(terminal):
    return (terminal.screen.cursor.y - 2) // 2, (terminal.screen.cursor.x - 5) // 4


def target_of(key):
    return 5 + 1 - (int(key) - 1) // 3, 5 - 1 + (int(key) - 1) % 3


def assert_restored(terminal):
    import termios

    assert termios.tcgetattr(terminal.slave) == terminal.original_settings
    for on, off in (
        ("1049h", "1049l"),
        ("1000h", "1000l"),
        ("2004h", "2004l"),
        ("25l", "25h"),
        ("1h", "1l"),
    ):
        assert terminal.output.rfind(f"[?{off}".encode()) > terminal.output.rfind(
            f"[?{on}".encode()
        )


def assert_plays(terminal, key, digit):
    terminal.press(key, "Turn 2")
    terminal.wait_until(lambda: party_cell(terminal) == target_of(digit))


@pytest.mark.parametrize("term", TERMS)
def test_every_keypad_form_under_any_term(launch, clearing, term):
    terminal = launch(*clearing, TERM=term)
    terminal.press("x5", "(5,5) Your party")
    letters = dict(zip("ykuh.lbjn", "789456123", strict=True))
    for form, key in (FORMS | letters | {digit: digit for digit in "123456789"}).items():
        if key in "12346789":
            row, col = target_of(key)
            terminal.slip(form)
            terminal.wait_for(f"({row},{col}) Empty")
            terminal.press(f"z{10 - int(key)}", "(5,5) Your party")
        elif key == "5":
            terminal.press(form, "(0,0) Exit")
            terminal.press("x", "(5,5) Your party")
        elif key == "0":
            terminal.press(form, "Hidden menu")
            terminal.press("c0c", "(5,5) Your party")
    terminal.press("\x1bOM", "─ Move")
    terminal.send("\x1bOm")
    assert terminal.wait_for_exit() == 0


def test_puttys_minus_asks_first(launch):
    for arguments, ready, question in ((["trek"], "q quit", "Quit this"), ([], "q exit", "Leave")):
        terminal = launch(*arguments, ready=ready)
        terminal.press("\x1bOS", question)
        assert terminal.process.poll() is None


def test_unknown_sequences_and_pastes_play_nothing(launch, clearing):
    terminal = launch(*clearing)
    assert b"\x1b[?2004h" in terminal.output
    terminal.send("".join(UNKNOWN) + "\x1b[200~123q\r-\x1b[A" + "7" * 3000 + "\x1b[201~")
    assert_plays(terminal, "6", "6")


@pytest.mark.parametrize("pieces", [["\x1b", "O", "q"], ["\x1b", "[4~"], ["\x1b[", "4", "~"]])
def test_a_sequence_in_slow_pieces_is_that_key(launch, clearing, pieces):
    terminal = launch(*clearing)
    for piece in pieces[:-1]:
        terminal.send(piece)
        time.sleep(0.1)
    assert_plays(terminal, pieces[-1], "1")
    assert "Quit" not in terminal.text


def test_a_lone_escape_acts_with_no_further_key(launch):
    from gridgames.views.screen.terminal.key_decoder import KeyDecoder

    terminal = launch("trek", ESCDELAY="60000")
    terminal.press("?", "Help")
    terminal.press("\x1b", "Turn 1")
    assert KeyDecoder.ESCAPE_WAIT < 0.05


def test_any_window_size_at_launch_or_later(launch, clearing):
    terminal = launch(*clearing, rows=1, columns=1, ready="T")
    terminal.send("6")  # Not played: the board cannot be seen.
    terminal.read(0.1)
    for rows, columns, expected in [
        (3, 20, "Too small"),
        (16, 50, "q quit"),
        (15, 200, "Too small"),
        (23, 79, "0  1  2  3"),
        (2, 3, "Too"),
        (70, 240, "──────┬"),
        (1, 1, "T"),
        (24, 80, "┌───┬"),
    ]:
        terminal.screen.erase_in_display(2)
        terminal.resize(rows, columns)
        terminal.wait_for(expected)
    terminal.wait_for("q quit")
    assert terminal.text.count("┼") == 81
    assert_plays(terminal, "2", "2")


def test_every_page_survives_every_size(launch):
    terminal = launch(ready="q exit")
    for key in "", "?", "\r", "\r", "\r", "\r", "0d", "\t", "\r", "q", "\r":
        terminal.send(key)
        for size in (1, 1), (16, 50), (17, 300), (60, 51), (30, 80), (24, 114), (24, 80):
            terminal.resize(*size)
            terminal.read(0.02, 0.002)
        terminal.read(0.05, 0.02)
    terminal.wait_for("YOU QUIT")


@pytest.mark.parametrize(
    "environment", [{"TERM": "vt100"}, {"TERM": "vt220"}, {"NO_COLOR": "1"}], ids=str
)
def test_monochrome(launch, clearing, environment):
    terminal = launch(*clearing, **environment)
    assert_plays(terminal, "3", "3")
    assert not re.search(rb"\x1b\[[0-9;]*[34][0-8][0-9;]*m", terminal.output)


@pytest.mark.parametrize("term", ["xterm-not-in-terminfo", ""])
def test_an_unknown_term_plays_as_xterm(launch, clearing, term):
    assert_plays(launch(*clearing, TERM=term), "\x1bOH", "7")


def test_a_dumb_terminal_gets_plain_mode(launch):
    assert b"\x1b" not in launch("trek", TERM="dumb", ready="1-9").output


@pytest.mark.parametrize(("arguments", "environment"), [([], {"LC_ALL": "C"}), (["--ascii"], {})])
def test_ascii_drawing(launch, arguments, environment):
    terminal = launch("trek", "--seed", "é", *arguments, **environment)
    terminal.press("?", "Help")
    terminal.press("\r0", "Hidden menu")
    assert "+---+---+" in terminal.text
    assert terminal.output.isascii()


@pytest.mark.parametrize("term", ["xterm-256color", "xterm"])
def test_the_terminals_own_background_and_text_colours_are_kept(launch, term):
    terminal = launch("trek", TERM=term)
    cells = [terminal.screen.buffer[row][column] for row in range(24) for column in range(80)]
    cells = [cell for cell in cells if cell.bg == "default"]
    assert len(cells) >= 80 * 24 - 3 * 34  # All but the keypad's keys.
    assert not {cell.fg for cell in cells} & {"white", "black", "brown", "cyan", "blue"}


@pytest.mark.parametrize("trap", ["", "trap '' HUP; "])
def test_a_closed_terminal_ends_the_program(launch, trap):
    terminal = launch(program=["sh", "-c", f"{trap}exec '{sys.executable}' -m gridgames trek"])
    terminal.hang_up()
    assert terminal.process.wait(10) == 128 + signal.SIGHUP


def test_ctrl_z_and_fg(launch):
    terminal = launch(program=["sh", "-i"], ready="shell>", PS1="shell> ", ENV="")
    terminal.press(f"'{sys.executable}' -m gridgames forest --no-animation\r", "q quit")
    terminal.press("\x1a", "Stopped")
    assert_restored(terminal)
    terminal.screen.erase_in_display(2)
    terminal.output = b""
    terminal.press("fg\r", "q quit")
    terminal.wait_until(lambda: b"\x1b[?2004h" in terminal.output)
    assert b"\x1b[?1h\x1b=" in terminal.output
    assert terminal.text.count("┼") == 81
    terminal.press("\x1bOs", "Turn 2")
    terminal.press("-", "Goodbye")


@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM"])
def test_the_terminal_is_restored_after_a_signal(launch, how):
    terminal = launch("trek")
    if how == "SIGINT":
        terminal.send("\x03")
    else:
        terminal.process.terminate()
    assert terminal.wait_for_exit() == 128 + signal.Signals[how]
    assert b"Traceback" not in terminal.output
    assert_restored(terminal)


def test_the_terminal_is_restored_after_an_internal_error(launch):
    broken = (
        "from gridgames.cli import commands as cli; from gridgames.games.trek.classic import Trek;"
        "step = Trek.step;"
        "Trek.step = lambda _, state, key: 1 / 0 if state.mode.cheat else step(state, key);"
        "cli.main(['trek'])"
    )
    terminal = launch(program=[sys.executable, "-c", broken])
    terminal.send("0c")
    assert terminal.wait_for_exit() == 1
    assert_restored(terminal)
    launch("resume", ready="CHEAT")


def test_a_held_key_leaves_no_backlog_of_animations(launch, clearing):
    terminal = launch(*clearing, animation=True)
    terminal.press("0c", "CHEAT")
    terminal.output = b""
    terminal.press("5." * 4, "Turn 9")
    assert b"(x)" not in terminal.output.partition(b"9")[0]
    terminal.press("5." * 150, "Turn 309")
