"""What the campaign shows and says of a position is what its rules then do."""

from collections import Counter

import pytest
from glades import altered, change, entity, glade, play, read_change
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from gridgames import IllegalAction
from gridgames.core.dice import Dice
from gridgames.core.game import Setup
from gridgames.core.grid import CELLS, distance, with_item
from gridgames.games.forest.campaign import GAME
from gridgames.games.forest.rules import forecast, skills, walking
from gridgames.games.forest.rules.glade import Haunt
from gridgames.games.forest.rules.turn import EARSHOT
from gridgames.play.simulation import bot_steps, built_in_bots
from gridgames.views.text_art import cell_texts


def test_the_reach_of_a_noise_is_drawn_before_it_is_made():
    scene = GAME.scene(GAME.observe(glade("PT", friends=["bram"])), "a")
    assert [cell_texts(scene)[cell].strip() for cell in (4, 44, 5)] == ["♪", "♪", "░░░"]


def test_a_panic_has_exact_odds_and_drops_a_friend():
    state = replace(glade("x", ".P", "", "...x", friends=["mara"], courage=4), phase="panic")
    told = GAME.scene(GAME.observe(state)).keypad["6"].death_chance
    ends = [play(replace(state, dice=Dice.branch(1, n).state), "6") for n in range(1500)]
    assert 0.1 < told == pytest.approx(Counter(end.status for end in ends)["lost"] / 1500, abs=0.04)
    assert all(end.glade.strays for end in ends if end.glade.party.cell != 11)
    assert all(action.isdigit() for action in GAME.actions(state))


def test_a_panic_that_begins_on_the_exit_is_forecast_as_leaving():
    state = replace(glade("PE", courage=9), phase="panic")
    assert GAME.scene(state).keypad["6"].label == "exit"
    assert GAME.coach().outlook(state, "6") == "leaves the glade"


def test_a_token_shows_beside_a_haunt_that_stands_on_it():
    state = altered(glade("Px"), haunts=(Haunt("wisp", 1, 1, 1),))
    assert cell_texts(GAME.scene(state))[1] == "xw "


@pytest.mark.parametrize("row", ["P......&", "P.......&"])
def test_the_panel_says_beforehand_whether_the_lantern_would_be_noticed(row):
    state = glade(row)
    warned = "would be seen" in GAME.scene(GAME.observe(state)).advice
    assert warned == (entity(play(state, "w")).mood == "hunts") == (len(row) == 8)


def test_leaving_a_friend_is_warned_of_and_told():
    state = glade("PE@", top='lost_friends = ["finn"]')
    assert GAME.scene(state).key_notes() == ["6: loses Finn for good."]
    after, events = GAME.step(state, "6")
    assert "The wood keeps Finn." in [message.text for message in GAME.messages(events, after)]


@pytest.mark.parametrize("keepsakes", [[], ["red_thread", "silver_bell", "worry_stone"]])
def test_look_gives_the_costs_that_are_then_charged(keepsakes):
    touched, near, token = (glade(row, keepsakes=keepsakes) for row in ("P&", "P.&", "Px"))
    touch, nearness, dread = (-1 - change(state, "5") for state in (touched, near, token))
    assert f"costs {touch}; beside it, {nearness}." in GAME.coach().sights(touched)[1].text
    assert f"It costs {dread} now." in GAME.coach().sights(token)[1].text


def test_a_stare_says_whom_it_holds_and_for_how_long():
    state = glade("P.h.....&", friends=["isa"])
    assert GAME.scene(GAME.observe(state), "a").keypad["5"].notes == (
        "holds the hound and the walker",
    )
    assert (
        GAME.scene(play(state, "a5", "5")).asides[0].gauges[0].detail.endswith("harmless, 3 turns")
    )


def test_an_omen_under_the_party_is_shown():
    state = altered(glade("P"), omens=(0,))
    assert cell_texts(GAME.scene(state))[0] == "+P "
    assert "stand on an omen" in GAME.coach().sights(state)[0].text


def test_the_keypad_says_when_a_touch_is_free_only_by_spending_the_hares_foot():
    scene = GAME.scene(GAME.observe(glade("P&", keepsakes=["hares_foot"])))
    assert "spends the hare's foot" in " ".join(scene.keypad["5"].notes)


def positions(seed, start, bot="greedy", every=7):
    state, _ = GAME.start(Setup(str(seed), start=start, difficulty=3))
    for number, (_, after) in enumerate(bot_steps(GAME, built_in_bots(GAME)[bot], state, "a")):
        if number % every == seed % every and after.phase == "move" and after.status == "playing":
            yield after


runs = given(st.integers(0, 10**6), st.sampled_from(list(GAME.info.starts)))


@runs
def test_the_forecast_is_what_then_happens(seed, start):
    for state in positions(seed, start):
        seen = GAME.observe(state)
        assert GAME.actions(seen) == GAME.actions(state)
        for key in walking.steps(GAME.content, seen.glade):
            told, after = forecast.of_moves(GAME.content, seen.glade)[key], play(state, key)
            left = after.phase in ("draft", "route") or after.status == "won"
            assert (told.leaves, told.fatal) == (left, after.status == "lost")
            assert left or told.change == change(state, key)
            assert told.panic_percent or after.phase != "panic"
        for action in skills.uses(GAME.content, seen.glade):
            label = GAME.scene(seen, action[0]).keypad[action[1]].label
            after = play(state, action)
            if after.turn > state.turn:
                assert read_change(label) == change(state, action)


