"""The campaign in words: messages, the debug log and endings."""

from collections.abc import Iterator, Sequence

from gridgames.core.grid import place
from gridgames.core.scene import Ending, Message, Role
from gridgames.core.state import Event, GameStatus
from gridgames.core.text import counted
from gridgames.games.trek.present import score
from gridgames.games.trek.present.book import BOOK
from gridgames.games.trek.rules.classes import CLASSES, FREIGHTER
from gridgames.games.trek.rules.events import (
    Aimed,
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
from gridgames.games.trek.rules.outfitting import HULLS
from gridgames.games.trek.rules.sector import Ship, VoyageState
from gridgames.games.trek.rules.terrain import BEACON, SALVAGE
from gridgames.games.trek.starship import PLAYER_ID, StarShip
from gridgames.modes.journey import BOARDS_PER_ACT

_NOTES = {
    "cloaked": ("You fade from their screens. Now move.", Role.ENERGY),
    "uncloaked": ("Your cloak flickers out.", Role.WARNING),
    "first_strike": ("You strike from nowhere.", Role.ENERGY),
    "nebula": ("The nebula drains your shields.", Role.WARNING),
    "fleet_here": ("The fleet is here! Its guns sweep in from the left.", Role.DANGER),
    "freighter_home": ("The freighter slips through the gate.", Role.GOOD),
    "freighter_lost": ("The freighter is gone. Reach the gate O yourself.", Role.DANGER),
}
_SOURCES = {
    "phasers": "Phasers hit",
    "torpedo": "Torpedo hits",
    "collision": "A crash deals",
    "star": "The star takes",
    "blast": "The blast hits",
    "battery": "The ring battery hits",
    "scatter": "Scattered fire hits",
    "cluster": "A bomblet hits",
    "shock": "Warp shock hits",
    "wake": "Your wake hits",
    "mirror": "Your mirror hull hits",
    "mine": "A mine hits",
    "corona": "The corona burns",
    "fleet": "The fleet hits",
}
_LAST_WORDS = ("breaks apart", "is destroyed", "goes dark", "burns out", "spins away, dead")
_FATES = {
    "fleet": "The fleet caught up with the {ship}",
    "mine": "A mine broke the {ship}'s back",
    "corona": "The {ship} burned in a star's corona",
}
_EPITAPHS = (
    "No one at home will ever learn how far away it was.",
    "Its last signal is still crossing the Shoals.",
    "They saw the flash from home, and wondered.",
)


def _name(ship: StarShip) -> str:
    return CLASSES[ship.kind].short_name if isinstance(ship, Ship) else "you"


def messages(events: Sequence[Event], seen: VoyageState) -> Iterator[Message]:
    for event in events:
        match event:
            case Hit():
                yield _hit_message(event)
            case Moved(ship_id, origin, target, "pushed") if origin != target:
                yield Message(
                    "push", f"Shoved to {place(target)}.", Role.ENERGY, {"target": ship_id}
                )
            case Destroyed(ship) if CLASSES[ship.kind].boss:
                text = f"The {_name(ship)} comes apart in silence. Its escorts scatter."
                yield Message("destroyed", text, Role.GOOD, {"target": ship.id})
            case Destroyed(ship):
                end = _LAST_WORDS[(seen.turn + ship.id) % len(_LAST_WORDS)]
                yield Message(
                    "destroyed", f"The {_name(ship)} {end}.", Role.GOOD, {"target": ship.id}
                )
            case LifeLost(ship):
                text = f"The {_name(ship)} breaks away! {CLASSES[ship.kind].text}"
                yield Message("boss_phase", text, Role.WARNING, {"target": ship.id})
            case Aimed(ship) if ship.ambushing:
                yield Message("ambush", f"The {_name(ship)} decloaks!", Role.WARNING)
            case Arrived(ship):
                text = f"A {_name(ship)} arrives at {place(ship.cell)}."
                yield Message("arrived", text, Role.WARNING, {"target": ship.id})
            case Drained(ship):
                text = f"The nebula drains the {_name(ship)}'s shields."
                yield Message(
                    "drained", text, Role.ENERGY, {"target": ship.id, "loss": ship.shields}
                )
            case Collected(item):
                yield Message("collected", _collected(item, seen), Role.GOOD)
            case Noted(what):
                yield Message(what, *_NOTES[what])


def _collected(item: str, seen: VoyageState) -> str:
    if item == BEACON:
        return "One beacon lit." if BEACON in seen.sector.terrain else "The gate opens."
    return (
        "Salvage: a torpedo, and 1 energy and hull if there is room."
        if item == SALVAGE
        else "The dock crews work fast."
    )


def _hit_message(hit: Hit) -> Message:
    by = "player" if hit.attacker == PLAYER_ID else hit.attacker or hit.source
    facts = {"by": by, "target": hit.after.public_id, "damage": hit.damage}
    subject = _SOURCES.get(hit.source) or f"{CLASSES[hit.source].short_name} hits"
    text = f"{subject[0].upper()}{subject[1:]} {_name(hit.after)}: {hit.damage}"
    if isinstance(hit.after, Ship) and hit.after.kind != FREIGHTER:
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


def ending(seen: VoyageState) -> Ending:
    sector, journey = seen.sector, seen.journey
    ship, hull = "ship" if journey.scenario else HULLS[journey.start].name, sector.player.hull
    if seen.status is GameStatus.PLAYING:
        return Ending(
            "You quit", f"The {ship} drifts, waiting for orders.", Role.PLAIN, score.points(seen)
        )
    if seen.status is GameStatus.WON:
        if journey.scenario:
            return Ending("You won", "The sector is yours.", Role.GOOD, score.points(seen))
        state = "barely marked" if hull * 2 > sector.player.systems.hull else "trailing fire"
        text = f"The Admiral goes dark, and his fleet turns back. The {ship} comes home, {state}."
        return Ending("You won", text, Role.GOOD, score.points(seen))
    killer = CLASSES.get(seen.fate)
    cause = killer.short_name if killer else seen.fate
    text = _FATES.get(
        seen.fate, "The {ship} fell to " + ("the " if killer and killer.boss else "a ") + cause
    )
    text = text.format(ship=ship)
    if not journey.scenario:
        act = journey.stage // BOARDS_PER_ACT
        region = BOOK.acts[act].name.replace("The", "the")
        text += f" in {region}, sector {journey.label}. {_EPITAPHS[act]}"
    return Ending("You lost", text.rstrip(".") + ".", Role.DANGER, score.points(seen), cause)
