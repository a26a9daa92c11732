"""The entries for ships, and the words for how they move and fire."""

from typing import Annotated

from msgspec import Meta

from gridgames.content.entry import Number, Reach, Word, Words
from gridgames.core.scene import Role
from gridgames.core.text import Name
from gridgames.games.trek.starship import Systems
from gridgames.modes.entries import Board, Few, Period, Piece

Hull = Annotated[int, Meta(ge=1, le=9999)]
Shields = Annotated[int, Meta(ge=0, le=9999)]
Shot = Annotated[int, Meta(ge=0, le=999)]
Eighths = Annotated[int, Meta(ge=-7, le=7)]  # Of a turn, clockwise.


class Hunt(Word, frozen=True, cache_hash=True):
    """Makes for a distance from its target."""

    keep: Reach = 1
    line_up: Annotated[int, Meta(ge=0, le=25)] = 0  # How much it wants a line; a cell is 10.
    restless: bool = False  # It never stays put.
    slow: bool = False  # It moves every other turn.
    settles: bool = False  # It stays put once it can hit.
    leaps: bool = False  # It moves as a knight does in chess.
    follows: bool = False  # Its target is its nearest friend.
    flanks: bool = False  # It wants you between itself and its nearest friend.
    loots: bool = False  # Its target is the nearest scrap, which it takes.


class Mimic(Word, frozen=True):
    """Makes your last move, with left and right exchanged."""


class Wander(Word, frozen=True):
    pass


class Convoy(Word, frozen=True):
    """Makes for the beacon and then the gate."""

    pace: Period  # Unescorted, it moves on one turn in this many.


class Cone(Word, frozen=True, cache_hash=True):
    reach: Reach
    spread: Annotated[int, Meta(ge=1, le=180)] = 46  # Degrees to either side.


class Beams(Word, frozen=True, cache_hash=True):
    reach: Reach
    turns: Annotated[tuple[Eighths, ...], Meta(min_length=1, max_length=8)] = (0,)  # From the aim.
    spins: Eighths = 0  # If given, it does not aim, but turns this far on every turn.

    def __post_init__(self) -> None:
        if len({turn % 8 for turn in self.turns}) < len(self.turns):
            raise ValueError("two of the turns are the same direction")


class Ring(Word, frozen=True, cache_hash=True):
    """Not aimed: it tracks whatever it can see beside it, and spares its friends."""


class Shell(Word, frozen=True, cache_hash=True):
    """A cross of five cells, lobbed over anything."""

    minimum: Reach = 3
    wide: bool = False  # A square of nine cells.


class Link(Word, frozen=True, cache_hash=True):
    """Not aimed: it burns the cells between the ship and each other of its kind, or its nearest."""


Pattern = Cone | Beams | Ring | Shell | Link


class Tend(Word, frozen=True):
    """Gives its own `regeneration` in shields to each ship beside it."""

    up_to: Number  # Even for a ship that has none of its own.


class Rally(Word, frozen=True):
    """Adds 1 to the damage of each armed ship near it, for good."""

    reach: Reach
    up_to: Number  # More than its class's own.


class LayMines(Word, frozen=True):
    names = {"terrain": ("terrain",)}
    terrain: Name
    most: Annotated[int, Meta(ge=1, le=20)]


class Launch(Word, frozen=True):
    names = {"enemy": ("enemy",)}
    enemy: Name
    every: Period


Duty = Tend | Rally | LayMines | Launch


