"""What an action does to other ships, beyond what the board already shows."""

from gridgames.core.grid import place
from gridgames.games.trek.rules import forecast
from gridgames.games.trek.rules.events import Blocked, Hit, Moved, Ruined, Sapped
from gridgames.games.trek.rules.forecast import Forecast
from gridgames.games.trek.rules.sector import Sector, Ship
from gridgames.games.trek.starship import PLAYER_ID
from gridgames.games.trek.vocabulary.content import TrekContent


def changed_losses(
    content: TrekContent, sector: Sector, outcome: Forecast, shown: dict[Ship, int]
) -> dict[Ship, int]:
    """Each ship's loss, where that differs from the one that is shown or is too grave to miss."""
    losses = forecast.losses(sector, outcome)
    if not outcome.fire_lands:  # The move ends the sector, so the panel's losses never come.
        return losses
    return {
        ship: losses.get(ship, 0)
        for ship in sector.ships
        if losses.get(ship, 0) != shown.get(ship, 0)
        or (ship.kind in content.allies and outcome.loses_ally)
    }


def clause(content: TrekContent, sector: Sector, outcome: Forecast, ship: Ship, loss: int) -> str:
    kind = content.ships[ship.kind]
    name = f"the {kind.short_name}"
    if sum(content.ships[one.kind].short_name == kind.short_name for one in sector.ships) > 1:
        name += f" at {place(ship.cell)}"
    if loss >= ship.endurance:
        verb = (
            "loses" if ship.kind in content.allies else "breaks" if kind.next_life else "destroys"
        )
        return f"{verb} {name}"
    if not loss:
        return f"spares {name}"
    hits = [hit for hit in outcome.events if isinstance(hit, Hit) and hit.after.id == ship.id]
    rolled = any(hit.rolled_from[0] != hit.rolled_from[1] for hit in hits)
    cost = f"costs {name} {'at least ' if rolled else ''}{loss}"
    return f"{cost} strength" if name.endswith(")") else cost


def ground_clauses(content: TrekContent, outcome: Forecast) -> list[str]:
    """What else happens that the board does not show."""
    clauses = []
    for event in outcome.events:
        match event:
            case Blocked(flare):
                clauses.append(f"blocks the {content.ships[flare.kind].name}'s flare")
            case Ruined(_, terrain) if content.terrain[terrain].letter in content.fragile:
                clauses.append(f"loses the {content.terrain[terrain].name.lower()}")
            case Sapped(_, energy):
                clauses.append(f"costs {energy} energy")
    moves = [one for one in outcome.events if isinstance(one, Moved) and one.ship_id == PLAYER_ID]
    if moves and moves[-1].how in ("pushed", "thrown"):
        verb = "moves" if moves[-1].how == "pushed" else "throws"
        clauses.append(f"{verb} you to {place(moves[-1].target)}")
    return clauses
