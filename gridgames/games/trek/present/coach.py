"""A sector explained. Its numbers are read from forecasts."""

from collections import Counter, defaultdict

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.game import Interest, Sight
from gridgames.core.grid import CELLS, DIRECTION_NAMES, PASS, Cell, distance, place
from gridgames.core.text import listed, percent
from gridgames.games.trek.bots import players as bots
from gridgames.games.trek.display import strength
from gridgames.games.trek.present.book import (
    ARRIVAL,
    DECOY,
    SIGNS,
    TERRAIN_TOPICS,
    WAKE,
    described,
    terrain_text,
)
from gridgames.games.trek.present.side_effects import changed_losses, clause
from gridgames.games.trek.present.tiles import course, has_echo
from gridgames.games.trek.rules import forecast, helm, weapons
from gridgames.games.trek.rules import turn as rules
from gridgames.games.trek.rules.classes import CLASSES, FREIGHTER
from gridgames.games.trek.rules.events import Collected, Hit, Moved
from gridgames.games.trek.rules.forecast import Forecast
from gridgames.games.trek.rules.movement import CONVOY_PACE
from gridgames.games.trek.rules.patterns import AIMLESS, bearings
from gridgames.games.trek.rules.sector import Sector, Ship, VoyageState
from gridgames.games.trek.rules.terrain import BEACON, GATE, SALVAGE, SOLID, STARBASE
from gridgames.games.trek.starship import PLAYER_ID

_INTERESTS = {
    BEACON: Interest.GOAL,
    GATE: Interest.GOAL,
    SALVAGE: Interest.THING,
    STARBASE: Interest.THING,
}
_GUESSES = (1, 2)
_POINTS_PER_REMARK = 2  # What the expert gives for a point of hull.


def _the(source: str) -> str:
    return f"the {CLASSES[source].short_name if source in CLASSES else source}"


def sights(seen: VoyageState) -> dict[Cell, Sight]:
    sector, found = seen.sector, {}
    for cell in CELLS:
        if topic := TERRAIN_TOPICS.get(sector.terrain[cell]):
            ground = sector.terrain[cell]
            name = topic.name + ", shut" * (ground == GATE and BEACON in sector.terrain)
            text = terrain_text(ground, sector.physics)
            found[cell] = Sight(name, text, _INTERESTS.get(ground, Interest.GROUND))
    signs = [(lurker.came_from, WAKE) for lurker in sector.lurkers]
    signs += [(sector.player.last_seen, DECOY)] * has_echo(sector.player)
    signs += [(arrival.cell, ARRIVAL) for arrival in sector.arrivals]
    occupants = {cell: Sight(SIGNS[sign].name, SIGNS[sign].text) for cell, sign in signs}
    losses = forecast.crossfire(sector)
    player, ships = sector.player, {ship.cell: ship for ship in sector.ships}
    supplies = f"Energy {player.energy}, torpedoes {player.torpedoes}."
    occupants[player.cell] = Sight("Your ship", f"{strength(player)} {supplies}")
    for cell, ship in ships.items():
        reached = weapons.line_of_fire(ship, sector.terrain, ships, player.cloaked > 0)
        escorting = any(CLASSES[other.kind].boss for other in sector.ships if other != ship)
        menacing = any(distance(player.cell, other) <= 1 for other in reached)
        occupants[cell] = _ship_sight(ship, losses.get(ship, 0), menacing, escorting)
        if ship.kind == FREIGHTER:
            name = f"{occupants[cell].name}, {_passage(sector, ship)}"
            occupants[cell] = replace(occupants[cell], name=name)
    blocked = {arrival.cell for arrival in sector.arrivals} & {player.cell, *ships}
    for cell, sight in occupants.items():
        topic = SIGNS[ARRIVAL] if cell in blocked else TERRAIN_TOPICS.get(sector.terrain[cell])
        found[cell] = replace(sight, ground=topic.name if topic else "")
    blows = defaultdict(list)
    for threat in forecast.threats(sector):
        depth = " to the hull" if threat.piercing else ""
        blows[threat.cell].append(f"{threat.damage}{depth} from {_the(threat.source)}")
    for cell, amounts in blows.items():
        if sector.terrain[cell] not in SOLID and cell not in ships:
            sight = found.get(cell, Sight("Open space", "", Interest.NONE))
            text = f"Fire lands here: {listed(amounts)}. {sight.text}"
            found[cell] = replace(sight, text=text.strip())
    return found


