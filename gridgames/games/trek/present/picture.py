"""A sector as something to look at: its scene, and the same as data."""

from collections import defaultdict

from gridgames.core.game import Pieces
from gridgames.core.grid import spot
from gridgames.core.scene import Ability, Choice, Gauge, Panel, Role, Scene, grid_rows
from gridgames.core.state import GameStatus
from gridgames.core.text import counted
from gridgames.games.trek.display import ship_gauges
from gridgames.games.trek.present.keypad import advice, move_choice, shot_choice
from gridgames.games.trek.present.tiles import (
    board_tiles,
    covered_signs,
    letter_of,
    plain_tiles,
    preview,
)
from gridgames.games.trek.rules import forecast, turn
from gridgames.games.trek.rules.helm import CLOAK, WARP
from gridgames.games.trek.rules.objectives import ally_of
from gridgames.games.trek.rules.refusals import equipment
from gridgames.games.trek.rules.sector import Sector, Ship, TrekCampaignState
from gridgames.games.trek.rules.weapons import TORPEDO, TRACTOR
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import Hold, ReachGate, Slay
from gridgames.modes.journey_text import board_title

_ABILITY_PROMPTS = {TORPEDO: "Torpedo", TRACTOR: "Shove", WARP: "Warp"}


def scene(content: TrekContent, seen: TrekCampaignState, aiming: str) -> Scene:
    sector, firing, playing = seen.sector, seen.phase == turn.FIRE, _in_play(seen)
    losses = forecast.crossfire(content, sector) if playing else {}
    tiles = board_tiles(content, sector, losses) if playing else plain_tiles(content, sector)
    options = turn.options(content, sector, seen.phase) if playing else {}
    keypad: dict[str, Choice] = {}
    for action, cell in sorted(options.items()):
        if action[:-1] != aiming or action == CLOAK:
            continue
        outcome = forecast.of(content, sector, seen.phase, action, cell, seen.mode.cheat)
        if firing:
            target = next((ship for ship in sector.ships if ship.cell == cell), None)
            keypad[action[-1]] = shot_choice(content, sector, action, target, outcome, losses)
        else:
            shots = (
                forecast.with_each_shot(content, sector, action, outcome)
                if outcome.death_chance
                else {}
            )
            savable = not all(shot.death_chance for shot in shots.values())
            keypad[action[-1]] = move_choice(content, sector, action, outcome, losses, savable)
        if aiming:
            preview(content, tiles, action, outcome)
    progress = _progress(content, sector, losses)
    return Scene(
        tiles=tiles,
        focus=sector.player.cell,
        panels=(
            _ship_panel(sector),
            Panel(board_title(content, seen.journey), (progress,), _fleet_note(sector)),
        ),
        prompt=_ABILITY_PROMPTS.get(aiming, "Fire" if firing else "Move"),
        keypad=keypad,
        advice="Pick a direction, or Esc" if aiming else advice(keypad, firing),
        urgent=firing or bool(aiming),
        abilities=_abilities(content, sector, options),
        aiming=aiming,
        asides=(_enemy_panel(content, sector, losses),),
        notes=covered_signs(sector, tiles) if playing else (),
        enemies=len(sector.ships + sector.lurkers + sector.arrivals),
    )


def pieces(content: TrekContent, seen: TrekCampaignState) -> Pieces:
    sector, player = seen.sector, seen.sector.player
    enemies = [
        {"id": ship.id, **ship.facts(), "class": ship.kind, "damage": list(ship.systems.phasers)}
        for ship in sorted(sector.ships, key=lambda ship: ship.id)
        if ship.kind not in content.allies
    ]
    threats = [
        {
            **spot(threat.cell),
            "damage": threat.damage,
            "piercing": threat.piercing,
            "by": threat.source if threat.ship_id is None else threat.ship_id,
            "source": threat.source,
        }
        for threat in (forecast.threats(content, sector) if _in_play(seen) else ())
        if sector.terrain[threat.cell] not in content.solid
    ]
    supplies = {"energy": player.energy, "torpedoes": player.torpedoes, "cloaked": player.cloaked}
    return Pieces(
        grid_rows(plain_tiles(content, sector)),
        player.facts() | supplies,
        enemies,
        {
            "objective": sector.objective,
            "progress": _progress(content, sector, {}).reading,
            "fleet": _fleet_note(sector),
            "threats": threats,
            "arrivals": [spot(arrival.cell) for arrival in sector.arrivals],
        },
    )


