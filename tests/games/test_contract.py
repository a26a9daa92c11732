"""What must hold for every game and variant."""

import hashlib

import msgspec
import pytest
from helpers import every_game, random_commands
from hypothesis import given
from hypothesis import strategies as st

import gridgames
from gridgames.core.game import ACTIONS

seeds = st.integers(0, 10**6)

# Any change to these is a change to what every shared seed means.
FINGERPRINTS = {
    "Forest campaign": "17acd00b5de4",
    "Trek campaign": "4ee4bf3b5580",
    "Forest classic": "f9f8591d6542",
    "Trek classic": "f4439da88110",
    "Forest tutorial": "95626e403233",
    "Trek tutorial": "cc0dd0a563a4",
}


def begin(game, seed):
    return gridgames.start(game.info.name, game.info.variant, seed=seed)


@every_game
def test_a_seed_gives_the_same_game_everywhere(game):
    digest = hashlib.sha256()
    for seed in "alpha", "béta", "7":
        run = begin(game, seed)
        for action in random_commands(run, seed):
            run.submit(action)
            report = run.report()
            digest.update(msgspec.json.encode([report.grid, report.player, report.enemies]))
    assert digest.hexdigest()[:12] == FINGERPRINTS[game.info.title]


@every_game
@given(seed=seeds)
def test_exactly_the_listed_actions_are_accepted_and_refusals_change_nothing(game, seed):
    run = begin(game, seed)
    for action in random_commands(run, seed, 40):
        before = run.report()
        for key in ACTIONS - set(run.actions):
            with pytest.raises(gridgames.IllegalAction) as refusal:
                run.submit(key)
            assert len(str(refusal.value)) <= 27 or run.seen.phase == "panic"
        with pytest.raises(gridgames.UnknownCommand):
            run.submit("north")
        assert run.report() == before
        assert {choice.action for choice in run.scene().keypad.values()} <= set(run.actions)
        run.submit(action)
        assert bool(run.actions) == (run.status == "playing")


@every_game
@given(seed=seeds)
def test_debug_changes_no_roll_and_shows_nothing_while_off(game, seed):
    plain, watched = begin(game, seed), begin(game, seed)
    for action in random_commands(plain, seed, 60):
        watched.submit("debug")
        plain.submit(action)
        watched.submit(action)
        assert bool(watched.debug_log) == watched.mode.debug
        assert msgspec.structs.replace(watched.seen, mode=plain.mode) == plain.seen
    assert not plain.debug_log


@every_game
@given(seed=seeds)
def test_a_move_forecast_as_safe_never_kills(game, seed):
    run = begin(game, seed)
    for action in random_commands(run, seed):
        choice = run.scene().keypad.get(action)
        forced = len(run.actions) == 1
        run.submit(action)
        if choice and not forced and choice.death_chance == 0:
            assert run.status != "lost"


@every_game
@given(seed=seeds)
def test_scenes_fit_their_stated_room_and_hold_no_dice(game, seed):
    run = begin(game, seed)
    for action in random_commands(run, seed, 100):
        run.submit(action)
        scene = run.scene()
        assert run.seen.dice == 0
        assert all(len(choice.label) <= 8 for choice in scene.keypad.values())
        frames = list(run.frames())
        assert all(len(tile.glyph) == 1 for frame in frames for tile in frame.tiles.values())
        assert all(len(mark.text) <= 4 for frame in frames for mark in frame.layers.marks.values())


@every_game
@given(seed=seeds)
def test_preparing_for_the_next_key_changes_nothing(game, seed):
    plain, prepared = begin(game, seed), begin(game, seed)
    for number, action in enumerate(random_commands(plain, seed, 15)):
        list(prepared.prepare())
        for command in ["cheat", action] if number == 4 else [action]:
            plain.submit(command)
            prepared.submit(command)
        assert (prepared.report(), prepared.scene()) == (plain.report(), plain.scene())


@every_game
def test_a_quit_is_neither_won_nor_lost_and_ends_play(game):
    run = begin(game, "quit")
    run.submit("quit")
    assert (run.status, run.over, run.actions) == ("playing", True, [])
    with pytest.raises(gridgames.IllegalAction):
        run.submit("5")
