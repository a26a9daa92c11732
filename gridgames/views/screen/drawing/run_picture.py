"""A run on one canvas, for play and for replays alike."""

from collections import deque

from msgspec.structs import replace

from gridgames.core.game import Sight
from gridgames.core.grid import KEYPAD, Cell
from gridgames.core.scene import Frame, Mark, Role, Scene
from gridgames.core.state import Mode
from gridgames.play.processor import CommandProcessor, Moment
from gridgames.views.screen.art import board
from gridgames.views.screen.drawing import panels
from gridgames.views.screen.drawing.canvas import (
    Box,
    Canvas,
    wrapped,
)
from gridgames.views.screen.drawing.layout import Layout, layout_for
from gridgames.views.screen.drawing.scene_ink import SceneInk
from gridgames.views.screen.drawing.trim import Hints, Trim

_POINTER = Mark("", Role.SELECTED)
_STAGE = 40, 120  # The most rows and columns of a screen that has no board.
_DEBUG_ROWS = 5  # Beneath a menu.


class RunPicture:
    """The fields are what a page adds to the run itself."""

    def __init__(self) -> None:
        self.frame: Frame | None = None
        self.marked_key: str | None = None
        self.aiming = ""
        self.selected = 0  # Of a menu's options.
        self.notice = ""
        self.refusal = ""  # Why the ability whose direction is awaited cannot be used.
        self.postscript: list[str] = []  # Follows the score of a run that is over.
        self.trouble = ""
        self.pointer: Cell | None = None
        self._marks: dict[Cell, Mark] = {}  # What the pointer's cell bears on.
        self.commentary: tuple[str, str] | None = None  # A heading and text.
        self.progress: float | None = None  # Through a replay.
        self._debug_back = 0
        self._debug_step = 1
        self._layout: Layout | None = None
        self._options: dict[int, Box] = {}
        self._prepared: deque[SceneInk] = deque(maxlen=len(KEYPAD))

    def scroll_debug(self, pages: int) -> None:
        """Go back through the debug log, or forward if negative."""
        self._debug_back = max(0, self._debug_back + pages * self._debug_step)

    def foreshow(self, run: CommandProcessor, action: str | None) -> None:
        """Mark the action that comes next in a replay."""
        self.aiming, self.marked_key, self.selected = "", None, 0
        if action and action in run.actions and action[-1].isdigit():
            self.aiming, self.marked_key = action[:-1], action[-1]
            self.selected = int(action[-1]) - 1

    def move_on(self) -> None:
        """After an action. Until the next picture, a click has no menu to fall on."""
        self.aiming, self.selected, self._debug_back, self._options = "", 0, 0, {}

    def point_at(self, cell: Cell, sights: dict[Cell, Sight], more: str = "") -> None:
        from gridgames.views.speech import sight_of

        self.pointer, self._marks = cell, sights[cell].marks if cell in sights else {}
        self.commentary = "Look", sight_of(sights, cell) + more

    def cell_at(self, row: int, column: int) -> Cell | None:
        return self._layout.cell_at(row, column) if self._layout else None

    def option_at(self, row: int, column: int) -> int | None:
        return next((at for at, box in self._options.items() if box.holds(row, column)), None)

    def prepare(self, run: CommandProcessor, moment: Moment, hints: Hints) -> None:
        """Lay out a moment that may come next. If it does, `draw` finds it ready."""
        if self._layout and not moment.scene.menu:
            trim = Trim(run.game.info.title, _caption(run), run.mode, hints, self.trouble)
            self._prepared.append(SceneInk(moment, self._layout, trim))

    def draw(self, canvas: Canvas, run: CommandProcessor, mode: Mode, hints: Hints) -> None:
        moment = run.moment(self.aiming)
        trim = Trim(
            run.game.info.title,
            _caption(run),
            mode,
            hints,
            self.trouble,
            self.progress,
            self.marked_key,
            self.notice,
            self.commentary,
        )
        if not self.frame and self.pointer is None and (run.over or moment.scene.menu):
            self._layout = None
            self._draw_interlude(canvas, run, moment.scene, trim)
            return
        if self.refusal or self.pointer is not None:
            moment = replace(moment, scene=self._annotated(moment.scene))
        layers = moment.scene.layers
        layout = layout_for(
            canvas.rows, canvas.columns, canvas.skin, moment.scene.bordered, mode.debug
        )
        drawn = next((ink for ink in self._prepared if ink.is_of(moment, layout, trim)), None)
        drawn, self._layout = drawn or SceneInk(moment, layout, trim), layout
        canvas.backdrop, canvas.cells = board.backdrop(layout), drawn.cells
        canvas.ink, canvas.cursor = dict(drawn.ink), drawn.cursor
        if drawn.debug_box:
            self._draw_debug(canvas, run, drawn.debug_box)
        if self.pointer is not None:
            canvas.cursor = board.letter_spot(layout, layers, self.pointer)
        if frame := self.frame:
            from gridgames.views.screen.art import motion

            canvas.cells = board.cell_blocks(layout, frame.tiles, frame.layers)
            canvas.overlay += motion.overlay(layout, frame, canvas.cells)

    def _annotated(self, scene: Scene) -> Scene:
        if self.pointer is None:
            return replace(scene, keypad={}, prompt="Not possible", urgent=True)
        # What is pointed at shows its own fire or senses, in place of everyone's.
        alone = any(mark.text for mark in self._marks.values())
        marks, dangers = (
            self._marks | {self.pointer: _POINTER},
            {} if alone else scene.layers.dangers,
        )
        return replace(scene, layers=replace(scene.layers, marks=marks, dangers=dangers))

    def _draw_debug(self, canvas: Canvas, run: CommandProcessor, box: Box) -> None:
        lines, self._debug_back = panels.debug_lines(
            run.debug_log, box.rows, box.columns, self._debug_back
        )
        self._debug_step = max(1, box.rows - 2)
        canvas.write(box.top, box.left, lines)

    def _draw_interlude(
        self, canvas: Canvas, run: CommandProcessor, scene: Scene, trim: Trim
    ) -> None:
        from gridgames.views.screen.drawing import interludes

        stage = canvas.stage(*_STAGE)
        top, left, width = stage.top, stage.left, stage.columns
        head = trim.header(run.seen.turn, width, width)
        remark = (
            self.commentary[1] if self.commentary else self.notice or scene.lesson * (not run.over)
        )
        foot = [*(wrapped(remark, width, Role.WARNING)[:4] if remark else ()), *trim.footer(width)]
        rows = stage.rows - len(head) - len(foot)
        if trim.mode.debug:
            debug_rows = _DEBUG_ROWS if rows > 3 * _DEBUG_ROWS else 2
            rows -= debug_rows
            self._draw_debug(canvas, run, Box(top + len(head) + rows, left, debug_rows, width))
        canvas.write(top, left, head)
        canvas.write(top + stage.rows - len(foot), left, foot)
        box = Box(top + len(head), left, rows, width)
        if run.over:
            interludes.draw_ending(canvas, box, scene, run.ending(), self.postscript)
        elif scene.menu:
            self._options = interludes.draw_menu(
                canvas, box, scene, scene.menu, self.selected, run.news
            )


def _caption(run: CommandProcessor) -> str:
    return f"Seed {run.header.setup.seed}" + (", unranked" if run.marks else "")
