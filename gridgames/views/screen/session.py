"""The full screen's main loop."""

import gc
import signal
import time
from typing import TYPE_CHECKING

from gridgames.play.saves import Saves
from gridgames.store.settings import Settings
from gridgames.views.history import SAVED
from gridgames.views.screen.app import App, Dialog, Page
from gridgames.views.screen.pages.play import PlayPage
from gridgames.views.screen.terminal.curses_screen import Terminal
from gridgames.views.screen.terminal.unix_input import Stopped
from gridgames.views.text_art import FAREWELL

if TYPE_CHECKING:
    from gridgames.play.replay import Replay

# The terminal gets the processor first, to show what has just been sent.
_PAUSE = 0.002
_RETRY_SECONDS = 2.0


def play(
    saves: Saves, settings: Settings, faults: list[str], replay: "Replay | None", reviewing: bool
) -> int:
    """Play until the player leaves, and return the exit status."""
    app = App(saves, settings, _title_page, PlayPage)
    if saves.run:
        app.begin(saves.run)
    elif replay and reviewing:
        from gridgames.views.screen.pages.review import ReviewPage

        app.pages.append(ReviewPage(app, replay))
    elif replay:
        from gridgames.views.screen.pages.replay import ReplayPage

        app.pages.append(ReplayPage(app, replay))
    if saves.run:
        for fault in faults[:3]:
            saves.run.note(fault)
    elif faults:
        app.dialog = Dialog(" ".join(f"{fault}." for fault in faults), {})
    gc.freeze()  # What the imports made is never garbage; leave it out of every later search.
    try:
        with Terminal(settings) as terminal:
            while app.parting is None:
                if terminal.settings is not app.settings:
                    terminal.adopt(app.settings)
                canvas = terminal.canvas()
                app.draw(canvas)
                terminal.show(canvas)
                app.painted(time.monotonic())
                _wait(app, terminal)
    except Stopped as stop:
        if stop.signal_number != signal.SIGHUP:
            print(FAREWELL)
        return 128 + stop.signal_number
    print(app.parting)
    if app.live_run and not saves.trouble:
        print(SAVED)
    for line in app.shares:
        print(line)
    return 0


def _title_page(app: App) -> Page:
    from gridgames.views.screen.pages.title import TitlePage

    return TitlePage(app)


def _wait(app: App, terminal: Terminal) -> None:
    """Play all the keys that have come before drawing again, so that none pile up."""
    delay = None if app.dialog else app.page.delay()
    retrying = delay is None and bool(app.saves.trouble)
    delay = _RETRY_SECONDS if retrying else delay
    deadline = None if delay is None else time.monotonic() + delay
    keys = terminal.read_keys(_PAUSE)
    if not keys:
        if app.live_run:
            # Python keeps spent tuples for reuse, and lets go of them only in a full collection.
            gc.collect()
        for _ in app.page.prepare():
            if keys := terminal.read_keys(0):
                break
    while not keys:
        remaining = None if deadline is None else deadline - time.monotonic()
        if remaining is not None and remaining <= 0:
            app.saves.catch_up() if retrying else app.page.tick()
            return
        keys = terminal.read_keys(remaining)
    now = time.monotonic()
    if patience := app.guard.patience(keys, now):
        keys += terminal.read_keys(patience)
    app.feed(keys, now)
