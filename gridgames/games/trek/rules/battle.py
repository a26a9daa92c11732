"""A sector while one step is being resolved: damage, pushes and destruction."""

from typing import TypeVar

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.grid import NEIGHBOURS, SIZE, Cell, distance, with_item
from gridgames.core.state import Event
from gridgames.games.trek.rules.events import (
    AllyLost,
    Collected,
    Destroyed,
    Drained,
    Hit,
    LifeLost,
    Moved,
)
from gridgames.games.trek.rules.sector import SPACE, Physics, Sector, Ship
from gridgames.games.trek.starship import PLAYER_ID, DamageRange, StarShip
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.effects import Moment, Stats
from gridgames.games.trek.vocabulary.entries import Blast, Burn, Escort, Hold, Terrain, Wreck

AnyShip = TypeVar("AnyShip", bound=StarShip)

NOWHERE = -1


def new_ship(content: TrekContent, sector: Sector, ship_id: int, kind: str, cell: Cell) -> Ship:
    systems = content.systems[kind]
    if (sector.hardening or sector.fury) and kind not in content.allies:
        phasers = tuple(bound + sector.fury for bound in systems.phasers)
        systems = replace(systems, shields=systems.shields + sector.hardening, phasers=phasers)
    return Ship(ship_id, systems, cell, cell, systems.shields, systems.hull, kind=kind)


def terrain_damage(terrain: Terrain, physics: Physics) -> int | None:
    if not isinstance(terrain.does, Blast | Burn):
        return None
    changed = physics.blast if isinstance(terrain.does, Blast) else physics.burn
    return terrain.does.damage if changed is None else changed


