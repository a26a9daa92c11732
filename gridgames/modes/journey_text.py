"""The journey between boards, in words and menus."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from gridgames.core.game import Topic
from gridgames.core.scene import Gauge, Leg, Menu, Message, Option, Panel, Role, Scene, Tile, Vista
from gridgames.core.state import Event
from gridgames.modes import score
from gridgames.modes.content import Content, in_use
from gridgames.modes.entries import Region
from gridgames.modes.journey import (
    BOARDS_PER_ACT,
    SET_PIECE,
    STAGES,
    BoardCleared,
    BoardEntered,
    Briefed,
    CampaignState,
    Introduced,
    Journey,
    Offer,
    Route,
    UpgradeTaken,
    stage_label,
)


def start_topics(content: Content) -> dict[str, Topic]:
    return {
        name: Topic(start.name, start.text, vista=content.first_vista(content.start_cast(name)))
        for name, start in in_use(content.starts).items()
    }


def cover(content: Content, foes: Sequence[str]) -> Vista:
    heroes = content.start_cast(next(iter(in_use(content.starts))))
    return content.first_vista([*heroes, *map(content.tile, foes)])


def legs(content: Content, journey: Journey) -> tuple[Leg, ...]:
    return tuple(
        Leg(
            act.name,
            range(number * BOARDS_PER_ACT, (number + 1) * BOARDS_PER_ACT),
            content.tile(journey.boss) if number == journey.act else None,
        )
        for number, act in enumerate(() if journey.scenario else content.acts)
    )


def difficulty_topics(content: Content) -> tuple[Topic, ...]:
    return tuple(Topic(f"{one.level} {one.name}", one.text) for one in content.difficulties)


def board_title(content: Content, journey: Journey) -> str:
    return "Scenario" if journey.scenario else f"{content.board_noun.capitalize()} {journey.label}"


def task(content: Content, journey: Journey, route: Route) -> Topic:
    if route.objective == SET_PIECE:
        boss = content.bosses[journey.boss]
        return Topic(boss.task_name, boss.task_text)
    objective = content.objectives[route.objective]
    return Topic(objective.name, objective.text)


def ground_of(content: Content, region: Region) -> str:
    names = [f"a {content.terrain[name].name.lower()}" for name in region.landmarks()]
    names += [
        f"{content.terrain[name].name.lower()} on {amount} cells"
        for name, amount in region.scatter.items()
    ]
    return f"Ground: {'; '.join(names) or 'open'}."


def menu(content: Content, journey: Journey) -> Menu | None:
    if not journey.options:
        return None
    act, board = divmod(journey.stage + 1, BOARDS_PER_ACT)
    if isinstance(journey.options[0], Offer):
        title, story = f"Take one {content.upgrade_noun}", f"Act {act} is over."
    else:
        title = f"Choose {content.board_noun} {stage_label(journey.stage + 1)}"
        story = content.acts[act].text
    options = []
    for number, option in enumerate(journey.options, 1):
        if isinstance(option, Offer):
            upgrade = content.upgrades[option.upgrade]
            vista = Vista((content.tile(upgrade.id),))
            options.append(Option(str(number), upgrade.name, upgrade.text, upgrade.id, vista))
        else:
            options.append(_route_option(content, journey, option, str(number)))
    opening = not board and not isinstance(journey.options[0], Offer)
    return Menu(
        title, tuple(options), "" if board else story, content.acts[act].name if opening else ""
    )


def _reward_text(content: Content, route: Route) -> str:
    reward = content.rewards[route.reward]
    return reward.risky_text if route.risky else reward.text


def _route_option(content: Content, journey: Journey, route: Route, action: str) -> Option:
    goal, region = task(content, journey, route), content.regions[route.region]
    # After the last board there is nothing to spend a reward on.
    reward = _reward_text(content, route) if journey.stage + 2 < STAGES else "the way home"
    parts = [(goal.text, Role.PLAIN), (ground_of(content, region), Role.FAINT)]
    if route.risky:
        parts.append((f"Risky: {content.risk}, {score.POINTS_PER_RISK} more score.", Role.WARNING))
    parts.append((f"Reward: {reward}.", Role.GOOD))
    text = " ".join([text for text, _ in parts])
    name = f"{route.objective}/{route.region}/{route.reward}{'/risky' if route.risky else ''}"
    vista = content.vista(route.region, _route_cast(content, journey, route))
    return Option(action, f"{goal.name}, {region.name}", text, name, vista, tuple(parts))


def _route_cast(content: Content, journey: Journey, route: Route) -> list[Tile]:
    """What must be done there, and then the reward."""
    if route.objective == SET_PIECE:
        names = [journey.boss]
    else:
        names = [place.terrain for place in content.objectives[route.objective].places]
    cast = [content.tile(name) for name in dict.fromkeys(names)][:2]
    return [*(cast or content.start_cast(journey.start)), content.tile(route.reward)]


def upgrade_panels(content: Content, upgrades: Sequence[str]) -> tuple[Panel, ...]:
    entries = [content.upgrades[upgrade] for upgrade in upgrades]
    gauges = tuple(
        Gauge(
            one.name,
            "",
            spoken=f"{one.name}: {one.text}".rstrip("."),
            tile=content.tile(one.id),
            detail=one.text,
        )
        for one in entries
    )
    return (Panel(f"Your {content.upgrade_noun}s", gauges),) if gauges else ()


def choice_scene(content: Content, journey: Journey, board: Scene) -> Scene:
    abilities = [ability for ability in board.abilities if ability.aimed]
    own = board.panels[0]
    if abilities:
        labels = "; ".join(ability.label for ability in abilities)
        spoken = "; ".join(ability.spoken for ability in abilities)
        in_hand = Gauge(f"{labels.capitalize()}.", "", spoken=spoken)
        own = replace(own, gauges=(*own.gauges, in_hand))
    return Scene(
        tiles=board.tiles,
        focus=board.focus,
        panels=(own,),
        prompt="Choose",
        keypad={},
        advice="",
        layers=board.layers,
        menu=menu(content, journey),
        on_land=board.on_land,
        company=board.company,
    )


def journey_facts(content: Content, journey: Journey, upgrades: Sequence[str]) -> dict[str, Any]:
    offered = menu(content, journey)
    return {
        "start": "scenario" if journey.scenario else journey.start,
        "difficulty": journey.difficulty,
        "act": journey.act + 1,
        "board": journey.stage + 1,
        "boss": None if journey.scenario else journey.boss,
        "region": None if journey.scenario else journey.route.region,
        "upgrades": list(upgrades),
        "options": [
            {"action": option.action, "id": option.id, "name": option.name, "text": option.text}
            for option in (offered.options if offered else ())
        ],
    }


def journey_messages(
    content: Content,
    events: Sequence[Event],
    seen: CampaignState,
    introduction: Callable[[str], Topic],
) -> Iterator[Message]:
    journey = seen.journey
    for event in events:
        match event:
            case BoardEntered():
                if not journey.board_of_act:
                    yield Message("act", content.acts[journey.act].text)
                yield Message("board", task(content, journey, journey.route).text, Role.GOOD)
            case Briefed(text):
                yield Message("opening", text)
            case Introduced(piece):
                topic = introduction(piece)
                glyph = f"{topic.tile.glyph} " if topic.tile else ""
                yield Message("new", f"{glyph}{topic.name}: {topic.text}", Role.WARNING)
            case BoardCleared(route, rewarded, vital, (before, after)):
                reward = _reward_text(content, route) if rewarded else "none"
                text = f"{board_title(content, journey)} is behind you. Reward: {reward}."
                if after > before:
                    text += f" In all, {vital} rises from {before} to {after}."
                yield Message("cleared", text, Role.GOOD)
            case UpgradeTaken(upgrade):
                yield Message("upgrade", f"Taken: {content.upgrades[upgrade].name}.", Role.GOOD)
