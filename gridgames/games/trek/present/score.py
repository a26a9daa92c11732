"""The points that are this campaign's own."""

from gridgames.core.state import GameStatus
from gridgames.core.text import counted
from gridgames.games.trek.rules.sector import TrekCampaignState

POINTS_PER_KILL = 20
POINTS_PER_SALVAGE = 60
POINTS_PER_HULL = 40
SCORING = {
    "A ship destroyed": POINTS_PER_KILL,
    "Salvage": POINTS_PER_SALVAGE,
    "Each point of hull brought home": POINTS_PER_HULL,
}


def points(seen: TrekCampaignState) -> tuple[tuple[str, int], ...]:
    kills, salvaged, hull = seen.sector.kills, seen.sector.salvaged, seen.sector.player.hull
    earned = [(f"{counted(kills, 'ship')} destroyed", kills * POINTS_PER_KILL)]
    if salvaged:
        earned.append((f"{salvaged} salvage", salvaged * POINTS_PER_SALVAGE))
    if seen.status is GameStatus.WON and not seen.journey.scenario:
        earned.append((f"{hull} hull left", hull * POINTS_PER_HULL))
    return tuple(earned)
