"""The board and the other screens, at each size and on each kind of terminal."""

import re
import shutil
import subprocess
from functools import cache

import pytest
from glades import glade
from helpers import able_bot, every_campaign
from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.game import Source
from gridgames.core.grid import CELLS, distance, stepped
from gridgames.core.scene import Danger, Light, Role
from gridgames.core.sprites import Palette, turned
from gridgames.games import all_games, find_game
from gridgames.play.launch import Options, new_run
from gridgames.store.settings import Settings
from gridgames.views.screen.app import App
from gridgames.views.screen.art.cell import cell_block
from gridgames.views.screen.art.colours import contrast
from gridgames.views.screen.art.square import CellStyle
from gridgames.views.screen.drawing.canvas import Canvas, length
from gridgames.views.screen.drawing.layout import layout_for
from gridgames.views.screen.drawing.panels import cast_lines
from gridgames.views.screen.drawing.theme import Skin
from gridgames.views.screen.pages.play import PlayPage
from gridgames.views.screen.pages.title import TitlePage
from gridgames.views.screen.terminal.colour_pairs import ColourPairs
from gridgames.views.screen.terminal.keys import ENTER, ESCAPE, mouse_key

SIZES = [(16, 50), (20, 70), (24, 80), (30, 100), (30, 120), (41, 120), (48, 160), (70, 240)]
SKINS = [Skin(), Skin(8), Skin(0), Skin(ascii=True), Skin(board="lined")]
every_size = pytest.mark.parametrize("size", SIZES, ids=str)
every_ranked_game = pytest.mark.parametrize(
    "game", [game for game in all_games() if game.info.ranked], ids=lambda game: game.info.title
)


@cache
def whole_run(name):
    """The actions of a run that gets to the last act."""
    run, actions = new_run(find_game(name, "campaign"), Options(seed="b", difficulty=0)), []
    while not run.over:
        actions.append(able_bot(run.game)(run.seen, Dice(0)))
        run.submit(actions[-1])
    assert run.seen.journey.act == 2
    return actions


def shown(saves, run, animation="off"):
    app = App(saves, Settings(animation=animation, confirm_fatal=False), TitlePage, PlayPage)
    app.begin(run)
    return app


def drawn(app, size, skin=None):
    app.draw(canvas := Canvas(*size, skin))
    return canvas


def words(canvas, left=0, right=None):
    """The screen's text from a column on, as one line."""
    rows = ("".join(char for char, _ in row[left:right]) for row in canvas.flattened())
    return " ".join(" ".join(rows).split())


def assert_tidy(canvas):
    """Nothing leaves the window, is drawn over something else, or is cut short."""
    taken = set()
    for row, column, line in canvas.changes_from(Canvas(0, 0)):
        spots = {(row, at) for at in range(column, column + length(line))}
        assert 0 <= row < canvas.rows and 0 <= column <= canvas.columns - len(spots), line
        assert not spots & taken, line
        taken |= spots
    assert canvas.skin.ascii or ".." not in words(canvas)


@pytest.mark.parametrize(
    ("size", "pitch", "scale"),
    [
        ((16, 50), (1, 2), 0),
        ((24, 80), (2, 4), 0),
        ((30, 120), (3, 8), 1),
        ((41, 120), (4, 8), 1),
        ((70, 240), (6, 14), 2),
    ],
)
def test_the_board_grows_with_the_window(size, pitch, scale):
    layout = layout_for(*size, Skin(), bordered=False)
    assert (layout.pitch, layout.scale, layout.lined) == (pitch, scale, False)
    bordered = layout_for(*size, Skin(), bordered=True)
    assert (bordered.pitch[0], bordered.lined) == (min(pitch[0], 5), size != (16, 50))


@every_campaign
@every_size
def test_a_whole_run_is_tidy_and_keeps_all_that_matters_in_view(saves, game, size):
    run = new_run(game, Options(seed="b", difficulty=0))
    app = shown(saves, run)
    for step, action in enumerate(whole_run(game.info.name)):
        run.submit(action)
        scene = run.scene()
        if step % 13 and not (scene.menu and step % 3 == 0) and not run.over:
            continue
        assert_tidy(canvas := drawn(app, size, skin := SKINS[step % len(SKINS)]))
        if scene.menu or run.over:
            assert all(
                one.name in words(canvas) for one in (scene.menu.options if scene.menu else ())
            )
            continue
        layout = layout_for(*size, skin, False)
        panel = words(canvas, layout.panel.left, layout.panel.left + layout.panel.columns)
        assert layout.cell_at(*canvas.cursor) == scene.focus
        assert all(f"{key} {one.label[:3]}" in panel for key, one in scene.keypad.items())
        told = words(canvas, layout.under.left, layout.under.left + layout.under.columns) + panel
        assert "m more" in words(canvas) or all(
            one.text[:20].replace("`", "") in told for one in run.news
        )
        if not layout.compact:
            assert scene.panels[1].gauges[0].label in panel
            assert all(note in panel or note[:30] in words(canvas) for note in scene.key_notes())


