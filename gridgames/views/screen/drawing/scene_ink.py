"""A scene laid out on the board and the panels."""

from functools import partial

from msgspec.structs import replace

from gridgames.core.scene import Role
from gridgames.play.processor import Moment
from gridgames.views.screen.art import board
from gridgames.views.screen.drawing import panels
from gridgames.views.screen.drawing.canvas import Box, Line, heading, wrapped
from gridgames.views.screen.drawing.column import Column, Lines, pour
from gridgames.views.screen.drawing.layout import Layout
from gridgames.views.screen.drawing.trim import Trim

_AIRY_ROWS, _ROOMY_ROWS = 28, 36  # A panel this tall has some gaps between its parts, or all.
_WIDE_LOG_ROWS = 4  # With this many beneath the board, the log goes there.
_LEAST_DEBUG_ROWS, _USUAL_NEWS_ROWS = 5, 3


class SceneInk:
    """All that is drawn of a moment on a board, but for the debug log.

    The most important parts are placed first, so that the log gives way when room is short.
    """

    def __init__(self, moment: Moment, layout: Layout, trim: Trim) -> None:
        self.moment, self.layout, self.trim = moment, layout, trim
        self.scene = scene = moment.scene
        self.cells = board.cell_blocks(layout, scene.tiles, scene.layers)
        self.cursor = board.letter_spot(layout, scene.layers, scene.focus)
        box, footer, debug = layout.panel, layout.footer, trim.mode.debug
        footer_rows = (
            len(trim.footer(footer.columns, 2, more=True)) if footer.left == box.left else 1
        )
        self._panel = panel = Column(replace(box, rows=box.rows + 1 - footer_rows))
        self._under = under = Column(layout.under)
        self._news = moment.log[max(0, len(moment.log) - moment.fresh) :]
        self._overflows = False
        self._wide_log = under.room >= _WIDE_LOG_ROWS and not layout.compact
        side = Column(layout.side) if layout.side and not debug else None
        self.debug_box = (layout.side or self._take_rows_for_debug()) if debug else None
        self._add_controls()
        self._add_words()
        if self.debug_box and self.debug_box.left == box.left and not layout.compact:
            self._grow_debug(self.debug_box)
        if not scene.bordered:
            # Where the board tells each foe's strength, a small window needs no list of them.
            told = layout.inside[0] > 1 and any(tile.hull for tile in scene.tiles.values())
            roomy = side or layout.scale or box.rows >= _AIRY_ROWS
            listed = bool(not layout.compact and (roomy or not told) and self._add_asides(side))
            self._add_cast(listed, told)
        self._add_log()
        hints = Column(Box(footer.top + 1 - footer_rows, footer.left, footer_rows, footer.columns))
        lines = trim.footer(footer.columns, footer_rows, self._overflows and not trim.commentary)
        hints.add([*[()] * (footer_rows - len(lines)), *lines])
        self.ink = panel.ink() | under.ink() | hints.ink() | (side.ink() if side else {})

    def is_of(self, moment: Moment, layout: Layout, trim: Trim) -> bool:
        same = self.scene is moment.scene and self.moment == moment
        return same and self.layout == layout and self.trim == trim

    def _take_rows_for_debug(self) -> Box:
        column = self._under if self._wide_log or self.layout.compact else self._panel
        box = column.box
        rows = box.rows if column is self._under else _LEAST_DEBUG_ROWS
        column.box, self._wide_log = Box(box.top, box.left, box.rows - rows, box.columns), False
        return Box(box.top + box.rows - rows, box.left, rows, box.columns)

    def _grow_debug(self, box: Box) -> None:
        """It takes the panel's spare rows, but for a few of news."""
        panel = self._panel
        spare = max(0, panel.room - _USUAL_NEWS_ROWS)
        panel.box = replace(panel.box, rows=panel.box.rows - spare)
        self.debug_box = replace(box, top=box.top - spare, rows=box.rows + spare)

    def _place(self, lines: Lines, under_first: bool = False) -> None:
        columns = [self._under, self._panel] if under_first else [self._panel, self._under]
        self._overflows |= not pour(lines, columns)

    def _say(self, text: str, role: Role, indent: str = "") -> None:
        if text:
            self._place(lambda width: wrapped(text, width, role, indent))

    def _gap(self, least_rows: int = _AIRY_ROWS) -> None:
        if self.layout.panel.rows >= least_rows and self._panel.lines[-1]:
            self._panel.add([()])

    def _add_controls(self) -> None:
        scene, layout, trim, panel = self.scene, self.layout, self.trim, self._panel
        own = scene.panels[0]
        if not scene.bordered and layout.compact:
            trim = replace(trim, title=scene.panels[-1].title)
        roomy = layout.panel.rows >= _ROOMY_ROWS
        panel.add(trim.header(self.moment.turn, panel.width, layout.footer.columns, roomy))
        if not scene.bordered and not layout.compact:
            panel.add([panels.place_line(scene, panel.width)])
        self._gap(_ROOMY_ROWS)
        if layout.compact:
            panel.add(panels.brief_gauge_lines(own.gauges, panel.width))
        else:
            panel.add(panels.gauge_lines(own.gauges, panel.width))
            self._gap()
            self._add_goal()
            self._gap()
        if scene.keypad or scene.urgent:
            self._place(partial(panels.keypad_lines, scene, layout.skin, pending=trim.marked_key))
            self._gap(_ROOMY_ROWS)
            shown = tuple([one for one in scene.abilities if one.ready or not layout.compact])
            self._place(partial(panels.ability_lines, shown, scene.aiming))
            self._gap()

    def _add_goal(self) -> None:
        for part in self.scene.panels[1:]:
            if self.scene.bordered:
                self._place(partial(panels.list_lines, part, self.layout.skin))
                continue
            for gauge in part.gauges:
                self._place(partial(panels.gauge_lines, (gauge,)))

    def _add_words(self) -> None:
        scene, trim, compact = self.scene, self.trim, self.layout.compact
        self._say(trim.notice, Role.WARNING)
        if trim.commentary:
            self._add_commentary(*trim.commentary)
            return
        if scene.lesson:
            lesson = partial(wrapped, scene.lesson, role=Role.WARNING)
            self._place(lesson, under_first=self._wide_log or compact)
        elif compact:
            self._add_goal()
        self._say("" if trim.notice else scene.advice, Role.PLAIN)
        for note in scene.key_notes():
            self._say(note, Role.WARNING, "  ")
        for note in scene.covered():
            self._say(note, Role.PLAIN, "  ")

    def _add_commentary(self, title: str, text: str) -> None:
        """It was asked for, so it takes rows from the rest if it must."""

        def lines(width: int) -> list[Line]:
            return [heading(title, width), *wrapped(text, width)]

        panel, under = self._panel, self._under
        if not pour(lines, [under, panel] if self._wide_log else [panel, under]):
            words = lines(panel.width)
            del panel.lines[max(0, panel.box.rows - len(words)) :]
            rest = " ".join(text.strip() for line in words[panel.room :] for text, _ in line)
            panel.add(words[: panel.room])
            under.lines = (
                list(wrapped(rest, under.width)[: under.box.rows]) if rest else under.lines
            )

    def _news_rows(self, width: int) -> int:
        return sum([len(wrapped(news.text, width, news.role)) for news in self._news])

    def _add_asides(self, side: Column | None) -> bool:
        """Returns whether the foes are listed."""
        from gridgames.views.screen.drawing.asides import add_asides, route_lines

        scene, layout, panel = self.scene, self.layout, self._panel
        keep, foot = 0 if self._wide_log else self._news_rows(panel.width) + 1, Column(panel.rest)
        if side:
            side.add(route_lines(scene.legs, scene.board, side.width))
        columns = [*filter(None, [side]), foot]
        listed = add_asides(scene, layout.skin, bool(layout.scale), columns, keep)
        # At the foot of the panel they keep still while the notes above them change.
        padding = max(0, foot.room - (0 if self._wide_log else max(keep, _USUAL_NEWS_ROWS + 1)))
        panel.add([*[()] * padding, *foot.lines] if foot.lines else [])
        return listed

    def _add_cast(self, listed: bool, told: bool) -> None:
        """The foes' names come before the news, and those of other letters after it."""
        scene, layout, panel, under = self.scene, self.layout, self._panel, self._under
        foes = [] if listed else panels.cast_lines(scene, under.width, told, terrain=False)
        if layout.scale or len(foes) > under.room:
            if not listed:
                self._place(partial(panels.cast_lines, scene, told=told, terrain=False))
            return
        if self._wide_log or layout.compact:
            rows = min(2, under.room - self._news_rows(under.width))
        else:
            rows = under.room if self._news_rows(panel.width) <= panel.room else 0
        under.add(panels.cast_lines(scene, under.width, told or listed)[: max(rows, len(foes))])

    def _add_log(self) -> None:
        columns = [self._under] if self._wide_log else [self._panel, self._under]
        column, moment = columns[0], self.moment
        if self._news_rows(column.width) <= column.room:
            lines = panels.log_lines(
                moment.log, moment.turn - 1, column.room, column.width, self._wide_log
            )
            column.add([*[()] * (0 if self._wide_log else column.room - len(lines)), *lines])
            return
        # The news is shared among the columns, the last of it first.
        news = list(self._news)
        for column in reversed(columns):
            lines = panels.log_lines(news, 0, column.room, column.width, True)
            column.add(lines)
            while lines:
                last = news.pop()
                del lines[-len(wrapped(last.text, column.width, last.role)) :]
        self._overflows |= bool(news)
