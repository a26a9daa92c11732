"""The page on which a run is played, and on which it ends."""

import textwrap
from collections.abc import Hashable, Iterator
from itertools import chain

from gridgames.core.errors import NOT_A_KEY, BadInput
from gridgames.core.game import ABILITY_KEYS, ACTIONS
from gridgames.core.grid import PASS, direction_towards, distance, ray
from gridgames.core.scene import ALARMING, Frame, Scene
from gridgames.core.text import percent
from gridgames.play.launch import following, next_variant
from gridgames.play.processor import TIP, UNDO, WAIT, CommandProcessor
from gridgames.views.history import share_line, verdict
from gridgames.views.screen.app import App, Dialog, Page
from gridgames.views.screen.drawing.canvas import Canvas
from gridgames.views.screen.drawing.run_picture import RunPicture
from gridgames.views.screen.drawing.trim import KEYPAD_HINT, Hints
from gridgames.views.screen.terminal.keys import ENTER, ESCAPE, direction

_PACES = {"slow": 1.8, "normal": 1.0, "fast": 0.5, "off": 0.0}
_USUAL_HINTS = (("?", "help"), ("q", "quit"))
_END_HINTS = (("r", "review"), ("x", "board"), ("Esc", "menu"), ("q", "exit"))
_CONFIRM_HINTS = (("Enter", "take the risk"), ("Esc", "think again"))


def _scene_hints(scene: Scene, can_undo: bool) -> Hints:
    if scene.menu:
        return (("Arrows", "pick"), ("Enter", "take"), *_USUAL_HINTS)
    keypad = (KEYPAD_HINT, scene.prompt.lower())
    if scene.hopeless:
        return (keypad, ("Enter", "wait it out"), *_USUAL_HINTS)
    if can_undo:
        return (keypad, ("x", "look"), *_USUAL_HINTS, ("Esc", "undo"))
    return (keypad, ("x", "look"), *_USUAL_HINTS, ("t", "tip"))


def _brings_danger(before: Scene, run: CommandProcessor) -> bool:
    """Whether the last action hurt, or brought up a threat that `before` lacked."""
    scene = run.scene()
    was_staying, staying = before.keypad.get(PASS), scene.keypad.get(PASS)
    if staying and staying.is_harmful and not (was_staying and was_staying.is_harmful):
        return True
    return scene.enemies > before.enemies or any(news.role in ALARMING for news in run.news)


