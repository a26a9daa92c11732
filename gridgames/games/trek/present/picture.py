"""A sector as something to look at."""

from msgspec.structs import replace

from gridgames.core.grid import PASS, Cell
from gridgames.core.scene import HULL, SHIELDS, Ability, Choice, Gauge, Mark, Panel, Role, Scene
from gridgames.core.state import GameStatus
from gridgames.core.text import a_or_an, counted
from gridgames.games.trek.display import ship_gauges
from gridgames.games.trek.present.descriptions import intent, span, title_of
from gridgames.games.trek.present.keypad import advice, move_choice, shot_choice
from gridgames.games.trek.present.tiles import calm_layers, dangers, letter_of, preview, ship_tiles
from gridgames.games.trek.rules import forecast, helm, turn
from gridgames.games.trek.rules.objectives import ally_of, quarries
from gridgames.games.trek.rules.sector import Sector, Ship, TrekCampaignState
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import DEVICE, ORDNANCE
from gridgames.games.trek.vocabulary.places import Hold, Raid, ReachGate, Slay
from gridgames.modes.choices.menus import money
from gridgames.modes.journey_text import board_title


def scene(content: TrekContent, seen: TrekCampaignState, aiming: str) -> Scene:
    sector, firing, playing = seen.sector, seen.phase == turn.FIRE, is_in_play(seen)
    losses = forecast.crossfire(content, sector) if playing else {}
    options = turn.options(content, sector, seen.phase) if playing else {}
    keypad: dict[str, Choice] = {}
    marks: dict[Cell, Mark] = {}
    remark = "Pick a direction, or Esc." if aiming else ""
    fire = dangers(content, sector, losses) if playing else {}
    for action, cell in sorted(options.items()):
        if action[:-1] != aiming or action == DEVICE:
            continue
        outcome = forecast.of(content, sector, seen.phase, action, cell, seen.mode.cheat)
        if firing:
            target = next((ship for ship in sector.ships if ship.cell == cell), None)
            keypad[action[-1]] = shot_choice(content, sector, action, target, outcome, losses)
        else:
            shots = (
                forecast.with_each_shot(content, sector, action, cell, outcome)
                if outcome.death_chance
                else {}
            )
            savable = not all(shot.death_chance for shot in shots.values())
            keypad[action[-1]] = move_choice(content, sector, action, outcome, losses, savable)
        end = sector.player.cell if firing or cell is None else cell
        if end in fire and (action == PASS or not firing) and outcome.damage[1]:
            fire[end] = replace(fire[end], amount=outcome.damage[1])  # With armour and the like.
        if action == PASS:
            remark = advice(content, outcome, firing)
        elif aiming or firing:
            # Where two shots reach one ship, it shows the one that is aimed at it.
            drawn = preview(sector, action, outcome, losses)
            marks = drawn | marks | {at: mark for at, mark in drawn.items() if at == cell}
    prompt, systems = "Fire" if firing else "Move", content.kit(sector).systems
    purse = money(content, seen.journey.purse + sector.scrap) if not seen.journey.scenario else ""
    return Scene(
        tiles=ship_tiles(content, seen),
        focus=sector.player.cell,
        panels=(
            _ship_panel(content, seen),
            Panel(board_title(content, seen.journey), _goal(content, sector, losses), purse),
        ),
        prompt=systems[aiming].action.verb.capitalize() if aiming and aiming in systems else prompt,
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
    player, ready, systems = sector.player, {one[0] for one in options}, content.kit(sector).systems
    abilities = []
    for key in [key for key in "asdf" if key in systems]:
        verb, cost = systems[key].action.verb, systems[key].energy
        label = spoken = f"{verb}, {f'{cost} energy' if cost else 'free'}"
        if key == ORDNANCE:
            label = f"{verb}, {player.torpedoes} left"
            spoken = a_or_an(label)
        elif key == DEVICE and player.cloaked and helm.is_running(sector, systems[key]):
            label = f"hidden, {counted(player.cloaked, 'turn')}"
        elif cost and helm.jammer(content, sector):
            label = spoken = f"{verb}, jammed"
        if key != ORDNANCE or player.torpedoes or sector.pool:
            abilities.append(Ability(key, label, key in ready, key != DEVICE, spoken))
    return tuple(abilities)


def _ship_panel(content: TrekContent, seen: TrekCampaignState) -> Panel:
    player, gauges = seen.sector.player, list(ship_gauges(seen.sector.player))
    if player.max_energy:
        fill = player.energy / player.max_energy
        gauges.append(Gauge("Energy", str(player.energy), Role.EERIE, fill))
    if seen.journey.options and not seen.journey.scenario:
        gauges.append(Gauge(content.rules.trade.currency.capitalize(), str(seen.journey.purse)))
    elif player.surge:
        gauges.append(Gauge(f"Your next shot deals {player.surge} more.", "", Role.ENERGY))
    return Panel("", tuple(gauges))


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
        return _hold_task(content, sector, win)
    if isinstance(win, Raid):
        kind, left = content.ships[win.enemy], len(quarries(content, sector))
        return (
            f"Destroy {f'{left} {kind.name}s' if left > 1 else f'the {kind.name}'} {kind.letter}."
        )
    if ally := ally_of(content, sector):
        name = f"the {content.ships[ally.kind].name} {letter_of(content, ally)}"
        return f"Escort {name} to {f'the beacon {beacon}, then ' if beacons else ''}{gate}."
    if isinstance(win, Slay):
        boss, _ = boss_life(content, sector)
        if boss is None:
            return "The sector is yours."
        where = ", now cloaked" if boss in sector.lurkers else f" {letter_of(content, boss)}"
        name, left = content.ships[boss.kind].short_name, len(quarries(content, sector))
        return f"Destroy {f'{left} {name}s' if left > 1 else f'the {name}'}{where}."
    if sector.spares:
        left = sector.ships_left - sector.spares
        return f"Destroy {left} more, and the rest will run."
    present, coming = len(sector.ships + sector.lurkers), len(sector.arrivals) + sector.reserve
    if coming:
        return f"Destroy every enemy: {present} here now, and {coming} more on the way."
    return f"Destroy the last {present} enemies." if present > 1 else "Destroy the last enemy."


def _hold_task(content: TrekContent, sector: Sector, win: Hold) -> str:
    turns = counted(sector.hold_for, "more turn")
    if win.counts == "zone":
        return f"End {turns} in the {content.at[content.zones[0]].name.lower()} {content.zones[0]}."
    if win.counts == "set_ups":
        ships = counted(sector.hold_for, "more ship")
        return f"Wreck {ships} by crossfire, hazards or blocked flares."
    if ally := ally_of(content, sector):
        return f"Guard the {content.ships[ally.kind].name} {letter_of(content, ally)} for {turns}."
    return f"Survive {turns}."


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
            tile = replace(tile, name=title_of(content, ship)) if ship.elite else tile
            plan = "cloaked" if ship in sector.lurkers else intent(ship, kind)
            plan = f"deals {span(*ship.systems.phasers)}, {plan}" if kind.fires else plan
            spoken = f"{kind.name} with {reading}"
            brief = f"{ship.shields}{SHIELDS}" * bool(ship.shields) + f"{ship.hull}{HULL}"
            gauges.append(
                Gauge(tile.name, reading, spoken=spoken, tile=tile, brief=brief, detail=plan)
            )
    return Panel("Enemies", tuple(gauges))
