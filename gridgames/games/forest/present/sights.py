"""What look says of each cell of a glade. Its costs come from the rules that charge them."""

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.game import Interest, Sight
from gridgames.core.grid import ADJACENT, CELLS, DIRECTION_NAMES, Cell, direction_towards, distance
from gridgames.core.scene import Mark, Role
from gridgames.core.text import listed, sentences
from gridgames.games.forest.present.descriptions import mood_words, senses, signs, the
from gridgames.games.forest.present.tiles import dangers
from gridgames.games.forest.rules import costs, haunts, walking
from gridgames.games.forest.rules.glade import UNKNOWN, Glade, Haunt
from gridgames.games.forest.rules.working_glade import WorkingGlade
from gridgames.games.forest.vocabulary import effects
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.games.forest.vocabulary.entries import Keepsake, Terrain

_STALE = "Remembered, not lit."


def sights(content: ForestContent, glade: Glade) -> dict[Cell, Sight]:
    now, found = WorkingGlade(content, glade, Dice(0), []), {}
    for cell, item in enumerate(glade.ground):
        if item == UNKNOWN:
            found[cell] = Sight("Darkness", "You have not seen this cell.", Interest.NONE)
        elif item in content.at:
            found[cell] = _ground_sight(now, content.at[item], cell in glade.lit)
        elif cell not in glade.lit:
            found[cell] = Sight("Open ground", _STALE, Interest.NONE)
    for cell, sight in _presences(now).items():
        under = content.at.get(glade.ground[cell])
        found[cell] = replace(sight, ground=under.title if under else "")
    for haunt in glade.haunts:
        if haunt.step != haunt.cell:
            sight = found.get(haunt.step, Sight("Open ground", "", Interest.NONE))
            coming = f"{content.haunts[haunt.kind].title} steps here next."
            found[haunt.step] = replace(
                sight, text=sentences(coming, _costs(now, haunt), sight.text)
            )
    for cell, danger in dangers(content, glade).items():
        sight = found.get(cell, Sight("Open ground", "", Interest.NONE))
        names = listed([f"the {source.name.lower()}" for source in danger.sources])
        text = sentences(f"Ending here costs {danger.amount}, with {names} near.", sight.text)
        culprits = {
            haunt.cell: Mark("", Role.IMPACT)
            for haunt in glade.haunts
            if distance(haunt.step, cell) <= 1 and haunt.mood != "held"
        }
        if not any(cell in (haunt.cell, haunt.step) for haunt in glade.haunts):
            sight = replace(sight, text=text)
        found[cell] = replace(sight, marks=sight.marks or culprits)
    return found


def _senses(now: WorkingGlade, haunt: Haunt) -> dict[Cell, Mark]:
    """Where the party would be seen, heard or frightened, once the haunt has taken its step."""
    content, party, marks = now.content, now.party, {}
    moved = replace(haunt, cell=haunt.step)
    for cell in CELLS:
        now.party = replace(party, cell=cell)
        if now.ground[cell] in content.blocking or cell == haunt.cell:
            continue
        if haunts.sees(now, moved, party.bright):
            marks[cell] = Mark("sees", Role.PLAIN)
        elif (noise := walking.noise_of(now, now.ground[cell])) and now.hears(haunt, cell, noise):
            marks[cell] = Mark("hear", Role.LIGHT)
    now.party = party
    if haunt.mood != "held":
        beside = Mark(f"-{costs.nearness_cost(now, content.haunts[haunt.kind])}", Role.DANGER)
        marks |= {
            at: beside for at in ADJACENT[haunt.step] if now.ground[at] not in content.blocking
        }
    return marks | ({haunt.step: Mark("next", Role.IMPACT)} if haunt.step != haunt.cell else {})


def _ground_sight(now: WorkingGlade, terrain: Terrain, lit: bool) -> Sight:
    content, letter, name, parts = now.content, terrain.letter, terrain.title, [terrain.text]
    is_open = content.is_exit_open(now.ground)
    if letter == content.exit:
        name += ", open" if is_open else ", shut"
    if terrain.token:
        parts.append(f"It costs {costs.token_cost(now)} now.")
    if terrain.errand:
        parts.append(f"It gives {content.rules.errand_cheer} courage.")
    held = [content.upgrades[name] for name in now.party.keepsakes]
    parts += [f"{one.name}: {one.text}" for one in held if _alters(one, terrain)]
    if not lit and letter not in content.landmarks:
        parts.append(_STALE)
    if letter in content.tasks or (letter == content.exit and is_open):
        return Sight(name, sentences(*parts), Interest.GOAL)
    stands_out = letter in content.landmarks + content.prizes
    return Sight(name, sentences(*parts), Interest.THING if stands_out else Interest.GROUND)


