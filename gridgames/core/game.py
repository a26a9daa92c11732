"""The protocol between a game and everything that plays, draws or stores one."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from gridgames.core.errors import BadInput
from gridgames.core.scene import Ending, Frame, Message, Scene, Tile
from gridgames.core.state import Event, Mode, State

S = TypeVar("S", bound=State)

SEED_LIMIT = 64


def game_title(name: str, variant: str) -> str:
    return f"{name.capitalize()} {variant}"


class GameInfo(Struct, frozen=True):
    name: str
    variant: str
    summary: str
    rules: tuple[str, ...]
    legend: tuple[tuple[Tile, str], ...]
    default_map: str | None = None  # A path. Only a game that has one takes --map.

    @property
    def title(self) -> str:
        return game_title(self.name, self.variant)


class Setup(Struct, frozen=True):
    """Everything that decides how a run begins."""

    seed: str
    mode: Mode = Mode()
    map_text: str = ""

    def __post_init__(self) -> None:
        if not 0 < len(self.seed) <= SEED_LIMIT or not self.seed.isprintable():
            raise BadInput(f"a seed is 1 to {SEED_LIMIT} printable characters")


class Pieces(Struct, frozen=True):
    """The board as data, for programs."""

    grid: list[str]
    player: dict[str, int]
    enemies: list[dict[str, int]] = []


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

    def scene(self, seen: S) -> Scene: ...

    def pieces(self, seen: S) -> Pieces: ...

    def messages(self, events: Sequence[Event], seen: S) -> Iterator[Message]:
        """What the player is told of the events that led to `seen`."""

    def trace(self, event: Event) -> Iterator[str]:
        """An event's lines in the debug log."""

    def frames(self, before: S, events: Sequence[Event]) -> Iterator[Frame]:
        """An animation that leads from the observation `before` through the events."""

    def ending(self, seen: S) -> Ending:
        """The closing words and the score. A game that is still playing was quit."""


AnyGame: TypeAlias = Game[Any]
