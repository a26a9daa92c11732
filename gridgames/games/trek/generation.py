"""Making a sector for a stage and a route."""

from itertools import count

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.grid import ADJACENT, SIZE, Cell, cell_at, cells_without, flood, spread, within
from gridgames.games.trek.outfitting import equipped
from gridgames.games.trek.rules import forecast, turn
from gridgames.games.trek.rules.battle import Battle, new_ship
from gridgames.games.trek.rules.sector import SHIP_LIMIT, SPACE, Flagship, Physics, Sector, Ship
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import Ahead, Boss, Reply
from gridgames.games.trek.vocabulary.places import Destroy, Escort, Hold, Raid, Region
from gridgames.modes.board_builder import TRIES, BoardBuilder, flipped
from gridgames.modes.content import in_use, levels_of, summed
from gridgames.modes.journey import SET_PIECE, Journey

Berths = list[tuple[str, Cell]]  # Each ship's class, and where it starts.
_MOST_AT_FIRST = 6
_TRIES_PER_SHIP = 10  # After so many unfair sectors, one more ship waits in the reserve.


def generate(content: TrekContent, journey: Journey, player: Flagship, dice: Dice) -> Sector:
    """A sector in which everything can be reached and the first move can be a safe one."""
    for attempt in count():
        region = content.regions[journey.route.region] if attempt < TRIES else None
        sector = _lay_out(content, journey, region, player, dice, attempt // _TRIES_PER_SHIP)
        last_try = attempt == 2 * TRIES
        if last_try or _all_in_reach(content, sector.terrain, sector.player.cell):
            battle = Battle(content, sector, dice, [])
            battle.trigger("sector_start", sector.player.cell)
            sector = turn.enemies_move(battle)
            if last_try or _has_a_safe_step(content, sector):
                break
    return sector


def usual_physics(content: TrekContent) -> Physics:
    return Physics(content.rules.torpedo, content.rules.collision, content.rules.fleet)


def _has_a_safe_step(content: TrekContent, sector: Sector) -> bool:
    return any(
        key.isdigit() and forecast.of(content, sector, turn.MOVE, key, cell).damage == (0, 0)
        for key, cell in turn.options(content, sector, turn.MOVE).items()
    )


def _all_in_reach(content: TrekContent, terrain: str, start: Cell) -> bool:
    """Whether every cell that a ship can enter is at most one step from a harmless way."""
    enterable = cells_without(content.solid, terrain)
    harmless = cells_without(content.solid + content.burning + content.blasting, terrain)
    return spread(flood(1 << start, harmless), enterable) == enterable


def _lay_out(
    content: TrekContent,
    journey: Journey,
    region: Region | None,
    player: Flagship,
    dice: Dice,
    held_back: int,
) -> Sector:
    route, act = journey.route, content.acts[journey.act]
    objective, changes = content.objectives[route.objective], content.changes(journey.difficulty)
    arena = content.bosses[journey.boss].arena if route.objective == SET_PIECE else ""
    if arena and region:
        start, builder, berths = _arena(content, content.bosses[journey.boss], dice)
    else:
        start, builder, berths = _open_ground(content, journey, region, dice)
    ahead = _consequences(content, journey)
    reserve = act.reserves[journey.board_of_act] + objective.reserve + changes.reserve
    reserve += ahead.reserve + (content.rules.risky_reserve if route.risky else 0)
    levels = [content.difficulties[level] for level in levels_of(journey.difficulty)]
    open_to_all = [kind for kind, board in content.ranks.items() if board <= journey.stage + 1]
    sector = Sector(
        terrain=builder.ground,
        player=replace(
            player, cell=start, came_from=start, last_seen=start, adaptation=0, cloaked=0
        ),
        ships=(),
        objective=objective.id,
        physics=usual_physics(content),
        fleet_due=max(1, objective.fleet + changes.fleet + ahead.fleet),
        reserve=max(0, reserve),
        pressure=act.pressure,
        pool=route.foes or tuple(open_to_all[: act.foes[journey.board_of_act]]),
        hardening=changes.hardening + (0 if changes.calm else act.hardening[journey.board_of_act]),
        fury=changes.fury if changes.calm else changes.fury + act.fury,
        hold_for=objective.win.turns if isinstance(objective.win, Hold) else 0,
        spares=objective.win.spares if isinstance(objective.win, Destroy) else 0,
        laws=(journey.boss if arena else route.region, *[one.id for one in levels if one.effects]),
    )
    elites = _elites(content, journey, dice)
    kinds = _roster(content, journey, sector.pool, len(elites), dice)
    kinds += [dice.choice(sector.pool)] * (changes.escorts + ahead.escorts)
    room = min(SHIP_LIMIT - 1 - len(berths), max(0, len(kinds) - held_back))
    kinds, sector = kinds[:room], replace(sector, reserve=sector.reserve + len(kinds[room:]))
    far_half = builder.band(range(SIZE), range(4, SIZE - 1))
    cells = dice.take(far_half if len(far_half) >= len(kinds) else builder.free, len(kinds))
    placed = [*berths, *zip(kinds, cells, strict=False)]
    ships = [new_ship(content, sector, number, *one) for number, one in enumerate(placed, 1)]
    for at, elite in zip(range(len(berths), len(ships)), elites, strict=False):
        ships[at] = promoted(content, ships[at], elite)
    return replace(sector, ships=tuple(ships), next_id=len(ships) + 1)


def promoted(content: TrekContent, ship: Ship, elite: str) -> Ship:
    systems = equipped(ship.systems, content.elites[elite].gives)
    return replace(ship, systems=systems, hull=systems.hull, shields=systems.shields, elite=elite)


def _elites(content: TrekContent, journey: Journey, dice: Dice) -> list[str]:
    changes, named = content.changes(journey.difficulty), journey.route.elite
    officers = 0 if changes.calm else content.acts[journey.act].officers + changes.officers
    others = [name for name in in_use(content.elites) if name != named]
    return [*filter(None, [named]), *dice.take(others, officers)]


def _consequences(content: TrekContent, journey: Journey) -> Ahead:
    replies = [content.reply(one) for one in journey.answers if one.stage == journey.stage - 1]
    return summed([Ahead(), *[one.ahead for one in replies if isinstance(one, Reply)]])


def _roster(
    content: TrekContent, journey: Journey, pool: tuple[str, ...], elites: int, dice: Dice
) -> list[str]:
    """The ships at the start: any elites, then one of each class, and then more by chance."""
    changes, enemies = content.changes(journey.difficulty), content.enemies
    kinds = [content.leader(pool)] * elites
    weight = content.acts[journey.act].weights[journey.board_of_act] + changes.weight
    weight -= elites
    while weight > 0 and len(kinds) < _MOST_AT_FIRST:
        rarest = min([kinds.count(kind) for kind in pool])
        kinds.append(dice.choice([kind for kind in pool if kinds.count(kind) == rarest]))
        weight -= enemies[kinds[-1]].weight
    return kinds


def _arena(content: TrekContent, boss: Boss, dice: Dice) -> tuple[Cell, BoardBuilder, Berths]:
    drawing = flipped(boss.arena, dice)
    start, ships = drawing.index("H"), content.arena_ships(boss)
    berths = [(ships[letter], cell) for cell, letter in enumerate(drawing) if letter in ships]
    builder = BoardBuilder(SPACE, [start, *[cell for _, cell in berths]], dice)
    builder.stamp(drawing)
    return start, builder, berths


def _open_ground(
    content: TrekContent, journey: Journey, region: Region | None, dice: Dice
) -> tuple[Cell, BoardBuilder, Berths]:
    route, objective = journey.route, content.objectives[journey.route.objective]
    start, win = cell_at(dice.between(3, 6), 1), objective.win
    builder, berths = BoardBuilder(SPACE, within(start, 1), dice), []
    if isinstance(win, Escort):
        berths.append((win.ally, start - 1))
    elif objective.ally:
        berths.append((objective.ally, builder.reserve(builder.band(range(3, 7), range(3, 5)))))
    if region and region.heart:
        middle = builder.band(range(3, 7), range(5, 7))
        _halo(content, builder, region.heart, builder.put(content.letters([region.heart]), middle))
    builder.draw_sides()
    for place in objective.places:
        for cell in builder.place(content.terrain[place.terrain].letter, place, journey.act):
            _halo(content, builder, place.terrain, cell)
    if region and route.layout:
        feature = content.letters([region.feature]) if region.feature else SPACE
        builder.stamp(flipped(content.layouts[route.layout].map, dice), feature)
    for place in content.rules.places + (region.places if region else ()):
        builder.place(content.terrain[place.terrain].letter, place, journey.act)
    for name, amount in region.scatter.items() if region else ():
        builder.scatter(content.terrain[name].letter, amount, content.terrain[name].clump)
    if isinstance(win, Raid):
        for number in range(win.ships):
            rows = range(number * SIZE // win.ships, (number + 1) * SIZE // win.ships)
            berths.append((win.enemy, builder.reserve(builder.band(rows, range(5, SIZE - 1)))))
    if route.objective == SET_PIECE:
        berths.append((journey.boss, builder.reserve(builder.band(range(SIZE), range(6, SIZE)))))
    return start, builder, berths


def _halo(content: TrekContent, builder: BoardBuilder, name: str, centre: Cell) -> None:
    halo = content.terrain[name].halo
    for cell in ADJACENT[centre] if halo else ():
        if cell in builder.free:
            builder.put(content.letters([str(halo)]), [cell])
