"""The words that upgrades, regions, bosses and difficulties are made of.

Each acts at one of the turn's fixed moments.
"""

from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import replace

from gridgames.content.entry import Change, Number, Reach, Table, Word
from gridgames.core.grid import (
    ADJACENT,
    NEIGHBOURS,
    SIZE,
    Cell,
    cells_of,
    direction_towards,
    distance,
    ray,
    within,
)
from gridgames.core.text import Name
from gridgames.games.trek.rules import shoving
from gridgames.modes.entries import Few, Period

if TYPE_CHECKING:
    from gridgames.games.trek.rules.battle import Battle

# In the order in which they can come. Each has a place, which the comment gives.
Moment = Literal[
    "sector_start",  # You.
    "turn_start",  # You, before the enemies move.
    "use",  # What the upgrade's own action reaches: you for `f`, and the cell ahead for `d`.
    "device",  # You, after any `f`.
    "warp_start",  # The cell that any `d` left.
    "warp_end",  # You.
    "warp_wrecks",  # You, if it has wrecked a ship.
    "collect",  # You, on taking a supply.
    "phasers_fire",  # You, as any main weapon fires. The target is spared.
    "phasers_hit",  # The target.
    "phasers_survived",  # The target.
    "torpedo_hit",  # The target of any `a`.
    "shove_hit",  # Where the target of any `s` has ended.
    "shove_wrecks",  # You.
    "crash",  # What a ship has crashed into.
    "blast",  # Terrain that has blown up.
    "struck",  # The ship that hit you.
    "turn_end",  # You, when all fire has landed.
    "block",  # A flare that has been blocked.
    "kill",  # The wreck.
    "set_up",  # The wreck, if neither your action nor an upgrade made it.
    "rest",  # You, between sectors.
]
_ON_A_SHIP = ("use", "phasers_hit", "phasers_survived", "torpedo_hit", "shove_hit")
_YOUR_PART = (*_ON_A_SHIP, "device", "warp_start", "warp_end", "phasers_fire", "collect")
_HARMING = (*_YOUR_PART, "crash", "blast", "struck", "turn_end", "block", "kill", "set_up")
_COUNTED = ("kill", "turn_start", "turn_end")

# You stayed put, fire the way that you moved, used `d`, have no shields, or left a cell under fire.
Condition = Literal["always", "still", "ahead", "warped", "unshielded", "dodged"]

Stat = Literal[
    "phaser_range",
    "phaser_damage",
    "torpedo_range",
    "torpedo_damage",
    "tractor_range",
    "shove_cells",
    "shove_crash",
    "shove_cost",
    "warp_cost",
    "cloak_cost",
    "first_strike",
    "armour",
    "fleet_armour",
    "hazard_proof",
    "set_up_energy",
    "set_up_scrap",
    "flare_notice",
    "flare_armour",
]


class Stats(Table, frozen=True):
    """The numbers that `adjust` can change. Those of a weapon or system are added to its own."""

    first_strike: int
    set_up_energy: int
    set_up_scrap: int
    flare_notice: int  # Turns for which a flare shows.
    phaser_range: int = 0
    phaser_damage: int = 0
    torpedo_range: int = 0
    torpedo_damage: int = 0
    tractor_range: int = 0
    shove_cells: int = 0
    shove_crash: int = 0
    shove_cost: int = 0
    warp_cost: int = 0
    cloak_cost: int = 0
    armour: int = 0  # Taken off each enemy shot.
    fleet_armour: int = 0
    flare_armour: int = 0
    hazard_proof: int = 0  # On when above 0.


class Adjust(Word, frozen=True):
    stat: Stat
    by: Change
    when: Literal["always", "still"] = "always"  # Still: in a turn in which you stayed put.

    def __post_init__(self) -> None:
        if self.when == "still" and self.stat not in ("phaser_damage", "torpedo_damage", "armour"):
            raise ValueError("only phaser_damage, torpedo_damage and armour can depend on `when`")


