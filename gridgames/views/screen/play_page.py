"""The page on which a run is played, and on which it ends."""

import textwrap
from collections.abc import Iterator
from contextlib import suppress

from gridgames.core.errors import NOT_A_KEY, BadInput
from gridgames.core.game import ACTIONS
from gridgames.core.grid import PASS, direction_towards, distance, ray
from gridgames.core.scene import Frame, Scene
from gridgames.core.text import percent
from gridgames.play.launch import following, next_variant
from gridgames.play.processor import TIP, CommandProcessor
from gridgames.views.history import share_line, verdict
from gridgames.views.screen.app import App, Page
from gridgames.views.screen.canvas import Canvas
from gridgames.views.screen.keys import ENTER, ESCAPE, direction
from gridgames.views.screen.reference import open_reference
from gridgames.views.screen.run_picture import Hints, RunPicture
from gridgames.views.speech import sight_of

_PACES = {"slow": 1.8, "normal": 1.0, "fast": 0.5, "off": 0.0}
_USUAL_HINTS = (("?", "help"), ("q", "quit"))
_END_HINTS = (("r", "review"), ("Esc", "menu"), ("q", "exit"))
_CONFIRM_HINTS = (("Enter", "take the risk"), ("Esc", "think again"))


def begin(app: App, run: CommandProcessor) -> None:
    """Show a run that the career has taken up."""
    app.next_mode = run.mode
    app.pages[:] = [PlayPage(app, run)]


def _run_hints(run: CommandProcessor) -> Hints:
    if run.over:
        return (("Enter", next_variant(run) or "again"), *_END_HINTS)
    scene = run.scene()
    if scene.menu:
        return (("↑↓", "pick"), ("Enter", "take"), *_USUAL_HINTS)
    return (("1-9", scene.prompt.lower()), ("x", "look"), ("t", "tip"), *_USUAL_HINTS)


