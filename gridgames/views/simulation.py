"""A simulation's results, in words."""

from gridgames.play.simulation import Tally


def tally_lines(tally: Tally) -> list[str]:
    low, high = tally.interval
    endings = tally.endings.items()
    return [
        f"Won {tally.wins} of {tally.games}: {tally.win_rate:.1%} "
        f"(95% interval {low:.1%} to {high:.1%})",
        f"Mean score {tally.mean_score:.0f}",
        f"{tally.steps} steps in {tally.seconds:.2f} s: {tally.steps / tally.seconds:,.0f}/s",
        *(f"{count:>8}  {count / tally.games:>6.1%}  {name}" for name, count in endings),
    ]
