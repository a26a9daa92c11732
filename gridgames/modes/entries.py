"""The kinds of entry that every campaign has."""

from typing import Annotated, ClassVar, Literal, Protocol

from msgspec import Meta

from gridgames.content.entry import Entry, Table, Words, Worth
from gridgames.core.scene import Role
from gridgames.core.sprites import Palette, Shade
from gridgames.core.text import Name
from gridgames.modes.journey import ACTS, STAGES

Board = Annotated[int, Meta(ge=1, le=STAGES)]
ActNumber = Annotated[int, Meta(ge=1, le=ACTS)]
Line = Annotated[int, Meta(ge=0, le=9)]  # A row or a column.
Letter = Annotated[str, Meta(pattern=r"\A[!-/:-~]\Z", description="one ASCII letter or sign")]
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


class Objective(Entry, frozen=True, kw_only=True):
    kind = "objective"
    places: Places = ()
    worth: Worth = 0


class Region(Entry, frozen=True, kw_only=True):
    kind = "region"
    names: ClassVar[dict[str, tuple[str, ...]]] = {"scatter": ("terrain",)}
    from_board: Board = 1
    scatter: dict[Name, Annotated[int, Meta(ge=1, le=_MOST_SCATTERED)]] = {}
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
    worth: tuple[Worth, Worth] = (0, 0)  # On a usual route, and on a risky one.


class Upgrade(Entry, frozen=True, kw_only=True):
    kind = "upgrade"
    worth: Worth = 50  # The expert drafts the highest.

    @property
    def active(self) -> bool:
        """Whether it gives or replaces an action."""
        return False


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
    def retired(self) -> bool: ...
