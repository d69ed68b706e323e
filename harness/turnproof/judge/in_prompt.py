"""Finding texts and calls in a prompt, whichever chat template rendered it."""

from __future__ import annotations

import ast
import json
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from turnproof.conversation import Call
from turnproof.jsonio import Json, Object, as_object, differences, parse_or_none, quote, texts_in

_GO_ESCAPES = {ord(character): f"\\u{ord(character):04x}" for character in "&<>"}  # Go's JSON has these too


@dataclass(frozen=True, slots=True)
class Misshown:
    """What is wrong with a call in a prompt."""

    change: str  # words that follow "shows the call", and are the same for all calls that one bug damages
    detail: str


_MISSING = "with an argument missing or changed"
UNREADABLE = Misshown(
    "with arguments that do not parse",
    "its arguments are not in the syntax that the model writes",
)


def forms_of(text: str) -> set[str]:
    """A text as it may stand in a prompt: as it is, or escaped for JSON, Go or Python."""
    text = text.strip()
    quoted_forms = [json.dumps(text), json.dumps(text, ensure_ascii=False), repr(text)]
    quoted_forms.append(json.dumps(text, ensure_ascii=False).translate(_GO_ESCAPES))
    # With a double quote in front, Python has to escape the single quotes.
    in_single_quotes = repr(f'"{text}')[2:-1]
    return {text, in_single_quotes, *(form[1:-1] for form in quoted_forms)}


def end_of(text: str, prompt: str, start: int = 0) -> int | None:
    """Where a text first ends in the prompt, from `start` on."""
    ends = []
    for form in forms_of(text):
        found_at = prompt.find(form, start)
        if found_at >= 0:
            ends.append(found_at + len(form))
    return min(ends, default=None)


def stable_values(value: Json, *, with_names: bool = False) -> Iterator[str]:
    """The values in a JSON document that every notation writes alike: strings and integers."""
    if isinstance(value, dict):
        value = [*value, *value.values()] if with_names else list(value.values())
    if isinstance(value, list):
        for child in value:
            yield from stable_values(child, with_names=with_names)
    elif type(value) is int or isinstance(value, str):
        yield str(value)


def misshown(call: Call, prompt: str) -> Misshown | None:
    """How a call's arguments are missing or mangled in a part of a prompt, in a way that no syntax has on purpose."""
    arguments = as_object(parse_or_none(call.arguments))
    if is_readable(call, prompt):
        return None
    for key, value in _leaves(arguments):
        if key and f'\\"{key}\\":' in prompt and f'"{key}":' not in prompt:
            return Misshown("with its arguments in one JSON string", "its arguments stand in one JSON string")
        if key and end_of(key, prompt) is None:
            return Misshown(_MISSING, f"the name `{key}` is missing")
        if problem := _misshown_value(key, value, prompt, tuple(arguments)):
            return Misshown(problem.change, f"the value {quote(value, 60)} {problem.detail}")
    if _begins_as_json_or_python(call, arguments, prompt):
        return UNREADABLE
    for name, value in arguments.items():
        if isinstance(value, dict | list) and any(texts_in(value)) and repr(value) in prompt:
            return Misshown("with a list or an object as Python prints it", f"`{name}` stands as Python prints it")
    return None


def _begins_as_json_or_python(call: Call, arguments: Object, prompt: str) -> bool:
    """Whether the arguments follow the call's name as an object in JSON, or as the keywords of a Python call."""
    name, keys = re.escape(call.name), "|".join(map(re.escape, arguments))
    as_json = rf"""{name}"\s*,\s*"\w+"\s*:\s*\{{\s*["']?(?:{keys})\b"""
    as_python = rf"{name}\((?:{keys})="
    return re.search(f"{as_json}|{as_python}", prompt) is not None


def is_readable(call: Call, prompt: str) -> bool:
    """Whether a part of a prompt has a call's arguments as a JSON object, or the call as Python."""
    arguments = as_object(parse_or_none(call.arguments))
    if not arguments:
        return True
    return _is_among(arguments, _json_objects(prompt)) or _is_among(arguments, _python_arguments(call, prompt))


def _is_among(arguments: Json, candidates: Iterable[Json]) -> bool:
    return any(not any(differences(arguments, candidate)) for candidate in candidates)


def _misshown_value(key: str, value: Json, prompt: str, all_keys: tuple[str, ...]) -> Misshown | None:
    missing = Misshown(_MISSING, "is missing or changed")
    if isinstance(value, str):
        return missing if end_of(value, prompt) is None else None
    spellings = {json.dumps(value), str(value)}
    if value is None:
        spellings.add("none")  # as Jinja has it
    pattern = "|".join(map(re.escape, spellings))
    matches = list(re.finditer(rf"(?<![\d.])(?:{pattern})(?!\d)", prompt))
    if not matches:
        return missing
    if key and re.search(rf"{re.escape(key)}\W{{1,4}}?([\"'])(?:{pattern})\1", prompt):
        return Misshown("with a string in place of another type", "stands as a string")
    if all(prompt.startswith(all_keys, match.end()) for match in matches):
        return Misshown(UNREADABLE.change, "runs into the next name")
    return None


def _leaves(value: Json, key: str = "") -> Iterator[tuple[str, Json]]:
    """Each plain value with its name. An entry of a list has none."""
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _leaves(inner, name)
    elif isinstance(value, list):
        for entry in value:
            yield from _leaves(entry)
    else:
        yield key, value


def _json_objects(prompt: str) -> Iterator[Json]:
    decoder = json.JSONDecoder()
    for found in re.finditer(r"\{", prompt):
        with suppress(ValueError, RecursionError):
            yield decoder.raw_decode(prompt, found.start())[0]


def _python_arguments(call: Call, prompt: str) -> Iterator[Json]:
    """The keyword arguments of each Python call to this tool in the prompt."""
    most_closings = call.arguments.count(")") + 1  # a string among the arguments may hold some
    for opening in re.finditer(rf"{re.escape(call.name)}\(", prompt):
        rest = prompt[opening.end() :]
        for closing in islice(re.finditer(r"\)", rest), most_closings):
            arguments = _keywords_of(f"f({rest[: closing.end()]}")
            if arguments is not None:
                yield arguments
                break


def _keywords_of(source: str) -> Json:
    """The keyword arguments of a Python call, or None if the source cannot be read."""
    try:
        with warnings.catch_warnings(action="ignore"):
            expression = ast.parse(source, mode="eval").body
        keywords = expression.keywords if isinstance(expression, ast.Call) else []
        return {keyword.arg: _python_value(keyword.value) for keyword in keywords}
    except (SyntaxError, ValueError, RecursionError):
        return None


def _python_value(node: ast.expr) -> Json:
    """Parsers of this syntax take JSON's words for true, false and null too."""
    if isinstance(node, ast.Name):
        return json.loads(node.id)
    if isinstance(node, ast.List):
        return list(map(_python_value, node.elts))
    if isinstance(node, ast.Dict):
        entries = zip(node.keys, node.values, strict=True)
        return {ast.literal_eval(key or "None"): _python_value(value) for key, value in entries}
    return ast.literal_eval(node)
