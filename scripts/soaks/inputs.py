"""Random input for the full screen."""

import random

KEYS = [
    *"123456789" * 6,
    *"\r\r\r\r\r\r\x1b\x1b\tasdfwrrxmcg?q0 <>hjklt\x7f\x0c`é",
    *(f"\x1b{tail}" for tail in ("[A", "[B", "OC", "OD", "[H", "[F", "[5~", "[6~", "[E", "OS")),
    "\x1b[<64;1;1M",
    "\x1b[<65;1;1M",
    "\x1b[200~55-q\r\x1b[201~",
]
SIZES = [(24, 80)] * 4 + [(16, 50), (17, 79), (23, 51), (30, 80), (70, 240), (24, 114), (5, 9)]
SIZES += [(30, 120), (30, 108), (41, 120), (48, 160), (33, 96)]


def key_or_click(chance: random.Random, rows: int, columns: int) -> str:
    if chance.random() < 0.1:
        return f"\x1b[<0;{chance.randint(1, columns)};{chance.randint(1, rows)}M"
    return chance.choice(KEYS)
