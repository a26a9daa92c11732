"""One glade from a TOML file. docs/scenarios.md describes the keys."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import asdict

from gridgames.core.dice import Dice
from gridgames.core.errors import BadBoard
from gridgames.core.grid import CELLS, cells_of
from gridgames.core.text import as_id
from gridgames.games.forest.fear import Haunting
from gridgames.games.forest.present.book import STRAY
from gridgames.games.forest.rules import party as company
from gridgames.games.forest.rules import tokens, wood
from gridgames.games.forest.rules import turn as rules
from gridgames.games.forest.rules.generation import first_memory
from gridgames.games.forest.rules.glade import (
    HAUNT_LIMIT,
    PARTY_LIMIT,
    Friend,
    Glade,
    Haunt,
    Party,
    Stray,
)
from gridgames.games.forest.rules.party import FRIENDS, HAUNTING, KEEPSAKES
from gridgames.games.forest.rules.wood import ENTITIES, EXIT, GRASS, GROUND, HAUNTS
from gridgames.modes.scenario import Scenario, one_of, only_cell, parse

Count = Annotated[int, Meta(ge=0, le=999)]
Few = Annotated[int, Meta(ge=0, le=20)]
Company = Annotated[tuple[str, ...], Meta(max_length=PARTY_LIMIT)]


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    courage: Annotated[int, Meta(ge=1, le=999)] = HAUNTING.courage
    turn_drain: Count = HAUNTING.turn_drain
    token_drain: Count = HAUNTING.token_drain
    panic_below: Count = HAUNTING.panic_below
    panic_percent: Annotated[int, Meta(ge=0, le=100)] = HAUNTING.panic_percent
    panic_steps: Annotated[int, Meta(ge=1, le=10)] = HAUNTING.panic_steps
    new_tokens: tuple[Few, Few] = HAUNTING.new_tokens


class PartyTable(Struct, frozen=True, forbid_unknown_fields=True):
    courage: Annotated[int, Meta(ge=1, le=999)] | None = None
    oil: Count = 10
    friends: Company = ()
    keepsakes: Annotated[tuple[str, ...], Meta(max_length=32)] = ()


class ForestScenario(Scenario, kw_only=True, forbid_unknown_fields=True):
    entity: str = ENTITIES[0]
    relentless: bool = False
    mapped: bool = False
    lost_friends: Company = ()
    rules: Rules = Rules()
    party: PartyTable = PartyTable()


def load(text: str, dice: Dice) -> tuple[Scenario, dict[str, Any]]:
    scenario = parse(text, ForestScenario, "forest")
    kinds = {kind.glyph: name for name, kind in HAUNTS.items()}
    kinds[HAUNTS[ENTITIES[0]].glyph] = one_of("entity", scenario.entity, ENTITIES)
    cells = scenario.cells({"P", STRAY, *GROUND, *kinds}, "P, E, ground, a haunt")
    only_cell(cells, EXIT, "the exit")
    ground = "".join(
        item if (item := cells.get(cell, GRASS)) in GROUND else GRASS for cell in CELLS
    )
    party, haunting = _party(scenario, only_cell(cells, "P", "the party"))
    waiting = [cell for cell, item in cells.items() if item == STRAY]
    if len(waiting) != len(scenario.lost_friends):
        raise BadBoard(f"lost_friends: name one for each {STRAY}; the map has {len(waiting)}")
    friends = _friends("lost_friends", scenario.lost_friends, scenario.party.friends)
    placed = [Haunt(kinds[item], cell, cell, cell) for cell, item in cells.items() if item in kinds]
    _check(ground, len(placed))
    wanted = waiting + cells_of(wood.ERRANDS + wood.CAIRN + EXIT, ground)
    if set(wanted).intersection(tokens.cut_off(ground, party.cell)):
        raise BadBoard("map: the exit, an errand or a friend cannot be reached")
    if scenario.mapped:
        ground = ground.replace(wood.CAIRN, GRASS)
    glade = Glade(
        haunting=haunting,
        ground=ground,
        memory=ground if scenario.mapped else first_memory(ground),
        lit=frozenset(),
        party=party,
        haunts=tuple(placed),
        strays=tuple(Stray(*pair, new=True) for pair in zip(waiting, friends, strict=True)),
        relentless=scenario.relentless,
    )
    return scenario, {"glade": rules.open_glade(glade, dice)}


def _friends(key: str, names: tuple[str, ...], taken: tuple[str, ...] = ()) -> tuple[Friend, ...]:
    names = tuple(one_of(key, name, FRIENDS) for name in names)
    if len({*names, *map(as_id, taken)}) < len(names) + len(taken):
        raise BadBoard(f"{key}: a friend is named twice")
    return tuple(Friend(name, FRIENDS[name].uses) for name in names)


def _party(scenario: ForestScenario, cell: int) -> tuple[Party, Haunting]:
    table, haunting = scenario.party, Haunting(**asdict(scenario.rules))
    if haunting.new_tokens[0] > haunting.new_tokens[1]:
        raise BadBoard("rules.new_tokens: the fewest comes first")
    if (table.courage or 0) > haunting.courage:
        raise BadBoard(f"party.courage: above rules.courage, which is {haunting.courage}")
    party = Party(
        cell, table.courage or haunting.courage, table.oil, _friends("party.friends", table.friends)
    )
    for name in dict.fromkeys(
        one_of("party.keepsakes", name, KEEPSAKES) for name in table.keepsakes
    ):
        party, haunting = company.keep(party, haunting, name)
    return party, haunting


def _check(ground: str, haunt_count: int) -> None:
    if haunt_count > HAUNT_LIMIT:
        raise BadBoard(f"map: there may be at most {HAUNT_LIMIT} haunts")
    if ground.count(wood.KEY) > 1 or (wood.CAIRN in ground and wood.KEY not in ground):
        raise BadBoard(f"map: cairns need exactly one key {wood.KEY} among them")
    if not ground.count(wood.DOLL) == ground.count(wood.GRAVE) <= 1:
        raise BadBoard(f"map: one doll {wood.DOLL} goes with one grave {wood.GRAVE}")
    if sum(map(ground.count, wood.ERRANDS + wood.CAIRN)) > 6:
        raise BadBoard("map: there may be at most 6 errands and cairns")
