"""The classic turn: enemies move, the player moves, and adjacent ships fire at once."""

from msgspec.structs import replace

from gridgames.core.dice import Dice, chance_of_at_least
from gridgames.core.errors import NOT_A_KEY, IllegalAction
from gridgames.core.game import Setup
from gridgames.core.grid import CELLS, KEYPAD, NEIGHBOURS, PASS, Cell
from gridgames.core.state import Event, GameStatus, PhaseBegan
from gridgames.games.trek.classic.events import EnemyMoved, FireEnded, Hit, PlayerMoved, ShipsPlaced
from gridgames.games.trek.classic.galaxy import Galaxy, TrekState
from gridgames.games.trek.starship import CRUISER, PLAYER_ID, StarShip, Systems, drift_options

PLAYER_START = 0
ENEMY_COUNT = 3


def start(setup: Setup, systems: Systems = CRUISER) -> tuple[TrekState, list[Event]]:
    dice = Dice.seeded(setup.seed, "trek")
    sectors = dice.take([cell for cell in CELLS if cell != PLAYER_START], ENEMY_COUNT)
    galaxy = Galaxy(
        StarShip.launch(PLAYER_ID, systems, PLAYER_START),
        tuple(StarShip.launch(number, systems, cell) for number, cell in enumerate(sectors, 1)),
    )
    events: list[Event] = [ShipsPlaced(galaxy)]
    state = TrekState(
        turn=1,
        phase="move",
        status=GameStatus.PLAYING,
        mode=setup.mode,
        dice=dice.state,
        galaxy=galaxy,
        steps_left=0,
    )
    return _begin_turn(state, 1, galaxy, dice, events), events


def actions(state: TrekState) -> list[str]:
    if state.status is not GameStatus.PLAYING:
        return []
    enemy_cells = [ship.cell for ship in state.galaxy.enemies]
    firing = state.phase == "fire"
    neighbours = NEIGHBOURS[state.galaxy.player.cell]
    keys = [key for key, cell in neighbours.items() if (cell in enemy_cells) == firing]
    return sorted([*keys, PASS])


def step(state: TrekState, action: str) -> tuple[TrekState, list[Event]]:
    if action not in KEYPAD:
        raise IllegalAction(NOT_A_KEY)
    events: list[Event] = []
    resolve = _fire if state.phase == "fire" else _move
    return resolve(state, action, events), events


def ends_movement(state: TrekState, action: str) -> bool:
    return action == PASS or state.steps_left <= 1


def death_chance(state: TrekState, cell: Cell) -> float:
    """The chance that the player is destroyed by an exchange of fire in `cell`."""
    shots = [ship.systems.phasers for ship in state.galaxy.enemies_beside(cell)]
    if state.mode.cheat or not shots:
        return 0.0
    return chance_of_at_least(state.galaxy.player.endurance, shots)


def kill_chance(attacker: StarShip, target: StarShip) -> float:
    return chance_of_at_least(target.endurance, [attacker.systems.phasers])


def exchange_fire(
    galaxy: Galaxy, target: StarShip | None, dice: Dice, cheat: bool, events: list[Event]
) -> Galaxy:
    """The player's shot at `target`, if any, and every adjacent enemy's shot at the player."""
    player, enemies, destroyed = galaxy.player, galaxy.enemies, galaxy.destroyed
    if target is not None:
        struck = _shoot(player, target, dice, False, events)
        enemies = tuple(struck if ship is target else ship for ship in enemies)
        if struck.hull == 0:
            enemies = tuple(ship for ship in enemies if ship is not struck)
            destroyed += (struck,)
    # Fire is simultaneous, so the attackers are those of the galaxy as it was.
    for attacker in galaxy.enemies_beside(player.cell):
        player = _shoot(attacker, player, dice, cheat, events)
    events.append(FireEnded(player))
    return Galaxy(player, enemies, destroyed)


def _shoot(
    attacker: StarShip, target: StarShip, dice: Dice, harmless: bool, events: list[Event]
) -> StarShip:
    damage = dice.between(*attacker.systems.phasers)
    struck = target if harmless else target.damaged(damage)
    events.append(Hit(attacker, damage, target, struck))
    return struck


def _begin_turn(
    state: TrekState, turn: int, galaxy: Galaxy, dice: Dice, events: list[Event]
) -> TrekState:
    events.append(PhaseBegan(turn, "enemies move"))
    occupied = {galaxy.player.cell, *[ship.cell for ship in galaxy.enemies]}
    enemies = tuple([_wander(ship, occupied, dice, events) for ship in galaxy.enemies])
    events.append(PhaseBegan(turn, "move"))
    return replace(
        state,
        turn=turn,
        phase="move",
        dice=dice.state,
        galaxy=Galaxy(galaxy.player, enemies, galaxy.destroyed),
        steps_left=galaxy.player.systems.warp_range,
    )


def _wander(ship: StarShip, occupied: set[Cell], dice: Dice, events: list[Event]) -> StarShip:
    """Move an enemy at random, and keep `occupied` true for the ships that follow."""
    cell = ship.cell
    occupied.discard(cell)
    for _ in range(ship.systems.warp_range):
        options = drift_options(cell, occupied)
        roll = dice.below(len(options))
        events.append(EnemyMoved(ship.id, cell, options[roll], roll + 1, len(options)))
        cell = options[roll]
    occupied.add(cell)
    return ship.moved_to(cell)


def _move(state: TrekState, action: str, events: list[Event]) -> TrekState:
    galaxy = state.galaxy
    origin = galaxy.player.cell
    cell = origin if action == PASS else NEIGHBOURS[origin].get(action)
    if cell is None:
        raise IllegalAction("That way is off the board.")
    if blocker := galaxy.enemy_at(cell):
        raise IllegalAction(f"C{blocker.id} is in that sector.")
    galaxy = Galaxy(galaxy.player.moved_to(cell), galaxy.enemies, galaxy.destroyed)
    events.append(PlayerMoved(origin, cell))
    if not ends_movement(state, action):
        return replace(state, galaxy=galaxy, steps_left=state.steps_left - 1)
    if galaxy.enemies_beside(cell):
        events.append(PhaseBegan(state.turn, "fire"))
        return replace(state, galaxy=galaxy, phase="fire", steps_left=0)
    return _begin_turn(state, state.turn + 1, galaxy, Dice(state.dice), events)


def _fire(state: TrekState, action: str, events: list[Event]) -> TrekState:
    target = None
    if action != PASS:
        cell = NEIGHBOURS[state.galaxy.player.cell].get(action)
        target = None if cell is None else state.galaxy.enemy_at(cell)
        if target is None:
            raise IllegalAction("No enemy there to fire at.")
    dice = Dice(state.dice)
    galaxy = exchange_fire(state.galaxy, target, dice, state.mode.cheat, events)
    if galaxy.player.hull and galaxy.enemies:
        return _begin_turn(state, state.turn + 1, galaxy, dice, events)
    status = GameStatus.WON if galaxy.player.hull else GameStatus.LOST
    return replace(state, status=status, dice=dice.state, galaxy=galaxy)
