"""Measures a campaign with its bots, and prints the tables of its balance page.

.venv/bin/python scripts/balance.py trek
"""

import argparse
import re
import time
from collections import Counter
from functools import partial
from itertools import chain
from statistics import median
from typing import NamedTuple

from benchmarks.table import print_table
from board_checks import faults_in_boards

from gridgames.core.game import Setup
from gridgames.games import find_game
from gridgames.play.simulation import bot_steps, built_in_bots, wilson_interval
from gridgames.play.workers import in_parallel


class Trial(NamedTuple):
    game: str
    bot: str
    difficulty: int = 1
    start: str = ""
    upgrade: str = ""  # Given before the first move.


class Run(NamedTuple):
    won: bool
    cause: str
    act: int
    boards: int
    decisions: int
    abilities: Counter
    thinking_ms: float  # The median for a decision, with the step that follows it.


def play(trial: Trial, seed: str, number: int) -> Run:
    game, name = find_game(trial.game, "campaign"), f"{seed}-{number}"
    state, _ = game.start(Setup(name, start=trial.start, difficulty=trial.difficulty))
    if trial.upgrade:
        state = game.grant(state, trial.upgrade)
    used, times, clock = Counter(), [], time.perf_counter()
    for action, after in bot_steps(game, built_in_bots(game)[trial.bot], state, name):
        times.append(time.perf_counter() - clock)
        if action[0].isalpha():
            labels = {item.key: item.label for item in game.scene(state).abilities}
            used[labels[action[0]].split(",")[0].split()[-1]] += 1
        state, clock = after, time.perf_counter()
    won, journey = state.status == "won", state.journey
    cause = game.ending(state).cause or ("" if won else "stalled")
    boards = journey.stage + won
    return Run(won, cause, journey.act + 1, boards, len(times), used, median(times) * 1e3)


def rate(runs: list[Run]) -> str:
    wins = sum(run.won for run in runs)
    low, high = wilson_interval(wins, len(runs))
    return f"{wins / len(runs):.1%} ({low:.0%}–{high:.0%})"


def shares(names: list[object]) -> str:
    return ", ".join(
        f"{name} {count / len(names):.0%}" for name, count in Counter(names).most_common(6)
    )


def measure(options: argparse.Namespace, trial: Trial, factor: float = 1) -> list[Run]:
    work = partial(play, trial, options.seed)
    batches = in_parallel(work, round(options.games * factor), options.jobs)
    return [run for batch in batches for run in batch]


def bots(options: argparse.Namespace) -> None:
    name, game = options.game, find_game(options.game, "campaign")
    cheap = ("random", "passer", "dodger", "greedy")
    results = {
        bot: measure(options, Trial(name, bot), 5 if bot in cheap else 1)
        for bot in (*cheap, "unaided", "reflex", "expert")
        if bot in built_in_bots(game)
    }
    rows = [
        (f"`{bot}`", len(runs), rate(runs), max(run.decisions for run in runs))
        for bot, runs in results.items()
    ]
    print_table(["Bot", "Games", "Wins", "Longest run, in decisions"], rows)
    by_start = {next(iter(game.info.starts)): results["expert"]}
    for start in list(game.info.starts)[1:]:
        by_start[start] = measure(options, Trial(name, "expert", start=start))
    played = {"greedy": results["greedy"], "expert": list(chain(*by_start.values()))}
    rows = []
    for bot in "greedy", "expert":
        lost = [run for run in played[bot] if not run.won]
        acts = shares([f"act {run.act}" for run in lost])
        rows.append((f"`{bot}`", len(lost), shares([run.cause for run in lost]), acts))
    print_table(["Bot", "Lost runs", "Commonest causes", "Ended in"], rows)
    rows = []
    for start, runs in by_start.items():
        lengths = sorted(run.decisions for run in runs if run.won)
        used = sum((run.abilities for run in runs), Counter())
        rows.append(
            (
                start,
                rate(runs),
                f"{median(lengths):.0f} ({lengths[0]}–{lengths[-1]})",
                f"{sum(200 <= length <= 500 for length in lengths) / len(lengths):.0%}",
                f"{median(run.thinking_ms for run in runs):.1f}",
                ", ".join(
                    f"{ability} {count / len(runs):.1f}" for ability, count in used.most_common()
                ),
            )
        )
    print_table(
        [
            "Start",
            "`expert` wins",
            "Decisions in a win",
            "Wins of 200 to 500 decisions",
            "ms a decision",
            "Uses in a run",
        ],
        rows,
    )
    rows = []
    for difficulty, topic in enumerate(game.info.difficulties):
        cells = [
            rate(
                results[bot]
                if difficulty == 1
                else measure(options, Trial(name, bot, difficulty), n)
            )
            for bot, n in (("greedy", 2), ("expert", 1))
        ]
        rows.append((topic.name, *cells))
    print_table(["Difficulty", "`greedy` wins", "`expert` wins"], rows)


def upgrades(options: argparse.Namespace) -> None:
    """Each is given at the start, to the first start that can use it, against the same seeds."""
    game, rows, plain = find_game(options.game, "campaign"), [], {}
    for upgrade, topic in game.content.upgrades.items():
        if not re.search(options.only, upgrade):
            continue
        states = {start: game.start(Setup("any", start=start))[0] for start in game.info.starts}
        start = next(start for start, state in states.items() if game.can_use(state, upgrade))
        trial = Trial(options.game, "hasty", options.upgrade_difficulty, start)
        if start not in plain:
            plain[start] = measure(options, trial)
            rows.append(("nothing", start, rate(plain[start]), "", 99))
        runs = measure(options, trial._replace(upgrade=upgrade))
        gains = [run.boards - base.boards for run, base in zip(runs, plain[start], strict=True)]
        mean = sum(gains) / len(gains)
        margin = 1.96 * (sum((gain - mean) ** 2 for gain in gains)) ** 0.5 / len(gains)
        rows.append((topic.name, start, rate(runs), f"{mean:+.1f} ± {margin:.1f}", mean))
    rows.sort(key=lambda row: -row[-1])
    print_table(["Given", "To", "`hasty` wins", "Boards gained"], [row[:-1] for row in rows])


def boards(options: argparse.Namespace) -> None:
    count = options.games * 50
    faults = faults_in_boards(options.game, options.seed, count)
    print(f"Faults in {count} generated boards: {faults or 'none'}\n")


PARTS = {"bots": bots, "upgrades": upgrades, "boards": boards}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", default="release", help="tune with any other")
    parser.add_argument("--upgrade-difficulty", type=int, default=3)
    parser.add_argument("--only", default="", help="a pattern for the upgrades to measure")
    arguments = parser.parse_args()
    for part in arguments.parts or PARTS:
        PARTS[part](arguments)
