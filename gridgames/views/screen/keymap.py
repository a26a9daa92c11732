"""From the keys that the player has bound to the keys that pages know, and back."""

import re

from gridgames.store.settings import COMMANDS, Settings

UNBOUND = "unbound"
NO_KEY = "·"


class Keymap:
    def __init__(self, settings: Settings) -> None:
        self.bindings = settings.bindings()
        self._known = {key: UNBOUND for key in COMMANDS.values() if not key.isdigit()}
        self._known |= {key: COMMANDS[name] for name, key in self.bindings.items()}
        # Only those that differ, as pairs, so that lines which show keys can be cached.
        self.relabelled = tuple(
            (known, self.bindings[name] or NO_KEY)
            for name, known in COMMANDS.items()
            if not known.isdigit() and self.bindings[name] != known
        )

    def known(self, pressed: str) -> str:
        return self._known.get(pressed, pressed)

    def reworded(self, prose: str) -> str:
        """Prose names a key, or an action that begins with one, between backticks."""
        return re.sub(r"(?<=`).(?=[1-9]?`)", lambda key: self.label(key[0]), prose)

    def label(self, known: str) -> str:
        return dict(self.relabelled).get(known, known)
