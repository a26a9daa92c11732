"""The command line. Each command imports only what it needs, to keep launches quick."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from gridgames import __version__
from gridgames.core.errors import BadInput
from gridgames.core.text import printable
from gridgames.games import DEFAULT_VARIANT, game_names
from gridgames.play.launch import start
from gridgames.play.processor import CommandProcessor

BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}; see --help")


def _parser() -> _Parser:
    parser = _Parser(
        prog="gridgames",
        description="Short roguelikes on a 10x10 grid. With no GAME, the title menu opens.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("game", nargs="?", metavar="GAME", help=" or ".join(game_names()))
    add("variant", nargs="?", metavar="VARIANT", default=DEFAULT_VARIANT, help="classic")
    add("--seed", metavar="TEXT", help="the same seed and moves give the same game")
    add("--map", metavar="FILE", help="play forest classic on this map")
    view = parser.add_mutually_exclusive_group().add_argument
    view("--plain", action="store_true", help="play line by line, with no escape codes")
    view("--json", action="store_true", help="let a program play, one JSON object a line")
    add("--ascii", action="store_true", help="draw with ASCII characters only")
    add("--no-animation", action="store_true", help="show each result at once")
    add("--version", action="version", version=f"gridgames {__version__}")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        status = _play(_parser().parse_intermixed_args(arguments))
        sys.stdout.flush()
    except BadInput as error:
        print(f"gridgames: {printable(str(error))}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("\nInterrupted.", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone. Without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _play(options: argparse.Namespace) -> int:
    run: CommandProcessor | None = None
    if options.game is not None:
        run = start(options.game, options.variant, seed=options.seed, map_file=options.map)
    elif options.json or options.map is not None or options.seed is not None:
        raise BadInput(f"--json, --map and --seed need a game: {' or '.join(game_names())}")
    if run and options.json:
        from gridgames.views import json_lines

        json_lines.play(run)
    elif options.plain or not _full_screen_works():
        from gridgames.views import plain

        plain.play(run)
    else:
        from gridgames.views.screen.session import play
        from gridgames.views.screen.theme import Look

        colour = not os.environ.get("NO_COLOR")
        return play(run, Look(colour, options.ascii, not options.no_animation))
    return 0


def _full_screen_works() -> bool:
    if not (os.isatty(0) and os.isatty(1)) or os.environ.get("TERM") == "dumb":
        return False
    try:
        import gridgames.views.screen.terminal  # noqa: F401
    except ImportError as error:
        print(f"gridgames: no curses here ({error}); playing in plain mode", file=sys.stderr)
        return False
    return True