def _passage(sector: Sector, freighter: Ship) -> str:
    way = DIRECTION_NAMES.get(course(sector, freighter))
    wait = CONVOY_PACE - sector.clock % CONVOY_PACE
    when = "next turn" if wait == 1 else f"in {wait} turns, or next if you end within two cells"
    return f"moving {way} {when}" if way else "blocked"


def _plan(ship: Ship) -> str:
    pattern = CLASSES[ship.kind].pattern
    if not ship.aim:
        return "reloading" if ship.reloading else "holding fire"
    if pattern == "shell":
        return f"firing at {place(int(ship.aim))}"
    if pattern in AIMLESS:
        return "firing if you end beside it" if pattern == "ring" else "firing all eight ways"
    return f"firing {listed([DIRECTION_NAMES[way] for way in bearings(pattern, ship.aim)])}"


def _ship_sight(ship: Ship, loss: int, menacing: bool, escorting: bool) -> Sight:
    kind, (low, high) = CLASSES[ship.kind], ship.systems.phasers
    plan = _plan(ship) if kind.pattern else f"about to take {loss}" if loss else "not under fire"
    damage = f" Its fire deals {low if low == high else f'{low} to {high}'}." * bool(kind.pattern)
    fate = (
        "Other fire will destroy it. "
        if loss >= ship.endurance
        else f"Other fire will cost it {loss}. " * bool(loss)
    )
    if kind.pattern and not ship.aim and not ship.reloading:
        fate += f"This turn it cannot reach you{', or its boss is in the way' * escorting}. "
    name = f"{kind.name[0].upper()}{kind.name[1:]}, strength {ship.endurance}, {plan}"
    interest = Interest.GOAL if menacing or kind.boss or not kind.pattern else Interest.THING
    return Sight(name, f"{strength(ship)}{damage} {fate}{described(kind)}", interest)


def _forecast(seen: VoyageState, action: str) -> Forecast:
    sector, cheat = seen.sector, seen.mode.cheat
    if seen.phase == "fire":
        return forecast.of_shot(sector, action, weapons.targets(sector).get(action), cheat)
    return forecast.of_move(sector, action, helm.destinations(sector)[action], cheat)


def _sources(outcome: Forecast) -> list[str]:
    hits = [
        e
        for e in outcome.events
        if isinstance(e, Hit) and e.after.id == PLAYER_ID and e.rolled_from[1]
    ]
    return _grouped([hit.source for hit in hits])


def _grouped(sources: list[str]) -> list[str]:
    return [_the(source) + "s" * (count > 1) for source, count in Counter(sources).items()]


def _deeds(sector: Sector, outcome: Forecast) -> list[str]:
    """What the action changes."""
    deeds, ships = [], {ship.id: ship for ship in sector.ships}
    for event in outcome.events:
        if isinstance(event, Collected):
            deeds.append(f"reaches the {TERRAIN_TOPICS[event.item].name.lower()}")
        elif isinstance(event, Moved) and event.how == "pushed" and event.origin != event.target:
            deeds.append(f"shoves {_the(ships[event.ship_id].kind)} to {place(event.target)}")
    changes = changed_losses(sector, outcome, forecast.crossfire(sector))
    for ship, loss in forecast.losses(sector, outcome).items():
        if forecast.own_hits(outcome, ship):
            changes[ship] = loss
    deeds += [clause(sector, outcome, ship, loss) for ship, loss in changes.items()]
    if outcome.drops_shields:
        deeds.append("loses your shields to the nebula")
    return deeds


