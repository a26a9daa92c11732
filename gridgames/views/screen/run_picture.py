"""A run's board, panels and logs on one canvas, for play and for replays alike."""

from gridgames.core.scene import Frame, Role
from gridgames.core.state import Mode
from gridgames.play.processor import CommandProcessor
from gridgames.views.screen import panels
from gridgames.views.screen.board import draw_board
from gridgames.views.screen.canvas import Canvas, Line, clip, heading, key_hints, text_line, wrapped
from gridgames.views.screen.layout import Box, Layout, layout_for

Hints = tuple[tuple[str, str], ...]


class RunPicture:
    """The fields are what a page adds to the run itself."""

    def __init__(self) -> None:
        self.frame: Frame | None = None
        self.marked_key: str | None = None
        self.notice = ""
        self.postscript: list[str] = []  # Follows the score of a run that is over.
        self.trouble = ""
        self._debug_back = 0
        self._debug_step = 1

    def scroll_debug(self, pages: int) -> None:
        """Go back through the debug log, or forward if negative; 0 returns to its end."""
        self._debug_back = max(0, self._debug_back + pages * self._debug_step) if pages else 0

    def draw(self, canvas: Canvas, run: CommandProcessor, mode: Mode, hints: Hints) -> None:
        scene, frame = run.scene(), self.frame
        layout = layout_for(canvas.rows, canvas.columns, run.mode.debug)
        draw_board(canvas, layout, (frame or scene).tiles, frame.beams if frame else ())
        canvas.cursor = layout.spot(scene.focus)
        ended = run.over and not frame
        lines = self._panel_lines(run, mode, layout, ended)[: layout.panel.rows]
        canvas.write(layout.panel.top, layout.panel.left, lines)
        log = layout.log(len(lines))
        if ended and not layout.bordered:
            text = " ".join([run.ending().text, *self.postscript])
            canvas.write(log.top, log.left, wrapped(text, log.columns)[: log.rows])
        elif log.rows > 1 or layout.debug:
            self._draw_logs(canvas, run, log, layout)
        footer = layout.footer
        canvas.ink[footer.top, footer.left] = key_hints(footer.columns, *hints)

    def _panel_lines(
        self, run: CommandProcessor, mode: Mode, layout: Layout, ended: bool
    ) -> list[Line]:
        scene, width = run.scene(), layout.panel.columns
        caption = f"Seed {run.header.setup.seed}" + (", unranked" if run.marks else "")
        lines = [
            panels.title_line(run.game.info.title, run.seen.turn, width),
            panels.caption_line(caption, mode, self.trouble, width),
        ]
        for panel in scene.panels[:1] if ended else scene.panels:
            lines += panels.status_lines(panel, width)
        if ended:
            lines += panels.ending_lines(run.ending(), width, layout.bordered)
            for text in self.postscript if layout.bordered else ():
                lines += wrapped(text, width, Role.WARNING)
            return lines
        lines += panels.keypad_lines(scene, width, self.marked_key)
        if self.notice:
            return [*lines, text_line(clip(self.notice, width), Role.WARNING)]
        return [*lines, text_line(scene.advice, Role.FAINT)]

    def _draw_logs(self, canvas: Canvas, run: CommandProcessor, box: Box, layout: Layout) -> None:
        debug, rows = layout.debug, box.rows
        if run.mode.debug and debug is None:
            rows = box.rows * 2 // 5
            debug = Box(box.top + rows, box.left, box.rows - rows, box.columns)
        lines = [heading("Log", box.columns)] if layout.bordered and rows > 1 else []
        lines += panels.log_lines(run.log, len(run.news), rows - len(lines), box.columns)
        canvas.write(box.top, box.left, lines)
        if debug:
            lines, self._debug_back = panels.debug_lines(
                run.debug_log, debug.rows, debug.columns, self._debug_back
            )
            self._debug_step = max(1, debug.rows - 2)
            canvas.write(debug.top, debug.left, lines)