class PlayPage(Page):
    def __init__(self, app: App, run: CommandProcessor) -> None:
        super().__init__(app)
        self._run = run
        self._picture = RunPicture()
        self._frames: Iterator[Frame] = iter(())
        self._judged = False
        self._calm = False  # The last key was a plain step, and nothing came of it.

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
            self._judge()

    def _judge(self) -> None:
        lines = verdict(self.app.saves, self._run), share_line(self._run)
        self._picture.postscript, self._judged = [line for line in lines if line], True

    def prepare(self) -> Iterator[None]:
        for moment in self._run.prepare(self._picture.aiming):
            self._picture.prepare(self._run, moment, _scene_hints(moment.scene, moment.can_undo))
            yield

    def is_animating(self) -> bool:
        return self._picture.frame is not None

    def skip_animation(self) -> None:
        self._picture.frame = None

    def question(self) -> Hashable:
        scene = self._run.scene()
        return self._run.over, scene.board, scene.menu, self._picture.refusal

    def may_repeat(self, key: str) -> bool:
        if self._run.over or self._run.scene().menu or key not in ACTIONS:
            return True
        return self._calm and not self.is_costly(key)

    def is_costly(self, key: str) -> bool:
        scene = self._run.scene(self._picture.aiming)
        choice = scene.keypad.get(key)
        if choice is None:
            return key in ABILITY_KEYS or (key == ESCAPE and self._run.can_undo)
        return choice.is_harmful or (key == PASS and (choice.cost > 0 or scene.urgent))

    def ignore(self, key: str) -> None:
        if direction(key) and not self._picture.notice:
            self._picture.notice = "Stopped. Press it again."

    def quit(self) -> None:
        if not self._run.over:
            super().quit()
            return
        ending = self._run.ending()
        story = textwrap.fill(f"{ending.headline}. {ending.text}", 79)
        lines = story, f"Score: {ending.score}.", verdict(self.app.saves, self._run)
        self.app.leave("\n".join(filter(None, lines)))

    def press(self, key: str) -> None:
        run, picture = self._run, self._picture
        risky_key, refusal = picture.marked_key, picture.refusal
        picture.marked_key, picture.refusal, picture.notice = None, "", ""
        picture.commentary, picture.pointer, self._calm = None, None, False
        scene = run.scene(picture.aiming)
        if refusal and (direction(key) or key == ESCAPE):
            # The direction was meant for the ability, and must not become a move.
            picture.notice = refusal if direction(key) else ""
        elif not run.over and (digit := direction(key)):
            self._choose(scene, digit)
        elif self._look_up(key):
            return
        elif run.over:
            self._press_at_end(key)
        elif key == "t":
            self._ask_for_tip()
        elif key == ENTER and scene.menu:
            self._play(scene.menu.options[picture.selected].action)
        elif key == ENTER and risky_key:
            self._play(scene.action_for(risky_key))
        elif key == ENTER and scene.hopeless:
            self._play(WAIT)
        elif key == ESCAPE and not picture.aiming and not risky_key and run.can_undo:
            self._play(UNDO)
        elif key == ESCAPE or key == picture.aiming:
            picture.aiming = ""
        elif key in ACTIONS and scene.abilities:
            self._use_ability(scene, key)
        elif len(key) == 1 and not key.isascii():
            picture.notice = f"{key} has no use. Use 1-9."
        else:
            picture.notice = NOT_A_KEY

    def _look_up(self, key: str) -> bool:
        from gridgames.views.screen.pages.reference import open_reference

        return open_reference(self.app, self._run, self._picture, key)

    def _use_ability(self, scene: Scene, key: str) -> None:
        picture, step = self._picture, self._run.step
        if any(
            key == ability.key and ability.ready and ability.aimed for ability in scene.abilities
        ):
            picture.aiming = key
            return
        self._play(key)
        if self._run.step == step:
            picture.aiming, picture.refusal = "", picture.notice

    def click(self, row: int, column: int) -> None:
        """A cell that a key leads to is that key. Any other is explained."""
        run, picture = self._run, self._picture
        scene, cell = run.scene(picture.aiming), picture.cell_at(row, column)
        if scene.menu and not run.over:
            option = picture.option_at(row, column)
            if option is None:
                super().click(row, column)
            else:
                self._play(scene.menu.options[option].action)
        elif cell is None or run.over:
            super().click(row, column)
        elif (way := direction_towards(scene.focus, cell)) in scene.keypad and (
            distance(scene.focus, cell) <= 1 or (scene.urgent and cell in ray(scene.focus, way))
        ):
            self.press(way)
        else:
            picture.point_at(cell, run.game.coach().sights(run.seen))

    def wheel(self, up: bool) -> None:
        if self._run.mode.debug:
            self._picture.scroll_debug(1 if up else -1)
        elif up:
            self.press("m")

    def _ask_for_tip(self) -> None:
        if self._run.marks:
            self._tip()
        else:
            question = "A tip unranks this run. Do you want one?"
            self.app.dialog = Dialog(question, {ENTER: ("give me the tip", self._tip)})

    def _tip(self) -> None:
        run, picture = self._run, self._picture
        run.submit(TIP)
        picture.aiming, action = "", str(run.news[0].facts["action"])
        if run.scene().menu:
            picture.selected = int(action) - 1
        picture.commentary = ("Tip", run.news[0].text.removeprefix("Tip: "))

    def draw(self, canvas: Canvas) -> None:
        if self._run.over:
            self._picture.pointer = self._picture.commentary = None
        self._picture.trouble = self.app.saves.trouble
        self._picture.draw(canvas, self._run, self.app.mode, self._hints())

    def _hints(self) -> Hints:
        if self._run.over:
            again = ("Enter", next_variant(self._run) or "again")
            return () if self._picture.frame else (again, *_END_HINTS)
        if self._picture.marked_key:
            return _CONFIRM_HINTS
        if self._picture.refusal:
            return (("Esc", "cancel"), *_USUAL_HINTS)
        if self._picture.aiming:
            aimless = list(self._run.scene(self._picture.aiming).keypad) == [PASS]
            return (
                (PASS, "do it") if aimless else (KEYPAD_HINT, "direction"),
                ("Esc", "cancel"),
                *_USUAL_HINTS,
            )
        return _scene_hints(self._run.scene(), self._run.can_undo)

    def _press_at_end(self, key: str) -> None:
        app = self.app
        if key == ENTER:
            app.begin(app.saves.begin(following(self._run, app.next_mode)))
        elif key == "r" and self._run.journal and self._run.journal.path:
            from gridgames.play.replay import Replay
            from gridgames.views.screen.pages.review import ReviewPage

            app.pages.append(
                ReviewPage(app, Replay(app.saves.library.locate(self._run.journal.path)))
            )
        elif key == ESCAPE:
            app.saves.put_away()
            app.back()

    def _choose(self, scene: Scene, digit: str) -> None:
        if scene.menu:
            self._picture.selected += {"8": -1, "4": -1, "2": 1, "6": 1}.get(digit, 0)
            self._picture.selected %= len(scene.menu.options)
        elif self.app.settings.confirm_fatal and (risk := scene.avoidable_death_chance(digit)):
            self._picture.marked_key = digit
            self._picture.notice = f"{percent(risk)} fatal. Enter confirms"
        else:
            self._play(scene.action_for(digit))
            plain_step = digit in scene.keypad and not scene.urgent and not self._run.scene().urgent
            self._calm = (
                plain_step
                and not scene.keypad[digit].is_harmful
                and not _brings_danger(scene, self._run)
            )

    def _play(self, action: str) -> None:
        question, before = self.question(), self._run.scene()
        try:
            self._run.submit(action)
        except BadInput as error:
            self._picture.notice = str(error)
            return
        self._picture.move_on()
        if self.question() != question or any(news.type == "retry" for news in self._run.news):
            self.app.guard.surprise()
        if share := share_line(self._run):
            self.app.shares.append(share)
        if self.app.settings.animation != "off":
            from gridgames.views.screen.art.motion import spreading_light

            self._frames = chain(self._run.frames(), spreading_light(before, self._run.scene()))
            self._picture.frame = next(self._frames, None)