@runs
@settings(max_examples=5)
def test_the_numbers_on_the_board_are_what_a_step_there_costs(seed, start):
    for state in positions(seed, start):
        scene = GAME.scene(GAME.observe(state))
        for key, cell in walking.steps(GAME.content, state.glade).items():
            if cell in scene.layers.dangers:
                assert scene.layers.dangers[cell].amount == scene.keypad[key].cost
            else:
                assert scene.keypad[key].cost <= 4  # The dark, and the worst ground.


@pytest.mark.parametrize("bright", [False, True])
def test_look_lights_where_a_haunt_would_see_the_party(bright):
    state = play(glade('P"', "", "", "", "....&"), *["w"] * bright)
    marks = GAME.coach().sights(GAME.observe(state))[entity(state).cell].marks
    for key, cell in walking.steps(GAME.content, state.glade).items():
        seen = cell in marks and marks[cell].text == "sees"
        assert seen == (entity(play(state, key)).mood == "hunts"), key
    assert marks[entity(state).step].text == "next"


def test_look_lights_the_noisy_ground_that_a_haunt_would_hear():
    state = glade("P,", "", ".,", "", "", "", "....&")
    marks = GAME.coach().sights(GAME.observe(state))[64].marks
    assert [cell for cell, mark in marks.items() if mark.text == "hear"] == [21]
    assert entity(play(state, "6")).mood == "prowls"


def test_a_step_into_a_haunts_sight_is_warned_of():
    state = glade("P....&", "", "", "", "E")
    for key, choice in GAME.scene(GAME.observe(state)).keypad.items():
        assert ("seen by the walker" in choice.notes) == (entity(play(state, key)).mood == "hunts")
    assert "seen by" in " ".join(GAME.scene(GAME.observe(state)).key_notes())


def with_the_dark_changed(state, dice):
    """The same position to the party, with other tokens, omens and haunts where it cannot see."""
    before, here = state.glade, state.glade.party.cell
    dark = [cell for cell in CELLS if cell not in before.lit]
    ground = before.ground
    for cell in dice.take([cell for cell in dark if ground[cell] in '.x,"T'], 12):
        ground = with_item(ground, cell, dice.choice(".xbX"))
    den = dice.choice([cell for cell in dark if distance(cell, here) > EARSHOT] or [here])
    seen = [
        haunt
        for at, haunt in enumerate(before.haunts)
        if not at or haunt.cell in before.lit or distance(haunt.cell, here) <= EARSHOT
    ]
    haunts = (*seen, *[Haunt("hound", den, den, den)] * (den != here))
    omens = (*[cell for cell in before.omens if cell in before.lit], dice.choice(dark))
    return replace(altered(state, ground=ground, haunts=haunts, omens=omens), dice=dice.state)


def shown(state):
    seen = GAME.observe(state)
    keys = {action[:-1] for action in GAME.actions(state) if action[-1].isdigit()}
    return GAME.actions(state), [GAME.scene(seen, key) for key in sorted(keys)], GAME.pieces(seen)


def outcome(state, action):
    try:
        after, events = GAME.step(state, action)
    except IllegalAction as refusal:
        return str(refusal), None
    seen = GAME.observe(after)
    # These tell of what the step itself brings to light, or of the dice.
    news = ("new", "empty_cairn", "panic", "bolt", "hunted")
    told = [message for message in GAME.messages(events, seen) if message.type not in news]
    return told, seen.glade.party.courage


@runs
@settings(max_examples=12)
def test_nothing_hidden_leaks_through_actions_forecasts_json_or_messages(seed, start):
    for state in positions(seed, start, every=17):
        twin = with_the_dark_changed(state, Dice(seed))
        assert twin.glade != state.glade
        assert GAME.observe(twin) == GAME.observe(state)
        assert shown(twin) == shown(state)
        for action in {*"123456789", *GAME.actions(state)}:
            assert outcome(twin, action) == outcome(state, action), action


def test_cairns_look_alike_until_they_are_lit():
    one, other = glade("P...k", "", "", "", "o"), glade("P...o", "", "", "", "k")
    assert shown(one) == shown(other)
    assert [play(state, "w").glade.memory[4] for state in (one, other)] == ["k", "."]


@pytest.mark.parametrize(
    ("keepsakes", "told"),
    [([], "within 2 cells"), (["moth_cloak"], "within 1 cell."), (["felt_boots"], "Cannot notice")],
)
def test_look_gives_a_haunts_reach_with_the_partys_keepsakes(keepsakes, told):
    assert told in GAME.coach().sights(glade("P.h", keepsakes=keepsakes))[2].text


def test_a_move_that_loses_oil_still_shows_its_noise():
    choice = GAME.scene(glade("P,", "..w")).keypad["6"]
    assert choice.notes == ("loses 6 oil", "the noise carries 4 cells")


def test_a_touch_that_costs_no_courage_is_still_told():
    state = play(glade("Pw", keepsakes=["red_thread"]), "w")
    after, events = GAME.step(state, "5")
    assert "touch" in [message.type for message in GAME.messages(events, after)]
