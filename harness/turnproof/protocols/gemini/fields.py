"""Google reads JSON as protocol buffers: a name in either case style, `null` as absent, one entry as a list of one."""

from __future__ import annotations

import re

from turnproof.jsonio import Json

_UNDERSCORE = re.compile(r"_([a-z])")
_LISTS = ("contents", "parts", "tools", "functionDeclarations")
# What these hold is the user's own.
_OPAQUE = ("args", "response", "parameters", "parametersJsonSchema", "responseSchema", "responseJsonSchema", "schema")


def camel_case(name: str) -> str:
    return _UNDERSCORE.sub(lambda found: found[1].upper(), name)


def in_one_spelling(value: Json, name: str = "") -> Json:
    if name in _OPAQUE:
        return value
    if isinstance(value, list):
        return [in_one_spelling(entry) for entry in value]
    if not isinstance(value, dict):
        return value
    named = ((camel_case(key), inner) for key, inner in value.items() if inner is not None)
    fields = {key: in_one_spelling(inner, key) for key, inner in named}
    return [fields] if name in _LISTS else fields
