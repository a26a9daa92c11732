"""The words that keepsakes and friends' skills are made of."""

from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import replace

from gridgames.content.entry import Change, Ids, Number, Reach, Word
from gridgames.core.grid import Cell, distance, within
from gridgames.core.text import Name
from gridgames.games.forest.rules.events import Worked
from gridgames.games.forest.rules.glade import GRASS

if TYPE_CHECKING:
    from gridgames.games.forest.rules.working_glade import WorkingGlade

# In the order in which they can come. All but the first are a keepsake's.
Moment = Literal[
    "use",  # A friend's skill.
    "enter",  # As a glade begins.
    "errand",  # The party has stepped on one.
    "take",  # It has stepped on an errand, or on terrain that gives something.
    "step",  # Its move has ended, and is not yet paid for.
    "turn_end",  # It has paid.
    "leave",  # Between glades.
]
_IN_PLAY = ("use", "errand", "take", "step", "turn_end")
_IN_A_GLADE = (*_IN_PLAY, "enter")


class Ease(Word, frozen=True):
    """Changes a cost, where all its conditions hold. `by` is taken off before any halving."""

    names = {"standing_on": ("terrain",), "beside": ("terrain",)}
    cost: Literal["dark", "toil", "tokens", "entity", "haunts", "touch", "oil"]
    by: Change = 0
    to: Literal["half", "nothing"] | None = None
    standing_on: Ids = ()
    beside: Ids = ()
    below: Annotated[int, Meta(ge=0, le=999)] = 0  # Courage.
    bright: bool = False
    except_every: Number = 0  # Turns.

    def __post_init__(self) -> None:
        if not (self.by or self.to):
            raise ValueError("it needs `by` or `to`")

    def holds(self, now: "WorkingGlade", item: str) -> bool:
        """`item` is the ground underfoot, or nothing when no one cell is meant."""
        party, letters = now.party, now.content.letters
        if (self.bright and not party.bright) or (self.below and party.courage >= self.below):
            return False
        if self.except_every and now.glade.clock % self.except_every == 0:
            return False
        if self.standing_on and not (item and item in letters(self.standing_on)):
            return False
        return not self.beside or (bool(item) and now.shows(letters(self.beside), party.cell, 1))


class Hush(Word, frozen=True):
    """Steps and tokens make no noise."""


class Unscented(Word, frozen=True):
    """Haunts that go by scent never notice the party."""


class Dim(Word, frozen=True):
    """No haunt notices the party from further off than this."""

    within: Reach


class Bind(Word, frozen=True):
    """Nothing scatters a friend."""


class Charm(Word, frozen=True):
    """The first touch in each glade does nothing."""


class MoreUses(Word, frozen=True):
    """The first friends can help more often in each glade."""

    friends: Annotated[int, Meta(ge=1, le=4)]
    uses: Reach


class Trigger(Word, frozen=True, kw_only=True):
    names: ClassVar[dict[str, tuple[str, ...]]] = {"of": ("terrain",)}
    moments: ClassVar[tuple[str, ...]] = _IN_A_GLADE
    on: Moment = "use"
    of: Ids = ()  # On a take: only of this terrain.

    def __post_init__(self) -> None:
        if self.on not in self.moments:
            raise ValueError(f"this word cannot act on {self.on}; choose {', '.join(self.moments)}")
        if self.of and self.on != "take":
            raise ValueError("`of` names what is taken, so it needs on = take")

    def apply(self, now: "WorkingGlade", source: str, cells: tuple[Cell, ...]) -> None:
        """`cells` are those that a skill is aimed at."""
        raise NotImplementedError


class Give(Trigger, frozen=True):
    moments = (*_IN_A_GLADE, "leave")
    courage: Number = 0
    oil: Number = 0
    per_friend: Number = 0  # Courage.

    def __post_init__(self) -> None:
        super().__post_init__()
        if not (self.courage or self.oil or self.per_friend):
            raise ValueError("it needs courage, oil or per_friend")

    def apply(self, now: "WorkingGlade", source: str, cells: tuple[Cell, ...]) -> None:
        now.give(source, self.courage + self.per_friend * len(now.party.friends), self.oil)


