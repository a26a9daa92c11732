"""Forecasts as labels for the keypad."""

import re

from gridgames.core.dice import chance_of_at_least
from gridgames.core.scene import ARROWS, Choice, Role, fitted_label
from gridgames.core.text import percent
from gridgames.games.trek.present.side_effects import changed_losses, clause
from gridgames.games.trek.present.tiles import letter_of
from gridgames.games.trek.rules import forecast
from gridgames.games.trek.rules.events import Destroyed, LifeLost
from gridgames.games.trek.rules.forecast import Forecast
from gridgames.games.trek.rules.objectives import ally_of
from gridgames.games.trek.rules.sector import Sector, Ship
from gridgames.games.trek.vocabulary.content import TrekContent

_SAVABLE, _SHIELDS_DOWN = "act!", "down"
# The rarer shorthand in the labels, and what it means.
_GLOSSARY = {
    "†": "†: other fire finishes it",
    r"^h\d": "h: the foe's hull, -N: you",
    _SAVABLE: f"{_SAVABLE}: fatal unless you act",
    _SHIELDS_DOWN: f"{_SHIELDS_DOWN}: it drops your shields",
}


def advice(keypad: dict[str, Choice], firing: bool) -> str:
    for shorthand, meaning in _GLOSSARY.items():
        if any(re.search(shorthand, choice.label) for choice in keypad.values()):
            return meaning
    if firing:
        return "foe before>after, -N to you" if len(keypad) > 1 else "Too far for phasers"
    return "-N damage ! hull * phasers"


def _cost(outcome: Forecast) -> tuple[str, Role]:
    low, high = outcome.damage
    if outcome.death_chance:
        return (
            "die" if outcome.death_chance == 1 else f"die {percent(outcome.death_chance)}",
            Role.DANGER,
        )
    if low != high:
        return "hurt", Role.WARNING
    if outcome.hull_loss:
        return f"-{high}!", Role.DANGER
    if outcome.drains:
        return _SHIELDS_DOWN, Role.WARNING
    return (f"-{high}", Role.WARNING) if high else ("", Role.PLAIN)


def move_choice(
    content: TrekContent,
    sector: Sector,
    action: str,
    outcome: Forecast,
    shown: dict[Ship, int],
    savable: bool,
) -> Choice:
    """`shown` is what the board says that each ship will lose."""
    arrow = ARROWS.get(action[-1], "stay")
    notes = _notes(content, sector, outcome, changed_losses(content, sector, outcome, shown))
    if savable:
        label = fitted_label(arrow, _SAVABLE)
        return Choice(action, label, Role.DANGER, cost=outcome.hull_loss, notes=notes)
    cost, role = _cost(outcome)
    mark = "*" if outcome.phasers_reach and not outcome.death_chance else ""
    if outcome.clears and not cost:
        cost, role = "done", Role.GOOD
    if mark and not cost:
        role = Role.ENERGY
    if outcome.loses_ally:
        role = Role.DANGER
    label = fitted_label(arrow, cost + mark)
    return Choice(action, label, role, outcome.death_chance, outcome.hull_loss, notes)


def shot_choice(
    content: TrekContent,
    sector: Sector,
    action: str,
    target: Ship | None,
    outcome: Forecast,
    shown: dict[Ship, int],
) -> Choice:
    cost, role = _cost(outcome)
    cost = "" if cost == "hurt" else cost
    effect = "pass" if target is None else _effect(content, outcome, target)
    changes = changed_losses(content, sector, outcome, shown)
    told = effect if target and _tells_all(effect, target, changes.get(target)) else None
    kills, kills_told = _kills(outcome), 1 if effect == "kill" else 0
    if target is not None and kills > kills_told:
        if cost:  # There is room only for the count.
            effect = f"x{kills}"
        else:
            effect = f"kill {kills}" if effect == "kill" else f"{effect} +{kills}"
    if outcome.clears and target is not None:
        effect = "done"
    if target is not None and target.kind in content.allies and not outcome.clears:
        letter = letter_of(content, target)
        effect = f"{letter} hurt" if forecast.own_hits(outcome, target) else f"push {letter}"
    if role is Role.PLAIN and target is not None:
        role = Role.GOOD if effect.startswith(("kill", "break", "done")) else Role.ENERGY
    label, notes = fitted_label(effect, cost), tuple[str, ...]()
    ally = ally_of(content, sector)
    if ally and outcome.loses_ally and not outcome.death_chance:
        label, role = f"{letter_of(content, ally)} lost", Role.DANGER
        notes = (f"you take {outcome.damage[1]}",) if cost.startswith("-") else ()
    if target and told in label.split() and target is not ally:
        changes.pop(target, None)
    notes += _notes(content, sector, outcome, changes)
    return Choice(action, label, role, outcome.death_chance, outcome.hull_loss, notes)


def _tells_all(effect: str, target: Ship, loss: int | None) -> bool:
    """Whether a label's words for the target cover other ships' fire too."""
    if effect in ("kill", "break") or effect.endswith("†"):
        return True
    numbers = re.fullmatch(r"h?(\d+)>(\d+)", effect)
    return numbers is not None and int(numbers[1]) - int(numbers[2]) == loss


def _notes(
    content: TrekContent, sector: Sector, outcome: Forecast, changes: dict[Ship, int]
) -> tuple[str, ...]:
    notes = [clause(content, sector, outcome, ship, loss) for ship, loss in changes.items()]
    low, high = outcome.damage
    if low != high:
        notes.append(f"you take {low} to {high}")
    if outcome.drains and high:
        notes.append("drops your shields")
    return tuple(notes)


def _kills(outcome: Forecast) -> int:
    """The ships that the player's own shot destroys."""
    wrecks = [event.ship for event in outcome.events if isinstance(event, Destroyed)]
    return sum(any(not hit.after.hull for hit in forecast.own_hits(outcome, w)) for w in wrecks)


def _effect(content: TrekContent, outcome: Forecast, target: Ship) -> str:
    """What the player's own shot does to its target."""
    hits = forecast.own_hits(outcome, target)
    wrecked = any(
        isinstance(event, Destroyed | LifeLost) and event.ship.id == target.id
        for event in outcome.events
    )
    if wrecked and (not hits or hits[-1].after.hull):
        return f"{target.endurance}>†"
    if not hits:
        return "push"
    before, after = hits[0].before, hits[-1].after
    if not after.hull:
        return (
            "break" if isinstance(after, Ship) and content.ships[after.kind].next_life else "kill"
        )
    low, high = hits[0].rolled_from
    if low == high and before.endurance < 100:
        if hits[0].piercing and after.shields:
            return f"h{before.hull}>{after.hull}"
        return f"{before.endurance}>{after.endurance}"
    chance = chance_of_at_least(
        before.hull if hits[0].piercing else before.endurance, [(low, high)]
    )
    return f"kill {percent(chance)}" if chance else "hit"
