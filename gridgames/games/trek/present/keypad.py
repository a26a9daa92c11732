"""Forecasts as words for the keypad."""

from collections import Counter

from gridgames.core.dice import chance_of_at_least
from gridgames.core.scene import Choice, Role, fitted_label
from gridgames.core.text import listed, percent
from gridgames.games.trek.present.descriptions import span, the
from gridgames.games.trek.present.side_effects import changed_losses, clause, ground_clauses
from gridgames.games.trek.present.tiles import letter_of
from gridgames.games.trek.rules import forecast
from gridgames.games.trek.rules.events import Hit
from gridgames.games.trek.rules.forecast import Forecast
from gridgames.games.trek.rules.objectives import ally_of
from gridgames.games.trek.rules.sector import Sector, Ship
from gridgames.games.trek.starship import PLAYER_ID
from gridgames.games.trek.vocabulary.content import TrekContent


def advice(content: TrekContent, staying: Forecast, firing: bool) -> str:
    """What doing nothing costs, and why."""
    hits = [one for one in staying.events if isinstance(one, Hit) and one.before.id == PLAYER_ID]
    blows: Counter[str] = Counter()
    for hit in hits:
        several = len({one.attacker for one in hits if one.source == hit.source}) > 1
        if hit.rolled_from[1]:
            blows[the(content, hit.source) + ("s" if several else "")] += hit.rolled_from[1]
    if not blows:
        return ""
    opening = f"{'Holding fire' if firing else 'Staying'} costs {span(*staying.damage)}"
    if len(blows) == 1:
        return f"{opening}, from {next(iter(blows))}."
    return f"{opening}: {listed([f'{amount} from {name}' for name, amount in blows.items()])}."


def _harm(outcome: Forecast) -> tuple[str, Role]:
    low, high = outcome.damage
    if outcome.death_chance:
        sure = outcome.death_chance == 1
        return "fatal" if sure else f"die {percent(outcome.death_chance)}", Role.DANGER
    if low != high:
        return "hurt", Role.WARNING
    if high:
        return fitted_label("take", str(high)), Role.DANGER if outcome.hull_loss else Role.WARNING
    return ("drains", Role.WARNING) if outcome.drains else ("", Role.GOOD)


def move_choice(
    content: TrekContent,
    sector: Sector,
    action: str,
    outcome: Forecast,
    shown: dict[Ship, int],
    savable: bool,
) -> Choice:
    """`shown` is what the board says that each ship will lose."""
    notes = _notes(content, sector, outcome, changed_losses(content, sector, outcome, shown))
    if savable:
        notes += ("fatal, unless the right shot follows",)
        return Choice(action, "risky", Role.DANGER, cost=outcome.hull_loss, notes=notes)
    label, role = _harm(outcome)
    if outcome.damage[0] != outcome.damage[1]:
        notes += (f"you take {span(*outcome.damage)}",)
    if outcome.phasers_reach and not outcome.death_chance:
        notes += ("can fire next",)
    marked = not label and not outcome.clears and _is_marked(content, outcome.after)
    label = label or ("win" if outcome.clears else "marked" if marked else "safe")
    role = Role.DANGER if outcome.loses_ally else role
    return Choice(action, label, role, outcome.death_chance, outcome.hull_loss, notes)


def _is_marked(content: TrekContent, after: Sector) -> bool:
    """Whether fire is announced for the cell in which the player ends a turn."""
    here = after.player.cell
    burns = after.terrain[here] in content.burning and not content.kit(after).stats.hazard_proof
    return burns or any(threat.cell == here for threat in forecast.warnings(content, after))


def shot_choice(
    content: TrekContent,
    sector: Sector,
    action: str,
    target: Ship | None,
    outcome: Forecast,
    shown: dict[Ship, int],
) -> Choice:
    harm, role = _harm(outcome)
    changes, label = changed_losses(content, sector, outcome, shown), "pass"
    if target is not None:
        system = content.kit(sector).systems[action[:-1]]
        label = _effect(
            content, outcome, target, "push" if system.needs_room else system.action.verb
        )
        role = role if harm else Role.ENERGY
    if outcome.death_chance or (outcome.clears and target is not None):
        label = harm if outcome.death_chance else "win"
    ally = ally_of(content, sector)
    if ally and outcome.loses_ally and not outcome.death_chance:
        label, role = f"lose {letter_of(content, ally)}", Role.DANGER
    if target and target.kind not in content.allies:
        loss = forecast.losses(sector, outcome).get(target, 0)
        if _tells_all(label, loss):
            changes.pop(target, None)
        elif label.startswith("hit ") and loss:
            changes[target] = loss
    notes = _notes(content, sector, outcome, changes)
    if outcome.damage[1] and outcome.death_chance < 1:
        notes += (f"you take {span(*outcome.damage)}",)
    return Choice(action, label, role, outcome.death_chance, outcome.hull_loss, notes)


def _tells_all(label: str, loss: int) -> bool:
    """Whether a label's words for the target cover other ships' fire too."""
    return label in ("kill", "break", f"hit {loss}")


def _notes(
    content: TrekContent, sector: Sector, outcome: Forecast, changes: dict[Ship, int]
) -> tuple[str, ...]:
    notes = [clause(content, sector, outcome, ship, loss) for ship, loss in changes.items()]
    notes += ground_clauses(content, outcome)
    return (*notes, "drops your shields") if outcome.drains else tuple(notes)


def _effect(content: TrekContent, outcome: Forecast, target: Ship, verb: str) -> str:
    """What the player's own shot does to its target."""
    hits = forecast.own_hits(outcome, target)
    if not hits:
        return verb[:8]
    before, after = hits[0].before, hits[-1].after
    if not after.hull:
        return "break" if content.ships[target.kind].next_life else "kill"
    low, high = hits[0].rolled_from
    if low == high:
        return fitted_label("hit", str(before.endurance - after.endurance))
    needed = before.hull if hits[0].piercing else before.endurance
    chance = chance_of_at_least(needed, [(low, high)])
    return f"kill {percent(chance)}" if chance else "hit"
