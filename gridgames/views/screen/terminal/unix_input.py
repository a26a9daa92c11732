"""Waiting for a Unix terminal's keys and for signals, with no polling."""

import os
import select
import signal
import sys
import time
from collections.abc import Callable

from gridgames.views.screen.terminal.key_decoder import KeyDecoder
from gridgames.views.screen.terminal.keys import RESIZE

STDIN = 0


class Stopped(Exception):
    """A signal, or the loss of the terminal, ends the program."""

    def __init__(self, signal_number: int) -> None:
        self.signal_number = signal_number


class UnixInput:
    """Signals arrive through a pipe, so none can interrupt a turn half-way."""

    def __init__(self, suspend: Callable[[], None]) -> None:
        self._suspend = suspend
        self._decoder = KeyDecoder(sys.stdin.encoding)
        self._signals, wake_up = os.pipe()
        os.set_blocking(wake_up, False)
        signal.set_wakeup_fd(wake_up, warn_on_full_buffer=False)
        for name in "SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGTSTP", "SIGCONT", "SIGWINCH":
            signal.signal(signal.Signals[name], lambda *_: None)

    def read(self, timeout: float | None) -> list[str]:
        """The keys that have come, which may be none, after waiting at most `timeout`."""
        waiting_for_tail = self._decoder.may_be_escape
        wait = KeyDecoder.ESCAPE_WAIT if waiting_for_tail else timeout
        ready, _, _ = select.select([STDIN, self._signals], [], [], wait)
        if self._signals in ready:
            self._obey(os.read(self._signals, 256))
            return [RESIZE]
        if not ready:
            return self._decoder.give_escape() if waiting_for_tail else []
        try:
            data = os.read(STDIN, 4096)
        except OSError:
            data = b""
        if not data:
            raise Stopped(signal.SIGHUP)
        return self._decoder.feed(data, time.monotonic())

    def _obey(self, numbers: bytes) -> None:
        for number in numbers:
            if number == signal.SIGTSTP:
                self._suspend()
            elif number not in (signal.SIGWINCH, signal.SIGCONT):
                raise Stopped(number)


def stop_until_continued() -> None:
    handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
    signal.raise_signal(signal.SIGTSTP)
    signal.signal(signal.SIGTSTP, handler)
