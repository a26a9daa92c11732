"""Trek in words: messages, the debug log and endings."""

from collections.abc import Iterator, Sequence

from gridgames.core.grid import place
from gridgames.core.scene import Ending, Message, Role
from gridgames.core.state import Event, GameStatus
from gridgames.core.text import counted
from gridgames.games.trek.classic.events import EnemyMoved, FireEnded, Hit, PlayerMoved, ShipsPlaced
from gridgames.games.trek.classic.galaxy import TrekState
from gridgames.games.trek.starship import PLAYER_ID, StarShip

POINTS_PER_KILL = 1000
OPENING = (
    "This is a no-win test: your ship H against three as strong. "
    "Move next to a C, then fire. Deal all the damage you can."
)
CAMPAIGN_POINTER = "For a fight that skill wins, play the Trek campaign."


def messages(events: Sequence[Event], seen: TrekState) -> Iterator[Message]:
    for event in events:
        match event:
            case ShipsPlaced():
                yield Message("opening", OPENING)
            case Hit():
                yield from _hit_messages(event)
            case FireEnded(player):
                yield Message("report", f"Shields {player.shield_reading}, hull {player.hull}.")


def _hit_messages(hit: Hit) -> Iterator[Message]:
    attacker, before, after = hit.attacker, hit.before, hit.after
    facts = {"by": attacker.public_id, "target": after.public_id, "damage": hit.damage}
    shields_fell = before.shields and not after.shields
    if attacker.id == PLAYER_ID:
        yield Message("hit", f"You hit C{after.id} for {hit.damage}.", Role.ENERGY, facts)
        if not after.hull:
            yield Message(
                "destroyed", f"C{after.id} is destroyed!", Role.GOOD, {"target": after.id}
            )
        elif shields_fell:
            yield Message("shields_down", "Its shields are down.", Role.GOOD)
    elif before.hull and before == after:
        yield Message("hit", f"C{attacker.id}'s {hit.damage} does no harm.", facts=facts)
    else:
        yield Message("hit", f"C{attacker.id} hits you for {hit.damage}.", Role.DANGER, facts)
        if shields_fell and after.hull:
            yield Message("shields_down", "Your shields are down!", Role.WARNING)


def _name(ship: StarShip) -> str:
    return "player" if ship.id == PLAYER_ID else f"ship {ship.id}"


def trace(event: Event) -> Iterator[str]:
    match event:
        case ShipsPlaced(galaxy):
            for ship in galaxy.enemies:
                yield f"ship {ship.id} placed: roll {place(ship.cell)}"
        case PlayerMoved(origin, target):
            yield f"player {place(origin)}->{place(target)}"
        case EnemyMoved(ship_id, origin, target, roll, options):
            yield f"ship {ship_id} {place(origin)}->{place(target)} roll {roll}/{options}"
        case Hit(attacker, damage, before, after):
            yield f"{_name(attacker)} at {_name(after)}: roll {damage}"
            if before == after:
                yield "  ignored: cheat is on"
                return
            yield f"  shields {before.shields}-{before.shields - after.shields}={after.shields}"
            if before.hull != after.hull:
                yield f"  hull {before.hull}-{before.hull - after.hull}={after.hull}"


def ending(seen: TrekState) -> Ending:
    galaxy = seen.galaxy
    kills = len(galaxy.destroyed)
    points = (
        ("Damage dealt", sum(ship.damage_taken for ship in galaxy.enemies + galaxy.destroyed)),
        (f"{counted(kills, 'ship')} destroyed", kills * POINTS_PER_KILL),
    )
    if seen.status is GameStatus.PLAYING:
        headline, role = "You quit", Role.PLAIN
        text = "You break off the test, neither beaten nor victorious."
    elif seen.status is GameStatus.WON:
        headline, role = "You won", Role.GOOD
        text = "The last enemy breaks apart. The examiners would like to know how you did that."
    elif galaxy.enemies:
        headline, role = "You lost", Role.DANGER
        text = "Your ship is destroyed, like every ship that took this test."
    else:
        headline, role = "You lost", Role.DANGER
        text = "You and the last enemy are destroyed in the same flash. No one is left to win."
    return Ending(
        headline, f"{text} {CAMPAIGN_POINTER}", role, points, f"after {counted(kills, 'kill')}"
    )
