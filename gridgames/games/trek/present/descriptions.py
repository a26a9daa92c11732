"""What an entry's words mean, in sentences."""

from gridgames.content.entry import Entry
from gridgames.core.game import Topic
from gridgames.core.grid import DIRECTION_NAMES, place
from gridgames.core.scene import Role, Tile
from gridgames.core.text import a_or_an, counted, listed, sentences
from gridgames.games.trek.generation import usual_physics
from gridgames.games.trek.rules.battle import terrain_damage
from gridgames.games.trek.rules.patterns import bearings, is_aimless
from gridgames.games.trek.rules.sector import Physics, Ship
from gridgames.games.trek.vocabulary import ships
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import Elite, Gain, Reply
from gridgames.games.trek.vocabulary.places import Terrain
from gridgames.games.trek.vocabulary.ships import ShipClass
from gridgames.modes.help_text import topic

WAKE = Tile("~", Role.ENEMY, "Wake", "...... .p..P. ..p..P ..p..P .p..P. ......")
FLARE = Tile("&", Role.WARNING, "Warp flare", "..y... ..Y... yYwYy. ..Y... ..y..Y ......")
ECHO = Tile("h", Role.ENERGY, "Echo", "b.b... ...b.. .b...b .b...b ...b.. b.b...")
SIGNS = {
    "wake": Topic(WAKE.name, "A cloaked ship was here last turn. It is coming.", WAKE),
    "flare": Topic(
        FLARE.name,
        "A ship is coming. If any ship is here in the last turn, the newcomer is destroyed.",
        FLARE,
    ),
    "echo": Topic(ECHO.name, "The enemy thinks you are here.", ECHO),
}


def introduction(content: TrekContent, name: str) -> Topic:
    if name in content.elites:
        return Topic(f"{content.elites[name].title} elite", describe(content, content.elites[name]))
    return SIGNS.get(name) or topic(content, content.ships.get(name) or content.terrain[name])


def title_of(content: TrekContent, ship: Ship) -> str:
    kind = content.ships[ship.kind]
    return f"{content.elites[ship.elite].title} {kind.name}" if ship.elite else kind.title


def the(content: TrekContent, source: str) -> str:
    """A ship's class, terrain, an upgrade or one of the rules' own causes."""
    if source in content.ships:
        return f"the {content.ships[source].short_name}"
    if source in content.laws:
        return (content.laws[source].blow or content.laws[source].name).lower()
    return f"the {content.entries[source].name.lower() if source in content.entries else source}"


def describe(content: TrekContent, entry: Entry) -> str:
    if isinstance(entry, ShipClass):
        damage = f", damage {span(*entry.systems.phasers)}" if entry.fires else ""
        return f"{habits(content, entry)} Shields {entry.shields}, hull {entry.hull}{damage}."
    if isinstance(entry, Terrain):
        return terrain_text(entry, usual_physics(content))
    return f"It {entry.text}" if isinstance(entry, Elite) else entry.text


def reply_clauses(reply: Reply) -> tuple[list[str], list[str]]:
    """What an answer costs, and what it gives."""
    ahead, amounts = reply.ahead, _amounts(reply.gives)
    costs = [text for amount, text in amounts if amount < 0]
    gains = [text for amount, text in amounts if amount > 0]
    if ahead.fleet:
        (gains if ahead.fleet > 0 else costs).append(
            f"{counted(abs(ahead.fleet), 'turn')} of your lead on the fleet, next sector"
            if ahead.fleet < 0
            else f"{ahead.fleet} more turns before the fleet, next sector"
        )
    if enemies := ahead.reserve + ahead.escorts:
        noun = "enemy" if abs(enemies) == 1 else "enemies"
        (costs if enemies > 0 else gains).append(
            f"{abs(enemies)} {'more' if enemies > 0 else 'fewer'} {noun} next sector"
        )
    return costs, gains


