"""Anthropic Messages, as a client speaks it to us and as we speak it to an upstream."""

from copy import deepcopy
from dataclasses import replace
from itertools import groupby, takewhile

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
    merge,
    others,
    pick,
    present,
    read_error,
    refuse,
    unusual,
)

PATH = "/v1/messages"
ID_PREFIX = "msg_"

_DEFAULT_LIMIT = 4096  # the field is required here and optional elsewhere
_CHOICES = {"auto": "auto", "none": "none", "any": "required", "tool": "named"}
_STOPS = {"max_tokens": "limit", "model_context_window_exceeded": "limit", "refusal": "filter"}
_PARTS = {"text": ["text"], "image": ["source"]}
_OF_BLOCKS = (
    "type",
    "text",
    "thinking",
    "signature",
    "data",
    "id",
    "name",
    "input",
    "tool_use_id",
    "content",
    "is_error",
)
_OF_REQUESTS = (
    "model", "messages", "system", "tools", "tool_choice", "max_tokens", "temperature", "top_p", "stop_sequences",
    "output_config", "output_format", "stream", "metadata",
)  # fmt: skip
_OF_ENDINGS = ("stop_sequence", "container", "context_management")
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
    serial, output = choice.get("disable_parallel_tool_use"), body.get("output_config", {})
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
        schema=output.get("format", body.get("output_format", {})).get("schema"),
        options=others(body, *_OF_REQUESTS) | others({"output_config": others(output, "format", "effort")}),
        system=unusual(body.get("system"), _PARTS),
        effort=output.get("effort"),
        stream=bool(body.get("stream")),
    )


def _read_tool(raw):
    if raw.get("type", "custom") != "custom":
        return Tool(raw["type"], raw.get("name", raw["type"]), raw)
    return Tool(
        "function", raw["name"], {**others(raw, "type", "name", "input_schema"), "parameters": raw["input_schema"]}
    )


def _blocks(content):
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


def _read_message(message):
    role = message["role"]
    if role not in ("user", "assistant", "system"):
        raise refuse(f"Unknown role {role!r}.")
    if role == "system" and (others(message, "role", "content") or unusual(message["content"], _PARTS)):
        yield Item("other", raw=message)
        return
    for is_prose, run in groupby(_blocks(message["content"]), lambda block: block["type"] in ("text", "image")):
        blocks = list(run)
        if is_prose and role != "assistant":
            yield Item(role, *_read_content(blocks), parts=unusual(blocks, _PARTS))
        else:
            yield from (_read_block(block, role) for block in blocks)


def _read_block(block, role="assistant"):
    item = _read_plainly(block)
    if item.kind == "other":
        item.by_model = role == "assistant"
    else:
        item.fields, item.parts = others(block, *_OF_BLOCKS), unusual(block.get("content"), _PARTS)
    return item


def _read_plainly(block):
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
    return Item("other", raw=block)


def _read_content(blocks):
    sources = [block["source"] for block in blocks if block["type"] == "image"]
    images = [source.get("url") or f"data:{source['media_type']};base64,{source['data']}" for source in sources]
    return "".join(block.get("text", "") for block in blocks), images


def _late_system_as_user(items):
    """In `system` it would change the beginning of the prompt, and the whole history would miss the cache."""
    opening = list(takewhile(lambda item: item.is_system, items))
    return opening + [replace(item, kind="user") if item.is_system else item for item in items[len(opening) :]]


