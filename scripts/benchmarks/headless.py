"""Random actions on one core, beside MiniGrid's Empty-8x8 where that is installed."""

import argparse
import json
import random
import subprocess
import time
from importlib.util import find_spec
from statistics import median

from benchmarks.player import games
from benchmarks.table import print_table


def minigrid_rate(steps: int = 10_000) -> float:
    import gymnasium
    import minigrid  # noqa: F401  Importing it registers its environments.

    world = gymnasium.make("MiniGrid-Empty-8x8-v0")
    world.reset(seed=0)
    started = time.perf_counter()
    for _ in range(steps):
        _, _, ended, timed_out, _ = world.step(random.randrange(world.action_space.n))
        if ended or timed_out:
            world.reset()
    return steps / (time.perf_counter() - started)


def own_rate(program: list[str], name: str, variant: str, seed: int) -> float:
    command = [*program, "sim", name, variant, "--games", "1000", "--seed", str(seed), "--json"]
    tally = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return tally["steps"] / tally["seconds"]


def run(options: argparse.Namespace) -> None:
    infos = [game.info for game in games(options.only)]
    rates: dict[str, list[float]] = {info.title: [] for info in infos}
    peer = []
    for seed in range(options.runs):
        peer += [minigrid_rate()] if find_spec("minigrid") else []
        for info in infos:
            rates[info.title].append(own_rate(options.program, info.name, info.variant, seed))
    rates |= {"MiniGrid Empty-8x8": peer} if peer else {}
    rows = [
        (
            name,
            f"{round(median(found), -2):,.0f}",
            f"{median(found) / median(peer):.2f}×" if peer else "",
        )
        for name, found in rates.items()
    ]
    print_table(["", "steps a second", "against MiniGrid"], rows)
