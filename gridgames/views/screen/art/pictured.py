"""What stands in a cell that has room for a sprite."""

from gridgames.core.scene import Role, Tile
from gridgames.core.sprites import SIDE
from gridgames.views.screen.art.square import Square
from gridgames.views.screen.drawing.canvas import Span, length
from gridgames.views.screen.drawing.theme import Pen

_ON_TINT = 181
# These are named by their letters in the panel, and so keep them beside their sprites.
_LETTERED = (Role.PLAYER, Role.ENEMY, Role.GOAL, Role.GOOD, Role.WARNING)


def draw(square: Square) -> None:
    sheet, top, harm = square.sheet, square.top, square.harm()
    if top is None:
        _draw_open_ground(square, harm)
    elif square.style.has_caption:
        _draw_over_a_caption(square, top, harm)
    else:
        _draw_beside_facts(square, top, harm)
    # An area's own colour shows beneath a piece, unless a tint has covered it.
    in_view = square.area and square.area.wash and square.tint is None
    for row, under in enumerate(square.things[1 : -1 if in_view else None]):
        sheet.write(row, 0, under.glyph, square.letter_pen(under))
    if square.mark and square.mark.key:
        sheet.write(0, 0, square.mark.key, square.chip("w"))


def _draw_over_a_caption(square: Square, top: Tile, harm: str) -> None:
    sheet, scale = square.sheet, square.style.scale
    caption: list[Span] = [] if harm and not top.hull else square.facts()
    if not caption and not harm and _is_lettered(top) and top.role not in (Role.PLAYER, Role.ENEMY):
        caption = [(_name(top).split()[-1][: sheet.columns], square.pen(top))]
    if harm and length(caption) + len(harm) < sheet.columns:
        caption, harm = [*caption, (harm, square.harm_pen())], ""
    row = (sheet.rows + SIDE * scale // 2) // 2
    y = 2 * row - SIDE * scale if caption else sheet.rows - SIDE * scale // 2
    sheet.portray(top, y, (sheet.columns - SIDE * scale) // 2, scale, square.shut)
    if top.form == "boss":
        sheet.write(row, 0, " " * sheet.columns, square.letter_pen(top))
    square.write_centred(row, caption)
    sheet.write(0, 1, harm, square.harm_pen())
    for at, sign in enumerate(top.glyph + top.aim if _is_lettered(top) else ""):
        sheet.write(at, sheet.columns - 1, sign, square.letter_pen(top))


def _draw_beside_facts(square: Square, top: Tile, harm: str) -> None:
    sheet, scale = square.sheet, square.style.scale
    # A foe's mood would cover it, and is in the panel.
    facts = square.facts() if top.hull or top.role is not Role.ENEMY else []
    x = 0 if top.hull or top.aim or harm else (sheet.columns - SIDE * scale) // 2
    sheet.portray(top, sheet.rows - SIDE * scale // 2, x, scale, square.shut)
    if harm and top.hull:
        sheet.write(sheet.rows - 1, 1, harm, square.harm_pen())
    elif harm:
        facts = [(harm, square.harm_pen())]
    for row, (text, pen) in enumerate(facts, sheet.rows - len(facts)):
        sheet.write(row, sheet.columns - len(text), text, pen)
    if _is_lettered(top):
        tag = top.glyph + top.aim
        sheet.write(0, sheet.columns - len(tag), tag, square.letter_pen(top))


def _draw_open_ground(square: Square, harm: str) -> None:
    """Any harm, with the names of those that deal it."""
    sheet, area, row = square.sheet, square.area, (square.sheet.rows - 1) // 2
    if not harm:
        if area:
            _draw_texture(square, area)
        return
    pen = Pen(_ON_TINT, square.paper) if sheet.skin.colours == 256 else square.pen(Role.PLAIN)
    sources = square.sources if square.danger and square.danger.role is Role.DANGER else ()
    arrow = [(sources[0].aim, pen)] if len(sources) == 1 and sources[0].aim else []
    square.write_centred(row, [(harm, square.harm_pen()), *arrow], 1)
    named = {_name(one): one.glyph for one in sources if one is not area or not sources[1:]}
    names = " ".join(named)
    names = names if len(names) < sheet.columns else " ".join(named.values())[: sheet.columns - 1]
    square.write_centred(min(row + 1, sheet.rows - 1), [(names, pen)], 1)
    if area and sources != (area,):
        sheet.write(0, 0, area.glyph, square.pen(area, sheet.paper))


def _is_lettered(tile: Tile) -> bool:
    return tile.role in _LETTERED and tile.form != "bulk"


def _name(tile: Tile) -> str:
    """A name from a pack may have characters of any width, which would break the grid."""
    return tile.name.lower() if tile.name.isascii() and tile.name.strip() else tile.glyph


def _draw_texture(square: Square, area: Tile) -> None:
    sheet, scale = square.sheet, square.style.scale
    if not area.sprite:
        for row in range(sheet.rows):
            text = f"{area.glyph}   " * sheet.columns
            sheet.write(row, 0, text[row % 2 * 2 :][: sheet.columns], square.pen(area))
        return
    rows = area.sprite.split()
    rows = [row[::-1] for row in rows[::-1]] if square.pattern % 2 else rows
    y, x = sheet.rows - SIDE * scale // 2, (sheet.columns - SIDE * scale) // 2
    sheet.stamp(rows, y, x, scale, area.role is Role.FAINT)
