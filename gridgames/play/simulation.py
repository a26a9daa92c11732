"""Headless games by bots. Each game depends only on its number, so any job count gives the same."""

import importlib
import os
import runpy
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from math import sqrt
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.errors import BadInput
from gridgames.core.game import SEED_LIMIT, AnyGame, Bot, Source
from gridgames.core.state import GameStatus
from gridgames.core.text import quoted
from gridgames.games import find_game
from gridgames.play.processor import CommandProcessor
from gridgames.play.report import Report
from gridgames.store.run_format import Header
from gridgames.store.run_reader import game_of

STEP_LIMIT = 5000
STALLED = "stalled"


class Outcome(Struct, frozen=True):
    ending: str  # "won", STALLED, or the cause of the loss.
    steps: int
    score: int


class Tally(Struct, frozen=True):
    games: int
    wins: int
    win_rate: float
    interval: tuple[float, float]  # 95%, by Wilson's method.
    steps: int
    seconds: float
    mean_score: float
    endings: dict[str, int]


def simulate(
    header: Header, bot: str, games: int, jobs: int, progress: Callable[[int], None]
) -> Tally:
    """Game N is played with the seed SEED-N, from 1."""
    if len(f"{header.setup.seed}-{games}") > SEED_LIMIT:
        raise BadInput(f"the seed and a game's number must fit in {SEED_LIMIT} characters")
    started, outcomes = time.perf_counter(), []
    for batch in _batches(header, bot, games, jobs):
        outcomes += batch
        progress(len(outcomes))
    endings = Counter(outcome.ending for outcome in outcomes)
    wins = endings[GameStatus.WON.value]
    return Tally(
        games=games,
        wins=wins,
        win_rate=wins / games,
        interval=wilson_interval(wins, games),
        steps=sum(outcome.steps for outcome in outcomes),
        seconds=time.perf_counter() - started,
        mean_score=sum(outcome.score for outcome in outcomes) / games,
        endings=dict(sorted(endings.items(), key=lambda item: (-item[1], item[0]))),
    )


def _batches(header: Header, bot: str, games: int, jobs: int) -> Iterator[list[Outcome]]:
    """Someone else's bot always has a process of its own, as it may do anything."""
    play = partial(play_game, header, bot)
    if jobs == 1 and ":" not in bot:
        size = max(1, games // 100)
        for first in range(1, games + 1, size):
            yield [play(number) for number in range(first, min(first + size, games + 1))]
        return
    from gridgames.play.workers import WorkerDied, in_parallel

    try:
        yield from in_parallel(play, games, jobs)
    except WorkerDied as death:
        code = death.exit_code or 0
        how = f"signal {-code}" if code < 0 else f"status {code}"
        seed = f"{header.setup.seed}-{death.number}"
        raise BadInput(f"the bot {bot} ended its process, with {how}, on seed {seed}") from None


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    z = 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    spread = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, middle - spread), min(1.0, middle + spread)


def play_game(header: Header, bot: str, number: int) -> Outcome:
    setup = replace(header.setup, seed=f"{header.setup.seed}-{number}")
    game = game_of(header)
    seen, steps = _player(header.game, header.variant, header.setup.packs, bot)(
        replace(header, setup=setup)
    )
    ending = game.ending(seen)
    names = {GameStatus.WON: GameStatus.WON.value, GameStatus.LOST: ending.cause}
    return Outcome(names.get(seen.status, STALLED), steps, ending.score)


def built_in_bots(game: AnyGame) -> dict[str, Bot[Any]]:
    return {"random": lambda seen, dice: dice.choice(game.actions(seen)), **game.bots()}


def bot_steps(game: AnyGame, bot: Bot[Any], state: Any, seed: str) -> Iterator[tuple[str, Any]]:
    """Each action that a bot takes from a state, and the state after it."""
    dice = Dice.seeded(seed, "bot")
    for _ in range(STEP_LIMIT):
        if state.status is not GameStatus.PLAYING:
            return
        action = bot(game.observe(state), dice)
        state, _ = game.step(state, action)
        yield action, state


@cache
def _player(
    name: str, variant: str, packs: tuple[Source, ...], bot: str
) -> Callable[[Header], tuple[Any, int]]:
    """Something that plays a whole game, and gives its last observation and its length."""
    game = find_game(name, variant, packs)
    if ":" in bot:
        return partial(_play_by_reports, game, bot, _load_function(bot))
    bots = built_in_bots(game)
    if bot not in bots:
        raise BadInput(
            f"there is no bot {quoted(bot)}; choose {', '.join(bots)} or FILE.py:FUNCTION"
        )
    return partial(_play_directly, game, bots[bot])


def _play_directly(game: AnyGame, bot: Bot[Any], header: Header) -> tuple[Any, int]:
    state, steps = game.start(header.setup)[0], 0
    for _, state in bot_steps(game, bot, state, header.setup.seed):  # noqa: B007, B020
        steps += 1
    return game.observe(state), steps


def _play_by_reports(
    game: AnyGame, bot: str, choose: Callable[[Report], object], header: Header
) -> tuple[Any, int]:
    import random

    random.seed(header.setup.seed)  # So that a bot which uses it is repeatable too.
    run, steps = CommandProcessor(game, header), 0
    while not run.over and steps < STEP_LIMIT:
        place = f"on turn {run.seen.turn} of seed {header.setup.seed}"
        try:
            action = str(choose(run.report()))
        except BaseException as error:  # A bot may even call exit().
            raise BadInput(f"the bot {bot} failed {place}: {_described(error)}") from None
        if action not in run.actions:
            raise BadInput(
                f"the bot {bot} chose {quoted(action)} {place}, which is not in `actions`"
            )
        run.submit(action)
        steps += 1
    return run.seen, steps


def _load_function(bot: str) -> Callable[[Report], object]:
    source, _, name = bot.rpartition(":")
    is_file = source.endswith(".py")
    sys.path.insert(0, os.path.dirname(os.path.abspath(source)) if is_file else os.getcwd())
    try:
        names = runpy.run_path(source) if is_file else vars(importlib.import_module(source))
    except BaseException as error:
        raise BadInput(f"the bot {source} did not load: {_described(error)}") from None
    function: Callable[[Report], object] | None = names.get(name)
    if not callable(function):
        raise BadInput(f"{source} has no function {quoted(name)}")
    return function


def _described(error: BaseException) -> str:
    import traceback

    frame = traceback.extract_tb(error.__traceback__)[-1]
    own_code = not frame.filename.startswith("<") and frame.filename != __file__
    place = f" ({os.path.basename(frame.filename)}, line {frame.lineno})" if own_code else ""
    return f"{type(error).__name__}: {str(error)[:200]}{place}"
