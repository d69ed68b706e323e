"""Legal variants in ids, framing, extra fields and HTTP."""

import json
import re

from aiohttp import web

from gateway.core import DONE, Frame, dumps, event_frame
from gateway.switch import OUTPUT, Switches, chat_calls, having, hold, nested, once, remove

VARIANTS = Switches()
at = VARIANTS.at

_WRAP = "gw"
_ID_FIELDS = (
    "id", "item_id", "call_id", "tool_call_id", "tool_use_id", "previous_response_id", "first_id", "last_id",
    "conversation_id", "conversation", "from_entry_id", "approval_request_id", "caller_id", "tool_id",
)  # fmt: skip


@at(*OUTPUT)
def all_ids_wrapped(value, turn):
    for found, key in having(value, *_ID_FIELDS):
        found[key] = f"{_WRAP}-{found[key]}" if isinstance(found[key], str) else found[key]


@at("body", of=all_ids_wrapped)
def _ids_unwrapped(body, turn):
    for found, key in having(body, *_ID_FIELDS):
        found[key] = found[key].removeprefix(f"{_WRAP}-")


@at("target", of=all_ids_wrapped)
def _path_unwrapped(target, turn):
    return re.sub(rf"(?<=[/=]){_WRAP}-", "", target)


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


@at("body", of=extra_fields)
def _extra_fields_taken_back(body, turn):
    remove(body, "x_gateway")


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


@at("attempts")
def retries(attempts, turn):
    return 3


@at("error")
def other_error_statuses(error, turn):
    """404 for an unknown parent, 422 for a broken history, 503 for an outage, and the cause in a longer message."""
    statuses = {"previous_response_not_found": 404, "unknown_call": 422, "missing_output": 422}
    error.status = 503 if error.status >= 500 else statuses.get(error.code, error.status)
    error.message = f"GatewayError: provider said {json.dumps(error.message)}"


@at("frame")
def chat_chunks_spelled_out(frame, turn):
    """Every field on every chunk, null where it has no value, as servers that dump typed objects send them."""
    for choice, key in having(frame, "delta") if turn.client == "chat" else []:
        choice[key] = {"role": None, "content": None, "tool_calls": None, "refusal": None, **choice[key]}
    for call in chat_calls(frame):
        call.update({"id": None, "type": None, **call})
        call.get("function", {}).setdefault("name", None)


@at("frame")
def usage_on_finishing_chunk(frame, turn):
    if having(frame, "finish_reason"):
        return hold(frame, turn, "finish")
    if "finish" in turn.notes:
        (finish,) = turn.notes.pop("finish")
        return [finish, frame] if frame.data == DONE else [Frame({**finish.data, "usage": frame.data["usage"]})]
    return None


@at("frame")
def no_in_progress_event(frame, turn):
    return [] if frame.type == "response.in_progress" else None


@at("bytes")
def byte_order_mark(data, turn):
    return [b"\xef\xbb\xbf" + data] if once(turn, "mark") else None


@at("bytes")
def data_on_several_lines(data, turn):
    return [data.replace(b'data: {"', b'data: {\ndata: "', 1)]
