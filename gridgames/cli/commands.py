"""The commands. Each imports only what it needs, to keep launches quick."""

import errno
import gc
import io
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from gridgames.cli.arguments import parse
from gridgames.core.errors import BadInput
from gridgames.core.text import printable
from gridgames.games import find_game
from gridgames.play.launch import Options, campaign_of, new_run
from gridgames.play.processor import CommandProcessor
from gridgames.store.settings import Settings, load, settings_path
from gridgames.store.user_files import read_packs

if TYPE_CHECKING:
    from gridgames.play.replay import Replay
    from gridgames.play.saves import Saves
    from gridgames.store.library import Library

BAD_INPUT = 2
INTERRUPTED = 130
# A closed pipe on Unix and on Windows, and a closed terminal.
_READER_GONE = (errno.EPIPE, errno.EINVAL, errno.EIO)


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(50_000)  # Imports and rules leave few cycles, so collections find nothing.
    if sys.stdout is None:
        _complain("standard output is closed")
        return 1
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        options = parse(arguments)
        status = _COMMANDS[options.command](options)
        sys.stdout.flush()
    except BadInput as error:
        _complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        print("\nInterrupted.", file=sys.stderr)
        return INTERRUPTED
    except OSError as error:
        if error.errno not in _READER_GONE:
            _complain(str(error))
        # Without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0 if error.errno in _READER_GONE else 1
    return status


def _complain(text: str) -> None:
    print(f"gridgames: {printable(text)}", file=sys.stderr)


def _library() -> "Library":
    from gridgames.store.library import Library
    from gridgames.store.places import data_folder

    return Library(data_folder())


def _settings(options: Namespace) -> tuple[Settings, list[str]]:
    """The stored settings with this launch's options on top, and the file's faults."""
    settings, faults = load(settings_path())
    # A theme that the player has chosen is more particular than NO_COLOR, and so comes first.
    if os.environ.get("NO_COLOR") and settings.theme == Settings().theme:
        settings = replace(settings, theme="monochrome")
    if options.no_animation:
        settings = replace(settings, animation="off")
    return replace(settings, ascii=settings.ascii or options.ascii), faults


def _title(options: Namespace) -> int:
    return _interact(options, lambda _: None)


def _new_run(options: Namespace) -> CommandProcessor:
    choices = Options(
        seed=options.seed,
        daily=options.daily,
        map_file=options.map,
        scenario=options.scenario,
        start=options.start,
        difficulty=options.difficulty,
        packs=tuple(options.pack or ()),
    )
    game = find_game(*options.words)
    if options.pack and options.words[1:] and not game.info.takes_scenarios:
        raise BadInput(f"{game.info.title} takes no packs; they are for the campaign")
    return new_run(game, choices)


def _sim(options: Namespace) -> int:
    import signal

    from gridgames.play.simulation import simulate
    from gridgames.views.progress import show_progress
    from gridgames.views.simulation import tally_lines

    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # To end the workers.
    options.seed = "sim" if options.seed is None else options.seed
    header, games = _new_run(options).header, options.games or 100
    bot = "random" if options.bot is None else options.bot
    tally = simulate(header, bot, games, options.jobs or 1, lambda done: show_progress(done, games))
    return _print_json(tally) if options.json else _print(tally_lines(tally))


def _play(options: Namespace) -> int:
    run = _new_run(options)
    if not options.json:
        return _interact(options, lambda saves: saves.begin(run))
    from gridgames.views import json_lines

    json_lines.play(run)
    return 0


def _resume(options: Namespace) -> int:
    return _interact(options, lambda saves: saves.resume(*options.words))


def _replay(options: Namespace) -> int:
    from gridgames.play.replay import Replay

    replay = Replay(_library().locate(options.words[0]))
    if options.cast is None:
        return _interact(options, lambda _: None, replay)
    from gridgames.views.screen.cast import write_cast

    write_cast(replay, options.cast, _settings(options)[0])
    if replay.damage:
        _complain(replay.damage)
    return 0


def _review(options: Namespace) -> int:
    from gridgames.play.replay import Replay
    from gridgames.play.review import Review
    from gridgames.views.progress import show_progress

    replay = Replay(_library().locate(options.words[0]))
    if not options.json:
        return _interact(options, lambda _: None, replay)
    review = Review(replay.game, replay.entries)
    for share in review.study():
        show_progress(round(share * 100), 100)
    return _print_json(review.moments)


def _runs(options: Namespace) -> int:
    from gridgames.views.history import run_lines

    runs = _library().summaries()
    return _print_json(runs) if options.json else _print(run_lines(runs))


def _scores(options: Namespace) -> int:
    from gridgames.store.scores import standings
    from gridgames.views.history import NO_SCORES, standing_lines

    table = standings(_library().summaries())
    if options.json:
        return _print_json(table)
    return _print(["\n\n".join("\n".join(standing_lines(row)) for row in table) or NO_SCORES])


def _codex(options: Namespace) -> int:
    from gridgames.modes.campaign import Campaign
    from gridgames.modes.codex import codex
    from gridgames.views.codex import codex_lines

    game = campaign_of(options.words[0], read_packs(options.pack or ()))
    assert isinstance(game, Campaign)
    return _print_json(codex(game)) if options.json else _print(codex_lines(codex(game)))


def _check(options: Namespace) -> int:
    from gridgames.play.checks import check

    findings = check(options.words[0], tuple(options.pack or ()))
    for finding in findings:
        if not finding.faults:
            print(printable(f"{finding.path}: {finding.what}. No faults."))
        for fault in finding.faults:
            _complain(fault)
    return BAD_INPUT if any(finding.faults for finding in findings) else 0


def _print(lines: list[str]) -> int:
    print("\n".join(lines))
    return 0


def _print_json(value: object) -> int:
    import json  # Unlike msgspec, it can spell a file name that is not valid Unicode.

    return _print([json.dumps(msgspec.to_builtins(value))])


def _interact(
    options: Namespace, take_up: Callable[["Saves"], object], replay: "Replay | None" = None
) -> int:
    from gridgames.play.saves import Saves

    saves = Saves(_library())
    try:
        with saves:
            take_up(saves)
            reviewing = options.command == "review"
            settings, faults = _settings(options)
            if options.plain or options.narrate or not _full_screen_works():
                from gridgames.views.plain import session as lines

                for fault in faults:
                    _complain(fault)
                lines.play(saves, settings, options.narrate, replay, reviewing)
                return 0
            from gridgames.views.screen import session

            return session.play(saves, settings, faults, replay, reviewing)
    finally:
        for path in saves.rescued:
            _complain(
                f'the run was written elsewhere; take it back with: gridgames resume "{path}"'
            )
        if saves.loss:
            _complain(f"the last turns could not be saved: {saves.loss}")


def _full_screen_works() -> bool:
    if not (os.isatty(0) and os.isatty(1)):
        return False
    try:
        from gridgames.views.screen.terminal.curses_screen import obstacle
    except ImportError as error:
        package = "windows-curses" if sys.platform == "win32" else "curses"
        reason = f"this Python has no {package} ({error})"
    else:
        reason = obstacle()
    if reason:
        _complain(f"{reason}; playing in plain mode")
    return not reason


_COMMANDS = {
    "title": _title,
    "play": _play,
    "resume": _resume,
    "replay": _replay,
    "sim": _sim,
    "review": _review,
    "runs": _runs,
    "scores": _scores,
    "codex": _codex,
    "check": _check,
}
