"""Runs a program on a real pseudo-terminal and reads its screen. For Unix only."""

import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

import pyte

GRIDGAMES = [sys.executable, "-m", "gridgames"]
PAUSE = 0.2  # Longer than any slip of the finger takes.
# An installed package has its bytecode; without it, every launch would time the compiler.
_NOT_INHERITED = ("NO_COLOR", "LINES", "COLUMNS", "LC_ALL", "PYTHONDONTWRITEBYTECODE")
_KEYPAD_ROW = re.compile(r"(?<!\S)([741]) (\S.*?) +([852]) (\S.*?) +([963]) (\S.*?) *$")


class _Screen(pyte.Screen):
    """Adds the xterm controls that ncurses uses and pyte lacks."""

    last_character = " "

    def draw(self, data: str) -> None:
        self.last_character = data[-1]
        super().draw(data)

    def repeat(self, count: int) -> None:
        self.draw(self.last_character * (count or 1))

    def scroll_up(self, count: int) -> None:
        self._scroll(count, self.margins.bottom if self.margins else self.lines - 1, self.index)

    def scroll_down(self, count: int) -> None:
        self._scroll(count, self.margins.top if self.margins else 0, self.reverse_index)

    def _scroll(self, count: int, edge: int, step: Callable[[], None]) -> None:
        row, self.cursor.y = self.cursor.y, edge
        for _ in range(count or 1):
            step()
        self.cursor.y = row


class _Stream(pyte.ByteStream):
    csi = pyte.ByteStream.csi | {"b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | {"repeat", "scroll_up", "scroll_down"}


def _as_in_the_foreground() -> None:
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    # A shell's background jobs ignore Ctrl-C, and would pass that on.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class PseudoTerminal:
    def __init__(
        self,
        command: Sequence[str],
        rows: int = 24,
        columns: int = 80,
        **environment: str,
    ) -> None:
        self.master, self.slave = os.openpty()
        self.original_settings = termios.tcgetattr(self.slave)
        self.screen = _Screen(columns, rows)
        self._stream = _Stream(self.screen)
        self.output = b""
        self._last_sent, self._sent_at = "", 0.0
        self.resize(rows, columns)
        inherited = {
            name: value for name, value in os.environ.items() if name not in _NOT_INHERITED
        }
        utf8 = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env={**inherited, "TERM": "xterm-256color", "LC_CTYPE": utf8, **environment},
            start_new_session=True,
            preexec_fn=_as_in_the_foreground,
        )

    def __enter__(self) -> "PseudoTerminal":
        return self

    def __exit__(self, *_: object) -> None:
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.hang_up()
        self.process.wait()
        os.close(self.slave)

    @property
    def lines(self) -> list[str]:
        columns = range(self.screen.columns)
        rows = (self.screen.buffer[row] for row in range(self.screen.lines))
        return ["".join([row[column].data for column in columns]) for row in rows]

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def keypad(self) -> dict[str, str]:
        """The legal keys that a gridgames keypad panel shows, with their labels."""
        found = [row.groups() for line in self.lines if (row := _KEYPAD_ROW.search(line[44:]))]
        labels = {row[at]: row[at + 1] for row in found[:3] for at in (0, 2, 4)}
        return {key: label for key, label in labels.items() if label not in "·."}

    def send(self, keys: str) -> None:
        """Keys that are meant: one that was also the last waits, so as not to seem held."""
        if keys and self._last_sent.endswith(keys):
            time.sleep(max(0, self._sent_at + PAUSE - time.monotonic()))
        self.slip(keys)

    def slip(self, keys: str) -> None:
        os.write(self.master, keys.encode())
        self._last_sent, self._sent_at = keys, time.monotonic()

    def type(self, keys: str) -> None:
        for key in keys:
            self.send(key)
            self.read(0.02, 0.002)

    def take_in(self) -> None:
        """Pause as a player does at a screen that has come unasked."""
        self.read(0.02, 0.02)
        time.sleep(PAUSE)

    def resize(self, rows: int, columns: int) -> None:
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def hang_up(self) -> None:
        if self.master >= 0:
            os.close(self.master)
            self.master = -1

    def collect(self, first: float, quiet: float) -> list[tuple[float, bytes]]:
        """Timed chunks of output up to a pause. Nothing is parsed, which would skew the times."""
        chunks = []
        with suppress(OSError):
            while select.select([self.master], [], [], quiet if chunks else first)[0]:
                data = os.read(self.master, 1 << 16)
                if not data:
                    break
                chunks.append((time.perf_counter(), data))
        return chunks

    def feed(self, data: bytes) -> None:
        self.output += data
        self._stream.feed(data)

    def read(self, first: float = 0.05, quiet: float = 0.005) -> None:
        self.feed(b"".join(data for _, data in self.collect(first, quiet)))

    def wait_until(self, condition: Callable[[], object], timeout: float = 10) -> None:
        deadline = time.monotonic() + timeout
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"The screen shows:\n{self.text}")
            self.read()

    def wait_for(self, text: str) -> None:
        self.wait_until(lambda: text in self.text)

    def press(self, keys: str, expecting: str) -> None:
        self.send(keys)
        self.wait_for(expecting)

    def choose(self, label: str) -> None:
        """Move down a gridgames menu to an item, and press Enter."""
        self.wait_for(label)
        for _ in range(20):
            self.read(0.02, 0.02)
            if f"▶ {label}" in self.text:
                self.send("\r")
                self.read(5, 0.02)
                return
            self.slip("2")
            self.read(5, 0)
        raise LookupError(self.text)

    def wait_for_exit(self) -> int:
        self.wait_until(lambda: self.process.poll() is not None)
        self.read(0)
        return self.process.returncode
