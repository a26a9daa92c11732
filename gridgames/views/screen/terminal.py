"""The only module that touches curses."""

import curses
import locale
import os
import sys
from contextlib import suppress
from typing import Self

from gridgames.core.scene import Role
from gridgames.store.settings import Settings
from gridgames.views.drawing import TO_ASCII
from gridgames.views.screen.canvas import Canvas, Line
from gridgames.views.screen.keys import (
    PDCURSES_BUTTONS,
    PDCURSES_KEYS,
    RESIZE,
    character_key,
    mouse_key,
)
from gridgames.views.screen.theme import styles
from gridgames.views.screen.unix_input import UnixInput, stop_until_continued

if sys.platform != "win32":
    import termios

STDOUT = 1
_PASTE_MARKS_ON, _PASTE_MARKS_OFF = b"\x1b[?2004h", b"\x1b[?2004l"
_MOUSE_ON, _MOUSE_OFF = b"\x1b[?1000h\x1b[?1006h", b"\x1b[?1006l\x1b[?1000l"
# The fonts of the Windows console have no diagonals.
_NOT_IN_FONT = {ord(char): TO_ASCII[ord(char)] for char in "↖↗↙↘╲╱▶" if sys.platform == "win32"}


class Terminal:
    """The screen and the keyboard, put back as they were when the `with` block ends."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._shown = Canvas(0, 0)
        self._console_size = os.get_terminal_size(STDOUT)

    def __enter__(self) -> Self:
        with suppress(locale.Error):
            locale.setlocale(locale.LC_CTYPE, "")
        if sys.platform != "win32":
            # Before curses starts, or it installs signal handlers of its own.
            self._input = UnixInput(self._suspend)
            try:
                curses.setupterm()
            except curses.error:
                os.environ["TERM"] = "xterm-256color"
        self._window = curses.initscr()
        if sys.platform != "win32":
            # Until it has been left and re-entered once, ncurses makes a system call for every
            # move of the cursor. After that it sends each picture in one piece.
            curses.endwin()
            self._window.refresh()
        curses.noecho()
        curses.cbreak()
        curses.typeahead(-1)  # Never break off a paint to look for keys.
        self.adopt(self.settings)
        return self

    def adopt(self, settings: Settings) -> None:
        self.settings = settings
        self._attributes = self._make_attributes()
        self._ascii = settings.ascii or not self._can_show("─■↖")
        self._stand_ins = TO_ASCII if self._ascii else _NOT_IN_FONT
        self._take_keyboard()
        self._fit_window()

    def __exit__(self, *_: object) -> None:
        self._release()

    def canvas(self) -> Canvas:
        return Canvas(*self._window.getmaxyx())

    def read_keys(self, timeout: float | None) -> list[str]:
        if sys.platform == "win32":
            keys = self._read_key_codes(timeout)
        else:
            keys = self._input.read(timeout)
        if RESIZE in keys:
            self._fit_window()
        return keys

    def show(self, canvas: Canvas) -> None:
        shown, self._shown = self._shown, canvas
        old = shown.ink
        if canvas.backdrop != shown.backdrop or canvas.overlay or shown.overlay or not old:
            self._window.erase()
            old = {}
            for placed in canvas.backdrop:
                self._put(*placed)
        for placed in (*canvas.changes_from(old), *canvas.overlay):
            self._put(*placed)
        self._put(*canvas.cursor, ())
        with suppress(curses.error):  # The terminal has closed, which the next read reports.
            self._window.refresh()

    def _put(self, row: int, column: int, line: Line) -> None:
        # Curses raises after writing the bottom-right cell, and for any cell off the screen.
        try:
            self._window.move(row, column)
            for text, role in line:
                shown = text.translate(self._stand_ins) if self._stand_ins else text
                if self._ascii and not shown.isascii():
                    shown = shown.encode("ascii", "replace").decode()
                self._window.addstr(shown, self._attributes[role])
        except curses.error:
            pass

    def _can_show(self, text: str) -> bool:
        # PDCurses writes Unicode to the console, whatever code page it reports.
        encoding = "utf-8" if sys.platform == "win32" else self._window.encoding
        return b"?" not in text.encode(encoding, "replace")

    def _make_attributes(self) -> dict[Role, int]:
        colour = self.settings.theme != "monochrome" and curses.has_colors()
        if colour:
            try:
                curses.start_color()
                curses.use_default_colors()
            except curses.error:
                colour = False
        # PDCurses claims hundreds of colours but draws only the named ones correctly.
        windows = sys.platform == "win32"
        # And a direct-colour terminal reads a palette number as a shade of blue.
        shades = colour and curses.COLORS == 256 and not windows
        attributes = {}
        for pair, (role, style) in enumerate(styles(self.settings.theme, windows).items(), 1):
            attributes[role] = curses.A_BOLD * style.bold | curses.A_REVERSE * style.reverse
            named = getattr(curses, f"COLOR_{style.named}") if style.named else None
            foreground = style.shade if shades else named
            if colour and foreground is not None:
                curses.init_pair(pair, foreground, -1)
                # On Windows only the bold colours are bright enough to read.
                attributes[role] |= curses.color_pair(pair) | curses.A_BOLD * windows
        if shades:
            # Between two pairs curses sends a colour alone; to no pair, a whole reset as well.
            curses.init_pair(len(Role) + 1, -1, -1)
        self._window.bkgd(" ", curses.color_pair(len(Role) + 1) if shades else 0)
        return attributes

    def _take_keyboard(self) -> None:
        self._window.keypad(True)
        with suppress(curses.error):
            curses.curs_set(0)
        if sys.platform != "win32":
            settings = termios.tcgetattr(STDOUT)
            settings[0] &= ~termios.IXON  # A stray Ctrl-S would look like a frozen game.
            termios.tcsetattr(STDOUT, termios.TCSANOW, settings)
            curses.def_prog_mode()
            os.write(STDOUT, _PASTE_MARKS_ON + (_MOUSE_ON if self.settings.mouse else _MOUSE_OFF))
        else:
            curses.mouseinterval(0)
            curses.mousemask(sum(PDCURSES_BUTTONS) * self.settings.mouse)

    def _release(self) -> None:
        # Every one of these fails when the terminal has closed.
        with suppress(curses.error, OSError):
            if sys.platform != "win32":
                os.write(STDOUT, _PASTE_MARKS_OFF + _MOUSE_OFF)
            self._window.keypad(False)
            curses.endwin()

    def _suspend(self) -> None:
        self._release()
        stop_until_continued()
        self._window.refresh()
        self._take_keyboard()

    def _fit_window(self) -> None:
        with suppress(curses.error, OSError):
            if sys.platform == "win32":
                curses.resize_term(0, 0)
            elif all(size := os.get_terminal_size(STDOUT)):
                curses.resize_term(size.lines, size.columns)
        self._window.clear()
        self._shown = Canvas(0, 0)

    def _read_key_codes(self, timeout: float | None) -> list[str]:
        keys: list[str | None] = []
        self._window.timeout(-1 if timeout is None else round(timeout * 1000))
        while (code := self._window.getch()) != -1:
            if code == 3:
                raise KeyboardInterrupt
            if code == curses.KEY_MOUSE:
                with suppress(curses.error):
                    _, column, row, _, state = curses.getmouse()
                    keys.append(mouse_key(PDCURSES_BUTTONS.get(state, -1), row, column))
            keys.append(character_key(code) if code < 256 else PDCURSES_KEYS.get(code))
            self._window.timeout(0)
        # A console that only gains scroll bars as it shrinks sends no event.
        size, self._console_size = self._console_size, os.get_terminal_size(STDOUT)
        return [RESIZE] * (size != self._console_size) + [key for key in keys if key]
