"""Writing and reading the three requests of a conversation: start, append, and restart from an entry."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote, unquote

from turnproof.conversation import Item, Message, Options, Parent, Request, Tool, ToolChoice, from_model, is_system
from turnproof.jsonio import Json, Object, as_object, as_text, objects, without_none
from turnproof.protocols.base import Outgoing, Refusal
from turnproof.protocols.common import (
    pairing_faults,
    read_response_format,
    read_stop_sequences,
    system_prompt,
    write_response_format,
)
from turnproof.protocols.mistral_conversations.entries import SHAPES, read_entries, write_input

# Mistral's SDK leaves `#stream` on its URLs, and recorders keep it.
_TURN = re.compile(r".*?/conversations(?:/([^/#]+)(/restart)?)?/?(?:#stream)?")
_START_ONLY = ("model", "agent_id", "instructions", "tools")
_PAIRING = {
    "empty": "A function result has an empty `tool_call_id`.",
    "unknown": "No function call has the `tool_call_id` {} of a function result.",
    "repeated": "The function call {} has more than one result.",
    "missing": "The function call {} has no result.",
    "late": "The result of the function call {} comes after another message.",
}


def serves(path: str) -> bool:
    """OpenAI creates and updates its conversations on two of these paths. Only the body, with no `inputs`, differs."""
    return _TURN.fullmatch(path) is not None


def conversation_path(conversation_id: str) -> str:
    return f"/conversations/{quote(conversation_id, safe='=', errors='replace')}"


def write_request(request: Request) -> Outgoing:
    options, parent = request.options, request.parent
    arguments = {
        "tool_choice": _write_choice(options.tool_choice),
        "max_tokens": options.max_output_tokens,
        "temperature": options.temperature,
        "top_p": options.top_p,
        "stop": options.stop and list(options.stop),
        "response_format": write_response_format(options),
        "reasoning_effort": options.reasoning_effort,
    }
    items = [item for item in request.items if parent or not is_system(item)]
    body = {
        "inputs": list(_write_inputs(items, request.verbatim)),
        "completion_args": without_none(arguments) or None,
        "store": options.store,
        "stream": request.stream,
    }
    if parent:
        path = conversation_path(parent.id) + ("/restart" if parent.entry else "")
        return Outgoing("POST", path, without_none({"from_entry_id": parent.entry, **body}))
    tools = [_write_tool(tool) for tool in request.tools] or None
    start = {"model": request.model, "instructions": system_prompt(request), "tools": tools}
    return Outgoing("POST", "/conversations", without_none({**start, **body}))


def _write_inputs(items: Sequence[Item], verbatim: bool) -> Iterator[Object]:
    previous = None
    for item in items:
        if not (verbatim and item.raw and from_model(item)):
            yield write_input(item)
        elif item.raw is not previous:  # reasoning and text may have come in one entry
            yield dict(item.raw)
        previous = item.raw


def _write_choice(choice: ToolChoice | None) -> str | None:
    if choice is None:
        return None
    return "required" if choice.mode == "named" else choice.mode


def _write_tool(tool: Tool) -> Object:
    if tool.kind not in ("function", "custom"):
        return {"type": tool.kind}
    parameters = {"type": "object", "properties": {}} if tool.parameters is None else tool.parameters
    fields = {"description": tool.description or None, "parameters": parameters, "strict": tool.strict}
    return {"type": "function", "function": without_none({"name": tool.name, **fields})}


def read_request(path: str, body: Json) -> Request:
    route = _TURN.fullmatch(path)
    conversation_id, restarts = route.groups() if route else (None, None)
    if restarts:
        _check_form("restart", body)
    elif conversation_id:
        _check_form("append", body)
    else:
        _check_form("start", body)
    given, arguments = body.get("inputs"), as_object(body.get("completion_args"))
    choice = arguments.get("tool_choice")
    if choice == "any":
        choice = "required"
    entry = body["from_entry_id"] if restarts else None
    return Request(
        model=as_text(body.get("model")) or as_text(body.get("agent_id")),
        items=(Message("user", given),) if isinstance(given, str) else read_entries(objects(given)),
        instructions=body.get("instructions"),
        tools=tuple(map(_read_tool, objects(body.get("tools")))),
        options=Options(
            tool_choice=ToolChoice(choice) if choice else None,
            max_output_tokens=arguments.get("max_tokens"),
            temperature=arguments.get("temperature"),
            top_p=arguments.get("top_p"),
            store=body.get("store"),
            stop=read_stop_sequences(arguments.get("stop")),
            response_schema=read_response_format(arguments.get("response_format")),
            reasoning_effort=as_text(arguments.get("reasoning_effort")) or None,
        ),
        stream=bool(body.get("stream")),
        parent=Parent(unquote(conversation_id), entry) if conversation_id else None,
    )


def _check_form(kind: str, body: Json) -> None:
    for place, problem in SHAPES.problems(kind, body):
        raise Refusal(f"Invalid request: {problem}.", status=422, param=place or None)
    for field in _START_ONLY:
        if kind != "start" and field in body:
            message = f"Only the start of a conversation takes `{field}`."
            raise Refusal(message, status=422, param=field, code="extra_forbidden")


def _read_tool(raw: Object) -> Tool:
    kind = raw.get("type", "function")
    if kind != "function":
        return Tool(kind, kind=kind)
    function = raw["function"]
    return Tool(function["name"], as_text(function.get("description")), function["parameters"], function.get("strict"))


def check_history(items: Sequence[Item]) -> None:
    """As Mistral's chat API has it: each call has one result, before anything else is said."""
    for fault in pairing_faults(items):
        raise fault.refusal(_PAIRING[fault.kind].format(fault.call_id), "inputs")


def unknown_parent(conversation_id: str) -> Refusal:
    return Refusal(f"The conversation {conversation_id} was not found.", status=404, param="conversation_id")
