"""Whole games and every prompt, on a real pseudo-terminal."""

import re

import pytest

import gridgames
from gridgames.core.grid import NEIGHBOURS, distance
from gridgames.views.screen.drawing.canvas import clip


def hunt(run):
    """Close on the first enemy, and fire whenever possible."""
    galaxy = run.seen.galaxy
    if run.seen.phase == "fire":
        return next(key for key in run.actions if key != "5")
    here, prey = galaxy.player.cell, galaxy.enemies[0].cell
    return min(run.actions, key=lambda key: distance(NEIGHBOURS[here].get(key, here), prey))


def keys_to_the_end(run, choose):
    keys = ""
    while not run.over:
        key = choose(run)
        keys += key + ("\r" if run.scene().avoidable_death_chance(key) else "")
        run.submit(key)
    return keys


def test_the_first_screen(launch):
    terminal = launch("forest", "--seed", "a")
    lines = terminal.lines
    assert lines[0].split()[:10] == list("0123456789")
    assert [line[1] for line in lines[2:21:2]] == list("0123456789")
    assert terminal.text.count("┼") == 81
    assert "Turn 1" in lines[0]
    assert re.search(r"Courage ■+ +100", terminal.text)
    assert lines[terminal.screen.cursor.y][terminal.screen.cursor.x] == "P"
    assert not re.search("CHEAT|DEBUG", terminal.text)


def test_the_keypad_shows_legal_keys_and_refusals_cost_nothing(launch):
    terminal = launch("trek", "--seed", "a")
    assert sorted(terminal.keypad()) == ["2", "3", "5", "6"]
    terminal.press("8", "off the board")
    terminal.press("z", "? for help")
    assert "Turn 1" in terminal.text


def test_trek_is_lost_and_played_again(launch):
    terminal = launch("trek", "--seed", "a")
    terminal.press(keys_to_the_end(gridgames.start("trek", seed="a"), hunt), "YOU LOST")
    terminal.take_in()
    terminal.press("5jn\r", "q quit")
    assert "Turn 1" in terminal.text
    assert "Seed a " not in terminal.text


def test_trek_is_won_with_cheat(launch):
    run = gridgames.start("trek", seed="a")
    run.submit("cheat")
    terminal = launch("trek", "--seed", "a")
    terminal.press("0c" + keys_to_the_end(run, hunt), "YOU WON")
    assert "CHEAT" in terminal.text
    terminal.take_in()
    terminal.send("q")
    assert terminal.wait_for_exit() == 0
    assert b"Score: 16200" in terminal.output


def test_forest_is_won(launch, tmp_path):
    (tmp_path / "near.txt").write_text("PE")
    launch("forest", "--map", tmp_path / "near.txt").press("6", "YOU WON")


def test_a_panic_shows_its_failed_steps_in_debug_only(launch, tmp_path):
    (tmp_path / "trapped.txt").write_text("Px.E\nxx")
    arguments = "forest", "--map", tmp_path / "trapped.txt", "--seed", "b"
    run = gridgames.start("forest", seed="b", map_file=arguments[2])
    terminal = launch(*arguments)
    while run.seen.phase != "panic":
        run.submit("5")
        terminal.press("5", f"Turn {run.seen.turn}")
    terminal.wait_for("The party panics!")
    terminal.press("8", f"Turn {run.seen.turn + 1}")
    assert b"blocked" not in terminal.output
    terminal.press("0d", "tokens roll")
    assert len(re.findall(r"\S+ \(\S+\) (off the grid|blocked: token)", terminal.text)) == 3
    terminal.press("\t", "Debug log")
    terminal.press("\r555", "YOU LOST")


def test_the_debug_pane_scrolls_back_and_goes_when_debug_is_off(launch):
    terminal = launch("trek", "--seed", "a")
    terminal.press("0d55", "turn 3 phase: move")
    assert "placed" not in terminal.text
    terminal.press("<" * 20, "ship 1 placed")
    terminal.press(">" * 20, "turn 3 phase: move")
    terminal.press("0d", "Debug is off")
    terminal.wait_until(lambda: not re.search("DEBUG|phase", terminal.text))


def test_a_long_or_wide_seed_is_cut_to_fit():
    assert clip("Seed abcdefghij", 10) == "Seed abc.."
    assert clip("漢" * 9, 10) == "漢漢漢漢.."


def test_a_wide_window_gives_debug_its_own_pane(launch):
    terminal = launch("trek", rows=40, columns=160)
    terminal.press("0d", "─ DEBUG")
    assert min(line.find("─ DEBUG") for line in terminal.lines if "─ DEBUG" in line) > 90


def test_an_avoidable_fatal_move_needs_enter(launch, tmp_path):
    (tmp_path / "last.txt").write_text("Px\nxE")
    terminal = launch("forest", "--map", tmp_path / "last.txt", "--seed", "0")
    run = gridgames.start("forest", seed="0", map_file=tmp_path / "last.txt")
    while not run.scene().avoidable_death_chance("5"):
        run.submit("5")
        terminal.press("5", f"Turn {run.seen.turn}")
    terminal.press("5.5", "100% fatal")
    terminal.press("\r", "YOU LOST")


PROMPTS = {
    "title": ([], "", "q exit"),
    "move": (["trek"], "", "─ Move"),
    "fire": (["trek"], "3n", "─ Fire"),
    "help": (["trek"], "?", "Help"),
    "messages": (["trek"], "m", "Messages"),
    "hidden menu": (["trek"], "0", "Hidden menu"),
    "quit question": (["trek"], "q", "Quit this run?"),
    "end": (["trek"], "q\r", "YOU QUIT"),
}


@pytest.mark.parametrize("prompt", PROMPTS)
def test_every_prompt_has_the_hidden_menu_and_the_minus_key(launch, prompt):
    game, keys, shown = PROMPTS[prompt]
    terminal = launch(*game, *(["--seed", "a"] if game else []), ready=" q ")
    terminal.press(keys, shown)
    if prompt != "hidden menu":
        assert not re.search("(?i)cheat|debug|hidden", terminal.text)
    terminal.press("0c", "CHEAT")
    terminal.send(keys[-1:] + "-")
    assert terminal.wait_for_exit() == 0
    assert b"Goodbye" in terminal.output


def test_no_movement_key_confirms_a_quit(launch):
    terminal = launch("trek")
    terminal.press("qy5n.l", "Quit this run?")
    terminal.send("\x1b")
    terminal.wait_until(lambda: "Quit this run?" not in terminal.text)
    assert "Turn 1" in terminal.text
    assert "YOU QUIT" not in terminal.text


def test_the_title_menu_starts_a_game_and_is_returned_to(launch):
    terminal = launch(ready="q exit")
    terminal.choose("Trek classic")
    terminal.wait_for("Shields")
    terminal.press("q\r", "YOU QUIT")
    terminal.press("\x1b", "Forest classic")


def test_fire_is_animated_and_the_animation_ends_by_itself(launch):
    terminal = launch("trek", "--seed", "a", animation=True)
    terminal.press("3n", "─ Fire")
    terminal.send("9")
    terminal.wait_until(lambda: "╱".encode() in terminal.output and b"326" in terminal.output)
    terminal.wait_until(lambda: "→ │ C │" in terminal.lines[4])
    assert terminal.text.count("┼") == 81
