"""The bytes that Unix terminals send, as keys."""

import codecs
import re

from gridgames.views.screen.terminal.keys import (
    ENTER,
    ESCAPE,
    KEYPAD_MINUS,
    MINUS_OR_F4,
    ON_DARK,
    ON_LIGHT,
    WHEEL_DOWN,
    WHEEL_UP,
    WIDE_GLYPHS,
    character_key,
    mouse_key,
)

# What follows Esc. Curses' own names cannot serve: KEY_A1 is 7 in xterm but 1 in PuTTY.
_SEQUENCES = {
    sequence.encode(): key
    for key, sequences in {
        "0": "Op [2~",
        "1": "Oq OF [F [4~ [8~",
        "2": "Or OB [B",
        "3": "Os [6~",
        "4": "Ot OD [D",
        "5": "Ou OE [E [G On",
        "6": "Ov OC [C",
        "7": "Ow OH [H [1~ [7~",
        "8": "Ox OA [A",
        "9": "Oy [5~",
        KEYPAD_MINUS: "Om",
        ENTER: "OM",
        MINUS_OR_F4: "OS",
    }.items()
    for sequence in sequences.split()
}

# Four glyphs on the second row, and a question: where is the cursor now? The first row's answer
# would look like a modified F3.
WIDTH_PROBE = "\x1b[2;1H─■→·\x1b[6n\r\x1b[K"
BACKGROUND_PROBE = "\x1b]11;?\x07"
_PROBE_ANSWER = re.compile(rb"\[2;[6-9]R")
# A terminal that does not report the mouse sends several arrows at once for a notch of the wheel.
_NOTCH = re.compile(rb"(\x1b[\[O]([AB]))\1{2,}")

_ESC = b"\x1b"
_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
# After a pause these are typed, and no part of a reply: look with Caps Lock on, and AZERTY's 8.
_LONE_LETTERS = (b"X", b"_")
_WHOLE = re.compile(
    rb"""\x1b+(?:
        \[\[.                           # the Linux console's function keys
      | \[M...                          # an old-style mouse report
      | \[[0-9]+\$                      # rxvt's shifted keys
      | \[(?![\[M])[0-?]*[ -/]*[@-~]
      | O[0-?]*[ @-~]
      | [\]P^_X][^\x07\x1b]*(?:\x07|\x1b\\)   # a terminal's reply
      | [^\[O\]P^_X\x1b]                # Alt and a key
    )""",
    re.VERBOSE | re.DOTALL,
)
_UNFINISHED = re.compile(
    rb"\x1b+(?:\[\[|\[M.{0,2}|\[[0-?]*[ -/]*|O[0-?]*|[\]P^_X][^\x07\x1b]*\x1b?)?\Z", re.DOTALL
)
_BROKEN = re.compile(rb"\x1b+(?:[\[O][ -?]*|[\]P^_X][^\x1b]*)")


def _sequence_key(tail: bytes) -> str | None:
    if report := re.fullmatch(rb"\[<(\d{1,3});(\d{1,4});(\d{1,4})M", tail):
        return mouse_key(int(report[1]), int(report[3]) - 1, int(report[2]) - 1)
    if tail.startswith(b"[M") and len(tail) == 5:
        return mouse_key(tail[2] - 32, tail[4] - 33, tail[3] - 33)
    if colour := re.match(rb"\]11;rgba?:" + rb"/".join([rb"([0-9a-fA-F])\w*"] * 3), tail):
        red, green, blue = (int(digit, 16) for digit in colour.groups())
        return ON_LIGHT if 3 * red + 6 * green + blue > 80 else ON_DARK
    return WIDE_GLYPHS if _PROBE_ANSWER.fullmatch(tail) else None


class KeyDecoder:
    """Turns a Unix terminal's bytes into keys, however they are split between reads."""

    ESCAPE_WAIT = 0.02
    # After this much silence an unfinished sequence or paste is given up.
    SEQUENCE_PATIENCE = 1.0
    PASTE_PATIENCE = 5.0

    def __init__(self, encoding: str = "utf-8") -> None:
        self._characters = codecs.getincrementaldecoder(encoding)("ignore")
        self._held = b""
        self._pasting = False
        self._escape_sent = False
        self._last_input = 0.0

    @property
    def may_be_escape(self) -> bool:
        """Only Esc has come. If nothing follows within ESCAPE_WAIT, call `give_escape`."""
        lone = bool(self._held) and not self._held.strip(_ESC)
        return lone and not self._escape_sent and not self._pasting

    def give_escape(self) -> list[str]:
        """Esc stays held, so that a sequence's late tail is not taken for other keys."""
        presses, self._held, self._escape_sent = len(self._held), _ESC, True
        return [ESCAPE] * presses

    def feed(self, data: bytes, now: float) -> list[str]:
        if len(data) == 1 and data != _ESC and not self._held and not self._pasting:
            return self._typed(data)
        patience = self.PASTE_PATIENCE if self._pasting else self.SEQUENCE_PATIENCE
        if now - self._last_input > patience:
            self._held, self._pasting = b"", False
        elif self._escape_sent and (data[:1] not in b"[O]P^_X" or data in _LONE_LETTERS):
            self._held = b""
        continued = bool(self._held)
        data, self._held = self._held + data, b""
        # A paste may take any time, but a sequence is timed from its first byte.
        if self._pasting or not continued:
            self._last_input = now
        self._escape_sent = False
        if not self._pasting and (notch := _NOTCH.fullmatch(data)):
            return [WHEEL_UP if notch[2] == b"A" else WHEEL_DOWN]
        keys: list[str | None] = []
        at = 0
        while at < len(data):
            if self._pasting:
                at = self._skip_paste(data, at)
            elif data[at] != _ESC[0]:
                keys += self._typed(data[at : at + 1])
                at += 1
            elif whole := _WHOLE.match(data, at):
                self._pasting = whole[0].endswith(_PASTE_START)
                keys.append(_SEQUENCES.get(whole[0][1:]) or _sequence_key(whole[0][1:]))
                at = whole.end()
            elif _UNFINISHED.match(data, at):
                self._held = data[at:]
                self._last_input = now if at else self._last_input
                break
            else:
                broken = _BROKEN.match(data, at)
                at = broken.end() if broken else at + 1
        return [key for key in keys if key]

    def _typed(self, byte: bytes) -> list[str]:
        return [key for char in self._characters.decode(byte) if (key := character_key(char))]

    def _skip_paste(self, data: bytes, at: int) -> int:
        end = data.find(_PASTE_END, at)
        if end < 0:
            self._held = data[at:][-len(_PASTE_END) :]
            return len(data)
        self._pasting = False
        return end + len(_PASTE_END)
