"""The settings menu. Each change is saved and takes effect at once."""

from functools import partial

from msgspec.structs import replace

from gridgames.core.errors import BadInput
from gridgames.core.text import printable
from gridgames.store.settings import CHOICES, COMMANDS, OPTIONAL_COMMANDS, key_fault, settings_path
from gridgames.store.settings_writer import save
from gridgames.views.screen.app import App, Dialog
from gridgames.views.screen.pages.menu import Item, KeyActions, MenuPage
from gridgames.views.screen.terminal.keys import BACKSPACE, ENTER, ESCAPE

_EXPLAINED = {
    "theme": ("Theme", "Standard follows the terminal's background; dark and light suit one."),
    "colours": ("Colours", "Choose fewer if the terminal shows fewer than it claims."),
    "board": ("Board", "Auto has pictures in a large window. Lined has a border round each cell."),
    "ascii": ("ASCII drawing", "For fonts without box-drawing characters or arrows."),
    "animation": ("Animation", "Any key skips an animation, whatever its speed."),
    "confirm_fatal": (
        "Confirm fatal moves",
        "A move that may be fatal needs Enter, when a safe one exists.",
    ),
    "mouse": ("Mouse", "While it is on, most terminals need Shift to select text."),
    "letters": (
        "Direction letters",
        "vi is y k u, h . l, b j n. block is u i o, j k l, m , . for laptops.",
    ),
    "top_row": ("Top row of keys", "On an AZERTY keyboard it can play 1 to 9 without Shift."),
}


class SettingsPage(MenuPage):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Settings", [])
        self._binding: str | None = None  # The command whose new key is awaited.
        self._refresh()

    def takes_any_key(self) -> bool:
        return self._binding is not None

    def question(self) -> str | None:
        return self._binding

    def press(self, key: str) -> None:
        if self._binding is None:
            super().press(key)
            return
        command, self._binding = self._binding, None
        try:
            if key != ESCAPE:
                self._bind(command, key)
        finally:
            self._refresh()

    def _refresh(self) -> None:
        settings, items = self.app.settings, []
        for name, (label, detail) in _EXPLAINED.items():
            value = getattr(settings, name)
            shown = {True: "yes", False: "no"}.get(value, value)
            items.append(
                Item(f"{label:<24}{shown}", detail, {ENTER: ("change", partial(self._cycle, name))})
            )
        for command, key in settings.bindings().items():
            shown = "press it now" if command == self._binding else key or "none"
            label = f"Key for {command.replace('_', ' '):<16}{shown}"
            detail = f"Also in {settings_path()}"
            key_actions: KeyActions = {ENTER: ("rebind", partial(self._await_key, command))}
            if command in OPTIONAL_COMMANDS:
                key_actions[BACKSPACE] = ("unbind", partial(self._bind, command, ""))
            items.append(Item(label, printable(detail), key_actions))
        self.items = items

    def _cycle(self, name: str) -> None:
        choices = CHOICES[name]
        value = choices[(choices.index(getattr(self.app.settings, name)) + 1) % len(choices)]
        try:
            self.app.change_setting(name, value)
        finally:
            self._refresh()

    def _await_key(self, command: str) -> None:
        self._binding = command
        self._refresh()

    def _bind(self, command: str, key: str) -> None:
        """A key that is in use changes places, so that no command is left without one."""
        if fault := key_fault(command, key):
            raise BadInput(f"that key cannot be bound: {fault}")
        settings = self.app.settings
        bindings, changes = settings.bindings(), {command: key}
        for other in COMMANDS:
            if key and bindings[other] == key and other != command:
                if other in OPTIONAL_COMMANDS:
                    changes[other] = ""
                elif bindings[command]:
                    changes[other] = bindings[command]
        self.app.adopt(replace(settings, keys=settings.keys | changes))
        self._refresh()
        for name, bound in changes.items():
            save(settings_path(), f"keys.{name}", bound)
            if name != command:
                self.app.dialog = Dialog(
                    f"{key} was taken, so {name.replace('_', ' ')} is now {bound or 'unbound'}.", {}
                )
