"""A sector as something to look at: its scene, and the same as data."""

from collections import defaultdict

from gridgames.core.game import Pieces
from gridgames.core.grid import spot
from gridgames.core.scene import Ability, Gauge, Panel, Role, Scene, grid_rows
from gridgames.core.state import GameStatus
from gridgames.core.text import counted
from gridgames.games.trek.display import ship_gauges
from gridgames.games.trek.present.book import BOOK
from gridgames.games.trek.present.keypad import advice, move_choice, shot_choice
from gridgames.games.trek.present.tiles import board_tiles, covered_signs, plain_tiles, preview
from gridgames.games.trek.rules import forecast, helm, weapons
from gridgames.games.trek.rules import turn as rules
from gridgames.games.trek.rules.classes import CLASSES, FREIGHTER, ShipClass
from gridgames.games.trek.rules.helm import CLOAK, WARP
from gridgames.games.trek.rules.sector import Sector, Ship, VoyageState
from gridgames.games.trek.rules.terrain import BEACON, SOLID
from gridgames.games.trek.rules.weapons import TORPEDO, TRACTOR
from gridgames.modes.journey import SET_PIECE
from gridgames.modes.journey_text import board_title

_ABILITY_PROMPTS = {TORPEDO: "Torpedo", TRACTOR: "Shove", WARP: "Warp"}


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
            keypad[action[-1]] = shot_choice(sector, action, target, outcome, losses)
        else:
            outcome = forecast.of_move(sector, action, reach[action], seen.mode.cheat)
            savable = bool(outcome.death_chance) and not all(
                shot.death_chance
                for shot in forecast.of_shots_after(sector, action, reach[action]).values()
            )
            keypad[action[-1]] = move_choice(sector, action, outcome, losses, savable)
        if aiming:
            preview(tiles, action, outcome)
    return Scene(
        tiles=tiles,
        focus=sector.player.cell,
        panels=(_ship_panel(sector), _task_panel(seen, losses)),
        prompt=_ABILITY_PROMPTS.get(aiming, "Fire" if firing else "Move"),
        keypad=keypad,
        advice="Pick a direction, or Esc" if aiming else advice(keypad, firing),
        urgent=firing or bool(aiming),
        abilities=_abilities(sector, legal),
        aiming=aiming,
        asides=(_enemy_panel(sector, losses),),
        notes=covered_signs(sector, tiles) if playing else (),
        enemies=len(sector.ships + sector.lurkers + sector.arrivals),
    )


def pieces(seen: VoyageState) -> Pieces:
    sector, player = seen.sector, seen.sector.player
    enemies = [
        {"id": ship.id, **ship.facts(), "class": ship.kind, "damage": list(ship.systems.phasers)}
        for ship in sector.ships
        if ship.kind != FREIGHTER
    ]
    threats = [
        {
            **spot(threat.cell),
            "damage": threat.damage,
            "piercing": threat.piercing,
            "by": threat.source if threat.ship_id is None else threat.ship_id,
            "source": threat.source,
        }
        for threat in forecast.threats(sector)
        if sector.terrain[threat.cell] not in SOLID and _in_play(seen)
    ]
    supplies = {"energy": player.energy, "torpedoes": player.torpedoes, "cloaked": player.cloaked}
    return Pieces(
        grid_rows(plain_tiles(sector)),
        player.facts() | supplies,
        sorted(enemies, key=lambda ship: str(ship["id"]).zfill(9)),
        {
            "objective": sector.objective,
            "progress": _progress(sector, {}).reading,
            "fleet": _fleet_note(sector),
            "threats": threats,
            "arrivals": [spot(arrival.cell) for arrival in sector.arrivals],
        },
    )


def _in_play(seen: VoyageState) -> bool:
    return seen.status is GameStatus.PLAYING and seen.phase in ("move", "fire")


def _abilities(sector: Sector, legal: list[str]) -> tuple[Ability, ...]:
    player, ready = sector.player, {action[0] for action in legal}
    abilities = []
    if player.torpedoes or sector.pool:
        label, spoken = f"torpedo x{player.torpedoes}", f"a torpedo, {player.torpedoes} left"
        abilities.append(Ability(TORPEDO, label, TORPEDO in ready, spoken=spoken))
    equipment = rules.equipment(player)
    for key, name in (TRACTOR, "shove"), (WARP, "warp"), (CLOAK, "cloak"):
        _, fitted, cost = equipment[key]
        label = (
            f"cloaked {player.cloaked}" if key == CLOAK and player.cloaked else f"{name} {cost}e"
        )
        if fitted:
            abilities.append(
                Ability(key, label, key in ready, key != CLOAK, f"{name}, {cost} energy")
            )
    return tuple(abilities)


