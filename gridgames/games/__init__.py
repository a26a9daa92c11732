"""The games. Each folder here is one, and lists its variants in `VARIANTS`."""

import os
from importlib import import_module

from gridgames.core.errors import BadInput
from gridgames.core.game import AnyGame
from gridgames.core.text import quoted

DEFAULT_VARIANT = "classic"


def game_names() -> list[str]:
    # pkgutil would list the same folders, but importing it slows every launch.
    return sorted(
        name
        for folder in __path__
        for name in os.listdir(folder)
        if os.path.isfile(os.path.join(folder, name, "__init__.py"))
    )


def _variants(name: str) -> tuple[AnyGame, ...]:
    variants: tuple[AnyGame, ...] = import_module(f"{__name__}.{name}").VARIANTS
    return variants


def all_games() -> list[AnyGame]:
    return [game for name in game_names() for game in _variants(name)]


def find_game(name: str, variant: str = DEFAULT_VARIANT) -> AnyGame:
    if name not in game_names():
        raise BadInput(f"there is no game {quoted(name)}; choose {' or '.join(game_names())}")
    variants = {game.info.variant: game for game in _variants(name)}
    if variant not in variants:
        raise BadInput(f"{name} has no variant {quoted(variant)}; choose {' or '.join(variants)}")
    return variants[variant]
