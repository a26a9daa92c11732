"""Forecasts as labels for the keypad, and the preview of a skill."""

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.grid import PASS, Cell, within
from gridgames.core.scene import ARROWS, Choice, Role, Tile, fitted_label
from gridgames.core.text import percent
from gridgames.games.forest.present import side_effects
from gridgames.games.forest.present.tiles import DARKNESS, LIT_GRASS, earshot
from gridgames.games.forest.rules import forecast, haunts, skills
from gridgames.games.forest.rules.events import Heard
from gridgames.games.forest.rules.forecast import Forecast, PanicEnds
from gridgames.games.forest.rules.glade import Glade
from gridgames.games.forest.rules.working_glade import WorkingGlade
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.games.forest.vocabulary.effects import Hold, Lure

_CATCHES: dict[type, str] = {Lure: "lures", Hold: "holds"}


def skill_choices(
    content: ForestContent, glade: Glade, key: str, tiles: dict[Cell, Tile], cheat: bool
) -> tuple[dict[str, Choice], str]:
    """The keypad for a friend's skill. What each direction would reach is drawn into `tiles`."""
    keypad, reach = {}, 0
    for action, cells in skills.uses(content, glade).items():
        if action[0] != key:
            continue
        outcome = forecast.of(content, glade, action, cells, cheat)
        if outcome.ends_turn:
            keypad[action[-1]] = move_choice(content, action, outcome)
        else:
            keypad[action[-1]] = _skill_choice(content, glade, action, outcome)
            reach = outcome.noise
            if Heard(glade.party.cell, reach) in outcome.events:
                tiles |= earshot(tiles, set(within(glade.party.cell, reach)))
        for cell in cells:
            under = tiles.get(cell, DARKNESS)
            tiles[cell] = Tile(
                f"({' ' if under in (DARKNESS, LIT_GRASS) else under.text[1]})", Role.SELECTED
            )
    if reach:
        return keypad, f"The noise carries {reach} cells"
    return keypad, "Press 5 to do it, or Esc" if PASS in keypad else "Pick a direction, or Esc"


def _skill_choice(content: ForestContent, glade: Glade, action: str, outcome: Forecast) -> Choice:
    friend = skills.friend_for(content, glade, action)
    verb = next((_CATCHES[type(one)] for one in friend.effects if type(one) in _CATCHES), None)
    if verb is None:
        gain = f"{outcome.change:+}" if outcome.change else ""
        return Choice(action, fitted_label(friend.verb, gain), Role.ENERGY)
    pairs = zip(glade.haunts, outcome.after.haunts, strict=True)
    caught = {content.haunts[was.kind].letter for was, now in pairs if now.timer > was.timer}
    if not caught:
        return Choice(action, "no one", Role.FAINT)
    whole = f"{verb} {''.join(sorted(caught))}"
    return (
        Choice(action, whole, Role.ENERGY)
        if len(whole) <= 8
        else Choice(action, verb, Role.ENERGY, notes=(whole,))
    )


def move_choice(content: ForestContent, action: str, outcome: Forecast) -> Choice:
    notes = tuple(side_effects.of_move(content, outcome))
    return replace(_labelled(action, outcome), cost=max(0, -outcome.change), notes=notes)


def _labelled(action: str, outcome: Forecast) -> Choice:
    arrow = ARROWS.get(action[-1], "wait")
    if outcome.leaves:
        return Choice(action, fitted_label(arrow, "exit"), Role.GOOD)
    if outcome.fatal:
        return Choice(action, fitted_label(arrow, "die"), Role.DANGER, 1.0)
    cost = f"{outcome.change:+}" if outcome.change else "0"
    if outcome.panic_percent:
        cost += "!"
    if outcome.noise:
        cost += f"♪{outcome.noise}"
    if outcome.touches or outcome.charm_lost or outcome.change < -9:
        role = Role.DANGER
    else:
        role = (
            Role.GOOD if outcome.change > 0 else Role.PLAIN if outcome.change > -4 else Role.EERIE
        )
    return Choice(action, fitted_label(arrow, cost), role)


def panic_choice(content: ForestContent, key: str, ends: PanicEnds) -> Choice:
    arrow, odds = ARROWS.get(key, "·"), forecast.panic_odds(ends)
    if odds.sure_escape:
        label, role = fitted_label(arrow, "exit"), Role.GOOD
    elif odds.fatal:
        label, role = "die" if odds.fatal == 1 else f"die {percent(odds.fatal)}", Role.DANGER
    else:
        label, role = fitted_label(arrow, f"to {odds.worst}"), Role.WARNING
    notes = tuple(side_effects.of_panic(content, ends))
    return Choice(key, label, role, odds.fatal, max(0, -odds.worst), notes)


def move_advice(content: ForestContent, glade: Glade, outcomes: list[Forecast]) -> str:
    if chance := max(outcome.panic_percent for outcome in outcomes):
        return f"!: then {chance}% risk of panic"
    if noise := max(outcome.noise for outcome in outcomes):
        return f"♪{noise}: heard {noise} cells away"
    now = WorkingGlade(content, glade, Dice(0), [])
    calm = [haunt for haunt in glade.haunts if haunt.mood != "hunts" and not haunt.timer]
    if (
        not glade.party.bright
        and skills.can_trim(glade)
        and any(haunts.sees(now, one, True) for one in calm)
    ):
        return "Lantern up would be noticed"
    return "Each move's cost in courage"
