"""Small boards of the Trek campaign, drawn in ASCII."""

from msgspec.structs import replace

from gridgames.core.game import Setup
from gridgames.games.trek.campaign import GAME
from gridgames.games.trek.generation import usual_physics
from gridgames.games.trek.outfitting import fit, launch
from gridgames.games.trek.rules.battle import new_ship
from gridgames.games.trek.rules.events import Hit
from gridgames.games.trek.rules.sector import Sector, Ship

CONTENT = GAME.content
OPENING, _ = GAME.start(Setup("any"))
KINDS = {kind.letter: name for name, kind in reversed(CONTENT.ships.items())}


def board(*rows, aims=None, gear=(), start="wayfarer", phase="move", **changes):
    """The ships stand where they are drawn. `aims` gives each letter's committed aim."""
    cells = {row * 10 + col: mark for row, line in enumerate(rows) for col, mark in enumerate(line)}
    (here,) = [cell for cell, mark in cells.items() if mark == "H"]
    player = replace(launch(CONTENT, start, 1), cell=here, came_from=here, last_seen=here)
    # Numbers of its own, so that no change of balance touches these tests.
    systems = replace(player.systems, hull=14, shields=3)
    player = replace(
        player, systems=systems, hull=14, shields=3, max_energy=3, energy=3, torpedoes=2
    )
    for upgrade in gear:
        player = fit(CONTENT, player, upgrade)
    terrain = "".join(m if (m := cells.get(c, ".")) in CONTENT.at else "." for c in range(100))
    # A ship in reserve keeps the sector from being cleared.
    sector = Sector(
        terrain,
        player,
        (),
        "destroy",
        usual_physics(CONTENT),
        0,
        reserve=1,
        pool=("drone",),
        next_id=50,
    )
    ships = tuple(
        replace(
            new_ship(CONTENT, sector, number, KINDS[mark], cell), aim=(aims or {}).get(mark, "")
        )
        for number, (cell, mark) in enumerate(cells.items(), 1)
        if mark in KINDS
    )
    sector = replace(sector, ships=ships, **changes)
    journey = replace(OPENING.journey, route=replace(OPENING.journey.route, stop=None))
    return replace(OPENING, journey=journey, sector=sector, phase=phase)


def play(state, *actions):
    """The state, and the damage that each letter took."""
    taken = {}
    for action in actions:
        state, events = GAME.step(state, action)
        for hit in events:
            if isinstance(hit, Hit):
                mark = letter(hit.after) if isinstance(hit.after, Ship) else "H"
                taken[mark] = taken.get(mark, 0) + hit.damage
    return state, taken


def with_player(state, **changes):
    return replace(
        state, sector=replace(state.sector, player=replace(state.sector.player, **changes))
    )


def letter(ship):
    return CONTENT.ships[ship.kind].letter


def ship(state, mark):
    return next((ship for ship in state.sector.ships if letter(ship) == mark), None)
