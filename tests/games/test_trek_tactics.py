"""What makes planning pay: set-ups, flares, announced fire, and moves that can be predicted."""

import pytest
from msgspec.structs import replace
from sectors import CONTENT, board, play, ship, with_player

from gridgames import IllegalAction
from gridgames.core.dice import Dice
from gridgames.core.game import Setup
from gridgames.games.trek.campaign import GAME
from gridgames.games.trek.rules import forecast, turn
from gridgames.games.trek.rules.battle import Battle
from gridgames.games.trek.rules.sector import Arrival
from gridgames.play.simulation import bot_steps


def earnings(state, *actions):
    after, _ = play(with_player(state, energy=1), *actions)
    return after.sector.player.energy, after.sector.scrap


def test_a_ship_wrecked_by_other_fire_pays_and_one_wrecked_by_your_own_hand_does_not():
    assert earnings(board("H", "", "", ".d..L", aims={"L": "4"}), "5") == (2, 1)
    assert earnings(board("Hd", phase="fire"), "6") == (1, 0)
    assert earnings(board("Hd#", phase="fire"), "s6") == (0, 0)


def test_a_shove_into_other_fire_is_a_set_up():
    assert earnings(board("Hd", "", "...L", aims={"L": "8"}, phase="fire"), "s6") == (1, 1)


@pytest.mark.parametrize(("wait", "taken", "left"), [(0, {"H": 2}, 0), (1, {}, 1)])
def test_a_flare_is_blocked_only_in_its_last_turn(wait, taken, left):
    state = board("H", arrivals=(Arrival(1, "raider", wait),), pool=())
    after, harm = play(state, "6")
    assert (harm, len(after.sector.arrivals), after.sector.ships) == (taken, left, ())
    assert after.sector.set_ups == 1 - left


def test_an_enemy_keeps_off_a_flare_but_can_be_shoved_onto_one():
    state = board("H.B", arrivals=(Arrival(4, "raider"),), phase="fire")
    after, taken = play(state, "s6")
    assert (taken, ship(after, "R")) == ({"B": 2}, None)
    state = board("H#.d", ".##", arrivals=(Arrival(2, "raider", 1),))
    assert ship(play(state, "5")[0], "d").cell != 2


def test_a_flare_tells_what_comes_and_when():
    seen = GAME.observe(board("H", arrivals=(Arrival(5, "lancer", 1),)))
    assert GAME.coach().sights(seen)[5].name == "Warp flare, a lancer in 2 turns"
    assert GAME.pieces(seen).campaign["arrivals"] == [
        {"row": 0, "col": 5, "class": "lancer", "turns": 2}
    ]


@pytest.mark.parametrize(
    "rows", [("", "", "H...u"), ("", "", "H.....p"), ("H", "..^^"), ("H", "", "......(")]
)
def test_what_is_announced_is_what_lands_a_turn_later(rows):
    state = board(*rows, pool=())
    state = play(state, "5")[0] if state.sector.ships else state
    told = {(one.cell, one.damage) for one in forecast.warnings(CONTENT, state.sector)}
    marked = {cell for cell, tile in GAME.scene(state).layers.ground.items() if tile.glyph == "^"}
    after = play(with_player(state, energy=0, torpedoes=0), "5")[0]
    landed = {(one.cell, one.damage) for one in forecast.threats(CONTENT, after.sector)}
    assert told == landed != set()
    assert marked == {cell for cell, _ in told}


def test_a_charge_goes_with_a_shove_and_dies_with_its_ship():
    charging = play(board("", "", "", "", "H..u", pool=()), "5", "5")[0]
    assert ship(charging, "u").charge == 1
    shoved, _ = play(charging, "5", "s6")
    assert (ship(shoved, "u").cell, ship(shoved, "u").aim) == (44, ship(charging, "u").aim)
    assert play(charging, "5", "a6")[1] == {"u": 5}


def test_no_enemy_in_a_campaign_rolls_for_its_move_or_its_aim():
    state, _ = GAME.start(Setup("sure", difficulty=0))
    kinds = set()
    for _, state in bot_steps(GAME, GAME.bots()["greedy"], state, "sure"):  # noqa: B020
        if state.phase == "move":
            ends = [turn.enemies_move(Battle(CONTENT, state.sector, Dice(n), [])) for n in (1, 2)]
            assert ends[0].ships == ends[1].ships
            kinds |= {one.kind for one in state.sector.ships}
    assert len(kinds) > 5


def test_a_throw_is_on_the_keypad_with_its_crash():
    choice = GAME.scene(board("#.Ht", aims={"t": "4"}, phase="fire")).keypad["5"]
    assert {"throws you to (0,1)", "you take 5"} <= set(choice.notes)


def test_a_move_that_is_fatal_before_a_throw_still_has_its_shots_forecast():
    state = with_player(board("#.Ht", aims={"t": "4"}), shields=0, hull=1)
    assert GAME.scene(state).keypad["5"].label == "risky"


