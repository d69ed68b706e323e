"""Writing and reading a chat completion."""

from __future__ import annotations

import time
from dataclasses import replace
from typing import Literal

from turnproof.conversation import Call, Failure, Reply, Request, Stop, Usage
from turnproof.jsonio import Json, Object, as_int, as_object, as_text, merged, objects, quote
from turnproof.protocols.base import Breach, Reading
from turnproof.protocols.chat.history import SHAPES, read_assistant, write_assistant
from turnproof.protocols.common import Breaches, check_openai_error, fresh_id, nine_character_id, read_failure
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.excerpts import value_lines

# `model_length` and `error` are Mistral's.
_STOPS: dict[str, Stop] = {
    "stop": "end",
    "tool_calls": "calls",
    "length": "limit",
    "model_length": "limit",
    "error": "failed",
}
_NULLS = dict.fromkeys(("tool_calls", "function_call", "annotations", "audio", "reasoning"))


def new_id(kind: Literal["reply", "call"], request: Request) -> str:
    if kind == "reply":
        return fresh_id("chatcmpl-")
    return nine_character_id() if request.flavour == "mistral" else fresh_id("call_")


def reasoning_field(request: Request, delivery: Delivery) -> str | None:
    """None where reasoning is a part of the content, as Mistral has it."""
    return None if request.flavour == "mistral" else delivery.reasoning_field


def route_of(document: Object) -> str | None:
    is_own = "choices" in document and document.get("object") != "text_completion"
    return "/v1/chat/completions" if is_own else None


def write_reply(reply: Reply, request: Request, delivery: Delivery) -> Object:
    items = []
    for item in reply.items:
        if isinstance(item, Call):  # a delivery may leave out arguments that are `{}`
            item = replace(item, arguments="".join(delivery.argument_pieces(item.arguments)))
        items.append(item)
    message: Object = dict(_NULLS) if delivery.nulls else {}
    message["refusal"] = None
    message |= spelt_message(reply) or write_assistant(items, reasoning_field(request, delivery))
    message |= unknown_fields(delivery)
    if delivery.empty_calls:
        message.setdefault("tool_calls", [])
    choice = {"index": 0, "message": message, "logprobs": None, "finish_reason": write_reason(reply, delivery)}
    choices = _split_choice(choice) if delivery.split_choices and reply.text and reply.calls else [choice]
    completion = {**write_head("chat.completion", reply, request, delivery), "choices": choices}
    if reply.usage and delivery.usage != "absent":
        completion["usage"] = write_usage(reply.usage)
    return merged(completion, reply.extra)


def _split_choice(choice: Object) -> list[Object]:
    """The text, and then each call, as choices that all have the finish reason of the whole."""
    text = dict(choice["message"])
    calls = [{"role": "assistant", "content": None, "tool_calls": [call]} for call in text.pop("tool_calls")]
    return [{**choice, "index": index, "message": message} for index, message in enumerate([text, *calls])]


def spelt_message(reply: Reply) -> Object:
    """The reply's message, if the scenario spells it out."""
    return next((dict(item.entry or {}) for item in reply.items if item.raw_protocol == "chat"), {})


def write_head(kind: str, reply: Reply, request: Request, delivery: Delivery) -> Object:
    return {
        "id": reply.id,
        "object": kind,
        "created": int(time.time()),
        "model": request.model,
        **unknown_fields(delivery),
    }


def unknown_fields(delivery: Delivery) -> Object:
    return {"turnproof_trace": {"queue": "default"}} if delivery.unknown_item else {}


def write_reason(reply: Reply, delivery: Delivery) -> str:
    if reply.stop in ("limit", "other"):
        return "length" if reply.stop == "limit" else "content_filter"
    return "tool_calls" if delivery.stops_for_calls(has_calls=bool(reply.calls)) else "stop"


def write_usage(usage: Usage) -> Object:
    return {
        "prompt_tokens": usage.input,
        "completion_tokens": usage.output,
        "total_tokens": usage.total,
        "prompt_tokens_details": {"cached_tokens": usage.cached},
        "completion_tokens_details": {"reasoning_tokens": usage.reasoning},
    }


