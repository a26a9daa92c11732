"""Making a sector for a stage and a route."""

from itertools import count

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.grid import ADJACENT, SIZE, Cell, cell_at, cells_without, flood, spread, within
from gridgames.games.trek.rules import forecast, turn
from gridgames.games.trek.rules.battle import Battle, new_ship
from gridgames.games.trek.rules.reinforcements import CROWD
from gridgames.games.trek.rules.sector import SHIP_LIMIT, SPACE, Flagship, Physics, Sector
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import Escort, Hold, Region
from gridgames.modes.board_builder import TRIES, BoardBuilder
from gridgames.modes.journey import SET_PIECE, Journey

_MOST_NEWCOMERS = 4


def generate(content: TrekContent, journey: Journey, player: Flagship, dice: Dice) -> Sector:
    """A sector in which everything can be reached and the first move can be a safe one."""
    for attempt in count():
        region = content.regions[journey.route.region] if attempt < TRIES else None
        sector, last_try = _lay_out(content, journey, region, player, dice), attempt == 2 * TRIES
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
    content: TrekContent, journey: Journey, region: Region | None, player: Flagship, dice: Dice
) -> Sector:
    objective, act = content.objectives[journey.route.objective], content.acts[journey.act]
    changes, win = content.changes(journey.difficulty), objective.win
    start = cell_at(dice.between(3, 6), 1)
    builder = BoardBuilder(SPACE, within(start, 1), dice)
    _lay_terrain(content, journey, region, builder)
    pool = [kind for kind, board in content.ranks.items() if board <= journey.stage + 1]
    reserve = act.reserves[journey.board_of_act] + objective.reserve + changes.reserve
    sector = Sector(
        terrain=builder.ground,
        player=replace(
            player, cell=start, came_from=start, last_seen=start, adaptation=0, cloaked=0
        ),
        ships=(),
        objective=objective.id,
        physics=usual_physics(content),
        fleet_due=max(1, objective.fleet + changes.fleet),
        reserve=max(0, reserve + content.rules.risky_reserve if journey.route.risky else reserve),
        pressure=act.pressure,
        pool=tuple(pool),
        hardening=act.hardening + changes.hardening,
        fury=changes.fury if changes.calm else changes.fury + act.fury,
        hold_for=win.turns if isinstance(win, Hold) else 0,
    )
    kinds = _roster(content, journey, pool, dice)[: SHIP_LIMIT - 1]
    far_half = builder.band(range(SIZE), range(5, SIZE))
    berths = dice.take(far_half if len(far_half) >= len(kinds) else builder.free, len(kinds))
    placed = list(zip(kinds, berths, strict=True))
    if isinstance(win, Escort):
        placed.append((win.ally, start - 1))
    ships = tuple(
        new_ship(content, sector, number, *berth) for number, berth in enumerate(placed, 1)
    )
    return replace(sector, ships=ships, next_id=len(ships) + 1)


def _roster(content: TrekContent, journey: Journey, pool: list[str], dice: Dice) -> list[str]:
    """The ships at the start. A class that is new on this board is among them."""
    changes, enemies = content.changes(journey.difficulty), content.enemies
    kinds = [kind for kind in pool if content.ranks[kind] == journey.stage + 1][-_MOST_NEWCOMERS:]
    weight = content.acts[journey.act].weights[journey.board_of_act] + changes.weight
    weight += content.rules.risky_weight if journey.route.risky else 0
    weight -= sum(enemies[kind].weight for kind in kinds)
    if journey.route.objective == SET_PIECE:
        kinds.append(journey.boss)
    while weight > 0 and len(kinds) < CROWD - 1:
        affordable = [
            kind for kind in pool if enemies[kind].weight <= weight and kinds.count(kind) < 2
        ]
        kinds.append(dice.choice(affordable or pool[:1]))
        weight -= enemies[kinds[-1]].weight
    return kinds + [dice.choice(pool)] * changes.escorts


def _lay_terrain(
    content: TrekContent, journey: Journey, region: Region | None, builder: BoardBuilder
) -> None:
    if region and region.heart:
        heart = content.terrain[region.heart]
        centre = builder.put(heart.letter, builder.band(range(3, 7), range(4, 7)))
        for cell in ADJACENT[centre] if heart.halo else ():
            builder.put(content.letters([str(heart.halo)]), [cell])
    builder.draw_sides()
    objective = content.objectives[journey.route.objective]
    for place in objective.places + content.rules.places + (region.places if region else ()):
        builder.place(content.terrain[place.terrain].letter, place, journey.act)
    for name, amount in region.scatter.items() if region else ():
        builder.scatter(content.terrain[name].letter, amount, content.terrain[name].clump)
