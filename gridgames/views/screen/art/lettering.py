"""Headlines in large letters."""

from gridgames.core.scene import Role
from gridgames.views.screen.art.colours import ROLE_PIXELS, pixel
from gridgames.views.screen.art.sheet import Sheet, half_block
from gridgames.views.screen.drawing.canvas import Line, centred, text_line
from gridgames.views.screen.drawing.theme import Skin

_LETTERS = {
    "A": ".#. #.# ### #.# #.#",
    "B": "##. #.# ##. #.# ##.",
    "C": ".## #.. #.. #.. .##",
    "D": "##. #.# #.# #.# ##.",
    "E": "### #.. ##. #.. ###",
    "F": "### #.. ##. #.. #..",
    "G": ".### #... #.## #..# .###",
    "H": "#.# #.# ### #.# #.#",
    "I": "### .#. .#. .#. ###",
    "J": "..# ..# ..# #.# .#.",
    "K": "#..# #.#. ##.. #.#. #..#",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "##. #.# ##. #.. #..",
    "Q": ".##. #..# #..# #.#. .#.#",
    "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.",
    "U": "#..# #..# #..# #..# .##.",
    "V": "#...# #...# .#.#. .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#.# #.# .#. #.# #.#",
    "Y": "#.# #.# .#. .#. .#.",
    "Z": "### ..# .#. #.. ###",
    " ": ".. .. .. .. ..",
}
_FADES = {
    Role.STRONG: "wwlls",
    Role.ENERGY: "wCCBb",
    Role.EERIE: "wMPPp",
    Role.GOOD: "wYYGg",
    Role.DANGER: "YORRr",
}


def headline(text: str, role: Role, skin: Skin, rows: int, width: int) -> list[Line]:
    """The largest lettering that fits, centred. There is none for text that it cannot spell."""
    if skin.ascii or not set(text.upper()) <= _LETTERS.keys():
        return []
    letters = [_LETTERS[letter].split() for letter in text.upper()]
    pixels = [".".join(row) for row in zip(*letters, strict=True)]
    scale = 2 if rows > len(pixels) and 2 * len(pixels[0]) <= width else 1
    if rows < 3 or len(pixels[0]) > width:
        return []
    if skin.painted:
        return _painted(pixels, role, skin, scale, width)
    pixels = [row for row in ["." * len(pixels[0]), *pixels] for _ in range(scale)]
    texts = [
        "".join([half_block(upper, lower) * scale for upper, lower in zip(*pixels[at : at + 2])])  # noqa: B905
        for at in range(0, len(pixels), 2)
    ]
    return [centred(text_line(row, role), width) for row in texts]


def _painted(pixels: list[str], role: Role, skin: Skin, scale: int, width: int) -> list[Line]:
    sheet = Sheet(3 * scale, width, pixel("k", skin), skin)
    shades = (
        _FADES.get(role, _FADES[Role.STRONG])
        if skin.colours == 256
        else ROLE_PIXELS.get(role, "w") * 5
    )
    rows = [row.replace("#", shade) for row, shade in zip(pixels, shades, strict=True)]
    sheet.stamp(rows, 1, (width - scale * len(rows[0])) // 2, scale)
    return list(sheet.block())
