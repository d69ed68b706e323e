"""Whether a request to the upstream begins as the one before it did."""

import json
from itertools import takewhile
from typing import Any

from turnproof.standalone.fragments.items import Item


def spellings(value: Any, fields: list[str]) -> list[str]:
    """The values of these fields at any depth, as JSON with their keys in the order in which they were sent."""
    found = []
    if isinstance(value, list):
        for entry in value:
            found += spellings(entry, fields)
    elif isinstance(value, dict):
        for name, inner in value.items():
            if name in fields and not isinstance(inner, list):
                found.append(json.dumps(inner))
            else:
                found += spellings(inner, fields)
    return found


def spelt_anew(earlier: Any, later: Any, parts: list[str], fields: list[str]) -> str | None:
    """In these parts of two requests, the later has to begin with the earlier's values of these fields."""
    for part in parts:
        if part == "input" and later.get("previous_response_id"):
            continue  # the upstream has the earlier input itself
        before, after = spellings(earlier.get(part), fields), spellings(later.get(part), fields)
        if after[: len(before)] != before:
            return f"at first {', '.join(before)}, and then {', '.join(after)}"
    return None


def opening_system_text(items: list[Item]) -> str:
    return "\n".join(item.text for item in takewhile(lambda item: item.kind == "system", items))


def other_system_text(earlier: list[Item], later: list[Item]) -> str | None:
    before, after = opening_system_text(earlier), opening_system_text(later)
    if before != after:
        return f"at first {before!r}, and then {after!r}"
    return None
