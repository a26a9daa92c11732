"""The board of a glade, and its animations."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from gridgames.core.grid import Cell, direction_towards, within
from gridgames.core.scene import (
    ARROWS,
    Frame,
    Role,
    Tile,
)
from gridgames.core.state import Event
from gridgames.games.forest import display
from gridgames.games.forest.campaign.book import GROUND_TOPICS, OMEN, STEP, STRAY
from gridgames.games.forest.campaign.events import Noise, Touched, Walked
from gridgames.games.forest.campaign.glade import Glade, Haunt, NightState
from gridgames.games.forest.campaign.wood import EXIT, GRASS, HAUNTS, LANDMARKS, UNKNOWN
from gridgames.games.forest.display import PARTY
from gridgames.games.forest.fear import PanicStep, TokensLanded

DARKNESS = Tile("░░░", Role.DARK)
LIT_GRASS = Tile("·", Role.LIGHT)
SHUT_EXIT = Tile(EXIT, Role.GOAL, "[", "]", Role.GOAL)
_LIT = {item: topic.tile for item, topic in GROUND_TOPICS.items() if topic.tile} | {
    GRASS: LIT_GRASS
}
_REMEMBERED = {
    item: tile if item in LANDMARKS else replace(tile, role=Role.FAINT)
    for item, tile in _LIT.items()
    if item != GRASS
} | {UNKNOWN: DARKNESS}
_MOODS = {"prowls": "", "seeks": "?", "hunts": "!", "lured": "?", "held": "z"}


def frames(before: NightState, events: Sequence[Event]) -> Iterator[Frame]:
    glade = before.glade
    tiles, here = board_tiles(glade), glade.party.cell
    tiles[here] = _LIT[glade.ground[here]]
    for event in events:
        match event:
            case PanicStep():
                yield from display.panic_frames(event, tiles)
            case Walked(_, target):
                here = target
            case Noise(cell, reach):
                for ring in range(1, min(reach, 5) + 1):
                    wave = set(within(cell, ring)) - set(within(cell, ring - 1))
                    yield Frame(tiles | earshot(tiles, wave) | {here: PARTY}, 0.035)
            case Touched():
                yield Frame(tiles | {here: Tile("!P!", Role.IMPACT)}, 0.3)
            case TokensLanded(_, cells):
                shown = [cell for cell in cells if cell in glade.lit]
                yield from display.landing_frames(tiles | {here: PARTY}, shown)


def board_tiles(glade: Glade) -> dict[Cell, Tile]:
    lit, tiles = glade.lit, {}
    for cell, item in enumerate(glade.ground):
        if tile := (_LIT if cell in lit else _REMEMBERED).get(item):
            tiles[cell] = tile
    if not glade.exit_open:
        tiles[glade.ground.index(EXIT)] = SHUT_EXIT
    for cell in glade.omens:
        tiles[cell] = Tile(OMEN, Role.EERIE)
    for stray in glade.strays:
        tiles[stray.cell] = Tile(STRAY, Role.GOAL)
    for haunt in glade.haunts:
        if haunt.step != haunt.cell:
            tiles[haunt.step] = _marked(tiles.get(haunt.step), STEP, Role.DANGER)
    for haunt in glade.haunts:
        tiles[haunt.cell] = haunt_tile(haunt)
    here = glade.party.cell
    threatened = any(haunt.step == here for haunt in glade.haunts)
    underfoot = glade.ground[here].replace(GRASS, "")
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