def _alters(keepsake: Keepsake, terrain: Terrain) -> bool:
    """Whether it makes the terrain's own text untrue or incomplete."""
    noisy = terrain.noise or (terrain.token and terrain.token.rings)
    for effect in keepsake.effects:
        if isinstance(effect, effects.Ease):
            named = terrain.id in effect.standing_on + effect.beside
            alters = named or (effect.cost == "oil" and terrain.oil)
        elif isinstance(effect, effects.Trigger):
            clears = isinstance(effect, effects.ClearTokens) and terrain.token
            alters = bool(
                terrain.id in effect.of or clears or (effect.on == "errand" and terrain.errand)
            )
        else:
            alters = isinstance(effect, effects.Hush) and bool(noisy)
        if alters:
            return True
    return False


def _presences(now: WorkingGlade) -> dict[Cell, Sight]:
    """Whatever stands on the ground or marks it."""
    content, glade, party = now.content, now.glade, now.party
    held, omen = [content.upgrades[name] for name in party.keepsakes], signs(content)["omen"]
    withering = [
        one for one in held if any(isinstance(word, effects.WitherOmens) for word in one.effects)
    ]
    text = sentences(omen.text, *[f"{one.name}: {one.text}" for one in withering])
    found = dict.fromkeys(glade.omens, Sight(omen.name, text))
    for stray in glade.strays:
        friend = content.friends[stray.friend.name]
        safe = (
            "No token lands on the omen here while they wait." if stray.cell in glade.omens else ""
        )
        found[stray.cell] = Sight(
            f"{friend.name}, waiting", sentences(friend.text, safe), Interest.GOAL
        )
    for haunt in glade.haunts:
        kind = content.haunts[haunt.kind]
        under = f"Under it: {found[haunt.cell].name}." if haunt.cell in found else ""
        found[haunt.cell] = Sight(
            f"{kind.title}, {mood_words(haunt)}, {_intent(now, haunt)}",
            sentences(
                _costs(now, haunt), senses(kind, haunts.sight(kind, now.kit)), kind.text, under
            ),
            Interest.GOAL if haunt.kind in content.entities else Interest.THING,
            marks=_senses(now, haunt),
        )
    friends = [content.friends[friend.name] for friend in party.friends]
    parts = [
        f"Courage {party.courage} of {glade.haunting.courage}, oil {party.oil}.",
        f"With you: {listed([f'{one.name} ({one.verb})' for one in friends]) or 'nobody'}.",
    ]
    if party.cell in glade.omens:
        parts.append("You stand on an omen: a token lands here if you leave.")
    if glade.stirrings:
        parts.append(
            f"Something rustles {listed([DIRECTION_NAMES[key] for key in glade.stirrings])}."
        )
    return found | {party.cell: Sight("Your party", sentences(*parts))}


def _intent(now: WorkingGlade, haunt: Haunt) -> str:
    if haunt.step != haunt.cell:
        return f"stepping {DIRECTION_NAMES[direction_towards(haunt.cell, haunt.step)]}"
    thwarted = haunt.mood == "hunts" and not haunts.stands_still(now, haunt)
    return "with no free step nearer" if thwarted else "staying put"


def _costs(now: WorkingGlade, haunt: Haunt) -> str:
    if haunt.mood == "held":
        return "It is harmless while it stands so."
    content, menace = now.content, now.glade.menace
    kind, ahead = content.haunts[haunt.kind], now.ground[haunt.step]
    touch, nearness = costs.touch_cost(now, kind), costs.nearness_cost(now, kind)
    meeting = "Pushing past it" if haunt.step == haunt.cell else "Ending on its step"
    text = f"{meeting} costs {touch}; beside it, {nearness}."
    if ahead in content.blocking:
        obstacle = the(content, content.at[ahead].id)
        text = f"You cannot enter {obstacle} where it will be; beside it costs {nearness}."
    eased = (touch, nearness) != (kind.touch + menace, kind.dread + menace)
    return f"{text} Keepsakes count." if eased else text
