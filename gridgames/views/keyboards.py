"""What a key means on a keyboard that is not a plain QWERTY one."""

import unicodedata

# The French and Belgian top rows, which give digits only with Shift.
AZERTY_DIGITS = dict(zip("&é\"'(-è_çà§!", "123456789068", strict=True))

# Other alphabets, by where their letters lie on the keys.
_LATIN = str.maketrans(
    "йцукенгшщзфывапролдячсмитьбюі" + "ςερτυθιοπασδφγηξκλζχψωβνμ",
    "qwertyuiopasdfghjklzxcvbnm,.s" + "wertyuiopasdfghjklzxcvbnm",
)


def as_qwerty(text: str) -> str:
    """The same keys without Caps Lock, another alphabet, or an input method's wide forms."""
    return unicodedata.normalize("NFKC", text).lower().translate(_LATIN)
