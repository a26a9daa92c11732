"""A choice among a few pictured things: ships, parties, upgrades or routes."""

from collections.abc import Sequence

from gridgames.core.scene import Option, Role, Vista
from gridgames.views.screen.art.vista import vista_block
from gridgames.views.screen.drawing.canvas import (
    Box,
    Canvas,
    Line,
    clip,
    length,
    text_line,
    wrapped,
)
from gridgames.views.screen.drawing.panels import beside

_ABREAST = 4
_CARD_WIDTHS = (34, 46)
_PICTURE_ROWS = (4, 8)
_PICTURE_COLUMNS = 20


def draw_cards(
    canvas: Canvas, box: Box, options: Sequence[Option], selected: int
) -> dict[int, Box]:
    """Side by side if they fit, or else as a list. Returns where each option is."""
    return (
        _abreast(canvas, box, options, selected)
        or _abreast_above_last(canvas, box, options, selected)
        or _listed(canvas, box, options, selected)
    )


def _name(option: Option, chosen: bool, width: int) -> Line:
    name = clip(f" {'▶' if chosen else ' '} {option.name}", width)
    return text_line(name.ljust(width), Role.SELECTED if chosen else Role.STRONG)


def _words(option: Option, width: int) -> list[Line]:
    parts = option.parts or ((option.text, Role.PLAIN),)
    lines = [line for text, role in parts if text for line in wrapped(text, width - 3, role)]
    return [(("   ", Role.PLAIN), *line) for line in lines]


def _abreast(canvas: Canvas, box: Box, options: Sequence[Option], selected: int) -> dict[int, Box]:
    width = min(box.columns // len(options), _CARD_WIDTHS[1])
    inner = width - 4
    texts = [_words(option, inner) for option in options] if width >= _CARD_WIDTHS[0] else []
    text_rows = 2 + max(map(len, texts), default=box.rows)
    picture_rows = min(box.rows - text_rows - 2, _PICTURE_ROWS[1])
    pictured = all(option.vista for option in options)
    if len(options) > _ABREAST or picture_rows < _PICTURE_ROWS[0] or not pictured:
        return {}
    places = {}
    for at, (option, text) in enumerate(zip(options, texts, strict=True)):
        picture = vista_block(option.vista or Vista(()), canvas.skin, picture_rows, inner)
        body = [*picture, _name(option, at == selected, inner), (), *text]
        body += [()] * (len(picture) + text_rows - len(body))
        role = Role.STRONG if at == selected else Role.FAINT
        lines = [text_line(f"┌{'─' * inner}┐", role)]
        for line in body:
            lines.append(
                (("│", role), *line, (" " * (inner - length(line)), Role.PLAIN), ("│", role))
            )
        lines.append(text_line(f"└{'─' * inner}┘", role))
        left = box.left + (box.columns - width * len(options)) // 2 + at * width + 1
        canvas.write(box.top, left, lines)
        places[at] = Box(box.top, left, len(lines), width - 2)
        if at == selected:
            canvas.cursor = box.top + 1 + len(picture), left + 2
    return places


def _abreast_above_last(
    canvas: Canvas, box: Box, options: Sequence[Option], selected: int
) -> dict[int, Box]:
    """A last option that has no picture, such as taking nothing, needs no card."""
    last = len(options) - 1
    if not last or options[last].vista:
        return {}
    words = _words(options[last], _CARD_WIDTHS[1])
    lines = [_name(options[last], selected == last, _CARD_WIDTHS[1]), *words]
    above = Box(box.top, box.left, box.rows - len(lines) - 1, box.columns)
    places = _abreast(canvas, above, options[:last], selected)
    if places:
        top, left = box.top + places[0].rows + 1, box.left + (box.columns - _CARD_WIDTHS[1]) // 2
        canvas.write(top, left, lines)
        places[last] = Box(top, left, len(lines), _CARD_WIDTHS[1])
        if selected == last:
            canvas.cursor = top, left + 1
    return places


def _listed(canvas: Canvas, box: Box, options: Sequence[Option], selected: int) -> dict[int, Box]:
    """With less room it drops the gaps, then the pictures, then all but one explanation."""
    width = min(box.columns, 100)
    forms = [
        (True, True, 1),
        (True, True, 0),
        (False, True, 1),
        (False, True, 0),
        (False, False, 0),
    ]
    for pictured, explained, gap in forms[0 if width > 70 else 2 :]:
        bare = sum([1 + len(_words(one, width)) for one in options if not one.vista])
        pictures = sum([one.vista is not None for one in options])
        rows = (box.rows - gap * (len(options) - 1) - bare) // max(1, pictures)
        entries = [
            _entry(
                canvas, option, at == selected, width, rows * pictured, explained or at == selected
            )
            for at, option in enumerate(options)
        ]
        if sum(map(len, entries)) + gap * (len(options) - 1) <= box.rows:
            break
    top, left, places = box.top, box.left + (box.columns - width) // 2, {}
    for at, lines in enumerate(entries):
        lines = lines[: max(0, box.top + box.rows - top)]
        canvas.write(top, left, lines)
        places[at] = Box(top, left, len(lines), width)
        if at == selected and lines:
            canvas.cursor = top, left + length(lines[0][:-1]) + 1
        top += len(lines) + gap
    return places


def _entry(
    canvas: Canvas, option: Option, chosen: bool, width: int, picture_rows: int, explained: bool
) -> list[Line]:
    rows = min(picture_rows, _PICTURE_ROWS[0] + 1)
    picture = vista_block(option.vista, canvas.skin, rows, _PICTURE_COLUMNS) if option.vista else ()
    room = width - (_PICTURE_COLUMNS + 1 if picture else 0)
    lines = [_name(option, chosen, room), *(_words(option, room) if explained else ())]
    return beside(picture, lines) if picture else lines
