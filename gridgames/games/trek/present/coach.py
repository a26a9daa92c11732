"""A sector explained. Its numbers are read from forecasts."""

from collections import Counter

from gridgames.core.dice import Dice
from gridgames.core.game import Sight
from gridgames.core.grid import PASS, Cell, place
from gridgames.core.text import listed, percent
from gridgames.games.trek.bots import players
from gridgames.games.trek.bots.judgement import steps_to_goal
from gridgames.games.trek.present.descriptions import span, the
from gridgames.games.trek.present.side_effects import changed_losses, clause, ground_clauses
from gridgames.games.trek.present.sights import sights
from gridgames.games.trek.rules import forecast, turn
from gridgames.games.trek.rules.events import Collected, Hit, Moved
from gridgames.games.trek.rules.forecast import Forecast
from gridgames.games.trek.rules.sector import Sector, TrekCampaignState
from gridgames.games.trek.starship import PLAYER_ID
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.entries import DEVICE

_POINTS_PER_REMARK = 3  # About what the expert gives for a point of hull.


class TrekCoach:
    def __init__(self, content: TrekContent) -> None:
        self._content = content

    def sights(self, seen: TrekCampaignState) -> dict[Cell, Sight]:
        return sights(self._content, seen.sector, seen.phase)

    def outlook(self, seen: TrekCampaignState, action: str) -> str:
        if action == DEVICE:
            device = self._content.upgrades[self._content.kit(seen.sector).systems[DEVICE].id]
            return f"uses the {device.name.lower()} before the move"
        outcome = self._forecast(seen, action)
        clauses, harm = self._deeds(seen.sector, outcome), self._harm(outcome)
        if outcome.clears:
            clauses.append("clears the sector")
        if outcome.phasers_reach:
            clauses.append("has a phaser shot")
        if outcome.shots and outcome.damage[1]:
            cell = turn.options(self._content, seen.sector, seen.phase)[action]
            shots = forecast.with_each_shot(self._content, seen.sector, action, cell, outcome)
            best = min(shots, key=lambda shot: shots[shot].damage)
            if shots[best].damage < outcome.damage:
                harm += f", or less if `{best}` follows"
        return listed([*clauses, harm])

    def reason(self, seen: TrekCampaignState, action: str) -> str:
        if action == DEVICE:
            return self.outlook(seen, action)
        content, sector = self._content, seen.sector
        outcome = end = self._forecast(seen, action)
        clauses, plan = self._deeds(sector, outcome), ""
        if outcome.shots:
            # Nothing is rolled between a move and its shot.
            moved = turn.step(content, seen, action, [])
            shot = players.players(content)["expert"](moved, Dice(0))
            if shot != PASS:
                plan, end = (
                    f"; then `{shot}` {self.outlook(moved, shot)}",
                    self._forecast(moved, shot),
                )
                # What holding fire would have brought is no longer to be claimed.
                alone = self._forecast(seen, action, then=None)
                clauses = self._deeds(sector, alone) + (
                    [self._harm(alone)] if alone.damage[1] else []
                )
        still_hit = {*_sources(outcome), *_sources(end)}
        if spared := [one for one in _sources(self._forecast(seen, PASS)) if one not in still_hit]:
            verb = "escapes" if seen.phase == turn.FIRE else "steps out of"
            clauses.insert(0, f"{verb} the fire of {self._named(spared)}")
        if not plan:
            nearer = steps_to_goal(content, outcome.after) < steps_to_goal(content, sector)
            if nearer and seen.phase == turn.MOVE:
                clauses.append("heads for the objective")
            if outcome.damage[1] or not clauses:
                clauses.append(self._harm(outcome))
            if outcome.clears:
                clauses.append("clears the sector")
        if end.damage[1] and not end.clears and self._is_a_sacrifice(seen, end):
            plan += ", for a better position in the turns that follow"
        return (listed(clauses) or "lines up a shot") + plan

    def appraise(self, seen: TrekCampaignState, played: str) -> dict[str, float]:
        worths = players.search(self._content, seen, 1, True, players.BEAM_WIDTHS, played)
        return {
            action: worth / _POINTS_PER_REMARK
            for action, worth in worths.items()
            if not self._wastes(seen, action, played)
        }

    def _forecast(self, seen: TrekCampaignState, action: str, then: str | None = PASS) -> Forecast:
        cell = turn.options(self._content, seen.sector, seen.phase)[action]
        return forecast.of(
            self._content, seen.sector, seen.phase, action, cell, seen.mode.cheat, then
        )

    def _named(self, sources: list[str]) -> str:
        counts = Counter(the(self._content, source) for source in sources)
        return listed([name if count == 1 else f"{name}s" for name, count in counts.items()])

    def _deeds(self, sector: Sector, outcome: Forecast) -> list[str]:
        """What the action changes."""
        content, deeds, ships = self._content, [], {ship.id: ship for ship in sector.ships}
        for event in outcome.events:
            if isinstance(event, Collected):
                deeds.append(f"reaches {the(content, event.terrain)}")
            elif isinstance(event, Moved) and event.how == "pushed" and event.ship_id in ships:
                deeds.append(
                    f"shoves {the(content, ships[event.ship_id].kind)} to {place(event.target)}"
                )
        changes = changed_losses(content, sector, outcome, forecast.crossfire(content, sector))
        for ship, loss in forecast.losses(sector, outcome).items():
            if forecast.own_hits(outcome, ship):
                changes[ship] = loss
        deeds += [clause(content, sector, outcome, ship, loss) for ship, loss in changes.items()]
        deeds += ground_clauses(content, outcome)
        if outcome.drains:
            deeds.append(f"loses your shields to {the(content, outcome.drains)}")
        return deeds

    def _harm(self, outcome: Forecast) -> str:
        if not outcome.damage[1]:
            return "takes no damage"
        text = f"takes {span(*outcome.damage)} damage from {self._named(_sources(outcome))}"
        if outcome.death_chance:
            return f"{text} ({percent(outcome.death_chance)} fatal)"
        return f"{text} ({outcome.hull_loss} to the hull)" if outcome.hull_loss else text

    def _is_a_sacrifice(self, seen: TrekCampaignState, outcome: Forecast) -> bool:
        others = [
            one for one in turn.options(self._content, seen.sector, seen.phase) if one != DEVICE
        ]
        return any(self._forecast(seen, other).damage < outcome.damage for other in others)

    def _wastes(self, seen: TrekCampaignState, action: str, played: str) -> bool:
        """A shot that spends supplies only to reach the same end can look better by luck."""
        if seen.phase != turn.FIRE or action.isdigit() or not played.isdigit():
            return False
        ends = [self._forecast(seen, shot).after for shot in (action, played)]
        return (
            len({(end.ships, end.terrain, end.player.hull, end.player.shields) for end in ends})
            == 1
        )


def _sources(outcome: Forecast) -> list[str]:
    hits = [event for event in outcome.events if isinstance(event, Hit)]
    return [hit.source for hit in hits if hit.after.id == PLAYER_ID and hit.rolled_from[1]]
