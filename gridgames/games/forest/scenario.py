"""One glade from a TOML file. docs/scenarios.md describes the keys."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from gridgames.core.dice import Dice
from gridgames.core.errors import BadBoard
from gridgames.core.grid import CELLS, Cell, cells_of
from gridgames.games.forest.fear import Haunting
from gridgames.games.forest.present.descriptions import STRAY
from gridgames.games.forest.rules import tokens, turn
from gridgames.games.forest.rules.generation import first_memory
from gridgames.games.forest.rules.glade import (
    GRASS,
    HAUNT_LIMIT,
    PARTY_LIMIT,
    Friend,
    Glade,
    Haunt,
    Party,
    Stray,
)
from gridgames.games.forest.rules.party import keep
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.modes.scenario import Scenario, one_of, only_cell, parse

Count = Annotated[int, Meta(ge=0, le=999)]
Few = Annotated[int, Meta(ge=0, le=20)]
Company = Annotated[tuple[str, ...], Meta(max_length=PARTY_LIMIT)]
_MOST_ERRANDS = 6


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    courage: Annotated[int, Meta(ge=1, le=999)] | None = None
    turn_drain: Count | None = None
    token_drain: Count | None = None
    panic_below: Count | None = None
    panic_percent: Annotated[int, Meta(ge=0, le=100)] | None = None
    panic_steps: Annotated[int, Meta(ge=1, le=10)] | None = None
    new_tokens: tuple[Few, Few] | None = None


class PartyTable(Struct, frozen=True, forbid_unknown_fields=True):
    courage: Annotated[int, Meta(ge=1, le=999)] | None = None
    oil: Count = 10
    friends: Company = ()
    keepsakes: Annotated[tuple[str, ...], Meta(max_length=32)] = ()


class ForestScenario(Scenario, kw_only=True, forbid_unknown_fields=True):
    entity: str | None = None
    relentless: bool = False
    mapped: bool = False
    lost_friends: Company = ()
    rules: Rules = Rules()
    party: PartyTable = PartyTable()


def load(content: ForestContent, text: str, dice: Dice) -> tuple[Scenario, dict[str, Any]]:
    scenario = parse(text, ForestScenario, "forest")
    entity = one_of("entity", scenario.entity or content.entities_of(0)[0], content.entities)
    kinds = haunts_by_letter(content, entity)
    cells = scenario.cells({"P", STRAY, *content.at, *kinds}, "P, E, ground, a haunt")
    party, haunting = _party(content, scenario, only_cell(cells, "P", "the party"))
    glade = drawn_glade(content, cells, kinds, party, haunting)
    waiting = [cell for cell, item in cells.items() if item == STRAY]
    if len(waiting) != len(scenario.lost_friends):
        raise BadBoard(f"lost_friends: name one for each {STRAY}; the map has {len(waiting)}")
    friends = _friends(content, "lost_friends", scenario.lost_friends, party.friends)
    wanted = waiting + cells_of(content.tasks + content.exit, glade.ground)
    if set(wanted).intersection(tokens.cut_off(content, glade.ground, party.cell)):
        raise BadBoard("map: the exit, an errand or a friend cannot be reached")
    if scenario.mapped:
        ground = glade.ground.replace(content.decoy, GRASS)
        glade = replace(glade, ground=ground, memory=ground)
    strays = tuple(Stray(*pair, new=True) for pair in zip(waiting, friends, strict=True))
    glade = replace(glade, strays=strays, relentless=scenario.relentless)
    return scenario, {"glade": turn.open_glade(content, glade, dice)}


def haunts_by_letter(content: ForestContent, preferred: str) -> dict[str, str]:
    return {content.haunts[name].letter: name for name in (*content.haunts, preferred)}


def drawn_glade(
    content: ForestContent,
    cells: dict[Cell, str],
    kinds: dict[str, str],
    party: Party,
    haunting: Haunting,
) -> Glade:
    only_cell(cells, content.exit, "the exit")
    drawn = {cell: item for cell, item in cells.items() if item in content.at and item not in kinds}
    ground = "".join(drawn.get(cell, GRASS) for cell in CELLS)
    haunts = tuple(
        Haunt(kinds[item], cell, cell, cell) for cell, item in cells.items() if item in kinds
    )
    if len(haunts) > HAUNT_LIMIT:
        raise BadBoard(f"map: there may be at most {HAUNT_LIMIT} haunts")
    _check_errands(content, ground)
    return Glade(haunting, ground, first_memory(content, ground), frozenset(), party, haunts)


def _friends(
    content: ForestContent, key: str, names: tuple[str, ...], taken: tuple[Friend, ...] = ()
) -> tuple[Friend, ...]:
    names = tuple(one_of(key, name, content.friends) for name in names)
    if len({*names, *[friend.name for friend in taken]}) < len(names) + len(taken):
        raise BadBoard(f"{key}: a friend is named twice")
    return tuple(Friend(name, content.friends[name].uses) for name in names)


def _party(content: ForestContent, scenario: ForestScenario, cell: int) -> tuple[Party, Haunting]:
    given = {name: value for name, value in asdict(scenario.rules).items() if value is not None}
    table, haunting = scenario.party, replace(content.rules.haunting, **given)
    if haunting.new_tokens[0] > haunting.new_tokens[1]:
        raise BadBoard("rules.new_tokens: the fewest comes first")
    if (table.courage or 0) > haunting.courage:
        raise BadBoard(f"party.courage: above rules.courage, which is {haunting.courage}")
    friends = _friends(content, "party.friends", table.friends)
    party = Party(cell, table.courage or haunting.courage, table.oil, friends)
    keepsakes = [one_of("party.keepsakes", name, content.upgrades) for name in table.keepsakes]
    for name in dict.fromkeys(keepsakes):
        party, haunting = keep(content, party, haunting, name)
    return party, haunting


def _check_errands(content: ForestContent, ground: str) -> None:
    def named(letter: str) -> str:
        return f"{content.at[letter].name.lower()} {letter}"

    key, decoy = content.key, content.decoy
    if ground.count(key) > 1 or (decoy in ground and key not in ground):
        raise BadBoard(
            f"map: {content.at[decoy].name.lower()}s need exactly one {named(key)} among them"
        )
    for second, first in content.needed_first.items():
        if not ground.count(first) == ground.count(second) <= 1:
            raise BadBoard(f"map: one {named(first)} goes with one {named(second)}")
    if sum(map(ground.count, content.tasks)) > _MOST_ERRANDS:
        raise BadBoard(f"map: there may be at most {_MOST_ERRANDS} errands and decoys")
