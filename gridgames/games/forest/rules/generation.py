"""Making a glade for a stage and a route."""

from itertools import count

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.grid import SIZE, Cell, cell_at, distance, within
from gridgames.games.forest.fear import Haunting
from gridgames.games.forest.rules import forecast, tokens, turn
from gridgames.games.forest.rules.glade import (
    GRASS,
    HAUNT_LIMIT,
    PARTY_LIMIT,
    UNKNOWN,
    Friend,
    Glade,
    Haunt,
    Party,
    Stray,
)
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.games.forest.vocabulary.entries import DECOYS, Region, SetPiece
from gridgames.modes.board_builder import TRIES, BoardBuilder
from gridgames.modes.choices import streams
from gridgames.modes.content import in_use
from gridgames.modes.journey import SET_PIECE, Journey

_MOST_TOKENS = 20


def generate(
    content: ForestContent, journey: Journey, party: Party, haunting: Haunting, dice: Dice
) -> Glade:
    """A glade in which everything can be reached and the first move can be a calm one."""
    for attempt in count():
        region = content.regions[journey.route.region] if attempt < TRIES else None
        glade, last_try = (
            _lay_out(content, journey, region, party, haunting, dice),
            attempt == 2 * TRIES,
        )
        # Even an empty pocket will not do, as a last leap could land in it.
        if last_try or not tokens.cut_off(content, glade.ground, glade.party.cell):
            glade = turn.open_glade(content, glade, dice)
            if last_try or _has_a_calm_step(content, glade):
                break
    return glade


def first_memory(content: ForestContent, ground: str) -> str:
    """Landmarks show through any darkness, but a hidden errand looks like its decoys."""
    known = "".join([item if item in content.landmarks else UNKNOWN for item in ground])
    return known.replace(content.key, content.decoy)


def _has_a_calm_step(content: ForestContent, glade: Glade) -> bool:
    return any(
        cells[0] != glade.party.cell
        and forecast.of(content, glade, key, cells).change >= -glade.haunting.turn_drain
        for key, cells in turn.moves(content, glade).items()
    )


def _lay_out(
    content: ForestContent,
    journey: Journey,
    region: Region | None,
    party: Party,
    haunting: Haunting,
    dice: Dice,
) -> Glade:
    act, changes = content.acts[journey.act], content.changes(journey.difficulty)
    boss = content.bosses[journey.boss] if journey.route.objective == SET_PIECE else None
    start = cell_at(dice.between(3, 6), 0)
    builder = BoardBuilder(GRASS, within(start, 1), dice)
    builder.draw_sides()
    lair = _lay_errands(content, journey, boss, builder)
    if boss and boss.rivers:
        for column in boss.rivers.columns if region else ():
            _lay_river(builder, content.terrain[boss.rivers.terrain].letter, column)
    else:
        column = dice.between(3, 6)
        if region and region.river:
            _lay_river(builder, content.terrain[region.river].letter, column)
    # Temptations lie in the corners that no errand needs.
    strays = _strays(
        content, party, builder.reserve(builder.band(builder.sides["far"], range(3))), dice
    )
    for place in content.rules.places:
        builder.place(content.terrain[place.terrain].letter, place, journey.act)
    for name, amount in region.scatter.items() if region else ():
        builder.scatter(content.terrain[name].letter, amount, content.terrain[name].clump)
    _lay_tokens(content, journey, builder, start)
    return Glade(
        haunting=replace(haunting, new_tokens=act.omens[journey.board_of_act]),
        ground=builder.ground,
        memory=first_memory(content, builder.ground),
        lit=frozenset(),
        party=replace(party, cell=start),
        haunts=_haunts(content, journey, boss, builder, start, lair),
        strays=strays,
        relentless=bool(boss and boss.relentless),
        peal=boss.peal if boss else 0,
        menace=changes.menace if changes.calm else changes.menace + act.menace,
    )