class ShipClass(Piece, frozen=True, kw_only=True):
    names = {
        "next_life": ("life",),
        "leaves": ("terrain",),
        "splits": ("enemy",),
        "warded_by": ("enemy",),
    }
    role: Role = Role.ENEMY
    hull: Hull
    shields: Shields = 0
    damage: Shot = 0
    most_damage: Shot = 0  # If given, damage is rolled from `damage` up to this.
    warp_range: Annotated[int, Meta(ge=1, le=3)] = 1
    cloak: bool = False
    adaptive: bool = False
    piercing: bool = False
    regeneration: Number = 0
    moves: Hunt | Mimic | Wander | Convoy | None = None
    fires: Pattern | None = None
    charges: Annotated[int, Meta(ge=0, le=3)] = 0  # Turns that it holds its aim before it fires.
    reloads: bool = False  # After each shot it spends a turn still and silent.
    throws: Annotated[int, Meta(ge=-9, le=9)] = (
        0  # Cells that a hit moves a ship; less than 0 pulls.
    )
    saps: Few = 0  # Energy that its hit takes.
    rams: bool = False  # It follows its shot, and crashes into any rock on the way.
    leaves: Name | None = None  # Terrain, where its fire has landed.
    spent: bool = False  # Its shot is the end of it.
    duty: Duty | None = None
    jams: Few = 0  # Within this many cells of it, you can spend no energy.
    anchored: bool = False  # Nothing can move it.
    guarded: bool = False  # Your weapons do nothing from the side that it aims at.
    plating: Number = 0  # Taken off each blow of your weapons, but not off a crash or other fire.
    warded_by: Name | None = None  # It takes no harm while one of these is left.
    vengeful: Few = 0  # Damage that it gains whenever another enemy is destroyed.
    bursts: Number = 0  # Damage to every ship beside its wreck.
    splits: Name | None = None  # What two flares beside its wreck will bring.
    next_life: Name | None = None  # What it becomes instead of being destroyed.
    hail: Words = ""  # What it says as it appears.

    def __post_init__(self) -> None:
        if isinstance(self.moves, Convoy) and not isinstance(self, Ally):
            raise ValueError("only an ally moves by the word convoy")
        if isinstance(self, Ally) and not isinstance(self.moves, Convoy | None):
            raise ValueError("an ally stands still, or moves by the word convoy")
        if isinstance(self, Ally) and (self.fires or self.duty or self.next_life or self.cloak):
            raise ValueError("an ally has no fires, duty, next_life or cloak")
        if self.fires and not (self.damage or self.most_damage):
            raise ValueError("a ship that `fires` needs `damage`")
        if isinstance(self.duty, Tend) and not self.regeneration:
            raise ValueError("`tend` gives the ship's `regeneration`, so it needs that")
        if self.cloak and not self.can_cloak:
            raise ValueError("a cloak needs a ship that moves, and `fires` an aimed shot at once")
        if self.rams and not (isinstance(self.fires, Beams) and self.fires.turns == (0,)):
            raise ValueError("a ship that `rams` needs to fire one beam")

    @property
    def can_cloak(self) -> bool:
        """It shows itself only to fire, so it must be able to come and do that."""
        aimed = self.fires is not None and not isinstance(self.fires, Link)
        return aimed and self.moves is not None and not self.charges

    @property
    def can_lead(self) -> bool:
        """Whether any elite's equipment would suit it."""
        hunts = isinstance(self.moves, Hunt) and not self.moves.leaps
        # Shells reach everywhere, so several such elites would leave no safe first step.
        shells = isinstance(self.fires, Shell)
        return hunts and self.can_cloak and not self.spent and not shells

    @property
    def systems(self) -> Systems:
        phasers = self.damage, max(self.damage, self.most_damage)
        extensions = self.warp_range, self.cloak, self.adaptive, self.piercing, self.regeneration
        return Systems(self.hull, self.shields, phasers, *extensions)

    @property
    def short_name(self) -> str:
        """The same for each of a boss's lives."""
        return self.name.partition(",")[0]


class Enemy(ShipClass, frozen=True, kw_only=True):
    kind = "enemy"
    from_board: Board = 1
    summoned: bool = False  # It is met only where something names it.
    weight: Reach = 2  # How much of a sector's opening force it counts for.


class Life(ShipClass, frozen=True, kw_only=True):
    kind = "life"


class Ally(ShipClass, frozen=True, kw_only=True):
    kind = "ally"
    role: Role = Role.GOAL
    escort_range: Reach = 2  # While you are this near, enemies aim at you instead.
