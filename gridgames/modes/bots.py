"""The bots that every campaign has, made from how it plays one board."""

from collections.abc import Callable
from functools import partial

from gridgames.core.dice import Dice
from gridgames.core.game import Bot
from gridgames.core.grid import PASS
from gridgames.modes.campaign import S
from gridgames.modes.journey import Skip
from gridgames.modes.search import best_of

_HASTY_WIDTHS = (2,)


def roster(
    greedy: Bot[S],
    dodger: Bot[S],
    search: Callable[[S, int, bool, tuple[int, ...]], dict[str, float]],
    widths: tuple[int, ...],
    option_worths: Callable[[S], list[float]],
) -> dict[str, Bot[S]]:
    """`search` takes a guess at the rolls, whether abilities may be used, and the beam's widths."""

    def beginner(seen: S, dice: Dice) -> str:
        if options := seen.journey.options:
            # It takes something, if there is anything to take.
            things = [at for at, one in enumerate(options, 1) if not isinstance(one, Skip)]
            return str(dice.choice(things))
        return greedy(seen, dice)

    def expert(abilities: bool, widths: tuple[int, ...], seen: S, dice: Dice) -> str:
        if seen.journey.options:
            worths = option_worths(seen)
            return str(1 + worths.index(max(worths)))
        # A panic is worked out exactly, and needs no guess.
        guess = 0 if seen.phase == "panic" else dice.below(1 << 62)
        return best_of(search(seen, guess, abilities, widths))

    def idler(move: Bot[S], seen: S, dice: Dice) -> str:
        if seen.journey.options:
            return "1"
        return move(seen, dice) if seen.phase == "move" else PASS

    return {
        "greedy": beginner,
        "expert": partial(expert, True, widths),
        "hasty": partial(expert, True, _HASTY_WIDTHS),
        "unaided": partial(expert, False, widths),
        "passer": partial(idler, lambda seen, dice: PASS),
        "dodger": partial(idler, dodger),
    }
