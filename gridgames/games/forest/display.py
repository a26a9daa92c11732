"""Panic and tokens in words and pictures, the same in every variant."""

from collections.abc import Iterator

from gridgames.core.film import Film
from gridgames.core.grid import DIRECTION_NAMES, NEIGHBOURS, Cell, place, position_towards
from gridgames.core.scene import ARROWS, Frame, Gauge, Mark, Message, Role, Tile
from gridgames.core.state import Event
from gridgames.games.forest.fear import Haunting, PanicRolled, PanicStep, TokensLanded

PARTY = Tile("P", Role.PLAYER, "You", ".ww... .ff... CCCCfY BCCB.Y .CC... .B.B..")


def courage_gauge(haunting: Haunting, courage: int) -> Gauge:
    role = Role.DANGER if haunting.may_panic(courage) else Role.GOOD
    return Gauge("Courage", str(max(0, courage)), role, max(0, courage) / haunting.courage)


def panic_note(percent: int) -> str:
    return f"a {percent}% risk of panic follows"


def panic_message(event: PanicStep | PanicRolled, obstacle: str) -> Iterator[Message]:
    if isinstance(event, PanicStep):
        text = {
            "moved": f"You bolt {DIRECTION_NAMES[event.direction]}.",
            "blocked": f"You recoil from {obstacle}.",
            "off_grid": "Thorns throw you back.",
        }[event.result]
        facts: dict[str, int | str] = {"direction": int(event.direction), "result": event.result}
        yield Message("panic_step", text, Role.WARNING, facts)
    elif event.panicked:
        yield Message("panic", "The party panics!", Role.DANGER)


def shaken_message(haunting: Haunting, before: int, after: int) -> Iterator[Message]:
    if haunting.may_panic(after) and not haunting.may_panic(before) and after > 0:
        yield Message("shaken", "Nerves fray. Panic is near.", Role.WARNING)


def trace(event: Event, blocked: str) -> Iterator[str]:
    match event:
        case PanicRolled(roll, percent, panicked):
            yield f"panic roll {roll} {'<=' if panicked else '>'} {percent}"
        case PanicStep(origin, direction, result):
            row, col = position_towards(origin, direction)
            outcome = {"moved": "moved", "blocked": blocked, "off_grid": "off the grid"}[result]
            yield f"{DIRECTION_NAMES[direction]} ({row},{col}) {outcome}"
        case TokensLanded(rolled, cells):
            yield f"tokens roll {rolled}: {' '.join(map(place, cells)) or 'no room'}"


def panic_frames(step: PanicStep, film: Film) -> Iterator[Frame]:
    moved = step.result == "moved"
    mark = Mark(ARROWS[step.direction], Role.WARNING if moved else Role.IMPACT)
    yield from film.flash({step.origin: mark}, 0.14)
    if moved:
        yield from film.travel({step.origin: NEIGHBOURS[step.origin][step.direction]})


def landing_frames(film: Film, cells: list[Cell]) -> Iterator[Frame]:
    return film.flash(dict.fromkeys(cells, Mark("↓", Role.EERIE)), 0.07)
