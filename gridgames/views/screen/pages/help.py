"""Help, which is one screen, and the codex behind it."""

from msgspec.structs import replace

from gridgames.core.game import GameInfo, Sample, Topic
from gridgames.core.scene import Role
from gridgames.core.sprites import Palette
from gridgames.play.processor import CommandProcessor
from gridgames.views.screen.app import App, Page
from gridgames.views.screen.art.cell import cell_block
from gridgames.views.screen.art.square import CellStyle
from gridgames.views.screen.art.vista import portrait
from gridgames.views.screen.drawing import panels
from gridgames.views.screen.drawing.canvas import (
    Canvas,
    Line,
    flowed,
    heading,
    hint_lines,
    key_hints,
    spread,
    text_line,
    wrapped,
)
from gridgames.views.screen.drawing.column import Column
from gridgames.views.screen.drawing.layout import layout_for
from gridgames.views.screen.drawing.theme import Skin
from gridgames.views.screen.pages.reader import ReaderPage
from gridgames.views.screen.terminal.keys import ENTER, ESCAPE, TAB

_ARROW_KEYS = ("Home  Up   PgUp", "Left       Right", "End  Down  PgDn")
_KEYS = (
    ("x", "explain any cell"),
    ("t", "a tip (unranks the run)"),
    ("m", "messages"),
    ("q", "quit (the run is saved)"),
    ("-", "leave at once"),
)


class HelpPage(Page):
    def __init__(self, app: App, info: GameInfo, run: CommandProcessor | None = None) -> None:
        super().__init__(app)
        self._info, self._run = info, run

    def press(self, key: str) -> None:
        if key in (ESCAPE, ENTER, TAB, "?"):
            self.app.back()
        elif key in ("c", "/", "2", "3", " "):
            self.app.pages[-1] = codex = codex_page(self.app, self._info, self._run)
            if key == "/":
                codex.press(key)

    def wheel(self, up: bool) -> None:
        if not up:
            self.press("c")

    def draw(self, canvas: Canvas) -> None:
        stage, info = canvas.stage(40, 100), self._info
        page, width = Column(replace(stage, rows=stage.rows - 1)), stage.columns
        keys = self._key_lines(width) if stage.rows > 20 else self._brief_key_lines(width)
        page.add([heading(f"Help: {info.title}", width)])
        page.add(wrapped(info.rules[0], width)[: page.room - len(keys)])
        layout = layout_for(canvas.rows, canvas.columns, canvas.skin, False)
        shape = (3, 8, 1) if layout.scale else (*layout.inside, 0)
        style = CellStyle(*shape, canvas.skin, None if canvas.skin.lined else Palette())
        samples = [_sample_lines(sample, style, width) for sample in info.samples]
        for gap in [()], []:
            lines = [line for sample in samples for line in (*gap, *sample)]
            if page.add([*([] if gap else [()]), *lines], len(keys) + 1):
                break
        else:
            for sample in samples:
                page.add(sample, len(keys))
        page.add([()], len(keys))
        page.add(keys)
        hints = key_hints(width, ("Esc", "back"), ("c", "codex"), ("/", "find"))
        canvas.ink |= page.ink()
        canvas.write(
            stage.top + page.box.rows,
            stage.left,
            [spread(hints, panels.badges(self.app.mode), width)],
        )
        canvas.cursor = stage.top, stage.left

    def _brief_key_lines(self, width: int) -> list[Line]:
        return list(
            hint_lines(width, ("1-9", "move"), ("5", "wait"), *self._info.own_keys, _KEYS[0])
        )

    def _key_lines(self, width: int) -> list[Line]:
        letters, lines = list(self.app.keymap.bindings.values()), []
        for row, (digits, arrows) in enumerate(
            zip(("7 8 9", "4 5 6", "1 2 3"), _ARROW_KEYS, strict=True)
        ):
            block = " ".join(key or " " for key in letters[3 * row : 3 * row + 3])
            use = ("Move:", "5 waits.", "")[row]
            lines.append(
                ((f"{use:<10}", Role.PLAIN), (f"{digits}    {block}    {arrows}", Role.STRONG))
            )
        undo = [("Esc", "take back a move before you fire")] if self._info.undo_phase else []
        keys = (*self._info.own_keys, *undo, *_KEYS)
        return [
            *lines,
            *flowed([((f"{key} ", Role.KEY), (use, Role.PLAIN)) for key, use in keys], width),
        ]


def _sample_lines(sample: Sample, style: CellStyle, width: int) -> list[Line]:
    """A cell as this window's board draws it, and what it means."""
    cell = cell_block(style, 1, sample.things, sample.danger)
    return panels.beside(cell, wrapped(sample.text, width - style.columns - 1))


def codex_page(app: App, info: GameInfo, run: CommandProcessor | None) -> ReaderPage:
    def text(width: int) -> list[Line]:
        lines: list[Line] = []
        # Those that have pictures come first.
        for title, topics in sorted(info.reference.items(), key=_lacks_pictures):
            lines += [(), heading(title, width)]
            lines += [
                line for topic in topics for line in _topic_lines(topic, app.canvas.skin, width)
            ]
        lines += [(), heading("Rules", width)] if info.rules[1:] else []
        lines += [line for paragraph in info.rules[1:] for line in wrapped(paragraph, width)]
        return lines + (_run_lines(run, width) if run else [])

    return ReaderPage(app, f"Codex: {info.title}", text)


def _lacks_pictures(section: tuple[str, tuple[Topic, ...]]) -> bool:
    return not all(topic.tile for topic in section[1])


def _topic_lines(topic: Topic, skin: Skin, width: int) -> list[Line]:
    tile = topic.tile
    letter = (
        (panels.letter_span(tile, skin), (" ", Role.PLAIN)) if tile and tile.form != "item" else ()
    )
    if tile and skin.painted:
        words = [(*letter, (topic.name, Role.STRONG)), *wrapped(topic.text, width - 9)]
        return [(), *panels.beside(portrait(tile, skin), words)]
    first, *rest = wrapped(f"{topic.name}: {topic.text}", width - 2)
    (opening, role), *others = first
    named = ((opening[: len(topic.name)], Role.STRONG), (opening[len(topic.name) :], role), *others)
    return [(*letter, *named), *((*text_line("  "), *line) for line in rest)]


def _run_lines(run: CommandProcessor, width: int) -> list[Line]:
    lines: list[Line] = []
    for aside in run.scene().asides:
        lines += [(), heading(aside.title, width)] if aside.gauges else ()
        for gauge in aside.gauges:
            text = ", ".join(filter(None, (gauge.reading, gauge.detail)))
            lines += wrapped(f"{gauge.label}: {text}", width, indent="  ")
    if run.game.info.ranked:
        lines += [(), heading("Score so far", width), *panels.score_lines(run.ending(), width)]
    return lines