class Battle:
    """A working copy of a sector. A ship at hull 0 stays on it, and fires, until `sweep`."""

    __slots__ = (
        "cheat",
        "content",
        "dice",
        "events",
        "fate",
        "kit",
        "player",
        "sector",
        "ships",
        "spent",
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
        self.kit = content.kit(sector.player.gear)
        self.ships = {ship.cell: ship for ship in sector.ships}
        self.terrain = sector.terrain
        self.spent = 0  # The energy that the last action cost.
        self.fate = ""  # What destroyed the player.

    def result(self) -> Sector:
        ships = tuple(self.ships.values())
        return replace(self.sector, player=self.player, ships=ships, terrain=self.terrain)

    def stats_now(self) -> Stats:
        """Once the player has moved, or stayed."""
        return self.kit.still if self.player.came_from == self.player.cell else self.kit.stats

    def is_free(self, cell: Cell) -> bool:
        """No ship is there, or is about to arrive."""
        expected = any(arrival.cell == cell for arrival in self.sector.arrivals)
        return not expected and cell not in self.ships and cell != self.player.cell

    def holds_enemy(self, cell: Cell) -> bool:
        return cell in self.ships and self.ships[cell].kind not in self.content.allies

    def trigger(self, moment: Moment, place: Cell, spared: Cell = NOWHERE) -> None:
        for source, effect in self.kit.triggers.get(moment, ()):
            if self.sector.kills % effect.every == 0:
                effect.apply(self, source, place, spared)

    def spend(self, energy: int) -> None:
        self.player, self.spent = replace(self.player, energy=self.player.energy - energy), energy

    def strike(
        self,
        cell: Cell,
        source: str,
        damage: DamageRange,
        piercing: bool = False,
        attacker: int | None = None,
        own: bool = False,
    ) -> None:
        """Damage whichever ship is in `cell`."""
        if cell != self.player.cell:
            if ship := self.ships.get(cell):
                self.ships[cell] = self._struck(ship, source, damage, piercing, attacker, own)
        elif self.cheat:
            self.events.append(Hit(source, attacker, (0, 0), 0, piercing, self.player, self.player))
        else:
            self.player = self._struck(self.player, source, damage, piercing, attacker, own)
            if not self.player.hull and not self.fate:
                self.fate = source

    def hurt(
        self, cell: Cell, source: str, damage: int, piercing: bool = False, answering: bool = False
    ) -> None:
        """Fixed damage by the player, which may be `answering` an enemy's shot."""
        self.strike(cell, source, (damage, damage), piercing, PLAYER_ID, own=not answering)

    def push(self, cell: Cell, direction: str, steps: int, collision: int) -> None:
        """Shove a ship. Its aim goes with it; if the shove destroys it, it never fires."""
        content, origin, ship, obstacle = self.content, cell, self.ships.pop(cell), None
        for _ in range(steps):
            beyond = NEIGHBOURS[cell].get(direction)
            if beyond is None:
                break
            if beyond in self.ships or self.terrain[beyond] in content.solid:
                obstacle = beyond
                break
            cell = beyond
            if self.terrain[cell] in content.blasting:
                break
        self.ships[cell] = replace(ship, cell=cell)
        self.events.append(Moved(ship.id, origin, cell, "pushed"))
        self.meet_terrain(cell)
        if obstacle is not None:
            ground = content.at.get(self.terrain[obstacle])
            if ground and isinstance(ground.does, Wreck) and ship.kind not in content.boss_lives:
                self.hurt(cell, ground.id, ship.hull, piercing=True)
            else:
                for crashed in cell, obstacle:
                    self.hurt(crashed, "collision", collision, piercing=True)
        for wreck in [cell] if obstacle is None else [cell, obstacle]:
            if wreck in self.ships and not self.ships[wreck].hull:
                self.silence(wreck)

    def silence(self, cell: Cell) -> None:
        self.ships[cell] = replace(self.ships[cell], aim="")

    def collect(self, cell: Cell) -> None:
        self.events.append(Collected(self.content.at[self.terrain[cell]].id))
        self.terrain = with_item(self.terrain, cell, SPACE)

    def meet_terrain(self, cell: Cell) -> None:
        """What entering a cell does to any ship."""
        content, letter, is_player = self.content, self.terrain[cell], cell == self.player.cell
        if is_player and self.kit.stats.hazard_proof:
            return
        if letter in content.blasting:
            ground = content.at[letter]
            damage = terrain_damage(ground, self.sector.physics) or 0
            self.terrain = with_item(self.terrain, cell, SPACE)
            self.strike(cell, ground.id, (damage, damage), own=True)
        elif letter in content.draining and not is_player and self.ships[cell].shields:
            self.events.append(Drained(self.ships[cell], content.at[letter].id))
            self.ships[cell] = replace(self.ships[cell], shields=0)
        elif letter in content.draining and is_player and self.player.shields and not self.cheat:
            self.events.append(Drained(self.player, content.at[letter].id))
            self.player = replace(self.player, shields=0)

    def wrecks(self) -> list[Ship]:
        return [ship for ship in self.ships.values() if not ship.hull]

    def sweep(self) -> None:
        """Clear away the destroyed, and all that their destruction brings."""
        while wrecks := self.wrecks():
            for wreck in wrecks:
                del self.ships[wreck.cell]
            for wreck in wrecks:
                win = self.content.objectives[self.sector.objective].win
                if isinstance(win, Escort) and wreck.kind in self.content.allies:
                    self.sector = replace(self.sector, objective=win.if_lost, forfeit=True)
                    self.events.append(AllyLost(wreck))
                elif following := self.content.ships[wreck.kind].next_life:
                    self._next_life(wreck, following)
                else:
                    self._destroy(wreck, win.kill_saves if isinstance(win, Hold) else 0)

    def _struck(
        self,
        ship: AnyShip,
        source: str,
        damage: DamageRange,
        piercing: bool,
        attacker: int | None,
        own: bool,
    ) -> AnyShip:
        before = ship
        if ship.systems.adaptive and attacker is not None:
            ship, damage = ship.resisting(source, damage)
        rolled = self.dice.between(*damage)
        after = ship.damaged(rolled, piercing)
        self.events.append(Hit(source, attacker, damage, rolled, piercing, before, after, own))
        return after

    def _destroy(self, wreck: Ship, turns_saved: int) -> None:
        sector = self.sector
        self.events.append(Destroyed(wreck))
        hold_for = max(0, sector.hold_for - turns_saved)
        self.sector = replace(sector, kills=sector.kills + 1, hold_for=hold_for)
        self.trigger("kill", wreck.cell)

    def _next_life(self, ship: Ship, kind: str) -> None:
        """It breaks away to the far side of the open space, and changes."""
        here, taken, fleet = self.player.cell, self.ships, self.sector.fleet_columns
        # One that cloaks goes further, so that its wake is seen before its first strike.
        gap = 6 if self.content.ships[kind].cloak else 4
        open_space = [
            cell
            for cell, ground in enumerate(self.terrain)
            if ground == SPACE and cell not in taken and cell != here
        ]
        refuge = max(
            open_space,
            key=lambda cell: (cell % SIZE > fleet, -abs(distance(cell, here) - gap), cell % SIZE),
            default=ship.cell,
        )
        self.ships[refuge] = new_ship(self.content, self.sector, ship.id, kind, refuge)
        self.events.append(LifeLost(self.ships[refuge]))
