from collections import Counter

import pytest
from helpers import LoadedDice
from msgspec.structs import replace

from gridgames import GameStatus, IllegalAction
from gridgames.core.game import Setup
from gridgames.core.state import Mode
from gridgames.games.trek.classic import picture, prose, rules
from gridgames.games.trek.classic.events import EnemyMoved, Hit, ShipsPlaced
from gridgames.games.trek.classic.galaxy import Galaxy
from gridgames.games.trek.starship import CRUISER, StarShip


def duel(*rows, phase="move", dice=0, cheat=False, **strength):
    """H is the player and 1, 2, 3 are enemies; H=(shields, hull) or C1=(...) weakens one."""
    ships = {}
    for row, line in enumerate(rows):
        for col, mark in enumerate(line):
            if mark != ".":
                ship = StarShip.launch(0 if mark == "H" else int(mark), CRUISER, row * 10 + col)
                shields, hull = strength.get(mark if mark == "H" else f"C{mark}", (4000, 400))
                ships[ship.id] = replace(ship, shields=shields, hull=hull)
    galaxy = Galaxy(ships.pop(0), tuple(ships[number] for number in sorted(ships)))
    state, _ = rules.start(Setup("any", Mode(cheat=cheat)))
    return replace(state, galaxy=galaxy, phase=phase, dice=dice)


def hits(events):
    return [event for event in events if isinstance(event, Hit)]


def test_start_positions_and_systems():
    placed = set()
    for seed in range(400):
        state, events = rules.start(Setup(str(seed)))
        assert isinstance(events[0], ShipsPlaced)
        cells = {ship.cell for ship in events[0].galaxy.enemies}
        assert len(cells) == 3
        placed |= cells
        assert sum(isinstance(event, EnemyMoved) for event in events) == 3
        assert (state.turn, state.phase, state.galaxy.player.cell) == (1, "move", 0)
    assert placed == set(range(1, 100))
    ships = [state.galaxy.player, *state.galaxy.enemies]
    assert {(ship.shields, ship.hull) for ship in ships} == {(4000, 400)}


def test_the_original_worked_example():
    galaxy = duel("1H2", H=(925, 400), C1=(3236, 400), C2=(12, 400)).galaxy
    after = rules.exchange_fire(galaxy, galaxy.enemies[1], LoadedDice(792, 107, 880), False, [])
    assert (after.player.shield_reading, after.player.hull) == ("Down", 338)
    assert [(ship.id, ship.shields, ship.hull) for ship in after.enemies] == [(1, 3236, 400)]
    assert [(ship.id, ship.shields, ship.hull) for ship in after.destroyed] == [(2, 0, 0)]
    assert after.enemy_at(2) is None


def test_enemies_choose_evenly_among_free_sectors_and_staying():
    ends = Counter(
        rules.step(duel("1.", ".2", "", "", "....H", dice=seed), "5")[0].galaxy.enemies[0].cell
        for seed in range(1500)
    )
    assert sorted(ends) == [0, 1, 10]
    assert all(440 < count < 560 for count in ends.values())


def test_an_enemy_may_enter_the_sector_that_an_earlier_one_left():
    states = [rules.step(duel("12", "", "", "H", dice=seed), "5")[0] for seed in range(200)]
    pairs = {tuple(ship.cell for ship in state.galaxy.enemies) for state in states}
    assert (10, 0) in pairs
    assert all(first != second and first != 1 for first, second in pairs)


@pytest.mark.parametrize(
    ("phase", "key", "reason"),
    [
        ("move", "8", "off the board"),
        ("move", "6", "C1 is in that sector"),
        ("fire", "2", "No enemy"),
        ("fire", "8", "No enemy"),
    ],
)
def test_refusals_give_the_reason(phase, key, reason):
    with pytest.raises(IllegalAction, match=reason):
        rules.step(duel("H1", phase=phase), key)


