"""A progress bar for long commands."""

import sys

from gridgames.views.text_art import TO_ASCII, bar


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
