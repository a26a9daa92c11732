"""The 10×10 board and the keypad's directions.

A cell is one number, row × 10 + column, so that geometry is table look-ups.
"""

from functools import cache, lru_cache
from typing import Annotated

from msgspec import Meta

SIZE = 10
CELLS = range(SIZE * SIZE)
Cell = Annotated[int, Meta(ge=0, lt=SIZE * SIZE)]
FAR = 99  # The distance to a cell that cannot be reached.

PASS = "5"
KEYPAD_ROWS = ("789", "456", "123")
KEYPAD = tuple("123456789")
OFFSETS = {
    key: (row - 1, col - 1)
    for row, keys in enumerate(KEYPAD_ROWS)
    for col, key in enumerate(keys)
    if key != PASS
}
DIRECTIONS = tuple(sorted(OFFSETS))
_CLOCKWISE = "89632147"
DIRECTION_NAMES = {
    "7": "up-left",
    "8": "up",
    "9": "up-right",
    "4": "left",
    "6": "right",
    "1": "down-left",
    "2": "down",
    "3": "down-right",
}


def cell_at(row: int, col: int) -> Cell:
    return row * SIZE + col


def position(cell: Cell) -> tuple[int, int]:
    return divmod(cell, SIZE)


def spot(cell: Cell) -> dict[str, int]:
    """A cell as a program reads it."""
    return {"row": cell // SIZE, "col": cell % SIZE}


def place(cell: Cell) -> str:
    """A cell as the player reads it: (row,column)."""
    return f"({cell // SIZE},{cell % SIZE})"


def stepped(cell: Cell, key: str) -> Cell:
    """Where a key leads. One that is no direction, or leads off the board, stays."""
    return NEIGHBOURS[cell].get(key, cell)


def position_towards(cell: Cell, direction: str) -> tuple[int, int]:
    """Where one step leads, which may be off the board."""
    down, right = OFFSETS[direction]
    return cell // SIZE + down, cell % SIZE + right


def bearing(origin: Cell, target: Cell) -> str:
    """Where a cell lies, in words."""
    (row, col), (target_row, target_col) = position(origin), position(target)
    parts = ((target_row - row, "down", "up"), (target_col - col, "right", "left"))
    return " ".join(f"{abs(n)} {more if n > 0 else less}" for n, more, less in parts if n) or "here"


def distance(one: Cell, other: Cell) -> int:
    """Steps between two cells on an empty board."""
    down, right = abs(one // SIZE - other // SIZE), abs(one % SIZE - other % SIZE)
    return down if down > right else right  # A call to max would double the time of a hot path.


def crow_flight(one: Cell, other: Cell) -> int:
    """The square of the straight distance."""
    down, right = one // SIZE - other // SIZE, one % SIZE - other % SIZE
    return down * down + right * right


def direction_towards(origin: Cell, target: Cell) -> str:
    """The key whose step brings each coordinate nearer to the target."""
    (row, col), (target_row, target_col) = position(origin), position(target)
    down = (target_row > row) - (target_row < row)
    right = (target_col > col) - (target_col < col)
    return KEYPAD_ROWS[down + 1][right + 1]


def bearing_key(origin: Cell, target: Cell) -> str:
    """The key whose direction is nearest to the straight line to the target."""
    down, right = target // SIZE - origin // SIZE, target % SIZE - origin % SIZE
    if abs(down) > 2 * abs(right):
        return direction_towards(origin, target - right)
    return direction_towards(origin, target - down * SIZE * (abs(right) > 2 * abs(down)))


@cache
def ray(cell: Cell, direction: str) -> tuple[Cell, ...]:
    """The cells from beside `cell` to the edge."""
    beyond = NEIGHBOURS[cell].get(direction)
    return () if beyond is None else (beyond, *ray(beyond, direction))


@cache
def within(cell: Cell, steps: int) -> tuple[Cell, ...]:
    """The cells at most `steps` away, starting with `cell` itself."""
    rows, cols = (range(max(0, at - steps), min(SIZE, at + steps + 1)) for at in position(cell))
    return (cell, *[other for row in rows for col in cols if (other := row * SIZE + col) != cell])


def turned(direction: str, eighths: int) -> str:
    """A direction turned clockwise."""
    return _CLOCKWISE[(_CLOCKWISE.index(direction) + eighths) % len(_CLOCKWISE)]


def with_item(board: str, cell: Cell, item: str) -> str:
    """A board of one character a cell, with one cell changed."""
    return board[:cell] + item + board[cell + 1 :]


def _neighbours(cell: Cell) -> dict[str, Cell]:
    steps = {direction: position_towards(cell, direction) for direction in DIRECTIONS}
    return {
        direction: cell_at(row, col)
        for direction, (row, col) in steps.items()
        if 0 <= row < SIZE and 0 <= col < SIZE
    }


# For each cell: the directions that stay on the board, in key order, and where they lead.
NEIGHBOURS = tuple(_neighbours(cell) for cell in CELLS)
ADJACENT = tuple(tuple(neighbours.values()) for neighbours in NEIGHBOURS)

_NOT_FIRST_COLUMN = sum(1 << cell for cell in CELLS if cell % SIZE != 0)
_NOT_LAST_COLUMN = sum(1 << cell for cell in CELLS if cell % SIZE != SIZE - 1)


def spread(reached: int, open_cells: int) -> int:
    """Cells as bits, bit n for cell n, grown by one step into open ones."""
    wide = reached | (reached << 1) & _NOT_FIRST_COLUMN | (reached >> 1) & _NOT_LAST_COLUMN
    return reached | (wide | wide << SIZE | wide >> SIZE) & open_cells


def cells_without(items: str, board: str) -> int:
    """The cells of a board that hold none of some items, as bits."""
    return int(board.encode().translate(_zero_for(items))[::-1], 2)


@lru_cache
def _zero_for(items: str) -> bytes:
    return bytes(ord("0" if chr(code) in items else "1") for code in range(256))


def flood(reached: int, open_cells: int) -> int:
    """The same, grown as far as they can."""
    while (grown := spread(reached, open_cells)) != reached:
        reached = grown
    return reached


def path_length(origin: Cell, target: Cell, open_cells: int) -> int | None:
    """Steps on the shortest way through `open_cells`, if there is a way."""
    reached, goal, steps = 1 << origin, 1 << target, 0
    while not reached & goal:
        grown = spread(reached, open_cells)
        if grown == reached:
            return None
        reached = grown
        steps += 1
    return steps


def holds_any(board: str, items: str) -> bool:
    for item in items:  # noqa: SIM110  A generator would double the time of a hot path.
        if item in board:
            return True
    return False


def cells_of(items: str, board: str) -> list[Cell]:
    """Where any of some rare items are, on a board of one character a cell."""
    cells = []
    for item in items:
        cell = board.find(item)
        while cell >= 0:
            cells.append(cell)
            cell = board.find(item, cell + 1)
    return cells


@lru_cache(maxsize=128)
def steps_to(target: Cell, board: str, blocking: str) -> bytes:
    """Each cell's walking distance to `target`, or FAR. No way crosses a blocking cell."""
    steps = [FAR] * len(CELLS)
    steps[target] = 0
    queue = [target]
    for cell in queue:
        further = steps[cell] + 1
        for neighbour in ADJACENT[cell]:
            if steps[neighbour] == FAR:
                steps[neighbour] = further
                if board[neighbour] not in blocking:
                    queue.append(neighbour)
    return bytes(steps)
