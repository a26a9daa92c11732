"""Runs that earlier versions stored. 0.1 itself made those of format 1, and their numbers."""

import json
import lzma
from pathlib import Path

import pinned
import pytest
from helpers import command, every_game, play_saved
from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.games import find_game
from gridgames.play.replay import Replay
from gridgames.play.review import Review
from gridgames.store.run_format import FORMAT
from gridgames.store.scores import standings

SAMPLES = Path(__file__).parent / "samples"
RECORDED = {
    f"{path.name.removesuffix('-numbers.json')}-{name}": facts
    for path in sorted(SAMPLES.glob("format-*-numbers.json"))
    for name, facts in json.loads(path.read_text()).items()
}
every_sample = pytest.mark.parametrize("name", RECORDED)


def lines_of(name):
    return lzma.decompress((SAMPLES / f"{name}.run.xz").read_bytes()).splitlines(keepends=True)


def install(home, lines, name="old"):
    path = home / "runs" / "unfinished" / f"{name}.run"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"".join(lines))
    return path


def numbers(run):
    """All but the legal actions, which are for today's rules to say."""
    found = pinned.numbers(run)
    return found[:4] + found[5:]


def turning_points(replay):
    """The first step of each phase on each board, and of each life of a boss."""
    firsts = {}
    for index in range(replay.last):
        report = replay.at(index).report()
        bosses = [ship["class"] for ship in report.enemies if "_" in ship.get("class", "")]
        firsts.setdefault((report.campaign["board"], report.phase, *bosses), index)
    return firsts


@every_sample
def test_a_sample_lists_replays_and_resumes_with_its_own_numbers(name, home, saves):
    lines, facts = lines_of(name), RECORDED[name]
    path = install(home, lines)
    (listed,) = saves.library.summaries()
    assert (listed.turn, listed.status) == (facts["turn"], facts["status"])
    assert listed.score == facts["score"]
    replay = Replay(saves.library.locate(path.stem))
    shown = [numbers(replay.at(index)) for index in range(replay.last + 1)]
    assert pinned.digest(shown) == facts["numbers"]
    for index in turning_points(replay).values():
        assert replay.at(index).scene().tiles
        # Only the last steps are read, so the rest need not be copied.
        install(home, [lines[0], *lines[max(1, index - 1) : index + 2]], f"at-{index}")
        run = saves.resume(f"at-{index}")
        assert numbers(run) == shown[index]
        run.submit(run.actions[0])
        assert run.step == index + 1


def test_the_samples_of_format_1_hold_every_board_phase_and_life(home):
    def met(game):
        names = [name for name in RECORDED if name.startswith(f"format-1-{game}")]
        replays = [Replay(str(install(home, lines_of(name)))) for name in names]
        return {part for replay in replays for point in turning_points(replay) for part in point}

    common = {*range(1, 10), "move", "draft", "route"}
    lives = {"warden_woken", "matriarch_bare", "admiral_veiled", "admiral_burning"}
    assert met("trek") >= common | lives | {"fire"}
    assert met("forest") >= common | {"panic"}


@pytest.mark.parametrize("name", ["format-1-trek-ox-lost", "format-1-forest-poachers-lost"])
def test_an_old_run_is_reviewed(name, home):
    replay = Replay(str(install(home, lines_of(name))))
    entries = replay.entries[::12] + replay.entries[-8:]
    review = Review(replay.game, entries)
    list(review.study())
    assert (len(review.vitals), review.vitals[-1]) == (len(entries), 0)
    assert review.verdict


@pytest.mark.parametrize("name", ["format-1-trek-wayfarer-won", "format-1-forest-choir-won"])
def test_resuming_only_adds_to_an_old_file_so_no_kill_can_lose_it(name, home, saves):
    lines = lines_of(name)[:-12]
    old, path = b"".join(lines), install(home, lines)
    run = saves.resume()
    before = numbers(run)
    assert path.read_bytes() == old
    run.submit(run.game.bots()["greedy"](run.seen, Dice(0)))
    saves.put_away()
    new = path.read_bytes()
    assert new.startswith(old)
    assert json.loads(new[len(old) :])[1]["gridgames_format"] == FORMAT
    assert Replay(str(path)).entries[-1].state == run.entry.state
    for size in len(old) + 1, len(new) - 40:
        path.write_bytes(new[:size])
        assert numbers(saves.resume()) == before
        saves.put_away()
    assert command("replay", path)[0] == 0


@every_game
def test_a_short_sample_opens_whole_with_no_rule_run_and_plays_on(game, saves, monkeypatch):
    path = SAMPLES / f"format-1-{game.info.name}-{game.info.variant}.run"
    with monkeypatch.context() as patch:
        patch.setattr(type(game), "step", None)
        patch.setattr(type(game), "start", None)
        replay = Replay(str(path))
        scenes = [replay.at(index).scene() for index in range(replay.last + 1)]
    assert len(scenes) == len(path.read_bytes().splitlines()) - 1 > 5
    assert replay.at(replay.last).over
    practice = saves.practise(replay, 2)
    practice.submit(practice.actions[0])
    assert practice.entry.step == 3


def test_an_old_run_opens_after_its_ships_have_changed_weapons(home, monkeypatch):
    content = find_game("trek", "campaign").content
    for name in "cruiser", "mortar":
        changed = replace(content.ships[name], fires=content.ships["drone"].fires)
        monkeypatch.setitem(content.ships, name, changed)
    replay = Replay(str(install(home, lines_of("format-1-trek-ox-lost"))))
    assert all(replay.at(index).scene().tiles for index in range(0, replay.last, 3))


def test_scores_of_old_trek_rules_are_listed_apart(home, saves):
    for name in "format-1-trek-ox-lost", "format-1-forest-poachers-lost":
        install(home, lines_of(name), name)
    old, _ = sorted(saves.library.summaries(), key=lambda run: run.game != "trek")
    new = play_saved(saves, find_game("trek", "campaign"), 5000, difficulty=old.difficulty)
    assert new.over
    saves.put_away()
    table = [(one.game, one.old_rules, one.runs) for one in standings(saves.library.summaries())]
    assert table == [("forest", False, 1), ("trek", False, 1), ("trek", True, 1)]
    assert command("scores")[1].count("version 0.1") == 1


@pytest.mark.parametrize("share", [0.05, 0.3, 0.6])
def test_an_unfinished_old_trek_run_is_played_out_under_todays_rules(share, home, saves):
    lines = lines_of("format-1-trek-wayfarer-won")
    install(home, [lines[0], lines[int(len(lines) * share)]])
    run, dice = saves.resume(), Dice(0)
    run.submit("cheat")
    board = run.seen.journey.stage
    while not run.over and run.seen.journey.stage < board + 2:
        run.submit(run.game.bots()["reflex"](run.seen, dice))
    assert run.seen.journey.route.foes
