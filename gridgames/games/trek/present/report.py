"""A sector as data, for programs."""

from gridgames.core.game import Pieces
from gridgames.core.grid import spot
from gridgames.core.scene import grid_rows
from gridgames.core.text import counted
from gridgames.games.trek.present.descriptions import ECHO
from gridgames.games.trek.present.picture import boss_life, is_in_play
from gridgames.games.trek.present.tiles import calm_layers, ship_tiles
from gridgames.games.trek.rules import forecast
from gridgames.games.trek.rules.objectives import ally_of, quarries
from gridgames.games.trek.rules.sector import SPACE, Sector, TrekCampaignState
from gridgames.games.trek.vocabulary.content import TrekContent
from gridgames.games.trek.vocabulary.places import Hold, Raid, ReachGate, Slay


def pieces(content: TrekContent, seen: TrekCampaignState) -> Pieces:
    sector, player = seen.sector, seen.sector.player
    enemies = [
        {"id": ship.id, **ship.facts(), "class": ship.kind, "damage": list(ship.systems.phasers)}
        | ({"elite": ship.elite} if ship.elite else {})
        for ship in sorted(sector.ships, key=lambda ship: ship.id)
        if ship.kind not in content.allies
    ]
    threats = [
        _blow(threat)
        for threat in (forecast.threats(content, sector) if is_in_play(seen) else ())
        if sector.terrain[threat.cell] not in content.solid
    ]
    supplies = {"energy": player.energy, "torpedoes": player.torpedoes, "cloaked": player.cloaked}
    signs = {
        cell: signs[0]
        for cell, signs in calm_layers(content, seen).signs.items()
        if signs[0].form != "area" and (signs[0] != ECHO or sector.terrain[cell] == SPACE)
    }
    return Pieces(
        grid_rows(signs | ship_tiles(content, seen), sector.terrain),
        player.facts() | supplies,
        enemies,
        {
            "objective": sector.objective,
            "progress": _progress(content, sector),
            "fleet": _fleet(sector),
            "threats": threats,
            "warnings": [
                _blow(threat) | {"turns": threat.turns}
                for threat in (forecast.warnings(content, sector) if is_in_play(seen) else ())
            ],
            "arrivals": [
                spot(flare.cell) | {"class": flare.kind, "turns": flare.wait + 1}
                for flare in sector.arrivals
            ],
            "scrap": seen.journey.purse + sector.scrap,
            "systems": {key or "main": one.id for key, one in content.kit(sector).systems.items()},
        },
    )


def _blow(threat: forecast.Threat) -> dict[str, object]:
    return {
        **spot(threat.cell),
        "damage": threat.damage,
        "piercing": threat.piercing,
        "by": threat.source if threat.ship_id is None else threat.ship_id,
        "source": threat.source,
    }


def _fleet(sector: Sector) -> str:
    if not sector.fleet_due:
        return ""
    return (
        "fleet is here" if sector.fleet_columns else f"fleet in {sector.fleet_due - sector.clock}"
    )


def _progress(content: TrekContent, sector: Sector) -> str:
    win = content.objectives[sector.objective].win
    if isinstance(win, ReachGate):
        beacons = sector.terrain.count(content.beacon)
        return f"{counted(beacons, 'beacon')} {content.beacon}" if beacons else "open"
    if isinstance(win, Hold):
        return counted(sector.hold_for, "ship" if win.counts == "set_ups" else "turn")
    if isinstance(win, Raid):
        return f"{len(quarries(content, sector))} left"
    if ally := ally_of(content, sector):
        return f"{ally.shields}+{ally.hull}"
    if isinstance(win, Slay):
        return boss_life(content, sector)[1]
    present, coming = len(sector.ships + sector.lurkers), len(sector.arrivals) + sector.reserve
    return f"{present}, {coming} to come" if coming else f"{present} left"
