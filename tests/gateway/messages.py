"""Anthropic Messages, as a client speaks it to us and as we speak it to an upstream."""

from itertools import groupby

from gateway.core import (
    ApiError,
    Ask,
    Event,
    Item,
    Tool,
    Usage,
    cannot_express,
    dumps,
    event_frame,
    loads,
    pick,
    present,
    read_error,
    refuse,
)

PATH = "/v1/messages"
ID_PREFIX = "msg_"

_DEFAULT_LIMIT = 4096  # the field is required here and optional elsewhere
_CHOICES = {"auto": "auto", "none": "none", "any": "required", "tool": "named"}
_STOPS = {"max_tokens": "limit", "model_context_window_exceeded": "limit", "refusal": "filter"}
_DELTAS = {
    "assistant": ("text_delta", "text"),
    "reasoning": ("thinking_delta", "thinking"),
    "call": ("input_json_delta", "partial_json"),
}


def write_error(error):
    kinds = {401: "authentication_error", 404: "not_found_error", 429: "rate_limit_error", 529: "overloaded_error"}
    kind = kinds.get(error.status, "api_error" if error.status >= 500 else "invalid_request_error")
    return {"type": "error", "error": {"type": kind, "message": error.message}}


def read_request(body):
    choice = body.get("tool_choice") or {}
    serial = choice.get("disable_parallel_tool_use")
    return Ask(
        model=body["model"],
        items=[item for message in body["messages"] for item in _read_message(message)],
        instructions="\n\n".join(block["text"] for block in _blocks(body.get("system"))) or None,
        tools=[_read_tool(tool) for tool in body.get("tools") or []],
        choice=_CHOICES[choice["type"]] if choice else None,
        chosen=[choice["name"]] if "name" in choice else [],
        parallel=None if serial is None else not serial,
        limit=body["max_tokens"],
        sampling=pick(body, "temperature", "top_p"),
        stop=body.get("stop_sequences"),
        schema=body.get("output_config", {}).get("format", {}).get("schema"),
        effort=body.get("output_config", {}).get("effort"),
        stream=bool(body.get("stream")),
    )


def _read_tool(raw):
    if raw.get("type", "custom") != "custom":
        raise cannot_express(f"The tool type `{raw['type']}`")
    return Tool("function", raw["name"], {**pick(raw, "description", "strict"), "parameters": raw["input_schema"]})


def _blocks(content):
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


def _read_message(message):
    role = message["role"]
    if role not in ("user", "assistant", "system"):
        raise refuse(f"Unknown role {role!r}.")
    for is_prose, run in groupby(_blocks(message["content"]), lambda block: block["type"] in ("text", "image")):
        if is_prose and role != "assistant":
            yield Item(role, *_read_content(list(run)))
        else:
            yield from map(_read_block, run)


def _read_block(block):
    match block["type"]:
        case "text":
            return Item("assistant", block["text"])
        case "thinking":
            return Item("reasoning", block["thinking"], signature=block.get("signature") or "")
        case "redacted_thinking":
            return Item("reasoning", signature=block["data"])
        case "tool_use":
            return Item("call", dumps(block["input"]), name=block["name"], call_id=block["id"])
        case "tool_result":
            content = _read_content(_blocks(block.get("content")))
            return Item("result", *content, call_id=block["tool_use_id"], error=bool(block.get("is_error")))
    return Item("foreign")


def _read_content(blocks):
    sources = [block["source"] for block in blocks if block["type"] == "image"]
    images = [source.get("url") or f"data:{source['media_type']};base64,{source['data']}" for source in sources]
    return "".join(block.get("text", "") for block in blocks), images


def write_request(ask, items):
    system = [ask.instructions, *(item.text for item in items if item.is_system)]
    # Anthropic refuses reasoning that it did not sign, so that is left out.
    kept = [i for i in items if not i.is_system and i.kind != "other" and (i.kind != "reasoning" or i.signature)]
    messages = [
        {"role": "assistant" if from_model else "user", "content": [b for item in run for b in _write_blocks(item)]}
        for from_model, run in groupby(kept, lambda item: item.from_model)
    ]
    return present(
        model=ask.model,
        system=[{"type": "text", "text": text} for text in system if text] or None,
        messages=[message for message in messages if message["content"]],
        tools=[_write_tool(tool) for tool in ask.tools] or None,
        tool_choice=_write_choice(ask),
        max_tokens=ask.limit or _DEFAULT_LIMIT,
        **ask.sampling,
        stop_sequences=ask.stop,
        output_config=present(format=ask.schema and {"type": "json_schema", "schema": ask.schema}, effort=ask.effort)
        or None,
        stream=ask.stream,
    )


def _write_tool(tool):
    if tool.kind != "function":
        raise cannot_express(f"The tool type `{tool.kind}`")
    schema = tool.fields.get("parameters", {"type": "object"})
    return {"name": tool.name, **pick(tool.fields, "description", "strict"), "input_schema": schema}


def _write_choice(ask):
    if ask.chosen and ask.choice != "named":
        raise cannot_express("`tool_choice` with `allowed_tools`")
    if ask.choice is None and ask.parallel is None:
        return None
    kind = next(kind for kind, choice in _CHOICES.items() if choice == (ask.choice or "auto"))
    serial = None if ask.parallel is None or kind == "none" else not ask.parallel
    return present(type=kind, name=ask.chosen[0] if ask.chosen else None, disable_parallel_tool_use=serial)


