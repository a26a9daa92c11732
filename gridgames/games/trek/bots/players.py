"""Players of the campaign. Each sees only an observation."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise, permutations

from gridgames.core.dice import Dice
from gridgames.core.grid import ADJACENT, PASS, SIZE, Cell, cells_of, distance, steps_to
from gridgames.games.trek.rules import forecast, helm, weapons
from gridgames.games.trek.rules import turn as rules
from gridgames.games.trek.rules.battle import Battle, is_cleared
from gridgames.games.trek.rules.classes import CLASSES, FREIGHTER
from gridgames.games.trek.rules.enemy_turn import enemy_turn
from gridgames.games.trek.rules.forecast import Forecast
from gridgames.games.trek.rules.movement import ESCORT_RANGE
from gridgames.games.trek.rules.outfitting import REPAIRS
from gridgames.games.trek.rules.sector import FLEET_PACE, Sector, VoyageState
from gridgames.games.trek.rules.terrain import BEACON, GATE, SALVAGE, SOLID, STARBASE
from gridgames.modes.bots import roster
from gridgames.modes.journey import SET_PIECE, Route
from gridgames.modes.search import appraisals

BEAM_WIDTHS = (5, 3)
# The expert's order of preference.
FAVOURITES = """
    regenerator long_emitters capacitors siphon warp_drive wreck_skimmer adaptive_shields
    volatile_rounds heavy_tractor deep_shields lance_emitters concussion_lenses scatter_array
    ion_tether foundry long_coils tractor bracing armour ring_battery ambush_protocol repair_swarm
    warp_shock mirror_hull cluster_warheads warp_wake hazard_plating cloak
""".split()


def steps_to_goal(sector: Sector) -> int:
    """How far the player is from the next thing that the objective needs."""
    terrain, here = sector.terrain, sector.player.cell
    if sector.objective == "gate":
        return _tour_length(terrain, here)
    ships = sector.ships + sector.lurkers
    if sector.objective == SET_PIECE:
        wanted = [ship.cell for ship in ships if CLASSES[ship.kind].boss]
    elif sector.objective == "protect":
        wanted = [ship.cell for ship in ships if ship.kind == FREIGHTER]
        return max(0, min([distance(here, cell) for cell in wanted], default=0) - ESCORT_RANGE)
    else:
        wanted = [ship.cell for ship in ships + sector.arrivals]
    steps = steps_to(here, terrain, SOLID)
    return min([steps[cell] for cell in wanted], default=1) - 1


def _tour_length(terrain: str, start: Cell) -> int:
    return min(steps_to(first, terrain, SOLID)[start] + rest for first, rest in _tours(terrain))


@lru_cache(maxsize=16)
def _tours(terrain: str) -> list[tuple[Cell, int]]:
    """Each order of the beacons and then the gate: its first stop, and the steps from there on."""
    beacons = cells_of(BEACON, terrain)
    tours = [(*order, terrain.index(GATE)) for order in islice(permutations(beacons), 24)]
    return [
        (tour[0], sum(steps_to(end, terrain, SOLID)[start] for start, end in pairwise(tour)))
        for tour in tours
    ]


def greedy(seen: VoyageState, dice: Dice) -> str:
    """Reads the keypad's forecasts and nothing further."""
    sector = seen.sector
    if seen.phase == "fire":
        shots = {PASS: None, **weapons.targets(sector)}
        return max(shots, key=lambda key: _appeal(forecast.of_shot(sector, key, shots[key])))
    ways = helm.destinations(sector)
    appeals = {
        key: _move_appeal(sector, key, cell) + dice.below(100) / 1e4 for key, cell in ways.items()
    }
    choice = max(appeals, key=appeals.__getitem__)
    cornered = forecast.of_move(sector, choice, ways[choice]).hull_loss > 0
    return helm.CLOAK if cornered and helm.can_cloak(sector) else choice


def _appeal(outcome: Forecast) -> float:
    after, player = outcome.after, outcome.after.player
    enemies = sum(
        2 + 0.5 * _strength(ship.kind, ship.endurance)
        for ship in after.ships
        if ship.kind != FREIGHTER
    )
    supplies = 0.8 * player.energy + 2 * player.torpedoes
    ending = 20 * outcome.clears - 10 * outcome.loses_freighter - 1000 * outcome.death_chance
    return 2 * player.hull + 0.8 * player.shields + supplies - enemies + ending


def _move_appeal(sector: Sector, key: str, cell: Cell) -> float:
    outcome = forecast.of_move(sector, key, cell)
    # It can see which ships it would end beside, and whether one shot would finish any.
    beside = [
        ship for ship in sector.ships if ship.cell in ADJACENT[cell] and ship.kind != FREIGHTER
    ]
    finishes = any(ship.endurance <= sector.player.systems.phasers[0] for ship in beside)
    shot = outcome.can_fire * (1.2 * bool(beside) + 0.5 * finishes)
    haste = 0.5 + sector.fleet_columns * (1.5 if sector.objective == "gate" else 0.1)
    return _appeal(outcome) + shot - haste * steps_to_goal(outcome.after)


def _strength(kind: str, endurance: int) -> int:
    """Hits still needed, counting a boss's later lives."""
    while kind := CLASSES[kind].next_life:
        endurance += CLASSES[kind].systems.hull + CLASSES[kind].systems.shields + 2
    return endurance


