"""Players' content: its faults, its limits, and runs that have it."""

import json
import re
import shutil
from pathlib import Path

import pytest
from helpers import command, every_campaign, stored

import gridgames
from gridgames import BadInput
from gridgames.content.entry import Word, tables_in, word_for
from gridgames.core.dice import Dice
from gridgames.core.game import Source
from gridgames.core.sprites import COLOURS
from gridgames.games import own_content
from gridgames.games.trek import campaign
from gridgames.play.checks import check
from gridgames.play.replay import Replay

DOCS = Path(__file__).parents[2] / "docs"
PACKS = {path.name.partition("-")[0]: path for path in (DOCS / "packs").iterdir()}
GUIDE = (DOCS / "packs.md").read_text(encoding="utf-8")
SNIPER, PICTURED = re.findall(r"(?ms)^```toml\n(.*?)^```", GUIDE)


def write(tmp_path, text, name="pack.toml"):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path / name


def faults(path):
    return [fault for finding in check(str(path)) for fault in finding.faults]


def test_the_manuals_packs_and_scenarios_pass_their_check(tmp_path):
    assert faults(write(tmp_path, SNIPER)) == faults(write(tmp_path, PICTURED)) == []
    status, output, _ = command("check", DOCS)
    assert (status, output.count("a pack for"), output.count("a scenario for")) == (0, 2, 8)


@pytest.mark.parametrize("change", [("YOOo..", "YOOo."), ("YOOo..", "YOOx.."), ("......\n", "")])
def test_a_wrong_sprite_is_refused_with_the_right_form(tmp_path, change):
    (fault,) = faults(write(tmp_path, PICTURED.replace(*change)))
    assert "enemy.dart.sprite: expected six rows of six pixels" in fault


def test_the_guide_has_every_colour_of_a_sprite():
    assert all(f"`{letter}`" in GUIDE for letter in COLOURS)


@every_campaign
def test_the_guide_has_every_word_of_enemies_and_upgrades(game):
    entries = [one for one in game.content.entries.values() if one.kind in ("enemy", "upgrade")]
    tables = [table for entry in entries for _, table in tables_in(entry)]
    words = {word_for(type(table).__name__) for table in tables if isinstance(table, Word)}
    assert {word for word in words if f"`{word}`" not in GUIDE} == set()


@pytest.mark.parametrize(
    ("right", "wrong", "place", "cause"),
    [
        ("hull = 3", "hul = 3", "enemy.sniper.hul", "did you mean hull?"),
        ("hull = 3", "", "enemy.sniper.hull", "needed"),
        ("hull = 3", 'hull = "three"', "enemy.sniper.hull", "whole number"),
        ("reach = 6", "reach = 60", "enemy.sniper.fires.reach", "9"),
        ('"beams"', '"beam"', "enemy.sniper.fires.do", "did you mean beams?"),
        ('"struck"', '"struk"', "upgrade.shock_plating.effects[0].on", "did you mean struck?"),
        ('"struck"', '"rest"', "upgrade.shock_plating.effects[0]", "cannot act on rest"),
        ("[enemy.", "[enemie.", "enemie", "did you mean enemy?"),
        ("{reach cell}", "{raech cell}", "enemy.sniper.text", "did you mean reach?"),
        (
            "hull = 3",
            'hull = 3\nnext_life = "warden_woke"',
            "next_life",
            "did you mean warden_woken?",
        ),
        ('letter = "D"', 'letter = "R"', "enemy.sniper.letter", "enemy.raider has R"),
        ("taken = 4", "taken = 5", "examples[0].expect.taken", "expected 5, but it is 4"),
        ("taken = 4", "takne = 4", "examples[0].expect.takne", "did you mean taken?"),
        ("[enemy.sniper]", "[enemy.mine]", "enemy.mine.id", "terrain.mine"),
        ("damage = 4", "", "enemy.sniper", "needs damage"),
        ('{ do = "hunt", keep = 4, line_up = 25 }', '"wander"', "moves", '{ do = "wander" }'),
        ("hull = 3", "hull = ", "not valid TOML", "line 7"),
    ],
)
def test_a_fault_is_given_its_file_key_cause_and_nearest_name(tmp_path, right, wrong, place, cause):
    fault = faults(write(tmp_path, SNIPER.replace(right, wrong)))[0]
    assert re.search(f"pack.toml: .*{re.escape(place)}: .*{re.escape(cause)}", fault), fault


def test_check_lists_every_fault_and_play_refuses_the_pack(tmp_path):
    path = write(tmp_path, SNIPER.replace("hull", "hul").replace("splash", "splosh"))
    status, _, errors = command("check", path)
    assert (status, len(errors.splitlines())) == (2, 2)
    status, output, errors = command("trek", "--pack", path, "--json")
    assert (status, "hul" in output + errors) == (2, True)


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("forest", SNIPER, "this pack is for 'trek'"),
        ("trek", SNIPER.replace('"D"', '"#"'), "terrain.asteroid has #"),
        ("trek", SNIPER + "#" * 70_000, "64 KiB"),
        ("trek", "a = " + "[" * 5000, "not valid TOML"),
        (
            "trek",
            "".join(f'[upgrade.u{n}]\nname = "u"\ngives.hull = 1\n' for n in range(600)),
            "at most 600",
        ),
        (
            "trek",
            SNIPER.replace("hull", 'duty = { do = "launch", enemy = "sniper", every = 1 }\nhull'),
            "loops for ever: sniper > sniper",
        ),
        ("trek", '[life.a]\nname = "a"\nletter = "a"\nhull = 1\nnext_life = "a"', "loops"),
        (
            "forest",
            '[boss.a]\nname = "a"\nact = 1\nrivers = { terrain = "waystone", columns = [2] }',
            "a river cannot be of errands",
        ),
    ],
    ids=["other game", "letter", "size", "depth", "count", "launches", "lives", "river"],
)
def test_a_pack_is_refused(tmp_path, game, text, cause):
    with pytest.raises(BadInput, match=cause):
        gridgames.start(game, packs=[write(tmp_path, text)])


