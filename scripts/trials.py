"""Whole campaigns played by bots, and what is noted of each for scripts/balance.py."""

import time
from collections import Counter
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

from gridgames.core.game import Setup
from gridgames.games import find_game
from gridgames.modes.journey import SET_PIECE, Offer
from gridgames.play.simulation import bot_steps, built_in_bots


class Trial(NamedTuple):
    game: str
    bot: str
    difficulty: int = 1
    start: str = ""  # With "any", each in turn.
    random_drafts: bool = False
    wishes: tuple[str, ...] = ()  # Upgrades that are taken before any other.


@dataclass
class Board:
    stage: int
    task: str  # The objective, or the boss.
    held: tuple[str, ...]
    vital: int  # At its start.
    harm: int = 0
    left: int = 0  # Of the vital, at its end.
    turns: int = 0


@dataclass
class Run:
    start: str
    won: bool = False
    cause: str = ""
    boards: list[Board] = field(default_factory=list)
    decisions: int = 0
    abilities: Counter = field(default_factory=Counter)
    thinking_ms: float = 0  # The median for a decision, with the step that follows it.
    met: set[str] = field(default_factory=set)  # Ids of enemies, bosses, events and offers.
    taken: tuple[str, ...] = ()


def play(trial: Trial, seed: str, number: int) -> Run:
    game, name = find_game(trial.game, "campaign"), f"{seed}-{number}"
    starts = list(game.info.starts)
    run = Run(starts[number % len(starts)] if trial.start == "any" else trial.start or starts[0])
    state, _ = game.start(Setup(name, start=run.start, difficulty=trial.difficulty))
    times, clock = [], time.perf_counter()
    for action, after in bot_steps(game, _player(game, trial), state, name):
        times.append(time.perf_counter() - clock)
        _note(game, run, state, action, after)
        state, clock = after, time.perf_counter()
    run.won, run.taken = state.status == "won", state.journey.upgrades
    run.cause = game.ending(state).cause or ("" if run.won else "stalled")
    run.decisions, run.thinking_ms = len(times), median(times) * 1e3
    return run


def _player(game, trial: Trial):
    bot = built_in_bots(game)[trial.bot]

    def choose(seen, dice):
        options = enumerate(seen.journey.options, 1)
        offers = {one.upgrade: str(at) for at, one in options if isinstance(one, Offer)}
        if wished := [name for name in trial.wishes if name in offers]:
            return offers[wished[0]]
        return (
            dice.choice([*offers.values()]) if offers and trial.random_drafts else bot(seen, dice)
        )

    return choose


def _note(game, run: Run, state, action: str, after) -> None:
    journey = state.journey
    run.met |= {one.upgrade for one in journey.options if isinstance(one, Offer)}
    run.met |= {*journey.met, journey.boss, *filter(None, [journey.event])}
    if journey.options:
        return
    if not run.boards or run.boards[-1].stage != journey.stage:
        task = journey.boss if journey.route.objective == SET_PIECE else journey.route.objective
        vital = _vital(game, state)
        run.boards.append(Board(journey.stage, task, journey.upgrades, vital, left=vital))
    board = run.boards[-1]
    board.turns += after.turn > state.turn or bool(after.journey.options)
    if not after.journey.options:  # The rest that follows hides a board's last turn.
        board.harm += max(0, _vital(game, state) - _vital(game, after))
        board.left = max(0, _vital(game, after))
    if action[0].isalpha():
        run.abilities[action[0]] += 1


def _vital(game, state) -> int:
    """Read directly, as a whole report of each step would double the time."""
    return state.sector.player.hull if game.info.name == "trek" else state.glade.party.courage
