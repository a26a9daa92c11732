"""A glade as something to look at: its scene, and the same as data."""

from msgspec.structs import replace

from gridgames.core.game import Pieces
from gridgames.core.grid import DIRECTION_NAMES, place, spot
from gridgames.core.scene import ARROWS, Ability, Choice, Gauge, Panel, Role, Scene, Tile, grid_rows
from gridgames.core.state import GameStatus
from gridgames.core.text import counted, listed
from gridgames.games.forest import display
from gridgames.games.forest.display import PARTY
from gridgames.games.forest.present.book import BOOK, STRAY
from gridgames.games.forest.present.keypad import (
    move_advice,
    move_choice,
    panic_choice,
    skill_choices,
)
from gridgames.games.forest.present.tiles import board_tiles, haunt_tile
from gridgames.games.forest.rules import forecast, skills, walking, wood
from gridgames.games.forest.rules import turn as rules
from gridgames.games.forest.rules.glade import Glade, Haunt, NightState
from gridgames.games.forest.rules.party import FRIENDS
from gridgames.games.forest.rules.skills import FRIEND_KEYS, LANTERN
from gridgames.games.forest.rules.wood import HAUNTS, UNKNOWN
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
    return _MOOD_WORDS[haunt.mood] + f", {counted(haunt.timer, 'turn')}" * bool(haunt.timer)


def scene(seen: NightState, aiming: str) -> Scene:
    glade, cheat = seen.glade, seen.mode.cheat
    if seen.status is GameStatus.LOST:  # The last board shows nothing as still to come.
        still = tuple([replace(haunt, step=haunt.cell) for haunt in glade.haunts])
        glade = replace(glade, haunts=still, omens=())
    tiles, panicking = board_tiles(glade), seen.phase == "panic"
    playing = seen.status is GameStatus.PLAYING and seen.phase in ("move", "panic")
    keypad: dict[str, Choice] = {}
    prompt, advice = "Move", ""
    if playing and panicking:
        keypad = {
            key: panic_choice(key, ends) for key, ends in forecast.of_panic(glade, cheat).items()
        }
        prompt, advice = "Run", "to -N: at worst, by chance"
    elif playing and aiming:
        keypad, advice = skill_choices(glade, aiming, tiles, cheat)
        prompt = skills.verb_of(glade, aiming).capitalize()
    elif playing:
        outcomes = {
            key: forecast.of_move(glade, cell, cheat) for key, cell in walking.steps(glade).items()
        }
        keypad = {key: move_choice(key, outcome) for key, outcome in outcomes.items()}
        advice = move_advice(glade, list(outcomes.values()))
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
    ward = f"prayer: {counted(party.ward, 'turn')}" if party.ward else ""
    return Scene(
        tiles=tiles,
        focus=party.cell,
        panels=(
            Panel("", (courage, lantern)),
            Panel(board_title(BOOK, seen.journey), (_task(glade),), ward),
        ),
        prompt=prompt,
        keypad=keypad,
        advice=advice,
        urgent=panicking or bool(aiming),
        abilities=_abilities(glade, rules.actions(seen) if playing else []),
        aiming=aiming,
        asides=(_presence_panel(glade),),
        enemies=len(glade.haunts),
    )


def pieces(seen: NightState) -> Pieces:
    glade, party = seen.glade, seen.glade.party
    tiles = {stray.cell: Tile(STRAY, Role.GOAL) for stray in glade.strays}
    tiles |= {haunt.cell: haunt_tile(haunt) for haunt in glade.haunts} | {party.cell: PARTY}
    haunts = [
        {"class": haunt.kind, **spot(haunt.cell), "next": spot(haunt.step), "mood": haunt.mood}
        for haunt in glade.haunts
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
            "progress": _task(glade).reading,
            "lit": grid_rows(dict.fromkeys(glade.lit, Tile("*", Role.LIGHT))),
            "rustling": list(glade.stirrings),
            "omens": [spot(cell) for cell in glade.omens],
            "friends": [
                {
                    "key": key,
                    "name": friend.name,
                    "skill": FRIENDS[friend.name].verb,
                    "uses": friend.uses,
                }
                for key, friend in zip(FRIEND_KEYS, party.friends, strict=False)
            ],
        },
    )


def _abilities(glade: Glade, legal: list[str]) -> tuple[Ability, ...]:
    ready = {action[0] for action in legal}
    friends = [
        Ability(
            key,
            f"{FRIENDS[friend.name].verb} x{friend.uses}",
            key in ready,
            spoken=f"{FRIENDS[friend.name].verb}, {friend.uses} left",
        )
        for key, friend in zip(FRIEND_KEYS, glade.party.friends, strict=False)
    ]
    label = "lantern low" if glade.party.bright else "lantern up"
    return (*friends, Ability(LANTERN, label, LANTERN in ready, aimed=False))


def _task(glade: Glade) -> Gauge:
    """The errands that remain, by their glyphs."""
    ground = glade.ground
    errands = []
    if stones := ground.count(wood.WAYSTONE):
        errands.append("waystone ?" if stones == 1 else f"{stones} waystones ?")
    if wood.KEY in ground or wood.CAIRN in ground:
        errands.append("key k" if wood.KEY in ground else "cairns o")
    if wood.CHILD in ground:
        errands.append("child c")
    if wood.GRAVE in ground:
        errands.append("grave g" if glade.carrying_doll else "doll d, grave g")
    whole = ", ".join(errands) or "the exit E"
    reading = whole if len(whole) <= 21 else f"{errands[0]}, more"
    return Gauge(
        "Go to", reading, Role.GOOD, spoken=f"Go to {listed(errands)}" if reading != whole else ""
    )


def _presence_panel(glade: Glade) -> Panel:
    kinds = [haunt.kind for haunt in glade.haunts]
    gauges = [
        Gauge(
            f"{HAUNTS[haunt.kind].glyph} {HAUNTS[haunt.kind].name}"
            + f" {place(haunt.cell)}" * (kinds.count(haunt.kind) > 1),
            mood_words(haunt),
            Role.DANGER if haunt.mood == "hunts" else Role.PLAIN,
        )
        for haunt in glade.haunts
    ]
    gauges[1:1] = [
        Gauge(
            f"{STRAY} {stray.friend.name.capitalize()} waits",
            FRIENDS[stray.friend.name].verb,
            Role.GOOD,
        )
        for stray in glade.strays
    ]
    if glade.stirrings:
        gauges.insert(
            1,
            Gauge(
                "Unseen haunts lie",
                " ".join(ARROWS[key] for key in glade.stirrings),
                Role.WARNING,
                spoken=f"rustling {listed([DIRECTION_NAMES[key] for key in glade.stirrings])}",
            ),
        )
    return Panel("In the glade", tuple(gauges))
