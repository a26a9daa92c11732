"""How each role looks."""

from msgspec import Struct

from gridgames.core.scene import Role


class Look(Struct, frozen=True):
    colour: bool
    ascii: bool
    animation: bool


class Style(Struct, frozen=True):
    # Mid-tones from the 256-colour palette, which read on both dark and light backgrounds.
    shade: int | None = None
    # Where there are only eight colours. Yellow and cyan vanish on white, and blue on black.
    named: str | None = None
    bold: bool = False
    reverse: bool = False


STYLES = {
    Role.PLAIN: Style(),
    Role.STRONG: Style(bold=True),
    Role.FAINT: Style(244),
    Role.GOOD: Style(34, "GREEN"),
    Role.WARNING: Style(172, "MAGENTA"),
    Role.DANGER: Style(167, "RED"),
    Role.ENERGY: Style(32),
    Role.EERIE: Style(134, "MAGENTA"),
    Role.LIGHT: Style(178),
    Role.DARK: Style(240),
    Role.PLAYER: Style(32, bold=True, reverse=True),
    Role.ENEMY: Style(196, "RED", bold=True),
    Role.GOAL: Style(34, "GREEN", bold=True),
    Role.IMPACT: Style(172, "RED", bold=True, reverse=True),
    Role.SELECTED: Style(reverse=True),
}
