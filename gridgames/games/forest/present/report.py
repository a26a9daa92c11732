"""A glade as data, for programs."""

from gridgames.core.game import Pieces
from gridgames.core.grid import spot
from gridgames.core.scene import Role, Tile, grid_rows
from gridgames.games.forest.present.descriptions import STRAY
from gridgames.games.forest.present.picture import errands_left
from gridgames.games.forest.present.tiles import piece_tiles
from gridgames.games.forest.rules.glade import UNKNOWN, ForestCampaignState
from gridgames.games.forest.rules.skills import FRIEND_KEYS
from gridgames.games.forest.vocabulary.content import ForestContent

UNSEEN = "#"


def pieces(content: ForestContent, seen: ForestCampaignState) -> Pieces:
    glade, party = seen.glade, seen.glade.party
    tiles = {stray.cell: Tile(STRAY, Role.GOAL) for stray in glade.strays}
    tiles |= piece_tiles(content, glade)
    haunts = [
        {"class": haunt.kind, **spot(haunt.cell), "next": spot(haunt.step), "mood": haunt.mood}
        for haunt in glade.haunts
    ]
    friends = [
        {
            "key": key,
            "name": friend.name,
            "skill": content.friends[friend.name].verb,
            "uses": friend.uses,
        }
        for key, friend in zip(FRIEND_KEYS, party.friends, strict=False)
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
            "progress": ", ".join(errands_left(content, glade)) or f"the exit {content.exit}",
            "lit": grid_rows(dict.fromkeys(glade.lit, Tile("*", Role.LIGHT))),
            "rustling": list(glade.stirrings),
            "omens": [spot(cell) for cell in glade.omens],
            "friends": friends,
        },
    )
