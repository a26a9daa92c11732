"""Classic Trek as a Game."""

from msgspec.structs import replace

from gridgames.core.game import GameInfo
from gridgames.games.trek import picture, prose, rules
from gridgames.games.trek.galaxy import TrekState


class Trek:
    info = GameInfo(
        name="trek",
        variant="classic",
        summary="One starship against three. A no-win test, scored by the damage you deal.",
        rules=(
            "Each turn the enemies move, then you do. If you end next to one, fire at it or "
            "pass. Every adjacent enemy fires at you either way, even one that you destroy.",
            "A shot deals 80 to 800, to the shields first and then to the hull. The odds are "
            "hopeless: you score the damage you deal, and 1000 a ship.",
        ),
        legend=(
            (picture.PLAYER, "your ship"),
            (picture.ENEMY, "an enemy ship"),
            (picture.WAKES["3"], "an enemy just left here"),
        ),
    )
    state_type = TrekState

    start = staticmethod(rules.start)
    actions = staticmethod(rules.actions)
    step = staticmethod(rules.step)
    scene = staticmethod(picture.scene)
    pieces = staticmethod(picture.pieces)
    frames = staticmethod(picture.frames)
    messages = staticmethod(prose.messages)
    trace = staticmethod(prose.trace)
    ending = staticmethod(prose.ending)

    def observe(self, state: TrekState) -> TrekState:
        return replace(state, dice=0)
