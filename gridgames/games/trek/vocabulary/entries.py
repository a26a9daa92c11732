"""The entries for the player's ship and its journey, and the list of all Trek's kinds."""

from typing import Annotated, Literal

from msgspec import Meta

from gridgames.content.entry import Change, Entry, Ids, Number, Reach, Table, Words
from gridgames.core.text import Name
from gridgames.games.trek.starship import Damage
from gridgames.games.trek.vocabulary.effects import Adjust, Effects, Stats
from gridgames.games.trek.vocabulary.places import Objective, Region, Terrain
from gridgames.games.trek.vocabulary.ships import (
    Ally,
    Beams,
    Cone,
    Enemy,
    Hull,
    Life,
    Shields,
    ShipClass,
    Shot,
)
from gridgames.modes import entries
from gridgames.modes.entries import ActNumber, Drawing, Few, Layout, Places, Trade

MAIN, ORDNANCE, FIELD, DRIVE, DEVICE = "", "a", "s", "d", "f"
Key = Literal["main", "a", "s", "d", "f"]


class Action(Table, frozen=True):
    """What a key does, before the effects that act on `use`.

    The main weapon, `a` and `s` reach a ship in a line after the move. `d` is the move, and `f`
    comes before it.
    """

    key: Key
    verb: Annotated[str, Meta(pattern=r"\A[a-z]{1,10}\Z", description="one short word")]
    energy: Few = 0
    reach: Reach = 1  # A drive's is instead the ship's warp range, and `further`.
    further: Few = 0
    minimum: Reach = 1
    lobs: bool = False  # It passes over rocks and ships.
    shoots: bool = False  # It deals the main weapon's damage, or for `a` a torpedo's.
    damage: Change = 0  # Added to that.
    shape: Cone | Beams | None = None  # The other enemies that such a shot hits.

    def __post_init__(self) -> None:
        if self.shoots and self.key not in ("main", "a"):
            raise ValueError("only the main weapon and `a` can have `shoots`")
        if (self.damage or self.shape) and not self.shoots:
            raise ValueError("`damage` and `shape` need shoots = true")
        if self.minimum > self.reach:
            raise ValueError("`minimum` is more than `reach`")

    @property
    def prefix(self) -> str:
        """What comes before the direction in its actions."""
        return MAIN if self.key == "main" else self.key


class Gain(Table, frozen=True):
    """What comes at once, or below 0 goes. All but torpedoes and mending are for good."""

    hull: Change = 0
    shields: Change = 0
    energy: Change = 0
    damage: Change = 0
    warp_range: Few = 0
    regeneration: Number = 0
    cloak: bool = False
    adaptive: bool = False
    piercing: bool = False
    torpedoes: Change = 0
    mend: Change = 0


# The first three mean any system on `d`, `s` or `f`.
Need = Literal["warp", "tractor", "device", "cloak", "adaptive", "piercing", "regeneration"]


class Upgrade(entries.Upgrade, frozen=True, kw_only=True):
    needs: Need | None = None
    lacks: Need | None = None  # It is offered only to a ship without this.
    action: Action | None = None  # It takes the place of whatever has its key.
    gives: Gain = Gain()
    effects: Effects = ()
    blow: Words = ""  # What the log says has hit a ship, if not its name.

    def __post_init__(self) -> None:
        if not self.effects and not self.action and self.gives == Gain():
            raise ValueError("it needs `effects`, `action` or `gives`")
        if not self.action and self.acts_on("use"):
            raise ValueError("an effect needs `on`, unless the upgrade has an `action`")

    @property
    def active(self) -> bool:
        return self.action is not None

    def acts_on(self, moment: str) -> bool:
        return any(not isinstance(one, Adjust) and one.on == moment for one in self.effects)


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


class Boss(ShipClass, frozen=True, kw_only=True):
    kind = "boss"
    names = ShipClass.names | {"region": ("region",)}
    act: ActNumber
    task_text: Words
    region: Name | None = None  # For its colours. Its own `effects` replace the region's.
    arena: Drawing = ""  # Terrain and ships by their letters, with H for you.
    effects: Effects = ()
    blow: Words = ""
    epilogue: Words = ""  # How an ending tells of its defeat.

    @property
    def task_name(self) -> str:
        return f"The {self.name}"


class Elite(entries.Elite, frozen=True, kw_only=True):
    gives: Gain


class Changes(Table, frozen=True):
    hull: Change = 0
    shields: Change = 0
    energy: Change = 0
    fleet: Change = 0  # Turns later.
    weight: Change = 0
    reserve: Change = 0
    escorts: Few = 0  # More ships at the start.
    officers: Few = 0  # Elites in every sector.
    hardening: Few = 0
    fury: Few = 0
    calm: bool = False  # Acts add no fury, hardening or officers.


class Difficulty(entries.Difficulty, frozen=True, kw_only=True):
    changes: Changes = Changes()
    effects: Effects = ()
    blow: Words = ""


class Ahead(Table, frozen=True):
    """What an answer does to the next sector."""

    fleet: Change = 0
    reserve: Change = 0
    escorts: Few = 0


class Reply(entries.Reply, frozen=True, kw_only=True):
    gives: Gain = Gain()
    ahead: Ahead = Ahead()


Replies = Annotated[tuple[Reply, ...], Meta(max_length=5)]


class Encounter(entries.Encounter, frozen=True, kw_only=True):
    answers: Replies


class Stop(entries.Stop, frozen=True, kw_only=True):
    answers: Replies = ()


Cue = Literal["set_up", "block", "rout", "hurt", "dying", "fleet", "loss", "arrival"]


class Crew(Entry, frozen=True, kw_only=True):
    kind = "crew"
    says: dict[Cue, Annotated[tuple[Words, ...], Meta(max_length=32)]]


class Act(entries.Act, frozen=True, kw_only=True):
    epitaph: Words
    # For each board: the weight of the ships present at the start, and how many more follow.
    weights: tuple[Number, Number, Number]
    reserves: tuple[Number, Number, Number]
    pressure: Few = 0  # They come every turn while no more than this many are present.
    officers: Annotated[int, Meta(ge=0, le=3)] = 0  # Elites in every sector, besides a route's.
    hardening: tuple[Few, Few, Few] = (0, 0, 0)  # Extra shields on every enemy but a boss.
    fury: Few = 0  # Extra damage in every enemy shot.


class Rules(Table, frozen=True):
    """The numbers that belong to no one piece."""

    stats: Stats
    trade: Trade
    torpedo: Damage
    collision: Damage
    fleet: Damage
    flare: Damage  # To a ship that blocks one.
    risky_reserve: Number
    refit: Number  # Hull mended after each boss.
    places: Places  # In every sector but a boss's.
    fittings: Ids  # The upgrades whose actions a ship has until others take their keys.
    warning: Name  # The terrain whose picture marks where fire will land on a later turn.
    scenario_ship: Name  # The class whose systems a scenario's player has, unless it names a ship.
    usual_enemy: Name  # The help's example, and an elite's class if no other suits.


KINDS = (
    Start,
    Enemy,
    Elite,
    Boss,
    Life,
    Ally,
    Upgrade,
    Terrain,
    Layout,
    Region,
    Objective,
    Reward,
    Stop,
    Encounter,
    Crew,
    Difficulty,
    Act,
)
