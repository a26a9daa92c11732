"""One sector from a TOML file. docs/scenarios.md describes the keys."""

from typing import Annotated, Any, cast

from msgspec import Meta, Struct
from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.errors import BadBoard
from gridgames.core.grid import ADJACENT, CELLS, FAR, Cell, steps_to
from gridgames.games.trek.present.book import BOOK
from gridgames.games.trek.rules import outfitting
from gridgames.games.trek.rules import turn as rules
from gridgames.games.trek.rules.classes import CLASSES, FREIGHTER
from gridgames.games.trek.rules.sector import SHIP_LIMIT, Flagship, Objective, Physics, Sector, Ship
from gridgames.games.trek.rules.terrain import BEACON, CORONA, GATE, SOLID, SPACE, STAR, TERRAIN
from gridgames.games.trek.starship import DAMAGE_LIMIT, PLAYER_ID, Damage, Systems, WarpRange
from gridgames.modes.scenario import Scenario, one_of, only_cell, parse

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


class Rules(Equipment, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """For every ship, unless its own table says otherwise."""

    torpedo: Damage | None = None
    collision: Damage | None = None
    mine: Damage | None = None
    corona: Damage | None = None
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
    objective: str = "destroy"
    hold_turns: Annotated[int, Meta(ge=1, le=999)] = 12
    fleet_arrives: Annotated[int, Meta(ge=0, le=999)] = 0
    rules: Rules = Rules()
    player: Player = Player()
    ships: Annotated[tuple[Squadron, ...], Meta(max_length=16)] = ()


def load(text: str, dice: Dice) -> tuple[Scenario, dict[str, Any]]:
    scenario = parse(text, TrekScenario, "trek")
    return scenario, {"sector": _build(scenario, dice)}


def _build(scenario: TrekScenario, dice: Dice) -> Sector:
    squadrons = {
        kind.glyph: ("map", Squadron(kind=name)) for name, kind in reversed(CLASSES.items())
    }
    scattered = []
    for number, squadron in enumerate(scenario.ships):
        key = f"ships[{number}]"
        squadron = replace(squadron, kind=one_of(f"{key}.class", squadron.kind, CLASSES))
        kind = CLASSES[squadron.kind]
        if squadrons.get(squadron.letter or kind.glyph, ("map",))[0] != "map":
            raise BadBoard(f"{key}.letter: an earlier table has {squadron.letter or kind.glyph}")
        squadrons[squadron.letter or kind.glyph] = key, squadron
        scattered += [(key, squadron)] * squadron.random
    cells = scenario.cells({"H", *TERRAIN, *squadrons}, "H, a ship's letter, terrain")
    start = only_cell(cells, "H", "your ship")
    terrain = _terrain(cells)
    berths = [(cell, squadrons[glyph]) for cell, glyph in cells.items() if glyph in squadrons]
    free = [cell for cell in CELLS if cell not in cells and terrain[cell] == SPACE]
    if len(berths) + len(scattered) > min(SHIP_LIMIT, len(berths) + len(free)):
        raise BadBoard(f"ships: there may be at most {SHIP_LIMIT}, and each needs a free cell")
    berths += zip(dice.take(free, len(scattered)), scattered, strict=True)
    ships = []
    for number, (cell, (key, squadron)) in enumerate(berths, 1):
        systems = _equipped(CLASSES[squadron.kind].systems, scenario.rules, squadron, key)
        ships.append(
            replace(
                Ship.launch(number, systems, cell), kind=squadron.kind, letter=squadron.letter or ""
            )
        )
    numbers = {name: getattr(scenario.rules, name) for name in Physics.__struct_fields__}
    objective = cast(Objective, one_of("objective", scenario.objective, BOOK.objectives))
    sector = Sector(
        terrain=terrain,
        player=_flagship(scenario, start),
        ships=tuple(ships),
        objective=objective,
        physics=Physics(**{name: value for name, value in numbers.items() if value is not None}),
        fleet_due=scenario.fleet_arrives,
        hold_for=scenario.hold_turns if objective == "hold" else 0,
        next_id=len(ships) + 1,
    )
    _check_objective(sector)
    return rules.open_sector(sector, dice)


def _terrain(cells: dict[Cell, str]) -> str:
    ground = [glyph if (glyph := cells.get(cell, SPACE)) in TERRAIN else SPACE for cell in CELLS]
    for cell in CELLS:
        if ground[cell] == SPACE and any(cells.get(other) == STAR for other in ADJACENT[cell]):
            ground[cell] = CORONA
    return "".join(ground)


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


def _flagship(scenario: TrekScenario, cell: Cell) -> Flagship:
    """Unless it names one of the campaign's ships, it is the classic one."""
    wishes = scenario.player
    ship = Flagship.launch(PLAYER_ID, CLASSES["classic"].systems, cell)
    if wishes.ship is not None:
        ship = outfitting.launch(one_of("player.ship", wishes.ship, outfitting.HULLS), 1)
    systems = _equipped(ship.systems, scenario.rules, wishes, "player")
    upgrades = [one_of("player.upgrades", name, outfitting.UPGRADES) for name in wishes.upgrades]
    needs_energy = systems.cloak or systems.warp_range > 1 or "tractor" in upgrades
    energy = (ship.energy or 6 * needs_energy) if wishes.energy is None else wishes.energy
    ship = replace(
        Flagship.launch(PLAYER_ID, systems, cell),
        max_energy=energy,
        energy=energy,
        torpedoes=ship.torpedoes if wishes.torpedoes is None else wishes.torpedoes,
        last_seen=cell,
        gear=ship.gear,
    )
    for name in upgrades:
        if not outfitting.can_fit(ship, name):
            raise BadBoard(f"player.upgrades: {name} is fitted already, or needs a system you lack")
        ship = outfitting.fit(ship, name)
    if ship.systems.warp_range > 9:
        raise BadBoard("player.upgrades: long_coils would take warp_range past 9")
    return ship


def _check_objective(sector: Sector) -> None:
    terrain, objective = sector.terrain, sector.objective
    freighters = sum(ship.kind == FREIGHTER for ship in sector.ships)
    if freighters != (objective == "protect"):
        raise BadBoard("objective: protect needs one freighter F, and no other objective has any")
    if sector.lacks_its_gate:
        raise BadBoard(f"objective: {objective} needs one gate {GATE} on the map")
    if objective in ("destroy", "hold") and not sector.ships:
        raise BadBoard(f"objective: {objective} needs an enemy ship")
    for ship in sector.ships:
        if (
            ship.kind == FREIGHTER
            and steps_to(terrain.index(GATE), terrain, SOLID + CORONA)[ship.cell] == FAR
        ):
            raise BadBoard("map: the freighter has no safe way to the gate")
    steps = steps_to(sector.player.cell, terrain, SOLID)
    walled_off = any(steps[cell] == FAR for cell in CELLS if terrain[cell] in (GATE, BEACON))
    if walled_off and not sector.player.has_warp:
        raise BadBoard("map: the gate or a beacon cannot be reached")
