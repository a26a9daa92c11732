"""One cell of the board: its ground, then the danger on it, then what stands there."""

from functools import lru_cache

from gridgames.core.scene import Danger, Light, Mark, Tile
from gridgames.views.screen.art import lettered, pictured
from gridgames.views.screen.art.square import CellStyle, Square
from gridgames.views.screen.drawing.canvas import Block


@lru_cache(maxsize=320)
def cell_block(
    style: CellStyle,
    pattern: int,
    things: tuple[Tile, ...] = (),
    danger: Danger | None = None,
    mark: Mark | None = None,
    light: Light | None = None,
) -> Block:
    """`pattern` is odd on every other square, and places the ground's specks."""
    square = Square(style, pattern, things, danger, mark, light)
    if style.rows == 1:
        lettered.draw_on_one_line(square)
    elif style.scale:
        pictured.draw(square)
    else:
        lettered.draw_on_two_lines(square)
    return square.sheet.block()
