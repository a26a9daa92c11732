"""Measures a campaign with its bots, and prints the tables of its balance page.

.venv/bin/python scripts/balance.py trek
"""

import argparse
from collections import Counter, defaultdict
from functools import partial
from itertools import chain
from statistics import mean, median, stdev

from benchmarks.table import print_table
from board_checks import faults_in_boards
from trials import Run, Trial, play

from gridgames.games import find_game
from gridgames.modes.journey import ACTS, BOARDS_PER_ACT
from gridgames.play.simulation import built_in_bots, wilson_interval
from gridgames.play.workers import in_parallel

# Each is a start, and the upgrades that it takes whenever they are offered.
BUILDS = {
    "Shockwave": ("wayfarer", "warp_shock warp_wake jump_lens long_coils capacitors siphon"),
    "Wrecking ball": (
        "ox",
        "shrapnel ion_tether barbed_tether piston concussion_lenses warp_drive",
    ),
    "Puppeteer": (
        "matador",
        "recycler ghost_field barbed_tether prize_crew backdraft flare_sensors",
    ),
    "Bomber": ("longbow", "scavenger foundry long_fuses cluster_warheads ion_warheads breacher"),
    "Ghost": ("shade", "ambush_protocol phase_drive ghost_field coupler capacitors solar_sails"),
    "Hedgehog": ("brand", "mirror_hull absorber slab_armour bracing last_stand repair_swarm"),
}


def rate(runs: list[Run]) -> str:
    wins = sum(run.won for run in runs)
    low, high = wilson_interval(wins, len(runs))
    return f"{wins / len(runs):.1%} ({low:.0%}–{high:.0%})"


def shares(names: list[object], most: int = 6) -> str:
    return ", ".join(
        f"{name} {count / len(names):.0%}" for name, count in Counter(names).most_common(most)
    )


def measure(options: argparse.Namespace, trial: Trial, factor: float = 1) -> list[Run]:
    work = partial(play, trial, options.seed)
    batches = in_parallel(work, round(options.games * factor), options.jobs)
    return [run for batch in batches for run in batch]


def bots(options: argparse.Namespace) -> None:
    name, game = options.game, find_game(options.game, "campaign")
    factors = {"random": 5, "passer": 5, "dodger": 5, "greedy": 5, "reflex": 2, "expert": 1}
    results = {
        bot: measure(options, Trial(name, bot), factor)
        for bot, factor in factors.items()
        if bot in built_in_bots(game)
    }
    rows = [
        (f"`{bot}`", len(runs), rate(runs), max(run.decisions for run in runs))
        for bot, runs in results.items()
    ]
    print_table(["Bot", "Games", "Wins", "Longest run, in decisions"], rows)
    _curve({bot: results[bot] for bot in ("greedy", "reflex", "expert") if bot in results})
    _variety(game.content, results["expert"])


