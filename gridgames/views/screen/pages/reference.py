"""What can be looked up during a run: help, the message history and the debug log."""

from gridgames.core.game import GameInfo, Topic
from gridgames.core.scene import Role
from gridgames.play.processor import CommandProcessor
from gridgames.views.screen.app import App
from gridgames.views.screen.drawing.board import tile_line
from gridgames.views.screen.drawing.canvas import Line, heading, length, wrapped
from gridgames.views.screen.drawing.panels import score_lines, status_lines
from gridgames.views.screen.drawing.run_picture import Hints, RunPicture
from gridgames.views.screen.pages.reader import ReaderPage
from gridgames.views.screen.terminal.keys import TAB

_OTHER_KEYPADS = (
    ("7 8 9", "Home  Up   PgUp"),
    ("4 5 6", "Left       Right"),
    ("1 2 3", "End  Down  PgDn"),
)
_KEYS = (
    ("x", "look: explains any cell"),
    ("t", "a tip; it unranks the run"),
    ("m", "all messages"),
    ("Enter, Esc", "confirm, cancel"),
    ("q", "quit; the run stays saved"),
    ("-", "leave the program at once"),
)


def open_reference(app: App, run: CommandProcessor, picture: RunPicture, key: str) -> bool:
    """Obey a key that looks something up about a run. False if the key is not one of those."""
    if key == "?":
        app.pages.append(help_page(app, run.game.info, run))
    elif key == "x" and not run.scene().menu:
        from gridgames.views.screen.pages.look import LookPage

        app.pages.append(LookPage(app, run))
    elif key == "m":
        app.pages.append(_history_page(app, run))
    elif key == TAB and run.mode.debug:
        app.pages.append(_debug_page(app, run))
    elif key in ("<", ">") and run.mode.debug:
        picture.scroll_debug(1 if key == "<" else -1)
    else:
        return False
    return True


def _key_lines(keys: Hints) -> list[Line]:
    return [((f" {key:<12}", Role.KEY), (meaning, Role.PLAIN)) for key, meaning in keys]


def _topic_lines(topic: Topic, width: int) -> list[Line]:
    tile = tile_line(topic.tile, True) if topic.tile else ()
    first, *rest = wrapped(f"{topic.name}: {topic.text}", width - 4)
    margin, after_name = " " * (4 - length(tile)), first[0][0][len(topic.name) :]
    named = (*tile, (margin, Role.PLAIN), (topic.name, Role.STRONG), (after_name, Role.PLAIN))
    return [named, *((("    ", Role.PLAIN), *line) for line in rest)]


def _run_lines(run: CommandProcessor, width: int) -> list[Line]:
    """What the panel may have no room for. A name that has no reading is explained."""
    scene = run.scene()
    lines = [line for note in (*scene.key_notes(), *scene.notes) for line in wrapped(note, width)]
    for aside in run.scene().asides:
        rows = status_lines(aside, width)
        lines += [(), rows[0]] if aside.gauges else ()
        for gauge, row in zip(aside.gauges, rows[1:], strict=True):
            lines += (
                wrapped(f"{gauge.spoken}.", width, indent="    ")
                if gauge.spoken and not gauge.reading
                else [row]
            )
    if run.game.info.ranked:
        lines += [(), heading("Score so far", width), *score_lines(run.ending(), width)]
    return lines


def keys_page(app: App, title: str, keys: Hints) -> ReaderPage:
    return ReaderPage(app, title, lambda _: _key_lines(keys))


def help_page(app: App, info: GameInfo, run: CommandProcessor | None = None) -> ReaderPage:
    def text(width: int) -> list[Line]:
        lines: list[Line] = []
        for paragraph in filter(None, (run and run.scene().lesson, *info.rules)):
            lines += [*wrapped(paragraph, width), ()]
        lines.append(heading("Keys", width))
        letters = list(app.keymap.bindings.values())
        for row, (digits, arrows) in enumerate(_OTHER_KEYPADS):
            block = " ".join(key or " " for key in letters[3 * row : 3 * row + 3])
            lines.append(((f" {digits}     {block}     {arrows}", Role.STRONG),))
        lines.append(((f" 5 or {letters[4]:<7}", Role.STRONG), ("pass", Role.PLAIN)))
        undo = [("Esc", "take back a move before you fire")] if info.undo_phase else []
        lines += _key_lines((*info.own_keys, *undo, *_KEYS))
        lines += _run_lines(run, width) if run else ()
        for title, topics in info.reference.items():
            lines += [(), heading(title, width)]
            lines += [line for topic in topics for line in _topic_lines(topic, width)]
        return lines

    return ReaderPage(app, f"Help: {info.title}", text)


def _history_page(app: App, run: CommandProcessor) -> ReaderPage:
    def text(width: int) -> list[Line]:
        lines: list[Line] = []
        last_turn = None
        for entry in run.log:
            for line in wrapped(entry.text, width - 10, entry.role):
                label = "" if entry.turn == last_turn else f"Turn {entry.turn}"
                lines.append(((f"{label:<10}", Role.FAINT), *line))
                last_turn = entry.turn
        return lines

    return ReaderPage(app, "Messages", text, from_end=True)


def _debug_page(app: App, run: CommandProcessor) -> ReaderPage:
    def text(width: int) -> list[Line]:
        return [line for entry in run.debug_log for line in wrapped(entry, width, indent="  ")]

    return ReaderPage(app, "Debug log", text, from_end=True)
