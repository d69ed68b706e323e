"""Writing and reading a Chat Completions request."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from turnproof.conversation import Call, Item, Options, Request, Result, Tool, ToolChoice
from turnproof.jsonio import Json, Object, as_object, as_text, objects, without_none
from turnproof.protocols.base import Outgoing
from turnproof.protocols.chat.history import SHAPES, read_message, write_messages
from turnproof.protocols.common import read_response_format, read_stop_sequences, write_response_format


def write_request(request: Request) -> Outgoing:
    options, mistral = request.options, request.flavour == "mistral"
    system = [] if request.instructions is None else [{"role": "system", "content": request.instructions}]
    # Mistral refuses fields that it does not know, and reports usage unasked.
    asks_usage = request.stream and request.wants_usage and not mistral
    body = {
        "model": request.model,
        "messages": [*system, *write_messages(request.items, mistral=mistral, verbatim=request.verbatim)],
        "tools": [_write_tool(tool, mistral) for tool in request.tools] or None,
        "tool_choice": _write_choice(options.tool_choice, request.tools),
        "parallel_tool_calls": options.parallel_tool_calls,
        "max_tokens" if mistral else "max_completion_tokens": options.max_output_tokens,
        "temperature": options.temperature,
        "top_p": options.top_p,
        "stop": options.stop and list(options.stop),
        "response_format": write_response_format(options),
        "reasoning_effort": options.reasoning_effort,
        "stream": request.stream,
        "stream_options": {"include_usage": True} if asks_usage else None,
    }
    return Outgoing("POST", "/chat/completions", without_none(body))


def _write_tool(tool: Tool, mistral: bool) -> Object:
    if tool.raw_protocol == "chat":
        return dict(tool.raw or {})
    if not tool.is_plain:
        return {"type": tool.kind}
    parameters = {"type": "object", "properties": {}} if mistral and tool.parameters is None else tool.parameters
    fields = {"description": tool.description or None, "parameters": parameters, "strict": tool.strict}
    return {"type": tool.kind, tool.kind: without_none({"name": tool.name, **fields})}


def _write_choice(choice: ToolChoice | None, tools: Sequence[Tool]) -> Json:
    if choice is None:
        return None
    if not choice.names:
        return choice.mode
    custom_names = {tool.name for tool in tools if tool.kind == "custom"}
    named: list[Object] = []
    for name in choice.names:
        kind = "custom" if name in custom_names else "function"
        named.append({"type": kind, kind: {"name": name}})
    if choice.mode == "named":
        return named[0]
    return {"type": "allowed_tools", "allowed_tools": {"mode": choice.mode, "tools": named}}


def read_request(_path: str, body: Json) -> Request:
    SHAPES.require("request", body)
    items: list[Item] = []
    for group, raw in enumerate(body["messages"]):
        items += read_message(raw, group)
    tools = [_read_tool(raw) for raw in objects(body.get("tools"))]
    if body.get("web_search_options") is not None:
        tools.append(Tool("web_search", kind="web_search"))
    limit = body.get("max_completion_tokens")
    stream = bool(body.get("stream"))
    return Request(
        model=as_text(body.get("model")),
        items=_mark_custom_results(items),
        tools=tuple(tools),
        options=Options(
            tool_choice=_read_choice(body.get("tool_choice")),
            parallel_tool_calls=body.get("parallel_tool_calls"),
            max_output_tokens=body.get("max_tokens") if limit is None else limit,
            temperature=body.get("temperature"),
            top_p=body.get("top_p"),
            stop=read_stop_sequences(body.get("stop")),
            response_schema=read_response_format(body.get("response_format")),
            reasoning_effort=as_text(body.get("reasoning_effort")) or None,
        ),
        stream=stream,
        wants_reasoning=body.get("reasoning_effort") not in (None, "none"),
        wants_usage=not stream or as_object(body.get("stream_options")).get("include_usage") is True,
    )


def _mark_custom_results(items: Sequence[Item]) -> tuple[Item, ...]:
    """A tool message does not say which kind of tool it answers for."""
    custom = {item.call_id for item in items if isinstance(item, Call) and item.custom}
    marked = []
    for item in items:
        if isinstance(item, Result) and item.call_id in custom:
            item = replace(item, custom=True)
        marked.append(item)
    return tuple(marked)


def _declared(raw: Object) -> tuple[str, Object]:
    kind = as_text(raw.get("type")) or "function"  # Mistral's default
    return kind, as_object(raw.get(kind))


def _name(raw: Object) -> str:
    kind, fields = _declared(raw)
    return as_text(fields.get("name", kind))


def _read_tool(raw: Object) -> Tool:
    kind, fields = _declared(raw)
    strict = fields.get("strict")
    return Tool(
        name=_name(raw),
        description=as_text(fields.get("description")),
        parameters=fields.get("parameters") if kind == "function" else None,
        strict=strict if isinstance(strict, bool) else None,
        kind=kind,
        raw=raw,
    )


def read_spelt_tool(raw: Object) -> Tool:
    return read_request("", {"messages": [{"role": "user", "content": ""}], "tools": [raw]}).tools[0]


def read_spelt_input(raw: Object) -> Sequence[Item]:
    return read_request("", {"messages": [raw]}).items


def _read_choice(raw: Json) -> ToolChoice | None:
    if raw == "any":  # Mistral's word
        return ToolChoice("required")
    if not isinstance(raw, dict):
        return ToolChoice(raw) if raw else None
    kind, fields = _declared(raw)
    if kind == "allowed_tools":
        return ToolChoice(fields["mode"], tuple(map(_name, objects(fields["tools"]))))
    return ToolChoice("named", (_name(raw),))
