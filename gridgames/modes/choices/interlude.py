"""From one board to the next: a draft, then any events and stops, and then a route."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Generic, TypeVar

from msgspec.structs import replace

from gridgames.core.dice import Dice
from gridgames.core.state import Event
from gridgames.modes.choices import streams
from gridgames.modes.choices.chart import charted, routes_ahead
from gridgames.modes.content import in_use
from gridgames.modes.entries import Occasion, Reply
from gridgames.modes.journey import (
    BOARDS_PER_ACT,
    DRAFT,
    EVENT,
    ROUTE,
    SET_PIECE,
    STOP,
    Answer,
    Answered,
    CampaignState,
    Offer,
    Option,
    PassedBy,
    Skip,
    Skipped,
    UpgradeTaken,
)

if TYPE_CHECKING:
    from gridgames.modes.campaign import Campaign

S = TypeVar("S", bound=CampaignState)

_OFFERS = 3
_ODDS = {"common": 4, "uncommon": 3, "rare": 1}
_SEQUEL_BOARDS = 2  # After the answer that leads to it.


def with_journey(state: S, **changes: object) -> S:
    return replace(state, journey=replace(state.journey, **changes))


class Interlude(Generic[S]):
    def __init__(self, game: "Campaign[S]", events: list[Event]) -> None:
        self._game, self._content, self._events = game, game.content, events

    def begin(self, state: S, rewarded: bool) -> S:
        journey, route = state.journey, state.journey.route
        finale = route.objective == SET_PIECE
        due = [] if finale else [*self._sequels(state), *filter(None, [route.stop])]
        state = with_journey(
            state, due=tuple(due), beaten=journey.beaten + (journey.boss,) * finale
        )
        if not rewarded:
            return self._go_on(state)
        dice = Dice.branch(journey.seed, streams.DRAFT + journey.stage)
        return self._draft(state, dice, ["rare"] if route.risky else [])

    def choose(self, state: S, option: Offer | Answer | Skip) -> S:
        journey = state.journey
        if isinstance(option, Answer):
            state = self.answer(state, option)
            reply = self._content.reply(option)
            if reply and reply.draft:
                dice = Dice.branch(journey.seed, streams.GIFT + journey.stage)
                return self._draft(state, dice, [reply.draft] * _OFFERS)
        elif isinstance(option, Offer):
            self._events.append(UpgradeTaken(option.upgrade))
            state = with_journey(state, purse=journey.purse - option.price)
            state = self._game.grant(state, option.upgrade)
        else:
            self._events.append(Skipped(option.earns))
            state = with_journey(state, purse=journey.purse + option.earns)
        others = [one for one in journey.options if one != option]
        if state.phase == DRAFT:
            passed = [one.upgrade for one in others if isinstance(one, Offer)]
            state = with_journey(state, passed=tuple(dict.fromkeys([*journey.passed, *passed])))
        elif any(isinstance(one, Skip) for one in others):
            return self._offer_stop(state, str(journey.event), others, quietly=True)
        return self._go_on(state)

    def answer(self, state: S, answer: Answer) -> S:
        journey, reply = state.journey, self._content.reply(answer)
        assert reply
        self._events.append(Answered(answer))
        purse, answers = journey.purse - reply.pays + reply.earns, (*journey.answers, answer)
        state = self._game.answered(with_journey(state, purse=purse, answers=answers), reply)
        return self._game.grant(state, reply.upgrade) if reply.upgrade else state

    def can_take(self, state: S, option: Option) -> bool:
        if isinstance(option, Offer):
            return option.price <= state.journey.purse and self._game.can_use(state, option.upgrade)
        if isinstance(option, Answer):
            reply = self._content.reply(option)
            return reply is not None and self._can_reply(state, reply)
        return True

    def _can_reply(self, state: S, reply: Reply) -> bool:
        if reply.upgrade and not self._game.can_use(state, reply.upgrade):
            return False
        return reply.pays <= state.journey.purse and self._game.can_answer(state, reply)

    def _go_on(self, state: S) -> S:
        content, journey = self._content, state.journey
        if not journey.due:
            journey = charted(content, journey, (journey.stage + 1) // BOARDS_PER_ACT)
            return _offering(replace(state, journey=journey), ROUTE, routes_ahead(content, journey))
        name, state = journey.due[0], with_journey(state, due=journey.due[1:])
        dice, stop = (
            Dice.branch(journey.seed, streams.STOP + journey.stage),
            content.stops.get(name),
        )
        if stop and not stop.is_event:
            wares: list[Option] = [
                *self._wares(state, dice, stop.sells),
                *self._answers(state, stop),
            ]
            return self._offer_stop(state, name, [*wares, *[Skip()] * bool(stop.sells)])
        events = self._fitting_events(state) if stop else [name]
        event = content.events[dice.choice(events)] if events else None
        if event and (answers := self._answers(state, event)):
            return _offering(state, EVENT, answers, event.id)
        return self._go_on(state)

    def _offer_stop(self, state: S, name: str, options: list[Option], quietly: bool = False) -> S:
        options = [option for option in options if self.can_take(state, option)]
        if any(not isinstance(option, Skip) for option in options):
            return _offering(state, STOP, options, name)
        self._events.extend([] if quietly else [PassedBy(name)])
        return self._go_on(state)

    def _answers(self, state: S, occasion: Occasion) -> list[Answer]:
        replies = [reply for reply in occasion.answers if self._can_reply(state, reply)]
        return [Answer(occasion.id, reply.id, state.journey.stage) for reply in replies]

    def _fitting_events(self, state: S) -> list[str]:
        """Those not yet met that would be a choice."""
        met, board = {answer.event for answer in state.journey.answers}, state.journey.stage + 1
        return [
            name
            for name, event in in_use(self._content.events).items()
            if name not in met
            and not event.sequel
            and event.boards[0] <= board <= event.boards[1]
            and len(self._answers(state, event)) > 1
        ]

    def _sequels(self, state: S) -> list[str]:
        journey = state.journey
        ripe = [one for one in journey.answers if one.stage + _SEQUEL_BOARDS <= journey.stage]
        led = [reply.leads_to for reply in map(self._content.reply, ripe) if reply]
        met = {answer.event for answer in journey.answers}
        return [name for name in dict.fromkeys(led) if name and name not in met]

    def _usable(self, state: S) -> list[str]:
        return [
            name
            for name, upgrade in in_use(self._content.upgrades).items()
            if upgrade.rarity in _ODDS
            and name not in state.journey.upgrades
            and self._game.can_use(state, name)
        ]

    def _drawn(self, dice: Dice, pool: list[str], count: int, rarities: list[str]) -> list[str]:
        """The first few have those rarities, if there are any such."""
        upgrades, drawn = self._content.upgrades, list[str]()
        for at in range(min(count, len(pool))):
            left = [name for name in pool if name not in drawn]
            wanted = [name for name in left if [upgrades[name].rarity] == rarities[at : at + 1]]
            odds = [name for name in left for _ in range(_ODDS[upgrades[name].rarity])]
            drawn.append(dice.choice(wanted or odds))
        return drawn

    def _draft(self, state: S, dice: Dice, rarities: list[str]) -> S:
        offers, trade = (
            self._drawn(dice, self._usable(state), _OFFERS, rarities),
            self._content.trade,
        )
        options: list[Option] = [*map(Offer, offers), *([Skip(trade.skip)] if trade else [])]
        return _offering(state, DRAFT, options) if len(options) > 1 else self._go_on(state)

    def _wares(self, state: S, dice: Dice, count: int) -> list[Offer]:
        """All but one are upgrades that the player passed over, where there are enough."""
        trade, usable = self._content.trade, self._usable(state)
        if not trade or not count:
            return []
        wares = dice.take([name for name in state.journey.passed if name in usable], count - 1)
        wares += self._drawn(
            dice, [one for one in usable if one not in wares], count - len(wares), []
        )
        return [Offer(name, trade.prices[self._content.upgrades[name].rarity]) for name in wares]


def _offering(state: S, phase: str, options: Iterable[Option], event: str | None = None) -> S:
    return replace(with_journey(state, options=tuple(options), event=event), phase=phase)
