"""One board of the campaign, and the state of a run."""

from typing import Annotated, Literal

from msgspec import Meta

from gridgames.core.grid import Cell
from gridgames.core.state import Amount, Stored
from gridgames.core.text import Name
from gridgames.games.forest.fear import Courage, Haunting
from gridgames.modes.journey import CampaignState, Names

GRASS, UNKNOWN = ".", " "
PARTY_LIMIT = 4
HAUNT_LIMIT = 8
Ground = Annotated[str, Meta(pattern=r"\A[ -~]{100}\Z")]  # A terrain's letter for each cell.


class Friend(Stored, frozen=True):
    name: Name
    uses: Amount  # Of their skill, in this glade.


class Stray(Stored, frozen=True):
    """A friend who waits in the glade."""

    cell: Cell
    friend: Friend
    new: bool = False  # Not yet met, rather than scattered.


class Party(Stored, frozen=True):
    cell: Cell
    courage: Courage
    oil: Amount
    friends: Annotated[tuple[Friend, ...], Meta(max_length=PARTY_LIMIT)]
    keepsakes: Names = ()
    bright: bool = False
    ward: Amount = 0  # Turns for which tokens hold no terror.
    helped: bool = False  # A friend has already acted in this turn.
    trimmed: bool = False  # So has the lantern.
    cries: Annotated[int, Meta(ge=0, le=9)] = 0  # How far it is heard on every turn.
    charm_spent: bool = False
    left_behind: Names = ()
    rescues: Amount = 0


class Haunt(Stored, frozen=True):
    kind: Name
    cell: Cell
    step: Cell  # Where it goes once the party has moved.
    goal: Cell
    mood: Literal["prowls", "seeks", "hunts", "lured", "held"] = "prowls"
    timer: Amount = 0  # Turns for which it stays lured or held.


class Glade(Stored, frozen=True):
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
    peal: Annotated[int, Meta(ge=0, le=9)] = 0  # How far each errand is heard as it is done.
    # Only in an observation: the directions of unseen haunts that are near.
    stirrings: tuple[Literal["1", "2", "3", "4", "6", "7", "8", "9"], ...] = ()
    menace: Amount = 0  # Added to the dread of every haunt.


class ForestCampaignState(CampaignState, frozen=True, kw_only=True):
    glade: Glade
    fate: Name | None = None  # What broke the party.
