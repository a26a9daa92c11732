"""The title menu."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from gridgames.core.game import DEFAULT_DIFFICULTY, AnyGame, game_title
from gridgames.core.scene import Role
from gridgames.core.state import GameStatus
from gridgames.games import all_games, all_variants, find_game
from gridgames.play.launch import Options, new_run, today
from gridgames.store.library import summarise
from gridgames.views.history import outcome, stored_share_line
from gridgames.views.screen.app import App
from gridgames.views.screen.drawing.canvas import Line, text_line
from gridgames.views.screen.pages.history import runs_page, scores_page
from gridgames.views.screen.pages.menu import Item, KeyActions, MenuPage
from gridgames.views.screen.pages.reference import help_page
from gridgames.views.screen.pages.settings import SettingsPage
from gridgames.views.screen.terminal.keys import ENTER, ESCAPE

_NAME = "GRIDGAMES"


class TitlePage(MenuPage):
    widest = 4 * len(_NAME) + 1
    leave_hint = ("q", "exit")

    def __init__(self, app: App) -> None:
        super().__init__(app, "", _items(app))
        self._greeting = "New here? Try a tutorial first." if app.saves.is_new() else ""

    def banner(self, width: int) -> list[Line]:
        def rule(left: str, middle: str, right: str) -> Line:
            return text_line(left + middle.join(["───"] * len(_NAME)) + right, Role.FAINT)

        letters: Line = (("│", Role.FAINT),)
        for index, letter in enumerate(_NAME):
            role = Role.PLAYER if index < len("GRID") else Role.STRONG
            letters += ((f" {letter} ", role), ("│", Role.FAINT))
        return [
            rule(*"┌┬┐"),
            letters,
            rule(*"└┴┘"),
            text_line(self._greeting.center(width), Role.WARNING),
        ]

    def press(self, key: str) -> None:
        if key != ESCAPE:
            super().press(key)

    def quit(self) -> None:
        self.app.leave()


def _items(app: App) -> list[Item]:
    items = []
    if latest := app.saves.resumable():
        resume = {ENTER: ("play", lambda: app.begin(app.saves.resume()))}
        items.append(Item("Continue", f"{latest}.", dict(resume)))
    items += [_game_item(app, name, variant) for name, variant in all_variants()]
    pages = (
        ("Daily game", "The same game for everyone today. Only your first try is ranked.", _daily),
        ("Past runs", "Watch any run again, or continue an unfinished one.", runs_page),
        ("Scores", "Best scores, win rates and streaks.", scores_page),
        ("Settings", "Colours, animation and keys.", SettingsPage),
    )
    return items + [
        Item(label, detail, {ENTER: ("open", partial(app.open, page))})
        for label, detail, page in pages
    ]


def _start(app: App, game: AnyGame, options: Options) -> None:
    app.begin(app.saves.begin(new_run(game, replace(options, mode=app.next_mode))))


def _set_up(app: App, game: AnyGame, options: Options) -> None:
    """Ask for the next thing that the game lets the player choose, or else start it."""
    info = game.info
    if info.starts and options.start is None:
        title, usual = f"{info.title}: who sets out?", 0
        choices = [(topic, replace(options, start=name)) for name, topic in info.starts.items()]
    elif info.difficulties and options.difficulty is None:
        title, usual = f"{info.title}: difficulty", DEFAULT_DIFFICULTY
        choices = [
            (topic, replace(options, difficulty=n)) for n, topic in enumerate(info.difficulties)
        ]
    else:
        _start(app, game, options)
        return
    items = [
        Item(topic.name, topic.text, _key_actions(app, lambda: game, "choose", chosen))
        for topic, chosen in choices
    ]
    page = MenuPage(app, title, items)
    page.selected = usual
    app.pages.append(page)


def _key_actions(app: App, game: Callable[[], AnyGame], word: str, options: Options) -> KeyActions:
    return {
        ENTER: (word, lambda: _set_up(app, game(), options)),
        "?": ("help", lambda: app.pages.append(help_page(app, game().info))),
    }


def _game_item(app: App, name: str, variant: str) -> Item:
    """A game is loaded only when it is picked out."""
    game = partial(find_game, name, variant)
    key_actions = _key_actions(app, game, "play", Options())
    return Item(game_title(name, variant), lambda: game().info.summary, key_actions)


def _daily(app: App) -> MenuPage:
    items = [_daily_item(app, game) for game in all_games() if game.info.ranked]
    return MenuPage(app, f"Daily game, {today()} (UTC)", items)


def _daily_item(app: App, game: AnyGame) -> Item:
    info = game.info
    path = app.saves.library.first_daily(info.name, info.variant, today())
    first = summarise(path) if path else None
    if first and first.status == GameStatus.PLAYING:
        resume = {ENTER: ("continue", lambda: app.begin(app.saves.resume(first.path)))}
        return Item(info.title, f"Your first try waits at turn {first.turn}.", dict(resume))
    detail = (
        f"{stored_share_line(first) or outcome(first)}. Another try is not ranked."
        if first
        else info.summary
    )
    return Item(
        info.title, detail, {ENTER: ("play", lambda: _start(app, game, Options(daily=True)))}
    )
