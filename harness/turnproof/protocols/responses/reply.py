"""Writing and reading a response object."""

from __future__ import annotations

import time
from dataclasses import replace
from typing import Literal

from turnproof.conversation import Call, Failure, Item, Reply, Request, Stop, Usage
from turnproof.jsonio import Json, Object, as_int, as_object, as_text, merged, objects, quote
from turnproof.protocols.base import Reading
from turnproof.protocols.common import Breaches, fresh_id, read_failure
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.responses.items import SHAPES, has_agent, overlong_ids, read_item, write_output
from turnproof.protocols.responses.request import write_choice, write_tool


def new_id(kind: Literal["reply", "call"], _request: Request) -> str:
    return fresh_id("resp_" if kind == "reply" else "call_")


def route_of(document: Object) -> str | None:
    kind = as_text(document.get("type")) or as_text(document.get("object"))
    is_own = kind.startswith("response.") or (kind == "response" and "output" in document)
    return "/v1/responses" if is_own else None


def write_reply(reply: Reply, request: Request, delivery: Delivery) -> Object:
    options, now = request.options, int(time.time())
    cut = reply.stop == "limit"
    output = _write_items(reply, request, delivery)
    if request.compact:
        usage = _write_usage(reply.usage or Usage())
        return {"id": reply.id, "object": "response.compaction", "created_at": now, "output": output, "usage": usage}
    if delivery.unknown_item:
        # Its arguments are an object, as in OpenAI's own `tool_search_call`.
        unknown = {"type": "turnproof:lookup_call", "status": "completed", "arguments": {"query": "status"}}
        output.insert(0, {"id": f"lk_{reply.id[-24:]}", **unknown})
    response = {
        "id": reply.id,
        "object": "response",
        "created_at": now,
        "completed_at": None if cut else now,
        "status": "incomplete" if cut else "completed",
        "incomplete_details": {"reason": "max_output_tokens"} if cut else None,
        "error": None,
        "model": request.model,
        "previous_response_id": request.parent.id if request.parent else None,
        **({"conversation": {"id": request.conversation}} if request.conversation else {}),
        "instructions": request.instructions,
        "output": output,
        "tools": [_echoed(write_tool(tool)) for tool in request.tools],
        "tool_choice": request.raw_choice or write_choice(options.tool_choice, request.tools) or "auto",
        "parallel_tool_calls": options.parallel_tool_calls is not False,
        "max_output_tokens": options.max_output_tokens,
        "temperature": 1.0 if options.temperature is None else options.temperature,
        "top_p": 1.0 if options.top_p is None else options.top_p,
        "store": options.store is not False,
        "usage": _write_usage(reply.usage) if reply.usage and delivery.usage != "absent" else None,
        **_DEFAULTS,
    }
    return merged(response, reply.extra)


def _write_items(reply: Reply, request: Request, delivery: Delivery) -> list[Object]:
    output = []
    for number, item in enumerate(reply.items, 1):
        is_cut = reply.stop == "limit" and number == len(reply.items)
        written = write_output(item, "incomplete" if is_cut else "completed")
        if written.get("type") == "reasoning":
            if request.flavour == "openai" or delivery.reasoning_in == "summary":  # OpenAI shows only a summary
                written.pop("content", None)
            elif delivery.reasoning_in == "content" and written.get("content"):
                written["summary"] = []
        if delivery.nulls:
            written = dict.fromkeys(_OPTIONAL_FIELDS.get(written["type"], ())) | written
        output.append(written)
    return output


_OPTIONAL_FIELDS = {
    "message": ("phase",),
    "reasoning": ("content", "encrypted_content"),
    "function_call": ("namespace", "caller"),
}
_DEFAULTS: Object = {
    "background": False,
    "frequency_penalty": 0.0,
    "max_tool_calls": None,
    "metadata": {},
    "presence_penalty": 0.0,
    "prompt_cache_key": None,
    "reasoning": {"effort": None, "summary": None},
    "safety_identifier": None,
    "service_tier": "default",
    "text": {"format": {"type": "text"}},
    "top_logprobs": 0,
    "truncation": "disabled",
}


def _echoed(tool: Object) -> Object:
    if tool["type"] == "mcp":  # OpenAI gives no credential back
        return {key: value for key, value in tool.items() if key not in ("authorization", "headers")}
    return {"description": None, "parameters": None, "strict": False, **tool} if tool["type"] == "function" else tool


