"""What the full screen and plain mode draw alike: the grid, and its characters in ASCII."""

from itertools import pairwise

from gridgames.core.grid import SIZE
from gridgames.core.state import Mode

FAREWELL = "You leave the game. Goodbye."

CELL_WIDTH = 3
GRID_LEFT = 3  # Room for the row numbers.
GRID_WIDTH = GRID_LEFT + SIZE * (CELL_WIDTH + 1) + 3

TO_ASCII = str.maketrans(
    {
        **dict.fromkeys("┌┬┐├┼┤└┴┘", "+"),
        **dict(zip("─│■█·═║╲╱▶░♪†○", "-|##.=#\\/>:n/o", strict=True)),
        **dict(zip("↖↑↗←→↙↓↘", "\\^/<>/v\\", strict=True)),
    }
)


def grid_lines(cells: list[str]) -> list[str]:
    """The numbered, bordered board around 100 cell texts of three characters each."""
    margin = " " * GRID_LEFT
    numbers = margin + "".join(f"  {col} " for col in range(SIZE)).rstrip()

    def rule(left: str, middle: str, right: str) -> str:
        return margin + left + middle.join(["─" * CELL_WIDTH] * SIZE) + right

    lines = [numbers]
    for row in range(SIZE):
        lines.append(rule(*"├┼┤") if row else rule(*"┌┬┐"))
        lines.append(f" {row} │{'│'.join(cells[row * SIZE : (row + 1) * SIZE])}│ {row}")
    return [*lines, rule(*"└┴┘"), numbers]


def bar(fill: float, width: int) -> tuple[str, str]:
    """A gauge's full and empty parts. It looks full or empty only when it is."""
    full = round(min(max(fill, 0), 1) * width)
    if 0 < fill < 1:
        full = min(max(full, 1), width - 1)
    return "■" * full, "·" * (width - full)


def mode_badges(mode: Mode) -> list[str]:
    return ["CHEAT"] * mode.cheat + ["DEBUG"] * mode.debug


def chart(values: list[int], marks: list[int], width: int, height: int) -> list[str]:
    """Columns of the lowest value in each stretch, then a row that numbers the marked indexes."""
    top = max([1, *values])
    margin = len(str(top)) + 1
    columns = min(width - margin, len(values) * 3)
    starts = [len(values) * column // columns for column in range(columns + 1)]
    lows = [min(values[start : max(end, start + 1)]) for start, end in pairwise(starts)]
    rows = [
        f"{top if level == height else 0 if level == 1 else '':>{margin - 1}}│"
        + "".join("█" if low * height > top * (level - 1) else " " for low in lows)
        for level in range(height, 0, -1)
    ]
    numbers = [" "] * columns
    for number, index in enumerate(marks, 1):
        wanted = index * columns // len(values)
        free = [column for column in range(columns) if numbers[column] == " "]
        numbers[min(free, key=lambda column: abs(column - wanted), default=wanted)] = str(number)
    return [row.rstrip() for row in (*rows, " " * margin + "".join(numbers))]
