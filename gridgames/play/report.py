"""A run as data: one line of the JSON protocol, and what the Python API returns."""

from typing import Any

from msgspec import Struct

from gridgames.core.state import GameStatus


class Report(Struct, frozen=True):
    game: str
    variant: str
    seed: str
    turn: int
    phase: str
    status: GameStatus
    grid: list[str]
    player: dict[str, int]
    enemies: list[dict[str, Any]]
    actions: list[str]
    events: list[dict[str, int | str]]
    cheat: bool
    debug: bool
    score: int
    campaign: dict[str, Any] | None
    error: str | None
