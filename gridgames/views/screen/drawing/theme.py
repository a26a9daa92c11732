"""What a terminal can show, and how each role looks in each theme."""

from functools import lru_cache

from msgspec import Struct

from gridgames.core.scene import Role

BOLD = (Role.STRONG, Role.KEY, Role.PLAYER, Role.ENEMY, Role.GOAL, Role.IMPACT)
REVERSED = (Role.PLAYER, Role.IMPACT, Role.SELECTED)

# Shades from the 256-colour palette. The standard ones read on dark and light backgrounds alike;
# the colour-blind ones set blue against orange, and never red against green.
_THEMES = ("standard", "dark", "light", "colour-blind", "high-contrast")
_SHADES: dict[Role, tuple[int | None, ...]] = {
    Role.FAINT: (244, 245, 243, 244, None),
    Role.DARK: (240, 238, 250, 240, None),
    Role.GOOD: (28, 114, 28, 33, None),
    Role.GOAL: (28, 83, 22, 33, None),
    Role.WARNING: (130, 221, 130, 136, None),
    Role.LIGHT: (136, 228, 136, 136, None),
    Role.IMPACT: (130, 215, 130, 136, None),
    Role.DANGER: (167, 210, 160, 166, 196),
    Role.ENEMY: (196, 203, 124, 202, 196),
    Role.ENERGY: (32, 81, 25, 30, None),
    Role.PLAYER: (32, 81, 25, 30, None),
    Role.EERIE: (134, 183, 91, 132, None),
}
_LEVELS = (0, 95, 135, 175, 215, 255)
_BLACK, _RED, _GREEN, _YELLOW, _BLUE, _MAGENTA, _CYAN = range(7)
# Where there are only eight colours. Yellow, cyan and green vanish on white, and blue on black.
_NAMED = {
    Role.GOAL: _GREEN,
    Role.WARNING: _MAGENTA,
    Role.EERIE: _MAGENTA,
    Role.DANGER: _RED,
    Role.ENEMY: _RED,
    Role.IMPACT: _RED,
}
_NAMED_CHANGES: dict[str, dict[Role, int]] = {
    "dark": {
        Role.GOOD: _GREEN,
        Role.WARNING: _YELLOW,
        Role.LIGHT: _YELLOW,
        Role.ENERGY: _CYAN,
        Role.PLAYER: _CYAN,
    },
    "light": {Role.ENERGY: _BLUE, Role.PLAYER: _BLUE},
    "colour-blind": {Role.GOAL: _CYAN},
}


DEFAULT = -1  # The terminal's own colour.


class Skin(Struct, frozen=True, cache_hash=True):
    """The look that a terminal and the settings allow."""

    colours: int = 256  # Or 16, 8 or 0.
    theme: str = "standard"
    board: str = "auto"
    ascii: bool = False

    @property
    def lined(self) -> bool:
        return not self.painted or self.board == "lined"

    @property
    def painted(self) -> bool:
        """Whether there are pictures and coloured backgrounds."""
        return self.colours > 0 and not self.ascii and self.theme != "high-contrast"


class Pen(Struct, frozen=True, cache_hash=True):
    """Colours by their numbers in the terminal's palette."""

    ink: int
    paper: int
    bold: bool = False
    underline: bool = False
    key: bool = False  # Its first word names one to press.


@lru_cache(maxsize=512)
def pen_for(style: Role | Pen, skin: Skin, windows_console: bool = False) -> tuple[Pen, bool]:
    """A pen that the terminal has colours for, and whether to reverse it."""
    if isinstance(style, Pen):
        if skin.colours != 8:
            return style, False
        ink, paper = (shade % 8 if shade > 0 else shade for shade in (style.ink, style.paper))
        return Pen(ink, paper, style.bold or style.ink >= 8, style.underline), False
    theme = skin.theme
    bold = style in BOLD or (theme == "high-contrast" and style not in (Role.FAINT, Role.DARK))
    shade = _SHADES[style][_THEMES.index(theme)] if skin.colours and style in _SHADES else None
    if shade is not None and skin.colours < 256:
        shade = (_NAMED | _NAMED_CHANGES.get(theme, {})).get(style)
        if windows_console:  # Only bold colours can be read there, and its bold black is a grey.
            shade = _BLACK if style in (Role.FAINT, Role.DARK) else shade
            bold |= shade is not None
        elif theme == "dark":  # Plain red and blue are too dim on black.
            bold |= shade is not None
        elif style is Role.GOAL and shade:  # Black letters on a colour read on any background.
            return Pen(_BLACK, shade), False
    return Pen(DEFAULT if shade is None else shade, DEFAULT, bold), style in REVERSED


def rgb(shade: int) -> tuple[int, int, int]:
    """A colour of the 256-colour palette."""
    if shade < 16:
        level = 255 if shade >= 8 else 170
        red, green, blue = (level if shade >> bit & 1 else 85 * (shade >= 8) for bit in range(3))
    elif shade < 232:
        red, green, blue = (_LEVELS[(shade - 16) // step % 6] for step in (36, 6, 1))
    else:
        red = green = blue = 8 + 10 * (shade - 232)
    return red, green, blue
