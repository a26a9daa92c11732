"""What the bots think a position is worth, once a turn's fire has landed."""

from functools import lru_cache
from itertools import islice, pairwise, permutations

from gridgames.core.grid import (
    ADJACENT,
    NEIGHBOURS,
    SIZE,
    Cell,
    cells_of,
    direction_towards,
    distance,
    holds_any,
    steps_to,
)
from gridgames.games.trek.bots.weights import Weights
from gridgames.games.trek.rules import forecast
from gridgames.games.trek.rules.objectives import ally_of, is_cleared, quarries
from gridgames.games.trek.rules.sector import FLEET_PACE, Sector, Ship
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.places import Escort, Hold, Raid, ReachGate, Slay, Supply

DEAD = -1000
_FURTHEST_DETOUR = 7
_LATEST = 12  # Turns behind the fleet's clock.


def steps_to_goal(content: TrekContent, sector: Sector) -> int:
    """How far the player is from the next thing that the objective needs."""
    terrain, here, win = (
        sector.terrain,
        sector.player.cell,
        content.objectives[sector.objective].win,
    )
    if type(win) is ReachGate:
        return _tour_length(content, terrain, here)
    if type(win) in (Escort, Hold) and (ally := ally_of(content, sector)):
        return max(0, distance(here, ally.cell) - content.allies[ally.kind].escort_range)
    steps = steps_to(here, terrain, content.solid)
    if type(win) is Hold and win.counts == "zone":
        return min([steps[cell] for cell in cells_of(content.zones, terrain)], default=0)
    if type(win) in (Slay, Raid):
        wanted = quarries(content, sector)
        wards = [content.ships[ship.kind].warded_by for ship in wanted]
        cells = [one.cell for one in [s for s in sector.ships if s.kind in wards] or wanted]
    else:
        foes = sector.ships + sector.lurkers + sector.arrivals
        cells = [ship.cell for ship in foes if ship.kind not in content.allies]
    return min([steps[cell] for cell in cells], default=1) - 1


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


def position_worth(content: TrekContent, weights: Weights, sector: Sector) -> float:
    """A point of hull is about 2. No enemy's move is played, or guessed at."""
    player = sector.player
    if not player.hull:
        return DEAD
    # Scenarios have numbers of any size, so all damage is measured in shots.
    unit = max(1.0, sum(player.systems.phasers) / 10)
    hull = player.hull / unit
    worth = weights.hull * hull + weights.low_hull * min(hull, 5)
    worth += weights.torpedoes * min(player.torpedoes, 8) + weights.scrap * sector.scrap
    if sector.forfeit:
        worth -= 10 * weights.forfeit
    if is_cleared(content, sector):
        full = weights.shields * player.systems.shields / unit + weights.energy * player.max_energy
        return worth + full + 10 * weights.cleared
    worth += weights.shields * player.shields / unit + weights.surge * player.surge
    worth += weights.energy * player.energy + weights.any_energy * min(player.energy, 1)
    worth += weights.cloaked * player.cloaked
    worth += _task(content, weights, sector) + _ground(content, weights, sector)
    return worth + _ships(content, weights, sector, unit)


def _task(content: TrekContent, weights: Weights, sector: Sector) -> float:
    win, steps = content.objectives[sector.objective].win, steps_to_goal(content, sector)
    # With no fleet to fear, only hurrying keeps it from putting off a cost for ever.
    late = (
        min(_LATEST, max(0, sector.clock + 6 - sector.fleet_due)) if sector.fleet_due else _LATEST
    )
    worth = -weights.late * late * steps / 5
    if type(win) is ReachGate:
        return worth - weights.gate * steps
    if type(win) is Hold:
        worth -= (weights.hold if win.counts == "turns" else weights.errand) * sector.hold_for
        worth -= (weights.zone if win.counts == "zone" or win.ally else weights.wait) * steps
    else:
        worth -= (weights.escort if type(win) is Escort else weights.chase) * steps
    if sector.fleet_due:
        turns_clear = sector.fleet_due - sector.clock + FLEET_PACE * (sector.player.cell % SIZE)
        worth -= weights.rear * max(0, 4 - turns_clear)
    return worth


