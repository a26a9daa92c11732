"""Classic Trek as a Game."""

from msgspec.structs import replace

from gridgames.core.game import Bot, Coach, GameInfo, Sample, Topic
from gridgames.core.scene import Vista
from gridgames.games.trek.classic import picture, prose, rules
from gridgames.games.trek.classic.galaxy import TrekState
from gridgames.games.trek.starship import check_ships


class Trek:
    info = GameInfo(
        name="trek",
        variant="classic",
        summary="One starship against three. A no-win test, scored by the damage you deal.",
        rules=(
            "Each turn the enemies move, then you do. If you end next to one, fire at it or "
            "pass. Every adjacent enemy fires at you either way, even one that you destroy. "
            "A shot deals 80 to 800, to the shields first and then to the hull. The odds are "
            "hopeless: you score the damage you deal, and 1000 a ship.",
        ),
        vital="hull",
        samples=(
            Sample("You.", (picture.PLAYER,)),
            Sample("An enemy, as strong as you are.", (picture.ENEMY,)),
            Sample("An enemy has just left this sector, that way.", (picture.WAKES["3"],)),
        ),
        cover=Vista((picture.PLAYER, *[picture.ENEMY] * 3)),
        undo_phase="fire",
        reference={
            "On the board": (
                Topic("You", "Your ship.", picture.PLAYER),
                Topic("Enemy", "A ship as strong as yours.", picture.ENEMY),
                Topic("Wake", "An enemy has just left this sector, that way.", picture.WAKES["3"]),
            )
        },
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

    def validate(self, state: TrekState) -> None:
        ships = (state.galaxy.player, *state.galaxy.enemies)
        check_ships(ships, afloat=state.status == "playing")
        check_ships(state.galaxy.destroyed, afloat=False)
        if len({ship.cell for ship in ships}) < len(ships):
            raise ValueError("two ships share a sector")
        if state.status == "playing" and not state.galaxy.enemies:
            raise ValueError("it goes on with no enemy left")

    def bots(self) -> dict[str, Bot[TrekState]]:
        from gridgames.games.trek.classic import bots

        return {"greedy": bots.greedy, "expert": bots.expert}

    def coach(self) -> Coach[TrekState]:
        from gridgames.games.trek.classic import coach

        return coach


GAME = Trek()
