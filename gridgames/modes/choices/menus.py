"""The choices between boards, in words and pictures."""

from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from gridgames.core.game import Topic
from gridgames.core.scene import ActMap, Menu, Option, Role, Tile, Vista, Waypoint
from gridgames.core.text import a_or_an, listed, sentences
from gridgames.modes import score
from gridgames.modes.choices.chart import chart_of
from gridgames.modes.content import Content
from gridgames.modes.entries import Occasion, Region, Reply, Stop
from gridgames.modes.journey import (
    BOARDS_PER_ACT,
    ROUTE,
    SET_PIECE,
    STAGES,
    Answer,
    CampaignState,
    Journey,
    Offer,
    Route,
    Skip,
    stage_label,
)

if TYPE_CHECKING:
    from gridgames.modes.campaign import Campaign

Parts = list[tuple[str, Role]]


def task(content: Content, journey: Journey, route: Route) -> Topic:
    if route.objective == SET_PIECE:
        boss = content.bosses[journey.boss]
        return Topic(boss.task_name, boss.task_text)
    objective = content.objectives[route.objective]
    return Topic(objective.name, objective.text)


def ground_of(content: Content, region: Region) -> str:
    """Its rule, or else its terrain."""
    names = [f"a {content.terrain[name].name.lower()}" for name in region.landmarks()]
    names += [
        f"{content.terrain[name].name.lower()} on {amount} cells"
        for name, amount in region.scatter.items()
    ]
    return region.text or f"Ground: {'; '.join(names) or 'open'}."


def reward_text(content: Content, route: Route) -> str:
    reward = content.rewards[route.reward]
    return reward.risky_text if route.risky else reward.text


def money(content: Content, amount: int) -> str:
    return f"{amount} {content.trade.currency}" if content.trade else str(amount)


def menu(game: "Campaign[Any]", seen: CampaignState) -> Menu | None:
    content, journey = game.content, seen.journey
    if not journey.options:
        return None
    options = tuple([_option(game, seen, at) for at in range(len(journey.options))])
    act, board = divmod(journey.stage + 1, BOARDS_PER_ACT)
    if journey.event:
        occasion = content.occasions[journey.event]
        vista = content.vista(
            journey.route.region, [*content.start_cast(journey.start), content.tile(occasion.id)]
        )
        return Menu(occasion.title, options, _welcome(content, occasion), vista=vista)
    if seen.phase != ROUTE:
        story = "" if board else f"Act {act} is over."
        return Menu(f"Take one {content.upgrade_noun}", options, story)
    title = f"Choose {content.board_noun} {stage_label(journey.stage + 1)}"
    story, opens = ("", "") if board else (content.acts[act].text, content.acts[act].name)
    return Menu(title, options, story, opens, act_map(content, journey))


def _welcome(content: Content, occasion: Occasion) -> str:
    """A shop lists only what can be paid for, so it says what the rest would cost."""
    if not (isinstance(occasion, Stop) and occasion.sells and content.trade):
        return occasion.text
    least = money(content, min(content.trade.prices.values()))
    return sentences(occasion.text, f"{content.upgrade_noun.capitalize()}s cost {least} or more.")


def act_map(content: Content, journey: Journey) -> ActMap | None:
    if not journey.chart or journey.scenario:
        return None
    chart, boss = chart_of(content, journey), content.bosses[journey.boss]
    column = journey.stage % BOARDS_PER_ACT if boss.act == journey.act + 1 else -1

    def point(route: Route, lane: int, at: int) -> Waypoint:
        offered = route in journey.options and column == at - 1
        on_the_way = column < 0 or (lane == journey.lane and (column < at or at == 0))
        return Waypoint(
            _short_name(content, journey, route),
            action=str(journey.options.index(route) + 1) if offered else "",
            passed=at <= column and (route == journey.route or (at == 0 and on_the_way)),
            missed=not on_the_way and route != journey.route,
        )

    forks = [
        (point(route, lane, 0), tuple([point(one, lane, 1) for one in chart.second[lane]]))
        for lane, route in enumerate(chart.first)
    ]
    return ActMap(tuple(forks), boss.task_name)


def reply_parts(game: "Campaign[Any]", reply: Reply) -> Parts:
    """What it costs, and then what it brings."""
    content = game.content
    costs, gains = game.reply_clauses(reply)
    costs = [money(content, reply.pays), *costs] if reply.pays else costs
    gains = [money(content, reply.earns), *gains] if reply.earns else gains
    if reply.draft:
        gains.append(f"a choice of {reply.draft} {content.upgrade_noun}s")
    parts = [(f"Costs {listed(costs)}.", Role.WARNING)] if costs else []
    parts += [(f"Gives {listed(gains)}.", Role.GOOD)] if gains else []
    if reply.upgrade:
        upgrade = content.upgrades[reply.upgrade]
        if upgrade.rarity == "flaw":
            parts.append((f"A lasting flaw, {upgrade.name}: {upgrade.text}", Role.WARNING))
        else:
            parts.append((f"Gives {upgrade.name}: {upgrade.text}", Role.GOOD))
    if reply.leads_to:
        parts.append(("You will hear of this again.", Role.EERIE))
    return parts or [("Nothing more comes of it.", Role.FAINT)]


