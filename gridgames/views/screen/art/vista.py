"""Scenery with figures in it, for the screens that have no board."""

from functools import lru_cache

from gridgames.core.scene import Role, Tile, Vista
from gridgames.core.sprites import CLEAR, SIDE
from gridgames.views.screen.art.colours import lettering, night
from gridgames.views.screen.art.sheet import Sheet
from gridgames.views.screen.drawing.canvas import Block
from gridgames.views.screen.drawing.theme import Pen, Skin

# From the top of the picture to the horizon.
_SKIES = {
    Role.PLAIN: (16, 232, 17, 17, 17),
    Role.GOOD: (17, 54, 96, 131, 173, 216),
    Role.DANGER: (16, 232, 233, 52),
}
_WORLDS = {Role.GOOD: (153, 75, 32, 25, 17), Role.DANGER: (131, 88, 52, 234, 233)}


@lru_cache(maxsize=8)
def vista_block(
    vista: Vista, skin: Skin, rows: int, columns: int, mood: Role = Role.PLAIN
) -> Block:
    """Nothing, where there is no room or no colour for it."""
    if not skin.painted or rows < SIDE // 2:
        return ()
    rich = skin.colours == 256
    sheet = Sheet(rows, columns, vista.palette.floor[0] if rich else 0, skin)
    scale = max(1, min((2 * rows - 2) // SIDE, columns // ((SIDE + 2) * len(vista.cast)), 3))
    size, cast = SIDE * scale, vista.cast[: max(1, columns // (SIDE + 1))]
    step = min(columns // len(cast), 2 * size)
    places = [
        (columns - step * len(cast)) // 2 + at * step + (step - size) // 2
        for at in range(len(cast))
    ]
    if vista.on_land:
        horizon = 2 * rows - min(3, 2 * rows - size)
        _draw_wood(sheet, vista, horizon, places[0] + size // 2, mood)
        heights = [min(horizon + 1, 2 * rows) - size] * len(cast)
    else:
        _draw_space(sheet, vista, mood, range(places[0] - SIDE, places[-1] + size))
        sway = min(2, rows - size // 2)
        heights = [rows - size // 2 + (0, -sway, sway)[at % 3] for at in range(len(cast))]
    for tile, y, x in zip(cast, heights, places, strict=True):
        sheet.portray(tile, y, x, scale)
    return sheet.block()


@lru_cache(maxsize=64)
def portrait(tile: Tile, skin: Skin) -> Block:
    sheet = Sheet(
        SIDE // 2, SIDE + 2, tile.wash if tile.wash and skin.colours == 256 else night(skin), skin
    )
    sheet.portray(tile, 0, 1)
    return sheet.block()


def _scatter(number: int, limit: int) -> int:
    """A place that looks random, and is the same each time."""
    return (number + 3) ** 3 * 7919 % 1009 % max(1, limit)


def _draw_stars(sheet: Sheet, vista: Vista, rows: int) -> None:
    shades = vista.palette.specks if sheet.skin.colours == 256 and not vista.on_land else ()
    for star in range(rows * sheet.columns // 22):
        row, column = _scatter(2 * star, rows), _scatter(2 * star + 1, sheet.columns)
        upper, lower = sheet.pixels[2 * row][column], sheet.pixels[2 * row + 1][column]
        shade = shades[star % len(shades)] if shades else lettering("sl"[star % 2], sheet.skin)
        if upper == lower:
            sheet.write(row, column, "·" if star % 9 else "+", Pen(shade, upper))


def _draw_disc(sheet: Sheet, y: int, x: int, radius: int, shades: tuple[int, ...]) -> None:
    """Lit from the upper left."""
    for down in range(-radius, radius + 1):
        for across in range(-radius, radius + 1):
            if down * down + across * across <= radius * radius + radius // 2:
                away = ((down + radius / 2) ** 2 + (across + radius / 2) ** 2) ** 0.5
                shade = min(len(shades) - 1, int(away / (1.5 * radius) * len(shades)))
                sheet.plot(y + down, x + across, shades[shade])


def _draw_space(sheet: Sheet, vista: Vista, mood: Role, taken: range) -> None:
    _draw_stars(sheet, vista, sheet.rows)
    room = sheet.columns - taken.stop
    if sheet.skin.colours == 256 and room > 2 * SIDE and sheet.rows > 4:
        radius = min(room - 2, sheet.rows + 3)
        shades = _WORLDS.get(mood, (103, 60, 238, 236, 234))
        _draw_disc(sheet, 2 * sheet.rows - 2, sheet.columns - radius // 3, radius, shades)
    for at, x in enumerate(range(1, taken.start - 2, SIDE + 3) if vista.backdrop else ()):
        # The commonest comes first, and is the furthest off.
        tile = vista.backdrop[-at if 0 < at < len(vista.backdrop) else 0]
        y = _scatter(at, 2 * sheet.rows - SIDE + 1)
        sheet.portray(tile, y, x, dim=tile is vista.backdrop[0])


def _draw_wood(sheet: Sheet, vista: Vista, horizon: int, lantern: int, mood: Role) -> None:
    if sheet.skin.colours == 256:
        sky, glow = _SKIES.get(mood, _SKIES[Role.PLAIN]), vista.palette.glow
        for y, pixels in enumerate(sheet.pixels):
            for x in range(sheet.columns):
                away = abs(x - lantern) * len(glow) // (5 * SIDE)
                ground = glow[away] if away < len(glow) else vista.palette.floor[1]
                pixels[x] = sky[y * len(sky) // horizon] if y < horizon else ground
        if sheet.rows > 4 and sheet.columns > 40 and mood is not Role.GOOD:
            _draw_disc(sheet, 3, sheet.columns * 15 // 16, 2, (230, 230, 187))
    _draw_stars(sheet, vista, sheet.rows // 2)
    trees = [tile for tile in vista.backdrop if tile.form == "bulk" and tile.sprite]
    # The far trees are shadows, so that the figures stand out.
    for scale, shade in ((2, 234), (1, 236)) if trees and sheet.skin.colours == 256 else ():
        for at, x in enumerate(range(-3, sheet.columns, SIDE * scale - 1)):
            y = horizon - SIDE * scale + _scatter(at, 3)
            if y >= 0 and (scale == 1 or mood is not Role.GOOD):  # Nothing hides the dawn.
                for down, row in enumerate(trees[at % len(trees)].sprite.split()):
                    for across in (across for across, one in enumerate(row) if one != CLEAR):
                        if y + down * scale < horizon:
                            sheet.plot(y + down * scale, x + across * scale, shade, scale)
    areas = [tile for tile in vista.backdrop if tile.form == "area"]
    for at, x in enumerate(range(0, sheet.columns, SIDE) if areas else ()):
        rows = areas[at % len(areas)].sprite.split()[: 2 * sheet.rows - horizon]
        if not _scatter(at, 2):
            sheet.stamp(rows, horizon, x, dim=abs(x - lantern) > 3 * SIDE)
