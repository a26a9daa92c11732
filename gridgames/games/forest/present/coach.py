"""A glade explained. Its costs come from the rules that charge them."""

from functools import partial

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.game import Interest, Sight
from gridgames.core.grid import (
    CELLS,
    DIRECTION_NAMES,
    Cell,
    cells_of,
    direction_towards,
    distance,
    place,
    steps_to,
)
from gridgames.core.text import listed, percent
from gridgames.games.forest.bots import players as bots
from gridgames.games.forest.bots.route_plan import errands
from gridgames.games.forest.present import side_effects
from gridgames.games.forest.present.book import OMEN, SIGNS, senses
from gridgames.games.forest.present.picture import mood_words
from gridgames.games.forest.rules import costs as dread
from gridgames.games.forest.rules import forecast, haunts, skills, walking, wood
from gridgames.games.forest.rules import turn as rules
from gridgames.games.forest.rules.events import Frightened, Heartened, Joined
from gridgames.games.forest.rules.forecast import Forecast
from gridgames.games.forest.rules.glade import Glade, Haunt, NightState
from gridgames.games.forest.rules.party import FRIENDS, KEEPSAKES
from gridgames.games.forest.rules.wood import BLOCKING, GROUND, HAUNTS, LANDMARKS, UNKNOWN
from gridgames.games.forest.rules.working_glade import Night

_GUESS = 1
_COURAGE_PER_REMARK = 4
_CAUSES = {"dark": "the dark", "toil": "the ground", "tokens": "tokens", "effigy": "the effigy"}


def sights(seen: NightState) -> dict[Cell, Sight]:
    glade, found = seen.glade, {}
    cost = dread.token_cost(glade.party, glade.haunting.token_drain)
    for cell in CELLS:
        item, stale = glade.ground[cell], " Remembered, not lit." * (cell not in glade.lit)
        if item == UNKNOWN:
            found[cell] = Sight("Darkness", "You have not seen this cell.", Interest.NONE)
        elif item in GROUND:
            name, text = GROUND[item]
            name += (", open" if glade.exit_open else ", shut") * (item == wood.EXIT)
            text += f" It costs {cost} now." * (item in wood.TOKENS)
            text += f" It gives {walking.errand_cheer(glade.party)} courage." * (
                item in wood.ERRANDS
            )
            for keepsake in (KEEPSAKES[held] for held in glade.party.keepsakes):
                text += f" {keepsake.name}: {keepsake.text}" * (item in keepsake.alters)
            found[cell] = Sight(
                name, text + stale * (item not in LANDMARKS), _interest(glade, item)
            )
        elif stale:
            found[cell] = Sight("Open ground", stale.strip(), Interest.NONE)
    for cell, sight in _presences(glade).items():
        item = glade.ground[cell]
        found[cell] = replace(sight, ground=GROUND[item][0] if item in GROUND else "")
    for haunt in glade.haunts:
        if haunt.step != haunt.cell:
            sight = found.get(haunt.step, Sight("Open ground", "", Interest.NONE))
            text = f"{HAUNTS[haunt.kind].name} steps here next. {_costs(glade, haunt)} {sight.text}"
            found[haunt.step] = replace(sight, text=text.strip())
    return found


def _presences(glade: Glade) -> dict[Cell, Sight]:
    """Whatever stands on the ground or marks it."""
    party = glade.party
    twig = " Your rowan twig withers it if you end within two cells." * (
        "rowan_twig" in party.keepsakes
    )
    found = dict.fromkeys(glade.omens, Sight(SIGNS[OMEN].name, SIGNS[OMEN].text + twig))
    for stray in glade.strays:
        name = stray.friend.name
        omen = " No token lands on the omen here while they wait." * (stray.cell in glade.omens)
        text = FRIENDS[name].text + omen
        found[stray.cell] = Sight(f"{name.capitalize()}, waiting", text, Interest.GOAL)
    for haunt in glade.haunts:
        kind = HAUNTS[haunt.kind]
        name = f"{kind.name}, {mood_words(haunt)}, {_intent(glade, haunt)}"
        interest = Interest.GOAL if kind.entity else Interest.THING
        text = f"{_costs(glade, haunt)} {senses(kind, haunts.sight(haunt, party))} {kind.text}"
        text += f" Under it: {found[haunt.cell].name}." if haunt.cell in found else ""
        found[haunt.cell] = Sight(name, text, interest)
    company = listed([f"{f.name.capitalize()} ({FRIENDS[f.name].verb})" for f in party.friends])
    text = f"Courage {party.courage} of {glade.haunting.courage}, oil {party.oil}."
    text += f" With you: {company or 'nobody'}."
    if party.cell in glade.omens:
        text += " You stand on an omen: a token lands here if you leave."
    if glade.stirrings:
        text += f" Something rustles {listed([DIRECTION_NAMES[key] for key in glade.stirrings])}."
    return found | {party.cell: Sight("Your party", text)}