class ClearTokens(Trigger, frozen=True):
    """Those that are lit, round the party."""

    moments = _IN_PLAY
    reach: Reach

    def apply(self, now: "WorkingGlade", source: str, cells: tuple[Cell, ...]) -> None:
        near = within(now.party.cell, self.reach)
        found = [at for at in near if now.ground[at] in now.content.tokens and at in now.glade.lit]
        for cell in found:
            now.put(cell, GRASS)
        if found:
            now.events.append(Worked(source))


class WitherOmens(Trigger, frozen=True):
    """Those that are lit, round the party."""

    moments = _IN_PLAY
    reach: Reach
    courage: Number = 0  # For each.

    def apply(self, now: "WorkingGlade", source: str, cells: tuple[Cell, ...]) -> None:
        glade, here = now.glade, now.party.cell
        kept = tuple(
            [at for at in glade.omens if distance(at, here) > self.reach or at not in glade.lit]
        )
        now.glade = replace(glade, omens=kept)
        now.give(source, self.courage * (len(glade.omens) - len(kept)))


class FadeOmens(Trigger, frozen=True):
    """All of them."""

    moments = _IN_PLAY

    def apply(self, now: "WorkingGlade", source: str, cells: tuple[Cell, ...]) -> None:
        now.glade = replace(now.glade, omens=())


class Refresh(Trigger, frozen=True):
    """Gives back every friend's skill."""

    moments = ("errand", "take")

    def apply(self, now: "WorkingGlade", source: str, cells: tuple[Cell, ...]) -> None:
        now.party = now.content.refreshed(now.party)
        now.events.append(Worked(source))


class Reveal(Trigger, frozen=True):
    """Maps the ground."""

    moments = ("use", "enter")

    def apply(self, now: "WorkingGlade", source: str, cells: tuple[Cell, ...]) -> None:
        if now.content.key in now.ground:  # In an observation it may be any of its decoys.
            now.ground = now.ground.replace(now.content.decoy, GRASS)
        now.glade = replace(now.glade, memory=now.ground)


class Noise(Trigger, frozen=True):
    """At the party."""

    carries: Reach

    def apply(self, now: "WorkingGlade", source: str, cells: tuple[Cell, ...]) -> None:
        now.noise(now.party.cell, self.carries)


class Lure(Trigger, frozen=True):
    """A noise at the cell aimed at. What hears it forgets the party."""

    moments = ("use",)
    carries: Reach
    turns: Reach

    def apply(self, now: "WorkingGlade", source: str, cells: tuple[Cell, ...]) -> None:
        now.noise(cells[0] if cells else now.party.cell, self.carries, self.turns)


class Ward(Trigger, frozen=True):
    """Tokens cost nothing for a while."""

    turns: Reach

    def apply(self, now: "WorkingGlade", source: str, cells: tuple[Cell, ...]) -> None:
        now.party = replace(now.party, ward=self.turns)


class Hold(Trigger, frozen=True):
    """Every haunt that is shown stands still and harmless."""

    moments = ("use",)
    turns: Reach

    def apply(self, now: "WorkingGlade", source: str, cells: tuple[Cell, ...]) -> None:
        now.haunts = [
            replace(haunt, mood="held", timer=self.turns)
            if now.content.is_shown(now.glade, haunt)
            else haunt
            for haunt in now.haunts
        ]


class Lay(Trigger, frozen=True):
    """Turns the cells aimed at into some terrain, or into open ground."""

    names = {"terrain": ("terrain",)}
    moments = ("use",)
    terrain: Name | None = None

    def apply(self, now: "WorkingGlade", source: str, cells: tuple[Cell, ...]) -> None:
        for cell in cells:
            now.put(cell, now.content.terrain[self.terrain].letter if self.terrain else GRASS)


SkillEffect = (
    Give
    | ClearTokens
    | WitherOmens
    | FadeOmens
    | Refresh
    | Reveal
    | Noise
    | Lure
    | Ward
    | Hold
    | Lay
)
Trait = Ease | Hush | Unscented | Dim | Bind | Charm | MoreUses
