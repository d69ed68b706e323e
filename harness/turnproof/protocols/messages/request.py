"""Writing and reading a Messages request."""

from __future__ import annotations

import re
from collections.abc import Sequence
from urllib.parse import unquote

from turnproof.conversation import Item, Options, Request, Tool, ToolChoice
from turnproof.jsonio import Json, Object, as_object, as_text, objects, without_none
from turnproof.protocols.base import Outgoing
from turnproof.protocols.common import read_stop_sequences, several_texts, system_prompt, thinking_budget
from turnproof.protocols.messages.history import SHAPES, read_message, read_text, write_messages

_VERSION = "2023-06-01"
_DEFAULT_LIMIT = 1024
_CHOICE_TYPES = {"auto": "auto", "none": "none", "required": "any", "named": "tool"}
_OTHER_MESSAGES = re.compile(r"/(threads|conversations)/[^/]+/messages")  # OpenAI's and Mistral's
_ON_VERTEX = re.compile(r"/publishers/anthropic/models/(?!count-tokens)([^/]+)(?::|%3[Aa])(?:streamR|r)awPredict\Z")


def serves(path: str) -> bool:
    if _ON_VERTEX.search(path):
        return True
    return path.rstrip("/").endswith("/messages") and not _OTHER_MESSAGES.search(path)


def write_request(request: Request) -> Outgoing:
    options, budget = request.options, thinking_budget(request)
    default_limit = _DEFAULT_LIMIT + (budget or 0)
    output_format = options.response_schema and {"type": "json_schema", "schema": options.response_schema}
    body = {
        "model": request.model,
        "system": system_prompt(request),
        "messages": write_messages(request.items, verbatim=request.verbatim),
        "tools": [_write_tool(tool) for tool in request.tools] or None,
        "tool_choice": _write_choice(request),
        "max_tokens": default_limit if options.max_output_tokens is None else options.max_output_tokens,
        "thinking": {"type": "enabled", "budget_tokens": budget} if budget else None,
        "temperature": options.temperature,
        "top_p": options.top_p,
        "stop_sequences": options.stop and list(options.stop),
        "output_config": without_none({"format": output_format, "effort": options.reasoning_effort}) or None,
        "stream": request.stream,
    }
    return Outgoing("POST", "/messages", without_none(body), {"anthropic-version": _VERSION})


def _write_tool(tool: Tool) -> Object:
    if tool.raw_protocol == "messages":
        return dict(tool.raw or {})
    if not tool.is_plain:
        return {"type": tool.kind, "name": tool.name}
    schema = {"type": "object", **(tool.parameters or {"properties": {}})}
    fields = {"description": tool.description or None, "input_schema": schema, "strict": tool.strict}
    return without_none({"name": tool.name, **fields})


def _write_choice(request: Request) -> Object | None:
    choice, parallel = request.options.tool_choice, request.options.parallel_tool_calls
    if choice is None and (parallel is None or not request.tools):
        return None
    mode = choice.mode if choice else "auto"
    fields = {
        "type": _CHOICE_TYPES[mode],
        "name": choice.names[0] if choice and mode == "named" else None,
        "disable_parallel_tool_use": None if parallel is None or mode == "none" else not parallel,
    }
    return without_none(fields)


def read_request(path: str, body: Json) -> Request:
    SHAPES.require("request", body)
    on_vertex = _ON_VERTEX.search(path)
    choice = as_object(body.get("tool_choice"))
    serial = choice.get("disable_parallel_tool_use")
    output = as_object(body.get("output_config"))
    output_format = output.get("format") or body.get("output_format")  # the second is its older place
    return Request(
        model=unquote(on_vertex[1]) if on_vertex else as_text(body.get("model")),
        items=tuple(item for group, raw in enumerate(body["messages"]) for item in read_message(raw, group)),
        instructions=read_text(body.get("system"), "\n\n") or None,
        tools=_read_tools(body),
        options=Options(
            tool_choice=_read_choice(choice),
            parallel_tool_calls=None if serial is None else not serial,
            max_output_tokens=body["max_tokens"],
            temperature=body.get("temperature"),
            top_p=body.get("top_p"),
            stop=read_stop_sequences(body.get("stop_sequences")),
            response_schema=as_object(as_object(output_format).get("schema")) or None,
            reasoning_effort=as_text(output.get("effort")) or None,
        ),
        stream=bool(body.get("stream")),
        wants_reasoning=as_object(body.get("thinking")).get("type") not in (None, "disabled"),
        instruction_parts=several_texts(body.get("system")),
    )


def _read_tools(body: Object) -> tuple[Tool, ...]:
    """In the first beta of MCP, a server needs no toolset."""
    tools = tuple(map(_read_tool, objects(body.get("tools"))))
    if body.get("mcp_servers") and all(tool.kind != "mcp_toolset" for tool in tools):
        return (*tools, Tool("mcp_toolset", kind="mcp_toolset"))
    return tools


def _read_tool(raw: Object) -> Tool:
    # "custom" is Anthropic's word for a tool of the client's, whose input has a schema.
    kind = "function" if raw.get("type") in (None, "custom") else raw["type"]
    strict = raw.get("strict")
    return Tool(
        name=as_text(raw.get("name", kind)),
        description=as_text(raw.get("description")),
        parameters=raw["input_schema"] if kind == "function" else None,
        strict=strict if isinstance(strict, bool) else None,
        kind=kind,
        raw=raw,
    )


def read_spelt_tool(raw: Object) -> Tool:
    return read_request("", {"max_tokens": 1, "messages": [{"role": "user", "content": ""}], "tools": [raw]}).tools[0]


def read_spelt_input(raw: Object) -> Sequence[Item]:
    return read_request("", {"max_tokens": 1, "messages": [raw]}).items


def _read_choice(raw: Object) -> ToolChoice | None:
    if raw.get("type") == "tool":
        return ToolChoice("named", (raw["name"],))
    if raw.get("type") == "any":
        return ToolChoice("required")
    return ToolChoice(raw["type"]) if raw else None
