"""What a large window adds: the route, and the enemies and the build beside their pictures."""

from functools import lru_cache

from gridgames.core.scene import Gauge, Leg, Panel, Role, Scene
from gridgames.views.screen.art.vista import portrait
from gridgames.views.screen.drawing import panels
from gridgames.views.screen.drawing.canvas import (
    Block,
    Line,
    flowed,
    heading,
    spread,
    text_line,
    wrapped,
)
from gridgames.views.screen.drawing.column import Column
from gridgames.views.screen.drawing.theme import Skin


def add_asides(scene: Scene, skin: Skin, pictured: bool, columns: list[Column], keep: int) -> bool:
    """Each in the fullest form that fits. The last column keeps some rows for the log.

    Returns whether the first, which lists the foes, was shown.
    """
    roomy = pictured or columns[0].room > 12
    for at, aside in enumerate(scene.asides if roomy else scene.asides[:1]):
        column = columns[min(at, len(columns) - 1)]
        forms = [_cards(aside, skin, column.width, gap) for gap in (True, False) if pictured]
        forms += [strip_lines(aside, skin, column.width)] if pictured and at else []
        forms.append(panels.list_lines(aside, skin, column.width))
        gap: Block = ((),) if column.lines and column.lines[-1] and column.room > 12 else ()
        least = keep if column is columns[-1] else 0
        if aside.gauges and not any(column.add(gap + form, least) for form in forms):
            return at > 0
    return True


@lru_cache(maxsize=4)
def route_lines(legs: tuple[Leg, ...], board: int, width: int) -> Block:
    lines = [heading("Route", width)]
    for leg in legs:
        stops: Line = ()
        for at in leg.boards:
            stop = ("■", Role.ENERGY) if at < board else ("·", Role.FAINT)
            stops += (
                ("──" if stops else "", Role.FAINT),
                ("▶", Role.STRONG) if at == board else stop,
            )
        name = text_line(f"  {leg.name}", Role.PLAIN if board in leg.boards else Role.FAINT)
        finale = leg.finale.name if leg.finale else ""
        fits = len(leg.name + finale) + 10 <= width
        lines.append(spread((*stops, *name), text_line(finale * fits, Role.DANGER), width))
    return tuple(lines) if legs else ()


@lru_cache(maxsize=4)
def strip_lines(panel: Panel, skin: Skin, width: int) -> Block:
    """Its pictures side by side, and then its names."""
    title, *names = panels.list_lines(panel, skin, width)
    pictures = [portrait(gauge.tile, skin) for gauge in panel.gauges if gauge.tile]
    strip, abreast = [], (width + 1) // 9
    for first in range(0, len(pictures), abreast):
        for row in zip(*pictures[first : first + abreast], strict=True):
            strip += flowed(row, width, 1)
    return (title, *strip, *names)


@lru_cache(maxsize=16)
def _cards(panel: Panel, skin: Skin, width: int, spaced: bool) -> Block:
    lines = [heading(panel.title, width, panel.note)]
    for gauge in panel.gauges:
        lines += [()] if spaced and gauge.tile and len(lines) > 1 else []
        lines += _card(gauge, skin, width) if gauge.tile else panels.gauge_lines((gauge,), width)
    return tuple(lines)


@lru_cache(maxsize=64)
def _card(gauge: Gauge, skin: Skin, width: int) -> Block:
    assert gauge.tile
    picture, room = portrait(gauge.tile, skin), width - 9
    name = text_line(gauge.label, Role.STRONG)
    if gauge.reading:
        name = (*name, (" ", Role.PLAIN), panels.letter_span(gauge.tile, skin))
    words = [
        name,
        *(wrapped(gauge.reading, room, gauge.role) if gauge.reading else ()),
        *wrapped(gauge.detail, room, Role.FAINT),
    ]
    return tuple(panels.beside(picture, words))
