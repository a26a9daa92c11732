"""When a sector is won."""

from typing import Literal

from gridgames.games.trek.rules.sector import Sector, Ship
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.places import Escort, Hold, Raid, ReachGate, Slay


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
    if win is Slay or win is Raid:
        return not quarries(content, sector)
    if win is Hold and (
        not sector.hold_for or (sector.ships_left == 1 and ally_of(content, sector))
    ):
        return True
    return sector.ships_left <= sector.spares


def quarries(content: TrekContent, sector: Sector) -> list[Ship]:
    """The ships that the objective names."""
    win = content.objectives[sector.objective].win
    wanted = (win.enemy,) if isinstance(win, Raid) else content.boss_lives
    return [ship for ship in sector.ships + sector.lurkers if ship.kind in wanted]


def counted_down(
    content: TrekContent, sector: Sector, by: Literal["turns", "zone", "kills", "set_ups"]
) -> int:
    """What is left to hold out for after a turn, which may be in a zone, or after a kill."""
    win = content.objectives[sector.objective].win
    if not isinstance(win, Hold):
        return sector.hold_for
    if by in ("turns", "zone"):
        step = int(win.counts in ("turns", by))
    else:
        step = win.kill_saves + int(win.counts == by)
    return max(0, sector.hold_for - step)


def ally_of(content: TrekContent, sector: Sector) -> Ship | None:
    for ship in sector.ships:
        if ship.kind in content.allies:
            return ship
    return None


def lacks_its_gate(content: TrekContent, sector: Sector) -> bool:
    needs_one = isinstance(content.objectives[sector.objective].win, ReachGate | Escort)
    return needs_one and sector.terrain.count(content.gate) != 1
