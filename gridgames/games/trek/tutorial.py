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
    "Eight short lessons in Trek, about seven minutes in all.",
    (
        Lesson(
            "Dodging",
            "You fly the ship H with keys 1 to 9; 5 stays put. The lancer L aims first, and its "
            "fire will land on the marked cells, straight on the hull ♥. Take safe keys to the "
            "gate O.",
            _scenario("\n\n\n\n.H...O\n\n\n\n.L", "gate"),
        ),
        Lesson(
            "Phasers",
            "The raider R has shields ♦, and under them hull ♥. Take a safe move that ends beside "
            "it, then press its direction to fire. Repeat.",
            _scenario("\n\n\n\n..H...R", "destroy"),
        ),
        Lesson(
            "Set-ups",
            "Enemies hit each other too. The arrow shows that one lancer aims through you at the "
            "other. Step aside and watch. Such a set-up earns you energy.",
            "hold_turns = 1" + _scenario("\n\n\n\n.L..H..L", "trap", more="[rules]\nhull = 3"),
        ),
        Lesson(
            "Shoving",
            "Beside a cruiser C you are hit, even as phasers kill it. Stay put with 5. Then press "
            "`s` and 6 to shove it into the rock: 3 damage, past its 2 shields.",
            _scenario(
                "\n\n\n...###\n..H.C#\n...###",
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
        Lesson(
            "Hiding",
            "Beside a cruiser C you are always hit, unless it cannot see you. Press `f` to cloak. "
            "Then strike first, or slip past and pass each shot with 5. Reach the gate O.",
            _scenario(
                "\n\n...###\n####C###\n..H???O#\n########",
                "gate",
                "cloak = true\nenergy = 2",
                '[[ships]]\nclass = "cruiser"\nhull = 2',
            ),
        ),
        Lesson(
            "Bosses",
            "You have a stronger ship now. The Warden W has two lives, and its bar shows this one. "
            "Press `x` to see where a ship fires and moves. Destroy it.",
            """
map = '''
\n\n\n\n..H...W'''
[player]
hull = 9
shields = 0
phasers = 7
[[ships]]
class = "warden"
hull = 5
""",
            offers=("long_emitters", "scatter_array", "deep_shields"),
        ),
    ),
)
