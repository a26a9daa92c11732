"""The party, its keepsakes, and what comes back between glades."""

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.games.forest.fear import Haunting
from gridgames.games.forest.rules.glade import Friend, Glade, Party
from gridgames.games.forest.rules.working_glade import WorkingGlade
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.games.forest.vocabulary.entries import Gain
from gridgames.modes.journey import Route


def muster(content: ForestContent, start: str, difficulty: int) -> tuple[Party, Haunting]:
    band, changes, usual = (
        content.starts[start],
        content.changes(difficulty),
        content.rules.haunting,
    )
    haunting = replace(
        usual,
        courage=max(1, usual.courage + changes.courage),
        token_drain=max(0, usual.token_drain + changes.token_drain),
    )
    party = Party(0, haunting.courage, band.oil, tuple(Friend(name, 0) for name in band.friends))
    for name in band.upgrades:
        party, haunting = keep(content, party, haunting, name)
    return content.refreshed(party), haunting


def keep(
    content: ForestContent, party: Party, haunting: Haunting, name: str
) -> tuple[Party, Haunting]:
    party, haunting = _gained(party, haunting, content.upgrades[name].gives)
    return content.refreshed(replace(party, keepsakes=(*party.keepsakes, name))), haunting


def _gained(party: Party, haunting: Haunting, gain: Gain) -> tuple[Party, Haunting]:
    haunting = replace(
        haunting,
        courage=haunting.courage + gain.max_courage,
        token_drain=max(0, haunting.token_drain + gain.token_drain),
        panic_below=max(0, haunting.panic_below + gain.panic_below),
    )
    courage = min(haunting.courage, party.courage + gain.courage + gain.max_courage)
    return replace(party, courage=courage, oil=party.oil + gain.oil), haunting


def rested(content: ForestContent, glade: Glade, route: Route | None, difficulty: int) -> Glade:
    """Any friend who still waits in the glade is lost for good."""
    rules, now = content.rules, WorkingGlade(content, glade, Dice(0), [])
    now.trigger("leave")
    party, haunting = now.party, glade.haunting
    if route:
        reward = content.rewards[route.reward]
        party, haunting = _gained(party, haunting, reward.risky if route.risky else reward.gives)
    courage = party.courage + rules.rest + content.changes(difficulty).rest
    party = Party(
        cell=party.cell,
        courage=min(haunting.courage, max(rules.second_wind, courage)),
        oil=party.oil + rules.fresh_oil,
        friends=party.friends,
        keepsakes=party.keepsakes,
        left_behind=party.left_behind + tuple(stray.friend.name for stray in glade.strays),
        rescues=party.rescues,
    )
    return replace(glade, haunting=haunting, party=content.refreshed(party), strays=())
