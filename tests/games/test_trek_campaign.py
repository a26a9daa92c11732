"""The campaign's rules, each on a small board."""

import pytest
from board_checks import faults_in_boards, trek_faults
from helpers import random_commands
from msgspec.structs import asdict, replace
from sectors import CONTENT, board, play, ship, with_player

import gridgames
from gridgames import IllegalAction
from gridgames.core.dice import Dice
from gridgames.core.game import Setup
from gridgames.core.grid import distance
from gridgames.games.trek.campaign import GAME
from gridgames.games.trek.outfitting import can_fit, launch
from gridgames.games.trek.rules import forecast
from gridgames.games.trek.rules.battle import new_ship
from gridgames.games.trek.rules.sector import Physics
from gridgames.modes.journey import Route


def covered(state, rows=5, cols=5):
    cells = {threat.cell for threat in forecast.threats(CONTENT, state.sector)}
    return " ".join(
        "".join("*" if r * 10 + c in cells else "." for c in range(cols)) for r in range(rows)
    )


@pytest.mark.parametrize(
    ("mark", "aim", "expected"),
    [
        ("d", "6", "..... ..*.. ..*.. ..*.. ....."),
        ("R", "6", "..... ...** ..*** ...** ....."),
        ("C", "5", "..... ***.. *.*.. ***.. ....."),
        ("L", "3", "..... ..... ..... ..*.. ...*."),
        ("M", "13", "...*. ..*** ...*. ..... ....."),
        ("T", "6", "..... ..... ..**. ..... ....."),
        ("S", "6", "...*. ..**. ..**. ..**. ...*."),
        ("Z", "8", ".*... .*... ..... .*... .*..."),
        ("B", "6", ".*... .*... *.*** .*... .*..."),
    ],
)
def test_firing_patterns(mark, aim, expected):
    assert covered(board("", "", "." + mark, *[""] * 6, ".........H", aims={mark: aim})) == expected


def test_no_class_in_the_ranks_is_another_with_other_numbers():
    looks = {"id", "name", "text", "letter", "sprite", "examples", "from_board", "weight"}
    numbers = {"hull", "shields", "damage", "warp_range"}
    habits = {
        tuple(value for key, value in asdict(ship).items() if key not in looks | numbers)
        for ship in map(CONTENT.ships.get, CONTENT.ranks)
    }
    assert len(habits) == len(CONTENT.ranks) >= 22


def test_a_ship_destroyed_by_phasers_still_fires():
    state, taken = play(board("Hd", aims={"d": "4"}, phase="fire"), "6")
    assert (taken, ship(state, "d")) == ({"d": 3, "H": 2}, None)


def test_a_beam_passes_through_friends_and_shields_but_not_rock():
    state, taken = play(board("L.d..H", aims={"L": "6"}, phase="fire"), "5")
    assert (taken, state.sector.player.shields, state.sector.player.hull) == (
        {"d": 3, "H": 3},
        3,
        11,
    )
    assert play(board("L.#..H", aims={"L": "6"}), "5")[1] == {}


def test_other_fire_stops_at_the_first_ship():
    assert play(board("BR..H", aims={"B": "6"}, phase="fire"), "5")[1] == {"R": 3}


def test_there_is_no_fire_prompt_without_a_target():
    assert play(board("H......d"), "6")[0].turn == 2
    assert play(board("H.d"), "6")[0].phase == "fire"


def test_a_torpedo_goes_to_the_hull_and_is_used_up():
    state, _ = play(board("H..B", phase="fire"), "a6")
    assert (ship(state, "B").shields, ship(state, "B").hull, state.sector.player.torpedoes) == (
        2,
        1,
        1,
    )


def test_a_shove_moves_a_ship_and_its_aim():
    state = board("....", "HL..", "....", "...R", aims={"L": "2"}, phase="fire")
    assert play(state, "s6")[1] == {"R": 3}


