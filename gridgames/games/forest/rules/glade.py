"""One board of the campaign, and the state of a run."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from gridgames.core.grid import Cell
from gridgames.core.state import Amount
from gridgames.core.text import Name
from gridgames.games.forest.fear import Courage, Haunting
from gridgames.games.forest.rules.wood import CAIRN, DOLL, ERRANDS, GRAVE
from gridgames.modes.journey import CampaignState, Names

PARTY_LIMIT = 4
HAUNT_LIMIT = 8
Ground = Annotated[str, Meta(pattern=r'\A[ .T"~%,^_$E?okcdgxbvX]{100}\Z')]


class Friend(Struct, frozen=True, array_like=True):
    name: Name
    uses: Amount  # Of their skill, in this glade.


class Stray(Struct, frozen=True, array_like=True):
    """A friend who waits in the glade."""

    cell: Cell
    friend: Friend
    new: bool = False  # Not yet met, rather than scattered.


class Party(Struct, frozen=True, omit_defaults=True):
    cell: Cell
    courage: Courage
    oil: Amount
    friends: Annotated[tuple[Friend, ...], Meta(max_length=PARTY_LIMIT)]
    keepsakes: Names = ()
    bright: bool = False
    ward: Amount = 0  # Turns for which tokens hold no terror.
    helped: bool = False  # A friend has already acted in this turn.
    trimmed: bool = False  # So has the lantern.
    leading_child: bool = False
    charm_spent: bool = False
    left_behind: Names = ()
    rescues: Amount = 0


class Haunt(Struct, frozen=True, array_like=True):
    kind: Name
    cell: Cell
    step: Cell  # Where it goes once the party has moved.
    goal: Cell
    mood: Literal["prowls", "seeks", "hunts", "lured", "held"] = "prowls"
    timer: Amount = 0  # Turns for which it stays lured or held.


class Glade(Struct, frozen=True, omit_defaults=True):
    haunting: Haunting
    ground: Ground
    memory: Ground  # The ground as it was last seen.
    lit: frozenset[Cell]
    party: Party
    haunts: Annotated[tuple[Haunt, ...], Meta(max_length=HAUNT_LIMIT)]
    omens: Annotated[tuple[Cell, ...], Meta(max_length=100)] = ()
    strays: Annotated[tuple[Stray, ...], Meta(max_length=8)] = ()
    clock: Amount = 0
    relentless: bool = False  # The Entity feels the party, and never rests once the exit opens.
    stones_ring: bool = False  # Lighting a waystone is heard everywhere.
    # Only in an observation: the directions of unseen haunts that are near.
    stirrings: tuple[Literal["1", "2", "3", "4", "6", "7", "8", "9"], ...] = ()
    menace: Amount = 0  # Added to the dread of every haunt.

    @property
    def exit_open(self) -> bool:
        ground = self.ground
        return not any(errand in ground for errand in ERRANDS) and CAIRN not in ground

    @property
    def carrying_doll(self) -> bool:
        return GRAVE in self.ground and DOLL not in self.ground


class NightState(CampaignState, frozen=True, kw_only=True, omit_defaults=True):
    glade: Glade
    fate: Annotated[str, Meta(pattern=r"\A[a-z_]{0,16}\Z")] = ""  # What broke the party.
