"""What a game hands to a view: cells, gauges, choices and prose, with no layout."""

from enum import IntEnum, StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gridgames.core.grid import CELLS, SIZE, Cell, place
from gridgames.core.sprites import Palette
from gridgames.core.state import Amount, Stored
from gridgames.core.text import Name, Prose, listed

ARROWS = dict(zip("78946123", "↖↑↗←→↙↓↘", strict=True))
HULL, SHIELDS = "♥", "♦"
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


class Tile(Struct, frozen=True, cache_hash=True):
    """One thing on a board: a piece, a sign or terrain. A faint one is only remembered.

    Bulk fills its cell, an area can be stood on, and an item has a picture but is on no board.
    """

    glyph: str
    role: Role
    name: str = ""
    sprite: str = ""
    form: Literal["thing", "boss", "bulk", "area", "item"] = "thing"
    wash: int | None = None  # The colour of an area.
    aim: str = ""  # An arrow, and then ! if it is alert.
    hull: int = 0
    shields: int = 0
    state: str = ""  # A word of up to seven letters, whose first four can stand alone.


class Danger(Struct, frozen=True):
    """What is lost by ending the turn in a cell."""

    amount: int
    sources: tuple[Tile, ...]  # The aim of each points from it to the cell.
    role: Role = Role.DANGER
    piercing: bool = False
    fatal: bool = False  # To the piece that is there.


class Mark(Struct, frozen=True):
    """A cell picked out by an aim, a look or an animation."""

    text: str  # Up to four characters.
    role: Role
    key: str = ""  # The direction that brings this about.


class Light(IntEnum):
    UNSEEN = 0
    REMEMBERED = 1
    FAR = 2
    MIDDLE = 3
    NEAR = 4


class Layers(Struct, frozen=True):
    """All of a board but its pieces."""

    ground: dict[Cell, Tile] = {}
    signs: dict[Cell, tuple[Tile, ...]] = {}
    dangers: dict[Cell, Danger] = {}
    marks: dict[Cell, Mark] = {}
    light: tuple[Light, ...] = ()  # For each cell, on a board that has darkness.
    palette: Palette | None = None  # Without one, cells have borders.

    def things(self, tiles: dict[Cell, Tile]) -> dict[Cell, tuple[Tile, ...]]:
        """What each cell holds, the most important first."""
        things = {cell: (tile,) for cell, tile in self.ground.items()} | self.signs
        for cell in self.signs.keys() & self.ground.keys():
            ground, signs = self.ground[cell], self.signs[cell]
            things[cell] = (*signs, ground) if ground.form == "area" else (ground, *signs)
        for cell, tile in tiles.items():
            things[cell] = (tile, *things.get(cell, ()))
        return things


def stacked(placed: list[tuple[Cell, Tile]]) -> dict[Cell, tuple[Tile, ...]]:
    """Signs by their cells. Those that share a cell keep their order."""
    signs: dict[Cell, tuple[Tile, ...]] = {}
    for cell, sign in placed:
        signs[cell] = (*signs.get(cell, ()), sign)
    return signs


class Vista(Struct, frozen=True):
    """A picture for a screen that has no board."""

    cast: tuple[Tile, ...]
    backdrop: tuple[Tile, ...] = ()
    palette: Palette = Palette()
    on_land: bool = False


def grid_rows(tiles: dict[Cell, Tile], ground: str = "." * len(CELLS)) -> list[str]:
    """The board as ten strings, with a dot for an empty cell."""
    glyphs = list(ground)
    for cell, tile in tiles.items():
        glyphs[cell] = tile.glyph
    board = "".join(glyphs)
    return [board[start : start + SIZE] for start in CELLS[::SIZE]]


class Gauge(Struct, frozen=True):
    """A row of a status panel: a sentence, or a label and its reading."""

    label: str
    reading: str
    role: Role = Role.PLAIN
    fill: float | None = None  # Of a bar, from 0 to 1.
    spoken: str = ""  # The whole row, where it would be unclear by ear.
    sign: str = ""  # What stands for this number on the board.
    tile: Tile | None = None
    brief: str = ""  # The reading, where there is little room.
    detail: str = ""  # Shown beside its picture, where there is room for one.


