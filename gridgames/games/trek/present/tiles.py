"""The board of a sector, with the fire that is coming."""

from collections import defaultdict

from msgspec.structs import replace

from gridgames.core.grid import PASS, Cell, bearing_key, direction_towards
from gridgames.core.scene import ARROWS, HULL, Danger, Layers, Mark, Role, Tile, stacked
from gridgames.core.sprites import turned
from gridgames.games.trek.display import WRECK
from gridgames.games.trek.present.descriptions import ECHO, FLARE, WAKE, title_of
from gridgames.games.trek.rules import forecast
from gridgames.games.trek.rules.enemies.movement import convoy_step
from gridgames.games.trek.rules.events import Fired, Moved
from gridgames.games.trek.rules.forecast import Forecast, Threat
from gridgames.games.trek.rules.patterns import is_aimless
from gridgames.games.trek.rules.sector import (
    SPACE,
    Arrival,
    Flagship,
    Sector,
    Ship,
    TrekCampaignState,
)
from gridgames.games.trek.starship import PLAYER_ID
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.ships import Shell

ALL_ROUND = "○"
_FLEET = Tile("", Role.DANGER, "Fleet")


def letter_of(content: TrekContent, ship: Ship) -> str:
    return ship.letter or content.ships[ship.kind].letter


def ship_tile(content: TrekContent, sector: Sector, ship: Ship) -> Tile:
    """It faces the way that it aims, or else the player."""
    tile, fires, way = content.tile(ship.kind), content.ships[ship.kind].fires, ship.aim
    if ship.kind in content.allies:
        way = course(content, sector, ship)
    elif way and isinstance(fires, Shell):
        way = bearing_key(ship.cell, int(way))
    aim = ALL_ROUND if ship.aim and is_aimless(fires) else ARROWS.get(way, "")
    facing = way if aim in ARROWS.values() else bearing_key(ship.cell, sector.player.cell)
    return replace(
        tile,
        glyph=letter_of(content, ship),
        name=title_of(content, ship) if ship.elite else tile.name,
        form="boss" if ship.elite else tile.form,
        sprite=tile.sprite if ship.kind in content.allies else turned(tile.sprite, facing),
        aim=aim,
        hull=ship.hull,
        shields=ship.shields,
    )


def course(content: TrekContent, sector: Sector, ally: Ship) -> str:
    """The direction of its next step, if no other ship moves."""
    if not content.ships[ally.kind].moves:
        return PASS
    taken = [ship.cell for ship in sector.ships]
    return direction_towards(ally.cell, convoy_step(content, ally.cell, sector.terrain, taken))


def has_echo(player: Flagship) -> bool:
    """Whether the enemy is deceived, and not merely a move behind."""
    hidden = player.cloaked > 0 or player.last_seen != player.came_from
    return hidden and player.last_seen != player.cell


def ship_tiles(content: TrekContent, seen: TrekCampaignState) -> dict[Cell, Tile]:
    sector, player = seen.sector, seen.sector.player
    tiles = {ship.cell: ship_tile(content, sector, ship) for ship in sector.ships}
    own = content.tile(seen.journey.start)
    own = replace(own, name="You", state="hides" if player.cloaked else "")
    return tiles | {player.cell: own if player.hull else WRECK}


def flare_tile(flare: Arrival) -> Tile:
    return replace(FLARE, state=f"in {flare.wait + 1}" if flare.wait else "now")


def calm_layers(content: TrekContent, seen: TrekCampaignState) -> Layers:
    """Everything but the coming fire."""
    sector, player = seen.sector, seen.sector.player
    ground = {
        cell: content.tile(content.at[letter].id)
        for cell, letter in enumerate(sector.terrain)
        if letter != SPACE
    }
    warning = content.tile(content.rules.warning)
    marked = {threat.cell for threat in forecast.warnings(content, sector)}
    over_terrain = [
        (cell, warning) for cell in marked if ground.setdefault(cell, warning) != warning
    ]
    if content.beacon in sector.terrain and (gate := sector.terrain.find(content.gate)) >= 0:
        ground[gate] = replace(ground[gate], state="shut")
    found = [(lurker.came_from, WAKE) for lurker in sector.lurkers]
    found += [(flare.cell, flare_tile(flare)) for flare in sector.arrivals]
    found += [(player.last_seen, ECHO)] if has_echo(player) else []
    palette = content.regions[seen.journey.route.region].palette
    return Layers(ground, stacked(found + over_terrain), palette=palette)


def dangers(content: TrekContent, sector: Sector, losses: dict[Ship, int]) -> dict[Cell, Danger]:
    """A cell with a ship in it has what that ship will lose."""
    by_cell: dict[Cell, list[Threat]] = defaultdict(list)
    for threat in forecast.threats(content, sector):
        by_cell[threat.cell].append(threat)
    ships, found = {ship.id: ship for ship in sector.ships}, {}
    taken = {ship.cell for ship in sector.ships}
    for cell, threats in by_cell.items():
        damage = sum([threat.damage for threat in threats])
        if damage and cell not in taken and sector.terrain[cell] not in content.solid:
            found[cell] = Danger(
                damage,
                tuple([_source(content, ships, threat) for threat in threats]),
                piercing=any(threat.piercing for threat in threats),
            )
    for ship, loss in losses.items():
        sources = tuple([_source(content, ships, threat) for threat in by_cell[ship.cell]])
        found[ship.cell] = Danger(loss, sources, fatal=loss >= ship.endurance)
    return found


def _source(content: TrekContent, ships: dict[int, Ship], threat: Threat) -> Tile:
    if threat.ship_id is None:
        if threat.source in content.terrain:
            return content.tile(threat.source)
        return FLARE if threat.source == "flare" else _FLEET
    ship = ships[threat.ship_id]
    aim = ARROWS.get(bearing_key(ship.cell, threat.cell), "")
    return replace(content.tile(ship.kind), glyph=letter_of(content, ship), aim=aim)


def preview(
    sector: Sector, action: str, outcome: Forecast, shown: dict[Ship, int]
) -> dict[Cell, Mark]:
    """What an action does, beyond the losses that are `shown` already."""
    key, marks = action[-1], {}
    for event in outcome.events:
        match event:
            case Moved(ship_id, _, landing, "flies" | "warps") if ship_id == PLAYER_ID:
                hull = HULL if outcome.hull_loss and outcome.after.player.shields else ""
                harm = f"-{outcome.damage[1]}{hull}" if outcome.damage[1] else "safe"
                marks[landing] = Mark(harm, Role.DANGER if outcome.damage[1] else Role.GOOD, key)
            case Fired(ship_id, _, _, cells) if ship_id == PLAYER_ID:
                marks |= dict.fromkeys(cells[:-1], Mark(ARROWS[key], Role.ENERGY))
                marks[cells[-1]] = Mark(ARROWS[key], Role.ENERGY, key)
            case Moved(ship_id, _, landing, "pushed"):
                text = "you" if ship_id == PLAYER_ID else "ends"
                marks[landing] = replace(marks.get(landing, Mark("", Role.ENERGY)), text=text)
    for ship, loss in forecast.losses(sector, outcome).items():
        if loss != shown.get(ship) or forecast.own_hits(outcome, ship):
            fate = "dies" if loss >= ship.endurance else f"-{loss}"
            marks[ship.cell] = replace(marks.get(ship.cell, Mark("", Role.ENERGY)), text=fate)
    return marks
