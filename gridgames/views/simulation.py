"""A simulation's progress and results, in words."""

import sys

from gridgames.play.simulation import Tally
from gridgames.views.drawing import TO_ASCII, bar


def show_progress(done: int, total: int) -> None:
    """On standard error, and only if a person is there to see it."""
    if sys.stderr.isatty():
        line = f"[{''.join(bar(done / total, 30)).translate(TO_ASCII)}] {done}/{total}"
        print(
            "\r" + (line if done < total else " " * len(line) + "\r"),
            end="",
            file=sys.stderr,
            flush=True,
        )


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
