"""The player's settings: what they are, and reading them from a TOML file."""

import os
import re
from typing import Any

from msgspec import Struct

from gridgames.core.errors import BadInput
from gridgames.core.text import printable, quoted
from gridgames.store.places import settings_folder
from gridgames.store.user_files import read_text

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
RESERVED = "0123456789-<>/ cgr[]OPX^_"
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
                f"choose from {', '.join(map(literal, allowed))}" if allowed else "no such setting"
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
            unclosed = (at for at, line in enumerate(lines, 1) if table_in(line) is None)
            number = min(int(found[1]), len(lines)) if found else next(unclosed, 0)
            if not number:
                break
            faults.append(
                f"line {number}, {quoted(lines[number - 1])}: not valid TOML, or a repeat"
            )
            lines[number - 1] = ""
    return {}, [*faults[:1], "too much is not valid TOML, so none of it applies"]


def table_in(line: str) -> dict[str, Any] | None:
    """What a line means by itself, if it is TOML."""
    import tomllib

    try:
        return tomllib.loads(line)
    except (ValueError, RecursionError):
        return None


def _respelled(value: object) -> object:
    if not isinstance(value, str):
        return value
    return re.sub(r"[ _]", "-", value.strip().lower()).replace("color", "colour")


def literal(value: str | bool) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"'{value}'" if value in '"\\' else f'"{value}"'
