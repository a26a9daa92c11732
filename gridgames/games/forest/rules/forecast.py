"""What an action will cost, found by letting the rules resolve it on an observation."""

from collections import defaultdict
from functools import partial

from msgspec import Struct

from gridgames.core.dice import Dice
from gridgames.core.grid import DIRECTIONS, NEIGHBOURS, Cell
from gridgames.core.state import Event
from gridgames.games.forest.fear import step_result
from gridgames.games.forest.rules import walking
from gridgames.games.forest.rules.events import Noise, Scattered, Touched
from gridgames.games.forest.rules.glade import Glade
from gridgames.games.forest.rules.working_glade import Night, is_open


class Forecast(Struct, frozen=True):
    after: Glade
    events: list[Event]
    change: int  # In courage.
    noise: int
    touched: bool
    oil_lost: bool  # To a wisp.
    charm_lost: bool  # To a touch that it wards off.
    leaves: bool
    fatal: bool
    panic_percent: int  # At the start of the next turn.

    @property
    def scattered(self) -> list[str]:
        return [event.friend for event in self.events if isinstance(event, Scattered)]


class PanicOdds(Struct, frozen=True):
    fatal: float
    escape: float
    sure_escape: bool
    worst: int  # The change in courage.


def panic_odds(ends: list[tuple[float, Forecast]]) -> PanicOdds:
    return PanicOdds(
        fatal=sum(chance for chance, end in ends if end.fatal),
        escape=sum(chance for chance, end in ends if end.leaves),
        sure_escape=all(end.leaves for _, end in ends),
        worst=min(end.change for _, end in ends),
    )


def of_move(glade: Glade, cell: Cell, cheat: bool = False, panicking: bool = False) -> Forecast:
    night = Night(glade, Dice(0), [], cheat)
    (walking.end_panic if panicking else walking.walk)(night, cell)
    after, courage, haunting = night.result(), night.party.courage, glade.haunting
    leaves = walking.has_left(after)
    fatal = walking.has_fallen(after)
    return Forecast(
        after=after,
        events=night.events,
        change=courage - glade.party.courage,
        noise=max([event.reach for event in night.events if isinstance(event, Noise)], default=0),
        touched=any(isinstance(event, Touched) for event in night.events),
        oil_lost=Touched("wisp") in night.events and glade.party.oil > 0,
        charm_lost=night.party.charm_spent > glade.party.charm_spent,
        leaves=leaves,
        fatal=fatal,
        panic_percent=haunting.panic_percent
        * (haunting.may_panic(courage) and not leaves and not fatal),
    )


def panic_ends(glade: Glade, first: Cell) -> dict[Cell, float]:
    """The chance of ending in each cell, after a panic's first step."""
    can_enter, way_out = partial(is_open, glade), walking.way_out(glade)
    chances = {first: 1.0}
    for _ in range(glade.haunting.panic_steps - 1):
        later: dict[Cell, float] = defaultdict(float)
        for cell, chance in chances.items():
            for key in DIRECTIONS:
                moves = cell != way_out and step_result(cell, key, can_enter) == "moved"
                later[NEIGHBOURS[cell][key] if moves else cell] += chance / len(DIRECTIONS)
        chances = later
    return chances


def of_panic(glade: Glade, cheat: bool = False) -> dict[str, list[tuple[float, Forecast]]]:
    """For each first step, how the panic may end."""
    ends = {key: panic_ends(glade, cell) for key, cell in walking.steps(glade).items()}
    outcomes = {cell: of_move(glade, cell, cheat, True) for cell in set().union(*ends.values())}
    return {
        key: [(chance, outcomes[cell]) for cell, chance in chances.items()]
        for key, chances in ends.items()
    }
