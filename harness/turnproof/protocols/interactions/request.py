"""Writing and reading a request for an interaction, and the histories that are refused."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import (
    Call,
    Item,
    Message,
    Options,
    Parent,
    Reasoning,
    Request,
    Result,
    Tool,
    ToolChoice,
    from_model,
    is_system,
)
from turnproof.jsonio import Json, Object, as_list, as_object, as_text, objects, without_none
from turnproof.protocols.base import Outgoing, Refusal
from turnproof.protocols.common import pairing_faults, read_stop_sequences, system_prompt
from turnproof.protocols.interactions.steps import SHAPES, read_steps, write_step

_PAIRING = {
    "empty": "A function result has an empty `call_id`.",
    "unknown": "No function call has the `call_id` {} of a function result.",
    "missing": "The function call {} has no result.",
}


def write_request(request: Request) -> Outgoing:
    options = request.options
    settings = {
        "tool_choice": options.tool_choice and _write_choice(options.tool_choice),
        "max_output_tokens": options.max_output_tokens,
        "temperature": options.temperature,
        "top_p": options.top_p,
        "stop_sequences": options.stop and list(options.stop),
        "thinking_level": options.reasoning_effort,
        "thinking_summaries": "auto" if request.wants_reasoning else None,
    }
    response_format = {"type": "text", "mime_type": "application/json", "schema": options.response_schema}
    body = {
        "model": request.model,
        "previous_interaction_id": request.parent and request.parent.id,
        "system_instruction": system_prompt(request),
        "input": list(_write_input(request)),
        "tools": [_write_tool(tool) for tool in request.tools] or None,
        "generation_config": without_none(settings) or None,
        "response_format": options.response_schema and response_format,
        "store": options.store,
        "stream": request.stream,
    }
    return Outgoing("POST", "/interactions", without_none(body))


def _write_input(request: Request) -> Iterator[Object]:
    tool_names: dict[str, str] = {}  # by call id
    previous = None
    for item in request.items:
        if isinstance(item, Call):
            tool_names[item.call_id] = item.name
        elif isinstance(item, Result):
            item = replace(item, name=tool_names.get(item.call_id, item.name))
        if request.verbatim and item.raw and from_model(item):
            if item.raw is not previous:  # several items may have come in one step
                yield dict(item.raw)
        elif not is_system(item):
            yield write_step(item)
        previous = item.raw


def _write_tool(tool: Tool) -> Object:
    fields = {"name": tool.name, "description": tool.description or None, "parameters": tool.parameters}
    return without_none({"type": "function", **fields})


def _write_choice(choice: ToolChoice) -> Json:
    mode = "any" if choice.mode in ("required", "named") else choice.mode
    return {"allowed_tools": {"mode": mode, "tools": list(choice.names)}} if choice.names else mode


def read_request(_path: str, body: Json) -> Request:
    SHAPES.require("request", body)
    settings, parent = as_object(body.get("generation_config")), body.get("previous_interaction_id")
    return Request(
        model=as_text(body.get("model")) or as_text(body.get("agent")),
        items=_read_input(body.get("input")),
        instructions=body.get("system_instruction"),
        tools=tuple(map(_read_tool, objects(body.get("tools")))),
        options=Options(
            tool_choice=_read_choice(settings.get("tool_choice")),
            max_output_tokens=settings.get("max_output_tokens"),
            temperature=settings.get("temperature"),
            top_p=settings.get("top_p"),
            store=body.get("store"),
            stop=read_stop_sequences(settings.get("stop_sequences")),
            response_schema=_read_response_schema(body),
            reasoning_effort=as_text(settings.get("thinking_level")) or None,
        ),
        stream=bool(body.get("stream")),
        parent=Parent(parent) if parent else None,
        wants_reasoning=settings.get("thinking_summaries") == "auto",
    )


def _read_input(given: Json) -> tuple[Item, ...]:
    if isinstance(given, str):
        return (Message("user", given),)
    return read_steps([given] if isinstance(given, dict) else objects(given), "user")


def _read_tool(raw: Object) -> Tool:
    if raw["type"] != "function":
        return Tool(raw["type"], kind=raw["type"], raw=raw)
    return Tool(raw["name"], as_text(raw.get("description")), raw.get("parameters"), raw=raw)


def _read_choice(given: Json) -> ToolChoice | None:
    if not given:
        return None
    allowed = as_object(as_object(given).get("allowed_tools"))
    mode, names = allowed.get("mode", given), tuple(map(as_text, as_list(allowed.get("tools"))))
    if mode == "any":
        return ToolChoice("named" if len(names) == 1 else "required", names)
    return ToolChoice("none") if mode == "none" else ToolChoice("auto", names)


def _read_response_schema(body: Object) -> Object | None:
    given = body.get("response_format")
    if body.get("response_mime_type") and "schema" not in as_object(given):  # the older form: the schema itself
        return as_object(given) or None
    for response_format in objects(given if isinstance(given, list) else [given]):
        if schema := as_object(response_format.get("schema")):
            return schema
    return None


def check_history(items: Sequence[Item]) -> None:
    """Nothing is known of a result that is repeated or late, so those pass."""
    for item in items:
        if isinstance(item, Reasoning) and not item.signature:
            raise Refusal("A thought has no `signature`.", param="input", kind="unsigned-reasoning")
    for fault in pairing_faults(items):
        if fault.kind in _PAIRING:
            raise fault.refusal(_PAIRING[fault.kind].format(fault.call_id), "input")


def unknown_parent(interaction_id: str) -> Refusal:
    message = f"The previous interaction {interaction_id} was not found."
    return Refusal(message, status=404, param="previous_interaction_id")
