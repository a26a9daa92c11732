"""The forest as something to look at: the scene and its animations."""

from collections.abc import Iterator, Sequence

from gridgames.core.film import Film
from gridgames.core.game import Pieces
from gridgames.core.grid import KEYPAD, PASS, Cell, position, stepped
from gridgames.core.scene import (
    Choice,
    Frame,
    Gauge,
    Panel,
    Role,
    Scene,
    Tile,
    grid_rows,
)
from gridgames.core.state import Event, GameStatus
from gridgames.core.text import counted
from gridgames.games.forest.classic import rules
from gridgames.games.forest.classic.events import PartyMoved
from gridgames.games.forest.classic.forest import Forest, ForestItem, ForestState
from gridgames.games.forest.display import (
    PARTY,
    courage_gauge,
    landing_frames,
    panic_frames,
    panic_note,
)
from gridgames.games.forest.fear import PanicStep, TokensLanded

EXIT = Tile(ForestItem.EXIT.value, Role.GOAL, "Exit", "..GG.. .GYYG. GYwwYG GYwwYG GYwwYG GYYYYG")
TOKEN = Tile(
    ForestItem.TOKEN.value, Role.EERIE, "Token", "...... M.PP.M .PwwP. .PwwP. M.PP.M ......"
)

_PANIC_KEYPAD = dict.fromkeys(KEYPAD, Choice(PASS, "run", Role.WARNING))


def scene(seen: ForestState, aiming: str = "") -> Scene:
    panicking = seen.phase == "panic" and seen.status is GameStatus.PLAYING
    if panicking:
        keypad, advice = _PANIC_KEYPAD, "Panic! Any direction runs."
    else:
        keypad = {key: _choice(seen, key) for key in rules.actions(seen)}
        advice = ""
    return Scene(
        tiles=_tiles(seen.forest),
        focus=seen.forest.party,
        panels=(Panel("", (courage_gauge(seen.haunting, seen.courage), _way_out(seen.forest))),),
        prompt="Run" if panicking else "Move",
        keypad=keypad,
        advice=advice,
        urgent=panicking,
        on_land=True,
        hopeless=seen.cut_off and seen.status is GameStatus.PLAYING and not seen.mode.cheat,
    )


def pieces(seen: ForestState) -> Pieces:
    row, col = position(seen.forest.party)
    return Pieces(grid_rows(_tiles(seen.forest)), {"row": row, "col": col, "courage": seen.courage})


def frames(before: ForestState, events: Sequence[Event]) -> Iterator[Frame]:
    film = Film(_tiles(before.forest))
    for event in events:
        match event:
            case PartyMoved(origin, target):
                yield from film.travel({origin: target})
            case PanicStep():
                yield from panic_frames(event, film)
            case TokensLanded(_, cells):
                yield from landing_frames(film, list(cells))


def _tiles(forest: Forest) -> dict[Cell, Tile]:
    tiles = dict.fromkeys(forest.tokens(), TOKEN)
    tiles[forest.exit] = EXIT
    tiles[forest.party] = PARTY
    return tiles


def _way_out(forest: Forest) -> Gauge:
    steps = forest.steps_to_exit()
    if steps is None:
        return Gauge("Exit", "cut off", Role.DANGER)
    return Gauge("Exit", f"{counted(steps, 'step')} away" if steps else "reached")


def _choice(seen: ForestState, key: str) -> Choice:
    party = seen.forest.party
    cell = stepped(party, key)
    fall = rules.courage_fall(seen, cell)
    status = rules.status_at(seen, cell, fall.after)
    if status is GameStatus.WON:
        return Choice(key, "exit", Role.GOOD)
    if status is GameStatus.LOST:
        return Choice(key, "fatal", Role.DANGER, 1.0, fall.before)
    cost, haunting = fall.before - fall.after, seen.haunting
    notes = (panic_note(haunting.panic_percent),) if haunting.may_panic(fall.after) else ()
    role = Role.EERIE if fall.token_drain else Role.PLAIN
    return Choice(key, f"lose {cost}" if cost else "free", role, cost=cost, notes=notes)
