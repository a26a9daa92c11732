"""The way between boards: the map, drafts, stops and events, and how a run is told."""

import pytest
from helpers import every_campaign
from msgspec.structs import replace
from sectors import CONTENT, with_player

from gridgames.core.game import Setup
from gridgames.core.state import GameStatus, Mode
from gridgames.games.trek.campaign import GAME
from gridgames.modes.choices.chart import chart_of
from gridgames.modes.choices.interlude import Interlude, with_journey
from gridgames.modes.journey import Answer, Offer, Route
from gridgames.play.simulation import bot_steps
from gridgames.views.screen.drawing.act_map import map_lines


def after_a_board(stage=0, stop=None, seed="any", game=GAME, risky=False, **changes):
    """The first choice after a board that gave no draft, or with `risky` one that did."""
    state, _ = game.start(Setup(seed))
    route = replace(state.journey.route, stop=stop, risky=risky)
    state = with_journey(state, stage=stage, route=route, **changes)
    return Interlude(game, []).begin(state, rewarded=risky)


def choose(state, wanted):
    options = GAME.pieces(GAME.observe(state)).campaign["options"]
    return GAME.step(state, next(one["action"] for one in options if one["id"] == wanted))[0]


def ids(state):
    return [one["id"] for one in GAME.pieces(GAME.observe(state)).campaign["options"]]


@pytest.fixture(scope="module")
def wins():
    runs = []
    for seed in "abc":
        state, _ = GAME.start(Setup(seed, Mode(cheat=True)))
        steps = bot_steps(GAME, GAME.bots()["reflex"], state, seed)
        runs.append([state, *[after for _, after in steps]])
    assert {states[-1].status for states in runs} == {"won"}
    return runs


@every_campaign
@pytest.mark.parametrize("lane", [0, 1])
def test_the_map_shows_the_boss_and_the_routes_that_each_branch_then_offers(game, lane):
    state = after_a_board(2, game=game)
    seen = game.observe(state)
    told, menu = game.pieces(seen).campaign, game.scene(seen).menu
    assert game.content.bosses[told["boss"]].act == 2
    assert menu.map.finale == game.content.bosses[told["boss"]].task_name
    state, _ = game.step(state, str(lane + 1))
    state = with_journey(state, route=replace(state.journey.route, stop=None))
    offered = Interlude(game, []).begin(state, rewarded=False).journey.options
    assert list(offered) == [Route(**route) for route in told["map"][lane]["then"]]


def test_the_drawn_map_marks_the_way_so_far_and_the_route_in_question():
    chart = GAME.scene(GAME.observe(after_a_board())).menu.map
    lines = ["".join(text for text, _ in line) for line in map_lines(chart, "2", 78)]
    assert ["■" in line for line in lines] == [True, False, False]
    assert ["▶" in line for line in lines] == [False, True, False]
    assert chart.finale in lines[0]
    assert map_lines(chart, "2", 30) == []


def test_a_route_names_every_class_that_it_brings(wins):
    for state in [state for states in wins for state in states]:
        kinds = {ship.kind for ship in state.sector.ships + state.sector.lurkers}
        named = {*state.journey.route.foes, "drone", "fireship", "tanker", "raider"}
        assert kinds & CONTENT.ranks.keys() <= named
    menu = GAME.scene(GAME.observe(state := after_a_board())).menu
    for route, option in zip(state.journey.options, menu.options, strict=True):
        assert all(CONTENT.ships[name].name in option.text for name in route.foes)


def test_each_run_has_its_own_cast_of_under_half_the_enemies(wins):
    casts = {frozenset(states[-1].journey.cast) for states in wins}
    assert len(casts) == len(wins)
    assert all(len(cast) * 2 < len(CONTENT.ranks) for cast in casts)


def test_an_elites_draft_has_a_rare_upgrade_and_a_way_to_skip():
    for seed in "abcdef":
        state = after_a_board(seed=seed, risky=True)
        assert "rare" in [CONTENT.upgrades[name].rarity for name in ids(state)[:3]]
    skipped = choose(state, "skip").journey
    assert (skipped.purse, skipped.upgrades) == (CONTENT.trade.skip, ())
    assert skipped.passed == tuple(ids(state)[:3])


