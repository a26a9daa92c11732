import math
from collections import Counter

import pytest
from helpers import LoadedDice
from msgspec.structs import replace

import gridgames
from gridgames import IllegalAction
from gridgames.core.game import Setup
from gridgames.core.grid import NEIGHBOURS, position
from gridgames.core.state import Mode
from gridgames.games.forest.classic import picture, prose, rules
from gridgames.games.forest.classic.events import ExitCutOff
from gridgames.games.forest.fear import PanicStep, TokensLanded, run_in_panic


def wood(*rows, cheat=False, **changes):
    state, _ = rules.start(Setup("any", Mode(cheat=cheat), "\n".join(rows)))
    return replace(state, **changes)


def of_type(kind, events):
    return [event for event in events if isinstance(event, kind)]


def test_the_default_map():
    seen = gridgames.start("forest").seen
    assert (seen.forest.party, seen.forest.exit, seen.courage) == (11, 99, 100)
    assert seen.forest.tokens() == [9, 69, 76, 83]


@pytest.mark.parametrize(
    ("rows", "key", "courage"),
    [
        (["P...E"], "6", 99),
        (["P.x.E"], "6", 89),
        (["P.x.E", "xxx"], "6", 89),
        (["xP..E"], "6", 99),
        (["xP..E"], "5", 89),
    ],
)
def test_courage_falls_by_one_and_by_ten_beside_any_tokens(rows, key, courage):
    for seed in range(20):  # Tokens that land this turn cost nothing yet.
        assert rules.step(wood(*rows, dice=seed), key)[0].courage == courage


@pytest.mark.parametrize(("key", "reason"), [("8", "off the board"), ("6", "token")])
def test_refusals_give_the_reason(key, reason):
    with pytest.raises(IllegalAction, match=reason):
        rules.step(wood("Px.E"), key)


def test_five_to_eight_tokens_land_evenly_on_empty_cells():
    counts, cells = Counter(), set()
    for seed in range(1200):
        state, _ = rules.step(wood("P.xE", dice=seed), "6")
        counts[len(state.forest.tokens()) - 1] += 1
        cells.update(state.forest.tokens())
    assert sorted(counts) == [5, 6, 7, 8]
    assert all(250 < count < 350 for count in counts.values())
    assert cells == set(range(100)) - {1, 3}


def test_only_as_many_tokens_land_as_fit():
    state, events = rules.step(wood("P..Exxxxxx", *["x" * 10] * 9), "5")
    assert sorted(of_type(TokensLanded, events)[0].cells) == [1, 2]
    assert of_type(TokensLanded, rules.step(state, "5")[1])[0].cells == ()


@pytest.mark.parametrize(("courage", "low", "high"), [(26, 0, 0), (25, 450, 550)])
def test_panic_comes_half_the_time_below_25(courage, low, high):
    states = [wood("P...E", courage=courage, dice=seed) for seed in range(1000)]
    assert low <= sum(rules.step(state, "5")[0].phase == "panic" for state in states) <= high


def test_failed_panic_steps_are_used_up_and_logged_with_their_cause():
    events = []
    is_open = wood("Px.E").forest.is_open
    assert run_in_panic(0, 3, is_open, 3, LoadedDice("8", "6", "3"), events) == 11
    assert [line for event in events for line in prose.trace(event)] == [
        "up (-1,0) off the grid",
        "right (0,1) blocked: token",
        "down-right (1,1) moved",
    ]


def test_a_panic_stops_on_the_exit():
    events = []
    assert run_in_panic(0, 3, wood("PE").forest.is_open, 1, LoadedDice("6", "6", "6"), events) == 1
    assert len(events) == 1


def test_a_panic_is_three_free_steps_in_any_of_eight_directions():
    directions = Counter()
    for seed in range(800):
        start = wood("E", "", "", "", "", ".....P", phase="panic", courage=20, dice=seed)
        state, events = rules.step(start, "5")
        assert (len(of_type(PanicStep, events)), state.courage) == (3, 19)
        directions.update(step.direction for step in of_type(PanicStep, events))
    assert sorted(directions) == list("12346789")
    assert all(250 < count < 350 for count in directions.values())


def test_a_panic_has_one_action_which_every_key_gives():
    state = wood("P..E", phase="panic")
    assert rules.actions(state) == ["5"]
    assert {picture.scene(state).action_for(key) for key in "123456789"} == {"5"}


@pytest.mark.parametrize(
    ("row", "courage", "status"),
    [("PEx", 1, "won"), ("P..E", 1, "lost"), ("P.xE", 5, "lost"), ("P..E", 2, "playing")],
)
def test_the_exit_wins_whatever_the_courage(row, courage, status):
    assert rules.step(wood(row, courage=courage), "6")[0].status == status


def test_cheat_keeps_courage_while_tokens_and_panic_go_on():
    states = [rules.step(wood("Px.E", cheat=True, courage=5, dice=n), "5")[0] for n in range(20)]
    assert {state.courage for state in states} == {5}
    assert {state.phase for state in states} == {"move", "panic"}
    assert all(len(state.forest.tokens()) >= 6 for state in states)


def test_a_cut_off_exit_is_announced_once():
    state, events = rules.step(wood("P.Exxxxxxx", *["x" * 10] * 9), "5")
    assert "cut off" in " ".join(message.text for message in prose.messages(events, state))
    assert not of_type(ExitCutOff, rules.step(state, "5")[1])
    assert of_type(ExitCutOff, rules.start(Setup("any", map_text="Px.E\nxx"))[1])


def test_each_outcome_has_its_own_ending():
    endings = [prose.ending(wood("P.E", status=status)) for status in gridgames.GameStatus]
    assert len({ending.text for ending in endings}) == 3


def test_heading_straight_for_the_exit_wins_a_little_under_half():
    # The default map is lopsided: breaking ties downwards instead wins about 41%.
    def in_reading_order(keys):
        return sorted(keys, key="789456123".index)

    first = gridgames.start("forest")
    wins = 0
    for seed in range(3000):
        state, _ = rules.start(replace(first.header.setup, seed=str(seed)))
        while keys := rules.actions(state):
            party = state.forest.party
            away = {k: math.dist(position(NEIGHBOURS[party].get(k, party)), (9, 9)) for k in keys}
            state, _ = rules.step(state, min(in_reading_order(keys), key=away.get))
        wins += state.status == "won"
    assert 0.43 < wins / 3000 < 0.50


def test_the_keypad_forecasts_cost_panic_and_death():
    def labels(courage):
        keypad = picture.scene(wood("EP.x", courage=courage)).keypad
        return [keypad[key].label + "!" * len(keypad[key].notes) for key in "426"]

    assert labels(100) == ["exit", "lose 1", "lose 11"]
    assert labels(26) == ["exit", "lose 1", "lose 11!"]
    assert labels(11) == ["exit", "lose 1!", "fatal"]
    assert picture.scene(wood("EP.x", courage=26)).keypad["6"].notes == (
        "a 50% risk of panic follows",
    )
