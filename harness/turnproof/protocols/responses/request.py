"""Writing and reading a Responses request, and refusing one as OpenAI does."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from turnproof.conversation import (
    Item,
    Message,
    Options,
    Parent,
    Reasoning,
    Request,
    Tool,
    ToolChoice,
    from_model,
    offered,
)
from turnproof.jsonio import Json, Object, as_list, as_object, as_text, dig, objects, without_none
from turnproof.protocols.base import Outgoing, Refusal
from turnproof.protocols.common import pairing_faults
from turnproof.protocols.open_calls import with_async_flags
from turnproof.protocols.responses.items import (
    LONGEST_ID,
    SHAPES,
    overlong_ids,
    read_item,
    read_tool,
    write_input,
    write_output,
)

_OF_COMPACTION = ("model", "instructions", "previous_response_id", "input")
_ENCRYPTED_REASONING = "reasoning.encrypted_content"


def write_request(request: Request) -> Outgoing:
    options, schema = request.options, request.options.response_schema
    body = {
        "model": request.model,
        "instructions": request.instructions,
        "previous_response_id": request.parent.id if request.parent else None,
        "conversation": request.conversation,
        "generate": None if request.generate else False,
        "input": list(_write_items(request)),
        "tools": [write_tool(tool) for tool in request.tools] or None,
        "tool_choice": write_choice(options.tool_choice, request.tools),
        "parallel_tool_calls": options.parallel_tool_calls,
        "max_output_tokens": options.max_output_tokens,
        "temperature": options.temperature,
        "top_p": options.top_p,
        "store": options.store,
        "text": {"format": {"type": "json_schema", "name": "answer", "schema": schema}} if schema else None,
        "reasoning": {"effort": options.reasoning_effort} if options.reasoning_effort else None,
        "include": [_ENCRYPTED_REASONING] if request.wants_reasoning else None,
        "stream": request.stream,
    }
    if request.compact:
        return Outgoing("POST", "/responses/compact", {key: body[key] for key in _OF_COMPACTION if body[key]})
    return Outgoing("POST", "/responses", without_none(body))


def _write_items(request: Request) -> Iterator[Object]:
    """Reasoning goes back under its id, which is required. OpenAI then wants the id of the item after it too."""
    follows_reasoning = False
    for item in request.items:
        keeps_id = bool(item.id) and from_model(item) and (follows_reasoning or isinstance(item, Reasoning))
        if item.raw and (item.raw_protocol == "responses" or (request.verbatim and from_model(item))):
            yield dict(item.raw)
        elif keeps_id and isinstance(item, Message):  # with an id it is an output message, which has more fields
            yield write_output(item)
        else:
            yield {**write_input(item), "id": item.id} if keeps_id else write_input(item)
        follows_reasoning = keeps_id and isinstance(item, Reasoning)


def write_tool(tool: Tool) -> Object:
    if tool.raw:
        return dict(tool.raw)
    if not tool.is_plain:
        return {"type": tool.kind}
    fields = {"description": tool.description or None, "parameters": tool.parameters, "strict": tool.strict}
    return without_none({"type": tool.kind, "name": tool.name, **fields})


def write_choice(choice: ToolChoice | None, tools: Sequence[Tool]) -> Json:
    if choice is None:
        return None
    if not choice.names:
        return choice.mode
    kinds = {tool.name: tool.kind for tool in tools}
    hosted = {tool.name for tool in tools if not tool.is_plain}
    named = []
    for name in choice.names:
        entry = {"type": kinds.get(name, "function")}
        if name not in hosted:  # a hosted tool is chosen by its type alone
            entry["name"] = name
        named.append(entry)
    if choice.mode == "named":
        return named[0]
    return {"type": "allowed_tools", "mode": choice.mode, "tools": named}


def read_request(path: str, body: Json) -> Request:
    compact = path.rstrip("/").endswith("/compact")
    SHAPES.require("compaction-request" if compact else "request", body)
    conversation = as_text(body.get("conversation")) or as_text(as_object(body.get("conversation")).get("id"))
    given = body.get("input")
    items = [Message("user", given)] if isinstance(given, str) else map(read_item, objects(given))
    parent, tools = body.get("previous_response_id"), tuple(map(read_tool, objects(body.get("tools"))))
    return Request(
        model=as_text(body.get("model")),
        items=tuple(with_async_flags(items, offered(tools, ()))),
        instructions=body.get("instructions"),
        tools=tools,
        options=Options(
            tool_choice=_read_choice(body.get("tool_choice"), tools),
            parallel_tool_calls=body.get("parallel_tool_calls"),
            max_output_tokens=body.get("max_output_tokens"),
            temperature=body.get("temperature"),
            top_p=body.get("top_p"),
            store=body.get("store"),
            response_schema=as_object(dig(body, ["text", "format", "schema"])) or None,
            reasoning_effort=as_text(dig(body, ["reasoning", "effort"])) or None,
        ),
        stream=bool(body.get("stream")),
        parent=Parent(parent) if parent else None,
        conversation=conversation or None,
        generate=body.get("generate") is not False,
        compact=compact,
        raw_choice=as_object(body.get("tool_choice")) or None,
        wants_reasoning=_ENCRYPTED_REASONING in as_list(body.get("include")),
    )


def _read_choice(raw: Json, tools: Sequence[Tool]) -> ToolChoice | None:
    if raw in ("auto", "none", "required"):
        return ToolChoice(raw)
    choice = as_object(raw)
    if choice.get("type") == "allowed_tools":
        names = tuple(_chosen(entry, tools) for entry in objects(choice.get("tools")))
        return ToolChoice("required" if choice.get("mode") == "required" else "auto", names)
    return ToolChoice("named", (_chosen(choice, tools),)) if choice else None


def _chosen(entry: Object, tools: Sequence[Tool]) -> str:
    """The name of the tool that an entry of `tool_choice` means."""
    kind = as_text(entry.get("type"))
    if kind in ("function", "custom", "namespace"):
        name = as_text(entry.get("name"))
        kinds = {tool.kind for tool in tools if tool.name == name}
        # A hosted tool has its type as its name. Choosing a function of that name must not match it.
        names_hosted_tool = kinds == {name} and name != kind
        return f"{kind} {name}" if names_hosted_tool else name
    # A hosted tool is chosen by its type, or by the type of another version of it.
    for family in ("web_search", "computer"):
        if kind.startswith(family):
            return next((tool.name for tool in tools if tool.kind.startswith(family)), kind)
    return kind


def read_spelt_tool(raw: Object) -> Tool:
    return read_request("", {"tools": [raw]}).tools[0]


def read_spelt_input(raw: Object) -> Sequence[Item]:
    return read_request("", {"input": [raw]}).items


def check_history(items: Sequence[Item]) -> None:
    """OpenAI accepts a result that is repeated or late, so those pass."""
    for index, item in enumerate(items):
        for field, value in overlong_ids(item):
            message = f"`input[{index}].{field}` has {len(value)} characters; the most is {LONGEST_ID}."
            raise Refusal(message, param=f"input[{index}].{field}", code="string_above_max_length")
    for fault in pairing_faults(items):
        if fault.kind == "empty":
            raise fault.refusal("A tool output has an empty `call_id`.", "input", "empty_string")
        if fault.kind == "unknown":
            raise fault.refusal(f"No tool call has the call_id {fault.call_id} of a tool output.", "input")
        if fault.kind == "missing":
            raise fault.refusal(f"The tool call {fault.call_id} has no tool output.", "input")


def unknown_parent(response_id: str) -> Refusal:
    message = f"The previous response {response_id} was not found."
    code = "previous_response_not_found"
    return Refusal(message, param="previous_response_id", code=code, kind="unknown-parent", subject=response_id)
