"""Every way to play one turn."""

from collections import Counter
from collections.abc import Iterator

from gridgames.core.dice import Dice
from gridgames.games.trek.rules import forecast, turn
from gridgames.games.trek.rules.battle import Battle
from gridgames.games.trek.rules.sector import Sector
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import DEVICE


def endings(
    content: TrekContent,
    sector: Sector,
    phase: str,
    guess: int,
    abilities: bool = True,
    device: bool = True,
    options: turn.Options | None = None,
) -> Iterator[tuple[str, Sector]]:
    """Each first action with the sector once all fire has landed. `guess` stands for the rolls."""
    for action, cell in (options or turn.options(content, sector, phase)).items():
        if action.isdigit() or (abilities and (device or action != DEVICE)):
            battle = Battle(content, sector, Dice(guess), [])
            following, more = turn.act(battle, phase, action, cell)
            after = battle.result()
            if following in (turn.MOVE, turn.FIRE):
                for _, end in endings(content, after, following, guess, abilities, False, more):
                    yield action, end
            else:
                yield action, after


def likely_moves(content: TrekContent, sector: Sector) -> turn.Options:
    """Without those that are seldom best: a step into crossfire, and a jump into any fire."""
    options = turn.options(content, sector, turn.MOVE)
    blows = Counter([one.cell for one in forecast.threats(content, sector) if one.ship_id])
    likely: turn.Options = {
        action: cell
        for action, cell in options.items()
        if cell is not None and blows[cell] <= (1 if action.isdigit() else 0)
    }
    return likely if len(likely) > 2 else options
