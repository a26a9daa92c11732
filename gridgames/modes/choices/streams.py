"""The numbers of a seed's streams. Each is followed by one for every further board."""

from gridgames.modes.journey import STAGES

BOARD, DRAFT, CHART, BOSS, OWN_CAST, CAST, STOP, GIFT = range(0, 8 * STAGES, STAGES)
