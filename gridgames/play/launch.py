"""From a game's name, a seed and files to a new run."""

import os
import time
import unicodedata

from msgspec import Struct
from msgspec.structs import replace

from gridgames.core.errors import BadInput, BadMap
from gridgames.core.game import AnyGame, Setup
from gridgames.core.state import Mode
from gridgames.games import DEFAULT_VARIANT, find_game
from gridgames.play.processor import CommandProcessor
from gridgames.store.run_format import Header
from gridgames.store.user_files import FilePath, file_error, read_text

# No characters that are easily mistaken for one another: seeds get read out and retyped.
_SEED_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"


class Options(Struct, frozen=True, kw_only=True):
    """What a player may ask of a new run."""

    seed: str | int | None = None
    daily: bool = False
    map_file: FilePath | None = None
    mode: Mode = Mode()


def start(
    game: str,
    variant: str = DEFAULT_VARIANT,
    *,
    seed: str | int | None = None,
    map_file: FilePath | None = None,
) -> CommandProcessor:
    """Begin a run that is neither saved nor scored. Raises BadInput for a bad argument or file."""
    return new_run(find_game(game, variant), Options(seed=seed, map_file=map_file))


def today() -> str:
    return time.strftime("%Y-%m-%d", time.gmtime())


def new_run(game: AnyGame, options: Options) -> CommandProcessor:
    info, map_file = game.info, options.map_file
    if options.daily and options != Options(daily=True, mode=options.mode):
        raise BadInput("the daily game is the same for everyone, so it takes no other choices")
    if map_file is not None and info.default_map is None:
        raise BadInput(f"{info.title} is not played on a map file")
    date = today() if options.daily else ""
    seed = f"daily-{date}" if date else _fresh_seed() if options.seed is None else options.seed
    path = info.default_map if map_file is None else map_file
    # Systems spell accented letters differently, and one seed must be one game everywhere.
    seed = unicodedata.normalize("NFC", str(seed))
    header = Header(
        game=info.name,
        variant=info.variant,
        setup=Setup(seed, options.mode, "" if path is None else read_text(path)),
        started=time.time(),
        daily=date,
        marks=() if map_file is None else ("custom map",),
    )
    try:
        return CommandProcessor(game, header)
    except BadMap as error:
        raise file_error(path or "", error) from None


def another_like(run: CommandProcessor, mode: Mode) -> CommandProcessor:
    """A new run with the same choices and a new seed."""
    header = replace(
        run.header,
        setup=replace(run.header.setup, seed=_fresh_seed(), mode=mode),
        started=time.time(),
        daily="",
        marks=tuple(mark for mark in run.header.marks if mark == "custom map"),
    )
    return CommandProcessor(run.game, header)


def _fresh_seed() -> str:
    return "".join(_SEED_ALPHABET[byte % len(_SEED_ALPHABET)] for byte in os.urandom(6))
