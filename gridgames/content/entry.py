"""What every piece of content has, in any game."""

from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import astuple

from gridgames.core.sprites import Sprite
from gridgames.core.text import Name

Number = Annotated[int, Meta(ge=0, le=99)]
Change = Annotated[int, Meta(ge=-99, le=99)]
Reach = Annotated[int, Meta(ge=1, le=9)]
Worth = Annotated[float, Meta(ge=-1000, le=1000)]  # To the bots, and so to tips.
Title = Annotated[str, Meta(min_length=1, max_length=24)]
Words = Annotated[str, Meta(max_length=240)]
Ids = Annotated[tuple[Name, ...], Meta(max_length=32)]


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A TOML table. `names` says which of its keys hold ids, and of what kinds."""

    names: ClassVar[dict[str, tuple[str, ...]]] = {}


def tables_in(table: Struct, path: str = "") -> list[tuple[str, Struct]]:
    """A table and all those inside it, each with its key."""
    found = [(path, table)]
    for field, value in zip(table.__struct_fields__, astuple(table), strict=True):
        if not value or type(value) is str:
            continue
        if isinstance(value, Struct):
            found += tables_in(value, f"{path}.{field}")
        elif isinstance(value, tuple) and isinstance(value[0], Struct):
            for at, item in enumerate(value):
                found += tables_in(item, f"{path}.{field}[{at}]")
    return found


def word_for(class_name: str) -> str:
    return "".join([f"_{char.lower()}" if char.isupper() else char for char in class_name])[1:]


class Word(Table, frozen=True, tag_field="do", tag=word_for):
    """A word of a game's vocabulary. `LayMines` is written `{ do = "lay_mines" }`."""


class Entry(Table, frozen=True, kw_only=True):
    """One whole piece, written `[kind.id]`."""

    kind: ClassVar[str]
    id: Name
    name: Title
    text: Words = ""
    sprite: Sprite = ""
    # It is met in no new run, but stays so that stored runs still open.
    retired: bool = False
    # These are read only when they are run.
    examples: Annotated[tuple[dict[str, Any], ...], Meta(max_length=8)] = ()

    @property
    def title(self) -> str:
        return self.name[0].upper() + self.name[1:]
