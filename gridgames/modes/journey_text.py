"""The journey between boards, in words and menus."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec.structs import asdict, replace

from gridgames.core.game import Topic
from gridgames.core.scene import Gauge, Leg, Menu, Message, Panel, Role, Scene, Vista
from gridgames.core.state import Event
from gridgames.modes.choices.chart import chart_of
from gridgames.modes.choices.menus import money, reward_text, task
from gridgames.modes.content import Content, in_use
from gridgames.modes.journey import (
    BOARDS_PER_ACT,
    SET_PIECE,
    Answered,
    BoardCleared,
    BoardEntered,
    Briefed,
    CampaignState,
    Introduced,
    Journey,
    PassedBy,
    Skipped,
    UpgradeTaken,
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
            content.tile(journey.boss) if number + 1 == content.bosses[journey.boss].act else None,
        )
        for number, act in enumerate(() if journey.scenario else content.acts)
    )


def difficulty_topics(content: Content) -> tuple[Topic, ...]:
    return tuple(Topic(f"{one.level} {one.name}", one.text) for one in content.difficulties)


def board_title(content: Content, journey: Journey) -> str:
    return "Scenario" if journey.scenario else f"{content.board_noun.capitalize()} {journey.label}"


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


def choice_scene(board: Scene, menu: Menu) -> Scene:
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
        menu=menu,
        on_land=board.on_land,
        company=board.company,
    )


def journey_facts(
    content: Content, journey: Journey, upgrades: Sequence[str], offered: Menu | None
) -> dict[str, Any]:
    return {
        "start": "scenario" if journey.scenario else journey.start,
        "difficulty": journey.difficulty,
        "act": journey.act + 1,
        "board": journey.stage + 1,
        "boss": None if journey.scenario else journey.boss,
        "region": None if journey.scenario else journey.route.region,
        "event": journey.event,
        "upgrades": list(upgrades),
        "options": [
            {"action": option.action, "id": option.id, "name": option.name, "text": option.text}
            for option in (offered.options if offered else ())
        ],
        "map": _map_facts(content, journey) if offered and offered.map else None,
    }


def _map_facts(content: Content, journey: Journey) -> list[dict[str, Any]]:
    chart = chart_of(content, journey)
    return [
        asdict(route) | {"then": [asdict(later) for later in following]}
        for route, following in zip(chart.first, chart.second, strict=True)
    ]


def tale(content: Content, journey: Journey, won: bool) -> list[str]:
    """What the run's answers are remembered for. A sequel's last word replaces its cause's."""
    replies = [reply for reply in map(content.reply, journey.answers) if reply]
    met = {answer.event for answer in journey.answers}
    told = [reply for reply in replies if reply.leads_to not in met]
    return [text for reply in told if (text := reply.epilogue if won else reply.elegy)]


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
                region, finale = content.regions[journey.route.region], content.bosses[journey.boss]
                if region.text and not (journey.route.objective == SET_PIECE and finale.region):
                    yield Message("region", region.text, Role.WARNING)
            case Briefed(text):
                yield Message("opening", text)
            case Introduced(piece):
                topic = introduction(piece)
                glyph = f"{topic.tile.glyph} " if topic.tile else ""
                yield Message("new", f"{glyph}{topic.name}: {topic.text}", Role.WARNING)
            case BoardCleared(route, rewarded, vital, (before, after)):
                reward = reward_text(content, route) if rewarded else "none"
                text = f"{board_title(content, journey)} is behind you. Reward: {reward}."
                if after > before:
                    text += f" In all, {vital} rises from {before} to {after}."
                yield Message("cleared", text, Role.GOOD)
            case Answered(answer) if reply := content.reply(answer):
                yield Message("answer", reply.says or f"{reply.name}.", Role.EERIE)
            case Skipped(earns) if earns:
                yield Message("skipped", f"Taken: {money(content, earns)}.", Role.GOOD)
            case PassedBy(stop):
                name = content.stops[stop].name
                yield Message("passed", f"The {name} has nothing that you can afford and use.")
            case UpgradeTaken(upgrade):
                yield Message("upgrade", f"Taken: {content.upgrades[upgrade].name}.", Role.GOOD)
