"""The page on which a run is played, and on which it ends."""

from collections.abc import Iterator

from msgspec.structs import replace

from gridgames.core.errors import BadInput
from gridgames.core.scene import Frame, Role, Scene
from gridgames.core.text import percent
from gridgames.play.launch import fresh_seed
from gridgames.play.processor import CommandProcessor
from gridgames.views.screen import panels
from gridgames.views.screen.app import App, Page
from gridgames.views.screen.board import draw_board
from gridgames.views.screen.canvas import Canvas, Line, heading, key_hints, text_line, wrapped
from gridgames.views.screen.keys import ENTER, ESCAPE, TAB, direction
from gridgames.views.screen.layout import Box, Layout, layout_for
from gridgames.views.screen.reader_page import debug_page, help_page, history_page

_END_HINTS = (("Enter", "play again"), ("Esc", "menu"), ("q", "exit"), ("m", "log"))
_CONFIRM_HINTS = (("Enter", "take the risk"), ("Esc", "think again"))


def begin(app: App, run: CommandProcessor) -> None:
    app.run, app.next_mode = run, run.mode
    app.pages[1:] = [PlayPage(app, run)]


class PlayPage(Page):
    def __init__(self, app: App, run: CommandProcessor) -> None:
        super().__init__(app)
        self._run = run
        self._frames: Iterator[Frame] = iter(())
        self._frame: Frame | None = None
        self._notice = ""
        self._pending: str | None = None  # A risky key that awaits Enter.
        self._debug_back = 0
        self._debug_step = 1

    def tick(self) -> None:
        self._frame = next(self._frames, None)
        self.delay = self._frame.seconds if self._frame else None

    def skip_animation(self) -> bool:
        playing = self._frame is not None
        self._frame = self.delay = None
        return playing

    def quit(self) -> None:
        if self._run.over:
            ending = self._run.ending()
            self.app.leave(f"{ending.headline}. {ending.text} Score: {ending.score}.")
        else:
            super().quit()

    def press(self, key: str) -> None:
        run, app = self._run, self.app
        pending, self._pending, self._notice = self._pending, None, ""
        if key == "?":
            app.pages.append(help_page(app, run.game.info))
        elif key == "m":
            app.pages.append(history_page(app, run))
        elif key == TAB and run.mode.debug:
            app.pages.append(debug_page(app, run))
        elif key in ("<", ">") and run.mode.debug:
            self._debug_back += self._debug_step if key == "<" else -self._debug_step
            self._debug_back = max(0, self._debug_back)
        elif run.over:
            self._press_at_end(key)
        elif digit := direction(key):
            self._choose(digit)
        elif key == ENTER and pending:
            self._play(run.scene().action_for(pending))
        elif key != ESCAPE:
            self._notice = "Use 1-9, or ? for help."

    def _press_at_end(self, key: str) -> None:
        if key == ENTER:
            setup = replace(self._run.setup, seed=fresh_seed(), mode=self.app.next_mode)
            begin(self.app, CommandProcessor(self._run.game, setup))
        elif key == ESCAPE:
            self.app.run = None
            self.app.pages.pop()

    def _choose(self, digit: str) -> None:
        scene = self._run.scene()
        if risk := scene.avoidable_death_chance(digit):
            self._pending = digit
            self._notice = f"{percent(risk)} fatal. Enter confirms"
        else:
            self._play(scene.action_for(digit))

    def _play(self, action: str) -> None:
        try:
            self._run.submit(action)
        except BadInput as error:
            self._notice = str(error)
            return
        self._debug_back = 0
        if self.app.look.animation:
            self._frames = self._run.frames()
            self.tick()

    def draw(self, canvas: Canvas) -> None:
        run, scene = self._run, self._run.scene()
        layout = layout_for(canvas.rows, canvas.columns, run.mode.debug)
        if self._frame:
            draw_board(canvas, layout, self._frame.tiles, self._frame.beams)
        else:
            draw_board(canvas, layout, scene.tiles)
        canvas.cursor = layout.spot(scene.focus)
        ended = run.over and not self._frame
        lines = self._panel_lines(scene, layout, ended)
        canvas.write(layout.panel.top, layout.panel.left, lines)
        log = layout.log(len(lines))
        if ended and not layout.bordered:
            canvas.write(log.top, log.left, self._closing_words(log))
        else:
            self._draw_logs(canvas, log, layout)
        hints = _END_HINTS if ended else _CONFIRM_HINTS if self._pending else _play_hints(scene)
        canvas.write(
            layout.footer.top, layout.footer.left, [key_hints(layout.footer.columns, *hints)]
        )

    def _closing_words(self, box: Box) -> list[Line]:
        ending = self._run.ending()
        return list(wrapped(ending.text, box.columns, ending.role)[: box.rows])

    def _panel_lines(self, scene: Scene, layout: Layout, ended: bool) -> list[Line]:
        run, width = self._run, layout.panel.columns
        lines = [
            panels.title_line(run.game.info.title, run.seen.turn, width),
            panels.seed_line(run.setup.seed, self.app.mode, width),
        ]
        for panel in scene.panels[:1] if ended else scene.panels:
            lines += panels.status_lines(panel, width)
        if ended:
            return lines + panels.ending_lines(run.ending(), width, layout.bordered)
        lines += panels.keypad_lines(scene, width, self._pending)
        notice = text_line(self._notice, Role.WARNING)
        return [*lines, notice if self._notice else text_line(scene.advice, Role.FAINT)]

    def _draw_logs(self, canvas: Canvas, box: Box, layout: Layout) -> None:
        run, debug = self._run, layout.debug
        rows = box.rows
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


def _play_hints(scene: Scene) -> tuple[tuple[str, str], ...]:
    return (("1-9", scene.prompt.lower()), ("?", "help"), ("m", "messages"), ("q", "quit"))
