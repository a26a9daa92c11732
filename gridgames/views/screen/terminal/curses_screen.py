"""The only module that touches curses."""

import curses
import locale
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import Self

from gridgames.core.scene import Role
from gridgames.store.settings import Settings
from gridgames.views.screen.drawing.canvas import Canvas, Placed
from gridgames.views.screen.drawing.theme import Pen, Skin, pen_for, rgb
from gridgames.views.screen.terminal.colour_pairs import ColourPairs, Colours
from gridgames.views.screen.terminal.key_decoder import BACKGROUND_PROBE, WIDTH_PROBE
from gridgames.views.screen.terminal.keys import (
    BACKGROUNDS,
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
_ANSWERING = ("xterm", "tmux", "rxvt", "alacritty", "foot", "wezterm", "konsole", "vte", "st-")
_FALLBACK_TERM = "xterm-256color"
_USUAL_TERMINFO = ("/etc/terminfo", "/lib/terminfo", "/usr/share/terminfo", "/usr/lib/terminfo")
_FEWEST_PAIRS, _MOST_PAIRS = 64, 256  # An attribute has room for no more.
_DIRECT = 1 << 16  # A terminal with more colours than this takes each as red, green and blue.
_NAMED = "BLACK RED GREEN YELLOW BLUE MAGENTA CYAN WHITE".split()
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


def _curses_colour(shade: int) -> int:
    if 0 <= shade < 16 and curses.COLORS <= _DIRECT:  # PDCurses has these in another order.
        return int(getattr(curses, f"COLOR_{_NAMED[shade % 8]}")) + (shade & 8)
    if shade >= 8 and curses.COLORS > _DIRECT:
        return int.from_bytes(rgb(shade))
    return shade


class Terminal:
    """The screen and the keyboard, put back as they were when the `with` block ends."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._shown = Canvas(0, 0)
        self._wide_glyphs = False
        # A Windows console is not asked, and is dark unless the player says otherwise.
        self._background = "dark" if sys.platform == "win32" else "standard"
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
        if (
            self._skin.colours
            and sys.platform != "win32"
            and os.environ.get("TERM", "").startswith(_ANSWERING)
        ):
            os.write(STDOUT, BACKGROUND_PROBE.encode())
        return self

    def adopt(self, settings: Settings) -> None:
        self.settings = settings
        self._dress()
        console = sys.platform == "win32" or os.environ["TERM"].startswith("linux")
        self._stand_ins = NOT_IN_CONSOLE_FONTS if console else {}
        self._take_keyboard()
        self._fit_window()

    def __exit__(self, *_: object) -> None:
        self._release()

    def canvas(self) -> Canvas:
        return Canvas(*self._window.getmaxyx(), self._skin)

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
        for answer in BACKGROUNDS.keys() & keys:
            self._background = BACKGROUNDS[answer]
            self._dress()
            keys = [RESIZE if key == answer else key for key in keys]
        return keys

    def show(self, canvas: Canvas) -> None:
        shown, self._shown = self._shown, canvas
        if canvas.backdrop != shown.backdrop or shown.overlay or not shown.rows:
            self._window.erase()
            shown = Canvas(0, 0)
            self._put(canvas.backdrop)
        self._put([*canvas.changes_from(shown), *canvas.overlay, (*canvas.cursor, ())])
        with suppress(curses.error):  # The terminal has closed, which the next read reports.
            self._window.refresh()

    def _put(self, lines: Iterable[Placed]) -> None:
        window, attributes = self._window, self._attributes
        for row, column, line in lines:
            # Curses raises after writing the bottom-right cell, and for any cell off the screen.
            try:
                window.move(row, column)
                for text, style in line:
                    if self._ascii:
                        text = in_ascii(text)
                    elif self._stand_ins:
                        text = text.translate(self._stand_ins)
                    window.addstr(text, attributes.get(style) or self._attribute(style))
            except curses.error:
                pass

    def _has_unicode(self) -> bool:
        """Older East Asian encodings have the glyphs too, but draw them twice as wide."""
        # PDCurses writes Unicode to the console, whatever code page it reports.
        return sys.platform == "win32" or self._window.encoding.lower() == "utf-8"

    def _count_colours(self) -> int:
        if self.settings.theme == "monochrome" or not curses.has_colors():
            return 0
        try:
            curses.start_color()
            curses.use_default_colors()
        except curses.error:
            return 0
        most = 256 if self.settings.colours == "auto" else int(self.settings.colours)
        if sys.platform == "win32" and "WINECONFIGDIR" in os.environ:
            most = min(most, 16)  # Wine's console accepts the codes for more, and prints them.
        depths = [depth for depth in (256, 16, 8) if depth <= min(most, curses.COLORS)]
        return depths[0] if depths and curses.COLOR_PAIRS >= _FEWEST_PAIRS else 0

    def _dress(self) -> None:
        """Choose the look."""
        settings = self.settings
        self._ascii = settings.ascii or self._wide_glyphs or not self._has_unicode()
        theme = self._background if settings.theme == "standard" else settings.theme
        self._skin = Skin(self._count_colours(), theme, settings.board, self._ascii)
        self._attributes: dict[Role | Pen, int] = {}
        count = min(curses.COLOR_PAIRS, _MOST_PAIRS) if self._skin.colours else 0
        self._pairs = ColourPairs(count, self._define_pair, self._colours_in_use)
        # Between two pairs curses sends a colour alone; to no pair, a whole reset as well.
        self._window.bkgd(" ", self._attribute(Role.PLAIN) & curses.A_COLOR)
        self._shown = Canvas(0, 0)

    def _attribute(self, style: Role | Pen) -> int:
        pen, reverse = pen_for(style, self._skin, sys.platform == "win32")
        attribute = (curses.A_BOLD if pen.bold else 0) | (curses.A_REVERSE if reverse else 0)
        attribute |= curses.A_UNDERLINE if pen.underline else 0
        if self._skin.colours:
            attribute |= curses.color_pair(self._pairs.number((pen.ink, pen.paper)))
        self._attributes[style] = attribute
        return attribute

    def _define_pair(self, number: int, colours: Colours) -> None:
        curses.init_pair(number, *map(_curses_colour, colours))

    def _colours_in_use(self) -> set[Colours]:
        self._attributes.clear()  # Some of them are about to lose their pairs.
        styles = {Role.PLAIN, *[style for row in self._shown.flattened() for _, style in row]}
        pens = [pen_for(style, self._skin, sys.platform == "win32")[0] for style in styles]
        return {(pen.ink, pen.paper) for pen in pens}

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
