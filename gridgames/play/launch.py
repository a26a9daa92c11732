"""From a game's name, a seed and files to a new run."""

import os
import re
import time
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from gridgames.core.errors import BadBoard, BadInput
from gridgames.core.game import DEFAULT_DIFFICULTY, AnyGame, GameInfo, Setup, Source
from gridgames.core.state import GameStatus, Mode
from gridgames.core.text import as_id, quoted
from gridgames.games import DEFAULT_VARIANT, find_game, game_names, variant_names
from gridgames.play.processor import CommandProcessor
from gridgames.store.run_format import Header, Mark
from gridgames.store.user_files import FilePath, file_error, read_packs, read_text

# No characters that are easily mistaken for one another: seeds get read out and retyped.
_SEED_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"


class Options(Struct, frozen=True, kw_only=True):
    """What a player may ask of a new run."""

    seed: str | int | None = None
    daily: bool = False
    map_file: FilePath | None = None
    scenario: FilePath | None = None
    start: str | None = None
    difficulty: int | None = None
    packs: tuple[FilePath, ...] = ()
    mode: Mode = Mode()


def start(
    game: str,
    variant: str = DEFAULT_VARIANT,
    *,
    seed: str | int | None = None,
    map_file: FilePath | None = None,
    scenario: FilePath | None = None,
    start: str | None = None,
    difficulty: int | None = None,
    packs: Iterable[FilePath] | FilePath = (),
) -> CommandProcessor:
    """Begin a run that is neither saved nor scored. Raises BadInput for a bad argument or file."""
    options = Options(
        seed=seed,
        map_file=map_file,
        scenario=scenario,
        start=start,
        difficulty=difficulty,
        packs=(packs,) if isinstance(packs, str | os.PathLike) else tuple(packs),
    )
    return new_run(find_game(game, variant), options)


def today() -> str:
    return time.strftime("%Y-%m-%d", time.gmtime())


def new_run(game: AnyGame, options: Options) -> CommandProcessor:
    packs = read_packs(options.packs)
    if options.scenario is not None or packs:
        game = campaign_of(game.info.name, packs)
    info = game.info
    _check(info, options)
    date = today() if options.daily else _date_of_seed(info, options)
    seed = f"daily-{date}" if date else _fresh_seed() if options.seed is None else options.seed
    map_path = info.default_map if options.map_file is None else options.map_file
    difficulty = DEFAULT_DIFFICULTY if options.difficulty is None else options.difficulty
    marks: tuple[Mark, ...] = () if info.ranked else ("tutorial",)
    if options.map_file is not None or options.scenario is not None:
        marks = ("custom map",) if options.scenario is None else ("scenario",)
    if packs:
        marks += ("pack",)
    setup = Setup(
        packs=packs,
        # Systems spell accented letters differently, and one seed must be one game everywhere.
        seed=unicodedata.normalize("NFC", str(seed)),
        mode=options.mode,
        map_text="" if map_path is None else read_text(map_path),
        scenario_text=None if options.scenario is None else read_text(options.scenario),
        start=as_id(options.start or next(iter(info.starts), "")),
        difficulty=difficulty if info.difficulties else None,
    )
    header = Header(
        game=info.name,
        variant=info.variant,
        setup=setup,
        started=time.time(),
        daily=date,
        marks=marks,
    )
    try:
        return CommandProcessor(game, header)
    except BadBoard as error:
        advice = "" if options.scenario is None else _belongs_elsewhere(game, setup)
        raise file_error(options.scenario or map_path or "", advice or error) from None


def _date_of_seed(info: GameInfo, options: Options) -> str:
    """Typing a day's seed is a try at that day's game all the same, even ahead of the day."""
    found = re.fullmatch(r"daily-([0-9]{4}-[0-9]{2}-[0-9]{2})", str(options.seed))
    usual_start = options.start is None or as_id(options.start) == next(iter(info.starts))
    usual_board = options.map_file is None and options.scenario is None and not options.packs
    usual = usual_start and usual_board and options.difficulty in (None, DEFAULT_DIFFICULTY)
    return found[1] if found and usual and info.ranked else ""


def _belongs_elsewhere(game: AnyGame, setup: Setup) -> str:
    """Advice for a scenario that is right, but for another game."""
    for name in game_names():
        with suppress(BadInput):
            if name != game.info.name:
                campaign_of(name).start(replace(setup, start=""))
                return f"this is a scenario for {name}; play it with `gridgames {name} --scenario`"
    return ""


def campaign_of(name: str, packs: tuple[Source, ...] = ()) -> AnyGame:
    """Scenarios and packs are played on the fullest rules, whichever variant was named."""
    for variant in variant_names(name):
        if find_game(name, variant).info.takes_scenarios:
            return find_game(name, variant, packs)
    raise BadInput(f"{name} has no campaign, and so no scenarios, packs or codex")


def _check(info: GameInfo, options: Options) -> None:
    if options.daily and not info.ranked:
        raise BadInput(f"{info.title} has no daily game")
    if options.daily and options != Options(daily=True, mode=options.mode):
        raise BadInput("the daily game is the same for everyone, so it takes no other choices")
    if options.scenario is not None and (options.start, options.difficulty) != (None, None):
        raise BadInput("a scenario sets its own start and difficulty")
    if options.map_file is not None and info.default_map is None:
        raise BadInput(f"{info.title} is not played on a map file")
    if options.start is not None and as_id(options.start) not in info.starts:
        choices = f"; choose {', '.join(info.starts)}" if info.starts else ""
        raise BadInput(f"{info.title} has no start {quoted(options.start)}{choices}")
    if options.difficulty is not None and options.difficulty not in range(len(info.difficulties)):
        levels = (
            f"difficulties 0 to {len(info.difficulties) - 1}"
            if info.difficulties
            else "no difficulties"
        )
        raise BadInput(f"{info.title} has {levels}")


def next_variant(run: CommandProcessor) -> str:
    """What a run that is over leads to, if not another like it."""
    return run.game.info.leads_to if run.status is GameStatus.WON else ""


def following(run: CommandProcessor, mode: Mode) -> CommandProcessor:
    """The next run: usually one with the same choices and a new seed."""
    if variant := next_variant(run):
        return new_run(find_game(run.game.info.name, variant), Options(mode=mode))
    header = replace(
        run.header,
        setup=replace(run.header.setup, seed=_fresh_seed(), mode=mode),
        started=time.time(),
        daily="",
        marks=tuple(
            mark
            for mark in run.header.marks
            if mark in ("custom map", "scenario", "tutorial", "pack")
        ),
    )
    return CommandProcessor(run.game, header)


def _fresh_seed() -> str:
    return "".join(_SEED_ALPHABET[byte % len(_SEED_ALPHABET)] for byte in os.urandom(6))
