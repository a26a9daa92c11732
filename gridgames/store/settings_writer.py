"""Changing one setting in a file that the player may have edited."""

import os
import shutil
import textwrap
from contextlib import suppress

import tomlkit
from tomlkit.exceptions import TOMLKitError

from gridgames.core.text import as_id, split_lines
from gridgames.store.settings import CHOICES, COMMANDS, literal, parse
from gridgames.store.user_files import file_error, read_text

# While the file is edited, this turns each line that is not TOML into a comment.
_SET_ASIDE = "#\ufffe"


def save(path: str, name: str, value: str | bool) -> None:
    """Set `theme`, say, or `keys.look`, and keep the rest as the player wrote it."""
    text = read_text(path) if os.path.exists(path) else _template()
    lines = split_lines(text)
    for at in parse(lines)[1]:
        lines[at] = _SET_ASIDE + lines[at]
    try:
        document = tomlkit.parse("\n".join(lines).rstrip("\n") + "\n")
        table: dict[str, object] = document
        *outer, entry = name.split(".")
        for part in outer:
            inner = table.setdefault(_as_written(table, part), tomlkit.table())
            if not isinstance(inner, dict):
                raise file_error(path, f"{part} is not a table; mend it by hand")
            table = inner
        table[_as_written(table, entry)] = value
        edited = tomlkit.dumps(document).replace(_SET_ASIDE, "")
    except (TOMLKitError, RecursionError):
        raise file_error(path, "not valid TOML; mend it by hand") from None
    _replace_file(os.path.realpath(path), edited, "\r\n" if "\r\n" in text else "\n")


def _as_written(table: dict[str, object], name: str) -> str:
    return next((written for written in table if as_id(written) == name), name)


def _replace_file(path: str, text: str, newline: str) -> None:
    exists, draft = os.path.exists(path), f"{path}.{os.getpid()}"
    if exists and not os.access(path, os.W_OK):
        raise file_error(path, "read-only, so the change lasts only until you leave")
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(draft, "w", encoding="utf-8", newline=newline) as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if exists:
            shutil.copymode(path, draft)
        os.replace(draft, path)
    except OSError as error:
        with suppress(OSError):
            os.remove(draft)
        raise file_error(path, error.strerror) from None


def _template() -> str:
    lines = [
        f"{name} = {literal(values[0])}  # {', '.join(map(literal, values))}"
        for name, values in CHOICES.items()
    ]
    commands = textwrap.wrap(
        " ".join(COMMANDS), 80, initial_indent="#   ", subsequent_indent="#   "
    )
    return "\n".join([*lines, "", "[keys]", '# Any of these, such as look = "v":', *commands])