def _amounts(gain: Gain) -> list[tuple[int, str]]:
    torpedoes = abs(gain.torpedoes)
    return [
        (gain.mend, f"up to {gain.mend} hull mended" if gain.mend > 0 else f"{-gain.mend} hull"),
        (gain.hull, f"{abs(gain.hull)} hull for good"),
        (gain.shields, f"{counted(abs(gain.shields), 'shield')} for good"),
        (gain.energy, f"{abs(gain.energy)} energy for good"),
        (gain.damage, f"{abs(gain.damage)} damage in your main weapon"),
        (gain.torpedoes, f"{torpedoes} torpedo{'' if torpedoes == 1 else 'es'}"),
        (gain.warp_range, f"{counted(gain.warp_range, 'cell')} of warp"),
        (gain.regeneration, f"{counted(gain.regeneration, 'shield')} back on each quiet turn"),
        (gain.cloak, "a cloak"),
        (gain.adaptive, "adaptive shields"),
        (gain.piercing, "a main weapon that ignores shields"),
    ]


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"


def terrain_text(terrain: Terrain, physics: Physics) -> str:
    """With its damage, which a scenario may have changed."""
    damage = terrain_damage(terrain, physics)
    return terrain.text if damage is None else f"{terrain.text} It deals {damage}."


def habits(content: TrekContent, kind: ShipClass) -> str:
    parts = [kind.text, _movement(kind)]
    if isinstance(kind.fires, ships.Ring):
        parts.append("It hits a ship that you guard too, but spares its friends.")
    if kind.next_life:
        parts.append(f"It has {len(content.lives_from(kind.id))} lives left.")
    if kind.charges:
        parts.append(f"It holds still and charges for {counted(kind.charges, 'turn')} first.")
    if kind.anchored:
        parts.append("Nothing can move it.")
    if kind.reloads or kind.cloak:
        parts.append("It rests a turn after each shot that it fires.")
    if kind.regeneration and kind.shields:
        parts.append(f"Its shields regain {kind.regeneration} on a turn without a hit.")
    if isinstance(kind.duty, ships.Launch):
        name = content.ships[kind.duty.enemy].name
        parts.append(f"It launches {a_or_an(name)} every {counted(kind.duty.every, 'turn')}.")
    return sentences(*parts)


def _movement(kind: ShipClass) -> str:
    style = kind.moves
    if style is None:
        return "It never moves."
    if isinstance(style, ships.Wander):
        return "It moves at random."
    if isinstance(style, ships.Convoy):
        return (
            f"Alone it moves one turn in {style.pace}, and is hunted. It takes a shortest way to "
            "the beacon and then the gate, heedless of fire, and clears what would blow up. You "
            "can shove it only when it is under fire."
        )
    if isinstance(style, ships.Mimic):
        return "It makes the move that you have just made, with left and right exchanged."
    if style.flanks:
        return "It makes for the cell that would put you midway between it and its partner."
    target = "its friends" if style.follows else "scrap, or else you" if style.loots else "you"
    station = f"beside {target}" if style.keep == 1 else f"{style.keep} cells from {target}"
    return sentences(
        f"It tries to keep {station}{', in a straight line' if style.line_up else ''}.",
        "It leaps like a knight in chess." if style.leaps else "",
        "It never stays put." if style.restless else "",
        "It moves every other turn." if style.slow else "",
        "It holds still once it could hit you, even with a rock between." if style.settles else "",
    )


def intent(ship: Ship, kind: ShipClass) -> str:
    pattern = kind.fires
    if ship.stunned:
        return f"stunned for {counted(ship.stunned, 'more turn')}"
    if not ship.aim or not pattern:
        return "resting" if ship.reloading else "no clear shot"
    when = {0: "", 1: " next turn"}.get(ship.charge, f" in {ship.charge} turns")
    if isinstance(pattern, ships.Shell):
        return f"firing at {place(int(ship.aim))}{when}"
    if isinstance(pattern, ships.Ring | ships.Link):
        ring = isinstance(pattern, ships.Ring)
        return "firing if you end beside it" if ring else "firing along its link"
    if is_aimless(pattern):
        return f"firing every way{when}"
    ways = listed([DIRECTION_NAMES[way] for way in bearings(pattern, ship.aim)])
    return f"{'ramming' if kind.rams else 'firing'} {ways}{when}"
