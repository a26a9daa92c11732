"""The blocks of lines beside the board: status, keypad, score and logs."""

from collections.abc import Reversible
from functools import lru_cache

from gridgames.core.grid import KEYPAD_ROWS
from gridgames.core.scene import Ability, Choice, Ending, Gauge, Menu, Panel, Role, Scene
from gridgames.core.state import Mode
from gridgames.play.processor import LogLine
from gridgames.views.screen.drawing.canvas import (
    Line,
    clip,
    heading,
    length,
    spread,
    text_line,
    wrapped,
)
from gridgames.views.text_art import bar, mode_badges


def title_line(title: str, turn: int, width: int) -> Line:
    return spread(text_line(title, Role.STRONG), text_line(f"Turn {turn}"), width)


@lru_cache(maxsize=4)
def badges(mode: Mode) -> Line:
    return tuple(
        span for badge in mode_badges(mode) for span in ((" ", Role.PLAIN), (badge, Role.IMPACT))
    )


@lru_cache(maxsize=4)
def caption_line(caption: str, mode: Mode, trouble: str, width: int) -> Line:
    """Badges come first on the line, as a seed's characters may be of any width."""
    flags = (*badges(mode)[1:], (" ", Role.PLAIN)) if badges(mode) else ()
    text, role = (f"NOT SAVING: {trouble}", Role.IMPACT) if trouble else (caption, Role.FAINT)
    return (*flags, (clip(text, width - length(flags)), role))


def status_lines(panel: Panel, width: int) -> list[Line]:
    barred = [gauge for gauge in panel.gauges if gauge.fill is not None]
    label_width = max([len(gauge.label) for gauge in barred], default=0)
    reading_width = max([4, *[len(gauge.reading) for gauge in barred]])
    lines = [_gauge_line(gauge, label_width, reading_width, width) for gauge in panel.gauges]
    return (
        [heading(panel.title, width, panel.note or panel.legend), *lines] if panel.title else lines
    )


@lru_cache(maxsize=64)
def _gauge_line(gauge: Gauge, label_width: int, reading_width: int, width: int) -> Line:
    if gauge.fill is None:
        return spread(text_line(gauge.label), text_line(gauge.reading, gauge.role), width)
    full, empty = bar(gauge.fill, width - label_width - reading_width - 2)
    return (
        (f"{gauge.label:<{label_width}} ", Role.PLAIN),
        (full, gauge.role),
        (empty, Role.FAINT),
        (f" {gauge.reading:>{reading_width}}", Role.PLAIN),
    )


