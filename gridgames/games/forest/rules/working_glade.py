"""A glade while one step is being resolved."""

from functools import cache

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.grid import Cell, cells_of, distance, with_item, within
from gridgames.core.shapes import SightLine, in_view, sight_line, square
from gridgames.core.state import Event
from gridgames.games.forest.rules.events import Heartened, Noise, Noted, Scattered
from gridgames.games.forest.rules.glade import Glade, Stray
from gridgames.games.forest.rules.wood import BLOCKING, CAIRN, GRASS, HAUNTS, KEY, OPAQUE

GLOW = 2  # Nothing this near is ever hidden, so every move can be forecast.
BRIGHT_REACH = 5
LURE_TURNS = 4


def is_open(glade: Glade, cell: Cell) -> bool:
    """Whether the party may enter. It never enters the dark, not even in a panic."""
    return cell in glade.lit and glade.ground[cell] not in BLOCKING


@cache
def _beyond_the_glow() -> list[SightLine]:
    return [sight_line(*spot) for spot in square(BRIGHT_REACH) if max(map(abs, spot)) > GLOW]


class Night:
    """A working copy of a glade."""

    __slots__ = ("cheat", "dice", "events", "glade", "ground", "haunts", "party")

    def __init__(self, glade: Glade, dice: Dice, events: list[Event], cheat: bool = False) -> None:
        self.glade = glade
        self.dice = dice
        self.events = events
        self.cheat = cheat
        self.party = glade.party
        self.ground = glade.ground
        self.haunts = list(glade.haunts)

    def result(self) -> Glade:
        return replace(self.glade, party=self.party, ground=self.ground, haunts=tuple(self.haunts))

    def put(self, cell: Cell, item: str) -> None:
        self.ground = with_item(self.ground, cell, item)

    def shows(self, item: str, cell: Cell, reach: int) -> bool:
        """Whether the light shows such an item within reach of a cell."""
        lit = self.glade.lit
        return any(at in lit and distance(cell, at) <= reach for at in cells_of(item, self.ground))

    def hearten(self, cause: str, amount: int) -> None:
        courage = min(self.glade.haunting.courage, self.party.courage + amount)
        gain = courage - self.party.courage
        self.events.append(Heartened(cause, gain, gain < amount))
        self.party = replace(self.party, courage=courage)

    def noise(self, cell: Cell, reach: int, lure: bool = False) -> None:
        """Whatever hears it makes for the place. Only a lure keeps it from hunting on."""
        self.events.append(Noise(cell, reach))
        for index, haunt in enumerate(self.haunts):
            hearing = HAUNTS[haunt.kind].hearing
            if (
                hearing is None
                or haunt.mood == "held"
                or distance(cell, haunt.cell) > reach + hearing
            ):
                continue
            if lure:
                self.haunts[index] = replace(haunt, goal=cell, mood="lured", timer=LURE_TURNS)
            elif haunt.mood != "lured":
                self.haunts[index] = replace(haunt, goal=cell, mood="seeks")

    def scatter(self, cell: Cell) -> None:
        """The friend who joined last is left at `cell`."""
        party = self.party
        if party.friends and "red_thread" not in party.keepsakes and cell != party.cell:
            self.party = replace(party, friends=party.friends[:-1])
            strays = (*self.glade.strays, Stray(cell, party.friends[-1]))
            self.glade = replace(self.glade, strays=strays)
            self.events.append(Scattered(party.friends[-1].name, cell))

    def look(self) -> None:
        """Light the cells round the party, and remember them."""
        party, ground = self.party, self.ground
        lit = frozenset(within(party.cell, GLOW))
        if party.bright:
            lit = lit.union(in_view(party.cell, _beyond_the_glow(), ground, OPAQUE))
        memory = list(self.glade.memory)
        for cell in lit:
            # In an observation the key is one of the cairns, so the last of them must be it.
            if ground[cell] == CAIRN and KEY not in self.ground and self.ground.count(CAIRN) == 1:
                self.put(cell, KEY)
            elif ground[cell] == CAIRN:
                self.put(cell, GRASS)
                self.events.append(Noted("empty_cairn"))
            memory[cell] = self.ground[cell]
        self.glade = replace(self.glade, lit=lit, memory="".join(memory))
