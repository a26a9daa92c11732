"""From an action to the keys that play it in the full screen."""

from gridgames import CommandProcessor


def keys_for(run: CommandProcessor, action: str) -> str:
    if run.scene().menu:
        return "j" * (int(action) - 1) + "\r"
    risky = action[-1].isdigit() and run.scene(action[:-1]).avoidable_death_chance(action[-1])
    return action + "\r" * bool(risky)
