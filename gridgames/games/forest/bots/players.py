"""Players of the campaign. Each sees only what the lantern shows or has shown."""

from collections.abc import Iterator
from functools import partial

from gridgames.core.dice import Dice
from gridgames.core.game import Bot
from gridgames.core.grid import Cell, cells_of, distance, steps_to
from gridgames.games.forest.bots.route_plan import FRIEND_WORTH, RoutePlan, errands
from gridgames.games.forest.rules import forecast, skills, turn, walking
from gridgames.games.forest.rules.forecast import Forecast
from gridgames.games.forest.rules.glade import PARTY_LIMIT, ForestCampaignState, Glade
from gridgames.games.forest.rules.skills import LANTERN
from gridgames.games.forest.rules.working_glade import WorkingGlade
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.games.forest.vocabulary.effects import Hold, Lure
from gridgames.games.forest.vocabulary.entries import Beside
from gridgames.modes.bots import roster
from gridgames.modes.journey import SET_PIECE, Offer, Route
from gridgames.modes.search import appraisals, best_of

BEAM_WIDTHS = (5, 3, 2)


def players(content: ForestContent) -> dict[str, Bot[ForestCampaignState]]:
    return roster(
        partial(greedy, content),
        partial(dodger, content),
        partial(search, content),
        BEAM_WIDTHS,
        partial(option_worths, content),
    )


def greedy(content: ForestContent, seen: ForestCampaignState, dice: Dice) -> str:
    """Reads the keypad's forecasts and heads for the nearest errand."""
    glade, party = seen.glade, seen.glade.party
    if seen.phase == turn.PANIC:
        return best_of(_bolts(content, glade))
    near, room = (
        steps_to(party.cell, glade.ground, content.blocking),
        glade.haunting.courage - party.courage,
    )
    tempting = [stray.cell for stray in glade.strays if len(party.friends) < PARTY_LIMIT]
    tempting += [
        at
        for at in cells_of(content.heartening, glade.ground)
        if content.at[glade.ground[at]].courage < room
    ]
    goal = min(
        errands(content, glade) + [cell for cell in tempting if near[cell] <= 5],
        key=near.__getitem__,
    )
    steps, haste = steps_to(goal, glade.ground, content.blocking), 2.5 + glade.clock / 6

    def appeal(outcome: Forecast) -> float:
        progress = outcome.change - haste * steps[outcome.after.party.cell]
        return progress - (1000 if outcome.fatal else 0) - (5 if outcome.touches else 0)

    def best_move(position: Glade) -> tuple[float, str]:
        outcomes = forecast.of_moves(content, position).items()
        return max((appeal(outcome) + dice.below(9) / 100, key) for key, outcome in outcomes)

    worth, choice = best_move(glade)
    for action, cells in skills.uses(content, glade).items():
        outcome = forecast.of(content, glade, action, cells)
        if outcome.ends_turn:
            helped = appeal(outcome) - haste
        else:
            helped = best_move(outcome.after)[0] + outcome.after.party.courage - party.courage
        if helped > worth + 4:
            worth, choice = helped - 4, action
    threat = min([distance(haunt.cell, party.cell) for haunt in glade.haunts], default=9)
    if skills.can_trim(glade) and (threat <= 3 if party.bright else threat >= 5):
        return LANTERN
    return choice


def _bolts(content: ForestContent, glade: Glade) -> dict[str, float]:
    """The worth of each first step of a panic."""
    goal = min(errands(content, glade), key=partial(distance, glade.party.cell))
    steps = steps_to(goal, glade.ground, content.blocking)

    def worth(end: Forecast) -> int:
        ending = -1000 if end.fatal else 50 if end.leaves else 0
        return end.change - 2 * steps[end.after.party.cell] + ending

    ends = forecast.of_panic(content, glade)
    return {key: sum(chance * worth(end) for chance, end in ends[key]) for key in ends}


