"""The colours of pictures, at each depth of colour."""

from collections import Counter
from functools import lru_cache

from gridgames.core.scene import Role, Tile
from gridgames.core.sprites import CLEAR
from gridgames.views.screen.drawing.theme import Skin, rgb

# For each letter of a sprite: its colour among 256, 16 and 8, and as it is remembered.
_PIXELS = {
    "k": (16, 0, 0, 233),
    "d": (239, 8, 4, 236),
    "s": (244, 8, 7, 238),
    "l": (250, 7, 7, 60),
    "w": (231, 15, 7, 103),
    "r": (124, 1, 1, 237),
    "R": (203, 9, 1, 95),
    "o": (130, 3, 3, 236),
    "t": (137, 3, 3, 239),
    "O": (208, 3, 3, 95),
    "y": (178, 3, 3, 101),
    "Y": (228, 11, 3, 101),
    "f": (223, 11, 7, 103),
    "e": (22, 2, 2, 235),
    "g": (28, 2, 2, 23),
    "G": (113, 10, 2, 65),
    "c": (30, 6, 6, 23),
    "C": (87, 14, 6, 67),
    "b": (26, 4, 4, 237),
    "B": (75, 12, 6, 24),
    "p": (97, 5, 5, 237),
    "P": (177, 13, 5, 60),
    "m": (162, 5, 5, 237),
    "M": (212, 13, 5, 96),
}
_SHARES = 0.2126, 0.7152, 0.0722  # Of red, green and blue in brightness.
_LEAST_CONTRAST = 3
ROLE_PIXELS = {
    Role.FAINT: "s",
    Role.DARK: "d",
    Role.GOOD: "G",
    Role.GOAL: "G",
    Role.WARNING: "O",
    Role.DANGER: "R",
    Role.ENEMY: "R",
    Role.ENERGY: "C",
    Role.PLAYER: "C",
    Role.EERIE: "P",
    Role.LIGHT: "Y",
    Role.IMPACT: "Y",
}
# Backgrounds: among 256, the same for the colour-blind, and among 16 or 8.
_TINTS = {
    Role.DANGER: (52, 94, 1),
    Role.ENEMY: (88, 130, 1),
    Role.IMPACT: (160, 166, 1),
    Role.WARNING: (52, 94, 3),
    Role.LIGHT: (94, 58, 3),
    Role.EERIE: (53, 53, 5),
    Role.ENERGY: (24, 30, 4),
    Role.GOOD: (22, 24, 2),
    Role.SELECTED: (27, 27, 6),
    Role.PLAIN: (60, 60, 4),
    Role.DARK: (239, 239, 4),
    Role.FAINT: (235, 235, 0),
}


def pixel(letter: str, skin: Skin, remembered: bool = False) -> int:
    full, sixteen, eight, dim = _PIXELS[letter]
    if skin.colours == 256:
        return dim if remembered else full
    if remembered:  # There is one dim colour, so the palest parts are left hollow.
        return 0 if letter in "kwY" else 8 if skin.colours == 16 else 4
    return sixteen if skin.colours == 16 else eight


def lettering(letter: str, skin: Skin) -> int:
    """Letters can be bright even where there are only eight colours."""
    # White and black are the commonest, and have shorter codes among the first sixteen.
    return _PIXELS[letter][0 if skin.colours == 256 and letter not in "wk" else 1]


def tint(role: Role, skin: Skin) -> int:
    usual, colour_blind, named = _TINTS.get(role, _TINTS[Role.PLAIN])
    if skin.colours == 256:
        return colour_blind if skin.theme == "colour-blind" else usual
    return 4 if skin.theme == "colour-blind" and role is Role.GOOD else named


def night(skin: Skin) -> int:
    return 233 if skin.colours == 256 else 0


@lru_cache(maxsize=128)
def legible(ink: int, paper: int) -> int:
    """An ink of the 256, made paler until it stands out from the paper."""
    while 16 <= ink < 255 and ink != 231 and contrast(ink, paper) < _LEAST_CONTRAST:
        parts = [min(5, (ink - 16) // step % 6 + 1) for step in (36, 6, 1)]
        ink = ink + 1 if ink > 231 else 16 + 36 * parts[0] + 6 * parts[1] + parts[2]
    return ink


def contrast(one: int, other: int) -> float:
    """As the Web Content Accessibility Guidelines define it."""
    darker, lighter = sorted(
        0.05
        + sum(share * (part / 255) ** 2.2 for share, part in zip(_SHARES, rgb(shade), strict=True))
        for shade in (one, other)
    )
    return float(lighter / darker)


def own_pixel(tile: Tile) -> str:
    """The colour that a thing is known by: the commonest bright one in its picture."""
    if tile.role in (Role.FAINT, Role.GOAL, Role.PLAYER) or not tile.sprite:
        return ROLE_PIXELS.get(tile.role, "l")
    return _commonest(tile.sprite)


@lru_cache(maxsize=64)
def _commonest(sprite: str) -> str:
    counts = Counter(letter for letter in sprite if letter not in CLEAR + " kderbsm")
    return max(counts, key=lambda one: counts[one] * (2 if one.isupper() else 1), default="l")
