"""Files that were cut, corrupted, written by a later version, or made to do harm."""

import json
import os
import zlib

import pytest
from helpers import command, stored

from gridgames import BadInput
from gridgames.play.replay import Replay
from gridgames.store import run_reader
from gridgames.store.run_reader import read_progress, read_recent, read_whole


def rewrite(path, number, change):
    """Change one line's object, with a checksum that holds."""
    lines = path.read_bytes().splitlines()
    value = json.loads(lines[number])[1]
    change(value)
    body = json.dumps(value).encode()
    lines[number] = b'["%08x",%b]' % (zlib.crc32(body), body)
    path.write_bytes(b"\n".join(lines) + b"\n")


def test_a_file_cut_at_any_byte_opens_at_its_last_whole_step(saves):
    path = stored(saves, "forest", 2, seed="a")
    whole = path.read_bytes()
    line_ends = [at for at, byte in enumerate(whole) if byte == ord("\n")]
    for size in reversed(range(len(whole))):
        os.truncate(path, size)
        steps = sum(end <= size for end in line_ends) - 1
        if steps < 1:
            with pytest.raises(BadInput, match="cut short"):
                read_recent(str(path))
            continue
        record = read_recent(str(path))
        assert record.entries[-1].step == steps - 1
        assert ("cut short" in record.damage) == (not {size, size - 1} & set(line_ends))


@pytest.mark.parametrize("lost_bytes", [1, 2, 100])
def test_a_cut_run_is_continued_without_changing_a_stored_byte(saves, lost_bytes):
    path = stored(saves, steps=5, seed="a")
    whole, cut = Replay(str(path)), path.read_bytes()[:-lost_bytes]
    path.write_bytes(cut)
    run = saves.resume()
    assert ("cut short" in run.news[-1].text) == (lost_bytes > 1)
    for action in [whole.entries[-1].action] * (lost_bytes > 1) + ["5"]:
        run.submit(action)
    mended = Replay(str(path))
    assert (mended.entries[:6], len(mended.entries), mended.damage) == (whole.entries, 7, "")
    assert path.read_bytes().startswith(cut)


def test_damage_in_the_middle_costs_only_the_steps_that_it_touches(saves):
    path = stored(saves, steps=9, seed="a")
    data = bytearray(path.read_bytes())
    data[data.index(b'"step":4') + 60] ^= 1
    path.write_bytes(data)
    replay = Replay(str(path))
    assert [entry.step for entry in replay.entries] == [0, 1, 2, 3, 5, 6, 7, 8, 9]
    assert "1 step unreadable" in replay.damage
    assert saves.resume().entry.step == 9


def test_zeros_left_by_a_power_cut_hide_no_step(saves):
    path = stored(saves, steps=3, seed="a")
    path.write_bytes(path.read_bytes() + bytes(300_000))
    assert read_progress(str(path)).entries[-1].step == 3
    saves.resume().submit("5")
    assert len(Replay(str(path)).entries) == 5


@pytest.mark.parametrize("change", [{"gridgames_format": 99, "setup": 0}, {"variant": "sequel"}])
def test_unreadable_runs_are_left_alone_and_hide_no_other(saves, change):
    good, newer, noise = (stored(saves, steps=2, seed="a") for _ in range(3))
    rewrite(newer, 0, lambda header: header.update(change))
    noise.write_bytes(bytes(range(256)))
    os.utime(good, (1, 1))
    before = newer.read_bytes(), noise.read_bytes()
    listed = {run["id"]: run["status"] for run in json.loads(command("runs", "--json")[1])}
    assert listed == {good.stem: "playing", newer.stem: "newer", noise.stem: "damaged"}
    for path, cause in (newer, "newer gridgames"), (noise, "not a gridgames run"):
        status, _, errors = command("resume", path.stem)
        assert (status, errors.count("\n"), cause in errors) == (2, 1, True)
    assert "cannot be opened" in command("resume")[1]
    assert (newer.read_bytes(), noise.read_bytes()) == before


def test_a_run_that_was_mailed_as_text_still_opens(saves):
    path = stored(saves, "forest", seed="é")
    entries = Replay(str(path)).entries
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert (Replay(str(path)).entries, Replay(str(path)).damage) == (entries, "")


@pytest.mark.parametrize(
    ("number", "change"),
    [
        (0, lambda header: header.update(game="../../os")),
        (0, lambda header: header.update(game="chess")),
        (0, lambda header: header["setup"].update(seed="\x1b[2J")),
        (0, lambda header: header.update(started=1e300)),
        (1, lambda entry: entry["state"]["galaxy"]["player"].update(cell=100)),
        (1, lambda entry: entry["state"]["galaxy"]["player"]["systems"].update(hull=0)),
        (1, lambda entry: entry["state"]["galaxy"].update(weather="fair")),
        (1, lambda entry: entry["state"]["galaxy"].update(enemies=[])),
        (1, lambda entry: entry["state"].update(phase="\x1b[2J")),
        (1, lambda entry: entry.update(action="\x1b[2J")),
        (1, lambda entry: entry["messages"][0].update(text="x" * 2000)),
    ],
)
def test_an_altered_run_is_refused_whole(saves, number, change):
    path = stored(saves, steps=2, seed="a")
    rewrite(path, number, change)
    with pytest.raises(BadInput, match=path.stem) as refusal:
        Replay(str(path))
    assert str(refusal.value).isprintable()


def test_a_received_runs_text_is_shown_as_text(saves, tmp_path):
    def poison(entry):
        entry["messages"] = [{"type": "hit", "text": "\x1b]0;owned\x07"}]
        entry["trace"] = ["\x1b]0;owned\x07"]
        entry["result"]["ending"]["text"] = "\x1b]0;owned\x07"

    path = stored(saves, "forest", seed="a")
    rewrite(path, -1, poison)
    output = (
        command("replay", path, "--cast", tmp_path / "out.cast")[1] + command("replay", path)[1]
    )
    frames = (tmp_path / "out.cast").read_text(encoding="utf-8").splitlines()[1:]
    for shown in output, "".join(json.loads(frame)[2] for frame in frames):
        assert r"\x1b]0;owned" in shown
        assert "\x1b]" not in shown


def test_limits(saves, monkeypatch):
    path = stored(saves, steps=2)
    path.write_bytes(path.read_bytes() + b"\n" * 2000)
    with pytest.raises(BadInput, match="over 1000 of its lines"):
        read_whole(str(path))
    monkeypatch.setattr(run_reader, "SIZE_LIMIT", 1000)
    with pytest.raises(BadInput, match="larger than the limit"):
        read_whole(str(path))
