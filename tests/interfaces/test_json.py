import msgspec
from helpers import every_game, json_play, random_commands

import gridgames


@every_game
def test_json_and_python_report_the_same_game(game):
    run = gridgames.start(game.info.name, game.info.variant, seed="same")
    reports, typed = [run.report()], ""
    for action in random_commands(run, 1, 100):
        run.submit(action)
        reports.append(run.report())
        typed += action + "\n"
    printed = json_play(game.info.name, game.info.variant, "--seed", "same", typed=typed)
    assert printed == msgspec.json.decode(msgspec.json.encode(reports))
    assert all(event["type"] and event["text"] for line in printed for event in line["events"])


def test_the_first_trek_object():
    (first,) = json_play("trek", "--seed", "a")
    assert first["player"] == {"row": 0, "col": 0, "hull": 400, "shields": 4000}
    assert first["enemies"][0] == {"id": 1, "row": 0, "col": 4, "hull": 400, "shields": 4000}
    assert first["grid"][0] == "H...C....."
    assert (first["turn"], first["phase"], first["status"]) == (1, "move", "playing")
    assert (first["actions"], first["error"]) == (["2", "3", "5", "6"], None)
    assert "no-win" in first["events"][0]["text"]


def test_hits_name_both_ships_and_the_roll():
    last = json_play("trek", "--seed", "a", typed="3\n3\n9\n")[-1]
    hits = [(e["by"], e["target"], e["damage"]) for e in last["events"] if e["type"] == "hit"]
    assert hits == [("player", 1, 416), (1, "player", 326)]
    assert last["player"]["shields"] == 4000 - 326


def test_a_refused_line_changes_nothing():
    first, *refused = json_play("trek", typed=b"8\n\n0\n{}\n\xff\n" + b"x" * 5000 + b"\n")
    assert len(refused) == 6
    for line in refused:
        assert line["error"]
        assert line == first | {"events": [], "error": line["error"]}


def test_it_exits_after_the_object_that_ends_the_game():
    lines = json_play("forest", "--seed", "panic", typed="5\n" * 50)
    assert [line["status"] for line in lines] == ["playing"] * (len(lines) - 1) + ["lost"]
    assert lines[-1]["actions"] == []
    _, cheat, debug, last = json_play("forest", typed="cheat\ndebug\nquit\n5\n")
    assert (cheat["cheat"], cheat["debug"], debug["debug"]) == (True, False, True)
    assert (last["status"], last["turn"], last["events"][0]["type"]) == ("playing", 1, "quit")


def test_panic_steps_give_direction_and_result():
    steps = []
    for seed in range(30):
        run = gridgames.start("forest", seed=seed)
        while not run.over:
            run.submit("7" if "7" in run.actions else "5")
            steps += [event for event in run.report().events if event["type"] == "panic_step"]
    assert {step["result"] for step in steps} == {"moved", "blocked", "off_grid"}
    assert {step["direction"] for step in steps} == {1, 2, 3, 4, 6, 7, 8, 9}


def test_a_threat_says_whose_it_is():
    reports = json_play("trek", "campaign", "--seed", "a", typed="5\n" * 4)
    report = max(reports, key=lambda report: len(report["campaign"]["threats"]))
    classes = {enemy["id"]: enemy["class"] for enemy in report["enemies"]}
    threats = report["campaign"]["threats"]
    assert threats
    assert all(
        classes[threat["by"]] == threat["source"] for threat in threats if threat["by"] != "flare"
    )


def test_undo_is_a_command_and_not_an_action():
    _, before, moved, undone, refused = json_play("trek", "--seed", "a", typed="3\n3\nundo\nundo\n")
    assert (moved["phase"], "undo" in moved["actions"]) == ("fire", False)
    assert undone | {"events": []} == before | {"events": []}
    assert refused["error"] == "No move can be taken back."
