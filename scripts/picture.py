"""Makes the README's picture by recording the real program on a pseudo-terminal. For Unix."""

import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from html import escape
from itertools import groupby
from pathlib import Path

from contact_sheet import late_actions, store
from keystrokes import keys_for
from pseudo_terminal import GRIDGAMES, PseudoTerminal
from pyte.screens import Char

import gridgames
from gridgames.core.dice import Dice

TARGET = Path(__file__).resolve().parent.parent / "docs" / "screen.svg"
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 12
PAPER, INK = "#08080a", "#d8dadf"
NAMED = {"black": "#000", "white": "#e5e5e5", "brightwhite": "#fff"}
BOLD = ' font-weight="bold"'
ROWS, COLUMNS = 30, 120
HALF_BLOCKS = f"matrix({CELL_WIDTH} 0 0 {CELL_HEIGHT // 2} 0 -14)"
THINKING_SECONDS = 1.1
# Each game, a seed, the board and how many decisions.
SCENES = ("trek", "b", 6, 6), ("forest", "c", 2, 6)
Frame = tuple[list[str], float]  # Rows of SVG, and how long they show.


def performance(home: str, name: str, seed: str, board: int, decisions: int) -> list[str]:
    """Store a run some turns into a board. Returns the keys that the expert presses next."""
    seed, actions = late_actions(name, seed, board, 4)
    store(home, name, seed, actions)
    run, keys = gridgames.start(name, "campaign", seed=seed), []
    for number in range(len(actions) + decisions):
        action = run.game.bots()["expert"](run.seen, Dice(0))
        keys += keys_for(run, action) if number >= len(actions) else ""
        run.submit(action)
    return keys


def _colours(cell: Char) -> tuple[str, str]:
    ink, paper = (NAMED.get(one, f"#{one}") for one in (cell.fg, cell.bg))
    ink, paper = INK if cell.fg == "default" else ink, PAPER if cell.bg == "default" else paper
    return (paper, ink) if cell.reverse else (ink, paper)


def row_drawing(terminal: PseudoTerminal, row: int) -> str:
    """Backgrounds and half blocks are shapes, so that no font can leave gaps between them."""
    cells = [terminal.screen.buffer[row][column] for column in range(COLUMNS)]
    shapes, drawing = defaultdict(str), ""
    for half in 0, 1:
        column = 0
        for colour, run in groupby(
            _colours(cell)[not (half and cell.data == "▄")] for cell in cells
        ):
            width = len(list(run))
            shapes[colour] += f"M{column} {half}h{width}v1h-{width}z"
            column += width
    paths = "".join(f'<path d="{d}" fill="{fill}"/>' for fill, d in shapes.items() if fill != PAPER)
    column = 0
    for (ink, bold), run in groupby(cells, lambda cell: (_colours(cell)[0], cell.bold)):
        text = "".join(cell.data for cell in run).replace("▄", " ")
        for words in re.finditer(r"\S+( \S+)*", text):
            # A stated length keeps the grid straight in any font.
            length = f' textLength="{len(words[0]) * CELL_WIDTH}"' * (len(words[0]) > 1)
            place = f'x="{(column + words.start()) * CELL_WIDTH}"{length}'
            drawing += f'<text {place} fill="{ink}"{BOLD * bold}>{escape(words[0])}</text>'
        column += len(text)
    return (
        f'<g transform="{HALF_BLOCKS}" shape-rendering="crispEdges">{paths}</g>' * bool(paths)
        + drawing
    )


def record(name: str, seed: str, board: int, decisions: int) -> Iterator[Frame]:
    with tempfile.TemporaryDirectory() as home:
        keys = performance(home, name, seed, board, decisions)
        Path(home, "settings.toml").write_text('theme = "dark"\nanimation = "slow"')
        with PseudoTerminal([*GRIDGAMES, "resume"], ROWS, COLUMNS, GRIDGAMES_HOME=home) as terminal:
            for key in ["", *keys]:
                terminal.send(key)
                chunks = terminal.collect(5, 0.4)
                ends = [moment for moment, _ in chunks[1:]] + [chunks[-1][0] + THINKING_SECONDS]
                for (moment, data), end in zip(chunks, ends, strict=True):
                    terminal.feed(data)
                    if end - moment > 0.02:
                        yield [row_drawing(terminal, row) for row in range(ROWS)], end - moment


def animation(frames: list[Frame]) -> str:
    """A strip of frames that slides past a window. Each distinct row is stored once."""
    width, height = COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN
    names: dict[str, int] = {}
    strip, stops = "", ""
    elapsed, total = 0.0, sum(seconds for _, seconds in frames)
    for number, (rows, seconds) in enumerate(frames):
        uses = "".join(
            f'<use href="#r{names.setdefault(row, len(names))}" y="{line * CELL_HEIGHT}"/>'
            for line, row in enumerate(rows)
        )
        strip += f'<g transform="translate({number * width + MARGIN} {MARGIN + 14})">{uses}</g>\n'
        stops += f"{elapsed / total:.2%}{{transform:translateX({-number * width}px)}}"
        elapsed += seconds
    rows_once = "".join(f'<g id="r{name}">{row}</g>\n' for row, name in names.items())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15">\n'
        f"<style>@keyframes play{{{stops}}}#strip{{animation:play {total:.1f}s step-end infinite}}"
        "@media(prefers-reduced-motion){#strip{animation:none}}</style>\n"
        f'<defs>{rows_once}</defs><rect width="100%" height="100%" rx="8" fill="{PAPER}"/>\n'
        f'<g id="strip">{strip}</g></svg>\n'
    )


if __name__ == "__main__":
    film = [frame for scene in SCENES for frame in record(*scene)]
    TARGET.write_text(animation(film), encoding="utf-8")