def read_reply(body: Json, request: Request) -> Reading:
    completion = as_object(body)
    if completion.get("error"):
        return Reading(Reply(stop="failed", failure=read_failure(completion)))
    breaches = Breaches()
    breaches.extend(SHAPES.check("completion", body, what="the completion"))
    indexes = [as_int(choice.get("index")) for choice in objects(completion.get("choices"))]
    if any(index is not None and indexes.count(index) > 1 for index in indexes):
        breaches.add("wire.shape", f"The choices have the indexes {quote(indexes)}.", subject="choices[].index")
    for choice in objects(completion.get("choices"))[:1]:
        check_call_list(as_object(choice.get("message")), breaches)
    return Reading(read_completion(completion, request, breaches), tuple(breaches), completion)


def check_call_list(message: Object, breaches: Breaches) -> None:
    """`message` may also be a delta."""
    if message.get("tool_calls") == []:
        breaches.add("reply.empty-call-list", "`tool_calls` is an empty list.", quote(message, 300))


def read_completion(completion: Object, request: Request, breaches: Breaches) -> Reply:
    """Read a plain reply, or the one that a stream adds up to."""
    choice = next(iter(objects(completion.get("choices"))), {})
    items = tuple(read_assistant(as_object(choice.get("message"))))
    reason = as_text(choice.get("finish_reason"))
    stop = _read_stop(reason, any(isinstance(item, Call) for item in items), request, breaches) if reason else None
    if stop == "calls" and not any(isinstance(item, Call) for item in items):
        items += _calls_of_later_choices(completion)
    failure = None
    if stop == "failed":
        failure = read_failure(choice) if choice.get("error") else Failure("The finish reason is `error`.")
    return Reply(as_text(completion.get("id")), items, stop, _read_usage(completion.get("usage"), breaches), failure)


def _calls_of_later_choices(completion: Object) -> tuple[Call, ...]:
    """Where the first choice announces calls and has none, the others are parts of it and no alternatives."""
    calls: list[Call] = []
    for choice in objects(completion.get("choices"))[1:]:
        calls += [item for item in read_assistant(as_object(choice.get("message"))) if isinstance(item, Call)]
    return tuple(calls)


def _read_stop(reason: str, has_calls: bool, request: Request, breaches: Breaches) -> Stop:
    stop, choice = _STOPS.get(reason, "other"), request.options.tool_choice
    if stop == "end" and has_calls:
        if choice and choice.mode in ("named", "required"):  # as OpenAI ends a call that was demanded
            return "calls"
        message = "The finish reason is `stop`, but the reply has a call."
        breaches.add(
            "stop.inconsistent", message, *value_lines("finish_reason", "tool_calls", reason), subject="reason"
        )
    elif stop == "calls" and not has_calls:
        message = "The finish reason is `tool_calls`, but the reply has no call."
        breaches.add(
            "stop.inconsistent",
            message,
            *value_lines("finish_reason", "stop", reason),
            subject="reason",
            change="no call",
        )
    return stop


def _read_usage(raw: Json, breaches: Breaches) -> Usage | None:
    if not isinstance(raw, dict):
        return None
    usage = Usage(
        input=as_int(raw.get("prompt_tokens")) or 0,
        output=as_int(raw.get("completion_tokens")) or 0,
        cached=as_int(as_object(raw.get("prompt_tokens_details")).get("cached_tokens")) or 0,
        reasoning=as_int(as_object(raw.get("completion_tokens_details")).get("reasoning_tokens")) or 0,
    )
    if as_int(raw.get("total_tokens")) not in (None, usage.total):
        breaches.add("usage.inconsistent", "The total is not the sum of input and output tokens.", quote(raw, 300))
    return usage


def check_error(body: Json) -> list[Breach]:
    # Mistral's errors are flat.
    flat = as_object(body).get("object") == "error" and body.get("message")
    return [] if flat else check_openai_error(body)