def _harm(outcome: Forecast) -> str:
    low, high = outcome.damage
    if not high:
        return "takes no damage"
    amount = low if low == high else f"{low} to {high}"
    text = f"takes {amount} damage from {listed(_sources(outcome))}"
    if outcome.death_chance:
        return f"{text} ({percent(outcome.death_chance)} fatal)"
    return text + f" ({outcome.hull_loss} to the hull)" * bool(outcome.hull_loss)


def outlook(seen: VoyageState, action: str) -> str:
    if action == helm.CLOAK:
        return "cloaks, so that the next shot lands first and goes unanswered by its target"
    outcome = _forecast(seen, action)
    extras = ["clears the sector"] * outcome.clears + ["has a phaser shot"] * outcome.phasers_reach
    harm = _harm(outcome)
    if outcome.can_fire and outcome.damage[1]:
        shots = forecast.of_shots_after(seen.sector, action, outcome.after.player.cell)
        best = min(shots, key=lambda shot: shots[shot].damage)
        if shots[best].damage < outcome.damage:
            harm += f", or less if `{best}` follows"
    return listed([*_deeds(seen.sector, outcome), *extras, harm])


def reason(seen: VoyageState, action: str) -> str:
    if action == helm.CLOAK:
        return outlook(seen, action)
    sector, outcome = seen.sector, _forecast(seen, action)
    clauses, plan, end = _deeds(sector, outcome), "", outcome
    if outcome.can_fire:
        # Nothing is rolled between a move and its shot but a mine's fixed blast.
        moved = rules.step(seen, action, [])
        shot = bots.BOTS["expert"](moved, Dice(0))
        if shot != PASS:
            plan = f"; then `{shot}` {outlook(moved, shot)}"
            end = _forecast(moved, shot)
            # What holding fire would have brought is no longer to be claimed.
            alone = forecast.of_move_alone(sector, action, moved.sector.player.cell)
            clauses = _deeds(sector, alone) + ([_harm(alone)] if alone.damage[1] else [])
    spared = [
        source
        for source in _sources(_forecast(seen, PASS))
        if source.removesuffix("s")
        not in [other.removesuffix("s") for other in _sources(outcome) + _sources(end)]
    ]
    if spared:
        verb = "escapes" if seen.phase == "fire" else "steps out of"
        clauses.insert(0, f"{verb} the fire of {listed(spared)}")
    if (
        not plan
        and bots.steps_to_goal(outcome.after) < bots.steps_to_goal(sector)
        and seen.phase == "move"
    ):
        clauses.append("heads for the objective")
    if not plan and (outcome.damage[1] or not clauses):
        clauses.append(_harm(outcome))
    if outcome.clears and not plan:
        clauses.append("clears the sector")
    if end.damage[1] and not end.clears and _is_a_sacrifice(seen, end):
        plan += ", for a better position in the turns that follow"
    return (listed(clauses) or "lines up a shot") + plan


def _is_a_sacrifice(seen: VoyageState, outcome: Forecast) -> bool:
    others = [action for action in rules.actions(seen) if action != helm.CLOAK]
    return any(_forecast(seen, other).damage < outcome.damage for other in others)


def _wastes(seen: VoyageState, action: str, played: str) -> bool:
    """A shot that only spends supplies to reach the same end can look better by a search's luck."""
    if seen.phase != "fire" or action.isdigit() or not played.isdigit():
        return False
    ends = [_forecast(seen, shot).after for shot in (action, played)]
    return len({(end.ships, end.terrain, end.player.hull, end.player.shields) for end in ends}) == 1


def appraise(seen: VoyageState, played: str) -> dict[str, float]:
    """Each action is judged under more than one guess at the enemy's rolls."""
    first = bots.search(seen, _GUESSES[0], True, bots.BEAM_WIDTHS, played)
    second = bots.search(seen, _GUESSES[1], True, bots.BEAM_WIDTHS, played)
    both = [action for action in first if action in second and not _wastes(seen, action, played)]
    return {action: (first[action] + second[action]) / 2 / _POINTS_PER_REMARK for action in both}
