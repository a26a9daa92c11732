"""The blocks of lines beside the board: status, keypad, lists, score and logs."""

from collections.abc import Iterable, Reversible
from functools import lru_cache

from gridgames.core.grid import KEYPAD_ROWS
from gridgames.core.scene import Ability, Ending, Gauge, Leg, Panel, Role, Scene, Tile
from gridgames.core.state import Mode
from gridgames.play.processor import LogLine
from gridgames.views.screen.art.colours import lettering, night, own_pixel, tint
from gridgames.views.screen.drawing.canvas import (
    Block,
    Line,
    clip,
    flowed,
    heading,
    key_hints,
    length,
    spread,
    text_line,
    wrapped,
)
from gridgames.views.screen.drawing.theme import Pen, Skin
from gridgames.views.text_art import bar, mode_badges, strength_text

_WIDEST_KEY = 13
_KEY_TINTS = {Role.DANGER: Role.ENEMY, Role.PLAIN: Role.PLAIN}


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


def place_line(scene: Scene, width: int) -> Line:
    """Which board this is, and how far along the run."""
    title = scene.panels[-1].title
    act = next((leg.name for leg in scene.legs if scene.board in leg.boards), "")
    track = track_line(scene.legs, scene.board)
    for words in (f"{title}, {act}" if act else title, title):
        if len(words) + length(track) < width:
            return spread(text_line(words), track, width)
    return text_line(clip(title, width))


@lru_cache(maxsize=4)
def track_line(legs: tuple[Leg, ...], board: int) -> Line:
    """A square for each board that has been reached, in a group for each act."""
    marks = " ".join("".join("■" if at <= board else "·" for at in leg.boards) for leg in legs)
    reached = marks.rfind("■") + 1
    return ((marks[:reached], Role.ENERGY), (marks[reached:], Role.FAINT)) if legs else ()


@lru_cache(maxsize=32)
def gauge_lines(gauges: tuple[Gauge, ...], width: int) -> Block:
    barred = [gauge for gauge in gauges if gauge.fill is not None]
    label_width = max([len(_label(gauge)) for gauge in barred], default=0)
    reading_width = max([4, *[len(gauge.reading) for gauge in barred]])
    lines: list[Line] = []
    for gauge in gauges:
        if gauge.fill is not None:
            full, empty = bar(gauge.fill, width - label_width - reading_width - 2)
            lines.append(
                (
                    (f"{_label(gauge):<{label_width}} ", Role.PLAIN),
                    (full, gauge.role),
                    (empty, Role.FAINT),
                    (f" {gauge.reading:>{reading_width}}", Role.PLAIN),
                )
            )
        elif not gauge.reading:
            lines += wrapped(gauge.label, width, gauge.role)
        elif len(gauge.label + gauge.reading) < width:
            lines.append(
                spread(text_line(gauge.label), text_line(gauge.reading, gauge.role), width)
            )
        else:
            lines += wrapped(f"{gauge.label}: {gauge.reading}", width, gauge.role, "  ")
    return tuple(lines)


def brief_gauge_lines(gauges: tuple[Gauge, ...], width: int) -> list[Line]:
    """Side by side, with no bars."""
    readings = [gauge for gauge in gauges if gauge.reading]
    lines = flowed(
        [((f"{_label(one)} ", Role.PLAIN), (one.reading, one.role)) for one in readings], width
    )
    return [*lines, *gauge_lines(tuple([one for one in gauges if not one.reading]), width)]


def _label(gauge: Gauge) -> str:
    return f"{gauge.label} {gauge.sign}".rstrip()