@every_ranked_game
@every_size
def test_the_numbers_the_hidden_menu_and_the_debug_log_stay_at_every_size(saves, game, size):
    app = shown(saves, saves.begin(new_run(game, Options(seed="a"))))
    for key in "0d":
        app.press(key)
        canvas = drawn(app, size)
        assert ("Hidden menu" if key == "0" else "─ DEBUG") in words(canvas)
    assert_tidy(canvas)
    rows = ["".join(char for char, _ in row) for row in canvas.flattened()]
    layout = layout_for(*size, Skin(), not app.live_run.scene().layers.palette, True)
    top, left = layout.board.top, layout.board.left
    assert re.search(".*".join("0123456789"), rows[top][left + 2 : left + layout.board.columns])
    assert (
        "".join(row[left : left + 2].strip() for row in rows[top:][: layout.board.rows])
        == "0123456789"
    )


@every_ranked_game
@every_size
def test_a_click_on_a_cell_or_a_key_plays_it(saves, game, size):
    app = shown(saves, run := new_run(game, Options(seed="a")))
    for by_cell in True, False:
        canvas, scene = drawn(app, size), run.scene()
        key = next(key for key, one in scene.keypad.items() if not one.death_chance)
        layout = layout_for(*size, Skin(), not scene.layers.palette)
        row, column = layout.corner(stepped(scene.focus, key))
        if not by_cell:
            spots = [
                (at, across)
                for at in range(size[0])
                for across in range(layout.panel.left, size[1])
            ]
            row, column = next(spot for spot in spots if canvas.key_at(*spot) == key)
        app.press(mouse_key(0, row, column + 1))
        assert run.entry.action == key


@every_size
@pytest.mark.parametrize("skin", SKINS[:4], ids=["256", "8", "mono", "ascii"])
def test_the_menus_and_the_help_are_tidy_and_whole(saves, size, skin):
    app = App(saves, Settings(), TitlePage, PlayPage)
    for key in "7", ENTER, "?", "c", ESCAPE, ENTER, ESCAPE, ESCAPE, "1", ENTER, ESCAPE, "8", ENTER:
        assert_tidy(canvas := drawn(app, size, skin))
        if key == "c":
            info = find_game("forest", "campaign").info
            assert info.rules[0].replace("`", "") in words(canvas)
            assert size[0] < 24 or all(one.text[:25] in words(canvas) for one in info.samples)
        app.press(key)


@every_campaign
@every_size
def test_a_click_on_a_card_takes_it(saves, game, size):
    run = new_run(game, Options(seed="b", difficulty=0))
    for action in whole_run(game.info.name):
        if not run.scene().menu:
            run.submit(action)
    app, option = shown(saves, run), run.scene().menu.options[2]
    rows = ["".join(char for char, _ in row) for row in drawn(app, size).flattened()]
    row = next(at for at, text in enumerate(rows) if option.name in text)
    app.press(mouse_key(0, row, rows[row].index(option.name)))
    assert run.seen.journey.upgrades == (option.id,)


def test_a_large_window_shows_a_draft_as_cards_with_the_way_out_beneath(saves):
    run = new_run(find_game("trek", "campaign"), Options(seed="b", difficulty=0))
    for action in whole_run("trek"):
        if not run.scene().menu:
            run.submit(action)
    canvas = drawn(shown(saves, run), (48, 160))
    rows = ["".join(char for char, _ in row) for row in canvas.flattened()]
    *cards, last = [
        next(at for at, text in enumerate(rows) if option.name in text)
        for option in run.scene().menu.options
    ]
    assert len(cards) == 3 and len(set(cards)) == 1 and last > cards[0]


@every_campaign
def test_every_piece_has_a_picture_of_its_own(game):
    content = game.content
    unpictured = {entry.kind for entry in content.entries.values() if not entry.sprite}
    assert unpictured <= {"act", "difficulty", "objective", "region", "layout", "start"}
    sprites = [
        one.sprite for one in content.entries.values() if one.sprite and one.kind != "reward"
    ]
    assert len(set(sprites)) == len(sprites)
    assert len({region.palette for region in content.regions.values()}) == len(content.regions)


