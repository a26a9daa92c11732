import errno
import json
import os
import tempfile
import threading
from contextlib import suppress
from itertools import islice
from pathlib import Path

import pytest
from helpers import command, every_game, latest_unfinished, play_saved, random_commands, stored
from hypothesis import given, settings
from hypothesis import strategies as st

import gridgames
from gridgames.play.launch import Options, new_run
from gridgames.play.replay import Replay
from gridgames.play.saves import Saves
from gridgames.store import flusher, locks
from gridgames.store.library import Library


def steps_in(path):
    return [entry.step for entry in Replay(str(path)).entries]


@every_game
@settings(max_examples=15)
@given(seed=st.integers(0, 10**6), breaks=st.sets(st.integers(0, 60)), debug=st.booleans())
def test_saving_and_loading_at_any_step_equals_unbroken_play(game, seed, breaks, debug):
    unbroken = new_run(game, Options(seed=seed))
    with tempfile.TemporaryDirectory() as home, Saves(Library(home)) as saves:
        broken = saves.begin(new_run(game, Options(seed=seed)))
        for number, action in enumerate(random_commands(unbroken, seed, 60)):
            if number in breaks:
                broken = saves.resume()
                assert broken.scene() == unbroken.scene()
                assert list(broken.log)[-2].text == unbroken.log[-1].text
            for typed in ["debug"] * (debug and number == 3) + [action]:
                unbroken.submit(typed)
                broken.submit(typed)
            assert broken.entry.state == unbroken.entry.state
            assert (broken.news, broken.marks) == (unbroken.news, unbroken.marks)


def test_kills_at_random_moments_lose_no_shown_turn():
    pytest.importorskip("termios", reason="needs a Unix terminal")
    from kill_test import kills

    assert "SIGKILL" in list(islice(kills(seed=1), 20))


def test_a_quit_is_resumable_and_a_death_is_final(saves):
    play_saved(saves, "forest", 2, seed="a").submit("quit")
    run = saves.resume()
    assert run.seen.turn == 3
    while not run.over:
        run.submit("5")
    with pytest.raises(gridgames.BadInput, match="no run to resume"):
        saves.resume()
    (summary,) = saves.library.summaries()
    with pytest.raises(gridgames.BadInput, match="was lost"):
        saves.resume(summary.id)


def test_a_death_is_final_even_if_the_process_dies_on_the_end_screen(saves, home):
    play_saved(saves, "forest", seed="a")
    assert latest_unfinished(Library(str(home))) is None


def test_a_new_run_destroys_none_and_the_latest_is_resumed(saves):
    first, second = (stored(saves, steps=steps, seed="a") for steps in (1, 2))
    os.utime(second, (1, 1))
    assert saves.resume().journal.path == str(first)
    assert saves.resume(second.stem).entry.step == 2


def test_plain_mode_saves_and_json_does_not():
    command("trek", "--json", typed="5\n")
    assert json.loads(command("runs", "--json")[1]) == []
    command("forest", "--seed", "a", typed="3\n3\n-1\n")
    (run,) = json.loads(command("runs", "--json")[1])
    assert [run[key] for key in ("game", "variant", "status", "turn")] == [
        *("forest", "classic", "playing", 3)
    ]
    assert Path(run["path"]).stem == run["id"]
    assert "Turn 4" in command("resume", run["id"], typed="3\n")[1]
    assert "Turn 4" in command(typed="c\n")[1]


def test_a_second_process_is_refused_while_other_runs_play_on(saves):
    run = play_saved(saves, steps=2)
    status, _, errors = command("resume", typed="5\n")
    assert (status, errors.count("\n")) == (2, 1)
    assert "being played in another window" in errors
    assert command("forest", typed="5\n")[0] == command("replay", run.journal.path)[0] == 0
    run.submit("5")
    assert steps_in(run.journal.path) == [0, 1, 2, 3]


