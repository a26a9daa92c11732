"""What the expert makes of the choices between sectors. A usual upgrade is worth 50."""

from gridgames.games.trek import outfitting
from gridgames.games.trek.rules.sector import Flagship, TrekCampaignState
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import Gain, Reply
from gridgames.games.trek.vocabulary.places import Supply
from gridgames.modes.journey import STAGES, Answer, Offer, Option, Route

_HULL = 8  # For each point that is mended.
_SCRAP = 1.5  # For each point, while there are docks ahead.
_LAST_DOCK = STAGES - 2
_DRAFTS = {None: 0, "common": 50, "uncommon": 60, "rare": 75}


def option_worths(content: TrekContent, seen: TrekCampaignState) -> list[float]:
    return [_worth(content, seen, option) for option in seen.journey.options]


def _worth(content: TrekContent, seen: TrekCampaignState, option: Option) -> float:
    if isinstance(option, Route):
        return _route(content, seen, option)
    if isinstance(option, Offer):
        return _upgrade(content, seen, option.upgrade) - _scrap(seen, option.price)
    if isinstance(option, Answer):
        reply = content.reply(option)
        assert isinstance(reply, Reply)
        return _reply(content, seen, reply)
    return _scrap(seen, option.earns)


def _scrap(seen: TrekCampaignState, amount: int) -> float:
    return _SCRAP * amount * (1 if seen.journey.stage < _LAST_DOCK else 0.1)


def _upgrade(content: TrekContent, seen: TrekCampaignState, name: str) -> float:
    old = outfitting.replaced_by(content, seen.sector.player, name)
    return content.upgrades[name].worth - (content.upgrades[old].worth if old else 0)


def _gain(ship: Flagship, gain: Gain) -> float:
    mended = min(ship.systems.hull - ship.hull, gain.mend)
    frailty = 1.5 if ship.hull + min(0, mended) < 6 else 1
    lasting = 11 * gain.hull + 24 * gain.shields + 20 * gain.energy + 70 * gain.damage
    return _HULL * frailty * mended + 6 * gain.torpedoes + lasting


def _reply(content: TrekContent, seen: TrekCampaignState, reply: Reply) -> float:
    worth = _gain(seen.sector.player, reply.gives) + _scrap(seen, reply.earns - reply.pays)
    worth += _upgrade(content, seen, reply.upgrade) if reply.upgrade else 0
    worth += 1.5 * reply.ahead.fleet - 4 * reply.ahead.reserve - 8 * reply.ahead.escorts
    return worth + _DRAFTS[reply.draft]


def _route(content: TrekContent, seen: TrekCampaignState, route: Route) -> float:
    ship, reward, region = (
        seen.sector.player,
        content.rewards[route.reward],
        content.regions[route.region],
    )
    worth = content.objectives[route.objective].worth + region.worth
    if seen.journey.stage + 2 < STAGES:
        worth += _gain(ship, reward.risky if route.risky else reward.gives)
        worth += _scrap(seen, reward.currency(route.risky))
    for name in region.landmarks():
        if isinstance(supply := content.terrain[name].does, Supply):
            worth += 0.7 * _gain(ship, Gain(mend=supply.hull))
    if route.stop:
        stop = content.stops[route.stop]
        free = [_reply(content, seen, reply) for reply in stop.answers if not reply.pays]
        worth += stop.worth + max(free, default=0) + min(seen.journey.purse, 10 * stop.sells)
    if route.risky:
        worth -= 10 if ship.hull > ship.systems.hull * 0.7 else 30
    return worth
