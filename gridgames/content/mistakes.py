"""From msgspec's complaint about a table to the key, the cause and the nearest right name."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec import ValidationError, inspect

from gridgames.core.text import nearest, quoted

_LIST_LIMIT = 20
_PLAIN = {
    "int": "a whole number",
    "float": "a number",
    "str": "text in quotes",
    "bool": "true or false",
    "array": "a [list]",
    "object": "a {table}",
    ">=": "at least",
    "<=": "at most",
}


def choose_from(wrong: str, names: Sequence[str]) -> str:
    """What to say after a wrong name."""
    if not names:
        return "; it takes none"
    listing = ", ".join(names[:_LIST_LIMIT]) + (", ..." if len(names) > _LIST_LIMIT else "")
    return nearest(wrong, names) or f"; choose from {listing}"


def explained(error: ValidationError, kind: type, table: object) -> tuple[str, str]:
    """The key beneath the table, as `.effects[0].do`, and the cause."""
    cause, _, path = (
        str(error).rpartition(" - at ") if " - at `" in str(error) else (str(error), "", "")
    )
    key = path.removeprefix("`key` in ").strip("`$")
    expected, value = _at(key, inspect.type_info(kind), table)
    if field := re.fullmatch(
        r"Object (contains unknown|missing required) field `(.*)`", cause, re.S
    ):
        key = f"{key}.{field[2][:40]}"
        if "missing" in field[1]:
            return key, "this key is needed"
        known = [one.encode_name for one in getattr(expected, "fields", ()) if one.name != "id"]
        return key, f"there is no such key{choose_from(field[2], known)}"
    if cause.startswith(("Invalid value", "Invalid enum")) and (words := _words(expected)):
        return key, f"there is no {quoted(str(value))}{choose_from(str(value), words)}"
    if cause.startswith("Expected `object") and isinstance(value, str) and _words(expected):
        return key, f'write it as {{ do = "{value[:40]}" }}'
    if "matching regex" in cause:
        form = getattr(expected, "description", "") or "lower-case letters, digits and _"
        return key, f"expected {form}, not {quoted(str(value))}"
    return key, in_plain_words(cause)


def in_plain_words(cause: str) -> str:
    """msgspec names types as Python and JSON do."""
    cause = cause.replace(" | null", "").replace("`", "")
    if cause.startswith("Expected"):
        cause = re.sub(r"^(Expected \w+) (?=[<>])", r"\1 of ", cause)
        cause = re.sub(r"\w+|[<>]=", lambda word: _PLAIN.get(word[0], word[0]), cause)
    return cause[:1].lower() + cause[1:200]


def _at(key: str, expected: Any, value: Any) -> tuple[Any, Any]:
    """The type that belongs at a key, and the value that is there."""
    for name, index in re.findall(r"\.(\w+)|\[(\d+|\.\.\.)\]", key):
        expected = _unwrapped(expected)
        if name == "do":
            return expected, value.get(name)
        expected = _meant(expected, value)
        if name:
            expected = next(field.type for field in expected.fields if field.encode_name == name)
            value = value.get(name)
        elif index.isdigit():
            expected = getattr(expected, "item_type", None) or expected.item_types[int(index)]
            value = value[int(index)]
        else:
            return expected.value_type, ""
    if isinstance(expected, inspect.Metadata):
        return _Described(expected), value
    return _meant(expected, value), value


class _Described:
    def __init__(self, expected: inspect.Metadata) -> None:
        self.description = (expected.extra_json_schema or {}).get("description", "")


def _unwrapped(expected: Any) -> Any:
    return expected.type if isinstance(expected, inspect.Metadata) else expected


def _meant(expected: Any, value: Any) -> Any:
    """Of several words, the one that a table says it is."""
    tag = value.get("do") if isinstance(value, dict) else ""
    options = [one for one in getattr(expected, "types", ()) if getattr(one, "tag", None) == tag]
    return options[0] if options else expected


def _words(expected: Any) -> list[str]:
    if isinstance(expected, inspect.LiteralType):
        return [str(value) for value in expected.values]
    if isinstance(expected, inspect.EnumType):
        return [member.value for member in expected.cls]
    return [one.tag for one in getattr(expected, "types", [expected]) if getattr(one, "tag", None)]
