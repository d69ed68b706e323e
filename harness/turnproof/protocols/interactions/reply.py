"""Writing and reading an interaction, and an error."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Literal

from turnproof.conversation import Call, Failure, Item, Message, Reply, Request, Stop, Unknown, Usage
from turnproof.jsonio import Json, Object, as_int, as_object, as_text, merged, objects, quote
from turnproof.protocols.base import Breach, Reading
from turnproof.protocols.common import Breaches, read_failure
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.excerpts import value_lines
from turnproof.protocols.interactions.steps import SHAPES, read_steps, write_step

_STOPS: dict[str, Stop | None] = {
    "completed": "end",
    "requires_action": "calls",
    "incomplete": "limit",
    "failed": "failed",
    **dict.fromkeys(("", "in_progress", "queued")),
}
_INPUT_STEPS = ("user_input", "system_input", "function_result")
_ERROR_CODES = {401: "unauthenticated", 403: "permission_denied", 404: "not_found", 429: "too_many_requests"}


def new_id(kind: Literal["reply", "call"], _request: Request) -> str:
    return f"v1_{secrets.token_hex(32)}" if kind == "reply" else f"call_{secrets.randbelow(9 * 10**18) + 10**18}"


def route_of(document: Object) -> str | None:
    is_event = as_text(document.get("event_type")).startswith(("interaction.", "step."))
    return "/v1beta/interactions" if is_event or document.get("object") == "interaction" else None


def write_reply(reply: Reply, request: Request, delivery: Delivery) -> Object:
    now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    steps = [write_step(item) for item in reply.items]
    if delivery.unknown_item:
        steps.append({"type": "turnproof_trace", "queue": "default"})
    interaction: Object = {
        "id": reply.id,
        "object": "interaction",
        "model": request.model,
        "status": _write_status(reply),
        "created": now,
        "updated": now,
        "steps": steps,
    }
    if reply.usage and delivery.usage != "absent":
        interaction["usage"] = _write_usage(reply.usage)
    return merged(interaction, reply.extra)


def _write_status(reply: Reply) -> str:
    if reply.stop in ("limit", "other"):
        return "incomplete" if reply.stop == "limit" else "cancelled"
    return "requires_action" if reply.calls else "completed"


def _write_usage(usage: Usage) -> Object:
    return {
        "total_tokens": usage.total,
        "total_input_tokens": usage.input,
        "total_cached_tokens": usage.cached,
        "total_output_tokens": usage.output - usage.reasoning,
        "total_thought_tokens": usage.reasoning,
        "total_tool_use_tokens": 0,
    }


def write_error(failure: Failure) -> Object:
    status = failure.status or 500
    code = _ERROR_CODES.get(status, "invalid_request" if status < 500 else "api_error")
    return {"error": {"message": failure.message, "code": code}}


def read_reply(body: Json, request: Request) -> Reading:
    interaction = as_object(body)
    if interaction.get("error"):
        return Reading(Reply(stop="failed", failure=read_failure(interaction)))
    breaches = Breaches()
    breaches.extend(SHAPES.check("interaction", body, what="the interaction"))
    steps = interaction.get("steps")
    if steps is None and "outputs" in interaction:
        steps = interaction["outputs"]
        check_older_revision("`outputs` in place of `steps`", request, breaches)
    items = read_steps(_own_steps(objects(steps)), "assistant")
    return Reading(reply_in(interaction, items, request, breaches), tuple(breaches), interaction)


def check_older_revision(sign: str, request: Request, breaches: Breaches) -> None:
    """A request with steps is of today's revision, and its client reads no other."""
    if any(as_object(item.raw).get("type") == "user_input" for item in request.items):
        message = f"The reply has {sign}, as in the revision that Google removed in June 2026."
        breaches.add("wire.shape", message, subject="steps")


def _own_steps(steps: list[Object]) -> list[Object]:
    """A fetched interaction has its input before them."""
    inputs = [index for index, step in enumerate(steps) if step.get("type") in _INPUT_STEPS]
    return steps[inputs[-1] + 1 :] if inputs else steps


def reply_in(interaction: Object, items: Sequence[Item], request: Request, breaches: Breaches) -> Reply:
    """Read a plain reply, or the one that a stream adds up to."""
    status, interaction_id = as_text(interaction.get("status")), as_text(interaction.get("id"))
    stop = _STOPS.get(status, "other")
    _check_status(status, items, breaches)
    if stop in ("end", "calls") and not interaction_id and request.options.store is not False:
        breaches.add("wire.shape", "The interaction is stored, and has no `id`.", subject="id")
    failure = None
    if stop == "failed":
        errors = objects(interaction.get("errors"))
        failure = read_failure(errors[0]) if errors else Failure("The interaction has the status `failed`.")
    said = tuple(item for item in items if item != Message("assistant", ""))
    return Reply(interaction_id, said, stop, _read_usage(as_object(interaction.get("usage")), breaches), failure)


def _check_status(status: str, items: Sequence[Item], breaches: Breaches) -> None:
    if status == "completed" and any(isinstance(item, Call) for item in items):
        message = "The status is `completed`, but the interaction has a call."
        lines = value_lines("status", "requires_action", status)
        breaches.extend([Breach("stop.inconsistent", message, lines, "reason")])
    if status == "requires_action" and not any(isinstance(item, Call | Unknown) for item in items):
        message = "The status is `requires_action`, but the interaction has no call."
        breaches.add("stop.inconsistent", message, subject="no call")


def _read_usage(raw: Object, breaches: Breaches) -> Usage | None:
    if not raw:
        return None
    kinds = ("input", "output", "thought", "cached")
    given, output, thoughts, cached = (as_int(raw.get(f"total_{kind}_tokens")) or 0 for kind in kinds)
    usage = Usage(given, output + thoughts, cached, thoughts)
    total = as_int(raw.get("total_tokens"))
    if total is not None and total < usage.total:  # it may be more, by tokens that Google calls internal
        message = "The total is less than the sum of input, output and thought tokens."
        breaches.add("usage.inconsistent", message, quote(raw, 300))
    return usage
