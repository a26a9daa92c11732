"""How each role looks in each theme."""

from functools import cache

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
# Where there are only eight colours. Yellow, cyan and green vanish on white, and blue on black.
_NAMED = {
    Role.GOAL: "GREEN",
    Role.WARNING: "MAGENTA",
    Role.EERIE: "MAGENTA",
    Role.DANGER: "RED",
    Role.ENEMY: "RED",
    Role.IMPACT: "RED",
}
_NAMED_CHANGES: dict[str, dict[Role, str | None]] = {
    "dark": {
        Role.GOOD: "GREEN",
        Role.WARNING: "YELLOW",
        Role.LIGHT: "YELLOW",
        Role.ENERGY: "CYAN",
        Role.PLAYER: "CYAN",
    },
    "light": {Role.ENERGY: "BLUE", Role.PLAYER: "BLUE"},
    "colour-blind": {Role.GOAL: "CYAN"},
}


class Style(Struct, frozen=True):
    shade: int | None
    named: str | None
    bold: bool
    reverse: bool
    on_colour: bool  # Its named colour goes behind black letters, which reads on any background.


@cache
def styles(theme: str, windows_console: bool = False) -> dict[Role, Style]:
    named = _NAMED | _NAMED_CHANGES.get(theme, {})
    if windows_console:
        # It is dark unless the player says otherwise, and its bold black is a grey.
        named |= {Role.FAINT: "BLACK", Role.DARK: "BLACK"}
        named |= _NAMED_CHANGES["dark"] if theme == "standard" else {}
    found = {}
    for role in Role:
        shade = (
            _SHADES[role][_THEMES.index(theme)] if theme in _THEMES and role in _SHADES else None
        )
        loud = theme == "high-contrast" and role not in (Role.FAINT, Role.DARK)
        colour = None if shade is None else named.get(role)
        found[role] = Style(
            shade, colour, role in BOLD or loud, role in REVERSED, role is Role.GOAL
        )
    return found
