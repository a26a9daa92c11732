"""What an action will cost, found by letting the rules resolve it on an observation."""

from collections.abc import Iterator
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from gridgames.core.dice import Dice, chance_of_at_least
from gridgames.core.grid import CELLS, PASS, SIZE, Cell, holds_any
from gridgames.core.state import Event
from gridgames.games.trek.rules import turn, weapons
from gridgames.games.trek.rules.battle import Battle
from gridgames.games.trek.rules.events import AllyLost, Drained, Hit
from gridgames.games.trek.rules.objectives import is_cleared
from gridgames.games.trek.rules.sector import Sector, Ship
from gridgames.games.trek.starship import PLAYER_ID, DamageRange
from gridgames.games.trek.vocabulary.content import TrekContent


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
        return next((one.terrain for one in drained if one.ship.id == PLAYER_ID), "")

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
    content: TrekContent, sector: Sector, move: str, outcome: Forecast
) -> dict[str, Forecast]:
    """The whole turn, for each shot that a move would allow."""
    cell = outcome.after.player.cell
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
    gear = tuple([name for name in sector.player.gear if not content.upgrades[name].answers_fire])
    passive = replace(sector, player=replace(sector.player, gear=gear))
    return losses(sector, of(content, passive, turn.FIRE, PASS, None))


class Threat(Struct, frozen=True):
    cell: Cell
    damage: int  # The most that it deals.
    piercing: bool
    source: str  # A ship's class, or a hazard.
    ship_id: int | None = None


def threats(content: TrekContent, sector: Sector) -> Iterator[Threat]:
    ships, cloaked = {ship.cell: ship for ship in sector.ships}, sector.player.cloaked > 0
    for ship in sector.ships:
        for cell in weapons.line_of_fire(content, ship, sector.terrain, ships, cloaked):
            yield Threat(cell, ship.systems.phasers[1], ship.systems.piercing, ship.kind, ship.id)
    if sector.fleet_columns or holds_any(sector.terrain, content.burning):
        for cell in CELLS:
            if cell % SIZE < sector.fleet_columns or sector.terrain[cell] in content.burning:
                for source, damage, piercing in weapons.hazards(
                    content, sector, cell, cell not in ships
                ):
                    yield Threat(cell, damage, piercing, source)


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
