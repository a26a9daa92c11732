"""A sector as something to look at."""

from msgspec.structs import replace

from gridgames.core.grid import PASS, Cell
from gridgames.core.scene import HULL, SHIELDS, Ability, Choice, Gauge, Mark, Panel, Role, Scene
from gridgames.core.state import GameStatus
from gridgames.core.text import counted
from gridgames.games.trek.display import ship_gauges
from gridgames.games.trek.present.descriptions import intent, span
from gridgames.games.trek.present.keypad import advice, move_choice, shot_choice
from gridgames.games.trek.present.tiles import (
    calm_layers,
    dangers,
    letter_of,
    preview,
    ship_tiles,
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
    sector, firing, playing = seen.sector, seen.phase == turn.FIRE, is_in_play(seen)
    losses = forecast.crossfire(content, sector) if playing else {}
    options = turn.options(content, sector, seen.phase) if playing else {}
    keypad: dict[str, Choice] = {}
    marks: dict[Cell, Mark] = {}
    remark = "Pick a direction, or Esc." if aiming else ""
    fire = dangers(content, sector, losses) if playing else {}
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
        end = outcome.after.player.cell
        if end in fire and (action == PASS or not firing) and outcome.damage[1]:
            fire[end] = replace(fire[end], amount=outcome.damage[1])  # With armour and the like.
        if action == PASS:
            remark = advice(content, outcome, firing)
        elif aiming or firing:
            # Where two shots reach one ship, it shows the one that is aimed at it.
            drawn = preview(sector, action, outcome, losses)
            marks = drawn | marks | {at: mark for at, mark in drawn.items() if at == cell}
    return Scene(
        tiles=ship_tiles(content, seen),
        focus=sector.player.cell,
        panels=(
            _ship_panel(sector),
            Panel(board_title(content, seen.journey), _goal(content, sector, losses)),
        ),
        prompt=_ABILITY_PROMPTS.get(aiming, "Fire" if firing else "Move"),
        keypad=keypad,
        advice=remark,
        layers=replace(calm_layers(content, seen), dangers=fire, marks=marks),
        urgent=firing or bool(aiming),
        abilities=_abilities(content, sector, options),
        aiming=aiming,
        asides=(_enemy_panel(content, sector, losses),),
        enemies=len(sector.ships + sector.lurkers + sector.arrivals),
    )


def is_in_play(seen: TrekCampaignState) -> bool:
    return seen.status is GameStatus.PLAYING and seen.phase in (turn.MOVE, turn.FIRE)


def boss_life(content: TrekContent, sector: Sector) -> tuple[Ship | None, str]:
    for ship in sector.ships + sector.lurkers:
        if ship.kind in content.boss_lives:
            lives = content.lives_from(content.first_life[ship.kind])
            return ship, f"life {lives.index(ship.kind) + 1} of {len(lives)}"
    return None, ""


def _abilities(content: TrekContent, sector: Sector, options: turn.Options) -> tuple[Ability, ...]:
    player, ready = sector.player, {action[0] for action in options}
    abilities = []
    if player.torpedoes or sector.pool:
        label = f"torpedo, {player.torpedoes} left"
        abilities.append(Ability(TORPEDO, label, TORPEDO in ready, spoken=f"a {label}"))
    fittings = equipment(content, player)
    for key, name in (TRACTOR, "shove"), (WARP, "warp"), (CLOAK, "cloak"):
        _, fitted, cost = fittings[key]
        label = spoken = f"{name}, {cost} energy"
        if key == CLOAK and player.cloaked:
            label = f"hidden, {counted(player.cloaked, 'turn')}"
        if fitted:
            abilities.append(Ability(key, label, key in ready, key != CLOAK, spoken))
    return tuple(abilities)


def _ship_panel(sector: Sector) -> Panel:
    player = sector.player
    gauges: tuple[Gauge, ...] = ship_gauges(player)
    if player.max_energy:
        gauges += (
            Gauge("Energy", str(player.energy), Role.EERIE, player.energy / player.max_energy),
        )
    return Panel("", gauges)


def _goal(content: TrekContent, sector: Sector, losses: dict[Ship, int]) -> tuple[Gauge, ...]:
    gauges = [Gauge(_task(content, sector), "", Role.GOOD)]
    boss, life = boss_life(content, sector)
    if boss:
        name, fill = f"{letter_of(content, boss)}, {life}", boss.hull / boss.systems.hull
        spoken = f"it has {boss.hull} hull in {life}"
        gauges.append(Gauge(name, f"{boss.hull}/{boss.systems.hull}", Role.ENEMY, fill, spoken))
    if ally := ally_of(content, sector):
        role = Role.DANGER if ally in losses else Role.PLAIN
        gauges.append(
            Gauge(f"{content.ships[ally.kind].title}: {_condition(ally, losses)}.", "", role)
        )
    if sector.fleet_columns:
        gauges.append(Gauge("The fleet is firing from the left.", "", Role.DANGER))
    elif sector.fleet_due:
        wait = counted(sector.fleet_due - sector.clock, "turn")
        gauges.append(Gauge(f"The fleet arrives in {wait}.", ""))
    return tuple(gauges)


def _task(content: TrekContent, sector: Sector) -> str:
    win, beacon = content.objectives[sector.objective].win, content.beacon
    beacons, gate = sector.terrain.count(beacon), f"the gate {content.gate}"
    if isinstance(win, ReachGate):
        first = f"{beacons} beacons" if beacons > 1 else "the beacon"
        return f"Touch {first} {beacon}, then reach {gate}." if beacons else f"Reach {gate}."
    if isinstance(win, Hold):
        return f"Survive {counted(sector.hold_for, 'more turn')}."
    if ally := ally_of(content, sector):
        name = f"the {content.ships[ally.kind].name} {letter_of(content, ally)}"
        return f"Escort {name} to {f'the beacon {beacon}, then ' if beacons else ''}{gate}."
    if isinstance(win, Slay):
        boss, _ = boss_life(content, sector)
        if boss is None:
            return "The sector is yours."
        where = ", now cloaked" if boss in sector.lurkers else f" {letter_of(content, boss)}"
        return f"Destroy the {content.ships[boss.kind].short_name}{where}."
    present, coming = len(sector.ships + sector.lurkers), len(sector.arrivals) + sector.reserve
    if coming:
        return f"Destroy every enemy: {present} here now, and {coming} more on the way."
    return f"Destroy the last {present} enemies." if present > 1 else "Destroy the last enemy."


def _condition(ship: Ship, losses: dict[Ship, int]) -> str:
    loss = losses.get(ship, 0)
    fate = ", doomed" if loss >= ship.endurance else f", takes {loss}" if loss else ""
    shields = f"{counted(ship.shields, 'shield')}, " if ship.shields else ""
    return f"{shields}{ship.hull} hull{fate}"


def _enemy_panel(content: TrekContent, sector: Sector, losses: dict[Ship, int]) -> Panel:
    gauges = []
    for ship in sorted(sector.ships + sector.lurkers, key=lambda ship: ship.id):
        if ship.kind not in content.allies:
            kind, reading = content.ships[ship.kind], _condition(ship, losses)
            tile = replace(content.tile(ship.kind), glyph=letter_of(content, ship))
            plan = "cloaked" if ship in sector.lurkers else intent(ship, kind)
            plan = f"deals {span(*ship.systems.phasers)}, {plan}" if kind.fires else plan
            spoken = f"{kind.name} with {reading}"
            brief = f"{ship.shields}{SHIELDS}" * bool(ship.shields) + f"{ship.hull}{HULL}"
            gauges.append(
                Gauge(tile.name, reading, spoken=spoken, tile=tile, brief=brief, detail=plan)
            )
    return Panel("Enemies", tuple(gauges))
