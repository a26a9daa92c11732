"""A sector while one step is being resolved: damage, pushes and destruction."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.grid import NEIGHBOURS, SIZE, Cell, distance, with_item, within
from gridgames.core.state import Event
from gridgames.games.trek.rules.classes import CLASSES, FREIGHTER
from gridgames.games.trek.rules.events import (
    Collected,
    Destroyed,
    Drained,
    Hit,
    LifeLost,
    Moved,
    Noted,
)
from gridgames.games.trek.rules.sector import Sector, Ship
from gridgames.games.trek.rules.terrain import ASTEROID, BEACON, GATE, MINE, NEBULA, SPACE, STAR
from gridgames.games.trek.starship import PLAYER_ID, DamageRange, StarShip
from gridgames.modes.journey import SET_PIECE

AnyShip = TypeVar("AnyShip", bound=StarShip)

BLAST = 3  # What the splashes of upgrades deal.


def new_ship(sector: Sector, ship_id: int, kind: str, cell: Cell) -> Ship:
    systems = CLASSES[kind].systems
    if (sector.hardening or sector.fury) and kind != FREIGHTER:
        phasers = tuple(bound + sector.fury for bound in systems.phasers)
        systems = replace(systems, shields=systems.shields + sector.hardening, phasers=phasers)
    return replace(Ship.launch(ship_id, systems, cell), kind=kind)


def is_cleared(sector: Sector) -> bool:
    objective = sector.objective
    if objective == "gate":
        return sector.terrain[sector.player.cell] == GATE and BEACON not in sector.terrain
    if objective == "protect":
        return BEACON not in sector.terrain and any(
            ship.kind == FREIGHTER and sector.terrain[ship.cell] == GATE for ship in sector.ships
        )
    if objective == SET_PIECE:
        return not any(CLASSES[ship.kind].boss for ship in sector.ships + sector.lurkers)
    if objective == "hold" and not sector.hold_for:
        return True
    remaining = sector.lurkers or sector.arrivals or sector.reserve
    return not remaining and all(ship.kind == FREIGHTER for ship in sector.ships)


def holds_enemy(ships: Mapping[Cell, Ship], cell: Cell) -> bool:
    return cell in ships and ships[cell].kind != FREIGHTER


class Battle:
    """A working copy of a sector. A ship at hull 0 stays on it, and fires, until `sweep`."""

    __slots__ = ("cheat", "dice", "events", "fate", "player", "sector", "ships", "terrain")

    def __init__(
        self, sector: Sector, dice: Dice, events: list[Event], cheat: bool = False
    ) -> None:
        self.sector = sector
        self.dice = dice
        self.events = events
        self.cheat = cheat
        self.player = sector.player
        self.ships = {ship.cell: ship for ship in sector.ships}
        self.terrain = sector.terrain
        self.fate = ""  # What destroyed the player.

    def result(self) -> Sector:
        ships = tuple(self.ships.values())
        return replace(self.sector, player=self.player, ships=ships, terrain=self.terrain)

    def is_free(self, cell: Cell) -> bool:
        """No ship is there, or is about to arrive."""
        expected = any(arrival.cell == cell for arrival in self.sector.arrivals)
        return not expected and cell not in self.ships and cell != self.player.cell

    def strike(
        self,
        cell: Cell,
        source: str,
        damage: DamageRange,
        piercing: bool = False,
        attacker: int | None = None,
    ) -> None:
        """Damage whichever ship is in `cell`."""
        if cell != self.player.cell:
            if ship := self.ships.get(cell):
                self.ships[cell] = self._struck(ship, source, damage, piercing, attacker)
        elif self.cheat:
            self.events.append(Hit(source, attacker, (0, 0), 0, piercing, self.player, self.player))
        else:
            self.player = self._struck(self.player, source, damage, piercing, attacker)
            if not self.player.hull and not self.fate:
                self.fate = source

    def splash(
        self, centre: Cell, source: str, damage: int = BLAST, reach: int = 1, spared: Cell = -1
    ) -> None:
        """Damage the enemies round a cell."""
        for cell in within(centre, reach)[1:]:
            if cell != spared and holds_enemy(self.ships, cell):
                self.strike(cell, source, (damage, damage), attacker=PLAYER_ID)

    def push(self, cell: Cell, direction: str, steps: int, collision: int) -> None:
        """Shove a ship. Its aim goes with it; if the shove destroys it, it never fires."""
        origin, ship, obstacle = cell, self.ships.pop(cell), None
        for _ in range(steps):
            beyond = NEIGHBOURS[cell].get(direction)
            if beyond is None:
                break
            if beyond in self.ships or self.terrain[beyond] in (ASTEROID, STAR):
                obstacle = beyond
                break
            cell = beyond
            if self.terrain[cell] == MINE:
                break
        self.ships[cell] = replace(ship, cell=cell)
        self.events.append(Moved(ship.id, origin, cell, "pushed"))
        self.meet_terrain(cell)
        if obstacle is not None:
            if self.terrain[obstacle] == STAR and not CLASSES[ship.kind].boss:
                self.strike(cell, "star", (ship.hull, ship.hull), True, PLAYER_ID)
            else:
                for crashed in cell, obstacle:
                    self.strike(crashed, "collision", (collision, collision), True, PLAYER_ID)
        for wreck in [cell] if obstacle is None else [cell, obstacle]:
            if wreck in self.ships and not self.ships[wreck].hull:
                self.silence(wreck)

    def silence(self, cell: Cell) -> None:
        self.ships[cell] = replace(self.ships[cell], aim="")

    def collect(self, cell: Cell) -> None:
        self.events.append(Collected(self.terrain[cell]))
        self.terrain = with_item(self.terrain, cell, SPACE)

    def meet_terrain(self, cell: Cell) -> None:
        """What entering a cell does to any ship."""
        ground, is_player = self.terrain[cell], cell == self.player.cell
        if is_player and "hazard_plating" in self.player.gear:
            return
        if ground == MINE:
            self.terrain = with_item(self.terrain, cell, SPACE)
            self.strike(cell, "mine", (self.sector.physics.mine,) * 2)
        elif ground == NEBULA and not is_player:
            if self.ships[cell].shields:
                self.events.append(Drained(self.ships[cell]))
            self.ships[cell] = replace(self.ships[cell], shields=0)
        elif ground == NEBULA and self.player.shields and not self.cheat:
            self.events.append(Noted("nebula"))
            self.player = replace(self.player, shields=0)

    def wrecks(self) -> list[Ship]:
        return [ship for ship in self.ships.values() if not ship.hull]

    def sweep(self) -> None:
        """Clear away the destroyed, and all that their destruction brings."""
        while wrecks := self.wrecks():
            for wreck in wrecks:
                del self.ships[wreck.cell]
            for wreck in wrecks:
                if wreck.kind == FREIGHTER:
                    self.sector = replace(self.sector, objective="gate", forfeit=True)
                    self.events.append(Noted("freighter_lost"))
                elif CLASSES[wreck.kind].next_life:
                    self._next_life(wreck)
                else:
                    self._destroy(wreck)

    def _struck(
        self, ship: AnyShip, source: str, damage: DamageRange, piercing: bool, attacker: int | None
    ) -> AnyShip:
        before = ship
        if ship.systems.adaptive and attacker is not None:
            ship, damage = ship.resisting(source, damage)
        rolled = self.dice.between(*damage)
        after = ship.damaged(rolled, piercing)
        self.events.append(Hit(source, attacker, damage, rolled, piercing, before, after))
        return after

    def _destroy(self, wreck: Ship) -> None:
        sector, player = self.sector, self.player
        self.events.append(Destroyed(wreck))
        self.sector = replace(sector, kills=sector.kills + 1, hold_for=max(0, sector.hold_for - 2))
        if "siphon" in player.gear and self.sector.kills % 7 == 0:
            player = replace(player, energy=min(player.max_energy, player.energy + 1))
        if "repair_swarm" in player.gear and self.sector.kills % 3 == 0 and player.hull:
            player = player.repaired(1)
        if "wreck_skimmer" in player.gear:
            player = player.recharged(1, player.systems.shields)
        self.player = player
        if "volatile_rounds" in player.gear:
            self.splash(wreck.cell, "blast", 2)

    def _next_life(self, boss: Ship) -> None:
        """A boss breaks away to the far side of the open space, and changes."""
        here, taken = self.player.cell, self.ships
        fleet, kind = self.sector.fleet_columns, CLASSES[boss.kind].next_life
        # One that cloaks goes further, so that its wake is seen before its first strike.
        gap = 6 if CLASSES[kind].systems.cloak else 4
        open_space = [
            cell
            for cell, ground in enumerate(self.terrain)
            if ground == SPACE and cell not in taken and cell != here
        ]
        refuge = max(
            open_space,
            key=lambda cell: (cell % SIZE > fleet, -abs(distance(cell, here) - gap), cell % SIZE),
            default=boss.cell,
        )
        self.ships[refuge] = new_ship(self.sector, boss.id, kind, refuge)
        self.events.append(LifeLost(self.ships[refuge]))
