"""Input that was meant for another screen. The clock is the test's own."""

import pytest
from helpers import every_campaign
from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.games import find_game
from gridgames.play.launch import Options, new_run
from gridgames.store.settings import Settings
from gridgames.views.screen.app import App
from gridgames.views.screen.drawing.canvas import Canvas
from gridgames.views.screen.drawing.layout import layout_for
from gridgames.views.screen.drawing.theme import Skin
from gridgames.views.screen.pages.play import PlayPage
from gridgames.views.screen.pages.title import TitlePage
from gridgames.views.screen.terminal.keys import ENTER, ESCAPE, mouse_key

TO_THE_EXIT = "2 2 3 3 7 9 s8 s9 s9 3 3 3".split()  # Of the first glade, with seed c.


class Player:
    def __init__(self, saves, game=None, actions=(), settings=None, **options):
        self.app, self.now = App(saves, settings or Settings(), TitlePage, PlayPage), 0.0
        if game:
            game = find_game(*game.split()) if isinstance(game, str) else game
            self.run = saves.begin(new_run(game, Options(**{"seed": "a"} | options)))
            for action in actions:
                self.run.submit(action)
            self.app.begin(self.run)
        self.paint()

    @property
    def text(self):
        return "\n".join("".join(char for char, _ in row) for row in self.app.canvas.flattened())

    def paint(self):
        self.app.draw(Canvas(24, 80))
        self.app.painted(self.now)

    def wait(self, seconds):
        end = self.now + seconds
        while self.app.page.is_animating() and self.now + self.app.page.delay() < end:
            self.now += self.app.page.delay()
            self.app.page.tick()
            self.paint()
        self.now = end

    def press(self, *keys, gap=2.0):
        for key in keys:
            self.wait(gap)
            self.app.feed([key], self.now)
            self.paint()

    def hold(self, key, delay, rate=0.033, repeats=40):
        self.press(key)
        self.wait(delay)
        followed = rate <= self.app.guard.patience([key], self.now)
        self.app.feed([key, key] if followed else [key], self.now)
        self.paint()
        self.press(*[key] * repeats, gap=rate)

    def click_on(self, cell):
        return mouse_key(
            0, *layout_for(24, 80, Skin(), not self.run.scene().layers.palette).corner(cell)
        )


def at_a_draft(saves, game):
    player = Player(saves, game, difficulty=0, seed="a")
    # A route follows at once only where there is no stop.
    while player.run.seen.phase != "draft" or player.run.seen.journey.due:
        player.run.submit(game.bots()["greedy"](player.run.seen, Dice(0)))
    player.paint()
    return player


@pytest.mark.parametrize("animation", ["normal", "off"])
@pytest.mark.parametrize("gap", [0.03, 0.12, 0.3, 0.45])
def test_a_double_click_on_the_exit_takes_no_keepsake(saves, gap, animation):
    player = Player(saves, "forest campaign", TO_THE_EXIT, Settings(animation=animation), seed="c")
    click = player.click_on(player.run.seen.glade.ground.index("E"))
    player.press(click)
    player.press(click, gap=gap)
    assert player.run.seen.phase == "draft"


def test_a_double_click_on_a_cell_is_one_move(saves):
    player = Player(saves, "forest")
    player.press(click := player.click_on(22))
    player.press(click, gap=0.15)
    assert player.run.step == 1


def test_a_key_that_comes_before_the_draft_could_be_read_takes_nothing(saves):
    player = Player(saves, "forest campaign", TO_THE_EXIT, seed="c")
    (leave,) = [key for key, one in player.run.scene().keypad.items() if "exit" in one.label]
    player.app.feed([leave, ENTER], 0)
    player.press("2", ENTER, gap=0.05)
    assert player.run.seen.phase == "draft"
    player.press(ENTER)
    assert player.run.seen.phase == "route"


@every_campaign
@pytest.mark.parametrize(("gap", "phase"), [(0.04, "route"), (0.15, "route"), (0.2, "move")])
def test_a_doubled_enter_takes_the_upgrade_alone(saves, game, gap, phase):
    player = at_a_draft(saves, game)
    player.press(ENTER, ENTER, gap=gap)
    assert player.run.seen.phase == phase


@pytest.mark.parametrize("rate", [0.033, 0.092])
@pytest.mark.parametrize("delay", [0.033, 0.2, 0.5, 1.0])
def test_a_held_enter_stops_at_the_route(saves, delay, rate):
    player = at_a_draft(saves, find_game("trek", "campaign"))
    player.hold(ENTER, delay, rate)
    assert player.run.seen.phase == "route"


@pytest.mark.parametrize("delay", [0.033, 0.2, 0.5, 1.0])
def test_a_held_enter_stops_at_the_end_screen(saves, delay):
    player = Player(saves, "trek campaign")
    while player.run.game.step(player.run.entry.state, "5")[0].status != "lost":
        player.run.submit("5")
    player.press("5")
    player.hold(ENTER, delay)
    assert saves.run is player.run
    assert "YOU LOST" in player.text


def test_a_held_enter_goes_through_one_menu(saves):
    player = Player(saves)
    player.press("7")
    player.hold(ENTER, 0.5)
    assert "who sets out" in player.text


