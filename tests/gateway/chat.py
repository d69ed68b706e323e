"""Chat Completions, as a client speaks it to us and as we speak it to an upstream."""

import time
from dataclasses import replace
from itertools import groupby

from gateway.core import (
    DONE,
    Ask,
    Event,
    Frame,
    Item,
    Tool,
    Usage,
    cannot_express,
    merge,
    openai_error,
    others,
    pick,
    present,
    read_error,
    refuse,
    unusual,
)

PATH = "/v1/chat/completions"
ID_PREFIX = "chatcmpl-"
write_error = openai_error

_STOPS = {"length": "limit", "content_filter": "filter"}
_OF_MESSAGES = (
    "role",
    "content",
    "tool_calls",
    "tool_call_id",
    "reasoning",
    "reasoning_content",
    "turnproof_trace",
)
_OF_CALLS = ("id", "type", "index", "function", "custom")
_OF_REQUESTS = (
    "model", "messages", "tools", "tool_choice", "parallel_tool_calls", "max_completion_tokens", "max_tokens",
    "temperature", "top_p", "stop", "reasoning_effort", "stream", "stream_options", "store", "metadata", "user",
    "safety_identifier",
)  # fmt: skip


def read_request(body):
    ask = Ask(
        model=body["model"],
        items=[item for message in body["messages"] for item in _read_message(message)],
        tools=[_read_tool(tool) for tool in body.get("tools") or []],
        choice="required" if body.get("tool_choice") == "any" else body.get("tool_choice"),
        parallel=body.get("parallel_tool_calls"),
        limit=body.get("max_completion_tokens") or body.get("max_tokens"),
        sampling=pick(body, "temperature", "top_p"),
        stop=body.get("stop"),
        schema=body.get("response_format", {}).get("json_schema", {}).get("schema"),
        effort=body.get("reasoning_effort"),
        stream=bool(body.get("stream")),
    )
    ask.options = others(body, *_OF_REQUESTS, *(["response_format"] if ask.schema else []))
    if isinstance(choice := ask.choice, dict):
        allowed = choice.get("allowed_tools")
        ask.choice = allowed["mode"] if allowed else "named"
        ask.chosen = [tool[tool["type"]]["name"] for tool in (allowed["tools"] if allowed else [choice])]
    custom = {item.call_id for item in ask.items if item.custom}
    for item in ask.items:
        item.custom = item.call_id in custom
    return ask


def _read_tool(raw):
    kind = raw["type"]
    if kind not in ("function", "custom"):
        raise refuse(f"Invalid type of tool {kind!r}.", "invalid_value", "tools")
    return Tool(kind, raw[kind]["name"], others(raw[kind], "name"))


def _read_message(message):
    """The first item keeps what the message has beyond text, images and calls."""
    message = {key: value for key, value in message.items() if (message["role"], key) != ("tool", "name")}
    items, content = list(_read_items(message)), message.get("content")
    detailed = (
        [part for part in content if others(part.get("image_url", {}), "url")] if isinstance(content, list) else []
    )
    parts = content if detailed else unusual(content, {"text": ["text"], "image_url": ["image_url"]})
    if any(part["type"] in ("tool_use", "tool_result") for part in parts or ()):
        raise refuse("A message has a part of the type `tool_use` or `tool_result`.", "invalid_value", "messages")
    if (parts or others(message, *_OF_MESSAGES)) and not items[0].raw:
        items = items if items[0].kind != "call" else [Item("assistant"), *items]
        items[0].fields, items[0].parts = others(message, *_OF_MESSAGES), parts
    return items


def _read_items(message):
    role, (text, images) = message["role"], _read_content(message.get("content"))
    if role == "tool":
        yield Item("result", text, images, call_id=message["tool_call_id"])
    elif role == "function":
        yield Item("other", raw=message)
    elif role in ("user", "system", "developer"):
        yield Item(role, text, images)
    elif role == "assistant":
        if thoughts := _thoughts(message):
            yield Item("reasoning", thoughts)
        if text or not (thoughts or message.get("tool_calls")):
            yield Item(role, text)
        for call in message.get("tool_calls") or []:
            name, arguments = _read_call(call)
            yield Item(
                "call",
                arguments,
                name=name,
                call_id=call["id"],
                custom="custom" in call,
                fields=others(call, *_OF_CALLS),
            )
    else:
        raise refuse(f"Unknown role {role!r}.", param="messages")