class Panel(Struct, frozen=True):
    title: str
    gauges: tuple[Gauge, ...]
    note: str = ""  # Beside the title.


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
    label: str
    ready: bool
    aimed: bool = True  # It takes a direction, and its action is its key and then that digit.
    spoken: str = ""


class Option(Struct, frozen=True):
    action: str
    name: str
    text: str
    id: str = ""
    vista: Vista | None = None
    parts: tuple[tuple[str, Role], ...] = ()  # Its text, where each part has a line of its own.


class Waypoint(Struct, frozen=True):
    """A board on an act's map."""

    name: str
    action: str = ""  # The one that chooses it now.
    passed: bool = False
    missed: bool = False  # It can no longer be reached.


class ActMap(Struct, frozen=True):
    forks: tuple[tuple[Waypoint, tuple[Waypoint, ...]], ...]  # Each first board, and what follows.
    finale: str


class Menu(Struct, frozen=True):
    """A choice that takes the board's place."""

    title: str
    options: tuple[Option, ...]
    text: str = ""
    opens: str = ""  # The name of the act that begins with this choice.
    map: ActMap | None = None
    vista: Vista | None = None


class Leg(Struct, frozen=True):
    """An act of a run."""

    name: str
    boards: range
    finale: Tile | None = None  # If it is known.


class Scene(Struct, frozen=True):
    tiles: dict[Cell, Tile]  # The pieces.
    focus: Cell
    panels: tuple[Panel, ...]  # The player's own comes first.
    prompt: str
    keypad: dict[str, Choice]  # Legal keys only.
    advice: str  # A sentence about the choice in hand.
    layers: Layers = Layers()
    urgent: bool = False  # The phase has changed what the keys do.
    abilities: tuple[Ability, ...] = ()
    aiming: str = ""  # The key of the ability that the keypad now directs.
    asides: tuple[Panel, ...] = ()  # Shown where there is room.
    menu: Menu | None = None
    lesson: str = ""  # Stays in view, in place of the asides.
    legs: tuple[Leg, ...] = ()
    on_land: bool = False
    company: tuple[Tile, ...] = ()  # Who travels with the player.
    enemies: int = 0  # How many the player knows of.
    board: int = 0  # Which of a run's boards this is.
    hopeless: bool = False  # Nothing can be won any more, so the player may wait for the end.

    @property
    def bordered(self) -> bool:
        """It has the plain look of a classic game, with no place and no cast to name."""
        return self.layers.palette is None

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
        """The keypad's notes, with a line for each set of keys that some are true of."""
        keys_by_note: dict[str, list[str]] = {}
        for key, choice in sorted(self.keypad.items()):
            for note in choice.notes:
                keys_by_note.setdefault(note, []).append(key)
        notes_by_keys: dict[str, list[str]] = {}
        for note, keys in keys_by_note.items():
            others = sorted(self.keypad.keys() - keys)
            named = (
                f"All but {', '.join(others)}"
                if len(keys) > 2 * len(others) + 1
                else ", ".join(keys)
            )
            named = "Any key" if len(keys) > 1 and not others else named
            notes_by_keys.setdefault(named, []).append(note)
        return [f"{keys}: {'; '.join(notes)}." for keys, notes in notes_by_keys.items()]

    def covered(self) -> list[str]:
        """A line for whatever a cell may have no room to show."""
        lines = []
        for cell, (top, *rest) in sorted(self.layers.things(self.tiles).items()):
            if rest[1:] or (rest and rest[0].form != "area" and top.hull):
                names = listed([tile.name.lower() for tile in rest])
                lines.append(f"At {place(cell)}, under {top.glyph}: {names}.")
        return lines


class Beam(Struct, frozen=True):
    """A shot, which has flown some of the way from one cell to another."""

    origin: Cell
    target: Cell
    role: Role
    flown: float = 1.0


class Traveller(Struct, frozen=True):
    """A piece between two cells."""

    tile: Tile
    origin: Cell
    target: Cell
    part: float  # Of the way.


class Frame(Struct, frozen=True):
    """The whole board at one moment of an animation."""

    tiles: dict[Cell, Tile]
    seconds: float
    layers: Layers = Layers()
    beams: tuple[Beam, ...] = ()
    travellers: tuple[Traveller, ...] = ()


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