@pytest.mark.parametrize(
    ("row", "taken"),
    [("Hd#", {"d": 3}), ("HdR", {"d": 3, "R": 3}), ("Hdx", {"d": 3}), ("Hd.@", {"d": 2})],
)
def test_a_ship_wrecked_by_a_shove_never_fires(row, taken):
    assert play(board(row, aims={"d": "4"}, phase="fire"), "s6")[1] == taken


def test_warp_jumps_over_anything_for_energy():
    state, _ = play(board("H#......d"), "d6")
    assert (state.sector.player.cell, state.sector.player.energy) == (2, 2)
    assert play(board("H#......d", gear=["long_coils"]), "d6")[0].sector.player.cell == 3
    with pytest.raises(IllegalAction, match="No room"):
        play(board("H.#"), "d6")
    with pytest.raises(IllegalAction, match="Not enough energy"):
        play(with_player(board("H"), energy=0), "d6")


def test_cloaked_you_are_aimed_at_where_you_were_and_strike_first():
    state, _ = play(board("", "", "", ".H......M", start="shade"), "f", "2")
    assert (state.turn, ship(state, "M").aim) == (2, "31")
    assert play(board("HC", aims={"C": "5"}, start="shade"), "f", "5", "6")[1] == {"C": 4}
    assert play(board("HC", aims={"C": "5"}, start="shade"), "5", "6")[1] == {"C": 3, "H": 2}


def test_a_stalker_shows_only_its_wake_until_its_strike_which_costs_you_your_shot():
    state, _ = play(board("", "", "", ".H......S"), "5")
    (lurker,) = state.sector.lurkers
    seen = GAME.observe(state)
    assert (seen.sector.lurkers[0].cell, GAME.pieces(seen).enemies) == (38, [])
    assert (lurker.cell, GAME.pieces(seen).grid[3][7:9]) == (37, ".~")
    while not ship(state, "S"):
        state, _ = play(state, "5", *["5"] * (play(state, "5")[0].phase == "fire"))
    after, taken = play(state, "5")
    assert (after.turn, taken["H"] >= 3) == (state.turn + 1, True)


def test_adaptive_shields_blunt_repeats_on_either_side():
    bulwark, dealt = new_ship(CONTENT, board("H").sector, 1, "bulwark", 0), []
    for weapon in ["phasers"] * 5 + ["torpedo", "phasers"]:
        bulwark, (_, most) = bulwark.resisting(weapon, (8, 8))
        dealt.append(most)
    assert dealt == [8, 6, 4, 2, 2, 8, 8]
    state = board("RH", aims={"R": "6"}, gear=["adaptive_shields"], phase="fire")
    assert play(with_player(state, adapted_to="raider", adaptation=2), "5")[1] == {"H": 1}


def test_regeneration_needs_a_turn_without_a_hit_and_tenders_share_it():
    def shields(aim):
        state = board("T.H", aims={"T": aim}, gear=["regenerator"], phase="fire")
        return play(with_player(state, shields=2), "5")[0].sector.player.shields

    assert (shields("2"), shields("6")) == (3, 0)
    assert ship(play(board("LT.......H"), "5")[0], "L").shields == 2


@pytest.mark.parametrize(
    ("ground", "shields", "hull", "torpedoes"),
    [("%", 0, 5, 2), ("x", 0, 5, 2), (":", 1, 5, 2), ("+", 3, 9, 2), ("$", 3, 5, 3)],
)
def test_terrain(ground, shields, hull, torpedoes):
    player = play(with_player(board("H" + ground), hull=5), "6")[0].sector.player
    assert (player.shields, player.hull, player.torpedoes) == (shields, hull, torpedoes)


def test_the_fleet_takes_a_column_every_two_turns_and_hits_only_you():
    assert [
        replace(board("H").sector, fleet_due=4, clock=n).fleet_columns for n in range(3, 9)
    ] == [0, 1, 1, 2, 2, 3]
    assert play(board("H", "", "", "", "", "M", fleet_due=1, clock=1), "5")[1] == {"H": 3}


