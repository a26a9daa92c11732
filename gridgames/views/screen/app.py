"""The stack of pages, and the keys that work on all of them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

from gridgames.core.errors import BadInput
from gridgames.core.scene import Role
from gridgames.core.state import Mode
from gridgames.core.text import printable
from gridgames.play.career import Career
from gridgames.play.processor import CommandProcessor, toggled
from gridgames.store.settings import Settings
from gridgames.views.drawing import FAREWELL
from gridgames.views.screen.canvas import Canvas, Line, length, wrapped
from gridgames.views.screen.keymap import Keymap
from gridgames.views.screen.keys import (
    CLICK,
    ENTER,
    ESCAPE,
    MINUS_OR_F4,
    RESIZE,
    WHEEL_DOWN,
    WHEEL_UP,
)
from gridgames.views.screen.layout import SMALLEST_COLUMNS, SMALLEST_ROWS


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

    def skip_animation(self) -> bool:
        """Show the result at once. True if there was anything to skip."""
        return False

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
    def __init__(self, career: Career, settings: Settings, title: Callable[["App"], Page]) -> None:
        self.career = career
        self.adopt(settings)
        self.canvas = Canvas(0, 0)  # As last drawn, for finding what a click means.
        self.pages: list[Page] = []
        self._title = title
        self.dialog: Dialog | None = None
        self.next_mode = Mode()  # What the next run starts with.
        self.parting: str | None = None  # Set when the program should end.
        self._fits = True

    @property
    def page(self) -> Page:
        """The top page. Beneath them all is the title menu, made afresh on each return."""
        if not self.pages:
            self.open(self._title)
        return self.pages[-1]

    @property
    def live_run(self) -> CommandProcessor | None:
        run = self.career.run
        return run if run and not run.over else None

    @property
    def mode(self) -> Mode:
        return self.live_run.mode if self.live_run else self.next_mode

    def draw(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._fits = canvas.rows >= SMALLEST_ROWS and canvas.columns >= SMALLEST_COLUMNS
        if not self._fits:
            need = f"{SMALLEST_COLUMNS}x{SMALLEST_ROWS}"
            notice = wrapped(f"Too small: needs {need}. Enlarge it, or - exits.", canvas.columns)
            canvas.write(0, 0, notice[: canvas.rows])
            return
        self.page.draw(canvas)
        if self.keymap.relabelled:
            canvas.reword(self.keymap.reworded)
        if self.dialog:
            self.dialog.draw(canvas)

    def press(self, key: str) -> None:
        if key == "-":
            self.leave()
        # No move is played on a board that the player cannot see.
        elif key != RESIZE and self._fits:
            try:
                self._dispatch(key)
            except BadInput as error:
                text = str(error)
                self.dialog = Dialog(printable(f"{text[0].upper()}{text[1:]}."), {})

    def adopt(self, settings: Settings) -> None:
        self.settings, self.keymap = settings, Keymap(settings)

    def click_hint(self, row: int, column: int) -> None:
        """Press the key that is named where the click fell."""
        name = self.canvas.key_at(row, column)
        key = {"Enter": ENTER, "Esc": ESCAPE, "Space": " "}.get(name, name)
        if len(name) == 1 or key != name:
            self._dispatch(key)

    def open(self, make_page: Callable[["App"], Page]) -> None:
        self.pages.append(make_page(self))

    def back(self) -> None:
        self.pages.pop()

    def leave(self, parting: str = FAREWELL) -> None:
        self.parting = parting

    def ask_to_quit(self) -> None:
        if self.live_run:
            fate = "It is NOT saved." if self.career.trouble else "It stays saved."
            self.dialog = Dialog(f"Quit this run? {fate}", {ENTER: ("quit", self._quit_run)})
        else:
            self.dialog = Dialog("Leave gridgames?", {ENTER: ("leave", self.leave)})

    def _dispatch(self, pressed: str) -> None:
        page, key = self.page, self.keymap.known(pressed)
        # A key that hurries the last animation must not also dismiss the end screen.
        if page.skip_animation() and not self.live_run:
            return
        if key.startswith(CLICK):
            row, column = map(int, key.split()[1:])
            (self.click_hint if self.dialog else page.click)(row, column)
        elif page.takes_any_key() and not self.dialog:
            page.press(pressed)
        elif key == "0":
            self._open_hidden_menu()
        elif self.dialog and pressed in self.dialog.choices:
            deed, self.dialog = self.dialog.choices[pressed][1], None
            deed()
        elif key == MINUS_OR_F4 or (key == "q" and self.dialog):
            self.ask_to_quit()
        elif self.dialog:
            return
        elif key in (WHEEL_UP, WHEEL_DOWN):
            page.wheel(key == WHEEL_UP)
        elif key == "q":
            page.quit()
        else:
            page.press(key)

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
