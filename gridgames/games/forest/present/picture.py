"""A glade as something to look at: its scene, and the same as data."""

from msgspec.structs import replace

from gridgames.core.game import Pieces
from gridgames.core.grid import DIRECTION_NAMES, place, spot
from gridgames.core.scene import ARROWS, Ability, Choice, Gauge, Panel, Role, Scene, Tile, grid_rows
from gridgames.core.state import GameStatus
from gridgames.core.text import counted, listed
from gridgames.games.forest import display
from gridgames.games.forest.display import PARTY
from gridgames.games.forest.present.descriptions import STRAY
from gridgames.games.forest.present.keypad import (
    move_advice,
    move_choice,
    panic_choice,
    skill_choices,
)
from gridgames.games.forest.present.tiles import board_tiles, haunt_tile
from gridgames.games.forest.rules import forecast, skills, turn
from gridgames.games.forest.rules.glade import UNKNOWN, ForestCampaignState, Glade, Haunt
from gridgames.games.forest.rules.skills import FRIEND_KEYS, LANTERN
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.modes.journey_text import board_title

UNSEEN = "#"  # In the JSON grid.

_MOOD_WORDS = {
    "prowls": "prowling",
    "seeks": "searching",
    "hunts": "hunting",
    "lured": "lured",
    "held": "still",
}


def mood_words(haunt: Haunt) -> str:
    mood = _MOOD_WORDS[haunt.mood]
    return f"{mood}, {counted(haunt.timer, 'turn')}" if haunt.timer else mood


def scene(content: ForestContent, seen: ForestCampaignState, aiming: str) -> Scene:
    glade, cheat = seen.glade, seen.mode.cheat
    if seen.status is GameStatus.LOST:  # The last board shows nothing as still to come.
        still = tuple([replace(haunt, step=haunt.cell) for haunt in glade.haunts])
        glade = replace(glade, haunts=still, omens=())
    tiles, panicking = board_tiles(content, glade), seen.phase == turn.PANIC
    playing = seen.status is GameStatus.PLAYING and seen.phase in (turn.MOVE, turn.PANIC)
    keypad: dict[str, Choice] = {}
    prompt, advice = "Move", ""
    if playing and panicking:
        ends = forecast.of_panic(content, glade, cheat)
        keypad = {key: panic_choice(content, key, ends[key]) for key in ends}
        prompt, advice = "Run", "to -N: at worst, by chance"
    elif playing and aiming:
        keypad, advice = skill_choices(content, glade, aiming, tiles, cheat)
        prompt = skills.friend_for(content, glade, aiming).verb.capitalize()
    elif playing:
        outcomes = forecast.of_moves(content, glade, cheat)
        keypad = {key: move_choice(content, key, outcome) for key, outcome in outcomes.items()}
        advice = move_advice(content, glade, list(outcomes.values()))
    party = glade.party
    lantern = Gauge(
        f"Lantern {'bright' if party.bright else 'low'}", f"{party.oil} oil", Role.LIGHT
    )
    courage = display.courage_gauge(glade.haunting, party.courage)
    courage = replace(
        courage,
        reading=f"{courage.reading}/{glade.haunting.courage}",
        spoken=f"Courage {courage.reading}",
    )
    ward = f"warded: {counted(party.ward, 'turn')}" if party.ward else ""
    return Scene(
        tiles=tiles,
        focus=party.cell,
        panels=(
            Panel("", (courage, lantern)),
            Panel(board_title(content, seen.journey), (_task(content, glade),), ward),
        ),
        prompt=prompt,
        keypad=keypad,
        advice=advice,
        urgent=panicking or bool(aiming),
        abilities=_abilities(
            content, glade, turn.options(content, glade, seen.phase) if playing else {}
        ),
        aiming=aiming,
        asides=(_presence_panel(content, glade),),
        enemies=len(glade.haunts),
    )


def pieces(content: ForestContent, seen: ForestCampaignState) -> Pieces:
    glade, party = seen.glade, seen.glade.party
    tiles = {stray.cell: Tile(STRAY, Role.GOAL) for stray in glade.strays}
    tiles |= {haunt.cell: haunt_tile(content, haunt) for haunt in glade.haunts} | {
        party.cell: PARTY
    }
    haunts = [
        {"class": haunt.kind, **spot(haunt.cell), "next": spot(haunt.step), "mood": haunt.mood}
        for haunt in glade.haunts
    ]
    friends = [
        {
            "key": key,
            "name": friend.name,
            "skill": content.friends[friend.name].verb,
            "uses": friend.uses,
        }
        for key, friend in zip(FRIEND_KEYS, party.friends, strict=False)
    ]
    return Pieces(
        grid_rows(tiles, glade.ground.replace(UNKNOWN, UNSEEN)),
        {
            **spot(party.cell),
            "courage": party.courage,
            "oil": party.oil,
            "bright": int(party.bright),
        },
        haunts,
        {
            "objective": "scenario" if seen.journey.scenario else seen.journey.route.objective,
            "progress": _task(content, glade).reading,
            "lit": grid_rows(dict.fromkeys(glade.lit, Tile("*", Role.LIGHT))),
            "rustling": list(glade.stirrings),
            "omens": [spot(cell) for cell in glade.omens],
            "friends": friends,
        },
    )


def _abilities(content: ForestContent, glade: Glade, options: turn.Options) -> tuple[Ability, ...]:
    ready, abilities = {action[0] for action in options}, []
    for key, friend in zip(FRIEND_KEYS, glade.party.friends, strict=False):
        verb = content.friends[friend.name].verb
        abilities.append(
            Ability(
                key, f"{verb} x{friend.uses}", key in ready, spoken=f"{verb}, {friend.uses} left"
            )
        )
    label = "lantern low" if glade.party.bright else "lantern up"
    return (*abilities, Ability(LANTERN, label, LANTERN in ready, aimed=False))


def _task(content: ForestContent, glade: Glade) -> Gauge:
    """The errands that remain, by their letters."""
    ground, errands = glade.ground, []
    for letter in content.errands if content.key in ground else content.tasks:
        if count := ground.count(letter):
            name = content.at[letter].name.lower().split()[-1]
            errands.append(f"{name if count == 1 else counted(count, name)} {letter}")
    whole = ", ".join(errands) or f"the exit {content.exit}"
    if len(whole) <= 24:
        return Gauge("Go to", whole, Role.GOOD)
    return Gauge("Go to", f"{errands[0][:18]}, more", Role.GOOD, spoken=f"Go to {listed(errands)}")


def _presence_panel(content: ForestContent, glade: Glade) -> Panel:
    kinds, gauges = [haunt.kind for haunt in glade.haunts], []
    for haunt in glade.haunts:
        kind = content.haunts[haunt.kind]
        where = f" {place(haunt.cell)}" if kinds.count(haunt.kind) > 1 else ""
        role = Role.DANGER if haunt.mood == "hunts" else Role.PLAIN
        gauges.append(Gauge(f"{kind.letter} {kind.title}{where}", mood_words(haunt), role))
    waiting = [content.friends[stray.friend.name] for stray in glade.strays]
    gauges[1:1] = [
        Gauge(f"{STRAY} {friend.name} waits", friend.verb, Role.GOOD) for friend in waiting
    ]
    if glade.stirrings:
        arrows = " ".join(ARROWS[key] for key in glade.stirrings)
        spoken = f"rustling {listed([DIRECTION_NAMES[key] for key in glade.stirrings])}"
        gauges.insert(1, Gauge("Unseen haunts lie", arrows, Role.WARNING, spoken=spoken))
    return Panel("In the glade", tuple(gauges))
