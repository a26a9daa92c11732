"""The party's move, and what it costs."""

from msgspec.structs import replace

from gridgames.core.grid import ADJACENT, NEIGHBOURS, PASS, Cell, cells_of, distance, within
from gridgames.games.forest.campaign import company, wood
from gridgames.games.forest.campaign.events import Frightened, Joined, Noted, Touched, Walked
from gridgames.games.forest.campaign.glade import PARTY_LIMIT, Glade
from gridgames.games.forest.campaign.night import Night, is_open
from gridgames.games.forest.campaign.wood import (
    BOG,
    CAIRN,
    CAMPFIRE,
    CHIME,
    EFFIGY,
    EXIT,
    GRASS,
    HAUNTS,
    STREAM,
    THICKET,
    TOKENS,
)

SATED_TURNS = 3


def steps(glade: Glade) -> dict[str, Cell]:
    here = glade.party.cell
    found = {key: cell for key, cell in NEIGHBOURS[here].items() if is_open(glade, cell)}
    found[PASS] = here
    return found


def way_out(glade: Glade) -> Cell | None:
    return glade.ground.index(EXIT) if glade.exit_open else None


def has_left(glade: Glade) -> bool:
    return glade.ground[glade.party.cell] == EXIT and glade.exit_open


def walk(night: Night, cell: Cell) -> None:
    """End a move in a cell: the party meets what is there, haunts step, and courage falls."""
    party, origin = night.party, night.party.cell
    night.party = replace(party, cell=cell, helped=False, trimmed=False)
    night.events.append(Walked(origin, cell))
    item = night.ground[cell]
    if item != GRASS:
        _meet(night, cell, item)
    if night.glade.strays:
        _gather(night, cell)
    if item == EXIT and night.glade.exit_open:
        return
    if cell == origin and "chalk" in party.keepsakes:
        _clear_tokens(night, cell)
    if "rowan_twig" in party.keepsakes:
        _wither_omens(night, cell)
    _make_noise(night, cell, item, moved=cell != origin)
    causes = _ground_dread(night, cell, item)
    _haunts_step(night, causes, origin)
    _pay(night, causes)


def _meet(night: Night, cell: Cell, item: str) -> None:
    keepsakes = night.party.keepsakes
    if item == CAMPFIRE:
        night.hearten("campfire", wood.CAMPFIRE_CHEER)
        if "ember" in keepsakes:
            night.party = company.refreshed(night.party)
            night.events.append(Noted("ember"))
    elif item == wood.OIL:
        night.party = replace(night.party, oil=night.party.oil + wood.OIL_FLASK)
        night.events.append(Noted("oil"))
    elif item in wood.ERRANDS and not (item == wood.GRAVE and wood.DOLL in night.ground):
        night.hearten(item, wood.ERRAND_CHEER + 4 * ("hymnal" in keepsakes))
        if item == wood.CHILD:
            night.party = replace(night.party, leading_child=True)
        if item == wood.KEY:
            night.ground = night.ground.replace(CAIRN, GRASS)
            memory = night.glade.memory.replace(CAIRN, GRASS)
            night.glade = replace(night.glade, memory=memory)
        if "tinderbox" in keepsakes:
            _clear_tokens(night, cell)
    else:
        return
    night.put(cell, GRASS)
    if item in wood.ERRANDS and night.result().exit_open:
        night.events.append(Noted("last_dash" if night.glade.relentless else "exit_open"))


def _gather(night: Night, cell: Cell) -> None:
    for stray in night.glade.strays:
        party = night.party
        if stray.cell == cell and len(party.friends) == PARTY_LIMIT:
            night.events.append(Noted("party_full"))
        elif stray.cell == cell:
            night.party = replace(party, friends=(*party.friends, stray.friend))
            others = tuple(other for other in night.glade.strays if other is not stray)
            night.glade = replace(night.glade, strays=others)
            night.events.append(Joined(stray.friend.name))
            if stray.new:
                night.party = replace(night.party, rescues=party.rescues + 1)
                night.hearten("rescue", wood.RESCUE_CHEER)


def _clear_tokens(night: Night, centre: Cell) -> None:
    for cell in within(centre, 2):
        if night.ground[cell] in TOKENS and cell in night.glade.lit:
            night.put(cell, GRASS)


def _wither_omens(night: Night, cell: Cell) -> None:
    glade = night.glade
    if cell in glade.omens:
        night.hearten("rowan", 4)
    night.glade = replace(glade, omens=tuple([at for at in glade.omens if distance(at, cell) > 1]))


def _make_noise(night: Night, cell: Cell, item: str, moved: bool) -> None:
    reach = wood.CHILD_NOISE * night.party.leading_child
    if "felt_boots" not in night.party.keepsakes:
        reach = max(reach, wood.NOISES.get(item, 0) * moved)
        if CHIME in night.ground and _seen_within(night, CHIME, cell, 1):
            reach = wood.CHIME_NOISE
    if item == wood.WAYSTONE and night.glade.stones_ring:
        reach = wood.PEAL_NOISE
    if reach:
        night.noise(cell, reach)


def _seen_within(night: Night, item: str, cell: Cell, reach: int) -> bool:
    lit = night.glade.lit
    return any(at in lit and distance(cell, at) <= reach for at in cells_of(item, night.ground))


def _ground_dread(night: Night, cell: Cell, item: str) -> dict[str, int]:
    """Only what was lit when the move was chosen can frighten, so the forecast is exact."""
    party, haunting, keepsakes = night.party, night.glade.haunting, night.party.keepsakes
    causes = {}
    if not party.bright:
        causes["dark"] = haunting.turn_drain
    if item == THICKET and "bramble_coat" in keepsakes:
        return causes
    wading = item in (STREAM, BOG) and "waders" in keepsakes
    if item in wood.TOIL and not wading and not (item == THICKET and "felt_boots" in keepsakes):
        causes["toil"] = wood.TOIL[item]
    screened = "bramble_coat" in keepsakes and _seen_within(night, THICKET, cell, 1)
    if party.ward or wading or screened:
        return causes
    ground, lit = night.ground, night.glade.lit
    if not lit.issuperset(ADJACENT[cell]):
        ground = "".join([item if at in lit else GRASS for at, item in enumerate(ground)])
    cause, dread = "tokens", haunting.token_dread(ground, cell, TOKENS)
    if not dread and EFFIGY in ground and _seen_within(night, EFFIGY, cell, 2):
        cause, dread = "effigy", haunting.token_drain
    if "worry_stone" in keepsakes and party.courage < 60:
        dread -= 2
    if dread > 0:
        causes[cause] = dread // 2 if party.bright and "storm_glass" in keepsakes else dread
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
                dread = kind.dread + glade.menace
                if kind.entity and "silver_bell" in keepsakes:
                    dread //= 2
                if not kind.entity and "knucklebone" in keepsakes:
                    dread -= 2
                causes[haunt.kind] = causes.get(haunt.kind, 0) + dread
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
    eased = 5 * ("red_thread" in party.keepsakes)
    causes[name] = causes.get(name, 0) + max(0, kind.touch + night.glade.menace - eased)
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
