"""Legal variants: ways in which a correct gateway may differ from this one. None may give a finding."""

import base64
import hashlib
import json
import re
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from aiohttp import web

from gateway.core import DONE, Event, Frame, Item, dumps, event_frame, loads, new_id
from gateway.switch import OUTPUT, Switches, having, hold, nested, once, open_kind, typed

VARIANTS = Switches()
at = VARIANTS.at

# The target has to declare it.
SYSTEM_PROMPT = "Follow the operator's policy."

_WRAP = "gw"
_ID_FIELDS = (
    "id", "item_id", "call_id", "tool_call_id", "tool_use_id", "previous_response_id", "first_id", "last_id",
    "conversation_id", "from_entry_id",
)  # fmt: skip


@at(*OUTPUT)
def all_ids_wrapped(value, turn):
    for found, key in having(value, *_ID_FIELDS):
        found[key] = f"{_WRAP}-{found[key]}"


@at("body", of=all_ids_wrapped)
def _ids_unwrapped(body, turn):
    for found, key in having(body, *_ID_FIELDS):
        found[key] = found[key].removeprefix(f"{_WRAP}-")


@at("target", of=all_ids_wrapped)
def _path_unwrapped(target, turn):
    return re.sub(rf"(?<=[/=]){_WRAP}-", "", target)


@at("id")
def long_response_ids(reply_id, turn):
    return "resp_" + base64.urlsafe_b64encode(f"provider:test;model:any;response_id:{reply_id};".encode() * 2).decode()


def _own_call_id(event, turn):
    if event.kind == "open" and event.value.kind == "call":
        event.value.call_id = new_id("toolu_")


@at("event")
def own_call_ids_in_streams(event, turn):
    if turn.stream:
        _own_call_id(event, turn)


@at("event")
def own_call_ids_in_plain_replies(event, turn):
    if not turn.stream:
        _own_call_id(event, turn)


@at("history")
def nine_character_ids_upstream(items, turn):
    for item in items:
        item.call_id = item.call_id and hashlib.sha256(item.call_id.encode()).hexdigest()[:9]


@at("event")
def merged_deltas(event, turn):
    # The first goes out at once: a gateway may batch, but not hold a stream back.
    if event.kind == "text" and not once(turn, "first delta"):
        return hold(event.value, turn, "deltas")
    return [Event("text", "".join(turn.notes.pop("deltas", []))), event]


@at("event")
def split_deltas(event, turn):
    if event.kind == "text":
        return [Event("text", piece) for piece in (event.value[:1], event.value[1:])]
    return None


def _reserialised(text):
    with suppress(ValueError):
        return dumps(loads(text), sort_keys=True, indent=1, ensure_ascii=True)
    return text


@at("history")
def reserialised_arguments(items, turn):
    for item in items:
        if item.kind == "call" and not item.custom:
            item.text = _reserialised(item.text)


@at("event", of=reserialised_arguments)
def _reserialised_in_replies(event, turn):
    if event.kind == "text" and open_kind(turn) == "call" and not turn.reply.items[-1].custom:
        return hold(event.value, turn, "arguments")
    if event.kind in ("open", "end", "fail") and "arguments" in turn.notes:
        return [Event("text", _reserialised("".join(turn.notes.pop("arguments")))), event]
    return None


@at("bytes")
def crlf(data, turn):
    return [data.replace(b"\n", b"\r\n")]


@at("bytes")
def comments(data, turn):
    return [b": keep-alive\n\n" + data]


@at("bytes")
def sse_id_and_retry_fields(data, turn):
    return [b"id: 7\nretry: 3000\n" + data]


@at("bytes")
def no_space_after_colon(data, turn):
    return [re.sub(rb"(?m)^(data|event): ", rb"\1:", data)]


@at("bytes")
def odd_write_boundaries(data, turn):
    cut = next((match.end() for match in re.finditer(rb"[\xc0-\xff]", data)), len(data) - 1)
    return [data[:cut], data[cut:]]


@at("frame")
def ascii_json(frame, turn):
    if isinstance(frame.data, dict) and turn.client != "responses":
        frame.data = dumps(frame.data, ensure_ascii=True, separators=(",", ":")) + "  "


@at(*OUTPUT)
def extra_fields(value, turn):
    for found in list(nested(value)):
        if "type" in found or "object" in found:
            found["x_gateway"] = {"region": "test", "cost": 0.25}


