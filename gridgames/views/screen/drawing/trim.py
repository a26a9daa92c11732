"""What every screen of a run has round it: the heading, the hints and the seed."""

from msgspec import Struct

from gridgames.core.state import Mode
from gridgames.views.screen.drawing import panels
from gridgames.views.screen.drawing.canvas import Line, hint_lines, length, spread

Hints = tuple[tuple[str, str], ...]

KEYPAD_HINT = "1-9"
_CAPTIONED = 76  # A footer this wide has room for the seed.


class Trim(Struct, frozen=True):
    """What a page adds to the run itself."""

    title: str
    caption: str
    mode: Mode
    hints: Hints
    trouble: str = ""
    progress: float | None = None  # Through a replay.
    marked_key: str | None = None
    notice: str = ""
    commentary: tuple[str, str] | None = None  # A heading and text.

    def header(self, turn: int, width: int, footer_width: int, roomy: bool = False) -> list[Line]:
        lines = [panels.title_line(self.title, turn, width)]
        wanted = self.mode.cheat or self.mode.debug or roomy
        if self.trouble or (wanted and footer_width < _CAPTIONED):
            lines.append(panels.caption_line(self.caption, self.mode, self.trouble, width))
        if self.progress is not None:
            lines.append(panels.progress_line(self.progress, width))
        return lines

    def footer(self, width: int, rows: int = 1, more: bool = False) -> list[Line]:
        """`more` says that something had no room."""
        hints = [*self.hints, ("m", "more")] if more else list(self.hints)
        # The keypad says as much as the first of these, and the help has the second.
        for spare in KEYPAD_HINT, "t" if more else "":
            if hint_lines(width, *hints)[1:]:
                hints = [hint for hint in hints if hint[0] != spare]
        *above, last = hint_lines(width, *hints)[:rows]
        room = width - length(last) - 2
        if width >= _CAPTIONED and room > 12:
            last = spread(last, panels.caption_line(self.caption, self.mode, "", room), width)
        return [*above, last]