def cell_text(style, things=(), danger=None):
    return "".join(text for line in cell_block(style, 0, things, danger) for text, _ in line)


@pytest.mark.parametrize("shape", [(2, 4, 0), (3, 8, 1), (4, 8, 1), (6, 14, 2)], ids=str)
def test_a_cell_shows_each_of_its_layers(shape):
    style, content = CellStyle(*shape, Skin(), Palette()), find_game("trek", "campaign").content
    ship = replace(content.tile("raider"), aim="↙", shields=2, hull=4)
    text = cell_text(style, (ship,), Danger(3, ()))
    assert all(part in text for part in ("R", "↙", "2♦", "4♥", "-3"))
    text = cell_text(style, (content.tile("nebula"),), Danger(5, (ship,), piercing=True))
    assert all(part in text for part in ("%", "↙", "-5♥"))
    assert "O" in cell_text(style, (content.tile("wayfarer"), content.tile("warp_gate")))


@pytest.mark.parametrize("shape", [(2, 4, 0), (3, 8, 1), (4, 8, 1)], ids=str)
def test_a_cell_keeps_its_size_and_its_meaning_whatever_it_must_hold(shape):
    style, content = CellStyle(*shape, Skin(), Palette()), find_game("trek", "campaign").content
    wide = replace(content.tile("raider"), name="宇宙海賊", hull=25000, shields=500)
    assert re.search("-1500|-1k", cell_text(style, (), Danger(1500, (wide,))))
    assert re.search("25500|25k", cell_text(style, (wide,)))
    assert {length(line) for line in cell_block(style, 0, (), Danger(3, (wide,)))} == {shape[1]}
    gates = content.tile("warp_gate"), replace(content.tile("warp_gate"), state="shut")
    assert len({cell_block(style, 0, (gate,), Danger(3, ())) for gate in gates}) == 2


@every_campaign
def test_every_letter_can_be_read_on_every_ground(game):
    content = game.content
    for palette in [region.palette for region in content.regions.values()]:
        style = CellStyle(2, 4, 0, Skin(), palette)
        tiles = [content.tile(name) for name in content.entries]
        for tile in [tile for tile in tiles if tile.form in ("thing", "area", "boss")]:
            for danger, light in (None, Light.NEAR), (None, None), (Danger(9, ()), None):
                spans = [
                    span
                    for line in cell_block(style, 1, (tile,), danger, None, light)
                    for span in line
                ]
                assert all(contrast(pen.ink, pen.paper) >= 3 for text, pen in spans if text.strip())


def test_a_packs_piece_without_a_sprite_is_its_letter_on_a_badge():
    pack = Source("p.toml", '[enemy.pirate]\nname = "pirate"\nletter = "V"\nhull = 2')
    tile = find_game("trek", "campaign", (pack,)).content.tile("pirate")
    block = cell_block(CellStyle(4, 8, 1, Skin(), Palette()), 0, (tile,))
    assert [pen.paper for line in block for text, pen in line if "V" in text] == [233, 203]


def test_a_sprite_turns_to_face_its_aim():
    nose = "...... ...... w..... ...... ...... ......"
    assert [turned(nose, way).replace(" ", "").index("w") for way in "4682"] == [12, 17, 2, 32]


