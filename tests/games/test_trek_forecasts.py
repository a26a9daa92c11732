"""What the campaign shows and says of a position is what its rules then do."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from sectors import CONTENT, board, play, ship, with_player

from gridgames.core.game import Interest, Setup
from gridgames.core.grid import position
from gridgames.games.trek.campaign import GAME
from gridgames.games.trek.rules import forecast, helm, weapons
from gridgames.games.trek.rules.events import Hit
from gridgames.play.simulation import bot_steps
from gridgames.views.text_art import cell_texts


def test_a_shot_past_shields_is_forecast_on_the_hull():
    scene = GAME.scene(GAME.observe(board("H..B", phase="fire")), "a")
    assert scene.keypad["6"].label == "hit 5"


@given(st.integers(0, 10**6), st.sampled_from(list(GAME.info.starts)))
@settings(max_examples=9)
def test_the_forecast_is_what_then_happens(seed, start):
    state, _ = GAME.start(Setup(str(seed), start=start))
    for _, after in bot_steps(GAME, GAME.bots()["greedy"], state, str(seed)):
        if state.turn % 9 == seed % 9 and state.phase in ("move", "fire"):
            check_forecasts(state)
        state = after


def check_forecasts(state):
    seen, firing = GAME.observe(state), state.phase == "fire"
    reach = (
        {"5": None, **weapons.targets(CONTENT, seen.sector)}
        if firing
        else helm.destinations(CONTENT, seen.sector)
    )
    reach.pop("f", None)
    for action, cell in reach.items():
        told = forecast.of(CONTENT, seen.sector, seen.phase, action, cell)
        after, events = GAME.step(state, action)
        prompted = not firing and after.phase == "fire"
        if prompted:
            after, more = GAME.step(after, "5")
            events += more
        hits = [event for event in events if isinstance(event, Hit) and event.after.id == 0]
        assert told.damage == (sum(hit.damage for hit in hits),) * 2
        assert told.hull_loss == sum(hit.before.hull - hit.after.hull for hit in hits)
        assert (told.death_chance, bool(told.shots)) == (after.status == "lost", prompted)
        choice = GAME.scene(seen, action[:-1]).keypad[action[-1]]
        fatal, words = choice.label in ("fatal", "risky"), " ".join([choice.label, *choice.notes])
        assert fatal == (after.status == "lost")
        assert fatal or not told.damage[0] or f"take {told.damage[0]}" in words
        thrown = any(getattr(event, "how", "") == "thrown" for event in events)
        blasts = any(hit.source in ("collision", "tanker", "minefield") for hit in hits)
        if (
            not firing
            and not (thrown or blasts)  # These are on the keypad, but not on the cell.
            and action.isdigit()
            and not told.clears
            and state.sector.terrain[cell] != "x"
        ):
            drawn = [
                blow.damage for blow in forecast.threats(CONTENT, seen.sector) if blow.cell == cell
            ]
            assert sum(drawn) >= told.damage[0], position(cell)


def test_rolled_damage_has_exact_odds():
    state = with_player(board("CHL", aims={"C": "5", "L": "4"}, phase="fire"), shields=3, hull=5)
    cruiser, lancer = (
        replace(ship, systems=replace(ship.systems, phasers=rolls))
        for ship, rolls in zip(state.sector.ships, [(1, 6), (2, 5)], strict=True)
    )
    told = forecast.of(CONTENT, replace(state.sector, ships=(cruiser, lancer)), "fire", "5", None)
    deaths = [beam + max(0, shot - 3) >= 5 for shot, beam in product(range(1, 7), range(2, 6))]
    assert told.death_chance == pytest.approx(sum(deaths) / len(deaths))


def test_aiming_previews_the_path_and_the_landing():
    state = GAME.observe(board("H.R", phase="fire"))
    marks = GAME.scene(state, "s").layers.marks
    assert {cell: mark.text for cell, mark in marks.items()} == {1: "→", 2: "→", 4: "ends"}


def test_the_fire_keypad_speaks_of_its_own_target_and_the_board_marks_crossfire():
    scene = GAME.scene(GAME.observe(board("HR.d.L", "W", aims={"L": "4"}, phase="fire")))
    assert [scene.keypad[key].label for key in "625"] == ["hit 3", "hit 3", "pass"]
    assert "Any key: you take 3." in scene.key_notes()
    assert scene.advice == "Holding fire costs 3, from the lancer."
    assert [cell_texts(scene)[cell] for cell in (0, 1, 3)] == [" H!", "†R ", "†d "]


def test_a_move_is_not_called_fatal_when_a_shot_can_save_it():
    state = with_player(board("Hd#", aims={"d": "4"}), shields=0, hull=1)
    assert GAME.scene(state).keypad["5"].label == "risky"
    assert GAME.scene(with_player(state, energy=0)).keypad["5"].label == "fatal"


def test_a_ship_is_not_marked_doomed_by_a_mirror_that_it_may_never_hit():
    assert (
        forecast.crossfire(CONTENT, board("Hd", aims={"d": "4"}, gear=["mirror_hull"]).sector) == {}
    )


def test_a_shot_is_said_to_lessen_harm_only_when_one_does():
    state = board("Hd#", aims={"d": "4"})
    assert "or less if `s6` follows" in GAME.coach().outlook(state, "5")
    assert "less" not in GAME.coach().outlook(with_player(state, energy=0), "5")


def test_a_nebula_and_a_lost_freighter_are_forecast():
    state = board("H%")
    assert GAME.scene(state).keypad["6"].label == "drains"
    assert "loses your shields" in GAME.coach().outlook(state, "6")
    state = board("HF#O", "", ".L", aims={"L": "8"}, objective="protect", phase="fire")
    assert GAME.scene(state, "s").keypad["6"].notes == ("costs the freighter 6",)
    ships = (replace(ship(state, "F"), hull=4), ship(state, "L"))
    state = replace(state, sector=replace(state.sector, ships=ships))
    assert GAME.scene(state, "s").keypad["6"].label == "lose F"
    assert "loses the freighter" in GAME.coach().outlook(state, "s6")


def test_a_ship_that_threatens_you_is_worth_saying_from_any_distance():
    def interest(aim):
        return GAME.coach().sights(board("H........L", aims={"L": aim}))[9].interest

    assert (interest("4"), interest("2")) == (Interest.GOAL, Interest.THING)


def test_a_preview_marks_the_ship_that_a_shove_crashes_into():
    marks = GAME.scene(GAME.observe(board("Hd.B", phase="fire")), "s").layers.marks
    assert [marks[cell].text for cell in (1, 2, 3)] == ["dies", "ends", "-3"]


def test_a_fatal_key_needs_confirming_while_an_ability_could_help():
    state = with_player(board("Hd#", aims={"d": "4"}, phase="fire"), shields=0, hull=1)
    assert GAME.scene(state).avoidable_death_chance("5") == 1
    assert GAME.scene(with_player(state, energy=0, torpedoes=0)).avoidable_death_chance("5") == 0


def test_a_fatal_shot_is_not_said_to_clear_the_sector():
    state = with_player(board("Hd", aims={"d": "4"}, reserve=0, phase="fire"), shields=0, hull=1)
    assert "clears" not in GAME.coach().outlook(state, "6")


def test_the_echo_of_a_cloaked_ship_is_explained():
    state, _ = play(board("H", start="shade"), "f", "6")
    assert GAME.coach().sights(state)[0].name == "Echo"


def test_a_shove_into_other_fire_is_forecast_to_the_end():
    state = board("Hd", "", "...L", aims={"L": "8"}, phase="fire")
    assert GAME.scene(state, "s").keypad["6"].notes == ("destroys the drone",)
    assert GAME.scene(board("Hd", reserve=0, phase="fire")).keypad["6"].label == "win"


def test_a_freighter_shows_its_course_and_when_it_will_move():
    state = board("F....O", "", "", "H", objective="protect", clock=1)
    assert GAME.scene(state).tiles[0].aim == "→"
    assert "moving right in 2 turns" in GAME.coach().sights(state)[0].name
    assert [ship(play(state, *"5" * turns)[0], "F").cell for turns in (1, 2)] == [0, 1]


def test_the_review_never_prefers_a_torpedo_for_a_ship_that_was_doomed():
    state = board("H.R", "", "", "", "..L", aims={"L": "8"}, phase="fire")
    assert set(GAME.coach().appraise(state, "5")) & {"5", "a6"} == {"5"}


@pytest.mark.parametrize(
    ("row", "label", "note"),
    [("HCR", "hit 3", "destroys the raider"), ("Hdd", "kill", "destroys the drone at (0,2)")],
)
def test_a_shot_that_kills_another_ship_than_its_target_says_so(row, label, note):
    choice = GAME.scene(board(row, phase="fire"), "s").keypad["6"]
    assert (choice.label, choice.notes) == (label, (note,))


def test_each_danger_names_its_ships_and_the_way_that_their_fire_comes():
    state = board("L..H", "", "", "...L", aims={"L": "6"})
    west, south = state.sector.ships
    state = replace(state, sector=replace(state.sector, ships=(west, replace(south, aim="8"))))
    danger = GAME.scene(state).layers.dangers[3]
    assert (danger.amount, [one.glyph + one.aim for one in danger.sources]) == (6, ["L→", "L↑"])
    assert set(GAME.coach().sights(state)[3].marks) == {0, 33}


def test_the_board_allows_for_armour_where_a_key_leads():
    state = board("HR", aims={"R": "4"}, gear=["bracing"])
    assert GAME.scene(state).layers.dangers[0].amount == play(state, "5", "5")[1]["H"] < 3


def test_look_lights_one_ships_fire_and_the_move_that_it_then_makes():
    state = board("H...d", "", "", ".L", aims={"d": "2", "L": "6"})
    marks = GAME.coach().sights(state)[4].marks
    assert {cell for cell, mark in marks.items() if mark.text == "-2"} == {13, 14, 15}
    (step,) = [cell for cell, mark in marks.items() if mark.text == "next"]
    assert step == ship(play(state, "5")[0], "d").cell == 3


def test_a_line_between_two_cells_crosses_the_one_that_the_help_says():
    def hit(aim, *rows):
        return {
            blow.cell
            for blow in forecast.threats(CONTENT, board(*rows, "H", aims={"R": aim}).sector)
        }

    assert hit("6", "", "R#", "", "", "") & {2, 22} == {2}
    assert hit("2", ".R", ".#", "", "", "") & {20, 22} == set()
