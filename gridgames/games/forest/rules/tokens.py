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
from gridgames.games.forest.rules.wood import BLOCKING, CREEPER, FERTILE, TOKEN
from gridgames.games.forest.rules.working_glade import Night


def cut_off(ground: str, start: Cell) -> list[Cell]:
    """The open cells that the party could not walk to."""
    open_cells = cells_without(BLOCKING, ground)
    beyond = open_cells & ~flood(1 << start, open_cells)
    return [cell for cell in CELLS if beyond >> cell & 1] if beyond else []


def _can_take_token(ground: str, cell: Cell) -> bool:
    """Only where one can step round it, so that chance never seals a way or makes it long."""
    if ground[cell] not in FERTILE:
        return False
    around = [near for near in ADJACENT[cell] if ground[near] not in BLOCKING]
    joined = around[:1]
    for near in joined:
        joined += [other for other in around if other in ADJACENT[near] and other not in joined]
    return len(joined) == len(around)


def land(night: Night) -> None:
    """An omen fails if anyone stands on it, or if the way has narrowed since it appeared."""
    glade, landed = night.glade, []
    people = [night.party.cell, *[stray.cell for stray in glade.strays]]
    for cell in glade.omens:
        if cell not in people and _can_take_token(night.ground, cell):
            night.put(cell, TOKEN)
            landed.append(cell)
    if glade.omens:
        night.events.append(TokensLanded(len(glade.omens), tuple(landed)))


def new_omens(night: Night) -> tuple[Cell, ...]:
    """The first falls near the party, and the rest anywhere."""
    party, ground, dice, clock = night.party, night.ground, night.dice, night.glade.clock
    omens = []
    for number in range(dice.between(*night.glade.haunting.new_tokens)):
        near = within(party.cell, 3)
        omens.append(dice.choice(CELLS if number else near))
    if CREEPER in ground and clock % 2:
        for creeper in cells_of(CREEPER, ground):
            omens += _shoot_of(creeper, party.cell, ground)
    for haunt in night.haunts:
        if haunt.kind == "listener" and haunt.step == haunt.cell:
            omens.append(haunt.cell)
    return tuple(dict.fromkeys([cell for cell in omens if _can_take_token(ground, cell)]))


def _shoot_of(creeper: Cell, target: Cell, ground: str) -> list[Cell]:
    """The first free cell on the way from a creeper to the party, if that is near."""
    cell = creeper
    for _ in range(4 if distance(creeper, target) <= 5 else 0):
        cell = min(ADJACENT[cell], key=lambda other: crow_flight(other, target))
        if ground[cell] not in (TOKEN, CREEPER):
            return [cell]
    return []