def test_a_dock_sells_what_was_passed_over_until_the_purse_is_empty():
    price = CONTENT.trade.prices["common"]
    state = after_a_board(stop="dock", passed=("prow", "absorber"), purse=2 * price)
    assert {"prow", "absorber", "load_torpedoes", "skip"} <= set(ids(state))
    assert "patch_the_hull" not in ids(state)  # It is whole.
    state = choose(state, "prow")
    assert (state.phase, state.journey.purse, "prow" in ids(state)) == ("stop", price, False)
    state = choose(state, "absorber")
    assert (state.phase, state.journey.purse) == ("route", 0)
    assert GAME.owned(state) == ("prow", "absorber")


def test_a_dock_is_no_prompt_to_one_who_can_buy_nothing():
    assert after_a_board(stop="dock").phase == "route"


def test_an_offer_says_what_it_would_replace():
    state = with_journey(after_a_board(risky=True), options=(Offer("piston"), Offer("prow")))
    texts = [option.text for option in GAME.scene(state).menu.options]
    assert ["replaces your Tractor beam" in text for text in texts] == [True, False]


def test_an_answer_comes_back_two_boards_later_and_only_once():
    kindness = (Answer("enemy_pilot", "give_her_your_spare_air", 0),)
    assert after_a_board(1, answers=kindness).phase == "route"
    state = after_a_board(3, answers=kindness)
    assert GAME.pieces(GAME.observe(state)).campaign["event"] == "pilots_debt"
    answers = choose(state, "ask_for_an_empty_sky").journey.answers
    assert after_a_board(4, answers=answers).phase == "route"


def test_no_answer_is_offered_that_would_kill_or_cannot_be_paid_for():
    def answers(event, **ship):
        state = with_player(with_journey(GAME.start(Setup("any"))[0], due=(event,)), **ship)
        return ids(Interlude(GAME, [])._go_on(state))

    assert answers("derelict", hull=3) == ["take_the_spoons"]
    assert len(answers("derelict", hull=4)) == 2
    assert "pay_them" not in answers("toll")


def test_a_sequel_is_a_choice_even_for_a_ship_with_nothing_to_spare():
    state = GAME.grant(with_player(GAME.start(Setup("any"))[0], hull=4, torpedoes=0), "scavenger")
    for name in [name for name, event in CONTENT.events.items() if event.sequel]:
        opened = Interlude(GAME, [])._go_on(with_journey(state, due=(name,)))
        assert (opened.journey.event, len(opened.journey.options) > 1) == (name, True)


def test_an_ending_tells_of_this_runs_bosses_and_answers(wins):
    end = with_journey(wins[0][-1], answers=(Answer("derelict", "take_the_spoons", 0),))
    text = GAME.ending(end).text
    assert "liner spoons" in text
    assert "spoons are spreading" in GAME.ending(replace(end, status=GameStatus.LOST)).text
    assert all(
        CONTENT.bosses[name].name in text for name in (*end.journey.beaten, end.journey.boss)
    )


def test_the_crew_speaks_and_seldom_repeats_itself():
    state, lines = GAME.start(Setup("talk", difficulty=0))[0], []
    for action, after in bot_steps(GAME, GAME.bots()["reflex"], state, "talk"):
        told = GAME.messages(GAME.step(state, action)[1], after)
        state, lines = after, lines + [one.text for one in told if one.type == "crew"]
    assert len(lines) >= 8
    assert len(set(lines)) >= 0.8 * len(lines)


def test_a_review_faults_a_poor_draft():
    state = with_journey(after_a_board(risky=True), options=(Offer("tracker"), Offer("warp_shock")))
    worths = GAME.coach().appraise(GAME.observe(state), "1")
    assert worths["2"] - worths["1"] >= 1
    assert "end of your jump" in GAME.coach().reason(state, "2")


def test_a_run_with_no_map_or_cast_gets_them_at_its_next_route():
    state = after_a_board(3, chart=0, cast=(), boss="matriarch")
    assert state.journey.boss == "matriarch"
    assert state.journey.options == chart_of(CONTENT, state.journey).second[0]
    assert all(route.foes for route in state.journey.options)
