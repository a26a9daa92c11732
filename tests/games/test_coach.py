"""Look, tips and reviews, for every game."""

import json
import re
import textwrap

import pytest
from blunders import with_a_blunder
from helpers import command, every_campaign, every_game, random_commands, stored
from msgspec.structs import replace

import gridgames
from gridgames.core.dice import Dice
from gridgames.games import find_game
from gridgames.games.trek.rules.events import Hit
from gridgames.modes.entries import Piece
from gridgames.modes.tutorial import RETRY
from gridgames.play.launch import Options, new_run
from gridgames.play.replay import Replay
from gridgames.play.review import Review
from gridgames.play.tips import tip
from gridgames.views.text_art import chart


def begin(game, seed):
    return gridgames.start(game.info.name, game.info.variant, seed=seed)


def studied(game, entries):
    review = Review(game, entries)
    assert list(review.study())[-1] == 1
    return review


@every_game
def test_everything_drawn_is_explained_and_every_action_has_an_outlook(game):
    for seed in range(3):
        run, coach = begin(game, seed), game.coach()
        for action in random_commands(run, seed, 30):
            scene, sights = run.scene(), coach.sights(run.seen)
            drawn = {cell for cell, tile in scene.tiles.items() if tile.glyph != "·"}
            assert drawn <= set(sights)
            for legal in [] if scene.menu else set(run.actions) - {RETRY}:
                assert coach.outlook(run.seen, legal)
            run.submit(action)


@every_game
def test_a_tip_is_legal_marks_the_run_and_changes_no_roll(game):
    plain, helped = begin(game, "tip"), begin(game, "tip")
    for action in random_commands(plain, 1, 12):
        helped.submit("tip")
        assert helped.news[0].facts["action"] in helped.actions
        plain.submit(action)
        helped.submit(action)
        assert helped.entry.state == plain.entry.state
    assert set(helped.marks) - set(plain.marks) == {"assisted"}


@pytest.mark.parametrize("seed", range(3))
def test_a_trek_tips_claims_come_true(seed):
    run, claims = gridgames.start("trek", "campaign", seed=seed), 0
    while run.seen.turn < 15 and not run.over:
        action, text = tip(run.game, run.seen)
        planned = re.search(r"; then `(\w+)` (.*)", text)
        run.submit(action)
        if planned:
            run.submit(planned[1])
        elif run.seen.phase == "fire" and not text.startswith("Tip: `f"):
            run.submit("5")
        told = " ".join(message.text for message in run.news).lower()
        for name in re.findall(r"destroys the (\w+?)s?\b", text):
            claims += 1
            assert any(m.type == "destroyed" and name in m.text for m in run.news), (text, told)
        if "takes no damage" in text:
            assert "you:" not in told
    assert claims


@every_campaign
def test_a_planted_blunder_is_among_the_top_three(game):
    runs = [
        run
        for run in (with_a_blunder(game, seed, 8 + seed, 30) for seed in range(6))
        if run[1] is not None
    ]
    found = [
        blunder in [m.index for m in studied(game, entries).moments] for entries, blunder in runs
    ]
    assert len(found) >= 4
    assert sum(found) >= 0.8 * len(found)


@every_campaign
def test_a_review_does_not_depend_on_how_the_dice_fell(game):
    entries = with_a_blunder(game, 1, 9, 25)[0]
    reshuffled = [replace(entry, state=replace(entry.state, dice=99)) for entry in entries]
    assert studied(game, entries).moments == studied(game, reshuffled).moments != []


def test_where_nothing_could_have_helped_it_says_so(saves, tmp_path):
    (tmp_path / "trapped.txt").write_text("Px.E\nxx")
    path = stored(saves, "forest", map_file=tmp_path / "trapped.txt")
    assert "Nothing would have helped" in command("review", path)[1]


def test_the_review_command(saves):
    path = stored(saves, "forest", 0, ["5"] * 3, seed="a")
    moments = json.loads(command("review", path.stem, "--json")[1])
    assert {(moment["turn"], moment["played"]) for moment in moments} == {
        (1, "5"),
        (2, "5"),
        (3, "5"),
    }
    assert all(moment["better"] != "5" and "to go" in moment["reason"] for moment in moments)
    output = command("review", path, typed="1\n")[1]
    assert "Courage over the run" in output
    assert "Practice" in output


@every_campaign
def test_every_first_sight_fits_the_shortest_log(game):
    pieces = [one for one in game.content.entries.values() if isinstance(one, Piece)]
    told = [f"{piece.letter} {piece.title}: {piece.text}" for piece in pieces]
    assert [text for text in told if len(textwrap.wrap(text, 32)) > 3] == []


def trek_review(saves, seed):
    """A won first sector, by a bot that now and then plays at random."""
    game, dice = find_game("trek", "campaign"), Dice(seed)
    run = saves.begin(new_run(game, Options(seed=seed)))
    lowest = 99
    while not run.scene().menu and not run.over:
        action = (
            game.bots()["greedy"](run.seen, dice) if dice.below(3) else dice.choice(run.actions)
        )
        events = game.step(run.entry.state, action)[1]
        hulls = [e.after.hull for e in events if isinstance(e, Hit) and e.after.id == 0]
        lowest = min([lowest, run.seen.sector.player.hull, *hulls])
        run.submit(action)
    return studied(game, Replay(run.journal.path).entries), lowest


@pytest.mark.parametrize("seed", [0, 3, 5])
def test_a_review_puts_real_losses_first_and_keeps_the_lowest_point(saves, seed):
    review, lowest = trek_review(saves, seed)
    assert min(review.vitals) == lowest
    first = review.moments[0].index
    assert min(review.vitals[first : first + 3]) < review.vitals[first - 1]


def test_a_narrow_chart_keeps_its_extremes():
    rows = chart([5] * 500 + [10, 1] + [5] * 500, [], 20, 10)
    assert (rows[0].split("│")[1].strip(), rows[-2][:3]) == ("░", " 1│")
    assert rows[-3].count("█") == 16