def search(
    seen: VoyageState, guess: int, abilities: bool, widths: tuple[int, ...], follow: str = ""
) -> dict[str, float]:
    """Looks three turns ahead."""
    sector = seen.sector

    def turns(position: Sector) -> Iterator[tuple[str, Sector]]:
        if position is sector and seen.phase == "fire":
            return _shots(position, guess, abilities)
        return _turns(position, guess, abilities, at_root=position is sector)

    def advance(position: Sector) -> Sector | None:
        if not position.player.hull or is_cleared(position):
            return None
        battle = Battle(position, Dice(guess + position.clock), [])
        enemy_turn(battle)
        after = battle.result()
        return None if is_cleared(after) else after

    return appraisals(sector, turns, _worth, advance, widths, follow)


def _shots(sector: Sector, guess: int, abilities: bool) -> Iterator[tuple[str, Sector]]:
    for key, target in (*weapons.targets(sector).items(), (PASS, None)):
        if abilities or key.isdigit():
            battle = Battle(sector, Dice(guess), [])
            weapons.exchange_fire(battle, key, target)
            yield key, battle.result()


def _turns(
    sector: Sector, guess: int, abilities: bool, at_root: bool
) -> Iterator[tuple[str, Sector]]:
    for key, cell in helm.destinations(sector).items():
        if abilities or key.isdigit():
            battle = Battle(sector, Dice(guess), [])
            moved = rules.move(battle, key, cell)
            if moved is None:
                yield key, battle.result()
            else:
                for _, end in _shots(moved, guess, abilities):
                    yield key, end
    if abilities and at_root and helm.can_cloak(sector):
        battle = Battle(sector, Dice(guess), [])
        helm.cloak(battle)
        for _, end in _turns(battle.result(), guess, abilities, False):
            yield helm.CLOAK, end


def _worth(sector: Sector) -> float:
    player = sector.player
    if not player.hull:
        return -1000
    # Scenarios have numbers of any size, so all damage is measured in phaser shots.
    unit = max(1.0, sum(player.systems.phasers) / 6)
    hull = player.hull / unit
    worth = 2 * hull + 1.5 * min(hull, 5) + 2.2 * player.torpedoes - 30 * sector.forfeit
    if is_cleared(sector):
        return worth + 0.9 * player.systems.shields / unit + player.max_energy + 3
    worth += 0.9 * player.shields / unit + player.energy + 0.5 * player.cloaked
    must_fight = sector.objective in ("destroy", "hold")
    # As the fleet closes in, ending the fight is worth more of the hull.
    hurry = 1 + 0.3 * sector.fleet_columns
    for ship in sector.ships + sector.lurkers:
        if ship.kind == FREIGHTER:
            worth -= 0.9 * ship.damage_taken + 0.7 * _tour_length(sector.terrain, ship.cell)
        elif CLASSES[ship.kind].boss:
            worth -= 3 + 0.9 * hurry * _strength(ship.kind, ship.endurance)
        else:
            menace = 0.55 * ship.endurance / unit
            worth -= hurry * (2.5 + menace) if must_fight else 2 + menace
    worth -= (
        4 * (hurry if must_fight else 1) * (len(sector.arrivals) + sector.reserve)
        + 0.3 * sector.hold_for
    )
    if sector.objective == "gate":
        late = max(0, sector.clock + 6 - sector.fleet_due) if sector.fleet_due else 0
        worth -= (1.4 + 0.4 * late) * steps_to_goal(sector)
    else:
        urgency = 0.1 if sector.objective == "hold" else 0.35 + 0.3 * sector.fleet_columns
        worth -= urgency * steps_to_goal(sector)
        if sector.fleet_due:
            turns_clear = sector.fleet_due - sector.clock + FLEET_PACE * (player.cell % SIZE)
            worth -= 0.8 * max(0, 4 - turns_clear)
    for item, prize in (SALVAGE, 0.35), (STARBASE, 0.5 * (player.hull < player.systems.hull - 2)):
        cell = sector.terrain.find(item)
        if cell >= 0 and prize:
            overrun = cell % SIZE < sector.fleet_columns
            worth -= prize * (
                7 if overrun else min(7, steps_to(cell, sector.terrain, SOLID)[player.cell])
            )
    return worth


def _route_worth(seen: VoyageState, route: Route) -> float:
    player = seen.sector.player
    missing = player.systems.hull - player.hull
    reward = {"repairs": min(missing, REPAIRS[route.risky]), "torpedoes": 1.2 + 2 * route.risky}
    ease = {"destroy": 0.5, "gate": -0.5}.get(route.objective, 0)
    haven = min(missing, 4) * 0.7 * (route.region == "outpost")
    return reward.get(route.reward, 1 + route.risky) + ease + haven - 2.5 * route.risky


def dodger(seen: VoyageState, dice: Dice) -> str:
    """Never fires or seeks anything, and takes whichever step hurts least."""
    sector = seen.sector
    ways = {key: cell for key, cell in helm.destinations(sector).items() if key.isdigit()}
    return min(
        ways, key=lambda key: (forecast.of_move(sector, key, ways[key]).damage, dice.below(9))
    )


BOTS = roster(greedy, dodger, search, BEAM_WIDTHS, FAVOURITES, _route_worth)
