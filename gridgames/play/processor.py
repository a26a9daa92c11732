"""One run in progress. Every view plays through this."""

import time
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from gridgames.core.errors import IllegalAction, UnknownCommand
from gridgames.core.game import ACTIONS, AnyGame
from gridgames.core.grid import PASS
from gridgames.core.scene import Ending, Frame, Message, Role, Scene
from gridgames.core.state import Event, GameStatus, Mode, PhaseBegan, State
from gridgames.core.text import printable, quoted
from gridgames.play.report import Report
from gridgames.store.run_format import Entry, Header, Mark, Result, encode_line

if TYPE_CHECKING:
    from gridgames.store.journal import Journal

LOG_LIMIT = 1000
_RECENT = 40  # Lines of the log that a window may have room for.
TOGGLES: tuple[Literal["cheat", "debug"], ...] = ("cheat", "debug")
QUIT, TIP, UNDO, WAIT = "quit", "tip", "undo", "wait"
_COMMANDS = frozenset([*ACTIONS, *TOGGLES, QUIT, TIP, UNDO, WAIT])


class LogLine(Struct, frozen=True, gc=False):
    """A message without its facts, which would be most of a long log's memory."""

    turn: int
    type: str
    text: str
    role: Role


class Moment(Struct, frozen=True):
    """What a view shows of a run at one step."""

    scene: Scene
    turn: int
    log: tuple[LogLine, ...]  # Its end.
    fresh: int  # How many of those lines are news.
    can_undo: bool


class _Outcome(Struct):
    entry: Entry[Any]
    events: Sequence[Event]
    seen: State
    scene: Scene | None = None
    line: bytes = b""
    undoable: bool | None = None


def toggled(mode: Mode, name: str) -> Mode:
    return replace(mode, **{name: not getattr(mode, name)})


