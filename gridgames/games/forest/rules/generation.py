"""Making a glade for a stage and a route."""

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.grid import SIZE, Cell, cell_at, distance, within
from gridgames.games.forest.fear import Haunting
from gridgames.games.forest.present.book import BOOK
from gridgames.games.forest.rules import forecast, tokens, walking, wood
from gridgames.games.forest.rules import turn as rules
from gridgames.games.forest.rules.glade import PARTY_LIMIT, Friend, Glade, Haunt, Party, Stray
from gridgames.games.forest.rules.party import FRIENDS, GENTLE
from gridgames.games.forest.rules.wood import (
    CAIRN,
    ENTITIES,
    GRASS,
    KEY,
    LANDMARKS,
    STREAM,
    TOKEN,
    UNKNOWN,
    WAYSTONE,
)
from gridgames.modes.board_builder import BoardBuilder
from gridgames.modes.journey import SET_PIECE, Journey

OLD_GROWTH, COMPANY, COLD_BREATH = 2, 3, 4

# By stage: how many lesser haunts there are, and how many tokens at the start.
HAUNT_COUNTS = (0, 1, 2, 2, 3, 4, 5, 5, 5)
TOKEN_COUNTS = (3, 4, 5, 6, 6, 6, 7, 8, 8)
NEW_TOKENS = ((0, 1), (1, 1), (1, 1), (1, 2), (1, 2), (1, 2), (2, 2), (2, 3), (2, 3))
# The stage in which each is first met.
LESSER_HAUNTS = {"wisp": 1, "hound": 3, "shade": 6}
ODD_TOKENS = {wood.CHIME: 2, wood.CREEPER: 4, wood.EFFIGY: 7}

_TOP, _MIDDLE, _BOTTOM = range(2), range(3, 7), range(8, 10)


def generate(journey: Journey, party: Party, haunting: Haunting, dice: Dice) -> Glade:
    """A glade in which everything can be reached and the first move can be a calm one."""
    while True:
        glade = _lay_out(journey, party, haunting, dice)
        # Even an empty pocket will not do, as a last vault could land in it.
        if not tokens.cut_off(glade.ground, glade.party.cell):
            glade = rules.open_glade(glade, dice)
            for cell in walking.steps(glade).values():
                if (
                    cell != glade.party.cell
                    and forecast.of_move(glade, cell).change >= -haunting.turn_drain
                ):
                    return glade


def first_memory(ground: str) -> str:
    """Landmarks show through any darkness, but one cairn looks like another."""
    return "".join([item if item in LANDMARKS else UNKNOWN for item in ground]).replace(KEY, CAIRN)


def _lay_out(journey: Journey, party: Party, haunting: Haunting, dice: Dice) -> Glade:
    start = cell_at(dice.between(3, 6), 0)
    builder = BoardBuilder(GRASS, within(start, 1), dice)
    amounts = dict(BOOK.regions[journey.route.region].terrain)
    finale = journey.act if journey.route.objective == SET_PIECE else None
    near_side, far_side = dice.take([_TOP, _BOTTOM], 2)
    lair = _errands(builder, journey, finale, near_side, far_side)
    for column in (2, 7) if finale == 1 else (dice.between(3, 6),) * amounts.pop(STREAM, 0):
        _stream(builder, column)
    amounts.pop(STREAM, None)
    # Temptations lie in the corners that no errand needs.
    strays = _strays(party, builder.reserve(builder.band(far_side, range(3))), dice)
    builder.put(wood.CAMPFIRE, builder.band(near_side, range(7, 10)))
    builder.put(wood.OIL, builder.free)
    for item, amount in amounts.items():
        builder.scatter(item, amount, clump=1 if item == wood.TREE else 3)
    _tokens(builder, journey, start)
    return Glade(
        haunting=replace(haunting, new_tokens=NEW_TOKENS[journey.stage]),
        ground=builder.ground,
        memory=first_memory(builder.ground),
        lit=frozenset(),
        party=replace(party, cell=start),
        haunts=_haunts(builder, journey, start, lair, finale),
        strays=strays,
        relentless=finale == 2,
        stones_ring=finale == 0,
        menace=journey.act * (journey.difficulty != GENTLE) + (journey.difficulty >= COLD_BREATH),
    )


