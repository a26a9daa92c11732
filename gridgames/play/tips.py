"""The expert's advice, for any game. It judges from observations, never from the dice."""

from gridgames.core.dice import Dice
from gridgames.core.game import AnyGame
from gridgames.core.grid import DIRECTION_NAMES
from gridgames.core.scene import Scene
from gridgames.core.state import State


def action_name(scene: Scene, action: str) -> str:
    """An action's keys, and what they mean."""
    if scene.menu:
        return next(option.name for option in scene.menu.options if option.action == action)
    verbs = {ability.key: ability.label for ability in scene.abilities}
    verb = verbs.get(action[0], scene.prompt.lower())
    if action[-1].isdigit():
        verb = (
            "pass"
            if action == "5"
            else f"{verb.split(',')[0]} {DIRECTION_NAMES.get(action[-1], '')}"
        )
    return f"`{action}` ({verb.strip()})"


def expert_action(game: AnyGame, seen: State) -> str:
    return game.bots()["expert"](seen, Dice(0))


def tip(game: AnyGame, seen: State) -> tuple[str, str]:
    """The expert's action, and a sentence on it."""
    action, scene = expert_action(game, seen), game.scene(seen)
    if scene.menu:
        text = next(option.text for option in scene.menu.options if option.action == action)
        return action, f"Tip: the expert would take {action_name(scene, action)}. {text}"
    return action, f"Tip: {action_name(scene, action)} {game.coach().reason(seen, action)}."