def test_without_locks_two_players_of_one_run_both_keep_their_turns(saves, home, monkeypatch):
    def no_locks(_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(locks, "_lock", no_locks)
    first = play_saved(saves, steps=0, seed="a")
    with Saves(Library(str(home))) as rival:
        second = rival.resume()
        first.submit("2")
        second.submit("6")
        first.submit("2")
    ends = [Replay(run.path).entries[-1].state for run in saves.library.summaries()]
    assert {state.galaxy.player.cell for state in ends} == {20, 1}


@pytest.mark.parametrize("room", [0, 10, 400, 1500])
def test_a_full_disk_stops_nothing_and_saving_catches_up(saves, monkeypatch, room):
    real_write = os.write

    def write(descriptor, data):
        nonlocal room
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        written = real_write(descriptor, data[:room])
        room -= written
        return written

    monkeypatch.setattr(os, "write", write)
    run = play_saved(saves, steps=5, seed="a")
    assert saves.trouble == "No space left on device"
    saves.put_away()
    room = 10**6
    saves.catch_up()
    assert saves.trouble == ""
    assert steps_in(run.journal.path) == [0, 1, 2, 3, 4, 5]
    assert len(saves.library.summaries()) == 1


def test_a_run_that_is_ahead_of_its_file_is_resumed_from_memory(saves, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    run = play_saved(saves, "forest", 2, seed="a")
    monkeypatch.setattr(os, "write", full)
    run.submit("5")
    run.submit("quit")
    saves.put_away()
    assert saves.resumable() == "Forest classic, turn 4"
    assert "another window" in command("resume")[2]
    assert saves.resume() is run
    while not run.over:
        run.submit("5")
    saves.put_away()
    assert saves.resumable() == ""
    with pytest.raises(gridgames.BadInput, match="was lost"):
        saves.resume(run.journal.path)


def test_a_run_that_never_reached_the_disk_leaves_no_file(home, monkeypatch):
    with monkeypatch.context() as patch, Saves(Library(str(home))) as saves:
        patch.setattr(os, "write", lambda *_: os.stat(home / "absent"))
        play_saved(saves, steps=2, daily=True)
    assert saves.library.summaries() == []


def test_an_unwritable_folder_is_shown_and_caught_up_with(launch, home, saves):
    home.write_text("a file where the folder should be")
    terminal = launch("trek", "--seed", "a")
    terminal.press("5.", "Turn 3")
    assert "NOT SAVING: Not a directory" in terminal.text
    status, output, errors = command("trek", typed="5\n")
    assert (status, "NOT SAVING" in output, "written elsewhere" in errors) == (0, True, True)
    home.unlink()
    terminal.send("5")
    terminal.wait_until(lambda: "NOT SAVING" not in terminal.text)
    assert steps_in(latest_unfinished(saves.library).path) == [0, 1, 2, 3]


def test_a_run_whose_file_is_deleted_goes_on_in_a_new_one(saves):
    run = play_saved(saves, steps=2, seed="a")
    saves.library.flusher.now()
    with suppress(PermissionError):  # Windows refuses, which also keeps the run.
        os.remove(run.journal.path)
    run.submit("5")
    assert saves.resume().entry.step == 3


def test_flushing_happens_by_itself_and_not_in_the_players_thread(saves, monkeypatch):
    flushed, threads = threading.Event(), set()

    def fsync(_):
        threads.add(threading.current_thread())
        flushed.set()

    monkeypatch.setattr(flusher, "DELAY", 0)
    monkeypatch.setattr(os, "fsync", fsync)
    play_saved(saves, steps=3)
    assert flushed.wait(10)
    assert threading.current_thread() not in threads


@every_game
def test_a_500_step_run_is_under_a_megabyte_and_a_half(saves, game):
    path = stored(saves, game, 500, ["cheat"], seed="long")
    assert path.stat().st_size / len(steps_in(path)) * 500 < 1_500_000


def test_a_run_whose_file_was_deleted_after_its_last_step_is_still_saved(saves):
    run = play_saved(saves, steps=3)
    with suppress(PermissionError):  # Windows refuses, which also keeps the run.
        Path(run.journal.path).unlink()
    saves.put_away()
    assert saves.resume().entry == run.entry


def test_play_goes_on_and_is_saved_when_no_thread_can_be_started(saves, monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    play_saved(saves, steps=3)
    assert saves.resume().entry.step == 3


def test_the_flushing_thread_ends_with_the_career(home, monkeypatch):
    monkeypatch.setattr(flusher, "DELAY", 0)
    before = set(threading.enumerate())
    with Saves(Library(str(home))) as saves:
        play_saved(saves, steps=3)
        (thread,) = set(threading.enumerate()) - before
    thread.join(10)
    assert not thread.is_alive()
