"""Writing and reading a Converse request. Its path names the model, and says whether to stream."""

from __future__ import annotations

import re
from urllib.parse import quote, unquote

from turnproof.conversation import Call, Item, Options, Request, Result, Tool, ToolChoice
from turnproof.jsonio import Json, Object, as_object, as_text, dig, objects, parse_or_none, without_none, write
from turnproof.protocols.base import Outgoing, Refusal
from turnproof.protocols.bedrock.history import SHAPES, read_message, write_messages
from turnproof.protocols.common import read_stop_sequences, several_texts, system_prompt, thinking_budget

_PATH = re.compile(r"/model/(.+)/converse(-stream)?/?\Z")


def serves(path: str) -> bool:
    return bool(_PATH.search(path))


def own_path(path: str) -> str:
    """A colon in the model's id may or may not be escaped."""
    return unquote(path[path.index("/model/") :])


def write_request(request: Request) -> Outgoing:
    options, system, budget = request.options, system_prompt(request), thinking_budget(request)
    sampling = {
        "maxTokens": options.max_output_tokens,
        "temperature": options.temperature,
        "topP": options.top_p,
        "stopSequences": options.stop and list(options.stop),
    }
    schema = options.response_schema and {"jsonSchema": {"name": "answer", "schema": write(options.response_schema)}}
    output = {"textFormat": schema and {"type": "json_schema", "structure": schema}, "effort": options.reasoning_effort}
    body = {
        "system": system and [{"text": system}],
        "messages": write_messages(request.items),
        "toolConfig": _write_tools(request),
        "inferenceConfig": without_none(sampling) or None,
        "outputConfig": without_none(output) or None,
        "additionalModelRequestFields": budget and {"thinking": {"type": "enabled", "budget_tokens": budget}},
    }
    action = "converse-stream" if request.stream else "converse"
    path = f"/model/{quote(request.model, safe='')}/{action}"
    return Outgoing("POST", path, without_none(body))


def _write_tools(request: Request) -> Object | None:
    """A history of calls is refused without tools, so then the tools that were called are declared."""
    called = dict.fromkeys(item.name for item in request.items if isinstance(item, Call))
    tools = request.tools or [Tool(name) for name in called]
    if not tools:
        return None
    specs = [_write_tool(tool) for tool in tools]
    return without_none({"tools": specs, "toolChoice": _write_choice(request.options.tool_choice)})


def _write_choice(choice: ToolChoice | None) -> Object | None:
    """Converse has no way to say `none`."""
    if choice is None or choice.mode == "none":
        return None
    if choice.mode == "named":
        return {"tool": {"name": choice.names[0]}}
    return {"any": {}} if choice.mode == "required" else {"auto": {}}


def _write_tool(tool: Tool) -> Object:
    schema = {"json": {"type": "object", **(tool.parameters or {"properties": {}})}}
    spec = {"name": tool.name, "description": tool.description or None, "inputSchema": schema, "strict": tool.strict}
    return {"toolSpec": without_none(spec)}


def read_request(path: str, body: Json) -> Request:
    SHAPES.require("request", body)
    route, sampling = _PATH.search(path), as_object(body.get("inferenceConfig"))
    config, extra = as_object(body.get("toolConfig")), as_object(body.get("additionalModelRequestFields"))
    items: list[Item] = []
    for group, raw in enumerate(objects(body.get("messages"))):
        items += read_message(raw, group)
    if not config and any(isinstance(item, Call | Result) for item in items):
        message = "The toolConfig field must be defined when using toolUse and toolResult content blocks."
        raise Refusal(message, param="toolConfig", kind="no-tools")
    serial = dig(extra, ["tool_choice", "disable_parallel_tool_use"])
    system_texts = [as_text(part["text"]) for part in objects(body.get("system")) if "text" in part]
    return Request(
        model=unquote(route[1]) if route else "",
        items=tuple(items),
        instructions="\n\n".join(system_texts) or None,
        tools=tuple(_read_tool(raw) for raw in objects(config.get("tools")) if "cachePoint" not in raw),
        options=Options(
            tool_choice=_read_choice(as_object(config.get("toolChoice")), as_object(extra.get("tool_choice"))),
            parallel_tool_calls=None if serial is None else not serial,
            max_output_tokens=sampling.get("maxTokens"),
            temperature=sampling.get("temperature"),
            top_p=sampling.get("topP"),
            stop=read_stop_sequences(sampling.get("stopSequences")),
            response_schema=_read_schema(body, extra),
            reasoning_effort=_read_effort(body, extra),
        ),
        stream=bool(route and route[2]),
        wants_reasoning=any(dig(extra, [name, "type"]) not in (None, "disabled") for name in _THINKING_FIELDS),
        instruction_parts=several_texts(body.get("system")),
    )


# Each family of models takes these in its own words, among the additional fields.
_THINKING_FIELDS = ("thinking", "reasoning_config", "reasoningConfig")
_EFFORTS = (["output_config", "effort"], ["reasoningConfig", "maxReasoningEffort"], ["reasoning_effort"])


def _read_effort(body: Object, extra: Object) -> str | None:
    given = (dig(body, ["outputConfig", "effort"]), *(dig(extra, place) for place in _EFFORTS))
    return next(filter(None, map(as_text, given)), None)


def _read_schema(body: Object, extra: Object) -> Object | None:
    text = as_text(dig(body, ["outputConfig", "textFormat", "structure", "jsonSchema", "schema"]))
    return as_object(parse_or_none(text) or dig(extra, ["output_config", "format", "schema"])) or None


def _read_tool(raw: Object) -> Tool:
    if "toolSpec" not in raw:
        name = as_text(dig(raw, ["systemTool", "name"]))
        return Tool(name, kind=name or "systemTool", raw=raw)
    spec = raw["toolSpec"]
    return Tool(
        spec["name"], as_text(spec.get("description")), spec["inputSchema"]["json"], spec.get("strict"), raw=raw
    )


def _read_choice(own: Object, of_model: Object) -> ToolChoice | None:
    """Claude also takes its own form of it."""
    kind = next(iter(own), of_model.get("type"))
    if kind == "tool":
        return ToolChoice("named", (as_text(dig(own, ["tool", "name"]) or of_model.get("name")),))
    return {"auto": ToolChoice("auto"), "any": ToolChoice("required"), "none": ToolChoice("none")}.get(as_text(kind))
