"""Classic Trek explained."""

from gridgames.core.game import Interest, Sight
from gridgames.core.grid import PASS, Cell, distance, stepped
from gridgames.core.text import listed, percent
from gridgames.games.trek.classic import rules
from gridgames.games.trek.classic.galaxy import TrekState
from gridgames.games.trek.display import strength


def sights(seen: TrekState) -> dict[Cell, Sight]:
    galaxy, found = seen.galaxy, {}
    for ship in galaxy.enemies:
        found[ship.came_from] = Sight("Wake", f"C{ship.id} has just left here.", Interest.NONE)
    for ship in galaxy.enemies:
        low, high = ship.systems.phasers
        habit = f"It wanders, and hits you for {low} to {high} if you end beside it."
        found[ship.cell] = Sight(f"Enemy C{ship.id}", f"{strength(ship)} {habit}")
    return found | {galaxy.player.cell: Sight("Your ship", strength(galaxy.player))}


def outlook(seen: TrekState, action: str) -> str:
    galaxy, cell = seen.galaxy, stepped(seen.galaxy.player.cell, action)
    if seen.phase == "fire":
        target = galaxy.enemy_at(cell)
        if target is None:
            return "takes their fire without answering"
        chance = rules.kill_chance(galaxy.player, target)
        odds = f", with a {percent(chance)} chance to destroy it" if chance else ""
        return f"hits C{target.id}{odds}"
    foes = [f"C{ship.id}" for ship in galaxy.enemies_beside(cell)]
    risk = rules.death_chance(seen, cell)
    danger = f", with a {percent(risk)} chance of death" if risk else ""
    return f"trades fire with {listed(foes)}{danger}" if foes else "meets no fire"


def reason(seen: TrekState, action: str) -> str:
    galaxy, cell = seen.galaxy, stepped(seen.galaxy.player.cell, action)
    if seen.phase == "move" and not galaxy.enemies_beside(cell):
        here = galaxy.player.cell
        nearer = [
            f"C{s.id}" for s in galaxy.enemies if distance(cell, s.cell) < distance(here, s.cell)
        ]
        return f"meets no fire and closes on {listed(nearer)}" if nearer else "meets no fire"
    return outlook(seen, action)


def appraise(seen: TrekState, played: str) -> dict[str, float]:
    """Only shots that go unanswered, or are spread between ships, lose anything."""
    galaxy, worths = seen.galaxy, {}
    for action in rules.actions(seen):
        cell = stepped(seen.galaxy.player.cell, action)
        if seen.phase == "move":
            worths[action] = -2.0 * max(0, len(galaxy.enemies_beside(cell)) - 1)
        elif action != PASS and (target := galaxy.enemy_at(cell)):
            worths[action] = 2 + 2 * target.damage_taken / (target.damage_taken + target.endurance)
        else:
            worths[action] = 0
    return worths
