"""The strongest bot that never looks ahead. The expert's lead over it is the game's depth."""

from gridgames.core.dice import Dice
from gridgames.core.game import Bot
from gridgames.games.trek.bots.judgement import position_worth
from gridgames.games.trek.bots.turns import endings
from gridgames.games.trek.bots.weights import Weights
from gridgames.games.trek.rules.sector import TrekCampaignState
from gridgames.games.trek.vocabulary.content import TrekContent


def bot(
    content: TrekContent, drafter: Bot[TrekCampaignState], weights: Weights
) -> Bot[TrekCampaignState]:
    """`drafter` makes the choices between boards."""

    def play(seen: TrekCampaignState, dice: Dice) -> str:
        if seen.journey.options:
            return drafter(seen, dice)
        ends = endings(content, seen.sector, seen.phase, dice.below(1 << 62))
        return max(ends, key=lambda end: position_worth(content, weights, end[1]))[0]

    return play
