"""Trek as something to look at: the scene and its animations."""

from collections.abc import Iterator, Sequence

from gridgames.core.film import Film
from gridgames.core.game import Pieces
from gridgames.core.grid import NEIGHBOURS, PASS, Cell, direction_towards, place, stepped
from gridgames.core.scene import (
    ARROWS,
    Choice,
    Frame,
    Gauge,
    Mark,
    Panel,
    Role,
    Scene,
    Tile,
    grid_rows,
)
from gridgames.core.state import Event
from gridgames.core.text import counted, percent
from gridgames.games.trek.classic import rules
from gridgames.games.trek.classic.events import EnemyMoved, Hit, PlayerMoved
from gridgames.games.trek.classic.galaxy import Galaxy, TrekState
from gridgames.games.trek.display import WRECK, ship_gauges
from gridgames.games.trek.starship import PLAYER_ID, StarShip

PLAYER = Tile("H", Role.PLAYER, "You", "...... OBBlw. ..wCCw ..wCCw OBBlw. ......")
ENEMY = Tile("C", Role.ENEMY, "Enemy", "...... ..RRRr RYRr.. RYRr.. ..RRRr ......")
WAKES = {direction: Tile(arrow, Role.FAINT, "Wake") for direction, arrow in ARROWS.items()}


def scene(seen: TrekState, aiming: str = "") -> Scene:
    galaxy = seen.galaxy
    wakes = {
        ship.came_from: WAKES[direction_towards(ship.came_from, ship.cell)]
        for ship in galaxy.enemies
        if ship.came_from != ship.cell
    }
    tiles = wakes | _ship_tiles(galaxy)
    if not galaxy.player.hull:
        tiles[galaxy.player.cell] = WRECK
    firing = seen.phase == "fire"
    choose = _fire_choice if firing else _move_choice
    keypad = {key: choose(seen, key) for key in rules.actions(seen)}
    return Scene(
        tiles=tiles,
        focus=galaxy.player.cell,
        panels=(Panel("", ship_gauges(galaxy.player)), _enemy_panel(galaxy)),
        prompt="Fire" if firing else "Move",
        keypad=keypad,
        advice=_advice(seen, keypad),
        urgent=firing,
    )


def pieces(seen: TrekState) -> Pieces:
    galaxy = seen.galaxy
    return Pieces(
        grid_rows(_ship_tiles(galaxy)),
        galaxy.player.facts(),
        [{"id": ship.id, **ship.facts()} for ship in galaxy.enemies],
    )


def frames(before: TrekState, events: Sequence[Event]) -> Iterator[Frame]:
    film, wrecks, moves = Film(_ship_tiles(before.galaxy)), [], {}
    for event in events:
        match event:
            case PlayerMoved(origin, target):
                yield from film.travel({origin: target})
            case Hit(attacker, damage, _, struck):
                role = Role.ENERGY if attacker.id == PLAYER_ID else Role.DANGER
                yield from film.shoot([(attacker.cell, struck.cell)], role)
                yield from film.flash({struck.cell: Mark(str(damage), Role.IMPACT)})
                if not struck.hull:
                    wrecks.append(struck.cell)
            case EnemyMoved():
                moves[event.origin] = event.target
    yield from film.explode(wrecks)
    yield from film.travel(moves)


def _ship_tiles(galaxy: Galaxy) -> dict[Cell, Tile]:
    tiles = {ship.cell: ENEMY for ship in galaxy.enemies}
    if galaxy.player.hull:
        tiles[galaxy.player.cell] = PLAYER
    return tiles


def _enemy_panel(galaxy: Galaxy) -> Panel:
    ships = sorted(galaxy.enemies + galaxy.destroyed, key=lambda ship: ship.id)
    return Panel("Enemy ships", tuple(map(_enemy_gauge, ships)), "shields, hull")


def _enemy_gauge(ship: StarShip) -> Gauge:
    if not ship.hull:
        return Gauge(f"C{ship.id}", "destroyed", Role.FAINT)
    return Gauge(
        f"C{ship.id} {place(ship.cell)}",
        f"{ship.shield_reading:>4} {ship.hull:>4}",
        Role.DANGER,
        ship.endurance / (ship.systems.shields + ship.systems.hull),
        f"C{ship.id} at {place(ship.cell)} with shields {ship.shields} and hull {ship.hull}",
    )


def _move_choice(seen: TrekState, key: str) -> Choice:
    origin = seen.galaxy.player.cell
    cell = stepped(origin, key)
    if not rules.ends_movement(seen, key) or not seen.galaxy.enemies_beside(cell):
        return Choice(key, "pass" if key == PASS else "move")
    if risk := rules.death_chance(seen, cell):
        return Choice(key, f"die {percent(risk)}", Role.DANGER, risk)
    return Choice(key, "fight", Role.WARNING)


def _fire_choice(seen: TrekState, key: str) -> Choice:
    player = seen.galaxy.player
    risk = rules.death_chance(seen, player.cell)
    target = None if key == PASS else seen.galaxy.enemy_at(NEIGHBOURS[player.cell][key])
    if target is None:
        return Choice(key, "pass", Role.PLAIN, risk)
    if kill := rules.kill_chance(player, target):
        return Choice(key, "kill" if kill == 1 else f"kill {percent(kill)}", Role.GOOD, risk)
    return Choice(key, f"hit C{target.id}", Role.ENERGY, risk)


def _advice(seen: TrekState, keypad: dict[str, Choice]) -> str:
    if not keypad:
        return ""
    if seen.phase == "fire":
        if risk := keypad[PASS].death_chance:
            return f"Return fire kills you: {percent(risk)}."
        attackers = len(seen.galaxy.enemies_beside(seen.galaxy.player.cell))
        return f"{counted(attackers, 'ship')} will fire at you."
    if any(choice.death_chance for choice in keypad.values()):
        return "Ending beside a ship may be fatal."
    if any(choice.role is Role.WARNING for choice in keypad.values()):
        return "Ending beside a ship is a fight."
    return ""
