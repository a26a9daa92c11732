"""Making a sector for a stage and a route."""

from typing import cast

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.grid import (
    ADJACENT,
    SIZE,
    Cell,
    cell_at,
    cells_without,
    flood,
    spread,
    within,
)
from gridgames.games.trek.present.book import BOOK, HOLD_TURNS
from gridgames.games.trek.rules import forecast, helm
from gridgames.games.trek.rules import turn as rules
from gridgames.games.trek.rules.battle import new_ship
from gridgames.games.trek.rules.classes import BOSSES, FREIGHTER, RANKS
from gridgames.games.trek.rules.outfitting import GENTLE
from gridgames.games.trek.rules.reinforcements import CROWD
from gridgames.games.trek.rules.sector import Flagship, Objective, Physics, Sector
from gridgames.games.trek.rules.terrain import (
    BEACON,
    CORONA,
    GATE,
    MINE,
    NEBULA,
    SALVAGE,
    SOLID,
    SPACE,
    STAR,
    STARBASE,
)
from gridgames.modes.board_builder import BoardBuilder
from gridgames.modes.journey import SET_PIECE, Journey

HOT_PURSUIT, ESCORTS, HARDENED, NO_QUARTER = 2, 3, 4, 6

# By stage: the weight of the ships present at the start, and how many more follow.
WEIGHTS = (6, 9, 11, 9, 11, 11, 15, 16, 16)
RESERVES = (7, 8, 9, 10, 10, 9, 15, 17, 15)
PRESSURES = (3, 5, 6)  # By act.
FLEET_DUE = {"destroy": 21, "gate": 16, "hold": 12, "protect": 15, SET_PIECE: 17}


def generate(journey: Journey, player: Flagship, dice: Dice) -> Sector:
    """A sector in which everything can be reached and the first move can be a safe one."""
    while True:
        sector = _lay_out(journey, player, dice)
        if not _all_in_reach(sector.terrain, sector.player.cell):
            continue
        sector = rules.open_sector(sector, dice)
        for key, cell in helm.destinations(sector).items():
            if key.isdigit() and forecast.of_move(sector, key, cell).damage == (0, 0):
                return sector


def _all_in_reach(terrain: str, start: Cell) -> bool:
    """Whether every cell that a ship can enter is at most one step from a harmless way."""
    enterable, harmless = (
        cells_without(items, terrain) for items in (SOLID, SOLID + CORONA + MINE)
    )
    return spread(flood(1 << start, harmless), enterable) == enterable


def _lay_out(journey: Journey, player: Flagship, dice: Dice) -> Sector:
    stage, route, difficulty = journey.stage, journey.route, journey.difficulty
    objective = cast(Objective, route.objective)
    start = cell_at(dice.between(3, 6), 1)
    builder = BoardBuilder(SPACE, within(start, 1), dice)
    _terrain(journey, builder)
    pool = [kind for kind, (first_stage, _) in RANKS.items() if first_stage <= stage]
    reserve = RESERVES[stage] + route.risky + (difficulty >= ESCORTS)
    if objective == "hold":
        reserve += 2
    fleet_due = FLEET_DUE[objective] + 4 * (difficulty == GENTLE) - 4 * (difficulty >= HOT_PURSUIT)
    sector = Sector(
        terrain=builder.ground,
        player=_arriving(player, start),
        ships=(),
        objective=objective,
        physics=Physics(),
        fleet_due=fleet_due,
        reserve=reserve - 2 * (difficulty == GENTLE),
        pressure=PRESSURES[journey.act],
        pool=tuple(pool),
        hardening=(journey.act == 2) + (difficulty >= HARDENED),
        fury=(journey.act == 2 and difficulty != GENTLE) + (difficulty >= NO_QUARTER),
        hold_for=HOLD_TURNS if objective == "hold" else 0,
    )
    kinds = _roster(journey, pool, dice)
    berths = dice.take(builder.band(range(SIZE), range(5, SIZE)), len(kinds))
    placed = list(zip(kinds, berths, strict=True))
    if objective == "protect":
        placed.append((FREIGHTER, start - 1))
    ships = tuple(new_ship(sector, number, *berth) for number, berth in enumerate(placed, 1))
    return replace(sector, ships=ships, next_id=len(ships) + 1)


def _arriving(player: Flagship, cell: Cell) -> Flagship:
    # The enemy's opening move uses up a turn of the cloak.
    cloaked = (helm.CLOAK_TURNS + 1) * ("cloak" in player.gear)
    return replace(player, cell=cell, came_from=cell, last_seen=cell, adaptation=0, cloaked=cloaked)


def _roster(journey: Journey, pool: list[str], dice: Dice) -> list[str]:
    """The ships at the start. A class that is new in this stage is always among them."""
    stage, difficulty = journey.stage, journey.difficulty
    kinds = [kind for kind in pool if RANKS[kind][0] == stage]
    weight = WEIGHTS[stage] + 2 * journey.route.risky - 2 * (difficulty == GENTLE)
    weight -= sum(RANKS[kind][1] for kind in kinds)
    if journey.route.objective == SET_PIECE:
        kinds.append(BOSSES[journey.act])
    while weight > 0 and len(kinds) < CROWD - 1:
        affordable = [kind for kind in pool if RANKS[kind][1] <= weight and kinds.count(kind) < 2]
        kinds.append(dice.choice(affordable or ["drone"]))
        weight -= RANKS[kinds[-1]][1]
    return kinds + [dice.choice(pool)] * (difficulty >= ESCORTS)


def _terrain(journey: Journey, builder: BoardBuilder) -> None:
    objective, amounts = journey.route.objective, BOOK.regions[journey.route.region].terrain
    if STAR in amounts:
        for cell in ADJACENT[builder.put(STAR, builder.band(range(3, 7), range(4, 7)))]:
            builder.put(CORONA, [cell])
    top, bottom = builder.dice.take([range(2), range(8, 10)], 2)
    if objective == "protect":
        builder.put(GATE, builder.band(bottom, range(9, 10)))
        builder.put(BEACON, builder.band(top, range(6, 8)))
    if objective == "gate":
        builder.put(GATE, builder.band(range(2, 8), range(9, 10)))
        builder.put(BEACON, builder.band(top, range(4, 7)))
        builder.put(BEACON, builder.band(bottom if journey.act else range(3, 7), range(6, 9)))
    # Temptations lie at the edges, and back towards the fleet.
    builder.put(SALVAGE, builder.band(bottom, range(2, 5)))
    if STARBASE in amounts:
        builder.put(STARBASE, builder.band(top, range(6, 9)))
    for item, amount in amounts.items():
        if item not in (STAR, STARBASE):
            builder.scatter(item, amount, clump=6 if item == NEBULA else 1)
