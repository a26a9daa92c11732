"""What some ships do besides moving and firing."""

from msgspec.structs import replace

from gridgames.core.grid import ADJACENT, with_item, within
from gridgames.games.trek.rules.battle import Battle, plus
from gridgames.games.trek.rules.enemies import reinforcements
from gridgames.games.trek.rules.sector import SPACE, Ship
from gridgames.games.trek.vocabulary.ships import Duty, LayMines, Rally, Tend


def do_duty(battle: Battle, ship: Ship, duty: Duty) -> None:
    content, ships, terrain = battle.content, battle.ships, battle.terrain
    if isinstance(duty, Tend):
        for cell in ADJACENT[ship.cell]:
            if battle.holds_enemy(cell) and terrain[cell] not in content.draining:
                limit = max(duty.up_to, ships[cell].systems.shields)
                ships[cell] = ships[cell].recharged(ship.systems.regeneration, limit)
    elif isinstance(duty, Rally):
        for cell in filter(battle.holds_enemy, within(ship.cell, duty.reach)[1:]):
            systems, kind = ships[cell].systems, content.ships[ships[cell].kind]
            if kind.fires and systems.phasers[0] < kind.damage + battle.sector.fury + duty.up_to:
                systems = replace(systems, phasers=plus(systems.phasers, 1))
                ships[cell] = replace(ships[cell], systems=systems)
    elif isinstance(duty, LayMines):
        wake, letter = ship.came_from, content.terrain[duty.terrain].letter
        if terrain[wake] == SPACE and battle.is_free(wake) and terrain.count(letter) < duty.most:
            battle.terrain = with_item(terrain, wake, letter)
    else:
        reinforcements.launch(battle, ship, duty)
