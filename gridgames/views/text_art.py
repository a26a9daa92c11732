"""What the full screen and plain mode draw alike: the grid, and its characters in ASCII."""

import unicodedata
from functools import lru_cache
from itertools import pairwise

from gridgames.core.grid import CELLS, SIZE
from gridgames.core.scene import HULL, Danger, Light, Mark, Role, Scene, Tile
from gridgames.core.state import Mode

FAREWELL = "You leave the game. Goodbye."

CELL_WIDTH = 3
GRID_LEFT = 3  # Room for the row numbers.

TO_ASCII = str.maketrans(
    {
        **dict.fromkeys("┌┬┐├┼┤└┴┘", "+"),
        **dict(zip("─│■█·═║╲╱▶░♪†○♥♦●", "-|##.=#\\/>:nXohs*", strict=True)),
        # An aim stands to the right of its owner, so a stroke leads away and a tick points back.
        **dict(zip("↖↑↗←→↙↓↘", "`^/<>,v\\", strict=True)),
    }
)
# The fonts of the Linux and Windows consoles have little beyond code page 437.
NOT_IN_CONSOLE_FONTS = {ord(char): TO_ASCII[ord(char)] for char in "↖↗↙↘╲╱▶♪†○●"}
_PUNCTUATION = str.maketrans("‘’“”«»–—", '\'\'""""--')


def in_ascii(text: str) -> str:
    """Drawing, and text from outside, with one ASCII character for each of its own."""
    text = text.translate(TO_ASCII)
    if text.isascii():
        return text
    letters = [unicodedata.normalize("NFKD", char)[0] for char in text.translate(_PUNCTUATION)]
    return "".join(letters).encode("ascii", "replace").decode()


def bare_ground(light: Light, width: int = CELL_WIDTH) -> str:
    """An empty cell, where there is no colour to show the light."""
    return "░" * width if light is Light.UNSEEN else "" if light is Light.REMEMBERED else "·"


def harm_text(danger: Danger) -> str:
    return f"-{danger.amount}{HULL if danger.piercing else ''}"


def cell_signs(
    things: tuple[Tile, ...], danger: Danger | None, mark: Mark | None, width: int = CELL_WIDTH
) -> list[tuple[str, Role]]:
    """A cell on one line, as pieces of text that fill a width of two or three."""
    top = things[0] if things else Tile("", Role.PLAIN)
    if mark and (not things or mark.role is Role.IMPACT) and mark.text:
        text = mark.text if len(mark.text) <= width else mark.key or "·"
        return [(f"[{text}]" if len(text) == 1 and mark.key and width > 2 else text, mark.role)]
    if mark and mark.key and not top.hull:
        return [(f"[{top.glyph}]" if width > 2 else f"{top.glyph} ", Role.SELECTED)]
    if danger and top.role not in (Role.PLAYER, Role.ENEMY) and not top.hull:
        texts = harm_text(danger), harm_text(danger)[1:], str(danger.amount), "!"
        room = width - len(top.glyph)
        texts = (texts[0], f"-{danger.amount}", *texts[2:]) if room == 2 == width else texts
        return [(top.glyph, top.role), (next(t for t in texts if len(t) <= room), danger.role)]
    left, right = things[1].glyph if things[1:] else " ", top.aim[:1] or " "
    if top.hull:
        strength = top.hull + top.shields
        left = "†" if danger and danger.fatal else str(strength) if strength < 10 else "+"
    elif top.role is Role.PLAYER:
        right = "!" if danger else " "
    elif top.state and top.role is Role.GOAL and width > 2:
        left, right = "[]"
    role = Role.SELECTED if mark and top.role is not Role.PLAYER else top.role
    signs = [
        (left, role if role is Role.PLAYER else Role.PLAIN),
        (top.glyph or " ", role),
        (right, role),
    ]
    return signs[3 - width :]


def cell_texts(scene: Scene) -> list[str]:
    """Each cell in three characters."""
    layers = scene.layers
    things, light = layers.things(scene.tiles), layers.light or (Light.REMEMBERED,) * len(CELLS)
    return [
        _cell_text(
            things.get(cell, ()), layers.dangers.get(cell), layers.marks.get(cell), light[cell]
        )
        for cell in CELLS
    ]


@lru_cache(maxsize=256)
def _cell_text(
    things: tuple[Tile, ...], danger: Danger | None, mark: Mark | None, light: Light
) -> str:
    signs = cell_signs(things, danger, mark) if things or danger or mark else []
    return ("".join([text for text, _ in signs]) or bare_ground(light)).center(CELL_WIDTH)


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
    return [name for name, on in (("CHEAT", mode.cheat), ("DEBUG", mode.debug)) if on]


def chart(values: list[int], marks: list[int], width: int, height: int) -> list[str]:
    """Columns for each stretch, solid to its lowest value and shaded to its highest.

    The last row numbers the marked indexes.
    """
    top = max([1, *values])
    margin = len(str(top)) + 1
    columns = width - margin
    starts = [len(values) * column // columns for column in range(columns + 1)]
    stretches = [values[start : max(end, start + 1)] for start, end in pairwise(starts)]

    def level_of(value: int) -> int:
        return -(-value * height // top)

    def shade(stretch: list[int], level: int) -> str:
        if level_of(min(stretch)) >= level:
            return "█"
        return "░" if level_of(max(stretch)) >= level else " "

    labels = {max(1, level_of(min(values))): min(values), height: top}
    rows = [
        f"{labels.get(level, ''):>{margin - 1}}│"
        + "".join(shade(stretch, level) for stretch in stretches)
        for level in range(height, 0, -1)
    ]
    numbers = [" "] * columns
    for number, index in enumerate(marks, 1):
        wanted = index * columns // len(values)
        free = [column for column in range(columns) if numbers[column] == " "]
        numbers[min(free, key=lambda column: abs(column - wanted), default=wanted)] = str(number)
    return [row.rstrip() for row in (*rows, " " * margin + "".join(numbers))]
