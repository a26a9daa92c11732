"""What a game hands to a view: cells, gauges, choices and prose, with no layout or colour."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from gridgames.core.grid import CELLS, SIZE, Cell
from gridgames.core.state import Amount, Stored
from gridgames.core.text import Name, Prose

ARROWS = dict(zip("78946123", "↖↑↗←→↙↓↘", strict=True))
Label = Annotated[str, Meta(max_length=40)]


class Role(StrEnum):
    """What a piece of text means. A theme decides how that looks."""

    PLAIN = "plain"
    STRONG = "strong"
    KEY = "key"  # The name of one to press.
    FAINT = "faint"
    GOOD = "good"
    WARNING = "warning"
    DANGER = "danger"
    ENERGY = "energy"
    EERIE = "eerie"
    LIGHT = "light"
    DARK = "dark"
    PLAYER = "player"
    ENEMY = "enemy"
    GOAL = "goal"
    IMPACT = "impact"
    SELECTED = "selected"


ALARMING = (Role.WARNING, Role.DANGER, Role.EERIE)
_NEARLY_AS_SAFE = 0.8  # Of a chance of death.


class Tile(Struct, frozen=True):
    """A cell's character, with a mark on either side. An animation's glyph may fill all three."""

    glyph: str
    role: Role
    left: str = ""  # Dropped where cells are narrow.
    right: str = ""
    left_role: Role = Role.PLAIN

    @property
    def text(self) -> str:
        return (
            f"{self.left:1}{self.glyph}{self.right:1}"
            if len(self.glyph) == 1
            else f"{self.glyph:^3}"
        )


def grid_rows(tiles: dict[Cell, Tile], ground: str = "." * len(CELLS)) -> list[str]:
    """The board as ten strings, with a dot for an empty cell."""
    glyphs = list(ground)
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
    spoken: str = ""  # The whole row, where its shorthand would be noise by ear.


class Panel(Struct, frozen=True):
    title: str
    gauges: tuple[Gauge, ...]
    note: str = ""  # Beside the title.
    legend: str = ""  # In its place: what the readings' shorthand means.


class Choice(Struct, frozen=True):
    """What a keypad key would do now. Labels have room for eight characters."""

    action: str
    label: str
    role: Role = Role.PLAIN
    death_chance: float = 0.0
    cost: int = 0  # Hull or courage lost.
    notes: tuple[str, ...] = ()  # Whatever else it does, as clauses: "loses the freighter".

    @property
    def is_harmful(self) -> bool:
        return self.role in ALARMING or self.death_chance > 0


def fitted_label(*parts: str) -> str:
    """As many of the last parts as a Choice has room for."""
    label = " ".join(filter(None, parts))
    return label if len(label) <= 8 or len(parts) == 1 else fitted_label(*parts[1:])


class Ability(Struct, frozen=True):
    key: str
    label: str  # Up to 11 characters.
    ready: bool
    aimed: bool = True  # It takes a direction, and its action is its key and then that digit.
    spoken: str = ""


class Option(Struct, frozen=True):
    action: str
    name: str
    text: str
    id: str = ""


class Menu(Struct, frozen=True):
    """A choice that takes the board's place."""

    title: str
    options: tuple[Option, ...]
    text: str = ""


class Scene(Struct, frozen=True):
    tiles: dict[Cell, Tile]
    focus: Cell
    panels: tuple[Panel, ...]  # The player's own comes first.
    prompt: str
    keypad: dict[str, Choice]  # Legal keys only.
    advice: str  # Up to 27 characters that explain the keypad's labels.
    urgent: bool = False  # The phase has changed what the keys do.
    abilities: tuple[Ability, ...] = ()
    aiming: str = ""  # The key of the ability that the keypad now directs.
    asides: tuple[Panel, ...] = ()  # Shown where there is room.
    menu: Menu | None = None
    lesson: str = ""  # Stays in view, in place of the asides.
    notes: tuple[str, ...] = ()  # What the board has no room to show, in sentences.
    enemies: int = 0  # How many the player knows of.
    board: int = 0  # Which of a run's boards this is.
    hopeless: bool = False  # Nothing can be won any more, so the player may wait for the end.

    def action_for(self, key: str) -> str:
        """An illegal key goes to the rules as it is, so that they can give the reason."""
        return self.keypad[key].action if key in self.keypad else self.aiming + key

    def avoidable_death_chance(self, key: str) -> float:
        """The key's chance of death, when another key is clearly safer or an ability may help."""
        risk = self.keypad[key].death_chance if key in self.keypad else 0.0
        least = min([choice.death_chance for choice in self.keypad.values()], default=0.0)
        if least < risk * _NEARLY_AS_SAFE or any(ability.ready for ability in self.abilities):
            return risk
        return 0.0

    def key_notes(self) -> list[str]:
        """A line for each note of the keypad's, which names the keys that it is true of."""
        keys_by_note: dict[str, list[str]] = {}
        for key, choice in sorted(self.keypad.items()):
            for note in choice.notes:
                keys_by_note.setdefault(note, []).append(key)
        return [
            f"{'Any key' if len(keys) == len(self.keypad) > 1 else ' '.join(keys)}: {note}."
            for note, keys in keys_by_note.items()
        ]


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


class Message(Stored, frozen=True):
    """A line for the player. Programs also get its `type` and `facts`."""

    type: Name
    text: Prose
    role: Role = Role.PLAIN
    facts: dict[Name, int | Name] = {}


class Ending(Stored, frozen=True):
    headline: Label
    text: Prose
    role: Role
    points: Annotated[tuple[tuple[Label, Amount], ...], Meta(max_length=8)]
    cause: Label = ""  # Of a loss, for statistics.

    @property
    def score(self) -> int:
        return sum(points for _, points in self.points)
