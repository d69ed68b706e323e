"""Single fields of a request or a reply."""

import json
import re
from typing import Any

from turnproof.standalone.fragments.reading import values_of
from turnproof.standalone.fragments.turns import CannotTest, objects_in


def includes(value: Any, wanted: Any) -> bool:
    """Whether a value has all that is wanted. Its objects may have more fields, and its lists more entries."""
    if isinstance(wanted, dict):
        return isinstance(value, dict) and all(includes(value.get(name), wanted[name]) for name in wanted)
    if isinstance(wanted, list):
        return isinstance(value, list) and all(objects_with(value, entry) for entry in wanted)
    return bool(value == wanted)


def lacks_object(document: Any, any_of: list[Any], times: int = 1) -> str | None:
    """At least `times` objects, at any depth, have to include one of `any_of`."""
    found = 0
    for candidate in objects_in(document):
        if any(includes(candidate, wanted) for wanted in any_of):
            found += 1
    if found < times:
        return f"{found} of {times} in {json.dumps(document)[-1500:]}"
    return None


def json_escaped(text: str) -> str:
    return json.dumps(text)[1:-1]


def lacks_text(document: Any, any_of: list[str]) -> str | None:
    text = json.dumps(document)
    if not any(json_escaped(wanted) in text for wanted in any_of):
        return f"it is not in {text[-1500:]}"
    return None


def lacks_property(request: Any, name: str) -> str | None:
    """It may be in a schema, or written as JSON in a text."""
    if any(name in candidate for candidate in objects_in(request)):
        return None
    return lacks_text(request, [f'"{name}"'])


def has_text(document: Any, unwanted: str) -> str | None:
    before, found, after = json.dumps(document).partition(json_escaped(unwanted))
    if found:
        return f"...{before[-200:]}{found}{after[:100]}..."
    return None


def tool_results(request: Any) -> list[Any]:
    results = []
    for block in objects_in(request):
        if str(block.get("type")).endswith(("_result", "_call_output")):
            results.append(block)
    return results + values_of(request, "toolResult", "functionResponse", "function_response")


def wrong_option(request: Any, names: list[str], wanted: Any) -> str | None:
    """The option may have any of these names, and may be nested."""
    settings = {name: value for name, value in request.items() if name not in ("messages", "input", "tools")}
    found = values_of(settings, *names)
    if any(includes(value, wanted) or [value] == wanted for value in found):
        return None
    return f"{found or 'no such field'} in {json.dumps(settings)[-600:]}"


def offered_tools(request: Any, name: str = "") -> list[Any]:
    """The tools of a request whose names end in `name`, since a server may put a prefix before a name."""
    without_choice = {**request, "tool_choice": None}  # it may have a list of `tools` too
    found = []
    for entries in values_of(without_choice, "tools", "functionDeclarations", "function_declarations"):
        for entry in entries:
            tool = entry.get("function") or entry.get("custom") or entry.get("toolSpec") or entry
            if str(tool.get("name", tool.get("type", ""))).endswith(name):
                found.append(tool)
    return found


def tool_names(request: Any) -> list[str]:
    """A tool without a name goes by its type."""
    names = []
    for tool in offered_tools(request):
        if "name" in tool or "type" in tool:
            names.append(tool.get("name", tool.get("type")))
    return names


def argument_names(request: Any, name: str) -> list[str] | None:
    """None if the request has no such tool."""
    for tool in offered_tools(request):
        if tool.get("name") == name:
            properties = values_of(tool, "properties")
            return sorted(properties[0]) if properties else []
    return None


def require_offered(request: Any, name: str, arguments: list[str] | None) -> None:
    """The upstream's recorded call fits the tool only as it was offered then."""
    if argument_names(request, name) != arguments:
        raise CannotTest(f"The server offers {name!a} in another form than the script has a call for.")


def wrongly_offered(request: Any, name: str, times: int) -> str | None:
    if len(offered_tools(request, name)) != times:
        return f"the tools {tool_names(request)}"
    return None


def lacks_hosted_tool(request: Any, stem: str, others: list[str]) -> str | None:
    """It may arrive as any tool beside the `others`, or under a key that is named like it."""
    names = tool_names(request)
    keys = list(request)
    for tool in offered_tools(request):
        if "name" not in tool:
            keys += tool.keys()
    if set(names) - set(others) or re.search(f"{stem}|google|code_?execution", "".join(keys), re.IGNORECASE):
        return None
    return f"the tools {names}"


def wrong_choice(request: Any, is_forced: bool, allowed: list[str]) -> str | None:
    """Leaving out the tools that may not be called is one way to honour a tool choice."""
    given = values_of(request, "tool_choice", "toolChoice", "functionCallingConfig", "function_calling_config")
    choice = json.dumps(given)
    words = choice.lower()
    names = tool_names(request)
    named = [name for name in names if json.dumps(name) in choice]
    may_call = [] if '"none"' in words else named or names
    must_call = '"required"' in words or '"any"' in words or (bool(named) and '"auto"' not in words)
    if must_call == is_forced and sorted(may_call) == sorted(allowed):
        return None
    return f"the choice {choice[1:-1] or 'is left out'}, with the tools {names}"


def values_at(value: Any, path: list[Any]) -> list[Any]:
    """The values at a path of keys and indexes, in which "*" stands for each entry of a list."""
    if not path:
        return [value]
    step, *rest = path
    if isinstance(value, dict) and step in value:
        return values_at(value[step], rest)
    found = []
    if isinstance(value, list):
        for index, entry in enumerate(value):
            if step in ("*", index):
                found += values_at(entry, rest)
    return found


def objects_with(objects: list[Any], wanted: Any) -> list[Any]:
    return [candidate for candidate in objects if includes(candidate, wanted)]


def wrong_type(values: list[Any], types: list[str]) -> str | None:
    return any_value([value for value in values if type(value).__name__ not in types])


def wrong_field(objects: list[Any], field: str, types: list[str], may_be_empty: bool = True) -> str | None:
    """Each object has to have the field. `types` are the Python types that it may have, or empty for any."""
    for holder in objects:
        if not isinstance(holder, dict):
            continue
        has_wrong_type = types and type(holder.get(field)).__name__ not in types
        is_wrongly_empty = holder.get(field) == "" and not may_be_empty
        if field not in holder or has_wrong_type or is_wrongly_empty:
            return json.dumps(holder)[:600]
    return None


def any_value(values: list[Any]) -> str | None:
    """There has to be none."""
    if values:
        return json.dumps(values[0])[:600]
    return None


def refused_value(values: list[Any], refused: Any) -> str | None:
    if refused in values:
        return json.dumps(refused)
    return None


def too_long(values: list[Any], most: int) -> str | None:
    for value in values:
        if isinstance(value, str) and len(value) > most:
            return f"{len(value)} characters: {value[:100]}"
    return None


def lacks_signature(events: list[Any], field: str) -> str | None:
    if not any(values_of(events, field)):
        return f"no `{field}` in {json.dumps(events)[-1000:]}"
    return None
