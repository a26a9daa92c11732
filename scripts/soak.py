"""Tries to break the game: random input on every screen, invariants in bot games, mangled files."""

import argparse
import json
import os
import random
import tempfile
import zlib
from collections import Counter
from pathlib import Path

import gridgames
from gridgames.core.dice import Dice
from gridgames.games import all_games
from gridgames.play.career import Career
from gridgames.play.replay import Replay
from gridgames.store import settings
from gridgames.store.library import Library
from gridgames.views.screen.app import App
from gridgames.views.screen.canvas import Canvas, length
from gridgames.views.screen.keys import KeyDecoder
from gridgames.views.screen.run_picture import RunPicture
from gridgames.views.screen.title_page import TitlePage

ROOT = Path(__file__).resolve().parent.parent
KEYS = [
    *"123456789" * 6,
    *"\r\r\r\r\r\x1b\x1b\tasdfwrxmcg?q0 <>hjklt",
    "\x1b[<64;1;1M",
    "\x1b[<65;1;1M",
]
SIZES = [(24, 80)] * 4 + [(16, 50), (17, 79), (23, 51), (30, 80), (70, 240), (24, 114), (5, 9)]
ODD_VALUES = [0, 1, 9, 99, 100, 10**9, -1, "", "5", "x", "drone", "draft", "fire", [], True, None]


def keys(count: int, seed: int) -> Counter:
    """Keys, clicks and resizes go through the decoder and the pages. Returns the pages seen."""
    chance, pages, size = random.Random(seed), Counter(), SIZES[0]
    while pages.total() < count:
        with tempfile.TemporaryDirectory() as home, Career(Library(home)) as career:
            os.environ["GRIDGAMES_HOME"] = home
            app = App(career, settings.Settings(), TitlePage)
            for _ in range(min(3000, count - pages.total())):
                size = chance.choice(SIZES) if chance.random() < 0.02 else size
                canvas = Canvas(*size)
                app.draw(canvas)
                _check_fits(canvas)
                click = f"\x1b[<0;{chance.randint(1, size[1])};{chance.randint(1, size[0])}M"
                decoder = KeyDecoder()
                typed = decoder.feed(
                    (click if chance.random() < 0.1 else chance.choice(KEYS)).encode(), 0
                )
                for key in typed or decoder.give_escape():
                    app.press(key)
                if app.page.delay() is not None and chance.random() < 0.3:
                    app.page.tick()
                pages[type(app.page).__name__] += 1
            career.put_away()
            assert not [run for run in career.library.summaries() if run.problem]
    return pages


def _check_fits(canvas: Canvas) -> None:
    for (row, column), line in canvas.ink.items():
        assert 0 <= row < canvas.rows and 0 <= column <= canvas.columns - length(line), (row, line)


def games(count: int, seed: int) -> int:
    """Every state that a bot reaches must pass its game's own validation. Returns the steps."""
    chance, steps = random.Random(seed), 0
    for number in range(count):
        game = chance.choice([game for game in all_games() if game.info.ranked])
        info, dice = game.info, Dice(number)
        level = chance.randrange(7) if info.difficulties else None
        start = chance.choice([*info.starts] or [None])
        run = gridgames.start(info.name, info.variant, seed=number, start=start, difficulty=level)
        state, greedy, care = (
            run.entry.state,
            game.bots()["greedy"],
            chance.choice([0, 0.5, 0.9, 1]),
        )
        while actions := game.actions(state):
            seen = game.observe(state)
            assert game.actions(seen) == actions
            action = greedy(seen, dice) if chance.random() < care else chance.choice(actions)
            before, (state, _) = state, game.step(state, action)
            game.validate(state)
            assert state.turn - before.turn in (0, 1)
            steps += 1
        assert state.status != "playing"
    return steps


def _mangled(data: bytes, chance: random.Random) -> bytes:
    for _ in range(chance.randint(1, 3)):
        at, source = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        piece = chance.choice(
            [data[source : source + 9], bytes([chance.randrange(256)]), b"9", b""]
        )
        data = data[:at] + piece + data[at + chance.choice([0, 1, 1, 7]) :]
    return data


def _with_an_odd_value(run: bytes, chance: random.Random) -> bytes:
    """A header and one step, with a value changed and the checksum made good."""
    header, *steps = run.splitlines()
    step = json.loads(chance.choice(steps))[1]
    node = step["state"]
    while True:
        key = chance.choice([*node] if isinstance(node, dict) else range(len(node)))
        if not (isinstance(node[key], dict | list) and node[key] and chance.random() < 0.9):
            break
        node = node[key]
    old = node[key]
    odd = (
        _mangled(old.encode(), chance).decode("latin-1")[: len(old)] if isinstance(old, str) else []
    )
    node[key] = chance.choice([*ODD_VALUES, odd, odd, odd])
    body = json.dumps(step).encode()
    return b'%b\n["%08x",%b]\n' % (header, zlib.crc32(body), body)


def _exercise(run: gridgames.CommandProcessor) -> None:
    run.report()
    for size in SIZES[3:5]:
        RunPicture().draw(Canvas(*size), run, run.mode, ())
    run.game.coach().sights(run.seen)
    for _ in range(3):
        if run.actions:
            run.submit(run.actions[-1])
            list(run.frames())
            run.scene()


def files(count: int, seed: int) -> Counter:
    """Each mangled file must load and play, or be refused with one printable line."""
    chance, results = random.Random(seed), Counter()
    samples = [*ROOT.glob("docs/scenarios/*.toml"), *ROOT.glob("tests/store/samples/*.run")]
    samples = sorted([*samples, *ROOT.glob("gridgames/games/*/*/*.txt")])
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mangled")
        settings.save(str(path), "keys.look", "v")
        template = path.read_bytes()
        for _ in range(count):
            path.write_bytes(_mangled(template, chance))
            assert all(fault.isprintable() for fault in settings.load(str(path))[1])
            sample = chance.choice(samples)
            alter = (
                _with_an_odd_value
                if sample.suffix == ".run" and chance.random() < 0.8
                else _mangled
            )
            path.write_bytes(alter(sample.read_bytes(), chance))
            try:
                if sample.suffix == ".run":
                    replay = Replay(str(path))
                    run = replay.at(replay.last)
                elif sample.suffix == ".txt":
                    run = gridgames.start("forest", map_file=path)
                else:
                    run = gridgames.start(sample.stem.partition("-")[0], scenario=path, seed=0)
            except gridgames.BadInput as refusal:
                assert str(refusal).isprintable()
                results["refused"] += 1
            else:
                _exercise(run)
                results["loaded"] += 1
    return results


if __name__ == "__main__":
    parts = {"keys": keys, "games": games, "files": files}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print(parts[options.part](options.count, options.seed))