def _intent(glade: Glade, haunt: Haunt) -> str:
    if haunt.step != haunt.cell:
        return f"stepping {DIRECTION_NAMES[direction_towards(haunt.cell, haunt.step)]}"
    thwarted = haunt.mood == "hunts" and not haunts.stands_still(Night(glade, Dice(0), []), haunt)
    return "with no free step nearer" if thwarted else "staying put"


def _interest(glade: Glade, item: str) -> Interest:
    if item in wood.ERRANDS + wood.CAIRN or (item == wood.EXIT and glade.exit_open):
        return Interest.GOAL
    return Interest.THING if item in LANDMARKS + wood.OIL else Interest.GROUND


def _costs(glade: Glade, haunt: Haunt) -> str:
    if haunt.mood == "held":
        return "It is harmless while it stands so."
    kind = HAUNTS[haunt.kind]
    touch, nearness = dread.touch_cost(glade, kind), dread.nearness_cost(glade, kind)
    meeting = "Pushing past it" if haunt.step == haunt.cell else "Ending on its step"
    eased = (touch, nearness) != (kind.touch + glade.menace, kind.dread + glade.menace)
    costs = f"{meeting} costs {touch}; beside it, {nearness}."
    if glade.ground[haunt.step] in BLOCKING:
        obstacle = _named(glade, haunt.step)
        costs = f"You cannot enter {obstacle} where it will be; beside it costs {nearness}."
    return costs + " Keepsakes help." * eased


def _cause(name: str) -> str:
    return _CAUSES.get(name) or side_effects.haunt_name(name)


def _frights(outcome: Forecast, cheat: bool) -> dict[str, int]:
    falls = (event.causes for event in outcome.events if isinstance(event, Frightened))
    return {} if cheat else next(falls, {})


def _move(glade: Glade, cell: Cell, cheat: bool) -> list[str]:
    outcome = forecast.of_move(glade, cell, cheat)
    causes = _frights(outcome, cheat)
    if outcome.leaves:
        return ["leaves the glade", *side_effects.of_move(outcome)]
    clauses = [
        f"brings {e.friend.capitalize()} along" for e in outcome.events if isinstance(e, Joined)
    ]
    item = glade.ground[cell]
    if item in GROUND and outcome.after.ground[cell] != item:
        clauses.append(f"reaches {_named(glade, cell)}")
    cheers = [event for event in outcome.events if isinstance(event, Heartened) and event.amount]
    for cheer in cheers:
        source = " from the rowan twig" * (cheer.cause == "rowan")
        clauses.append(f"gains {cheer.amount}{source}" + " (to your maximum)" * cheer.brimming)
    blame = listed([f"{loss} for {_cause(name)}" for name, loss in causes.items()])
    loss = sum(causes.values())
    clauses.append(f"costs {loss or 'nothing'}" + f" ({blame})" * bool(causes.keys() - {"dark"}))
    clauses += ["meets a touch"] * outcome.touched
    clauses += side_effects.of_move(outcome)
    clauses += ["spends the hare's foot"] * outcome.charm_lost
    clauses += ["loses oil"] * outcome.oil_lost
    clauses += [f"is heard {outcome.noise} cells away"] * bool(outcome.noise)
    clauses += [f"risks a panic ({outcome.panic_percent}%)"] * bool(outcome.panic_percent)
    return clauses + ["is fatal"] * outcome.fatal


def _bolt(ends: list[tuple[float, Forecast]]) -> str:
    odds = forecast.panic_odds(ends)
    if odds.sure_escape:
        return listed(["leaves the glade", *side_effects.of_panic(ends)])
    risk, escape, worst = odds.fatal, odds.escape, max(0, -odds.worst)
    text = f"runs on at random, and costs up to {worst}" + f" ({percent(risk)} fatal)" * (risk > 0)
    if escape:
        text += f", with a {percent(escape)} chance of the exit"
    return "; it ".join([text, *side_effects.of_panic(ends)])


