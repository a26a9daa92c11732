"""The stack of pages, and the keys that work on all of them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence

from msgspec.structs import replace

from gridgames.core.errors import BadInput
from gridgames.core.scene import Role
from gridgames.core.state import Mode
from gridgames.core.text import printable
from gridgames.play.processor import CommandProcessor, toggled
from gridgames.play.saves import Saves
from gridgames.store.settings import Settings, settings_path
from gridgames.views.keyboards import AZERTY_DIGITS, as_qwerty
from gridgames.views.screen.drawing.canvas import Canvas, Line, length, wrapped
from gridgames.views.screen.drawing.layout import SMALLEST_COLUMNS, SMALLEST_ROWS
from gridgames.views.screen.terminal.input_guard import InputGuard
from gridgames.views.screen.terminal.keymap import Keymap
from gridgames.views.screen.terminal.keys import (
    BACKSPACE,
    ENTER,
    ESCAPE,
    LEAVE,
    MINUS_OR_F4,
    RESIZE,
    WHEEL_DOWN,
    WHEEL_UP,
    click_spot,
)
from gridgames.views.text_art import FAREWELL


class Page(ABC):
    def __init__(self, app: "App") -> None:
        self.app = app

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def press(self, key: str) -> None: ...

    def delay(self) -> float | None:
        """Seconds until `tick`; None while the page only waits for keys."""
        return None

    def tick(self) -> None:
        raise NotImplementedError

    def prepare(self) -> Iterator[None]:
        """Work that makes the next key quicker, in pieces between which a key may come."""
        return iter(())

    def takes_any_key(self) -> bool:
        """A number or a binding is being typed, so keys arrive as they are."""
        return False

    def click(self, row: int, column: int) -> None:
        self.app.click_hint(row, column)

    def wheel(self, up: bool) -> None:
        """Most pages have nothing to scroll."""
        return

    def is_animating(self) -> bool:
        return False

    def skip_animation(self) -> None:
        """Show the result at once."""
        return

    def question(self) -> Hashable:
        """It differs whenever the page has gone on to ask something else."""
        return None

    def may_repeat(self, key: str) -> bool:
        """Whether the key that has just acted may act again merely by being held."""
        return True

    def is_costly(self, key: str) -> bool:
        return False

    def ignore(self, key: str) -> None:
        """Told of a key that was meant for another screen."""
        return

    def quit(self) -> None:
        """What `q` does."""
        self.app.ask_to_quit()


class Dialog:
    """A small box over the page, in which each listed key does one thing and closes it."""

    def __init__(self, title: str, choices: dict[str, tuple[str, Callable[[], None]]]) -> None:
        self.title = title
        self.choices = {**choices, ESCAPE: ("go back", lambda: None)}

    def draw(self, canvas: Canvas) -> None:
        names = {ENTER: "Enter", ESCAPE: "Esc"}
        lines: list[Line] = [*wrapped(self.title, SMALLEST_COLUMNS - 8, Role.STRONG)[:8], ()]
        for key, (meaning, _) in self.choices.items():
            lines.append(((f"{names.get(key, key):<7}", Role.KEY), (meaning, Role.PLAIN)))
        width = max(map(length, lines)) + 2
        top, left = (canvas.rows - len(lines) - 2) // 2, (canvas.columns - width - 6) // 2
        box: list[Line] = [((f" ┌{'─' * (width + 2)}┐ ", Role.PLAIN),)]
        for line in lines:
            padding = " " * (width - length(line))
            box.append(((" │  ", Role.PLAIN), *line, (f"{padding}│ ", Role.PLAIN)))
        box.append(((f" └{'─' * (width + 2)}┘ ", Role.PLAIN),))
        canvas.overlay += [(row, left, line) for row, line in enumerate(box, top)]
        canvas.cursor = (top + 1, left + 4)


class App:
    """It is given the two pages that any other may lead to, so that pages need not know them."""

    def __init__(
        self,
        saves: Saves,
        settings: Settings,
        title: Callable[["App"], Page],
        play: Callable[["App", CommandProcessor], Page],
    ) -> None:
        self.saves = saves
        self.adopt(settings)
        self.canvas = Canvas(0, 0)  # As last drawn, for finding what a click means.
        self.pages: list[Page] = []
        self._title = title
        self._play = play
        self.dialog: Dialog | None = None
        self.next_mode = Mode()  # What the next run starts with.
        self.parting: str | None = None  # Set when the program should end.
        self.shares: list[str] = []  # Daily results, printed where they can be copied.
        self.guard = InputGuard(self)
        self._fits = True

    @property
    def page(self) -> Page:
        """The top page. Beneath them all is the title menu, made afresh on each return."""
        if not self.pages:
            self.open(self._title)
        return self.pages[-1]

    @property
    def live_run(self) -> CommandProcessor | None:
        run = self.saves.run
        return run if run and not run.over else None

    @property
    def mode(self) -> Mode:
        return self.live_run.mode if self.live_run else self.next_mode

    def draw(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._fits = canvas.rows >= SMALLEST_ROWS and canvas.columns >= SMALLEST_COLUMNS
        if not self._fits:
            need = f"{SMALLEST_COLUMNS}x{SMALLEST_ROWS}"
            way_out = f", or {key} exits" if (key := self.keymap.bindings["leave"]) else ""
            notice = wrapped(f"Too small: needs {need}. Enlarge it{way_out}.", canvas.columns)
            canvas.write(0, 0, notice[: canvas.rows])
            return
        self.page.draw(canvas)
        if self.keymap.relabelled:
            canvas.reword(self.keymap.reworded)
        if self.dialog:
            self.dialog.draw(canvas)

    def feed(self, keys: Sequence[str], now: float) -> None:
        """Act on those keys of one read that were meant for this screen."""
        for key in self.guard.admit(keys, now):
            if self.parting is None:
                self.press(key)

    def painted(self, now: float) -> None:
        if self._fits and not self.page.is_animating():
            self.guard.painted(now)

    def showing(self) -> Hashable:
        return self.page, self.dialog, self.page.question()

    def may_repeat(self, key: str) -> bool:
        return self.page.may_repeat(self.keymap.known(key))

    def is_costly(self, key: str) -> bool:
        return self.page.is_costly(self.keymap.known(key))

    def ignore(self, key: str) -> None:
        if self.keymap.known(key) == LEAVE and not self.dialog:
            self.press(key)  # It means the same on every screen.
        else:
            self.page.skip_animation()
            self.page.ignore(self.keymap.known(key))

    def press(self, key: str) -> None:
        try:
            if self.keymap.known(key) == LEAVE and not (self._fits and self.page.takes_any_key()):
                self.leave()
            # No move is played on a board that the player cannot see.
            elif key != RESIZE and self._fits:
                self._dispatch(key)
        except BadInput as error:
            text = str(error)
            self.dialog = Dialog(printable(f"{text[0].upper()}{text[1:]}."), {})

    def change_setting(self, name: str, value: str | bool) -> None:
        from gridgames.store.settings_writer import save

        self.adopt(replace(self.settings, **{name: value}))
        save(settings_path(), name, value)

    def adopt(self, settings: Settings) -> None:
        self.settings, self.keymap = settings, Keymap(settings)

    def click_hint(self, row: int, column: int) -> None:
        """Press the key that is named where the click fell."""
        name = self.canvas.key_at(row, column)
        key = {"Enter": ENTER, "Esc": ESCAPE, "Space": " ", "Backspace": BACKSPACE}.get(name, name)
        if len(name) == 1 or key != name:
            self._dispatch(key)

    def open(self, make_page: Callable[["App"], Page]) -> None:
        self.pages.append(make_page(self))

    def begin(self, run: CommandProcessor) -> None:
        """Show a run that has been taken up."""
        self.next_mode = run.mode
        self.pages[:] = [self._play(self, run)]

    def back(self) -> None:
        self.pages.pop()

    def leave(self, parting: str = FAREWELL) -> None:
        """Ask first if that would lose steps. Where nothing can be asked, they are rescued."""

        def go() -> None:
            self.parting = parting

        def write_elsewhere() -> None:
            self.saves.rescue()
            go()

        def give_up() -> None:
            self.saves.give_up()
            go()

        self.saves.catch_up()
        if not self.saves.trouble or not self._fits:
            go()
            return
        self.dialog = Dialog(
            f"The last turns are not saved: {printable(self.saves.trouble)}.",
            {
                ENTER: ("try again, and leave", lambda: self.leave(parting)),
                "e": ("write the run elsewhere", write_elsewhere),
                "!": ("leave, and lose them", give_up),
            },
        )

    def ask_to_quit(self) -> None:
        if self.live_run:
            fate = "It is NOT saved." if self.saves.trouble else "It stays saved."
            self.dialog = Dialog(f"Quit this run? {fate}", {ENTER: ("quit", self._quit_run)})
        else:
            self.dialog = Dialog("Leave gridgames?", {ENTER: ("leave", self.leave)})

    def _dispatch(self, pressed: str) -> None:
        page, key = self.page, self.keymap.known(pressed)
        page.skip_animation()
        choices = self.dialog.choices if self.dialog else {}
        answer = choices.get(pressed) or choices.get(as_qwerty(pressed))
        if spot := click_spot(key):
            (self.click_hint if self.dialog else page.click)(*spot)
        elif page.takes_any_key() and not self.dialog:
            page.press(pressed)
        elif answer:
            self.dialog = None
            answer[1]()
        elif key == "0":
            self._open_hidden_menu()
        elif key == MINUS_OR_F4 or (key == "q" and self.dialog):
            self.ask_to_quit()
        elif self.dialog:
            return
        elif key in (WHEEL_UP, WHEEL_DOWN):
            page.wheel(key == WHEEL_UP)
        elif key == "q":
            page.quit()
        elif key in AZERTY_DIGITS:
            self._offer_azerty()
        else:
            page.press(key)

    def _offer_azerty(self) -> None:
        play = ("play on it as 1 to 9", lambda: self.change_setting("top_row", "azerty"))
        self.dialog = Dialog("Is your keyboard AZERTY, with digits on Shift?", {ENTER: play})

    def _open_hidden_menu(self) -> None:
        def switch(name: str) -> tuple[str, Callable[[], None]]:
            setting = "off" if getattr(self.mode, name) else "on"
            return f"turn {name} {setting}", lambda: self._toggle(name)

        self.dialog = Dialog("Hidden menu", {"c": switch("cheat"), "d": switch("debug")})

    def _toggle(self, name: str) -> None:
        self.next_mode = toggled(self.mode, name)
        if self.live_run:
            self.live_run.submit(name)

    def _quit_run(self) -> None:
        if self.live_run:
            self.live_run.submit("quit")
        del self.pages[1:]
