"""What the keypad, its notes, look and tips say, read as text, against all that then happens."""

import re
from collections import Counter

import pytest
from glades import altered, glade, read_change
from glades import play as walk
from msgspec.structs import replace
from sectors import board

from gridgames.core.dice import Dice
from gridgames.core.game import Setup
from gridgames.core.grid import place, ray
from gridgames.core.scene import Choice, Scene
from gridgames.core.state import PhaseBegan
from gridgames.games import find_game
from gridgames.games.forest.rules.events import Scattered
from gridgames.games.forest.rules.glade import Haunt
from gridgames.games.trek.rules.events import Arrived, Drained, Hit
from gridgames.games.trek.rules.sector import Arrival
from gridgames.play.tips import tip
from gridgames.views.text_art import cell_texts

TREK, FOREST = find_game("trek", "campaign"), find_game("forest", "campaign")


def positions(game, seed):
    """A late, crowded run with a third of all upgrades, played with some care."""
    dice = Dice.seeded(str(seed), "shown")
    start = list(game.info.starts)[seed % len(game.info.starts)]
    state, _ = game.start(Setup(str(seed), start=start, difficulty=0))
    state = replace(state, journey=replace(state.journey, stage=seed % 8))
    for upgrade in game.content.upgrades:
        if dice.below(3) == 0 and game.can_use(state, upgrade):
            state = game.grant(state, upgrade)
    for _ in range(110):
        if not game.actions(state):
            return
        seen = game.observe(state)
        if not game.scene(seen).menu:
            yield state
        careless = dice.below(6) == 0
        action = dice.choice(game.actions(seen)) if careless else game.bots()["greedy"](seen, dice)
        state, _ = game.step(state, action)


def trek_turn(state, *actions):
    """Each ship's loss up to the enemy's next move, the player's damage, and what arrived."""
    events = []
    for action in actions:
        state, more = TREK.step(state, action)
        events += more
    if state.phase == "fire" and state.status == "playing":
        state, more = TREK.step(state, "5")
        events += more
    arrived = [event.ship for event in events if isinstance(event, Arrived)]
    told = [one.text for one in TREK.messages(events, state) if one.type == "arrived"]
    assert len(told) == len(arrived)
    losses, wrecked, damage = Counter(), set(), 0
    for event in events:
        if isinstance(event, PhaseBegan) and event.phase == "enemies move":
            break
        if isinstance(event, Drained) and event.ship.id:
            losses[event.ship.id] += event.ship.shields
        elif isinstance(event, Hit) and event.after.id == 0:
            damage += event.damage
        elif isinstance(event, Hit):
            losses[event.after.id] += event.before.endurance - event.after.endurance
            wrecked |= set() if event.after.hull else {event.after.id}
    return {**+losses, **dict.fromkeys(wrecked, "all")}, damage, arrived, state


def read_panel(sector, scene):
    """What the board says that each ship will lose. The panels must say the same."""
    shown, rows = {}, list(scene.asides[0].gauges)
    for ship in sorted(sector.ships + sector.lurkers, key=lambda ship: ship.id):
        if ship.kind in TREK.content.allies:
            words = " ".join(gauge.label for gauge in scene.panels[1].gauges)
        else:
            words = rows.pop(0).reading
        if ship in sector.ships and (danger := scene.layers.dangers.get(ship.cell)):
            shown[ship.id] = "all" if danger.fatal else danger.amount
            assert ("doomed" if danger.fatal else f"takes {danger.amount}") in words
        else:
            assert not re.search("doomed|takes", words)
    return shown


def read_clauses(sector, text, shown):
    shown = dict(shown)
    pattern = (
        r"(destroys|breaks|loses|spares|costs) the (?!lifepod)(\w+)(?: at (\(\d,\d\)))?(?: (\d+))?"
    )
    for verb, name, where, amount in re.findall(pattern, text):
        (ship,) = [
            ship
            for ship in sector.ships
            if TREK.content.ships[ship.kind].short_name == name and where in ("", place(ship.cell))
        ]
        shown[ship.id] = int(amount) if amount else 0 if verb == "spares" else "all"
    return {ship: loss for ship, loss in shown.items() if loss}