def search(
    content: ForestContent,
    seen: ForestCampaignState,
    guess: int,
    abilities: bool,
    widths: tuple[int, ...],
    follow: str = "",
) -> dict[str, float]:
    """Plans a way round the glade, and looks four turns along it."""
    glade = seen.glade
    if seen.phase == turn.PANIC:
        return _bolts(content, glade)
    plan = RoutePlan(content, glade)
    # Skills come back in the next glade, so they are worth less as the exit nears.
    thrift = min(1.0, max(0.2, plan.cost(glade) / 30))

    def worth(position: Glade) -> float:
        party = position.party
        if walking.has_fallen(content, position):
            return -1000
        total = party.courage - 0.6 * max(0, 30 - party.courage) + 0.75 * party.oil
        total += FRIEND_WORTH * len(party.friends) + 1.5 * party.ward
        if walking.has_left(content, position):
            return total + 8
        for friend in party.friends:
            total += thrift * friend.uses * content.friends[friend.name].worth
        for haunt in position.haunts:
            if not haunt.timer:
                close = 0.4 if distance(haunt.cell, party.cell) <= 2 else 0
                total -= content.haunts[haunt.kind].dread * (
                    close + (0.3 if haunt.mood == "hunts" else 0)
                )
        return total - plan.cost(position)

    def ends(position: Glade, options: turn.Options) -> Iterator[tuple[str, Glade]]:
        """Each way to finish the turn: its first action, and the glade at its end."""
        for action, cells in options.items():
            now = WorkingGlade(content, position, Dice(guess), [])
            if turn.act(now, turn.MOVE, action, cells):
                yield action, now.result()
            else:
                helped = now.result()
                yield from ((action, end) for _, end in ends(helped, turn.moves(content, helped)))

    def turns(position: Glade) -> Iterator[tuple[str, Glade]]:
        # Only the first turn tries abilities, to keep the search small.
        if not abilities or position is not glade:
            return ends(position, turn.moves(content, position))
        options = turn.options(content, glade, turn.MOVE).items()
        return ends(
            glade,
            {key: cells for key, cells in options if _is_worth_trying(content, glade, key, cells)},
        )

    def advance(position: Glade) -> Glade | None:
        if walking.has_fallen(content, position) or walking.has_left(content, position):
            return None
        return turn.begin(
            WorkingGlade(content, position, Dice(guess + position.clock), []), foretell=False
        )

    return appraisals(glade, turns, worth, advance, widths, follow)


def _is_worth_trying(
    content: ForestContent, glade: Glade, action: str, cells: tuple[Cell, ...]
) -> bool:
    """A skill that only keeps haunts off is idle while none is near."""
    if action.isdigit() or action == LANTERN:
        return True
    friend, here = skills.friend_for(content, glade, action), glade.party.cell
    bars = isinstance(friend.aim, Beside) and glade.ground[cells[0]] not in content.tokens
    defends = bars or any(isinstance(effect, Lure | Hold) for effect in friend.effects)
    return not defends or any(
        distance(one.cell, here) <= 3 and not one.timer for one in glade.haunts
    )


def option_worths(content: ForestContent, seen: ForestCampaignState) -> list[float]:
    return [
        content.upgrades[one.upgrade].worth
        if isinstance(one, Offer)
        else _route_worth(content, one)
        for one in seen.journey.options
        if isinstance(one, Offer | Route)
    ]


def _route_worth(content: ForestContent, route: Route) -> float:
    ease = content.regions[route.region].worth
    if route.objective != SET_PIECE:
        ease += content.objectives[route.objective].worth
    return content.rewards[route.reward].worth[route.risky] + ease - (14 if route.risky else 0)


def dodger(content: ForestContent, seen: ForestCampaignState, dice: Dice) -> str:
    """Seeks nothing, and takes whichever step frightens least."""
    outcomes = forecast.of_moves(content, seen.glade)
    return max(outcomes, key=lambda key: (outcomes[key].change, dice.below(9)))
