"""Pictures as data: their changes, and what a click on one means."""

import random

import pytest
from helpers import every_game
from msgspec.structs import replace

import gridgames
from gridgames.core.dice import Dice
from gridgames.core.scene import Choice, Role
from gridgames.games import find_game
from gridgames.play.launch import Options, new_run
from gridgames.play.processor import LogLine
from gridgames.play.saves import Saves
from gridgames.store.library import Library
from gridgames.store.settings import Settings
from gridgames.views.screen.app import App
from gridgames.views.screen.drawing.canvas import Canvas
from gridgames.views.screen.drawing.panels import keypad_lines, log_lines
from gridgames.views.screen.drawing.scene_ink import SceneInk
from gridgames.views.screen.drawing.theme import Skin
from gridgames.views.screen.pages.play import PlayPage
from gridgames.views.screen.terminal.keys import mouse_key

WANDERING = [
    "0c",
    *random.Random(1).choices([*"123456789" * 2, "6x", "0d", "3d", "2z", "4<"], k=24),
]


def pictures(game, folder, size):
    with Saves(Library(str(folder))) as saves:
        app = App(saves, Settings(animation="off", confirm_fatal=False), None, PlayPage)
        app.begin(saves.begin(new_run(game, Options(seed="a"))))
        for keys in WANDERING:
            if not app.live_run:
                return
            for key in keys:
                app.press(key)
            del app.pages[1:]
            canvas = Canvas(*size)
            app.draw(canvas)
            if canvas.cells:
                yield canvas


@every_game
def test_a_key_that_was_worked_out_in_advance_runs_no_rule_and_lays_nothing_out(
    game, saves, monkeypatch
):
    app = App(saves, Settings(animation="off", confirm_fatal=False), None, PlayPage)
    app.begin(run := saves.begin(new_run(game, Options(seed="a"))))
    app.draw(Canvas(24, 80))
    list(app.page.prepare())
    monkeypatch.setattr(SceneInk, "__init__", None)
    key = max(run.scene().keypad)
    monkeypatch.setattr(type(game), "step", None)
    monkeypatch.setattr(type(game), "scene", None)
    app.press(key)
    app.draw(Canvas(24, 80))
    assert run.step == 1


@every_game
@pytest.mark.parametrize("size", [(24, 80), (16, 50), (30, 120)])
def test_the_changes_turn_one_picture_into_the_next(game, tmp_path, size):
    screen, shown = Canvas(*size), Canvas(0, 0)
    for canvas in pictures(game, tmp_path, size):
        screen.overlay += canvas.changes_from(shown)
        shown, canvas.backdrop = canvas, ()
        assert screen.flattened() == canvas.flattened()


def test_a_click_beside_a_key_and_its_meaning_names_no_key():
    scene = gridgames.start("forest", seed="a").scene()
    scene = replace(scene, keypad={key: Choice(key, "go on") for key in "45"})
    canvas = Canvas(24, 80)
    canvas.write(0, 0, keypad_lines(scene, Skin(), 32, pending="5"))
    assert [canvas.key_at(2, column) or " " for column in range(32)] == [*"4" * 11, *" " * 21]


def test_a_second_click_before_the_next_picture_chooses_nothing(saves):
    run = saves.begin(new_run(find_game("trek", "campaign"), Options(seed="a", difficulty=0)))
    while not run.scene().menu:
        run.submit(run.game.bots()["greedy"](run.seen, Dice(0)))
    app, canvas, step = App(saves, Settings(), None, PlayPage), Canvas(24, 80), run.step
    app.begin(run)
    app.draw(canvas)
    for _ in range(2):
        app.press(mouse_key(0, *canvas.cursor))
    assert run.step == step + 1


def test_the_log_shows_whole_messages_and_older_turns_only_where_asked():
    log = [
        LogLine(turn, "any", text, Role.PLAIN) for turn, text in enumerate(["a long one", "last"])
    ]

    def words(rows, older):
        return [line[0][0] for line in log_lines(log, 1, rows, 6, older)]

    assert words(3, True) == ["a long", "one", "last"]
    assert words(2, True) == words(3, False) == ["last"]
