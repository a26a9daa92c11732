"""The player's ship, its upgrades, and what comes back between sectors."""

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.grid import SIZE
from gridgames.games.trek.rules.battle import Battle
from gridgames.games.trek.rules.sector import Flagship, Sector
from gridgames.games.trek.starship import PLAYER_ID, Systems
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import Gain, System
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
    return replace(
        Flagship.launch(PLAYER_ID, systems, 0),
        max_energy=energy,
        energy=energy,
        torpedoes=ship.torpedoes,
        gear=ship.built_in + ship.upgrades,
    )


def _has(content: TrekContent, ship: Flagship, system: System) -> bool:
    if system == "tractor":
        return content.kit(ship.gear).stats.tractor > 0
    return ship.has_warp if system == "warp" else bool(getattr(ship.systems, system))


def can_fit(content: TrekContent, ship: Flagship, name: str) -> bool:
    upgrade = content.upgrades[name]
    if name in ship.gear or (upgrade.lacks and _has(content, ship, upgrade.lacks)):
        return False
    return upgrade.needs is None or _has(content, ship, upgrade.needs)


def fit(content: TrekContent, ship: Flagship, name: str) -> Flagship:
    return replace(_improved(ship, content.upgrades[name].gives), gear=(*ship.gear, name))


def rested(content: TrekContent, sector: Sector, route: Route | None) -> Sector:
    """Shields and energy come back between sectors. The hull needs a reward, or a boss."""
    battle = Battle(content, sector, Dice(0), [])
    battle.trigger("rest", sector.player.cell)
    ship = battle.player
    if route:
        reward = content.rewards[route.reward]
        ship = _improved(ship, reward.risky if route.risky else reward.gives)
        if route.objective == SET_PIECE:
            ship = ship.repaired(content.rules.refit)
    ship = replace(ship, shields=ship.systems.shields, energy=ship.max_energy, cloaked=0)
    return replace(sector, player=ship)


def _improved(ship: Flagship, gain: Gain) -> Flagship:
    old = ship.systems
    systems = replace(
        old,
        hull=old.hull + gain.hull,
        shields=old.shields + gain.shields,
        warp_range=min(SIZE - 1, old.warp_range + gain.warp_range),
        regeneration=old.regeneration + gain.regeneration,
        cloak=old.cloak or gain.cloak,
        adaptive=old.adaptive or gain.adaptive,
        piercing=old.piercing or gain.piercing,
    )
    ship = replace(ship, systems=systems, max_energy=ship.max_energy + gain.energy)
    return ship.restored(gain.hull + gain.mend, gain.shields, gain.energy, gain.torpedoes)
