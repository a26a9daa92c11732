"""One cell of the board: its ground, then the danger on it, then what stands there."""

from functools import lru_cache

from msgspec import Struct

from gridgames.core.scene import HULL, SHIELDS, Danger, Light, Mark, Role, Tile
from gridgames.core.sprites import SIDE, Palette
from gridgames.views.screen.art.colours import (
    ROLE_PIXELS,
    legible,
    lettering,
    night,
    own_pixel,
    pixel,
    tint,
)
from gridgames.views.screen.art.sheet import Sheet, half_block
from gridgames.views.screen.drawing.canvas import Block
from gridgames.views.screen.drawing.theme import DEFAULT, Pen, Skin
from gridgames.views.text_art import bare_ground, cell_signs, harm_text

_HEAVY = 5  # From this much harm, the tint is stronger.
_ON_TINT, _DOT = 181, 7
_GREY_GLOW = (241, 238, 236)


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
        return max(0, self.rows - 2) // 2, (self.columns - 1) // 2


@lru_cache(maxsize=512)
def cell_block(
    style: CellStyle,
    pattern: int,
    things: tuple[Tile, ...] = (),
    danger: Danger | None = None,
    mark: Mark | None = None,
    light: Light | None = None,
) -> Block:
    """`pattern` is odd on every other square, and places the ground's specks."""
    cell = _Cell(style, pattern, things, danger, mark, light)
    if style.rows == 1:
        cell.draw_on_one_line()
    elif style.scale:
        cell.draw_with_sprite()
    else:
        cell.draw_with_letter()
    return cell.sheet.block()


