"""A sector while one step is being resolved: its ships, its ground, and harm to either."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.grid import (
    DIRECTIONS,
    Cell,
    cells_of,
    cells_without,
    direction_towards,
    distance,
    flood,
    turned,
    with_item,
)
from gridgames.core.state import Event
from gridgames.games.trek.rules.events import Collected, Drained, Fired, Hit, Ruined
from gridgames.games.trek.rules.patterns import faces
from gridgames.games.trek.rules.sector import SPACE, Physics, Sector, Ship
from gridgames.games.trek.starship import PLAYER_ID, DamageRange, StarShip
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.effects import Condition, Moment, Stats, Trigger
from gridgames.games.trek.vocabulary.places import Beacon, Blast, Burn, Supply, Terrain
from gridgames.games.trek.vocabulary.ships import Shell

AnyShip = TypeVar("AnyShip", bound=StarShip)

NOWHERE = -1


def new_ship(content: TrekContent, sector: Sector, ship_id: int, kind: str, cell: Cell) -> Ship:
    systems = content.systems[kind]
    if (sector.hardening or sector.fury) and kind not in content.allies:
        phasers = tuple(bound + sector.fury for bound in systems.phasers)
        shields = systems.shields + (0 if kind in content.boss_lives else sector.hardening)
        systems = replace(systems, shields=shields, phasers=phasers)
    return Ship(ship_id, systems, cell, cell, systems.shields, systems.hull, kind=kind)


def terrain_damage(terrain: Terrain, physics: Physics) -> int | None:
    if not isinstance(terrain.does, Blast | Burn):
        return None
    changed = physics.blast if isinstance(terrain.does, Blast) else physics.burn
    return terrain.does.damage if changed is None else changed


def plus(damage: DamageRange, bonus: int) -> DamageRange:
    return max(0, damage[0] + bonus), max(0, damage[1] + bonus)


class Battle:
    """A working copy of a sector. A ship at hull 0 stays on it, and fires, until it is swept."""

    __slots__ = (
        "acting",
        "cheat",
        "content",
        "dice",
        "events",
        "extra_shove",
        "fate",
        "kit",
        "move",
        "player",
        "sector",
        "set_up",
        "ships",
        "spent",
        "target",
        "terrain",
    )

    def __init__(
        self,
        content: TrekContent,
        sector: Sector,
        dice: Dice,
        events: list[Event],
        cheat: bool = False,
    ) -> None:
        self.content = content
        self.sector = sector
        self.dice = dice
        self.events = events
        self.cheat = cheat
        self.player = sector.player
        self.kit = content.kit(sector)
        self.ships = {ship.cell: ship for ship in sector.ships}
        self.terrain = sector.terrain
        self.move = self.player.came_from, self.player.cell  # As chosen, before any throw.
        self.acting = False  # What now happens comes of the player's own action.
        self.target = NOWHERE  # Where the ship that the action reached is now.
        self.extra_shove = 0  # Cells that it adds to a push.
        self.spent = 0  # The energy that it cost.
        self.set_up: tuple[int, ...] = ()  # The wrecks that the player did not make directly.
        self.fate = ""  # What destroyed the player.

    def result(self) -> Sector:
        ships = tuple(self.ships.values())
        return replace(self.sector, player=self.player, ships=ships, terrain=self.terrain)

    def stats_now(self) -> Stats:
        """Once the player has moved, or stayed."""
        return self.kit.still if self.move[0] == self.move[1] else self.kit.stats

    def is_free(self, cell: Cell) -> bool:
        """No ship is there, or is about to arrive."""
        expected = any(arrival.cell == cell for arrival in self.sector.arrivals)
        return not expected and cell not in self.ships and cell != self.player.cell

    def holds_enemy(self, cell: Cell) -> bool:
        return cell in self.ships and self.ships[cell].kind not in self.content.allies

    def cells_with(self, terrain: str) -> list[Cell]:
        return cells_of(self.content.terrain[terrain].letter, self.terrain)

    def wrecks(self) -> list[Ship]:
        return [ship for ship in self.ships.values() if not ship.hull]

    def trigger(self, moment: Moment, place: Cell, spared: Cell = NOWHERE) -> None:
        for source, effect in self.kit.triggers.get(moment, ()):
            self.apply(effect, source, place, spared)

    def apply(self, effect: Trigger, source: str, place: Cell, spared: Cell = NOWHERE) -> None:
        count = self.sector.kills if effect.on == "kill" else self.sector.clock
        if count % effect.every == 0 and self._holds(effect.when, place):
            effect.apply(self, source, place, spared)

    def spend(self, energy: int) -> None:
        self.player, self.spent = replace(self.player, energy=self.player.energy - energy), energy

    def earn(self, scrap: int) -> None:
        if scrap:
            self.sector = replace(self.sector, scrap=self.sector.scrap + scrap)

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
                direct = source in self.content.upgrades
                if ship.kind in self.content.sturdy:
                    damage = self._softened(ship, damage, direct)
                after = self.ships[cell] = self._struck(ship, source, damage, piercing, attacker)
                if ship.hull and not after.hull and not direct and not self.acting:
                    self.set_up += (ship.id,)
        elif self.cheat:
            self.events.append(Hit(source, attacker, (0, 0), 0, piercing, self.player, self.player))
        else:
            self.player = self._struck(self.player, source, damage, piercing, attacker)
            if not self.player.hull and not self.fate:
                self.fate = source

    def hurt(self, cell: Cell, source: str, damage: int, piercing: bool = False) -> None:
        """Fixed damage that is no enemy's shot."""
        own = self.acting or source in self.content.upgrades
        self.strike(cell, source, (damage, damage), piercing, PLAYER_ID if own else None)

    def silence(self, cell: Cell, turns: int = 0) -> None:
        """A boss loses its shot, but nothing of the player's holds it still."""
        ship = self.ships[cell]
        stunned = 0 if ship.kind in self.content.boss_lives else turns
        self.ships[cell] = replace(ship, aim="", charge=0, stunned=max(ship.stunned, stunned))

    def turn_about(self, cell: Cell) -> None:
        ship = self.ships[cell]
        if ship.aim and isinstance(self.content.ships[ship.kind].fires, Shell):
            self.ships[cell] = replace(ship, aim=str(cell))
        elif ship.aim in DIRECTIONS:
            self.ships[cell] = replace(ship, aim=turned(ship.aim, 4))

    def drain(self, cell: Cell, source: str) -> None:
        if cell == self.player.cell and self.player.shields and not self.cheat:
            self.events.append(Drained(self.player, source))
            self.player = replace(self.player, shields=0)
        elif cell in self.ships and self.ships[cell].shields:
            self.events.append(Drained(self.ships[cell], source))
            self.ships[cell] = replace(self.ships[cell], shields=0)

    def lay(self, terrain: str, cells: Iterable[Cell]) -> None:
        """Nothing covers lasting terrain or fire, and no rock lands on a ship or closes a way."""
        content, ground = self.content, self.content.terrain[terrain]
        needs_room = ground.letter in content.solid + content.blasting + content.supplies
        for cell in cells:
            old = self.terrain[cell]
            puts_out = old in content.burning and ground.letter not in content.burning
            is_open = old == SPACE or (old in content.passing and not puts_out)
            if not is_open or (needs_room and not self.is_free(cell)):
                continue
            if not (ground.solid and self._is_only_way(cell)):
                self.terrain = with_item(self.terrain, cell, ground.letter)

    def destroy_terrain(self, cell: Cell, thief: str = "") -> None:
        self.events.append(Ruined(cell, self.content.at[self.terrain[cell]].id, thief))
        self.terrain = with_item(self.terrain, cell, SPACE)

    def collect(self, cell: Cell) -> None:
        self.events.append(Collected(self.content.at[self.terrain[cell]].id))
        self.terrain = with_item(self.terrain, cell, SPACE)

    def meet_terrain(self, cell: Cell) -> None:
        """What entering a cell does to any ship."""
        ground, is_player = self.content.at.get(self.terrain[cell]), cell == self.player.cell
        if ground is None:
            return
        if is_player and isinstance(ground.does, Supply):
            self._take(ground.does, cell)
        elif is_player and isinstance(ground.does, Beacon):
            self.collect(cell)
        elif is_player and self.kit.stats.hazard_proof:
            return
        elif ground.letter in self.content.blasting:
            damage = terrain_damage(ground, self.sector.physics) or 0
            self.terrain = with_item(self.terrain, cell, SPACE)
            self.strike(cell, ground.id, (damage, damage))
            self.trigger("blast", cell)
        elif ground.letter in self.content.draining:
            self.drain(cell, ground.id)

    def _is_only_way(self, cell: Cell) -> bool:
        """Whether a rock there would cut the player off from any other cell."""
        here, space = 1 << self.player.cell, cells_without(self.content.solid, self.terrain)
        return flood(here, space & ~(1 << cell)) != flood(here, space) & ~(1 << cell)

    def _take(self, supply: Supply, cell: Cell) -> None:
        shields = self.player.systems.shields if supply.full_shields else 0
        self.player = self.player.restored(supply.hull, shields, supply.energy, supply.torpedoes)
        self.earn(supply.scrap)
        if supply.scores:
            self.sector = replace(self.sector, salvaged=self.sector.salvaged + 1)
        self.collect(cell)
        self.trigger("collect", cell)

    def _holds(self, condition: Condition, place: Cell) -> bool:
        if condition == "always":
            return True
        origin, here = self.move
        if condition == "still":
            return here == origin
        if condition == "ahead":
            return direction_towards(origin, here) == direction_towards(here, place)
        if condition == "warped":
            return distance(origin, here) > 1
        if condition == "unshielded":
            return not self.player.shields
        shots = [one for one in self.events if isinstance(one, Fired) and one.ship_id != PLAYER_ID]
        return not self.player.struck and any(origin in shot.cells for shot in shots)

    def _softened(self, ship: Ship, damage: DamageRange, direct: bool) -> DamageRange:
        kind = self.content.ships[ship.kind]
        if any(other.kind == kind.warded_by and other.hull for other in self.ships.values()):
            return 0, 0
        if direct and kind.guarded and faces(ship, self.player.cell):
            return 0, 0
        return plus(damage, -kind.plating) if direct else damage

    def _struck(
        self, ship: AnyShip, source: str, damage: DamageRange, piercing: bool, attacker: int | None
    ) -> AnyShip:
        before = ship
        if ship.systems.adaptive and attacker is not None:
            ship, damage = ship.resisting(source, damage)
        rolled = self.dice.between(*damage)
        after = ship.damaged(rolled, piercing)
        hit = Hit(source, attacker, damage, rolled, piercing, before, after, self.acting)
        self.events.append(hit)
        return after
