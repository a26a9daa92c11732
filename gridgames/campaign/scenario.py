"""What scenario files have in common: TOML, a title, a briefing and a map."""

import re
from collections.abc import Collection, Container
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from gridgames.core.errors import BadBoard
from gridgames.core.grid import Cell
from gridgames.core.map_text import read_cells, where
from gridgames.core.text import printable


class Scenario(Struct, kw_only=True, forbid_unknown_fields=True):
    map: str
    title: Annotated[str, Meta(min_length=1, max_length=60)] = "Scenario"
    briefing: Annotated[str, Meta(max_length=240)] = ""

    @property
    def opening(self) -> str:
        briefing = " ".join(self.briefing.split())
        return printable(f"{self.title}: {briefing}" if briefing else self.title)[:1000]

    def cells(self, glyphs: Container[str], legend: str) -> dict[Cell, str]:
        try:
            return read_cells(self.map, glyphs, legend)
        except BadBoard as error:
            raise BadBoard(f"map: {error}") from None


T = TypeVar("T", bound=Scenario)


def parse(text: str, kind: type[T]) -> T:
    try:
        return msgspec.toml.decode(text, type=kind)
    except msgspec.ValidationError as error:
        raise BadBoard(_key_first(str(error))) from None
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise BadBoard(f"not valid TOML: {str(error)[:200]}") from None


def _key_first(message: str) -> str:
    cause, _, path = message.partition(" - at ")
    key = path.strip("`$.")
    if field := re.fullmatch(
        r"Object (contains unknown|missing required) field `(.*)`", cause, re.S
    ):
        key = f"{key}.{field[2][:60]}".lstrip(".")
        cause = "there is no such key" if "unknown" in field[1] else "this key is needed"
    cause = cause.replace(" | null", "").replace("`", "")
    return f"{key}: {cause[0].lower()}{cause[1:200]}"


def one_of(key: str, value: str, choices: Collection[str]) -> str:
    if value not in choices:
        raise BadBoard(f"{key}: there is no {value[:40]!r}; choose from {', '.join(choices)}")
    return value


def only_cell(cells: dict[Cell, str], glyph: str, noun: str) -> Cell:
    found = [cell for cell, item in cells.items() if item == glyph]
    if len(found) != 1:
        places = f", at {where(found[0])} and at {where(found[1])}" if found else ""
        raise BadBoard(f"map: it needs one {glyph} for {noun}, and has {len(found)}{places}")
    return found[0]
