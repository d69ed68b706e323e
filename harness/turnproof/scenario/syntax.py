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
    def written(number: int, call: Call) -> str:
        name = f"{call.name}:{number}" if syntax.get("numbered") else call.name
        parts = (
            syntax.get("before_name"),
            name,
            syntax.get("before_arguments"),
            _arguments(call, syntax),
            syntax.get("after"),
        )
        return "".join(filter(None, parts))

    each = (written(number, call) for number, call in enumerate(calls))
    return str(syntax.get("open", "") + syntax.get("between", "").join(each) + syntax.get("close", ""))


def _arguments(call: Call, syntax: Object) -> str:
    form, values = syntax.get("arguments", "json"), as_object(parse_or_none(call.arguments))
    if form == "json":
        return call.arguments
    if form == "python":
        return ", ".join(f"{key}={value!r}" for key, value in values.items())
    texts = {
        key: each if isinstance(each, str) else json.dumps(each, ensure_ascii=False) for key, each in values.items()
    }
    return "".join(
        f"{form['before_key']}{key}{form['before_value']}{text}{form['after']}" for key, text in texts.items()
    )
