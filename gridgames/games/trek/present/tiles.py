"""The board of a sector, with the fire that is coming."""

from collections import defaultdict

from msgspec.structs import replace

from gridgames.core.grid import Cell, direction_towards, place
from gridgames.core.scene import ARROWS, Role, Tile
from gridgames.games.trek.display import WRECK
from gridgames.games.trek.present.descriptions import ARRIVAL, ECHO, SIGNS, WAKE
from gridgames.games.trek.rules import forecast
from gridgames.games.trek.rules.events import Fired, Hit, Moved
from gridgames.games.trek.rules.forecast import Forecast
from gridgames.games.trek.rules.movement import convoy_step
from gridgames.games.trek.rules.patterns import is_aimless
from gridgames.games.trek.rules.sector import SPACE, Flagship, Sector, Ship
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import Shell

PLAYER = Tile("H", Role.PLAYER)


def letter_of(content: TrekContent, ship: Ship) -> str:
    return ship.letter or content.ships[ship.kind].letter


def ship_tile(content: TrekContent, sector: Sector, ship: Ship) -> Tile:
    """Its strength on the left, its class, and its aim or course on the right."""
    kind, strength = content.ships[ship.kind], ship.endurance
    aim = ""
    if ship.kind in content.allies:
        aim = ARROWS.get(course(content, sector, ship), "")
    elif ship.aim and is_aimless(kind.fires):
        aim = "○"
    elif ship.aim:
        shelling = isinstance(kind.fires, Shell)
        aim = ARROWS.get(direction_towards(ship.cell, int(ship.aim)) if shelling else ship.aim, "○")
    return Tile(letter_of(content, ship), kind.role, str(strength) if strength < 10 else "+", aim)


def course(content: TrekContent, sector: Sector, ally: Ship) -> str:
    """The direction of its next step, if no other ship moves."""
    taken = [ship.cell for ship in sector.ships]
    return direction_towards(ally.cell, convoy_step(content, ally.cell, sector.terrain, taken))


def has_echo(player: Flagship) -> bool:
    """Whether the enemy is deceived, and not merely a move behind."""
    hidden = player.cloaked > 0 or player.last_seen != player.came_from
    return hidden and player.last_seen != player.cell


def plain_tiles(content: TrekContent, sector: Sector) -> dict[Cell, Tile]:
    """Everything but the coming fire."""
    player = sector.player
    tiles = {
        cell: Tile(letter, content.at[letter].role)
        for cell, letter in enumerate(sector.terrain)
        if letter != SPACE
    }
    if has_echo(player):
        tiles.setdefault(player.last_seen, Tile(ECHO, Role.ENERGY))
    for arrival in sector.arrivals:
        tiles[arrival.cell] = Tile(ARRIVAL, Role.WARNING)
    for lurker in sector.lurkers:
        under = tiles.get(lurker.came_from)
        tiles[lurker.came_from] = Tile(WAKE, Role.ENEMY, under.glyph if under else "")
    for ship in sector.ships:
        tiles[ship.cell] = ship_tile(content, sector, ship)
    cloaked = Tile("H", Role.PLAYER, "(", ")")
    tiles[player.cell] = WRECK if not player.hull else cloaked if player.cloaked else PLAYER
    if player.hull and any(arrival.cell == player.cell for arrival in sector.arrivals):
        tiles[player.cell] = replace(tiles[player.cell], left=ARRIVAL)
    return tiles


def board_tiles(content: TrekContent, sector: Sector, losses: dict[Ship, int]) -> dict[Cell, Tile]:
    tiles = plain_tiles(content, sector)
    damage: dict[Cell, int] = defaultdict(int)
    pierced = set()
    for threat in forecast.threats(content, sector):
        damage[threat.cell] += threat.damage
        if threat.piercing:
            pierced.add(threat.cell)
    ships = {ship.cell for ship in sector.ships}
    for ship, loss in losses.items():
        doomed = loss >= ship.endurance
        tiles[ship.cell] = replace(
            tiles[ship.cell], left="†" if doomed else tiles[ship.cell].left, left_role=Role.WARNING
        )
    for cell, amount in damage.items():
        under, number = tiles.get(cell), str(amount) if amount < 10 else "!"
        if cell == sector.player.cell:
            tiles[cell] = replace(tiles[cell], right="!")
        elif cell not in ships and sector.terrain[cell] not in content.solid:
            sign = "=" if cell in pierced else "-"
            left, left_role = (under.glyph, under.role) if under else ("", Role.PLAIN)
            tiles[cell] = Tile(sign, Role.DANGER, left, number, left_role)
    return tiles


def covered_signs(sector: Sector, tiles: dict[Cell, Tile]) -> tuple[str, ...]:
    """In words, each sign of a coming ship that its cell has no room for."""
    signs = [(arrival.cell, ARRIVAL, SIGNS["flare"].name) for arrival in sector.arrivals]
    signs += [(lurker.came_from, WAKE, SIGNS["wake"].name) for lurker in sector.lurkers]
    return tuple(
        f"{name} {sign} at {place(cell)} too."
        for cell, sign, name in signs
        if sign not in tiles[cell].text
    )


def preview(content: TrekContent, tiles: dict[Cell, Tile], action: str, outcome: Forecast) -> None:
    """Draw where an ability would go. Its directions never cross, so all show at once."""
    direction = action[-1]
    for event in outcome.events:
        match event:
            case Moved(0, _, landing, _):
                tiles[landing] = Tile(
                    f"[{tiles[landing].text[1] if landing in tiles else ' '}]", Role.SELECTED
                )
            case Fired(0, _, _, cells):
                tiles.update(dict.fromkeys(cells[:-1], Tile(ARROWS[direction], Role.ENERGY)))
                tiles[cells[-1]] = replace(tiles[cells[-1]], role=Role.SELECTED)
            case Hit(own=True, after=Ship(cell=cell) as ship) if cell in tiles:
                if tiles[cell].glyph == letter_of(content, ship):
                    tiles[cell] = replace(tiles[cell], role=Role.SELECTED)
            case Moved(_, origin, landing, "pushed") if landing != origin:
                tiles[landing] = Tile(f"[{tiles[origin].glyph}]", Role.ENERGY)
