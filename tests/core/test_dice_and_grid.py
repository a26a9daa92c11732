from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridgames.core.dice import Dice, chance_of_at_least
from gridgames.core.grid import ADJACENT, CELLS, NEIGHBOURS, cell_at, path_length
from gridgames.core.text import percent, printable


def test_dice_give_the_published_splitmix64_sequence():
    dice = Dice(1234567)
    assert [dice.below(2**64) for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_between_is_even_and_includes_both_ends():
    dice = Dice.seeded("even", "test")
    counts = Counter(dice.between(5, 8) for _ in range(8000))
    assert sorted(counts) == [5, 6, 7, 8]
    assert all(1850 < count < 2150 for count in counts.values())


def test_seeds_and_streams_are_independent():
    pairs = [("a", "b"), ("b", "a"), ("ab", ""), ("", "ab"), ("a", "c")]
    assert len({Dice.seeded(*pair).state for pair in pairs}) == len(pairs)


@given(st.integers(0, 30), st.lists(st.tuples(st.integers(0, 4), st.integers(0, 5)), max_size=4))
def test_chances_equal_a_count_of_all_outcomes(total, spans):
    rolls = [(low, low + extra) for low, extra in spans]
    sums = [sum(faces) for faces in product(*(range(low, high + 1) for low, high in rolls))]
    expected = sum(value >= total for value in sums) / len(sums)
    assert chance_of_at_least(total, rolls) == pytest.approx(expected)


def test_directions_follow_the_keypad():
    assert NEIGHBOURS[55] == dict(zip("78946123", [44, 45, 46, 54, 56, 64, 65, 66], strict=True))
    assert NEIGHBOURS[cell_at(0, 9)] == {"4": 8, "1": 18, "2": 19}


@given(st.sets(st.sampled_from(CELLS), min_size=20, max_size=70), st.sampled_from(CELLS))
def test_path_length_equals_a_plain_search(open_cells, origin):
    steps, queue = {origin: 0}, [origin]
    for cell in queue:
        for neighbour in set(ADJACENT[cell]) & open_cells - set(steps):
            steps[neighbour] = steps[cell] + 1
            queue.append(neighbour)
    bits = sum(1 << cell for cell in open_cells)
    assert [path_length(origin, cell, bits) for cell in CELLS] == list(map(steps.get, CELLS))


def test_percent_never_rounds_to_a_certainty():
    assert [*map(percent, (0, 0.001, 0.56, 0.999, 1))] == ["0%", "<1%", "56%", "99%", "100%"]


def test_control_codes_are_spelled_out():
    assert printable("é\x1b[2J\x9b\u202e\n") == r"é\x1b[2J\x9b\u202e\n"
