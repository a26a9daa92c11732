"""Pictures as content writes them. A theme decides what their colours become."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

SIDE = 6
CLEAR = "."
COLOURS = "kdslwrRotOyYfegGcCbBpPmM"

# Rows of pixels, with a space between them.
Sprite = Annotated[
    str,
    Meta(
        pattern=rf"\A(?:(?:[.{COLOURS}]{{6}} ){{5}}[.{COLOURS}]{{6}})?\Z",
        description=f"six rows of six pixels, each a dot or one of {COLOURS}",
    ),
]
Shade = Annotated[int, Meta(ge=16, le=255)]  # A number in the terminal's 256-colour palette.


class Palette(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """The colours of a place."""

    floor: tuple[Shade, Shade] = (233, 234)  # Its two kinds of square.
    specks: Annotated[tuple[Shade, ...], Meta(max_length=4)] = (239, 245)
    glow: tuple[Shade, Shade, Shade] = (94, 239, 236)  # Lit ground, from near to far.


@lru_cache(maxsize=64)
def turned(sprite: str, direction: str) -> str:
    """A sprite that faces left, made to face a keypad direction as nearly as it can."""
    rows = sprite.split()
    if direction in ("8", "2"):
        rows = ["".join(column) for column in zip(*rows, strict=True)]
        return " ".join(rows if direction == "8" else rows[::-1])
    return " ".join([row[::-1] for row in rows]) if direction in ("9", "6", "3") else sprite
