"""What an action will cost, found by letting the rules resolve it on an observation."""

from collections.abc import Iterator
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from gridgames.core.dice import Dice, chance_of_at_least
from gridgames.core.grid import CELLS, PASS, SIZE, Cell, cells_of, holds_any
from gridgames.core.state import Event
from gridgames.games.trek.rules import exchange, turn
from gridgames.games.trek.rules.battle import Battle, terrain_damage
from gridgames.games.trek.rules.enemies.turn import drifted
from gridgames.games.trek.rules.events import AllyLost, Drained, Hit
from gridgames.games.trek.rules.objectives import is_cleared
from gridgames.games.trek.rules.patterns import line_of_fire, spun
from gridgames.games.trek.rules.sector import Sector, Ship
from gridgames.games.trek.starship import PLAYER_ID, DamageRange
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.ships import Beams, Wander


class Forecast(Struct, frozen=True):
    """The end of the turn with every roll at its lowest. After a move, fire is taken to be held."""

    after: Sector
    events: list[Event]
    damage: DamageRange  # To the player, in all.
    hull_loss: int
    death_chance: float
    shots: turn.Options  # Those that a move would allow.
    clears: bool
    fire_lands: bool

    @property
    def phasers_reach(self) -> bool:
        return any(shot.isdigit() and shot != PASS for shot in self.shots)

    @property
    def drains(self) -> str:
        """The terrain that would empty the player's shields, if any."""
        drained = (one for one in self.events if isinstance(one, Drained))
        return next((one.source for one in drained if one.ship.id == PLAYER_ID), "")

    @property
    def loses_ally(self) -> bool:
        return any(isinstance(event, AllyLost) for event in self.events)


class _LowestRolls(Dice):
    def between(self, low: int, high: int) -> int:
        return low


def of(
    content: TrekContent,
    sector: Sector,
    phase: str,
    action: str,
    cell: Cell | None,
    cheat: bool = False,
    then: str | None = PASS,
) -> Forecast:
    """`then` is the shot that follows a move; None stops at the choice of one."""
    battle = Battle(content, sector, _LowestRolls(0), [], cheat)
    phase, shots = turn.act(battle, phase, action, cell)
    if phase == turn.FIRE and then is not None:
        phase, _ = turn.act(battle, phase, then, shots[then])
    hits = [e for e in battle.events if isinstance(e, Hit) and e.before.id == PLAYER_ID]
    low = sum([hit.rolled_from[0] for hit in hits])
    high = sum([hit.rolled_from[1] for hit in hits])
    risk = 1.0 if battle.fate else 0.0 if low == high else _death_chance(hits)
    hull_loss = sum([hit.before.hull - hit.after.hull for hit in hits])
    after = battle.result()
    clears = is_cleared(content, after) and not battle.fate
    return Forecast(
        after, battle.events, (low, high), hull_loss, risk, shots, clears, phase == turn.FIRED
    )


def with_each_shot(
    content: TrekContent, sector: Sector, move: str, cell: Cell | None, outcome: Forecast
) -> dict[str, Forecast]:
    """The whole turn, for each shot that a move would allow."""
    return {shot: of(content, sector, turn.MOVE, move, cell, then=shot) for shot in outcome.shots}


def own_hits(outcome: Forecast, target: Ship) -> list[Hit]:
    """What the player's action does to a ship, with any crash or blast that a push brings."""
    return [
        hit
        for hit in outcome.events
        if isinstance(hit, Hit) and hit.own and hit.after.id == target.id
    ]


def losses(sector: Sector, outcome: Forecast) -> dict[Ship, int]:
    """What each ship loses to anyone; all it has, if that is fatal."""
    ships, lost = {ship.id: ship for ship in sector.ships}, dict[Ship, int]()
    for event in outcome.events:
        if isinstance(event, Hit) and event.after.id in ships:
            ship = ships[event.after.id]
            left = event.after.endurance if event.after.hull else 0
            lost[ship] = max(lost.get(ship, 0), ship.endurance - left)
            if not left:
                del ships[ship.id]  # A boss's next life has the same id.
        elif isinstance(event, Drained) and event.ship.id in ships:
            ship = ships[event.ship.id]
            lost[ship] = ship.endurance - event.ship.hull
    return {ship: loss for ship, loss in lost.items() if loss}


