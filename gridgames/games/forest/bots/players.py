"""Players of the campaign. Each sees only what the lantern shows or has shown."""

from collections.abc import Iterator
from functools import partial

from gridgames.core.dice import Dice
from gridgames.core.grid import Cell, cells_of, distance, steps_to
from gridgames.games.forest.bots.route_plan import FRIEND_WORTH, Tour, errands
from gridgames.games.forest.rules import forecast, haunts, skills, walking
from gridgames.games.forest.rules import party as company
from gridgames.games.forest.rules.glade import PARTY_LIMIT, Glade, NightState
from gridgames.games.forest.rules.skills import LANTERN
from gridgames.games.forest.rules.wood import BLOCKING, CAMPFIRE, HAUNTS, TOKENS
from gridgames.games.forest.rules.working_glade import Night
from gridgames.modes.bots import roster
from gridgames.modes.journey import Route
from gridgames.modes.search import appraisals, best_of

BEAM_WIDTHS = (5, 3, 2)
# The expert's order of preference.
FAVOURITES = """
    ember bramble_coat worry_stone red_thread tinderbox silver_bell knucklebone locket hares_foot
    iron_nail hymnal felt_boots storm_glass chalk bracelet bread whistle old_map lens flask
    rowan_twig waders moth_cloak
""".split()


def greedy(seen: NightState, dice: Dice) -> str:
    """Reads the keypad's forecasts and heads for the nearest errand."""
    glade, party = seen.glade, seen.glade.party
    if seen.phase == "panic":
        return best_of(bolts(glade))
    near = steps_to(party.cell, glade.ground, BLOCKING)
    tempting = [stray.cell for stray in glade.strays if len(party.friends) < PARTY_LIMIT]
    tempting += (
        cells_of(CAMPFIRE, glade.ground) if party.courage < glade.haunting.courage - 15 else []
    )
    goal = min(
        errands(glade) + [cell for cell in tempting if near[cell] <= 5], key=near.__getitem__
    )
    steps, haste = steps_to(goal, glade.ground, BLOCKING), 2.5 + glade.clock / 6

    def appeal(position: Glade, cell: Cell) -> float:
        outcome = forecast.of_move(position, cell)
        return outcome.change - haste * steps[cell] - 1000 * outcome.fatal - 5 * outcome.touched

    def best_move(position: Glade) -> tuple[float, str]:
        ways = walking.steps(position)
        return max(
            (appeal(position, cell) + dice.below(9) / 100, key) for key, cell in ways.items()
        )

    worth, choice = best_move(glade)
    for action, cells in skills.uses(glade).items():
        night = Night(glade, Dice(0), [])
        if skills.use(night, action, cells):
            helped = appeal(night.result(), cells[0]) - haste
        else:
            helped = best_move(night.result())[0] + night.party.courage - party.courage
        if helped > worth + 4:
            worth, choice = helped - 4, action
    threat = min([distance(haunt.cell, party.cell) for haunt in glade.haunts], default=9)
    if skills.can_trim(glade) and (threat <= 3 if party.bright else threat >= 5):
        return LANTERN
    return choice


def bolts(glade: Glade) -> dict[str, float]:
    """The worth of each first step of a panic."""
    steps = steps_to(
        min(errands(glade), key=partial(distance, glade.party.cell)), glade.ground, BLOCKING
    )
    return {
        key: sum(
            chance
            * (end.change - 2 * steps[end.after.party.cell] - 1000 * end.fatal + 50 * end.leaves)
            for chance, end in ends
        )
        for key, ends in forecast.of_panic(glade).items()
    }


_USE_WORTH = {"sing": 10.0, "pray": 8.0, "stare": 7.0, "scout": 4.0}


def search(
    seen: NightState, guess: int, abilities: bool, widths: tuple[int, ...], follow: str = ""
) -> dict[str, float]:
    """Plans a tour of the glade, and looks four turns along it."""
    glade = seen.glade
    if seen.phase == "panic":
        return bolts(glade)
    tour = Tour(glade)
    # Skills come back in the next glade, so they are worth less as the exit nears.
    thrift = min(1.0, max(0.2, tour.cost(glade) / 30))

    def worth(position: Glade) -> float:
        party = position.party
        if walking.has_fallen(position):
            return -1000
        total = party.courage - 0.6 * max(0, 30 - party.courage) + 0.75 * party.oil
        total += FRIEND_WORTH * len(party.friends) + 1.5 * party.ward
        if walking.has_left(position):
            return total + 8
        for friend in party.friends:
            total += thrift * friend.uses * _USE_WORTH.get(company.FRIENDS[friend.name].verb, 3.5)
        for haunt in position.haunts:
            if not haunt.timer:
                gap = distance(haunt.cell, party.cell)
                total -= HAUNTS[haunt.kind].dread * (
                    0.4 * (gap <= 2) + 0.3 * (haunt.mood == "hunts")
                )
        return total - tour.cost(position)

    def turns(position: Glade) -> Iterator[tuple[str, Glade]]:
        yield from _moves(position, guess)
        if abilities and position is glade:
            yield from _helped_moves(position, guess)

    def advance(position: Glade) -> Glade | None:
        if walking.has_fallen(position) or walking.has_left(position):
            return None
        night = Night(position, Dice(guess + position.clock), [])
        haunts.begin_turn(night, foretell=False)
        return night.result()

    return appraisals(glade, turns, worth, advance, widths, follow)


def _moves(glade: Glade, guess: int) -> Iterator[tuple[str, Glade]]:
    for key, cell in walking.steps(glade).items():
        night = Night(glade, Dice(guess), [])
        walking.walk(night, cell)
        yield key, night.result()


def _helped_moves(glade: Glade, guess: int) -> Iterator[tuple[str, Glade]]:
    """Only the first turn tries them, to keep the search small."""
    here = glade.party.cell
    pressed = any(distance(haunt.cell, here) <= 3 and not haunt.timer for haunt in glade.haunts)
    for action, cells in skills.uses(glade).items():
        verb = skills.verb_of(glade, action)
        idle_salt = verb == "salt" and glade.ground[cells[0]] not in TOKENS
        if (verb in ("stone", "stare") or idle_salt) and not pressed:
            continue
        night = Night(glade, Dice(guess), [])
        if skills.use(night, action, cells):
            walking.walk(night, cells[0])
            yield action, night.result()
        else:
            yield from ((action, end) for _, end in _moves(night.result(), guess))
    if skills.can_trim(glade):
        night = Night(glade, Dice(guess), [])
        skills.trim(night)
        yield from ((LANTERN, end) for _, end in _moves(night.result(), guess))


def _route_worth(seen: NightState, route: Route) -> float:
    amounts = {"shelter": company.SHELTER, "oil": company.FLASKS, "nerve": company.NERVE}
    reward = amounts[route.reward][route.risky] * {"oil": 0.7, "nerve": 1.2}.get(route.reward, 1)
    ease = {"key": 4, "doll": -4}.get(route.objective, 0) - 4 * (route.region == "fen")
    return reward + ease - 14 * route.risky


def dodger(seen: NightState, dice: Dice) -> str:
    """Seeks nothing, and takes whichever step frightens least."""
    ways = walking.steps(seen.glade)
    return max(
        ways, key=lambda key: (forecast.of_move(seen.glade, ways[key]).change, dice.below(9))
    )


BOTS = roster(greedy, dodger, search, BEAM_WIDTHS, FAVOURITES, _route_worth)
