"""Players of the campaign. Each sees only an observation."""

from collections.abc import Iterator
from functools import partial

from gridgames.core.dice import Dice
from gridgames.core.game import Bot
from gridgames.games.trek.bots import reflex
from gridgames.games.trek.bots.drafting import option_worths
from gridgames.games.trek.bots.judgement import position_worth, steps_to_goal, strength
from gridgames.games.trek.bots.turns import endings, likely_moves
from gridgames.games.trek.bots.weights import Weights
from gridgames.games.trek.rules import forecast, turn
from gridgames.games.trek.rules.battle import Battle
from gridgames.games.trek.rules.forecast import Forecast
from gridgames.games.trek.rules.objectives import is_cleared, quarries
from gridgames.games.trek.rules.sector import Sector, TrekCampaignState
from gridgames.games.trek.rules.turn import FIRE, MOVE
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import DEVICE
from gridgames.games.trek.vocabulary.places import ReachGate
from gridgames.modes.bots import roster
from gridgames.modes.search import appraisals

BEAM_WIDTHS = (6, 3)
_MARGIN = 5  # About two points of hull.


def players(content: TrekContent) -> dict[str, Bot[TrekCampaignState]]:
    bots = roster(
        partial(greedy, content),
        partial(dodger, content),
        partial(search, content),
        BEAM_WIDTHS,
        partial(option_worths, content),
    )
    return bots | {"reflex": reflex.bot(content, bots["expert"], Weights())}


def greedy(content: TrekContent, seen: TrekCampaignState, dice: Dice) -> str:
    """Reads the keypad's forecasts and nothing further."""
    sector, options = seen.sector, turn.options(content, seen.sector, seen.phase)
    outcomes = {
        key: forecast.of(content, sector, seen.phase, key, cell)
        for key, cell in options.items()
        if key != DEVICE
    }
    if seen.phase == FIRE:
        *shots, holding = outcomes  # It holds its fire unless a shot does better.
        return max([holding, *shots], key=lambda key: _appeal(content, outcomes[key]))
    appeals = {
        key: _move_appeal(content, sector, one) + dice.below(100) / 1e4
        for key, one in outcomes.items()
    }
    choice = max(appeals, key=appeals.__getitem__)
    return DEVICE if outcomes[choice].hull_loss and DEVICE in options else choice


def _appeal(content: TrekContent, outcome: Forecast) -> float:
    after, player = outcome.after, outcome.after.player
    wanted = quarries(content, after)
    enemies = 3.5 * len(after.arrivals) + sum(
        2 + (1 if ship in wanted else 0.4) * strength(content, ship)
        for ship in after.ships
        if ship.kind not in content.allies
    )
    supplies = 2 * player.energy + 2 * player.torpedoes
    ending = (
        (20 if outcome.clears else 0)
        - (10 if outcome.loses_ally else 0)
        - 1000 * outcome.death_chance
    )
    return 3 * player.hull + player.shields + supplies - enemies + ending


def _move_appeal(content: TrekContent, sector: Sector, outcome: Forecast) -> float:
    # It sees which ships it could then fire at, and whether one shot would finish any.
    reached = [cell for shot, cell in outcome.shots.items() if shot.isdigit()]
    targets = [ship for ship in sector.ships if ship.cell in reached]
    finishes = any(ship.endurance <= sector.player.systems.phasers[0] for ship in targets)
    shot = 3 if finishes or set(targets) & set(quarries(content, sector)) else 1.5 if targets else 0
    fleeing = isinstance(content.objectives[sector.objective].win, ReachGate)
    haste = 0.7 + sector.fleet_columns * (1.5 if fleeing else 0.3)
    return _appeal(content, outcome) + shot - haste * steps_to_goal(content, outcome.after)


def search(
    content: TrekContent,
    seen: TrekCampaignState,
    guess: int,
    abilities: bool,
    widths: tuple[int, ...],
    follow: str = "",
) -> dict[str, float]:
    """Looks three turns ahead."""

    def turns(sector: Sector) -> Iterator[tuple[str, Sector]]:
        if sector is seen.sector:
            return endings(content, sector, seen.phase, guess, abilities)
        # Later turns try fewer moves and no device, to keep the search small.
        return endings(
            content, sector, MOVE, guess, abilities, False, likely_moves(content, sector)
        )

    def advance(sector: Sector) -> Sector | None:
        if not sector.player.hull or is_cleared(content, sector):
            return None
        after = turn.enemies_move(Battle(content, sector, Dice(guess + sector.clock), []))
        return None if is_cleared(content, after) else after

    return appraisals(
        seen.sector,
        turns,
        partial(position_worth, content, Weights()),
        advance,
        widths,
        follow,
        _MARGIN,
    )


def dodger(content: TrekContent, seen: TrekCampaignState, dice: Dice) -> str:
    """Never fires or seeks anything, and takes whichever step hurts least."""
    sector = seen.sector
    ways = {key: cell for key, cell in turn.options(content, sector, MOVE).items() if key.isdigit()}
    return min(
        ways,
        key=lambda key: (forecast.of(content, sector, MOVE, key, ways[key]).damage, dice.below(9)),
    )
