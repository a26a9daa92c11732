"""Descriptions take their numbers from the rule: "Enemies within {reach cell} take {damage}."."""

import re
from collections.abc import Iterator

from msgspec import Struct

from gridgames.content.entry import Word, tables_in, word_for
from gridgames.core.text import counted, nearest

Tables = list[tuple[str, Struct]]

_BLANK = re.compile(r"\{([\w.]+)(?: ([\w ]+))?\}")


def filled(text: str, entry: Struct, rules: Struct) -> str:
    """Raises ValueError for a blank that names no number, or several that differ."""
    own = tables_in(entry)

    def fill(blank: re.Match[str]) -> str:
        name, noun = blank.groups()
        tables = tables_in(rules) if name.startswith("rules.") else own
        number = _number(name.removeprefix("rules."), tables)
        return counted(number, noun) if noun else str(number)

    return _BLANK.sub(fill, text)


def _number(name: str, tables: Tables) -> int:
    spellings = list(_spellings(tables, name.rpartition(".")[2]))
    found = {value for spelling, value in spellings if spelling == name}
    if len(found) == 1:
        return found.pop()
    if found:
        exact = [spelling for spelling, _ in spellings if spelling != name]
        raise ValueError(f"{{{name}}} could be several numbers; write one like {{{exact[-1]}}}")
    fields = {field for _, table in tables for field in table.__struct_fields__}
    known = [spelling for field in sorted(fields) for spelling, _ in _spellings(tables, field)]
    raise ValueError(f"{{{name}}} is no number of this entry{nearest(name, known)}")


def _spellings(tables: Tables, field: str) -> Iterator[tuple[str, int]]:
    """A number is named alone, or after its table's key, its word, or its place in a list."""
    for path, table in tables:
        value = getattr(table, field) if field in table.__struct_fields__ else 0
        if value and type(value) is int:
            key, _, index = path.rpartition(".")[2].rstrip("]").partition("[")
            prefixes = [key, word_for(type(table).__name__) if isinstance(table, Word) else ""]
            prefixes += [str(int(index) + 1)] if index else []
            yield field, abs(value)
            yield from ((f"{prefix}.{field}", abs(value)) for prefix in prefixes if prefix)
