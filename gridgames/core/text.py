"""Small helpers for prose, and for showing text that came from outside."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

# These limits are checked whenever such text is read from a file.
Name = Annotated[str, Meta(pattern=r"\A[a-z0-9_-]{1,32}\Z")]
Prose = Annotated[str, Meta(max_length=1000)]


def printable(text: str) -> str:
    """Spell out whatever a terminal would obey instead of showing."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str, limit: int = 24) -> str:
    """Outside text as it is cited in an error."""
    return f"'{printable(text[:limit])}{'...' if len(text) > limit else ''}'"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(parts: Sequence[str]) -> str:
    return f"{', '.join(parts[:-1])} and {parts[-1]}" if len(parts) > 1 else "".join(parts)


def percent(chance: float) -> str:
    """A chance in whole percent, never rounded to impossible or certain."""
    if 0 < chance < 0.01:
        return "<1%"
    return f"{min(round(chance * 100), 99) if chance < 1 else 100}%"
