"""A campaign's content as a list to read."""

from typing import Any

from gridgames.modes.campaign import Campaign
from gridgames.modes.content import in_use
from gridgames.modes.entries import Region, Upgrade
from gridgames.modes.journey import SET_PIECE
from gridgames.modes.journey_text import ground_of


def codex(game: Campaign[Any]) -> list[dict[str, str | bool]]:
    """Entries of one kind come together."""
    content, rows = game.content, []
    for entry in in_use(content.entries).values():
        text = game.describe(entry)
        if isinstance(entry, Region):
            text = f"{text} {ground_of(content, entry)}".strip()
        row: dict[str, str | bool] = {
            "id": entry.id,
            "kind": entry.kind,
            "name": entry.title,
            "text": text,
        }
        if isinstance(entry, Upgrade):
            row["active"] = entry.active
        if entry.id != SET_PIECE:
            rows.append(row)
    kinds = list(dict.fromkeys(row["kind"] for row in rows))
    return sorted(rows, key=lambda row: kinds.index(row["kind"]))
