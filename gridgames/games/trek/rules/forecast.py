"""What an action will cost, found by letting the rules resolve it on an observation."""

from collections.abc import Iterator
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from gridgames.core.dice import Dice, chance_of_at_least
from gridgames.core.grid import CELLS, PASS, Cell
from gridgames.core.state import Event
from gridgames.games.trek.rules import turn as rules
from gridgames.games.trek.rules import weapons
from gridgames.games.trek.rules.battle import Battle, is_cleared
from gridgames.games.trek.rules.events import Drained, Hit, Noted
from gridgames.games.trek.rules.sector import Sector, Ship
from gridgames.games.trek.rules.terrain import CORONA
from gridgames.games.trek.starship import PLAYER_ID, DamageRange


class Forecast(Struct, frozen=True):
    """The end of the turn with every roll at its lowest. After a move, fire is taken to be held."""

    after: Sector
    events: list[Event]
    damage: DamageRange  # To the player, in all.
    hull_loss: int
    death_chance: float
    can_fire: bool
    phasers_reach: bool
    clears: bool
    ends_with_the_move: bool = False

    @property
    def drops_shields(self) -> bool:
        return Noted("nebula") in self.events

    @property
    def loses_freighter(self) -> bool:
        return Noted("freighter_lost") in self.events


class _LowestRolls(Dice):
    def between(self, low: int, high: int) -> int:
        return low


def of_move(sector: Sector, action: str, cell: Cell, cheat: bool = False) -> Forecast:
    battle = Battle(sector, _LowestRolls(0), [], cheat)
    moved = rules.move(battle, action, cell)
    if moved is not None:
        weapons.exchange_fire(battle, PASS, None)
        return _summed_up(battle, weapons.targets(moved))
    return replace(_summed_up(battle, {}), ends_with_the_move=True)


def of_move_alone(sector: Sector, action: str, cell: Cell) -> Forecast:
    """Up to the choice of a shot."""
    battle = Battle(sector, _LowestRolls(0), [])
    rules.move(battle, action, cell)
    return replace(_summed_up(battle, {}), ends_with_the_move=True)


def of_shots_after(sector: Sector, action: str, cell: Cell) -> dict[str, Forecast]:
    """The whole turn, for each shot that a move would allow."""
    moving = Battle(sector, _LowestRolls(0), [])
    moved, outcomes = rules.move(moving, action, cell), {}
    for shot, target in weapons.targets(moved).items() if moved else ():
        battle = Battle(moving.result(), moving.dice, list(moving.events))
        weapons.exchange_fire(battle, shot, target)
        outcomes[shot] = _summed_up(battle, {})
    return outcomes


def of_shot(sector: Sector, action: str, target: Cell | None, cheat: bool = False) -> Forecast:
    battle = Battle(sector, _LowestRolls(0), [], cheat)
    weapons.exchange_fire(battle, action, target)
    return _summed_up(battle, {})


def own_hits(outcome: Forecast, target: Ship) -> list[Hit]:
    """What the player's shot does to a ship, with any crash or mine that a push brings."""
    return [
        hit
        for hit in outcome.events
        if isinstance(hit, Hit)
        and hit.after.id == target.id
        and (hit.source == "mine" or (hit.attacker == PLAYER_ID and hit.source != "mirror"))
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


def crossfire(sector: Sector) -> dict[Ship, int]:
    """What each ship loses if the player does nothing."""
    # A mirror hull hurts only those whose fire the player stays to take.
    gear = tuple([name for name in sector.player.gear if name != "mirror_hull"])
    unmirrored = replace(sector, player=replace(sector.player, gear=gear))
    return losses(sector, of_shot(unmirrored, PASS, None))


class Threat(Struct, frozen=True):
    cell: Cell
    damage: int  # The most that it deals.
    piercing: bool
    source: str  # A ship's class, or a hazard.
    ship_id: int | None = None


def threats(sector: Sector) -> Iterator[Threat]:
    ships, player = {ship.cell: ship for ship in sector.ships}, sector.player
    for ship in sector.ships:
        for cell in weapons.line_of_fire(ship, sector.terrain, ships, player.cloaked > 0):
            yield Threat(cell, ship.systems.phasers[1], ship.systems.piercing, ship.kind, ship.id)
    if sector.fleet_columns or CORONA in sector.terrain:
        for cell in CELLS:
            for source, damage, piercing in weapons.hazards(sector, player, cell):
                if source != "fleet" or cell not in ships:
                    yield Threat(cell, damage, piercing, source)


def _summed_up(battle: Battle, shots: dict[str, Cell]) -> Forecast:
    hits = [e for e in battle.events if isinstance(e, Hit) and e.before.id == PLAYER_ID]
    low = sum([hit.rolled_from[0] for hit in hits])
    high = sum([hit.rolled_from[1] for hit in hits])
    risk = 1.0 if battle.fate else 0.0 if low == high else _death_chance(hits)
    hull_loss = sum([hit.before.hull - hit.after.hull for hit in hits])
    after = battle.result()
    return Forecast(
        after,
        battle.events,
        (low, high),
        hull_loss,
        risk,
        bool(shots),
        any(map(str.isdigit, shots)),
        is_cleared(after) and not battle.fate,
    )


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
