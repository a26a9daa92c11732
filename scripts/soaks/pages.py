"""Random input on the pages without curses, checking that every picture fits its window."""

import os
import random
import tempfile
from collections import Counter

from gridgames.play.saves import Saves
from gridgames.store import settings
from gridgames.store.library import Library
from gridgames.views.screen.app import App
from gridgames.views.screen.drawing.canvas import Canvas, length
from gridgames.views.screen.drawing.theme import Skin
from gridgames.views.screen.pages.play import PlayPage
from gridgames.views.screen.pages.title import TitlePage
from gridgames.views.screen.terminal.key_decoder import KeyDecoder
from soaks.inputs import SIZES, key_or_click

SKINS = [Skin(), Skin(), Skin(16), Skin(8), Skin(0), Skin(ascii=True), Skin(board="lined")]


def run(count: int, seed: int) -> Counter:
    """Returns how many inputs each page took."""
    chance, pages, size = random.Random(seed), Counter(), SIZES[0]
    now, skin = 0.0, SKINS[0]
    while pages.total() < count:
        with tempfile.TemporaryDirectory() as home, Saves(Library(home)) as saves:
            os.environ["GRIDGAMES_HOME"] = home
            app = App(saves, settings.Settings(), TitlePage, PlayPage)
            for _ in range(min(3000, count - pages.total())):
                skin = chance.choice(SKINS) if chance.random() < 0.02 else skin
                size = chance.choice(SIZES) if chance.random() < 0.02 else size
                canvas = Canvas(*size, skin)
                app.draw(canvas)
                app.painted(now)
                _check_fits(canvas)
                if chance.random() < 0.05:
                    list(app.page.prepare())
                decoder = KeyDecoder()
                typed = decoder.feed(key_or_click(chance, *size).encode(), 0)
                now += chance.choice([0.03, 0.3, 1, 1, 1])
                app.feed(typed or decoder.give_escape(), now)
                app.parting = None
                if app.page.delay() is not None and chance.random() < 0.3:
                    app.page.tick()
                pages[type(app.page).__name__] += 1
            saves.put_away()
            assert not [run for run in saves.library.summaries() if run.problem]
    return pages


def _check_fits(canvas: Canvas) -> None:
    for row, column, line in canvas.changes_from(Canvas(0, 0)):
        assert 0 <= row < canvas.rows and 0 <= column <= canvas.columns - length(line), (row, line)
