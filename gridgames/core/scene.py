"""What a game hands to a view: cells, gauges, choices and prose, with no layout or colour."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from gridgames.core.grid import CELLS, SIZE, Cell
from gridgames.core.state import Amount
from gridgames.core.text import Name, Prose

ARROWS = dict(zip("78946123", "↖↑↗←→↙↓↘", strict=True))
Label = Annotated[str, Meta(pattern=r"\A[ -~]{0,24}\Z")]


class Role(StrEnum):
    """What a piece of text means. A theme decides how that looks."""

    PLAIN = "plain"
    STRONG = "strong"
    FAINT = "faint"
    GOOD = "good"
    WARNING = "warning"
    DANGER = "danger"
    ENERGY = "energy"
    EERIE = "eerie"
    PLAYER = "player"
    ENEMY = "enemy"
    GOAL = "goal"
    IMPACT = "impact"
    SELECTED = "selected"


class Tile(Struct, frozen=True):
    """One character in a cell; an animation may use up to three."""

    glyph: str
    role: Role


def grid_rows(tiles: dict[Cell, Tile]) -> list[str]:
    """The board as ten strings, with a dot for an empty cell."""
    glyphs = ["."] * len(CELLS)
    for cell, tile in tiles.items():
        glyphs[cell] = tile.glyph
    board = "".join(glyphs)
    return [board[start : start + SIZE] for start in CELLS[::SIZE]]


class Gauge(Struct, frozen=True):
    """A row of a status panel. It has a bar when `fill`, from 0 to 1, is given."""

    label: str
    reading: str
    role: Role = Role.PLAIN
    fill: float | None = None


class Panel(Struct, frozen=True):
    title: str
    gauges: tuple[Gauge, ...]
    heading: str = ""  # Names the readings' columns.


class Choice(Struct, frozen=True):
    """What a keypad key would do now. Labels have room for eight characters."""

    action: str
    label: str
    role: Role = Role.PLAIN
    death_chance: float = 0.0


class Scene(Struct, frozen=True):
    tiles: dict[Cell, Tile]
    focus: Cell
    panels: tuple[Panel, ...]  # The player's own comes first.
    prompt: str
    keypad: dict[str, Choice]  # Legal keys only.
    advice: str  # Up to 27 characters that explain the keypad's labels.
    urgent: bool = False  # The phase has changed what the keys do.

    def action_for(self, key: str) -> str:
        """An illegal key goes to the rules as it is, so that they can give the reason."""
        return self.keypad[key].action if key in self.keypad else key

    def avoidable_death_chance(self, key: str) -> float:
        """The key's chance of death, when another key has none."""
        if key not in self.keypad or all(choice.death_chance for choice in self.keypad.values()):
            return 0.0
        return self.keypad[key].death_chance


class Beam(Struct, frozen=True):
    """A line across the border between two adjacent cells."""

    origin: Cell
    target: Cell
    role: Role


class Frame(Struct, frozen=True):
    """The whole board at one moment of an animation."""

    tiles: dict[Cell, Tile]
    seconds: float
    beams: tuple[Beam, ...] = ()


class Message(Struct, frozen=True, omit_defaults=True):
    """A line for the player. Programs also get its `type` and `facts`."""

    type: Name
    text: Prose
    role: Role = Role.PLAIN
    facts: dict[Name, int | Name] = {}


class Ending(Struct, frozen=True):
    headline: Label
    text: Prose
    role: Role
    points: Annotated[tuple[tuple[Label, Amount], ...], Meta(max_length=8)]

    @property
    def score(self) -> int:
        return sum(points for _, points in self.points)