def _task_name(content: Content, journey: Journey, route: Route) -> str:
    name = task(content, journey, route).name
    if route.risky and route.objective != SET_PIECE:
        return f"{'Elite' if route.elite else 'Risky'} {name.lower()}"
    return name


def _short_name(content: Content, journey: Journey, route: Route) -> str:
    name = _task_name(content, journey, route)
    return f"{name}, then {content.stops[route.stop].name}" if route.stop else name


def _option(game: "Campaign[Any]", seen: CampaignState, at: int) -> Option:
    content, option, unseen = game.content, seen.journey.options[at], ""
    vista: Vista | None = None
    if isinstance(option, Route):
        name, parts, vista = _route(content, seen.journey, option)
        key = "/".join([option.objective, option.region, option.reward, *["risky"] * option.risky])
        unseen = _beyond(content, seen.journey, option)
    elif isinstance(option, Offer):
        upgrade, key = content.upgrades[option.upgrade], option.upgrade
        notes: list[str] = [upgrade.rarity] if upgrade.rarity != "common" else []
        notes += [money(content, option.price)] if option.price else []
        name = f"{upgrade.name} ({', '.join(notes)})" if notes else upgrade.name
        parts, vista = [(upgrade.text, Role.PLAIN)], Vista((content.tile(key),))
    elif isinstance(option, Answer):
        reply, key = content.reply(option), option.answer
        assert reply
        name, parts = reply.name, reply_parts(game, replace(reply, pays=0))
        if reply.pays:
            name += f" ({money(content, reply.pays)})"
    else:
        name, parts, key = *_skip(content, option), "skip"
    if old := _replaced(game, seen, at):
        parts.append((f"It replaces your {content.upgrades[old].name}.", Role.WARNING))
    text = sentences(*[text for text, _ in parts], unseen)
    return Option(str(at + 1), name, text, key, vista, tuple(parts))


def _replaced(game: "Campaign[Any]", seen: CampaignState, at: int) -> str | None:
    option = seen.journey.options[at]
    source = game.content.reply(option) if isinstance(option, Answer) else option
    upgrade = source.upgrade if isinstance(source, Offer | Reply) else None
    return game.replaced_by(seen, upgrade) if upgrade else None


def _skip(content: Content, skip: Skip) -> tuple[str, Parts]:
    if skip.earns:
        return f"Take {money(content, skip.earns)} instead", []
    return "Leave", []


def _route(content: Content, journey: Journey, route: Route) -> tuple[str, Parts, Vista]:
    goal, region = task(content, journey, route), content.regions[route.region]
    name, parts = f"{_task_name(content, journey, route)}, {region.name}", [(goal.text, Role.PLAIN)]
    if route.objective == SET_PIECE and content.bosses[journey.boss].region:
        name = f"{goal.name}, {'with an elite' if route.risky else 'head on'}"
    else:
        shape = f"{content.layouts[route.layout].title}." if route.layout else ""
        parts.append(
            (
                sentences(shape, ground_of(content, region)),
                Role.EERIE if region.text else Role.FAINT,
            )
        )
    if route.foes:
        foes = listed([f"{content.entries[name].name}s" for name in route.foes])
        parts.append((f"Against {foes}.", Role.ENEMY))
    if route.risky and route.elite:
        parts.append((f"Elite: {content.risk(route)}", Role.WARNING))
    elif route.risky:
        risk = f"Risky: {content.risk(route)}, {score.POINTS_PER_RISK} more score."
        parts.append((risk, Role.WARNING))
    parts.append((_prize(content, journey, route), Role.GOOD))
    return name, parts, content.vista(route.region, _route_cast(content, journey, route))


def _prize(content: Content, journey: Journey, route: Route) -> str:
    # After the last board there is nothing to spend a reward on.
    if journey.stage + 2 == STAGES:
        score_too = f", and {score.POINTS_PER_RISK} more score" if route.elite else ""
        return f"Reward: the way home{score_too}."
    choice = f", and a rare {content.upgrade_noun} on offer" if route.elite else ""
    stop = f" Then {a_or_an(content.stops[route.stop].name)}." if route.stop else ""
    return f"Reward: {reward_text(content, route)}{choice}.{stop}"


def _beyond(content: Content, journey: Journey, route: Route) -> str:
    """What the map shows, for those who have no map."""
    if not journey.chart or route.objective == SET_PIECE:
        return ""
    chart, boss = chart_of(content, journey), content.bosses[journey.boss].task_name
    boss = boss[0].lower() + boss[1:] if boss.startswith("The ") else boss
    if route not in chart.first:
        return f"It leads to {boss}."
    later = [_short_name(content, journey, one) for one in chart.second[chart.first.index(route)]]
    return f"It leads to {'; or to '.join(later)}; and then to {boss}."


def _route_cast(content: Content, journey: Journey, route: Route) -> list[Tile]:
    """What must be done there, and then who waits or else the reward."""
    finale = route.objective == SET_PIECE
    names = [journey.boss] if finale else content.objectives[route.objective].cast()
    cast = [content.tile(name) for name in dict.fromkeys(names)]
    if route.foes:
        return [*cast[:1], *map(content.tile, route.foes)]
    return [*(cast[:2] or content.start_cast(journey.start)), content.tile(route.reward)]