def keypad_lines(scene: Scene, skin: Skin, width: int, pending: str | None) -> list[Line]:
    """The keypad's heading and three rows. `pending` is a key that awaits confirmation."""
    lines = [heading(scene.prompt, width, "", Role.IMPACT if scene.urgent else Role.STRONG)]
    key_width = min((width + 1) // 3, _WIDEST_KEY)
    for keys in KEYPAD_ROWS:
        line: Line = ()
        for key in keys:
            choice = scene.keypad.get(key)
            label, role = (choice.label, choice.role) if choice else ("", Role.FAINT)
            # The last has no gap after it, and so may use that column.
            room = min(key_width, width - length(line))
            line += _key(key, label, Role.IMPACT if key == pending else role, skin, key_width, room)
        lines.append(line)
    return lines


@lru_cache(maxsize=256)
def _key(key: str, label: str, role: Role, skin: Skin, width: int, room: int) -> Line:
    playable = bool(label) and role is not Role.IMPACT
    label = label or "·"
    label = label if len(label) <= room - 2 else label.replace(" ", "")[: room - 2]
    margin = " " if width > 11 else ""
    name, label = f"{margin}{key} ", label.ljust(width - 3 - len(margin))
    gap = (" " * (room - len(name + label)), Role.PLAIN)
    if not skin.painted:
        return ((name, Role.KEY if playable else role), (label, role), gap)
    paper = tint(_KEY_TINTS.get(role, role), skin)
    # Of the named colours, only red, blue and magenta are dark enough for white letters.
    pale = skin.colours < 256 and paper in (2, 3, 6)
    ink = lettering("k" if pale else "s" if role is Role.FAINT else "w", skin)
    return ((name, Pen(ink, paper, key=playable)), (label, Pen(ink, paper)), gap)


@lru_cache(maxsize=16)
def ability_lines(abilities: tuple[Ability, ...], aiming: str, width: int) -> Block:
    items: list[Line] = []
    for ability in abilities:
        role = Role.SELECTED if ability.key == aiming else Role.ENERGY
        if ability.ready:
            items.append(((f"{ability.key} ", Role.KEY), (ability.label, role)))
        else:  # Its key is withheld, so that colour is not the only sign.
            items.append(text_line(f"· {ability.label}", Role.FAINT))
    return tuple(flowed(items, width))


@lru_cache(maxsize=64)
def letter_span(tile: Tile, skin: Skin) -> tuple[str, Role | Pen]:
    """A thing's letter, as the board has it."""
    if not skin.painted:
        return tile.glyph, tile.role
    return tile.glyph, Pen(lettering(own_pixel(tile), skin), night(skin), True)


def cast_lines(scene: Scene, skin: Skin, width: int, with_facts: bool) -> list[Line]:
    """What the letters on the board stand for, the most pressing first."""
    layers, items = scene.layers, {}
    signs = [sign for signs in layers.signs.values() for sign in signs]
    ground = sorted(layers.ground.values(), key=lambda tile: tile.role is not Role.GOAL)
    for tile in (*scene.tiles.values(), *signs, *ground):
        facts = f" {strength_text(tile) or tile.state}".rstrip() if with_facts else ""
        words = f" {tile.name.lower()}{facts}"
        drawn = tile.form == "bulk" and not with_facts
        if tile.name and tile.role is not Role.PLAYER and not drawn and words not in items:
            items[words] = letter_span(tile, skin), (words, Role.FAINT)
    return flowed(items.values(), width)


@lru_cache(maxsize=16)
def list_lines(panel: Panel, skin: Skin, width: int) -> Block:
    """An aside, with a line for each of its rows, or its names side by side."""
    lines = [heading(panel.title, width, panel.note)]
    if not any(gauge.reading for gauge in panel.gauges):
        names = ", ".join(gauge.label for gauge in panel.gauges)
        return (*lines, *wrapped(names, width))
    if not any(gauge.tile for gauge in panel.gauges):
        return (*lines, *gauge_lines(panel.gauges, width))
    for gauge in panel.gauges:
        first, *rest = gauge_lines((gauge,), width - 2)
        letter = letter_span(gauge.tile, skin) if gauge.tile else (" ", Role.PLAIN)
        lines += [(letter, (" ", Role.PLAIN), *first), *rest]
    return tuple(lines)


def beside(picture: Block, lines: Iterable[Line]) -> list[Line]:
    """Text to the right of a picture."""
    lines, blank = list(lines), text_line(" " * length(picture[0]))
    return [
        (
            *(picture[at] if at < len(picture) else blank),
            (" ", Role.PLAIN),
            *(lines[at] if at < len(lines) else ()),
        )
        for at in range(max(len(picture), len(lines)))
    ]


def score_lines(ending: Ending, width: int) -> list[Line]:
    return [
        *(spread(text_line(name), text_line(str(value)), width) for name, value in ending.points),
        spread(text_line("Score", Role.STRONG), text_line(str(ending.score), Role.STRONG), width),
    ]


@lru_cache(maxsize=4)
def log_heading(width: int) -> Line:
    hint = key_hints(width, ("m", "for all"))
    return (*heading("Log", width - length(hint) - 1), (" ", Role.PLAIN), *hint)


def progress_line(fill: float, width: int) -> Line:
    full, empty = bar(fill, width)
    return ((full, Role.ENERGY), (empty, Role.FAINT))


def log_lines(log: Reversible[LogLine], fresh: int, rows: int, width: int) -> list[Line]:
    """The newest messages that fit whole. All but the last `fresh` of them are faint."""
    lines: list[Line] = []
    for age, entry in enumerate(reversed(log)):
        message = wrapped(entry.text, width, entry.role if age < fresh else Role.FAINT)
        if len(lines) + len(message) > rows:
            break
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
