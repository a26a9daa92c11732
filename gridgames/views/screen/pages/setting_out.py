"""From a choice of game to its first board: the ship or party, and the difficulty."""

from functools import partial

from msgspec.structs import replace

from gridgames.core.game import DEFAULT_DIFFICULTY, AnyGame
from gridgames.core.scene import Option, Role
from gridgames.play.launch import Options, new_run
from gridgames.views.screen.app import App, Page
from gridgames.views.screen.art.lettering import headline
from gridgames.views.screen.drawing.canvas import Box, Canvas, centred, heading, key_hints, wrapped
from gridgames.views.screen.drawing.cards import draw_cards
from gridgames.views.screen.drawing.column import Column
from gridgames.views.screen.drawing.panels import caption_line
from gridgames.views.screen.pages.help import HelpPage
from gridgames.views.screen.pages.menu import Item, MenuPage
from gridgames.views.screen.terminal.keys import ENTER, ESCAPE

_CARD_ROWS = 15


def set_out(app: App, game: AnyGame, options: Options) -> None:
    """Ask for the next thing that the game lets the player choose, or else start it."""
    info = game.info
    if info.starts and options.start is None and not options.daily:
        app.pages.append(StartPage(app, game))
    elif info.difficulties and options.difficulty is None and not options.daily:
        app.pages.append(_difficulty_page(app, game, options))
    else:
        app.begin(app.saves.begin(new_run(game, replace(options, mode=app.next_mode))))


def _difficulty_page(app: App, game: AnyGame, options: Options) -> MenuPage:
    items = [
        Item(
            topic.name,
            topic.text,
            {
                ENTER: ("choose", partial(set_out, app, game, replace(options, difficulty=level))),
                "?": ("help", lambda: app.pages.append(HelpPage(app, game.info))),
            },
        )
        for level, topic in enumerate(game.info.difficulties)
    ]
    page = MenuPage(app, f"{game.info.title}: difficulty", items)
    page.selected = DEFAULT_DIFFICULTY
    page.vista = game.info.starts[options.start].vista if options.start else game.info.cover
    return page


class StartPage(Page):
    """It is also the opening of the first act."""

    def __init__(self, app: App, game: AnyGame) -> None:
        super().__init__(app)
        self._game, self._selected = game, 0
        self._places: dict[int, Box] = {}
        self._options = [
            Option("", topic.name, topic.text, name, topic.vista)
            for name, topic in game.info.starts.items()
        ]

    def press(self, key: str) -> None:
        steps = {"8": -1, "4": -1, "2": 1, "6": 1}
        self._selected = (self._selected + steps.get(key, 0)) % len(self._options)
        if key == ENTER:
            set_out(self.app, self._game, Options(start=self._options[self._selected].id))
        elif key == "?":
            self.app.pages.append(HelpPage(self.app, self._game.info))
        elif key == ESCAPE:
            self.app.back()

    def wheel(self, up: bool) -> None:
        self.press("8" if up else "2")

    def click(self, row: int, column: int) -> None:
        for at, place in self._places.items():
            if place.holds(row, column):
                self._selected = at
                self.press(ENTER)
                return
        super().click(row, column)

    def draw(self, canvas: Canvas) -> None:
        stage, info = canvas.stage(30, 120), self._game.info
        head, width = Column(replace(stage, rows=stage.rows - 2)), stage.columns
        if act := info.opening:
            rows = head.room - _CARD_ROWS - 3
            head.add(headline(act.name, Role.EERIE, canvas.skin, rows, width))
            story = wrapped(act.text, min(width, 90), Role.EERIE)
            head.add([centred(line, width) for line in story], _CARD_ROWS)
            head.add([()], _CARD_ROWS + 1)
        head.add([heading(f"{info.title}: who sets out?", width)])
        canvas.ink |= head.ink()
        self._places = draw_cards(canvas, head.rest, self._options, self._selected)
        hints = ("Arrows", "pick"), ("Enter", "choose"), ("?", "help"), ("Esc", "back")
        caption = caption_line("", self.app.mode, self.app.saves.trouble, width)
        canvas.write(stage.top + stage.rows - 2, stage.left, [caption, key_hints(width, *hints)])