def _in_play(seen: TrekCampaignState) -> bool:
    return seen.status is GameStatus.PLAYING and seen.phase in (turn.MOVE, turn.FIRE)


def _abilities(content: TrekContent, sector: Sector, options: turn.Options) -> tuple[Ability, ...]:
    player, ready = sector.player, {action[0] for action in options}
    abilities = []
    if player.torpedoes or sector.pool:
        label, spoken = f"torpedo x{player.torpedoes}", f"a torpedo, {player.torpedoes} left"
        abilities.append(Ability(TORPEDO, label, TORPEDO in ready, spoken=spoken))
    fittings = equipment(content, player)
    for key, name in (TRACTOR, "shove"), (WARP, "warp"), (CLOAK, "cloak"):
        _, fitted, cost = fittings[key]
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
        fill = player.energy / player.max_energy
        gauges += (
            Gauge("Energy", f"{player.energy}e", Role.EERIE, fill, f"Energy {player.energy}"),
        )
    return Panel("", gauges)


def _fleet_note(sector: Sector) -> str:
    if not sector.fleet_due:
        return ""
    if not sector.fleet_columns:
        return f"fleet in {sector.fleet_due - sector.clock}"
    return "fleet is here"


def _progress(content: TrekContent, sector: Sector, losses: dict[Ship, int]) -> Gauge:
    ships, win = sector.ships + sector.lurkers, content.objectives[sector.objective].win
    beacon, gate = content.beacon, content.gate
    if isinstance(win, ReachGate):
        beacons, label = counted(sector.terrain.count(beacon), "beacon"), f"Reach gate {gate}"
        if beacon not in sector.terrain:
            return Gauge(label, "open", Role.GOOD, spoken="the gate is open")
        return Gauge(label, f"{beacons} {beacon}", Role.GOOD, spoken=f"{beacons}, then the gate")
    if isinstance(win, Hold):
        return Gauge("Hold out", counted(sector.hold_for, "turn"), Role.GOOD)
    if ally := ally_of(content, sector):
        goal, name = (
            (f"{beacon} then {gate}", "beacon")
            if beacon in sector.terrain
            else (f"gate {gate}", "gate")
        )
        subject = f"the {content.ships[ally.kind].name}"
        return Gauge(
            f"Guard {letter_of(content, ally)} to {goal}",
            _reading(ally, losses),
            Role.DANGER if ally in losses else Role.GOOD,
            spoken=f"{subject} has strength {ally.endurance}, and is bound for the {name}",
        )
    if isinstance(win, Slay):
        boss = next(
            (content.ships[ship.kind] for ship in ships if ship.kind in content.boss_lives), None
        )
        if boss is None:
            return Gauge("Destroyed", "", Role.GOOD)
        lives = content.lives_from(content.first_life[boss.id])
        life = f"life {lives.index(boss.id) + 1} of {len(lives)}"
        return Gauge(f"{boss.short_name[:16]} {boss.letter}", life, Role.GOOD)
    coming = len(sector.arrivals) + sector.reserve
    spoken = f"{counted(len(ships), 'ship')} to destroy"
    if not coming:
        return Gauge("Destroy all", f"{len(ships)} left", Role.GOOD, spoken=spoken)
    return Gauge(
        "Destroy all",
        f"{len(ships)}, {coming} to come",
        Role.GOOD,
        spoken=f"{spoken}, and {coming} to come",
    )


def _reading(ship: Ship, losses: dict[Ship, int]) -> str:
    loss = losses.get(ship, 0)
    fate = "†" if loss >= ship.endurance else f"-{loss}" if loss else ""
    return f"{ship.shields}+{ship.hull}{fate}"


def _enemy_panel(content: TrekContent, sector: Sector, losses: dict[Ship, int]) -> Panel:
    """A row for each class."""
    classes: dict[tuple[str, str], list[Ship]] = defaultdict(list)
    for ship in sorted(sector.ships + sector.lurkers, key=lambda ship: ship.id):
        if ship.kind not in content.allies:
            classes[letter_of(content, ship), content.ships[ship.kind].name].append(ship)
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
