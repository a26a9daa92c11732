"""One board of the campaign, and the state of a run."""

from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from gridgames.core.grid import SIZE, Cell
from gridgames.core.state import Amount, Stored
from gridgames.core.text import Name
from gridgames.games.trek.starship import Damage, StarShip
from gridgames.modes.journey import CampaignState, Names

SPACE = "."
SHIP_LIMIT = 9
FLEET_PACE = 2  # Turns for each column that it takes.


class Flagship(StarShip, frozen=True):
    max_energy: Amount = 0
    energy: Amount = 0
    torpedoes: Amount = 0
    cloaked: Amount = 0  # Turns left.
    last_seen: Cell = 0  # Where the enemy believes it is.
    gear: Names = ()  # The upgrades whose effects apply.
    surge: Amount = 0  # More damage in its next shot.
    primed: bool = False  # It has used `f` in this turn.

    @property
    def has_warp(self) -> bool:
        return self.systems.warp_range > 1

    def restored(
        self, hull: int = 0, shields: int = 0, energy: int = 0, torpedoes: int = 0
    ) -> Self:
        """Nothing mends a wreck."""
        ship = self.repaired(hull if self.hull else 0).recharged(shields, self.systems.shields)
        energy = min(self.max_energy, self.energy + energy)
        return replace(ship, energy=energy, torpedoes=self.torpedoes + torpedoes)

    def sapped(self, shields: int = 0, energy: int = 0) -> Self:
        shields, energy = max(0, self.shields - shields), max(0, self.energy - energy)
        return replace(self, shields=shields, energy=energy)


class Ship(StarShip, frozen=True, kw_only=True):
    """Any ship but the player's."""

    kind: Name
    # A direction, or a shell's target cell as digits; empty if it will not fire.
    aim: Annotated[str, Meta(pattern=r"\A[0-9]{0,2}\Z")] = ""
    letter: Annotated[str, Meta(pattern=r"\A[A-Za-z]?\Z")] = ""  # If not its class's.
    reloading: bool = False
    ambushing: bool = False  # It has just left cloak, so its shot lands first.
    charge: Annotated[int, Meta(ge=0, le=3)] = 0  # Turns until the one in which its aim is fired.
    stunned: Annotated[int, Meta(ge=0, le=9)] = 0  # Turns that it will lie still.
    elite: Name | None = None


class Arrival(Stored, frozen=True):
    """A flare. Its ship comes after `wait` more turns than this one."""

    cell: Cell
    kind: Name
    wait: Annotated[int, Meta(ge=0, le=9)] = 0


class Physics(Stored, frozen=True):
    """Damage that does not belong to any ship."""

    torpedo: Damage
    collision: Damage
    fleet: Damage
    # A scenario may set these for all terrain that blasts or burns.
    blast: Damage | None = None
    burn: Damage | None = None


Ships = Annotated[tuple[Ship, ...], Meta(max_length=SHIP_LIMIT)]


class Sector(Stored, frozen=True):
    terrain: Annotated[str, Meta(pattern=r"\A[!-~]{100}\Z")]  # A terrain's letter for each cell.
    player: Flagship
    ships: Ships
    objective: Name
    physics: Physics
    fleet_due: Amount  # The turn of this sector on which the fleet takes column 0; 0 for never.
    clock: Amount = 0
    lurkers: Ships = ()  # Cloaked ships, which are out of all reach until they strike.
    arrivals: Annotated[tuple[Arrival, ...], Meta(max_length=SHIP_LIMIT)] = ()
    reserve: Amount = 0  # Ships still to come.
    pressure: Amount = 0  # They come every turn while no more than this many are present.
    pool: Names = ()  # What they may be.
    hardening: Amount = 0  # Extra shields on every enemy but a boss.
    fury: Annotated[int, Meta(ge=0, le=999)] = 0  # Extra damage in every enemy shot.
    hold_for: Amount = 0
    spares: Amount = 0  # It is cleared when no more than this many enemies are left.
    next_id: Amount = 1
    forfeit: bool = False  # The ally was lost.
    laws: Names = ()  # The region, boss and difficulties whose effects apply.
    scrap: Amount = 0  # Found here.
    kills: Amount = 0  # These three count through the whole run.
    salvaged: Amount = 0
    set_ups: Amount = 0

    @property
    def ships_left(self) -> int:
        """With any ally, and those to come."""
        return len(self.ships) + len(self.lurkers) + len(self.arrivals) + self.reserve

    @property
    def fleet_columns(self) -> int:
        """How many columns, from the left, are under the fleet's guns."""
        if not self.fleet_due or self.clock < self.fleet_due:
            return 0
        return min(SIZE, 1 + (self.clock - self.fleet_due) // FLEET_PACE)


class TrekCampaignState(CampaignState, frozen=True, kw_only=True):
    sector: Sector
    fate: Name | None = None  # What destroyed the player.
