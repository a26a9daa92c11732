"""A glade as something to look at: the board, the panels and the keypad's forecasts."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from gridgames.campaign.telling import board_title
from gridgames.core.dice import Dice
from gridgames.core.game import Pieces
from gridgames.core.grid import PASS, Cell, direction_towards, position, within
from gridgames.core.scene import (
    ARROWS,
    Ability,
    Choice,
    Frame,
    Gauge,
    Panel,
    Role,
    Scene,
    Tile,
    fitted_label,
    grid_rows,
)
from gridgames.core.state import Event, GameStatus
from gridgames.core.text import counted, percent
from gridgames.games.forest import display
from gridgames.games.forest.campaign import forecast, rules, skills, walking, wood
from gridgames.games.forest.campaign.book import BOOK, GROUND_TOPICS, OMEN, STEP, STRAY
from gridgames.games.forest.campaign.company import FRIENDS
from gridgames.games.forest.campaign.events import Noise, Touched, Walked
from gridgames.games.forest.campaign.forecast import Forecast
from gridgames.games.forest.campaign.glade import Glade, Haunt, NightState
from gridgames.games.forest.campaign.night import Night
from gridgames.games.forest.campaign.skills import FRIEND_KEYS, LANTERN
from gridgames.games.forest.campaign.wood import EXIT, GRASS, HAUNTS, LANDMARKS, UNKNOWN
from gridgames.games.forest.display import PARTY
from gridgames.games.forest.fear import PanicStep, TokensLanded

DARKNESS = Tile("░░░", Role.DARK)
LIT_GRASS = Tile("·", Role.LIGHT)
SHUT_EXIT = Tile(EXIT, Role.GOAL, "[", "]", Role.GOAL)
UNSEEN = "#"  # In the JSON grid.

_LIT = {item: topic.tile for item, topic in GROUND_TOPICS.items() if topic.tile} | {
    GRASS: LIT_GRASS
}
_REMEMBERED = {
    item: tile if item in LANDMARKS else replace(tile, role=Role.FAINT)
    for item, tile in _LIT.items()
    if item != GRASS
} | {UNKNOWN: DARKNESS}
_MOODS = {"prowls": "", "seeks": "?", "hunts": "!", "lured": "?", "held": "z"}
MOOD_WORDS = {
    "prowls": "prowling",
    "seeks": "searching",
    "hunts": "hunting",
    "lured": "lured",
    "held": "still",
}


def scene(seen: NightState, aiming: str) -> Scene:
    glade, cheat = seen.glade, seen.mode.cheat
    tiles, panicking = board_tiles(glade), seen.phase == "panic"
    playing = seen.status is GameStatus.PLAYING and seen.phase in ("move", "panic")
    keypad: dict[str, Choice] = {}
    prompt, advice = "Move", ""
    if playing and panicking:
        keypad = {
            key: _panic_choice(key, ends) for key, ends in forecast.of_panic(glade, cheat).items()
        }
        prompt, advice = "Run", "Then chance takes over"
    elif playing and aiming:
        keypad, advice = _aim(glade, aiming, tiles, cheat)
        prompt = skills.verb_of(glade, aiming).capitalize()
    elif playing:
        outcomes = {
            key: forecast.of_move(glade, cell, cheat) for key, cell in walking.steps(glade).items()
        }
        keypad = {key: _move_choice(key, outcome) for key, outcome in outcomes.items()}
        advice = _advice(list(outcomes.values()))
    party = glade.party
    lantern = Gauge(
        f"Lantern {'bright' if party.bright else 'low'}", f"{party.oil} oil", Role.LIGHT
    )
    ward = f"prayer {party.ward}" if party.ward else ""
    return Scene(
        tiles=tiles,
        focus=party.cell,
        panels=(
            Panel("", (display.courage_gauge(glade.haunting, party.courage), lantern)),
            Panel(board_title(BOOK, seen.journey), (_task(glade),), ward),
        ),
        prompt=prompt,
        keypad=keypad,
        advice=advice,
        urgent=panicking or bool(aiming),
        abilities=_abilities(glade, rules.actions(seen) if playing else []),
        aiming=aiming,
        asides=(_company_panel(glade),),
    )


def pieces(seen: NightState) -> Pieces:
    glade, party = seen.glade, seen.glade.party
    tiles = {stray.cell: Tile(STRAY, Role.GOAL) for stray in glade.strays}
    tiles |= {haunt.cell: _haunt_tile(haunt) for haunt in glade.haunts} | {party.cell: PARTY}
    haunts = [
        {"class": haunt.kind, **_spot(haunt.cell), "next": _spot(haunt.step), "mood": haunt.mood}
        for haunt in glade.haunts
    ]
    return Pieces(
        grid_rows(tiles, glade.ground.replace(UNKNOWN, UNSEEN)),
        {
            **_spot(party.cell),
            "courage": party.courage,
            "oil": party.oil,
            "bright": int(party.bright),
        },
        haunts,
        {
            "objective": seen.journey.route.objective,
            "progress": _task(glade).reading,
            "lit": grid_rows(dict.fromkeys(glade.lit, Tile("*", Role.LIGHT))),
            "rustling": list(glade.stirrings),
            "omens": [_spot(cell) for cell in glade.omens],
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


def frames(before: NightState, events: Sequence[Event]) -> Iterator[Frame]:
    glade = before.glade
    tiles, here = board_tiles(glade), glade.party.cell
    tiles[here] = _LIT[glade.ground[here]]
    for event in events:
        match event:
            case PanicStep():
                yield from display.panic_frames(event, tiles)
            case Walked(_, target):
                here = target
            case Noise(cell, reach):
                for ring in range(1, min(reach, 5) + 1):
                    wave = set(within(cell, ring)) - set(within(cell, ring - 1))
                    yield Frame(tiles | _earshot(tiles, wave) | {here: PARTY}, 0.035)
            case Touched():
                yield Frame(tiles | {here: Tile("!P!", Role.IMPACT)}, 0.3)
            case TokensLanded(_, cells):
                shown = [cell for cell in cells if cell in glade.lit]
                yield from display.landing_frames(tiles | {here: PARTY}, shown)


def board_tiles(glade: Glade) -> dict[Cell, Tile]:
    lit, tiles = glade.lit, {}
    for cell, item in enumerate(glade.ground):
        if tile := (_LIT if cell in lit else _REMEMBERED).get(item):
            tiles[cell] = tile
    if not glade.exit_open:
        tiles[glade.ground.index(EXIT)] = SHUT_EXIT
    for cell in glade.omens:
        tiles[cell] = Tile(OMEN, Role.EERIE)
    for stray in glade.strays:
        tiles[stray.cell] = Tile(STRAY, Role.GOAL)
    for haunt in glade.haunts:
        if haunt.step != haunt.cell:
            tiles[haunt.step] = _marked(tiles.get(haunt.step), STEP, Role.DANGER)
    for haunt in glade.haunts:
        tiles[haunt.cell] = _haunt_tile(haunt)
    here = glade.party.cell
    threatened = any(haunt.step == here for haunt in glade.haunts)
    underfoot = glade.ground[here].replace(GRASS, "")
    tiles[here] = Tile("P", Role.PLAYER, underfoot, STEP * threatened)
    return tiles


def _spot(cell: Cell) -> dict[str, int]:
    return dict(zip(("row", "col"), position(cell), strict=True))


def _marked(under: Tile | None, mark: str, role: Role) -> Tile:
    """A mark that leaves what it covers showing at its left."""
    if under is None or under in (DARKNESS, LIT_GRASS):
        return Tile(mark, role)
    return Tile(mark, role, under.glyph, "", under.role)


def _haunt_tile(haunt: Haunt) -> Tile:
    arrow = ARROWS.get(direction_towards(haunt.cell, haunt.step), "")
    return Tile(HAUNTS[haunt.kind].glyph, Role.ENEMY, _MOODS[haunt.mood], arrow, Role.DANGER)


def _earshot(tiles: dict[Cell, Tile], cells: set[Cell]) -> dict[Cell, Tile]:
    quiet = (None, DARKNESS, LIT_GRASS)
    return {cell: Tile("♪", Role.ENERGY) for cell in cells if tiles.get(cell) in quiet}


def _aim(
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
                _move_choice(digit, forecast.of_move(night.result(), cells[0], cheat)),
                action=action,
            )
        else:
            turned = zip(glade.haunts, night.haunts, strict=True)
            lures = any(
                after.mood == "lured" and after.timer > haunt.timer for haunt, after in turned
            )
            label = ("lures" if lures else "unheard") if verb == "stone" else verb
            keypad[digit] = Choice(action, label, Role.FAINT if label == "unheard" else Role.ENERGY)
        for noise in night.events:
            if isinstance(noise, Noise):
                reach = noise.reach
                if noise.cell == glade.party.cell:
                    tiles |= _earshot(tiles, set(within(noise.cell, reach)))
        for cell in cells:
            under = tiles.get(cell, DARKNESS)
            tiles[cell] = Tile(
                f"[{' ' if under in (DARKNESS, LIT_GRASS) else under.text[1]}]", Role.SELECTED
            )
    if reach:
        return keypad, f"The noise carries {reach} cells"
    return keypad, "5 does it; Esc does not" if PASS in keypad else "Pick a direction, or Esc"


def _move_choice(key: str, outcome: Forecast) -> Choice:
    arrow = ARROWS.get(key, "wait")
    if outcome.leaves:
        return Choice(key, fitted_label(arrow, "exit"), Role.GOOD)
    if outcome.fatal:
        return Choice(key, fitted_label(arrow, "die"), Role.DANGER, 1.0)
    cost = f"{outcome.change:+}".replace("+0", "0") + "!" * bool(outcome.panic_percent)
    cost += f"♪{outcome.noise}" if outcome.noise else ""
    cost += " oil" * (outcome.oil_lost and len(cost) <= 4)
    role = Role.GOOD if outcome.change > 0 else Role.PLAIN if outcome.change > -4 else Role.EERIE
    return Choice(
        key,
        fitted_label(arrow, cost),
        Role.DANGER if outcome.touched or outcome.change < -9 else role,
    )


def _panic_choice(key: str, ends: list[tuple[float, Forecast]]) -> Choice:
    arrow = ARROWS.get(key, "·")
    if risk := sum(chance for chance, outcome in ends if outcome.fatal):
        return Choice(key, "die" if risk == 1 else f"die {percent(risk)}", Role.DANGER, risk)
    worst = min(outcome.change for _, outcome in ends)
    return Choice(key, fitted_label(arrow, f"to {worst}"), Role.WARNING)


def _advice(outcomes: list[Forecast]) -> str:
    if chance := max(outcome.panic_percent for outcome in outcomes):
        return f"!: then {chance}% chance of panic"[:27]
    if noise := max(outcome.noise for outcome in outcomes):
        return f"♪{noise}: heard {noise} cells away"
    return "Each move's cost in courage"


def _abilities(glade: Glade, legal: list[str]) -> tuple[Ability, ...]:
    ready = {action[0] for action in legal}
    friends = [
        Ability(key, f"{FRIENDS[friend.name].verb} x{friend.uses}", key in ready)
        for key, friend in zip(FRIEND_KEYS, glade.party.friends, strict=False)
    ]
    label = "lantern low" if glade.party.bright else "lantern up"
    return (*friends, Ability(LANTERN, label, LANTERN in ready, aimed=False))


def _task(glade: Glade) -> Gauge:
    """The errands that remain, by their glyphs."""
    ground = glade.ground
    errands = []
    if stones := ground.count(wood.WAYSTONE):
        errands.append(f"{counted(stones, 'stone')} ?")
    if wood.KEY in ground or wood.CAIRN in ground:
        errands.append("key k" if wood.KEY in ground else "cairns o")
    if wood.CHILD in ground:
        errands.append("child c")
    if wood.GRAVE in ground:
        errands.append("grave g" if glade.carrying_doll else "doll d, grave g")
    return Gauge("Go to", ", ".join(errands)[:21] or "the exit E", Role.GOOD)


def _company_panel(glade: Glade) -> Panel:
    gauges = [
        Gauge(
            f"{HAUNTS[haunt.kind].glyph} {HAUNTS[haunt.kind].name}",
            MOOD_WORDS[haunt.mood],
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
                "Rustling, unseen", " ".join(ARROWS[key] for key in glade.stirrings), Role.WARNING
            ),
        )
    return Panel("In the glade", tuple(gauges))
