"""The smallest game: walk from the top left to the bottom right in twelve turns."""

from msgspec.structs import replace

from gridgames.core.errors import IllegalAction
from gridgames.core.game import GameInfo, Pieces, Sight
from gridgames.core.grid import NEIGHBOURS, Cell, distance, position
from gridgames.core.scene import ARROWS, Choice, Ending, Gauge, Panel, Role, Scene, Tile, grid_rows
from gridgames.core.state import GameStatus, State

HOME, TURNS = 99, 12


class Walk(State, frozen=True, kw_only=True):
    cell: Cell


class Stroll:
    info = GameInfo("stroll", "classic", "A walk home.", ("Get home in time.",), "time", {})
    state_type = Walk

    def start(self, setup):
        status = GameStatus.PLAYING
        return Walk(turn=1, phase="move", status=status, mode=setup.mode, dice=0, cell=0), []

    def actions(self, state):
        return list(NEIGHBOURS[state.cell]) if state.status is GameStatus.PLAYING else []

    def step(self, state, action):
        if action not in self.actions(state):
            raise IllegalAction("Not that way.")
        cell = NEIGHBOURS[state.cell][action]
        status = "won" if cell == HOME else "lost" if state.turn == TURNS else "playing"
        return replace(state, turn=state.turn + 1, cell=cell, status=GameStatus(status)), []

    def observe(self, state):
        return state

    def validate(self, state):
        if state.turn > TURNS + 1:
            raise ValueError("it is too late")

    def scene(self, seen, aiming=""):
        tiles = {HOME: Tile("O", Role.GOAL), seen.cell: Tile("@", Role.PLAYER)}
        panel = Panel("", (Gauge("Time", str(TURNS + 1 - seen.turn)),))
        keypad = {key: Choice(key, ARROWS[key]) for key in self.actions(seen)}
        return Scene(tiles, seen.cell, (panel,), "Walk", keypad, "")

    def pieces(self, seen):
        row, col = position(seen.cell)
        player = {"row": row, "col": col, "time": TURNS + 1 - seen.turn}
        return Pieces(grid_rows(self.scene(seen).tiles), player)

    def ending(self, seen):
        points = (("Home", int(seen.cell == HOME)),)
        return Ending(f"You {seen.status}", "The walk is over.", Role.PLAIN, points, "late")

    # It has no events, and so nothing to tell, trace or animate.
    def messages(self, *_):
        return iter(())

    trace = frames = messages

    def bots(self):
        def homeward(seen, _):
            return max(self.actions(seen), key=self.appraise(seen, "").get)

        return {"greedy": homeward, "expert": homeward}

    # It is its own coach.
    def coach(self):
        return self

    def sights(self, seen):
        return {HOME: Sight("Home", "Walk here."), seen.cell: Sight("You", "")}

    def appraise(self, seen, played):
        return {key: -distance(cell, HOME) for key, cell in NEIGHBOURS[seen.cell].items()}

    def outlook(self, seen, action):
        return f"leaves {-self.appraise(seen, action)[action]} steps"

    reason = outlook


GAME = Stroll()
