"""A position in short sentences, for looking at cells and for screen readers."""

import re
from collections import defaultdict
from collections.abc import Iterator

from gridgames.core.game import GameInfo, Interest, Sight
from gridgames.core.grid import DIRECTION_NAMES, NEIGHBOURS, Cell, bearing, distance, place
from gridgames.core.scene import HULL, SHIELDS, Gauge, Panel, Scene
from gridgames.play.processor import CommandProcessor

# Things, and ground, that are further off than these are listed only when asked for.
NEAR, CLOSE = 4, 2
PLACES_SAID = 4  # Of one kind of ground, unasked.


def sight_of(sights: dict[Cell, Sight], cell: Cell) -> str:
    sight = sights.get(cell, Sight("Empty", ""))
    ground = f" Ground: {sight.ground.lower()}." if sight.ground else ""
    return f"{place(cell)} {sight.name}. {sight.text}".strip() + ground


def without_glyphs(text: str, info: GameInfo) -> str:
    """Prose names a thing and then its glyph, as in "the exit E". By ear the glyph is noise."""
    tiles = [topic.tile for topics in info.reference.values() for topic in topics if topic.tile]
    tiles = [tile for tile in tiles if tile.form != "item"]
    letters = {HULL, SHIELDS, *[tile.glyph for tile in tiles]} - set(",-=aI")
    glyph = f"[{re.escape(''.join(letters))}]"
    leading, trailing = r"^\S (?=[A-Z])", rf"(?<=\w),? {glyph}(?=[ ,.]|$)"
    return re.sub(f"{leading}|{trailing}|`", "", text)


def surroundings(run: CommandProcessor, everything: bool) -> Iterator[str]:
    """Things, the nearest first, and then the ground; all of both, in full, if `everything`."""
    sights, here = run.game.coach().sights(run.seen), run.scene().focus
    ground, unsaid = defaultdict(list), 0
    for cell in sorted(sights.keys() - {here}, key=lambda cell: (distance(here, cell), cell)):
        sight, where = sights[cell], bearing(here, cell)
        terrain = sight.name if sight.interest is Interest.GROUND else sight.ground
        if terrain and (everything or distance(here, cell) <= CLOSE):
            ground[terrain].append(where)
        if sight.interest >= Interest.THING and everything:
            yield f"At {where}, {sight_of(sights, cell)}"
        elif sight.interest is Interest.GOAL or (
            sight.interest is Interest.THING and distance(here, cell) <= NEAR
        ):
            yield f"At {where}: {sight.name}."
        else:
            unsaid += sight.interest is Interest.THING
    for name, places in ground.items():
        said = places if everything else places[:PLACES_SAID]
        yield f"{name} at {'; '.join(said)}{'' if said == places else '; and more'}."
    if unsaid:
        yield f"{unsaid} more further off; x lists them."


def status(panels: tuple[Panel, ...], info: GameInfo) -> Iterator[str]:
    for panel in panels:
        readings = ", ".join(_gauge(gauge, info) for gauge in panel.gauges)
        title = ", ".join(filter(None, (panel.title, panel.note)))
        yield f"{title}: {readings}." if title else f"{readings}."


def _gauge(gauge: Gauge, info: GameInfo) -> str:
    parts = filter(None, (gauge.label, gauge.reading))
    return gauge.spoken or " ".join(without_glyphs(part, info) for part in parts).rstrip(".")


def choices(run: CommandProcessor, scene: Scene) -> Iterator[str]:
    """What each key would do. Keys with the same outlook are said together."""
    coach, by_outlook = run.game.coach(), defaultdict(list)
    for key, choice in scene.keypad.items():
        name = (
            f"{scene.aiming}{key} {DIRECTION_NAMES.get(key, 'pass' if not scene.aiming else 'now')}"
        )
        by_outlook[coach.outlook(run.seen, choice.action)].append(name)
    for outlook, names in by_outlook.items():
        keys = "Any open way" if len(names) == len(scene.keypad) > 3 else f"Key {', '.join(names)}"
        yield f"{keys}: {outlook}."
    if scene.aiming:
        return
    if not scene.urgent:
        yield from _obstacles(run, scene)
    ready = [ability for ability in scene.abilities if ability.ready]
    # Where the phase is for weapons alone, they are few enough to say unasked.
    for ability in ready if scene.urgent else ():
        yield from choices(run, run.scene(ability.key)) if ability.aimed else ()
    if offers := [f"{ability.key} for {ability.spoken or ability.label}" for ability in ready]:
        yield f"Also {'; '.join(offers)}."


def _obstacles(run: CommandProcessor, scene: Scene) -> Iterator[str]:
    sights, blocked = run.game.coach().sights(run.seen), defaultdict(list)
    for key, way in DIRECTION_NAMES.items():
        if key not in scene.keypad:
            sight = sights.get(NEIGHBOURS[scene.focus].get(key, -1))
            blocked[_obstacle(sight) if sight else "the edge"].append(way)
    for name, ways in blocked.items():
        yield f"Blocked by {name}: {', '.join(ways)}."


def _obstacle(sight: Sight) -> str:
    """It may be the thing, or what the thing stands on."""
    name = sight.name.partition(",")[0]
    return (f"{name} on {sight.ground}" if sight.ground else name).lower()
