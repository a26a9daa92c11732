"""Whether a state that was read from a file could have arisen."""

from msgspec.structs import replace

from gridgames.core.grid import DIRECTIONS
from gridgames.games.trek.rules.objectives import lacks_its_gate
from gridgames.games.trek.rules.sector import SHIP_LIMIT, SPACE, Ship, TrekCampaignState
from gridgames.games.trek.rules.turn import FIRE, MOVE
from gridgames.games.trek.starship import check_ships
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.ships import Beams, Cone
from gridgames.modes.journey import CHOICES


def validate(content: TrekContent, state: TrekCampaignState) -> None:
    sector = state.sector
    ships = sector.ships + sector.lurkers
    kinds = [ship.kind for ship in ships + sector.arrivals] + list(sector.pool)
    known = (
        content.ships.keys() >= set(kinds)
        and content.upgrades.keys() >= set(sector.player.gear)
        and {SPACE, *content.at} >= set(sector.terrain)
        and content.laws.keys() >= set(sector.laws)
        and all(ship.elite in (None, *content.elites) for ship in ships)
        and sector.objective in content.objectives
        and (state.fate in (None, *content.causes) or state.fate in content.entries)
    )
    if not known or state.phase not in (MOVE, FIRE, *CHOICES):
        raise ValueError("it names content that this version does not have")
    check_ships([sector.player], afloat=state.status != "lost")
    check_ships(ships, afloat=True)
    cells = {sector.player.cell, *[ship.cell for ship in sector.ships]}
    crowded = len(cells) <= len(sector.ships) or len(ships + sector.arrivals) > SHIP_LIMIT
    wanted = int(content.objectives[sector.objective].ally is not None)
    on_board = sum(ship.kind in content.allies for ship in sector.ships)
    wrong_convoy = on_board != wanted or sum(kind in content.allies for kind in kinds) != wanted
    if crowded or wrong_convoy or (sector.reserve and not sector.pool):
        raise ValueError("its ships do not add up")
    if lacks_its_gate(content, sector):
        raise ValueError("its sector has no gate")


def with_todays_weapons(content: TrekContent, state: TrekCampaignState) -> TrekCampaignState:
    """A class may have another weapon by now. An aim that does not suit it is dropped."""

    def unsuited(ship: Ship) -> bool:
        pattern = content.ships[ship.kind].fires
        return ship.aim not in ("", *DIRECTIONS) and isinstance(pattern, Cone | Beams)

    sector = state.sector
    if not any(map(unsuited, sector.ships)):
        return state
    ships = tuple(
        replace(ship, aim="", charge=0) if unsuited(ship) else ship for ship in sector.ships
    )
    return replace(state, sector=replace(sector, ships=ships))
