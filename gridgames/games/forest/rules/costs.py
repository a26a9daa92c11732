"""What the end of a move costs: the ground, the haunts as they step, and oil."""

from msgspec.structs import replace

from gridgames.core.grid import ADJACENT, Cell, distance
from gridgames.games.forest.rules.events import Charmed, Frightened, Noted, Touched
from gridgames.games.forest.rules.working_glade import WorkingGlade, is_open
from gridgames.games.forest.vocabulary.entries import HauntKind, Scatter

SATED_TURNS = 3


def frighten(now: WorkingGlade, origin: Cell, item: str) -> None:
    """`item` is what lay in the party's cell as it arrived from `origin`."""
    causes = _ground_costs(now, item)
    _haunts_step(now, causes, origin, item)
    _pay(now, causes, item)


def eased(now: WorkingGlade, cost: str, amount: int, item: str = "") -> int:
    """What keepsakes leave of a cost: on `item`, or without it wherever the party may stand."""
    if cost not in now.kit.eases:
        return amount
    eases = [ease for ease in now.kit.eases[cost] if ease.holds(now, item)]
    amount = max(0, amount - sum([ease.by for ease in eases]))
    for ease in eases:
        if ease.to:
            amount = amount // 2 if ease.to == "half" else 0
    return amount


def nearness_cost(now: WorkingGlade, kind: HauntKind, item: str = "") -> int:
    cost = "entity" if kind.id in now.content.entities else "haunts"
    return eased(now, cost, kind.dread + now.glade.menace, item)


def touch_cost(now: WorkingGlade, kind: HauntKind, item: str = "") -> int:
    return eased(now, "touch", kind.touch + now.glade.menace, item)


def token_cost(now: WorkingGlade, item: str = "") -> int:
    return 0 if now.party.ward else eased(now, "tokens", now.glade.haunting.token_drain, item)


def _ground_costs(now: WorkingGlade, item: str) -> dict[str, int]:
    causes, ground = {}, now.content.at.get(item)
    if not now.party.bright and (dark := eased(now, "dark", now.glade.haunting.turn_drain, item)):
        causes["dark"] = dark
    if ground and ground.toil and (toil := eased(now, "toil", ground.toil, item)):
        causes["toil"] = toil
    if (cause := _token_in_reach(now)) and (dread := token_cost(now, item)):
        causes[cause] = dread
    return causes


def _token_in_reach(now: WorkingGlade) -> str:
    """Only what was lit when the move was chosen can frighten, so the forecast is exact."""
    content, ground, here, lit = now.content, now.ground, now.party.cell, now.glade.lit
    for cell in ADJACENT[here]:
        if ground[cell] in content.tokens and cell in lit:
            return "tokens"
    for letter, reach in content.far_tokens.items():
        if letter in ground and now.shows(letter, here, reach):
            return content.at[letter].id
    return ""


def _haunts_step(now: WorkingGlade, causes: dict[str, int], origin: Cell, item: str) -> None:
    cell, content = now.party.cell, now.content
    # The party can always push past, so that no haunt can shut it in: the two change places.
    pushing = any(haunt.cell == haunt.step == cell for haunt in now.haunts)
    for index, haunt in enumerate(now.haunts):
        if pushing and haunt.step == origin:
            haunt = replace(haunt, step=haunt.cell)
        if haunt.step != cell:
            now.haunts[index] = replace(haunt, cell=haunt.step)
        elif haunt.cell == cell:
            now.haunts[index] = replace(haunt, cell=origin)
        else:
            now.haunts[index] = haunt
        near = haunt.step == cell or haunt.step in ADJACENT[cell]
        if not near or haunt.mood == "held" or not content.is_shown(now.glade, haunt):
            continue
        kind = content.haunts[haunt.kind]
        if haunt.step == cell:
            now.haunts[index] = replace(now.haunts[index], mood="held", timer=SATED_TURNS + 1)
            _touch(now, kind, causes, item)
        elif dread := nearness_cost(now, kind, item):
            causes[kind.id] = causes.get(kind.id, 0) + dread


def _touch(now: WorkingGlade, kind: HauntKind, causes: dict[str, int], item: str) -> None:
    party = now.party
    if now.kit.charm and not party.charm_spent:
        now.party = replace(party, charm_spent=True)
        now.events.append(Charmed(now.kit.charm))
        return
    drunk = min(party.oil, kind.thirst)
    now.events.append(Touched(kind.id, drunk))
    causes[kind.id] = causes.get(kind.id, 0) + touch_cost(now, kind, item)
    now.party = replace(party, oil=party.oil - drunk)
    if kind.has(Scatter):
        glade, refuges = now.result(), [party.cell]
        for cell in refuges:  # Only where the party can walk to fetch them.
            refuges += [
                near
                for near in ADJACENT[cell]
                if near not in refuges and is_open(now.content, glade, near)
            ]
        now.scatter(max(sorted(refuges), key=lambda cell: distance(cell, party.cell)))


def _pay(now: WorkingGlade, causes: dict[str, int], item: str) -> None:
    party = now.party
    courage = party.courage - (0 if now.cheat else sum(causes.values()))
    oil = max(0, party.oil - eased(now, "oil", 1, item)) if party.bright else party.oil
    if party.bright and not oil:
        now.events.append(Noted("out_of_oil"))
    now.events.append(Frightened(party.courage, causes, courage))
    now.party = replace(
        party,
        courage=courage,
        oil=oil,
        bright=party.bright and oil > 0,
        ward=max(0, party.ward - 1),
    )
