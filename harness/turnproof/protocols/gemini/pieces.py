"""Adding up the parts that a stream gives in pieces. Google's SDKs send those back as they came."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from turnproof.jsonio import Json, Object, as_object, as_text, objects

_PATH_STEP = re.compile(r"\.([^.\[]+)|\[(\d{1,4})\]|\['([^']*)'\]")
_MOST_STEPS = 64
_PARTIAL_VALUES = ("stringValue", "numberValue", "boolValue")


def whole_parts(parts: Iterable[Object]) -> list[Object]:
    runs: list[list[Object]] = []
    for part in parts:
        if runs and _goes_on(runs[-1][-1], part):
            runs[-1].append(part)
        else:
            runs.append([part])
    return list(map(_whole_part, runs))


def _goes_on(last: Object, part: Object) -> bool:
    if "functionCall" in last and "functionCall" in part:
        return bool(as_object(last["functionCall"]).get("willContinue"))
    return "text" in last and "text" in part and bool(last.get("thought")) == bool(part.get("thought"))


def _whole_part(pieces: Sequence[Object]) -> Object:
    whole: Object = {}
    for piece in pieces:
        whole |= piece
    calls = [as_object(piece.get("functionCall")) for piece in pieces]
    if "text" in whole:
        whole["text"] = "".join(as_text(piece.get("text")) for piece in pieces)
    elif any("partialArgs" in call or "willContinue" in call for call in calls):
        whole["functionCall"] = _whole_call(calls)
    return whole


def _whole_call(pieces: Sequence[Object]) -> Object:
    """Vertex AI can stream a call's arguments, as values at JSON paths."""
    first = pieces[0]
    arguments: Json = first.get("args", {})
    for piece in pieces:
        for partial in objects(piece.get("partialArgs")):
            value = next((partial[key] for key in _PARTIAL_VALUES if key in partial), None)
            arguments = _with_value(arguments, _steps(as_text(partial.get("jsonPath"))), value)
    identity: Object = {name: first[name] for name in ("id", "name") if name in first}
    return {**identity, "args": arguments}


def _steps(json_path: str) -> list[str | int]:
    """`$.jobs[0]['full name']` has the steps `jobs`, 0 and `full name`."""
    steps: list[str | int] = []
    for name, index, quoted_name in _PATH_STEP.findall(json_path)[:_MOST_STEPS]:
        steps.append(int(index) if index else name or quoted_name)
    return steps


def _with_value(holder: Json, steps: Sequence[str | int], value: Json) -> Json:
    """A copy of `holder` with the value at this path. A string goes on the end of one that is there already."""
    if not steps:
        return holder + value if isinstance(holder, str) and isinstance(value, str) else value
    step = steps[0]
    if not isinstance(step, int):
        fields: Object = dict(as_object(holder))
        fields[step] = _with_value(fields.get(step), steps[1:], value)
        return fields
    entries = list(holder) if isinstance(holder, list) else []
    entries += [None] * (step + 1 - len(entries))
    entries[step] = _with_value(entries[step], steps[1:], value)
    return entries
