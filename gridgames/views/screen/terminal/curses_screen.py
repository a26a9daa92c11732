"""The only module that touches curses."""

import curses
import locale
import os
import sys
from contextlib import suppress
from typing import Self

from gridgames.core.scene import Role
from gridgames.store.settings import Settings
from gridgames.views.screen.drawing.canvas import Canvas, Line
from gridgames.views.screen.drawing.theme import styles
from gridgames.views.screen.terminal.key_decoder import WIDTH_PROBE
from gridgames.views.screen.terminal.keys import (
    ESCAPE,
    PDCURSES_BUTTONS,
    PDCURSES_KEYS,
    RESIZE,
    WIDE_GLYPHS,
    character_key,
    mouse_key,
)
from gridgames.views.screen.terminal.unix_input import UnixInput, stop_until_continued
from gridgames.views.text_art import NOT_IN_CONSOLE_FONTS, in_ascii

if sys.platform != "win32":
    import termios

STDOUT = 1
_PASTE_MARKS_ON, _PASTE_MARKS_OFF = b"\x1b[?2004h", b"\x1b[?2004l"
_MOUSE_ON, _MOUSE_OFF = b"\x1b[?1000h\x1b[?1006h", b"\x1b[?1006l\x1b[?1000l"
# Without this, a terminal that is not asked for the mouse sends its wheel as arrow keys.
_WHEEL_ARROWS_OFF, _WHEEL_ARROWS_ON = b"\x1b[?1007l", b"\x1b[?1007h"
_FALLBACK_TERM = "xterm-256color"
_USUAL_TERMINFO = ("/etc/terminfo", "/lib/terminfo", "/usr/share/terminfo", "/usr/lib/terminfo")
_MOST_KEYS_AT_ONCE = 3  # Windows does not mark a paste, but no hand sends more than this.


def obstacle() -> str:
    """Why this terminal cannot have the full screen, or nothing if it can."""
    name = os.environ.get("TERM", "")
    if name == "dumb":
        return "TERM is dumb"
    if sys.platform == "win32":
        return ""
    # A Python that has been moved looks for terminal descriptions only where it was built.
    folders = [os.environ.get("TERMINFO_DIRS", ""), f"{sys.base_prefix}/share/terminfo"]
    os.environ["TERMINFO_DIRS"] = ":".join([*folders, *_USUAL_TERMINFO])
    for candidate in name, _FALLBACK_TERM:
        try:
            curses.setupterm(candidate)
        except curses.error:
            continue
        os.environ["TERM"] = candidate
        return "" if curses.tigetstr("cup") else f"a {candidate} terminal cannot move its cursor"
    return "curses finds no terminal descriptions; set TERMINFO to their folder"


