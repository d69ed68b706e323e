"""Taking a detail out of an object that a scenario spells in a protocol's own form."""

from __future__ import annotations

from collections.abc import Mapping

from turnproof.jsonio import Json
from turnproof.protocols.kinds import Detail


def without_detail(value: Json, detail: Detail) -> Json:
    """A field goes from its object, and a part or an item from its list, at any depth.

    The detail is found by identity, so an equal value in another place stays.
    """
    is_field = detail.sort == "field"
    if isinstance(value, Mapping):
        fields = {}
        for key, inner in value.items():
            is_detail = is_field and key == detail.name and inner is detail.value
            if not is_detail:
                fields[key] = without_detail(inner, detail)
        return fields
    if isinstance(value, list):
        entries = []
        for inner in value:
            is_detail = not is_field and inner is detail.value
            if not is_detail:
                entries.append(without_detail(inner, detail))
        return entries
    return value
