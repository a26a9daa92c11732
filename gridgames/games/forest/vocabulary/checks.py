"""What Forest's entries must be to one another."""

from typing import TYPE_CHECKING

from gridgames.content.catalogue import Catalogue
from gridgames.content.entry import Entry
from gridgames.games.forest.vocabulary import effects
from gridgames.games.forest.vocabulary import entries as kinds
from gridgames.games.forest.vocabulary.entries import DECOYS, Rules, Terrain
from gridgames.modes.entries import Places
from gridgames.modes.journey import ACTS

if TYPE_CHECKING:
    from gridgames.games.forest.vocabulary.content import ForestContent


def check_content(content: "ForestContent", catalogue: Catalogue[Rules]) -> None:
    def needs(terrain: Terrain) -> list[str]:
        return [terrain.errand.needs] if terrain.errand and terrain.errand.needs else []

    if content.added:
        catalogue.refuse_loops("errand.needs", needs, Terrain)
    require = catalogue.require
    require(content.ranks, kinds.Enemy, "some enemy must be left in use")
    require(
        len(content.key) == 1 and content.decoy not in content.errands + content.blocking,
        Terrain,
        "exactly one errand has a decoy, which is plain terrain",
    )
    require(content.token in content.tokens, Terrain, f"{content.rules.token} must stay a token")
    require(
        content.exit not in content.blocking + content.tasks + content.prizes + content.fertile
        and content.exit in content.landmarks,
        Terrain,
        "the exit must stay a plain landmark",
    )
    require(
        set(content.needed_first.values()) <= set(content.errands),
        Terrain,
        "an errand needs only another errand",
    )
    for act in range(ACTS):
        require(content.bosses_of(act), kinds.SetPiece, f"act {act + 1} needs a set piece")
        require(content.entities_of(act), kinds.Entity, f"act {act + 1} needs an entity")
    _check_placing(content, catalogue)


def _check_placing(content: "ForestContent", catalogue: Catalogue[Rules]) -> None:
    """Nothing may make a glade that cannot be finished."""
    special = set(content.tasks + content.exit)
    for region in content.regions.values():
        if special.intersection(content.letters([*region.scatter, *region.landmarks()])):
            cause = "only an objective places errands, and only the rules the exit"
            catalogue.refuse(region, "", cause)
    for boss in content.bosses.values():
        if boss.rivers and content.letters([boss.rivers.terrain]) in special:
            catalogue.refuse(boss, "rivers.terrain", "a river cannot be of errands or exits")
    for friend in content.friends.values():
        lays = [one for one in friend.effects if isinstance(one, effects.Lay)]
        laid = set(content.letters([one.terrain for one in lays if one.terrain]))
        cut = content.letters(friend.aim.terrain if isinstance(friend.aim, kinds.Arc) else ())
        if lays and isinstance(friend.aim, kinds.Throw | kinds.Leap):
            catalogue.refuse(friend, "aim", "`lay` is aimed beside the party or in an arc")
        elif special & {*laid, *cut} or laid.intersection(content.blocking):
            cause = "`lay` cannot block a way, or change an errand or the exit"
            catalogue.refuse(friend, "effects", cause)
    tasks: list[tuple[Entry, Places, bool]] = [
        *((one, one.places, False) for one in content.objectives.values()),
        *((one, content.errands_of(one), bool(one.lair)) for one in content.bosses.values()),
    ]
    for task, places, has_lair in tasks:
        letters = content.letters([place.terrain for place in places])
        decoys = (0,) if has_lair else (0, DECOYS)
        if (
            content.exit in letters
            or letters.count(content.decoy) not in decoys
            or len(letters) > 7
        ):
            cause = f"it places up to 7 cells: no exit, and no decoys or (with no lair) {DECOYS}"
            catalogue.refuse(task, "places", cause)
