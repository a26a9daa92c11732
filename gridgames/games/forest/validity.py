"""Whether a state that was read from a file could have arisen."""

from gridgames.core.grid import cells_of
from gridgames.games.forest.rules.glade import GRASS, UNKNOWN, ForestCampaignState
from gridgames.games.forest.rules.turn import MOVE, PANIC
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.modes.journey import CHOICES


def validate(content: ForestContent, state: ForestCampaignState) -> None:
    glade, party = state.glade, state.glade.party
    friends = [
        friend.name for friend in (*party.friends, *[stray.friend for stray in glade.strays])
    ]
    known = (
        all(haunt.kind in content.haunts for haunt in glade.haunts)
        and content.friends.keys() >= {*friends, *party.left_behind}
        and content.upgrades.keys() >= set(party.keepsakes)
        and {GRASS, UNKNOWN, *content.at} >= set(glade.ground + glade.memory)
        and (state.fate in (None, *content.causes) or state.fate in content.entries)
    )
    if not known or state.phase not in (MOVE, PANIC, *CHOICES):
        raise ValueError("it names content that this version does not have")
    fewest, most = glade.haunting.new_tokens
    alive = party.courage > 0 or state.status != "playing"
    exits = cells_of(content.exit, glade.ground)
    one_exit = len(exits) == 1 and exits == cells_of(content.exit, glade.memory)
    apart = len({haunt.cell for haunt in glade.haunts}) == len(glade.haunts)
    in_the_dark = UNKNOWN in glade.ground + glade.memory[party.cell]
    if in_the_dark or not (fewest <= most <= 20 and alive and one_exit and apart):
        raise ValueError("its glade does not add up")
