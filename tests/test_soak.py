"""Quick, seeded versions of scripts/soak.py."""

import soak


def test_random_input_on_every_screen():
    pages = soak.keys(4000, seed=1)
    assert {"TitlePage", "PlayPage", "ReaderPage", "LookPage"} <= set(pages)


def test_invariants_hold_at_every_step():
    assert soak.games(30, seed=1) > 500


def test_mangled_files_load_or_are_refused():
    results = soak.files(400, seed=1)
    assert min(results["loaded"], results["refused"]) > 50
