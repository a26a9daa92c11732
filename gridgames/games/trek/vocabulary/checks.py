"""What Trek's entries must be to one another."""

from typing import TYPE_CHECKING

from gridgames.content.catalogue import Catalogue
from gridgames.content.entry import Entry
from gridgames.games.trek.vocabulary import entries as kinds
from gridgames.games.trek.vocabulary.entries import Rules, ShipClass
from gridgames.modes.journey import ACTS, SET_PIECE

if TYPE_CHECKING:
    from gridgames.games.trek.vocabulary.content import TrekContent


def check_ships(content: "TrekContent", catalogue: Catalogue[Rules]) -> None:
    def offspring(ship: ShipClass) -> list[str]:
        launched = [ship.duty.enemy] if isinstance(ship.duty, kinds.Launch) else []
        return [*launched, *filter(None, [ship.next_life])]

    if content.added:
        catalogue.refuse_loops("", offspring, ShipClass)
    catalogue.require(1 in content.ranks.values(), kinds.Enemy, "some enemy needs from_board = 1")
    for act in range(ACTS):
        catalogue.require(content.bosses_of(act), kinds.Boss, f"act {act + 1} needs a boss")


def check_objectives(content: "TrekContent", catalogue: Catalogue[Rules]) -> None:
    one_each = len(content.beacon) == len(content.gate) == 1
    catalogue.require(one_each, kinds.Terrain, "exactly one terrain does beacon, and one gate")
    scattered: list[tuple[Entry, list[str]]] = [
        *((one, [*one.scatter, *one.landmarks()]) for one in content.regions.values()),
        *((one, [one.halo]) for one in content.terrain.values() if one.halo),
    ]
    for ship in content.ships.values():
        if isinstance(ship.duty, kinds.LayMines):
            scattered.append((ship, [ship.duty.terrain]))
    for entry, names in scattered:
        if {content.gate, content.beacon}.intersection(content.letters(names)):
            catalogue.refuse(entry, "", "only an objective places the gate and beacons")
    for objective in content.objectives.values():
        win = objective.win
        gates = [
            one.acts
            for one in objective.places
            if content.terrain[one.terrain].letter == content.gate
        ]
        if isinstance(win, kinds.ReachGate | kinds.Escort) and gates != [(1, ACTS)]:
            catalogue.refuse(objective, "places", "it needs one gate, in every act")
        if isinstance(win, kinds.Escort) and not isinstance(
            content.objectives[win.if_lost].win, kinds.ReachGate
        ):
            catalogue.refuse(objective, "win.if_lost", "that objective must be won by reach_gate")
        if isinstance(win, kinds.Slay) != (objective.id == SET_PIECE):
            catalogue.refuse(objective, "win", f"{SET_PIECE}, and nothing else, is won by slay")
