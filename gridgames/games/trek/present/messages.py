"""The campaign in words: messages, the debug log and endings."""

from collections.abc import Iterator, Sequence

from gridgames.core.grid import place
from gridgames.core.scene import Ending, Message, Role
from gridgames.core.state import Event, GameStatus
from gridgames.core.text import a_or_an, counted, listed, sentences
from gridgames.games.trek.present import score
from gridgames.games.trek.present.descriptions import the
from gridgames.games.trek.rules.events import (
    Aimed,
    AllyHome,
    AllyLost,
    Arrived,
    Collected,
    Destroyed,
    Drained,
    Fired,
    Hit,
    LifeLost,
    Moved,
    Noted,
)
from gridgames.games.trek.rules.sector import Ship, TrekCampaignState
from gridgames.games.trek.starship import PLAYER_ID, StarShip
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import Supply, Terrain

_NOTES = {
    "cloaked": ("You fade from their screens. Now move.", Role.ENERGY),
    "uncloaked": ("Your cloak flickers out.", Role.WARNING),
    "first_strike": ("You strike from nowhere.", Role.ENERGY),
    "fleet_here": ("The fleet is here! Its guns sweep in from the left.", Role.DANGER),
}
_CAUSES = {
    "phasers": "Phasers hit",
    "torpedo": "Torpedo hits",
    "collision": "A crash deals",
    "fleet": "The fleet hits",
}
_LAST_WORDS = ("breaks apart", "is destroyed", "goes dark", "burns out", "spins away, dead")


def messages(
    content: TrekContent, events: Sequence[Event], seen: TrekCampaignState
) -> Iterator[Message]:
    def name(ship: StarShip) -> str:
        return content.ships[ship.kind].short_name if isinstance(ship, Ship) else "you"

    for event in events:
        match event:
            case Hit():
                yield _hit_message(content, event, name(event.after))
            case Moved(ship_id, origin, target, "pushed") if origin != target:
                yield Message(
                    "push", f"Shoved to {place(target)}.", Role.ENERGY, {"target": ship_id}
                )
            case Destroyed(ship):
                end = _LAST_WORDS[(seen.turn + ship.id) % len(_LAST_WORDS)]
                if ship.kind in content.boss_lives:
                    end = "comes apart in silence. Its escorts scatter"
                yield Message(
                    "destroyed", f"The {name(ship)} {end}.", Role.GOOD, {"target": ship.id}
                )
            case LifeLost(ship):
                text = f"The {name(ship)} breaks away! {content.ships[ship.kind].text}"
                yield Message("boss_phase", text, Role.WARNING, {"target": ship.id})
            case Aimed(ship) if ship.ambushing:
                yield Message("ambush", f"The {name(ship)} decloaks!", Role.WARNING)
            case Arrived(ship):
                text = f"A{a_or_an(name(ship))[1:]} arrives at {place(ship.cell)}."
                yield Message("arrived", text, Role.WARNING, {"target": ship.id})
            case Drained(ship, terrain):
                whose = "your" if ship.id == PLAYER_ID else f"the {name(ship)}'s"
                text = f"The {content.terrain[terrain].name.lower()} drains {whose} shields."
                role = Role.WARNING if ship.id == PLAYER_ID else Role.ENERGY
                yield Message(
                    "drained", text, role, {"target": ship.public_id, "loss": ship.shields}
                )
            case AllyLost(ship):
                text = f"The {name(ship)} is gone. Reach the gate {content.gate} yourself."
                yield Message("ally_lost", text, Role.DANGER)
            case AllyHome(kind):
                text = f"The {content.ships[kind].name} slips through the gate."
                yield Message("ally_home", text, Role.GOOD)
            case Collected(terrain):
                ground = content.terrain[terrain]
                opens = (
                    ground.letter == content.beacon and content.beacon not in seen.sector.terrain
                )
                text = "The gate opens." if opens else _collected(ground)
                yield Message("collected", text, Role.GOOD)
            case Noted(what):
                yield Message(what, *_NOTES[what])


