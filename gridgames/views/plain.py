"""Plain mode: the game as lines of ASCII, with no escape codes."""

import re
from collections.abc import Collection

from gridgames.core.errors import BadInput, UnknownCommand
from gridgames.core.grid import CELLS, KEYPAD, KEYPAD_ROWS
from gridgames.core.scene import Gauge, Scene
from gridgames.core.state import Mode
from gridgames.core.text import quoted
from gridgames.games import all_games
from gridgames.play.launch import new_run
from gridgames.play.processor import QUIT, CommandProcessor
from gridgames.views.drawing import CELL_WIDTH, FAREWELL, TO_ASCII, bar, grid_lines, mode_badges
from gridgames.views.lines import read_line

_NEGATIVE = re.compile(r"-[0-9]*\.?[0-9]+")
_HIDDEN_MENU = {"c": "cheat", "d": "debug"}


def play(run: CommandProcessor | None) -> None:
    run = run or _choose_game()
    if run is None:
        _say(FAREWELL)
        return
    _say(f"{run.game.info.title}, seed {run.setup.seed}")
    _show(run)
    while not run.over:
        _take_command(run)
        if not run.has_quit:
            _show(run)
    ending = run.ending()
    _say("", f"{ending.headline}. {ending.text}")
    _say(*(f"  {label:<28}{points:>7}" for label, points in ending.points))
    _say(f"  {'Score':<28}{ending.score:>7}")
    if run.has_quit:
        _say(FAREWELL)


def _say(*lines: str, end: str = "\n") -> None:
    text = "\n".join(lines).translate(TO_ASCII)
    print(text.encode("ascii", "backslashreplace").decode(), end=end)


def _ask(prompt: str, answers: Collection[str], hint: str) -> str | None:
    """One of the answers, asked for until it comes. None means that the player leaves."""
    while True:
        _say(f"{prompt}: ", end="")
        try:
            line = read_line()
        except UnknownCommand as error:
            _say("", str(error))
            continue
        _say("")
        if line is None or (_NEGATIVE.fullmatch(line) and float(line)):
            return None
        if line.lower() in answers:
            return line.lower()
        _say(f"{quoted(line) if line else 'An empty line'} is not a choice. {hint}")


def _choose_game() -> CommandProcessor | None:
    games = {str(number): game for number, game in enumerate(all_games(), 1)}
    _say("gridgames")
    _say(*(f"  {key}  {game.info.title}: {game.info.summary}" for key, game in games.items()))
    key = _ask(f"Game (1-{len(games)}, -1 quits)", games, "Type a game's number.")
    return None if key is None else new_run(games[key], None, None, Mode())


def _take_command(run: CommandProcessor) -> None:
    scene = run.scene()
    while True:
        key = _ask(f"{scene.prompt} (1-9, -1 quits)", (*KEYPAD, "0"), "Type a digit, 1 to 9.")
        if key == "0":
            prompt = "Hidden menu (c cheat, d debug, an empty line goes back)"
            key = _ask(prompt, (*_HIDDEN_MENU, "", "0"), "Type c or d.")
            if key in ("", "0"):
                continue
        try:
            run.submit(QUIT if key is None else _HIDDEN_MENU.get(key) or scene.action_for(key))
        except BadInput as error:
            _say(str(error))
        else:
            return


def _show(run: CommandProcessor) -> None:
    scene = run.scene()
    cells = [
        f"{scene.tiles[cell].glyph if cell in scene.tiles else '':^{CELL_WIDTH}}" for cell in CELLS
    ]
    _say(
        *(f"debug: {line}" for line in run.news_trace),
        *(message.text for message in run.news),
        "",
        "  ".join([f"Turn {run.seen.turn}", *mode_badges(run.mode)]),
        *grid_lines(cells),
        *_status(scene),
        *([] if run.over else _keypad(scene)),
    )


def _status(scene: Scene) -> list[str]:
    lines = []
    for panel in scene.panels:
        if panel.title:
            lines.append(f"{panel.title} ({panel.heading})" if panel.heading else panel.title)
        lines += map(_gauge, panel.gauges)
    return lines


def _gauge(gauge: Gauge) -> str:
    filled = "" if gauge.fill is None else f"  [{''.join(bar(gauge.fill, 20))}]"
    return f"{gauge.label:<9}{gauge.reading:>9}{filled}"


def _keypad(scene: Scene) -> list[str]:
    labels = {key: scene.keypad[key].label if key in scene.keypad else "·" for key in KEYPAD}
    rows = ["".join(f"  {key} {labels[key]:<9}" for key in keys).rstrip() for keys in KEYPAD_ROWS]
    return [f"{scene.prompt}{f' ({scene.advice})' if scene.advice else ''}", *rows]
