"""Searches for the weights of Trek's bots, and prints them for bots/weights.py.

It is an evolution strategy: each round tries pairs of opposite changes on the same seeds, and moves
towards those that got further. Run it again after any change to the rules or the content.
"""

import argparse
import random
from functools import partial
from statistics import mean, pstdev

from msgspec.structs import asdict

from gridgames.core.game import Setup
from gridgames.games.trek.bots import reflex
from gridgames.games.trek.bots.weights import Weights as Table
from gridgames.games.trek.campaign import GAME
from gridgames.play.simulation import bot_steps
from gridgames.play.workers import in_parallel

Weights = dict[str, float]


def merit(weights: Weights, seed: str, difficulty: int) -> float:
    """The boards that a run passes, and a little for the hull that it keeps through them."""
    start = random.Random(seed).choice(list(GAME.info.starts))
    state, _ = GAME.start(Setup(seed, start=start, difficulty=difficulty))
    bot, hull = reflex.bot(GAME.content, GAME.bots()["expert"], Table(**weights)), {}
    for _, state in bot_steps(GAME, bot, state, seed):  # noqa: B020
        hull[state.journey.stage] = state.sector.player.hull / state.sector.player.systems.hull
    return state.journey.stage + 2 * (state.status == "won") + sum(hull.values()) / 2


def trial(tries: list[Weights], options: argparse.Namespace, name: str, number: int) -> float:
    """The two of a pair share their seeds, so that luck cancels."""
    seeds = [f"{name}-{(number - 1) // 2}-{game}" for game in range(options.games)]
    return mean(merit(tries[number - 1], seed, options.difficulty) for seed in seeds)


def improved(weights: Weights, options: argparse.Namespace, round_: int) -> Weights:
    name = f"{options.seed}-{round_}"
    chance, step = random.Random(name), options.step * (1 - 0.7 * round_ / options.rounds)
    changes = [{key: chance.gauss(0, 1) for key in weights} for _ in range(options.pairs)]
    tries = [
        {key: weights[key] + sign * options.spread * change[key] for key in weights}
        for change in changes
        for sign in (1, -1)
    ]
    batches = in_parallel(partial(trial, tries, options, name), len(tries), options.jobs)
    merits = [one for batch in batches for one in batch]
    gains = [more - less for more, less in zip(merits[::2], merits[1::2], strict=True)]
    scale = step / (pstdev(gains) or 1) / options.pairs
    print(f"round {round_ + 1}: {mean(merits):.2f}", flush=True)
    return {
        key: weight + scale * sum(gain * one[key] for gain, one in zip(gains, changes, strict=True))
        for key, weight in weights.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--pairs", type=int, default=100, help="changes tried in each round")
    parser.add_argument("--games", type=int, default=1, help="for each change")
    parser.add_argument("--spread", type=float, default=0.3, help="the size of a change")
    parser.add_argument("--step", type=float, default=0.6, help="how far a round moves, at first")
    parser.add_argument("--difficulty", type=int, default=1)
    parser.add_argument("--seed", default="tuning")
    parser.add_argument("--jobs", type=int, default=2)
    options, weights = parser.parse_args(), asdict(Table())
    for round_ in range(options.rounds):
        weights = improved(weights, options, round_)
    print({key: round(weight, 2) for key, weight in weights.items()})


if __name__ == "__main__":
    main()
