"""The strongest bot that never looks ahead. The expert's lead over it is the game's depth."""

from collections.abc import Mapping

from gridgames.core.dice import Dice
from gridgames.core.game import Bot
from gridgames.core.grid import ADJACENT, SIZE, distance, position
from gridgames.games.trek.bots.judgement import position_worth, steps_to_goal
from gridgames.games.trek.bots.turns import endings
from gridgames.games.trek.rules.objectives import is_cleared
from gridgames.games.trek.rules.sector import Sector, TrekCampaignState
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import ReachGate

# What each feature adds to the expert's own view of a position. scripts/tune_reflex.py finds them.
WEIGHTS: dict[str, float] = {
    "hull": 0.49,
    "low_hull": -0.26,
    "shields": -0.1,
    "energy": 1.11,
    "any_energy": 0.71,
    "torpedoes": 0.12,
    "hidden": -0.26,
    "cleared": 0.1,
    "foes": 0.66,
    "strength": 0.87,
    "boss": 0.59,
    "weak": 0.48,
    "ally": 0.27,
    "chase": -0.69,
    "gate": 0.07,
    "late": 0.13,
    "rear": -0.25,
    "edge": 0.47,
    "room": 0.05,
    "beside": -0.21,
    "near": 0.29,
    "far": -0.08,
    "in_line": 0.07,
    "resting": 0.07,
    "lurkers": 0.01,
    "flares": 0.07,
}


def bot(
    content: TrekContent, drafter: Bot[TrekCampaignState], weights: Mapping[str, float]
) -> Bot[TrekCampaignState]:
    """`drafter` makes the choices between boards."""

    def worth(sector: Sector) -> float:
        found = features(content, sector) if sector.player.hull else {}
        return position_worth(content, sector) + sum(
            [weights[name] * found[name] for name in found]
        )

    def play(seen: TrekCampaignState, dice: Dice) -> str:
        if seen.journey.options:
            return drafter(seen, dice)
        ends = endings(content, seen.sector, seen.phase, dice.below(1 << 62))
        return max(ends, key=lambda end: worth(end[1]))[0]

    return play


def features(content: TrekContent, sector: Sector) -> dict[str, float]:
    """Each is scaled so that a weight of 1 is a middling one."""
    player = sector.player
    found: dict[str, float] = {
        "hull": player.hull,
        "low_hull": min(player.hull, 6),
        "torpedoes": player.torpedoes,
    }
    if is_cleared(content, sector):
        return {**found, "cleared": 5}
    steps, (row, col) = steps_to_goal(content, sector), position(player.cell)
    fleeing = isinstance(content.objectives[sector.objective].win, ReachGate)
    late = max(0, sector.clock + 5 - sector.fleet_due) if sector.fleet_due else 0
    taken = [ship.cell for ship in sector.ships]
    ways = [at for at in ADJACENT[player.cell] if at not in taken]
    return {
        **found,
        "shields": player.shields,
        "energy": player.energy,
        "any_energy": min(player.energy, 1),
        "hidden": player.last_seen != player.cell,
        "gate" if fleeing else "chase": steps / 2,
        "late": steps * late / 10,
        "rear": max(0, 3 - col + sector.fleet_columns) * min(late, 4) / 4,
        "edge": (min(row, SIZE - 1 - row, 2) + min(col, SIZE - 1 - col, 2)) / 2,
        "room": sum([sector.terrain[at] in content.navigable for at in ways]) / 3,
        "lurkers": sum([distance(player.cell, one.cell) <= 3 for one in sector.lurkers]),
        "flares": sum([distance(player.cell, one.cell) <= 1 for one in sector.arrivals]),
        **_ships(content, sector),
    }


def _ships(content: TrekContent, sector: Sector) -> dict[str, float]:
    """What is left of the other ships, and how much fire stands at each distance."""
    names = "foes strength boss weak ally beside near far in_line resting".split()
    found, here = dict.fromkeys(names, 0.0), sector.player.cell
    for ship in sector.ships:
        if ship.kind in content.allies:
            found["ally"] += ship.endurance / 2
            continue
        away, menace = distance(here, ship.cell), ship.systems.phasers[1] / 4
        found["foes"] += 1
        found["boss" if ship.kind in content.boss_lives else "strength"] += ship.endurance / 2
        found["weak"] += away <= 2 and ship.endurance <= sector.player.systems.phasers[0]
        if ship.aim and content.ships[ship.kind].reloads:
            found["resting"] += away <= 2
        elif away <= 4:
            found["beside" if away == 1 else "near" if away == 2 else "far"] += menace
            down, across = (abs(a - b) for a, b in zip(position(here), position(ship.cell)))  # noqa: B905
            found["in_line"] += menace * (not down or not across or down == across)
    return found
