"""A run's board, panels and logs on one canvas, for play and for replays alike."""

from msgspec.structs import replace

from gridgames.core.grid import Cell
from gridgames.core.scene import Frame, Menu, Role, Tile
from gridgames.core.state import Mode
from gridgames.play.processor import CommandProcessor
from gridgames.views.screen.drawing import board, panels
from gridgames.views.screen.drawing.canvas import (
    Canvas,
    Line,
    clip,
    heading,
    key_hints,
    length,
    text_line,
    wrapped,
)
from gridgames.views.screen.drawing.layout import Box, Layout, layout_for
from gridgames.views.screen.drawing.scene_ink import SceneInk

Hints = tuple[tuple[str, str], ...]


def _log_heading(width: int) -> Line:
    hint = key_hints(width, ("m", "for all"))
    return (*heading("Log", width - length(hint) - 1), (" ", Role.PLAIN), *hint)


def _news_rows(run: CommandProcessor, layout: Layout) -> int:
    return 1 + sum(len(wrapped(news.text, layout.panel.columns)) for news in run.news)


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
        self._debug_back = 0
        self._debug_step = 1
        self._layout: Layout | None = None
        self._option_rows: dict[int, int] = {}
        self.menu_edge = 0
        self.pointer: Cell | None = None
        self.commentary: tuple[str, str] | None = None  # A heading and text, in the log's place.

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
        self.aiming, self.selected, self._debug_back, self._option_rows = "", 0, 0, {}

    def draw(self, canvas: Canvas, run: CommandProcessor, mode: Mode, hints: Hints) -> None:
        scene, frame = run.scene(self.aiming), self.frame
        if self.refusal:
            scene = replace(scene, keypad={}, prompt="Not possible", urgent=True)
        self._layout = layout = layout_for(canvas.rows, canvas.columns, run.mode.debug)
        panel, ended = layout.panel, run.over and not frame
        footer = layout.footer
        canvas.ink[footer.top, footer.left] = key_hints(footer.columns, *hints)
        choosing = None if frame or ended else scene.menu
        if choosing:
            self._draw_menu(canvas, choosing, layout)
            if not layout.bordered:
                return
        crowded = bool(self.commentary or scene.lesson or (run.mode.debug and not layout.debug))
        drawn = SceneInk(scene, layout, crowded, self.marked_key, ended, _news_rows(run, layout))
        if not choosing:
            self._draw_board(canvas, drawn)
        if self.commentary and not layout.bordered:
            # There is no room but the panel's.
            title, text = self.commentary
            lines = [heading(title, panel.columns), *wrapped(text, panel.columns)]
            canvas.write(panel.top, panel.left, lines[: panel.rows])
            return
        self._draw_panel(canvas, run, mode, drawn)
        self._draw_words(canvas, run, drawn, ended)

    def cell_at(self, row: int, column: int) -> Cell | None:
        return self._layout.cell_at(row, column) if self._layout else None

    def option_at(self, row: int) -> int | None:
        return self._option_rows.get(row)

    def _draw_board(self, canvas: Canvas, drawn: SceneInk) -> None:
        layout, frame, tiles = drawn.layout, self.frame, drawn.scene.tiles
        canvas.backdrop, canvas.cursor = board.backdrop(layout), drawn.cursor
        canvas.ink |= board.tile_ink(layout, frame.tiles) if frame else drawn.board
        canvas.overlay += board.beam_strokes(layout, frame.beams) if frame else ()
        if self.pointer is not None:
            tile = replace(tiles.get(self.pointer, Tile(" ", Role.PLAIN)), role=Role.SELECTED)
            canvas.ink |= board.tile_ink(layout, tiles | {self.pointer: tile})
            canvas.cursor = layout.spot(self.pointer)

    def _draw_panel(
        self, canvas: Canvas, run: CommandProcessor, mode: Mode, drawn: SceneInk
    ) -> None:
        panel = drawn.layout.panel
        canvas.ink |= drawn.panel
        caption = f"Seed {run.header.setup.seed}" + (", unranked" if run.marks else "")
        header = (
            panels.title_line(run.game.info.title, run.seen.turn, panel.columns),
            panels.caption_line(caption, mode, self.trouble, panel.columns),
        )
        canvas.write(panel.top, panel.left, header)
        if self.notice and drawn.remark_row:
            remark = text_line(clip(self.notice, panel.columns), Role.WARNING)
            canvas.ink[drawn.remark_row, panel.left] = remark

    def _draw_words(
        self, canvas: Canvas, run: CommandProcessor, drawn: SceneInk, ended: bool
    ) -> None:
        """What follows the panel: an ending, a commentary, a lesson or the logs."""
        layout, panel, scene = drawn.layout, drawn.layout.panel, drawn.scene
        closing = self._ending(run, layout)[: panel.rows - drawn.rows] if ended else []
        canvas.write(panel.top + drawn.rows, panel.left, closing)
        log = layout.log(drawn.rows + len(closing))
        if not ended and not self.commentary and drawn.notes:
            notes = panels.note_lines(drawn.notes, log.columns)
            canvas.write(log.top, log.left, notes[: log.rows])
            log = Box(log.top + len(notes), log.left, max(0, log.rows - len(notes)), log.columns)
        if ended and not layout.bordered:
            # The result comes first, as the story may not fit.
            text = " ".join([*reversed(self.postscript), run.ending().text])
            canvas.write(log.top, log.left, wrapped(text, log.columns)[: log.rows])
        elif self.commentary or (scene.lesson and log.rows and not ended and not run.mode.debug):
            self._draw_commentary(canvas, run, log, self.commentary or ("", scene.lesson))
        elif log.rows > 1 or layout.debug:
            self._draw_logs(canvas, run, log, layout)

    def _draw_commentary(
        self, canvas: Canvas, run: CommandProcessor, box: Box, words: tuple[str, str]
    ) -> None:
        """A lesson leaves its spare rows to the log."""
        title, text = words
        lines = [heading(title, box.columns)] if title else []
        lines += wrapped(text, box.columns, Role.WARNING)
        if not title and box.rows > len(lines) + 2:
            lines.append(_log_heading(box.columns))
        if not title and box.rows > len(lines):
            lines += panels.log_lines(run.log, len(run.news), box.rows - len(lines), box.columns)
        if not title and len(lines) > box.rows:
            lines[box.rows - 1 :] = [key_hints(box.columns, ("?", "has the rest"))]
        # Long words take rows from the panel above, rather than being cut short.
        top = box.top + min(0, box.rows - len(lines)) if title else box.top
        canvas.write(top, box.left, lines[: box.top + box.rows - top])

    def _draw_menu(self, canvas: Canvas, menu: Menu, layout: Layout) -> None:
        top, footer = layout.board.top, layout.footer
        lines, owners = panels.menu_lines(menu, self.selected, footer.top - top, footer.columns - 1)
        canvas.write(top, footer.left, lines)
        self.menu_edge = footer.left + footer.columns
        self._option_rows = {top + row: index for row, index in owners.items()}
        canvas.cursor = (
            top + min(row for row in owners if owners[row] == self.selected),
            footer.left + 1,
        )

    def _ending(self, run: CommandProcessor, layout: Layout) -> list[Line]:
        width = layout.panel.columns
        lines = panels.ending_lines(run.ending(), width, layout.bordered)
        for text in self.postscript if layout.bordered else ():
            lines += wrapped(text, width, Role.WARNING)
        return lines

    def _draw_logs(self, canvas: Canvas, run: CommandProcessor, box: Box, layout: Layout) -> None:
        debug, rows = layout.debug, box.rows
        if run.mode.debug and debug is None:
            rows = box.rows // 3
            debug = Box(box.top + rows, box.left, box.rows - rows, box.columns)
        lines = [_log_heading(box.columns)] if layout.bordered and rows > 1 else []
        lines += panels.log_lines(run.log, len(run.news), rows - len(lines), box.columns)
        canvas.write(box.top, box.left, lines)
        if debug:
            lines, self._debug_back = panels.debug_lines(
                run.debug_log, debug.rows, debug.columns, self._debug_back
            )
            self._debug_step = max(1, debug.rows - 2)
            canvas.write(debug.top, debug.left, lines)
