"""Small helpers for prose, and for showing text that came from outside."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta

# These limits are checked whenever such text is read from a file.
Name = Annotated[str, Meta(pattern=r"\A[a-z0-9_-]{1,32}\Z")]
Prose = Annotated[str, Meta(max_length=1000)]
# Hints for breaking and joining, which word processors leave in text.
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060\ufeff"


def printable(text: str) -> str:
    """Spell out whatever a terminal would obey instead of showing."""
    if text.isprintable():
        return text
    return "".join(map(_printable, text))


def _printable(char: str) -> str:
    if char.isprintable():
        return char
    if unicodedata.category(char) == "Zs":
        return " "
    return "" if char in _INVISIBLE else ascii(char)[1:-1]


def split_lines(text: str) -> list[str]:
    return re.split(r"\r\n|\r|\n", text)


def as_id(name: str) -> str:
    """An id as people write it, "Warp shock" or "hare's-foot", as the program does."""
    return re.sub(r"[\s_-]+", "_", re.sub("['’]", "", name.strip().lower()))


def nearest(wrong: str, names: Iterable[str]) -> str:
    """A suggestion to follow an error, if one of the names is close."""
    from difflib import get_close_matches

    found = get_close_matches(wrong[:40].lower(), list(names), 1)
    return f"; did you mean {found[0]}?" if found else ""


def quoted(text: str, limit: int = 24) -> str:
    """Outside text as it is cited in an error."""
    return f"'{printable(text[:limit])}{'...' if len(text) > limit else ''}'"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(parts: Sequence[str]) -> str:
    return f"{', '.join(parts[:-1])} and {parts[-1]}" if len(parts) > 1 else "".join(parts)


def sentences(*parts: str | None) -> str:
    """Those that are not empty, as one paragraph."""
    return " ".join(filter(None, parts))


def percent(chance: float) -> str:
    """A chance in whole percent, never rounded to impossible or certain."""
    if 0 < chance < 0.01:
        return "<1%"
    return f"{min(round(chance * 100), 99) if chance < 1 else 100}%"


def a_or_an(noun: str) -> str:
    return f"{'an' if noun[0] in 'AEIOUaeiou' else 'a'} {noun}"
