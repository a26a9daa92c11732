"""The parts of the help that every campaign has."""

from gridgames.content.entry import Entry
from gridgames.core.game import Topic
from gridgames.core.text import listed
from gridgames.modes import score
from gridgames.modes.content import Content, in_use
from gridgames.modes.journey import ACTS, BOARDS_PER_ACT, stage_label
from gridgames.modes.journey_text import difficulty_topics


def topic(content: Content, entry: Entry, text: str = "") -> Topic:
    return Topic(entry.title, text or entry.text, content.tile(entry.id))


def first_met(boards: dict[str, int]) -> str:
    """The board on which each kind of enemy first appears."""
    return listed([f"{name}s from {stage_label(board - 1)}" for name, board in boards.items()])


def reference(
    content: Content, board: dict[str, tuple[Topic, ...]], scoring: dict[str, int]
) -> dict[str, tuple[Topic, ...]]:
    noun = content.board_noun
    acts = (
        f"A run is {ACTS} acts of {BOARDS_PER_ACT} {noun}s, so {noun} 2-1 begins act 2. Each act "
        f"ends in a set piece. Between {noun}s you take one {content.upgrade_noun}, which lasts "
        "the run, and choose a route on the act's map."
    )
    objectives = [content.objectives[name] for name in content.offered_objectives()]
    bosses = [boss for boss in content.bosses.values() if not boss.retired]
    upgrades = in_use(content.upgrades).values()
    return {
        **board,
        "The journey": (
            Topic("Acts", acts),
            *(Topic(stop.title, stop.text) for stop in in_use(content.stops).values()),
        ),
        "Objectives": (
            *(Topic(objective.name, objective.text) for objective in objectives),
            *(Topic(boss.task_name, boss.task_text) for boss in bosses),
        ),
        f"{content.upgrade_noun.capitalize()}s": tuple(topic(content, one) for one in upgrades),
        "Score": tuple(
            Topic(deed, f"{worth}.") for deed, worth in (score.scoring(content) | scoring).items()
        ),
        "Difficulty": difficulty_topics(content),
    }
