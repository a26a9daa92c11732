"""A sector as something to look at: the board, the panels and the keypad's forecasts."""

from collections import defaultdict

from msgspec.structs import replace

from gridgames.campaign.telling import board_title
from gridgames.core.dice import chance_of_at_least
from gridgames.core.game import Pieces
from gridgames.core.grid import SIZE, Cell, direction_towards
from gridgames.core.scene import (
    ARROWS,
    Ability,
    Choice,
    Gauge,
    Panel,
    Role,
    Scene,
    Tile,
    fitted_label,
    grid_rows,
)
from gridgames.core.state import GameStatus
from gridgames.core.text import counted, percent
from gridgames.games.trek.campaign import forecast, helm, rules, weapons
from gridgames.games.trek.campaign.book import ARRIVAL, BOOK, DECOY, SIGNS, TERRAIN_TOPICS, WAKE
from gridgames.games.trek.campaign.classes import (
    BEACON,
    CLASSES,
    FREIGHTER,
    SOLID,
    SPACE,
    ShipClass,
)
from gridgames.games.trek.campaign.events import Fired, Moved
from gridgames.games.trek.campaign.forecast import Forecast
from gridgames.games.trek.campaign.helm import CLOAK, WARP
from gridgames.games.trek.campaign.patterns import AIMLESS
from gridgames.games.trek.campaign.sector import Sector, Ship, VoyageState
from gridgames.games.trek.campaign.weapons import TORPEDO, TRACTOR
from gridgames.games.trek.display import WRECK, ship_gauges

PLAYER = Tile("H", Role.PLAYER)
_ABILITY_PROMPTS = {TORPEDO: "Torpedo", TRACTOR: "Shove", WARP: "Warp"}
_MARKS = {glyph: topic.tile for glyph, topic in (TERRAIN_TOPICS | SIGNS).items() if topic.tile}


def scene(seen: VoyageState, aiming: str) -> Scene:
    sector, firing = seen.sector, seen.phase == "fire"
    playing = _in_play(seen)
    losses = forecast.crossfire(sector) if playing else {}
    tiles = board_tiles(sector, losses) if playing else plain_tiles(sector)
    legal = rules.actions(seen) if playing else []
    reach = (weapons.targets if firing else helm.destinations)(sector) if playing else {}
    keypad = {}
    for action in legal:
        if action[:-1] != aiming or action == CLOAK:
            continue
        if firing:
            outcome = forecast.of_shot(sector, action, reach.get(action), seen.mode.cheat)
            target = next((ship for ship in sector.ships if ship.cell == reach.get(action)), None)
            keypad[action[-1]] = _shot_choice(action, target, outcome)
        else:
            outcome = forecast.of_move(sector, action, reach[action], seen.mode.cheat)
            keypad[action[-1]] = _move_choice(action, outcome)
        if aiming:
            _preview(tiles, action, outcome)
    return Scene(
        tiles=tiles,
        focus=sector.player.cell,
        panels=(_ship_panel(sector), _task_panel(seen)),
        prompt=_ABILITY_PROMPTS.get(aiming, "Fire" if firing else "Move"),
        keypad=keypad,
        advice=_advice(firing, aiming, keypad),
        urgent=firing or bool(aiming),
        abilities=_abilities(sector, legal),
        aiming=aiming,
        asides=(_enemy_panel(sector, losses),),
    )


