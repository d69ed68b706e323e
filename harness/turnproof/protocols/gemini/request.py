"""Writing and reading a Gemini request. Its path names the model, and says whether to stream."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote, unquote

from turnproof.conversation import Options, Request, Tool, ToolChoice
from turnproof.jsonio import Json, Object, as_list, as_object, as_text, dig, objects, without_none
from turnproof.protocols.base import Outgoing
from turnproof.protocols.common import check_tools, read_stop_sequences, several_texts, system_prompt
from turnproof.protocols.gemini.fields import in_one_spelling
from turnproof.protocols.gemini.history import SHAPES, read_contents, write_contents
from turnproof.protocols.gemini.schemas import as_json_schema
from turnproof.protocols.models import is_among
from turnproof.protocols.vendor_checks import RequestPart, places, values_at

_PATH = re.compile(r"/(?:models|tunedModels|endpoints)/(.+)(?::|%3[Aa])(streamG|g)enerateContent/?\Z")
_MODES = {"auto": "AUTO", "none": "NONE", "required": "ANY", "named": "ANY"}
_MODES_BY_NUMBER = {1: "AUTO", 2: "ANY", 3: "NONE"}
_BUDGETS = {"none": 0, "minimal": 512, "low": 1024, "medium": 8192, "high": 24576}


def serves(path: str) -> bool:
    return bool(_PATH.search(path))


def own_path(path: str) -> str:
    return unquote(route[0] if (route := _PATH.search(path)) else path)


def write_request(request: Request) -> Outgoing:
    options, system = request.options, system_prompt(request)
    thinking = {"includeThoughts": request.wants_reasoning or None, **_write_effort(request)}
    settings = {
        "maxOutputTokens": options.max_output_tokens,
        "temperature": options.temperature,
        "topP": options.top_p,
        "stopSequences": options.stop and list(options.stop),
        "responseMimeType": options.response_schema and "application/json",
        "responseJsonSchema": options.response_schema,
        "thinkingConfig": without_none(thinking) or None,
    }
    body = {
        "systemInstruction": system and {"parts": [{"text": system}]},
        "contents": write_contents(request.items),
        "tools": [{"functionDeclarations": list(map(_write_tool, request.tools))}] if request.tools else None,
        "toolConfig": options.tool_choice and {"functionCallingConfig": _write_choice(options.tool_choice)},
        "generationConfig": without_none(settings) or None,
    }
    action = "streamGenerateContent?alt=sse" if request.stream else "generateContent"
    return Outgoing("POST", f"/models/{quote(request.model.removeprefix('models/'))}:{action}", without_none(body))


def _write_effort(request: Request) -> Object:
    """Before version 3 there are only budgets, and there is no level for none at all."""
    effort = request.options.reasoning_effort
    if effort == "none" or (effort and is_among(request.model, ["gemini-2"])):
        return {"thinkingBudget": _BUDGETS.get(effort, _BUDGETS["high"])}
    return {"thinkingLevel": effort}


def _write_tool(tool: Tool) -> Object:
    declared = {"name": tool.name, "description": tool.description or None, "parametersJsonSchema": tool.parameters}
    return without_none(declared)


def _write_choice(choice: ToolChoice) -> Object:
    mode = "VALIDATED" if choice.mode == "auto" and choice.names else _MODES[choice.mode]
    return without_none({"mode": mode, "allowedFunctionNames": list(choice.names) or None})


def read_request(path: str, given: Json) -> Request:
    body, route = in_one_spelling(given), _PATH.search(path)
    SHAPES.require("request", body)
    settings, system = as_object(body.get("generationConfig")), dig(body, ["systemInstruction", "parts"])
    thinking = as_object(settings.get("thinkingConfig"))
    # A budget is the older way to say how hard to think.
    effort = as_text(thinking.get("thinkingLevel")).lower() or ("budget" if thinking.get("thinkingBudget") else None)
    return Request(
        model=unquote(route[1]) if route else "",
        items=read_contents(body["contents"]),
        instructions="\n\n".join(as_text(part.get("text")) for part in objects(system)) or None,
        tools=tuple(_read_tools(objects(body.get("tools")))),
        options=Options(
            tool_choice=_read_choice(as_object(dig(body, ["toolConfig", "functionCallingConfig"]))),
            max_output_tokens=settings.get("maxOutputTokens"),
            temperature=settings.get("temperature"),
            top_p=settings.get("topP"),
            stop=read_stop_sequences(settings.get("stopSequences")),
            response_schema=_schema_in(settings, "responseJsonSchema", "responseSchema"),
            reasoning_effort=effort,
        ),
        stream=bool(route and route[2] == "streamG"),
        wants_reasoning=bool(thinking.get("includeThoughts")),
        instruction_parts=several_texts(system),
    )


def _schema_in(fields: Object, whole: str, subset: str) -> Object | None:
    return as_object(fields.get(whole)) or as_json_schema(fields.get(subset)) or None


def _read_tools(entries: Sequence[Object]) -> Iterator[Tool]:
    """One entry of `tools` may declare several functions, and name hosted tools beside them."""
    for entry in entries:
        for declared in objects(entry.get("functionDeclarations")):
            schema = _schema_in(declared, "parametersJsonSchema", "parameters")
            yield Tool(declared["name"], as_text(declared.get("description")), schema, raw=declared)
        for kind in entry:
            if kind != "functionDeclarations":
                yield Tool(kind, kind=kind, raw=entry)


def _read_choice(raw: Object) -> ToolChoice | None:
    given, names = raw.get("mode"), tuple(map(as_text, as_list(raw.get("allowedFunctionNames"))))
    mode = _MODES_BY_NUMBER.get(given) if isinstance(given, int) else as_text(given).upper()
    if mode == "ANY":
        return ToolChoice("named" if len(names) == 1 else "required", names)
    if mode == "NONE":
        return ToolChoice("none")
    return ToolChoice("auto", names) if raw else None


def check_declarations(tools: Sequence[Tool], choice: ToolChoice | None) -> None:
    check_tools(tools, choice, longest_name=128, marks="_-.:")


def choice_without_tools(given: Object) -> Iterator[RequestPart]:
    """Cached content may hold the declarations."""
    body = in_one_spelling(given)
    if not (body.get("cachedContent") or values_at(body, "tools[].functionDeclarations[]")):
        yield from places(body, "toolConfig.functionCallingConfig")
