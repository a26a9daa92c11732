"""Plain mode: the game as lines of ASCII, with no escape codes."""

import re
import textwrap

from gridgames.core.errors import BadInput, UnknownCommand
from gridgames.core.game import ABILITY_KEYS, GameInfo
from gridgames.core.grid import CELLS, KEYPAD, KEYPAD_ROWS
from gridgames.core.scene import Gauge, Menu, Scene
from gridgames.core.text import quoted
from gridgames.games import all_games
from gridgames.play.career import Career
from gridgames.play.launch import Options, new_run
from gridgames.play.processor import QUIT, CommandProcessor
from gridgames.play.replay import Replay
from gridgames.views.drawing import CELL_WIDTH, FAREWELL, TO_ASCII, bar, grid_lines, mode_badges
from gridgames.views.history import share_line, verdict
from gridgames.views.lines import read_line

_NEGATIVE = re.compile(r"-[0-9]*\.?[0-9]+")
_HIDDEN_MENU = {"c": "cheat", "d": "debug"}


def play(career: Career) -> None:
    """Play the run in hand, or ask for one."""
    run = career.run or _choose_run(career)
    if run is None:
        _say(FAREWELL)
        return
    _say(f"{run.game.info.title}, seed {run.header.setup.seed}")
    while not run.has_quit:
        _show(run, career.trouble)
        if run.over:
            break
        _take_command(run)
    career.catch_up()
    _show_ending(run)
    _say(*filter(None, [verdict(career, run), share_line(run), FAREWELL * run.has_quit]))


def watch(career: Career, replay: Replay) -> None:
    """Step through a replay. At the end of input, the rest of it is printed."""
    _say(f"Replay of {replay.game.info.title}, seed {replay.header.setup.seed}")
    index: int | None = 0
    while index is not None and index <= replay.last:
        position = replay.at(index)
        _show(position, "")
        if position.over:
            _show_ending(position)
        if action := replay.next_action(index):
            _say(f"Played next: {action}")
        index = _next_position(career, replay, index)
    if career.run:
        play(career)


def _next_position(career: Career, replay: Replay, index: int) -> int | None:
    prompt = "Replay (Enter next, b back, a turn's number, p practise, -1 quits)"
    line = _ask(prompt, "|b|p|[0-9]{1,9}", "Type one of those.", at_end="")
    if line == "p":
        career.practise(replay, index)
    if line is None or line == "p":
        return None
    if line.isdigit():
        return replay.index_of_turn(int(line))
    return max(0, index - 1) if line else index + 1


def _show_ending(run: CommandProcessor) -> None:
    ending = run.ending()
    _say("", f"{ending.headline}. {ending.text}")
    _say(*(f"  {label:<28}{points:>7}" for label, points in ending.points))
    _say(f"  {'Score':<28}{ending.score:>7}")


def _say(*lines: str, end: str = "\n") -> None:
    text = "\n".join(lines).translate(TO_ASCII)
    print(text.encode("ascii", "backslashreplace").decode(), end=end)


def _ask(prompt: str, answers: str, hint: str, at_end: str | None = None) -> str | None:
    """A line that matches `answers`, asked for until it comes. None if the player leaves."""
    while True:
        _say(f"{prompt}: ", end="")
        try:
            line = read_line()
        except UnknownCommand as error:
            _say("", str(error))
            continue
        _say("")
        if line is None:
            return at_end
        if _NEGATIVE.fullmatch(line) and float(line):
            return None
        if re.fullmatch(answers, line.lower()):
            return line.lower()
        _say(f"{quoted(line) if line else 'An empty line'} is not a choice. {hint}")


def _choose_run(career: Career) -> CommandProcessor | None:
    games = {str(number): game for number, game in enumerate(all_games(), 1)}
    _say("gridgames")
    if latest := career.resumable():
        _say(f"  c  Continue {latest}")
    _say(*(f"  {key}  {game.info.title}: {game.info.summary}" for key, game in games.items()))
    answers = "|".join([*games, *"c" * bool(latest)])
    key = _ask(f"Game (1-{len(games)}, -1 quits)", answers, "Type a game's number.")
    if key is None:
        return None
    return career.resume() if key == "c" else career.begin(new_run(games[key], Options()))


