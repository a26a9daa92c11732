"""The command line's grammar."""

import argparse
from collections.abc import Callable, Sequence
from typing import NoReturn

from gridgames import __version__
from gridgames.core.errors import BadInput
from gridgames.core.text import quoted
from gridgames.games import game_names

_VIEW = {"plain", "narrate", "ascii", "no_animation"}
_BOARD = {"map", "scenario", "start", "difficulty", "pack"}
# For each command: the fewest and the most words after it, and its options.
_GRAMMAR = {
    "title": (0, 0, _VIEW),
    "play": (1, 2, _VIEW | {"json", "seed", "daily"} | _BOARD),
    "sim": (1, 2, {"json", "seed", "bot", "games", "jobs"} | _BOARD),
    "resume": (0, 1, _VIEW),
    "runs": (0, 0, {"json", "plain", "narrate"}),
    "scores": (0, 0, {"json", "plain", "narrate"}),
    "replay": (1, 1, _VIEW | {"cast"}),
    "review": (1, 1, _VIEW | {"json"}),
    "codex": (1, 1, {"json", "pack", "plain", "narrate"}),
    "check": (1, 1, {"pack"}),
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
  gridgames replay RUN_OR_FILE  play a run back
  gridgames review RUN_OR_FILE  show the decisions that cost most
  gridgames sim GAME [VARIANT]  let a bot play many games
  gridgames codex GAME          list a campaign's ships, upgrades and the rest
  gridgames check PATH          check a pack, scenario, map or settings file, or a folder

VARIANT is classic, the default, campaign or tutorial."""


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
    names = (
        1 if words and words[0].lower() in ("resume", "replay", "review", "check") else len(words)
    )
    words[:names] = [word.lower() for word in words[:names]]
    options.command = words.pop(0) if words and words[0] in _NAMED else "play" if words else "title"
    if options.command == "play" and words[0] not in game_names():
        games = " or ".join(game_names())
        parser.error(f"there is no game {quoted(words[0])} and no such command; play {games}")
    fewest, most, allowed = _GRAMMAR[options.command]
    if len(words) > most:
        parser.error(f"{quoted(words[most])} is one word too many")
    if len(words) < fewest:
        nouns = {"sim": "game", "codex": "game", "check": "file or folder"}
        parser.error(f"{options.command} needs a {nouns.get(options.command, 'run or file')}")
    for name in sorted(given - allowed - {"words"}):
        flag = "--" + name.replace("_", "-")
        if options.command == "title":
            parser.error(f"{flag} needs a game or a command")
        subject = "a new run" if options.command == "play" else options.command
        parser.error(f"{flag} does not go with {subject}")
    return options


def _up_to(limit: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not 1 <= int(text) <= limit:
            raise argparse.ArgumentTypeError(f"must be from 1 to {limit}")
        return int(text)

    return number


def _parser() -> _Parser:
    parser = _Parser(
        prog="gridgames",
        usage="gridgames [COMMAND] [OPTIONS]",
        description=_COMMANDS.format(games=" or ".join(game_names())),
        # Without a width, argparse imports much to find the terminal's, which slows every launch.
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, width=79),
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("words", nargs="*", help=argparse.SUPPRESS)
    add("--seed", metavar="TEXT", help="the same seed and moves give the same game")
    add("--daily", action="store_true", help="today's game, the same for everyone")
    add("--map", metavar="FILE", help="play forest classic on this map")
    add("--scenario", metavar="FILE", help="play the one board that a TOML file describes")
    add("--pack", metavar="PATH", action="append", help="add a pack of content to a campaign")
    add("--start", metavar="NAME", help="a campaign's ship or party")
    add("--difficulty", metavar="N", type=int, help="a campaign's difficulty, 0 to 6; usually 1")
    view = parser.add_mutually_exclusive_group().add_argument
    view("--plain", action="store_true", help="play line by line, with no escape codes")
    view("--narrate", action="store_true", help="play in sentences, for a screen reader")
    view("--json", action="store_true", help="play, or list, in JSON for a program")
    add("--ascii", action="store_true", help="draw with ASCII characters only")
    add("--no-animation", action="store_true", help="show each result at once")
    add("--cast", metavar="FILE", help="write a replay as an asciicast")
    add("--bot", metavar="NAME", help="for sim: random, greedy, expert or FILE.py:FUNCTION")
    add("--games", metavar="N", type=_up_to(10**7), help="for sim: how many; usually 100")
    add("--jobs", metavar="J", type=_up_to(61), help="for sim: processes; usually 1")
    add("--version", action="version", version=f"gridgames {__version__}")
    return parser
