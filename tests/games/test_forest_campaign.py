"""The campaign's rules, each on a small board."""

from collections import Counter

import pytest
from board_checks import faults_in_boards, forest_faults
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from gridgames import IllegalAction
from gridgames.core.dice import Dice
from gridgames.core.game import Setup
from gridgames.core.grid import CELLS, distance, with_item
from gridgames.core.state import Mode
from gridgames.games.forest.campaign import GAME, forecast, skills, walking
from gridgames.games.forest.campaign.company import FRIENDS, KEEPSAKES
from gridgames.games.forest.campaign.glade import Haunt
from gridgames.games.forest.campaign.rules import EARSHOT
from gridgames.play.simulation import bot_steps, built_in_bots


def glade(*rows, friends=(), keepsakes=(), courage=50, top="", rules="new_tokens = [0, 0]"):
    """The first turn on a map, which gets an exit in its last cell unless it has one."""
    if "E" not in "".join(rows):
        rows = [*rows, *[""] * (9 - len(rows)), ".........E"]
    drawing = "\n".join(rows)
    text = (
        f"map = '''\n{drawing}'''\n{top}\n[rules]\n{rules}\n[party]\ncourage = {courage}\n"
        f"friends = {list(friends)}\nkeepsakes = {list(keepsakes)}"
    )
    return GAME.start(Setup("any", scenario_text=text))[0]


def play(state, *actions):
    for action in actions:
        state, _ = GAME.step(state, action)
    return state


def change(state, *actions):
    return play(state, *actions).glade.party.courage - state.glade.party.courage


def altered(state, **changes):
    return replace(state, glade=replace(state.glade, **changes))


def entity(state):
    return state.glade.haunts[0]


@pytest.mark.parametrize(
    ("row", "cost"),
    [
        ("P.", -1),
        ("P.x", -6),
        ('P"', -2),
        ("P~", -3),
        ("P%", -4),
        ("P^", 14),
        ("P?", 3),
        ("P.&", -16),
        ("P..&", -7),
    ],
)
def test_what_a_step_costs(row, cost):
    assert change(glade(row), "6") == cost


def test_an_effigy_reaches_two_cells_but_only_when_it_was_seen():
    assert (change(glade("P.X"), "5"), change(glade("P..X"), "6")) == (-6, -1)


def test_a_token_lands_on_its_omen_unless_the_party_stands_there():
    state = altered(glade("", ".P"), omens=(12,))
    assert (play(state, "5").glade.ground[12], change(state, "5")) == ("x", -1)
    assert play(state, "6").glade.ground[12] == "."


def test_no_token_lands_in_a_gap():
    state = altered(glade(".T", "P.", ".T", *[".T"] * 6, ".T.......E"), omens=(11,))
    assert play(state, "5").glade.ground[11] == "."


@given(st.integers(0, 10**6))
@settings(max_examples=8)
def test_however_long_tokens_fall_nothing_is_sealed_off(seed):
    state, _ = GAME.start(Setup(str(seed), Mode(cheat=True), difficulty=6))
    state = altered(state, haunting=replace(state.glade.haunting, new_tokens=(8, 8)))
    state = play(state, *["5"] * 40)
    assert state.glade.ground.count("x") > 30
    assert "unreachable" not in forest_faults(GAME, state)


def test_the_lantern_shows_more_costs_oil_and_is_blocked_by_trees():
    state = play(glade("P.T..x", "", "", "", "....x"), "w")
    assert (state.turn, state.glade.memory[44], state.glade.memory[5]) == (1, "x", " ")
    after = play(state, "5", "w")
    assert (after.glade.party.oil, after.glade.party.courage) == (9, 50)
    assert (44 in after.glade.lit, after.glade.memory[44]) == (False, "x")


def test_the_entity_is_drawn_by_light_and_noise_and_fooled_by_thicket():
    assert entity(glade("P......&")).mood == "prowls"
    assert entity(play(glade("P......&"), "w")).mood == "hunts"
    assert entity(play(glade("P,", "", "", "", ".....&", "", "", "", "", "......E"), "6")).goal == 1
    assert entity(glade('P"', "", "", "&")).mood == "hunts"
    assert entity(play(glade('P"', "", "", "&"), "6")).mood != "hunts"


