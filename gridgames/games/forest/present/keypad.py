"""Forecasts as words for the keypad, and the preview of a skill."""

from gridgames.core.dice import Dice
from gridgames.core.grid import PASS, Cell, within
from gridgames.core.scene import Choice, Mark, Role, fitted_label
from gridgames.core.text import listed, percent
from gridgames.games.forest.display import panic_note
from gridgames.games.forest.present import side_effects
from gridgames.games.forest.present.descriptions import the
from gridgames.games.forest.rules import forecast, haunts, skills
from gridgames.games.forest.rules.events import Heard
from gridgames.games.forest.rules.forecast import Forecast, PanicEnds
from gridgames.games.forest.rules.glade import Glade, Haunt
from gridgames.games.forest.rules.working_glade import WorkingGlade
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.games.forest.vocabulary.effects import Hold, Lure

NOISE = Mark("♪", Role.PLAIN)
_CATCHES: dict[type, str] = {Lure: "lure", Hold: "hold"}


def skill_choices(
    content: ForestContent, glade: Glade, key: str, cheat: bool
) -> tuple[dict[str, Choice], dict[Cell, Mark], str]:
    """The keypad for a friend's skill, what each direction would reach, and advice."""
    keypad, reach, verb = {}, 0, skills.friend_for(content, glade, key).verb
    marks: dict[Cell, Mark] = {}
    for action, cells in skills.uses(content, glade).items():
        if action[0] != key:
            continue
        outcome, way = forecast.of(content, glade, action, cells, cheat), action[-1]
        if outcome.ends_turn:
            keypad[way] = choice = move_choice(content, glade, action, outcome)
            change = f"{outcome.change:+}" if outcome.change else "free"
            marks[cells[0]] = Mark(change, choice.role, way)
            continue
        caught = [
            was
            for was, now in zip(glade.haunts, outcome.after.haunts, strict=True)
            if now.timer > was.timer
        ]
        keypad[way] = _skill_choice(content, glade, action, outcome, caught)
        marks |= {haunt.cell: Mark(keypad[way].label[:4], Role.ENERGY) for haunt in caught}
        marks |= dict.fromkeys(cells, Mark(verb if len(verb) <= 4 else "here", Role.ENERGY, way))
        if Heard(glade.party.cell, reach := outcome.noise) in outcome.events:
            marks = dict.fromkeys(within(glade.party.cell, reach)[1:], NOISE) | marks
    if reach:
        return keypad, marks, f"The noise carries {reach} cells."
    advice = "Press 5 to do it, or Esc." if PASS in keypad else "Pick a direction, or Esc."
    return keypad, marks, advice


def _skill_choice(
    content: ForestContent, glade: Glade, action: str, outcome: Forecast, caught: list[Haunt]
) -> Choice:
    friend = skills.friend_for(content, glade, action)
    verb = next((_CATCHES[type(one)] for one in friend.effects if type(one) in _CATCHES), None)
    if verb is None:
        label = f"gain {outcome.change}" if outcome.change > 0 else friend.verb
        return Choice(action, label, Role.ENERGY)
    if not caught:
        return Choice(action, "no one", Role.FAINT)
    names = listed(list(dict.fromkeys(the(content, haunt.kind) for haunt in caught)))
    return Choice(action, verb, Role.ENERGY, notes=(f"{verb}s {names}",))


def move_choice(content: ForestContent, glade: Glade, action: str, outcome: Forecast) -> Choice:
    notes, cost = side_effects.of_move(content, outcome), max(0, -outcome.change)
    if outcome.leaves:
        return Choice(action, "exit", Role.GOOD, cost=cost, notes=tuple(notes))
    if outcome.fatal:
        return Choice(action, "fatal", Role.DANGER, 1.0, cost, tuple(notes))
    noticed, causes = _noticed(content, glade, outcome.after), outcome.frights.keys() - {"dark"}
    notes += [f"the noise carries {outcome.noise} cells"] if outcome.noise else []
    notes += [f"seen by {noticed}"] if noticed else []
    notes += [panic_note(outcome.panic_percent)] if outcome.panic_percent else []
    # A key has the colour of its cell.
    word, role = "lose", Role.PLAIN
    if outcome.touches or outcome.charm_lost or (cost and causes & content.haunts.keys()):
        role = Role.DANGER
    elif cost and causes - {"toil"}:
        role = Role.EERIE
    elif not (cost and (causes or outcome.panic_percent)):
        word = "seen" if noticed else "loud" if outcome.noise else "safe"
        role = Role.GOOD if word == "safe" else Role.LIGHT
    if outcome.change > 0:
        label = f"gain {outcome.change}"
    elif word == "lose":
        label = fitted_label(word, str(cost)) if cost else "touch"
    else:
        label = fitted_label(word, f"-{cost}" if cost else "")
    return Choice(action, label, role, 0.0, cost, tuple(notes))


def _noticed(content: ForestContent, before: Glade, after: Glade) -> str:
    """The haunts that would begin to hunt."""
    now = WorkingGlade(content, after, Dice(0), [])
    names = [
        the(content, haunt.kind)
        for was, haunt in zip(before.haunts, after.haunts, strict=True)
        if was.mood != "hunts" and haunt.timer <= 1 and haunts.sees(now, haunt, after.party.bright)
    ]
    return listed(list(dict.fromkeys(names)))


def panic_choice(content: ForestContent, key: str, ends: PanicEnds) -> Choice:
    odds = forecast.panic_odds(ends)
    if odds.sure_escape:
        label, role = "exit", Role.GOOD
    elif odds.fatal:
        label, role = "fatal" if odds.fatal == 1 else f"die {percent(odds.fatal)}", Role.DANGER
    else:
        label, role = fitted_label("lose", str(max(0, -odds.worst))), Role.WARNING
    notes = tuple(side_effects.of_panic(content, ends))
    return Choice(key, label, role, odds.fatal, max(0, -odds.worst), notes)


def move_advice(content: ForestContent, glade: Glade, staying: Forecast, cheat: bool) -> str:
    """What doing nothing costs, and why; or else a warning about the lantern."""
    causes = {} if cheat else staying.frights
    if causes.keys() - {"dark"}:
        if len(causes) == 1:
            return f"Staying costs {sum(causes.values())}, for {the(content, next(iter(causes)))}."
        parts = listed([f"{loss} for {the(content, name)}" for name, loss in causes.items()])
        return f"Staying costs {sum(causes.values())}: {parts}."
    now = WorkingGlade(content, glade, Dice(0), [])
    calm = [haunt for haunt in glade.haunts if haunt.mood != "hunts" and not haunt.timer]
    if (
        not glade.party.bright
        and skills.can_trim(glade)
        and any(haunts.sees(now, one, True) for one in calm)
    ):
        return "A bright lantern would be seen."
    return f"A low lantern costs {causes['dark']} a turn." if causes else ""
