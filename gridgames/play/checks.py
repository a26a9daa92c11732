"""Checking the files that players write, without playing them."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import tomli
from msgspec import Struct

from gridgames.content.catalogue import BadContent
from gridgames.content.entry import tables_in
from gridgames.core.errors import BadInput
from gridgames.core.game import Source
from gridgames.core.text import as_id, counted
from gridgames.games import all_games, find_game, game_names
from gridgames.modes.campaign import Campaign
from gridgames.modes.examples import failures
from gridgames.play.launch import Options, campaign_of, new_run
from gridgames.store import settings
from gridgames.store.user_files import files_in, read_packs, read_text

FILE_LIMIT = 1000
_DEEPEST = 3  # Folders within folders.


class Finding(Struct, frozen=True):
    path: str
    what: str  # What the file was taken for.
    faults: list[str]


def check(path: str, packs: tuple[str, ...] = ()) -> list[Finding]:
    """`packs` are those that the file builds on."""
    folders = list(_folders(path, _DEEPEST)) if os.path.isdir(path) else [(path, [path])]
    count = sum(len(files) for _, files in folders)
    if not 0 < count <= FILE_LIMIT:
        raise BadInput(
            f"{path}: it has {count} .toml and .txt files; 1 to {FILE_LIMIT} can be checked"
        )
    return [finding for folder, files in folders for finding in _check_all(folder, files, packs)]


def _folders(folder: str, depth: int) -> Iterator[tuple[str, list[str]]]:
    paths = files_in(folder)
    wanted = [path for path in paths if path.lower().endswith((".toml", ".txt"))]
    yield folder, [path for path in wanted if os.path.isfile(path)]
    for path in paths if depth else ():
        if os.path.isdir(path):
            yield from _folders(path, depth - 1)


def _check_all(folder: str, files: list[str], packs: tuple[str, ...]) -> Iterator[Finding]:
    """The pack files of one folder are one pack, which its scenarios may use."""
    kinds = {file: _kind_of(file) for file in files}
    for game in dict.fromkeys(game for kind, game in kinds.values() if kind == "pack"):
        yield _check_pack(
            folder, game, [file for file in files if kinds[file] == ("pack", game)], packs
        )
    for file, (kind, game) in kinds.items():
        own = tuple(other for other in files if kinds[other] == ("pack", game))
        if kind == "settings":
            yield Finding(file, "settings", settings.load(file)[1])
        elif kind == "scenario":
            yield _try_to_start(
                file, f"a scenario for {game}", game, Options(scenario=file, packs=packs + own)
            )
        elif kind == "map" and (file == folder or "pack" not in dict(kinds.values())):
            yield _try_to_start(file, "a map", game, Options(map_file=file))


def _kind_of(file: str) -> tuple[str, str]:
    """What a file is meant to be and for which game, judged even if it is not valid TOML."""
    text = ""
    with suppress(BadInput):
        text = read_text(file)
    if not file.lower().endswith(".toml") and not re.search(r"(?m)^\s*(\[|\w+ *=)", text):
        return "map", next(game.info.name for game in all_games() if game.info.default_map)
    keys = {as_id(key) for key in re.findall(r"(?m)^\s*\[*\s*['\"]?([\w-]+)['\"]?\s*[=.\]]", text)}
    if keys & {*settings.CHOICES, "keys"} and not keys & {"game", "map", "name"}:
        return "settings", ""
    if os.path.basename(file) == os.path.basename(settings.settings_path()):
        return "settings", ""
    kind = "scenario" if "map" in keys and not re.search(r"(?m)^\s*\[\w+\.\w+\]", text) else "pack"
    with suppress(ValueError, RecursionError):
        if (named := as_id(str(tomli.loads(text).get("game")))) in game_names():
            return kind, named
    return kind, max(game_names(), key=lambda game: _fit(file, text, kind, game))


def _fit(file: str, text: str, kind: str, game: str) -> tuple[bool, int]:
    """Whether a file loads as a game's, and how many of its words are that game's."""
    try:
        campaign = _campaign(game)
    except BadInput:
        return False, -1
    known = set(campaign.content.entries)
    for entry in campaign.content.entries.values():
        known.update(key for _, table in tables_in(entry) for key in table.__struct_fields__)
    words = len(known.intersection(re.findall(r"\w+", text.lower())))
    try:
        new_run(
            campaign_of(game),
            Options(scenario=file) if kind == "scenario" else Options(packs=(file,)),
        )
    except BadInput as error:
        return False, -1 if "a scenario for" in str(error) else words
    return True, words


def _campaign(game: str, packs: tuple[Source, ...] = ()) -> Campaign[Any]:
    campaign = campaign_of(game, packs)
    assert isinstance(campaign, Campaign)
    return campaign


def _check_pack(path: str, game: str, files: list[str], beneath: tuple[str, ...]) -> Finding:
    what = f"a pack for {game}"
    try:
        campaign = _campaign(game, read_packs([*beneath, *files]))
    except BadContent as error:
        return Finding(path, what, list(error.faults))
    except BadInput as error:
        return Finding(path, what, [str(error)])
    content = campaign.content
    added = [content.entries[name] for name in content.added]
    faults = [
        content.fault(entry, key, cause)
        for entry in added
        for key, cause in (*content.clashes(entry), *failures(campaign, entry))
    ]
    examples = counted(sum(len(entry.examples) for entry in added), "example")
    return Finding(path, f"{what}, with {counted(len(added), 'piece')} and {examples}", faults)


def _try_to_start(file: str, what: str, game: str, options: Options) -> Finding:
    try:
        new_run(find_game(game), options)
    except BadInput as error:
        return Finding(file, what, [str(error)])
    return Finding(file, what, [])
