"""Trek's kinds of entry, and the words for how ships move and fire and what terrain does."""

from typing import Annotated, Literal

from msgspec import Meta

from gridgames.content.entry import Change, Ids, Number, Reach, Table, Word, Words, Worth
from gridgames.core.scene import Role
from gridgames.core.text import Name
from gridgames.games.trek.starship import Damage, Systems
from gridgames.games.trek.vocabulary.effects import Adjust, Effect, Stats
from gridgames.modes import entries
from gridgames.modes.entries import ActNumber, Board, Piece, Places

Hull = Annotated[int, Meta(ge=1, le=9999)]
Shields = Annotated[int, Meta(ge=0, le=9999)]
Shot = Annotated[int, Meta(ge=0, le=999)]
Few = Annotated[int, Meta(ge=0, le=9)]
Period = Annotated[int, Meta(ge=1, le=99)]  # In turns.


class Hunt(Word, frozen=True, cache_hash=True):
    """Makes for a distance from its target."""

    keep: Reach = 1
    line_up: Annotated[int, Meta(ge=0, le=25)] = (
        0  # How much it wants a straight line; a cell is 10.
    )
    restless: bool = False  # It never stays put.
    slow: bool = False  # It moves every other turn.
    settles: bool = False  # It stays put once it can hit.
    wanders_within: Few = 0
    follows: bool = False  # Its target is its nearest friend.


class Wander(Word, frozen=True):
    pass


class Convoy(Word, frozen=True):
    """Makes for the beacon and then the gate."""

    pace: Period  # Unescorted, it moves on one turn in this many.
    escort_range: Reach


class Cone(Word, frozen=True, cache_hash=True):
    reach: Annotated[int, Meta(ge=1, le=4)]
    spread: Annotated[int, Meta(ge=1, le=180)] = 46  # Degrees to either side.


class Beams(Word, frozen=True, cache_hash=True):
    reach: Reach
    # Each beam's direction, in eighths of a turn clockwise from the aim.
    turns: Annotated[
        tuple[Annotated[int, Meta(ge=-7, le=7)], ...], Meta(min_length=1, max_length=8)
    ] = (0,)

    def __post_init__(self) -> None:
        if len({turn % 8 for turn in self.turns}) < len(self.turns):
            raise ValueError("two of the turns are the same direction")


class Ring(Word, frozen=True, cache_hash=True):
    """Not aimed: it tracks whatever it can see beside it, and spares its friends."""


class Shell(Word, frozen=True, cache_hash=True):
    """A cross of five cells, lobbed over anything."""

    minimum: Reach = 3


Pattern = Cone | Beams | Ring | Shell


class Tend(Word, frozen=True):
    """Gives its own `regeneration` in shields to each ship beside it."""

    up_to: Number  # Even for a ship that has none of its own.


class LayMines(Word, frozen=True):
    names = {"terrain": ("terrain",)}
    terrain: Name
    most: Annotated[int, Meta(ge=1, le=20)]


class Launch(Word, frozen=True):
    names = {"enemy": ("enemy",)}
    enemy: Name
    every: Period


class ShipClass(Piece, frozen=True, kw_only=True):
    names = {"next_life": ("life",)}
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
    moves: Hunt | Wander | Convoy | None = None
    fires: Pattern | None = None
    reloads: bool = False  # After each shot it spends a turn still and silent.
    duty: Tend | LayMines | Launch | None = None
    next_life: Name | None = None  # What it becomes instead of being destroyed.

    def __post_init__(self) -> None:
        if isinstance(self.moves, Convoy) != isinstance(self, Ally):
            raise ValueError("an ally, and nothing else, moves by the word convoy")
        if isinstance(self, Ally) and (self.fires or self.duty or self.next_life or self.cloak):
            raise ValueError("an ally has no fires, duty, next_life or cloak")
        if self.fires and not (self.damage or self.most_damage):
            raise ValueError("a ship that `fires` needs `damage`")
        if isinstance(self.duty, Tend) and not self.regeneration:
            raise ValueError("`tend` gives the ship's `regeneration`, so it needs that")
        if self.cloak and not self.fires:
            raise ValueError("a ship shows itself only to fire, so a cloak needs `fires`")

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


class Boss(ShipClass, frozen=True, kw_only=True):
    kind = "boss"
    act: ActNumber
    task_text: Words

    @property
    def task_name(self) -> str:
        return f"The {self.name}"


class Life(ShipClass, frozen=True, kw_only=True):
    kind = "life"


class Ally(ShipClass, frozen=True, kw_only=True):
    kind = "ally"
    role: Role = Role.GOAL


class Wreck(Word, frozen=True):
    """Destroys a ship that is shoved into it, unless that is a boss."""


class Blast(Word, frozen=True):
    """Blows up under a ship that enters."""

    damage: Number


class Burn(Word, frozen=True):
    damage: Number


class Drain(Word, frozen=True):
    """Empties shields, and hides the player."""


class Supply(Word, frozen=True):
    hull: Number = 0
    energy: Number = 0
    torpedoes: Number = 0
    full_shields: bool = False
    scores: bool = False  # It counts as salvage.


class Beacon(Word, frozen=True):
    pass


class Gate(Word, frozen=True):
    pass


