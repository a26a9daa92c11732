"""A digest of a whole run, from all that the Python API of every version reports."""

import hashlib
import json

import gridgames
from gridgames.core.dice import Dice


def numbers(run):
    report = run.report()
    campaign = report.campaign or {}
    facts = [campaign.get(key) for key in ("board", "objective", "upgrades", "omens", "friends")]
    board = [report.grid, report.player, report.enemies]
    return [report.turn, report.phase, report.status, report.score, report.actions, *board, facts]


def digest(values):
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:12]


def fingerprint(game, start, difficulty, seed="pinned", bot="expert"):
    run = gridgames.start(game, "campaign", seed=seed, start=start, difficulty=difficulty)
    play, dice, seen = run.game.bots()[bot], Dice(difficulty), [numbers(run)]
    while not run.over:
        run.submit(action := play(run.seen, dice))
        seen.append([action, numbers(run)])
    return f"{run.status} {run.step} {digest(seen)}"
