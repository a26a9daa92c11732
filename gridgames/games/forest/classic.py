"""Classic Forest as a Game."""

import os

from msgspec.structs import replace

from gridgames.core.game import GameInfo
from gridgames.games.forest import picture, prose, rules
from gridgames.games.forest.forest import ForestState


class Escape:
    info = GameInfo(
        name="forest",
        variant="classic",
        summary="Lead a frightened party out of a haunted wood before its courage fails.",
        rules=(
            "Reach the exit before courage runs out. Each turn costs 1 courage, or 11 if you "
            "end it next to a token. Then 5 to 8 more tokens land, and stay for good.",
            "Below 25 courage the party panics on half of its turns, and runs three steps at "
            "random. At 0 it dies of fright.",
        ),
        legend=(
            (picture.PARTY, "your party"),
            (picture.EXIT, "the exit"),
            (picture.TOKEN, "a token: blocks and frightens"),
        ),
        default_map=os.path.join(os.path.dirname(__file__), "maps", "classic.txt"),
    )
    state_type = ForestState

    start = staticmethod(rules.start)
    actions = staticmethod(rules.actions)
    step = staticmethod(rules.step)
    scene = staticmethod(picture.scene)
    pieces = staticmethod(picture.pieces)
    frames = staticmethod(picture.frames)
    messages = staticmethod(prose.messages)
    trace = staticmethod(prose.trace)
    ending = staticmethod(prose.ending)

    def observe(self, state: ForestState) -> ForestState:
        return replace(state, dice=0)
