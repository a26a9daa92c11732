"""What an entry's words mean, in sentences."""

from gridgames.content.entry import Entry
from gridgames.core.game import Topic
from gridgames.core.grid import DIRECTION_NAMES, place
from gridgames.core.scene import Role, Tile
from gridgames.core.text import a_or_an, counted, listed, sentences
from gridgames.games.trek.rules.battle import terrain_damage
from gridgames.games.trek.rules.generation import usual_physics
from gridgames.games.trek.rules.patterns import bearings, is_aimless
from gridgames.games.trek.rules.sector import Physics, Ship
from gridgames.games.trek.vocabulary import entries
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import ShipClass, Terrain
from gridgames.modes.help_text import topic

WAKE = Tile("~", Role.ENEMY, "Wake", "...... .p..P. ..p..P ..p..P .p..P. ......")
FLARE = Tile("&", Role.WARNING, "Warp flare", "..y... ..Y... yYwYy. ..Y... ..y..Y ......")
ECHO = Tile("h", Role.ENERGY, "Echo", "b.b... ...b.. .b...b .b...b ...b.. b.b...")
SIGNS = {
    "wake": Topic(WAKE.name, "A cloaked ship was here last turn. It is coming.", WAKE),
    "flare": Topic(
        FLARE.name, "A ship arrives here next turn, or waits until the cell is free.", FLARE
    ),
    "echo": Topic(ECHO.name, "The enemy thinks you are here.", ECHO),
}


def introduction(content: TrekContent, name: str) -> Topic:
    return SIGNS.get(name) or topic(content, content.ships.get(name) or content.terrain[name])


def the(content: TrekContent, source: str) -> str:
    """A ship's class, terrain, an upgrade or one of the rules' own causes."""
    if source in content.ships:
        return f"the {content.ships[source].short_name}"
    return f"the {content.entries[source].name.lower() if source in content.entries else source}"


def describe(content: TrekContent, entry: Entry) -> str:
    if isinstance(entry, ShipClass):
        damage = f", damage {span(*entry.systems.phasers)}" if entry.fires else ""
        return f"{habits(content, entry)} Shields {entry.shields}, hull {entry.hull}{damage}."
    if isinstance(entry, Terrain):
        return terrain_text(entry, usual_physics(content))
    return entry.text


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"


def terrain_text(terrain: Terrain, physics: Physics) -> str:
    """With its damage, which a scenario may have changed."""
    damage = terrain_damage(terrain, physics)
    return terrain.text if damage is None else f"{terrain.text} It deals {damage}."


def habits(content: TrekContent, kind: ShipClass) -> str:
    parts = [kind.text, _movement(kind)]
    if isinstance(kind.fires, entries.Ring):
        parts.append("It hits a ship that you guard too, but spares its friends.")
    if kind.next_life:
        parts.append(f"It has {len(content.lives_from(kind.id))} lives left.")
    if kind.reloads or kind.cloak:
        parts.append("It rests a turn after each shot that it fires.")
    if kind.regeneration and kind.shields:
        parts.append(f"Its shields regain {kind.regeneration} on a turn without a hit.")
    if isinstance(kind.duty, entries.Launch):
        name = content.ships[kind.duty.enemy].name
        parts.append(f"It launches {a_or_an(name)} every {counted(kind.duty.every, 'turn')}.")
    return sentences(*parts)


def _movement(kind: ShipClass) -> str:
    style = kind.moves
    if style is None:
        return "It never moves."
    if isinstance(style, entries.Wander):
        return "It moves at random."
    if isinstance(style, entries.Convoy):
        return (
            f"Alone it moves one turn in {style.pace}, and is hunted. It takes a shortest way to "
            "the beacon and then the gate, heedless of fire, and clears what would blow up. You "
            "can shove it only when it is under fire."
        )
    target = "its friends" if style.follows else "you"
    station = f"beside {target}" if style.keep == 1 else f"{style.keep} cells from {target}"
    if style.wanders_within:
        return f"It comes within {counted(style.wanders_within, 'cell')} of {target}, then wanders."
    return sentences(
        f"It tries to keep {station}{', in a straight line' if style.line_up else ''}.",
        "It never stays put." if style.restless else "",
        "It moves every other turn." if style.slow else "",
        "It holds still once it could hit you, even with a rock between." if style.settles else "",
    )


def intent(ship: Ship, kind: ShipClass) -> str:
    pattern = kind.fires
    if not ship.aim or not pattern:
        return "reloading" if ship.reloading else "holding fire"
    if isinstance(pattern, entries.Shell):
        return f"firing at {place(int(ship.aim))}"
    if is_aimless(pattern):
        ring = isinstance(pattern, entries.Ring)
        return "firing if you end beside it" if ring else "firing every way"
    return f"firing {listed([DIRECTION_NAMES[way] for way in bearings(pattern, ship.aim)])}"