def test_objectives():
    assert play(board("HO?", objective="gate"), "6")[0].phase == "move"
    assert play(board("H?O", objective="gate"), "6", "6")[0].phase == "draft"
    assert play(board("H", objective="hold", hold_for=2), "5", "5")[0].phase == "draft"
    assert play(board("Hd", reserve=0, phase="fire"), "6")[0].phase == "draft"
    assert play(board("HFO", objective="protect", phase="fire"), "5")[0].phase == "draft"


def test_a_lost_freighter_forfeits_the_draft():
    state = board("HO.F.....L", aims={"L": "4"}, objective="protect")
    freighter, lancer = state.sector.ships
    state = replace(state, sector=replace(state.sector, ships=(replace(freighter, hull=1), lancer)))
    assert play(state, "2", "9")[0].phase == "route"


def test_a_boss_changes_phase_instead_of_dying():
    state = board("HW", objective="finale", phase="fire")
    state = replace(
        state, sector=replace(state.sector, ships=(replace(ship(state, "W"), shields=0, hull=1),))
    )
    after, _ = play(state, "6")
    assert (after.phase, ship(after, "W").kind) == ("move", "warden_woken")


def test_dying_with_the_last_enemy_is_a_loss():
    state = with_player(board("Hd", aims={"d": "4"}, reserve=0, phase="fire"), shields=0, hull=1)
    assert play(state, "6")[0].status == "lost"


@pytest.mark.parametrize(
    ("upgrade", "rows", "actions", "aims", "taken"),
    [
        ("long_emitters", ["H.R"], ["6"], {}, {"R": 3}),
        ("scatter_array", ["HR", ".L"], ["6"], {}, {"R": 3, "L": 3}),
        ("ring_battery", ["L.HR"], ["6"], {}, {"R": 3, "L": 2}),
        ("concussion_lenses", ["HR#"], ["6"], {}, {"R": 4}),
        ("bracing", ["HR"], ["6"], {"R": "4"}, {"R": 5, "H": 1}),
        ("volatile_rounds", ["HdR"], ["6"], {}, {"d": 3, "R": 2}),
        ("cluster_warheads", ["H.LR"], ["a6"], {}, {"L": 5, "R": 3}),
        ("heavy_tractor", ["HB..#"], ["s6"], {}, {"B": 5}),
        ("ion_tether", ["H..L#"], ["s6"], {}, {"L": 3}),
        ("adaptive_shields", ["HB"], ["6"], {"B": "4"}, {"B": 3, "H": 2}),
        ("mirror_hull", ["HR"], ["5"], {"R": "4"}, {"H": 3, "R": 4}),
    ],
)
def test_weapon_upgrades(upgrade, rows, actions, aims, taken):
    assert play(board(*rows, aims=aims, gear=[upgrade], phase="fire"), *actions)[1] == taken


def test_other_upgrades():
    assert play(board("H..R", gear=["warp_shock"]), "d6")[1] == {"R": 4}
    assert play(board("LH", aims={"L": "6"}, gear=["warp_wake"]), "d6", "5")[1] == {"L": 3}
    assert play(board("Hx", gear=["hazard_plating"]), "6")[1] == {}
    state = with_player(
        board("HL", gear=["siphon", "wreck_skimmer"], phase="fire", kills=3), energy=0, shields=0
    )
    player = play(state, "a6")[0].sector.player
    assert (player.energy, player.shields) == (1, 1)
    state = with_player(board("H", gear=["foundry"]), hull=1, shields=0, energy=0)
    player = GAME.rest(state, None).sector.player
    assert (player.hull, player.shields, player.energy, player.torpedoes) == (1, 3, 3, 6)
    state = with_player(board("H", gear=["cluster_warheads"]), torpedoes=2)
    assert GAME.rest(state, None).sector.player.torpedoes == 3


@pytest.mark.parametrize(("kills", "hull", "mended"), [(1, 5, 5), (2, 5, 6), (2, 1, 0)])
def test_a_repair_swarm_mends_on_every_third_kill_but_raises_no_wreck(kills, hull, mended):
    aims = {"d": "4"} if hull == 1 else {}
    state = board("Hd", aims=aims, gear=["repair_swarm"], phase="fire", kills=kills)
    assert play(with_player(state, hull=hull, shields=0), "6")[0].sector.player.hull == mended


