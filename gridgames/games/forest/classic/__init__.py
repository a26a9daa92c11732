"""Classic Forest as a Game."""

import os

from msgspec.structs import replace

from gridgames.core.game import Bot, Coach, GameInfo, Sample, Topic
from gridgames.core.scene import Vista
from gridgames.games.forest.classic import picture, prose, rules
from gridgames.games.forest.classic.forest import TOKEN, ForestState
from gridgames.games.forest.display import PARTY


class Escape:
    info = GameInfo(
        name="forest",
        variant="classic",
        summary="Lead a frightened party out of a haunted wood before its courage fails.",
        rules=(
            "Reach the exit before courage runs out. Each turn costs 1 courage, or 11 if you "
            "end it next to a token. Then 5 to 8 more tokens land, and stay for good. "
            "Below 25 courage the party panics on half of its turns, and runs three steps at "
            "random. At 0 it dies of fright.",
        ),
        vital="courage",
        reference={
            "On the board": (
                Topic("Party", "You and your friends.", PARTY),
                Topic("Exit", "The way out.", picture.EXIT),
                Topic("Token", "Blocks the way, and frightens those beside it.", picture.TOKEN),
            )
        },
        samples=(
            Sample("You and your friends.", (PARTY,)),
            Sample("The way out.", (picture.EXIT,)),
            Sample("A token. It blocks the way, and frightens those beside it.", (picture.TOKEN,)),
        ),
        cover=Vista((PARTY, picture.TOKEN, picture.TOKEN, picture.EXIT), on_land=True),
        default_map=os.path.join(os.path.dirname(__file__), "default-map.txt"),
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

    def validate(self, state: ForestState) -> None:
        forest, (fewest, most) = state.forest, state.haunting.new_tokens
        if TOKEN in (forest.ground[forest.party], forest.ground[forest.exit]):
            raise ValueError("a token covers the party or the exit")
        if fewest > most or state.courage > state.haunting.courage:
            raise ValueError("its numbers contradict each other")

    def bots(self) -> dict[str, Bot[ForestState]]:
        from gridgames.games.forest.classic import bots

        return {"greedy": bots.greedy, "expert": bots.expert}

    def coach(self) -> Coach[ForestState]:
        from gridgames.games.forest.classic import coach

        return coach


GAME = Escape()