class Trigger(Word, frozen=True, kw_only=True):
    moments: ClassVar[tuple[str, ...]] = ()  # Those at which it makes sense; empty for all.
    on: Moment = "use"
    every: Period = 1
    when: Condition = "always"

    def __post_init__(self) -> None:
        if self.moments and self.on not in self.moments:
            raise ValueError(f"this word cannot act on {self.on}; choose {', '.join(self.moments)}")
        if self.every > 1 and self.on not in _COUNTED:
            raise ValueError(f"`every` counts kills or turns, so it needs on = {_COUNTED}")

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        raise NotImplementedError


class Splash(Trigger, frozen=True):
    """Damages the enemies round the place, or round some terrain."""

    names = {"round": ("terrain",)}
    moments = _HARMING
    damage: Number
    reach: Reach = 1
    everyone: bool = False  # You and your allies too.
    round: Name | None = None

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        for centre in battle.cells_with(self.round) if self.round else [place]:
            for cell in within(centre, self.reach)[1:]:
                if cell != spared and (self.everyone or battle.holds_enemy(cell)):
                    battle.hurt(cell, source, self.damage)


class Strike(Trigger, frozen=True):
    """Damages the ship at the place, even yours."""

    moments = _HARMING
    damage: Number
    piercing: bool = False

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        battle.hurt(place, source, self.damage, self.piercing)


class Chain(Trigger, frozen=True):
    """Damages every enemy that touches the place, or touches one that does."""

    moments = _ON_A_SHIP
    damage: Number

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        chain = [place]
        for link in chain:
            chain += [at for at in ADJACENT[link] if at not in chain and battle.holds_enemy(at)]
        for cell in chain[1:]:
            battle.hurt(cell, source, self.damage)


class Wound(Trigger, frozen=True):
    """Damages a boss, wherever it is."""

    moments = ("kill", "set_up", "block", "collect")
    damage: Number

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        for cell, ship in list(battle.ships.items()):
            if ship.kind in battle.content.boss_lives:
                battle.hurt(cell, source, self.damage, piercing=True)


class Silence(Trigger, frozen=True):
    """Enemies at and round the place lose their shot, and then lie still for some turns."""

    moments = (*_YOUR_PART, "sector_start")
    reach: Few = 0
    turns: Few = 0

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        for cell in within(place, self.reach):
            if battle.holds_enemy(cell):
                battle.silence(cell, self.turns)


class Strip(Trigger, frozen=True):
    """Empties the shields of the enemies at and round the place."""

    moments = (*_YOUR_PART, "sector_start")
    reach: Few = 0

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        for cell in within(place, self.reach):
            if battle.holds_enemy(cell):
                battle.drain(cell, source)


class Turn(Trigger, frozen=True):
    """Turns the aim of the enemies at and round the place about. A shell falls on its own ship."""

    moments = _YOUR_PART
    reach: Few = 0

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        for cell in within(place, self.reach):
            if battle.holds_enemy(cell):
                battle.turn_about(cell)


class Push(Trigger, frozen=True):
    """Moves the ship at the place away from you, or towards you."""

    moments = _ON_A_SHIP
    cells: Reach
    crash: Number | None = None  # If not that of any shove.
    pulls: bool = False

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        here, steps = battle.player.cell, self.cells + battle.extra_shove
        if place in battle.ships and self.pulls:
            shoving.pull(battle, place, here, steps, self.crash)
        elif place in battle.ships:
            shoving.shove(battle, place, direction_towards(here, place), steps, self.crash)


class Scatter(Trigger, frozen=True):
    """Moves the enemies beside the place away from it."""

    moments = _YOUR_PART
    cells: Reach

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        for direction, cell in NEIGHBOURS[place].items():
            if battle.holds_enemy(cell):
                shoving.shove(battle, cell, direction, self.cells + battle.extra_shove)


class Swap(Trigger, frozen=True):
    """You and the ship at the place change places."""

    moments = ("use",)

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        shoving.swap(battle, place)


class Recoil(Trigger, frozen=True):
    """Moves you straight away from the place, as far as there is room."""

    moments = _ON_A_SHIP
    cells: Reach

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        here = battle.player.cell
        shoving.shove(battle, here, direction_towards(place, here), self.cells, crash=0)


