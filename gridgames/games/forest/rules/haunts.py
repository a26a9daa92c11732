"""The start of a turn: tokens land, new omens appear, and each haunt shows its next step."""

from functools import lru_cache

from msgspec.structs import replace

from gridgames.core.grid import ADJACENT, CELLS, Cell, cells_of, crow_flight, distance, steps_to
from gridgames.games.forest.rules import tokens
from gridgames.games.forest.rules.events import HauntPlanned
from gridgames.games.forest.rules.glade import Glade, Haunt, Party
from gridgames.games.forest.rules.wood import (
    CAIRN,
    ERRANDS,
    EXIT,
    HAUNTS,
    ITEMS,
    THICKET,
    HauntKind,
)
from gridgames.games.forest.rules.working_glade import Night


def begin_turn(night: Night, foretell: bool = True) -> None:
    """A bot that looks ahead does without new omens, which it could only invent."""
    night.glade = replace(night.glade, clock=night.glade.clock + 1)
    tokens.land(night)
    night.haunts = [
        replace(haunt, timer=haunt.timer - 1) if haunt.timer else haunt for haunt in night.haunts
    ]
    night.look()
    plan(night)
    night.glade = replace(night.glade, omens=tokens.new_omens(night) if foretell else ())


def plan(night: Night) -> None:
    """Each haunt notices what it can, and commits to a step."""
    taken = {haunt.cell for haunt in night.haunts}
    for index, before in enumerate(night.haunts):
        kind = HAUNTS[before.kind]
        haunt = _noticing(night, before, kind)
        step = haunt.cell if stands_still(night, haunt) else _towards(night, haunt, kind, taken)
        taken.add(step)
        night.haunts[index] = replace(haunt, step=step)
        night.events.append(HauntPlanned(haunt.kind, haunt.cell, step, haunt.mood, before.mood))


def drawn_by_light(glade: Glade) -> list[Haunt]:
    """Those that would begin to hunt if the lantern were turned up."""
    lit_up = replace(glade.party, bright=True)
    calm = [haunt for haunt in glade.haunts if haunt.mood != "hunts" and not haunt.timer]
    return [haunt for haunt in calm if _sees(haunt, lit_up, glade.ground)]


def sight(haunt: Haunt, party: Party) -> tuple[int, int]:
    """How far off it notices this party's lantern, low and bright; less than 0 for never."""
    if haunt.kind == "hound" and "felt_boots" in party.keepsakes:
        return -1, -1
    return (1, 1) if "moth_cloak" in party.keepsakes else HAUNTS[haunt.kind].sight


def _sees(haunt: Haunt, party: Party, ground: str) -> bool:
    if ground[party.cell] == THICKET and not party.bright:
        return False
    return distance(haunt.cell, party.cell) <= sight(haunt, party)[party.bright]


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


def stands_still(night: Night, haunt: Haunt) -> bool:
    kind = HAUNTS[haunt.kind]
    running = kind.entity and night.glade.relentless and night.result().exit_open
    rests = night.glade.clock % kind.rests_every == 0 and not running
    if haunt.mood == "held" or rests:
        return True
    return haunt.kind == "shade" and is_frozen(haunt, night.result())


def is_frozen(haunt: Haunt, glade: Glade) -> bool:
    return haunt.kind == "shade" and glade.party.bright and haunt.cell in glade.lit


def _towards(night: Night, haunt: Haunt, kind: HauntKind, taken: set[Cell]) -> Cell:
    ground, goal = night.ground, haunt.goal
    steps = steps_to(goal, ground.translate(_walls(kind.barriers)), "#")
    best, least = haunt.cell, (steps[haunt.cell], crow_flight(haunt.cell, goal))
    for cell in ADJACENT[haunt.cell]:
        if steps[cell] <= least[0] and cell not in taken and ground[cell] not in kind.barriers:
            cost = steps[cell], crow_flight(cell, goal)
            if cost < least:
                best, least = cell, cost
    return best


@lru_cache
def _walls(barriers: str) -> dict[int, str]:
    """Reduces the ground to what stops a haunt, so that new tokens spoil no cached route."""
    return str.maketrans({item: "#" if item in barriers else "." for item in ITEMS})
