"""The title menu."""

from functools import partial

from gridgames.core.game import AnyGame, game_title
from gridgames.core.scene import Role
from gridgames.core.state import GameStatus
from gridgames.games import all_games, all_variants, find_game
from gridgames.play.launch import Options, today
from gridgames.store.library import summarise
from gridgames.views.history import outcome, stored_share_line
from gridgames.views.screen.app import App
from gridgames.views.screen.art.lettering import headline
from gridgames.views.screen.art.vista import vista_block
from gridgames.views.screen.drawing.canvas import Canvas, Line, centred, text_line
from gridgames.views.screen.pages.history import runs_page, scores_page
from gridgames.views.screen.pages.menu import Item, KeyActions, MenuPage
from gridgames.views.screen.pages.settings import SettingsPage
from gridgames.views.screen.terminal.keys import ENTER, ESCAPE

_NAME = "GRIDGAMES"


class TitlePage(MenuPage):
    leave_hint = ("q", "exit")
    widest = 64
    detail_rows = 2

    def __init__(self, app: App) -> None:
        self._games: dict[str, tuple[str, str]] = {
            game_title(*game): game for game in all_variants()
        }
        new = app.saves.is_new()
        super().__init__(app, "New here? Press Enter to learn" if new else "Play", _items(app))
        tutorials = [title for title, (_, variant) in self._games.items() if variant == "tutorial"]
        if new and tutorials:
            self.selected = [item.label for item in self.items].index(tutorials[0])

    def banner(self, canvas: Canvas, rows: int, width: int) -> list[Line]:
        """The picture is of the game that was last picked out."""
        if game := self._games.get(self.items[self.selected].label):
            self.vista = find_game(*game).info.cover
        self.vista = self.vista or find_game(*all_variants()[0]).info.cover
        name = headline(_NAME, Role.ENERGY, canvas.skin, 6 if rows > 13 else min(rows, 3), width)
        name = name or [centred(text_line(" ".join(_NAME), Role.STRONG), width)][: max(0, rows)]
        rows, gap = rows - len(name), rows > 8
        picture = (
            vista_block(self.vista, canvas.skin, min(rows - gap, 11), width) if self.vista else ()
        )
        return [*name, *picture, *[()] * (len(picture) < rows)]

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


def _set_out(app: App, game: AnyGame, options: Options) -> None:
    from gridgames.views.screen.pages.setting_out import set_out

    set_out(app, game, options)


def _open_help(app: App, game: AnyGame) -> None:
    from gridgames.views.screen.pages.help import HelpPage

    app.pages.append(HelpPage(app, game.info))


def _game_item(app: App, name: str, variant: str) -> Item:
    """A game is loaded only when it is picked out."""
    game = partial(find_game, name, variant)
    key_actions: KeyActions = {
        ENTER: ("play", lambda: _set_out(app, game(), Options())),
        "?": ("help", lambda: _open_help(app, game())),
    }
    role = Role.STRONG if variant == "campaign" else Role.PLAIN
    return Item(game_title(name, variant), lambda: game().info.summary, key_actions, role)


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
        info.title, detail, {ENTER: ("play", lambda: _set_out(app, game, Options(daily=True)))}
    )
