"""The line-by-line loops: playing, watching and reviewing."""

import re
import textwrap

from gridgames.core.errors import BadInput
from gridgames.core.game import ABILITY_KEYS, GameInfo
from gridgames.core.grid import cell_at
from gridgames.core.text import percent
from gridgames.games import all_games
from gridgames.play.launch import Options, new_run
from gridgames.play.processor import QUIT, TIP, UNDO, WAIT, CommandProcessor
from gridgames.play.replay import Replay
from gridgames.play.review import Review
from gridgames.play.saves import Saves
from gridgames.store.library import run_id
from gridgames.store.settings import Settings
from gridgames.views import speech
from gridgames.views.history import share_line, verdict
from gridgames.views.plain.talk import ask, is_typed, say
from gridgames.views.plain.tellers import Drawn, Narrated
from gridgames.views.progress import show_progress
from gridgames.views.text_art import FAREWELL

_COMMANDS = {None: QUIT, "t": TIP, "u": UNDO, "e": WAIT}
_HIDDEN_MENU = {"c": "cheat", "d": "debug"}
_QUESTIONS = r"\?\?[a-z ']*|[?mo]|x( *[0-9][ ,]*[0-9])?"
_QUESTION_HELP = (
    "x lists everything of interest, and x with a row and a column, as in x 3 4, explains that "
    "cell. o gives your status and objective, m the last messages, and t a tip, which unranks the "
    "run. An ability's letter alone says what it would do in each direction. ?? with a word, as "
    "in ?? exit, looks it up."
)


def play(
    saves: Saves, settings: Settings, narrate: bool, replay: Replay | None, reviewing: bool
) -> None:
    teller = Narrated() if narrate else Drawn()
    if replay:
        (_review if reviewing else _watch)(saves, teller, replay)
    elif not saves.run and not _choose_run(saves):
        say(FAREWELL)
    if saves.run:
        _play(saves, teller, saves.run, settings.confirm_fatal and is_typed())
    if is_typed():
        _save_before_leaving(saves)


def _save_before_leaving(saves: Saves) -> None:
    """Unless the player says otherwise, unwritten steps go elsewhere as the saves ends."""
    while saves.trouble:
        say(f"The last turns are not saved: {saves.trouble}.")
        prompt = "Enter tries again, e writes the run elsewhere, ! loses them"
        answer = ask(prompt, "[e!]?", "Type one of those.")
        if answer == "!":
            saves.give_up()
        elif answer == "":
            saves.catch_up()
        else:
            return


def _play(saves: Saves, teller: Drawn, run: CommandProcessor, careful: bool) -> None:
    say(f"{run.game.info.title}, seed {run.header.setup.seed}")
    while not run.has_quit:
        teller.show(run, saves.trouble)
        if run.over:
            break
        _take_command(teller, run, careful)
    saves.catch_up()
    _show_ending(run)
    path = run.journal.path if run.journal and not run.has_quit else None
    offer = path and f"`gridgames review {run_id(path)}` shows the decisions that cost most."
    farewell = FAREWELL if run.has_quit else ""
    say(*filter(None, [verdict(saves, run), offer, share_line(run), farewell]))


def _review(saves: Saves, teller: Drawn, replay: Replay) -> None:
    review = Review(replay.game, replay.entries)
    for share in review.study():
        show_progress(round(share * 100), 100)
    say(*teller.chart(review, replay.game.info.vital), review.verdict)
    for number, moment in enumerate(review.moments, 1):
        position = replay.at(moment.index)
        say(
            "",
            f"{number}. Turn {moment.turn}",
            teller.prose(position, moment.reason),
            *teller.position(position, position.scene()),
        )
    if count := len(review.moments):
        choice = ask(
            f"Retry as practice (1-{count}; Enter leaves)", f"[1-{count}]?", "Type its number."
        )
        if choice:
            saves.practise(replay, review.moments[int(choice) - 1].index)


def _watch(saves: Saves, teller: Drawn, replay: Replay) -> None:
    """Step through a replay. At the end of input, the rest of it is printed."""
    say(f"Replay of {replay.game.info.title}, seed {replay.header.setup.seed}")
    index: int | None = 0
    while index is not None and index <= replay.last:
        position = replay.at(index)
        teller.show(position)
        if position.over:
            _show_ending(position)
            say(share_line(position))
        if action := replay.next_action(index):
            say(f"Played next: {action}")
        index = _next_position(saves, replay, index)