class Draw(Trigger, frozen=True):
    """Moves every ship that is near some terrain one cell towards it, if there is room."""

    names = {"towards": ("terrain",)}
    moments = ("turn_end",)
    towards: Name
    reach: Reach

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        for centre in battle.cells_with(self.towards)[:1]:
            ships = [battle.player.cell, *battle.ships]
            for cell in sorted(ships, key=lambda cell: (distance(cell, centre), cell)):
                if distance(cell, centre) <= self.reach:
                    shoving.pull(battle, cell, centre, 1, crash=0)


class Lay(Trigger, frozen=True):
    """Puts terrain on the open cells of a shape at the place."""

    names = {"terrain": ("terrain",)}
    terrain: Name
    # An edge is the last cell of the place's row, and a trail is the way that you have just come.
    shape: Literal["spot", "cross", "ring", "square", "row", "column", "edge", "trail"] = "spot"

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        battle.lay(self.terrain, self._cells(battle, place))

    def _cells(self, battle: "Battle", place: Cell) -> list[Cell]:
        if self.shape == "trail":
            origin, here = battle.player.came_from, battle.player.cell
            way = ray(origin, direction_towards(origin, here))
            return [origin, *way[: distance(origin, here) - 1]] if origin != here else []
        if self.shape == "edge":
            return [place - place % SIZE + SIZE - 1]
        if self.shape == "ring":
            return list(ADJACENT[place])
        arms = {"spot": "", "cross": "2468", "square": "12346789", "row": "46", "column": "28"}
        length = SIZE if self.shape in ("row", "column") else 1
        return [place, *[cell for way in arms[self.shape] for cell in ray(place, way)[:length]]]


class Crumble(Trigger, frozen=True):
    """Some terrain at the place is destroyed."""

    names = {"terrain": ("terrain",)}
    moments = ("crash",)
    terrain: Name

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        if place in cells_of(battle.content.terrain[self.terrain].letter, battle.terrain):
            battle.destroy_terrain(place)


class Restore(Trigger, frozen=True):
    hull: Number = 0
    shields: Number = 0
    energy: Number = 0
    torpedoes: Number = 0
    scrap: Number = 0
    surge: Number = 0  # More damage in your next shot.

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.on == "rest" and not (self.hull or self.torpedoes or self.scrap):
            raise ValueError("shields and energy come back between sectors; give something else")
        if not any((self.hull, self.shields, self.energy, self.torpedoes, self.scrap, self.surge)):
            raise ValueError("it needs hull, shields, energy, torpedoes, scrap or surge")

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        player = battle.player.restored(self.hull, self.shields, self.energy, self.torpedoes)
        battle.player = replace(player, surge=max(player.surge, self.surge))
        battle.earn(self.scrap)


class Sap(Trigger, frozen=True):
    """Takes from you."""

    shields: Number = 0
    energy: Number = 0

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        battle.player = battle.player.sapped(self.shields, self.energy)


class Refund(Trigger, frozen=True):
    """Gives back the energy that the action cost."""

    moments = ("warp_wrecks", "shove_wrecks", "warp_end")

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        battle.player, battle.spent = battle.player.restored(energy=battle.spent), 0


class Adapt(Trigger, frozen=True):
    """Adaptive shields learn the class of the ship at the place."""

    moments = _ON_A_SHIP

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        if ship := battle.ships.get(place):
            battle.player, _ = battle.player.resisting(ship.kind, (0, 0))


class Vanish(Trigger, frozen=True):
    """Cloaks you."""

    moments = ("use", "sector_start", "warp_end", "collect", "block", "kill", "set_up")
    turns: Reach

    def apply(self, battle: "Battle", source: str, place: Cell, spared: Cell) -> None:
        # Unless you have yet to move, the enemy's next move uses up a turn of it.
        turns = self.turns if self.on == "use" else self.turns + 1
        battle.player = replace(battle.player, cloaked=max(battle.player.cloaked, turns))


Effect = (
    Adjust
    | Splash
    | Strike
    | Chain
    | Wound
    | Silence
    | Strip
    | Turn
    | Push
    | Scatter
    | Swap
    | Recoil
    | Draw
    | Lay
    | Crumble
    | Restore
    | Sap
    | Refund
    | Adapt
    | Vanish
)
Effects = Annotated[tuple[Effect, ...], Meta(max_length=8)]
