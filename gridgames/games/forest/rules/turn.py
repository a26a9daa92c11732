"""A turn in a glade: help, move, let the haunts step, lose courage, and watch the tokens land."""

from functools import partial

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.errors import IllegalAction
from gridgames.core.grid import NEIGHBOURS, PASS, Cell, direction_towards, distance
from gridgames.core.state import Event, GameStatus, PhaseBegan
from gridgames.games.forest.fear import roll_panic, run_in_panic
from gridgames.games.forest.rules import haunts, skills, walking
from gridgames.games.forest.rules.events import Frightened, LeftBehind
from gridgames.games.forest.rules.glade import Glade, NightState
from gridgames.games.forest.rules.party import FRIENDS
from gridgames.games.forest.rules.skills import FRIEND_KEYS, LANTERN
from gridgames.games.forest.rules.wood import GROUND, HAUNTS
from gridgames.games.forest.rules.working_glade import Night, is_open
from gridgames.modes.campaign import CLEARED

EARSHOT = 4
_IDLE_SKILLS = {
    "salt": "No free ground to salt.",
    "vault": "No room to land.",
    "axe": "Nothing there to cut.",
}


def actions(state: NightState) -> list[str]:
    glade = state.glade
    if state.phase == "panic":
        return sorted(walking.steps(glade))
    return sorted([*walking.steps(glade), *skills.uses(glade)]) + [LANTERN] * skills.can_trim(glade)


def step(state: NightState, action: str, events: list[Event]) -> NightState:
    glade, panicking = state.glade, state.phase == "panic"
    night = Night(glade, Dice(state.dice), events, state.mode.cheat)
    if action.isdigit() and (cell := walking.steps(glade).get(action)) is not None:
        (_bolt if panicking else walking.walk)(night, cell)
        return _end_turn(state, night)
    if not panicking and action == LANTERN and skills.can_trim(glade):
        skills.trim(night)
    elif not panicking and (cells := skills.uses(glade).get(action)) is not None:
        if skills.use(night, action, cells):
            walking.walk(night, cells[0])
            return _end_turn(state, night)
    else:
        raise IllegalAction(_refusal(glade, action, panicking))
    return replace(state, glade=night.result(), dice=night.dice.state)


def open_glade(glade: Glade, dice: Dice) -> Glade:
    """A new glade as the party first sees it."""
    night = Night(glade, dice, [])
    if "old_map" in glade.party.keepsakes:
        skills.reveal(night)
    haunts.begin_turn(night)
    return night.result()


def observe(glade: Glade) -> Glade:
    """Only what the lantern shows or has shown. The Entity is always felt."""
    lit = glade.lit
    # What a haunt is making for is known only when the party has given it cause.
    seen = [
        replace(haunt, goal=haunt.step) if haunt.mood in ("prowls", "held") else haunt
        for haunt in glade.haunts
        if haunt.cell in lit or HAUNTS[haunt.kind].entity
    ]
    omens = tuple([cell for cell in glade.omens if cell in lit])
    here = glade.party.cell
    unseen = [] if len(seen) == len(glade.haunts) else glade.haunts
    stirrings = {
        direction_towards(here, haunt.cell)
        for haunt in unseen
        if haunt.cell not in lit
        and not HAUNTS[haunt.kind].entity
        and distance(here, haunt.cell) <= EARSHOT
    }
    return replace(
        glade,
        ground=glade.memory,
        haunts=tuple(seen),
        omens=omens,
        stirrings=tuple(sorted(stirrings)),
    )


def _bolt(night: Night, cell: Cell) -> None:
    """The player chooses a panic's first step, and chance the rest. A friend is left behind."""
    glade = night.glade
    later_steps = glade.haunting.panic_steps - 1
    can_enter = partial(is_open, glade)
    end = run_in_panic(
        cell, later_steps, can_enter, walking.way_out(glade), night.dice, night.events
    )
    walking.end_panic(night, end)


def _end_turn(state: NightState, night: Night) -> NightState:
    glade = night.result()
    if walking.has_left(glade):
        if glade.strays:
            night.events.append(LeftBehind(tuple([stray.friend.name for stray in glade.strays])))
        return replace(state, glade=glade, phase=CLEARED)
    if walking.has_fallen(glade):
        causes = next(
            event for event in reversed(night.events) if isinstance(event, Frightened)
        ).causes
        night.look()
        fate = max(causes, key=causes.__getitem__)
        return replace(state, glade=night.result(), status=GameStatus.LOST, fate=fate)
    haunts.begin_turn(night)
    panicked = roll_panic(glade.haunting, glade.party.courage, night.dice, night.events)
    phase = "panic" if panicked else "move"
    night.events.append(PhaseBegan(state.turn + 1, phase))
    return replace(
        state, turn=state.turn + 1, phase=phase, glade=night.result(), dice=night.dice.state
    )


def _refusal(glade: Glade, action: str, panicking: bool) -> str:
    party, key = glade.party, action[0]
    if key.isdigit():
        cell = NEIGHBOURS[party.cell].get(key)
        if cell is None:
            return "That way is off the board."
        return f"{GROUND[glade.ground[cell]][0]} in the way."
    if panicking:
        return "No one is listening. Run."
    if key == LANTERN:
        if len(action) > 1:
            return "The lantern takes no aim."
        return "Once a turn. Now move." if party.trimmed else "There is no oil."
    if key not in FRIEND_KEYS[: len(party.friends)]:
        return "No friend has that key."
    friend = party.friends[FRIEND_KEYS.index(key)]
    if not friend.uses:
        return f"{friend.name.capitalize()} is spent for now."
    if party.helped:
        return "One friend a turn, so move."
    usable = [legal for legal in skills.uses(glade) if legal[0] == key]
    if not usable:
        return _IDLE_SKILLS[FRIENDS[friend.name].verb]
    if usable == [key + PASS]:
        return (
            f"Add {PASS}: `{usable[0]}`."
            if len(action) == 1
            else f"It has no direction; use {PASS}."
        )
    if len(action) == 1:
        return f"Add a direction: `{usable[0]}`."
    verb, cell = FRIENDS[friend.name].verb, NEIGHBOURS[party.cell].get(action[1])
    if verb == "salt":
        haunted = any(haunt.cell == cell for haunt in glade.haunts)
        return "No salting under a haunt." if haunted else "That cell takes no salt."
    return _IDLE_SKILLS.get(verb, "Nothing for it that way.")