def _ship_panel(sector: Sector) -> Panel:
    player = sector.player
    gauges: tuple[Gauge, ...] = ship_gauges(player)
    if player.max_energy:
        gauges += (
            Gauge(
                "Energy",
                f"{player.energy}e",
                Role.EERIE,
                player.energy / player.max_energy,
                f"Energy {player.energy}",
            ),
        )
    return Panel("", gauges)


def _task_panel(seen: VoyageState, losses: dict[Ship, int]) -> Panel:
    sector = seen.sector
    return Panel(board_title(BOOK, seen.journey), (_progress(sector, losses),), _fleet_note(sector))


def _fleet_note(sector: Sector) -> str:
    if not sector.fleet_due:
        return ""
    if not sector.fleet_columns:
        return f"fleet in {sector.fleet_due - sector.clock}"
    return "fleet is here"


def _progress(sector: Sector, losses: dict[Ship, int]) -> Gauge:
    ships = sector.ships + sector.lurkers
    if sector.objective == "gate":
        beacons = counted(sector.terrain.count(BEACON), "beacon")
        if BEACON not in sector.terrain:
            return Gauge("Reach gate O", "open", Role.GOOD, spoken="the gate is open")
        return Gauge("Reach gate O", f"{beacons} ?", Role.GOOD, spoken=f"{beacons}, then the gate")
    if sector.objective == "hold":
        return Gauge("Hold out", counted(sector.hold_for, "turn"), Role.GOOD)
    if sector.objective == "protect":
        return _convoy(sector, losses)
    if sector.objective == SET_PIECE:
        boss = next((CLASSES[ship.kind] for ship in ships if CLASSES[ship.kind].boss), None)
        if boss is None:
            return Gauge("Destroyed", "", Role.GOOD)
        return Gauge(f"{boss.short_name} {boss.glyph}", _life_count(boss), Role.GOOD)
    coming = len(sector.arrivals) + sector.reserve
    here = sum(ship.kind != FREIGHTER for ship in ships)
    reading = f"{here}, {coming} to come" if coming else f"{here} left"
    spoken = f"{counted(here, 'ship')} to destroy" + f", and {coming} to come" * bool(coming)
    return Gauge("Destroy all", reading, Role.GOOD, spoken=spoken)


def _convoy(sector: Sector, losses: dict[Ship, int]) -> Gauge:
    freighter = next(ship for ship in sector.ships if ship.kind == FREIGHTER)
    goal, name = ("? then O", "beacon") if BEACON in sector.terrain else ("gate O", "gate")
    return Gauge(
        f"Guard F to {goal}",
        _reading(freighter, losses),
        Role.DANGER if freighter in losses else Role.GOOD,
        spoken=f"the freighter has strength {freighter.endurance}, and is bound for the {name}",
    )


def _reading(ship: Ship, losses: dict[Ship, int]) -> str:
    loss = losses.get(ship, 0)
    fate = "†" if loss >= ship.endurance else f"-{loss}" * bool(loss)
    return f"{ship.shields}+{ship.hull}{fate}"


def _life_count(boss: ShipClass) -> str:
    lives = [kind for kind in CLASSES.values() if kind.glyph == boss.glyph]
    return f"life {lives.index(boss) + 1} of {len(lives)}"


def _enemy_panel(sector: Sector, losses: dict[Ship, int]) -> Panel:
    """A row for each class."""
    classes: dict[tuple[str, str], list[Ship]] = defaultdict(list)
    for ship in sorted(sector.ships + sector.lurkers, key=lambda ship: ship.id):
        if ship.kind != FREIGHTER:
            classes[ship.glyph, CLASSES[ship.kind].name].append(ship)
    gauges = []
    for (glyph, name), ships in classes.items():
        label = f"{glyph} {name}"
        readings = [_reading(ship, losses) for ship in ships]
        spoken = [f"{name} with shields {ship.shields} and hull {ship.hull}" for ship in ships]
        if len(label) + len(" ".join(readings)) < 32:
            readings, spoken = [" ".join(readings)], [", ".join(spoken)]
        gauges += [
            Gauge(label, row, spoken=said) for row, said in zip(readings, spoken, strict=True)
        ]
    return Panel("Enemies", tuple(gauges), legend="shields+hull")