@pytest.mark.parametrize(("row", "energy"), [("H..L", 3), ("H..R", 2)])
def test_with_a_warp_shock_a_jump_that_wrecks_is_free(row, energy):
    assert play(board(row, gear=["warp_shock"]), "d6")[0].sector.player.energy == energy


def test_hazard_plating_softens_the_fleet():
    assert play(board("H", gear=["hazard_plating"], fleet_due=1, clock=1), "5")[1] == {"H": 2}


@pytest.mark.parametrize(("row", "turns_left"), [("HL", 2), ("HC", 0)])
def test_a_shot_ends_the_cloak_unless_it_wrecks_a_ship(row, turns_left):
    assert play(board(row, start="shade"), "f", "5", "6")[0].sector.player.cloaked == turns_left


@pytest.mark.parametrize(("row", "energy"), [("Hd#", 3), ("HL#", 2)])
def test_with_an_ion_tether_a_shove_that_wrecks_is_free(row, energy):
    state, _ = play(board(row, gear=["ion_tether"], phase="fire"), "s6")
    assert state.sector.player.energy == energy


def test_a_drafted_cloak_is_up_as_each_sector_begins():
    state = GAME.grant(GAME.start(Setup("any"))[0], "cloak")
    assert GAME.enter_board(state, Dice(1)).sector.player.cloaked == 3


def test_a_gunner_holds_fire_for_a_friend_unless_that_is_behind_you():
    def aim(*rows):
        return ship(play(board(*rows, clock=0, phase="fire"), "5")[0], "L").aim

    assert (aim("H.b..L"), aim("b.H..L")) == ("", "4")


def test_a_boss_comes_out_from_behind_a_rock():
    state, _ = play(board("", "", "", "", ".H#W", clock=1), "5")
    assert ship(state, "W").cell != 43


def test_a_boss_that_cloaks_shows_its_wake_before_it_strikes():
    state = board("", "", "", "", "....HA", objective="finale", phase="fire")
    wounded = replace(ship(state, "A"), shields=0, hull=1)
    after, _ = play(replace(state, sector=replace(state.sector, ships=(wounded,))), "6")
    assert [lurker.kind for lurker in after.sector.lurkers] == ["admiral_veiled"]


def test_a_boss_and_a_reward_mend_the_hull():
    def hull(*route):
        return GAME.rest(with_player(board("H"), hull=1), Route(*route)).sector.player.hull

    assert (hull("gate", "belt", "repairs"), hull("finale", "belt", "torpedoes")) == (4, 3)


def test_every_upgrade_suits_some_ship():
    ships = [launch(CONTENT, start, 1) for start in GAME.info.starts]
    drafted = [name for name, one in CONTENT.upgrades.items() if one.rarity != "fitting"]
    assert all(any(can_fit(CONTENT, ship, name) for ship in ships) for name in drafted)


def test_an_escorted_freighter_moves_every_turn():
    def column(*actions):
        state = board("F........O", "H", objective="protect", reserve=0, phase="move")
        return ship(play(with_player(state, energy=0), *actions)[0], "F").cell % 10

    assert (column(*"566"), column(*"225")) == (3, 2)


def test_enemies_hunt_a_freighter_only_when_it_is_left_alone():
    def shelled(*rows):
        state, _ = play(board(*rows, objective="protect", phase="fire"), "5")
        return distance(int(ship(state, "M").aim), ship(state, "F").cell) <= 1

    assert shelled("..F.....MO", "", "", "", "", "", "", "", "", "H")
    assert not shelled("..F.....MO", "", "H")


def test_a_convoys_gate_opens_when_either_ship_touches_the_beacon():
    def cleared(*rows, actions):
        state, _ = play(board(*rows, objective="protect", reserve=0), *actions)
        return state.phase == "draft"

    assert cleared("F?O", "H", actions="55")
    assert cleared("FO", "H?", actions="6")
    assert not cleared("FO.?", "H", actions="5")


