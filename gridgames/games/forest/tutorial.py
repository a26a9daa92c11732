"""The forest's lessons."""

from gridgames.games.forest import campaign
from gridgames.modes.tutorial import Lesson, Tutorial


def _scenario(
    board: str,
    courage: int,
    party: str = "oil = 0",
    top: str = "mapped = true",
    omens: int = 0,
    panic_below: int = 0,
) -> str:
    """Courage is so short that a mistake is not survived but tried again."""
    return f"""
map = '''
{board}'''
{top}
[rules]
courage = {courage}
panic_below = {panic_below}
new_tokens = [{omens}, {omens}]
[party]
{party}
"""


GAME = Tutorial(
    campaign.GAME,
    "Eight short lessons in the forest, about seven minutes in all.",
    (
        Lesson(
            "Courage",
            "You lead the party P. A step costs 1 courage, and 5 more beside a cursed token x, as "
            "your lantern will show. Go round the token to the exit E.",
            _scenario("\n\n\n\n.P..x..E", 9),
        ),
        Lesson(
            "Omens",
            "The exit E is shut. Step on the waystone ? to open it. A token lands on each "
            "omen +, so do not linger near one.",
            _scenario("\n\n....?\n\n.P.....E", 35, omens=1),
        ),
        Lesson(
            "The lantern",
            "Press `w` to turn the lantern up. It burns oil, but the dark then costs nothing, and "
            "you see which cairn o hides the key k.",
            _scenario("\n.....o\n\n\nP......E\n\n\n.....k", 4, "oil = 12", top=""),
        ),
        Lesson(
            "The Entity",
            "Haunts hunt you, and the worst is the Entity, here the Walker &. Its arrow points to "
            "its next step *. Never end beside that. `x` shows how far it sees.",
            _scenario("\n\n\n\n.P...&..E", 14),
        ),
        Lesson(
            "Friends",
            "Step on Mara @ to take her along. Friends are your skills: press `a` and 9, "
            "and she salts the token away.",
            _scenario(
                "\n\n\nTTTxTTTT\nP.@....E\nTTTTTTTT",
                60,
                top='mapped = true\nlost_friends = ["mara"]',
            ),
        ),
        Lesson(
            "Noise",
            "Dry leaves and streams are noisy, and haunts go to a noise. Use that: `a` and 8 has "
            "your friend Pip throw a stone. Then slip past the Walker to the exit E.",
            _scenario("\n\n\n\n\n\n.P..&\n....,,\n...,,,E", 9, 'oil = 0\nfriends = ["pip"]'),
        ),
        Lesson(
            "Hiding",
            'In a thicket " with the lantern low, no haunt notices you. It costs 1 more, but go '
            "by the thickets below, and not by the open path, to the exit E.",
            _scenario('\n\n\n\n.......&\nP......E\n."""""""', 16),
        ),
        Lesson(
            "Panic",
            "Below 25 courage the party may panic: you pick one step, and it runs two more at "
            "random. The campfire ^ gives courage. Warm up, then reach the exit E.",
            _scenario("\n\n\n\n.P..^...E", 60, "oil = 0\ncourage = 20", panic_below=25),
            seed="bolt",  # It brings one panic.
            offers=("iron_nail", "felt_boots", "hares_foot"),
        ),
    ),
)
