"""What the full screen and plain mode draw alike: the grid, and its characters in ASCII."""

from gridgames.core.grid import SIZE
from gridgames.core.state import Mode

FAREWELL = "You leave the game. Goodbye."

CELL_WIDTH = 3
GRID_LEFT = 3  # Room for the row numbers.
GRID_WIDTH = GRID_LEFT + SIZE * (CELL_WIDTH + 1) + 3

TO_ASCII = str.maketrans(
    {
        **dict.fromkeys("┌┬┐├┼┤└┴┘", "+"),
        **dict(zip("─│■·═║╲╱▶░♪†○", "-|#.=#\\/>:n/o", strict=True)),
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
