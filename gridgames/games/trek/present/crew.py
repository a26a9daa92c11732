"""What the crew says. Each cue works through its lines in turn, so that few are heard twice."""

from collections.abc import Sequence

from gridgames.core.scene import Message, Role
from gridgames.core.state import Event
from gridgames.games.trek.rules.events import AllyLost, Blocked, Destroyed, Hit, Noted
from gridgames.games.trek.rules.sector import TrekCampaignState
from gridgames.games.trek.starship import PLAYER_ID
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import Cue
from gridgames.modes.journey import SET_PIECE, BoardEntered

_FRAIL, _HEAVY_BLOW, _ROUT = 4, 4, 3
_SET_UPS_A_LINE = 3


def remark(
    content: TrekContent, events: Sequence[Event], seen: TrekCampaignState
) -> Message | None:
    found = _cue(events, seen) if seen.sector.player.hull and not seen.journey.scenario else None
    if found is None:
        return None
    cue, count = found
    spoken = [
        (at, one, line)
        for one in content.crew.values()
        for at, line in enumerate(one.says.get(cue, ()))
    ]
    if not spoken:
        return None
    spoken.sort(key=lambda line: line[0])
    # The first of the cast differ from run to run, and stay the same through one.
    offset = sum("".join(seen.journey.cast[:4]).encode())
    _, speaker, line = spoken[(offset + count) % len(spoken)]
    return Message("crew", f'{speaker.name}: "{line}"', Role.EERIE)


def _cue(events: Sequence[Event], seen: TrekCampaignState) -> tuple[Cue, int] | None:
    """The most pressing, and a number that differs each time that it comes."""
    sector, stage = seen.sector, seen.journey.stage
    hits = [one for one in events if isinstance(one, Hit) and one.after.id == PLAYER_ID]
    wrecks = [one for one in events if isinstance(one, Destroyed) and not one.spent]
    blocks = [one for one in events if isinstance(one, Blocked)]
    set_ups = len(blocks) + sum([one.set_up for one in wrecks])
    if hits and hits[-1].after.hull <= _FRAIL < hits[0].before.hull:
        return "dying", stage
    if any(isinstance(one, AllyLost) for one in events):
        return "loss", stage
    if len(wrecks) >= _ROUT:
        return "rout", sector.kills // _ROUT
    if hits and hits[0].before.hull - hits[-1].after.hull >= _HEAVY_BLOW:
        return "hurt", seen.turn
    if set_ups and (sector.set_ups - 1) % _SET_UPS_A_LINE < set_ups:
        return "block" if blocks else "set_up", (sector.set_ups - 1) // _SET_UPS_A_LINE
    if Noted("fleet_here") in events:
        return "fleet", stage
    if (
        BoardEntered() in events
        and seen.journey.board_of_act
        and seen.journey.route.objective != SET_PIECE
    ):
        return "arrival", stage
    return None
