"""Where each gunner aims."""

from msgspec.structs import replace

from gridgames.core.grid import Cell, direction_towards, distance, ray, within
from gridgames.games.trek.rules.battle import Battle
from gridgames.games.trek.rules.events import Aimed
from gridgames.games.trek.rules.patterns import (
    BITS,
    aims,
    jumps_from,
    line_of_fire,
    spun,
    surroundings,
)
from gridgames.games.trek.rules.sector import Ship
from gridgames.games.trek.vocabulary.ships import Beams, Pattern, Ring


def quarry_of(battle: Battle, cell: Cell, prey: Ship | None) -> Cell:
    believed = battle.player.last_seen
    if prey and distance(cell, prey.cell) < distance(cell, believed):
        return prey.cell
    return believed


def take_aim(battle: Battle, prey: Ship | None) -> None:
    """Gunners work together: each covers the ways out that those before it have left open.

    None aims at a friend, unless it is a beam and the friend is behind the target. `prey` is an
    ally to hunt.
    """
    content, ships, covered = battle.content, battle.ships, _closed_ways(battle)
    friends = sum([BITS[cell] for cell, ship in ships.items() if ship.kind not in content.allies])
    for cell, ship in ships.items():
        kind = content.ships[ship.kind]
        if kind.fires is None or ship.reloading or ship.aim:
            continue
        if isinstance(kind.fires, Beams) and kind.fires.spins:
            aim, cover = spun(kind.fires, battle.sector.clock), 0
        else:
            quarry = quarry_of(battle, cell, prey)
            aim, cover = _best_aim(kind.fires, cell, quarry, covered, friends)
        if aim:
            covered |= 0 if kind.charges else cover
            ships[cell] = replace(ship, aim=aim, charge=kind.charges)
            battle.events.append(Aimed(ships[cell]))


def _closed_ways(battle: Battle) -> int:
    """The cells round the player that need no more fire, as bits."""
    content, terrain, ships = battle.content, battle.terrain, battle.ships
    deadly = content.solid + content.burning
    cells = {cell for cell in within(battle.player.last_seen, 1) if terrain[cell] in deadly}
    for ship in ships.values():
        if ship.aim and not ship.charge:
            cells.update(line_of_fire(content, ship, terrain, ships, cloaked=False))
    return sum([BITS[cell] for cell in cells])


def _best_aim(
    pattern: Pattern, cell: Cell, quarry: Cell, covered: int, friends: int
) -> tuple[str, int]:
    ways_out = surroundings(quarry) & ~covered & ~friends
    landings = jumps_from(quarry) & ~covered & ~friends
    behind = ray(quarry, direction_towards(cell, quarry)) if isinstance(pattern, Beams) else ()
    minded = friends & ~BITS[cell] & ~sum([BITS[far] for far in behind])
    chosen, best = ("", 0), -1
    for option in aims(pattern, cell, quarry):
        cover = option[1]
        if isinstance(pattern, Ring):
            return option
        if cover & minded:
            continue
        merit = 2 * (cover & ways_out).bit_count()
        merit += (cover & (landings | BITS[quarry])).bit_count()
        if merit > best:
            chosen, best = option, merit
    return chosen
