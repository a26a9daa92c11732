"""Moving a ship against its will. Its aim goes with it."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from gridgames.core.grid import NEIGHBOURS, Cell, direction_towards, distance
from gridgames.games.trek.rules.events import Moved
from gridgames.games.trek.starship import PLAYER_ID

if TYPE_CHECKING:
    from gridgames.games.trek.rules.battle import Battle


def shove(
    battle: "Battle", origin: Cell, direction: str, steps: int, crash: int | None = None
) -> Cell | None:
    """Returns the cell that stopped it, if any. `crash` is the damage, if not the usual."""
    if not _can_move(battle, origin):
        return None
    content, terrain, cell, obstacle = battle.content, battle.terrain, origin, None
    for _ in range(steps):
        beyond = NEIGHBOURS[cell].get(direction)
        if beyond is None:
            break
        if (
            beyond in battle.ships
            or beyond == battle.player.cell
            or terrain[beyond] in content.solid
        ):
            obstacle = beyond
            break
        cell = beyond
        if terrain[cell] in content.blasting:
            break
    if cell != origin:
        _exchange(battle, origin, cell)
    if obstacle is not None and crash != 0:
        _crash(battle, cell, obstacle, crash)
    # A ship that is wrecked on the way never fires.
    for wreck in [cell] if obstacle is None else [cell, obstacle]:
        if wreck in battle.ships and not battle.ships[wreck].hull:
            battle.silence(wreck)
    return obstacle


def pull(battle: "Battle", cell: Cell, towards: Cell, steps: int, crash: int | None = None) -> None:
    """It stops beside what pulls it."""
    steps = min(steps, distance(cell, towards) - 1)
    shove(battle, cell, direction_towards(cell, towards), steps, crash)


def swap(battle: "Battle", cell: Cell) -> None:
    if cell in battle.ships and _can_move(battle, cell):
        _exchange(battle, battle.player.cell, cell)


def _can_move(battle: "Battle", cell: Cell) -> bool:
    if ship := battle.ships.get(cell):
        return not battle.content.ships[ship.kind].anchored
    return cell == battle.player.cell


def _exchange(battle: "Battle", origin: Cell, target: Cell) -> None:
    """What is in one cell goes to the other, and the reverse."""
    how, here = "pushed" if battle.acting else "thrown", battle.player.cell
    going = [
        (battle.ships.pop(at, None), at, to) for at, to in ((origin, target), (target, origin))
    ]
    for ship, start, end in going:
        if ship:
            battle.ships[end] = replace(ship, cell=end)
        elif start == here:
            battle.player = replace(battle.player, cell=end)
        if ship or start == here:
            battle.events.append(Moved(ship.id if ship else PLAYER_ID, start, end, how))
    if battle.target in (origin, target):
        battle.target = origin + target - battle.target
    for ship, start, end in going:
        if ship or start == here:
            battle.meet_terrain(end)


def _crash(battle: "Battle", cell: Cell, obstacle: Cell, damage: int | None) -> None:
    content, ship, ground = battle.content, battle.ships.get(cell), battle.terrain[obstacle]
    if damage is None:
        bonus = battle.kit.stats.shove_crash if battle.acting else 0
        damage = max(0, battle.sector.physics.collision + bonus)
    if ship and ground in content.wrecking and ship.kind not in content.boss_lives:
        battle.hurt(cell, content.at[ground].id, ship.hull, piercing=True)
    else:
        for crashed in cell, obstacle:
            # The player's shields take a crash, and no other ship's do.
            battle.hurt(crashed, "collision", damage, piercing=crashed != battle.player.cell)
    battle.trigger("crash", obstacle)
