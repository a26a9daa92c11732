"""The protocol between a game and everything that plays, draws or stores one."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import cache
from typing import Annotated, Any, Protocol, TypeAlias, TypeVar

from msgspec import Meta, Struct

from gridgames.core.dice import Dice
from gridgames.core.errors import BadInput
from gridgames.core.grid import KEYPAD, Cell
from gridgames.core.scene import Danger, Ending, Frame, Mark, Message, Scene, Tile, Vista
from gridgames.core.state import Event, Mode, State, Stored

S = TypeVar("S", bound=State)

S_contra = TypeVar("S_contra", bound=State, contravariant=True)
# From an observation, and dice of the bot's own, to an action.
Bot: TypeAlias = Callable[[S, Dice], str]

SEED_LIMIT = 64
DEFAULT_DIFFICULTY = 1
ABILITY_KEYS = "asdfwr"
ACTIONS = frozenset(key + digit for key in ("", *ABILITY_KEYS) for digit in ("", *KEYPAD)) - {""}


def game_title(name: str, variant: str) -> str:
    return f"{name.capitalize()} {variant}"


class Topic(Struct, frozen=True):
    """An entry in a game's reference."""

    name: str
    text: str
    tile: Tile | None = None
    vista: Vista | None = None


class Sample(Struct, frozen=True):
    """A cell that the help shows, and what it means."""

    text: str
    things: tuple[Tile, ...] = ()
    danger: Danger | None = None


class LazyReference(Mapping[str, tuple[Topic, ...]]):
    """Most launches never open the help, so they need not write it."""

    def __init__(self, write: Callable[[], dict[str, tuple[Topic, ...]]]) -> None:
        self._topics = cache(write)

    def __getitem__(self, heading: str) -> tuple[Topic, ...]:
        return self._topics()[heading]

    def __iter__(self) -> Iterator[str]:
        return iter(self._topics())

    def __len__(self) -> int:
        return len(self._topics())


class GameInfo(Struct, frozen=True):
    name: str
    variant: str
    summary: str
    rules: tuple[str, ...]  # The first paragraph is enough to play.
    vital: str  # The number in `Pieces.player` that must not run out.
    reference: Mapping[str, tuple[Topic, ...]]  # By heading.
    default_map: str | None = None  # A path. Only a game that has one takes --map.
    own_keys: tuple[tuple[str, str], ...] = ()  # Keys beyond the directions, and what they do.
    takes_scenarios: bool = False  # And packs.
    ranked: bool = True
    leads_to: str = ""  # The variant to play next, once this one is won.
    starts: dict[str, Topic] = {}  # Ships or parties by id; the first is the default.
    difficulties: tuple[Topic, ...] = ()
    samples: tuple[Sample, ...] = ()
    opening: Topic | None = None  # Of the first act.
    cover: Vista | None = None
    undo_phase: str = ""  # A move that leads into this phase can be taken back.

    @property
    def title(self) -> str:
        return game_title(self.name, self.variant)


class Source(Stored, frozen=True):
    """A file of content."""

    name: Annotated[str, Meta(max_length=300)]
    text: str


class Setup(Stored, frozen=True):
    """Everything that decides how a run begins."""

    seed: str
    mode: Mode = Mode()
    map_text: str = ""
    scenario_text: str | None = None
    start: Annotated[str, Meta(pattern=r"\A[a-z0-9_-]{0,32}\Z")] = ""
    difficulty: Annotated[int, Meta(ge=0, le=9)] | None = None
    packs: tuple[Source, ...] = ()

    def __post_init__(self) -> None:
        if not 0 < len(self.seed) <= SEED_LIMIT or not self.seed.isprintable():
            raise BadInput(f"a seed is 1 to {SEED_LIMIT} printable characters")


class Pieces(Struct, frozen=True):
    """The board as data, for programs."""

    grid: list[str]
    player: dict[str, int]
    enemies: list[dict[str, Any]] = []
    campaign: dict[str, Any] | None = None


class Interest(IntEnum):
    NONE = 0
    GROUND = 1  # It shapes a route.
    THING = 2  # Worth jumping to, and worth saying unasked when it is near.
    GOAL = 3  # Said however far off it is.


class Sight(Struct, frozen=True):
    """What there is to know about a cell."""

    name: str
    text: str
    interest: Interest = Interest.THING
    ground: str = ""  # The name of what it stands on or marks, if that matters.
    marks: dict[Cell, Mark] = {}  # The cells that it bears on, or that bear on it.


class Coach(Protocol[S_contra]):
    """Explains positions, from observations alone."""

    def sights(self, seen: S_contra) -> dict[Cell, Sight]:
        """Cells that are left out are empty."""

    def outlook(self, seen: S_contra, action: str) -> str:
        """What a legal action would do, as a clause: "takes 3 from the lancer"."""

    def reason(self, seen: S_contra, action: str) -> str:
        """The outlook, with what the action avoids and prepares."""

    def appraise(self, seen: S_contra, played: str) -> dict[str, float]:
        """The worth of `played` and of its best rivals; a difference of 1 is worth remarking."""


class Game(Protocol[S]):
    """One variant of one game. Every method is a pure function.

    An observation, `seen`, is a state from which `observe` has removed all that the player
    cannot know. It keeps the state's type so that the rules themselves can forecast from it.
    """

    info: GameInfo
    state_type: type[S]

    def start(self, setup: Setup) -> tuple[S, list[Event]]: ...

    def actions(self, state: S) -> list[str]:
        """Every legal action; none once the game is over."""

    def step(self, state: S, action: str) -> tuple[S, list[Event]]:
        """Play up to the next decision, or raise IllegalAction with the reason."""

    def observe(self, state: S) -> S: ...

    def validate(self, state: S) -> S | None:
        """Raise ValueError if a state that was read from a file could not have arisen.

        If content has changed since in a way that needs another state, return that.
        """

    def scene(self, seen: S, aiming: str = "") -> Scene:
        """With `aiming`, the key of a ready ability, the keypad and board preview its use."""

    def pieces(self, seen: S) -> Pieces: ...

    def messages(self, events: Sequence[Event], seen: S) -> Iterator[Message]:
        """What the player is told of the events that led to `seen`."""

    def trace(self, event: Event) -> Iterator[str]:
        """An event's lines in the debug log."""

    def frames(self, before: S, events: Sequence[Event]) -> Iterator[Frame]:
        """An animation that leads from the observation `before` through the events."""

    def ending(self, seen: S) -> Ending:
        """The closing words and the score. A game that is still playing was quit."""

    def bots(self) -> dict[str, Bot[S]]:
        """At least `greedy` and `expert`."""

    def coach(self) -> Coach[S]: ...


AnyGame: TypeAlias = Game[Any]
