"""What the bots think a position or a route is worth. A point of hull is about 2."""

from functools import lru_cache
from itertools import islice, pairwise, permutations

from gridgames.core.grid import SIZE, Cell, cells_of, distance, steps_to
from gridgames.games.trek.rules.movement import convoy_of
from gridgames.games.trek.rules.objectives import ally_of, is_cleared
from gridgames.games.trek.rules.sector import FLEET_PACE, Sector, Ship, TrekCampaignState
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import Destroy, Escort, Hold, ReachGate, Slay, Supply
from gridgames.modes.journey import Route

_FURTHEST_DETOUR = 7


def steps_to_goal(content: TrekContent, sector: Sector) -> int:
    """How far the player is from the next thing that the objective needs."""
    terrain, here, win = (
        sector.terrain,
        sector.player.cell,
        type(content.objectives[sector.objective].win),
    )
    if win is ReachGate:
        return _tour_length(content, terrain, here)
    if win is Escort and (ally := ally_of(content, sector)):
        return max(0, distance(here, ally.cell) - convoy_of(content, ally).escort_range)
    ships = sector.ships + sector.lurkers
    if win is Slay:
        wanted = [ship.cell for ship in ships if ship.kind in content.boss_lives]
    else:
        wanted = [ship.cell for ship in ships + sector.arrivals]
    steps = steps_to(here, terrain, content.solid)
    return min([steps[cell] for cell in wanted], default=1) - 1


@lru_cache(maxsize=256)
def _tour_length(content: TrekContent, terrain: str, start: Cell) -> int:
    tours = _tours(content, terrain)
    return min(steps_to(first, terrain, content.solid)[start] + rest for first, rest in tours)


@lru_cache(maxsize=16)
def _tours(content: TrekContent, terrain: str) -> list[tuple[Cell, int]]:
    """Each order of the beacons and then the gate: its first stop, and the steps from there on."""
    beacons = cells_of(content.beacon, terrain)
    tours = [(*order, terrain.index(content.gate)) for order in islice(permutations(beacons), 24)]
    return [
        (
            tour[0],
            sum(steps_to(end, terrain, content.solid)[start] for start, end in pairwise(tour)),
        )
        for tour in tours
    ]


def strength(content: TrekContent, ship: Ship) -> int:
    """Hits still needed, counting later lives."""
    total, kind = ship.endurance, content.ships[ship.kind]
    while kind.next_life:
        kind = content.ships[kind.next_life]
        total += kind.hull + kind.shields + 2
    return total


def position_worth(content: TrekContent, sector: Sector) -> float:
    player, win = sector.player, type(content.objectives[sector.objective].win)
    if not player.hull:
        return -1000
    # Scenarios have numbers of any size, so all damage is measured in phaser shots.
    unit = max(1.0, sum(player.systems.phasers) / 6)
    hull = player.hull / unit
    worth = 2 * hull + 1.5 * min(hull, 5) + 2.2 * player.torpedoes
    if sector.forfeit:
        worth -= 30
    if is_cleared(content, sector):
        return worth + 0.9 * player.systems.shields / unit + player.max_energy + 3
    worth += 0.9 * player.shields / unit + player.energy + 0.5 * player.cloaked
    must_fight = win in (Destroy, Hold)
    # As the fleet closes in, ending the fight is worth more of the hull.
    hurry = 1 + 0.3 * sector.fleet_columns
    for ship in sector.ships + sector.lurkers:
        if ship.kind in content.allies:
            worth -= 0.9 * ship.damage_taken + 0.7 * _tour_length(
                content, sector.terrain, ship.cell
            )
        elif ship.kind in content.boss_lives:
            worth -= 3 + 0.9 * hurry * strength(content, ship)
        else:
            menace = 0.55 * strength(content, ship) / unit
            worth -= hurry * (2.5 + menace) if must_fight else 2 + menace
    coming = len(sector.arrivals) + sector.reserve
    worth -= 4 * (hurry if must_fight else 1) * coming + 0.3 * sector.hold_for
    if win is ReachGate:
        late = max(0, sector.clock + 6 - sector.fleet_due) if sector.fleet_due else 0
        worth -= (1.4 + 0.4 * late) * steps_to_goal(content, sector)
    else:
        urgency = 0.1 if win is Hold else 0.35 + 0.3 * sector.fleet_columns
        worth -= urgency * steps_to_goal(content, sector)
        if sector.fleet_due:
            turns_clear = sector.fleet_due - sector.clock + FLEET_PACE * (player.cell % SIZE)
            worth -= 0.8 * max(0, 4 - turns_clear)
    is_hurt = player.hull < player.systems.hull - 2
    for letter, prize, only_mends in _prizes(content):
        cell = sector.terrain.find(letter)
        if cell >= 0 and (is_hurt or not only_mends):
            overrun = cell % SIZE < sector.fleet_columns
            steps = (
                _FURTHEST_DETOUR
                if overrun
                else steps_to(cell, sector.terrain, content.solid)[player.cell]
            )
            worth -= prize * min(_FURTHEST_DETOUR, steps)
    return worth


@lru_cache(maxsize=4)
def _prizes(content: TrekContent) -> list[tuple[str, float, bool]]:
    return [
        (letter, one.worth, not (one.does.energy or one.does.torpedoes or one.does.scores))
        for letter, one in content.at.items()
        if isinstance(one.does, Supply)
    ]


def route_worth(content: TrekContent, seen: TrekCampaignState, route: Route) -> float:
    player, reward = seen.sector.player, content.rewards[route.reward]
    missing = player.systems.hull - player.hull
    worth = reward.worth[route.risky] + min(
        missing, (reward.risky if route.risky else reward.gives).mend
    )
    region = content.regions[route.region]
    worth += content.objectives[route.objective].worth + region.worth
    for name in region.landmarks():
        if isinstance(supply := content.terrain[name].does, Supply):
            worth += min(missing, supply.hull) * 0.7
    return worth - 2.5 if route.risky else worth
