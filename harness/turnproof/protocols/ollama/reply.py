"""Writing and reading Ollama's reply, its errors, and what its clients ask about a model."""

from __future__ import annotations

from typing import Literal

from turnproof.conversation import Failure, Reply, Request, Stop, Usage
from turnproof.jsonio import Json, Object, as_int, as_object, as_text, merged, quote
from turnproof.protocols.base import Breach, Reading
from turnproof.protocols.common import fresh_id, read_failure
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.ollama.history import SHAPES, read_message, write_turn
from turnproof.protocols.ollama.request import PATH
from turnproof.protocols.values import without_cut_call
from turnproof.protocols.without_ids import numbered

_CREATED = "2026-01-01T00:00:00Z"
_STOPS: dict[str, Stop] = {"": "end", "stop": "end", "length": "limit"}
_DETAILS = {"format": "gguf", "family": "mock"}
_SIDE_ROUTES: dict[str, Object] = {
    "/api/version": {"version": "0.0.0"},
    "/api/tags": {"models": [{"name": "mock-model", "model": "mock-model", "details": _DETAILS}]},
    "/api/show": {
        "template": "{{ .Tools }}{{ .Messages }}",
        "details": _DETAILS,
        "model_info": {"general.architecture": "mock", "mock.context_length": 1_000_000},
        "capabilities": ["completion", "tools", "thinking", "vision"],
    },
}


def new_id(kind: Literal["reply", "call"], _request: Request) -> str:
    return fresh_id("call_")[:13] if kind == "call" else ""


def route_of(document: Object) -> str | None:
    return PATH if {"done", "message"} <= document.keys() else None


def side_route(path: str) -> Object | None:
    return next((answer for route, answer in _SIDE_ROUTES.items() if path.endswith(route)), None)


def line(request: Request, message: Object) -> Object:
    whole = {"role": "assistant", "content": "", **message}
    return {"model": request.model, "created_at": _CREATED, "message": whole, "done": False}


def write_reply(reply: Reply, request: Request, delivery: Delivery) -> Object:
    usage = reply.usage if delivery.usage != "absent" else None
    document = {
        **line(request, write_turn(without_cut_call(reply))),
        "done": True,
        "done_reason": "length" if reply.stop == "limit" else "stop",
        "total_duration": 1,
        **({"prompt_eval_count": usage.input, "eval_count": usage.output} if usage else {}),
        **({"turnproof_trace": {"queue": "default"}} if delivery.unknown_item else {}),
    }
    return merged(document, reply.extra)


def read_reply(body: Json, request: Request) -> Reading:
    document = as_object(body)
    if document.get("error"):
        return Reading(Reply(stop="failed", failure=read_failure(document)))
    return Reading(reply_in(document, request), tuple(SHAPES.check("reply", body, what="the reply")), document)


def reply_in(document: Object, request: Request) -> Reply:
    """`stop` is the reason also beside a call."""
    message = {**as_object(document.get("message")), "role": "assistant"}
    reply = Reply(items=tuple(numbered(read_message(message), request)))
    stop = _STOPS.get(as_text(document.get("done_reason")), "other") if document.get("done") is True else None
    counts = [as_int(document.get(name)) for name in ("prompt_eval_count", "eval_count")]
    usage = None if counts == [None, None] else Usage(*(count or 0 for count in counts))
    return Reply("", reply.items, "calls" if stop == "end" and reply.calls else stop, usage)


def write_error(failure: Failure) -> Object:
    return {"error": failure.message}


def check_error(body: Json) -> list[Breach]:
    if as_text(as_object(body).get("error")):
        return []
    return [Breach("error.shape", "An error's body has no `error` that is a string.", (quote(body, 300),))]
