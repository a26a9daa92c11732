"""A position in short sentences, for looking at cells and for screen readers."""

from collections import defaultdict
from collections.abc import Iterator

from gridgames.core.game import Sight
from gridgames.core.grid import DIRECTION_NAMES, KEYPAD, Cell, bearing, distance, place
from gridgames.core.scene import Panel, Scene
from gridgames.play.processor import CommandProcessor

NEAR = 4  # Things further off than this are listed only when asked for.


def sight_of(sights: dict[Cell, Sight], cell: Cell) -> str:
    sight = sights.get(cell, Sight("Empty", ""))
    return f"{place(cell)} {sight.name}. {sight.text}".strip()


def surroundings(run: CommandProcessor, everything: bool) -> Iterator[str]:
    """Things of interest, the nearest first; in full if `everything`."""
    sights, here = run.game.coach().sights(run.seen), run.scene().focus
    cells = sorted(
        (c for c in sights if sights[c].notable and c != here), key=lambda c: distance(here, c)
    )
    for cell in cells:
        if everything:
            yield f"{bearing(here, cell).capitalize()}, {sight_of(sights, cell)}"
        elif distance(here, cell) <= NEAR:
            yield f"{sights[cell].name}: {bearing(here, cell)}."
    if far := not everything and sum(distance(here, cell) > NEAR for cell in cells):
        yield f"{far} more further off; x lists them."


def status(panels: tuple[Panel, ...]) -> Iterator[str]:
    for panel in panels:
        readings = ", ".join(f"{gauge.label} {gauge.reading}".strip() for gauge in panel.gauges)
        title = ", ".join(filter(None, (panel.title, panel.heading)))
        yield f"{title}: {readings}." if title else f"{readings}."


def choices(run: CommandProcessor, scene: Scene) -> Iterator[str]:
    """What each key would do. Keys with the same outlook are said together."""
    coach, by_outlook = run.game.coach(), defaultdict(list)
    for key, choice in scene.keypad.items():
        name = (
            f"{scene.aiming}{key} {DIRECTION_NAMES.get(key, 'pass' if not scene.aiming else 'now')}"
        )
        by_outlook[coach.outlook(run.seen, choice.action)].append(name)
    for outlook, names in by_outlook.items():
        yield f"{', '.join(names)}: {outlook}."
    if not scene.aiming:
        if blocked := scene.prompt == "Move" and [key for key in KEYPAD if key not in scene.keypad]:
            yield f"Blocked: {', '.join(blocked)}."
        if ready := [
            f"{ability.key} {ability.label}" for ability in scene.abilities if ability.ready
        ]:
            yield f"Ready: {', '.join(ready)}."