def _thoughts(message):
    return message.get("reasoning_content") or message.get("reasoning")


def _read_call(call):
    inner = call.get("custom") or call.get("function") or {}
    return inner.get("name") or "", inner.get("input") or inner.get("arguments") or ""


def _read_content(content):
    if isinstance(content, str):
        return content, []
    images = [part["image_url"]["url"] for part in content or [] if part["type"] == "image_url"]
    return "".join(part.get("text", "") for part in content or []), images


def write_request(ask, items):
    messages = [{"role": "system", "content": ask.instructions}] if ask.instructions else []
    for from_model, run in groupby(items, lambda item: item.from_model):
        together = list(run)
        messages += [_write_assistant(together)] if from_model else map(_write_message, _images_moved(together))
    for tool in ask.tools:
        if tool.kind not in ("function", "custom"):
            raise cannot_express(f"The tool type `{tool.kind}`")
    body = present(
        model=ask.model,
        messages=messages,
        tools=[{"type": tool.kind, tool.kind: {"name": tool.name, **tool.fields}} for tool in ask.tools] or None,
        tool_choice=_write_choice(ask),
        parallel_tool_calls=ask.parallel,
        max_completion_tokens=ask.limit,
        **ask.sampling,
        stop=ask.stop,
        response_format=ask.schema and {"type": "json_schema", "json_schema": {"name": "out", "schema": ask.schema}},
        reasoning_effort=ask.effort,
        stream=ask.stream,
        stream_options={"include_usage": True} if ask.stream else None,
    )
    return merge(body, ask.options)


def _write_choice(ask):
    named = [{"type": ask.kind_of(name), ask.kind_of(name): {"name": name}} for name in ask.chosen]
    if ask.choice == "named":
        return named[0]
    return {"type": "allowed_tools", "allowed_tools": {"mode": ask.choice, "tools": named}} if named else ask.choice


def _images_moved(items):
    """OpenAI takes no image in a tool message, so those go into a user message after the results."""
    for are_results, run in groupby(items, lambda item: item.kind == "result"):
        together = list(run)
        images = [url for item in together for url in item.images] if are_results else []
        yield from (replace(item, images=[]) for item in together) if images else together
        yield from [Item("user", images=images)] if images else ()


def _write_message(item):
    if item.raw:
        return item.raw
    content = item.parts or item.text
    if item.images and not item.parts:
        content = [{"type": "text", "text": item.text}] if item.text else []
        content += [{"type": "image_url", "image_url": {"url": url}} for url in item.images]
    if item.kind == "result":
        return {"role": "tool", "tool_call_id": item.call_id, "content": content}
    return {"role": item.kind, "content": content, **item.fields}


def _write_assistant(items):
    text, thoughts = ("".join(item.text for item in items if item.kind == kind) for kind in ("assistant", "reasoning"))
    calls = [_write_call(item, item.text) for item in items if item.kind == "call"]
    extra = present(reasoning_content=thoughts or None, tool_calls=calls or None)
    extra |= {key: value for item in items if item.kind != "call" for key, value in item.fields.items()}
    content = next((item.parts for item in items if item.parts), None if "refusal" in extra else text)
    return {"role": "assistant", "content": content or (None if calls or extra else ""), **extra}


def _write_call(item, text):
    kind, field = _call_fields(item)
    return {"id": item.call_id, "type": kind, kind: {"name": item.name, field: text}, **item.fields}


def _call_fields(item):
    return ("custom", "input") if item.custom else ("function", "arguments")


def read_reply(body):
    reader = Reader()
    choices = [{**choice, "delta": choice["message"]} for choice in body.get("choices") or []]
    yield from reader.feed(Frame({**body, "choices": choices}))
    yield from reader.finish()


