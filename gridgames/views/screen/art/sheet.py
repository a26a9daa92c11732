"""A rectangle of pixels and letters. Each character holds two pixels, one above the other."""

from functools import lru_cache
from itertools import groupby

from gridgames.core.scene import Role, Tile
from gridgames.core.sprites import CLEAR, SIDE
from gridgames.views.screen.art.colours import ROLE_PIXELS, pixel
from gridgames.views.screen.drawing.canvas import Block, Span
from gridgames.views.screen.drawing.theme import DEFAULT, Pen, Skin

_BADGE = ".xxxx. xxxxxx xxxxxx xxxxxx xxxxxx .xxxx."


class Sheet:
    def __init__(self, rows: int, columns: int, paper: int, skin: Skin) -> None:
        self.rows, self.columns, self.paper, self.skin = rows, columns, paper, skin
        self.pixels = [[paper] * columns for _ in range(2 * rows)]
        self.letters: dict[int, dict[int, Span]] = {}  # By row, and then by column.

    def plot(self, y: int, x: int, colour: int, size: int = 1) -> None:
        for down in range(max(0, y), min(y + size, 2 * self.rows)):
            for across in range(max(0, x), min(x + size, self.columns)):
                self.pixels[down][across] = colour
                if self.letters:
                    self.letters.get(down // 2, {}).pop(across, None)

    def stamp(self, rows: list[str], y: int, x: int, scale: int = 1, dim: bool = False) -> None:
        for down, row in enumerate(rows):
            for across, letter in enumerate(row):
                if letter != CLEAR:
                    colour = pixel(letter, self.skin, dim)
                    self.plot(y + down * scale, x + across * scale, colour, scale)

    def portray(self, tile: Tile, y: int, x: int, scale: int = 1, dim: bool = False) -> None:
        """A thing that has no sprite is its letter on a badge, or if faint, its letter alone."""
        colour, dim, skin = (
            ROLE_PIXELS.get(tile.role, "l"),
            dim or tile.role is Role.FAINT,
            self.skin,
        )
        if tile.sprite or not dim:
            self.stamp((tile.sprite or _BADGE.replace("x", colour)).split(), y, x, scale, dim)
        if not tile.sprite:
            ink, paper = ("s", max(0, self.paper)) if dim else ("k", pixel(colour, skin))
            middle = SIDE * scale // 2
            self.write(
                (y + middle - 1) // 2, x + middle - 1, tile.glyph, Pen(pixel(ink, skin), paper)
            )

    def write(self, row: int, column: int, text: str, pen: Role | Pen) -> None:
        for at, char in enumerate(text, column):
            if 0 <= at < self.columns:
                self.letters.setdefault(row, {})[at] = char, pen

    def block(self) -> Block:
        return tuple([self._line(row) for row in range(self.rows)])

    def _line(self, row: int) -> tuple[Span, ...]:
        """A blank takes its neighbour's pen, as each change of pen is many bytes to send."""
        chars = list(map(_halves, *self.pixels[2 * row : 2 * row + 2]))
        for column, letter in self.letters.get(row, {}).items():
            chars[column] = letter
        spans: list[Span] = []
        for (char, pen), run in groupby(chars):
            text = char * len(list(run))
            if spans and (spans[-1][1] == pen or _share_paper(spans[-1][1], pen)):
                before, pen_before = spans[-1]
                if char == " " or pen_before == pen:
                    text, pen = before + text, spans.pop()[1]
                elif before.isspace():
                    text = spans.pop()[0] + text
            spans.append((text, pen))
        return tuple(spans)


def half_block(upper: str, lower: str) -> str:
    """Two pixels of a sprite as one character in a single colour."""
    return " ▄▀█"[2 * (upper != CLEAR) + (lower != CLEAR)]


def _share_paper(one: Role | Pen, other: Role | Pen) -> bool:
    return isinstance(one, Pen) and isinstance(other, Pen) and one.paper == other.paper


@lru_cache(maxsize=512)
def _halves(upper: int, lower: int) -> Span:
    if upper == lower:
        return " ", Role.FAINT if upper == DEFAULT else Pen(DEFAULT, upper)
    # Many fonts leave a gap above the upper half block, and none beneath the lower.
    return "▄", Pen(lower, upper)
