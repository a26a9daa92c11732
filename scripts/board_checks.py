"""Checks generated boards by what a player is shown, sharing no logic with the generators."""

import random
from collections import Counter

from msgspec.structs import replace

from gridgames.core.game import Setup
from gridgames.core.grid import ADJACENT
from gridgames.games import find_game
from gridgames.modes.choices.chart import charted, routes_ahead
from gridgames.modes.journey import BOARDS_PER_ACT, STAGES


def reachable(start: int, open_cells: set[int]) -> set[int]:
    found = [start]
    for cell in found:
        found += [other for other in ADJACENT[cell] if other in open_cells and other not in found]
    return set(found)


def _named(cut_off: set[int], safe_moves: list) -> list[str]:
    faults = {"unreachable": bool(cut_off), "no safe move": not safe_moves}
    return [name for name, found in faults.items() if found]


def trek_faults(game, state) -> list[str]:
    sector = state.sector
    # Hazards that move on or burn out do not bar a way.
    harmless = {cell for cell, ground in enumerate(sector.terrain) if ground not in "#@]:x"}
    goals = {cell for cell, ground in enumerate(sector.terrain) if ground in "?O"}
    passable = {cell for cell, ground in enumerate(sector.terrain) if ground not in "#@]"}
    threatened = {
        (threat["row"], threat["col"]) for threat in game.pieces(state).campaign["threats"]
    }
    moves = [game.step(state, key)[0].sector.player for key in game.actions(state) if key.isdigit()]
    safe = [
        ship
        for ship in moves
        if divmod(ship.cell, 10) not in threatened and ship.endurance >= sector.player.endurance
    ]
    cut_off = goals - reachable(sector.player.cell, harmless)
    # A sapper may mine its own door on its first move, but a mine can be crossed.
    cut_off |= {ship.cell for ship in sector.ships} - reachable(sector.player.cell, passable)
    return _named(cut_off, safe)


def forest_faults(game, state) -> list[str]:
    glade = state.glade
    walkable = {cell for cell, ground in enumerate(glade.ground) if ground not in "TxbvX"}
    moves = [game.step(state, key)[0].glade.party for key in game.actions(state) if key.isdigit()]
    calm = [party for party in moves if party.courage >= glade.party.courage - 1]
    cut_off = walkable - reachable(glade.party.cell, walkable)
    return _named(cut_off, calm)


CHECKS = {"trek": trek_faults, "forest": forest_faults}


def faults_in_boards(name: str, seed: str, count: int) -> dict[str, int]:
    """Boards of every stage, route, start and difficulty."""
    game, chance, faults = find_game(name, "campaign"), random.Random(seed), Counter()
    content = game.content
    for number in range(count):
        start = chance.choice(list(content.starts))
        difficulty = chance.randrange(len(content.difficulties))
        state, _ = game.start(Setup(f"{seed}-{number}", start=start, difficulty=difficulty))
        if stage := number % STAGES:
            journey = charted(content, state.journey, stage // BOARDS_PER_ACT)
            journey = replace(journey, stage=stage - 1, lane=chance.randrange(2))
            route = chance.choice(routes_ahead(content, journey))
            journey = replace(journey, stage=stage, route=route)
            state = game.enter_board(replace(state, journey=journey), game.dice_for_board(journey))
        faults.update(CHECKS[name](game, state))
    return dict(faults)
