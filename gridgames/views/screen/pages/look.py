"""A cursor that explains whichever cell it is on."""

from gridgames.core.game import Interest
from gridgames.core.grid import Cell, direction_towards, distance, stepped
from gridgames.play.processor import CommandProcessor
from gridgames.views.screen.app import App, Page
from gridgames.views.screen.drawing.canvas import Canvas
from gridgames.views.screen.drawing.run_picture import RunPicture
from gridgames.views.screen.terminal.keys import ENTER, ESCAPE, TAB


class LookPage(Page):
    def __init__(self, app: App, run: CommandProcessor) -> None:
        super().__init__(app)
        self._run = run
        self._picture = RunPicture()
        self._sights = run.game.coach().sights(run.seen)
        here = run.scene().focus
        stops = [cell for cell, sight in self._sights.items() if sight.interest >= Interest.THING]
        self._stops = sorted(stops, key=lambda cell: (cell == here, distance(here, cell), cell))
        self._cell = self._stops[0]

    def press(self, key: str) -> None:
        if key in (ESCAPE, ENTER):
            self.app.back()
        elif key in (TAB, " ", "x", "5"):
            at = self._stops.index(self._cell) if self._cell in self._stops else -1
            self._cell = self._stops[(at + 1) % len(self._stops)]
        else:
            self._cell = stepped(self._cell, key)

    def click(self, row: int, column: int) -> None:
        cell: Cell | None = self._picture.cell_at(row, column)
        if cell is None:
            super().click(row, column)
        else:
            self._cell = cell

    def draw(self, canvas: Canvas) -> None:
        self._picture.point_at(self._cell, self._sights, self._outlook())
        hints = (("1-9", "move"), ("x", "next thing"), ("Esc", "back"))
        self._picture.draw(canvas, self._run, self.app.mode, hints)

    def _outlook(self) -> str:
        """What lies behind the keypad's label for the key that points at this cell."""
        run, here = self._run, self._run.scene().focus
        choice = run.scene().keypad.get(direction_towards(here, self._cell))
        if not choice or distance(here, self._cell) > 1 or choice.action not in run.actions:
            return ""
        return f" Key `{choice.action}` {run.game.coach().outlook(run.seen, choice.action)}."
