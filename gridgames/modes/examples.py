"""Running the examples in content entries. docs/packs.md describes their keys."""

from collections.abc import Iterator
from typing import Annotated, Any, Protocol

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from gridgames.content.entry import Entry, Ids, Table
from gridgames.content.mistakes import choose_from, explained
from gridgames.core.errors import BadInput
from gridgames.core.game import ACTIONS, Setup
from gridgames.core.grid import PASS
from gridgames.core.state import Event, GameStatus
from gridgames.core.text import quoted
from gridgames.modes import entries
from gridgames.modes.campaign import CLEARED, SCRAPED_THROUGH, Campaign, S
from gridgames.modes.choices.chart import chart_of, charted
from gridgames.modes.choices.interlude import Interlude, with_journey
from gridgames.modes.journey import BOARDS_PER_ACT, SET_PIECE, Answer, Journey
from gridgames.modes.scenario import one_of, unindented

LEAVE = "leave"  # Among an example's keys: rest, as between two boards.
_IN_A_ROUTE = entries.Objective, entries.Region, entries.Reward, entries.Layout, entries.Elite


class Example(Table, frozen=True, kw_only=True):
    map: Annotated[str, Meta(max_length=400)] = ""  # Without one, the board is generated.
    keys: Annotated[str, Meta(max_length=100)] = ""
    expect: dict[str, int] = {}
    then: str = ""  # The first rows of the board afterwards.
    having: Ids = ()
    start: str = ""
    board: entries.Board | None = None
    risky: bool = False
    layout: str = ""
    player: dict[str, Annotated[int, Meta(ge=0, le=999)]] = {}
    aims: dict[str, str] = {}
    flares: dict[str, Annotated[int, Meta(ge=0, le=9)]] = {}  # Letters that are flares, and waits.
    worn: bool = False  # Every enemy has one point of hull left, and no shields.
    answer: str = ""  # The name of one to give first. The board is then the next.

    @property
    def drawing(self) -> str:
        return unindented(self.map).replace("/", "\n")


class Stage(Protocol[S]):
    """A game's part in running examples."""

    def draw(self, state: S, entry: Entry, example: Example) -> S:
        """The state with the example's map in place of its board, and nothing yet moved."""

    def adjust(self, state: S, numbers: dict[str, int]) -> S:
        """With some of the player's numbers set."""

    def measure(self, state: S, events: list[Event]) -> dict[str, int]: ...


def failures(game: Campaign[S], entry: Entry) -> Iterator[tuple[str, str]]:
    """The key and the cause of each way in which an entry's examples fail."""
    for at, table in enumerate(entry.examples):
        key = f"examples[{at}]"
        try:
            yield from ((key + where, cause) for where, cause in _run(game, entry, table))
        except msgspec.ValidationError as error:
            where, cause = explained(error, Example, table)
            yield key + where, cause
        except BadInput as error:
            yield key, str(error)


def _run(game: Campaign[S], entry: Entry, table: dict[str, Any]) -> Iterator[tuple[str, str]]:
    example, stage = msgspec.convert(table, Example), game.example_stage()
    if not example.expect and not example.then:
        yield ".expect", "this key is needed"
    state, events = _play(game, _set_up(game, entry, example), example.keys)
    found = stage.measure(state, events) | _shared_measures(game, entry, state, events)
    for name, wanted in example.expect.items():
        if name not in found:
            yield f".expect.{name}", f"there is no such measure{choose_from(name, list(found))}"
        elif found[name] != wanted:
            yield f".expect.{name}", f"expected {wanted}, but it is {found[name]}"
    rows = example.then.replace("/", " ").split()
    grid = [line[: len(row)] for line, row in zip(game.pieces(state).grid, rows, strict=False)]
    if grid != rows:
        yield ".then", f"the board is {'/'.join(grid)}"


def _shared_measures(
    game: Campaign[S], entry: Entry, state: S, events: list[Event]
) -> dict[str, int]:
    journey, content = state.journey, game.content
    replies = [reply for reply in map(content.reply, journey.answers) if reply]
    return {
        "cleared": int(state.phase == CLEARED),
        "spoken": sum([one.type == "crew" for one in game.board_messages(events, state)]),
        "choices": len(game.actions(state)) if state.phase == "move" else 0,
        "purse": journey.purse,
        "upgrades": len(game.owned(state)),
        "drafts": sum([reply.draft is not None for reply in replies]),
        "sequels": sum([reply.leads_to is not None for reply in replies]),
        "wares": entry.sells if isinstance(entry, entries.Stop) else 0,
        "kinds": len(journey.route.foes),
        "cast": len(journey.cast),
    }


