"""The Responses API, as a client speaks it to us and as we speak it to an upstream."""

import time
from copy import deepcopy

from gateway.core import (
    Ask,
    Event,
    Frame,
    Item,
    Tool,
    Usage,
    cannot_express,
    event_frame,
    merge,
    new_id,
    openai_error,
    others,
    pick,
    present,
    read_error,
    refuse,
    unusual,
)

PATH = "/v1/responses"
ID_PREFIX = "resp_"
write_error = openai_error

_CALLS = ("function_call", "custom_tool_call")
_PARTS = {"input_text": ["text"], "output_text": ["text"], "input_image": ["image_url"]}
_OF_ITEMS = (
    "type", "id", "status", "role", "content", "phase", "summary", "encrypted_content", "call_id", "name", "namespace",
    "arguments", "input", "output",
)  # fmt: skip
_OF_REQUESTS = (
    "model", "input", "instructions", "tools", "tool_choice", "parallel_tool_calls", "max_output_tokens", "temperature",
    "top_p", "text", "reasoning", "stream", "stream_options", "store", "previous_response_id", "conversation",
    "generate", "metadata", "user", "safety_identifier", "type",
)  # fmt: skip
_PROGRESS = ("web_search_call", "file_search_call", "code_interpreter_call", "image_generation_call", "mcp_")


def read_request(body):
    given = body.get("input") or []
    items = [Item("user", given)] if isinstance(given, str) else [read_item(raw) for raw in given]
    if body.get("background"):
        raise cannot_express("`background`")
    if not body["model"]:
        raise refuse("Missing required parameter: 'model'.", "missing_required_parameter", "model")
    ask = Ask(
        model=body["model"],
        items=items,
        instructions=body.get("instructions"),
        tools=[read_tool(tool) for tool in body.get("tools") or []],
        choice=body.get("tool_choice"),
        parallel=body.get("parallel_tool_calls"),
        limit=body.get("max_output_tokens"),
        sampling=pick(body, "temperature", "top_p"),
        schema=body.get("text", {}).get("format", {}).get("schema"),
        effort=body.get("reasoning", {}).get("effort"),
        stream=bool(body.get("stream")),
        parent=body.get("previous_response_id"),
        options=others(body, *_OF_REQUESTS),
    )
    text = others(body.get("text", {}), *(["format"] if ask.schema else []))
    ask.options |= others({"text": text, "reasoning": others(body.get("reasoning", {}), "effort")})
    if isinstance(choice := ask.choice, dict):
        allowed = choice["type"] == "allowed_tools"
        ask.choice = choice.get("mode", "auto") if allowed else "named"
        ask.chosen = [tool.get("name") or tool["type"] for tool in (choice["tools"] if allowed else [choice])]
        if choice["type"] == "mcp":
            ask.chosen = [f"{choice['server_label']}__{choice['name']}"]
    return ask


def read_tool(raw):
    if raw["type"] in ("function", "custom"):
        return Tool(raw["type"], raw["name"], others(raw, "type", "name"))
    return Tool(raw["type"], raw["type"], raw)


def read_item(raw):
    kind = raw.get("type", "message")
    if kind == "message":
        if raw["role"] not in ("user", "assistant", "system", "developer"):
            raise refuse(f"Unknown role {raw['role']!r}.", param="input")
        item = Item(raw["role"], *_read_content(raw["content"]), phase=raw.get("phase"))
    elif kind == "reasoning":
        thoughts, summary = _read_content(raw.get("content"))[0], _read_content(raw.get("summary"))[0]
        signature = raw.get("encrypted_content") or ""
        item = Item("reasoning", thoughts or summary, signature=signature, summary=bool(summary and not thoughts))
    elif kind in _CALLS:
        custom = kind == "custom_tool_call"
        text = raw["input" if custom else "arguments"]
        item = Item(
            "call", text, name=raw["name"], call_id=raw["call_id"], custom=custom, namespace=raw.get("namespace")
        )
    elif kind.removesuffix("_output") in _CALLS:
        item = Item("result", *_read_content(raw["output"]), call_id=raw["call_id"], custom=kind.startswith("custom"))
    elif kind == "item_reference":
        raise cannot_express("`item_reference`")
    else:
        item = Item("other", raw=raw)
    if item.kind != "other":
        item.fields = others(raw, *_OF_ITEMS)
        item.parts = None if kind == "reasoning" else unusual(raw.get("content", raw.get("output")), _PARTS)
        item.refusal = any(part["type"] == "refusal" for part in item.parts or ())
    item.id = raw.get("id") or ""
    return item


