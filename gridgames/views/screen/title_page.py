"""The title menu."""

from gridgames.core.scene import Role
from gridgames.games import all_games
from gridgames.play.launch import new_run
from gridgames.views.screen.app import App, Page
from gridgames.views.screen.canvas import Canvas, Line, key_hints, text_line, wrapped
from gridgames.views.screen.keys import ENTER, direction
from gridgames.views.screen.panels import badges
from gridgames.views.screen.play_page import begin
from gridgames.views.screen.reader_page import help_page

_NAME = "GRIDGAMES"
_WIDTH = 4 * len(_NAME) + 1


def _logo() -> list[Line]:
    def rule(left: str, middle: str, right: str) -> Line:
        return text_line(left + middle.join(["───"] * len(_NAME)) + right, Role.FAINT)

    letters: Line = (("│", Role.FAINT),)
    for index, letter in enumerate(_NAME):
        letters += ((f" {letter} ", Role.PLAYER if index < 4 else Role.STRONG), ("│", Role.FAINT))
    return [rule(*"┌┬┐"), letters, rule(*"└┴┘")]


class TitlePage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._selected = 0

    def draw(self, canvas: Canvas) -> None:
        games = all_games()
        lines = [*_logo(), ()]
        first_entry = len(lines)
        for index, game in enumerate(games):
            chosen = index == self._selected
            label = f" {'▶' if chosen else ' '} {game.info.title}"
            lines.append(text_line(f"{label:<{_WIDTH}}", Role.SELECTED if chosen else Role.PLAIN))
        summary = wrapped(games[self._selected].info.summary, _WIDTH)
        lines += [(), *summary, *[()] * (4 - len(summary))]
        lines.append(
            key_hints(_WIDTH, ("↑↓", "pick"), ("Enter", "play"), ("?", "help"), ("q", "exit"))
        )
        lines.append(badges(self.app.mode))
        top, left = (canvas.rows - len(lines)) // 2, (canvas.columns - _WIDTH) // 2
        canvas.write(top, left, lines)
        canvas.cursor = (top + first_entry + self._selected, left + 1)

    def press(self, key: str) -> None:
        games = all_games()
        if key == ENTER:
            begin(self.app, new_run(games[self._selected], None, None, self.app.next_mode))
        elif key == "?":
            self.app.pages.append(help_page(self.app, games[self._selected].info))
        else:
            self._selected += {"8": -1, "2": 1}.get(direction(key) or "", 0)
            self._selected %= len(games)

    def quit(self) -> None:
        self.app.leave()
