"""What real keypads send after Esc, for 7 8 9 4 5 6 1 2 3 0, Enter and minus."""

KEYS = [*"7894561230", "enter", "keypad minus"]
_ROWS = {
    "xterm, application": "OH OA [5~ OD OE OC OF OB [6~ [2~ OM Om",
    "xterm, normal": "[H [A [5~ [D [E [C [F [B [6~ [2~",
    "tmux and screen": "[1~ OA [5~ OD OE OC [4~ OB [6~ [2~ OM Om",
    "urxvt, macOS Terminal and PuTTY": "Ow Ox Oy Ot Ou Ov Oq Or Os Op OM Om",
    "urxvt, normal": "[7~ [A [5~ [D Ou [C [8~ [B [6~ [2~",
    "Linux console": "[1~ [A [5~ [D [G [C [4~ [B [6~ [2~",
}
FORMS = {
    "\x1b" + tail: key
    for row in _ROWS.values()
    for tail, key in zip(row.split(), KEYS, strict=False)
}

UNKNOWN = [
    "\x1b[15~",
    "\x1b[1;5A",
    "\x1bOP",
    "\x1bO2Q",
    "\x1b[[A",
    "\x1b[2$",
    "\x1b[M#55",
    "\x1b[<0;12;7m",
    "\x1b[?62;1;6c",
    "\x1b[?2004;2$y",
    "\x1b]11;rgb:1234/5678/9abc\x07",
    "\x1bP1$r0;3m\x1b\\",
    "\x1b\x1b[A",
    "\x1bq",
    "\x1b-",
]
