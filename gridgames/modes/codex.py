"""A campaign's content as a list to read."""

from typing import Any

from gridgames.modes.campaign import Campaign
from gridgames.modes.choices.menus import ground_of, reply_parts
from gridgames.modes.content import in_use
from gridgames.modes.entries import Layout, Occasion, Region, Upgrade
from gridgames.modes.journey import SET_PIECE


def codex(game: Campaign[Any]) -> list[dict[str, str | bool]]:
    """Entries of one kind come together."""
    content, rows = game.content, []
    for entry in in_use(content.entries).values():
        text = game.describe(entry)
        if isinstance(entry, Region):
            text = ground_of(content, entry)
        elif isinstance(entry, Layout):
            text = text or f"Some {content.board_noun}s have this shape."
        elif isinstance(entry, Occasion):
            for reply in entry.answers:
                text += f" {reply.name}: {' '.join([part for part, _ in reply_parts(game, reply)])}"
        row: dict[str, str | bool] = {
            "id": entry.id,
            "kind": entry.kind,
            "name": entry.title,
            "text": text,
        }
        if isinstance(entry, Upgrade):
            row["active"] = entry.active
            row["rarity"] = entry.rarity
        if entry.id != SET_PIECE:
            rows.append(row)
    kinds = list(dict.fromkeys(row["kind"] for row in rows))
    return sorted(rows, key=lambda row: kinds.index(row["kind"]))
