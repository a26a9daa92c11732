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
    length,
    spread,
    text_line,
    wrapped,
)
from gridgames.views.screen.drawing.theme import Pen, Skin
from gridgames.views.text_art import bar, mode_badges

_WIDEST_KEY = 13
_KEY_TINTS = {Role.DANGER: Role.ENEMY, Role.PLAIN: Role.DARK}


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
    """The keypad's heading and three rows. `pending` awaits Enter, or is a replay's next key."""
    lines = [heading(scene.prompt, width, "", Role.IMPACT if scene.urgent else Role.STRONG)]
    key_width = min((width + 1) // 3, _WIDEST_KEY)
    for keys in KEYPAD_ROWS:
        line: Line = ()
        for key in keys:
            choice = scene.keypad.get(key)
            label, role = (choice.label, choice.role) if choice else ("", Role.FAINT)
            room = min(key_width, width - length(line))
            if key == pending:
                role = Role.IMPACT if choice and choice.death_chance else Role.SELECTED
            line += _key(key, label, role, skin, room)
        lines.append(line)
    return lines


@lru_cache(maxsize=256)
def _key(key: str, label: str, role: Role, skin: Skin, room: int) -> Line:
    playable = bool(label) and role not in (Role.IMPACT, Role.SELECTED)
    label = label or "·"
    label = label if len(label) <= room - 3 else label.replace(" ", "")[: room - 2]
    margin = " " if room > 10 else ""
    name, gap = f"{margin}{key} ", " " * (room - len(margin + label) - 2)
    if not skin.painted:
        return ((name, Role.KEY if playable else role), (label, role), (gap, Role.PLAIN))
    paper = tint(_KEY_TINTS.get(role, role), skin)
    # Of the named colours, only red, blue and magenta are dark enough for white letters.
    pale = skin.colours < 256 and paper in (2, 3, 6)
    ink = lettering("k" if pale else "s" if role is Role.FAINT else "w", skin)
    return ((name + label + gap, Pen(ink, paper, key=playable)),)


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
    return tile.glyph, Pen(lettering(own_pixel(tile), skin), night(skin))


def cast_lines(scene: Scene, width: int, told: bool = True, terrain: bool = True) -> list[Line]:
    """What the letters on the board stand for: foes, what else hurts, goals, then the rest.

    Unless their strength is `told` elsewhere, the foes have it beside their names.
    """
    layers, items = scene.layers, {}
    for foe in scene.asides[0].gauges if scene.asides else ():
        if foe.tile:
            words = f" {foe.label.lower()}{'' if told else f' {foe.brief}'}"
            items[0 if foe.tile.form == "boss" else 1, words] = foe.tile.glyph
    if terrain:
        signs = [sign for signs in layers.signs.values() for sign in signs]
        hurting = {source.name for danger in layers.dangers.values() for source in danger.sources}
        for tile in (*scene.tiles.values(), *signs, *layers.ground.values()):
            listed = tile.role is Role.PLAYER or (tile.role is Role.ENEMY and tile not in signs)
            if tile.name and not listed and (tile.form != "bulk" or not told):
                rank = 3 if tile.role is Role.GOAL else 4 if tile.form == "thing" else 5
                items[2 if tile.name in hurting else rank, f" {tile.name.lower()}"] = tile.glyph
    named = [((items[key], Role.PLAIN), (key[1], Role.FAINT)) for key in sorted(items)]
    return flowed(named, width)


@lru_cache(maxsize=16)
def list_lines(panel: Panel, skin: Skin, width: int) -> Block:
    """An aside, with a line for each of its rows, or its names side by side."""
    lines = [heading(panel.title, width, panel.note)]
    if not any(gauge.reading for gauge in panel.gauges):
        names = ", ".join(gauge.label for gauge in panel.gauges)
        return (*lines, *wrapped(names, width))
    if not any(gauge.tile for gauge in panel.gauges):
        return (*lines, *gauge_lines(panel.gauges, width))
    # Those that read alike are listed once.
    for gauge in {(one.label, one.reading): one for one in panel.gauges}.values():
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


def progress_line(fill: float, width: int) -> Line:
    full, empty = bar(fill, width)
    return ((full, Role.ENERGY), (empty, Role.FAINT))


def log_lines(
    log: Reversible[LogLine], since: int, rows: int, width: int, older: bool
) -> list[Line]:
    """The newest messages that fit whole. Those before turn `since` are faint, if they show."""
    lines: list[Line] = []
    for entry in reversed(log):
        stale = entry.turn < since
        message = wrapped(entry.text, width, Role.FAINT if stale else entry.role)
        if len(lines) + len(message) > rows or (stale and not older):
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
