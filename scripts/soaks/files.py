"""Mangled maps, scenarios, packs, settings, run files and key bytes, under a cap on time."""

import json
import random
import re
import tempfile
import time
import zlib
from collections import Counter
from collections.abc import Callable
from itertools import product
from pathlib import Path

import gridgames
from gridgames.core.dice import Dice
from gridgames.modes.examples import failures
from gridgames.play.replay import Replay
from gridgames.store import settings
from gridgames.store.settings_writer import save
from gridgames.views.screen.drawing.canvas import Canvas
from gridgames.views.screen.drawing.run_picture import RunPicture
from gridgames.views.screen.terminal.key_decoder import KeyDecoder
from soaks.inputs import KEYS

ROOT = Path(__file__).parents[2]
# Words that the rules know, so that a state can be sound in its parts but not as a whole.
KNOWN_WORDS = """
    drone freighter warden mortar stalker draft route fire panic move playing won lost destroy gate
    hold protect finale key doll wisp tall_one held lured tractor old_map ox choir
""".split()
ODD_VALUES = [0, 1, 9, 99, 100, 10**9, -1, "", "5", "x", [], True, None]
ODD_TOML = [
    *(b"0 1 9 10 99 999 2000 100000 -1 1e99 nan inf 0.5 true [] {} [0,0] [2,1] 1979-05-27").split(),
    *(b"[0,2000]", b'""', b'"x"', b'"\\u001b[2J"', b'["mara"]', b"9" * 5000, b"[" * 3000),
]
SLOWEST_SECONDS = 2
PACK_STEPS = 200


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
    known = isinstance(old, str) and old.isidentifier() and chance.random() < 0.7
    node[key] = chance.choice(KNOWN_WORDS if known else [*ODD_VALUES, odd, odd, odd])
    body = json.dumps(step).encode()
    return b'%b\n["%08x",%b]\n' % (header, zlib.crc32(body), body)


def _exercise(run: gridgames.CommandProcessor) -> None:
    run.report()
    for size in (24, 80), (16, 50):
        RunPicture().draw(Canvas(*size), run, run.mode, ())
    run.game.coach().sights(run.seen)
    if run.actions:
        run.submit("tip")
    for _ in range(3):
        if run.actions:
            run.submit(run.actions[-1])
            list(run.frames())
            run.scene()


def _with_odd_toml(text: bytes, chance: random.Random) -> bytes:
    values = list(re.finditer(rb"(?m)^#? ?(\w+ = )(?!['\"]{3}).*", text))
    for value in sorted(chance.sample(values, min(2, len(values))), key=lambda at: -at.start()):
        text = text[: value.start()] + value[1] + chance.choice(ODD_TOML) + text[value.end() :]
    return text


def _samples(pattern: str) -> list[Path]:
    return sorted(ROOT.glob(pattern))


def _map(path: Path, chance: random.Random) -> None:
    sample = chance.choice(_samples("gridgames/games/*/*/*.txt"))
    path.write_bytes(_mangled(sample.read_bytes(), chance))
    _exercise(gridgames.start("forest", map_file=path))


def _scenario(path: Path, chance: random.Random) -> None:
    sample = chance.choice(_samples("docs/scenarios/*.toml"))
    path.write_bytes(chance.choice([_mangled, _with_odd_toml])(sample.read_bytes(), chance))
    _exercise(gridgames.start(sample.stem.partition("-")[0], scenario=path, seed=0))


def _pack(path: Path, chance: random.Random) -> None:
    """One of the game's own files, or an example pack, with some values swapped for others."""
    game = chance.choice(["forest", "trek"])
    samples = _samples(f"gridgames/games/{game}/content/*.toml") + _samples(f"docs/packs/{game}*/*")
    text = chance.choice([one for one in samples if one.stem != "rules"]).read_bytes()
    values = list(re.finditer(rb'(?<== )(\d+|"\w*"|true)', re.sub(rb"examples.*", _blank, text)))
    for value in sorted(chance.sample(values, min(3, len(values))), key=lambda at: -at.start()):
        alike = [one[0] for one in values if one[0].isdigit() == value[0].isdigit()]
        odd = ODD_TOML[:6] if value[0].isdigit() else ODD_TOML
        new = chance.choice(chance.choice([alike, alike, odd]))
        text = text[: value.start()] + new + text[value.end() :]
    path.write_bytes(text)
    run = gridgames.start(game, packs=[path], seed=chance.random(), difficulty=0)
    for entry in run.game.content.entries.values():
        run.game.describe(entry)
        list(failures(run.game, entry) if entry.id in run.game.content.added else ())
    run.submit("cheat")
    for _ in range(chance.randrange(PACK_STEPS)):
        if run.actions:
            run.submit(run.game.bots()["greedy"](run.seen, Dice(0)))
    _exercise(run)


def _blank(found: re.Match[bytes]) -> bytes:
    return b" " * len(found[0])


def _run_file(path: Path, chance: random.Random) -> None:
    sample = chance.choice(_samples("tests/store/samples/*.run"))
    alter = _with_an_odd_value if chance.random() < 0.8 else _mangled
    path.write_bytes(alter(sample.read_bytes(), chance))
    replay = Replay(str(path))
    _exercise(replay.at(replay.last))


def _settings(path: Path, chance: random.Random) -> None:
    path.unlink(missing_ok=True)
    save(str(path), "keys.look", "v")
    path.write_bytes(chance.choice([_mangled, _with_odd_toml])(path.read_bytes(), chance))
    faults = settings.load(str(path))[1]
    assert all(fault.isprintable() for fault in faults)
    if faults:
        raise gridgames.BadInput(faults[0])
    save(str(path), "theme", "light")
    assert settings.load(str(path))[0].theme == "light"


def _key_bytes(_: Path, chance: random.Random) -> None:
    """Whatever came before, a key that follows a silence is understood."""
    data, decoder = "".join(chance.choices(KEYS, k=9)).encode(), KeyDecoder()
    data = _mangled(_mangled(data, chance), chance) * chance.choice([1, 1, 1, 200])
    for _ in range(3):
        cut = chance.randrange(len(data) + 1)
        assert all(key.isprintable() for key in decoder.feed(data[:cut], 0))
        data = data[cut:]
    assert decoder.feed(b"\x1b[A", 60) == ["8"]


PARSERS: dict[str, Callable[[Path, random.Random], None]] = {
    "map": _map,
    "scenario": _scenario,
    "pack": _pack,
    "run file": _run_file,
    "settings": _settings,
    "key bytes": _key_bytes,
}


def run(count: int, seed: int, slowest_seconds: float = SLOWEST_SECONDS) -> Counter:
    """Each of `count` inputs to each parser must load and play, or be refused in one clean line."""
    results = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for number, (name, parse) in product(range(count), PARSERS.items()):
            case, started = f"{name} {seed}-{number}", time.perf_counter()
            try:
                parse(Path(folder, "mangled"), random.Random(case))
                results[f"{name} loaded"] += 1
            except gridgames.BadInput as refusal:
                assert str(refusal).isprintable(), case
                results[f"{name} refused"] += 1
            except Exception as error:
                error.add_note(case)
                raise
            assert time.perf_counter() - started < slowest_seconds, case
    return results
