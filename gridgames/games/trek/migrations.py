"""Stored Trek states from one format to the next. This is about old data, so it names old ids."""

from typing import Any

from gridgames.modes.migrations import journey_1_to_2, named

_SYSTEMS = "hull shields phasers warp_range cloak adaptive piercing regeneration"
_HULL = "id systems cell came_from shields hull adapted_to adaptation struck"
_FLAGSHIP = f"{_HULL} max_energy energy torpedoes cloaked last_seen gear"
_SHIP = f"{_HULL} kind aim letter reloading ambushing"
_BOSSES = ("warden", "matriarch", "admiral")
_REGIONS = {"nebula": "nebula_bank", "star": "starside"}
_SOURCES = {
    "blast": "volatile_rounds",
    "battery": "ring_battery",
    "scatter": "scatter_array",
    "cluster": "cluster_warheads",
    "shock": "warp_shock",
    "wake": "warp_wake",
    "mirror": "mirror_hull",
}
_MET = dict(
    zip(
        "dRCLMTSZBKFWQA#%@:x+$?O~&",
        """drone raider cruiser lancer mortar tender stalker sapper bulwark classic freighter warden
        matriarch admiral asteroid nebula star corona mine starbase salvage beacon warp_gate wake
        flare""".split(),
        strict=True,
    )
)


def _ship(fields: str, values: list[Any]) -> dict[str, Any]:
    ship = named(fields, values)
    ship["systems"] = named(_SYSTEMS, ship["systems"])
    ship["adapted_to"] = _SOURCES.get(ship["adapted_to"], ship["adapted_to"])
    return ship


def _1_to_2(variant: str, state: dict[str, Any]) -> None:
    if variant == "classic":
        galaxy = state["galaxy"]
        galaxy["player"] = _ship(_HULL, galaxy["player"])
        for fleet in "enemies", "destroyed":
            galaxy[fleet] = [_ship(_HULL, ship) for ship in galaxy.get(fleet, ())]
        return
    journey_1_to_2(state["journey"], _BOSSES, _MET, _REGIONS)
    sector = state["sector"]
    sector["player"] = _ship(_FLAGSHIP, sector["player"])
    for fleet in "ships", "lurkers":
        sector[fleet] = [_ship(_SHIP, ship) for ship in sector.get(fleet, ())]
    sector["arrivals"] = [named("cell kind", arrival) for arrival in sector.get("arrivals", ())]
    sector["physics"] = named("torpedo collision blast burn fleet", sector["physics"])


MIGRATIONS = {1: _1_to_2}
