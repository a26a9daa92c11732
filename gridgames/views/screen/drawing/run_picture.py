"""A run on one canvas, for play and for replays alike."""

from itertools import islice

from msgspec.structs import replace

from gridgames.core.game import Sight
from gridgames.core.grid import Cell
from gridgames.core.scene import Frame, Mark, Role, Scene
from gridgames.core.state import Mode
from gridgames.play.processor import CommandProcessor
from gridgames.views.screen.art import board
from gridgames.views.screen.drawing import panels
from gridgames.views.screen.drawing.canvas import (
    Box,
    Canvas,
    Line,
    hint_lines,
    key_hints,
    length,
    spread,
    wrapped,
)
from gridgames.views.screen.drawing.layout import Layout, layout_for
from gridgames.views.screen.drawing.scene_ink import Extras, SceneInk
from gridgames.views.speech import sight_of

Hints = tuple[tuple[str, str], ...]

KEYPAD_HINT = "1-9"
_POINTER = Mark("", Role.SELECTED)
_STAGE = 40, 120  # The most rows and columns of a screen that has no board.
_CAPTIONED_FOOTER = 76  # Columns.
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
        self.pointer, self._marks = cell, sights[cell].marks if cell in sights else {}
        self.commentary = "Look", sight_of(sights, cell) + more

    def cell_at(self, row: int, column: int) -> Cell | None:
        return self._layout.cell_at(row, column) if self._layout else None

    def option_at(self, row: int, column: int) -> int | None:
        return next((at for at, box in self._options.items() if box.holds(row, column)), None)

    def draw(self, canvas: Canvas, run: CommandProcessor, mode: Mode, hints: Hints) -> None:
        scene = run.scene(self.aiming)
        if not self.frame and self.pointer is None and (run.over or scene.menu):
            self._layout = None
            self._draw_interlude(canvas, run, scene, mode, hints)
            return
        if self.refusal:
            scene = replace(scene, keypad={}, prompt="Not possible", urgent=True)
        if self.pointer is not None:
            marks = self._marks | {self.pointer: _POINTER}
            # Only the fire of what is pointed at is shown.
            dangers = {} if any(mark.text for mark in marks.values()) else scene.layers.dangers
            scene = replace(scene, layers=replace(scene.layers, marks=marks, dangers=dangers))
        layout = layout_for(
            canvas.rows, canvas.columns, canvas.skin, not scene.layers.palette, mode.debug
        )
        self._layout, footer = layout, layout.footer
        if hints[:1] and hints[0][0] == KEYPAD_HINT and hint_lines(footer.columns, *hints)[1:]:
            hints = hints[1:]  # The keypad itself says as much.
        hinted = hint_lines(footer.columns, *hints)[: 1 if footer.left < layout.panel.left else 2]
        news = tuple([message.text for message in run.news])
        extras = self._extras(run, layout, mode, run.seen.turn, news, len(hinted))
        drawn = SceneInk(scene, layout, extras)
        canvas.backdrop, canvas.cells, canvas.cursor = (
            board.backdrop(layout),
            drawn.cells,
            drawn.cursor,
        )
        canvas.ink |= drawn.ink
        whole = self._draw_logs(canvas, run, drawn)
        self._draw_footer(canvas, run, mode, footer, hinted, whole and not drawn.overflows)
        if self.pointer is not None:
            canvas.cursor = board.letter_spot(layout, scene.layers, self.pointer)
        if frame := self.frame:
            from gridgames.views.screen.art import motion

            canvas.cells = board.cell_blocks(layout, frame.tiles, frame.layers)
            canvas.overlay += motion.overlay(layout, frame, canvas.cells)

    def _extras(
        self,
        run: CommandProcessor,
        layout: Layout,
        mode: Mode,
        turn: int,
        news: tuple[str, ...],
        footer_rows: int,
    ) -> Extras:
        width = layout.panel.columns
        header = [panels.title_line(run.game.info.title, turn, width)]
        flagged = mode.cheat or mode.debug or layout.panel.rows > 30
        if self.trouble or (flagged and layout.footer.columns < _CAPTIONED_FOOTER):
            header.append(panels.caption_line(_caption(run), mode, self.trouble, width))
        if self.progress is not None:
            header.append(panels.progress_line(self.progress, width))
        return Extras(
            tuple(header),
            news,
            mode.debug,
            self.marked_key,
            self.notice,
            self.commentary,
            footer_rows,
        )

    def _draw_footer(
        self,
        canvas: Canvas,
        run: CommandProcessor,
        mode: Mode,
        box: Box,
        hinted: tuple[Line, ...],
        whole: bool,
    ) -> None:
        *above, last = hinted
        more = () if whole else key_hints(box.columns, ("m", "more"))
        if more and length(last) + 2 + length(more) <= box.columns:
            last = (*last, ("  ", Role.PLAIN), *more)
        room = box.columns - length(last) - 2
        if box.columns >= _CAPTIONED_FOOTER and room > 12:
            last = spread(last, panels.caption_line(_caption(run), mode, "", room), box.columns)
        canvas.write(box.top - len(above), box.left, [*above, last])

    def _draw_logs(self, canvas: Canvas, run: CommandProcessor, drawn: SceneInk) -> bool:
        """Returns whether all the news is shown."""
        if drawn.debug_box:
            self._draw_debug(canvas, run, drawn.debug_box)
        fresh, box = len(run.news), drawn.log_boxes[0]
        needed = sum([len(wrapped(message.text, box.columns)) for message in run.news])
        if needed <= box.rows and (fresh or box.rows > 1):
            lines = [panels.log_heading(box.columns)] if box.rows > max(2, needed) else []
            lines += panels.log_lines(run.log, fresh, box.rows - len(lines), box.columns)
            canvas.write(box.top, box.left, lines)
            return True
        # The news is shared among the boxes, the last of it first.
        news = list(islice(reversed(run.log), fresh))
        for box in reversed(drawn.log_boxes):
            lines = []
            while news and len(lines) + len(wrapped(news[0].text, box.columns)) <= box.rows:
                lines[:0] = wrapped(news[0].text, box.columns, news[0].role)
                del news[0]
            canvas.write(box.top, box.left, lines)
        return not news

    def _draw_debug(self, canvas: Canvas, run: CommandProcessor, box: Box) -> None:
        lines, self._debug_back = panels.debug_lines(
            run.debug_log, box.rows, box.columns, self._debug_back
        )
        self._debug_step = max(1, box.rows - 2)
        canvas.write(box.top, box.left, lines)

    def _draw_interlude(
        self, canvas: Canvas, run: CommandProcessor, scene: Scene, mode: Mode, hints: Hints
    ) -> None:
        from gridgames.views.screen.drawing import interludes

        stage = canvas.stage(*_STAGE)
        top, left, width = stage.top, stage.left, stage.columns
        head = [panels.title_line(run.game.info.title, run.seen.turn, width)]
        if self.trouble or (width < _CAPTIONED_FOOTER and (mode.cheat or mode.debug)):
            head.append(panels.caption_line(_caption(run), mode, self.trouble, width))
        if self.progress is not None:
            head.append(panels.progress_line(self.progress, width))
        remark = self.commentary[1] if self.commentary else self.notice
        foot = wrapped(remark, width, Role.WARNING)[:3] if remark else ()
        rows = stage.rows - len(head) - len(foot) - 1
        if mode.debug and rows > 3 * _DEBUG_ROWS:
            rows -= _DEBUG_ROWS
            self._draw_debug(canvas, run, Box(top + len(head) + rows, left, _DEBUG_ROWS, width))
        box = Box(top + len(head), left, rows, width)
        canvas.write(top, left, head)
        canvas.write(top + stage.rows - 1 - len(foot), left, foot)
        footer = Box(top + stage.rows - 1, left, 1, width)
        self._draw_footer(canvas, run, mode, footer, (key_hints(width, *hints),), True)
        if run.over:
            interludes.draw_ending(canvas, box, scene, run.ending(), self.postscript)
        elif scene.menu:
            self._options = interludes.draw_menu(
                canvas, box, scene, scene.menu, self.selected, run.news
            )


def _caption(run: CommandProcessor) -> str:
    return f"Seed {run.header.setup.seed}" + (", unranked" if run.marks else "")
