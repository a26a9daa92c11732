"""The command line's grammar."""

import argparse
from collections.abc import Sequence
from typing import NoReturn

from gridgames import __version__
from gridgames.core.errors import BadInput
from gridgames.core.text import quoted
from gridgames.games import game_names

_VIEW = {"plain", "ascii", "no_animation"}
# For each command: the fewest and the most words after it, and its options.
_GRAMMAR = {
    "title": (0, 0, _VIEW),
    "play": (1, 2, _VIEW | {"json", "seed", "daily", "map"}),
    "resume": (0, 1, _VIEW),
    "runs": (0, 0, {"json"}),
    "scores": (0, 0, {"json"}),
    "replay": (1, 1, _VIEW | {"cast"}),
}
_NAMED = [command for command in _GRAMMAR if command not in ("title", "play")]
_COMMANDS = """\
Short roguelikes on a 10x10 grid. Every turn is saved.

commands:
  gridgames                     the title menu
  gridgames GAME [VARIANT]      a new run of {games}
  gridgames resume [RUN]        continue the latest unfinished run, or the named one
  gridgames runs                list runs
  gridgames scores              best scores, win rates and streaks
  gridgames replay RUN_OR_FILE  play a run back"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}; see --help")


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    """The options, with `command` and the `words` that follow it."""
    parser = _parser()
    options = parser.parse_intermixed_args(arguments)
    given = {
        name for name, value in vars(options).items() if value is not None and value is not False
    }
    words = options.words
    options.command = words.pop(0) if words and words[0] in _NAMED else "play" if words else "title"
    fewest, most, allowed = _GRAMMAR[options.command]
    if len(words) > most:
        parser.error(f"{quoted(words[most])} is one word too many")
    if len(words) < fewest:
        parser.error(f"name what to {options.command}")
    for name in sorted(given - allowed - {"words"}):
        flag = "--" + name.replace("_", "-")
        if options.command == "title":
            parser.error(f"{flag} needs a game or a command")
        subject = "a new run" if options.command == "play" else options.command
        parser.error(f"{flag} does not go with {subject}")
    return options


def _parser() -> _Parser:
    parser = _Parser(
        prog="gridgames",
        usage="gridgames [COMMAND] [OPTIONS]",
        description=_COMMANDS.format(games=" or ".join(game_names())),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("words", nargs="*", help=argparse.SUPPRESS)
    add("--seed", metavar="TEXT", help="the same seed and moves give the same game")
    add("--daily", action="store_true", help="today's game, the same for everyone")
    add("--map", metavar="FILE", help="play forest classic on this map")
    view = parser.add_mutually_exclusive_group().add_argument
    view("--plain", action="store_true", help="play line by line, with no escape codes")
    view("--json", action="store_true", help="play, or list, in JSON for a program")
    add("--ascii", action="store_true", help="draw with ASCII characters only")
    add("--no-animation", action="store_true", help="show each result at once")
    add("--cast", metavar="FILE", help="write a replay as an asciicast")
    add("--version", action="version", version=f"gridgames {__version__}")
    return parser
