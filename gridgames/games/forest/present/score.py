"""The points that are this campaign's own."""

from gridgames.core.state import GameStatus
from gridgames.core.text import counted
from gridgames.games.forest.rules.glade import ForestCampaignState

POINTS_PER_RESCUE = 100
POINTS_PER_FRIEND = 200
POINTS_PER_COURAGE = 5
SCORING = {
    "A rescue, which is a new friend @ joining you": POINTS_PER_RESCUE,
    "Each friend still with you at dawn": POINTS_PER_FRIEND,
    "Each point of courage at dawn": POINTS_PER_COURAGE,
}


def points(seen: ForestCampaignState) -> tuple[tuple[str, int], ...]:
    party = seen.glade.party
    earned = [(counted(party.rescues, "rescue"), party.rescues * POINTS_PER_RESCUE)]
    if seen.status is GameStatus.WON:
        friends, courage = len(party.friends), max(0, party.courage)
        earned.append((f"{counted(friends, 'friend')} got out", friends * POINTS_PER_FRIEND))
        earned.append((f"{courage} courage left", courage * POINTS_PER_COURAGE))
    return tuple(earned)