class Terminal:
    """The screen and the keyboard, put back as they were when the `with` block ends."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._shown = Canvas(0, 0)
        self._wide_glyphs = False
        self._wheel_arrows_off = False
        self._console_size = os.get_terminal_size(STDOUT)

    def __enter__(self) -> Self:
        with suppress(locale.Error):
            locale.setlocale(locale.LC_CTYPE, "")
        if sys.platform != "win32":
            # Before curses starts, or it installs signal handlers of its own.
            self._input = UnixInput(self._suspend)
        self._window = curses.initscr()
        if sys.platform != "win32":
            # Until it has been left and re-entered once, ncurses makes a system call for every
            # move of the cursor. After that it sends each picture in one piece.
            curses.endwin()
            self._window.refresh()
        curses.noecho()
        if sys.platform == "win32":
            curses.raw()  # Otherwise Ctrl-C waits for the next key.
        else:
            curses.cbreak()
        curses.typeahead(-1)  # Never break off a paint to look for keys.
        self.adopt(self.settings)
        if not self._ascii and sys.platform != "win32":
            os.write(STDOUT, WIDTH_PROBE.encode())  # Its answer comes among the keys.
        return self

    def adopt(self, settings: Settings) -> None:
        self.settings = settings
        self._attributes = self._make_attributes()
        self._ascii = settings.ascii or self._wide_glyphs or not self._has_unicode()
        console = sys.platform == "win32" or os.environ["TERM"].startswith("linux")
        self._stand_ins = NOT_IN_CONSOLE_FONTS if console else {}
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
        if WIDE_GLYPHS in keys:
            self._wide_glyphs = True
            self.adopt(self.settings)
            keys = [RESIZE if key == WIDE_GLYPHS else key for key in keys]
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
                if self._ascii:
                    text = in_ascii(text)
                elif self._stand_ins:
                    text = text.translate(self._stand_ins)
                self._window.addstr(text, self._attributes[role])
        except curses.error:
            pass

    def _has_unicode(self) -> bool:
        """Older East Asian encodings have the glyphs too, but draw them twice as wide."""
        # PDCurses writes Unicode to the console, whatever code page it reports.
        return sys.platform == "win32" or self._window.encoding.lower() == "utf-8"

    def _make_attributes(self) -> dict[Role, int]:
        colour = self.settings.theme != "monochrome" and curses.has_colors()
        if colour:
            try:
                curses.start_color()
                curses.use_default_colors()
                colour = len(Role) + 1 < curses.COLOR_PAIRS
            except curses.error:
                colour = False
        # PDCurses claims hundreds of colours but draws only the named ones correctly.
        windows = sys.platform == "win32"
        # And a direct-colour terminal reads a palette number as a shade of blue.
        shades = colour and curses.COLORS == 256 and not windows
        attributes = {}
        for pair, (role, style) in enumerate(styles(self.settings.theme, windows).items(), 1):
            attributes[role] = curses.A_BOLD if style.bold else 0
            if style.reverse:
                attributes[role] |= curses.A_REVERSE
            named = getattr(curses, f"COLOR_{style.named}") if style.named else None
            foreground = style.shade if shades else named
            if colour and foreground is not None:
                if style.on_colour and not shades and not windows:
                    curses.init_pair(pair, curses.COLOR_BLACK, foreground)
                    attributes[role] = curses.color_pair(pair)
                    continue
                curses.init_pair(pair, foreground, -1)
                attributes[role] |= curses.color_pair(pair)
                if windows:  # Only the bold colours are bright enough to read there.
                    attributes[role] |= curses.A_BOLD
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
            if not self.settings.mouse:
                os.write(STDOUT, _WHEEL_ARROWS_OFF)
                self._wheel_arrows_off = True
        else:
            curses.mouseinterval(0)
            curses.mousemask(sum(PDCURSES_BUTTONS) if self.settings.mouse else 0)

    def _release(self) -> None:
        # Every one of these fails when the terminal has closed.
        with suppress(curses.error, OSError):
            if sys.platform != "win32":
                os.write(STDOUT, _PASTE_MARKS_OFF + _MOUSE_OFF)
            if self._wheel_arrows_off:
                os.write(STDOUT, _WHEEL_ARROWS_ON)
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
        while (code := self._next_code()) is not None:
            if code == "\x03":
                raise KeyboardInterrupt
            if code == curses.KEY_MOUSE:
                with suppress(curses.error):
                    _, column, row, _, state = curses.getmouse()
                    keys.append(mouse_key(PDCURSES_BUTTONS.get(state, -1), row, column))
            keys.append(character_key(code) if isinstance(code, str) else PDCURSES_KEYS.get(code))
            self._window.timeout(0)
        pressed = [key for key in keys if key]
        with_alt = len(pressed) == 2 and pressed[0] == ESCAPE and len(pressed[1]) == 1
        if with_alt or sum(len(key) == 1 for key in pressed) > _MOST_KEYS_AT_ONCE:
            pressed = []
        # A console that only gains scroll bars as it shrinks sends no event.
        size, self._console_size = self._console_size, os.get_terminal_size(STDOUT)
        return [RESIZE, *pressed] if size != self._console_size else pressed

    def _next_code(self) -> int | str | None:
        """A letter comes as text, so that none is taken for the special key of its number."""
        try:
            return self._window.get_wch()
        except curses.error:
            return None
