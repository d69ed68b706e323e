"""OpenTelemetry spans of calls to a model: OTLP JSON, or what the console exporter prints.

The messages are taken from `gen_ai.input.messages` and `gen_ai.output.messages`, from the older events such as
`gen_ai.user.message` and `gen_ai.choice`, or from numbered attributes such as `gen_ai.prompt.0.content` and
`llm.input_messages.0.message.content`. A span does not hold what crossed the wire, so only the conversation is judged:
its texts, calls and results.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from turnproof import protocols
from turnproof.cassette.loading import Malformed
from turnproof.cassette.readers.bodies import Logged, logged_exchange, seconds_of, status_in_words
from turnproof.cassette.readers.parts import Format, Pending, bytes_of, text_of
from turnproof.conversation import Call, Failure, Item, Message, Options, Reply, Request, Result, Stop, Tool, Usage
from turnproof.jsonio import Json, Object, as_list, as_object, as_text, dig, objects, parse_or_none
from turnproof.protocols.delivery import DEFAULT
from turnproof.wire import Exchange

_CALLS_OF_A_MODEL = ("chat", "generate_content", "text_completion")
_NUMBERED_INPUT = ("gen_ai.prompt.", "llm.input_messages.")
_NUMBERED_OUTPUT = ("gen_ai.completion.", "llm.output_messages.")
_MOST_TOKENS = 4096  # for a protocol that demands a limit, where the span has none
_NO_MESSAGES = (
    "is a span without the messages. Most instrumentations keep them only with "
    "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT set"
)


def _spans(documents: Sequence[Json]) -> Iterator[Object]:
    for document in objects(list(documents)):
        for resource in objects(document.get("resourceSpans")):
            for scope in objects(resource.get("scopeSpans")):
                yield from objects(scope.get("spans"))
        if "attributes" in document and "name" in document:
            yield document


def _attributes(holder: Object) -> Object:
    given = holder.get("attributes")
    return given if isinstance(given, dict) else _mapping(given)


def _mapping(pairs: Json) -> Object:
    return {as_text(pair.get("key")): _value(as_object(pair.get("value"))) for pair in objects(pairs)}


def _value(typed: Object) -> Json:
    """OTLP wraps each value in an object that names its type."""
    if "arrayValue" in typed:
        return [_value(each) for each in objects(dig(typed, ["arrayValue", "values"]))]
    if "kvlistValue" in typed:
        return _mapping(dig(typed, ["kvlistValue", "values"]))
    if "intValue" in typed:
        return _count(typed["intValue"])
    return next(iter(typed.values()), None)


def _count(value: Json) -> int:
    text = text_of(value)
    return int(text) if text.isdecimal() and len(text) < 20 else 0


def _is_call_of_model(span: Object) -> bool:
    """The span of an agent repeats the messages of the calls within it."""
    attributes = _attributes(span)
    if operation := attributes.get("gen_ai.operation.name"):
        return operation in _CALLS_OF_A_MODEL
    return "gen_ai.request.model" in attributes or attributes.get("openinference.span.kind") == "LLM"


def _read(documents: Sequence[Json]) -> Iterator[Pending]:
    spans = filter(_is_call_of_model, _spans(documents))
    for span in sorted(spans, key=lambda span: seconds_of(span.get("start_time", span.get("startTimeUnixNano"))) or 0):
        yield partial(_exchange, span)


def _exchange(span: Object) -> Exchange:
    """The span's conversation is written in its vendor's protocol, as a client and a server might have sent it."""
    attributes = dict(_attributes(span))
    for event in objects(span.get("events")):
        if event.get("name") in ("gen_ai.client.inference.operation.details", "exception"):
            attributes |= _attributes(event)
    inputs, outputs = _messages(span, attributes)
    if not inputs:
        raise Malformed(_NO_MESSAGES)

    vendor = as_text(attributes.get("gen_ai.provider.name") or attributes.get("gen_ai.system")).lower()
    protocol = protocols.by_name("messages" if vendor == "anthropic" else "chat")
    limit = _count(attributes.get("gen_ai.request.max_tokens")) or (_MOST_TOKENS if vendor == "anthropic" else None)
    request = Request(
        model=as_text(attributes.get("gen_ai.request.model")) or "unknown",
        items=tuple(item for message in inputs for item in _items(message)),
        instructions=_text(_structured(attributes, "gen_ai.system_instructions")) or None,
        tools=tuple(map(_tool, objects(_structured(attributes, "gen_ai.tool.definitions")))),
        options=Options(max_output_tokens=limit),
    )
    outgoing = protocol.client_side.write_request(request)
    sent = Logged(url=protocol.root + outgoing.path, body=outgoing.body)
    if failure := _failure(span, attributes):
        return logged_exchange(sent, Logged(body=protocol.model_side.write_error(failure), status=failure.status))
    if not outputs:
        return logged_exchange(sent, Logged())
    reply = _reply(outputs[0], attributes)
    reply = replace(reply, id=reply.id or protocol.model_side.new_id("reply", request))
    return logged_exchange(sent, Logged(body=protocol.model_side.write_reply(reply, request, DEFAULT)))


def _structured(attributes: Object, name: str) -> Json:
    value = attributes.get(name)
    if not (isinstance(value, str) and value.startswith(("[", "{"))):
        return value
    if (parsed := parse_or_none(value)) is None:
        raise Malformed(f"is a span whose `{name}` is cut short. Raise OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT")
    return parsed


def _messages(span: Object, attributes: Object) -> tuple[list[Object], list[Object]]:
    """Those that were sent, and those that came back."""
    inputs = objects(_structured(attributes, "gen_ai.input.messages") or _structured(attributes, "gen_ai.prompt"))
    outputs = objects(_structured(attributes, "gen_ai.output.messages") or _structured(attributes, "gen_ai.completion"))
    inputs = inputs or _numbered(attributes, _NUMBERED_INPUT)
    outputs = outputs or _numbered(attributes, _NUMBERED_OUTPUT)
    if inputs:
        return inputs, outputs
    for event in objects(span.get("events")):
        name, fields = as_text(event.get("name")), _attributes(event)
        body = as_object(_structured(fields, "gen_ai.event.content")) or fields
        if name == "gen_ai.choice":
            outputs.append({**body, **as_object(_structured(body, "message"))})
        elif name.startswith("gen_ai.") and name.endswith(".message"):
            inputs.append({"role": name.split(".")[1], **body})
    return inputs, outputs


def _numbered(attributes: Object, prefixes: Sequence[str]) -> list[Object]:
    """The list that attributes such as `gen_ai.prompt.0.role` spell out. Words such as `message.` are left out."""
    entries: dict[int, Object] = {}
    for name, value in attributes.items():
        for prefix in prefixes:
            number, _, field = name.removeprefix(prefix).partition(".")
            if name.startswith(prefix) and number.isdecimal():
                plain = field.removeprefix("message.").removeprefix("tool_call.").removeprefix("function.")
                entries.setdefault(_count(number), {})[plain.removeprefix("message_content.")] = value
    return [entries[number] for number in sorted(entries)]


def _items(message: Object) -> Iterator[Item]:
    role = as_text(message.get("role"))
    parts = objects(message.get("parts"))
    content = message.get("content", _numbered(message, ["contents."]))
    if role == "tool" and not parts:
        yield Result(as_text(message.get("tool_call_id") or message.get("id")), _text(content))
        return
    for part in parts:
        if part.get("type") == "tool_call_response":
            yield Result(as_text(part.get("id")), _as_written(part.get("response", part.get("result"))))
    if text := _text(parts or content):
        if role in ("system", "developer"):
            yield Message("system", text)
        else:
            yield Message("assistant" if role in ("assistant", "model", "") else "user", text)
    calls = [part for part in parts if part.get("type") == "tool_call"]
    for call in calls or objects(_structured(message, "tool_calls")) or _numbered(message, ["tool_calls."]):
        function = as_object(call.get("function")) or call
        arguments = _as_written(function.get("arguments")) or "{}"
        yield Call(as_text(call.get("id")), as_text(function.get("name")), arguments)


def _text(content: Json) -> str:
    if not isinstance(content, list):
        return _as_written(content)
    texts = [part.get("content", part.get("text")) for part in objects(content) if part.get("type") == "text"]
    return "\n".join(map(_as_written, texts))


def _as_written(value: Json) -> str:
    return bytes_of(value).decode(errors="replace")


def _tool(definition: Object) -> Tool:
    function = as_object(definition.get("function")) or definition
    parameters = as_object(function.get("parameters") or function.get("input_schema")) or {"type": "object"}
    return Tool(as_text(function.get("name")), as_text(function.get("description")), parameters)


def _reply(message: Object, attributes: Object) -> Reply:
    items = tuple(item for item in _items({**message, "role": "assistant"}) if not isinstance(item, Result))
    reasons = [message.get("finish_reason"), *as_list(attributes.get("gen_ai.response.finish_reasons"))]
    stop: Stop = "calls" if any(isinstance(item, Call) for item in items) else "end"
    if "length" in reasons or "max_tokens" in reasons:
        stop = "limit"
    usage = Usage(*(_count(attributes.get(f"gen_ai.usage.{side}_tokens")) for side in ("input", "output")))
    return Reply(as_text(attributes.get("gen_ai.response.id")), items, stop, usage)


def _failure(span: Object, attributes: Object) -> Failure | None:
    status = as_object(span.get("status"))
    has_failed = status.get("status_code", status.get("code")) in ("ERROR", "STATUS_CODE_ERROR", 2)
    kind = text_of(attributes.get("error.type") or attributes.get("exception.type"))
    if not (has_failed or kind):
        return None
    message = as_text(status.get("description") or status.get("message") or attributes.get("exception.message"))
    told = _count(attributes.get("http.response.status_code") or kind)
    return Failure(message or kind, told if 400 <= told < 600 else status_in_words(f"{kind} {message}"))


def _has_a_call(documents: Sequence[Json]) -> bool:
    return any(map(_is_call_of_model, _spans(documents)))


SPANS = Format("OpenTelemetry spans", _has_a_call, _read, excerpt=True, from_production=True)