def _curve(results: dict[str, list[Run]]) -> None:
    rows = []
    for bot, runs in results.items():
        lost, boards = [run for run in runs if not run.won], [b for run in runs for b in run.boards]
        harm = [
            mean([one.harm for one in boards if one.stage // BOARDS_PER_ACT == act] or [0])
            for act in range(ACTS)
        ]
        ends = Counter(run.boards[-1].stage // BOARDS_PER_ACT for run in lost)
        last = [run.boards[-1] for run in lost]
        bosses = Counter(one.task for one in last if (one.stage + 1) % BOARDS_PER_ACT == 0)
        rows.append(
            (
                f"`{bot}`",
                ", ".join(f"{one:.1f}" for one in harm),
                ", ".join(str(ends[act]) for act in range(ACTS)),
                ", ".join(f"{boss} {count}" for boss, count in bosses.most_common()),
                shares([run.cause for run in lost], 3),
                f"{mean(one.turns <= 24 for one in boards):.0%}",
            )
        )
    heads = ["Harm a board, by act", "Losses, by act", "Losses at each finale", "Commonest causes"]
    print_table(["Bot", *heads, "Boards within 24 turns"], rows)


def _variety(content, runs: list[Run]) -> None:
    wins, rows = [run for run in runs if run.won], []
    for kind in "enemy", "boss", "event", "upgrade":
        ids = {name for name, entry in content.entries.items() if entry.kind == kind}
        if counts := [len(run.met & ids) for run in wins if ids]:
            rows.append(
                (kind, len(ids), f"{mean(counts) / len(ids):.0%}", f"{max(counts) / len(ids):.0%}")
            )
    print_table(["Kind", "In the game", "Met in a win, on average", "At most"], rows)
    tens = [runs[first : first + 10] for first in range(len(runs) - 9)]
    fresh = [bool(ten[-1].met.difference(*[run.met for run in ten[:-1]])) for ten in tens]
    print(f"Tenth runs that meet something new, of all ten in a row: {mean(fresh):.0%}.")
    taken = Counter(chain(*[run.taken for run in wins])).most_common(3)
    print("In most wins:", ", ".join(f"{name} {count / len(wins):.0%}" for name, count in taken))
    lengths = sorted(run.decisions for run in wins)
    paced = mean(200 <= length <= 500 for length in lengths)
    print(f"Decisions in a win: {median(lengths):.0f} ({lengths[0]}–{lengths[-1]}).")
    print(f"Wins of 200 to 500 decisions: {paced:.0%}.")
    print(f"A decision takes {median(run.thinking_ms for run in runs):.1f} ms.\n")


def starts(options: argparse.Namespace) -> None:
    rows = []
    for start in find_game(options.game, "campaign").info.starts:
        runs = measure(options, Trial(options.game, options.bot, start=start))
        used = sum((run.abilities for run in runs), Counter())
        uses = ", ".join(f"`{key}` {count / len(runs):.0f}" for key, count in used.most_common())
        rows.append((start, rate(runs), uses))
    print_table(["Start", f"`{options.bot}` wins", "Uses in a run"], rows)


def difficulties(options: argparse.Namespace) -> None:
    rows = [
        (
            topic.name,
            rate(measure(options, Trial(options.game, "greedy", level), 2)),
            rate(measure(options, Trial(options.game, options.bot, level))),
        )
        for level, topic in enumerate(find_game(options.game, "campaign").info.difficulties)
    ]
    print_table(["Difficulty", "`greedy` wins", f"`{options.bot}` wins"], rows)


def builds(options: argparse.Namespace) -> None:
    rows = []
    for name, (start, wishes) in BUILDS.items() if options.game == "trek" else ():
        trial = Trial(options.game, options.bot, 3, start, wishes=tuple(wishes.split()))
        runs = measure(options, trial, 0.25)
        built = [run for run in runs if len(set(run.taken) & set(trial.wishes)) >= 2]
        rows.append((name, start, rate(runs), sum(run.won for run in built)))
    print_table(["Build", "Start", "Wins at difficulty 3", "Wins with two or more parts"], rows)


def upgrades(options: argparse.Namespace) -> None:
    """One batch with random drafts. Each upgrade multiplies the share of the vital that a board
    costs, as does each start and each stage; those factors are fitted in turn until they settle."""
    game = find_game(options.game, "campaign")
    bot = "reflex" if "reflex" in game.bots() else "hasty"
    runs = measure(options, Trial(options.game, bot, start="any", random_drafts=True), 10)
    samples = [
        (number, max(0, 1 - board.left / board.vital), (run.start, board.stage, *board.held))
        for number, run in enumerate(runs)
        for board in run.boards
    ]
    holders, factors, fitted = defaultdict(list), defaultdict(lambda: 1.0), [1.0] * len(samples)
    for at, (_, _, names) in enumerate(samples):
        for name in names:
            holders[name].append(at)
    for name, places in list(holders.items()) * 40:
        change = (0.01 + sum(samples[at][1] for at in places)) / sum(fitted[at] for at in places)
        factors[name] *= change
        for at in places:
            fitted[at] *= change
    rows = []
    for name in sorted(holders.keys() & game.content.upgrades.keys(), key=factors.get):
        errors = Counter()  # A run's boards are not independent, so they are summed.
        for at in holders[name]:
            errors[samples[at][0]] += samples[at][1] - fitted[at]
        spread = stdev([0, *errors.values()]) * len(errors) ** 0.5
        margin = 1.96 * factors[name] * spread / sum(fitted[at] for at in holders[name])
        rows.append((name, len(errors), f"{factors[name]:.2f} ± {margin:.2f}"))
    print(f"`{bot}` won {rate(runs)} of {len(runs)} runs.\n")
    print_table(["Upgrade", "Runs", "Harm with it"], rows)


def boards(options: argparse.Namespace) -> None:
    count = options.games * 50
    faults = faults_in_boards(options.game, options.seed, count)
    print(f"Faults in {count} generated boards: {faults or 'none'}\n")


PARTS = {part.__name__: part for part in (bots, starts, difficulties, builds, upgrades, boards)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", default="release", help="tune with any other")
    parser.add_argument("--bot", default="expert", help="for starts, difficulties and builds")
    arguments = parser.parse_args()
    for part in arguments.parts or PARTS:
        PARTS[part](arguments)
