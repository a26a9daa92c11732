from pathlib import Path

import pytest
from helpers import command, play_saved, random_commands

import gridgames
from gridgames.play.replay import Replay

EXAMPLES = sorted((Path(__file__).parents[2] / "docs" / "scenarios").glob("*.toml"))
DUEL = 'map = "H"\n[[ships]]\nclass = "classic"\nrandom = 3\n'


@pytest.fixture
def load(tmp_path):
    def load(text, game="trek"):
        (tmp_path / "mine.toml").write_bytes(text.encode())
        return gridgames.start(game, seed="a", scenario=tmp_path / "mine.toml")

    return load


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_each_example_plays_saves_and_replays_unranked(path, saves):
    run = play_saved(saves, path.stem.partition("-")[0], 0, scenario=path, seed="a")
    for action in random_commands(run, "a", 150):
        scene = run.scene()
        assert all(len(choice.label) <= 8 for choice in scene.keypad.values())
        run.submit(action)
        list(run.frames())
    assert run.marks == ("scenario",)
    assert Replay(run.journal.path).entries[-1].state == run.entry.state


def test_the_defaults_are_the_classic_duel(load):
    report = load(DUEL).report()
    ships = [report.player, *report.enemies]
    assert [(ship["hull"], ship["shields"]) for ship in ships] == [(400, 4000)] * 4
    assert {tuple(ship["damage"]) for ship in report.enemies} == {(80, 800)}
    assert all(action.isdigit() for action in report.actions)


def test_rules_hold_for_all_ships_unless_one_differs(load):
    text = (
        DUEL
        + "shields = 7\n[rules]\nhull = 100\nshield_ratio = 2.5\nphasers = 9\n[player]\nhull = 10"
    )
    report = load("\ufeff" + text.replace("\n", "\r\n")).report()
    assert (report.player["hull"], report.player["shields"]) == (10, 25)
    assert [report.enemies[0][key] for key in ("hull", "shields", "damage")] == [100, 7, [9, 9]]


def test_a_scenarios_words_are_shown_as_text(load):
    run = load('title = "\\u001b[2J"\nbriefing = "\\u001b[2J two\\nlines"\n' + DUEL)
    assert run.news[0].text == r"\x1b[2J: \x1b[2J two lines"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "map: this key is needed"),
        ("map = ", "not valid TOML.*"),
        ("colour = 1\n" + DUEL, "colour: there is no such key"),
        (DUEL + "hul = 3", r"ships\[0\].hul: there is no such key"),
        (DUEL + "hull = 0", r"ships\[0\].hull: expected a whole number of at least 1"),
        (DUEL + '[player]\ncloak = "yes"', "player.cloak: expected true or false"),
        (DUEL + "[rules]\nphasers = [9, 1]", "rules.phasers: the least damage comes first"),
        (DUEL + "[rules]\nphasers = 9999", "rules.phasers: expected a number from 0 to 2000"),
        (DUEL + "[rules]\nshield_ratio = nan", "rules.shield_ratio: expected"),
        (DUEL + "shields = 1\nshield_ratio = 1", "shield_ratio: give this or shields"),
        (DUEL + '[player]\nupgrades = ["wings"]', "player.upgrades: there is no 'wings'; choose"),
        (DUEL.replace("classic", "frigate"), r"ships\[0\].class: there is no 'frigate'"),
        (DUEL.replace("3", "9").replace('"H"', '"Hd"'), "ships: there may be at most 9"),
        ('map = "H"', "objective: destroy needs an enemy"),
        ('map = "dd"', "map: it needs one H"),
        ('map = "H{d"', "map: line 1, column 2: .*'{'"),
        ('map = "Hd"\nobjective = "gate"', "objective: gate needs one gate"),
        ('map = "H#O\\n##"\nobjective = "gate"', "map: the gate or a beacon cannot be reached"),
        ('map = "F#\\n##\\nHO"\nobjective = "protect"', "map: the freighter has no safe way"),
        (DUEL + '[[ships]]\nclass = "classic"', r"ships\[1\].letter: an earlier table has K"),
        ("a = " + "[" * 5000, "not valid TOML"),
    ],
    ids=range(21),
)
def test_a_wrong_scenario_names_the_key_and_the_cause(load, text, cause):
    with pytest.raises(gridgames.BadInput, match=f"mine.toml: .*{cause}"):
        load(text)


