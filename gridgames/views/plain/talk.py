"""Saying lines, and asking for one."""

import re
import sys

from gridgames.core.errors import UnknownCommand
from gridgames.core.text import quoted
from gridgames.views.keyboards import as_qwerty
from gridgames.views.lines import read_line
from gridgames.views.text_art import TO_ASCII, in_ascii

_NEGATIVE = re.compile(r"-[0-9]*\.?[0-9]+")


def say(*lines: str, end: str = "\n") -> None:
    """Drawing comes out in ASCII, and people's own words as they wrote them."""
    text = "\n".join(lines).translate(TO_ASCII)
    try:
        text.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        text = in_ascii(text)
    print(text, end=end)


def is_typed() -> bool:
    """Only a person can be asked a question that a script does not expect."""
    return bool(sys.stdin) and sys.stdin.isatty()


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
        if re.fullmatch(answers, as_qwerty(line)):
            return as_qwerty(line)
        say(f"{quoted(line) if line else 'An empty line'} is not a choice. {hint}")
