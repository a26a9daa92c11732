"""Trek's part in running the examples of content entries."""

from msgspec.structs import replace

from gridgames.content.entry import Entry
from gridgames.core.errors import BadInput
from gridgames.core.grid import DIRECTIONS, SIZE, cells_of
from gridgames.core.map_text import read_cells
from gridgames.core.state import Event
from gridgames.core.text import quoted
from gridgames.games.trek import validity
from gridgames.games.trek.generation import promoted
from gridgames.games.trek.rules.battle import new_ship
from gridgames.games.trek.rules.events import Hit
from gridgames.games.trek.rules.sector import (
    SHIP_LIMIT,
    Arrival,
    Flagship,
    Sector,
    TrekCampaignState,
)
from gridgames.games.trek.scenario import drawn_terrain
from gridgames.games.trek.starship import PLAYER_ID
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.places import Hold
from gridgames.modes.examples import Example
from gridgames.modes.scenario import one_of, only_cell

_PLAYER_NUMBERS = ("hull", "shields", "energy", "torpedoes")
_SECTOR_NUMBERS = ("kills", "fleet_due", "reserve")


class TrekStage:
    def __init__(self, content: TrekContent) -> None:
        self._content = content

    def draw(self, state: TrekCampaignState, entry: Entry, example: Example) -> TrekCampaignState:
        content, letters = self._content, dict(self._content.by_letter)
        if entry.id in content.ships:
            letters[content.ships[entry.id].letter] = entry.id
        cells = read_cells(
            example.drawing, {"H", *content.at, *letters}, "H, a ship's letter, terrain"
        )
        here = only_cell(cells, "H", "your ship")
        drawn = [(cell, letter) for cell, letter in cells.items() if letter in letters]
        flares = [(cell, letter) for cell, letter in drawn if letter in example.flares]
        drawn = [one for one in drawn if one not in flares]
        objective = state.journey.route.objective
        for ally in content.allies.keys() & [letters[letter] for _, letter in drawn]:
            guards = [one.id for one in content.objectives.values() if one.ally == ally]
            objective = objective if objective in guards or not guards else guards[0]
        win = content.objectives[objective].win
        sector = Sector(
            drawn_terrain(content, cells),
            replace(state.sector.player, cell=here, came_from=here, last_seen=here, cloaked=0),
            (),
            objective,
            state.sector.physics,
            fleet_due=example.player.get("fleet_due", 0),
            reserve=example.player.get("reserve", 0),
            pool=(content.rules.usual_enemy,) if example.player.get("reserve") else (),
            kills=state.sector.kills,
            hold_for=win.turns if isinstance(win, Hold) else 0,
            next_id=len(drawn) + 1,
            arrivals=tuple([Arrival(at, letters[one], example.flares[one]) for at, one in flares]),
            laws=(entry.id,) if entry.id in content.laws else (),
        )
        if len(drawn + flares) > SHIP_LIMIT:
            raise BadInput(f"map: there may be {SHIP_LIMIT} ships")
        for letter, aim in example.aims.items():
            if letter not in cells.values() or aim not in DIRECTIONS:
                raise BadInput(
                    f"aims: {quoted(letter)} must be on the map, with a direction's digit"
                )
        ships = tuple(
            replace(
                new_ship(content, sector, number, letters[letter], cell),
                aim=example.aims.get(letter, ""),
            )
            for number, (cell, letter) in enumerate(drawn, 1)
        )
        if entry.id in content.elites:
            ships = tuple([promoted(content, ship, entry.id) for ship in ships])
        if example.worn:
            ships = tuple([replace(ship, hull=1, shields=0) for ship in ships])
        state = replace(state, sector=replace(sector, ships=ships))
        try:
            validity.validate(content, state)
        except ValueError as error:
            raise BadInput(f"map: {error}") from None
        # With a ship in reserve, an empty sector does not count as cleared.
        return (
            state if ships or sector.reserve else replace(state, sector=replace(sector, reserve=1))
        )

    def adjust(self, state: TrekCampaignState, numbers: dict[str, int]) -> TrekCampaignState:
        sector = state.sector
        for key, value in numbers.items():
            name = one_of("player", key, _PLAYER_NUMBERS + _SECTOR_NUMBERS)
            if name in _SECTOR_NUMBERS:
                sector = replace(sector, **{name: value})
            else:
                sector = replace(sector, player=_with(sector.player, name, value))
        return replace(state, sector=sector)

    def measure(self, state: TrekCampaignState, events: list[Event]) -> dict[str, int]:
        content, sector, player = self._content, state.sector, state.sector.player
        hits, ships = [one for one in events if isinstance(one, Hit)], sector.ships + sector.lurkers
        kinds = [ship.kind for ship in ships + sector.arrivals]
        return {
            "taken": sum(hit.damage for hit in hits if hit.after.id == PLAYER_ID),
            "dealt": sum(hit.damage for hit in hits if hit.after.id != PLAYER_ID),
            **{name: getattr(player, name) for name in (*_PLAYER_NUMBERS, "cloaked")},
            "row": player.cell // SIZE,
            "col": player.cell % SIZE,
            "ships": len(ships),
            "strength": sum(ship.endurance for ship in ships),
            "to_come": sector.reserve + len(sector.arrivals),
            **{name: getattr(sector, name) for name in (*_SECTOR_NUMBERS, "hold_for", "salvaged")},
            **{name: getattr(sector, name) for name in ("scrap", "set_ups", "spares")},
            "zone": len(cells_of(content.zones, sector.terrain)),
            "resting": sum(ship.reloading for ship in ships),
            "full_hull": player.systems.hull,
            "damage": player.systems.phasers[0],
            "elites": sum(ship.elite is not None for ship in ships),
            "notice": max([arrival.wait + 1 for arrival in sector.arrivals], default=0),
            **{name: getattr(sector, name) for name in ("pressure", "hardening", "fury")},
            **{name: kinds.count(name) for name in content.ships},
            **{name: sector.terrain.count(one.letter) for name, one in content.terrain.items()},
        }


def _with(ship: Flagship, name: str, value: int) -> Flagship:
    """Its limit rises too, if need be."""
    if name in ("hull", "shields"):
        limit = max(value, getattr(ship.systems, name))
        ship = replace(ship, systems=replace(ship.systems, **{name: limit}))
    elif name == "energy":
        ship = replace(ship, max_energy=max(value, ship.max_energy))
    return replace(ship, **{name: value})
