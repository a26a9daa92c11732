"""What stands in a cell that is too small for sprites."""

from msgspec.structs import replace

from gridgames.core.scene import Role, Tile
from gridgames.views.screen.art.colours import own_pixel, pixel
from gridgames.views.screen.art.sheet import half_block
from gridgames.views.screen.art.square import Square
from gridgames.views.screen.drawing.canvas import Span, length
from gridgames.views.screen.drawing.theme import Pen
from gridgames.views.text_art import cell_signs


def draw_on_one_line(square: Square) -> None:
    things, mark, columns = square.things, square.mark, square.style.columns
    if not (things or square.danger or (mark and mark.text)):
        return
    signs = cell_signs(things, square.danger, mark, min(3, columns))
    column = (columns - length(signs) + 1) // 2
    for text, role in signs:
        if things and role is things[0].role:
            pen = square.letter_pen(things[0])
        else:
            pen = square.pen(role if square.tint is None else Role.STRONG)
        square.sheet.write(0, column, text, pen)
        column += len(text)


def draw_on_two_lines(square: Square) -> None:
    """A letter and its aim above; strength or harm below."""
    sheet, top, (row, middle) = square.sheet, square.top, square.style.letter_spot
    below = square.facts()
    harm: Span = square.harm(), square.harm_pen()
    if top and top.form == "bulk" and top.sprite and not square.unpainted:
        _draw_bulk(square, top)
    elif top and top.hull:
        # What there is no room for below goes beside the letter.
        crowded = length(below) > sheet.columns
        beside = below.pop(0) if crowded else harm
        _draw_letter(square, top, harm if harm[0] else beside)
        harm = "", harm[1]
    elif top:
        _draw_letter(square, top, ("", Role.PLAIN))
        below = [] if square.danger else below  # It would run into the numbers beside it.
    else:
        arrows = "".join([source.aim for source in square.sources])[: sheet.columns - middle]
        if square.area:
            sheet.write(row, 0, square.area.glyph, square.pen(square.area))
            below = [(f" {square.area.glyph}".rjust(middle + 2), square.pen(square.area))]
        sheet.write(row, middle, arrows, square.pen(Role.PLAIN))
    square.write_centred(row + 1, [harm] if harm[0] else below)
    if square.mark and square.mark.key and not (top and top.hull):
        sheet.write(row, 0, square.mark.key, square.chip("w"))


def _draw_letter(square: Square, tile: Tile, beside: Span) -> None:
    sheet, (row, middle), pen = square.sheet, square.style.letter_spot, square.letter_pen(tile)
    text, room = beside[0], sheet.columns - 1 - len(tile.aim)
    if len(text) > room:
        text = (
            "†" if text == "dies" else text[1:] if len(text) == room + 1 and text[0] == "-" else "!"
        )
    middle = min(middle, room - len(text))
    if tile.role is Role.PLAYER or tile.form == "boss":
        sheet.write(row, 0, " " * sheet.columns, pen)
    sheet.write(row, middle, tile.glyph + tile.aim, pen)
    sheet.write(row, sheet.columns - len(text), text, beside[1])
    if square.shut and square.harm():  # The number has taken the word's place.
        sheet.write(row, middle - 1, f"[{tile.glyph}]", pen)
    for under in square.things[1:2] if middle else ():
        sheet.write(row, 0, under.glyph, square.letter_pen(under))


def _draw_bulk(square: Square, tile: Tile) -> None:
    """Its sprite, shrunk to four pixels by four."""
    sheet, rows = square.sheet, tile.sprite.split()
    left, faint = (sheet.columns - 4) // 2, tile.role is Role.FAINT
    if square.light is None:
        sheet.stamp([rows[y][1:5] for y in (0, 2, 4, 5)], sheet.rows - 2, left)
        return
    # Light redraws it often, so each row has one colour: its own, and then that of its foot.
    foot = (rows[-1].strip(".") or "k")[0]
    halves = (
        (rows[0], rows[3], own_pixel(replace(tile, role=Role.PLAIN))),
        (rows[-1], "." * 6, foot),
    )
    for row, (upper, lower, colour) in enumerate(halves, (sheet.rows - 1) // 2):
        text = "".join([half_block(upper[x], lower[x]) for x in range(1, 5)])
        sheet.write(row, left, text, Pen(pixel(colour, sheet.skin, faint), square.paper))
    for under in square.things[1:2]:
        sheet.write(sheet.rows - 1, 0, under.glyph, square.pen(under))
