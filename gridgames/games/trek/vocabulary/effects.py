"""The words that upgrades are made of. Each acts at one of the turn's fixed moments."""

from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import replace

from gridgames.content.entry import Change, Number, Reach, Table, Word
from gridgames.core.grid import Cell, direction_towards, within

if TYPE_CHECKING:
    from gridgames.games.trek.rules.battle import Battle

# In the order in which they can come. Each has a place, which the comment gives.
Moment = Literal[
    "sector_start",  # You.
    "warp_start",  # The cell that you left.
    "warp_end",  # You.
    "warp_wrecks",  # You, if the jump has wrecked a ship.
    "phasers_fire",  # You. The target is spared.
    "phasers_hit",  # The target.
    "phasers_survived",  # The target.
    "torpedo_hit",  # The target.
    "shove_wrecks",  # You.
    "struck",  # The ship that hit you.
    "kill",  # The wreck.
    "rest",  # You, between sectors.
]
_ON_A_SHIP = ("phasers_hit", "phasers_survived", "torpedo_hit")
_BEFORE_THEIR_FIRE = ("warp_start", "warp_end", "phasers_fire", *_ON_A_SHIP)

Stat = Literal[
    "phaser_range",
    "phaser_damage",
    "torpedo_range",
    "torpedo_damage",
    "tractor",
    "tractor_range",
    "shove_cells",
    "shove_crash",
    "shove_cost",
    "warp_cost",
    "cloak_cost",
    "cloak_turns",
    "first_strike",
    "armour",
    "fleet_armour",
    "hazard_proof",
]


class Stats(Table, frozen=True):
    """The numbers that `adjust` can change. Those of damage are added to a weapon's own."""

    phaser_range: int
    torpedo_range: int
    tractor_range: int
    shove_cells: int
    shove_cost: int
    warp_cost: int
    cloak_cost: int
    cloak_turns: int
    first_strike: int
    phaser_damage: int = 0
    torpedo_damage: int = 0
    shove_crash: int = 0
    armour: int = 0  # Taken off each enemy shot.
    fleet_armour: int = 0
    tractor: int = 0  # These two are on when above 0.
    hazard_proof: int = 0


class Adjust(Word, frozen=True):
    stat: Stat
    by: Change
    when: Literal["always", "still"] = "always"  # Still: in a turn in which you stayed put.

    def __post_init__(self) -> None:
        if self.when == "still" and self.stat not in ("phaser_damage", "torpedo_damage", "armour"):
            raise ValueError("only phaser_damage, torpedo_damage and armour can depend on `when`")


class Trigger(Word, frozen=True, kw_only=True):
    moments: ClassVar[tuple[str, ...]] = ()  # Those at which it makes sense; empty for all.
    on: Moment
    every: Annotated[int, Meta(ge=1, le=99)] = 1  # Of kills.

    def __post_init__(self) -> None:
        if self.moments and self.on not in self.moments:
            raise ValueError(f"this word cannot act on {self.on}; choose {', '.join(self.moments)}")
        if self.every > 1 and self.on != "kill":
            raise ValueError("`every` counts kills, so it needs on = kill")

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        raise NotImplementedError


class Splash(Trigger, frozen=True):
    """Damages the enemies round the place."""

    moments = (*_BEFORE_THEIR_FIRE, "struck", "kill")
    damage: Number
    reach: Reach = 1

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        for cell in within(place, self.reach)[1:]:
            if cell != spared and battle.holds_enemy(cell):
                battle.hurt(cell, source, self.damage, answering=self.on == "struck")


class Strike(Trigger, frozen=True):
    """Damages the ship at the place."""

    moments = (*_ON_A_SHIP, "struck")
    damage: Number

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        battle.hurt(place, source, self.damage, answering=self.on == "struck")


class Silence(Trigger, frozen=True):
    """Ships at and round the place lose their shot."""

    moments = _BEFORE_THEIR_FIRE
    reach: Annotated[int, Meta(ge=0, le=9)] = 0

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        for cell in within(place, self.reach):
            if cell in battle.ships:
                battle.silence(cell)


class Push(Trigger, frozen=True):
    moments = ("phasers_survived",)
    cells: Reach
    crash: Number

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        if place in battle.ships:  # An earlier push may have moved it.
            direction = direction_towards(battle.player.cell, place)
            battle.push(place, direction, self.cells, self.crash)


class Restore(Trigger, frozen=True):
    hull: Number = 0
    shields: Number = 0
    energy: Number = 0
    torpedoes: Number = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.on == "rest" and not (self.hull or self.torpedoes):
            raise ValueError("shields and energy come back between sectors; give hull or torpedoes")
        if not (self.hull or self.shields or self.energy or self.torpedoes):
            raise ValueError("it needs hull, shields, energy or torpedoes")

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        battle.player = battle.player.restored(self.hull, self.shields, self.energy, self.torpedoes)


class Refund(Trigger, frozen=True):
    """Gives back the energy that the action cost."""

    moments = ("warp_wrecks", "shove_wrecks")

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        battle.player, battle.spent = battle.player.restored(energy=battle.spent), 0


class Adapt(Trigger, frozen=True):
    """Adaptive shields learn the class of the ship at the place."""

    moments = _ON_A_SHIP

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        if ship := battle.ships.get(place):
            battle.player, _ = battle.player.resisting(ship.kind, (0, 0))


class Vanish(Trigger, frozen=True):
    """Cloaks you, for nothing."""

    moments = ("sector_start", "kill")

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        # The enemy's next move uses up a turn of it.
        battle.player = replace(battle.player, cloaked=battle.kit.stats.cloak_turns + 1)


Effect = Adjust | Splash | Strike | Silence | Push | Restore | Refund | Adapt | Vanish
