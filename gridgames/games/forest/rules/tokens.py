"""Omens, and the tokens that land on them without ever sealing a way."""

from gridgames.core.grid import (
    ADJACENT,
    CELLS,
    Cell,
    cells_of,
    cells_without,
    crow_flight,
    distance,
    flood,
    within,
)
from gridgames.games.forest.fear import TokensLanded
from gridgames.games.forest.rules.working_glade import WorkingGlade
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.games.forest.vocabulary.entries import Sow

_NEAR = 3  # The first of a turn's omens falls within this many cells of the party.
_LONGEST_SHOOT = 4


def cut_off(content: ForestContent, ground: str, start: Cell) -> list[Cell]:
    """The open cells that the party could not walk to."""
    open_cells = cells_without(content.blocking, ground)
    beyond = open_cells & ~flood(1 << start, open_cells)
    return [cell for cell in CELLS if beyond >> cell & 1] if beyond else []


def _can_take_token(content: ForestContent, ground: str, cell: Cell) -> bool:
    """Only where one can step round it, so that chance never seals a way or makes it long."""
    if ground[cell] not in content.fertile:
        return False
    blocking = content.blocking
    around = [near for near in ADJACENT[cell] if ground[near] not in blocking]
    joined = around[:1]
    for near in joined:
        joined += [other for other in around if other in ADJACENT[near] and other not in joined]
    return len(joined) == len(around)


def land(now: WorkingGlade) -> None:
    """An omen fails if anyone stands on it, or if the way has narrowed since it appeared."""
    glade, landed = now.glade, []
    people = [now.party.cell, *[stray.cell for stray in glade.strays]]
    for cell in glade.omens:
        if cell not in people and _can_take_token(now.content, now.ground, cell):
            now.put(cell, now.content.token)
            landed.append(cell)
    if glade.omens:
        now.events.append(TokensLanded(len(glade.omens), tuple(landed)))


def new_omens(now: WorkingGlade) -> tuple[Cell, ...]:
    content, here, ground, dice = now.content, now.party.cell, now.ground, now.dice
    count = dice.between(*now.glade.haunting.new_tokens)
    omens = [dice.choice(CELLS if number else within(here, _NEAR)) for number in range(count)]
    for letter, reach in content.creepers.items() if now.glade.clock % 2 else ():
        for creeper in cells_of(letter, ground):
            if distance(creeper, here) <= reach:
                omens += _shoot_of(creeper, here, ground, content.token + letter)
    for haunt in now.haunts:
        if haunt.step == haunt.cell and content.haunts[haunt.kind].has(Sow):
            omens.append(haunt.cell)
    return tuple(dict.fromkeys([cell for cell in omens if _can_take_token(content, ground, cell)]))


def _shoot_of(creeper: Cell, target: Cell, ground: str, grown: str) -> list[Cell]:
    """The first cell on the way from a creeper to the party that is not `grown` over."""
    cell = creeper
    for _ in range(_LONGEST_SHOOT):
        cell = min(ADJACENT[cell], key=lambda other: crow_flight(other, target))
        if ground[cell] not in grown:
            return [cell]
    return []
