"""Looking several turns ahead, for the expert bots."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

P = TypeVar("P")

# Later turns rest on guessed rolls, so each counts for less than the one before.
_TRUST = 0.75


def best_action(
    root: P,
    turns: Callable[[P], Iterable[tuple[str, P]]],
    value: Callable[[P], float],
    advance: Callable[[P], P | None],
    widths: Sequence[int],
) -> str:
    """A beam search, one turn deeper for each of `widths`.

    `turns` gives each way to play a turn: its first action, and the position at its end.
    `advance` plays the other side, or gives None if the board is over.
    """
    beam = [(worth := value(end), worth, action, end) for action, end in turns(root)]
    weight = 1.0
    for width in widths:
        beam.sort(key=lambda line: -line[0])
        kept, beam, weight = _varied(beam, width), [], weight * _TRUST
        if len({action for _, _, action, _ in kept}) == 1:
            return kept[0][2]
        for total, worth, action, position in kept:
            following = advance(position)
            if following is None:
                beam.append((total, worth, action, position))
                continue
            for _, end in turns(following):
                later = value(end)
                beam.append((total + weight * (later - worth), later, action, end))
    return max(beam, key=lambda line: line[0])[2]


def _varied(
    lines: list[tuple[float, float, str, P]], width: int
) -> list[tuple[float, float, str, P]]:
    """The best line of each first action, so that one promising move cannot fill the beam."""
    best: dict[str, tuple[float, float, str, P]] = {}
    for line in lines:
        best.setdefault(line[2], line)
        if len(best) == width:
            break
    return list(best.values())
