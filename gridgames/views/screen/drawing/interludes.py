"""The screens of a run that have no board: its choices, and its ending."""

from collections.abc import Sequence

from gridgames.core.scene import Ending, Menu, Message, Role, Scene, Vista
from gridgames.core.sprites import Palette
from gridgames.views.screen.art.lettering import headline
from gridgames.views.screen.art.vista import vista_block
from gridgames.views.screen.drawing import panels
from gridgames.views.screen.drawing.act_map import map_lines
from gridgames.views.screen.drawing.asides import route_lines, strip_lines
from gridgames.views.screen.drawing.canvas import (
    Box,
    Canvas,
    Line,
    centred,
    heading,
    length,
    text_line,
    wrapped,
)
from gridgames.views.screen.drawing.cards import draw_cards
from gridgames.views.screen.drawing.column import Column

_LEAST_CARD_ROWS, _MOST_CARD_ROWS = 15, 20
_VISTA_ROWS = 9
_SCORE_WIDTH = 32


def draw_menu(
    canvas: Canvas, box: Box, scene: Scene, menu: Menu, selected: int, news: Sequence[Message]
) -> dict[int, Box]:
    """Returns where each option is."""
    skin, width, head = canvas.skin, box.columns, Column(box)
    status = panels.brief_gauge_lines(scene.panels[0].gauges, width)
    if box.rows < _LEAST_CARD_ROWS + (10 if menu.opens else 4):
        status = status[:1]
    chart = map_lines(menu.map, menu.options[selected].action, width) if menu.map else []
    chart = chart if box.rows >= _LEAST_CARD_ROWS + len(chart) else []
    keep = min(_LEAST_CARD_ROWS, box.rows - 4 - len(chart)) + len(status) + len(chart) + 1
    if menu.vista:
        keep = 3 * len(menu.options) + len(status) + 6
        head.add(vista_block(menu.vista, skin, min(head.room - keep, _VISTA_ROWS), width))
        head.add([heading(menu.title, width)])
        keep -= 6
    if menu.opens:
        rows = head.room - keep - 1
        head.add(headline(menu.opens, Role.EERIE, skin, rows if rows > 7 else min(rows, 3), width))
    words = [(menu.text, Role.EERIE)] if menu.text else []
    told = [(message.text, message.role) for message in news[-1:]]
    words = [*told, *words] if menu.vista else words if menu.opens else [*words, *told]
    for text, role in words:
        head.add([centred(line, width) for line in wrapped(text, min(width, 90), role)], keep - 3)
    head.add([()], keep + 1)
    head.add([] if menu.vista else [heading(menu.title, width)])
    rows = min(head.room - len(status) - len(chart), _MOST_CARD_ROWS)
    places = draw_cards(canvas, Box(head.rest.top, box.left, rows, width), menu.options, selected)
    bottom = max(place.top + place.rows for place in places.values())
    foot = Column(Box(bottom, box.left, box.top + box.rows - bottom, width))
    for block in chart, status:
        foot.add([()] if block else [], len(block) + len(status) * (block is chart))
        foot.add(block)
    if foot.room > 1:
        foot.add([(), *build_lines(canvas, scene, foot.room - 1, width)])
    canvas.ink |= head.ink() | foot.ink()
    return places


def build_lines(canvas: Canvas, scene: Scene, rows: int, width: int) -> list[Line]:
    """What the player has gathered: its pictures and names, its names alone, or nothing."""
    owned = [aside for aside in scene.asides if not any(one.reading for one in aside.gauges)]
    for aside in owned[-1:] if owned and owned[-1].gauges else ():
        names = panels.list_lines(aside, canvas.skin, width)
        for lines in (strip_lines(aside, canvas.skin, width), names)[not canvas.skin.painted :]:
            if len(lines) <= rows:
                return list(lines)
    return []


def draw_ending(
    canvas: Canvas, box: Box, scene: Scene, ending: Ending, postscript: Sequence[str]
) -> None:
    skin, width = canvas.skin, box.columns
    words = _story_and_score(ending, postscript, width, box.rows)
    spare = box.rows - len(words)
    role = Role.STRONG if ending.role is Role.PLAIN else ending.role
    title = headline(ending.headline, role, skin, 6 if spare > 20 else 3 * (spare > 3), width)
    rows = min(spare - len(title) - 2, 7 if spare < 20 else 11)
    page = Column(box)
    page.add(vista_block(_last_look(scene, ending), skin, rows, width, ending.role))
    page.add([*title, ()] if title else [])
    page.add(words[: page.room])
    if scene.legs:
        page.add([(), *route_lines(scene.legs, scene.board, min(width, 50))], 2)
    page.add([(), *build_lines(canvas, scene, page.room - 1, width)])
    canvas.ink |= page.ink()
    canvas.cursor = box.top, box.left


def _story_and_score(
    ending: Ending, postscript: Sequence[str], width: int, rows: int
) -> list[Line]:
    abreast = width >= 2 * _SCORE_WIDTH + 8
    room = width - _SCORE_WIDTH - 4 if abreast else width
    story = [heading(ending.headline.upper(), room), *wrapped(ending.text, room, ending.role)]
    story += [line for text in postscript for line in wrapped(text, room, Role.WARNING)]
    score = panels.score_lines(ending, _SCORE_WIDTH if abreast else width)
    if not abreast:
        return [*story, *score[-max(1, rows - len(story)) :]]
    story += [()] * (len(score) - len(story))
    score += [()] * (len(story) - len(score))
    return [
        (*left, *text_line(" " * (room + 4 - length(left))), *right)
        for left, right in zip(story, score, strict=True)
    ]


def _last_look(scene: Scene, ending: Ending) -> Vista:
    """The player, with their company if all went well, and otherwise with what was there."""
    others = {tile.name: tile for cell, tile in scene.tiles.items() if cell != scene.focus}
    foes = [tile for tile in others.values() if tile.role in (Role.ENEMY, Role.EERIE)]
    foes.sort(key=lambda tile: tile.form != "boss")
    company = foes[:3] if ending.role is Role.DANGER else scene.company
    ground = {tile.name: tile for tile in scene.layers.ground.values() if tile.form != "thing"}
    return Vista(
        (scene.tiles[scene.focus], *company),
        tuple(ground.values()),
        scene.layers.palette or Palette(),
        scene.on_land,
    )