def test_a_freighters_shields_return_on_a_turn_without_a_hit():
    state = board("F........O", "H", objective="protect", phase="fire")
    worn = replace(ship(state, "F"), shields=0, struck=True)
    state, _ = play(replace(state, sector=replace(state.sector, ships=(worn,), reserve=0)), "5")
    assert [ship(now, "F").shields for now in (state, play(state, "5")[0])] == [0, 2]


@pytest.mark.parametrize(
    ("row", "gear", "reason"),
    [
        ("dH", [], "off the board"),
        ("d..H", ["ion_tether"], "off the board"),
        ("d..H", [], "Nothing is in its reach"),
        ("d#H", [], "Nothing is in its reach"),
        (".F#H", [], "Nothing is in its reach"),
    ],
)
def test_a_refused_shove_names_its_true_cause(row, gear, reason):
    with pytest.raises(IllegalAction, match=reason):
        play(board(row, gear=gear, phase="fire"), "s")


@pytest.mark.parametrize(
    ("row", "changes"),
    [("H", {"objective": "gate"}), ("HF.O", {}), ("H", {"pool": ("freighter",)})],
)
def test_a_sector_at_odds_with_its_objective_is_no_valid_state(row, changes):
    GAME.validate(board("HF.O", objective="protect"))
    state = board(row)
    with pytest.raises(ValueError, match=r"no gate|do not add up"):
        GAME.validate(replace(state, sector=replace(state.sector, **changes)))


def test_look_gives_the_damage_that_this_sectors_mines_deal():
    state = board("Hx", physics=Physics(5, 3, 3, blast=50))
    assert "It deals 50." in GAME.coach().sights(state)[1].text


@pytest.mark.parametrize(("start", "listed"), [("wayfarer", []), ("ox", ["heavy_tractor"])])
def test_upgrades_that_were_not_drafted_are_listed_too(start, listed):
    state = board("H", start=start, gear=["mirror_hull"])
    assert GAME.pieces(state).campaign["upgrades"] == [*listed, "mirror_hull"]


def test_a_freighter_is_shoved_only_when_under_fire_so_an_escort_is_not_asked_each_turn():
    rows = "HF....O", "", "", "", "", ".L"
    assert play(board(*rows, objective="protect"), "5")[0].phase == "move"
    with pytest.raises(IllegalAction, match="no line of fire"):
        play(board(*rows, objective="protect", phase="fire"), "s6")
    assert play(board(*rows, aims={"L": "8"}, objective="protect"), "5", "s6")[1] == {}


def test_of_its_shortest_ways_a_freighter_takes_the_straightest():
    state = board(".......F", ".......H", *[""] * 7, ".........O", objective="protect")
    assert ship(play(state, "4")[0], "F").cell == 18


def test_mines_cannot_stop_a_freighter():
    state, taken = play(board("Fx.O", "Hx", objective="protect", reserve=0), "5")
    assert (ship(state, "F").cell, state.sector.terrain[1], taken) == (1, ".", {})


def test_generated_boards_are_reachable_and_start_safely():
    assert faults_in_boards("trek", "test", 180) == {}


def test_a_boss_keeps_its_arena_and_a_safe_step_however_many_guns_bear():
    state, _ = GAME.start(Setup("guns", difficulty=9))
    route = replace(state.journey.route, objective="finale", foes=("mortar",))
    journey = replace(state.journey, stage=5, boss="matriarch", route=route)
    entered = GAME.enter_board(replace(state, journey=journey), Dice(0))
    assert (entered.sector.laws[0], trek_faults(GAME, entered)) == ("matriarch", [])


def test_no_step_leaves_an_impossible_state():
    for seed in range(12):
        run = gridgames.start("trek", "campaign", seed=seed, difficulty=6)
        run.submit("cheat")
        for action in random_commands(run, seed, 300):
            run.submit(action)
            GAME.validate(run.entry.state)
