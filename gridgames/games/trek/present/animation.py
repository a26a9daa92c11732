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
    wrecks, thrown = [], dict[Cell, Cell]()
    cells = {ship.id: ship.cell for ship in before.sector.ships}
    for event in events[:end]:
        match event:
            case Moved(_, origin, target, "flies" | "warps"):
                yield from film.travel({origin: target})
            case Moved(ship_id, origin, target, how):
                if how == "thrown":  # By fire, which comes first.
                    yield from film.shoot(volley, Role.DANGER)
                    volley = []
                # Those that move together are shown together, each from where it began.
                start = next((at for at, now in thrown.items() if now == origin), origin)
                start = origin if thrown.get(target) == origin else start
                thrown[start], cells[ship_id] = target, target
                damage[target] += damage.pop(origin, 0)
            case Fired(ship_id, _, origin, reached) if ship_id == PLAYER_ID:
                yield from film.shoot(volley, Role.DANGER)  # Strikes from cloak came first.
                yield from _travel(film, thrown)
                yield from film.shoot([(origin, reached[-1])], Role.ENERGY)
                volley = []
            case Fired(_, _, origin, reached):
                yield from _travel(film, thrown)
                furthest = {bearing_key(origin, cell): cell for cell in reached}
                volley += [(origin, cell) for cell in furthest.values()]
            case Hit(after=struck):
                damage[struck.cell] += event.damage
            case Destroyed(ship) | LifeLost(ship):
                wrecks.append(cells.get(ship.id, ship.cell))
    yield from film.shoot(volley, Role.DANGER)
    yield from _travel(film, thrown)
    yield from film.flash({at: Mark(f"-{total}", Role.IMPACT) for at, total in (+damage).items()})
    film.layers = calm
    yield from film.explode(wrecks)
    later = [event for event in events[end:] if isinstance(event, Moved)] if end is not None else []
    yield from film.travel({one.origin: one.target for one in later if one.how == "flies"})


def _travel(film: Film, moves: dict[Cell, Cell]) -> Iterator[Frame]:
    yield from film.travel(moves)
    moves.clear()
