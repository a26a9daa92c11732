"""One board of the campaign, and the state of a run."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from gridgames.core.grid import SIZE, Cell
from gridgames.core.state import Amount
from gridgames.core.text import Name
from gridgames.games.trek.rules.classes import CLASSES
from gridgames.games.trek.rules.terrain import GATE
from gridgames.games.trek.starship import Damage, StarShip
from gridgames.modes.journey import CampaignState, Names

SHIP_LIMIT = 9
FLEET_PACE = 2  # Turns for each column that it takes.
Objective = Literal["destroy", "gate", "hold", "protect", "finale"]


class Flagship(StarShip, frozen=True, array_like=True):
    max_energy: Amount = 0
    energy: Amount = 0
    torpedoes: Amount = 0
    cloaked: Amount = 0  # Turns left.
    last_seen: Cell = 0  # Where the enemy believes it is.
    gear: Names = ()  # What changes the rules for it: "tractor" and upgrades.

    @property
    def has_warp(self) -> bool:
        return self.systems.warp_range > 1

    @property
    def has_tractor(self) -> bool:
        return "tractor" in self.gear


class Ship(StarShip, frozen=True, array_like=True):
    """Any ship but the player's."""

    kind: Name = "drone"
    # A direction, or a shell's target cell as digits; empty if it will not fire.
    aim: Annotated[str, Meta(pattern=r"\A[0-9]{0,2}\Z")] = ""
    letter: Annotated[str, Meta(pattern=r"\A[A-Za-z]?\Z")] = ""  # If not its class's.
    reloading: bool = False
    ambushing: bool = False  # It has just left cloak, so its shot lands first.

    @property
    def glyph(self) -> str:
        return self.letter or CLASSES[self.kind].glyph


class Arrival(Struct, frozen=True, array_like=True):
    cell: Cell
    kind: Name


class Physics(Struct, frozen=True, array_like=True):
    """Damage that does not belong to any ship."""

    torpedo: Damage = 5
    collision: Damage = 3
    mine: Damage = 3
    corona: Damage = 2
    fleet: Damage = 3


Ships = Annotated[tuple[Ship, ...], Meta(max_length=SHIP_LIMIT)]


class Sector(Struct, frozen=True, omit_defaults=True):
    terrain: Annotated[str, Meta(pattern=r"\A[.#%@:x+$?O]{100}\Z")]
    player: Flagship
    ships: Ships
    objective: Objective
    physics: Physics
    fleet_due: Amount  # The turn of this sector on which the fleet takes column 0; 0 for never.
    clock: Amount = 0
    lurkers: Ships = ()  # Cloaked ships, which are out of all reach until they strike.
    arrivals: Annotated[tuple[Arrival, ...], Meta(max_length=SHIP_LIMIT)] = ()
    reserve: Amount = 0  # Ships still to come.
    pressure: Amount = 0  # They come every turn while no more than this many are present.
    pool: Names = ()  # What they may be.
    hardening: Amount = 0  # Extra shields on every enemy.
    fury: Annotated[int, Meta(ge=0, le=9)] = 0  # Extra damage in every enemy shot.
    hold_for: Amount = 0
    next_id: Amount = 1
    forfeit: bool = False  # The freighter was lost.
    kills: Amount = 0  # These two count through the whole run.
    salvaged: Amount = 0

    @property
    def lacks_its_gate(self) -> bool:
        return self.objective in ("gate", "protect") and self.terrain.count(GATE) != 1

    @property
    def fleet_columns(self) -> int:
        """How many columns, from the left, are under the fleet's guns."""
        if not self.fleet_due or self.clock < self.fleet_due:
            return 0
        return min(SIZE, 1 + (self.clock - self.fleet_due) // FLEET_PACE)


class VoyageState(CampaignState, frozen=True, kw_only=True, omit_defaults=True):
    sector: Sector
    fate: Annotated[str, Meta(pattern=r"\A[a-z_]{0,16}\Z")] = ""  # What destroyed the player.
