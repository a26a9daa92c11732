"""The entries for where a sector lies, and for what must be done there."""

from typing import Annotated, Literal

from msgspec import Meta

from gridgames.content.entry import Change, Number, Reach, Word, Words, Worth
from gridgames.core.text import Name
from gridgames.games.trek.vocabulary.effects import Effects
from gridgames.modes import entries
from gridgames.modes.entries import Few, Period, Places

Direction = Literal["1", "2", "3", "4", "6", "7", "8", "9"]


class Wreck(Word, frozen=True):
    """Destroys an enemy that is shoved into it, unless that is a boss."""


class Blast(Word, frozen=True):
    """Blows up under a ship that enters."""

    damage: Number


class Burn(Word, frozen=True):
    damage: Number
    unseen: bool = False  # Enemies fly into it.


class Drain(Word, frozen=True):
    """Empties shields, and hides the player."""


class Carry(Word, frozen=True):
    """Moves a ship once all fire has landed."""

    way: Direction
    cells: Reach = 1


class Supply(Word, frozen=True):
    hull: Number = 0
    energy: Number = 0
    torpedoes: Number = 0
    scrap: Number = 0
    full_shields: bool = False
    scores: bool = False  # It counts as salvage.
    fragile: bool = False  # Enemy fire destroys it.


class Zone(Word, frozen=True):
    """Where an objective wants you."""


class Beacon(Word, frozen=True):
    pass


class Gate(Word, frozen=True):
    pass


class Terrain(entries.Terrain, frozen=True, kw_only=True):
    names = {"halo": ("terrain",), "becomes": ("terrain",)}
    solid: bool = False
    does: Wreck | Blast | Burn | Drain | Carry | Supply | Zone | Beacon | Gate | None = None
    halo: Name | None = None  # What lies round it.
    # At the end of a turn it is gone, or is other terrain.
    fades: bool = False
    becomes: Name | None = None
    drifts: Few = 0  # Cells to the left, before the enemies move.
    says: Words = ""  # When it is collected; or, after the ship's name, when it is fatal.
    blow: Words = ""  # What the log says has hit a ship, if not its name.
    worth: Worth = 0  # For each step nearer to it.

    def __post_init__(self) -> None:
        if self.does and self.solid != isinstance(self.does, Wreck):
            raise ValueError("solid terrain can do only `wreck`, which needs solid = true")
        passing = self.fades or self.becomes or self.drifts
        if passing and (self.solid or isinstance(self.does, Zone | Beacon | Gate)):
            raise ValueError("what is solid, or is an objective's, cannot fade, change or drift")


class Region(entries.Region, frozen=True, kw_only=True):
    names = {"scatter": ("terrain",), "heart": ("terrain",), "feature": ("terrain",)}
    heart: Name | None = None  # Terrain for the middle of the board.
    places: Places = ()
    effects: Effects = ()
    blow: Words = ""

    def landmarks(self) -> list[str]:
        return [*filter(None, [self.heart]), *[place.terrain for place in self.places]]


class Destroy(Word, frozen=True):
    spares: Few = 0  # The last few of a generated sector, which run.


class ReachGate(Word, frozen=True):
    pass


class Hold(Word, frozen=True):
    """Counts down. It is won too when no enemy is left."""

    names = {"ally": ("ally",), "if_lost": ("objective",)}
    turns: Period
    kill_saves: Few = 0
    counts: Literal["turns", "zone", "set_ups"] = "turns"  # Zone: turns that you end in one.
    ally: Name | None = None
    if_lost: Name | None = None

    def __post_init__(self) -> None:
        if bool(self.ally) != bool(self.if_lost):
            raise ValueError("`ally` and `if_lost` go together")


class Escort(Word, frozen=True):
    names = {"ally": ("ally",), "if_lost": ("objective",)}
    ally: Name
    if_lost: Name


class Raid(Word, frozen=True):
    """Destroy every ship of one class."""

    names = {"enemy": ("enemy",)}
    enemy: Name
    ships: Annotated[int, Meta(ge=1, le=3)]


class Slay(Word, frozen=True):
    pass


class Objective(entries.Objective, frozen=True, kw_only=True):
    win: Destroy | ReachGate | Hold | Escort | Raid | Slay
    fleet: Annotated[int, Meta(ge=5, le=99)]  # The turn on which it arrives.
    reserve: Change = 0  # More ships to come than usual.

    @property
    def ally(self) -> str | None:
        return self.win.ally if isinstance(self.win, Hold | Escort) else None

    def cast(self) -> list[str]:
        quarry = self.win.enemy if isinstance(self.win, Raid) else None
        return [*filter(None, [self.ally, quarry]), *super().cast()]
