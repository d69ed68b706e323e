"""Writing and reading a request to Ollama's `/api/chat`."""

from __future__ import annotations

from turnproof.conversation import Message, Options, Request, Tool
from turnproof.jsonio import Json, Object, as_int, as_object, as_text, objects, without_none
from turnproof.protocols.base import Outgoing
from turnproof.protocols.common import read_stop_sequences
from turnproof.protocols.ollama.history import SHAPES, read_messages, write_messages

PATH = "/api/chat"


def serves(path: str) -> bool:
    return path.rstrip("/").endswith(PATH)


def write_request(request: Request) -> Outgoing:
    options, effort = request.options, request.options.reasoning_effort
    system = [Message("system", request.instructions)] if request.instructions else []
    sampling = {
        "num_predict": options.max_output_tokens,
        "temperature": options.temperature,
        "top_p": options.top_p,
        "stop": options.stop and list(options.stop),
    }
    body = {
        "model": request.model,
        "messages": write_messages([*system, *request.items]),
        "tools": [_write_tool(tool) for tool in request.tools] or None,
        "format": options.response_schema,
        "think": False if effort == "none" else effort or request.wants_reasoning or None,
        "options": without_none(sampling) or None,
        "stream": request.stream,
    }
    return Outgoing("POST", PATH, without_none(body))


def _write_tool(tool: Tool) -> Object:
    function = {"name": tool.name, "description": tool.description or None, "parameters": tool.parameters}
    return {"type": "function", "function": without_none(function)}


def read_request(_path: str, body: Json) -> Request:
    SHAPES.require("request", body)
    sampling, think = as_object(body.get("options")), body.get("think")
    limit = as_int(sampling.get("num_predict"))
    return Request(
        model=body["model"],
        items=read_messages(objects(body.get("messages"))),
        tools=tuple(map(_read_tool, objects(body.get("tools")))),
        options=Options(
            max_output_tokens=limit if limit and limit > 0 else None,
            temperature=sampling.get("temperature"),
            top_p=sampling.get("top_p"),
            stop=read_stop_sequences(sampling.get("stop")),
            response_schema=as_object(body.get("format")) or None,
            reasoning_effort="on" if think is True else as_text(think) or None,  # most of its models have no grades
        ),
        stream=body.get("stream") is not False,
        wants_reasoning=bool(think),
    )


def _read_tool(raw: Object) -> Tool:
    function = as_object(raw.get("function"))
    name, description = as_text(function.get("name")), as_text(function.get("description"))
    return Tool(name, description, as_object(function.get("parameters")) or None, raw=raw)
