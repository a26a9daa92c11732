"""A step as frames: the player's move and shot, the enemy's fire, the harm, the enemy's moves."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from gridgames.core.film import Film
from gridgames.core.grid import Cell, bearing_key
from gridgames.core.scene import Frame, Mark, Role
from gridgames.core.state import Event, PhaseBegan
from gridgames.games.trek.present.tiles import calm_layers, dangers, ship_tiles
from gridgames.games.trek.rules.events import Destroyed, Fired, Hit, LifeLost, Moved
from gridgames.games.trek.rules.sector import TrekCampaignState
from gridgames.games.trek.starship import PLAYER_ID
from gridgames.games.trek.vocabulary.content import TrekContent


def frames(
    content: TrekContent, before: TrekCampaignState, events: Sequence[Event]
) -> Iterator[Frame]:
    calm = calm_layers(content, before)
    aimed = replace(calm, dangers=dangers(content, before.sector, {}))
    film = Film(ship_tiles(content, before), aimed)
    end = next((at for at, event in enumerate(events) if isinstance(event, PhaseBegan)), None)
    volley: list[tuple[Cell, Cell]] = []
    damage: Counter[Cell] = Counter()
    wrecks, swapped = [], None
    cells = {ship.id: ship.cell for ship in before.sector.ships}
    for event in events[:end]:
        match event:
            case Moved(ship_id, origin, target):
                yield from film.shoot(volley, Role.DANGER)  # Ships are thrown by fire.
                volley = []
                if target in film.tiles and origin in film.tiles:
                    yield from film.travel({origin: target, target: origin})
                    swapped = ship_id
                elif swapped is None:
                    yield from film.travel({origin: target})
                else:
                    swapped = None
                cells[ship_id], damage[target] = target, damage.pop(origin, 0)
            case Fired(ship_id, _, origin, reached) if ship_id == PLAYER_ID:
                yield from film.shoot(volley, Role.DANGER)  # Strikes from cloak came first.
                yield from film.shoot([(origin, reached[-1])], Role.ENERGY)
                volley = []
            case Fired(_, _, origin, reached):
                furthest = {bearing_key(origin, cell): cell for cell in reached}
                volley += [(origin, cell) for cell in furthest.values()]
            case Hit(after=struck):
                damage[struck.cell] += event.damage
            case Destroyed(ship) | LifeLost(ship):
                wrecks.append(cells.get(ship.id, ship.cell))
    yield from film.shoot(volley, Role.DANGER)
    yield from film.flash({at: Mark(f"-{total}", Role.IMPACT) for at, total in (+damage).items()})
    film.layers = calm
    yield from film.explode(wrecks)
    later = [event for event in events[end:] if isinstance(event, Moved)] if end is not None else []
    yield from film.travel({one.origin: one.target for one in later if one.how == "flies"})