def test_fire_is_offered_only_beside_an_enemy():
    beside, _ = rules.step(duel("H", "..1"), "6")
    assert (beside.turn, beside.phase, rules.actions(beside)) == (1, "fire", ["3", "5"])
    apart, events = rules.step(duel("H", "..1"), "2")
    assert (apart.turn, apart.phase, hits(events)) == (2, "move", [])


def test_adjacent_enemies_fire_at_a_player_who_passes_and_at_nobody_else():
    state, events = rules.step(duel("H1", "2.3", phase="fire"), "5")
    assert [(hit.attacker.id, hit.after.id) for hit in hits(events)] == [(1, 0), (2, 0)]
    assert state.galaxy.player.shields == 4000 - sum(hit.damage for hit in hits(events))


def test_phasers_roll_every_number_from_80_to_800():
    state = duel("H1", "23", phase="fire")
    rolled = {
        hit.damage
        for seed in range(3000)
        for hit in hits(rules.step(replace(state, dice=seed), "6")[1])
    }
    assert rolled == set(range(80, 801))


def test_each_outcome_has_its_own_ending():
    frail = (0, 1)
    won, events = rules.step(duel("H1", phase="fire", C1=frail), "6")
    lost, _ = rules.step(duel("H1", phase="fire", H=frail), "6")
    both, _ = rules.step(duel("H1", phase="fire", H=frail, C1=frail), "6")
    assert [won.status, lost.status, both.status] == ["won", "lost", "lost"]
    assert hits(events)[1].attacker.id == 1, "a ship destroyed this turn still fires"
    endings = [prose.ending(state) for state in (won, lost, both, duel("H1"))]
    assert len({ending.text for ending in endings}) == 4
    assert all("campaign" in ending.text for ending in endings)
    assert endings[0].score == 4400 + 1000


def test_cheat_stops_damage_to_the_player_only_and_changes_no_roll():
    honest, honest_events = rules.step(duel("H1", phase="fire", H=(0, 1)), "6")
    cheat, cheat_events = rules.step(duel("H1", phase="fire", H=(0, 1), cheat=True), "6")
    assert (honest.status, cheat.status) == (GameStatus.LOST, GameStatus.PLAYING)
    assert [hit.damage for hit in hits(honest_events)] == [hit.damage for hit in hits(cheat_events)]
    assert cheat.galaxy.player.hull == 1
    assert cheat.galaxy.enemies[0].shields < 4000


def test_shields_and_warp_range_are_data():
    state, events = rules.start(Setup("far"), replace(CRUISER, shields=800, warp_range=2))
    assert state.galaxy.player.shields == 800
    assert sum(isinstance(event, EnemyMoved) for event in events) == 6
    halfway, _ = rules.step(state, "3")
    assert (halfway.turn, halfway.phase, halfway.galaxy.enemies) == (
        1,
        "move",
        state.galaxy.enemies,
    )
    assert rules.step(halfway, "3")[0].galaxy.player.cell == 22


def test_the_keypad_shows_exact_odds():
    firing = picture.scene(duel("H1", phase="fire", H=(0, 729), C1=(0, 400)))
    assert firing.keypad["6"].label == "kill 56%"
    assert firing.keypad["6"].death_chance == pytest.approx(72 / 721)
    assert firing.avoidable_death_chance("6") == 0
    moving = picture.scene(duel("H.1", H=(0, 729)))
    assert moving.keypad["6"].label == "die 10%"
    assert moving.avoidable_death_chance("6") == pytest.approx(72 / 721)


def test_a_wake_points_from_where_an_enemy_was():
    state = duel("H", "", "....1")
    galaxy = replace(state.galaxy, enemies=(state.galaxy.enemies[0].moved_to(35),))
    tiles = picture.scene(replace(state, galaxy=galaxy)).tiles
    assert {cell: tile.glyph for cell, tile in tiles.items()} == {0: "H", 24: "↘", 35: "C"}
