"""Saying lines, and asking for one."""

import re

from gridgames.core.errors import UnknownCommand
from gridgames.core.text import quoted
from gridgames.views.drawing import TO_ASCII
from gridgames.views.lines import read_line

_NEGATIVE = re.compile(r"-[0-9]*\.?[0-9]+")


def say(*lines: str, end: str = "\n") -> None:
    text = "\n".join(lines).translate(TO_ASCII)
    print(text.encode("ascii", "backslashreplace").decode(), end=end)


def ask(prompt: str, answers: str, hint: str, at_end: str | None = None) -> str | None:
    """A line that matches `answers`, asked for until it comes. None if the player leaves."""
    while True:
        say(f"{prompt}: ", end="")
        try:
            line = read_line()
        except UnknownCommand as error:
            say("", str(error))
            continue
        say("")
        if line is None:
            return at_end
        if _NEGATIVE.fullmatch(line) and float(line):
            return None
        if re.fullmatch(answers, line.lower()):
            return line.lower()
        say(f"{quoted(line) if line else 'An empty line'} is not a choice. {hint}")
