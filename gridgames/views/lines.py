"""Standard input, a line at a time."""

import sys

from gridgames.core.errors import UnknownCommand

LINE_LIMIT = 1024


def read_line() -> str | None:
    """The next line without the space round it, or None at the end of input."""
    sys.stdout.flush()
    line = sys.stdin.buffer.readline(LINE_LIMIT + len("\r\n")) if sys.stdin else b""
    if len(line.removesuffix(b"\n").removesuffix(b"\r")) > LINE_LIMIT:
        while line and not line.endswith(b"\n"):
            line = sys.stdin.buffer.readline(1 << 16)
        raise UnknownCommand(f"That line is longer than the limit of {LINE_LIMIT} bytes.")
    return line.decode("utf-8-sig", "replace").strip() if line else None
