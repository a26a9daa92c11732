"""From the keys that the player has bound to the keys that pages know, and back."""

from gridgames.store.settings import COMMANDS, Settings

UNBOUND = "unbound"


class Keymap:
    def __init__(self, settings: Settings) -> None:
        self.bindings = settings.bindings()
        self._known = {key: UNBOUND for key in COMMANDS.values() if not key.isdigit()}
        self._known |= {key: COMMANDS[name] for name, key in self.bindings.items()}
        # Only those that differ, as pairs, so that lines which show keys can be cached.
        self.relabelled = tuple(
            (known, self.bindings[name] or "none")
            for name, known in COMMANDS.items()
            if not known.isdigit() and self.bindings[name] != known
        )

    def known(self, pressed: str) -> str:
        return self._known.get(pressed, pressed)

    def label(self, known: str) -> str:
        return dict(self.relabelled).get(known, known)
