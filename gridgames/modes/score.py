"""The points that every campaign gives."""

from gridgames.core.state import GameStatus
from gridgames.core.text import counted
from gridgames.modes.content import Content
from gridgames.modes.journey import CampaignState

POINTS_PER_BOARD = 300
POINTS_PER_RISK = 150
POINTS_FOR_WINNING = 1500


def scoring(content: Content) -> dict[str, int]:
    return {
        f"A {content.board_noun} passed": POINTS_PER_BOARD,
        "A risky route passed": POINTS_PER_RISK,
        "Victory": POINTS_FOR_WINNING,
    }


def journey_points(
    content: Content, seen: CampaignState, finished: bool
) -> tuple[tuple[str, int], ...]:
    """`finished` says whether the present board has been cleared."""
    journey = seen.journey
    if journey.scenario:
        return ()
    boards, risks = journey.stage, journey.risks_taken
    if finished:
        boards += 1
    elif journey.route.risky:
        risks = max(0, risks - 1)
    points = [(f"{counted(boards, content.board_noun)} passed", boards * POINTS_PER_BOARD)]
    if risks:
        points.append((counted(risks, "risky route"), risks * POINTS_PER_RISK))
    if seen.status is GameStatus.WON:
        points.append(("Victory", POINTS_FOR_WINNING))
    return tuple(points)