@every_campaign
def test_a_usual_turns_animation_is_short_and_moves_things(game):
    run, seconds, kinds = new_run(game, Options(seed="b", difficulty=0)), {}, set()
    for action in whole_run(game.info.name):
        turn = run.seen.turn
        run.submit(action)
        for frame in run.frames():
            seconds[turn] = seconds.get(turn, 0) + frame.seconds
            parts = {"travel": frame.travellers, "shot": frame.beams, "flash": frame.layers.marks}
            kinds |= {name for name, part in parts.items() if part}
    assert sorted(seconds.values())[len(seconds) // 2] < 0.3
    assert kinds == {"travel", "shot", "flash"}


@every_size
def test_a_shot_is_drawn_in_order_and_a_piece_between_its_cells(saves, size):
    app = shown(saves, run := new_run(find_game("trek", "tutorial"), Options()), "normal")
    app.press("3")
    order = []
    while app.page.is_animating():
        canvas = drawn(app, size)
        cells = {layout_for(*size, Skin(), False).cell_at(*spot[:2]) for spot in canvas.overlay}
        order.append("shot" if cells & {11, 21, 61, 71} else "ship" if cells else "")
        app.page.tick()
    assert (order[:4], run.step) == (["ship", "ship", "shot", "shot"], 1)


def test_a_panic_is_drawn_step_by_step_even_through_a_haunt():
    game = find_game("forest", "campaign")
    for seed in range(40):
        state = replace(glade("", "", "..P&", ".w"), phase="panic", dice=seed)
        after, events = game.step(state, "6")
        frames = list(game.frames(game.observe(state), events))
        runs = [one for frame in frames for one in frame.travellers if one.tile.role is Role.PLAYER]
        assert all(distance(one.origin, one.target) == 1 for one in runs)
        assert (runs[0].origin, runs[-1].target) == (22, after.glade.party.cell)


def test_the_legend_names_what_hurts_before_goals_and_other_things():
    game = find_game("forest", "campaign")
    scene = game.scene(game.observe(glade("", "^.P.x", "..?")))
    (line,) = cast_lines(scene, 200)
    assert "".join(text for text, _ in line).startswith("x token  E exit")


def test_the_ending_follows_a_quit_whatever_was_pointed_at(saves):
    app = shown(saves, saves.begin(new_run(find_game("forest", "campaign"), Options(seed="a"))))
    drawn(app, (24, 80))
    for key in mouse_key(0, 18, 38), "q", ENTER:
        app.press(key)
    assert "YOU QUIT" in words(drawn(app, (24, 80)))


def test_the_title_fits_every_height(saves):
    app = App(saves, Settings(), TitlePage, PlayPage)
    for rows in range(16, 42):
        assert_tidy(drawn(app, (rows, 80)))


def test_light_spreads_when_the_lantern_is_turned_up(saves):
    app = shown(saves, new_run(find_game("forest", "campaign"), Options(seed="a")), "normal")
    app.press("w")
    dots = []
    while app.page.is_animating():
        canvas = drawn(app, (24, 80))
        dots.append(str(list(canvas.cells.values())).count("·"))
        app.page.tick()
    assert dots[0] < dots[-1] < str(list(drawn(app, (24, 80)).cells.values())).count("·")


def test_pointing_at_an_enemy_shows_its_fire_alone(saves):
    run = new_run(find_game("trek", "campaign"), Options(seed="b", difficulty=0))
    for action in whole_run("trek"):
        sources = {one.glyph for at in run.scene().layers.dangers.values() for one in at.sources}
        if len(sources) < 2 or run.seen.phase != "move":
            run.submit(action)
        else:
            break
    app, layout = shown(saves, run), layout_for(24, 80, Skin(), False)

    def numbered():
        cells = drawn(app, (24, 80)).cells
        return {
            at
            for at in CELLS
            if "-" in "".join(t for line in cells[layout.corner(at)] for t, _ in line)
        }

    everyones, scene = numbered(), run.scene()
    ship = next(at for at, tile in scene.tiles.items() if tile.aim and tile.role is Role.ENEMY)
    app.press(mouse_key(0, *layout.corner(ship)))
    assert set() < numbered() - scene.tiles.keys() < everyones


def test_colour_pairs_are_reused_once_they_leave_the_screen():
    defined, on_screen = {}, {(1, 0)}
    pairs = ColourPairs(4, defined.__setitem__, lambda: on_screen)
    for ink in range(1, 9):
        on_screen = {(1, 0), (ink, 0)}
        assert defined[pairs.number((ink, 0))] == (ink, 0)
    assert defined[pairs.number((1, 0))] == (1, 0)
    on_screen = {(ink, 0) for ink in range(9)} | set(defined.values())
    assert pairs.number((0, 0)) in defined


@pytest.mark.skipif(not shutil.which("tic"), reason="needs the terminfo compiler")
def test_the_colours_stay_true_after_more_pairs_than_a_terminal_has(launch, tmp_path):
    """The codex needs more than all of them. The board that follows must be as it was."""
    (tmp_path / "few.ti").write_text("few|few pairs,\n\tpairs#128, use=xterm-256color,\n")
    subprocess.run(["tic", "-x", "-o", tmp_path, tmp_path / "few.ti"], check=True)
    options = {"rows": 48, "columns": 160, "TERM": "few", "TERMINFO": str(tmp_path)}
    terminal = launch("forest", "campaign", "--seed", "a", **options)

    def colours():
        terminal.read(0.05, 0.05)
        cells = [terminal.screen.buffer[row][at] for row in range(41) for at in range(83)]
        return [(cell.data, cell.bg, cell.data.strip() and cell.fg) for cell in cells]

    before = colours()
    terminal.press("?c", "Codex")
    terminal.type("3 3 3 3 3")
    assert len(set(re.findall(rb"38;5;\d+m\x1b\[48;5;\d+", terminal.output))) > 128
    terminal.press("\r", "Turn 1")
    assert colours() == before