class Terrain(entries.Terrain, frozen=True, kw_only=True):
    names = {"halo": ("terrain",)}
    solid: bool = False
    does: Wreck | Blast | Burn | Drain | Supply | Beacon | Gate | None = None
    halo: Name | None = None  # What lies round it.
    says: Words = ""  # When it is collected; or, after the ship's name, when it is fatal.
    blow: Words = ""  # What the log says has hit a ship, if not its name.
    worth: Worth = 0  # For each step nearer to it.

    def __post_init__(self) -> None:
        if self.does and self.solid != isinstance(self.does, Wreck):
            raise ValueError("solid terrain can do only `wreck`, which needs solid = true")


class Region(entries.Region, frozen=True, kw_only=True):
    names = {"scatter": ("terrain",), "heart": ("terrain",)}
    heart: Name | None = None  # Terrain for the middle of the board.
    places: Places = ()

    def landmarks(self) -> list[str]:
        return [*filter(None, [self.heart]), *[place.terrain for place in self.places]]


class Destroy(Word, frozen=True):
    pass


class ReachGate(Word, frozen=True):
    pass


class Hold(Word, frozen=True):
    turns: Period
    kill_saves: Few = 0


class Escort(Word, frozen=True):
    names = {"ally": ("ally",), "if_lost": ("objective",)}
    ally: Name
    if_lost: Name


class Slay(Word, frozen=True):
    pass


class Objective(entries.Objective, frozen=True, kw_only=True):
    win: Destroy | ReachGate | Hold | Escort | Slay
    fleet: Annotated[int, Meta(ge=5, le=99)]  # The turn on which it arrives.
    reserve: Few = 0  # More ships to come than usual.


class Gain(Table, frozen=True):
    """What comes at once. All but torpedoes and mending are for good."""

    hull: Number = 0
    shields: Number = 0
    energy: Number = 0
    warp_range: Few = 0
    regeneration: Number = 0
    cloak: bool = False
    adaptive: bool = False
    piercing: bool = False
    torpedoes: Number = 0
    mend: Number = 0


System = Literal["warp", "tractor", "cloak", "adaptive", "piercing", "regeneration"]


class Upgrade(entries.Upgrade, frozen=True, kw_only=True):
    needs: System | None = None
    lacks: System | None = None  # It is offered only to a ship without this.
    gives: Gain = Gain()
    effects: Annotated[tuple[Effect, ...], Meta(max_length=8)] = ()
    blow: Words = ""  # What the log says has hit a ship, if not its name.

    def __post_init__(self) -> None:
        if not self.effects and self.gives == Gain():
            raise ValueError("it needs `effects` or `gives`")

    @property
    def active(self) -> bool:
        tractor = any(isinstance(one, Adjust) and one.stat == "tractor" for one in self.effects)
        return tractor or self.gives.cloak or (self.gives.warp_range > 0 and self.needs != "warp")

    @property
    def answers_fire(self) -> bool:
        return any(not isinstance(one, Adjust) and one.on == "struck" for one in self.effects)


class Reward(entries.Reward, frozen=True, kw_only=True):
    gives: Gain = Gain()
    risky: Gain = Gain()


class Start(entries.Start, frozen=True, kw_only=True):
    names = {"built_in": ("upgrade",), "upgrades": ("upgrade",)}
    hull: Hull
    shields: Shields = 0
    damage: Shot = 0
    warp_range: Reach = 1
    cloak: bool = False
    regeneration: Number = 0
    energy: Number = 0
    torpedoes: Number = 0
    # Their effects apply, but not what they give: the numbers above are the whole ship.
    built_in: Ids = ()
    upgrades: Ids = ()  # The same, but listed as upgrades.


class Changes(Table, frozen=True):
    hull: Change = 0
    shields: Change = 0
    energy: Change = 0
    fleet: Change = 0  # Turns later.
    weight: Change = 0
    reserve: Change = 0
    escorts: Few = 0  # More ships at the start.
    hardening: Few = 0
    fury: Few = 0
    calm: bool = False  # Acts add no fury.


class Difficulty(entries.Difficulty, frozen=True, kw_only=True):
    changes: Changes = Changes()


class Act(entries.Act, frozen=True, kw_only=True):
    epitaph: Words
    # For each board: the weight of the ships present at the start, and how many more follow.
    weights: tuple[Number, Number, Number]
    reserves: tuple[Number, Number, Number]
    pressure: Few = 0  # They come every turn while no more than this many are present.
    hardening: Few = 0  # Extra shields on every enemy.
    fury: Few = 0  # Extra damage in every enemy shot.


class Rules(Table, frozen=True):
    """The numbers that belong to no one piece."""

    stats: Stats
    torpedo: Damage
    collision: Damage
    fleet: Damage
    risky_weight: Number  # More at the start of a risky sector, and more to come.
    risky_reserve: Number
    refit: Number  # Hull mended after each boss.
    places: Places  # In every sector.
    scenario_ship: Name  # The class whose systems a scenario's player has, unless it names a ship.
    flare_guess: Name  # What a bot expects of a flare.


KINDS = (
    Start,
    Enemy,
    Boss,
    Life,
    Ally,
    Upgrade,
    Terrain,
    Region,
    Objective,
    Reward,
    Difficulty,
    Act,
)
