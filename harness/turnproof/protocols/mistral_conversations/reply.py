"""Writing and reading a conversation's response, and an error."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Literal

from turnproof.conversation import Call, Failure, Reply, Request, Stop, Unknown, Usage
from turnproof.jsonio import Json, Object, as_int, as_object, as_text, objects, quote
from turnproof.protocols.base import Breach, Reading
from turnproof.protocols.common import Breaches, fresh_id, nine_character_id, openai_error, read_failure
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.mistral_conversations.entries import SHAPES, read_entries, write_output


def new_id(kind: Literal["reply", "call"], request: Request) -> str:
    if kind == "call":
        return nine_character_id()
    return request.parent.id if request.parent and not request.parent.entry else fresh_id("conv_")


def route_of(document: Object) -> str | None:
    kind = as_text(document.get("type")) or as_text(document.get("object"))
    return "/v1/conversations" if kind.startswith("conversation.response") else None


def write_reply(reply: Reply, _request: Request, delivery: Delivery) -> Object:
    outputs = [write_output(item) for item in reply.items]
    for item, entry in zip(reply.items, outputs, strict=True):
        if isinstance(item, Call):
            entry["arguments"] = "".join(delivery.argument_pieces(item.arguments))
    if delivery.unknown_item:
        # Mistral's SDK takes no entry of a type that it does not know, so this is one that needs no answer.
        execution = {"object": "entry", "type": "tool.execution", "name": "web_search", "arguments": '{"query":"now"}'}
        outputs.insert(0, write_output(Unknown("tool.execution", id=fresh_id("tool_exec_"), raw=execution)))
    usage = _write_usage(reply.usage) if reply.usage and delivery.usage != "absent" else {}
    return {"object": "conversation.response", "conversation_id": reply.id, "outputs": outputs, "usage": usage}


def _write_usage(usage: Usage) -> Object:
    return {"prompt_tokens": usage.input, "completion_tokens": usage.output, "total_tokens": usage.total}


def write_error(failure: Failure) -> Object:
    if failure.status == 422:
        steps = re.findall(r"[^.\[\]]+", failure.param or "")
        place = ["body", *(int(step) if step.isdecimal() else step for step in steps)]
        return {"detail": [{"type": failure.code or "value_error", "loc": place, "msg": failure.message}]}
    return {"object": "error", **openai_error(failure)["error"]}


def check_error(body: Json) -> list[Breach]:
    if as_object(body).get("message") or as_object(body).get("detail"):
        return []
    return [Breach("error.shape", "An error's body has neither `message` nor `detail`.", (quote(body, 300),))]


def read_reply(body: Json, _request: Request) -> Reading:
    response = as_object(body)
    if response.get("object") == "error" or response.get("error"):
        return Reading(Reply(stop="failed", failure=read_failure(response)))
    breaches = Breaches()
    breaches.extend(SHAPES.check("response", body, what="the response"))
    _check_entry_ids(objects(response.get("outputs")), breaches)
    return Reading(read_response(response, breaches), tuple(breaches), response)


def read_response(response: Object, breaches: Breaches) -> Reply:
    """Read a plain reply, or the one that a stream adds up to. Neither says why it ended."""
    items = read_entries(objects(response.get("outputs")))
    stop: Stop | None = None
    if isinstance(response.get("outputs"), list):
        has_calls = any(isinstance(item, Call) for item in items)
        stop = "calls" if has_calls else "end"
    return Reply(
        id=as_text(response.get("conversation_id")),
        items=items,
        stop=stop,
        usage=_read_usage(as_object(response.get("usage")), breaches),
    )


def _check_entry_ids(outputs: Sequence[Object], breaches: Breaches) -> None:
    seen: set[str] = set()
    for entry_id in filter(None, (as_text(entry.get("id")) for entry in outputs)):
        if entry_id in seen:
            breaches.add("id.item-repeated", f"Two entries share the id {quote(entry_id)}.")
        seen.add(entry_id)


def _read_usage(raw: Object, breaches: Breaches) -> Usage | None:
    if not raw:
        return None
    fields = ("prompt_tokens", "completion_tokens", "connector_tokens")
    prompt, completion, connectors = (as_int(raw.get(field)) or 0 for field in fields)
    if as_int(raw.get("total_tokens")) not in (None, prompt + completion + connectors):
        message = "The total is not the sum of prompt, completion and connector tokens."
        breaches.add("usage.inconsistent", message, quote(raw, 300))
    return Usage(prompt, completion)