def _write_usage(usage: Usage) -> Object:
    return {
        "input_tokens": usage.input,
        "input_tokens_details": {"cached_tokens": usage.cached, "cache_write_tokens": 0},
        "output_tokens": usage.output,
        "output_tokens_details": {"reasoning_tokens": usage.reasoning},
        "total_tokens": usage.total,
    }


def read_reply(body: Json, request: Request) -> Reading:
    breaches = Breaches()
    response = as_object(body)
    if response.get("error") and "status" not in response:
        return Reading(Reply(stop="failed", failure=read_failure(response)))
    if request.compact:
        breaches.extend(SHAPES.check("compaction", body, what="the compaction"))
        window = tuple(map(read_item, objects(response.get("output"))))
        usage = _read_usage(response.get("usage"), breaches)
        return Reading(Reply(as_text(response.get("id")), window, "end" if window else None, usage), tuple(breaches))
    reply = read_response(body, breaches)
    if response.get("status") in ("in_progress", "queued") and not response.get("background"):
        breaches.add("stop.inconsistent", f"The finished reply has the status `{response['status']}`.", subject="open")
    return Reading(reply, tuple(breaches), response)


def read_response(body: Json, breaches: Breaches) -> Reply:
    """Read a response object that claims to be final, from a plain reply or a terminal event."""
    # A misshapen item is one fault, whether it shows in the item's events or here.
    found = SHAPES.check("response", body, what="the response")
    breaches.extend(replace(breach, subject=breach.subject.removeprefix("output[].")) for breach in found)
    response = as_object(body)
    output = objects(response.get("output"))
    items = tuple(map(read_item, output))
    stop = _read_stop(response, items)
    _check_status(response, output, breaches)
    _check_ids(items, breaches)
    failure = None
    if stop == "failed":
        error = response.get("error")
        failure = read_failure(error) if error else Failure("The response failed and gives no reason.")
    parent = as_text(response.get("previous_response_id")) or None
    usage = _read_usage(response.get("usage"), breaches)
    return Reply(as_text(response.get("id")), items, stop, usage, failure, parent)


def _read_stop(response: Object, items: tuple[Item, ...]) -> Stop:
    status = response.get("status")
    if status == "failed":
        return "failed"
    if status == "incomplete":
        reason = as_object(response.get("incomplete_details")).get("reason")
        return "limit" if reason in ("max_output_tokens", "max_tokens", "length", None) else "other"
    if status in ("cancelled", "in_progress", "queued"):
        return "other"
    return "calls" if any(isinstance(item, Call) for item in items) else "end"


def _check_status(response: Object, output: list[Object], breaches: Breaches) -> None:
    status = response.get("status")
    reason = as_object(response.get("incomplete_details")).get("reason")
    if status == "incomplete" and reason in (None, "", "length"):
        message = f"An incomplete response has the reason {quote(reason)}, where OpenAI's is `max_output_tokens`."
        breaches.add("wire.field-missing", message, subject="why")
    if status != "completed":
        return
    if response.get("error"):
        message = "The response is `completed`, but it has an error."
        breaches.add("stop.inconsistent", message, quote(response["error"]), subject="error")
    for item in output:
        unfinished = item.get("status") in ("incomplete", "in_progress") and not has_agent(item)
        if unfinished and item.get("type") in ("message", "function_call"):
            message = f"The response is `completed`, but its `{item['type']}` item is `{item['status']}`."
            breaches.add("stop.inconsistent", message, quote(item, 300), subject="item")


def _check_ids(items: tuple[Item, ...], breaches: Breaches) -> None:
    seen: set[str] = set()
    for item in items:
        if item.id in seen:
            breaches.add("id.item-repeated", f"Two output items share the id {quote(item.id)}.")
        if item.id:
            seen.add(item.id)
        for field, value in overlong_ids(item):
            breaches.add(
                "id.too-long", f"An item's `{field}` has {len(value)} characters.", quote(value), subject=field
            )


def _read_usage(raw: Json, breaches: Breaches) -> Usage | None:
    if not isinstance(raw, dict):
        return None
    usage = Usage(
        input=as_int(raw.get("input_tokens")) or 0,
        output=as_int(raw.get("output_tokens")) or 0,
        cached=as_int(as_object(raw.get("input_tokens_details")).get("cached_tokens")) or 0,
        reasoning=as_int(as_object(raw.get("output_tokens_details")).get("reasoning_tokens")) or 0,
    )
    if as_int(raw.get("total_tokens")) not in (None, usage.total):
        breaches.add("usage.inconsistent", "The total is not the sum of input and output tokens.", quote(raw, 300))
    return usage
