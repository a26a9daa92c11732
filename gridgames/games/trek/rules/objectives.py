"""When a sector is won."""

from gridgames.games.trek.rules.sector import Sector, Ship
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import Escort, Hold, ReachGate, Slay


def is_cleared(content: TrekContent, sector: Sector) -> bool:
    win, terrain = type(content.objectives[sector.objective].win), sector.terrain
    if win is ReachGate:
        return terrain[sector.player.cell] == content.gate and content.beacon not in terrain
    if win is Escort:
        ally = ally_of(content, sector)
        return (
            ally is not None
            and terrain[ally.cell] == content.gate
            and content.beacon not in terrain
        )
    if win is Slay:
        return not any(ship.kind in content.boss_lives for ship in sector.ships + sector.lurkers)
    if win is Hold and not sector.hold_for:
        return True
    return not (sector.ships or sector.lurkers or sector.arrivals or sector.reserve)


def ally_of(content: TrekContent, sector: Sector) -> Ship | None:
    for ship in sector.ships:
        if ship.kind in content.allies:
            return ship
    return None


def lacks_its_gate(content: TrekContent, sector: Sector) -> bool:
    needs_one = isinstance(content.objectives[sector.objective].win, ReachGate | Escort)
    return needs_one and sector.terrain.count(content.gate) != 1