def test_fire_that_would_destroy_a_lifepod_is_told_unless_you_take_it_first():
    keypad = GAME.scene(board("H!", "", ".L", aims={"L": "8"})).keypad
    assert ["loses the lifepod" in keypad[key].notes for key in "56"] == [True, False]


def test_a_jammer_is_named_when_it_stops_a_system():
    with pytest.raises(IllegalAction, match="jammer is jamming"):
        play(board("H.z"), "d2")
    assert play(board("H..z"), "d2")[0].sector.player.cell == 20


def test_a_new_system_takes_its_keys_place_and_the_keys_upgrades_serve_it():
    state = board("HB#", gear=["barbed_tether", "piston"], phase="fire")
    assert "tractor" not in state.sector.player.gear
    after, taken = play(state, "s6")
    assert (taken, after.sector.player.energy) == ({"B": 5}, 3)
    assert GAME.pieces(state).campaign["systems"]["s"] == "piston"


def test_a_device_works_once_a_turn():
    state = with_player(board("H", gear=["screen"]), shields=0)
    with pytest.raises(IllegalAction, match="on already"):
        play(state, "f", "f")
    assert play(state, "f", "5", "f")[0].sector.player.shields == 4


def test_the_last_few_run_from_a_generated_battle():
    state = board("Hd.......d", reserve=0, spares=1, phase="fire")
    assert play(state, "6")[0].phase == "draft"
    assert play(replace(state, sector=replace(state.sector, spares=0)), "6")[0].phase == "move"


def test_a_lost_station_leaves_the_same_turns_to_hold_and_no_reward():
    state = board("H", "", "P..L", aims={"L": "4"}, objective="defend", hold_for=2, pool=())
    ships = replace(ship(state, "P"), hull=1), ship(state, "L")
    state, _ = play(replace(state, sector=replace(state.sector, ships=ships)), "5")
    assert (state.sector.objective, state.sector.hold_for) == ("hold", 1)
    assert play(with_player(state, energy=0, torpedoes=0), "5")[0].phase == "route"


def test_every_boss_has_an_arena_of_its_own():
    bosses = CONTENT.bosses.values()
    assert len({boss.arena for boss in bosses} - {""}) == len(bosses) == 9


@pytest.mark.parametrize(("wall", "ground"), [(".#", "."), ("..", "]")])
def test_a_wreck_never_walls_off_part_of_the_board(wall, ground):
    state = board("Hd", wall, *[".#"] * 8, laws=("graveyard",), kills=1, phase="fire")
    assert play(state, "6")[0].sector.terrain[1] == ground


def test_an_enemy_goes_round_a_wall():
    state = with_player(board("H#d", ".#", ".#", ".#", pool=()), energy=0, torpedoes=0)
    assert ship(play(state, "5", "5", "5", "5")[0], "d").cell == 41


def test_a_key_that_is_safe_only_for_now_says_so():
    keypad = GAME.scene(board("H^")).keypad
    assert [keypad[key].label for key in "56"] == ["safe", "marked"]
    charging = play(board("", "", "", "", "H..u", pool=()), "5", "5")[0]
    assert GAME.scene(charging).keypad["5"].label == "marked"


def test_a_boss_that_rises_as_a_hydra_splits_does_not_overfill_the_sector():
    state = board("HE.y", "", "", "", "", "", "", "", "", "ddddddd", phase="fire")
    ships = [replace(one, hull=2) for one in state.sector.ships]
    GAME.validate(play(replace(state, sector=replace(state.sector, ships=tuple(ships))), "s6")[0])


def test_look_tells_a_mimics_step_from_the_move_to_come():
    state, _ = play(board("", "", "", "H......e"), "2")
    assert "goes to" not in GAME.coach().sights(state)[47].text


def test_being_moved_is_not_moving():
    assert (
        play(board(".HR", aims={"R": "4"}, gear=["bracing", "recoil_cannon"]), "5", "6")[1]["H"]
        == 1
    )
    state = with_player(board("H.B", gear=["solar_sails", "recoil_cannon"]), energy=0)
    assert play(state, "6", "6")[0].sector.player.energy == 0


def test_your_own_shot_is_no_fire_to_dodge():
    state = board(".HB", gear=["rail_lance", "kinetic_skin"])
    assert play(state, "4", "6")[0].sector.player.surge == 0


def test_a_stunned_ship_does_no_duty():
    state, _ = play(board("H..q", gear=["ion_bomb"], pool=()), "5", "a6", "5", "5")
    assert state.sector.arrivals == ()


def test_a_free_shot_refunds_nothing_of_the_jump_before_it():
    sector = board("H...d#", gear=["piston", "ion_tether"]).sector
    assert forecast.of(CONTENT, sector, "move", "d6", 2, then="s6").after.player.energy == 2


def test_a_mark_puts_out_no_fire():
    assert play(board(".H;", gear=["spotter"]), "f")[0].sector.terrain[:3] == "^.;"
