"""From a game's name, a seed and files to a run."""

import os
import unicodedata

from gridgames.core.errors import BadInput, BadMap
from gridgames.core.game import AnyGame, Setup
from gridgames.core.state import Mode
from gridgames.games import DEFAULT_VARIANT, find_game
from gridgames.play.processor import CommandProcessor
from gridgames.store.user_files import FilePath, file_error, read_text

SEED_LIMIT = 64
# No characters that are easily mistaken for one another: seeds get read out and retyped.
_SEED_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"


def fresh_seed() -> str:
    return "".join(_SEED_ALPHABET[byte % len(_SEED_ALPHABET)] for byte in os.urandom(6))


def checked_seed(seed: str | int | None) -> str:
    if seed is None:
        return fresh_seed()
    # Systems spell accented letters differently, and one seed must be one game everywhere.
    text = unicodedata.normalize("NFC", str(seed))
    if not 0 < len(text) <= SEED_LIMIT or not text.isprintable():
        raise BadInput(f"a seed is 1 to {SEED_LIMIT} printable characters")
    return text


def new_run(
    game: AnyGame, seed: str | int | None, map_file: FilePath | None, mode: Mode
) -> CommandProcessor:
    if game.info.default_map is None:
        if map_file is not None:
            raise BadInput(f"{game.info.title} is not played on a map file")
        return CommandProcessor(game, Setup(checked_seed(seed), mode))
    path = game.info.default_map if map_file is None else map_file
    try:
        return CommandProcessor(game, Setup(checked_seed(seed), mode, read_text(path)))
    except BadMap as error:
        raise file_error(path, error) from None


def start(
    game: str,
    variant: str = DEFAULT_VARIANT,
    *,
    seed: str | int | None = None,
    map_file: FilePath | None = None,
) -> CommandProcessor:
    """Begin a run. Raises BadInput for an unknown game, a bad seed or a bad file."""
    return new_run(find_game(game, variant), seed, map_file, Mode())