def test_the_entity_takes_the_step_that_it_shows_and_never_crosses_water():
    state = glade("P.~&", *["..~"] * 8, "..~......E", top="relentless = true")
    for _ in range(6):
        shown, state = entity(state).step, play(state, "5")
        assert entity(state).cell == shown
        assert shown % 10 > 2


def test_the_entity_changes_with_each_act():
    tall = glade("P.T&", *["..T"] * 8, ".........E", top='entity = "tall_one"')
    assert entity(tall).step == 2
    listener = glade("P", "", "", "", "", "......&", top='entity = "listener"')
    assert "x" in play(listener, *"555").glade.ground


def test_a_touch_scatters_a_friend_who_can_be_fetched():
    state = play(glade("P&", friends=["mara", "pip"]), "5")
    assert [friend.name for friend in state.glade.party.friends] == ["mara"]
    assert state.glade.strays[0].cell == 2
    assert len(play(state, "3", "9").glade.party.friends) == 2


def test_a_scattered_friend_can_always_be_walked_to_and_taken_out():
    state = play(glade(".T", "TT", "..P", "..&", friends=["tomas"]), "5")
    assert state.glade.strays[0].cell != 0
    state = play(glade("E", ".", "..P", "..&", friends=["mara"]), "5", "7", "7")
    assert "with Mara" in GAME.ending(state).text


def test_lesser_haunts_and_odd_tokens():
    assert play(glade("Pw"), "5").glade.party.oil == 4
    assert entity(glade("P...s")).step == 3
    assert entity(play(glade("P...s"), "w")).step == 4
    assert entity(play(glade("P.b", "", "", "", "", "", "", "........h"), "6")).mood == "seeks"
    assert glade("", "P...v").glade.omens == (13,)


@pytest.mark.parametrize(
    ("friend", "row", "actions", "cost"),
    [
        ("mara", "Px", ["a6", "6"], -1),
        ("tomas", "PT", ["a6"], -1),
        ("wren", "P", ["a5", "5"], 11),
        ("odile", "Px", ["a5", *"55555"], -10),
        ("bram", "PT", ["a6", "6"], -1),
        ("isa", "P&", ["a5", *"5555"], -4),
        ("finn", "P", ["a5"], 5),
    ],
)
def test_skills(friend, row, actions, cost):
    state = glade(row, friends=[friend])
    assert change(state, *actions) == cost
    assert play(state, *actions).glade.party.friends[0].uses == FRIENDS[friend].uses - 1


def test_a_stone_turns_even_a_hunting_entity_and_one_friend_acts_in_a_turn():
    state = play(glade("P.&", friends=["pip", "wren"]), "a2")
    assert (entity(state).mood, entity(state).goal) == ("lured", 40)
    with pytest.raises(IllegalAction, match="One friend a turn"):
        play(state, "s5")


def test_the_reach_of_a_noise_is_drawn_before_it_is_made():
    scene = GAME.scene(GAME.observe(glade("PT", friends=["bram"])), "a")
    assert [scene.tiles[cell].glyph for cell in (4, 44, 5)] == ["♪", "♪", "░░░"]


@pytest.mark.parametrize(
    ("row", "keys"), [("PE?", "64"), ("PEk.o", "64"), ("PEc", "64"), ("PEgd", "6644")]
)
def test_the_exit_opens_only_after_the_task(row, keys):
    state = play(glade(row), "6")
    assert state.status == "playing"
    assert play(state, *keys).status == "won"


def test_the_ending_tells_who_got_out():
    state = play(glade("PE@", friends=["mara", "pip"], top='lost_friends = ["finn"]'), "6")
    assert GAME.ending(state).text == "You are through with Mara and Pip. The wood keeps Finn."


