"""Key presses by name. A printable key is its character; every keypad form is its digit."""

ENTER = "enter"
ESCAPE = "escape"
TAB = "tab"
BACKSPACE = "backspace"
RESIZE = "resize"
CLICK = "click "
WHEEL_UP, WHEEL_DOWN = "wheel up", "wheel down"
# PuTTY's keypad minus is also xterm's F4, so it may not end the program without asking.
MINUS_OR_F4 = "minus-or-f4"
KEYPAD_MINUS = "keypad minus"  # Apart from the top row's, which on an AZERTY keyboard is 6.
# These are not keys, but a terminal's answers, which arrive like them.
WIDE_GLYPHS = "wide glyphs"
ON_DARK, ON_LIGHT = "on dark", "on light"
BACKGROUNDS = {ON_DARK: "dark", ON_LIGHT: "light"}  # The theme for each.
LEAVE = "-"

_CONTROLS = {
    "\r": ENTER,
    "\n": ENTER,
    "\t": TAB,
    "\x1b": ESCAPE,
    "\x0c": RESIZE,
    "\b": BACKSPACE,
    "\x7f": BACKSPACE,
}

PDCURSES_KEYS = {
    code: key
    for key, codes in {
        "0": (506, 331),
        "1": (455, 358),
        "2": (456, 258),
        "3": (457, 338),
        "4": (452, 260),
        "5": (453, 462),
        "6": (454, 261),
        "7": (449, 262),
        "8": (450, 259),
        "9": (451, 339),
        KEYPAD_MINUS: (464,),
        ENTER: (459, 343),
        RESIZE: (546,),
    }.items()
    for code in codes
}
# The left button and the wheel, as PDCurses reports them and as terminals number them. A quick
# second click in one place comes only as a double click, 0x8.
PDCURSES_BUTTONS = {0x2: 0, 0x4: 0, 0x8: 0, 0x10000: 64, 0x200000: 65}


def direction(key: str) -> str | None:
    return key if len(key) == 1 and "1" <= key <= "9" else None


def mouse_key(button: int, row: int, column: int) -> str | None:
    """A click is a key too: CLICK, and its row and column."""
    return {0: f"{CLICK}{row} {column}", 64: WHEEL_UP, 65: WHEEL_DOWN}.get(button)


def click_spot(key: str) -> tuple[int, int] | None:
    if not key.startswith(CLICK):
        return None
    _, row, column = key.split()
    return int(row), int(column)


def character_key(char: str) -> str | None:
    return char if char.isprintable() else _CONTROLS.get(char)
