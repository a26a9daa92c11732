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
    Role.GOOD: (34, 114, 28, 33, None),
    Role.GOAL: (34, 83, 22, 33, None),
    Role.WARNING: (172, 221, 130, 136, None),
    Role.LIGHT: (178, 228, 136, 178, None),
    Role.IMPACT: (172, 215, 130, 136, None),
    Role.DANGER: (167, 210, 160, 166, 196),
    Role.ENEMY: (196, 203, 124, 202, 196),
    Role.ENERGY: (32, 81, 25, 37, None),
    Role.PLAYER: (32, 81, 25, 37, None),
    Role.EERIE: (134, 183, 91, 175, None),
}
# Where there are only eight colours. Yellow and cyan vanish on white, and blue on black.
_NAMED = {
    Role.GOOD: "GREEN",
    Role.GOAL: "GREEN",
    Role.WARNING: "MAGENTA",
    Role.EERIE: "MAGENTA",
    Role.DANGER: "RED",
    Role.ENEMY: "RED",
    Role.IMPACT: "RED",
}
_NAMED_CHANGES: dict[str, dict[Role, str | None]] = {
    "dark": {
        Role.WARNING: "YELLOW",
        Role.LIGHT: "YELLOW",
        Role.ENERGY: "CYAN",
        Role.PLAYER: "CYAN",
    },
    "light": {Role.ENERGY: "BLUE", Role.PLAYER: "BLUE"},
    "colour-blind": {Role.GOOD: "CYAN", Role.GOAL: "CYAN"},
}


class Style(Struct, frozen=True):
    shade: int | None
    named: str | None
    bold: bool
    reverse: bool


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
        found[role] = Style(shade, colour, role in BOLD or loud, role in REVERSED)
    return found
