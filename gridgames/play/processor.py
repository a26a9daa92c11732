"""One run in progress. Every view plays through this."""

from collections import deque
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from gridgames.core.errors import IllegalAction, UnknownCommand
from gridgames.core.game import AnyGame, Setup
from gridgames.core.grid import KEYPAD
from gridgames.core.scene import Ending, Frame, Message, Role, Scene
from gridgames.core.state import Event, GameStatus, Mode, PhaseBegan, State
from gridgames.core.text import quoted
from gridgames.play.report import Report

LOG_LIMIT = 2000
TOGGLES = ("cheat", "debug")
QUIT = "quit"


class LogLine(Struct, frozen=True):
    turn: int
    message: Message


def toggled(mode: Mode, name: str) -> Mode:
    return replace(mode, **{name: not getattr(mode, name)})


class CommandProcessor:
    """Takes a game's actions, and `cheat`, `debug` and `quit`, and keeps the logs."""

    def __init__(self, game: AnyGame, setup: Setup) -> None:
        self.game = game
        self.setup = setup
        self.log: deque[LogLine] = deque(maxlen=LOG_LIMIT)
        self.debug_log: deque[str] = deque(maxlen=LOG_LIMIT)
        # What the last accepted command added to each log.
        self.news: list[Message] = []
        self.news_trace: list[str] = []
        self.has_quit = False
        self._scene: Scene | None = None
        state, events = game.start(setup)
        self._before: State | None = None
        self._advance(state, events, state.turn)

    @property
    def status(self) -> GameStatus:
        return self.seen.status

    @property
    def mode(self) -> Mode:
        return self.seen.mode

    @property
    def over(self) -> bool:
        return self.has_quit or self.status is not GameStatus.PLAYING

    @property
    def actions(self) -> list[str]:
        return [] if self.has_quit else self.game.actions(self.seen)

    def submit(self, command: str) -> None:
        """Carry out a command, or raise UnknownCommand or IllegalAction and change nothing."""
        if command not in KEYPAD and command not in TOGGLES and command != QUIT:
            raise UnknownCommand(
                f"{quoted(str(command))} is not a command; "
                f"the actions now are {', '.join(self.actions) or 'none'}."
            )
        if self.over:
            raise IllegalAction("The game is over.")
        if command == QUIT:
            self.has_quit = True
            self.news_trace = []
            self.news = [Message(QUIT, self.ending().text)]
        elif command in TOGGLES:
            self._toggle(command)
        else:
            state, events = self.game.step(self._state, command)
            self._before = self.seen
            self._advance(state, events, self._state.turn)

    def scene(self) -> Scene:
        if self._scene is None:
            self._scene = self.game.scene(self.seen)
        return self._scene

    def frames(self) -> Iterator[Frame]:
        """The animation of the last action."""
        return self.game.frames(self._before, self._events) if self._before else iter(())

    def ending(self) -> Ending:
        return self.game.ending(self.seen)

    def report(self) -> Report:
        """What a player could see now, and the events of the last accepted command."""
        seen, info = self.seen, self.game.info
        pieces, ending = self.game.pieces(seen), self.ending()
        events = [{"type": news.type, "text": news.text, **news.facts} for news in self.news]
        events += [{"type": "debug", "text": line} for line in self.news_trace]
        if seen.status is not GameStatus.PLAYING:
            events.append({"type": seen.status.value, "text": ending.text})
        return Report(
            game=info.name,
            variant=info.variant,
            seed=self.setup.seed,
            turn=seen.turn,
            phase=seen.phase,
            status=seen.status,
            grid=pieces.grid,
            player=pieces.player,
            enemies=pieces.enemies,
            actions=self.actions,
            events=events,
            cheat=seen.mode.cheat,
            debug=seen.mode.debug,
            score=ending.score,
            error=None,
        )

    def _advance(self, state: State, events: Sequence[Event], turn: int) -> None:
        self._become(state)
        self._events = events
        self._tell(list(self.game.messages(events, self.seen)), turn)
        self._trace(events)

    def _toggle(self, name: str) -> None:
        self._become(replace(self._state, mode=toggled(self.mode, name)))
        setting = "on" if getattr(self.mode, name) else "off"
        text = f"{name.capitalize()} is {setting}."
        self._tell([Message("mode", text, Role.WARNING)], self.seen.turn)
        if not self.mode.debug:
            self.debug_log.clear()
        # A debug log that has just been opened starts with how this position came about.
        self._trace(self._events if name == "debug" else ())

    def _become(self, state: State) -> None:
        self._state = state
        self.seen: State = self.game.observe(state)
        self._scene = None

    def _tell(self, messages: list[Message], turn: int) -> None:
        self.news = messages
        self.log.extend([LogLine(turn, message) for message in messages])

    def _trace(self, events: Sequence[Event]) -> None:
        self.news_trace = []
        if not self.mode.debug:
            return
        for event in events:
            if isinstance(event, PhaseBegan):
                self.news_trace.append(f"turn {event.turn} phase: {event.phase}")
            else:
                self.news_trace.extend(self.game.trace(event))
        self.debug_log.extend(self.news_trace)
