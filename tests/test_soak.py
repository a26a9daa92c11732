"""Quick, seeded versions of scripts/soak.py."""

from math import inf

import pytest
from soaks import files, games, pages


def test_random_input_through_the_real_program():
    pytest.importorskip("termios", reason="needs a Unix terminal")
    from soaks import screen

    seen = screen.run(1200, seed=1)
    assert seen["inputs"] == 1200
    assert seen["play"]


def test_random_input_on_every_page():
    seen = pages.run(3000, seed=1)
    assert {"TitlePage", "PlayPage", "ReaderPage", "LookPage"} <= set(seen)


def test_invariants_hold_at_every_step():
    assert games.run(30, seed=1).total() > 500


def test_mangled_input_loads_or_is_refused():
    results = files.run(80, seed=1, slowest_seconds=inf)
    for parser in "map", "scenario", "pack", "run file", "settings":
        assert min(results[f"{parser} loaded"], results[f"{parser} refused"]) > 5