def test_a_wrong_scenario_is_one_line_and_status_2(tmp_path):
    (tmp_path / "bad.toml").write_text('"a\\nb" = 1')
    status, _, errors = command("trek", "--scenario", tmp_path / "bad.toml")
    assert (status, errors.count("\n")) == (2, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('map = "P"', "map: it needs one E"),
        ('map = "PTE\\nTT"', "map: the exit, an errand or a friend cannot be reached"),
        ('map = "PE@"', "lost_friends: name one for each @"),
        ('map = "PEo"', "map: cairns need exactly one key"),
        ('map = "PEd"', "map: one doll d goes with one grave"),
        ('map = "PE\\nhhhhhhhhh"', "at most 8 haunts"),
        ('map = "PE"\nentity = "fox"', "entity: there is no 'fox'"),
        ('map = "PE"\nparty.friends = ["mara", "Mara"]', "party.friends: a friend is named twice"),
        ('map = "PE"\nparty.courage = 101', "party.courage: above rules.courage"),
        ('map = "PE"\nrules.new_tokens = [3, 1]', "rules.new_tokens: the fewest comes first"),
        (
            'map = "PE"\nrules.panic_percent = 101',
            "rules.panic_percent: expected a whole number of at most 100",
        ),
        ('map = "PE"\ngame = "trek"', "game: this says 'trek'"),
    ],
    ids=range(12),
)
def test_a_wrong_forest_scenario_names_the_key_and_the_cause(load, text, cause):
    with pytest.raises(gridgames.BadInput, match=f"mine.toml: .*{cause}"):
        load(text, "forest")


@pytest.mark.parametrize(
    "text",
    [
        'map = """\n    H..#\n    ...R\n    """',
        'map = """\n\tH..#\n\t...R\n"""',
        'map = """\r\n  H  #\r\n     R\r\n  """',
        'map = """ \nH..#\n...R\n"""',
        "game = 'Trek'\nmap = '''\t\nH..#\n...R'''",
    ],
    ids=range(5),
)
def test_a_map_as_people_type_it_is_not_shifted(load, text):
    assert load(text).report() == load('map = "H..#\\n...R"').report()


def test_names_may_be_written_as_the_game_shows_them(load):
    shown = 'objective = "Destroy"\n[player]\nship = "Wayfarer"\nupgrades = ["Warp shock"]'
    run = load(f'map = "H"\n{shown}\n[[ships]]\nclass = "Raider"\nrandom = 1')
    assert run.report().campaign["upgrades"] == ["warp_shock"]
    shown = """entity = "The Tall One"\nparty.keepsakes = ["Hare's foot", "Tin whistle"]"""
    run = load(f'map = "PE&"\n{shown}', "forest")
    assert run.report().campaign["upgrades"] == ["hares_foot", "whistle"]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ('map = "Hd"\nship = "ox"', r"ship: it belongs under \[player\]"),
        ('map = "Hd"\n[player]\nobjective = "hold"', "player.objective: it belongs at the top"),
        ('map = "Hd"\ntitel = "x"', "did you mean title"),
        ('map = "PE"\n[party]\noil = 1', "a scenario for forest"),
        ('map = "PE"', "a scenario for forest"),
    ],
    ids=range(5),
)
def test_a_key_or_a_file_in_the_wrong_place_is_told_where_it_belongs(load, text, advice):
    with pytest.raises(gridgames.BadInput, match=advice):
        load(text)


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("utf-8", "Le gué ici: Don’t — run."), ("ascii", "Le gue ici: Don't - run.")],
)
def test_peoples_own_words_are_narrated_as_written(tmp_path, monkeypatch, encoding, shown):
    text = 'title = "Le gué\u00a0ici"\nbriefing = "Don’t — run."\nmap = "PE"'
    (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    assert shown in command("forest", "--scenario", tmp_path / "mine.toml", "--narrate")[1]
