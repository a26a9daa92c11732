"""The kinds of entry that every campaign has."""

from typing import Annotated, ClassVar, Literal, Protocol

from msgspec import Meta

from gridgames.content.entry import Entry, Number, Table, Title, Words, Worth
from gridgames.core.scene import Role
from gridgames.core.sprites import Palette, Shade
from gridgames.core.text import Name, as_id
from gridgames.modes.journey import ACTS, STAGES

Board = Annotated[int, Meta(ge=1, le=STAGES)]
ActNumber = Annotated[int, Meta(ge=1, le=ACTS)]
Line = Annotated[int, Meta(ge=0, le=9)]  # A row or a column.
Letter = Annotated[str, Meta(pattern=r"\A[!-/:-~]\Z", description="one ASCII letter or sign")]
Few = Annotated[int, Meta(ge=0, le=9)]
Period = Annotated[int, Meta(ge=1, le=99)]  # In turns.
Drawing = Annotated[
    str,
    Meta(pattern=r"\A(?:(?:[!-~]{10} ){9}[!-~]{10})?\Z", description="ten rows of ten cells"),
]
FEATURE = "*"  # In a layout, the region's own terrain.
# No draft has a fitting, which a ship or party starts with, or a flaw, which an event gives.
Rarity = Literal["common", "uncommon", "rare", "fitting", "flaw"]
_MOST_SCATTERED = 30


class Piece(Entry, frozen=True, kw_only=True):
    """Something on a board. Maps, the JSON grid and stored boards know it by its letter."""

    letter: Letter
    role: Role = Role.PLAIN


class Terrain(Piece, frozen=True, kw_only=True):
    kind = "terrain"
    clump: Annotated[int, Meta(ge=1, le=_MOST_SCATTERED)] = 1  # How many lie together.
    wash: Shade | None = None  # The colour of the ground, where it covers that.


class Place(Table, frozen=True):
    """One cell of terrain, somewhere in a band of the board.

    Chance makes one of the top and bottom edges the near one, and the other the far one.
    """

    names = {"terrain": ("terrain",)}
    terrain: Name
    side: Literal["near", "far"] | None = None
    rows: tuple[Line, Line] = (0, 9)
    columns: tuple[Line, Line] = (0, 9)
    acts: tuple[ActNumber, ActNumber] = (1, ACTS)


Places = Annotated[tuple[Place, ...], Meta(max_length=6)]


class Start(Entry, frozen=True, kw_only=True):
    kind = "start"


class Difficulty(Entry, frozen=True, kw_only=True):
    """Each level above the standard one keeps the changes of those beneath it."""

    kind = "difficulty"
    level: Line


class Act(Entry, frozen=True, kw_only=True):
    kind = "act"
    # For each board: how many kinds of enemy join the run's cast, and how many a route names.
    newcomers: tuple[Few, Few, Few] = (0, 0, 0)
    foes: tuple[Few, Few, Few] = (0, 0, 0)


class Elite(Entry, frozen=True, kw_only=True):
    """What makes the leader of a risky route dangerous."""

    kind = "elite"


class Layout(Entry, frozen=True, kw_only=True):
    """The shape of a board. Chance may turn it upside down."""

    kind = "layout"
    map: Drawing
    from_board: Board = 1

    def __post_init__(self) -> None:
        if not self.map:
            raise ValueError("its map needs ten rows of ten cells")


class Objective(Entry, frozen=True, kw_only=True):
    kind = "objective"
    places: Places = ()
    from_board: Board = 1
    worth: Worth = 0

    def cast(self) -> list[str]:
        """The pieces that picture it."""
        return [place.terrain for place in self.places]


class Region(Entry, frozen=True, kw_only=True):
    kind = "region"
    names: ClassVar[dict[str, tuple[str, ...]]] = {"scatter": ("terrain",)}
    from_board: Board = 1
    scatter: dict[Name, Annotated[int, Meta(ge=1, le=_MOST_SCATTERED)]] = {}
    feature: Name | None = None  # The terrain that it gives to a layout.
    palette: Palette = Palette()
    worth: Worth = 0

    def __post_init__(self) -> None:
        if sum(self.scatter.values()) > _MOST_SCATTERED:
            raise ValueError(f"scatter may fill at most {_MOST_SCATTERED} cells")

    def landmarks(self) -> list[str]:
        """The terrain that it has besides what is scattered."""
        return []


class Reward(Entry, frozen=True, kw_only=True):
    kind = "reward"
    risky_text: Words
    earns: Number = 0  # Currency.
    risky_earns: Number = 0
    worth: tuple[Worth, Worth] = (0, 0)  # On a usual route, and on a risky one.

    def currency(self, risky: bool) -> int:
        return self.risky_earns if risky else self.earns


class Upgrade(Entry, frozen=True, kw_only=True):
    kind = "upgrade"
    rarity: Rarity = "common"
    worth: Worth = 50  # The expert drafts the highest.

    @property
    def active(self) -> bool:
        """Whether it gives or replaces an action."""
        return False


class Trade(Table, frozen=True):
    """A campaign's currency."""

    currency: Title
    skip: Number  # For taking nothing from a draft.
    prices: dict[Rarity, Number]


class Reply(Table, frozen=True, kw_only=True):
    """An answer. The player is shown all that it does, except what it leads to."""

    names = {"upgrade": ("upgrade",), "leads_to": ("event",)}
    name: Title
    says: Words = ""  # Once it is chosen.
    pays: Number = 0
    earns: Number = 0
    upgrade: Name | None = None
    draft: Literal["common", "uncommon", "rare"] | None = None
    leads_to: Name | None = None  # An event that comes some boards later.
    epilogue: Words = ""  # How a win tells of it.
    elegy: Words = ""  # How a loss does.

    @property
    def id(self) -> str:
        return "".join([one for one in as_id(self.name) if one.isascii() and one.isidentifier()])


class Occasion(Entry, frozen=True, kw_only=True):
    """Somewhere between boards, with answers to choose from."""

    answers: tuple[Reply, ...] = ()

    def __post_init__(self) -> None:
        names = {reply.id for reply in self.answers} - {""}
        if len(names) < len(self.answers):
            raise ValueError("each answer needs a name of its own, with some of the letters a to z")


class Encounter(Occasion, frozen=True, kw_only=True):
    kind = "event"
    boards: tuple[Board, Board] = (1, STAGES)  # It comes after one of these, or those between.
    sequel: bool = False  # It comes only when an answer leads to it.


class Stop(Occasion, frozen=True, kw_only=True):
    """What a map shows after a board. One with no answers and nothing to sell is an event."""

    kind = "stop"
    sells: Annotated[int, Meta(ge=0, le=3)] = 0  # Upgrades. The player may then choose many times.
    worth: Worth = 0

    @property
    def is_event(self) -> bool:
        return not (self.answers or self.sells)


class Finale(Protocol):
    """A boss or a set piece."""

    @property
    def name(self) -> str: ...
    @property
    def sprite(self) -> str: ...
    @property
    def act(self) -> int: ...
    @property
    def task_name(self) -> str: ...
    @property
    def task_text(self) -> str: ...
    @property
    def region(self) -> str | None: ...
    @property
    def retired(self) -> bool: ...
