"""A cell's ground and the tint of any danger on it, with the pens for what stands there."""

import re

from msgspec import Struct

from gridgames.core.scene import HULL, SHIELDS, Danger, Light, Mark, Role, Tile
from gridgames.core.sprites import SIDE, Palette
from gridgames.views.screen.art import colours
from gridgames.views.screen.art.sheet import Sheet
from gridgames.views.screen.drawing.canvas import Span, length
from gridgames.views.screen.drawing.theme import DEFAULT, Pen, Skin
from gridgames.views.text_art import bare_ground, harm_text

_HEAVY = 5  # From this much harm, the tint is stronger.
_UNSEEN, _GREY_GLOW = 16, (241, 238, 236)
_LIT, _DOT, _DIM = 3, 7, {16: 8, 8: 4}  # Among the named colours.


def _fitted(text: str, width: int) -> str:
    """A number that is too long is given in thousands."""
    return (
        text if len(text) <= width else re.sub(r"(?<=\d)\d{3}\b", "k", text).rstrip(HULL)[-width:]
    )


class CellStyle(Struct, frozen=True, cache_hash=True):
    """What all the cells of a board share."""

    rows: int
    columns: int
    scale: int  # Of sprites; 0 for letters.
    skin: Skin
    palette: Palette | None  # Without one, the cell is within a border.

    @property
    def has_caption(self) -> bool:
        """Whether a line of facts fits beneath a sprite."""
        return 2 * self.rows > SIDE * self.scale

    @property
    def letter_spot(self) -> tuple[int, int]:
        """Where the player's letter is."""
        if self.scale:
            return 0, self.columns - 1
        return (self.rows - 1) // 2, (self.columns - 1) // 2


