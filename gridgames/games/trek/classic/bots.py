"""Players of classic Trek. None can win; the better one destroys more."""

from gridgames.core.dice import Dice
from gridgames.core.grid import NEIGHBOURS, PASS, distance, stepped
from gridgames.games.trek.classic import rules
from gridgames.games.trek.classic.galaxy import TrekState


def greedy(seen: TrekState, dice: Dice) -> str:
    """Closes on the nearest ship, and fires at the weakest in reach."""
    if seen.phase == "fire":
        return _weakest_target(seen)
    here, enemies = seen.galaxy.player.cell, seen.galaxy.enemies

    def nearness(key: str) -> tuple[int, float]:
        cell = stepped(here, key)
        return min(distance(cell, ship.cell) for ship in enemies), rules.death_chance(seen, cell)

    return min(rules.actions(seen), key=nearness)


def expert(seen: TrekState, dice: Dice) -> str:
    """Fights one ship at a time, always the most damaged, so that no fire goes unanswered."""
    if seen.phase == "fire":
        return _weakest_target(seen)
    galaxy, here = seen.galaxy, seen.galaxy.player.cell
    prey = min(galaxy.enemies, key=lambda ship: (ship.endurance, distance(here, ship.cell)))

    def exposure(key: str) -> tuple[int, int]:
        cell = stepped(here, key)
        others = [ship for ship in galaxy.enemies_beside(cell) if ship is not prey]
        return len(others), distance(cell, prey.cell)

    return min(rules.actions(seen), key=exposure)


def _weakest_target(seen: TrekState) -> str:
    neighbours = NEIGHBOURS[seen.galaxy.player.cell]
    targets = {key: seen.galaxy.enemy_at(cell) for key, cell in neighbours.items()}
    strengths = {key: ship.endurance for key, ship in targets.items() if ship}
    return min(strengths, key=strengths.__getitem__, default=PASS)
