"""The player's ship, its upgrades, and what comes back between sectors."""

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.grid import SIZE
from gridgames.games.trek.rules.battle import Battle
from gridgames.games.trek.rules.sector import Flagship, Sector
from gridgames.games.trek.starship import DAMAGE_LIMIT, PLAYER_ID, Systems
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import DEVICE, DRIVE, FIELD, Gain, Need
from gridgames.modes.journey import SET_PIECE, Route


def launch(content: TrekContent, start: str, difficulty: int) -> Flagship:
    ship, changes = content.starts[start], content.changes(difficulty)
    systems = Systems(
        hull=max(1, ship.hull + changes.hull),
        shields=max(0, ship.shields + changes.shields),
        phasers=(ship.damage, ship.damage),
        warp_range=ship.warp_range,
        cloak=ship.cloak,
        regeneration=ship.regeneration,
    )
    energy = max(0, ship.energy + changes.energy)
    actions = [content.upgrades[name].action for name in ship.built_in + ship.upgrades]
    if any(action and action.key == DRIVE for action in actions):
        systems = replace(systems, warp_range=max(2, systems.warp_range))
    return replace(
        Flagship.launch(PLAYER_ID, systems, 0),
        max_energy=energy,
        energy=energy,
        torpedoes=ship.torpedoes,
        gear=ship.built_in + ship.upgrades,
    )


def _has(content: TrekContent, ship: Flagship, need: Need) -> bool:
    systems = content.own_kit(ship).systems
    if need == "cloak":
        return DEVICE in systems and systems[DEVICE].id in content.rules.fittings
    key = {"warp": DRIVE, "tractor": FIELD, "device": DEVICE}.get(need)
    return key in systems if key else bool(getattr(ship.systems, need))


def replaced_by(content: TrekContent, ship: Flagship, name: str) -> str | None:
    """The upgrade whose key another would take."""
    action = content.upgrades[name].action
    system = content.own_kit(ship).systems.get(action.prefix) if action else None
    return system.id if system else None


def can_fit(content: TrekContent, ship: Flagship, name: str) -> bool:
    upgrade = content.upgrades[name]
    if name in ship.gear or replaced_by(content, ship, name) == name:
        return False
    if upgrade.lacks and _has(content, ship, upgrade.lacks):
        return False
    return upgrade.needs is None or _has(content, ship, upgrade.needs)


def fit(content: TrekContent, ship: Flagship, name: str) -> Flagship:
    upgrade, old = content.upgrades[name], replaced_by(content, ship, name)
    if upgrade.action and upgrade.action.key == DRIVE and not ship.has_warp:
        ship = improved(ship, Gain(warp_range=1))
    gear = (*[other for other in ship.gear if other != old], name)
    return replace(improved(ship, upgrade.gives), gear=gear)


def can_bear(ship: Flagship, gain: Gain) -> bool:
    """Whether it has all that would be taken, and would live."""
    return (
        min(ship.hull + gain.mend, ship.systems.hull + gain.hull) > 0
        and ship.torpedoes + gain.torpedoes >= 0
        and ship.systems.shields + gain.shields >= 0
        and ship.max_energy + gain.energy >= 0
    )


def rested(content: TrekContent, sector: Sector, route: Route | None) -> Sector:
    """Shields and energy come back between sectors. The hull needs a reward, or a boss."""
    battle = Battle(content, sector, Dice(0), [])
    battle.trigger("rest", sector.player.cell)
    ship = battle.player
    if route:
        reward = content.rewards[route.reward]
        ship = improved(ship, reward.risky if route.risky else reward.gives)
        if route.objective == SET_PIECE:
            ship = ship.repaired(content.rules.refit)
    ship = replace(ship, shields=ship.systems.shields, energy=ship.max_energy, cloaked=0)
    return replace(battle.sector, player=replace(ship, surge=0, primed=False))


def improved(ship: Flagship, gain: Gain) -> Flagship:
    systems, energy = equipped(ship.systems, gain), max(0, ship.max_energy + gain.energy)
    hull = ship.hull + max(0, gain.hull) + gain.mend
    return replace(
        ship,
        systems=systems,
        hull=max(1, min(systems.hull, hull)),
        shields=min(systems.shields, ship.shields + max(0, gain.shields)),
        max_energy=energy,
        energy=min(energy, ship.energy + max(0, gain.energy)),
        torpedoes=max(0, ship.torpedoes + gain.torpedoes),
    )


def equipped(old: Systems, gain: Gain) -> Systems:
    """Any ship's."""
    low, high = (min(DAMAGE_LIMIT, max(0, bound + gain.damage)) for bound in old.phasers)
    return Systems(
        hull=max(1, old.hull + gain.hull),
        shields=max(0, old.shields + gain.shields),
        phasers=(low, high),
        warp_range=min(SIZE - 1, old.warp_range + gain.warp_range),
        cloak=old.cloak or gain.cloak,
        adaptive=old.adaptive or gain.adaptive,
        piercing=old.piercing or gain.piercing,
        regeneration=old.regeneration + gain.regeneration,
    )
