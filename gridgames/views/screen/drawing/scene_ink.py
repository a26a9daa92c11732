"""A scene laid out on the board and the panel."""

from gridgames.core.scene import Role, Scene
from gridgames.views.screen.drawing import board, panels
from gridgames.views.screen.drawing.canvas import text_line
from gridgames.views.screen.drawing.layout import Layout

_HEADER_ROWS = 2
_LEAST_LOG_ROWS = 5


class SceneInk:
    """The parts of the picture that depend on the scene alone."""

    def __init__(
        self,
        scene: Scene,
        layout: Layout,
        crowded: bool,
        marked_key: str | None = None,
        ended: bool = False,
        news_rows: int = 0,
    ) -> None:
        """`crowded` says that something else needs the asides' room."""
        self.scene = scene
        self.layout = layout
        self.cursor = layout.spot(scene.focus)
        self.board = board.tile_ink(layout, scene.tiles)
        box, lines = layout.panel, []
        for panel in scene.panels[:1] if ended else scene.panels:
            lines += panels.status_lines(panel, box.columns)
        self.remark_row = None
        if not ended and not scene.menu:
            lines += panels.keypad_lines(scene, box.columns, marked_key)
            self.remark_row = box.top + _HEADER_ROWS + len(lines)
            lines.append(text_line(scene.advice, Role.FAINT))
        notes = [*panels.cut_labels(scene, box.columns), *scene.key_notes(), *scene.notes]
        # The compact panel is full, so there they take the log's place.
        self.notes = [] if layout.bordered else notes
        if layout.bordered and not ended:
            lines += panels.note_lines(notes, box.columns)
        spare = box.rows - _HEADER_ROWS - len(lines) - max(_LEAST_LOG_ROWS, news_rows)
        asides = scene.asides if layout.bordered and not ended and not crowded else ()
        for aside in asides:
            # Only the first is worth showing in part.
            if aside.gauges and spare > (1 if aside is asides[0] else len(aside.gauges) + 2):
                shown = panels.status_lines(aside, box.columns)
                if len(shown) > spare:
                    more = text_line(
                        f"and {len(shown) - spare + 1} more in `?`, after Keys", Role.FAINT
                    )
                    shown[spare - 1 :] = [more]
                lines += shown
                spare -= len(shown)
        lines = lines[: box.rows - _HEADER_ROWS]
        top = box.top + _HEADER_ROWS
        self.panel = {(row, box.left): line for row, line in enumerate(lines, top)}
        self.rows = _HEADER_ROWS + len(lines)
