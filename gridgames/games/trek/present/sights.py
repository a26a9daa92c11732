"""What look says of each cell of a sector."""

from collections import defaultdict

from msgspec.structs import replace

from gridgames.core.game import Interest, Sight
from gridgames.core.grid import DIRECTION_NAMES, Cell, distance, place, stepped
from gridgames.core.scene import Mark, Role
from gridgames.core.text import a_or_an, counted, listed, sentences
from gridgames.games.trek.display import strength
from gridgames.games.trek.present.descriptions import (
    SIGNS,
    describe,
    habits,
    intent,
    span,
    terrain_text,
    the,
    title_of,
)
from gridgames.games.trek.present.tiles import course, has_echo
from gridgames.games.trek.rules import forecast
from gridgames.games.trek.rules.enemies.movement import convoy_of
from gridgames.games.trek.rules.patterns import line_of_fire
from gridgames.games.trek.rules.sector import SPACE, Sector, Ship
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.places import Beacon, Gate, Supply, Zone

_INTERESTS: dict[type, Interest] = {
    Beacon: Interest.GOAL,
    Gate: Interest.GOAL,
    Zone: Interest.THING,
    Supply: Interest.THING,
}


def sights(content: TrekContent, sector: Sector, phase: str) -> dict[Cell, Sight]:
    found, player = {}, sector.player
    for cell, letter in enumerate(sector.terrain):
        if letter != SPACE:
            ground = content.at[letter]
            shut = letter == content.gate and content.beacon in sector.terrain
            name = f"{ground.title}, shut" if shut else ground.title
            interest = _INTERESTS.get(type(ground.does), Interest.GROUND)
            found[cell] = Sight(name, terrain_text(ground, sector.physics), interest)
    signs = [(lurker.came_from, "wake") for lurker in sector.lurkers]
    signs += [(player.last_seen, "echo")] if has_echo(player) else []
    occupants = {cell: Sight(SIGNS[sign].name, SIGNS[sign].text) for cell, sign in signs}
    for flare in sector.arrivals:
        when = f"in {flare.wait + 1} turns" if flare.wait else "after this turn"
        name = f"{SIGNS['flare'].name}, {a_or_an(content.ships[flare.kind].name)} {when}"
        occupants[flare.cell] = Sight(name, SIGNS["flare"].text)
    supplies = f"Energy {player.energy}, torpedoes {player.torpedoes}."
    occupants[player.cell] = Sight("Your ship", f"{strength(player)} {supplies}")
    steps = forecast.next_steps(content, sector, phase)
    losses, ships = forecast.crossfire(content, sector), {ship.cell: ship for ship in sector.ships}
    for cell, ship in ships.items():
        occupants[cell] = _ship_sight(
            content, sector, ships, ship, losses.get(ship, 0), steps.get(ship.id)
        )
    blocked = {arrival.cell for arrival in sector.arrivals} & {player.cell, *ships}
    for cell, sight in occupants.items():
        under = content.at.get(sector.terrain[cell])
        name = SIGNS["flare"].name if cell in blocked else under.title if under else ""
        found[cell] = replace(sight, ground=name)
    blows = defaultdict(list)
    shooters: dict[Cell, dict[Cell, Mark]] = defaultdict(dict)
    cells = {ship.id: ship.cell for ship in sector.ships}
    for threat in forecast.threats(content, sector):
        depth = " to the hull" if threat.piercing else ""
        blows[threat.cell].append(f"{threat.damage}{depth} from {the(content, threat.source)}")
        if threat.ship_id is not None:
            shooters[threat.cell][cells[threat.ship_id]] = Mark("", Role.IMPACT)
    later = defaultdict(list)
    for threat in forecast.warnings(content, sector):
        when = "next turn" if threat.turns == 1 else f"in {threat.turns} turns"
        later[threat.cell].append(f"{threat.damage} from {the(content, threat.source)} {when}")
    for opening, table in ("Marked for", later), ("Fire lands here:", blows):
        for cell, amounts in table.items():
            if sector.terrain[cell] not in content.solid and cell not in ships:
                sight = found.get(cell, Sight("Open space", "", Interest.NONE))
                text = sentences(f"{opening} {listed(amounts)}.", sight.text)
                found[cell] = replace(sight, text=text, marks=shooters[cell])
    return found


def _ship_sight(
    content: TrekContent,
    sector: Sector,
    ships: dict[Cell, Ship],
    ship: Ship,
    loss: int,
    step: Cell | None,
) -> Sight:
    kind, player = content.ships[ship.kind], sector.player
    parts = [strength(ship)]
    if kind.fires:
        plan = intent(ship, kind)
        parts.append(f"Its fire deals {span(*ship.systems.phasers)}.")
    else:
        plan = f"about to take {loss}" if loss else "not under fire"
    if ship.kind in content.allies and kind.moves:
        plan += f", {_passage(content, sector, ship)}"
    if loss:
        parts.append(
            f"This turn will {'destroy it' if loss >= ship.endurance else f'cost it {loss}'}."
        )
    if step is not None and step != ship.cell and ship.kind not in content.allies:
        parts.append(f"If you pass, it goes to {place(step)}.")
    if ship.elite:
        parts.append(describe(content, content.elites[ship.elite]))
    if kind.fires and not ship.aim and not ship.reloading:
        parts.append("This turn it cannot reach you, or a friend is in the way.")
    reached = line_of_fire(content, ship, sector.terrain, ships, player.cloaked > 0)
    menacing = any(distance(player.cell, cell) <= 1 for cell in reached)
    matters = menacing or ship.kind in content.boss_lives or ship.kind in content.allies
    name = f"{title_of(content, ship)}, strength {ship.endurance}, {plan}"
    text, marks = sentences(*parts, habits(content, kind)), _bearing_on(content, sector, ship, step)
    return Sight(name, text, Interest.GOAL if matters else Interest.THING, marks=marks)


def _passage(content: TrekContent, sector: Sector, ally: Ship) -> str:
    way, convoy = DIRECTION_NAMES.get(course(content, sector, ally)), convoy_of(content, ally)
    wait = convoy.pace - sector.clock % convoy.pace
    near = f"within {counted(content.allies[ally.kind].escort_range, 'cell')}"
    when = "next turn" if wait == 1 else f"in {wait} turns, or next if you end {near}"
    return f"moving {way} {when}" if way else "blocked"


def _bearing_on(
    content: TrekContent, sector: Sector, ship: Ship, step: Cell | None
) -> dict[Cell, Mark]:
    """Its fire, and where it goes next."""
    if ship.kind in content.allies:
        step = stepped(ship.cell, course(content, sector, ship))
    ships = {ship.cell: ship for ship in sector.ships}
    fire = line_of_fire(content, ship, sector.terrain, ships, sector.player.cloaked > 0)
    harm = Mark(f"-{ship.systems.phasers[1]}", Role.WARNING if ship.charge else Role.IMPACT)
    moves = {} if step is None or step == ship.cell else {step: Mark("next", Role.ENERGY)}
    return dict.fromkeys(fire, harm) | moves
