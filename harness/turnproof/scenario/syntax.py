"""A model's syntax: how it writes reasoning, text and calls, as far as its chat template does not tell."""

from __future__ import annotations

import json
from collections.abc import Sequence

from turnproof.conversation import Call
from turnproof.jsonio import Object, as_object, parse_or_none


def is_written(syntax: Object) -> bool:
    """Whether it says how calls are written. Else the template has to show that."""
    return "before_arguments" in syntax


def written_calls(calls: Sequence[Call], syntax: Object) -> str:
    written = [_written_call(call, number, syntax) for number, call in enumerate(calls)]
    return str(syntax.get("open", "") + syntax.get("between", "").join(written) + syntax.get("close", ""))


def _written_call(call: Call, number: int, syntax: Object) -> str:
    name = f"{call.name}:{number}" if syntax.get("numbered") else call.name
    arguments = _arguments(call, syntax)
    parts = (syntax.get("before_name"), name, syntax.get("before_arguments"), arguments, syntax.get("after"))
    return "".join(filter(None, parts))


def _arguments(call: Call, syntax: Object) -> str:
    form = syntax.get("arguments", "json")
    if form == "json":
        return call.arguments
    values = as_object(parse_or_none(call.arguments))
    if form == "python":
        return ", ".join(f"{key}={value!r}" for key, value in values.items())
    written = ""
    for key, value in values.items():
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        written += f"{form['before_key']}{key}{form['before_value']}{text}{form['after']}"
    return written
