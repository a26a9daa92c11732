"""A glade while one step is being resolved."""

from functools import cache

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.grid import Cell, cells_of, distance, with_item, within
from gridgames.core.shapes import SightLine, in_view, sight_line, square
from gridgames.core.state import Event
from gridgames.games.forest.rules.events import Heard, Heartened, Scattered, Worked
from gridgames.games.forest.rules.glade import GRASS, Glade, Haunt, Stray
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.games.forest.vocabulary.effects import Moment

GLOW = 2  # Nothing this near is ever hidden, so every move can be forecast.
BRIGHT_REACH = 5


def is_open(content: ForestContent, glade: Glade, cell: Cell) -> bool:
    """Whether the party may enter. It never enters the dark, not even in a panic."""
    return cell in glade.lit and glade.ground[cell] not in content.blocking


@cache
def _beyond_the_glow() -> list[SightLine]:
    return [sight_line(*spot) for spot in square(BRIGHT_REACH) if max(map(abs, spot)) > GLOW]


@cache
def _glow(cell: Cell) -> frozenset[Cell]:
    return frozenset(within(cell, GLOW))


class WorkingGlade:
    """A copy to change. Its `party`, `ground` and `haunts` are ahead of those in its `glade`."""

    __slots__ = ("cheat", "content", "dice", "events", "glade", "ground", "haunts", "kit", "party")

    def __init__(
        self,
        content: ForestContent,
        glade: Glade,
        dice: Dice,
        events: list[Event],
        cheat: bool = False,
    ) -> None:
        self.content = content
        self.glade = glade
        self.dice = dice
        self.events = events
        self.cheat = cheat
        self.party = glade.party
        self.kit = content.kit(glade.party.keepsakes)
        self.ground = glade.ground
        self.haunts = list(glade.haunts)

    def result(self) -> Glade:
        return replace(self.glade, party=self.party, ground=self.ground, haunts=tuple(self.haunts))

    def put(self, cell: Cell, item: str) -> None:
        self.ground = with_item(self.ground, cell, item)

    def shows(self, items: str, cell: Cell, reach: int) -> bool:
        """Whether the light shows any such item within reach of a cell."""
        lit = self.glade.lit
        return any(at in lit and distance(cell, at) <= reach for at in cells_of(items, self.ground))

    def trigger(self, moment: Moment, taken: str = "") -> None:
        for source, effect in self.kit.triggers.get(moment, ()):
            if not effect.of or taken in effect.of:
                effect.apply(self, source, ())

    def give(self, source: str, courage: int, oil: int = 0) -> None:
        party = self.party
        gain = min(self.glade.haunting.courage - party.courage, courage)
        self.party = replace(party, courage=party.courage + gain, oil=party.oil + oil)
        if courage:
            self.events.append(Heartened(source, gain, gain < courage))
        elif oil:
            self.events.append(Worked(source))

    def hears(self, haunt: Haunt, cell: Cell, reach: int) -> bool:
        hearing = self.content.haunts[haunt.kind].hearing
        listens = hearing is not None and haunt.mood != "held"
        return listens and distance(cell, haunt.cell) <= reach + (hearing or 0)

    def noise(self, cell: Cell, reach: int, lure_turns: int = 0) -> None:
        """Whatever hears it makes for the place. Only a lure keeps it from hunting on."""
        self.events.append(Heard(cell, reach))
        for index, haunt in enumerate(self.haunts):
            if not self.hears(haunt, cell, reach):
                continue
            if lure_turns:
                self.haunts[index] = replace(haunt, goal=cell, mood="lured", timer=lure_turns)
            elif haunt.mood != "lured":
                self.haunts[index] = replace(haunt, goal=cell, mood="seeks")

    def scatter(self, cell: Cell) -> None:
        """The friend who joined last is left at `cell`."""
        party = self.party
        if party.friends and not self.kit.bound and cell != party.cell:
            self.party = replace(party, friends=party.friends[:-1])
            strays = (*self.glade.strays, Stray(cell, party.friends[-1]))
            self.glade = replace(self.glade, strays=strays)
            self.events.append(Scattered(party.friends[-1].name, cell))

    def look(self) -> None:
        """Light the cells round the party, and remember them."""
        party, ground, key, decoy = self.party, self.ground, self.content.key, self.content.decoy
        lit = _glow(party.cell)
        if party.bright:
            lit = lit.union(in_view(party.cell, _beyond_the_glow(), ground, self.content.opaque))
        memory = list(self.glade.memory)
        for cell in lit:
            if ground[cell] == decoy:
                # In an observation the key is one of its decoys, so the last of them must be it.
                is_key = key not in self.ground and self.ground.count(decoy) == 1
                self.put(cell, key if is_key else GRASS)
                ground = self.ground
                if not is_key:
                    self.events.append(Worked(self.content.at[decoy].id))
            memory[cell] = ground[cell]
        self.glade = replace(self.glade, lit=lit, memory="".join(memory))
