"""Taking a detail out of an object that a scenario spells in a protocol's own form."""

from __future__ import annotations

from collections.abc import Mapping

from turnproof.jsonio import Json
from turnproof.protocols.kinds import Detail


def without_detail(value: Json, detail: Detail) -> Json:
    """A field goes from its object, and a part or an item from its list."""
    if isinstance(value, Mapping):
        kept = {}
        for key, inner in value.items():
            if not (detail.sort == "field" and key == detail.name and inner is detail.value):
                kept[key] = without_detail(inner, detail)
        return kept
    if isinstance(value, list):
        return [without_detail(inner, detail) for inner in value if detail.sort == "field" or inner is not detail.value]
    return value
