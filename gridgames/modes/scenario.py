"""What scenario files have in common: TOML, a title, a briefing and a map."""

import re
import textwrap
import unicodedata
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import Annotated, Any, TypeVar

import msgspec
import tomli
from msgspec import Meta, Struct

from gridgames.content.mistakes import choose_from, in_plain_words
from gridgames.core.errors import BadBoard
from gridgames.core.grid import Cell
from gridgames.core.map_text import read_cells, where
from gridgames.core.text import as_id, nearest, printable, split_lines


class Scenario(Struct, kw_only=True, forbid_unknown_fields=True):
    map: str
    game: str = ""
    title: Annotated[str, Meta(min_length=1, max_length=60)] = "Scenario"
    briefing: Annotated[str, Meta(max_length=240)] = ""

    @property
    def opening(self) -> str:
        briefing = " ".join(self.briefing.split())
        text = f"{self.title}: {briefing}" if briefing else self.title
        return printable(unicodedata.normalize("NFC", text))[:1000]

    def cells(self, glyphs: Container[str], legend: str) -> dict[Cell, str]:
        try:
            return read_cells(unindented(self.map), glyphs, legend)
        except BadBoard as error:
            raise BadBoard(f"map: {error}") from None


def unindented(drawing: str) -> str:
    """Spaces are cells, unless dots are drawn for those, or the closing quotes are set in too."""
    *rows, last = split_lines(drawing.replace("\N{NO-BREAK SPACE}", " "))
    if "." in drawing:
        return textwrap.dedent("\n".join([*rows, last]))
    if rows and last.isspace() and all(row.startswith(last) for row in rows if row.strip()):
        return "\n".join(row.removeprefix(last) for row in rows)
    return drawing


T = TypeVar("T", bound=Scenario)


def parse(text: str, kind: type[T], game: str) -> T:
    # Space after opening quotes cannot be seen, and would add a row to the map.
    text = re.sub(r"""(\"{3}|'{3})[^\S\r\n]+(?=\r?\n)""", r"\1", text)
    try:
        table: dict[str, Any] = tomli.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadBoard(f"not valid TOML: {str(error)[:200]}") from None
    if as_id(named := str(table.get("game", game))) != game:
        raise BadBoard(f"game: this says {named[:40]!r}, but it is being played as {game}")
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        raise BadBoard(_key_first(str(error), kind)) from None


def _key_first(message: str, kind: type[Scenario]) -> str:
    cause, _, path = message.partition(" - at ")
    key = path.strip("`$.")
    if field := re.fullmatch(
        r"Object (contains unknown|missing required) field `(.*)`", cause, re.S
    ):
        key = f"{key}.{field[2][:60]}".lstrip(".")
        cause = _misplaced(field[2], kind) if "unknown" in field[1] else "this key is needed"
    elif cause == "Expected `array`, got `object`":
        cause = f"write [[{key}]], with double brackets, above each one"
    return f"{key}: {in_plain_words(cause)}"


def _misplaced(key: str, kind: type[Scenario]) -> str:
    places = list(_places(msgspec.inspect.type_info(kind), "at the top, above any table"))
    if homes := [place for name, place in places if name == key]:
        return f"it belongs {' or '.join(homes)}"
    return f"there is no such key{nearest(key, [name for name, _ in places])}"


def _places(table: Any, place: str) -> Iterator[tuple[str, str]]:
    """Every key of a table and of those inside it, and where it is written."""
    for field in table.fields:
        name, item = field.encode_name, getattr(field.type, "item_type", None)
        yield name, place
        if isinstance(field.type, msgspec.inspect.StructType):
            yield from _places(field.type, f"under [{name}]")
        elif isinstance(item, msgspec.inspect.StructType):
            yield from _places(item, f"under [[{name}]]")


def one_of(key: str, value: str, choices: Mapping[str, object] | Sequence[str]) -> str:
    """The id that a value means. It may also be the name that the game shows."""
    wanted = as_id(value).removeprefix("the_")
    if wanted in choices:
        return wanted
    for choice, entry in choices.items() if isinstance(choices, Mapping) else ():
        if as_id(getattr(entry, "name", "")).removeprefix("the_") == wanted != "":
            return choice
    raise BadBoard(f"{key}: there is no {value[:40]!r}{choose_from(wanted, list(choices))}")


def only_cell(cells: dict[Cell, str], glyph: str, noun: str) -> Cell:
    found = [cell for cell, item in cells.items() if item == glyph]
    if len(found) != 1:
        places = f", at {where(found[0])} and at {where(found[1])}" if found else ""
        raise BadBoard(f"map: it needs one {glyph} for {noun}, and has {len(found)}{places}")
    return found[0]
