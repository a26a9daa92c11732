"""A tutorial: a few scenarios in a row, played on a campaign's own rules."""

from collections.abc import Iterator, Sequence
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from gridgames.core.game import Bot, Coach, Pieces, Setup
from gridgames.core.scene import Ability, Ending, Message, Role, Scene
from gridgames.core.state import Event, GameStatus, Mode, PhaseBegan
from gridgames.modes.campaign import Campaign, S
from gridgames.modes.journey import DRAFT, Introduced, Offer, UpgradeTaken

RETRY = "r"


class Lesson(Struct, frozen=True):
    title: str
    text: str
    scenario: str
    seed: str = "lesson"
    offers: tuple[str, ...] = ()  # Upgrades, of which one is taken first.


class LessonBegan(Event, frozen=True):
    number: int
    after: GameStatus | None  # How the last try ended, if there was one.


class Tutorial(Generic[S]):
    """The lesson's number is kept as the journey's stage. A lesson that is lost starts again."""

    def __init__(self, campaign: Campaign[S], summary: str, lessons: Sequence[Lesson]) -> None:
        self._campaign = campaign
        self.lessons = lessons
        self.info = replace(
            campaign.info,
            variant="tutorial",
            summary=summary,
            takes_scenarios=False,
            ranked=False,
            leads_to=campaign.info.variant,
            starts={},
            difficulties=(),
            opening=None,
        )
        self.state_type = campaign.state_type
        self.observe = campaign.observe
        self.frames = campaign.frames
        self.trace = campaign.trace

    def start(self, setup: Setup) -> tuple[S, list[Event]]:
        return self._begin(0, 1, setup.mode), [LessonBegan(0, None)]

    def actions(self, state: S) -> list[str]:
        actions = self._campaign.actions(state)
        return [*actions, RETRY] if actions else []

    def step(self, state: S, action: str) -> tuple[S, list[Event]]:
        number = state.journey.stage
        offers = [one.upgrade for one in state.journey.options if isinstance(one, Offer)]
        if offers and action in self._campaign.actions(state):
            upgrade = offers[int(action) - 1]
            state = replace(state, phase="move", journey=replace(state.journey, options=()))
            return self._campaign.grant(state, upgrade), [UpgradeTaken(upgrade)]
        after, events = (state, []) if action == RETRY else self._campaign.step(state, action)
        number += after.status is GameStatus.WON
        if number == len(self.lessons) or (after.status is GameStatus.PLAYING and action != RETRY):
            return after, events
        return self._begin(number, state.turn + 1, state.mode), [
            *events,
            LessonBegan(number, after.status),
            PhaseBegan(state.turn + 1, "move"),
        ]

    def validate(self, state: S) -> None:
        self._campaign.validate(state)
        if state.journey.stage >= len(self.lessons):
            raise ValueError("there is no such lesson")

    def scene(self, seen: S, aiming: str = "") -> Scene:
        scene, number = self._campaign.scene(seen, aiming), seen.journey.stage
        if scene.menu:
            noun = self._campaign.content.upgrade_noun
            story = f"In a campaign you take one {noun} after each board, and then pick a route."
            return replace(scene, menu=replace(scene.menu, text=story))
        own, task = scene.panels
        return replace(
            scene,
            panels=(own, replace(task, title=f"Lesson {number + 1} of {len(self.lessons)}")),
            abilities=(*scene.abilities, Ability(RETRY, "retry", ready=True, aimed=False)),
            lesson=self.lessons[number].text,
        )

    def pieces(self, seen: S) -> Pieces:
        return self._campaign.pieces(seen)

    def messages(self, events: Sequence[Event], seen: S) -> Iterator[Message]:
        yield from self._campaign.messages(
            [e for e in events if not isinstance(e, Introduced)], seen
        )
        for event in events:
            if isinstance(event, LessonBegan):
                if event.after is GameStatus.LOST:
                    yield Message("retry", "That was fatal. Once more:", Role.WARNING)
                lesson = self.lessons[event.number]
                praise = "Well done. " if event.after is GameStatus.WON else ""
                yield Message(
                    "lesson", f"{praise}Lesson {event.number + 1}: {lesson.title}.", Role.GOOD
                )

    def ending(self, seen: S) -> Ending:
        finished = seen.status is GameStatus.WON
        points = (("Lessons done", seen.journey.stage + finished),)
        if not finished:
            return Ending("You quit", "The lessons will wait.", Role.PLAIN, points)
        text = (
            f"You know enough for the {self._campaign.info.title}. In it, `x` explains any cell, "
            "`t` suggests a move but unranks the run, and `?` has the rest."
        )
        return Ending("Well done", text, Role.GOOD, points)

    def bots(self) -> dict[str, Bot[S]]:
        return self._campaign.bots()

    def coach(self) -> Coach[S]:
        return self._campaign.coach()

    def _begin(self, number: int, turn: int, mode: Mode) -> S:
        state, _ = self._campaign.start(
            Setup(self.lessons[number].seed, mode, scenario_text=self.lessons[number].scenario)
        )
        offers = tuple(map(Offer, self.lessons[number].offers))
        journey = replace(state.journey, stage=number, options=offers)
        return replace(state, turn=turn, phase=DRAFT if offers else state.phase, journey=journey)
