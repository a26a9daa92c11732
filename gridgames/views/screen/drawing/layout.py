"""Where the parts of the play screen go in a window of any size."""

from functools import lru_cache

from msgspec import Struct

from gridgames.core.grid import CELLS, SIZE, Cell, position
from gridgames.views.text_art import CELL_WIDTH, GRID_LEFT, GRID_WIDTH

SMALLEST_ROWS, SMALLEST_COLUMNS = 16, 50
FULL_ROWS, FULL_COLUMNS = 24, 80

_GAP = 2
_PANEL_WIDTHS = (32, 42)
_DEBUG_WIDTHS = (32, 60)
_TALLEST = 36


class Box(Struct, frozen=True):
    top: int
    left: int
    rows: int
    columns: int


class Layout(Struct, frozen=True):
    bordered: bool
    board: Box
    panel: Box
    footer: Box
    debug: Box | None = None  # Without a box of its own, the debug log shares the log's.

    def log(self, panel_rows: int) -> Box:
        """The room left for logs once the panel has used some rows."""
        panel, footer = self.panel, self.footer
        if self.bordered:
            return Box(panel.top + panel_rows, panel.left, panel.rows - panel_rows, panel.columns)
        top = panel.top + max(panel_rows, self.board.rows)
        if footer.top - top < 2:  # The panel is tall, so only the board has room beneath it.
            top = self.board.top + self.board.rows
            return Box(top, footer.left, footer.top - top, self.board.columns)
        return Box(top, footer.left, footer.top - top, footer.columns)

    def cell_at(self, row: int, column: int) -> Cell | None:
        for cell in CELLS:
            middle_row, middle_column = self.spot(cell)
            if row == middle_row and -self.bordered <= column - middle_column <= 1:
                return cell
        return None

    def spot(self, cell: Cell) -> tuple[int, int]:
        """The screen row and column of a cell's middle."""
        row, col = position(cell)
        if self.bordered:
            left = self.board.left + GRID_LEFT + 2
            return self.board.top + 2 + 2 * row, left + (CELL_WIDTH + 1) * col
        return self.board.top + 1 + row, self.board.left + 2 + 2 * col


@lru_cache(maxsize=4)
def layout_for(rows: int, columns: int, debug: bool) -> Layout:
    if rows < FULL_ROWS or columns < FULL_COLUMNS:
        return _compact(rows, columns)
    height = min(rows, _TALLEST)
    top = (rows - height) // 2
    spare = columns - GRID_WIDTH - _GAP
    debug_beside = debug and spare >= _PANEL_WIDTHS[0] + _GAP + _DEBUG_WIDTHS[0]
    debug_room = _GAP + _DEBUG_WIDTHS[0] if debug_beside else 0
    panel_width = min(_PANEL_WIDTHS[1], spare - debug_room)
    debug_width = min(_DEBUG_WIDTHS[1], spare - panel_width - _GAP) if debug_beside else 0
    width = GRID_WIDTH + _GAP + panel_width + (_GAP + debug_width if debug_beside else 0)
    left = (columns - width) // 2
    panel = Box(top, left + GRID_WIDTH + _GAP, height, panel_width)
    debug_box = None
    if debug_beside:
        debug_box = Box(top, panel.left + panel_width + _GAP, height, debug_width)
    elif debug and height >= FULL_ROWS + 6:
        debug_box = Box(top + FULL_ROWS, left + 1, height - FULL_ROWS, GRID_WIDTH - 1)
    board = Box(top, left, FULL_ROWS - 1, GRID_WIDTH)
    footer = Box(top + FULL_ROWS - 1, left + 1, 1, GRID_WIDTH - 1)
    return Layout(True, board, panel, footer, debug_box)


def _compact(rows: int, columns: int) -> Layout:
    width, height = min(columns, FULL_COLUMNS), min(rows, _TALLEST)
    top, left = (rows - height) // 2, (columns - width) // 2
    board = Box(top, left, SIZE + 1, 2 * SIZE + 2)
    panel_left = board.columns + 1
    panel = Box(top, left + panel_left, height - 1, min(_PANEL_WIDTHS[1], width - panel_left))
    return Layout(False, board, panel, Box(top + height - 1, left, 1, width))