def _next_position(saves: Saves, replay: Replay, index: int) -> int | None:
    prompt = "Replay (Enter next, b back, a turn's number, p practise, -1 quits)"
    line = ask(prompt, "|b|p|[0-9]{1,9}", "Type one of those.", at_end="")
    if line == "p":
        saves.practise(replay, index)
    if line is None or line == "p":
        return None
    if line.isdigit():
        return replay.index_of_turn(int(line))
    return max(0, index - 1) if line else index + 1


def _show_ending(run: CommandProcessor) -> None:
    ending = run.ending()
    say("", f"{ending.headline}. {ending.text}")
    say(*(f"  {label:<28}{points:>7}" for label, points in ending.points))
    say(f"  {'Score':<28}{ending.score:>7}")


def _choose_run(saves: Saves) -> CommandProcessor | None:
    games = {str(number): game for number, game in enumerate(all_games(), 1)}
    say("gridgames")
    if latest := saves.resumable():
        say(f"  c  Continue {latest}")
    say(*(f"  {key}  {game.info.title}: {game.info.summary}" for key, game in games.items()))
    answers = "|".join([*games, "c"] if latest else games)
    key = ask(f"Game (1-{len(games)}, -1 quits)", answers, "Type a game's number.")
    if key is None:
        return None
    return saves.resume() if key == "c" else saves.begin(new_run(games[key], Options()))


def _take_command(teller: Drawn, run: CommandProcessor, careful: bool) -> None:
    scene = run.scene()
    aimed = [ability.key for ability in scene.abilities if ability.ready and ability.aimed]
    offer = (
        f"1-{len(scene.menu.options)}"
        if scene.menu
        else "1-9, or a letter and a digit"
        if scene.abilities
        else "1-9"
    )
    if run.can_undo:
        offer += ", u takes back the move"
    if scene.hopeless:
        offer += ", e waits for the end"
    answers = f"[0-9tue]|{_QUESTIONS}"
    if scene.abilities:
        answers += f"|[{ABILITY_KEYS}] *[1-9]?"
    while True:
        key = ask(f"{scene.prompt} ({offer}, ? helps, -1 quits)", answers, f"Type {offer}.")
        if key == "0":
            prompt = "Hidden menu (c cheat, d debug, an empty line goes back)"
            key = ask(prompt, "[cd0]?", "Type c or d.")
            if key in ("", "0"):
                continue
            key = key and _HIDDEN_MENU[key]
        if key and re.fullmatch(_QUESTIONS, key):
            say(*_answer(teller, run, key))
        elif key and key in aimed:
            say(*teller.choices(run, run.scene(key)), f"Type {key} and a digit to do it.")
        else:
            command = _COMMANDS.get(key) or scene.action_for(str(key).replace(" ", ""))
            if careful and _thinks_again(run, str(key).replace(" ", "")):
                continue
            try:
                run.submit(command)
            except BadInput as error:
                say(str(error))
                continue
            if key != "t":
                return
            say(teller.prose(run, run.news[0].text))


def _thinks_again(run: CommandProcessor, action: str) -> bool:
    if action not in run.actions:
        return False
    aiming = action[:-1]
    risk = run.scene(aiming).avoidable_death_chance(action[-1])
    if not risk:
        return False
    return ask(f"That is {percent(risk)} fatal. Take the risk (y or n)", ".*", "") not in (
        "y",
        "yes",
    )


def _answer(teller: Drawn, run: CommandProcessor, question: str) -> list[str]:
    scene = run.scene()
    if question == "?":
        paragraphs = [teller.prose(run, rule) for rule in run.game.info.rules]
        return [textwrap.fill(paragraph, 79) for paragraph in (_QUESTION_HELP, *paragraphs)]
    if question.startswith("??"):
        return _reference(teller, run.game.info, question[2:].strip())
    if question == "m":
        return [f"Turn {line.turn}: {teller.news(run, line)}" for line in list(run.log)[-20:]]
    if question == "o":
        return list(speech.status(scene.panels + scene.asides, run.game.info))
    if digits := re.findall("[0-9]", question):
        return [speech.sight_of(run.game.coach().sights(run.seen), cell_at(*map(int, digits)))]
    return list(speech.surroundings(run, everything=True)) or ["Nothing of interest."]


def _reference(teller: Drawn, info: GameInfo, word: str) -> list[str]:
    found = [
        teller.topic(topic)
        for title, topics in info.reference.items()
        for topic in topics
        if word and word in f"{title} {topic.name}".lower()
    ]
    return found or [f"Type ?? and a name, or one of: {'; '.join(info.reference).lower()}."]
