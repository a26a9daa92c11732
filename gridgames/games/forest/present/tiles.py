"""The board of a glade."""

from msgspec.structs import replace

from gridgames.core.grid import Cell, direction_towards
from gridgames.core.scene import ARROWS, Role, Tile
from gridgames.games.forest.present.book import GROUND_TOPICS, OMEN, STEP, STRAY
from gridgames.games.forest.rules.glade import Glade, Haunt
from gridgames.games.forest.rules.wood import BLOCKING, EXIT, GRASS, HAUNTS, LANDMARKS, OIL, UNKNOWN

DARKNESS = Tile("░░░", Role.DARK)
LIT_GRASS = Tile("·", Role.LIGHT)
SHUT_EXIT = Tile(EXIT, Role.GOAL, "[", "]", Role.GOAL)
LIT = {item: topic.tile for item, topic in GROUND_TOPICS.items() if topic.tile} | {GRASS: LIT_GRASS}
_REMEMBERED = {
    item: tile if item in LANDMARKS else replace(tile, role=Role.FAINT)
    for item, tile in LIT.items()
    if item != GRASS
} | {UNKNOWN: DARKNESS}
_MOODS = {"prowls": "", "seeks": ":", "hunts": "!", "lured": ":", "held": "z"}


def board_tiles(glade: Glade) -> dict[Cell, Tile]:
    lit, tiles = glade.lit, {}
    for cell, item in enumerate(glade.ground):
        if tile := (LIT if cell in lit else _REMEMBERED).get(item):
            tiles[cell] = tile
    if not glade.exit_open:
        tiles[glade.ground.index(EXIT)] = SHUT_EXIT
    for cell in glade.omens:
        tiles[cell] = Tile(OMEN, Role.EERIE)
    for stray in glade.strays:
        tiles[stray.cell] = _marked(tiles.get(stray.cell), STRAY, Role.GOAL)
    beneath = {haunt.cell: tiles.get(haunt.cell) for haunt in glade.haunts}
    for haunt in glade.haunts:
        if haunt.step != haunt.cell:
            tiles[haunt.step] = _marked(tiles.get(haunt.step), STEP, Role.DANGER)
    for haunt in glade.haunts:
        tile, under = haunt_tile(haunt), beneath[haunt.cell]
        # What lies there matters more than a mood, which the panel also gives.
        if under and under.glyph in BLOCKING + LANDMARKS + OIL + OMEN + STRAY:
            tile = replace(tile, left=under.glyph, left_role=under.role)
        tiles[haunt.cell] = tile
    here = glade.party.cell
    threatened = any(haunt.step == here for haunt in glade.haunts)
    underfoot = OMEN if here in glade.omens else glade.ground[here].replace(GRASS, "")
    tiles[here] = Tile("P", Role.PLAYER, underfoot, STEP * threatened)
    return tiles


def _marked(under: Tile | None, mark: str, role: Role) -> Tile:
    """A mark that leaves what it covers showing at its left."""
    if under is None or under in (DARKNESS, LIT_GRASS):
        return Tile(mark, role)
    return Tile(mark, role, under.glyph, "", under.role)


def haunt_tile(haunt: Haunt) -> Tile:
    arrow = ARROWS.get(direction_towards(haunt.cell, haunt.step), "")
    return Tile(HAUNTS[haunt.kind].glyph, Role.ENEMY, _MOODS[haunt.mood], arrow, Role.DANGER)


def earshot(tiles: dict[Cell, Tile], cells: set[Cell]) -> dict[Cell, Tile]:
    quiet = (None, DARKNESS, LIT_GRASS)
    return {cell: Tile("♪", Role.ENERGY) for cell in cells if tiles.get(cell) in quiet}
