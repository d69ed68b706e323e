"""Writing and reading a Converse reply, and an error."""

from __future__ import annotations

import secrets
from typing import Literal

from turnproof.conversation import Failure, Reply, Request, Usage
from turnproof.jsonio import Json, Object, as_int, as_object, as_text, dig, merged, objects, quote
from turnproof.protocols.base import Breach, Reading
from turnproof.protocols.bedrock.history import SHAPES, read_block, write_blocks
from turnproof.protocols.common import Breaches
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.stop_reasons import read_stop

_ERROR_TYPES = {
    401: "UnrecognizedClient",
    403: "AccessDenied",
    404: "ResourceNotFound",
    408: "ModelTimeout",
    429: "Throttling",
    503: "ServiceUnavailable",
}


def new_id(kind: Literal["reply", "call"], _request: Request) -> str:
    return f"tooluse_{secrets.token_urlsafe(16)}" if kind == "call" else ""


def route_of(document: Object) -> str | None:
    return "/model/unknown/converse" if {"output", "stopReason"} <= document.keys() else None


def write_reply(reply: Reply, _request: Request, delivery: Delivery) -> Object:
    # The SDKs of typed languages cannot do without `usage`, so a server that has no counts sends zeros.
    usage = reply.usage if reply.usage and delivery.usage != "absent" else Usage()
    content = [block for item in reply.items for block in write_blocks(item)]
    reason = "tool_use" if delivery.stops_for_calls(has_calls=bool(reply.calls)) else "end_turn"
    document = {
        "output": {"message": {"role": "assistant", "content": content}},
        "stopReason": {"limit": "max_tokens", "other": "content_filtered"}.get(reply.stop or "", reason),
        "usage": {
            "inputTokens": usage.input - usage.cached,
            "outputTokens": usage.output,
            "totalTokens": usage.total,
            **({"cacheReadInputTokens": usage.cached, "cacheWriteInputTokens": 0} if usage.cached else {}),
        },
        "metrics": {"latencyMs": 1},
        **({"turnproofTrace": {"queue": "default"}} if delivery.unknown_item else {}),
    }
    return merged(document, reply.extra)


def read_reply(body: Json, _request: Request) -> Reading:
    document, breaches = as_object(body), Breaches()
    breaches.extend(SHAPES.check("reply", body, what="the reply"))
    items = tuple(map(read_block, objects(dig(document, ["output", "message", "content"]))))
    stop = read_stop(as_text(document.get("stopReason")), items, breaches, any_model=True)
    return Reading(Reply("", items, stop, read_usage(document.get("usage"))), tuple(breaches), document)


def read_usage(raw: Json) -> Usage | None:
    if not as_object(raw):
        return None
    fields = ("inputTokens", "cacheWriteInputTokens", "cacheReadInputTokens", "outputTokens")
    uncached, written, cached, output = (as_int(raw.get(field)) or 0 for field in fields)
    return Usage(uncached + written + cached, output, cached)


def write_error(failure: Failure) -> Object:
    return {"message": failure.message}


def error_headers(failure: Failure) -> dict[str, str]:
    status = failure.status or 500
    return {
        "x-amzn-errortype": f"{_ERROR_TYPES.get(status, 'Validation' if status < 500 else 'InternalServer')}Exception"
    }


def check_error(body: Json) -> list[Breach]:
    if any(as_text(as_object(body).get(name)) for name in ("message", "Message")):
        return []
    return [Breach("error.shape", "An error's body has no `message`.", (quote(body, 300),))]
