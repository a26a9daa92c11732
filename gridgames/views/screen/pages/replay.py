"""Watching a stored run."""

from gridgames.play.replay import Replay
from gridgames.views.history import share_line
from gridgames.views.screen.app import App, Dialog, Page
from gridgames.views.screen.drawing.canvas import Canvas
from gridgames.views.screen.drawing.run_picture import RunPicture
from gridgames.views.screen.drawing.trim import Hints
from gridgames.views.screen.pages.reference import keys_page, open_reference
from gridgames.views.screen.terminal.keys import BACKSPACE, ENTER, ESCAPE, direction

SPEEDS = (0.5, 1, 2, 4, 8, 16, 32)  # Steps a second.
USUAL_SPEED = 2
_STEPS = {"4": -1, "6": 1, "9": -10, "3": 10, "7": -(10**9), "1": 10**9}
_KEYS = (
    ("Space or 5", "pause, or play on"),
    ("← → or 4 6", "a step back, a step forward"),
    ("PgUp PgDn", "ten steps back, ten forward"),
    ("Home End", "the first step, the last"),
    ("↑ ↓ or 8 2", "faster, slower"),
    ("g", "go to a turn"),
    ("Enter", "take over here, as practice"),
    ("x", "look at a cell"),
    ("m", "recent messages"),
    ("Esc", "leave the replay"),
)


class ReplayPage(Page):
    def __init__(self, app: App, replay: Replay) -> None:
        super().__init__(app)
        self._replay = replay
        self._picture = RunPicture()
        self._speed = SPEEDS.index(USUAL_SPEED)
        self._playing = True
        self._typed: str | None = None  # The turn to go to, while it is being typed.
        self._go_to(0)

    def delay(self) -> float | None:
        return 1 / SPEEDS[self._speed] if self._playing else None

    def tick(self) -> None:
        self._go_to(self._index + 1)

    def takes_any_key(self) -> bool:
        return self._typed is not None

    def quit(self) -> None:
        self.app.leave()

    def press(self, key: str) -> None:
        digit = direction(key)
        if self._typed is not None:
            self._type(self._typed, key)
        elif digit in _STEPS:
            self._playing = False
            self._go_to(self._index + _STEPS[digit])
        elif digit in ("8", "2"):
            self._speed = min(max(self._speed + (1 if digit == "8" else -1), 0), len(SPEEDS) - 1)
        elif key == " " or digit == "5":
            self._playing = not self._playing
            self._go_to(0 if self._index == self._replay.last else self._index)
        elif key == "g":
            self._playing, self._typed = False, ""
        elif key == ENTER:
            self._playing = False
            self.app.dialog = Dialog("Take over here?", {ENTER: ("practise, unscored", self._take)})
        elif key == ESCAPE:
            self.app.back()
        elif key == "?":
            self.app.pages.append(keys_page(self.app, "Replay keys", _KEYS))
        else:
            open_reference(self.app, self._position, self._picture, key)

    def wheel(self, up: bool) -> None:
        self.press("4" if up else "6")

    def draw(self, canvas: Canvas) -> None:
        pace = f"{SPEEDS[self._speed]}/s" if self._playing else "paused"
        self._picture.notice = f"Replay {self._index}/{self._replay.last}, {pace}"
        self._picture.progress = self._index / max(1, self._replay.last)
        self._picture.draw(canvas, self._position, self._position.mode, self._hints())

    def _hints(self) -> Hints:
        if self._typed is not None:
            return ((f"Go to turn {self._typed}_", ""), ("Enter", "go"), ("Esc", "cancel"))
        space = ("Space", "pause" if self._playing else "play")
        return (space, ("←→", "step"), ("?", "more keys"), ("Esc", "back"))

    def _go_to(self, index: int) -> None:
        self._index = min(max(index, 0), self._replay.last)
        self._playing &= self._index < self._replay.last
        self._position = self._replay.at(self._index)
        self._picture.postscript = list(filter(None, [share_line(self._position)]))
        self._picture.foreshow(self._position, self._replay.next_action(self._index))

    def _type(self, typed: str, key: str) -> None:
        if key.isdigit():
            self._typed = (typed + key)[:9]
        elif key == BACKSPACE:
            self._typed = typed[:-1]
        elif key in (ENTER, ESCAPE):
            self._typed = None
            if key == ENTER and typed:
                self._go_to(self._replay.index_of_turn(int(typed)))

    def _take(self) -> None:
        self.app.begin(self.app.saves.practise(self._replay, self._index))
