"""The bot that measures Trek's depth."""

from sectors import CONTENT, board

from gridgames.core.dice import Dice
from gridgames.core.game import Setup
from gridgames.games.trek.bots import reflex
from gridgames.games.trek.bots.weights import Weights
from gridgames.games.trek.campaign import GAME
from gridgames.games.trek.rules import turn
from gridgames.play.simulation import bot_steps


def boards_passed(bot):
    total = 0
    for seed in "abc":
        start, _ = GAME.start(Setup(seed, difficulty=1))
        *_, (_, end) = bot_steps(GAME, bot, start, seed)
        total += end.journey.stage
    return total


def test_its_weights_take_it_further_than_caring_only_for_its_hull():
    selfish = Weights(**dict.fromkeys(Weights.__struct_fields__, 0) | {"hull": 1})
    untuned = reflex.bot(CONTENT, GAME.bots()["expert"], selfish)
    assert boards_passed(GAME.bots()["reflex"]) > boards_passed(untuned) + 4


def test_it_weighs_a_whole_turn_and_never_plays_the_enemys_next(monkeypatch):
    state = board("H.d#", reserve=0)
    monkeypatch.setattr(turn, "enemies_move", None)
    moved, _ = GAME.step(state, GAME.bots()["reflex"](state, Dice(0)))
    shot = GAME.bots()["reflex"](moved, Dice(0))
    assert GAME.scene(moved, shot[:-1]).keypad[shot[-1]].label == "win"