def _key_width(width: int) -> int:
    return min((width + 1) // 3, 12)


def _fitted(label: str, width: int, last: bool) -> str:
    if len(label) <= width - 3:
        return label
    tight = label.replace(" ", "")
    return tight if len(tight) <= width - 3 + last else ".."


def cut_labels(scene: Scene, width: int) -> list[str]:
    """The labels that a narrow keypad has no room for, each as a line."""
    return [
        f"{key}: {choice.label}"
        for key, choice in scene.keypad.items()
        if _fitted(choice.label, _key_width(width), key in "963") == ".."
    ]


def note_lines(notes: list[str], width: int) -> list[Line]:
    return [line for note in notes for line in wrapped(note, width, Role.WARNING, "  ")]


def keypad_lines(scene: Scene, width: int, pending: str | None) -> list[Line]:
    """The keypad's heading and three rows. `pending` is a key that awaits confirmation."""
    keypad = scene.keypad
    lines = [heading(scene.prompt, width, "", Role.IMPACT if scene.urgent else Role.STRONG)]
    key_width = _key_width(width)
    for keys in KEYPAD_ROWS:
        line: Line = ()
        for key in keys:
            line += _key(key, keypad.get(key), key_width, key == keys[-1], key == pending)
        lines.append(line)
    for first in range(0, len(scene.abilities), 2):
        lines.append(_abilities(scene.abilities[first : first + 2], scene.aiming, width))
    return lines


@lru_cache(maxsize=64)
def _abilities(pair: tuple[Ability, ...], aiming: str, width: int) -> Line:
    line: Line = ()
    for ability in pair:
        line += ((" " * (min(width // 2 + 1, 16) - length(line)) if line else "", Role.PLAIN),)
        if ability.ready:
            role = Role.SELECTED if ability.key == aiming else Role.ENERGY
            line += ((f"{ability.key} ", Role.KEY), (ability.label, role))
        else:  # Its key is withheld, so that colour is not the only sign.
            line += ((f"· {ability.label}", Role.FAINT),)
    return line


def menu_lines(
    menu: Menu, selected: int, rows: int, width: int
) -> tuple[list[Line], dict[int, int]]:
    """The lines, and which option each belongs to. With little room only one is explained."""
    texts = [wrapped(option.text, width - 3) for option in menu.options]
    story = wrapped(menu.text, width, Role.EERIE) if menu.text else ()
    roomy = 1 + len(story) + sum(len(text) + 2 for text in texts) <= rows
    lines = [heading(menu.title, width), *story]
    owners: dict[int, int] = {}
    for index, option in enumerate(menu.options):
        if roomy:
            lines.append(())
        name = clip(f" {'▶' if index == selected else ' '} {option.name}", width).ljust(width)
        first = len(lines)
        lines.append(text_line(name, Role.SELECTED if index == selected else Role.STRONG))
        if roomy or index == selected:
            lines += [(("   ", Role.PLAIN), *line) for line in texts[index]]
        owners |= dict.fromkeys(range(first, len(lines)), index)
    return lines[:rows], owners


@lru_cache(maxsize=256)
def _key(key: str, choice: Choice | None, width: int, last: bool, pending: bool) -> Line:
    label = _fitted(choice.label, width, last) if choice else "·"
    padding = ("" if last else " " * (width - 2 - len(label)), Role.PLAIN)
    if choice is None or pending:
        return ((f"{key} {label}", Role.IMPACT if pending else Role.FAINT), padding)
    return ((f"{key} ", Role.KEY), (label, choice.role), padding)


def ending_lines(ending: Ending, width: int, with_text: bool) -> list[Line]:
    return [
        heading(ending.headline.upper(), width, "", Role.SELECTED),
        *(wrapped(ending.text, width, ending.role) if with_text else ()),
        *score_lines(ending, width),
    ]


def score_lines(ending: Ending, width: int) -> list[Line]:
    return [
        *(spread(text_line(name), text_line(str(value)), width) for name, value in ending.points),
        spread(text_line("Score", Role.STRONG), text_line(str(ending.score), Role.STRONG), width),
    ]


def log_lines(log: Reversible[LogLine], fresh: int, rows: int, width: int) -> list[Line]:
    """The newest messages that fit. All but the last `fresh` of them are faint."""
    lines: list[Line] = []
    for age, entry in enumerate(reversed(log)):
        role = entry.role if age < fresh else Role.FAINT
        message = wrapped(entry.text, width, role)
        if len(lines) + len(message) > rows:
            # Part of a message is worth its room only if it is news, or nothing else would show.
            begun = list(message[: rows - len(lines)]) if age < fresh or not lines else []
            if begun:
                ((words, _),) = begun[-1]
                words = words if len(words) + 2 <= width else words.rpartition(" ")[0]
                begun[-1] = text_line(clip(f"{words.rstrip('.,:;')}..", width), role)
            return begun + lines
        lines[:0] = message
    return lines


def debug_lines(log: Reversible[str], rows: int, width: int, back: int) -> tuple[list[Line], int]:
    """The pane scrolled up by at most `back` rows, and how far up it really is."""
    rows -= 1
    lines: list[Line] = []
    for text in reversed(log):
        if len(lines) >= rows + back:
            break
        lines += reversed(wrapped(text, width, Role.PLAIN, "  "))
    back = max(0, min(back, len(lines) - rows))
    note = f"{back} up  < > Tab" if back else "< > scroll  Tab all"
    return [heading("DEBUG", width, note), *reversed(lines[back : back + rows])], back