def test_a_panic_has_exact_odds_and_drops_a_friend():
    state = replace(glade("x", ".P", "", "...x", friends=["mara"], courage=4), phase="panic")
    told = GAME.scene(GAME.observe(state)).keypad["6"].death_chance
    ends = [play(replace(state, dice=Dice.branch(1, n).state), "6") for n in range(1500)]
    assert 0.1 < told == pytest.approx(Counter(end.status for end in ends)["lost"] / 1500, abs=0.04)
    assert all(end.glade.strays for end in ends if end.glade.party.cell != 11)
    assert all(action.isdigit() for action in GAME.actions(state))


def test_a_panic_that_begins_on_the_exit_is_forecast_as_leaving():
    state = replace(glade("PE", courage=9), phase="panic")
    assert GAME.scene(state).keypad["6"].label == "→ exit"
    assert GAME.coach().outlook(state, "6") == "leaves the glade"


def test_a_token_shows_beside_a_haunt_that_stands_on_it():
    state = altered(glade("Px"), haunts=(Haunt("wisp", 1, 1, 1),))
    assert GAME.scene(state).tiles[1].text == "xw "


@pytest.mark.parametrize("row", ["P......&", "P.......&"])
def test_the_panel_says_beforehand_whether_the_lantern_would_be_noticed(row):
    state = glade(row)
    warned = "would be noticed" in GAME.scene(GAME.observe(state)).advice
    assert warned == (entity(play(state, "w")).mood == "hunts") == (len(row) == 8)


def test_leaving_a_friend_is_warned_of_and_told():
    state = glade("PE@", top='lost_friends = ["finn"]')
    assert GAME.scene(state).advice == "exit: Finn is lost for good"
    after, events = GAME.step(state, "6")
    assert "The wood keeps Finn." in [message.text for message in GAME.messages(events, after)]


def test_looking_ahead_never_takes_the_last_cairn_for_empty():
    seen = GAME.observe(glade("P..k", "E"))
    assert (seen.glade.ground[3], play(seen, "6").glade.ground[3]) == ("o", "k")


@pytest.mark.parametrize("keepsakes", [[], ["red_thread", "silver_bell", "worry_stone"]])
def test_look_gives_the_costs_that_are_then_charged(keepsakes):
    touched, near, token = (glade(row, keepsakes=keepsakes) for row in ("P&", "P.&", "Px"))
    touch, nearness, dread = (-1 - change(state, "5") for state in (touched, near, token))
    assert f"costs {touch}; beside it, {nearness}." in GAME.coach().sights(touched)[1].text
    assert f"It costs {dread} now." in GAME.coach().sights(token)[1].text


def test_a_stare_says_whom_it_holds_and_for_how_long():
    state = glade("P.h.....&", friends=["isa"])
    assert GAME.scene(GAME.observe(state), "a").keypad["5"].label == "holds &h"
    assert GAME.scene(play(state, "a5", "5")).asides[0].gauges[0].reading == "still, 3 turns"


def test_an_omen_under_the_party_is_shown():
    state = altered(glade("P"), omens=(0,))
    assert GAME.scene(state).tiles[0].text == "+P "
    assert "stand on an omen" in GAME.coach().sights(state)[0].text


def test_low_courage_is_recoverable_between_glades():
    assert GAME.rest(glade("P", courage=2), None).glade.party.courage == 30


@pytest.mark.parametrize(
    ("keepsake", "row", "actions", "gain"),
    [
        ("iron_nail", "P.x", "6", 1),
        ("worry_stone", "P.x", "6", 2),
        ("red_thread", "P&", "5", 5),
        ("felt_boots", 'P"', "6", 1),
        ("waders", "P%x", "6", 8),
        ("tinderbox", "P?x", "6", 5),
        ("hymnal", "P?", "6", 4),
        ("hares_foot", "P&", "5", 15),
        ("chalk", "Px", "55", 5),
        ("old_map", "P", "5555", 2),
        ("bramble_coat", 'P"x', "6", 6),
        ("silver_bell", "P..&", "6", 3),
        ("knucklebone", "P.h", "5", 2),
        ("storm_glass", "P.x", "w6", 3),
        ("bramble_coat", 'P."\n..x', "6", 5),
    ],
)
def test_keepsakes_that_save_courage(keepsake, row, actions, gain):
    rows = row.splitlines()
    kept = glade(*rows, keepsakes=[keepsake])
    assert change(kept, *actions) - change(glade(*rows), *actions) == gain