def crossfire(content: TrekContent, sector: Sector) -> dict[Ship, int]:
    """What each ship loses if the player does nothing."""
    # Gear that answers fire hurts only those whose fire the player stays to take.
    upgrades = [content.upgrades[name] for name in sector.player.gear]
    gear = tuple([one.id for one in upgrades if not one.acts_on("struck")])
    passive = replace(sector, player=replace(sector.player, gear=gear))
    return losses(sector, of(content, passive, turn.FIRE, PASS, None))


def next_steps(content: TrekContent, sector: Sector, phase: str) -> dict[int, Cell]:
    """By id, where each ship in sight goes if the player now passes."""
    after = of(
        content, sector, phase, PASS, sector.player.cell if phase == turn.MOVE else None
    ).after
    after = turn.enemies_move(Battle(content, after, _LowestRolls(0), []))
    sure = [ship for ship in after.ships if not isinstance(content.ships[ship.kind].moves, Wander)]
    return {ship.id: ship.cell for ship in sure}


class Threat(Struct, frozen=True):
    cell: Cell
    damage: int  # The most that it deals.
    piercing: bool
    source: str  # A ship's class, or a hazard.
    ship_id: int | None = None
    turns: int = 0  # Before the one in which it lands.


def threats(content: TrekContent, sector: Sector) -> Iterator[Threat]:
    """What lands in this turn."""
    terrain, stats, taken = sector.terrain, content.kit(sector).stats, set()
    for ship in sector.ships:
        taken.add(ship.cell)
        if not ship.charge:
            yield from _fire_of(content, sector, ship, 0)
    cells = {*cells_of(content.burning, terrain), *[flare.cell for flare in sector.arrivals]}
    if sector.fleet_columns:
        cells |= {cell for cell in CELLS if cell % SIZE < sector.fleet_columns}
    for cell in sorted(cells):
        blows = exchange.hazards(content, sector, stats, terrain[cell], cell, cell not in taken)
        for source, damage, piercing in blows:
            yield Threat(cell, damage, piercing, source)


def warnings(content: TrekContent, sector: Sector) -> Iterator[Threat]:
    """What is announced for a later turn."""
    for ship in sector.ships:
        pattern = content.ships[ship.kind].fires
        if ship.charge:
            yield from _fire_of(content, sector, ship, ship.charge)
        elif isinstance(pattern, Beams) and pattern.spins and not ship.stunned:
            yield from _fire_of(
                content, sector, replace(ship, aim=spun(pattern, sector.clock + 1)), 1
            )
    if holds_any(sector.terrain, content.smouldering + content.drifting):
        later = drifted(content, sector.terrain.translate(content.ageing))
        for cell in cells_of(content.burning, later):
            ground = content.at[later[cell]]
            if sector.terrain[cell] not in content.burning:
                damage = terrain_damage(ground, sector.physics) or 0
                yield Threat(cell, damage, False, ground.id, turns=1)


def _fire_of(content: TrekContent, sector: Sector, ship: Ship, turns: int) -> Iterator[Threat]:
    # Other ships will have moved before a later shot.
    ships = {} if turns else {other.cell: other for other in sector.ships}
    damage, piercing = ship.systems.phasers[1], ship.systems.piercing
    for cell in line_of_fire(content, ship, sector.terrain, ships, sector.player.cloaked > 0):
        yield Threat(cell, damage, piercing, ship.kind, ship.id, turns)


def _death_chance(hits: list[Hit]) -> float:
    """Death is piercing damage that reaches the hull, or all damage that reaches both."""
    ship = hits[0].before
    through = [hit.rolled_from for hit in hits if hit.piercing]
    blocked = [hit.rolled_from for hit in hits if not hit.piercing]
    if not through or not blocked:
        return chance_of_at_least(ship.hull if through else ship.endurance, through + blocked)
    at_least = list(accumulate(reversed(_ways(blocked))))[::-1]
    piercing_ways = _ways(through)
    fatal = 0
    for pierced, ways in enumerate(piercing_ways):
        needed = 0 if pierced >= ship.hull else ship.endurance - pierced
        fatal += ways * (at_least[needed] if needed < len(at_least) else 0)
    return fatal / (at_least[0] * sum(piercing_ways))


def _ways(rolls: list[DamageRange]) -> list[int]:
    """For each total, in how many ways the rolls make it."""
    ways = [1]
    for low, high in rolls:
        sums, size = [0, *accumulate(ways)], len(ways)
        ways = [
            sums[min(size, max(0, total - low + 1))] - sums[min(size, max(0, total - high))]
            for total in range(size + high)
        ]
    return ways
