"""Cassettes of release 0.1.0. `scenarios` finds the scenario that they lack."""

from __future__ import annotations

from turnproof.jsonio import Object

_NEVER_SEEN = "the model finished before the client saw or left the stream"


def migrated_hop_fields(fields: Object) -> Object:
    """`fields` is what lies under an interaction's `response.turnproof`. One incident was kept there only in words."""
    if fields.get("detail") == _NEVER_SEEN:
        return {**fields, "incident": "never-seen"}
    return fields
