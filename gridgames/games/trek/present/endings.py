"""How a run is told when it is over."""

from gridgames.core.scene import Ending, Role
from gridgames.core.state import GameStatus
from gridgames.core.text import a_or_an, counted, listed, sentences
from gridgames.games.trek.present import score
from gridgames.games.trek.present.descriptions import the
from gridgames.games.trek.rules.sector import TrekCampaignState
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.modes.journey_text import tale

_DEEDS_TOLD = 2  # With the rest, no more than this fits an ending's limit.


def ending(content: TrekContent, seen: TrekCampaignState) -> Ending:
    journey, points = seen.journey, score.points(seen)
    ship = "ship" if journey.scenario else content.starts[journey.start].name
    if seen.status is GameStatus.PLAYING:
        return Ending("You quit", f"The {ship} drifts, waiting for orders.", Role.PLAIN, points)
    if seen.status is GameStatus.WON:
        text = "The sector is yours." if journey.scenario else _homecoming(content, seen, ship)
        return Ending("You won", text, Role.GOOD, points)
    fate = seen.fate or "fleet"
    cause = content.ships[fate].short_name if fate in content.ships else fate
    if fate in content.terrain and content.terrain[fate].says:
        text = f"The {ship} {content.terrain[fate].says}"
    else:
        foe = a_or_an(cause) if fate in content.enemies else the(content, fate)
        text = f"The {ship} fell to {foe}"
    if journey.scenario:
        return Ending("You lost", f"{text}.", Role.DANGER, points, cause)
    act, beaten = content.acts[journey.act], [the(content, boss) for boss in journey.beaten[:2]]
    text += f" in {act.name.replace('The', 'the')}, sector {journey.label}."
    feats = f"It had beaten {listed(beaten)}." if beaten else ""
    story = sentences(text, feats, *tale(content, journey, won=False)[-1:], act.epitaph)
    return Ending("You lost", story, Role.DANGER, points, cause)


def _homecoming(content: TrekContent, seen: TrekCampaignState, ship: str) -> str:
    journey, sector, boss = seen.journey, seen.sector, content.bosses[seen.journey.boss]
    player, earlier = sector.player, [the(content, name) for name in journey.beaten[:2]]
    state = "barely marked" if player.hull * 2 > player.systems.hull else "trailing fire"
    past = f", past {listed(earlier)}" if earlier else ""
    return sentences(
        boss.epilogue or f"{boss.task_name} goes dark.",
        f"The {ship} comes home{past}, {state}.",
        f"Of {counted(sector.kills, 'wreck')} behind it, {sector.set_ups} never felt its guns.",
        *tale(content, journey, won=True)[-_DEEDS_TOLD:],
    )
