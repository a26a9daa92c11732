"""Two ways to put a position into lines: drawn, and narrated."""

from gridgames.core.game import Topic
from gridgames.core.grid import KEYPAD, KEYPAD_ROWS, place
from gridgames.core.scene import Gauge, Menu, Message, Scene
from gridgames.play.processor import CommandProcessor, LogLine
from gridgames.play.review import Review
from gridgames.views import speech
from gridgames.views.plain.talk import say
from gridgames.views.text_art import bar, cell_texts, chart, grid_lines, mode_badges


class Drawn:
    def prose(self, run: CommandProcessor, text: str) -> str:
        return text

    def news(self, run: CommandProcessor, message: Message | LogLine) -> str:
        return message.text

    def topic(self, topic: Topic) -> str:
        glyph = topic.tile.glyph if topic.tile and topic.tile.form != "item" else ""
        return f"{glyph:^3} {topic.name}: {topic.text}"

    def position(self, run: CommandProcessor, scene: Scene) -> list[str]:
        return [*([] if scene.menu else _board(scene)), *_status(scene)]

    def choices(self, run: CommandProcessor, scene: Scene) -> list[str]:
        return [*(_board(scene) if scene.aiming else []), *_keypad(scene)]

    def chart(self, review: Review, vital: str) -> list[str]:
        marks = [moment.index for moment in review.moments]
        return [f"{vital.capitalize()} over the run", *chart(review.vitals, marks, 76, 8)]

    def show(self, run: CommandProcessor, trouble: str = "") -> None:
        scene = run.scene()
        say(
            *(f"debug: {line}" for line in run.news_trace),
            *(self.news(run, message) for message in run.news),
            "",
            "  ".join([f"Turn {run.seen.turn}", *mode_badges(run.mode)]),
            *(
                [f"NOT SAVING: {trouble}. Play goes on, and saving will catch up."]
                if trouble
                else []
            ),
            *self.position(run, scene),
        )
        if not run.over:
            lesson = [self.prose(run, scene.lesson)] if scene.lesson else []
            menu = [self.prose(run, line) for line in _menu(scene.menu)] if scene.menu else []
            say(*lesson, *(menu or self.choices(run, scene)))


class Narrated(Drawn):
    """It repeats no reading that is unchanged, and within a turn no place."""

    def __init__(self) -> None:
        self._said: list[str] = []
        self._turn, self._placed = 0, set[str]()

    def prose(self, run: CommandProcessor, text: str) -> str:
        return speech.without_glyphs(text, run.game.info)

    def news(self, run: CommandProcessor, message: Message | LogLine) -> str:
        text = self.prose(run, message.text)
        return f"New to you, {text}" if message.type == "new" else text

    def topic(self, topic: Topic) -> str:
        return f"{topic.name}: {topic.text}".replace("`", "")

    def position(self, run: CommandProcessor, scene: Scene) -> list[str]:
        said, self._said = self._said, list(speech.status(scene.panels, run.game.info))
        lines = [line for line in self._said if line not in said]
        if scene.menu or run.over:
            return lines
        places = [f"You are at {place(scene.focus)}.", *speech.surroundings(run, everything=False)]
        known = self._placed if run.seen.turn == self._turn else set()
        self._turn, self._placed = run.seen.turn, set(places)
        return lines + (places if places[0] not in known else [p for p in places if p not in known])

    def choices(self, run: CommandProcessor, scene: Scene) -> list[str]:
        return [line.replace("`", "") for line in speech.choices(run, scene)]

    def chart(self, review: Review, vital: str) -> list[str]:
        first, last, least = review.vitals[0], review.vitals[-1], min(review.vitals)
        return [f"{vital.capitalize()} began at {first}, fell to {least}, and ended at {last}."]


def _board(scene: Scene) -> list[str]:
    return grid_lines(cell_texts(scene))


def _menu(menu: Menu) -> list[str]:
    return [
        *filter(None, [menu.text]),
        menu.title,
        *(f"  {item.action}  {item.name}: {item.text}" for item in menu.options),
    ]


def _status(scene: Scene) -> list[str]:
    lines = []
    for panel in scene.panels + scene.asides:
        if panel.title:
            lines.append(f"{panel.title} ({panel.note})" if panel.note else panel.title)
        lines += map(_gauge, panel.gauges)
    return lines


def _gauge(gauge: Gauge) -> str:
    filled = "" if gauge.fill is None else f"  [{''.join(bar(gauge.fill, 20))}]"
    if not gauge.reading:
        return gauge.label
    label = f"{gauge.tile.glyph} {gauge.label}" if gauge.tile else gauge.label
    detail = f", {gauge.detail}" if gauge.detail else ""
    return f"{label:<8} {gauge.reading:>9}{filled}{detail}"


def _keypad(scene: Scene) -> list[str]:
    labels = {key: scene.keypad[key].label if key in scene.keypad else "·" for key in KEYPAD}
    rows = ["".join(f"  {key} {labels[key]:<9}" for key in keys).rstrip() for keys in KEYPAD_ROWS]
    return [
        f"{scene.prompt}. {scene.advice}" if scene.advice else scene.prompt,
        *rows,
        *_abilities(scene),
        *scene.key_notes(),
        *scene.covered(),
    ]


def _abilities(scene: Scene) -> list[str]:
    shown = [f"  {item.key if item.ready else '·'} {item.label}" for item in scene.abilities]
    return ["".join(shown)] if shown else []
