"""The start of a turn: tokens land, new omens appear, and each haunt shows its next step."""

from functools import lru_cache

from msgspec.structs import replace

from gridgames.core.grid import (
    ADJACENT,
    CELLS,
    SIZE,
    Cell,
    cells_of,
    distance,
    flood,
    steps_to,
    within,
)
from gridgames.games.forest.campaign.events import HauntPlanned
from gridgames.games.forest.campaign.glade import Glade, Haunt, Party
from gridgames.games.forest.campaign.night import Night
from gridgames.games.forest.campaign.wood import (
    BLOCKING,
    CAIRN,
    CREEPER,
    ERRANDS,
    EXIT,
    FERTILE,
    GRASS,
    GROUND,
    HAUNTS,
    THICKET,
    TOKEN,
    UNKNOWN,
    HauntKind,
)
from gridgames.games.forest.fear import TokensLanded

_ITEMS = (*GROUND, GRASS, UNKNOWN)
_OPEN_BITS = str.maketrans({item: "0" if item in BLOCKING else "1" for item in _ITEMS})


def begin_turn(night: Night, foretell: bool = True) -> None:
    """A bot that looks ahead does without new omens, which it could only invent."""
    night.glade = replace(night.glade, clock=night.glade.clock + 1)
    _land_tokens(night)
    night.haunts = [
        replace(haunt, timer=haunt.timer - 1) if haunt.timer else haunt for haunt in night.haunts
    ]
    night.look()
    plan(night)
    night.glade = replace(night.glade, omens=_new_omens(night) if foretell else ())


def cut_off(ground: str, start: Cell) -> list[Cell]:
    """The open cells that the party could not walk to."""
    open_cells = int(ground.translate(_OPEN_BITS)[::-1], 2)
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


def _land_tokens(night: Night) -> None:
    """An omen fails if anyone stands on it, or if the way has narrowed since it appeared."""
    glade, landed = night.glade, []
    people = [night.party.cell, *[stray.cell for stray in glade.strays]]
    for cell in glade.omens:
        if cell not in people and _can_take_token(night.ground, cell):
            night.put(cell, TOKEN)
            landed.append(cell)
    if glade.omens:
        night.events.append(TokensLanded(len(glade.omens), tuple(landed)))


def _new_omens(night: Night) -> tuple[Cell, ...]:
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
        cell = min(ADJACENT[cell], key=lambda other: _crow_flight(other, target))
        if ground[cell] not in (TOKEN, CREEPER):
            return [cell]
    return []


def plan(night: Night) -> None:
    """Each haunt notices what it can, and commits to a step."""
    taken = {haunt.cell for haunt in night.haunts}
    for index, before in enumerate(night.haunts):
        kind = HAUNTS[before.kind]
        haunt = _noticing(night, before, kind)
        step = (
            haunt.cell if _stands_still(night, haunt, kind) else _towards(night, haunt, kind, taken)
        )
        taken.add(step)
        night.haunts[index] = replace(haunt, step=step)
        night.events.append(HauntPlanned(haunt.kind, haunt.cell, step, haunt.mood, before.mood))


def drawn_by_light(glade: Glade) -> list[Haunt]:
    """Those that would begin to hunt if the lantern were turned up."""
    lit_up = replace(glade.party, bright=True)
    calm = [haunt for haunt in glade.haunts if haunt.mood != "hunts" and not haunt.timer]
    return [haunt for haunt in calm if _sees(haunt, lit_up, glade.ground)]


def _sees(haunt: Haunt, party: Party, ground: str) -> bool:
    scentless = haunt.kind == "hound" and "felt_boots" in party.keepsakes
    if scentless or (ground[party.cell] == THICKET and not party.bright):
        return False
    sight = 1 if "moth_cloak" in party.keepsakes else HAUNTS[haunt.kind].sight[party.bright]
    return distance(haunt.cell, party.cell) <= sight


def _noticing(night: Night, haunt: Haunt, kind: HauntKind) -> Haunt:
    if haunt.timer:
        return haunt
    party, ground = night.party, night.ground
    felt = kind.entity and (night.glade.relentless or night.result().carrying_doll)
    if felt or _sees(haunt, party, ground):
        return replace(haunt, goal=party.cell, mood="hunts")
    if haunt.mood in ("hunts", "seeks") and distance(haunt.cell, haunt.goal) > 1:
        return replace(haunt, mood="seeks")
    if haunt.mood == "prowls" and distance(haunt.cell, haunt.goal) > 1 and night.glade.clock % 8:
        return haunt
    # The Entity haunts the very places that the party must go.
    places = cells_of(ERRANDS + CAIRN + EXIT, ground) if kind.entity else []
    places = sorted(cell for cell in places if distance(cell, haunt.cell) > 1)
    return replace(haunt, goal=night.dice.choice(places or CELLS), mood="prowls")


def _stands_still(night: Night, haunt: Haunt, kind: HauntKind) -> bool:
    running = kind.entity and night.glade.relentless and night.result().exit_open
    rests = kind.rests_every and night.glade.clock % kind.rests_every == 0 and not running
    if haunt.mood == "held" or rests:
        return True
    return haunt.kind == "shade" and night.party.bright and haunt.cell in night.glade.lit


def _towards(night: Night, haunt: Haunt, kind: HauntKind, taken: set[Cell]) -> Cell:
    ground, goal = night.ground, haunt.goal
    steps = steps_to(goal, ground.translate(_walls(kind.barriers)), "#")
    best, least = haunt.cell, (steps[haunt.cell], _crow_flight(haunt.cell, goal))
    for cell in ADJACENT[haunt.cell]:
        if steps[cell] <= least[0] and cell not in taken and ground[cell] not in kind.barriers:
            cost = steps[cell], _crow_flight(cell, goal)
            if cost < least:
                best, least = cell, cost
    return best


@lru_cache
def _walls(barriers: str) -> dict[int, str]:
    """Reduces the ground to what stops a haunt, so that new tokens spoil no cached route."""
    return str.maketrans({item: "#" if item in barriers else "." for item in _ITEMS})


def _crow_flight(one: Cell, other: Cell) -> int:
    down, right = one // SIZE - other // SIZE, one % SIZE - other % SIZE
    return down * down + right * right