def _ships(content: TrekContent, weights: Weights, sector: Sector, unit: float) -> float:
    """What is left of the other ships, and how they stand to the player."""
    player, win = sector.player, type(content.objectives[sector.objective].win)
    here, terrain, taken = player.cell, sector.terrain, [ship.cell for ship in sector.ships]
    wanted = quarries(content, sector) if win in (Slay, Raid) else ()
    wards = [content.ships[ship.kind].warded_by for ship in wanted]
    # As the fleet closes in, ending the fight is worth more of the hull.
    hurry = 1 + weights.hurry * sector.fleet_columns / 3
    care = weights.bystander if wanted or win in (ReachGate, Escort) else hurry
    worth = -weights.coming * care * (len(sector.arrivals) + sector.reserve)
    for ship in sector.ships + sector.lurkers:
        kind, away = content.ships[ship.kind], distance(here, ship.cell)
        if ship.kind in content.allies:
            worth -= weights.ally * ship.damage_taken + weights.guard * away / 5
            worth -= weights.convoy * _tour_length(content, terrain, ship.cell) if kind.moves else 0
            continue
        if (
            ship in wanted
            or ship.kind in wards
            or kind.next_life
            or ship.kind in content.boss_lives
        ):
            worth -= hurry * (weights.foes + weights.boss * strength(content, ship) / unit)
        else:
            worth -= care * (weights.foes + weights.strength * ship.endurance / unit)
            worth -= weights.support if kind.duty or kind.jams else 0
        menace = ship.systems.phasers[1] / unit / 4 if kind.fires else 0
        worth -= weights.menace * menace
        if away > 4:
            continue
        if ship.charge or ship.stunned or (ship.aim and kind.reloads):
            worth += weights.resting if away <= 2 else 0
        else:
            worth -= menace * (weights.beside, weights.near, weights.far, weights.far)[away - 1]
        down, across = abs(here // SIZE - ship.cell // SIZE), abs(here % SIZE - ship.cell % SIZE)
        if not down or not across or down == across:
            worth -= weights.in_line * menace
            behind = NEIGHBOURS[ship.cell].get(direction_towards(here, ship.cell))
            if (
                away <= 2
                and behind is not None
                and (behind in taken or terrain[behind] in content.solid)
            ):
                worth += weights.backed
        if away <= 2 and ship.endurance <= player.systems.phasers[0]:
            worth += weights.weak
    for flare in sector.arrivals:
        away = distance(here, flare.cell)
        if flare.wait and away <= flare.wait:
            worth += weights.flare_in_reach
        elif away <= 2:
            worth -= weights.flare_near
    return worth


def _ground(content: TrekContent, weights: Weights, sector: Sector) -> float:
    """Room to move, what is announced there, and prizes."""
    player, terrain = sector.player, sector.terrain
    here, taken = player.cell, [ship.cell for ship in sector.ships]
    row, col = divmod(here, SIZE)
    ways = [at for at in ADJACENT[here] if at not in taken and terrain[at] in content.navigable]
    worth = weights.room * len(ways) / 3
    worth += weights.edge * (min(row, SIZE - 1 - row, 2) + min(col, SIZE - 1 - col, 2)) / 2
    worth += weights.hidden if terrain[here] in content.draining else 0
    doomed = (
        set(cells_of(content.burning, terrain)) if holds_any(terrain, content.passing) else set()
    )
    doomed.update([threat.cell for threat in forecast.warnings(content, sector)])
    if doomed:
        worth -= weights.warned * len(doomed.intersection([here, *ways])) / 4
        worth += weights.lured * len(doomed.intersection(taken))
    is_hurt = player.hull < player.systems.hull - 2
    for letter, prize, only_mends in _prizes(content):
        cell = terrain.find(letter)
        if cell >= 0 and (is_hurt or not only_mends):
            overrun = cell % SIZE < sector.fleet_columns
            steps = _FURTHEST_DETOUR if overrun else steps_to(cell, terrain, content.solid)[here]
            worth += weights.prize * prize * (_FURTHEST_DETOUR - min(_FURTHEST_DETOUR, steps)) / 3
    return worth


@lru_cache(maxsize=4)
def _prizes(content: TrekContent) -> list[tuple[str, float, bool]]:
    return [
        (letter, one.worth, not (one.does.energy or one.does.torpedoes or one.does.scrap))
        for letter, one in content.at.items()
        if isinstance(one.does, Supply)
    ]
