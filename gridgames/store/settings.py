"""The player's settings: a TOML file that the menu and the player both edit."""

import os
import re
from contextlib import suppress
from typing import Any

from msgspec import Struct

from gridgames.core.errors import BadInput
from gridgames.core.text import printable, quoted
from gridgames.store.places import settings_folder
from gridgames.store.user_files import file_error, read_text

CHOICES: dict[str, tuple[str | bool, ...]] = {
    "theme": ("standard", "dark", "light", "colour-blind", "high-contrast", "monochrome"),
    "ascii": (False, True),
    "animation": ("normal", "fast", "off", "slow"),
    "confirm_fatal": (True, False),
    "mouse": (True, False),
    "letters": ("vi", "block"),
}
# Each command that can be bound, and the key by which the program knows it.
COMMANDS = {
    **dict(
        zip(
            "up_left up up_right left pass right down_left down down_right".split(),
            "789456123",
            strict=True,
        )
    ),
    **{f"ability_{number}": key for number, key in enumerate("asdf", 1)},
    "lantern": "w",
    "look": "x",
    "messages": "m",
    "tip": "t",
    "help": "?",
    "quit": "q",
}
_LETTERS = {"vi": "ykuh.lbjn", "block": "uiojklm,."}
# Digits and these have fixed uses, and the rest begin the sequences that terminals send.
RESERVED = "0123456789-<> cgr[]OPX^_"
_BAD_LINE_LIMIT = 20


class Settings(Struct, frozen=True):
    theme: str = "standard"
    ascii: bool = False
    animation: str = "normal"
    confirm_fatal: bool = True
    mouse: bool = True
    letters: str = "vi"
    keys: dict[str, str] = {}

    def bindings(self) -> dict[str, str]:
        """The key of each command. One that has lost its key to another has none."""
        usual = COMMANDS | dict(zip(COMMANDS, _LETTERS[self.letters], strict=False))
        usual["messages"] = "p" if self.letters == "block" else "m"
        taken = set(self.keys.values())
        return {
            name: self.keys.get(name, "" if key in taken else key) for name, key in usual.items()
        }


def settings_path() -> str:
    return os.path.join(settings_folder(), "settings.toml")


def key_fault(key: object) -> str:
    """Why a key cannot be bound, or nothing if it can."""
    if not isinstance(key, str) or len(key) != 1 or not " " <= key <= "~":
        return "expected one letter or sign, in quotes"
    return f"{quoted(key)} has a fixed use" if key in RESERVED else ""


def load(path: str) -> tuple[Settings, list[str]]:
    """The settings, and a line about each entry that was wrong and so ignored."""
    if not os.path.exists(path):
        return Settings(), []
    try:
        table, faults = _parse(read_text(path))
    except BadInput as error:
        return Settings(), [str(error)]
    keys = table.pop("keys", {})
    bound: dict[str, str] = {}
    if not isinstance(keys, dict):
        keys, table["keys"] = {}, keys
    chosen: dict[str, Any] = {}
    for name, value in table.items():
        allowed = CHOICES.get(name, ())
        spelled = _respelled(value)
        if any(spelled == choice and type(spelled) is type(choice) for choice in allowed):
            chosen[name] = spelled
        else:
            cause = (
                f"choose from {', '.join(map(_literal, allowed))}" if allowed else "no such setting"
            )
            faults.append(f"{name[:40]}: {cause}")
    for name, key in keys.items():
        fault = key_fault(key) if name in COMMANDS else "no such command"
        if fault or key in bound.values():
            faults.append(f"keys.{name[:40]}: {fault or quoted(key) + ' is bound already'}")
        else:
            bound[name] = key
    settings = Settings(keys=bound, **chosen)
    faults += [
        f"keys.{name}: has lost its key" for name, key in settings.bindings().items() if not key
    ]
    return settings, [printable(f"{os.path.basename(path)}: {fault}") for fault in faults]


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
    line = f"{entry} = {_literal(value)}"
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


def _parse(text: str) -> tuple[dict[str, Any], list[str]]:
    """A line that is not TOML is left out, so that it cannot spoil the others."""
    import tomllib

    lines = re.split(r"\r\n|\r|\n", text)
    faults: list[str] = []
    while len(faults) < _BAD_LINE_LIMIT:
        try:
            return tomllib.loads("\n".join(lines) + "\n"), faults
        except (ValueError, RecursionError) as error:
            found = re.search(r"at line (\d+)", str(error))
            # An unclosed quote is reported at the end of the text, not on its line.
            unclosed = (at for at, line in enumerate(lines, 1) if _table_in(line) is None)
            number = min(int(found[1]), len(lines)) if found else next(unclosed, 0)
            if not number:
                break
            faults.append(
                f"line {number}, {quoted(lines[number - 1])}: not valid TOML, or a repeat"
            )
            lines[number - 1] = ""
    return {}, [*faults[:1], "too much is not valid TOML, so none of it applies"]


def _table_in(line: str) -> dict[str, Any] | None:
    import tomllib

    try:
        return tomllib.loads(line)
    except (ValueError, RecursionError):
        return None


def _spread_out(line: str) -> list[str]:
    """An inline table of keys as a line for each, so that one of them can be changed."""
    keys = (_table_in(line) or {}).get("keys") if re.match(r"\s*keys\s*=", line) else None
    if not isinstance(keys, dict) or not all(
        name in COMMANDS and not key_fault(key) for name, key in keys.items()
    ):
        return [line]
    return [f"keys.{name} = {_literal(key)}" for name, key in keys.items()]


def _respelled(value: object) -> object:
    if not isinstance(value, str):
        return value
    return re.sub(r"[ _]", "-", value.strip().lower()).replace("color", "colour")


def _literal(value: str | bool) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"'{value}'" if value in '"\\' else f'"{value}"'


_TEMPLATE = "\n".join(
    [
        *(
            f"{name} = {_literal(values[0])}  # {', '.join(map(_literal, values))}"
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
