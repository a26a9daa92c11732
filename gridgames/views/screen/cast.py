"""A replay as an asciicast (version 2), the recording format that asciinema plays."""

import os
from collections.abc import Iterator
from itertools import groupby

import msgspec

from gridgames.play.replay import Replay
from gridgames.store.run_reader import LINE_LIMIT
from gridgames.store.settings import Settings
from gridgames.store.user_files import file_error
from gridgames.views.screen.drawing.canvas import Canvas, Span
from gridgames.views.screen.drawing.layout import FULL_COLUMNS, FULL_ROWS
from gridgames.views.screen.drawing.run_picture import RunPicture
from gridgames.views.screen.drawing.theme import DEFAULT, Skin, pen_for
from gridgames.views.text_art import in_ascii

STEP_SECONDS = 0.5
_LAST_PAUSE = 3


class _CastHeader(msgspec.Struct):
    version: int
    width: int = 0
    term: dict[str, object] = {}  # Version 3 keeps the size here.


def write_cast(replay: Replay, path: str, settings: Settings) -> None:
    try:
        if os.path.isfile(path) and os.path.getsize(path) and not _is_cast(path):
            raise file_error(path, "exists and is not an asciicast; choose another name")
        with open(path, "wb") as file:
            file.writelines(msgspec.json.encode(line) + b"\n" for line in _lines(replay, settings))
    except OSError as error:
        raise file_error(path, error.strerror or error) from None


def _is_cast(path: str) -> bool:
    with open(path, "rb") as file:
        try:
            header = msgspec.json.decode(file.readline(LINE_LIMIT), type=_CastHeader)
        except (msgspec.DecodeError, UnicodeError):
            return False
    return header.width > 0 or "cols" in header.term


def _lines(replay: Replay, settings: Settings) -> Iterator[object]:
    title = f"gridgames: {replay.game.info.title}, seed {replay.header.setup.seed}"
    yield {"version": 2, "width": FULL_COLUMNS, "height": FULL_ROWS, "title": title}
    yield 0.0, "o", "\x1b[?25l\x1b[2J"
    colours = 0 if settings.theme == "monochrome" else 256
    skin = Skin(colours, settings.theme, settings.board, settings.ascii)
    picture, shown = RunPicture(), [""] * FULL_ROWS
    for index in range(replay.last + 1):
        position, canvas = replay.at(index), Canvas(FULL_ROWS, FULL_COLUMNS, skin)
        picture.foreshow(position, replay.next_action(index))
        picture.draw(canvas, position, position.mode, (("gridgames", "replay"),))
        rows = [_painted(row, skin) for row in canvas.flattened()]
        changes = [
            f"\x1b[{number}H\x1b[K{row}"
            for number, (row, old) in enumerate(zip(rows, shown, strict=True), 1)
            if row != old
        ]
        yield index * STEP_SECONDS, "o", "".join(changes)
        shown = rows
    yield replay.last * STEP_SECONDS + _LAST_PAUSE, "o", f"\x1b[{FULL_ROWS}H\r\n\x1b[?25h"


def _painted(cells: list[Span], skin: Skin) -> str:
    painted = ""
    for style, run in groupby(cells, key=lambda cell: cell[1]):
        (pen, reverse), text = pen_for(style, skin), "".join(char for char, _ in run)
        codes = [code for code, on in (("1", pen.bold), ("7", reverse)) if on]
        for code, shade in (38, pen.ink), (48, pen.paper):
            codes += [] if shade == DEFAULT else [f"{code};5;{shade}"]
        painted += f"\x1b[{';'.join(codes)}m{text}\x1b[m" if codes else text
    return (in_ascii(painted) if skin.ascii else painted).rstrip(" ")