class Reader:
    """An upstream's stream, as events. Calls stay open to the end, since their fragments may take turns."""

    def __init__(self):
        self._prose = None  # the key of the open text or reasoning
        self._count = 0
        self._calls = {}
        self._unnamed = {}  # the arguments so far of calls whose name has not come yet
        self._stop = None

    def feed(self, frame):
        if frame.data == DONE:
            self._stop = self._stop or "stop"
            yield from self.finish()
            return
        if frame.data.get("error"):
            yield Event("fail", read_error(frame.data))
            return
        if usage := frame.data.get("usage"):
            cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens", 0)
            reasoning = (usage.get("completion_tokens_details") or {}).get("reasoning_tokens", 0)
            yield Event("usage", Usage(usage["prompt_tokens"], usage["completion_tokens"], cached, reasoning))
        for choice in frame.data.get("choices") or []:
            delta = choice.get("delta") or {}
            yield from self._text("reasoning", _thoughts(delta))
            yield from self._text("assistant", _read_content(delta.get("content"))[0])
            yield from [Event("extra", further)] if (further := others(delta, *_OF_MESSAGES)) else ()
            for call in delta.get("tool_calls") or []:
                yield from self._fragment(call)
            self._stop = choice.get("finish_reason") or self._stop

    def _text(self, kind, text):
        if not text:
            return
        if not self._prose or self._prose[0] != kind:
            yield from self._end_prose()
            self._count += 1
            self._prose = (kind, self._count)
            yield Event("open", Item(kind), self._prose)
        yield Event("text", text, self._prose)

    def _end_prose(self):
        if self._prose:
            yield Event("close", key=self._prose)
        self._prose = None

    def _fragment(self, call):
        yield from self._end_prose()
        key = call.get("index")
        if key is None:
            key = call.get("id") or next(reversed(self._calls))
        name, text = _read_call(call)
        if key not in self._calls:
            self._calls[key] = Item("call", call_id=call.get("id") or "", custom="custom" in call)
            self._calls[key].fields = others(call, *_OF_CALLS)
            self._unnamed[key] = ""
        if key in self._unnamed:
            self._unnamed[key] += text
            if not name:
                return
            self._calls[key].name, text = name, self._unnamed.pop(key)
            yield Event("open", self._calls[key], key)
        yield Event("text", text, key)

    def finish(self):
        return [Event("end", _STOPS.get(self._stop, "stop"))] if self._stop else []


def is_terminal(frame):
    return frame.data == DONE or bool(frame.data.get("error"))


def error_frames(error, _response=None):
    return [Frame(openai_error(error))]


class Writer:
    """A reply for the client. `turn.reply` is up to date whenever a method is called."""

    def __init__(self, turn):
        self._turn, self._reply = turn, turn.reply
        self._head = {"id": turn.id, "created": int(time.time()), "model": turn.ask.model}

    def start(self):
        return [self._chunk({"role": "assistant", "content": ""})]

    def open(self, item):
        return [self._call_chunk(_write_call(item, ""))] if item.kind == "call" else []

    def text(self, item, delta):
        if item.kind == "call":
            kind, field = _call_fields(item)
            return [self._call_chunk({kind: {field: delta}})]
        return [self._chunk({"content" if item.kind == "assistant" else "reasoning_content": delta})]

    def close(self, _item):
        return []

    def end(self):
        if self._reply.error:
            return error_frames(self._reply.error)
        frames = [self._chunk(dict(self._reply.extra))] if self._reply.extra else []
        frames.append(self._chunk({}, self._finish_reason()))
        if (self._turn.body.get("stream_options") or {}).get("include_usage"):
            frames.append(Frame({**self._chunk({}).data, "choices": [], "usage": self._usage()}))
        return [*frames, Frame(DONE)]

    def document(self):
        message = {**_write_assistant(self._reply.items), "refusal": None, **self._reply.extra}
        choice = {"index": 0, "message": message, "logprobs": None, "finish_reason": self._finish_reason()}
        return {**self._head, "object": "chat.completion", "choices": [choice], "usage": self._usage()}

    def _chunk(self, delta, finish_reason=None):
        choice = {"index": 0, "delta": delta, "logprobs": None, "finish_reason": finish_reason}
        return Frame({**self._head, "object": "chat.completion.chunk", "choices": [choice]})

    def _call_chunk(self, fragment):
        return self._chunk({"tool_calls": [{"index": len(self._reply.calls) - 1, **fragment}]})

    def _finish_reason(self):
        reasons = {stop: reason for reason, stop in _STOPS.items()}
        return reasons.get(self._reply.stop, "tool_calls" if self._reply.calls else "stop")

    def _usage(self):
        usage = self._reply.usage or Usage()
        return {
            "prompt_tokens": usage.input,
            "completion_tokens": usage.output,
            "total_tokens": usage.input + usage.output,
            "prompt_tokens_details": {"cached_tokens": usage.cached},
            "completion_tokens_details": {"reasoning_tokens": usage.reasoning},
        }