def read_label(sector, action, label, shown):
    """The target is the first ship in the key's direction that is not too close for the weapon."""
    ships, system = {ship.cell: ship for ship in sector.ships}, TREK.content.kit(sector).systems
    line = [] if action == "5" else ray(sector.player.cell, action[-1])
    line = line[system[action[:-1]].action.minimum - 1 :]
    fair = [cell for cell, ship in ships.items() if ship.kind not in TREK.content.allies]
    target = next((ships[at].id for at in line if at in (ships if "s" in action else fair)), None)
    if re.match("kill|break", label):
        return shown | {target: "all"}
    if numbers := re.match(r"hit (\d+)", label):
        return shown | {target: int(numbers[1])}
    return shown


@pytest.mark.parametrize("seed", range(12))
def test_trek_shows_all_harm_and_every_arrival(seed):
    for state in list(positions(TREK, seed))[seed % 3 :: 3]:
        seen, sector = TREK.observe(state), state.sector
        scene = TREK.scene(seen)
        baseline = read_panel(sector, scene)
        flares = {cell for cell, text in enumerate(cell_texts(scene)) if "&" in text}
        for action in [action for action in TREK.actions(seen) if action != "f"]:
            choice = TREK.scene(seen, action[:-1]).keypad[action[-1]]
            losses, damage, arrived, after = trek_turn(state, action)
            outlook = TREK.coach().outlook(seen, action)
            # When a move itself ends the sector, no other fire lands.
            fire_lands = state.phase == "fire" or after.turn > state.turn or after.phase == "fire"
            if not fire_lands and read_clauses(sector, outlook, {}) == losses:
                continue
            shown = baseline
            if state.phase == "fire":
                shown = read_label(sector, action, choice.label, shown)
            notes = " ".join(choice.notes)
            assert read_clauses(sector, notes, shown) == losses, (choice, action)
            assert read_clauses(sector, outlook, baseline) == losses, outlook
            fatal = re.search("fatal|risky", choice.label)
            assert bool(fatal) == (after.status == "lost")
            taken = re.search(r"take (\d+)", f"{choice.label} {notes}")
            assert fatal or damage == (int(taken[1]) if taken else 0)
            assert (f"takes {damage} damage" if damage else "takes no damage") in outlook
            for ship in arrived:
                assert ship.cell in flares or any(
                    place(ship.cell) in line and "flare" in line for line in scene.covered()
                )


@pytest.mark.parametrize("seed", range(6))
def test_a_trek_tip_tells_all_that_its_plan_does(seed):
    for state in list(positions(TREK, seed))[::4]:
        seen = TREK.observe(state)
        action, text = tip(TREK, seen)
        if action == "f":
            continue
        first, _, second = text.partition("; then `")
        if second:
            state, _ = TREK.step(state, action)
            action, text = second.partition("`")[0], second
        losses, damage, _, after = trek_turn(state, action)
        shown = read_panel(state.sector, TREK.scene(TREK.observe(state)))
        if after.turn > state.turn:
            assert read_clauses(state.sector, text, shown) == losses, (first, second)
        assert not damage or f"takes {damage} damage" in text
        assert not damage or "no damage" not in text


@pytest.mark.parametrize("seed", range(12))
def test_forest_shows_all_that_a_move_costs(seed):
    for state in list(positions(FOREST, seed))[seed % 3 :: 3]:
        seen, before = FOREST.observe(state), state.glade.party
        for action in FOREST.actions(seen):
            after, events = FOREST.step(state, action)
            party, outlook = after.glade.party, FOREST.coach().outlook(seen, action)
            if action == "w":
                check_lantern(seen, FOREST.observe(after), outlook)
                continue
            choice = FOREST.scene(seen, action[:-1]).keypad[action[-1]]
            gone = [event.friend for event in events if isinstance(event, Scattered)]
            left = after.phase in ("draft", "route") or after.status == "won"
            gone += [stray.friend.name for stray in state.glade.strays if left]
            for name in gone:
                assert name.capitalize() in " ".join(choice.notes)
                assert name.capitalize() in outlook
            assert after.status != "lost" or re.match("fatal|die", choice.label)
            change = party.courage - before.courage
            if state.phase == "panic":
                assert left or -change <= choice.cost
            elif not left and after.status == "playing":
                assert change == read_change(choice.label), choice
                assert bool(gone) == any("scatters" in note for note in choice.notes)
                assert "panic" in " ".join(choice.notes) or after.phase != "panic"
                assert party.oil >= before.oil - 1 or "oil" in " ".join(choice.notes)
                assert party.charm_spent == before.charm_spent or "foot" in " ".join(choice.notes)