class PlayPage(Page):
    def __init__(self, app: App, run: CommandProcessor) -> None:
        super().__init__(app)
        self._run = run
        self._picture = RunPicture()
        self._frames: Iterator[Frame] = iter(())
        self._judged = False
        self._prepared_for = run.step

    def delay(self) -> float | None:
        if self._picture.frame:
            return self._picture.frame.seconds * _PACES[self.app.settings.animation]
        if self._run.over and not self._judged:
            return 0  # Ranking reads every stored run, so the end screen is painted first.
        return None

    def tick(self) -> None:
        if self._picture.frame:
            self._picture.frame = next(self._frames, None)
            return
        if self._run.over:
            lines = verdict(self.app.career, self._run), share_line(self._run)
            self._picture.postscript, self._judged = [line for line in lines if line], True

    def prepare(self) -> Iterator[None]:
        if self._prepared_for != self._run.step:
            self._prepared_for = self._run.step
            self._picture.forget_prepared()
        # A fault in a move that was never chosen must not end the game. If chosen, it recurs.
        with suppress(Exception):
            for future in self._run.prepare():
                self._picture.prepare(self.app.canvas, future, _run_hints(future))
                yield

    def skip_animation(self) -> bool:
        playing, self._picture.frame = self._picture.frame is not None, None
        return playing

    def quit(self) -> None:
        if not self._run.over:
            super().quit()
            return
        self.tick()
        ending = self._run.ending()
        story = textwrap.fill(f"{ending.headline}. {ending.text}", 79)
        self.app.leave("\n".join([story, f"Score: {ending.score}.", *self._picture.postscript]))

    def press(self, key: str) -> None:
        run, picture = self._run, self._picture
        risky_key, picture.marked_key, picture.notice = picture.marked_key, None, ""
        scene, picture.commentary, picture.pointer = run.scene(picture.aiming), None, None
        if not run.over and (digit := direction(key)):
            self._choose(scene, digit)
        elif open_reference(self.app, run, picture, key):
            return
        elif run.over:
            self._press_at_end(key)
        elif key == "t":
            self._tip()
        elif key == ENTER and scene.menu:
            self._play(scene.menu.options[picture.selected].action)
        elif key == ENTER and risky_key:
            self._play(scene.action_for(risky_key))
        elif key == ESCAPE or key == picture.aiming:
            picture.aiming = ""
        elif any(
            key == ability.key and ability.ready and ability.aimed for ability in scene.abilities
        ):
            picture.aiming = key
        elif key in ACTIONS:
            self._play(key)
        else:
            picture.notice = NOT_A_KEY

    def click(self, row: int, column: int) -> None:
        """A cell in a straight line is a direction. Any other is explained."""
        run, picture = self._run, self._picture
        scene, cell = run.scene(picture.aiming), picture.cell_at(row, column)
        if scene.menu and not run.over:
            option = picture.option_at(row) if column < picture.menu_edge else None
            if option is None:
                super().click(row, column)
            else:
                self._play(scene.menu.options[option].action)
        elif cell is None or run.over:
            super().click(row, column)
        elif distance(scene.focus, cell) <= 1 or (
            scene.urgent and cell in ray(scene.focus, direction_towards(scene.focus, cell))
        ):
            self.press(direction_towards(scene.focus, cell))
        else:
            picture.pointer = cell
            picture.commentary = ("Look", sight_of(run.game.coach().sights(run.seen), cell))

    def wheel(self, up: bool) -> None:
        if self._run.mode.debug:
            self._picture.scroll_debug(1 if up else -1)
        elif up:
            self.press("m")

    def _tip(self) -> None:
        run, picture = self._run, self._picture
        run.submit(TIP)
        picture.aiming, action = "", str(run.news[0].facts["action"])
        if run.scene().menu:
            picture.selected = int(action) - 1
        picture.commentary = ("Tip", run.news[0].text.removeprefix("Tip: "))

    def draw(self, canvas: Canvas) -> None:
        self._picture.trouble = self.app.career.trouble
        self._picture.draw(canvas, self._run, self.app.mode, self._hints())

    def _hints(self) -> Hints:
        if self._run.over:
            return () if self._picture.frame else _run_hints(self._run)
        if self._picture.marked_key:
            return _CONFIRM_HINTS
        if self._picture.aiming:
            aimless = list(self._run.scene(self._picture.aiming).keypad) == [PASS]
            return (
                (PASS, "do it") if aimless else ("1-9", "direction"),
                ("Esc", "cancel"),
                *_USUAL_HINTS,
            )
        return _run_hints(self._run)

    def _press_at_end(self, key: str) -> None:
        app = self.app
        if key == ENTER:
            begin(app, app.career.begin(following(self._run, app.next_mode)))
        elif key == "r" and self._run.journal and self._run.journal.path:
            from gridgames.play.replay import Replay
            from gridgames.views.screen.review_page import ReviewPage

            app.pages.append(
                ReviewPage(app, Replay(app.career.library.locate(self._run.journal.path)))
            )
        elif key == ESCAPE:
            app.career.put_away()
            app.back()

    def _choose(self, scene: Scene, digit: str) -> None:
        if scene.menu:
            self._picture.selected += {"8": -1, "2": 1}.get(digit, 0)
            self._picture.selected %= len(scene.menu.options)
        elif self.app.settings.confirm_fatal and (risk := scene.avoidable_death_chance(digit)):
            self._picture.marked_key = digit
            self._picture.notice = f"{percent(risk)} fatal. Enter confirms"
        else:
            self._play(scene.action_for(digit))

    def _play(self, action: str) -> None:
        try:
            self._run.submit(action)
        except BadInput as error:
            self._picture.notice = str(error)
            return
        self._picture.move_on()
        if self.app.settings.animation != "off":
            self._frames = self._run.frames()
            self._picture.frame = next(self._frames, None)
