"""A step in a glade as a few frames: a panic, a noise, a touch, and tokens landing."""

from collections.abc import Iterator, Sequence

from gridgames.core.grid import within
from gridgames.core.scene import Frame, Role, Tile
from gridgames.core.state import Event
from gridgames.games.forest import display
from gridgames.games.forest.display import PARTY
from gridgames.games.forest.fear import PanicStep, TokensLanded
from gridgames.games.forest.present.tiles import LIT_GRASS, board_tiles, earshot, ground_tile
from gridgames.games.forest.rules.events import Heard, Touched, Walked
from gridgames.games.forest.rules.glade import ForestCampaignState
from gridgames.games.forest.vocabulary.content import ForestContent


def frames(
    content: ForestContent, before: ForestCampaignState, events: Sequence[Event]
) -> Iterator[Frame]:
    glade = before.glade
    tiles, here = board_tiles(content, glade), glade.party.cell
    tiles[here] = ground_tile(content, glade.ground[here], lit=True) or LIT_GRASS
    for event in events:
        match event:
            case PanicStep():
                yield from display.panic_frames(event, tiles)
            case Walked(_, target):
                here = target
            case Heard(cell, reach):
                for ring in range(1, min(reach, 5) + 1):
                    wave = set(within(cell, ring)) - set(within(cell, ring - 1))
                    yield Frame(tiles | earshot(tiles, wave) | {here: PARTY}, 0.035)
            case Touched():
                yield Frame(tiles | {here: Tile("!P!", Role.IMPACT)}, 0.3)
            case TokensLanded(_, cells):
                shown = [cell for cell in cells if cell in glade.lit]
                yield from display.landing_frames(tiles | {here: PARTY}, shown)
