"""The player's settings: what they are, and reading them from a TOML file."""

import os
import re
import unicodedata
from typing import Any

from msgspec import Struct

from gridgames.core.errors import BadInput
from gridgames.core.text import as_id, nearest, printable, quoted, split_lines
from gridgames.store.places import settings_folder
from gridgames.store.user_files import read_text

CHOICES: dict[str, tuple[str | bool, ...]] = {
    "theme": ("standard", "dark", "light", "colour-blind", "high-contrast", "monochrome"),
    "colours": ("auto", "16", "8"),
    "board": ("auto", "letters", "lined"),
    "ascii": (False, True),
    "animation": ("normal", "fast", "off", "slow"),
    "confirm_fatal": (True, False),
    "mouse": (True, False),
    "letters": ("vi", "block"),
    "top_row": ("digits", "azerty"),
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
    "leave": "-",
}
OPTIONAL_COMMANDS = ("leave",)  # These may have no key.
_LETTERS = {"vi": "ykuh.lbjn", "block": "uiojklm,."}
# Digits and these have fixed uses, and the rest begin the sequences that terminals send.
RESERVED = "0123456789<>/ cgr[]OP^"
_BAD_LINE_LIMIT = 20


class Settings(Struct, frozen=True):
    theme: str = "standard"
    colours: str = "auto"
    board: str = "auto"
    ascii: bool = False
    animation: str = "normal"
    confirm_fatal: bool = True
    mouse: bool = True
    letters: str = "vi"
    top_row: str = "digits"
    keys: dict[str, str] = {}

    def bindings(self) -> dict[str, str]:
        """The key of each command. One that has lost its key to another has none."""
        usual = COMMANDS | dict(zip(COMMANDS, _LETTERS[self.letters], strict=False))
        usual["messages"] = "p" if self.letters == "block" else "m"
        if self.top_row == "azerty":
            usual["leave"] = ""
        taken = set(self.keys.values())
        return {
            name: self.keys.get(name, "" if key in taken else key) for name, key in usual.items()
        }


def settings_path() -> str:
    return os.path.join(settings_folder(), "settings.toml")


def key_fault(command: str, key: object) -> str:
    """Why a key cannot be bound, or nothing if it can."""
    if key == "" and command in OPTIONAL_COMMANDS:
        return ""
    if not isinstance(key, str) or len(key) != 1 or not key.isprintable():
        return "expected one letter or sign, in quotes"
    return f"{quoted(key)} has a fixed use" if key in RESERVED else ""


def load(path: str) -> tuple[Settings, list[str]]:
    """The settings, and a line about each entry that was wrong and so ignored."""
    if not os.path.exists(path):
        return Settings(), []
    try:
        lines = split_lines(read_text(path))
    except BadInput as error:
        return Settings(), [str(error)]
    table, bad_lines = parse(lines)
    faults = [
        f"line {at + 1}, {quoted(lines[at])}: not valid TOML, or a repeat" for at in bad_lines
    ]
    if table is None:
        table, faults = {}, [*faults[:1], "too much is not valid TOML, so none of it applies"]
    table = {as_id(name).replace("color", "colour"): value for name, value in table.items()}
    keys = table.pop("keys") if isinstance(table.get("keys"), dict) else {}
    settings = Settings(**_chosen(table, faults), keys=_bound(keys, faults))
    for name, key in settings.bindings().items():
        if not key and name not in OPTIONAL_COMMANDS:
            faults.append(f"keys.{name}: has lost its key")
    return settings, [printable(f"{os.path.basename(path)}: {fault}") for fault in faults]


def _chosen(table: dict[str, Any], faults: list[str]) -> dict[str, Any]:
    chosen = {}
    for name, value in table.items():
        allowed, spelled = CHOICES.get(name, ()), _respelled(value)
        if any(spelled == choice and type(spelled) is type(choice) for choice in allowed):
            chosen[name] = spelled
        elif allowed:
            faults.append(f"{name}: choose from {', '.join(map(literal, allowed))}")
        elif name in COMMANDS:
            faults.append(f"{name}: it belongs under [keys]")
        elif isinstance(value, dict) and (inside := [key for key in value if key in CHOICES]):
            faults.append(f"{name[:40]}.{inside[0]}: it belongs at the top, above any table")
        else:
            faults.append(f"{name[:40]}: no such setting{nearest(name, [*CHOICES, 'keys'])}")
    return chosen


def _bound(keys: dict[str, Any], faults: list[str]) -> dict[str, str]:
    bound: dict[str, str] = {}
    for written, key in keys.items():
        name = as_id(written)
        key = unicodedata.normalize("NFC", key) if isinstance(key, str) else key
        if name in CHOICES:
            fault = "it belongs at the top, above [keys]"
        elif name not in COMMANDS:
            fault = f"no such command{nearest(name, COMMANDS)}"
        elif key in bound.values():
            fault = f"{quoted(key)} is bound already"
        else:
            fault = key_fault(name, key)
        if fault:
            faults.append(f"keys.{written[:40]}: {fault}")
        else:
            bound[name] = key
    return bound


def parse(lines: list[str]) -> tuple[dict[str, Any] | None, list[int]]:
    """Lines that are not TOML are left out and listed, so that they cannot spoil the others."""
    import tomli

    def is_toml(line: str) -> bool:
        try:
            tomli.loads(line)
        except (ValueError, RecursionError):
            return False
        return True

    lines, bad_lines = list(lines), list[int]()
    while len(bad_lines) < _BAD_LINE_LIMIT:
        try:
            return tomli.loads("\n".join(lines) + "\n"), bad_lines
        except (ValueError, RecursionError) as error:
            found = re.search(r"at line (\d+)", str(error))
            # An unclosed quote is reported at the end of the text, not on its line.
            unclosed = (at for at, line in enumerate(lines, 1) if not is_toml(line))
            number = min(int(found[1]), len(lines)) if found else next(unclosed, 0)
            if not number:
                break
            bad_lines.append(number - 1)
            lines[number - 1] = ""
    return None, bad_lines


def _respelled(value: object) -> object:
    if type(value) is int:
        return str(value)
    if not isinstance(value, str):
        return value
    return re.sub(r"[ _]", "-", value.strip().lower()).replace("color", "colour")


def literal(value: str | bool) -> str:
    return str(value).lower() if isinstance(value, bool) else f'"{value}"'
