"""Finding texts and calls in a prompt, whichever chat template rendered it."""

from __future__ import annotations

import ast
import json
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from turnproof.conversation import Call
from turnproof.jsonio import Json, as_object, differences, parse_or_none, quote


def forms_of(text: str) -> set[str]:
    """A text as it may stand in a prompt: as it is, or escaped for JSON or Python."""
    text = text.strip()
    escaped = {json.dumps(text)[1:-1], json.dumps(text, ensure_ascii=False)[1:-1]}
    return {text, *escaped, repr(text)[1:-1], repr(f'"{text}')[2:-1]}


def end_of(text: str, prompt: str, start: int = 0) -> int | None:
    """Where a text first ends in the prompt, from `start` on."""
    places = ((prompt.find(form, start), len(form)) for form in forms_of(text))
    return min((place + length for place, length in places if place >= 0), default=None)


def misshown(call: Call, prompt: str) -> str | None:
    """How a call's arguments are missing or mangled in a part of a prompt, by what no syntax does on purpose."""
    arguments = as_object(parse_or_none(call.arguments))
    if any(not list(differences(arguments, found)) for found in _json_objects(prompt)):
        return None
    for key, value in _leaves(arguments):
        if key and f'\\"{key}\\":' in prompt and f'"{key}":' not in prompt:
            return "its arguments stand in one JSON string"
        if key and end_of(key, prompt) is None:
            return f"the name `{key}` is missing"
        if isinstance(value, str):
            problem = None if end_of(value, prompt) is not None else "is missing or changed"
        else:
            problem = _misshown_literal(key, value, prompt, list(arguments))
        if problem:
            return f"the value {quote(value, 60)} {problem}"
    return None


def is_readable(call: Call, prompt: str) -> bool:
    """Whether a part of a prompt has a call's arguments as a JSON object, or the call as Python."""
    arguments = as_object(parse_or_none(call.arguments))
    readings = (*_json_objects(prompt), *_python_arguments(call, prompt))
    return not arguments or any(not list(differences(arguments, found)) for found in readings)


def _misshown_literal(key: str, value: Json, prompt: str, keys: list[str]) -> str | None:
    spelt = "|".join(map(re.escape, {json.dumps(value), str(value), *["none"] * (value is None)}))
    found = list(re.finditer(rf"(?<![\d.])(?:{spelt})(?!\d)", prompt))
    if not found:
        return "is missing or changed"
    if key and re.search(rf"{re.escape(key)}\W{{1,4}}?([\"'])(?:{spelt})\1", prompt):
        return "stands as a string"
    if all(prompt.startswith(tuple(keys), each.end()) for each in found):
        return "runs into the next name"
    return None


def _leaves(value: Json, key: str = "") -> Iterator[tuple[str, Json]]:
    """Each plain value with its name. An entry of a list has none."""
    if isinstance(value, dict):
        yield from (leaf for name, each in value.items() for leaf in _leaves(each, name))
    elif isinstance(value, list):
        yield from (leaf for entry in value for leaf in _leaves(entry))
    else:
        yield key, value


def _json_objects(prompt: str) -> Iterator[Json]:
    decoder = json.JSONDecoder()
    for found in re.finditer(r"\{", prompt):
        with suppress(ValueError, RecursionError):
            yield decoder.raw_decode(prompt, found.start())[0]


def _python_arguments(call: Call, prompt: str) -> Iterator[Json]:
    for opening in re.finditer(rf"{re.escape(call.name)}\(", prompt):
        for closing in islice(re.finditer(r"\)", prompt[opening.end() :]), call.arguments.count(")") + 1):
            with suppress(SyntaxError, ValueError, RecursionError), warnings.catch_warnings(action="ignore"):
                made = ast.parse(f"f({prompt[opening.end() : opening.end() + closing.end()]}", mode="eval").body
                yield {each.arg: _python_value(each.value) for each in getattr(made, "keywords", ())}
                break


def _python_value(node: ast.expr) -> Json:
    """Parsers of this syntax take JSON's words for true, false and null too."""
    if isinstance(node, ast.Name):
        return json.loads(node.id)
    if isinstance(node, ast.List):
        return list(map(_python_value, node.elts))
    if isinstance(node, ast.Dict):
        return {
            ast.literal_eval(key or "None"): _python_value(each)
            for key, each in zip(node.keys, node.values, strict=True)
        }
    return ast.literal_eval(node)