class _Cell:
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
        self.beneath = things[1:] if self.top else ()
        self.unpainted = style.palette is None and not style.scale
        ground, tinted = self._ground(), self._tint()
        self.paper = ground if tinted is None else tinted  # Behind any words.
        plated = tinted is not None and style.scale and style.rows > 2 and not self.top
        self.sheet = Sheet(style.rows, style.columns, ground if plated else self.paper, style.skin)
        if plated:
            self._draw_plate(self.paper)
        if not (self.top or self.area or danger or (mark and mark.text)):
            self._draw_bare_ground()

    def draw_on_one_line(self) -> None:
        if not (self.things or self.danger or (self.mark and self.mark.text)):
            return
        signs = cell_signs(self.things, self.danger, self.mark, min(3, self.style.columns))
        column = (self.style.columns - sum([len(text) for text, _ in signs]) + 1) // 2
        for text, role in signs:
            if self.things and role is self.things[0].role:
                pen = self._tag_pen(self.things[0])
            else:
                pen = role if self.unpainted else self._pen(Role.STRONG)
            self.sheet.write(0, column, text, pen)
            column += len(text)

    def draw_with_letter(self) -> None:
        sheet, top, (row, middle) = self.sheet, self.top, self.style.letter_spot
        harm, facts = self._harm(), self._facts(sheet.columns)
        if top and top.form == "bulk" and top.sprite and not self.unpainted:
            self._draw_shrunk(top)
        elif top:
            if top.role is Role.PLAYER or top.form == "boss":
                sheet.write(row, 0, " " * sheet.columns, self._tag_pen(top))
            # Harm to a piece that has facts goes beside its letter.
            beside, beside_pen = harm if top.hull else "", self._harm_pen()
            if not harm and top.shields and len(facts) == 1 and top.shields < 10:
                beside, beside_pen = f"{top.shields}{SHIELDS}", self._pen(Role.ENERGY)
                facts = [(f"{top.hull}{HULL}", self._pen(Role.STRONG))]
            if len(top.glyph + top.aim + beside) > sheet.columns:
                beside = "†" if harm == "dies" else beside[: sheet.columns - 2]
            middle = min(middle, sheet.columns - 1 - max(1, len(top.aim)) - len(beside))
            sheet.write(row, middle, top.glyph + top.aim, self._tag_pen(top))
            sheet.write(row, sheet.columns - len(beside), beside, beside_pen)
            harm = "" if beside else harm
        elif self.area:
            pen = self._tag_pen(self.area)
            sheet.write(row, 0, self.area.glyph, pen)
            if not harm:
                sheet.write(row + 1, middle + 1, self.area.glyph, pen)
        if top and self.beneath and middle > 0:
            sheet.write(row, 0, self.beneath[0].glyph, self._tag_pen(self.beneath[0]))
        if not top:
            self._draw_arrows(row, middle)
        self._draw_centred(row + 1, [(harm, self._harm_pen())] if harm else facts)
        if not (top and top.hull):
            self._draw_key(row)

    def draw_with_sprite(self) -> None:
        sheet, style, top = self.sheet, self.style, self.top
        harm, last = self._harm(), sheet.rows - 1
        if self.area and not (top or harm):
            self._draw_texture(self.area)
        if top is None:
            self._draw_open_danger(harm)
        elif style.has_caption:
            self._draw_captioned(top, harm)
        else:
            facts = self._facts(sheet.columns) if top.hull or top.role is not Role.ENEMY else []
            spare = sheet.columns - SIDE * style.scale
            x = 0 if top.hull or top.aim or harm else spare // 2
            sheet.portray(top, sheet.rows - SIDE * style.scale // 2, x, style.scale)
            if harm and not top.hull:
                facts = [(harm, self._harm_pen())]
            elif harm:
                sheet.write(last, 0, harm, self._harm_pen())
            for row, (text, pen) in enumerate(facts, sheet.rows - len(facts)):
                sheet.write(row, sheet.columns - len(text), text, pen)
        if top and top.form != "bulk" and top.role is not Role.FAINT:
            tag, pen = top.glyph + ("" if style.has_caption else top.aim), self._tag_pen(top)
            sheet.write(0, sheet.columns - len(tag), tag, pen)
            for row, sign in enumerate(top.aim if style.has_caption else "", 1):
                sheet.write(row, sheet.columns - 1, sign, pen)
        for row, tile in enumerate(self.beneath):
            sheet.write(row, 0, tile.glyph, self._tag_pen(tile))
        if self.area and harm and not top:
            pen = Pen(
                legible(lettering(own_pixel(self.area), style.skin), sheet.paper), sheet.paper
            )
            sheet.write(0, 0, self.area.glyph, pen)
        self._draw_key(0)

    def _draw_captioned(self, top: Tile, harm: str) -> None:
        sheet, scale = self.sheet, self.style.scale
        caption = self._facts(sheet.columns)
        if not caption and not harm and top.role is Role.GOAL:
            caption = [(top.name.lower().split()[-1][: sheet.columns], self._tag_pen(top))]
        caption = [] if harm and not top.hull else caption
        if harm and len("".join([text for text, _ in caption]) + harm) <= sheet.columns:
            caption, harm = [*caption, (harm, self._harm_pen())], ""
        row = (sheet.rows - 1 + SIDE * scale // 2 + 1) // 2
        y = 2 * row - SIDE * scale if caption else sheet.rows - SIDE * scale // 2
        sheet.portray(top, y, (sheet.columns - SIDE * scale) // 2, scale)
        self._draw_centred(row, caption)
        sheet.write(0, 1, harm, self._harm_pen())

    def _draw_open_danger(self, harm: str) -> None:
        """The harm, and beneath it the letter of each that deals it, with the way it comes."""
        sheet, row = self.sheet, (self.sheet.rows - 1) // 2
        self._draw_centred(row, [(harm, self._harm_pen())])
        sources = self.danger.sources if self.danger and not self.mark else ()
        sources = tuple([one for one in sources if one.form != "area"])
        text = " ".join([one.glyph + one.aim or one.name.lower() for one in sources])
        if len(text) > sheet.columns - 2:
            text = " ".join(dict.fromkeys(one.glyph for one in sources))[: sheet.columns - 2]
        self._draw_centred(min(row + 1, sheet.rows - 1), [(text, self._source_pen())])

    def _draw_plate(self, tinted: int) -> None:
        """A tint that leaves the ground in view round it."""
        sheet = self.sheet
        for row in sheet.pixels[1 : -1 if sheet.rows > 3 else None]:
            row[1:-1] = [tinted] * (sheet.columns - 2)

    def _draw_arrows(self, row: int, column: int) -> None:
        for source in self.danger.sources if self.danger and not self.mark else ():
            if source.aim and column < self.sheet.columns:
                self.sheet.write(row, column, source.aim, self._source_pen())
                column += 1

    def _draw_key(self, row: int) -> None:
        if self.mark and self.mark.key:
            self.sheet.write(row, 0, self.mark.key, self._chip("w"))

    def _draw_centred(self, row: int, parts: list[tuple[str, Role | Pen]]) -> None:
        width = sum([len(text) for text, _ in parts])
        gap = 1 if width + len(parts) - 1 <= self.sheet.columns else 0
        column = max(0, (self.sheet.columns - width - gap * (len(parts) - 1)) // 2)
        for text, pen in parts:
            self.sheet.write(row, column, text, pen)
            column += len(text) + gap

    def _draw_shrunk(self, tile: Tile) -> None:
        sheet, rows, left = self.sheet, tile.sprite.split(), (self.sheet.columns - 4) // 2
        if self.light is None:
            sheet.stamp([rows[y][1:5] for y in (0, 2, 4, 5)], sheet.rows - 2, left)
            return
        # Light redraws it often, so it is an outline in one colour.
        faint = tile.role is Role.FAINT
        pen = Pen(pixel("s" if faint else own_pixel(tile), sheet.skin, faint), self.paper)
        for row, (upper, lower) in enumerate(((0, 2), (3, 5)), (sheet.rows - 2) // 2):
            text = "".join([half_block(rows[upper][x], rows[lower][x]) for x in (0, 2, 3, 5)])
            sheet.write(row, left, text, pen)

    def _draw_texture(self, area: Tile) -> None:
        sheet, scale = self.sheet, self.style.scale
        if not area.sprite:
            for row in range(sheet.rows):
                text = f"{area.glyph}   " * sheet.columns
                sheet.write(row, 0, text[row % 2 * 2 :][: sheet.columns], self._pen(area))
            return
        rows = area.sprite.split()
        rows = [row[::-1] for row in rows[::-1]] if self.pattern % 2 else rows
        y, x = sheet.rows - SIDE * scale // 2, (sheet.columns - SIDE * scale) // 2
        sheet.stamp(rows, y, x, scale, area.role is Role.FAINT)

    def _draw_bare_ground(self) -> None:
        sheet, palette, light = self.sheet, self.style.palette, self.light
        middle = (sheet.rows - 1) // 2
        if palette is None:
            text = "" if light is None else bare_ground(light, sheet.columns)
            role = Role.DARK if light is Light.UNSEEN else Role.LIGHT
            if self.mark:
                text, role = " " * sheet.columns, Role.SELECTED
            for row in range(sheet.rows) if len(text) > 1 else (middle,):
                pen = role if self.unpainted else self._pen(role)
                sheet.write(row, (sheet.columns - len(text)) // 2, text, pen)
        elif light is Light.UNSEEN or self.mark:
            return
        elif self.style.skin.colours < 256:
            lit = light is not None and light >= Light.FAR
            pen = Pen(3 if lit else 8 if self.style.skin.colours == 16 else 4, sheet.paper)
            for row in range(sheet.rows) if self.pattern % 2 else ():
                sheet.write(row, 0, "░" * sheet.columns, pen)
            if not self.pattern % 2:
                sheet.write(middle, (sheet.columns - 1) // 2, "·", pen)
        else:
            self._draw_specks(palette)

    def _draw_specks(self, palette: Palette) -> None:
        sheet, place = self.sheet, self.pattern // 2
        if self.light is None and palette.specks and place < (7 if self.style.scale else 3):
            pen = Pen(palette.specks[place % len(palette.specks)], sheet.paper)
            sheet.write(place * 7 % sheet.rows, (1 + place * 3) % sheet.columns, "·", pen)
        elif self.light and self.light >= Light.FAR and palette.specks:
            # Lit squares share a colour, so a dot marks the middle of each.
            pen = Pen(palette.specks[0] if self.style.scale else _DOT, sheet.paper)
            sheet.write((sheet.rows - 1) // 2, (sheet.columns - 1) // 2, "·", pen)

    def _tint(self) -> int | None:
        if self.unpainted:
            return None
        if self.mark:
            return tint(self.mark.role, self.style.skin)
        if self.danger and (self.danger.role is Role.DANGER or self.style.skin.colours == 256):
            heavy = self.danger.role is Role.DANGER and self.danger.amount >= _HEAVY
            return tint(Role.ENEMY if heavy else self.danger.role, self.style.skin)
        return None

    def _ground(self) -> int:
        skin, palette, light = self.style.skin, self.style.palette, self.light
        if self.unpainted:
            return DEFAULT
        if palette is None or skin.colours < 256:
            return night(skin)
        if light is Light.UNSEEN:
            return 16
        if self.area and self.area.wash and light is not Light.REMEMBERED:
            return self.area.wash
        if light is None or light is Light.REMEMBERED:
            return palette.floor[self.pattern % 2]
        glow = _GREY_GLOW if skin.theme == "colour-blind" else palette.glow
        # Among letters the light is even, so that a step redraws only its edge.
        return glow[Light.NEAR - light if self.style.scale else 1]

    def _harm(self) -> str:
        if self.mark and self.mark.text:
            # Side by side, words that fill their cells would run together.
            crowded = len(self.mark.text) >= self.style.columns and not (self.mark.key or self.top)
            return "·" if crowded and self.pattern % 2 else self.mark.text
        if self.danger is None:
            return ""
        return "dies" if self.danger.fatal else harm_text(self.danger)

    def _facts(self, width: int) -> list[tuple[str, Role | Pen]]:
        top = self.top
        if top is None or not (top.hull or top.state):
            return []
        if not top.hull:
            return [(top.state[:width], self._pen(Role.PLAIN))]
        facts = [(f"{top.shields}{SHIELDS}", self._pen(Role.ENERGY))] if top.shields else []
        facts.append((f"{top.hull}{HULL}", self._pen(Role.STRONG)))
        if sum([len(text) for text, _ in facts]) > width:
            return [(str(top.hull + top.shields)[:width], self._pen(Role.STRONG))]
        return facts

    def _pen(self, of: Role | Tile) -> Role | Pen:
        if self.unpainted:
            return of.role if isinstance(of, Tile) else of
        skin, paper = self.style.skin, self.paper
        letter = own_pixel(of) if isinstance(of, Tile) else ROLE_PIXELS.get(of, "w")
        # Few colours can be read on the few backgrounds that there are.
        ink = lettering("w" if skin.colours < 256 and paper else letter, skin)
        return Pen(legible(ink, paper), paper)

    def _source_pen(self) -> Role | Pen:
        if self.style.skin.colours == 256 and self.style.scale:
            return Pen(_ON_TINT, self.paper)
        return self._pen(Role.PLAIN)

    def _harm_pen(self) -> Role | Pen:
        if self.unpainted:
            return (
                self.mark.role
                if self.mark and self.mark.role is Role.IMPACT
                else (
                    Role.SELECTED if self.mark else self.danger.role if self.danger else Role.PLAIN
                )
            )
        untinted = self.danger and not self.mark and self._tint() is None
        return self._pen(self.danger.role if self.danger and untinted else Role.STRONG)

    def _tag_pen(self, tile: Tile) -> Role | Pen:
        if self.unpainted and self.mark:
            return Role.SELECTED
        if tile.role is Role.PLAYER or tile.form == "boss":
            return tile.role if self.unpainted else self._chip(own_pixel(tile))
        return self._pen(tile)

    def _chip(self, letter: str) -> Role | Pen:
        skin = self.style.skin
        return (
            Role.SELECTED if self.unpainted else Pen(lettering("k", skin), lettering(letter, skin))
        )
