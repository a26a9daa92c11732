"""Forecasts as labels for the keypad, and the preview of a skill."""

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.grid import PASS, Cell, within
from gridgames.core.scene import ARROWS, Choice, Role, Tile, fitted_label
from gridgames.core.text import percent
from gridgames.games.forest.present import side_effects
from gridgames.games.forest.present.tiles import DARKNESS, LIT_GRASS, earshot
from gridgames.games.forest.rules import forecast, haunts, skills
from gridgames.games.forest.rules.events import Noise
from gridgames.games.forest.rules.forecast import Forecast
from gridgames.games.forest.rules.glade import Glade
from gridgames.games.forest.rules.wood import HAUNTS, OIL_FLASK
from gridgames.games.forest.rules.working_glade import Night


def skill_choices(
    glade: Glade, key: str, tiles: dict[Cell, Tile], cheat: bool
) -> tuple[dict[str, Choice], str]:
    """The keypad for a friend's skill. What each direction would reach is drawn into `tiles`."""
    keypad, verb, reach = {}, skills.verb_of(glade, key), 0
    for action, cells in skills.uses(glade).items():
        if action[0] != key:
            continue
        digit, night = action[-1], Night(glade, Dice(0), [], cheat)
        if skills.use(night, action, cells):
            keypad[digit] = replace(
                move_choice(digit, forecast.of_move(night.result(), cells[0], cheat)),
                action=action,
            )
        else:
            pairs = zip(glade.haunts, night.haunts, strict=True)
            caught = {HAUNTS[was.kind].glyph for was, now in pairs if now.timer > was.timer}
            notes: tuple[str, ...] = ()
            label = {"stone": "lures", "stare": "holds"}.get(verb, verb)
            if label != verb:
                whole = f"{label} {''.join(sorted(caught))}" if caught else "no one"
                label, notes = (whole, ()) if len(whole) <= 8 else (label, (whole,))
            if gain := night.party.courage - glade.party.courage:
                label = fitted_label(label, f"{gain:+}")
            role = Role.FAINT if label == "no one" else Role.ENERGY
            keypad[digit] = Choice(action, label, role, notes=notes)
        for noise in night.events:
            if isinstance(noise, Noise):
                reach = noise.reach
                if noise.cell == glade.party.cell:
                    tiles |= earshot(tiles, set(within(noise.cell, reach)))
        for cell in cells:
            under = tiles.get(cell, DARKNESS)
            tiles[cell] = Tile(
                f"({' ' if under in (DARKNESS, LIT_GRASS) else under.text[1]})", Role.SELECTED
            )
    if reach:
        return keypad, f"The noise carries {reach} cells"
    return keypad, "Press 5 to do it, or Esc" if PASS in keypad else "Pick a direction, or Esc"


def move_choice(key: str, outcome: Forecast) -> Choice:
    notes = tuple(side_effects.of_move(outcome))
    return replace(_labelled(key, outcome), cost=max(0, -outcome.change), notes=notes)


def _labelled(key: str, outcome: Forecast) -> Choice:
    arrow = ARROWS.get(key, "wait")
    if outcome.leaves:
        return Choice(key, fitted_label(arrow, "exit"), Role.GOOD)
    if outcome.fatal:
        return Choice(key, fitted_label(arrow, "die"), Role.DANGER, 1.0)
    cost = f"{outcome.change:+}".replace("+0", "0") + "!" * bool(outcome.panic_percent)
    if outcome.oil_lost or outcome.charm_lost:
        cost += ("♪" if outcome.noise else " ") + ("sip" if outcome.oil_lost else "paw")
    elif outcome.noise:
        cost += f"♪{outcome.noise}"
    role = Role.GOOD if outcome.change > 0 else Role.PLAIN if outcome.change > -4 else Role.EERIE
    return Choice(
        key,
        fitted_label(arrow, cost),
        Role.DANGER if outcome.touched or outcome.change < -9 else role,
    )


def panic_choice(key: str, ends: list[tuple[float, Forecast]]) -> Choice:
    arrow, odds = ARROWS.get(key, "·"), forecast.panic_odds(ends)
    if odds.sure_escape:
        label, role = fitted_label(arrow, "exit"), Role.GOOD
    elif odds.fatal:
        label, role = "die" if odds.fatal == 1 else f"die {percent(odds.fatal)}", Role.DANGER
    else:
        label, role = fitted_label(arrow, f"to {odds.worst}"), Role.WARNING
    notes = tuple(side_effects.of_panic(ends))
    return Choice(key, label, role, odds.fatal, max(0, -odds.worst), notes)


def move_advice(glade: Glade, outcomes: list[Forecast]) -> str:
    if any(outcome.oil_lost for outcome in outcomes):
        return f"sip: a wisp drinks {min(OIL_FLASK, glade.party.oil)} oil"
    if any(outcome.charm_lost for outcome in outcomes):
        return "paw: spends the hare's foot"
    if chance := max(outcome.panic_percent for outcome in outcomes):
        return f"!: then {chance}% risk of panic"
    if noise := max(outcome.noise for outcome in outcomes):
        return f"♪{noise}: heard {noise} cells away"
    if not glade.party.bright and skills.can_trim(glade) and haunts.drawn_by_light(glade):
        return "Lantern up would be noticed"
    return "Each move's cost in courage"
