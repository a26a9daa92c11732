"""From the keys that the player has bound to the keys that pages know, and back."""

import re

from gridgames.core.scene import Role
from gridgames.store.settings import COMMANDS, Settings
from gridgames.views.keyboards import AZERTY_DIGITS, as_qwerty
from gridgames.views.screen.drawing.canvas import Span
from gridgames.views.screen.terminal.keys import KEYPAD_MINUS, LEAVE

UNBOUND = "unbound"
NO_KEY = "·"


class Keymap:
    def __init__(self, settings: Settings) -> None:
        self.bindings = settings.bindings()
        self._known = {key: UNBOUND for key in COMMANDS.values() if not key.isdigit()}
        self._known[KEYPAD_MINUS] = LEAVE if settings.keys.get("leave") != "" else UNBOUND
        if settings.top_row == "azerty":
            self._known |= AZERTY_DIGITS
        self._known |= {key: COMMANDS[name] for name, key in self.bindings.items()}
        self.relabelled = {
            known: self.bindings[name] or NO_KEY
            for name, known in COMMANDS.items()
            if not known.isdigit() and self.bindings[name] != known
        }

    def known(self, pressed: str) -> str:
        """A key with no binding of its own is taken for the one in its place on QWERTY."""
        if len(pressed) == 1:
            for key in pressed, pressed.lower(), as_qwerty(pressed):
                if key in self._known:
                    return self._known[key]
            return as_qwerty(pressed)[:1] or pressed
        return self._known.get(pressed, pressed)

    def reworded(self, span: Span) -> Span:
        """Pages name keys as they know them. An aimed action is its key and then a digit."""
        text, role = span
        if role is Role.KEY:
            return re.sub(r"(?<!\S)\S(?=[1-9]?(?!\S))", self._label, text), role
        return span

    def _label(self, known: re.Match[str]) -> str:
        return self.relabelled.get(known[0], known[0])
