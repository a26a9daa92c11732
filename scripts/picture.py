"""Makes the README's picture by recording the real program on a pseudo-terminal. For Unix."""

import re
import tempfile
from collections.abc import Iterator
from html import escape
from itertools import groupby
from pathlib import Path

from pseudo_terminal import GRIDGAMES, PseudoTerminal

import gridgames
from gridgames.core.dice import Dice

TARGET = Path(__file__).resolve().parent.parent / "docs" / "screen.svg"
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 12
PAPER, INK = "#101216", "#d8dadf"
THINKING_SECONDS = 0.9
Frame = tuple[list[str], float]  # Rows of SVG, and how long they show.


def performances() -> Iterator[tuple[list[str], list[str]]]:
    """Arguments, and the keys that the expert presses."""
    for name, seed, decisions in ("trek", "play1", 12), ("forest", "a", 11):
        run, keys = gridgames.start(name, "campaign", seed=seed), []
        for _ in range(decisions):
            action = run.game.bots()["expert"](run.seen, Dice(0))
            run.submit(action)
            keys += action
        yield [name, "campaign", "--seed", seed], keys


def row_drawing(terminal: PseudoTerminal, row: int) -> str:
    cells = [(column, terminal.screen.buffer[row][column]) for column in range(80)]
    drawing = ""
    for (colour, bold, reverse), run in groupby(
        cells, lambda c: (c[1].fg, c[1].bold, c[1].reverse)
    ):
        columns, characters = zip(*((column, cell.data) for column, cell in run), strict=True)
        fill = INK if colour == "default" else f"#{colour}"
        if reverse:
            size = f'width="{len(columns) * CELL_WIDTH}" height="{CELL_HEIGHT}"'
            drawing += f'<rect x="{columns[0] * CELL_WIDTH}" y="-14" {size} fill="{fill}"/>'
        style = f'fill="{PAPER if reverse else fill}"' + ' font-weight="bold"' * bold
        for words in re.finditer(r"\S+( \S+)*", "".join(characters)):
            # A stated length keeps the grid straight in any font.
            place = f'x="{columns[words.start()] * CELL_WIDTH}"'
            length = f' textLength="{len(words[0]) * CELL_WIDTH}"' * (len(words[0]) > 1)
            drawing += f"<text {place}{length} {style}>{escape(words[0])}</text>"
    return drawing


def record(arguments: list[str], keys: list[str]) -> Iterator[Frame]:
    with (
        tempfile.TemporaryDirectory() as home,
        PseudoTerminal([*GRIDGAMES, *arguments], GRIDGAMES_HOME=home) as terminal,
    ):
        for key in ["", *keys]:
            terminal.send(key)
            chunks = terminal.collect(5, 0.4)
            ends = [moment for moment, _ in chunks[1:]] + [chunks[-1][0] + THINKING_SECONDS]
            for (moment, data), end in zip(chunks, ends, strict=True):
                terminal.feed(data)
                if end - moment > 0.03:
                    yield [row_drawing(terminal, row) for row in range(24)], end - moment


def animation(frames: list[Frame]) -> str:
    """A strip of frames that slides past a window. Each distinct row is stored once."""
    width, height = 80 * CELL_WIDTH + 2 * MARGIN, 24 * CELL_HEIGHT + 2 * MARGIN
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
    film = [frame for arguments, keys in performances() for frame in record(arguments, keys)]
    TARGET.write_text(animation(film), encoding="utf-8")