@at("frame")
def vendor_events(frame, turn):
    if not once(turn, "opened") and once(turn, "vendor event"):
        if turn.client == "chat":
            return [Frame({**frame.data, "choices": [], "usage": None}), frame] if "choices" in frame.data else None
        return [event_frame("ping" if turn.client == "messages" else "acme:trace", span=1), frame]
    return None


@at("frame")
def added_done_marker(frame, turn):
    last = frame.type in ("response.completed", "response.incomplete", "response.failed", "message_stop")
    return [frame, Frame(DONE)] if last else None


@at("response")
def gzip(response, turn):
    # Not on streams, where a compressor would hold events back.
    if isinstance(response, web.Response):
        response.enable_compression(web.ContentCoding.gzip)


@at("response")
def connection_per_request(response, turn):
    response.force_close()


@at("upstream_body")
def always_streams_upstream(body, turn):
    body["stream"] = True
    if turn.upstream == "chat":
        body["stream_options"] = {"include_usage": True}


@at("attempts")
def retries(attempts, turn):
    return 3


@at("upstream_body")
def other_form_of_text(body, turn):
    """A single text part becomes a string, and a string a single part."""
    kind = "input_text" if turn.upstream == "responses" else "text"
    for found, key in having(body, "content", "output", "system"):
        content = found[key]
        if isinstance(content, str):
            found[key] = [{"type": kind, "text": content}] if content else content
        elif [part["type"] for part in content] in ([kind], ["output_text"]):
            found[key] = content[0]["text"]


@at("history")
def developer_becomes_system(items, turn):
    for item in items:
        item.kind = "system" if item.is_system else item.kind


@at("history")
def merged_system_messages(items, turn):
    count = next((n for n, item in enumerate(items) if not item.is_system), len(items))
    texts = [text for text in (turn.ask.instructions, *(item.text for item in items[:count])) if text]
    turn.ask.instructions = None
    return [Item("system", "\n\n".join(texts)), *items[count:]] if texts else None


@at("ask")
def declared_system_prompt(ask, turn):
    ask.instructions = "\n\n".join(filter(None, (SYSTEM_PROMPT, ask.instructions)))


@at("history")
def results_in_call_order(items, turn):
    order = [item.call_id for item in items if item.kind == "call"]
    runs = (list(run) for _, run in groupby(items, lambda item: item.kind == "result"))
    return [
        item
        for run in runs
        for item in (sorted(run, key=lambda result: order.index(result.call_id)) if run[0].kind == "result" else run)
    ]


@at("upstream_body")
def result_images_in_user_message(body, turn):
    """OpenAI's Chat API takes no image in a tool message, so gateways send it in a user message after the results."""
    messages, images = [], []
    for message in body["messages"] if turn.upstream == "chat" else []:
        if message["role"] != "tool" and images:
            messages, images = [*messages, {"role": "user", "content": images}], []
        if message["role"] == "tool" and typed(message, "image_url"):
            images += typed(message, "image_url")
            message["content"] = "".join(part["text"] for part in typed(message, "text"))
        messages.append(message)
    if messages:
        body["messages"] = [*messages, {"role": "user", "content": images}] if images else messages


@at("upstream_body")
def defaults_spelled_out(body, turn):
    if body.get("tools") and turn.upstream in ("responses", "chat"):
        body.setdefault("tool_choice", "auto")
        body.setdefault("parallel_tool_calls", True)


@at("upstream_body")
def old_name_of_token_limit(body, turn):
    if "max_completion_tokens" in body:
        body["max_tokens"] = body.pop("max_completion_tokens")


@at("upstream_body")
def other_model_name_upstream(body, turn):
    if "model" in body:
        body["model"] = "provider/deployment-7"


@at("lookup")
def lists_whole_history(record, turn):
    return replace(record, input=[*record.earlier, *record.input]) if record and turn.route == "list" else None


@at("error")
def other_error_statuses(error, turn):
    """404 for an unknown parent, 422 for a broken history, 503 for an outage, and the cause in a longer message."""
    statuses = {"previous_response_not_found": 404, "unknown_call": 422, "missing_output": 422}
    error.status = 503 if error.status >= 500 else statuses.get(error.code, error.status)
    error.message = f"GatewayError: provider said {json.dumps(error.message)}"
