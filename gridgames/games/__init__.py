"""The games. Each folder lists its `VARIANTS`: modules that each have a `GAME`."""

import os
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

from gridgames.core.errors import BadInput
from gridgames.core.game import AnyGame, Source
from gridgames.core.text import quoted

DEFAULT_VARIANT = "classic"


def game_names() -> list[str]:
    return _folders_in(*__path__)


@cache
def _folders_in(*roots: str) -> list[str]:
    # pkgutil would list the same folders, but importing it slows every launch.
    return sorted(
        name
        for folder in roots
        for name in os.listdir(folder)
        if os.path.isfile(os.path.join(folder, name, "__init__.py"))
    )


def variant_names(name: str) -> tuple[str, ...]:
    if name not in game_names():
        raise BadInput(f"there is no game {quoted(name)}; choose {' or '.join(game_names())}")
    variants: tuple[str, ...] = import_module(f"{__name__}.{name}").VARIANTS
    return variants


def find_game(name: str, variant: str = DEFAULT_VARIANT, packs: tuple[Source, ...] = ()) -> AnyGame:
    if variant not in (variants := variant_names(name)):
        raise BadInput(f"{name} has no variant {quoted(variant)}; choose {' or '.join(variants)}")
    game: AnyGame = import_module(f"{__name__}.{name}.{variant}").GAME
    if not packs:
        return game
    if not game.info.takes_scenarios:
        raise BadInput(f"{game.info.title} takes no packs")
    with_packs: AnyGame = game.with_packs(packs)  # type: ignore[attr-defined]
    return with_packs


def scored_since(name: str, variant: str) -> int:
    """The first run format whose scores can be compared with today's."""
    module = import_module(f"{__name__}.{name}") if name in game_names() else None
    since: int = getattr(module, "SCORED_SINCE", {}).get(variant, 1)
    return since


def own_content(module_file: str) -> list[Source]:
    """The files in the `content` folder beside a module."""
    folder, sources = os.path.join(os.path.dirname(module_file), "content"), []
    for name in sorted(os.listdir(folder)):
        if name.endswith(".toml") and name[0] != ".":
            with open(os.path.join(folder, name), encoding="utf-8") as file:
                sources.append(Source(name, file.read()))
    return sources


def state_migrations(name: str) -> dict[int, Callable[[str, dict[str, Any]], None]]:
    """For each old format: what changes a variant's stored state into the next format's."""
    from importlib.util import find_spec

    module = f"{__name__}.{name}.migrations"
    return import_module(module).MIGRATIONS if find_spec(module) else {}


def all_variants() -> list[tuple[str, str]]:
    """Each game's name with each of its variants: campaigns first, and tutorials last."""
    found = [(name, variant) for name in game_names() for variant in variant_names(name)]
    return sorted(found, key=lambda one: (one[1] != "campaign", one[1] == "tutorial"))


def all_games() -> list[AnyGame]:
    return [find_game(name, variant) for name, variant in all_variants()]