@pytest.mark.parametrize("delay", [0.033, 0.25, 0.5])
@pytest.mark.parametrize("key", "56")
@pytest.mark.parametrize("seed", "abcd")
def test_a_held_key_does_no_harm_beyond_its_first_press(saves, seed, key, delay):
    once, held = (Player(saves, "trek campaign", seed=seed) for _ in range(2))
    once.press(key)
    held.hold(key, delay)
    assert held.run.seen.sector.player.endurance == once.run.seen.sector.player.endurance


def test_a_held_key_walks_until_a_step_would_frighten(saves, tmp_path):
    (tmp_path / "lane.toml").write_text('map = "P......x.E"\nrules.new_tokens = [0, 0]')
    player = Player(saves, "forest", scenario=tmp_path / "lane.toml")
    player.hold("6", 0.5)
    assert player.run.seen.glade.party.cell in (4, 5)
    assert "Stopped" in player.text


@pytest.mark.parametrize("gap", [0.11, 0.2, 0.4])
def test_deliberate_presses_all_count_however_they_hurt(saves, gap):
    player = Player(saves, "trek campaign")
    player.press(*"555", gap=gap)
    assert player.run.step == 3


def test_different_keys_count_at_any_speed(saves):
    player = Player(saves, "forest campaign", seed="c")
    player.press(*"2379", gap=0.001)
    assert player.run.step == 4


def test_a_doubled_ability_key_stays_aimed(saves):
    player = Player(saves, "trek campaign")
    player.press("d", "d", gap=0.04)
    assert "─ Warp" in player.text


@pytest.mark.parametrize(
    ("game", "ability"), [("forest campaign", "d"), ("trek campaign", "a"), ("trek campaign", "f")]
)
def test_the_direction_of_a_refused_ability_is_no_move(saves, game, ability):
    player = Player(saves, game)
    player.press(ability, "5")
    assert player.run.step == 0
    player.press("5", ability, ESCAPE)
    assert player.run.step == 1


def test_a_held_direction_after_a_refused_ability_is_no_move(saves):
    player = Player(saves, "trek campaign")
    player.press("f")
    player.hold("4", 0.5)
    assert player.run.step == 0


def test_escape_takes_back_a_move_and_so_does_it_after_a_resume(saves):
    player = Player(saves, "trek", ["3"])
    before = player.run.entry.state
    player.press("3", ESCAPE)
    assert player.run.entry.state == before
    player.press("3", "0", "c")
    resumed = saves.resume()
    resumed.submit("undo")
    assert resumed.entry.state == replace(before, mode=resumed.mode)
    assert not resumed.can_undo


def test_a_move_that_drew_a_roll_is_not_taken_back(saves, monkeypatch):
    run = Player(saves, "trek", ["3"]).run
    step = run.game.step

    def rolling(state, action):
        after, events = step(state, action)
        return replace(after, dice=after.dice + 1), events

    monkeypatch.setattr(run.game, "step", rolling)
    run.submit("3")
    assert (run.seen.phase, run.can_undo) == ("fire", False)


def test_one_key_waits_out_a_sealed_forest_by_the_same_rules(saves, tmp_path):
    (tmp_path / "sealed.txt").write_text("Px.E\nxx")
    by_hand = Player(saves, "forest", map_file=tmp_path / "sealed.txt").run
    while not by_hand.over:
        by_hand.submit("5")
    player = Player(saves, "forest", map_file=tmp_path / "sealed.txt")
    assert "Enter wait it out" in player.text
    player.press(ENTER)
    assert player.run.entry.state == by_hand.entry.state


@pytest.mark.parametrize("key", ["L", "д", "Д", "λ", "６"])
def test_caps_lock_and_other_alphabets_play_the_key_in_that_place(saves, key):
    player = Player(saves, "forest")
    player.press(key)
    assert player.run.scene().focus == 12


def test_an_azerty_top_row_is_offered_and_then_plays(saves, home):
    player = Player(saves, "forest")
    player.press('"')
    assert (player.run.step, "AZERTY" in player.text) == (0, True)
    player.press(ENTER, "-", '"')
    assert (player.run.scene().focus, player.app.parting) == (23, None)
    assert 'top_row = "azerty"' in (home / "settings.toml").read_text()


@pytest.mark.parametrize("key", "-д")
def test_any_letter_or_minus_can_be_bound(saves, key):
    player = Player(saves)
    player.press("1", ENTER, *"2" * 14, ENTER, key)
    assert (player.app.settings.bindings()["right"], player.app.parting) == (key, None)


@pytest.mark.parametrize("answer", [ENTER, "e", "!"])
def test_leaving_while_not_saving_asks_first(saves, home, tmp_path, answer):
    home.write_text("a file where the folder should be")
    player = Player(saves, "forest")
    player.press("3", "-", ENTER)
    assert (player.app.parting, "not saved" in player.text) == (None, True)
    if answer == ENTER:
        home.unlink()
    player.press(answer)
    assert player.app.parting
    assert bool(saves.loss) == (answer == "!")
    if answer == "e":
        home.unlink()
        assert saves.resume(*saves.rescued).entry == player.run.entry
        assert not list(tmp_path.glob("*.rescued"))
    assert [run.turn for run in saves.library.summaries()] == ([] if answer == "!" else [2])
