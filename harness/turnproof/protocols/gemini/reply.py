"""Writing and reading Gemini's reply, and an error."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from typing import Literal

from turnproof.conversation import Failure, Message, Reply, Request, Stop, Usage
from turnproof.jsonio import Json, Object, as_int, as_list, as_object, as_text, dig, merged, objects
from turnproof.protocols.base import Breach, Reading
from turnproof.protocols.common import check_openai_error, nine_character_id, read_failure
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.gemini.fields import in_one_spelling
from turnproof.protocols.gemini.history import SHAPES, read_part, write_parts
from turnproof.protocols.gemini.pieces import whole_parts
from turnproof.protocols.models import is_among
from turnproof.protocols.values import without_cut_call
from turnproof.protocols.without_ids import numbered

# Vertex AI gives the numbers where a client asks for them.
_STOPS: dict[str, Stop] = {"STOP": "end", "1": "end", "MAX_TOKENS": "limit", "2": "limit"}
_NO_REASON = (None, "", 0, "FINISH_REASON_UNSPECIFIED")
_STATUSES = {
    401: "UNAUTHENTICATED",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    429: "RESOURCE_EXHAUSTED",
    503: "UNAVAILABLE",
    504: "DEADLINE_EXCEEDED",
}


def new_id(kind: Literal["reply", "call"], request: Request) -> str:
    """The calls of older models have no id."""
    if kind == "reply":
        return secrets.token_urlsafe(16)
    return nine_character_id() if is_among(request.model, ["gemini-3.1-on"]) else ""


def route_of(document: Object) -> str | None:
    return "/v1beta/models/unknown:generateContent" if "candidates" in document else None


def write_reply(reply: Reply, request: Request, delivery: Delivery) -> Object:
    """The finish reason is `STOP` even for a reply with calls."""
    parts: list[Object] = []
    for item in without_cut_call(reply):
        parts += write_parts(item)
    reason = {"limit": "MAX_TOKENS", "other": "SAFETY"}.get(reply.stop or "", "STOP")
    candidate = {"content": {"parts": parts, "role": "model"}, "finishReason": reason, "index": 0}
    document: Object = {"candidates": [candidate]}
    if reply.usage and delivery.usage != "absent":
        document["usageMetadata"] = _write_usage(reply.usage)
    document |= {"modelVersion": request.model, "responseId": reply.id}
    if delivery.unknown_item:
        document["turnproofTrace"] = {"queue": "default"}
    return merged(document, reply.extra)


def _write_usage(usage: Usage) -> Object:
    details = {"cachedContentTokenCount": usage.cached, "thoughtsTokenCount": usage.reasoning}
    return {
        "promptTokenCount": usage.input,
        "candidatesTokenCount": usage.output - usage.reasoning,
        "totalTokenCount": usage.total,
        **{name: count for name, count in details.items() if count},
    }


def read_reply(given: Json, request: Request) -> Reading:
    body = in_one_spelling(given)
    document = as_object(body)
    if document.get("error"):
        return Reading(Reply(stop="failed", failure=read_failure(document)))
    breaches = SHAPES.check("reply", body, what="the reply")
    reply = reply_in(document, whole_parts(parts_of(document)), reason_of(document), request)
    if reply.stop is None and not breaches:
        breaches.append(Breach("wire.shape", "The reply has no `finishReason`.", subject="finishReason"))
    return Reading(reply, tuple(breaches), document)


def _candidate(document: Object) -> Object:
    return next((each for each in objects(document.get("candidates")) if not each.get("index")), {})


def parts_of(document: Object) -> list[Object]:
    return objects(dig(_candidate(document), ["content", "parts"]))


def reason_of(document: Object) -> str:
    """A prompt that was blocked has no candidate."""
    reason = _candidate(document).get("finishReason")
    if reason not in _NO_REASON:
        return str(reason)
    return "blocked" if dig(document, ["promptFeedback", "blockReason"]) else ""


def reply_in(document: Object, parts: Iterable[Object], reason: str, request: Request) -> Reply:
    said = (item for item in map(read_part, parts) if item != Message("assistant", ""))
    items = tuple(numbered(said, request))
    stop = _STOPS.get(reason, "other") if reason else None
    stop = "calls" if stop == "end" and Reply(items=items).calls else stop
    return Reply(as_text(document.get("responseId")), items, stop, _read_usage(document.get("usageMetadata")))


def _read_usage(raw: Json) -> Usage | None:
    names = ("promptTokenCount", "candidatesTokenCount", "thoughtsTokenCount", "cachedContentTokenCount")
    prompt, answer, thoughts, cached = (as_int(as_object(raw).get(name)) or 0 for name in names)
    return Usage(prompt, answer + thoughts, cached, thoughts) if as_object(raw) else None


def write_error(failure: Failure) -> Object:
    code = failure.status or 500
    status = _STATUSES.get(code, "INVALID_ARGUMENT" if code < 500 else "INTERNAL")
    return {"error": {"code": code, "message": failure.message, "status": status}}


def check_error(body: Json) -> list[Breach]:
    """Where the stream would have been an array, so is its error."""
    return check_openai_error(next(iter(as_list(body)), body))
