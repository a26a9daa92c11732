"""What an action will cost, found by letting the rules resolve it on an observation."""

from collections import defaultdict
from functools import partial

from msgspec import Struct

from gridgames.core.dice import Dice
from gridgames.core.grid import DIRECTIONS, NEIGHBOURS, PASS, Cell
from gridgames.core.state import Event
from gridgames.games.forest.fear import step_result
from gridgames.games.forest.rules import turn, walking
from gridgames.games.forest.rules.events import Charmed, Frightened, Heard, Scattered, Touched
from gridgames.games.forest.rules.glade import Glade
from gridgames.games.forest.rules.working_glade import WorkingGlade, is_open
from gridgames.games.forest.vocabulary.content import ForestContent


class Forecast(Struct, frozen=True):
    after: Glade
    events: list[Event]
    ends_turn: bool
    change: int  # In courage.
    leaves: bool
    fatal: bool
    panic_percent: int  # At the start of the next turn.

    @property
    def noise(self) -> int:
        return max([event.reach for event in self.events if isinstance(event, Heard)], default=0)

    @property
    def frights(self) -> dict[str, int]:
        """The turn's cost, by cause."""
        return next((event.causes for event in self.events if isinstance(event, Frightened)), {})

    @property
    def touches(self) -> list[Touched]:
        return [event for event in self.events if isinstance(event, Touched)]

    @property
    def oil_lost(self) -> int:
        return sum([touch.oil_lost for touch in self.touches])

    @property
    def charm_lost(self) -> str:
        return next((event.keepsake for event in self.events if isinstance(event, Charmed)), "")

    @property
    def scattered(self) -> list[str]:
        return [event.friend for event in self.events if isinstance(event, Scattered)]


PanicEnds = list[tuple[float, Forecast]]  # Each with its chance.


class PanicOdds(Struct, frozen=True):
    fatal: float
    escape: float
    sure_escape: bool
    worst: int  # The change in courage.


def panic_odds(ends: PanicEnds) -> PanicOdds:
    return PanicOdds(
        fatal=sum(chance for chance, end in ends if end.fatal),
        escape=sum(chance for chance, end in ends if end.leaves),
        sure_escape=all(end.leaves for _, end in ends),
        worst=min(end.change for _, end in ends),
    )


def of(
    content: ForestContent,
    glade: Glade,
    action: str,
    cells: tuple[Cell, ...],
    cheat: bool = False,
    phase: str = turn.MOVE,
) -> Forecast:
    now = WorkingGlade(content, glade, Dice(0), [], cheat)
    ends_turn = turn.act(now, phase, action, cells)
    after, courage, haunting = now.result(), now.party.courage, glade.haunting
    leaves = ends_turn and walking.has_left(content, after)
    fatal = courage <= 0 and not leaves
    may_panic = ends_turn and haunting.may_panic(courage) and not leaves and not fatal
    panic_percent = haunting.panic_percent if may_panic else 0
    return Forecast(
        after, now.events, ends_turn, courage - glade.party.courage, leaves, fatal, panic_percent
    )


def of_moves(content: ForestContent, glade: Glade, cheat: bool = False) -> dict[str, Forecast]:
    return {
        key: of(content, glade, key, cells, cheat)
        for key, cells in turn.moves(content, glade).items()
    }


def _panic_ends(content: ForestContent, glade: Glade, first: Cell) -> dict[Cell, float]:
    """The chance of ending in each cell, after a panic's first step."""
    can_enter, way_out = partial(is_open, content, glade), walking.way_out(content, glade)
    chances = {first: 1.0}
    for _ in range(glade.haunting.panic_steps - 1):
        later: dict[Cell, float] = defaultdict(float)
        for cell, chance in chances.items():
            for key in DIRECTIONS:
                moves = cell != way_out and step_result(cell, key, can_enter) == "moved"
                later[NEIGHBOURS[cell][key] if moves else cell] += chance / len(DIRECTIONS)
        chances = later
    return chances


def of_panic(content: ForestContent, glade: Glade, cheat: bool = False) -> dict[str, PanicEnds]:
    """For each first step, how the panic may end."""
    ends = {
        key: _panic_ends(content, glade, cell)
        for key, cell in walking.steps(content, glade).items()
    }
    outcomes = {
        cell: of(content, glade, PASS, (cell,), cheat, turn.PANIC)
        for cell in set().union(*ends.values())
    }
    return {
        key: [(chance, outcomes[cell]) for cell, chance in chances.items()]
        for key, chances in ends.items()
    }
