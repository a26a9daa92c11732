import pytest
from lessons import LESSONS

import gridgames
from gridgames.core.dice import Dice
from gridgames.games import find_game


@pytest.mark.parametrize("name", LESSONS)
def test_following_each_lesson_ends_it_and_its_mistake_brings_a_retry(name):
    run = gridgames.start(name, "tutorial")
    assert len(LESSONS[name]) == len(run.game.lessons) == 8
    for number, (solution, mistake) in enumerate(LESSONS[name]):
        opening = run.report().grid
        lesson = run.game.lessons[number]
        assert run.scene().menu if lesson.offers else run.scene().lesson == lesson.text
        for action in mistake.split():
            run.submit(action)
            if retried := "retry" in [message.type for message in run.news]:
                break
        assert retried, number
        assert (run.status, run.report().grid) == ("playing", opening)
        run.submit("r")
        assert run.report().grid == opening
        for action in solution.split():
            assert run.seen.journey.stage == number
            run.submit(action)
    assert (run.status, run.marks) == ("won", ("tutorial",))


@pytest.mark.parametrize("name", LESSONS)
def test_tips_lead_through_the_whole_tutorial(name):
    run, expert = gridgames.start(name, "tutorial"), find_game(name, "tutorial").bots()["expert"]
    for _ in range(120):
        if not run.over:
            run.submit(expert(run.seen, Dice(0)))
    assert run.status == "won"
