"""Descriptions take their numbers from the rule: "Enemies within {reach cell} take {damage}."."""

import re
from collections.abc import Iterator

from gridgames.content.entry import Table, Word, tables_in, word_for
from gridgames.core.text import counted, nearest

_BLANK = re.compile(r"\{([\w.]+)(?: ([\w ]+))?\}")


def filled(text: str, entry: Table, rules: Table) -> str:
    """Raises ValueError for a blank that names no number, or several that differ."""

    def fill(blank: re.Match[str]) -> str:
        name, noun = blank.groups()
        table = rules if name.startswith("rules.") else entry
        number = _number(name.removeprefix("rules."), table)
        return counted(number, noun) if noun else str(number)

    return _BLANK.sub(fill, text)


def _number(name: str, entry: Table) -> int:
    field = name.rpartition(".")[2]
    found = {value for spelling, value in _spellings(entry, field) if spelling == name}
    if len(found) == 1:
        return found.pop()
    if found:
        exact = [spelling for spelling, _ in _spellings(entry, field) if spelling != name]
        raise ValueError(f"{{{name}}} could be several numbers; write one like {{{exact[-1]}}}")
    fields = {field for _, table in tables_in(entry) for field in table.__struct_fields__}
    known = [spelling for field in sorted(fields) for spelling, _ in _spellings(entry, field)]
    raise ValueError(f"{{{name}}} is no number of this entry{nearest(name, known)}")


def _spellings(entry: Table, field: str) -> Iterator[tuple[str, int]]:
    """A number is named alone, or after its table's key, its word, or its place in a list."""
    for path, table in tables_in(entry):
        value = getattr(table, field, 0) if field in table.__struct_fields__ else 0
        if value and type(value) is int:
            key, _, index = path.rpartition(".")[2].rstrip("]").partition("[")
            prefixes = [key, word_for(type(table).__name__) if isinstance(table, Word) else ""]
            prefixes += [str(int(index) + 1)] if index else []
            yield field, abs(value)
            yield from ((f"{prefix}.{field}", abs(value)) for prefix in prefixes if prefix)
