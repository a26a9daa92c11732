"""The journey between boards, in words and menus."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from gridgames.core.game import Topic
from gridgames.core.scene import Gauge, Menu, Message, Option, Panel, Role, Scene
from gridgames.core.state import Event
from gridgames.core.text import listed
from gridgames.modes import score
from gridgames.modes.journey import (
    ACTS,
    BOARDS_PER_ACT,
    SET_PIECE,
    STAGES,
    BoardCleared,
    BoardEntered,
    Book,
    Briefed,
    CampaignState,
    Introduced,
    Journey,
    Route,
    UpgradeTaken,
    stage_label,
)


def board_title(book: Book, journey: Journey) -> str:
    return "Scenario" if journey.scenario else f"{book.board_noun.capitalize()} {journey.label}"


def task(book: Book, route: Route, stage: int) -> Topic:
    if route.objective == SET_PIECE:
        return book.set_pieces[stage // BOARDS_PER_ACT]
    return book.objectives[route.objective]


def menu(book: Book, journey: Journey) -> Menu | None:
    if journey.offers:
        title = f"Take one {book.upgrade_noun}"
        topics = [book.upgrades[upgrade] for upgrade in journey.offers]
    elif journey.routes:
        title = f"Choose {book.board_noun} {stage_label(journey.stage + 1)}"
        topics = [_route_topic(book, route, journey.stage + 1) for route in journey.routes]
    else:
        return None
    options = (Option(str(at), topic.name, topic.text) for at, topic in enumerate(topics, 1))
    act, board = divmod(journey.stage + 1, BOARDS_PER_ACT)
    story = "" if board else f"Act {act} is over." if journey.offers else book.acts[act].text
    return Menu(title, tuple(options), story)


def _route_topic(book: Book, route: Route, stage: int) -> Topic:
    goal = task(book, route, stage)
    # After the last board there is nothing to spend a reward on.
    reward = book.rewards[route.reward][route.risky] if stage < STAGES - 1 else "the way home"
    risk = f"Risky: {book.risk}, {score.POINTS_PER_RISK} more score. " if route.risky else ""
    region = book.regions[route.region]
    names = {book.sights[glyph].name.lower(): amount for glyph, amount in region.terrain.items()}
    ground = "; ".join(
        f"{name} on {amount} cells" if amount > 1 else f"one {name}"
        for name, amount in names.items()
    )
    return Topic(
        f"{goal.name}, {region.name}", f"{goal.text} Ground: {ground}. {risk}Reward: {reward}."
    )


def upgrade_panels(book: Book, upgrades: Sequence[str]) -> tuple[Panel, ...]:
    topics = [book.upgrades[upgrade] for upgrade in upgrades]
    gauges = tuple(
        [Gauge(one.name, "", spoken=f"{one.name}: {one.text}".rstrip(".")) for one in topics]
    )
    return (Panel(f"Your {book.upgrade_noun}s", gauges),) if gauges else ()


def choice_scene(book: Book, journey: Journey, board: Scene) -> Scene:
    abilities = [ability for ability in board.abilities if ability.aimed]
    in_hand = tuple(
        Gauge(
            "".join(f"{one.label:<16}" for one in pair).rstrip(),
            "",
            spoken="; ".join(one.spoken for one in pair),
        )
        for pair in (abilities[first : first + 2] for first in range(0, len(abilities), 2))
    )
    own = board.panels[0]
    return Scene(
        tiles=board.tiles,
        focus=board.focus,
        panels=(replace(own, gauges=own.gauges + in_hand),),
        prompt="Choose",
        keypad={},
        advice="",
        menu=menu(book, journey),
    )


def journey_facts(book: Book, journey: Journey, upgrades: Sequence[str]) -> dict[str, Any]:
    offered = menu(book, journey)
    return {
        "start": "scenario" if journey.scenario else journey.start,
        "difficulty": journey.difficulty,
        "act": journey.act + 1,
        "board": journey.stage + 1,
        "upgrades": list(upgrades),
        "options": [
            {"action": option.action, "name": option.name, "text": option.text}
            for option in (offered.options if offered else ())
        ],
    }


def journey_messages(book: Book, events: Sequence[Event], seen: CampaignState) -> Iterator[Message]:
    journey = seen.journey
    for event in events:
        match event:
            case BoardEntered():
                if journey.stage % BOARDS_PER_ACT == 0:
                    yield Message("act", book.acts[journey.act].text)
                yield Message("board", task(book, journey.route, journey.stage).text, Role.GOOD)
            case Briefed(text):
                yield Message("opening", text)
            case Introduced(glyph):
                sight = book.sights[glyph]
                yield Message("new", f"{glyph} {sight.name}: {sight.text}", Role.WARNING)
            case BoardCleared(route, rewarded, vital, (before, after)):
                reward = book.rewards[route.reward][route.risky] if rewarded else "none"
                text = f"{board_title(book, journey)} is behind you. Reward: {reward}."
                if after > before:
                    respite = book.respites[route.objective == SET_PIECE]
                    text += f" {respite} {vital} rises from {before} to {after}."
                yield Message("cleared", text, Role.GOOD)
            case UpgradeTaken(upgrade):
                yield Message("upgrade", f"Taken: {book.upgrades[upgrade].name}.", Role.GOOD)


def first_met(stages: dict[str, int]) -> str:
    """The board on which each kind of enemy first appears."""
    return listed([f"{kind}s from {stage_label(stage)}" for kind, stage in stages.items()])


def reference(
    book: Book, board: dict[str, tuple[Topic, ...]], scoring: dict[str, int]
) -> dict[str, tuple[Topic, ...]]:
    noun = book.board_noun
    acts = (
        f"A run is {ACTS} acts of {BOARDS_PER_ACT} {noun}s, so {noun} 2-1 begins act 2. Each act "
        f"ends in a set piece. Between {noun}s you take one {book.upgrade_noun}, which lasts the "
        "run, and choose a route."
    )
    return {
        **board,
        "The journey": (Topic("Acts", acts),),
        "Objectives": (*book.objectives.values(), *book.set_pieces),
        f"{book.upgrade_noun.capitalize()}s": tuple(book.upgrades.values()),
        "Score": tuple(
            Topic(deed, f"{worth}.") for deed, worth in (score.scoring(book) | scoring).items()
        ),
        "Difficulty": book.difficulties,
    }
