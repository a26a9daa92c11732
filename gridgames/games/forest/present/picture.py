"""A glade as something to look at."""

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.grid import DIRECTION_NAMES, PASS, Cell, place
from gridgames.core.scene import Ability, Choice, Gauge, Mark, Panel, Role, Scene
from gridgames.core.state import GameStatus
from gridgames.core.text import a_or_an, counted, listed
from gridgames.games.forest import display
from gridgames.games.forest.present.descriptions import mood_words, stray_tile
from gridgames.games.forest.present.keypad import (
    move_advice,
    move_choice,
    panic_choice,
    skill_choices,
)
from gridgames.games.forest.present.tiles import calm_layers, dangers, piece_tiles
from gridgames.games.forest.rules import costs, forecast, skills, turn
from gridgames.games.forest.rules.glade import ForestCampaignState, Glade
from gridgames.games.forest.rules.skills import FRIEND_KEYS, LANTERN
from gridgames.games.forest.rules.working_glade import WorkingGlade
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.modes.journey_text import board_title


def scene(content: ForestContent, seen: ForestCampaignState, aiming: str) -> Scene:
    glade, cheat, panicking = seen.glade, seen.mode.cheat, seen.phase == turn.PANIC
    if seen.status is GameStatus.LOST:  # The last board shows nothing as still to come.
        still = tuple([replace(haunt, step=haunt.cell) for haunt in glade.haunts])
        glade = replace(glade, haunts=still, omens=())
    playing = seen.status is GameStatus.PLAYING and seen.phase in (turn.MOVE, turn.PANIC)
    keypad: dict[str, Choice] = {}
    marks: dict[Cell, Mark] = {}
    prompt, advice = "Move", ""
    if playing and panicking:
        ends = forecast.of_panic(content, glade, cheat)
        keypad = {key: panic_choice(content, key, ends[key]) for key in ends}
        prompt, advice = "Run", "Panic! You choose only the first step. The keys show the worst."
    elif playing and aiming:
        keypad, marks, advice = skill_choices(content, glade, aiming, cheat)
        prompt = skills.friend_for(content, glade, aiming).verb.capitalize()
    elif playing:
        outcomes = forecast.of_moves(content, glade, cheat)
        keypad = {key: move_choice(content, glade, key, end) for key, end in outcomes.items()}
        advice = move_advice(content, glade, outcomes[PASS], cheat)
    layers = calm_layers(content, glade, seen.journey)
    return Scene(
        tiles=piece_tiles(content, glade),
        focus=glade.party.cell,
        panels=(
            _party_panel(glade),
            Panel(board_title(content, seen.journey), _goal(content, glade)),
        ),
        prompt=prompt,
        keypad=keypad,
        advice=advice,
        layers=replace(layers, dangers=dangers(content, glade) if playing else {}, marks=marks),
        urgent=panicking or bool(aiming),
        abilities=_abilities(
            content, glade, turn.options(content, glade, seen.phase) if playing else {}
        ),
        aiming=aiming,
        asides=(_haunt_panel(content, glade),),
        on_land=True,
        company=tuple([content.tile(friend.name) for friend in glade.party.friends]),
        enemies=len(glade.haunts),
    )


def errands_left(content: ForestContent, glade: Glade) -> list[str]:
    ground, errands = glade.ground, []
    for letter in content.errands if content.key in ground else content.tasks:
        if count := ground.count(letter):
            name = content.at[letter].name.lower().split()[-1]
            errands.append(f"{name if count == 1 else counted(count, name)} {letter}")
    return errands


def _party_panel(glade: Glade) -> Panel:
    party = glade.party
    courage = display.courage_gauge(glade.haunting, party.courage)
    spoken, reading = f"Courage {courage.reading}", f"{courage.reading}/{glade.haunting.courage}"
    lantern = f"Lantern {'bright' if party.bright else 'low'}"
    return Panel(
        "",
        (
            replace(courage, reading=reading, spoken=spoken),
            Gauge(lantern, f"{party.oil} oil", Role.LIGHT),
        ),
    )


def _abilities(content: ForestContent, glade: Glade, options: turn.Options) -> tuple[Ability, ...]:
    ready, abilities = {action[0] for action in options}, []
    for key, friend in zip(FRIEND_KEYS, glade.party.friends, strict=False):
        label = f"{content.friends[friend.name].verb}, {friend.uses} left"
        abilities.append(Ability(key, label, key in ready, spoken=label))
    label = "dim the lantern" if glade.party.bright else "raise the lantern"
    return (*abilities, Ability(LANTERN, label, LANTERN in ready, aimed=False))


def _goal(content: ForestContent, glade: Glade) -> tuple[Gauge, ...]:
    errands = [one if one[0].isdigit() else f"the {one}" for one in errands_left(content, glade)]
    if content.decoy and content.decoy in glade.ground and content.key not in glade.ground:
        key, decoy = content.at[content.key], content.at[content.decoy]
        hidden = f"the {key.name.lower()} in {a_or_an(decoy.name.lower())} {decoy.letter}"
        errands = [hidden if one.endswith(decoy.letter) else one for one in errands]
    first = f"{listed(errands)}, then " if errands else ""
    gauges = [Gauge(f"Reach {first}the exit {content.exit}.", "", Role.GOOD)]
    for stray in glade.strays:
        tile = stray_tile(content, stray.friend.name)
        gauges.append(Gauge(f"{tile.name} {tile.glyph} waits to be fetched.", ""))
    if glade.party.ward:
        gauges.append(Gauge(f"Tokens are harmless for {counted(glade.party.ward, 'turn')}.", ""))
    if glade.stirrings:
        ways = listed([DIRECTION_NAMES[key] for key in glade.stirrings])
        gauges.append(Gauge(f"Something rustles {ways}.", "", Role.WARNING))
    return tuple(gauges)


def _haunt_panel(content: ForestContent, glade: Glade) -> Panel:
    now, gauges = WorkingGlade(content, glade, Dice(0), []), []
    for haunt in glade.haunts:
        kind, tile = content.haunts[haunt.kind], content.tile(haunt.kind)
        near, touch = costs.nearness_cost(now, kind), costs.touch_cost(now, kind)
        detail = f"at {place(haunt.cell)}, {mood_words(haunt)}"
        gauges.append(
            Gauge(
                tile.name,
                f"costs {near}, or {touch} by touch",
                Role.DANGER if haunt.mood == "hunts" else Role.PLAIN,
                spoken=f"{kind.title} {detail}",
                tile=tile,
                brief=f"{near}, touch {touch}",
                detail=detail,
            )
        )
    return Panel("Haunts", tuple(gauges))
