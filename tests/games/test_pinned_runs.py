"""Whole runs by a bot. A change to one is a change to a campaign's rules, or to that bot."""

import json
from pathlib import Path

import pytest
from pinned import fingerprint

PINNED = json.loads(Path(__file__).with_name("pinned_runs.json").read_text())


@pytest.mark.parametrize("run", PINNED)
def test_a_bot_plays_the_same_run(run):
    game, start, difficulty, bot = run.split()
    assert fingerprint(game, start, int(difficulty), bot=bot) == PINNED[run]
