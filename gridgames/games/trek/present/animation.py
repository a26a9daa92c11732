"""A step of the campaign as a few frames: the move, the player's shot, then the enemy's."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gridgames.core.grid import Cell
from gridgames.core.scene import Beam, Frame, Role, Tile
from gridgames.core.state import Event, PhaseBegan
from gridgames.games.trek.display import explosion
from gridgames.games.trek.present.tiles import plain_tiles
from gridgames.games.trek.rules.events import Destroyed, Fired, Hit, Moved
from gridgames.games.trek.rules.sector import TrekCampaignState
from gridgames.games.trek.starship import PLAYER_ID
from gridgames.games.trek.vocabulary.content import TrekContent

_FLASH = Tile("***", Role.DANGER)


def frames(
    content: TrekContent, before: TrekCampaignState, events: Sequence[Event]
) -> Iterator[Frame]:
    tiles = plain_tiles(content, before.sector)
    volley: dict[Cell, Tile] = {}
    damage: dict[Cell, int] = {}
    wrecks = []
    for event in events:
        match event:
            case PhaseBegan():
                break
            case Moved(_, origin, target, how) if origin != target:
                tiles[target] = tiles.pop(origin)
                if how != "flies":
                    yield Frame(dict(tiles), 0.1)
            case Fired(ship_id, _, origin, cells) if ship_id == PLAYER_ID:
                path = (origin, *cells)
                beams = tuple(Beam(*ends, Role.ENERGY) for ends in pairwise(path))
                trail = dict.fromkeys(cells[:-1], Tile("·", Role.ENERGY))
                yield Frame(tiles | trail, 0.12, beams)
            case Fired(_, _, _, cells):
                volley.update(dict.fromkeys(cells, _FLASH))
            case Hit(after=struck):
                damage[struck.cell] = damage.get(struck.cell, 0) + event.damage
            case Destroyed(ship):
                wrecks.append(ship.cell)
    if volley:
        yield Frame(volley | tiles, 0.1)
    if damage:
        numbers = {cell: Tile(f"-{total}"[-3:], Role.IMPACT) for cell, total in damage.items()}
        yield Frame(volley | tiles | numbers, 0.25)
    yield from explosion(tiles, wrecks)