def test_effects_that_set_each_other_off_come_to_an_end(tmp_path):
    text = """
        game = "trek"
        [upgrade.chain]
        name = "Chain"
        effects = [{ on = "kill", do = "splash", damage = 99, reach = 9 }]
        examples = [{ map = "Hd.R.L.B.Z/W", keys = "5+6", expect = { raider = 0, sapper = 0 } }]
    """
    assert faults(write(tmp_path, text)) == []


def test_a_packs_text_stays_text(tmp_path):
    hostile = r"\u001b]0;owned\u0007 {0.__class__} %s"
    path = write(tmp_path, SNIPER.replace("Its beam", hostile.partition(" {")[0] + " %s"))
    output = command("codex", "trek", "--pack", path)[1]
    assert r"\x1b]0;owned" in output
    assert "\x1b" not in output
    assert "is no number" in faults(write(tmp_path, SNIPER.replace("Its beam", hostile)))[0]


def test_a_packs_pieces_are_met_and_drafted():
    enemies, offers = set(), set()
    for seed in range(12):
        run = gridgames.start("trek", seed=seed, packs=[PACKS["trek"]], difficulty=0)
        run.submit("cheat")
        for _ in range(60):
            report = run.report()
            enemies |= {ship["class"] for ship in report.enemies}
            offers |= {option["id"] for option in report.campaign["options"]}
            run.submit(run.game.bots()["greedy"](run.seen, Dice(0)))
    assert "corsair" in enemies
    assert offers & {"dynamo", "flak_warheads"}


def test_a_pack_replaces_a_piece_only_in_its_own_runs(tmp_path):
    path = write(tmp_path, '[start.ox]\nname = "Ox"\nhull = 77')
    runs = [gridgames.start("trek", "campaign", start="ox", packs=one) for one in ([path], [])]
    assert [run.report().player["hull"] == 77 for run in runs] == [True, False]


@pytest.mark.parametrize("game", PACKS)
def test_a_run_is_unranked_and_outlives_its_pack(game, saves, tmp_path):
    pack = shutil.copytree(PACKS[game], tmp_path / "pack")
    path = stored(saves, game, steps=3, packs=(pack,), seed="a")
    shutil.rmtree(pack)
    assert saves.library.summaries()[0].marks == ("pack",)
    assert str(tmp_path) not in path.read_text(encoding="utf-8")
    assert len(Replay(str(path)).game.content.added) == 5
    assert saves.resume().report().grid == Replay(str(path)).at(3).report().grid


def test_a_run_outlives_a_later_version_taking_its_packs_id_and_letter(saves, tmp_path):
    path = stored(saves, steps=3, packs=(write(tmp_path, SNIPER),), seed="a")
    before = Replay(str(path)).at(3).report()
    later = '[upgrade.sniper]\nname = "x"\ngives.hull = 1\n[terrain.y]\nname = "y"\nletter = "D"'
    game = Replay(str(path)).game
    with pytest.MonkeyPatch.context() as patch:
        own = own_content(campaign.__file__)
        patch.setattr(campaign, "own_content", lambda _: [*own, Source("later.toml", later)])
        game.with_packs.cache_clear()
        assert Replay(str(path)).game.content.upgrades["sniper"]
        assert Replay(str(path)).at(3).report() == before
    game.with_packs.cache_clear()


def test_the_guides_enemy_is_on_the_first_board(tmp_path):
    run = gridgames.start("trek", packs=[write(tmp_path, SNIPER)])
    assert "sniper" in [ship["class"] for ship in run.report().enemies]


@pytest.mark.parametrize(("game", "piece"), [("trek", "dynamo"), ("forest", "tinderbox")])
def test_the_codex_and_the_simulator_take_a_pack(game, piece):
    rows = json.loads(command("codex", game, "--json", "--pack", PACKS[game])[1])
    (row,) = [row for row in rows if row["id"] == piece]
    assert (row["kind"], row["active"], "{" in row["text"]) == ("upgrade", False, False)
    kinds = {"start", "enemy", "boss", "upgrade", "objective", "region", "difficulty"}
    assert {row["kind"] for row in rows} >= kinds
    assert all(row["name"] and row["text"] for row in rows)
    simulate = "sim", game, "campaign", "--bot", "greedy", "--games", 2, "--seed", "a", "--json"
    plain, packed = (
        json.loads(command(*simulate, *more)[1]) for more in ([], ["--pack", PACKS[game]])
    )
    assert plain["steps"] != packed["steps"]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("settings.toml", 'theme = "drak"', "theme"),
        ("map.txt", "P.Q\nE", "Q"),
        ("duel.toml", 'map = "H.R"\n[rules]\ntorpedos = 3', "torpedo"),
    ],
)
def test_other_files_are_checked_too(tmp_path, name, text, cause):
    (fault,) = faults(write(tmp_path, text, name))
    assert name in fault
    assert cause in fault


def test_a_tip_comes_in_a_glade_that_is_full_of_prizes(tmp_path):
    region = '[region.{}]\nname = "a"\nscatter = {{ campfire = 15, oil_flask = 15 }}\n'
    regions = gridgames.start("forest", "campaign").game.content.regions
    run = gridgames.start("forest", packs=[write(tmp_path, "".join(map(region.format, regions)))])
    run.submit("tip")
    assert run.news[0].facts["action"] in run.actions