def _read_content(content):
    if isinstance(content, str):
        return content, []
    text = "".join(part.get("text") or part.get("refusal") or "" for part in content or [])
    return text, [part["image_url"] for part in content or [] if part["type"] == "input_image"]


def write_request(ask, items):
    body = present(
        model=ask.model,
        instructions=ask.instructions,
        input=[_write_input(item) for item in items],
        tools=_write_tools(ask) or None,
        tool_choice=_write_choice(ask),
        parallel_tool_calls=ask.parallel,
        max_output_tokens=ask.limit,
        **ask.sampling,
        text=ask.schema and {"format": {"type": "json_schema", "name": "out", "schema": ask.schema}},
        reasoning=ask.effort and {"effort": ask.effort},
        store=False,
        include=["reasoning.encrypted_content"],
        stream=ask.stream,
    )
    return merge(body, {**ask.options, "include": sorted({*body["include"], *ask.options.get("include", ())})})


def _write_tools(ask):
    own = ("function", "custom")
    return [{"type": t.kind, "name": t.name, **t.fields} if t.kind in own else t.fields for t in ask.tools]


def _write_choice(ask):
    named = [
        {"type": name} if ask.kind_of(name) == name != "function" else {"type": ask.kind_of(name), "name": name}
        for name in ask.chosen
    ]
    if ask.choice == "named":
        return named[0]
    return {"type": "allowed_tools", "mode": ask.choice, "tools": named} if named else ask.choice


def _write_input(item):
    parts = {"output" if item.kind == "result" else "content": item.parts} if item.parts else {}
    return deepcopy({**_write_plainly(item), **present(namespace=item.namespace), **parts, **item.fields})


def _write_plainly(item):
    call = "custom_tool_call" if item.custom else "function_call"
    match item.kind:
        case "other":
            return dict(item.raw)
        case "call":
            return {"type": call, "call_id": item.call_id, "name": item.name, _call_field(item): item.text}
        case "result":
            output = _write_content(item) if item.images else item.text
            return {"type": f"{call}_output", "call_id": item.call_id, "output": output}
        case "reasoning":
            parts = {"summary" if item.summary else "content": [_part(item)]} if item.text else {}
            return {"type": "reasoning", "summary": [], **parts, **present(encrypted_content=item.signature or None)}
    content = [_part(item)] if item.kind == "assistant" else _write_content(item)
    return present(type="message", role=item.kind, content=content, phase=item.phase)


def _write_content(item):
    images = [{"type": "input_image", "image_url": url, "detail": "auto"} for url in item.images]
    return [{"type": "input_text", "text": item.text}, *images] if item.text or not images else images


def _call_field(item):
    return "input" if item.custom else "arguments"


def _part(item):
    if item.refusal:
        return {"type": "refusal", "refusal": item.text}
    if item.kind == "assistant":
        return {"type": "output_text", "text": item.text, "annotations": [], "logprobs": []}
    return {"type": "summary_text" if item.summary else "reasoning_text", "text": item.text}


def name_item(item):
    prefixes = {"call": "ctc_" if item.custom else "fc_", "result": "fco_", "reasoning": "rs_", "other": "item_"}
    item.id = item.id or new_id(prefixes.get(item.kind, "msg_"))


def write_item(item, status="completed"):
    own_status = pick(item.raw, "status") if item.raw else {}
    return {**_write_input(item), "id": item.id, "status": status, **own_status}


