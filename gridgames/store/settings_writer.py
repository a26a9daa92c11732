"""Changing one setting in a file that the player may have edited."""

import os
import re
from contextlib import suppress

from gridgames.store.settings import CHOICES, COMMANDS, key_fault, literal, table_in
from gridgames.store.user_files import file_error, read_text


def save(path: str, name: str, value: str | bool) -> None:
    """Change one line, and keep the rest of the file as the player wrote it."""
    lines = read_text(path).splitlines() if os.path.exists(path) else _TEMPLATE.splitlines()
    lines = [part for line in lines for part in _spread_out(line)]
    table, _, entry = name.rpartition(".")
    headers = [at for at, line in enumerate(lines) if line.lstrip().startswith("[")]
    start = (
        next((at + 1 for at in headers if re.match(r"\s*\[\s*keys\s*\]", lines[at])), None)
        if table
        else 0
    )
    if start is None and any(re.match(r"\s*keys\s*\.", line) for line in lines):
        start, entry = 0, name
    elif start is None:
        lines += ["", "[keys]"]
        start = len(lines)
    end = next((at for at in headers if at >= start), len(lines))
    pattern = rf"""\s*["']?{re.escape(entry)}["']?\s*=\s*("[^"]*"|'[^']*'|[^#]*?)(\s*#.*)?$"""
    found = next(
        ((at, match) for at in range(start, end) if (match := re.match(pattern, lines[at]))), None
    )
    line = f"{entry} = {literal(value)}"
    if found:
        lines[found[0]] = line + (found[1][2] or "")
    else:
        lines.insert(start, line)
    _replace_file(os.path.realpath(path), "\n".join(lines) + "\n")


def _replace_file(path: str, text: str) -> None:
    draft = f"{path}.{os.getpid()}"
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(draft, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    except OSError as error:
        with suppress(OSError):
            os.remove(draft)
        raise file_error(path, error.strerror) from None


def _spread_out(line: str) -> list[str]:
    """An inline table of keys as a line for each, so that one of them can be changed."""
    keys = (table_in(line) or {}).get("keys") if re.match(r"\s*keys\s*=", line) else None
    if not isinstance(keys, dict) or not all(
        name in COMMANDS and not key_fault(key) for name, key in keys.items()
    ):
        return [line]
    hashes = (at for at, char in enumerate(line) if char == "#" and table_in(line[:at]))
    comment = [line[at:] for at in hashes][:1]
    return comment + [f"keys.{name} = {literal(key)}" for name, key in keys.items()]


_TEMPLATE = "\n".join(
    [
        *(
            f"{name} = {literal(values[0])}  # {', '.join(map(literal, values))}"
            for name, values in CHOICES.items()
        ),
        "",
        '# Any of these, such as look = "v":',
        *(
            f"#   {' '.join(list(COMMANDS)[first : first + 9])}"
            for first in range(0, len(COMMANDS), 9)
        ),
        "[keys]",
    ]
)
