"""A glade's actions explained. Their costs are read from forecasts."""

from functools import partial

from gridgames.core.dice import Dice
from gridgames.core.game import Sight
from gridgames.core.grid import PASS, Cell, cells_of, distance, place, steps_to
from gridgames.core.text import listed, percent
from gridgames.games.forest.bots import players
from gridgames.games.forest.bots.route_plan import errands
from gridgames.games.forest.present import side_effects
from gridgames.games.forest.present.descriptions import the
from gridgames.games.forest.present.sights import sights
from gridgames.games.forest.rules import forecast, skills, turn
from gridgames.games.forest.rules.events import Heartened, Joined
from gridgames.games.forest.rules.forecast import Forecast, PanicEnds
from gridgames.games.forest.rules.glade import ForestCampaignState, Glade
from gridgames.games.forest.rules.skills import LANTERN
from gridgames.games.forest.vocabulary.content import ForestContent
from gridgames.games.forest.vocabulary.effects import Lay, Lure

_GUESS = 1
_COURAGE_PER_REMARK = 4


class ForestCoach:
    def __init__(self, content: ForestContent) -> None:
        self._content = content

    def sights(self, seen: ForestCampaignState) -> dict[Cell, Sight]:
        return sights(self._content, seen.glade)

    def outlook(self, seen: ForestCampaignState, action: str) -> str:
        content, glade = self._content, seen.glade
        if seen.phase == turn.PANIC:
            return self._bolt(forecast.of_panic(content, glade, seen.mode.cheat)[action])
        outcome = self._forecast(seen, action)
        if action == LANTERN:
            return listed(side_effects.of_lantern(content, glade, outcome.after))
        if not outcome.ends_turn:
            return self._skill(glade, action, outcome)
        landing = [] if action.isdigit() else [f"lands on {place(outcome.after.party.cell)}"]
        return listed([*landing, *self._move(seen, outcome)])

    def reason(self, seen: ForestCampaignState, action: str) -> str:
        content, glade, text = self._content, seen.glade, self.outlook(seen, action)
        if seen.phase == turn.PANIC:
            return text
        outcome = self._forecast(seen, action)
        if not outcome.ends_turn:
            helped = turn.step(content, seen, action, [])
            move = players.players(content)["expert"](helped, Dice(0))
            # Haunts choose their steps again after a skill, and not on what the party knows.
            return f"{text}; then `{move}` probably {self.outlook(helped, move)}"
        cell, paid = outcome.after.party.cell, [*_frights(seen, outcome), "dark", "toil"]
        spared = [
            the(content, one)
            for one in _frights(seen, self._forecast(seen, PASS))
            if one not in paid
        ]
        goals = errands(content, glade) + cells_of(content.prizes, glade.ground)
        aims = {goal: self._named(glade, goal) for goal in goals}
        aims |= {stray.cell: content.friends[stray.friend.name].name for stray in glade.strays}
        here, there = (
            steps_to(end, glade.ground, content.blocking) for end in (glade.party.cell, cell)
        )
        nearer = sorted((goal for goal in aims if there[goal] < here[goal]), key=there.__getitem__)
        clauses = [f"avoids paying for {listed(spared)}"] if spared else []
        clauses += [f"nears {aims[goal]} at {place(goal)}" for goal in nearer[:1] if goal != cell]
        if not clauses and glade.ground[cell] not in content.landmarks + content.prizes:
            clauses = [self._detour(seen, outcome)]
        return f"{listed(clauses)}; it {text}" if clauses else text

    def appraise(self, seen: ForestCampaignState, played: str) -> dict[str, float]:
        worths = players.search(self._content, seen, _GUESS, True, players.BEAM_WIDTHS, played)
        return {action: worth / _COURAGE_PER_REMARK for action, worth in worths.items()}

    def _forecast(self, seen: ForestCampaignState, action: str) -> Forecast:
        cells = turn.options(self._content, seen.glade, seen.phase)[action]
        return forecast.of(self._content, seen.glade, action, cells, seen.mode.cheat)

    def _named(self, glade: Glade, cell: Cell) -> str:
        return the(self._content, self._content.at[glade.ground[cell]].id)

    def _move(self, seen: ForestCampaignState, outcome: Forecast) -> list[str]:
        content, glade, cell = self._content, seen.glade, outcome.after.party.cell
        if outcome.leaves:
            return ["leaves the glade", *side_effects.of_move(content, outcome)]
        joined = [event.friend for event in outcome.events if isinstance(event, Joined)]
        clauses = [f"brings {content.friends[name].name} along" for name in joined]
        if glade.ground[cell] in content.at and outcome.after.ground[cell] != glade.ground[cell]:
            clauses.append(f"reaches {self._named(glade, cell)}")
        for cheer in outcome.events:
            if isinstance(cheer, Heartened) and cheer.amount:
                source = (
                    f" from {the(content, cheer.cause)}" if cheer.cause in content.upgrades else ""
                )
                clauses.append(
                    f"gains {cheer.amount}{source}{' (to your maximum)' if cheer.brimming else ''}"
                )
        causes = _frights(seen, outcome)
        blame = listed([f"{loss} for {the(content, name)}" for name, loss in causes.items()])
        cost = f"costs {sum(causes.values()) or 'nothing'}"
        clauses.append(f"{cost} ({blame})" if causes.keys() - {"dark"} else cost)
        if outcome.touches:
            clauses.append("meets a touch")
        clauses += side_effects.of_move(content, outcome)
        if outcome.noise:
            clauses.append(f"is heard {outcome.noise} cells away")
        if outcome.panic_percent:
            clauses.append(f"risks a panic ({outcome.panic_percent}%)")
        return [*clauses, "is fatal"] if outcome.fatal else clauses

    def _skill(self, glade: Glade, action: str, outcome: Forecast) -> str:
        content = self._content
        friend, cells = (
            skills.friend_for(content, glade, action),
            skills.uses(content, glade)[action],
        )
        words = {type(effect) for effect in friend.effects}
        if Lure in words and cells:
            pairs = zip(glade.haunts, outcome.after.haunts, strict=True)
            lured = [the(content, now.kind) for was, now in pairs if now.timer > was.timer]
            return f"lures {listed(lured) or 'nothing in sight'} to {place(cells[0])}"
        if Lay in words and cells:
            things = [
                f"{self._named(glade, at)} at {place(at)}"
                for at in cells
                if glade.ground[at] in content.at
            ]
            if things or outcome.after.ground[cells[0]] not in content.at:
                return f"clears {listed(things) or 'nothing'}"
            laid = content.at[outcome.after.ground[cells[0]]]
            bars = any(laid.id in kind.barriers for kind in content.haunts.values())
            text = f"lays {laid.name.lower()} on {place(cells[0])}"
            return f"{text}, to bar haunts" if bars else text
        text = f"{friend.text[:1].lower()}{friend.text[1:].rstrip('.')}" or friend.verb
        brims = any(isinstance(event, Heartened) and event.brimming for event in outcome.events)
        return f"{text} (you have room for only {outcome.change})" if brims else text

    def _bolt(self, ends: PanicEnds) -> str:
        odds, extras = forecast.panic_odds(ends), side_effects.of_panic(self._content, ends)
        if odds.sure_escape:
            return listed(["leaves the glade", *extras])
        text = f"runs on at random, and costs up to {max(0, -odds.worst)}"
        if odds.fatal:
            text += f" ({percent(odds.fatal)} fatal)"
        if odds.escape:
            text += f", with a {percent(odds.escape)} chance of the exit"
        return "; it ".join([text, *extras])

    def _detour(self, seen: ForestCampaignState, outcome: Forecast) -> str:
        """Why a move does not make for the nearest errand."""
        content, glade, cell = self._content, seen.glade, outcome.after.party.cell
        near = steps_to(glade.party.cell, glade.ground, content.blocking)
        goal = min(errands(content, glade), key=near.__getitem__)
        steps, moves = (
            steps_to(goal, glade.ground, content.blocking),
            forecast.of_moves(content, glade, seen.mode.cheat),
        )
        direct = min(
            moves, key=lambda key: (steps[moves[key].after.party.cell], -moves[key].change)
        )
        if moves[direct].change < outcome.change:
            return f"avoids the direct way, `{direct}`, which costs {-moves[direct].change}"
        hazards = dict.fromkeys(cells_of(content.tokens, glade.ground), "the token")
        hazards |= dict.fromkeys(glade.omens, "the omen")
        hazards |= {haunt.step: f"{the(content, haunt.kind)}'s step" for haunt in glade.haunts}
        straight = moves[direct].after.party.cell
        for at in sorted(hazards, key=partial(distance, straight)):
            if distance(cell, at) > distance(straight, at):
                return f"keeps further than the direct way from {hazards[at]} at {place(at)}"
        return f"takes another line to {self._named(glade, goal)} at {place(goal)}"


def _frights(seen: ForestCampaignState, outcome: Forecast) -> dict[str, int]:
    return {} if seen.mode.cheat else outcome.frights
