"""The campaign in words: messages, the debug log and endings."""

from collections.abc import Iterator, Sequence

from gridgames.core.grid import place
from gridgames.core.scene import Message, Role
from gridgames.core.state import Event
from gridgames.core.text import a_or_an, counted, listed, sentences
from gridgames.games.trek.present import crew
from gridgames.games.trek.present.descriptions import the
from gridgames.games.trek.rules.events import (
    Aimed,
    AllyHome,
    AllyLost,
    Arrived,
    Blocked,
    Collected,
    Destroyed,
    Drained,
    Fired,
    Hit,
    LifeLost,
    Moved,
    Noted,
    Ruined,
    Sapped,
    Used,
)
from gridgames.games.trek.rules.sector import Ship, TrekCampaignState
from gridgames.games.trek.starship import PLAYER_ID, StarShip
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.places import Supply, Terrain
from gridgames.modes.journey import SET_PIECE, BoardEntered

_NOTES = {
    "uncloaked": ("Your cloak flickers out.", Role.WARNING),
    "first_strike": ("You strike from nowhere.", Role.ENERGY),
    "fleet_here": ("The fleet is here! Its guns sweep in from the left.", Role.DANGER),
}
_CAUSES = {
    "flare": "The flare burns",
    "collision": "A crash hits",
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
            case Moved(ship_id, _, target, "pushed" | "thrown") if ship_id == PLAYER_ID:
                yield Message(
                    "push", f"You are moved to {place(target)}.", facts={"target": "player"}
                )
            case Moved(ship_id, _, target, "pushed"):
                yield Message(
                    "push", f"Shoved to {place(target)}.", Role.ENERGY, {"target": ship_id}
                )
            case Used(upgrade):
                yield Message(
                    "used", f"{content.upgrades[upgrade].title} on. Now move.", Role.ENERGY
                )
            case Blocked(flare):
                text = f"Blocked: the {content.ships[flare.kind].name} never arrives."
                yield Message("blocked", sentences(text, _earnings(content, seen)), Role.GOOD)
            case Ruined(_, terrain, thief):
                noun = content.terrain[terrain].name.lower()
                fate = f"is taken by the {content.ships[thief].name}" if thief else "is destroyed"
                yield Message("ruined", f"The {noun} {fate}.")
            case Sapped(kind, energy):
                text = f"The {content.ships[kind].short_name} drains {energy} energy."
                yield Message("sapped", text, Role.WARNING)
            case BoardEntered() if seen.journey.route.objective == SET_PIECE:
                yield from _hail(content, seen.journey.boss)
            case Destroyed(ship, set_up):
                end = _LAST_WORDS[(seen.turn + ship.id) % len(_LAST_WORDS)]
                end = "comes apart in silence" if ship.kind in content.boss_lives else end
                text = sentences(
                    f"The {name(ship)} {end}.", _earnings(content, seen) if set_up else ""
                )
                yield Message("destroyed", text, Role.GOOD, {"target": ship.id})
            case LifeLost(ship):
                text = f"The {name(ship)} rises again! {content.ships[ship.kind].text}"
                yield Message("boss_phase", text, Role.WARNING, {"target": ship.id})
                yield from _hail(content, ship.kind)
            case Aimed(ship) if ship.ambushing:
                yield Message("ambush", f"The {name(ship)} decloaks!", Role.WARNING)
            case Arrived(ship):
                text = f"A{a_or_an(name(ship))[1:]} arrives at {place(ship.cell)}."
                yield Message("arrived", text, Role.WARNING, {"target": ship.id})
            case Drained(ship, source):
                whose = "your" if ship.id == PLAYER_ID else f"the {name(ship)}'s"
                text = f"T{the(content, source)[1:]} drains {whose} shields."
                role = Role.WARNING if ship.id == PLAYER_ID else Role.ENERGY
                yield Message(
                    "drained", text, role, {"target": ship.public_id, "loss": ship.shields}
                )
            case AllyLost(ship):
                gate = (
                    f"Reach the gate {content.gate} yourself."
                    if content.ships[ship.kind].moves
                    else ""
                )
                text = sentences(f"The {name(ship)} is gone, and the reward with it.", gate)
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
    if line := crew.remark(content, events, seen):
        yield line


def _hail(content: TrekContent, name: str) -> Iterator[Message]:
    kind = content.ships[name]
    if kind.hail:
        yield Message("hail", f'{kind.short_name}: "{kind.hail}"', Role.EERIE)


def _earnings(content: TrekContent, seen: TrekCampaignState) -> str:
    stats, player = content.kit(seen.sector).stats, seen.sector.player
    gains = [f"{stats.set_up_energy} energy"] if stats.set_up_energy and player.max_energy else []
    gains += (
        [f"{stats.set_up_scrap} scrap"] if stats.set_up_scrap and not seen.journey.scenario else []
    )
    return f"Set-up: {listed(gains)}." if gains else ""


def _collected(terrain: Terrain) -> str:
    text, supply = terrain.says or f"{terrain.title}.", terrain.does
    if not isinstance(supply, Supply):
        return text
    gains = {
        counted(supply.torpedoes, "torpedo"): supply.torpedoes,
        f"{supply.energy} energy": supply.energy,
        f"{supply.hull} hull": supply.hull,
        f"{supply.scrap} scrap": supply.scrap,
        "full shields": supply.full_shields,
    }
    return (
        f"{text.rstrip('.')}: {listed([gain for gain, got in gains.items() if got]) or 'nothing'}."
    )


def _striker(content: TrekContent, hit: Hit) -> str:
    """With its verb. A boss's id stands for its own fire, and also for its arena's rule."""
    source = hit.source
    if source in content.ships and hit.attacker:
        return f"{content.ships[source].title.partition(',')[0]} hits"
    entry = content.terrain.get(source) or content.upgrades.get(source) or content.laws[source]
    name = entry.blow or entry.title
    return f"{name} hit" if name.endswith("s") else f"{name} hits"


def _hit_message(content: TrekContent, hit: Hit, victim: str) -> Message:
    by = "player" if hit.attacker == PLAYER_ID else hit.attacker or hit.source
    facts = {"by": by, "target": hit.after.public_id, "damage": hit.damage}
    subject = _CAUSES.get(hit.source) or _striker(content, hit)
    text = f"{subject} {victim}: {hit.damage}"
    if isinstance(hit.after, Ship) and hit.after.kind not in content.allies:
        past = ", past its shields" if hit.piercing and hit.before.shields and hit.damage else ""
        return Message("hit", f"{text}{past}.", Role.ENERGY, facts)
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
