"""From the keys that the player has bound to the keys that pages know, and back."""

import re

from gridgames.core.scene import Role
from gridgames.store.settings import COMMANDS, Settings
from gridgames.views.screen.canvas import Span

UNBOUND = "unbound"
NO_KEY = "·"


class Keymap:
    def __init__(self, settings: Settings) -> None:
        self.bindings = settings.bindings()
        self._known = {key: UNBOUND for key in COMMANDS.values() if not key.isdigit()}
        self._known |= {key: COMMANDS[name] for name, key in self.bindings.items()}
        self.relabelled = {
            known: self.bindings[name] or NO_KEY
            for name, known in COMMANDS.items()
            if not known.isdigit() and self.bindings[name] != known
        }

    def known(self, pressed: str) -> str:
        return self._known.get(pressed, pressed)

    def reworded(self, span: Span) -> Span:
        """Pages name keys as they know them: alone in a span, or in prose between backticks."""
        text, role = span
        if role is Role.KEY:
            return re.sub(r"(?<!\S)\S(?!\S)", self._label, text), role
        if "`" in text:  # An aimed action is its key and then a digit.
            return re.sub(r"(?<=`).(?=[1-9]?`)", self._label, text), role
        return span

    def _label(self, known: re.Match[str]) -> str:
        return self.relabelled.get(known[0], known[0])
