import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from key_forms import FORMS, UNKNOWN

from gridgames.views.screen.terminal.key_decoder import KeyDecoder
from gridgames.views.screen.terminal.keys import ESCAPE, ON_DARK, PDCURSES_BUTTONS, PDCURSES_KEYS


def decode(*pieces, gap=0.03):
    decoder, keys = KeyDecoder(), []
    for number, piece in enumerate(pieces):
        keys += decoder.feed(piece, number * gap)
        if decoder.may_be_escape:
            keys += decoder.give_escape()
    return keys


def splits(text):
    data = text.encode()
    yield [data]
    yield [bytes([byte]) for byte in data]
    yield from ([data[:at], data[at:]] for at in range(1, len(data)))


def test_a_key_in_any_pieces_is_that_key_and_no_other():
    for form, key in FORMS.items():
        for pieces in splits(form):
            assert decode(*pieces, b"?") in ([key, "?"], [ESCAPE, key, "?"]), pieces


@pytest.mark.parametrize("sequence", [s for s in UNKNOWN if len(s) > 2], ids=ascii)
def test_an_unknown_sequence_in_any_pieces_is_no_command(sequence):
    for pieces in splits(sequence):
        keys = [key for key in decode(*pieces, b"?") if key not in (ESCAPE, ON_DARK)]
        # Esc, a pause and an arrow cannot be told from Alt and that arrow.
        assert keys == ["?"] or (sequence.startswith("\x1b\x1b") and keys == ["8", "?"]), pieces


def test_a_paste_in_any_pieces_is_nothing():
    for pieces in splits("\x1b[200~12\x1b[Aq\r-\x1b[201~"):
        assert decode(*pieces, b"6") in (["6"], [ESCAPE, "6"]), pieces


def test_keys_after_a_lone_escape_still_work():
    assert decode(b"\x1b", b"q") == [ESCAPE, "q"]
    assert decode(b"\x1b", b"\x1b[A") == [ESCAPE, "8"]
    assert decode(b"\x1b", b"\x1b") == [ESCAPE, ESCAPE]


@given(st.lists(st.binary(max_size=6).map(lambda tail: b"\x1b" + tail), max_size=5))
def test_after_any_noise_and_a_pause_keys_work(pieces):
    decoder = KeyDecoder()
    for piece in pieces:
        decoder.feed(piece, 0)
    assert decoder.feed(b"6", 6) == ["6"]


def test_alt_p_does_not_swallow_a_steady_typist_for_ever():
    assert "3" in decode(b"\x1bP", *[b"3"] * 15, gap=0.12)


def test_windows_keypad_codes():
    assert [PDCURSES_KEYS[code] for code in range(449, 458)] == list("789456123")
    assert [PDCURSES_KEYS[code] for code in (506, 459, 464, 358)] == [
        "0",
        "enter",
        "keypad minus",
        "1",
    ]


@pytest.mark.skipif(sys.platform != "win32", reason="the numbers are those of PDCurses")
def test_every_kind_of_left_click_counts_on_windows():
    import curses

    kinds = curses.BUTTON1_PRESSED, curses.BUTTON1_CLICKED, curses.BUTTON1_DOUBLE_CLICKED
    assert [PDCURSES_BUTTONS[kind] for kind in kinds] == [0, 0, 0]


@pytest.mark.parametrize(("encoding", "letter"), [("utf-8", "д"), ("gbk", "亍"), ("koi8-r", "д")])
def test_a_letter_of_any_alphabet_is_one_key(encoding, letter):
    decoder = KeyDecoder(encoding)
    assert [key for byte in letter.encode(encoding) for key in decoder.feed(bytes([byte]), 0)] == [
        letter
    ]


def test_a_wheel_that_is_sent_as_arrows_is_a_wheel():
    assert decode(b"\x1bOA" * 3, b"\x1b[B" * 5, b"\x1bOA") == ["wheel up", "wheel down", "8"]


def test_an_underscore_begins_a_reply_only_if_it_comes_with_the_escape():
    assert decode(b"\x1b_Gi=3;OK\x1b\\", b"\x1b", b"_") == [ESCAPE, "_"]
