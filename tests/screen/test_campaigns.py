"""Campaigns by keyboard, on a real pseudo-terminal."""

import pytest
from helpers import able_bot, command, every_campaign, latest_unfinished
from keystrokes import keys_for

import gridgames
from gridgames.core.dice import Dice


@every_campaign
@pytest.mark.parametrize("size", [(24, 80), (16, 50)], ids=str)
def test_a_whole_run_by_keyboard_matches_the_rules(launch, game, size):
    run, dice = gridgames.start(game.info.name, "campaign", seed="a"), Dice(1)
    terminal = launch(game.info.name, "campaign", "--seed", "a", rows=size[0], columns=size[1])
    keys = ""
    while not run.over:
        action = able_bot(game)(run.seen, dice)
        # A key that has no use keeps "33" from seeming held.
        keys, board = keys + "z" + keys_for(run, action), run.scene().board
        run.submit(action)
        if run.scene().board > board:
            terminal.press(keys, run.scene().panels[1].title)
            keys = ""
        if menu := run.scene().menu:
            terminal.press(keys, f"▶ {menu.options[0].name}")
            terminal.wait_for(menu.options[-1].name)
            keys = ""
        if menu or not keys:
            terminal.take_in()
    terminal.press(keys, run.ending().headline.upper())
    terminal.wait_for(str(run.ending().score))


@every_campaign
def test_a_whole_run_in_plain_mode_matches_the_rules(game):
    run, dice, typed = gridgames.start(game.info.name, "campaign", seed="a"), Dice(1), "?\n"
    while not run.over:
        action = able_bot(game)(run.seen, dice)
        # An ability's letter alone only shows its preview.
        typed += f"{action[0]}\n" * (len(action) == 2) + action + "\n"
        run.submit(action)
    _, output, _ = command(game.info.name, "campaign", "--seed", "a", typed=typed)
    assert output.isascii()
    assert "\\u" not in output
    assert "is not a choice" not in output
    assert f"{'Score':<28}{run.ending().score:>7}" in output


def test_aiming_is_previewed_and_can_be_cancelled(launch):
    terminal = launch("trek", "campaign", "--seed", "a")
    terminal.press("a", "Move first")
    terminal.press("d", "Pick a direction")
    assert "safe" in "".join(line[:43] for line in terminal.lines)
    terminal.send("\x1b")
    terminal.wait_until(lambda: "Pick a direction" not in terminal.text)
    assert "Turn 1" in terminal.text


def test_the_title_leads_with_the_campaigns_and_offers_ships_and_difficulties(launch, saves):
    terminal = launch(ready="q exit")
    assert terminal.text.index("Trek campaign") < terminal.text.index("classic")
    for label in "Trek campaign", "Shade", "3 Officers":
        terminal.choose(label)
    terminal.wait_for("hidden, 3 turns")
    run = latest_unfinished(saves.library)
    assert (run.start, run.difficulty) == ("shade", 3)