def _errands(
    builder: BoardBuilder, journey: Journey, finale: int | None, near: range, far: range
) -> Cell:
    """Place the exit and the task, and return the Entity's lair."""
    lair = cell_at(4, 5) if finale == 0 else builder.dice.choice(builder.band(_MIDDLE, range(6, 9)))
    builder.reserve([lair])
    builder.put(wood.EXIT, builder.band(_MIDDLE, range(9, 10)))
    if finale == 0:
        for row, col in (1, 3), (1, 7), (7, 3), (7, 7):
            builder.put(WAYSTONE, [cell_at(row, col)])
        return lair
    cairns = builder.dice.take([KEY, CAIRN, CAIRN], 3)
    # Each errand, its rows, and its first and last columns.
    waystones = [(WAYSTONE, near, 2, 4), (WAYSTONE, far, 4, 6), (WAYSTONE, _MIDDLE, 2, 4)]
    tasks = {
        "key": [
            (cairns[0], near, 2, 4),
            (cairns[1], near, 6, 7),
            (cairns[2], far, 6, 8),
            (WAYSTONE, far, 2, 4),
        ],
        "child": [(WAYSTONE, near, 3, 5), (wood.CHILD, far, 4, 6)],
        "doll": [(wood.GRAVE, near, 2, 4), (wood.DOLL, far, 4, 6)],
    }
    waystones += [(WAYSTONE, near, 6, 7)] * (journey.act > 0)
    for item, rows, first, last in tasks.get(journey.route.objective, waystones):
        builder.put(item, builder.band(rows, range(first, last + 1)))
    return lair


def _stream(builder: BoardBuilder, column: int) -> None:
    """From edge to edge, with two fords."""
    fords = builder.dice.between(0, 4), builder.dice.between(5, 9)
    for row in range(SIZE):
        turn = min(max(column + builder.dice.choice((-1, 0, 0, 0, 0, 1)), 2), 7)
        for cell in (cell_at(row, column), cell_at(row, turn)) if row not in fords else ():
            if cell in builder.free:
                builder.put(STREAM, [cell])
        column = turn


def _strays(party: Party, cell: Cell, dice: Dice) -> tuple[Stray, ...]:
    met = [friend.name for friend in party.friends] + list(party.left_behind)
    unmet = [name for name in FRIENDS if name not in met]
    if not unmet or len(party.friends) >= PARTY_LIMIT or dice.below(3) == 0:
        return ()
    name = dice.choice(unmet)
    return (Stray(cell, Friend(name, FRIENDS[name].uses), new=True),)


def _tokens(builder: BoardBuilder, journey: Journey, start: Cell) -> None:
    count = TOKEN_COUNTS[journey.stage] + 2 * (
        journey.route.risky + (journey.difficulty >= OLD_GROWTH)
    )
    odd = [item for item, first_stage in ODD_TOKENS.items() if first_stage <= journey.stage]
    for item in odd + [TOKEN] * (count - len(odd)):
        builder.put(item, [cell for cell in builder.free if distance(cell, start) > 3])


def _haunts(
    builder: BoardBuilder, journey: Journey, start: Cell, lair: Cell, finale: int | None
) -> tuple[Haunt, ...]:
    stage = journey.stage
    pool = [kind for kind, first_stage in LESSER_HAUNTS.items() if first_stage <= max(1, stage)]
    count = HAUNT_COUNTS[stage] + journey.route.risky + (journey.difficulty >= COMPANY)
    kinds = (
        ["hound"] * 2 if finale == 1 else [kind for kind in pool if LESSER_HAUNTS[kind] == stage]
    )
    kinds += [builder.dice.choice(pool) for _ in range(count - len(kinds))]
    dens = builder.dice.take(
        [cell for cell in builder.free if distance(cell, start) > 4], len(kinds)
    )
    placed = [(ENTITIES[journey.act], lair), *zip(kinds, dens, strict=False)]
    return tuple(Haunt(kind, cell, cell, cell) for kind, cell in placed)