def read_reply(body):
    for index, raw in enumerate(body.get("output") or []):
        yield from _whole_item(raw, index)
    yield from _ending(body)


def _whole_item(raw, key, events=()):
    item = read_item(raw)
    item.events = list(events)
    text, item.text, item.id = item.text, "", ""
    return [Event("open", item, key), Event("text", text, key), Event("close", key=key)]


def _ending(response):
    if usage := response.get("usage"):
        cached = (usage.get("input_tokens_details") or {}).get("cached_tokens", 0)
        reasoning = (usage.get("output_tokens_details") or {}).get("reasoning_tokens", 0)
        yield Event("usage", Usage(usage["input_tokens"], usage["output_tokens"], cached, reasoning))
    if response.get("status") == "completed":
        yield Event("end", "stop")
    elif response.get("status") == "incomplete":
        filtered = (response.get("incomplete_details") or {}).get("reason") == "content_filter"
        yield Event("end", "filter" if filtered else "limit")
    else:
        yield Event("fail", read_error(response))


class Reader:
    """An upstream's stream, as events. An item opens with its first delta, which tells a summary from thoughts."""

    def __init__(self):
        self._added, self._open, self._progress = {}, {}, {}

    def feed(self, frame):
        kind, data = frame.type.removeprefix("response."), frame.data
        if kind in ("completed", "incomplete", "failed"):
            yield from _ending(data["response"])
        elif kind == "error":
            yield Event("fail", read_error(data))
        elif kind.startswith(_PROGRESS):
            self._progress.setdefault(data["output_index"], []).append(data)
        elif kind == "output_item.added":
            self._added[data["output_index"]] = data["item"]
            if data["item"]["type"] in _CALLS:
                yield from self._begin(data["output_index"], kind)
        elif kind == "output_item.done":
            key, item = data["output_index"], read_item(data["item"])
            if key not in self._open:
                yield from _whole_item(data["item"], key, self._progress.get(key, ()))
                return
            if key in self._added:
                yield Event("text", item.text, key)
            yield from [Event("whole", item, key)] if item.fields or item.parts else ()
            yield from (Event("signature", item.signature, key), Event("close", key=key))
        elif kind.endswith(".delta") and kind.startswith(("output_text", "refusal", "reasoning", *_CALLS)):
            key = data["output_index"]
            yield from self._begin(key, kind)
            self._added.pop(key, None)
            if self._open[key].summary == ("summary" in kind):  # of a summary and the thoughts, the first to come
                yield Event("text", data["delta"], key)

    def _begin(self, key, kind):
        if key not in self._open:
            item = self._open[key] = read_item(self._added[key])
            item.text, item.id, item.signature, item.summary = "", "", "", "summary" in kind
            item.refusal = kind.startswith("refusal")
            yield Event("open", item, key)

    def finish(self):
        return []


def is_terminal(frame):
    return frame.type in ("response.completed", "response.incomplete", "response.failed")


def error_frames(error, response):
    fields = {**openai_error(error)["error"], "code": error.code or "server_error"}
    failed = {**response, "status": "failed", "error": pick(fields, "code", "message")}
    return [
        event_frame("error", **pick(fields, "code", "message"), param=error.param, error=fields),
        event_frame("response.failed", response=failed),
    ]


def envelope(error):
    """How any failure is told on a WebSocket."""
    fields = openai_error(error)["error"]
    return event_frame("error", status=error.status, error={**fields, "code": error.code or fields["type"]})


