"""Where the parts of the play screen go in a window of any size."""

from functools import lru_cache

from msgspec import Struct

from gridgames.core.grid import SIZE, Cell, cell_at, position
from gridgames.core.sprites import SIDE
from gridgames.views.screen.drawing.canvas import Box
from gridgames.views.screen.drawing.theme import Skin

SMALLEST_ROWS, SMALLEST_COLUMNS = 16, 50
FULL_ROWS, FULL_COLUMNS = 24, 80

# The rows and columns from one cell to the next, the largest first.
_SHADED = ((8, 16), (7, 14), (6, 14), (5, 10), (4, 8), (3, 8), (3, 7), (3, 6), (2, 5), (2, 4))
_LINED = ((7, 15), (5, 11), (4, 9), (4, 8), (3, 8), (3, 7), (2, 6), (2, 4))
_MARGIN = 3  # For the rows' numbers.
_GAP = 2
_PANEL_WIDTHS = (34, 46)
_SIDE_WIDTHS = (34, 50)
_MOST_UNDER = 9  # Rows beneath the board.


class Layout(Struct, frozen=True, cache_hash=True):
    skin: Skin
    pitch: tuple[int, int]
    lined: bool
    scale: int  # Of sprites; 0 for letters.
    board: Box
    panel: Box
    under: Box  # Beneath the board. It may have no rows.
    footer: Box
    side: Box | None = None
    short: bool = False  # It has no row but its cells' own.

    @property
    def compact(self) -> bool:
        return self.pitch[0] == 1

    @property
    def inside(self) -> tuple[int, int]:
        return self.pitch[0] - self.lined, self.pitch[1] - self.lined

    @property
    def whole(self) -> Box:
        """All but the footer."""
        last = self.side or self.panel
        columns = last.left + last.columns - self.board.left
        return Box(self.board.top, self.board.left, self.footer.top - self.board.top, columns)

    def corner(self, cell: Cell) -> tuple[int, int]:
        """The screen row and column at which a cell begins."""
        (row, col), (height, width), box = position(cell), self.pitch, self.board
        bottom = box.top + box.rows + (self.lined and self.short)
        return bottom - (SIZE - row) * height, box.left + box.columns - (SIZE - col) * width

    def cell_at(self, row: int, column: int) -> Cell | None:
        top, left = self.corner(0)
        down, across = (row - top) // self.pitch[0], (column - left) // self.pitch[1]
        return cell_at(down, across) if 0 <= down < SIZE and 0 <= across < SIZE else None


@lru_cache(maxsize=4)
def layout_for(rows: int, columns: int, skin: Skin, bordered: bool, debug: bool = False) -> Layout:
    """`bordered` is for a game whose cells always have borders, and which has no asides."""
    if rows < FULL_ROWS or columns < FULL_COLUMNS:
        return _compact(rows, columns, skin)
    lined = bordered or skin.lined
    height, width = next(
        (height, width)
        for height, width in (_LINED if lined else _SHADED)
        if SIZE * height + (height != 3) <= rows
        and _MARGIN + lined + SIZE * width + _GAP + _PANEL_WIDTHS[0] <= columns
    )
    board_rows = min(rows, SIZE * height + 1 + lined)
    board_columns = _MARGIN + lined + SIZE * width
    spare = columns - board_columns - _GAP
    has_side = (debug or not bordered) and spare >= _PANEL_WIDTHS[0] + _GAP + _SIDE_WIDTHS[0]
    panel_width = min(_PANEL_WIDTHS[1], (spare - _GAP + 1) // 2 if has_side else spare)
    side_width = min(_SIDE_WIDTHS[1], spare - _GAP - panel_width) if has_side else -_GAP
    total_rows = min(rows, board_rows + _MOST_UNDER)
    total_columns = board_columns + 2 * _GAP + panel_width + side_width
    top, left = (rows - total_rows) // 2, (columns - total_columns) // 2
    panel = Box(top, left + board_columns + _GAP, total_rows - 1, panel_width)
    footer = Box(top + total_rows - 1, left + 1, 1, total_columns - 1)
    if total_rows == board_rows:
        footer = Box(footer.top, panel.left, 1, left + total_columns - panel.left)
    under_rows = max(0, total_rows - board_rows - 1)
    return Layout(
        skin,
        (height, width),
        lined,
        _scale(height - lined, width - lined, skin, bordered),
        Box(top, left, board_rows, board_columns),
        panel,
        Box(top + board_rows, left + 1, under_rows, board_columns - 1),
        footer,
        Box(top, panel.left + panel_width + _GAP, panel.rows, side_width) if has_side else None,
        rows == SIZE * height,
    )


def _scale(rows: int, columns: int, skin: Skin, bordered: bool) -> int:
    """A bordered game's sprites are drawn to lose nothing with their top and bottom rows."""
    if not skin.painted or skin.board == "letters":
        return 0
    return min((2 * rows + 2 * bordered) // SIDE, (columns - 1) // SIDE, 2)


def _compact(rows: int, columns: int, skin: Skin) -> Layout:
    width, height = min(columns, FULL_COLUMNS), min(rows, FULL_ROWS + 6)
    top, left, pitch = (rows - height) // 2, (columns - width) // 2, 3 if columns >= 64 else 2
    board = Box(top, left, SIZE + 1, pitch * SIZE + 2)
    panel = Box(top, left + board.columns + 1, board.rows, width - board.columns - 1)
    under = Box(top + board.rows, left, height - board.rows - 1, width)
    return Layout(
        skin, (1, pitch), False, 0, board, panel, under, Box(top + height - 1, left, 1, width)
    )
