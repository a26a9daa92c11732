"""What a ship's gear, and the rules of the place where it is, add up to."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import asdict

from gridgames.core.grid import SIZE
from gridgames.games.trek.vocabulary.effects import Adjust, Effect, Push, Stats, Swap, Trigger
from gridgames.games.trek.vocabulary.entries import (
    DEVICE,
    DRIVE,
    FIELD,
    MAIN,
    ORDNANCE,
    Action,
    Upgrade,
)

_NEVER_NEGATIVE = ("first_strike", "set_up_energy", "set_up_scrap", "hazard_proof")


class System(Struct, frozen=True):
    """An action, with the stats that bear on it worked in."""

    id: str  # The upgrade's.
    key: str
    action: Action
    effects: tuple[Trigger, ...]
    reach: int
    energy: int
    moves_ships: bool  # And does nothing else, so it is no use on one that cannot move.
    needs_room: bool  # The same, and only away from you.


class Kit(Struct, frozen=True):
    stats: Stats
    still: Stats  # In a turn in which the ship stayed put.
    triggers: dict[str, list[tuple[str, Trigger]]]  # By moment, each with its entry's id.
    systems: dict[str, System]  # By key.
    shots: tuple[System, ...]  # Those that follow the move.
    reach: int  # Of the longest of them.
    lobs: bool


def kit_of(
    usual: Stats,
    effects: Iterable[tuple[str, Effect]],
    actives: Sequence[Upgrade],
    warp_range: int,
) -> Kit:
    """Of the `actives` that share a key, the last has it."""
    stats, still = asdict(usual), asdict(usual)
    triggers: dict[str, list[tuple[str, Trigger]]] = {}
    for source, effect in effects:
        if isinstance(effect, Adjust):
            still[effect.stat] += effect.by
            stats[effect.stat] += effect.by if effect.when == "always" else 0
        elif effect.on != "use":
            triggers.setdefault(effect.on, []).append((source, effect))
    for table in stats, still:
        table |= {name: max(0, table[name]) for name in _NEVER_NEGATIVE}
    moving = Stats(**stats)
    systems = {
        one.action.prefix: _system(one, one.action, moving, warp_range)
        for one in actives
        if one.action
    }
    shots = tuple([systems[key] for key in (MAIN, ORDNANCE, FIELD) if key in systems])
    reach = max([one.reach for one in shots], default=0)
    lobs = any(one.action.lobs for one in shots)
    return Kit(moving, Stats(**still), triggers, systems, shots, reach, lobs)


def _system(upgrade: Upgrade, action: Action, stats: Stats, warp_range: int) -> System:
    reach, cost = {
        MAIN: (action.reach + stats.phaser_range, 0),
        ORDNANCE: (action.reach + stats.torpedo_range, 0),
        FIELD: (action.reach + stats.tractor_range, stats.shove_cost),
        DRIVE: (max(2, warp_range) + action.further, stats.warp_cost),
        DEVICE: (0, stats.cloak_cost),
    }[action.prefix]
    used = [one for one in upgrade.effects if not isinstance(one, Adjust) and one.on == "use"]
    only_moves = not action.shoots and all(isinstance(one, Push | Swap) for one in used)
    outwards = only_moves and all(isinstance(one, Push) and not one.pulls for one in used)
    return System(
        upgrade.id,
        action.prefix,
        action,
        tuple(used),
        min(SIZE - 1, max(action.minimum, reach)),
        max(0, action.energy + cost),
        only_moves,
        outwards,
    )