class Writer:
    """A reply for the client. `turn.reply` is up to date whenever a method is called."""

    def __init__(self, turn):
        self._turn, self._reply, self._created = turn, turn.reply, int(time.time())

    def start(self):
        return [event_frame(f"response.{name}", response=self.document()) for name in ("created", "in_progress")]

    def open(self, item):
        name_item(item)
        added = {**write_item(item, "in_progress"), **({"content": []} if item.kind == "assistant" else {})}
        yield event_frame("response.output_item.added", output_index=len(self._reply.items) - 1, item=added)
        if item.kind == "assistant":
            yield self._inner(item, "content_part.added", part=_part(item))
        for event in item.events:
            yield Frame({**event, "item_id": item.id, "output_index": len(self._reply.items) - 1}, event["type"])

    def text(self, item, delta):
        if item.kind == "reasoning" and item.text == delta:
            yield self._inner(item, f"{_stems(item)[0]}.added", part={**_part(item), "text": ""})
        yield self._inner(item, f"{_stems(item)[1]}.delta", delta=delta)

    def close(self, item):
        part_stem, text_stem = _stems(item)
        if item.kind == "call":
            yield self._inner(item, f"{text_stem}.done", **{_call_field(item): item.text})
        elif item.kind == "assistant" or item.text:
            part = item.parts[0] if item.parts else _part(item)
            for index, annotation in enumerate(part.get("annotations", ())):
                yield self._inner(item, "output_text.annotation.added", annotation_index=index, annotation=annotation)
            yield self._inner(item, f"{text_stem}.done", **{"refusal" if item.refusal else "text": item.text})
            yield self._inner(item, f"{part_stem}.done", part=part)
        yield event_frame("response.output_item.done", output_index=len(self._reply.items) - 1, item=self._output(item))

    def end(self):
        document = self.document()
        if self._reply.error:
            return [envelope(self._reply.error)] if self._turn.connection else error_frames(self._reply.error, document)
        return [event_frame(f"response.{document['status']}", response=document)]

    def _inner(self, item, name, **fields):
        place = {"item_id": item.id, "output_index": len(self._reply.items) - 1}
        if item.kind != "call":
            place["summary_index" if item.summary else "content_index"] = 0
        logprobs = {"logprobs": []} if name.startswith("output_text") else {}
        return event_frame(f"response.{name}", **place, **fields, **logprobs)

    def _output(self, item):
        cut = self._reply.stop not in (None, "stop") and item is self._reply.items[-1]
        return write_item(item, "incomplete" if cut else "completed")

    def document(self):
        reply, ask, body = self._reply, self._turn.ask, self._turn.body
        reason = {"limit": "max_output_tokens", "filter": "content_filter"}.get(reply.stop)
        return {
            "id": self._turn.id,
            "object": "response",
            "created_at": self._created,
            "status": {None: "in_progress", "stop": "completed", "failed": "failed"}.get(reply.stop, "incomplete"),
            "incomplete_details": reason and {"reason": reason},
            "error": reply.error and {"code": reply.error.code or "server_error", "message": reply.error.message},
            "model": ask.model,
            "previous_response_id": ask.parent,
            "instructions": body.get("instructions"),
            "output": [self._output(item) for item in reply.items],
            "tools": [_without_credentials(tool) for tool in body.get("tools") or []],
            "tool_choice": body.get("tool_choice") or "auto",
            "parallel_tool_calls": ask.parallel is not False,
            "max_output_tokens": ask.limit,
            "metadata": body.get("metadata") or {},
            "store": body.get("store") is not False,
            "usage": write_usage(reply.usage or Usage()) if reply.stop else None,
            "temperature": 1.0,
            "top_p": 1.0,
            **ask.sampling,
        }


def _without_credentials(tool):
    return {key: value for key, value in tool.items() if key not in ("authorization", "headers")}


def _stems(item):
    """The names of the events of an item's part, and of its text."""
    if item.kind == "call":
        return None, "custom_tool_call_input" if item.custom else "function_call_arguments"
    if item.refusal:
        return "content_part", "refusal"
    if item.summary:
        return "reasoning_summary_part", "reasoning_summary_text"
    return "content_part", "reasoning_text" if item.kind == "reasoning" else "output_text"


def write_usage(usage):
    return {
        "input_tokens": usage.input,
        "input_tokens_details": {"cached_tokens": usage.cached},
        "output_tokens": usage.output,
        "output_tokens_details": {"reasoning_tokens": usage.reasoning},
        "total_tokens": usage.input + usage.output,
    }
