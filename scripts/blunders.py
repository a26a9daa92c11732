"""Plants one blunder in each of an expert's runs, and counts how often the review finds it."""

import argparse
import random
import time

import gridgames
from gridgames.core.dice import Dice
from gridgames.core.game import AnyGame
from gridgames.games import all_games
from gridgames.play.review import Review
from gridgames.play.tips import tip

HARM = 3  # The least that a blunder must lose at once: in hull and shields, or in half courage.


def with_a_blunder(game: AnyGame, seed: int, after: int, length: int) -> tuple[list, int | None]:
    """A run's steps, and the index of its blunder: the first that was possible past `after`."""
    run = gridgames.start(game.info.name, game.info.variant, seed=seed)
    dice, expert = Dice(seed), game.bots()["expert"]
    entries, blunder = [run.entry], None

    def life(action: str) -> float:
        player = game.pieces(game.step(run.entry.state, action)[0]).player
        return player.get("courage", 0) / 2 + player.get("hull", 0) + player.get("shields", 0)

    while not run.over and len(entries) < length:
        action = expert(run.seen, dice)
        if blunder is None and len(entries) > after and not run.scene().menu:
            worst = min((key for key in run.actions if key.isdigit()), key=life)
            if life(action) - life(worst) >= HARM:
                action, blunder = worst, len(entries) - 1
        run.submit(action)
        entries.append(run.entry)
    return entries, blunder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20)
    count = parser.parse_args().runs
    for game in (game for game in all_games() if game.info.variant == "campaign"):
        found, seconds, tips = [], [], []
        for seed in range(1000, 1000 + count):
            entries, blunder = with_a_blunder(game, seed, random.Random(seed).randrange(150), 5000)
            review, started = Review(game, entries), time.perf_counter()
            list(review.study())
            seconds.append(time.perf_counter() - started)
            for entry in entries[:-1:10]:
                started = time.perf_counter()
                tip(game, game.observe(entry.state))
                tips.append(time.perf_counter() - started)
            if blunder is not None:
                found.append(blunder in [moment.index for moment in review.moments])
        print(
            f"{game.info.title}: {sum(found)} of {len(found)} found; "
            f"slowest review {max(seconds):.1f} s; slowest tip {max(tips) * 1000:.0f} ms"
        )


if __name__ == "__main__":
    main()