def pieces(seen: VoyageState) -> Pieces:
    sector, player = seen.sector, seen.sector.player
    enemies = [
        {"id": ship.id, **ship.facts(), "class": ship.kind, "damage": list(ship.systems.phasers)}
        for ship in sector.ships
        if ship.kind != FREIGHTER
    ]
    threats = [
        {"row": cell // SIZE, "col": cell % SIZE, "damage": damage, "piercing": piercing}
        for cell, damage, piercing in forecast.threats(sector)
        if sector.terrain[cell] not in SOLID and _in_play(seen)
    ]
    supplies = {"energy": player.energy, "torpedoes": player.torpedoes, "cloaked": player.cloaked}
    return Pieces(
        grid_rows(plain_tiles(sector)),
        player.facts() | supplies,
        sorted(enemies, key=lambda ship: str(ship["id"]).zfill(9)),
        {
            "objective": sector.objective,
            "progress": _progress(sector).reading,
            "fleet": _fleet_note(sector),
            "threats": threats,
        },
    )


def _in_play(seen: VoyageState) -> bool:
    return seen.status is GameStatus.PLAYING and seen.phase in ("move", "fire")


def ship_tile(ship: Ship) -> Tile:
    """Its strength on the left, its class, and its aim on the right."""
    kind, strength = CLASSES[ship.kind], ship.endurance
    aim = ""
    if ship.aim and kind.pattern in AIMLESS:
        aim = "○"
    elif ship.aim:
        shelling = kind.pattern == "shell"
        aim = ARROWS.get(direction_towards(ship.cell, int(ship.aim)) if shelling else ship.aim, "○")
    role = Role.GOAL if ship.kind == FREIGHTER else Role.ENEMY
    return Tile(ship.glyph, role, str(strength) if strength < 10 else "+", aim)


def plain_tiles(sector: Sector) -> dict[Cell, Tile]:
    """Everything but the coming fire."""
    player = sector.player
    tiles = {cell: _MARKS[ground] for cell, ground in enumerate(sector.terrain) if ground != SPACE}
    if player.last_seen != player.cell and (player.cloaked or player.last_seen != player.came_from):
        tiles.setdefault(player.last_seen, _MARKS[DECOY])
    for arrival in sector.arrivals:
        tiles[arrival.cell] = _MARKS[ARRIVAL]
    for lurker in sector.lurkers:
        under = tiles.get(lurker.came_from)
        tiles[lurker.came_from] = Tile(WAKE, Role.ENEMY, under.glyph if under else "")
    for ship in sector.ships:
        tiles[ship.cell] = ship_tile(ship)
    cloaked = Tile("H", Role.PLAYER, "(", ")")
    tiles[player.cell] = WRECK if not player.hull else cloaked if player.cloaked else PLAYER
    return tiles


def board_tiles(sector: Sector, losses: dict[Ship, int]) -> dict[Cell, Tile]:
    tiles = plain_tiles(sector)
    damage: dict[Cell, int] = defaultdict(int)
    pierced = set()
    for cell, amount, piercing in forecast.threats(sector):
        damage[cell] += amount
        if piercing:
            pierced.add(cell)
    ships = {ship.cell for ship in sector.ships}
    for ship, loss in losses.items():
        doomed = loss >= ship.endurance
        tiles[ship.cell] = replace(
            tiles[ship.cell], left="†" if doomed else tiles[ship.cell].left, left_role=Role.WARNING
        )
    for cell, amount in damage.items():
        under, number = tiles.get(cell), str(amount) if amount < 10 else "!"
        if cell == sector.player.cell:
            tiles[cell] = replace(tiles[cell], right="!")
        elif cell not in ships and sector.terrain[cell] not in SOLID:
            sign = "=" if cell in pierced else "-"
            left, left_role = (under.glyph, under.role) if under else ("", Role.PLAIN)
            tiles[cell] = Tile(sign, Role.DANGER, left, number, left_role)
    return tiles


def _preview(tiles: dict[Cell, Tile], action: str, outcome: Forecast) -> None:
    """Draw where an ability would go. Its directions never cross, so all show at once."""
    direction = action[-1]
    for event in outcome.events:
        match event:
            case Moved(0, _, landing, _):
                tiles[landing] = Tile(
                    f"[{tiles[landing].text[1] if landing in tiles else ' '}]", Role.SELECTED
                )
            case Fired(0, _, _, cells):
                tiles.update(dict.fromkeys(cells[:-1], Tile(ARROWS[direction], Role.ENERGY)))
                tiles[cells[-1]] = replace(tiles[cells[-1]], role=Role.SELECTED)
            case Moved(_, origin, landing, "pushed") if landing != origin:
                tiles[landing] = Tile(f"[{tiles[origin].glyph}]", Role.ENERGY)


def _cost(outcome: Forecast) -> tuple[str, Role]:
    low, high = outcome.damage
    if outcome.death_chance:
        return (
            "die" if outcome.death_chance == 1 else f"die {percent(outcome.death_chance)}",
            Role.DANGER,
        )
    if low != high:
        return "hurt", Role.WARNING
    if outcome.hull_loss:
        return f"-{high}!", Role.DANGER
    return (f"-{high}", Role.WARNING) if high else ("", Role.PLAIN)


def _move_choice(action: str, outcome: Forecast) -> Choice:
    cost, role = _cost(outcome)
    mark = "*" if outcome.phasers_reach and not outcome.death_chance else ""
    if outcome.clears and not cost:
        cost, role = "done", Role.GOOD
    label = fitted_label(ARROWS.get(action[-1], "stay"), cost + mark)
    return Choice(action, label, Role.ENERGY if mark and not cost else role, outcome.death_chance)


def _shot_choice(action: str, target: Ship | None, outcome: Forecast) -> Choice:
    cost, role = _cost(outcome)
    effect = "pass" if target is None else _effect(outcome, target)
    if role is Role.PLAIN and target is not None:
        role = Role.GOOD if effect.startswith(("kill", "break")) else Role.ENERGY
    return Choice(
        action, fitted_label(effect, "" if cost == "hurt" else cost), role, outcome.death_chance
    )


def _effect(outcome: Forecast, target: Ship) -> str:
    """What the player's own shot does to its target."""
    hits = forecast.own_hits(outcome, target)
    if not hits:
        return "push"
    before, after = hits[0].before, hits[-1].after
    if not after.hull:
        return "break" if isinstance(after, Ship) and CLASSES[after.kind].next_phase else "kill"
    low, high = hits[0].rolled_from
    if low == high and before.endurance < 100:
        return f"{before.endurance}>{after.endurance}"
    chance = chance_of_at_least(
        before.hull if hits[0].piercing else before.endurance, [(low, high)]
    )
    return f"kill {percent(chance)}" if chance else "hit"


def _advice(firing: bool, aiming: str, keypad: dict[str, Choice]) -> str:
    if aiming:
        return "Pick a direction, or Esc"
    if firing:
        return "Its strength, then your -N" if len(keypad) > 1 else "Too far for phasers"
    return "-N damage ! hull * phasers"


def _abilities(sector: Sector, legal: list[str]) -> tuple[Ability, ...]:
    player, ready = sector.player, {action[0] for action in legal}
    fitted = (
        (TORPEDO, f"torpedo x{player.torpedoes}", bool(player.torpedoes or player.max_energy)),
        (TRACTOR, f"shove {weapons.TRACTOR_COST}e", "tractor" in player.gear),
        (WARP, f"warp {helm.WARP_COST}e", player.systems.warp_range > 1),
        (
            CLOAK,
            f"cloaked {player.cloaked}" if player.cloaked else f"cloak {helm.cloak_cost(player)}e",
            player.systems.cloak,
        ),
    )
    return tuple(
        Ability(key, label, key in ready, key != CLOAK) for key, label, has in fitted if has
    )


def _ship_panel(sector: Sector) -> Panel:
    player = sector.player
    gauges: tuple[Gauge, ...] = ship_gauges(player)
    if player.max_energy:
        gauges += (
            Gauge("Energy", f"{player.energy}e", Role.EERIE, player.energy / player.max_energy),
        )
    return Panel("", gauges)


def _task_panel(seen: VoyageState) -> Panel:
    return Panel(
        board_title(BOOK, seen.journey), (_progress(seen.sector),), _fleet_note(seen.sector)
    )


def _fleet_note(sector: Sector) -> str:
    if not sector.fleet_due:
        return ""
    if not sector.fleet_columns:
        return f"fleet in {sector.fleet_due - sector.clock}"
    return "fleet is here"


def _progress(sector: Sector) -> Gauge:
    ships = sector.ships + sector.lurkers
    if sector.objective == "gate":
        beacons = sector.terrain.count(BEACON)
        return Gauge(
            "Reach gate O", f"{counted(beacons, 'beacon')} ?" if beacons else "open", Role.GOOD
        )
    if sector.objective == "hold":
        return Gauge("Hold out", counted(sector.hold_for, "turn"), Role.GOOD)
    if sector.objective == "protect":
        hull = sum(ship.hull for ship in ships if ship.kind == FREIGHTER)
        return Gauge("Guard F to gate O", f"hull {hull}", Role.GOOD)
    if sector.objective == "finale":
        boss = next((CLASSES[ship.kind] for ship in ships if CLASSES[ship.kind].boss), None)
        phase = "" if boss is None else _phase_count(boss)
        return Gauge(
            f"{boss.name.partition(',')[0]} {boss.glyph}" if boss else "Destroyed", phase, Role.GOOD
        )
    coming = len(sector.arrivals) + sector.reserve
    here = sum(ship.kind != FREIGHTER for ship in ships)
    return Gauge(
        "Destroy all", f"{here}, {coming} to come" if coming else f"{here} left", Role.GOOD
    )


def _phase_count(boss: ShipClass) -> str:
    phases = [kind for kind in CLASSES.values() if kind.glyph == boss.glyph]
    return f"phase {phases.index(boss) + 1} of {len(phases)}"


def _enemy_panel(sector: Sector, losses: dict[Ship, int]) -> Panel:
    """A row for each class."""
    readings: dict[str, list[str]] = defaultdict(list)
    for ship in sorted(sector.ships + sector.lurkers, key=lambda ship: ship.id):
        if ship.kind != FREIGHTER:
            readings[f"{ship.glyph} {CLASSES[ship.kind].name}"].append(
                f"{ship.shields}+{ship.hull}" + (f"-{losses[ship]}" if ship in losses else "")
            )
    gauges = []
    for label, strengths in readings.items():
        fits = len(label) + len(" ".join(strengths)) < 32
        gauges += [
            Gauge(label, reading) for reading in ([" ".join(strengths)] if fits else strengths)
        ]
    return Panel("Enemies", tuple(gauges), "shields+hull")