def _take_command(run: CommandProcessor) -> None:
    scene = run.scene()
    keys = "".join(ability.key for ability in scene.abilities)
    digits = f"1-{len(scene.menu.options)}" if scene.menu else "1-9"
    offer = f"{digits}, or a letter and a digit" if keys else digits
    while True:
        prompt, hint = f"{scene.prompt} ({offer}, ? helps, -1 quits)", f"Type {offer}."
        key = _ask(prompt, "[0-9?]" + f"|[{ABILITY_KEYS}] *[1-9]?" * bool(keys), hint)
        if key == "0":
            prompt = "Hidden menu (c cheat, d debug, an empty line goes back)"
            key = _ask(prompt, "[cd0]?", "Type c or d.")
            if key in ("", "0"):
                continue
            key = key and _HIDDEN_MENU[key]
        if key == "?":
            _say(*_help(run.game.info))
        elif any(
            key == ability.key and ability.ready and ability.aimed for ability in scene.abilities
        ):
            preview = run.scene(key or "")
            _say(*_board(preview), *_keypad(preview), f"Type {key} and a digit to do it.")
        else:
            try:
                run.submit(QUIT if key is None else scene.action_for(key.replace(" ", "")))
            except BadInput as error:
                _say(str(error))
            else:
                return


def _help(info: GameInfo) -> list[str]:
    lines = [textwrap.fill(paragraph, 79) for paragraph in info.rules]
    for title, topics in info.reference.items():
        lines += ["", title]
        lines += [f"{t.tile.text if t.tile else '':3} {t.name}: {t.text}" for t in topics]
    return lines


def _show(run: CommandProcessor, trouble: str) -> None:
    scene = run.scene()
    _say(
        *(f"debug: {line}" for line in run.news_trace),
        *(message.text for message in run.news),
        "",
        "  ".join([f"Turn {run.seen.turn}", *mode_badges(run.mode)]),
        *([f"NOT SAVING: {trouble}. Play goes on, and saving will catch up."] if trouble else []),
        *([] if scene.menu else _board(scene)),
        *_status(scene),
        *([] if run.over else _menu(scene.menu) if scene.menu else _keypad(scene)),
    )


def _board(scene: Scene) -> list[str]:
    empty = " " * CELL_WIDTH
    return grid_lines([scene.tiles[cell].text if cell in scene.tiles else empty for cell in CELLS])


def _menu(menu: Menu) -> list[str]:
    return [menu.title, *(f"  {item.action}  {item.name}: {item.text}" for item in menu.options)]


def _status(scene: Scene) -> list[str]:
    lines = []
    for panel in scene.panels + scene.asides:
        if panel.title:
            lines.append(f"{panel.title} ({panel.heading})" if panel.heading else panel.title)
        lines += map(_gauge, panel.gauges)
    return lines


def _gauge(gauge: Gauge) -> str:
    filled = "" if gauge.fill is None else f"  [{''.join(bar(gauge.fill, 20))}]"
    return f"{gauge.label:<8} {gauge.reading:>9}{filled}"


def _keypad(scene: Scene) -> list[str]:
    labels = {key: scene.keypad[key].label if key in scene.keypad else "·" for key in KEYPAD}
    rows = ["".join(f"  {key} {labels[key]:<9}" for key in keys).rstrip() for keys in KEYPAD_ROWS]
    return [
        f"{scene.prompt}{f' ({scene.advice})' if scene.advice else ''}",
        *rows,
        *_abilities(scene),
    ]


def _abilities(scene: Scene) -> list[str]:
    shown = [f"  {item.key if item.ready else '·'} {item.label}" for item in scene.abilities]
    return ["".join(shown)] if shown else []