def write_request(ask, items):
    items = _late_system_as_user(items)
    own = "\n\n".join(block["text"] for block in ask.system or ())
    system = [*_write_content(Item("system", (ask.instructions or "").removesuffix(own).strip())), *(ask.system or ())]
    system += (block for item in items if item.is_system for block in _write_content(item))
    # Anthropic refuses reasoning that it did not sign, so that is left out.
    kept = [i for i in items if not i.is_system and (i.kind != "reasoning" or i.signature)]
    messages = []
    for role, run in groupby(kept, lambda item: (item.raw or {}).get("role") or ("user", "assistant")[item.from_model]):
        together = list(run)
        whole = [item.raw for item in together] if role == "system" else None
        messages += whole or [{"role": role, "content": [block for item in together for block in _write_blocks(item)]}]
    body = present(
        model=ask.model,
        system=system or None,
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
    return merge(body, ask.options)


def _write_tool(tool):
    if tool.kind == "custom":
        raise cannot_express(f"The tool type `{tool.kind}`")
    if tool.kind != "function":
        return tool.fields
    schema = tool.fields.get("parameters", {"type": "object"})
    return {"name": tool.name, **others(tool.fields, "parameters"), "input_schema": schema}


def _write_choice(ask):
    if ask.chosen and ask.choice != "named":
        raise cannot_express("`tool_choice` with `allowed_tools`")
    if ask.choice is None and ask.parallel is None:
        return None
    kind = next(kind for kind, choice in _CHOICES.items() if choice == (ask.choice or "auto"))
    serial = None if ask.parallel is None or kind == "none" else not ask.parallel
    return present(type=kind, name=ask.chosen[0] if ask.chosen else None, disable_parallel_tool_use=serial)


def _write_blocks(item):
    return deepcopy([{**block, **item.fields} for block in _write_plainly(item)])


def _write_plainly(item):
    match item.kind:
        case "other":
            return [item.raw]
        case "reasoning" if item.signature and not item.text:
            return [{"type": "redacted_thinking", "data": item.signature}]
        case "reasoning":
            return [{"type": "thinking", "thinking": item.text, "signature": item.signature}]
        case "call":
            return [{"type": "tool_use", "id": item.call_id, "name": item.name, "input": _arguments(item)}]
        case "result":
            content = _write_content(item) if item.images or item.parts else item.text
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
    if item.parts:
        return item.parts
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
    yield from _ending(body.get("usage"), body)


def _opened(block, key, *, whole):
    item = _read_block(block)
    text, item.text = item.text, ""
    yield Event("open", item, key)
    yield Event("text", text if whole or item.kind != "call" or block["input"] else "", key)


def _ending(usage, ending):
    stop_reason = ending.get("stop_reason")
    own_reason = {"stop_reason": stop_reason} if stop_reason in ("pause_turn", "stop_sequence") else {}
    written = pick(usage or {}, "cache_creation_input_tokens") if (usage or {}).get("cache_creation") else {}
    counts = pick(usage or {}, "cache_creation", "server_tool_use") | written
    if extra := others({**pick(ending, *_OF_ENDINGS), **own_reason, "usage": counts}):
        yield Event("extra", extra)
    if usage:
        cached, written = (usage.get(f"cache_{kind}_input_tokens") or 0 for kind in ("read", "creation"))
        thinking = (usage.get("output_tokens_details") or {}).get("thinking_tokens") or 0
        total = usage.get("input_tokens", 0) + cached + written
        yield Event("usage", Usage(total, usage.get("output_tokens", 0), cached, thinking))
    yield Event("end", _STOPS.get(stop_reason, "stop"))


class Reader:
    """An upstream's stream, as events."""

    def __init__(self):
        self._usage, self._ending = {}, {}
        self._blocks, self._inputs = {}, {}  # by index: each block so far, and the input of one of another type

    def feed(self, frame):
        data = frame.data
        match frame.type:
            case "message_start":
                self._usage = dict(data["message"].get("usage") or {})
            case "content_block_start":
                block = self._blocks[data["index"]] = data["content_block"]
                if _read_block(block).kind == "other":
                    self._inputs[data["index"]] = ""  # it goes on once it is whole
                else:
                    yield from _opened(block, data["index"], whole=False)
            case "content_block_delta" if data["index"] in self._inputs:
                self._inputs[data["index"]] += data["delta"].get("partial_json", "")
                self._blocks[data["index"]] |= others(data["delta"], "type", "partial_json")
            case "content_block_delta" if data["delta"]["type"] == "citations_delta":
                self._blocks[data["index"]].setdefault("citations", []).append(data["delta"]["citation"])
                yield Event("whole", _read_block(self._blocks[data["index"]]), data["index"])
            case "content_block_delta" if data["delta"]["type"] == "signature_delta":
                yield Event("signature", data["delta"]["signature"], data["index"])
            case "content_block_delta":
                if field := dict(_DELTAS.values()).get(data["delta"]["type"]):
                    yield Event("text", data["delta"][field], data["index"])
            case "content_block_stop":
                if (text := self._inputs.get(data["index"])) is not None:
                    whole = self._blocks[data["index"]] | ({"input": loads(text)} if text else {})
                    yield from _opened(whole, data["index"], whole=True)
                yield Event("close", key=data["index"])
            case "message_delta":
                self._usage |= present(**data.get("usage") or {})
                self._ending |= present(**data["delta"], **pick(data, *_OF_ENDINGS))
            case "message_stop":
                yield from _ending(self._usage, self._ending)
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
        return [self._start({"type": "text", "text": ""} if item.kind == "assistant" else _write_blocks(item)[0])]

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
        for citation in item.fields.get("citations", ()):
            yield self._block("delta", delta={"type": "citations_delta", "citation": citation})
        yield self._block("stop")

    def end(self):
        if self._reply.error:
            return error_frames(self._reply.error)
        extra = self._reply.extra
        delta = {
            "stop_reason": self._stop_reason(),
            "stop_sequence": None,
            **others(extra, "usage", "context_management"),
        }
        ending = event_frame("message_delta", delta=delta, usage=self._usage(), **pick(extra, "context_management"))
        return [ending, event_frame("message_stop")]

    def document(self):
        return {
            "id": self._turn.id,
            "type": "message",
            "role": "assistant",
            "model": self._turn.ask.model,
            "content": [block for item in self._reply.items for block in self._whole(item)],
            "stop_reason": self._stop_reason(),
            "stop_sequence": None,
            **self._reply.extra,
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
        counts = self._reply.extra.get("usage", {})
        return {
            "input_tokens": usage.input - usage.cached - counts.get("cache_creation_input_tokens", 0),
            "cache_read_input_tokens": usage.cached,
            "cache_creation_input_tokens": 0,
            "output_tokens": usage.output,
            "output_tokens_details": {"thinking_tokens": usage.reasoning},
            **counts,
        }
