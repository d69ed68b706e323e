"""Reading what a chat template was given. It is close to a Chat request, with arguments as objects."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.conversation import Item, Options, Request, Tool
from turnproof.jsonio import Json, Object, as_object, as_text, objects
from turnproof.protocols.chat.history import read_message
from turnproof.protocols.common import read_stop_sequences


def read_request(_path: str, body: Json) -> Request:
    body = as_object(body)
    messages = enumerate(objects(body.get("messages")))
    return Request(
        model="",
        items=tuple(item for group, raw in messages for item in _read_message(raw, group)),
        tools=tuple(map(_read_tool, objects(body.get("tools")))),
        options=Options(
            max_output_tokens=body.get("max_tokens"),
            temperature=body.get("temperature"),
            top_p=body.get("top_p"),
            stop=read_stop_sequences(body.get("stop")),
            reasoning_effort=as_text(as_object(body.get("template_options")).get("reasoning_effort")) or None,
        ),
        stream=True,
    )


def _read_message(raw: Object, group: int) -> Iterator[Item]:
    return read_message({"role": "user", **raw, "tool_call_id": as_text(raw.get("tool_call_id"))}, group)


def _read_tool(raw: Object) -> Tool:
    function = as_object(raw.get("function"))
    name, description = as_text(function.get("name")), as_text(function.get("description"))
    return Tool(name, description, function.get("parameters"), raw=raw)