def _lay_errands(
    content: ForestContent, journey: Journey, boss: SetPiece | None, builder: BoardBuilder
) -> Cell:
    """Place the exit and the task, and return the Entity's lair."""
    fixed = boss.lair if boss else None
    lair = cell_at(*fixed) if fixed else builder.dice.choice(builder.band(range(3, 7), range(6, 9)))
    builder.reserve([lair])
    builder.place(content.exit, content.rules.exit, journey.act)
    hidden = (
        [] if fixed else builder.dice.take([content.key] + [content.decoy] * (DECOYS - 1), DECOYS)
    )
    places = (
        content.errands_of(boss) if boss else content.objectives[journey.route.objective].places
    )
    for place in places:
        letter = content.terrain[place.terrain].letter
        builder.place(hidden.pop(0) if letter == content.decoy else letter, place, journey.act)
    return lair


def _lay_river(builder: BoardBuilder, letter: str, column: int) -> None:
    """From edge to edge, with two fords."""
    fords = builder.dice.between(0, 4), builder.dice.between(5, 9)
    for row in range(SIZE):
        bend = min(max(column + builder.dice.choice((-1, 0, 0, 0, 0, 1)), 2), 7)
        for cell in (cell_at(row, column), cell_at(row, bend)) if row not in fords else ():
            if cell in builder.free:
                builder.put(letter, [cell])
        column = bend


def _strays(content: ForestContent, party: Party, cell: Cell, dice: Dice) -> tuple[Stray, ...]:
    met = [friend.name for friend in party.friends] + list(party.left_behind)
    unmet = [friend for friend in in_use(content.friends).values() if friend.id not in met]
    if not unmet or len(party.friends) >= PARTY_LIMIT or dice.below(3) == 0:
        return ()
    friend = dice.choice(unmet)
    return (Stray(cell, Friend(friend.id, friend.uses), new=True),)


def _lay_tokens(
    content: ForestContent, journey: Journey, builder: BoardBuilder, start: Cell
) -> None:
    total = (
        content.acts[journey.act].tokens[journey.board_of_act]
        + content.changes(journey.difficulty).tokens
    )
    total += content.rules.risky_tokens if journey.route.risky else 0
    odd = [
        terrain.letter
        for terrain in in_use(content.terrain).values()
        if terrain.token
        and terrain.token.from_board
        and terrain.token.from_board <= journey.stage + 1
    ]
    for letter in (odd + [content.token] * (total - len(odd)))[
        : min(_MOST_TOKENS, len(builder.free))
    ]:
        builder.put(letter, [cell for cell in builder.free if distance(cell, start) > 3])


def _haunts(
    content: ForestContent,
    journey: Journey,
    boss: SetPiece | None,
    builder: BoardBuilder,
    start: Cell,
    lair: Cell,
) -> tuple[Haunt, ...]:
    board, ranks, dice = journey.stage + 1, content.ranks, builder.dice
    pool = [kind for kind, first in ranks.items() if first <= max(board, min(ranks.values()))]
    total = (
        content.acts[journey.act].haunts[journey.board_of_act]
        + content.changes(journey.difficulty).haunts
    )
    total += content.rules.risky_haunts if journey.route.risky else 0
    kinds = (
        [*boss.haunts] if boss and boss.haunts else [kind for kind in pool if ranks[kind] == board]
    )
    kinds += [dice.choice(pool) for _ in range(total - len(kinds))]
    far_off = [cell for cell in builder.free if distance(cell, start) > 4]
    dens = dice.take(far_off, min(len(kinds), HAUNT_LIMIT - 1))
    entity = Dice.branch(journey.seed, streams.OWN_CAST + journey.act).choice(
        content.entities_of(journey.act)
    )
    placed = [(entity, lair), *zip(kinds, dens, strict=False)]
    return tuple(Haunt(kind, cell, cell, cell) for kind, cell in placed)