def _collected(terrain: Terrain) -> str:
    text, supply = terrain.says or f"{terrain.title}.", terrain.does
    if not isinstance(supply, Supply):
        return text
    gains = {
        counted(supply.torpedoes, "torpedo"): supply.torpedoes,
        f"{supply.energy} energy": supply.energy,
        f"{supply.hull} hull": supply.hull,
        "full shields": supply.full_shields,
    }
    return (
        f"{text.rstrip('.')}: {listed([gain for gain, got in gains.items() if got]) or 'nothing'}."
    )


def _striker(content: TrekContent, source: str) -> str:
    if entry := content.terrain.get(source) or content.upgrades.get(source):
        return entry.blow or entry.title
    return content.entries[source].title.partition(",")[0]


def _hit_message(content: TrekContent, hit: Hit, victim: str) -> Message:
    by = "player" if hit.attacker == PLAYER_ID else hit.attacker or hit.source
    facts = {"by": by, "target": hit.after.public_id, "damage": hit.damage}
    subject = _CAUSES.get(hit.source) or f"{_striker(content, hit.source)} hits"
    text = f"{subject} {victim}: {hit.damage}"
    if isinstance(hit.after, Ship) and hit.after.kind not in content.allies:
        return Message("hit", f"{text}.", Role.ENERGY, facts)
    breach = hit.before.hull - hit.after.hull if hit.after.id == PLAYER_ID else 0
    return Message("hit", text + (f", hull -{breach}." if breach else "."), Role.DANGER, facts)


def trace(event: Event) -> Iterator[str]:
    match event:
        case Moved(ship_id, origin, target, how):
            yield f"#{ship_id} {how} {place(origin)}->{place(target)}"
        case Aimed(ship):
            yield f"#{ship.id} {ship.kind} aims {ship.aim}"
        case Arrived(ship):
            yield f"#{ship.id} arrives: roll {ship.kind} {place(ship.cell)}"
        case Fired(ship_id, weapon, origin, cells):
            yield f"#{ship_id} {weapon} fires from {place(origin)} on {counted(len(cells), 'cell')}"
        case Hit(source, _, (low, high), damage, _, before, after):
            yield f"{source} at #{after.id}: roll {damage} of {low}-{high}"
            yield f"  shields {before.shields}->{after.shields} hull {before.hull}->{after.hull}"
        case Destroyed(ship) | LifeLost(ship):
            yield f"#{ship.id} is {'now ' + ship.kind if ship.hull else 'destroyed'}"


def ending(content: TrekContent, seen: TrekCampaignState) -> Ending:
    journey, player, points = seen.journey, seen.sector.player, score.points(seen)
    ship = "ship" if journey.scenario else content.starts[journey.start].name
    if seen.status is GameStatus.PLAYING:
        return Ending("You quit", f"The {ship} drifts, waiting for orders.", Role.PLAIN, points)
    if seen.status is GameStatus.WON:
        if journey.scenario:
            return Ending("You won", "The sector is yours.", Role.GOOD, points)
        state = "barely marked" if player.hull * 2 > player.systems.hull else "trailing fire"
        boss = content.bosses[journey.boss].task_name
        text = f"{boss} goes dark, and the fleet turns back. The {ship} comes home, {state}."
        return Ending("You won", text, Role.GOOD, points)
    fate = seen.fate or "fleet"
    cause = content.ships[fate].short_name if fate in content.ships else fate
    if fate in content.terrain and content.terrain[fate].says:
        text = f"The {ship} {content.terrain[fate].says}"
    elif fate in content.enemies:
        text = f"The {ship} fell to {a_or_an(cause)}"
    else:
        text = f"The {ship} fell to {the(content, fate)}"
    if journey.scenario:
        return Ending("You lost", f"{text}.", Role.DANGER, points, cause)
    act = content.acts[journey.act]
    text += f" in {act.name.replace('The', 'the')}, sector {journey.label}."
    return Ending("You lost", sentences(text, act.epitaph), Role.DANGER, points, cause)
