"""Classic Forest explained."""

from gridgames.core.game import Interest, Sight
from gridgames.core.grid import FAR, Cell, stepped, steps_to
from gridgames.core.state import GameStatus
from gridgames.core.text import counted
from gridgames.games.forest.classic import bots, rules
from gridgames.games.forest.classic.forest import TOKEN, ForestState


def sights(seen: ForestState) -> dict[Cell, Sight]:
    forest, drain = seen.forest, seen.haunting.token_drain
    token = Sight("Token", f"Blocks the way. Ending beside any costs {drain}.", Interest.GROUND)
    return dict.fromkeys(forest.tokens(), token) | {
        forest.exit: Sight("Exit", "Reach it to win, whatever your courage.", Interest.GOAL),
        forest.party: Sight("Your party", f"Courage {seen.courage}."),
    }


def outlook(seen: ForestState, action: str) -> str:
    if seen.phase == "panic":
        return f"lets the party run {counted(seen.haunting.panic_steps, 'step')} at random"
    forest = seen.forest
    cell = stepped(forest.party, action)
    fall = rules.courage_fall(seen, cell)
    status = rules.status_at(seen, cell, fall.after)
    if status is not GameStatus.PLAYING:
        return "reaches the exit" if status is GameStatus.WON else "is fatal"
    steps = steps_to(forest.exit, forest.ground, TOKEN)[cell]
    way = "no way out" if steps == FAR else f"{counted(steps, 'step')} to go"
    panic = ", and risks a panic" if seen.haunting.may_panic(fall.after) else ""
    return f"costs {fall.before - fall.after}, with {way}{panic}"


reason = outlook


def appraise(seen: ForestState, played: str) -> dict[str, float]:
    return bots.worths(seen)
