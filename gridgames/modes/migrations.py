"""What the migrations of both campaigns share."""

from collections.abc import Mapping, Sequence
from typing import Any


def named(fields: str, values: Sequence[Any]) -> dict[str, Any]:
    """Format 1 stored some things as arrays."""
    return dict(zip(fields.split(), values, strict=True))


def journey_1_to_2(
    journey: dict[str, Any],
    bosses: Sequence[str],
    met: Mapping[str, str],
    regions: Mapping[str, str],
) -> None:
    """`met` gives the id for each glyph, and `regions` those ids that changed."""

    def route(values: list[Any]) -> dict[str, Any]:
        fields = named("objective region reward risky", values)
        return fields | {"type": "route", "region": regions.get(fields["region"], fields["region"])}

    offers = [{"type": "upgrade", "upgrade": name} for name in journey.pop("offers", ())]
    journey["options"] = offers or [route(values) for values in journey.get("routes", ())]
    journey.pop("routes", None)
    journey["route"] = route(journey["route"])
    journey["boss"] = bosses[journey["stage"] // 3]
    journey["met"] = [met[glyph] for glyph in journey.get("met", "") if glyph in met]
