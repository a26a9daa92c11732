"""Pictures as data: the changes between two, and those that are drawn in advance."""

import random

import pytest
from helpers import every_game

from gridgames.play.career import Career
from gridgames.play.launch import Options, new_run
from gridgames.store.library import Library
from gridgames.store.settings import Settings
from gridgames.views.screen.app import App
from gridgames.views.screen.canvas import Canvas
from gridgames.views.screen.play_page import begin


def pictures(game, folder, preparing, size=(24, 80)):
    chance = random.Random(1)
    with Career(Library(str(folder))) as career:
        app = App(career, Settings(animation="off"), None)
        begin(app, career.begin(new_run(game, Options(seed="a"))))
        for keys in ["0c", *chance.choices([*"123456789" * 2, "6x", "0d", "3d", "2z", "4<"], k=50)]:
            if not app.live_run:
                return
            for key in keys:
                app.press(key)
            del app.pages[1:]
            canvas = Canvas(*size)
            app.draw(canvas)
            if preparing:
                list(app.page.prepare())
            yield canvas


@every_game
def test_a_picture_drawn_in_advance_is_the_one_that_would_be_drawn(game, tmp_path):
    early, late = (list(pictures(game, tmp_path / str(way), way)) for way in (True, False))
    assert [(one.cells(), one.cursor) for one in early] == [
        (one.cells(), one.cursor) for one in late
    ]


@every_game
@pytest.mark.parametrize("size", [(24, 80), (16, 50)])
def test_the_changes_turn_one_picture_into_the_next(game, tmp_path, size):
    screen, shown = Canvas(*size), {}
    for canvas in pictures(game, tmp_path, True, size):
        screen.overlay += canvas.changes_from(shown)
        shown, canvas.backdrop = canvas.ink, ()
        assert screen.cells() == canvas.cells()