def outlook(seen: NightState, action: str) -> str:
    glade, cheat = seen.glade, seen.mode.cheat
    if seen.phase == "panic":
        return _bolt(forecast.of_panic(glade, cheat)[action])
    if action.isdigit():
        return listed(_move(glade, walking.steps(glade)[action], cheat))
    if action == skills.LANTERN:
        night = Night(glade, Dice(0), [], cheat)
        skills.trim(night)
        return listed(side_effects.of_lantern(glade, night))
    cells, verb = skills.uses(glade)[action], skills.verb_of(glade, action)
    night = Night(glade, Dice(0), [], cheat)
    if skills.use(night, action, cells):
        return listed([f"lands on {place(cells[0])}", *_move(night.result(), cells[0], cheat)])
    if verb == "stone":
        lured = [
            _cause(h.kind)
            for h, was in zip(night.haunts, glade.haunts, strict=True)
            if h.timer > was.timer
        ]
        return f"lures {listed(lured) or 'nothing in sight'} to {place(cells[0])}"
    things = [f"{_named(glade, at)} at {place(at)}" for at in cells if glade.ground[at] in GROUND]
    if cells:
        return f"clears {listed(things)}" if things else f"bars haunts from {place(cells[0])}"
    text = FRIENDS[glade.party.friends[skills.FRIEND_KEYS.index(action[0])].name].text
    text = f"{text[0].lower()}{text[1:-1]}"
    for cheer in night.events:
        if isinstance(cheer, Heartened) and cheer.brimming:
            text += f" (you have room for only {cheer.amount})"
    return text


def reason(seen: NightState, action: str) -> str:
    glade, cheat, text = seen.glade, seen.mode.cheat, outlook(seen, action)
    if seen.phase == "panic":
        return text
    if action == skills.LANTERN or (
        action[0].isalpha() and skills.verb_of(glade, action) != "vault"
    ):
        helped = rules.step(seen, action, [])
        move = bots.BOTS["expert"](helped, Dice(0))
        # Haunts choose their steps again after a skill, and not on what the party knows.
        return f"{text}; then `{move}` probably {outlook(helped, move)}"
    cell = walking.steps(glade)[action] if action.isdigit() else skills.uses(glade)[action][0]
    staying, going = (
        _frights(forecast.of_move(glade, end, cheat), cheat) for end in (glade.party.cell, cell)
    )
    spared = [
        _cause(name) for name in staying if name not in going and name not in ("dark", "toil")
    ]
    aims = {
        goal: _named(glade, goal)
        for goal in errands(glade) + cells_of(wood.CAMPFIRE + wood.OIL, glade.ground)
    }
    aims |= {stray.cell: stray.friend.name.capitalize() for stray in glade.strays}
    here, there = (steps_to(end, glade.ground, BLOCKING) for end in (glade.party.cell, cell))
    nearer = sorted((goal for goal in aims if there[goal] < here[goal]), key=there.__getitem__)
    clauses = [f"avoids paying for {listed(spared)}"] * bool(spared)
    clauses += [f"nears {aims[goal]} at {place(goal)}" for goal in nearer[:1] if goal != cell]
    if not clauses and glade.ground[cell] not in LANDMARKS + wood.OIL:
        clauses = [_detour(glade, cell, cheat)]
    return f"{listed(clauses)}; it {text}" if clauses else text


def _detour(glade: Glade, cell: Cell, cheat: bool) -> str:
    """Why a move does not make for the nearest errand."""
    here, ways = glade.party.cell, walking.steps(glade)
    goal = min(errands(glade), key=steps_to(here, glade.ground, BLOCKING).__getitem__)
    steps = steps_to(goal, glade.ground, BLOCKING)
    changes = {key: forecast.of_move(glade, end, cheat).change for key, end in ways.items()}
    direct = min(ways, key=lambda key: (steps[ways[key]], -changes[key]))
    if changes[direct] < forecast.of_move(glade, cell, cheat).change:
        return f"avoids the direct way, `{direct}`, which costs {-changes[direct]}"
    hazards = dict.fromkeys(cells_of(wood.TOKENS, glade.ground), "the token")
    hazards |= dict.fromkeys(glade.omens, "the omen")
    hazards |= {haunt.step: f"{_cause(haunt.kind)}'s step" for haunt in glade.haunts}
    for at in sorted(hazards, key=partial(distance, ways[direct])):
        if distance(cell, at) > distance(ways[direct], at):
            return f"keeps further than the direct way from {hazards[at]} at {place(at)}"
    return f"takes another line to {_named(glade, goal)} at {place(goal)}"


def _named(glade: Glade, cell: Cell) -> str:
    return f"the {GROUND[glade.ground[cell]][0].lower()}"


def appraise(seen: NightState, played: str) -> dict[str, float]:
    worths = bots.search(seen, _GUESS, True, bots.BEAM_WIDTHS, played)
    return {action: worth / _COURAGE_PER_REMARK for action, worth in worths.items()}