def test_other_keepsakes():
    def rested(*keepsakes):
        party = GAME.rest(
            glade("P", friends=["mara", "pip"], keepsakes=keepsakes), None
        ).glade.party
        return party.courage, party.oil, party.friends[0].uses

    assert len(KEEPSAKES) >= 20
    assert rested() == (55, 12, 2)
    assert rested("bread", "bracelet", "flask", "whistle", "locket") == (96, 22, 3)
    assert play(glade("P", keepsakes=["lens"]), *"w555555").glade.party.oil == 8
    assert " " not in glade("P", keepsakes=["old_map"]).glade.memory
    assert entity(play(glade("P......&", keepsakes=["moth_cloak"]), "w")).mood == "prowls"
    assert change(altered(glade("P", keepsakes=["rowan_twig"]), omens=(1, 2)), "6") == 1
    withered = play(altered(glade("P", keepsakes=["rowan_twig"]), omens=(2, 30)), "6")
    assert (withered.glade.ground[2], withered.glade.ground[30]) == (".", "x")
    assert entity(glade("P.h", keepsakes=["felt_boots"])).mood == "prowls"
    warmed = play(glade("P.^", friends=["tomas"], keepsakes=["ember"]), "a6")
    assert warmed.glade.party.friends[0].uses == FRIENDS["tomas"].uses


def test_the_keypad_says_when_a_touch_is_free_only_by_spending_the_hares_foot():
    scene = GAME.scene(GAME.observe(glade("P&", keepsakes=["hares_foot"])))
    assert scene.keypad["5"].label == "-1 paw"


def test_pushing_past_a_haunt_never_puts_two_in_one_cell():
    state = altered(glade("", ".P"), haunts=(Haunt("hound", 12, 12, 11), Haunt("wisp", 0, 11, 11)))
    assert [haunt.cell for haunt in play(state, "6").glade.haunts] == [11, 0]


@pytest.mark.parametrize(("row", "steps"), [("P.......&?", 2), ("P.......&", 4)])
def test_a_relentless_entity_stops_resting_once_the_exit_is_open(row, steps):
    assert entity(play(glade(row, top="relentless = true"), *"5555")).cell == 8 - steps


def positions(seed, start, bot="greedy", every=7):
    state, _ = GAME.start(Setup(str(seed), start=start, difficulty=3))
    for number, (_, after) in enumerate(bot_steps(GAME, built_in_bots(GAME)[bot], state, "a")):
        if number % every == seed % every and after.phase == "move" and after.status == "playing":
            yield after


runs = given(st.integers(0, 10**6), st.sampled_from(list(GAME.info.starts)))


@runs
@settings(max_examples=25)
def test_the_forecast_is_what_then_happens(seed, start):
    for state in positions(seed, start):
        seen = GAME.observe(state)
        assert GAME.actions(seen) == GAME.actions(state)
        for key, cell in walking.steps(seen.glade).items():
            told, after = forecast.of_move(seen.glade, cell), play(state, key)
            left = after.phase in ("draft", "route") or after.status == "won"
            assert (told.leaves, told.fatal) == (left, after.status == "lost")
            assert left or told.change == change(state, key)
            assert told.panic_percent or after.phase != "panic"
        for action in skills.uses(seen.glade):
            label = GAME.scene(seen, action[0]).keypad[action[1]].label
            after = play(state, action)
            if after.turn > state.turn:
                assert f"{change(state, action):+}".replace("+0", "0") in label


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


def test_an_unseen_haunt_that_is_near_rustles():
    assert [GAME.observe(glade(row)).glade.stirrings for row in ("P.h", "P...h", "P....h")] == [
        (),
        ("6",),
        (),
    ]


def test_cairns_look_alike_until_they_are_lit():
    one, other = glade("P...k", "", "", "", "o"), glade("P...o", "", "", "", "k")
    assert shown(one) == shown(other)
    assert [play(state, "w").glade.memory[4] for state in (one, other)] == ["k", "."]


def test_generated_boards_are_reachable_and_start_safely():
    assert faults_in_boards("forest", "test", 180) == {}
