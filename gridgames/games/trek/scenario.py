"""One sector from a TOML file. docs/scenarios.md describes the keys."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.errors import BadBoard
from gridgames.core.grid import ADJACENT, CELLS, FAR, SIZE, Cell, holds_any, steps_to
from gridgames.core.text import a_or_an
from gridgames.games.trek import outfitting
from gridgames.games.trek.generation import usual_physics
from gridgames.games.trek.rules import turn
from gridgames.games.trek.rules.battle import Battle
from gridgames.games.trek.rules.objectives import ally_of, lacks_its_gate, quarries
from gridgames.games.trek.rules.sector import SHIP_LIMIT, SPACE, Flagship, Physics, Sector, Ship
from gridgames.games.trek.starship import DAMAGE_LIMIT, PLAYER_ID, Damage, Systems, WarpRange
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.places import Destroy, Hold, Raid
from gridgames.modes.scenario import Scenario, one_of, only_cell, parse

_ENERGY = 6  # For a ship that has a use for some, and none of its own.
Points = Annotated[int, Meta(ge=0, le=100_000)]
Count = Annotated[int, Meta(ge=0, le=99)]


class Equipment(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    hull: Annotated[int, Meta(ge=1, le=100_000)] | None = None
    shields: Points | None = None
    shield_ratio: Annotated[float, Meta(ge=0, le=100)] | None = None
    # Its bounds are checked by hand: msgspec 0.23 crashes on a bounded int or a pair in one union.
    phasers: int | list[int] | None = None
    warp_range: WarpRange | None = None
    cloak: bool | None = None
    adaptive: bool | None = None
    piercing: bool | None = None
    regeneration: Points | None = None


class Rules(Equipment, frozen=True, kw_only=True, rename={"blast": "mine", "burn": "corona"}):
    """For every ship, unless its own table says otherwise."""

    torpedo: Damage | None = None
    collision: Damage | None = None
    blast: Damage | None = None
    burn: Damage | None = None
    fleet: Damage | None = None


class Player(Equipment, frozen=True, kw_only=True, forbid_unknown_fields=True):
    ship: str | None = None
    energy: Count | None = None
    torpedoes: Count | None = None
    upgrades: Annotated[tuple[str, ...], Meta(max_length=32)] = ()


class Squadron(
    Equipment, frozen=True, kw_only=True, forbid_unknown_fields=True, rename={"kind": "class"}
):
    kind: str
    letter: Annotated[str, Meta(pattern=r"\A[A-GI-NP-Za-wyz]\Z")] | None = None
    random: Annotated[int, Meta(ge=0, le=SHIP_LIMIT)] = 0


class TrekScenario(Scenario, kw_only=True, forbid_unknown_fields=True):
    objective: str | None = None
    hold_turns: Annotated[int, Meta(ge=1, le=999)] = 12
    fleet_arrives: Annotated[int, Meta(ge=0, le=999)] = 0
    rules: Rules = Rules()
    player: Player = Player()
    ships: Annotated[tuple[Squadron, ...], Meta(max_length=16)] = ()


def load(content: TrekContent, text: str, dice: Dice) -> tuple[Scenario, dict[str, Any]]:
    scenario = parse(text, TrekScenario, "trek")
    sector = _build(content, scenario, dice)
    _check_objective(content, sector)
    return scenario, {"sector": turn.enemies_move(Battle(content, sector, dice, []))}


def drawn_terrain(content: TrekContent, cells: dict[Cell, str]) -> str:
    ground = [
        letter if (letter := cells.get(cell, SPACE)) in content.at else SPACE for cell in CELLS
    ]
    for cell, letter in cells.items():
        if letter in content.at and (halo := content.at[letter].halo):
            for near in ADJACENT[cell]:
                ground[near] = (
                    content.terrain[halo].letter if ground[near] == SPACE else ground[near]
                )
    return "".join(ground)


def _build(content: TrekContent, scenario: TrekScenario, dice: Dice) -> Sector:
    squadrons = {letter: ("map", Squadron(kind=name)) for letter, name in content.by_letter.items()}
    scattered = []
    for number, squadron in enumerate(scenario.ships):
        key = f"ships[{number}]"
        squadron = replace(squadron, kind=one_of(f"{key}.class", squadron.kind, content.ships))
        letter = squadron.letter or content.ships[squadron.kind].letter
        if squadrons.get(letter, ("map",))[0] != "map":
            raise BadBoard(f"{key}.letter: an earlier table has {letter}")
        squadrons[letter] = key, squadron
        scattered += [(key, squadron)] * squadron.random
    cells = scenario.cells({"H", *content.at, *squadrons}, "H, a ship's letter, terrain")
    start = only_cell(cells, "H", "your ship")
    terrain = drawn_terrain(
        content, {cell: one for cell, one in cells.items() if one not in squadrons}
    )
    berths = [(cell, squadrons[letter]) for cell, letter in cells.items() if letter in squadrons]
    free = [cell for cell in CELLS if cell not in cells and terrain[cell] == SPACE]
    if len(berths) + len(scattered) > min(SHIP_LIMIT, len(berths) + len(free)):
        raise BadBoard(f"ships: there may be at most {SHIP_LIMIT}, and each needs a free cell")
    berths += zip(dice.take(free, len(scattered)), scattered, strict=True)
    ships = []
    for number, (cell, (key, squadron)) in enumerate(berths, 1):
        systems = _equipped(content.systems[squadron.kind], scenario.rules, squadron, key)
        numbers = number, systems, cell, cell, systems.shields, systems.hull
        ships.append(Ship(*numbers, kind=squadron.kind, letter=squadron.letter or ""))
    given = {name: getattr(scenario.rules, name) for name in Physics.__struct_fields__}
    offered = {name: content.objectives[name] for name in content.offered_objectives()}
    objective = one_of("objective", scenario.objective or next(iter(offered)), offered)
    return Sector(
        terrain=terrain,
        player=_flagship(content, scenario, start),
        ships=tuple(ships),
        objective=objective,
        physics=replace(
            usual_physics(content), **{name: one for name, one in given.items() if one is not None}
        ),
        fleet_due=scenario.fleet_arrives,
        hold_for=scenario.hold_turns if isinstance(offered[objective].win, Hold) else 0,
        next_id=len(ships) + 1,
    )


def _equipped(systems: Systems, common: Equipment, own: Equipment, key: str) -> Systems:
    chosen: dict[str, Any] = {}
    for table_key, table in ("rules", common), (key, own):
        given = {name: getattr(table, name) for name in Equipment.__struct_fields__}
        given = {name: value for name, value in given.items() if value is not None}
        if "shields" in given and "shield_ratio" in given:
            raise BadBoard(f"{table_key}.shield_ratio: give this or shields, not both")
        if table.phasers is not None:
            given["phasers"] = _damage_range(table.phasers, f"{table_key}.phasers")
        if "shields" in given:
            chosen.pop("shield_ratio", None)
        chosen |= given
    if (ratio := chosen.pop("shield_ratio", None)) is not None:
        chosen["shields"] = round(ratio * chosen.get("hull", systems.hull))
    return replace(systems, **chosen)


def _damage_range(given: int | list[int], key: str) -> tuple[int, int]:
    bounds = [given, given] if isinstance(given, int) else given
    if len(bounds) != 2 or not all(0 <= bound <= DAMAGE_LIMIT for bound in bounds):
        raise BadBoard(f"{key}: expected a number from 0 to {DAMAGE_LIMIT}, or a pair of them")
    if bounds[0] > bounds[1]:
        raise BadBoard(f"{key}: the least damage comes first")
    return bounds[0], bounds[1]


def _flagship(content: TrekContent, scenario: TrekScenario, cell: Cell) -> Flagship:
    wishes = scenario.player
    ship = Flagship.launch(PLAYER_ID, content.systems[content.rules.scenario_ship], cell)
    if wishes.ship is not None:
        ship = outfitting.launch(content, one_of("player.ship", wishes.ship, content.starts), 1)
    systems = _equipped(ship.systems, scenario.rules, wishes, "player")
    upgrades = tuple(one_of("player.upgrades", name, content.upgrades) for name in wishes.upgrades)
    actions = [action for name in upgrades if (action := content.upgrades[name].action)]
    needs_energy = systems.cloak or systems.warp_range > 1 or any(one.key == "s" for one in actions)
    usual_energy = ship.energy or (_ENERGY if needs_energy else 0)
    energy = usual_energy if wishes.energy is None else wishes.energy
    ship = replace(
        Flagship.launch(PLAYER_ID, systems, cell),
        max_energy=energy,
        energy=energy,
        torpedoes=ship.torpedoes if wishes.torpedoes is None else wishes.torpedoes,
        last_seen=cell,
        gear=ship.gear,
    )
    for name in upgrades:
        if not outfitting.can_fit(content, ship, name):
            raise BadBoard(f"player.upgrades: {name} is fitted already, or needs a system you lack")
        if ship.systems.warp_range + content.upgrades[name].gives.warp_range >= SIZE:
            raise BadBoard(f"player.upgrades: {name} would take warp_range past {SIZE - 1}")
        ship = outfitting.fit(content, ship, name)
    return ship


def _is_like(content: TrekContent, ally: str, other: str) -> bool:
    return bool(content.ships[ally].moves) == bool(content.ships[other].moves)


def _check_objective(content: TrekContent, sector: Sector) -> None:
    terrain, objective, win = (
        sector.terrain,
        sector.objective,
        content.objectives[sector.objective].win,
    )
    allies = sum(ship.kind in content.allies for ship in sector.ships)
    wanted, ally = content.objectives[objective].ally, ally_of(content, sector)
    if wanted and (allies != 1 or (ally and not _is_like(content, ally.kind, wanted))):
        ship = content.ships[wanted]
        raise BadBoard(f"objective: {objective} needs one {ship.name} {ship.letter}")
    if isinstance(win, Raid) and not quarries(content, sector):
        ship = content.ships[win.enemy]
        raise BadBoard(f"objective: {objective} needs {a_or_an(ship.name)} {ship.letter}")
    if isinstance(win, Hold) and win.counts == "zone" and not holds_any(terrain, content.zones):
        raise BadBoard(f"objective: {objective} needs {content.zones} on the map")
    if ally and not wanted:
        raise BadBoard(f"objective: {objective} has no use for a {content.ships[ally.kind].name}")
    if lacks_its_gate(content, sector):
        raise BadBoard(f"objective: {objective} needs one gate {content.gate} on the map")
    if isinstance(win, Destroy | Hold) and not sector.ships:
        raise BadBoard(f"objective: {objective} needs an enemy ship")
    harmful = content.solid + content.burning
    convoy = ally and content.ships[ally.kind].moves
    if (
        ally
        and convoy
        and steps_to(terrain.index(content.gate), terrain, harmful)[ally.cell] == FAR
    ):
        raise BadBoard(f"map: the {content.ships[ally.kind].name} has no safe way to the gate")
    steps = steps_to(sector.player.cell, terrain, content.solid)
    goals = [cell for cell in CELLS if terrain[cell] in (content.gate, content.beacon)]
    if any(steps[cell] == FAR for cell in goals) and not sector.player.has_warp:
        raise BadBoard("map: the gate or a beacon cannot be reached")
