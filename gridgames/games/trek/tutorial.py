"""Trek's lessons."""

from gridgames.games.trek import campaign
from gridgames.modes.tutorial import Lesson, Tutorial


def _scenario(board: str, objective: str, player: str = "", more: str = "", fleet: int = 0) -> str:
    """With one point of hull, a mistake is not survived but tried again."""
    return f"""
objective = "{objective}"
fleet_arrives = {fleet}
map = '''
{board}'''
[player]
hull = 1
shields = 0
phasers = 3
{player}
{more}
"""


GAME = Tutorial(
    campaign.GAME,
    "Six short lessons in Trek, about five minutes in all.",
    "upgrades, routes and bosses, and some of their ships have other numbers",
    (
        Lesson(
            "Dodging",
            "You fly the ship H. When the lancer L aims, its fire will land on the numbered cells, "
            "or on you, marked H! then. Fly to the gate O without stopping on one.",
            _scenario("\n\n\n\n.H...O\n\n\n\n.L", "gate"),
        ),
        Lesson(
            "Phasers",
            "The number on the raider R is its strength. The keypad marks with * a move that "
            "ends beside it. Take a safe one, then press its direction to fire. Repeat.",
            _scenario("\n\n\n\n..H...R", "destroy"),
        ),
        Lesson(
            "Crossfire",
            "Enemies hit each other too, and † marks one that is doomed. Both lancers aim "
            "through you. Step aside and watch.",
            _scenario("\n\n\n\n.L..H..L", "destroy", more="[rules]\nhull = 3"),
        ),
        Lesson(
            "Shoving",
            "Beside a cruiser C you are hit, even as phasers kill it. Stay put with 5. Then press "
            "`s` and 6 to shove it into the rock #: 3 damage, past its 2 shields.",
            _scenario(
                "\n\n\n....###\n..H..C#\n....###",
                "destroy",
                'upgrades = ["tractor"]',
                '[[ships]]\nclass = "cruiser"\nhull = 3',
            ),
        ),
        Lesson(
            "Torpedoes",
            "Fetch a torpedo from the salvage $: it ignores shields. After a move that puts the "
            "bulwark B in a straight line within three cells, press `a` and its direction.",
            _scenario(
                "\n\n\n\n.H$....B",
                "destroy",
                more='[[ships]]\nclass = "bulwark"\nhull = 5\nshields = 9',
            ),
        ),
        Lesson(
            "Warp, and the fleet",
            "The fleet sweeps in from the left, so never linger. Press `d` and 6 to warp over the "
            "rocks. Touch the beacon ?, then take the gate O.",
            _scenario(
                "...#\n" * 4 + "..H#.?.O\n" + "...#\n" * 5,
                "gate",
                "warp_range = 2\nenergy = 2",
                fleet=2,
            ),
        ),
    ),
)
