import json
import time

import pytest
from helpers import command, json_play, play_saved, stored

from gridgames.games import find_game
from gridgames.play.launch import following
from gridgames.play.replay import Replay
from gridgames.store.library import Summary
from gridgames.store.scores import place_of, standings
from gridgames.views.history import share_line, verdict


def history(*results):
    return [
        Summary(id=f"r{n}", game="g", variant="v", status=status, path="", score=score, time=n)
        for n, (status, score) in enumerate(results)
    ]


def test_best_scores_rates_and_streaks():
    runs = history(
        ("won", 5), ("won", 9), ("won", 7), ("lost", 1), ("won", 9), ("playing", None), ("won", 2)
    )
    (table,) = standings(reversed(runs))
    assert (table.runs, table.wins, table.streak, table.best_streak) == (6, 5, 2, 3)
    assert [run.id for run in table.best] == ["r1", "r4", "r2", "r0", "r6"]
    assert (place_of("r4", runs), place_of("r5", runs)) == ((2, 6), None)
    assert standings(history(("won", 1), ("lost", 1)))[0].streak == 0


def test_marked_runs_are_listed_but_not_ranked(saves, tmp_path):
    (tmp_path / "near.txt").write_text("PE")
    honest = stored(saves, "forest", seed="a")
    stored(saves, "forest", commands=["cheat", "cheat"])
    stored(saves, "forest", commands=["debug"])
    custom = play_saved(saves, "forest", map_file=tmp_path / "near.txt")
    assert verdict(saves, custom) == "Not ranked: custom map."
    assert following(custom, custom.mode).marks == ("custom map",)
    practice = saves.practise(Replay(str(honest)), 1)
    while not practice.over:
        practice.submit("5")
    assert following(practice, practice.mode).marks == ()
    saves.put_away()
    marks = sorted(run["marks"] for run in json.loads(command("runs", "--json")[1]))
    assert marks == [[], ["cheat"], ["custom map"], ["debug"], ["practice"]]
    (table,) = json.loads(command("scores", "--json")[1])
    assert (table["runs"], table["best"][0]["id"]) == (1, honest.stem)
    assert "1 run, 0 won (0%)" in command("scores")[1]


def test_the_daily_game_follows_the_utc_date_in_every_time_zone(monkeypatch):
    before = time.strftime("daily-%Y-%m-%d", time.gmtime())
    seeds = set()
    for zone in "AAA-14", "BBB+12":
        monkeypatch.setenv("TZ", zone)
        seeds.add(json_play("trek", "--daily")[0]["seed"])
    assert seeds <= {before, time.strftime("daily-%Y-%m-%d", time.gmtime())}


@pytest.mark.parametrize(
    "first_try",
    [
        {"daily": True},
        {"seed": "daily-2030-05-06"},
        {"seed": "daily-2030-05-06", "start": "Ramblers", "difficulty": 1},
    ],
    ids=["daily", "seed", "defaults"],
)
def test_an_unfinished_first_try_is_continued_even_if_begun_a_day_early(
    saves, monkeypatch, first_try
):
    game = find_game("forest", "campaign")
    day = "2030-05-06" if "daily" in first_try else "2030-05-05"
    monkeypatch.setattr("gridgames.play.launch.today", lambda: day)
    first = play_saved(saves, game, 3, **first_try)
    monkeypatch.setattr("gridgames.play.launch.today", lambda: "2030-05-06")
    again = play_saved(saves, game, 0, daily=True)
    assert (again.step, again.marks, again.journal.path) == (3, (), first.journal.path)


@pytest.mark.parametrize("command", ["tip", "debug"])
@pytest.mark.parametrize(("steps", "counts"), [(0, False), (2, False), (8, True)])
def test_a_loss_cannot_be_wiped_off_the_record(saves, command, steps, counts):
    run = play_saved(
        saves, "forest", commands=["5"] * steps + [command] + ["5"] * (10 - steps), seed="a"
    )
    assert run.status == "lost"
    assert ("counts as a loss" in verdict(saves, run)) == counts
    table = standings(saves.library.summaries())
    assert [(row.runs, row.wins, row.best) for row in table] == ([(1, 0, [])] if counts else [])


def test_only_the_first_try_at_a_daily_game_is_ranked(saves, monkeypatch):
    monkeypatch.setattr("gridgames.play.launch.today", lambda: "2030-05-06")
    first = play_saved(saves, "forest", daily=True)
    second = play_saved(saves, "forest", daily=True)
    assert (first.marks, second.marks) == ((), ("daily retry",))
    assert play_saved(saves, "trek", 0, daily=True).marks == ()
    assert share_line(second) == (
        f"gridgames daily 2030-05-06, Forest classic: lost on turn {second.seen.turn}, "
        f"score {second.ending().score} (daily retry)"
    )


def test_a_daily_game_ends_with_its_line_to_share_and_takes_no_seed():
    assert "gridgames daily" in command("forest", "--daily", typed="5\n" * 40)[1].splitlines()[-1]
    assert command("forest", "--daily", "--seed", "a")[0] == 2
