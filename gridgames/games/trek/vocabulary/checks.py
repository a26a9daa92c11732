"""What Trek's entries must be to one another."""

from typing import TYPE_CHECKING

from gridgames.content.catalogue import Catalogue
from gridgames.content.entry import Entry
from gridgames.games.trek.rules.sector import SHIP_LIMIT, SPACE
from gridgames.games.trek.vocabulary import places, ships
from gridgames.games.trek.vocabulary.effects import Lay
from gridgames.games.trek.vocabulary.entries import Boss, Rules, Upgrade
from gridgames.games.trek.vocabulary.ships import ShipClass
from gridgames.modes.entries import FEATURE
from gridgames.modes.journey import ACTS, SET_PIECE

if TYPE_CHECKING:
    from gridgames.games.trek.vocabulary.content import TrekContent

_ARENA_SHIPS = SHIP_LIMIT - 3  # The rest is for the route's own.


def check_ships(content: "TrekContent", catalogue: Catalogue[Rules]) -> None:
    def offspring(ship: ShipClass) -> list[str]:
        launched = [ship.duty.enemy] if isinstance(ship.duty, ships.Launch) else []
        return [*launched, *filter(None, [ship.next_life, ship.splits, ship.warded_by])]

    if content.added:
        catalogue.refuse_loops("", offspring, ShipClass)
    catalogue.require(1 in content.ranks.values(), ships.Enemy, "some enemy needs from_board = 1")
    for act in range(ACTS):
        catalogue.require(content.bosses_of(act), Boss, f"act {act + 1} needs a boss")
    armed = content.upgrades[content.rules.fittings[0]].action
    catalogue.require(armed and armed.key == "main", Upgrade, "a ship needs a main weapon")


def check_objectives(content: "TrekContent", catalogue: Catalogue[Rules]) -> None:
    one_each = len(content.beacon) == len(content.gate) == 1
    catalogue.require(one_each, places.Terrain, "exactly one terrain does beacon, and one gate")
    for entry in content.entries.values() if content.added else ():
        if {content.gate, content.beacon}.intersection(content.letters(_laid_by(entry))):
            catalogue.refuse(entry, "", "only an objective places the gate and beacons")
        if set(content.solid).intersection(content.letters(_grown_by(entry))):
            catalogue.refuse(entry, "", "nothing can become solid terrain under a ship")
    for objective in content.objectives.values():
        _check_objective(content, catalogue, objective)


def check_drawings(content: "TrekContent", catalogue: Catalogue[Rules]) -> None:
    if not content.added:  # Tests check the game's own.
        return
    ground = {SPACE, " ", *content.at} - {content.gate, content.beacon}
    for layout in content.layouts.values():
        if wrong := sorted(set(layout.map) - ground - {FEATURE}):
            catalogue.refuse(layout, "map", f"{wrong[0]} is no terrain that a layout may have")
    for boss in content.bosses.values():
        ships = content.arena_ships(boss).items()
        foes = {letter for letter, name in ships if name not in content.allies}
        if wrong := sorted(set(boss.arena) - ground - foes - {"H"}):
            catalogue.refuse(boss, "arena", f"{wrong[0]} is no enemy or terrain that it may have")
        elif boss.arena and (boss.arena.count("H") != 1 or boss.letter not in boss.arena):
            catalogue.refuse(boss, "arena", f"it needs one H for you, and {boss.letter}")
        elif sum([letter in foes for letter in boss.arena]) > _ARENA_SHIPS:
            catalogue.refuse(boss, "arena", f"it may have {_ARENA_SHIPS} ships")


def _check_objective(
    content: "TrekContent", catalogue: Catalogue[Rules], objective: places.Objective
) -> None:
    win = objective.win
    placed = [(content.terrain[one.terrain].letter, one.acts) for one in objective.places]
    gates = [acts for letter, acts in placed if letter == content.gate]
    if isinstance(win, places.ReachGate | places.Escort) and gates != [(1, ACTS)]:
        catalogue.refuse(objective, "places", "it needs one gate, in every act")
    if isinstance(win, places.Escort | places.Hold) and win.ally and win.if_lost:
        escort, after = isinstance(win, places.Escort), content.objectives[win.if_lost]
        if after.ally or not isinstance(after.win, places.ReachGate if escort else places.Hold):
            cause = f"that objective must be won by {'reach_gate' if escort else 'hold'}, alone"
            catalogue.refuse(objective, "win.if_lost", cause)
        if escort != bool(content.ships[win.ally].moves):
            catalogue.refuse(objective, "win.ally", "an ally moves for escort, and not for hold")
    if isinstance(win, places.Slay) != (objective.id == SET_PIECE):
        catalogue.refuse(objective, "win", f"{SET_PIECE}, and nothing else, is won by slay")


def _laid_by(entry: Entry) -> list[str]:
    """The terrain that an entry can put on a board."""
    names = [one.terrain for one in getattr(entry, "effects", ()) if isinstance(one, Lay)]
    if isinstance(entry, places.Region):
        names += [*entry.scatter, *entry.landmarks(), *filter(None, [entry.feature])]
    elif isinstance(entry, places.Terrain):
        names += filter(None, [entry.halo, entry.becomes])
    elif isinstance(entry, ShipClass):
        names += [entry.duty.terrain] if isinstance(entry.duty, ships.LayMines) else []
        names += filter(None, [entry.leaves])
    return names


def _grown_by(entry: Entry) -> list[str]:
    return [entry.becomes] if isinstance(entry, places.Terrain) and entry.becomes else []
