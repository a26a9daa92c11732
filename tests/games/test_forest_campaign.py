"""The campaign's rules, each on a small board."""

import pytest
from board_checks import faults_in_boards, forest_faults
from glades import altered, change, entity, glade, play
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from gridgames import IllegalAction
from gridgames.core.game import Setup
from gridgames.core.state import Mode
from gridgames.games.forest.campaign import GAME
from gridgames.games.forest.rules.glade import Haunt
from gridgames.views.text_art import cell_texts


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
    assert (
        play(state, *actions).glade.party.friends[0].uses == GAME.content.friends[friend].uses - 1
    )


def test_a_haunt_on_a_token_is_explained_as_it_is():
    state = glade("Px", "", "", "", "", ".........&", friends=["mara"])
    wisp = Haunt("wisp", cell=1, step=1, goal=0, mood="hunts")
    state = altered(state, haunts=(entity(state), wisp), omens=(1,))
    with pytest.raises(IllegalAction, match="under a haunt"):
        play(state, "a6")
    text = GAME.coach().sights(GAME.observe(state))[1].text
    assert "You cannot enter" in text
    assert "Under it: Omen" in text


def test_the_panel_tells_like_haunts_apart_and_lists_a_partys_own_keepsake():
    state = GAME.start(Setup("any", start="choir"))[0]
    wisps = [Haunt("wisp", cell=cell, step=cell, goal=cell) for cell in (44, 45)]
    haunts, keepsakes = GAME.scene(altered(state, haunts=tuple(wisps))).asides
    assert [gauge.detail for gauge in haunts.gauges] == ["at (4,4), prowling", "at (4,5), prowling"]
    assert [gauge.label for gauge in keepsakes.gauges] == ["Hymnal"]


@pytest.mark.parametrize(
    ("row", "keepsake", "words"),
    [("P?", "hymnal", "4 more courage"), ("P%", "waders", "cost nothing")],
)
def test_look_allows_for_keepsakes(row, keepsake, words):
    texts = [GAME.coach().sights(glade(row, keepsakes=held))[1].text for held in ([], [keepsake])]
    assert [words in text for text in texts] == [False, True]


def test_nothing_hides_an_omen():
    state = glade("P@", ".&", top='lost_friends = ["wren"]')
    seen = GAME.observe(altered(state, omens=(1, 11)))
    texts, sights = cell_texts(GAME.scene(seen)), GAME.coach().sights(seen)
    assert [texts[cell][:2] for cell in (1, 11)] == ["+@", "+&"]
    assert all("omen" in sights[cell].text.lower() for cell in (1, 11))


def test_an_exit_remembered_in_the_wrong_place_is_no_valid_state():
    state = glade("P.E")
    with pytest.raises(ValueError, match="does not add up"):
        GAME.validate(altered(state, memory=".E" + "." * 98))


def test_a_stone_turns_even_a_hunting_entity_and_one_friend_acts_in_a_turn():
    state = play(glade("P.&", friends=["pip", "wren"]), "a2")
    assert (entity(state).mood, entity(state).goal) == ("lured", 40)
    with pytest.raises(IllegalAction, match="One friend a turn"):
        play(state, "s5")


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


def test_looking_ahead_never_takes_the_last_cairn_for_empty():
    seen = GAME.observe(glade("P..k", "E"))
    assert (seen.glade.ground[3], play(seen, "6").glade.ground[3]) == ("o", "k")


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

    assert len(GAME.content.upgrades) >= 20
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
    assert warmed.glade.party.friends[0].uses == GAME.content.friends["tomas"].uses


def test_pushing_past_a_haunt_never_puts_two_in_one_cell():
    state = altered(glade("", ".P"), haunts=(Haunt("hound", 12, 12, 11), Haunt("wisp", 0, 11, 11)))
    assert [haunt.cell for haunt in play(state, "6").glade.haunts] == [11, 0]


@pytest.mark.parametrize(("row", "steps"), [("P.......&?", 2), ("P.......&", 4)])
def test_a_relentless_entity_stops_resting_once_the_exit_is_open(row, steps):
    assert entity(play(glade(row, top="relentless = true"), *"5555")).cell == 8 - steps


def test_an_unseen_haunt_that_is_near_rustles():
    assert [GAME.observe(glade(row)).glade.stirrings for row in ("P.h", "P...h", "P....h")] == [
        (),
        ("6",),
        (),
    ]


def test_generated_boards_are_reachable_and_start_safely():
    assert faults_in_boards("forest", "test", 180) == {}


@pytest.mark.parametrize(
    ("row", "party", "told"),
    [
        ("P?x", {"keepsakes": ["tinderbox"]}, "The tinderbox burns tokens away."),
        ("P.x", {"keepsakes": ["chalk"]}, "You chalk out the tokens beside you."),
        ("P?", {"courage": 99}, "The waystone wakes: +1, as 100 is the most you can have."),
        ("P.b", {}, "The sound carries 7 cells."),
        ("P?", {}, "The waystone wakes: +4."),
    ],
)
def test_the_log_accounts_for_what_changes(row, party, told):
    state, events = GAME.step(glade(row, **party), "6")
    assert told in [message.text for message in GAME.messages(events, GAME.observe(state))]
