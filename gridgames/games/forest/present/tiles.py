"""The board of a glade."""

from msgspec.structs import replace

from gridgames.core.grid import Cell, direction_towards
from gridgames.core.scene import ARROWS, Role, Tile
from gridgames.games.forest.present.descriptions import OMEN, STEP, STRAY
from gridgames.games.forest.rules.glade import GRASS, UNKNOWN, Glade, Haunt
from gridgames.games.forest.vocabulary.content import ForestContent

DARKNESS = Tile("░░░", Role.DARK)
LIT_GRASS = Tile("·", Role.LIGHT)
_MOODS = {"prowls": "", "seeks": ":", "hunts": "!", "lured": ":", "held": "z"}


def shut_exit(content: ForestContent) -> Tile:
    return Tile(content.exit, Role.GOAL, "[", "]", Role.GOAL)


def ground_tile(content: ForestContent, item: str, lit: bool) -> Tile | None:
    if item == GRASS:
        return LIT_GRASS if lit else None
    if item == UNKNOWN:
        return DARKNESS
    return Tile(item, content.at[item].role if lit or item in content.landmarks else Role.FAINT)


def board_tiles(content: ForestContent, glade: Glade) -> dict[Cell, Tile]:
    lit, tiles = glade.lit, {}
    for cell, item in enumerate(glade.ground):
        if tile := ground_tile(content, item, cell in lit):
            tiles[cell] = tile
    if not content.is_exit_open(glade.ground):
        tiles[glade.ground.index(content.exit)] = shut_exit(content)
    for cell in glade.omens:
        tiles[cell] = Tile(OMEN, Role.EERIE)
    for stray in glade.strays:
        tiles[stray.cell] = _marked(tiles.get(stray.cell), STRAY, Role.GOAL)
    beneath = {haunt.cell: tiles.get(haunt.cell) for haunt in glade.haunts}
    for haunt in glade.haunts:
        if haunt.step != haunt.cell:
            tiles[haunt.step] = _marked(tiles.get(haunt.step), STEP, Role.DANGER)
    for haunt in glade.haunts:
        tile, under = haunt_tile(content, haunt), beneath[haunt.cell]
        # What lies there matters more than a mood, which the panel also gives.
        if (
            under
            and under.glyph in content.blocking + content.landmarks + content.prizes + OMEN + STRAY
        ):
            tile = replace(tile, left=under.glyph, left_role=under.role)
        tiles[haunt.cell] = tile
    here = glade.party.cell
    threatened = any(haunt.step == here for haunt in glade.haunts)
    underfoot = OMEN if here in glade.omens else glade.ground[here].replace(GRASS, "")
    tiles[here] = Tile("P", Role.PLAYER, underfoot, STEP if threatened else "")
    return tiles


def _marked(under: Tile | None, mark: str, role: Role) -> Tile:
    """A mark that leaves what it covers showing at its left."""
    if under is None or under in (DARKNESS, LIT_GRASS):
        return Tile(mark, role)
    return Tile(mark, role, under.glyph, "", under.role)


def haunt_tile(content: ForestContent, haunt: Haunt) -> Tile:
    arrow = ARROWS.get(direction_towards(haunt.cell, haunt.step), "")
    kind = content.haunts[haunt.kind]
    return Tile(kind.letter, kind.role, _MOODS[haunt.mood], arrow, Role.DANGER)


def earshot(tiles: dict[Cell, Tile], cells: set[Cell]) -> dict[Cell, Tile]:
    quiet = (None, DARKNESS, LIT_GRASS)
    return {cell: Tile("♪", Role.ENERGY) for cell in cells if tiles.get(cell) in quiet}
