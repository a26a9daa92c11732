"""What the end of a move costs: the ground, the haunts as they step, and oil."""

from msgspec.structs import replace

from gridgames.core.grid import ADJACENT, Cell, distance
from gridgames.games.forest.rules import wood
from gridgames.games.forest.rules.events import Frightened, Noted, Touched
from gridgames.games.forest.rules.glade import Glade, Party
from gridgames.games.forest.rules.wood import (
    BOG,
    EFFIGY,
    GRASS,
    HAUNTS,
    STREAM,
    THICKET,
    TOKENS,
    HauntKind,
)
from gridgames.games.forest.rules.working_glade import Night, is_open

SATED_TURNS = 3


def frighten(night: Night, origin: Cell, item: str) -> None:
    """`item` is what lay in the party's cell as it arrived from `origin`."""
    causes = _ground_dread(night, night.party.cell, item)
    _haunts_step(night, causes, origin)
    _pay(night, causes)


def nearness_cost(glade: Glade, kind: HauntKind) -> int:
    cost, keepsakes = kind.dread + glade.menace, glade.party.keepsakes
    if kind.entity:
        return cost // 2 if "silver_bell" in keepsakes else cost
    return cost - 2 * ("knucklebone" in keepsakes)


def touch_cost(glade: Glade, kind: HauntKind) -> int:
    return max(0, kind.touch + glade.menace - 5 * ("red_thread" in glade.party.keepsakes))


def token_cost(party: Party, drain: int) -> int:
    """What is left of the tokens' drain, wherever the party stands."""
    cost = max(0, drain - 2 * ("worry_stone" in party.keepsakes and party.courage < 60))
    if party.bright and "storm_glass" in party.keepsakes:
        cost //= 2
    return 0 if party.ward else cost


def _ground_dread(night: Night, cell: Cell, item: str) -> dict[str, int]:
    """Only what was lit when the move was chosen can frighten, so the forecast is exact."""
    party, haunting, keepsakes = night.party, night.glade.haunting, night.party.keepsakes
    causes = {}
    if not party.bright and not ("old_map" in keepsakes and night.glade.clock % 2):
        causes["dark"] = haunting.turn_drain
    if item == THICKET and "bramble_coat" in keepsakes:
        return causes
    wading = item in (STREAM, BOG) and "waders" in keepsakes
    if item in wood.TOIL and not wading and not (item == THICKET and "felt_boots" in keepsakes):
        causes["toil"] = wood.TOIL[item]
    screened = "bramble_coat" in keepsakes and night.shows(THICKET, cell, 1)
    if wading or screened:
        return causes
    ground, lit = night.ground, night.glade.lit
    if not lit.issuperset(ADJACENT[cell]):
        ground = "".join([item if at in lit else GRASS for at, item in enumerate(ground)])
    cause, dread = "tokens", haunting.token_dread(ground, cell, TOKENS)
    if not dread and EFFIGY in ground and night.shows(EFFIGY, cell, 2):
        cause, dread = "effigy", haunting.token_drain
    if cost := token_cost(party, dread):
        causes[cause] = cost
    return causes


def _haunts_step(night: Night, causes: dict[str, int], origin: Cell) -> None:
    cell, keepsakes, glade = night.party.cell, night.party.keepsakes, night.glade
    sheltered = night.ground[cell] == THICKET and "bramble_coat" in keepsakes
    # The party can always push past, so that no haunt can shut it in: the two change places.
    pushing = any(haunt.cell == haunt.step == cell for haunt in night.haunts)
    for index, haunt in enumerate(night.haunts):
        kind = HAUNTS[haunt.kind]
        if pushing and haunt.step == origin:
            haunt = replace(haunt, step=haunt.cell)
        seen = (kind.entity or haunt.cell in glade.lit) and haunt.mood != "held"
        if haunt.step != cell:
            night.haunts[index] = replace(haunt, cell=haunt.step)
            if seen and haunt.step in ADJACENT[cell] and not sheltered:
                causes[haunt.kind] = causes.get(haunt.kind, 0) + nearness_cost(glade, kind)
            continue
        haunt = night.haunts[index] = replace(haunt, cell=origin) if haunt.cell == cell else haunt
        if seen:
            night.haunts[index] = replace(haunt, mood="held", timer=SATED_TURNS + 1)
            _touch(night, haunt.kind, causes)


def _touch(night: Night, name: str, causes: dict[str, int]) -> None:
    kind, party = HAUNTS[name], night.party
    if "hares_foot" in party.keepsakes and not party.charm_spent:
        night.party = replace(party, charm_spent=True)
        night.events.append(Noted("charm"))
        return
    night.events.append(Touched(name))
    causes[name] = causes.get(name, 0) + touch_cost(night.glade, kind)
    if name == "wisp":
        night.party = replace(party, oil=max(0, party.oil - wood.OIL_FLASK))
    elif kind.entity:
        glade, refuges = night.result(), [party.cell]
        for cell in refuges:  # Only where the party can walk to fetch them.
            refuges += [
                near for near in ADJACENT[cell] if near not in refuges and is_open(glade, near)
            ]
        refuges.sort()
        night.scatter(max(refuges, key=lambda cell: distance(cell, party.cell)))


def _pay(night: Night, causes: dict[str, int]) -> None:
    party = night.party
    courage = party.courage - (0 if night.cheat else sum(causes.values()))
    burns = party.bright and not ("lens" in party.keepsakes and night.glade.clock % 3)
    oil = max(0, party.oil - burns)
    if party.bright and not oil:
        night.events.append(Noted("out_of_oil"))
    night.events.append(Frightened(party.courage, causes, courage))
    night.party = replace(
        party,
        courage=courage,
        oil=oil,
        bright=party.bright and oil > 0,
        ward=max(0, party.ward - 1),
    )