def check_lantern(before, after, outlook):
    """Of the haunts that could be seen both before and after."""
    moods = {haunt.cell: haunt.mood for haunt in after.glade.haunts}
    pairs = [(one.mood, moods.get(one.cell)) for one in before.glade.haunts]
    drawn = any(was != "hunts" and now == "hunts" for was, now in pairs)
    shaken = any(was == "hunts" and now not in ("hunts", None) for was, now in pairs)
    assert ("draws" in outlook) == drawn
    assert "shakes off" in outlook or not shaken


def test_a_shove_that_kills_the_freighter_says_so_whatever_else_it_costs():
    state = board("HFR.....O", "R", aims={"R": "8"}, objective="protect", phase="fire")
    freighter, east, south = state.sector.ships
    ships = replace(freighter, hull=2, shields=0), replace(east, aim="4"), south
    choice = TREK.scene(replace(state, sector=replace(state.sector, ships=ships)), "s").keypad["6"]
    assert choice.label == "lose F"
    assert {"loses the freighter", "you take 3"} <= set(choice.notes)


@pytest.mark.parametrize(
    ("upgrade", "rows", "aiming", "note"),
    [
        ("warp_shock", ["H..B"], "d", "6: costs the bulwark 4."),
        ("warp_wake", ["H", "d"], "d", "Any key: destroys the drone."),
        ("mirror_hull", ["HB"], "", "5: costs the bulwark 4."),
    ],
)
def test_an_upgrades_harm_to_enemies_is_shown(upgrade, rows, aiming, note):
    state = board(*rows, aims={"B": "4"}, gear=[upgrade])
    assert note[2:-1] in " ".join(TREK.scene(state, aiming).key_notes())


def test_a_flare_under_a_ship_is_shown():
    scene = TREK.scene(board("H.R", arrivals=(Arrival(0, "drone"), Arrival(2, "drone"))))
    assert (cell_texts(scene)[0], scene.covered()) == ("&H!", ["At (0,2), under R: warp flare."])


def test_a_flare_that_is_free_to_block_is_not_shown_as_a_danger():
    flares = (Arrival(1, "drone"),)
    shown = [
        cell_texts(TREK.scene(board("H", arrivals=flares, gear=gear)))[1]
        for gear in ((), ("flare_sensors",))
    ]
    assert ["-" in text for text in shown] == [True, False]


def test_a_haunt_on_a_waystone_differs_from_one_that_searches():
    haunts = Haunt("hound", 1, 1, 1), Haunt("hound", 2, 2, 9, "seeks")
    assert cell_texts(FOREST.scene(altered(glade("P?"), haunts=haunts)))[1:3] == ["?h ", " h "]


@pytest.mark.parametrize(("keepsakes", "shaken"), [([], True), (["moth_cloak"], False)])
def test_a_low_lantern_is_said_to_help_only_when_it_does(keepsakes, shaken):
    state = walk(glade("P......&", keepsakes=keepsakes), "w", "5")
    assert ("shakes off the walker" in FOREST.coach().outlook(state, "w")) == shaken


@pytest.mark.parametrize("phase", ["move", "panic"])
def test_the_last_board_has_no_step_still_to_come(phase):
    state = replace(glade("P&", "TT", courage=1), phase=phase)
    scene = FOREST.scene(FOREST.observe(walk(state, "5")))
    assert not re.search("[*←-↙]", "".join(cell_texts(scene)))
    assert not scene.layers.dangers


@pytest.mark.parametrize(("other", "asks"), [(0, True), (0.05, True), (0.85, False), (0.9, False)])
def test_a_nearly_fatal_key_is_confirmed_when_another_is_far_safer(other, asks):
    keypad = {"5": Choice("5", "", death_chance=0.9), "6": Choice("6", "", death_chance=other)}
    assert bool(Scene({}, 0, (), "", keypad, "").avoidable_death_chance("5")) == asks