class Square:
    def __init__(
        self,
        style: CellStyle,
        pattern: int,
        things: tuple[Tile, ...],
        danger: Danger | None,
        mark: Mark | None,
        light: Light | None,
    ) -> None:
        self.style, self.pattern, self.things = style, pattern, things
        self.danger, self.mark, self.light = danger, mark, light
        self.area = things[-1] if things and things[-1].form == "area" else None
        self.top = things[0] if things and things[0] is not self.area else None
        self.unpainted = style.palette is None and not style.scale
        ground, self.tint = self._ground(), self._tint()
        self.paper = ground if self.tint is None else self.tint  # Behind any words.
        # A plate leaves the ground in view along two sides.
        plated = self.tint is not None and style.scale and style.rows > 2 and not self.top
        self.sheet = Sheet(style.rows, style.columns, ground if plated else self.paper, style.skin)
        for row in self.sheet.pixels[1:] if plated else ():
            row[1:] = [self.paper] * (style.columns - 1)
        if not (things or danger or (mark and mark.text)):
            self._draw_bare_ground()

    @property
    def sources(self) -> tuple[Tile, ...]:
        return self.danger.sources if self.danger and not self.mark else ()

    @property
    def shut(self) -> bool:
        return bool(self.top and self.top.role is Role.GOAL and self.top.state)

    def harm(self) -> str:
        """What happens here. On a foe that has no hull, a number would pass for its strength."""
        top, mark, width = self.top, self.mark, self.style.columns
        if mark and mark.text:
            # One word over a whole field of cells is said on every other one.
            field = mark.text.isalpha() and mark.role is Role.PLAIN and not top
            return "·" if field and self.pattern % 2 else _fitted(mark.text, width)
        if self.danger is None or (top and top.role is Role.ENEMY and not top.hull):
            return ""
        return "dies" if self.danger.fatal else _fitted(harm_text(self.danger), width)

    def facts(self) -> list[Span]:
        top, width = self.top, self.style.columns
        if top is None or not (top.hull or top.state):
            return []
        grand = top.form == "boss" and self.style.scale
        plain = self.letter_pen(top) if grand else self.pen(Role.STRONG)
        if not top.hull:
            return [(top.state[:width], plain if grand else self.pen(Role.PLAIN))]
        shields = [(f"{top.shields}{SHIELDS}", plain if grand else self.pen(Role.ENERGY))]
        facts = [*shields[: top.shields], (f"{top.hull}{HULL}", plain)]
        # Numbers too long to tell apart are given as one.
        too_long = any(len(text) > width for text, _ in facts) or top.shields > 99
        return [(_fitted(str(top.hull + top.shields), width), plain)] if too_long else facts

    def write_centred(self, row: int, parts: list[Span], left: int = 0) -> None:
        width, columns = length(parts), self.style.columns - left
        gap = 1 if width + len(parts) - 1 <= columns else 0
        column = left + max(0, (columns - width - gap * (len(parts) - 1)) // 2)
        for text, pen in parts:
            self.sheet.write(row, column, text, pen)
            column += len(text) + gap

    def pen(self, of: Role | Tile, paper: int | None = None) -> Role | Pen:
        if self.unpainted:
            return of.role if isinstance(of, Tile) else of
        skin, paper = self.style.skin, self.paper if paper is None else paper
        letter = colours.own_pixel(of) if isinstance(of, Tile) else colours.ROLE_PIXELS.get(of, "w")
        # Few colours can be read on the few backgrounds that there are.
        ink = colours.lettering("w" if skin.colours < 256 and paper else letter, skin)
        return Pen(colours.legible(ink, paper), paper)

    def harm_pen(self) -> Role | Pen:
        if self.mark and self.unpainted:
            return Role.IMPACT if self.mark.role is Role.IMPACT else Role.SELECTED
        return self.pen(self.danger.role if self.danger and self.tint is None else Role.STRONG)

    def letter_pen(self, tile: Tile) -> Role | Pen:
        if self.unpainted:
            return Role.SELECTED if self.mark else tile.role
        if tile.role is Role.PLAYER or tile.form == "boss":
            return self.chip(colours.own_pixel(tile))
        return self.pen(tile)

    def chip(self, letter: str) -> Role | Pen:
        """Dark letters on a colour."""
        if self.unpainted:
            return Role.SELECTED
        return Pen(
            colours.lettering("k", self.style.skin), colours.lettering(letter, self.style.skin)
        )

    def _tint(self) -> int | None:
        skin, danger = self.style.skin, self.danger
        if self.unpainted:
            return None
        if self.mark:
            return colours.tint(self.mark.role, skin)
        if danger and danger.role is Role.DANGER:
            return colours.tint(Role.ENEMY if danger.amount >= _HEAVY else Role.DANGER, skin)
        # The named colours are too loud for a lesser danger.
        return colours.tint(danger.role, skin) if danger and skin.colours == 256 else None

    def _ground(self) -> int:
        skin, palette, light = self.style.skin, self.style.palette, self.light
        if self.unpainted:
            return DEFAULT
        if palette is None or skin.colours < 256:
            return colours.night(skin)
        if light is Light.UNSEEN:
            return _UNSEEN
        if self.area and self.area.wash and light is not Light.REMEMBERED:
            return self.area.wash
        if light is None or light is Light.REMEMBERED:
            return palette.floor[self.pattern % 2]
        glow = _GREY_GLOW if skin.theme == "colour-blind" else palette.glow
        # Among letters the light is even, so that a step redraws only its edge.
        return glow[Light.NEAR - light if self.style.scale else 0]

    def _draw_bare_ground(self) -> None:
        sheet, style, light = self.sheet, self.style, self.light
        middle, lit = (sheet.rows - 1) // 2, light is not None and light >= Light.FAR
        if style.palette is None:
            text = "" if light is None else bare_ground(light, sheet.columns)
            pen = self.pen(Role.LIGHT if lit else Role.DARK)
            if self.mark and self.unpainted:
                text, pen = " " * sheet.columns, Role.SELECTED
            for row in range(sheet.rows) if len(text) > 1 else (middle,):
                self.write_centred(row, [(text, pen)])
        elif light is Light.UNSEEN or self.mark:
            return
        elif style.skin.colours < 256:
            pen = Pen(_LIT if lit else _DIM[style.skin.colours], sheet.paper)
            self.write_centred(middle, [("░░" if lit else "·", pen)])
        elif lit:  # Lit squares share a colour, so a dot marks the middle of each.
            specks = style.palette.specks if style.scale else ()
            self.write_centred(middle, [("·", Pen(specks[0] if specks else _DOT, sheet.paper))])
        elif light is None and (place := self.pattern // 2) < (7 if style.scale else 3):
            for shade in style.palette.specks[place % max(1, len(style.palette.specks)) :][:1]:
                spot = place * 7 % sheet.rows, (1 + place * 3) % sheet.columns
                sheet.write(*spot, "·", Pen(shade, sheet.paper))
