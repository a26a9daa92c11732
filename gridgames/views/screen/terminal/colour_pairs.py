"""A terminal has few colour pairs, so they are defined when first needed, and reused."""

from collections.abc import Callable

Colours = tuple[int, int]  # Of a character, and of its background.


class ColourPairs:
    def __init__(
        self, count: int, define: Callable[[int, Colours], None], shown: Callable[[], set[Colours]]
    ) -> None:
        """`shown` is called when pairs run out, for the colours that are still in use."""
        self._define, self._shown = define, shown
        self._free = list(range(count - 1, 0, -1))
        self._numbers: dict[Colours, int] = {}

    def number(self, colours: Colours) -> int:
        if colours not in self._numbers:
            if not self._free:
                self._reclaim()
            if not self._free:  # One picture has more than there are pairs.
                alike = [pair for (_, paper), pair in self._numbers.items() if paper == colours[1]]
                return alike[0] if alike else 0
            self._numbers[colours] = self._free.pop()
            self._define(self._numbers[colours], colours)
        return self._numbers[colours]

    def _reclaim(self) -> None:
        for colours in self._numbers.keys() - self._shown():
            self._free.append(self._numbers.pop(colours))