def _write_blocks(item):
    match item.kind:
        case "reasoning" if item.signature and not item.text:
            return [{"type": "redacted_thinking", "data": item.signature}]
        case "reasoning":
            return [{"type": "thinking", "thinking": item.text, "signature": item.signature}]
        case "call":
            return [{"type": "tool_use", "id": item.call_id, "name": item.name, "input": _arguments(item)}]
        case "result":
            content = _write_content(item) if item.images else item.text
            return [present(type="tool_result", tool_use_id=item.call_id, content=content, is_error=item.error or None)]
    return _write_content(item)


def _arguments(call):
    try:
        value = loads(call.text or "{}")
    except ValueError:
        value = None
    if not isinstance(value, dict):
        raise refuse(f"The arguments of the call {call.call_id} to {call.name} are not a JSON object.")
    return value


def _write_content(item):
    blocks = [{"type": "text", "text": item.text}] if item.text else []
    for url in item.images:
        media_type, inline, data = url.removeprefix("data:").partition(";base64,")
        source = {"type": "base64", "media_type": media_type, "data": data} if inline else {"type": "url", "url": url}
        blocks.append({"type": "image", "source": source})
    return blocks


def read_reply(body):
    for key, block in enumerate(body["content"]):
        yield from _opened(block, key, whole=True)
        yield Event("close", key=key)
    yield from _ending(body.get("usage"), body.get("stop_reason"))


def _opened(block, key, *, whole):
    item = _read_block(block)
    text, item.text = item.text, ""
    if item.kind != "foreign":
        yield Event("open", item, key)
        yield Event("text", text if whole or item.kind != "call" or block["input"] else "", key)


def _ending(usage, stop_reason):
    if usage:
        cached, written = (usage.get(f"cache_{kind}_input_tokens") or 0 for kind in ("read", "creation"))
        thinking = (usage.get("output_tokens_details") or {}).get("thinking_tokens") or 0
        total = usage.get("input_tokens", 0) + cached + written
        yield Event("usage", Usage(total, usage.get("output_tokens", 0), cached, thinking))
    yield Event("end", _STOPS.get(stop_reason, "stop"))


class Reader:
    """An upstream's stream, as events."""

    def __init__(self):
        self._usage, self._stop = {}, None

    def feed(self, frame):
        data = frame.data
        match frame.type:
            case "message_start":
                self._usage = dict(data["message"].get("usage") or {})
            case "content_block_start":
                yield from _opened(data["content_block"], data["index"], whole=False)
            case "content_block_delta" if data["delta"]["type"] == "signature_delta":
                yield Event("signature", data["delta"]["signature"], data["index"])
            case "content_block_delta":
                if field := dict(_DELTAS.values()).get(data["delta"]["type"]):
                    yield Event("text", data["delta"][field], data["index"])
            case "content_block_stop":
                yield Event("close", key=data["index"])
            case "message_delta":
                self._usage |= present(**data.get("usage") or {})
                self._stop = data["delta"].get("stop_reason") or self._stop
            case "message_stop":
                yield from _ending(self._usage, self._stop)
            case "error":
                yield Event("fail", read_error(data))

    def finish(self):
        return []


def is_terminal(frame):
    return frame.type in ("message_stop", "error")


def error_frames(error, _response=None):
    return [event_frame("error", error=write_error(error)["error"])]


class Writer:
    """A reply for the client. `turn.reply` is up to date whenever a method is called."""

    def __init__(self, turn):
        self._turn, self._reply = turn, turn.reply

    def start(self):
        return [event_frame("message_start", message=self.document())]

    def open(self, item):
        # Whether reasoning is redacted shows only once it has text, or ends without any.
        if item.kind == "reasoning":
            return []
        return [self._start(_write_blocks(item)[0] if item.kind == "call" else {"type": "text", "text": ""})]

    def text(self, item, delta):
        if item.kind == "reasoning" and item.text == delta:
            yield self._start({"type": "thinking", "thinking": "", "signature": ""})
        kind, field = _DELTAS[item.kind]
        yield self._block("delta", delta={"type": kind, field: delta})

    def close(self, item):
        if item.kind == "reasoning" and not item.text:
            yield self._start(_write_blocks(item)[0])
        elif item.kind == "reasoning":
            yield self._block("delta", delta={"type": "signature_delta", "signature": item.signature})
        yield self._block("stop")

    def end(self):
        if self._reply.error:
            return error_frames(self._reply.error)
        delta = {"stop_reason": self._stop_reason(), "stop_sequence": None}
        return [event_frame("message_delta", delta=delta, usage=self._usage()), event_frame("message_stop")]

    def document(self):
        return {
            "id": self._turn.id,
            "type": "message",
            "role": "assistant",
            "model": self._turn.ask.model,
            "content": [block for item in self._reply.items for block in self._whole(item)],
            "stop_reason": self._stop_reason(),
            "stop_sequence": None,
            "usage": self._usage(),
        }

    def _whole(self, item):
        try:
            return _write_blocks(item)
        except ApiError as error:
            if self._reply.stop != "limit":
                raise ApiError(502, f"The model's reply is unusable. {error.message}") from None
            return [{"type": "tool_use", "id": item.call_id, "name": item.name, "input": {}}]

    def _start(self, block):
        return self._block("start", content_block=block)

    def _block(self, name, **fields):
        return event_frame(f"content_block_{name}", index=len(self._reply.items) - 1, **fields)

    def _stop_reason(self):
        usual = "tool_use" if self._reply.calls else "end_turn"
        return {"stop": usual, "limit": "max_tokens", "filter": "refusal"}.get(self._reply.stop)

    def _usage(self):
        usage = self._reply.usage or Usage()
        return {
            "input_tokens": usage.input - usage.cached,
            "cache_read_input_tokens": usage.cached,
            "cache_creation_input_tokens": 0,
            "output_tokens": usage.output,
            "output_tokens_details": {"thinking_tokens": usage.reasoning},
        }
