"""Adding up the parts that a stream gives in pieces. Google's SDKs send those back as they came."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from turnproof.jsonio import Json, Object, as_object, as_text, objects

_PATH_STEP = re.compile(r"\.([^.\[]+)|\[(\d{1,4})\]|\['([^']*)'\]")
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


def _whole_part(run: Sequence[Object]) -> Object:
    whole = {key: value for part in run for key, value in part.items()}
    if "text" in whole:
        return whole | {"text": "".join(as_text(part.get("text")) for part in run)}
    calls = [as_object(part.get("functionCall")) for part in run]
    if not any(call.keys() & {"partialArgs", "willContinue"} for call in calls):
        return whole
    # Vertex AI can stream arguments, as values at JSON paths.
    arguments: Json = calls[0].get("args", {})
    for piece in (piece for call in calls for piece in objects(call.get("partialArgs"))):
        steps = [int(s[1]) if s[1] else s[0] or s[2] for s in _PATH_STEP.findall(as_text(piece.get("jsonPath")))[:64]]
        arguments = _with_value(arguments, steps, next((piece[key] for key in _PARTIAL_VALUES if key in piece), None))
    named: Object = {name: calls[0][name] for name in ("id", "name") if name in calls[0]}
    return whole | {"functionCall": {**named, "args": arguments}}


def _with_value(holder: Json, steps: Sequence[str | int], value: Json) -> Json:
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
