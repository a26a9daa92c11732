"""Bringing a stored step up to today's format, as plain data. No file is ever rewritten.

To change a stored shape or id: raise FORMAT, and add to the `MIGRATIONS` of each game that changes.
"""

from typing import Any

from gridgames.games import state_migrations
from gridgames.store.run_format import FORMAT, Header


def migrate(step: dict[str, Any], version: int, header: Header) -> None:
    """Raises ValueError if the step is not in the format that it claims."""
    migrations = state_migrations(header.game)
    try:
        for old in range(version, FORMAT):
            if old in migrations:
                migrations[old](header.variant, step["state"])
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"not a step of format {version}: {error!r}") from None
    step["gridgames_format"] = FORMAT
