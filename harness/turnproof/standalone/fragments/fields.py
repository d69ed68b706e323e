"""Single fields of a request or a reply."""

import json
import re
from typing import Any

from turnproof.standalone.fragments.reading import values_of
from turnproof.standalone.fragments.turns import CannotTest, nested


def includes(value: Any, wanted: Any) -> bool:
    """Whether a value has all that is wanted. Its objects may have more fields, and its lists more entries."""
    if isinstance(wanted, dict):
        return isinstance(value, dict) and all(includes(value.get(name), wanted[name]) for name in wanted)
    if isinstance(wanted, list):
        return isinstance(value, list) and all(any(includes(each, entry) for each in value) for entry in wanted)
    return bool(value == wanted)


def lacks_object(document: Any, any_of: list[Any], times: int = 1) -> str | None:
    """At any depth, that many objects include one of these."""
    found = [each for each in nested(document) if any(includes(each, wanted) for wanted in any_of)]
    if len(found) >= times:
        return None
    return f"{len(found)} of {times} in {json.dumps(document)[-1500:]}"


def lacks_text(document: Any, any_of: list[str]) -> str | None:
    text = json.dumps(document)
    return None if any(json.dumps(wanted)[1:-1] in text for wanted in any_of) else f"it is not in {text[-1500:]}"


def lacks_property(request: Any, name: str) -> str | None:
    """It may be in a schema, or spelt out as JSON in a text."""
    is_there = lacks_text(request, [f'"{name}"']) is None or any(name in each for each in nested(request))
    return None if is_there else f"it is not in {json.dumps(request)[-1500:]}"


def has_text(document: Any, unwanted: str) -> str | None:
    before, found, after = json.dumps(document).partition(json.dumps(unwanted)[1:-1])
    return f"...{before[-200:]}{found}{after[:100]}..." if found else None


def tool_results(request: Any) -> list[Any]:
    in_blocks = [each for each in nested(request) if str(each.get("type")).endswith(("_result", "_call_output"))]
    return in_blocks + values_of(request, "toolResult", "functionResponse", "function_response")


def wrong_option(request: Any, names: list[str], wanted: Any) -> str | None:
    settings = {name: value for name, value in request.items() if name not in ("messages", "input", "tools")}
    found = values_of(settings, *names)
    if any(includes(value, wanted) or [value] == wanted for value in found):
        return None
    return f"{found or 'no such field'} in {json.dumps(settings)[-600:]}"


def offered(request: Any, name: str = "") -> list[Any]:
    """The tools of a request whose names end like this, as a server may put a prefix before a name."""
    tools = values_of({**request, "tool_choice": None}, "tools", "functionDeclarations", "function_declarations")
    found = []
    for entry in [entry for entries in tools for entry in entries]:
        tool = entry.get("function") or entry.get("custom") or entry.get("toolSpec") or entry
        if str(tool.get("name", tool.get("type", ""))).endswith(name):
            found.append(tool)
    return found


def names_of(tools: list[Any]) -> list[str]:
    return [tool.get("name", tool.get("type")) for tool in tools if "name" in tool or "type" in tool]


def argument_names(request: Any, name: str) -> list[str] | None:
    for tool in offered(request):
        if tool.get("name") == name:
            return sorted(next(iter(values_of(tool, "properties")), ()))
    return None


def require_offered(request: Any, name: str, arguments: list[str] | None) -> None:
    """The upstream's recorded call fits the tool only as it was offered then."""
    if argument_names(request, name) != arguments:
        raise CannotTest(f"The server offers {name!a} in another form than the script has a call for.")


def wrongly_offered(request: Any, name: str, times: int) -> str | None:
    return f"the tools {names_of(offered(request))}" if len(offered(request, name)) != times else None


def lacks_hosted_tool(request: Any, stem: str, others: list[str]) -> str | None:
    """It may go as any tool beside the others, or as an option."""
    names = names_of(offered(request))
    keys = "".join([*request, *(key for tool in offered(request) if "name" not in tool for key in tool)])
    is_there = set(names) - set(others) or re.search(f"{stem}|google|code_?execution", keys, re.IGNORECASE)
    return None if is_there else f"the tools {names}"


def wrong_choice(request: Any, is_forced: bool, allowed: list[str]) -> str | None:
    """Leaving out the tools that may not be called is one way to honour a choice."""
    given = values_of(request, "tool_choice", "toolChoice", "functionCallingConfig", "function_calling_config")
    choice, names = json.dumps(given), names_of(offered(request))
    named = [name for name in names if json.dumps(name) in choice]
    may_call = [] if '"none"' in choice.lower() else named or names
    demands = re.search('"(required|any)"', choice.lower()) or (named and '"auto"' not in choice.lower())
    if bool(demands) == is_forced and sorted(may_call) == sorted(allowed):
        return None
    return f"the choice {choice[1:-1] or 'is left out'}, with the tools {names}"


def at(value: Any, path: list[Any]) -> list[Any]:
    """The values at a path, in which "*" stands for each entry of a list."""
    if not path:
        return [value]
    if isinstance(value, list):
        inner = [entry for place, entry in enumerate(value) if path[0] in ("*", place)]
    else:
        inner = [value[path[0]]] if isinstance(value, dict) and path[0] in value else []
    return [found for entry in inner for found in at(entry, path[1:])]


def having(objects: list[Any], wanted: dict[str, Any]) -> list[Any]:
    return [each for each in objects if includes(each, wanted)]


def wrong_type(values: list[Any], types: list[str]) -> str | None:
    return any_value([value for value in values if type(value).__name__ not in types])


def wrong_field(objects: list[Any], field: str, types: list[str], may_be_empty: bool = True) -> str | None:
    """Each object has the field. `types` are those that it may have in Python, and may be left open."""
    for each in objects:
        if not isinstance(each, dict):
            continue
        if field not in each or (types and type(each[field]).__name__ not in types):
            return json.dumps(each)[:600]
        if each[field] == "" and not may_be_empty:
            return json.dumps(each)[:600]
    return None


def any_value(values: list[Any]) -> str | None:
    return json.dumps(values[0])[:600] if values else None


def refused_value(values: list[Any], refused: Any) -> str | None:
    return json.dumps(refused) if refused in values else None


def too_long(values: list[Any], most: int) -> str | None:
    long = [value for value in values if isinstance(value, str) and len(value) > most]
    return f"{len(long[0])} characters: {long[0][:100]}" if long else None


def unsigned(found: list[Any], field: str) -> str | None:
    return None if any(values_of(found, field)) else f"no `{field}` in {json.dumps(found)[-1000:]}"
