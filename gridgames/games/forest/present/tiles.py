"""The board of a glade."""

from msgspec.structs import replace

from gridgames.core.grid import (
    ADJACENT,
    CELLS,
    PASS,
    Cell,
    bearing_key,
    crow_flight,
    distance,
    within,
)
from gridgames.core.scene import ARROWS, Danger, Layers, Light, Role, Tile, stacked
from gridgames.games.forest.display import PARTY
from gridgames.games.forest.present.descriptions import OMEN, STEP, stray_tile
from gridgames.games.forest.rules import forecast
from gridgames.games.forest.rules.glade import UNKNOWN, Glade, Haunt
from gridgames.games.forest.rules.working_glade import is_open
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.modes.journey import Journey

_MOODS = {"prowls": "roams", "seeks": "seeks", "hunts": "hunts", "lured": "lured", "held": "calm"}


def piece_tiles(content: ForestContent, glade: Glade) -> dict[Cell, Tile]:
    party = glade.party
    hidden = glade.ground[party.cell] in content.hiding and not party.bright
    tiles = {haunt.cell: haunt_tile(content, haunt) for haunt in glade.haunts}
    return tiles | {party.cell: replace(PARTY, state="hides") if hidden else PARTY}


def haunt_tile(content: ForestContent, haunt: Haunt) -> Tile:
    aim = ARROWS.get(bearing_key(haunt.cell, haunt.step), "")
    aim += "!" if haunt.mood == "hunts" else ""
    return replace(content.tile(haunt.kind), aim=aim, state=_MOODS[haunt.mood])


def calm_layers(content: ForestContent, glade: Glade, journey: Journey) -> Layers:
    """Everything but what each cell would cost."""
    ground = {}
    for cell, item in enumerate(glade.ground):
        if item in content.at:
            tile = content.tile(content.at[item].id)
            stale = cell not in glade.lit and item not in content.landmarks
            ground[cell] = replace(tile, role=Role.FAINT) if stale else tile
    if not content.is_exit_open(glade.ground):
        way_out = glade.ground.index(content.exit)
        ground[way_out] = replace(ground[way_out], state="shut")
    found = [(stray.cell, stray_tile(content, stray.friend.name)) for stray in glade.strays]
    found += [(cell, OMEN) for cell in glade.omens]
    found += [(haunt.step, STEP) for haunt in glade.haunts if haunt.step != haunt.cell]
    palette = content.regions[journey.route.region].palette
    return Layers(ground, stacked(found), light=_light(glade), palette=palette)


def _light(glade: Glade) -> tuple[Light, ...]:
    light = [Light.UNSEEN if glade.ground[cell] == UNKNOWN else Light.REMEMBERED for cell in CELLS]
    near, middle = (5, 13) if glade.party.bright else (2, 5)  # Squares of distances.
    for cell in glade.lit:
        away = crow_flight(cell, glade.party.cell)
        light[cell] = Light.NEAR if away <= near else Light.MIDDLE if away <= middle else Light.FAR
    return tuple(light)


def dangers(content: ForestContent, glade: Glade) -> dict[Cell, Danger]:
    """Each cell in which a token or a haunt would frighten, with the turn's whole cost."""
    tokens = [cell for cell in glade.lit if glade.ground[cell] in content.tokens]
    near = {cell for haunt in glade.haunts for cell in within(haunt.step, 1)}
    for token in tokens:
        near.update(within(token, content.far_tokens.get(glade.ground[token], 1)))
    found = {}
    for cell in near:
        if not is_open(content, glade, cell):
            continue
        outcome = forecast.of(content, glade, PASS, (cell,))
        causes = outcome.frights
        # What frightens there: each kind, and the cell that its fright comes from.
        frights = [
            (haunt.kind, haunt.step if haunt.step != cell else haunt.cell)
            for haunt in glade.haunts
            if haunt.kind in causes and distance(haunt.step, cell) <= 1 and haunt.mood != "held"
        ]
        sources = [
            replace(content.tile(kind), aim=ARROWS.get(bearing_key(origin, cell), ""))
            for kind, origin in frights
        ]
        role = Role.DANGER if sources else Role.EERIE
        for token in tokens:
            kind = content.at[glade.ground[token]].id
            if kind in causes or ("tokens" in causes and token in ADJACENT[cell]):
                sources.append(content.tile(kind))
                break
        if sources and outcome.change < 0:
            found[cell] = Danger(-outcome.change, tuple(sources), role)
    return found
