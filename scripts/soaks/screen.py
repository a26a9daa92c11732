"""Random keys, clicks and resizes through the real program, on a pseudo-terminal. For Unix only."""

import fcntl
import random
import signal
import tempfile
import termios
import time
from collections import Counter

from pseudo_terminal import GRIDGAMES, PseudoTerminal

from gridgames.games import all_games
from gridgames.store.library import Library
from gridgames.store.run_reader import read_whole
from soaks.inputs import SIZES, key_or_click

INPUTS_PER_HOME = 5000  # Runs and settings gather for this long.
INPUTS_PER_LAUNCH = 500
HANG_SECONDS = 20
PASTE_MARKS_ON, PASTE_MARKS_OFF = b"\x1b[?2004h", b"\x1b[?2004l"
# Words that only one screen has.
SCREENS = {
    "title": "Daily game",
    "play": "Turn",
    "draft": "Take one",
    "route": "Choose sector",
    "lesson": "Lesson",
    "end": "YOU",
    "help": "Help:",
    "codex": "Codex:",
    "messages": "Messages",
    "look": "Look",
    "tip": "Tip",
    "hidden menu": "Hidden menu",
    "debug log": "Debug log",
    "start": "who sets out",
    "daily": "(UTC)",
    "past runs": "replay",
    "replay": "Replay",
    "review": "Review:",
    "decision": "Decision",
    "scores": "Streak",
    "settings": "ASCII drawing",
    "too small": "Too",
}


def run(count: int, seed: int) -> Counter:
    """Returns the inputs, the launches, and how many of those showed each screen."""
    chance, seen = random.Random(seed), Counter()
    while seen["inputs"] < count:
        with tempfile.TemporaryDirectory() as home:
            steps: dict[str, int] = {}
            goal = min(count, seen["inputs"] + INPUTS_PER_HOME)
            while seen["inputs"] < goal:
                _launch(home, chance, min(INPUTS_PER_LAUNCH, goal - seen["inputs"]), seen)
                steps = _check_runs(home, steps)
    return seen


def _launch(home: str, chance: random.Random, count: int, seen: Counter) -> None:
    info = chance.choice(all_games()).info
    game = [info.name, info.variant, "--seed", str(chance.random())]
    past = Library(home).summaries()
    stored = [chance.choice(["replay", "review"]), chance.choice(past).id] if past else []
    arguments = chance.choice([[], [], game, game, stored])
    with PseudoTerminal([*GRIDGAMES, *arguments], GRIDGAMES_HOME=home) as terminal:
        output, size = bytearray(), SIZES[0]
        while PASTE_MARKS_ON not in output:
            output += _output(terminal, HANG_SECONDS) or _fail("no first paint", output)
        # With cheat, random moves get past the first board.
        typed = ["0", "c"] * (arguments == game and chance.random() < 0.5)
        for _ in range(count):
            key = ""
            if chance.random() < (0.3 if size == SIZES[-1] else 0.01):
                size = chance.choice(SIZES)
                terminal.resize(*size)
            else:
                key = typed.pop(0) if typed else key_or_click(chance, *size)
                terminal.slip(key)
            seen["inputs"] += 1
            if not _takes_it(terminal, output):
                break
            if key == "\x1b":  # Anything sooner would make it the start of a longer key.
                output += _output(terminal, 0.03)
        terminal.process.send_signal(signal.SIGTERM)
        deadline = time.monotonic() + HANG_SECONDS
        while terminal.process.poll() is None and time.monotonic() < deadline:
            output += _output(terminal, 0.01)
        output += _output(terminal, 0)
        # The signal itself can end only a program that has already given the terminal back.
        clean = terminal.process.poll() in (0, 128 + signal.SIGTERM, -signal.SIGTERM)
        if not clean or PASTE_MARKS_OFF not in output or b"Traceback" in output:
            _fail(f"exit status {terminal.process.poll()}", output)
    seen.update(["launches", *(name for name, text in SCREENS.items() if text.encode() in output)])


def _takes_it(terminal: PseudoTerminal, output: bytearray) -> bool:
    """Wait until the input has been read, so that each gets its own paint. False after an exit."""
    deadline = time.monotonic() + HANG_SECONDS
    output += _output(terminal, 0.0002)
    while any(fcntl.ioctl(terminal.slave, termios.FIONREAD, bytes(4))):
        if terminal.process.poll() is not None:
            return False
        if time.monotonic() > deadline:
            _fail("a hang", output)
        output += _output(terminal, 0.0005)
    return terminal.process.poll() is None


def _output(terminal: PseudoTerminal, patience: float) -> bytes:
    return b"".join(data for _, data in terminal.collect(patience, 0))


def _fail(fault: str, output: bytearray) -> bytes:
    raise AssertionError(f"{fault}, after: {output[-1500:].decode(errors='replace')!r}")


def _check_runs(home: str, before: dict[str, int]) -> dict[str, int]:
    """Every run is still there, whole, and no shorter. Returns their lengths."""
    records = {run.id: read_whole(run.path) for run in Library(home).summaries()}
    assert not [record.damage for record in records.values() if record.damage]
    after = {name: len(record.entries) for name, record in records.items()}
    assert all(after.get(name, 0) >= length for name, length in before.items())
    return after
