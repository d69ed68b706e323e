"""Writing and reading a message, and an error."""

from __future__ import annotations

from typing import Literal

from turnproof.conversation import Failure, Reply, Request, Usage
from turnproof.jsonio import Json, Object, as_int, as_object, as_text, merged, objects, quote
from turnproof.protocols.base import Breach, Reading
from turnproof.protocols.common import Breaches, check_openai_error, fresh_id, read_failure
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.messages.history import SHAPES, read_block, write_blocks
from turnproof.protocols.stop_reasons import read_stop

_OPTIONAL_FIELDS: dict[str, Object] = {"text": {"citations": None}, "tool_use": {"caller": {"type": "direct"}}}
_ERROR_TYPES = {
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    429: "rate_limit_error",
    504: "timeout_error",
    529: "overloaded_error",
}


def new_id(kind: Literal["reply", "call"], _request: Request) -> str:
    return fresh_id("msg_" if kind == "reply" else "toolu_")


def route_of(document: Object) -> str | None:
    kind = as_text(document.get("type"))
    is_own = kind.startswith(("message_", "content_block_")) or (kind == "message" and "stop_reason" in document)
    return "/v1/messages" if is_own else None


def write_reply(reply: Reply, request: Request, delivery: Delivery) -> Object:
    # No client can do without `usage`, so a server that has no counts sends zeros.
    usage = reply.usage if reply.usage and delivery.usage != "absent" else Usage()
    message: Object = {
        "id": reply.id,
        "type": "message",
        "role": "assistant",
        "model": request.model,
        "content": [block for item in reply.items for block in write_blocks(item)],
        "stop_reason": _write_reason(reply, delivery),
        "stop_sequence": None,
        "usage": {
            "input_tokens": usage.input - usage.cached,
            "cache_creation_input_tokens": 0,
            "cache_read_input_tokens": usage.cached,
            "output_tokens": usage.output,
            **({"output_tokens_details": {"thinking_tokens": usage.reasoning}} if usage.reasoning else {}),
        },
        **({"turnproof_trace": {"queue": "default"}} if delivery.unknown_item else {}),
    }
    if delivery.nulls:
        message["content"] = [_OPTIONAL_FIELDS.get(block["type"], {}) | block for block in message["content"]]
        message |= dict.fromkeys(("stop_details", "container"))
    return merged(message, reply.extra)


def _write_reason(reply: Reply, delivery: Delivery) -> str:
    if reply.stop in ("limit", "other"):
        return "max_tokens" if reply.stop == "limit" else "refusal"
    return "tool_use" if delivery.stops_for_calls(has_calls=bool(reply.calls)) else "end_turn"


def write_error(failure: Failure) -> Object:
    status = failure.status or 500
    kind = _ERROR_TYPES.get(status, "invalid_request_error" if status < 500 else "api_error")
    return {"type": "error", "error": {"type": kind, "message": failure.message}, "request_id": fresh_id("req_")}


def check_error(body: Json) -> list[Breach]:
    if breaches := check_openai_error(body):
        return breaches
    if body.get("type") == "error" and as_text(body["error"].get("type")):
        return []
    return [Breach("error.shape", "An error's body lacks `type: error` or `error.type`.", (quote(body, 300),))]


def read_reply(body: Json, _request: Request) -> Reading:
    message = as_object(body)
    if message.get("error"):
        return Reading(Reply(stop="failed", failure=read_failure(message)))
    breaches = Breaches()
    breaches.extend(SHAPES.check("message", body, what="the message"))
    items = tuple(map(read_block, objects(message.get("content"))))
    stop = read_stop(as_text(message.get("stop_reason")), items, breaches)
    reply = Reply(as_text(message.get("id")), items, stop, read_usage(message.get("usage")))
    return Reading(reply, tuple(breaches), message)


def read_usage(raw: Json) -> Usage | None:
    if not isinstance(raw, dict) or not raw:
        return None
    fields = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens", "output_tokens")
    uncached, written, cached, output = (as_int(raw.get(field)) or 0 for field in fields)
    reasoning = as_int(as_object(raw.get("output_tokens_details")).get("thinking_tokens")) or 0
    return Usage(uncached + written + cached, output, cached, reasoning)
