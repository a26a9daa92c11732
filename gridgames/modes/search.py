"""Looking several turns ahead, for the expert bots."""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import TypeVar

P = TypeVar("P")

# Later turns rest on guessed rolls, so each counts for less than the one before.
_TRUST = 0.75


def appraisals(
    root: P,
    turns: Callable[[P], Iterable[tuple[str, P]]],
    value: Callable[[P], float],
    advance: Callable[[P], P | None],
    widths: Sequence[int],
    follow: str = "",
    margin: float = inf,
) -> dict[str, float]:
    """The best first actions and `follow`, by a beam search one turn deeper for each of `widths`.

    `turns` gives each way to play a turn: its first action, and the position at its end.
    `advance` plays the other side, or gives None if the board is over. A line that falls
    further than `margin` behind the best is dropped.
    """
    beam = [(worth := value(end), worth, action, end) for action, end in turns(root)]
    weight = 1.0
    for width in widths:
        kept, beam, weight = _varied(beam, width, follow, margin), [], weight * _TRUST
        if len(kept) == 1:
            return {kept[0][2]: kept[0][0]}
        for total, worth, action, position in kept:
            following = advance(position)
            if following is None:
                beam.append((total, worth, action, position))
                continue
            for _, end in turns(following):
                later = value(end)
                beam.append((total + weight * (later - worth), later, action, end))
    return {action: total for total, _, action, _ in _varied(beam, len(beam), follow, inf)}


def best_of(worths: dict[str, float]) -> str:
    return max(worths, key=worths.__getitem__)


def _varied(
    lines: list[tuple[float, float, str, P]], width: int, follow: str, margin: float
) -> list[tuple[float, float, str, P]]:
    """The best line of each first action, so that one promising move cannot fill the beam."""
    best: dict[str, tuple[float, float, str, P]] = {}
    lines = sorted(lines, key=lambda line: -line[0])
    for line in lines:
        if (len(best) < width and line[0] >= lines[0][0] - margin) or line[2] == follow:
            best.setdefault(line[2], line)
    return list(best.values())
