"""What can be looked up during a run: help, the message history and the debug log."""

from gridgames.core.scene import Role
from gridgames.play.processor import CommandProcessor
from gridgames.views.screen.app import App
from gridgames.views.screen.drawing.canvas import Line, heading, wrapped
from gridgames.views.screen.drawing.run_picture import RunPicture
from gridgames.views.screen.drawing.trim import Hints
from gridgames.views.screen.pages.reader import ReaderPage
from gridgames.views.screen.terminal.keys import TAB


def open_reference(app: App, run: CommandProcessor, picture: RunPicture, key: str) -> bool:
    """Obey a key that looks something up about a run. False if the key is not one of those."""
    if key == "?":
        from gridgames.views.screen.pages.help import HelpPage

        app.pages.append(HelpPage(app, run.game.info, run))
    elif key == "x" and (run.over or not run.scene().menu):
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


def keys_page(app: App, title: str, keys: Hints) -> ReaderPage:
    lines = [((f" {key:<12}", Role.KEY), (meaning, Role.PLAIN)) for key, meaning in keys]
    return ReaderPage(app, title, lambda _: list(lines))


def _history_page(app: App, run: CommandProcessor) -> ReaderPage:
    def text(width: int) -> list[Line]:
        lines: list[Line] = []
        last_turn = None
        for entry in run.log:
            for line in wrapped(entry.text, width - 10, entry.role):
                label = "" if entry.turn == last_turn else f"Turn {entry.turn}"
                lines.append(((f"{label:<10}", Role.FAINT), *line))
                last_turn = entry.turn
        return lines + _present_lines(run, width)

    return ReaderPage(app, "Messages", text, from_end=True)


def _present_lines(run: CommandProcessor, width: int) -> list[Line]:
    """What the smallest window may have had no room for."""
    scene = run.scene()
    goal = [one.label for part in scene.panels[1:] for one in part.gauges if not one.reading]
    words = [scene.lesson, *goal, scene.advice, *scene.key_notes(), *scene.covered()]
    lines = [line for text in words if text for line in wrapped(text, width)]
    return [(), heading("Now", width), *lines] if lines and not run.over else []


def _debug_page(app: App, run: CommandProcessor) -> ReaderPage:
    def text(width: int) -> list[Line]:
        return [line for entry in run.debug_log for line in wrapped(entry, width, indent="  ")]

    return ReaderPage(app, "Debug log", text, from_end=True)