def _answered(game: Campaign[S], state: S, entry: Entry, example: Example) -> S:
    replies = entry.answers if isinstance(entry, entries.Occasion) else ()
    name = one_of("answer", example.answer, {reply.id: reply for reply in replies})
    answer, interlude = Answer(entry.id, name, 0), Interlude(game, [])
    if not interlude.can_take(state, answer):
        raise BadInput("answer: this player cannot give it; change `player` or `start`")
    return with_journey(interlude.answer(state, answer), stage=1)


def _set_up(game: Campaign[S], entry: Entry, example: Example) -> S:
    setup, content = Setup("example"), game.content
    journey = _journey(game, game.first_journey(setup), entry, example)
    dice = game.dice_for_board(journey)
    state = game.state_of(setup, journey, game.set_out(journey, dice), dice)
    upgrades = [name for name in example.having if name in content.upgrades]
    for name in example.having:
        one_of("having", name, content.entries)
    if isinstance(entry, entries.Upgrade) and entry.rarity != "fitting":
        upgrades.append(entry.id)
    for name in upgrades:
        if not game.can_use(state, name):
            raise BadInput(f"this start cannot use {name}; name another `start`, or add `having`")
        state = game.grant(state, name)
    stage, numbers = game.example_stage(), dict(example.player)
    state = with_journey(state, purse=numbers.pop("purse", 0))
    if example.answer:
        state, numbers = _answered(game, stage.adjust(state, numbers), entry, example), {}
    if example.map:
        return stage.draw(stage.adjust(state, numbers), entry, example)
    return stage.adjust(game.enter_board(state, game.dice_for_board(journey)), numbers)


def _journey(game: Campaign[S], journey: Journey, entry: Entry, example: Example) -> Journey:
    """One in which the entry has its part."""
    content, route, stage = game.content, replace(journey.route, risky=example.risky), 0
    layout = one_of("layout", example.layout, content.layouts) if example.layout else None
    route = replace(route, layout=layout)
    if example.start:
        journey = replace(journey, start=one_of("start", example.start, content.starts))
    if isinstance(entry, entries.Start):
        journey = replace(journey, start=entry.id)
    elif isinstance(entry, entries.Difficulty):
        journey = replace(journey, difficulty=entry.level)
    elif isinstance(entry, _IN_A_ROUTE):
        route = replace(route, **{entry.kind: entry.id})
    elif isinstance(entry, entries.Act):
        stage = content.acts.index(entry) * BOARDS_PER_ACT
    elif entry.id in content.bosses:
        stage = content.bosses[entry.id].act * BOARDS_PER_ACT - 1
        route = replace(route, objective=SET_PIECE)
    stage = stage if example.board is None else example.board - 1
    boss = entry.id if entry.id in content.bosses else content.bosses_of(stage // BOARDS_PER_ACT)[0]
    journey = charted(content, journey, stage // BOARDS_PER_ACT)
    if isinstance(entry, entries.Act):
        chart = chart_of(content, journey)
        route = (chart.first, chart.second[0], chart.finale)[stage % BOARDS_PER_ACT][0]
        route = replace(journey.route, foes=route.foes)
    return replace(journey, stage=stage, route=route, boss=boss)


def _play(game: Campaign[S], state: S, keys: str) -> tuple[S, list[Event]]:
    """Each word is a turn, its actions joined by +. A turn that is left unfinished is passed."""
    events: list[Event] = []
    for word in keys.split():
        if word == LEAVE:
            state = game.rewarded(state, state.journey.route)
            continue
        for action in word.split("+"):
            if state.status is not GameStatus.PLAYING or state.phase in (CLEARED, SCRAPED_THROUGH):
                return state, events
            if action not in ACTIONS:
                raise BadInput(f"keys: {quoted(action)} is not an action")
            try:
                state = game.board_step(state, action, events)
            except BadInput as refusal:
                raise BadInput(f"keys: {action} is refused. {refusal}") from None
        if state.phase == game.info.undo_phase and state.status is GameStatus.PLAYING:
            state = game.board_step(state, PASS, events)
    return state, events