class CommandProcessor:
    """Takes a game's actions and the few other commands; logs and saves each step."""

    def __init__(self, game: AnyGame, header: Header, past: Sequence[Entry[Any]] = ()) -> None:
        """Begin a run, or with `past`, take it up after the last of those steps."""
        self.game = game
        self.header = header
        self.journal: Journal | None = None
        self.has_quit = False
        self.log: deque[LogLine] = deque(maxlen=LOG_LIMIT)
        self.debug_log: deque[str] = deque(maxlen=LOG_LIMIT)
        # What the last accepted command added to each log.
        self.news: Sequence[Message] = ()
        self.news_trace: Sequence[str] = ()
        self._scenes: dict[str, Scene] = {}  # By the ability that is being aimed.
        self._undoable: bool | None = None
        self._foreseen: dict[str, _Outcome] = {}
        self._forgone: dict[str, _Outcome] = {}  # Freeing them would delay the paint.
        self._before: State | None = None
        self._events: Sequence[Event] = ()
        # The last action, and the state that it was played in.
        self._last_move: tuple[str, State] | None = None
        if past:
            self._last = past[0]
            for entry in past:
                self._log(_as_text(entry))
            self.seen: State = game.observe(self._last.state)
        else:
            state, self._events = game.start(header.setup)
            self._last = Entry(-1, "", state, marks=header.marks)
            self._accept(self._outcome("start", state, self._events))

    @property
    def status(self) -> GameStatus:
        return self.seen.status

    @property
    def mode(self) -> Mode:
        return self.seen.mode

    @property
    def marks(self) -> tuple[Mark, ...]:
        return self._last.marks

    @property
    def step(self) -> int:
        return self._last.step

    @property
    def entry(self) -> Entry[Any]:
        """The last step as it is stored, hidden parts and all. Not for views or bots."""
        return self._last

    @property
    def over(self) -> bool:
        return self.has_quit or self.seen.status is not GameStatus.PLAYING

    @property
    def actions(self) -> list[str]:
        return [] if self.has_quit else self.game.actions(self.seen)

    @property
    def can_undo(self) -> bool:
        if self._undoable is None:
            move = None if self.over else self._last_move
            self._undoable = move is not None and self._is_undoable(*move, self._last.state)
        return self._undoable and not self.over

    def submit(self, command: str) -> None:
        """Carry out a command, or raise UnknownCommand or IllegalAction and change nothing."""
        if not isinstance(command, str) or command not in _COMMANDS:
            raise UnknownCommand(
                f"{quoted(str(command))} is not a command; "
                f"the actions now are {', '.join(self.actions) or 'none'}."
            )
        if self.over:
            raise IllegalAction("The game is over.")
        if command == QUIT:
            self.has_quit = True
            self.news, self.news_trace = [Message(QUIT, self.ending().text)], ()
        elif command == TIP:
            self._give_tip()
        elif command == UNDO:
            self._undo()
        elif command == WAIT:
            self._wait_for_the_end()
        elif command in TOGGLES:
            self._toggle(command)
        else:
            outcome = self._foreseen.get(command) or self._outcome_of(command)
            self._before, self._events = self.seen, outcome.events
            self._accept(outcome)

    def prepare(self, aiming: str = "") -> Iterator[Moment]:
        """Work out where each keypad key leads, one at a time, while the player is thinking.

        The rules are pure, so this changes nothing but how soon the next key is answered.
        """
        self._forgone = {}
        for choice in () if self.over else self.scene(aiming).keypad.values():
            if choice.action not in self._foreseen:
                outcome = self._foreseen[choice.action] = self._outcome_of(choice.action)
                outcome.scene = self.game.scene(outcome.seen)
                if self.journal:
                    outcome.line = encode_line(outcome.entry)
                state, news = outcome.entry.state, outcome.entry.messages
                outcome.undoable = self._is_undoable(choice.action, self._last.state, state)
                told = [LogLine(self.seen.turn, one.type, one.text, one.role) for one in news]
                log = (*self.moment().log, *told)[-_RECENT:]
                yield Moment(outcome.scene, state.turn, log, len(news), outcome.undoable)

    def save_to(self, journal: "Journal") -> None:
        """Save the present position and all that follows, in a journal that is still empty."""
        self.journal = journal
        journal.append(encode_line(self._last), self.over)

    def note(self, text: str) -> None:
        """Tell the player something about the run rather than the game. It is not saved."""
        message = Message("note", text, Role.WARNING)
        self.news = [*self.news, message]
        self.log.append(LogLine(self.seen.turn, message.type, text, message.role))

    def scene(self, aiming: str = "") -> Scene:
        if aiming not in self._scenes:
            self._scenes[aiming] = self.game.scene(self.seen, aiming)
        return self._scenes[aiming]

    def moment(self, aiming: str = "") -> Moment:
        log = tuple(islice(reversed(self.log), _RECENT))[::-1]
        return Moment(self.scene(aiming), self.seen.turn, log, len(self.news), self.can_undo)

    def frames(self) -> Iterator[Frame]:
        """The animation of the last action."""
        return self.game.frames(self._before, self._events) if self._before else iter(())

    def ending(self) -> Ending:
        result = self._last.result
        return result.ending if result else self.game.ending(self.seen)

    def report(self) -> Report:
        """What a player could see now, and the events of the last accepted command."""
        seen = self.seen
        pieces, ending = self.game.pieces(seen), self.ending()
        events = [{"type": news.type, "text": news.text, **news.facts} for news in self.news]
        events += [{"type": "debug", "text": line} for line in self.news_trace]
        if seen.status is not GameStatus.PLAYING:
            events.append({"type": seen.status.value, "text": ending.text})
        return Report(
            game=self.header.game,
            variant=self.header.variant,
            seed=self.header.setup.seed,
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
            campaign=pieces.campaign,
            error=None,
        )

    def _give_tip(self) -> None:
        from gridgames.play.tips import tip

        action, text = tip(self.game, self.seen)
        text += "" if self.marks else " A run with a tip is not ranked."
        outcome = self._outcome(
            TIP, self._last.state, (), Message(TIP, text, Role.GOOD, {"action": action})
        )
        if "assisted" not in self.marks:
            outcome.entry = replace(outcome.entry, marks=(*outcome.entry.marks, "assisted"))
        self._accept(outcome)

    def _is_undoable(self, action: str, before: State, after: State) -> bool:
        """Only a move that drew no roll, and showed nothing that could not have been worked out."""
        game = self.game
        if after.phase != game.info.undo_phase or after.status is not GameStatus.PLAYING:
            return False
        seen = game.observe(before)
        if before.dice != after.dice or action not in game.actions(seen):
            return False
        foreseen = game.observe(game.step(seen, action)[0])
        return bool(replace(foreseen, mode=after.mode) == game.observe(after))

    def _undo(self) -> None:
        if not self._last_move or not self.can_undo:
            raise IllegalAction("No move can be taken back.")
        state = replace(self._last_move[1], mode=self.mode)
        self._before, self._events = None, ()
        self._accept(self._outcome(UNDO, state, (), Message(UNDO, "You take back the move.")))

    def _wait_for_the_end(self) -> None:
        if not self.scene().hopeless:
            raise IllegalAction("There is still hope.")
        news: list[Message] = []
        while not self.over:
            self.submit(PASS)
            news += self.news
        self.news = news

    def _toggle(self, name: str) -> None:
        mode = toggled(self.mode, name)
        text = f"{name.capitalize()} is {'on' if getattr(mode, name) else 'off'}."
        # A debug log that has just been opened starts with how this position came about.
        events = self._events if name == "debug" else ()
        state = replace(self._last.state, mode=mode)
        self._accept(self._outcome(name, state, events, Message("mode", text, Role.WARNING)))

    def _outcome_of(self, action: str) -> _Outcome:
        return self._outcome(action, *self.game.step(self._last.state, action))

    def _outcome(
        self, action: str, state: State, events: Sequence[Event], message: Message | None = None
    ) -> _Outcome:
        seen, mode, marks = self.game.observe(state), state.mode, self._last.marks
        if mode.cheat or mode.debug:
            marks += tuple(name for name in TOGGLES if getattr(mode, name) and name not in marks)
        messages = (message,) if message else tuple(self.game.messages(events, seen))
        trace = tuple(self._trace(events)) if mode.debug else ()
        entry = Entry(self._last.step + 1, action, state, messages, trace, marks)
        return _Outcome(entry, events, seen)

    def _accept(self, outcome: _Outcome) -> None:
        """Make an outcome the present, saving it before any view can show it."""
        entry, line = outcome.entry, outcome.line
        over = entry.state.status is not GameStatus.PLAYING
        if over:
            result = Result(self.game.ending(outcome.seen), time.time())
            entry, line = replace(entry, result=result), b""
        if self.journal:
            self.journal.append(line or encode_line(entry), over)
        self._log(entry)
        self.seen, self._undoable = outcome.seen, outcome.undoable
        self._scenes = {"": outcome.scene} if outcome.scene else {}
        self._forgone, self._foreseen = self._foreseen, {}

    def _log(self, entry: Entry[Any]) -> None:
        turn = self._last.state.turn
        if entry.action in ACTIONS and entry.step == self._last.step + 1:
            self._last_move = entry.action, self._last.state
        elif entry.action != TIP and entry.action not in TOGGLES:
            self._last_move = None
        self._last, self.news, self.news_trace = entry, entry.messages, entry.trace
        for message in entry.messages:
            self.log.append(LogLine(turn, message.type, message.text, message.role))
        if entry.state.mode.debug:
            self.debug_log.extend(entry.trace)
        elif self.debug_log:
            self.debug_log.clear()

    def _trace(self, events: Sequence[Event]) -> Iterator[str]:
        for event in events:
            if isinstance(event, PhaseBegan):
                yield f"turn {event.turn} phase: {event.phase}"
            else:
                yield from self.game.trace(event)


def _as_text(entry: Entry[Any]) -> Entry[Any]:
    """A stored step with its words made safe to show, as anyone may have written the file."""
    result = entry.result
    if result:
        ending = result.ending
        points = tuple([(printable(label), worth) for label, worth in ending.points])
        headline, text, cause = map(printable, (ending.headline, ending.text, ending.cause))
        result = replace(result, ending=Ending(headline, text, ending.role, points, cause))
    return replace(
        entry,
        messages=tuple([replace(told, text=printable(told.text)) for told in entry.messages]),
        trace=tuple(map(printable, entry.trace)),
        result=result,
    )
