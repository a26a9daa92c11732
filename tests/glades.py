"""Small boards of the Forest campaign, drawn in ASCII."""

from msgspec.structs import replace

from gridgames.core.game import Setup
from gridgames.games.forest.campaign import GAME


def glade(*rows, friends=(), keepsakes=(), courage=50, top="", rules="new_tokens = [0, 0]"):
    """The first turn on a map, which gets an exit in its last cell unless it has one."""
    if "E" not in "".join(rows):
        rows = [*rows, *[""] * (9 - len(rows)), ".........E"]
    drawing = "\n".join(rows)
    text = (
        f"map = '''\n{drawing}'''\n{top}\n[rules]\n{rules}\n[party]\ncourage = {courage}\n"
        f"friends = {list(friends)}\nkeepsakes = {list(keepsakes)}"
    )
    return GAME.start(Setup("any", scenario_text=text))[0]


def play(state, *actions):
    for action in actions:
        state, _ = GAME.step(state, action)
    return state


def change(state, *actions):
    return play(state, *actions).glade.party.courage - state.glade.party.courage


def altered(state, **changes):
    return replace(state, glade=replace(state.glade, **changes))


def entity(state):
    return state.glade.haunts[0]


def read_change(label):
    """The change in courage that a keypad label promises."""
    word, _, number = label.partition(" ")
    return (int(number) if number[-1:].isdigit() else 0) * (-1 if word == "lose" else 1)
