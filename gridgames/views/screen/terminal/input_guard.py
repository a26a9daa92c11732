"""Input belongs to the screen that the player saw. This drops what was meant for another.

A terminal does not say that a key is being held, so the time between presses has to tell.
"""

import sys
from collections.abc import Hashable, Iterator, Sequence
from math import inf
from typing import Protocol

from gridgames.views.screen.terminal.keys import (
    ENTER,
    ESCAPE,
    RESIZE,
    WHEEL_DOWN,
    WHEEL_UP,
    click_spot,
)

# All in seconds.
REPEAT_GAP = 0.1  # Keyboards repeat faster than this, and fingers do not.
DOUBLE_PRESS = 0.18  # Too soon for a second press to be an answer to what the first brought up.
DOUBLE_CLICK, SLOW_DOUBLE_CLICK = 0.25, 0.5
REACTION = 0.15  # Nobody answers a surprise sooner.
FIRST_REPEAT = (0.22, 1.1)  # How long keyboards pause before they begin to repeat.
NEXT_REPEAT = REPEAT_GAP if sys.platform == "darwin" else 0.05


class Screen(Protocol):
    def showing(self) -> Hashable:
        """It differs whenever another page or question has come up."""

    def may_repeat(self, key: str) -> bool:
        """Whether the key that has just acted may act again merely by being held."""

    def is_costly(self, key: str) -> bool: ...

    def ignore(self, key: str) -> None: ...


class InputGuard:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._last_key = ""
        self._last_time = -inf
        self._answered: Hashable = None  # What the last key that acted was pressed on.
        self._deaf_until = -inf

    def surprise(self) -> None:
        """The game has put a new question. Nothing answers it until it has been seen."""
        self._deaf_until = inf

    def painted(self, now: float) -> None:
        if self._deaf_until == inf:
            self._deaf_until = now + REACTION

    def patience(self, keys: Sequence[str], now: float) -> float:
        """How long to wait for another, if this may be the first repeat of a key that is held."""
        if list(keys) != [self._last_key] or click_spot(keys[0]):
            return 0
        gap = now - self._last_time
        if not DOUBLE_PRESS <= gap <= FIRST_REPEAT[1]:
            return 0
        if self._has_moved_on():
            return REPEAT_GAP
        # Presses that come faster are deliberate, and must not be kept waiting.
        return NEXT_REPEAT if gap >= FIRST_REPEAT[0] and self._screen.is_costly(keys[0]) else 0

    def admit(self, keys: Sequence[str], now: float) -> Iterator[str]:
        """Those keys of one read that should act. Each must act before the next is judged."""
        # Different keys that come together were typed ahead, and none of them is being held.
        typed_ahead = len(set(keys) - {RESIZE}) > 1
        for at, key in enumerate(keys):
            if key in (RESIZE, WHEEL_UP, WHEEL_DOWN):
                yield key
                continue
            gap = now - self._last_time if self._is_last(key) else inf
            if key in keys[at + 1 : at + 2] and gap <= FIRST_REPEAT[1]:
                gap = 0
            self._last_key, self._last_time = key, now
            if now < self._deaf_until or (not typed_ahead and gap < self._least_gap(key)):
                self._screen.ignore(key)
            else:
                self._answered = self._screen.showing()
                yield key

    def _has_moved_on(self) -> bool:
        return self._screen.showing() != self._answered

    def _is_last(self, key: str) -> bool:
        spot, last_spot = click_spot(key), click_spot(self._last_key)
        if spot and last_spot:  # A hand shifts a little between two clicks.
            return abs(spot[0] - last_spot[0]) <= 1 and abs(spot[1] - last_spot[1]) <= 1
        return key == self._last_key

    def _least_gap(self, key: str) -> float:
        if click_spot(key):
            return SLOW_DOUBLE_CLICK if self._has_moved_on() else DOUBLE_CLICK
        if self._has_moved_on() or key in (ENTER, ESCAPE):
            return DOUBLE_PRESS
        return 0 if self._screen.may_repeat(key) else REPEAT_GAP
