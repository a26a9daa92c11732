"""What must hold for every campaign."""

import pytest
from helpers import able_bot, every_campaign
from msgspec.structs import replace

import gridgames
from gridgames.core.game import Setup
from gridgames.play.simulation import bot_steps


def history(game, bot, seed, **setup):
    state, _ = game.start(Setup(seed, **setup))
    return [
        state,
        *(
            after
            for _, after in bot_steps(
                game, game.bots()[bot] if bot else able_bot(game), state, seed
            )
        ),
    ]


@every_campaign
def test_a_won_run_has_nine_boards_with_real_choices_between_them(game):
    runs = (history(game, None, str(seed), difficulty=0) for seed in range(20))
    states = next(states for states in runs if states[-1].status == "won")
    objectives = {state.journey.stage: state.journey.route.objective for state in states}
    assert [stage for stage, name in objectives.items() if name == "finale"] == [2, 5, 8]
    assert sum(state.phase == "route" for state in states) == 8
    for state in states:
        game.validate(state)
        seen = game.observe(state)
        scene = game.scene(seen)
        assert seen.journey.seed == 0
        if state.phase in ("draft", "route"):
            assert (
                len({option.name for option in scene.menu.options}) == len(game.actions(state)) > 1
            )
            assert len(game.pieces(seen).campaign["options"]) > 1
    assert ("Victory", 1500) in game.ending(states[-1]).points


@every_campaign
def test_a_board_depends_on_the_seed_and_the_route_but_not_on_earlier_rolls(game):
    state = next(s for s in history(game, None, "b", difficulty=0) if s.phase == "route")
    assert game.step(state, "1") == game.step(replace(state, dice=12345), "1")


@every_campaign
@pytest.mark.parametrize("bot", ["passer", "dodger"])
def test_waiting_never_pays(game, bot):
    for seed in range(10):
        states = history(game, bot, str(seed))
        assert (states[-1].status, len(states) < 200) == ("lost", True)


@every_campaign
def test_starts_and_difficulties(game):
    name = game.info.name
    starts, top = {"trek": (6, 9), "forest": (3, 6)}[name]
    assert (len(game.info.starts), len(game.info.difficulties)) == (starts, top + 1)
    for start in game.info.starts:
        report = gridgames.start(name, "campaign", start=start.upper(), difficulty=top).report()
        assert (report.campaign["start"], report.campaign["difficulty"]) == (start, top)
    for wrong, cause in ({"start": "nobody"}, "choose"), ({"difficulty": top + 1}, f"0 to {top}"):
        with pytest.raises(gridgames.BadInput, match=cause):
            gridgames.start(name, "campaign", **wrong)
    with pytest.raises(gridgames.BadInput, match="no difficulties"):
        gridgames.start(name, difficulty=0)
