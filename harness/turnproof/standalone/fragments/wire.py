"""The bytes of a reply, and its status."""

import json
import re
from typing import Any

from turnproof.standalone.fragments.reading import body_text, documents, event_data, has_error, sse_events, values_of
from turnproof.standalone.fragments.turns import CannotTest, Turn, status_and_body

STOP_FIELDS = ("finish_reason", "stop_reason", "finishReason")


def not_json(turn: Turn, is_stream: bool) -> str | None:
    texts = [body_text(turn)]
    if is_stream:
        texts = [data for data in map(event_data, sse_events(turn)) if data.strip() not in ("", "[DONE]")]
    for text in texts:
        try:
            document = json.loads(text, parse_constant=int)  # `int` refuses NaN and Infinity, which are not JSON
        except ValueError:
            document = None
        if not isinstance(document, dict):
            return repr(text[:600])
    return None


def not_utf8(turn: Turn) -> str | None:
    try:
        turn.body.decode()
    except UnicodeDecodeError as error:
        return repr(turn.body[max(0, error.start - 40) : error.end + 40])
    return None


def wrong_content_type(turn: Turn, wanted: str) -> str | None:
    if not turn.content_type.lower().startswith(wanted):
        return f"the Content-Type {turn.content_type!r}"
    return None


def wrong_mode(turn: Turn, is_stream: bool) -> str | None:
    has_events = bool(event_data(body_text(turn)))
    if has_events != is_stream:
        return f"a body that starts {body_text(turn)[:200]!r}"
    return None


def wrong_ending(turn: Turn, pattern: str) -> str | None:
    if not re.search(pattern, body_text(turn)):
        return f"a stream that ends {body_text(turn)[-200:]!r}"
    return None


def wrong_event_name(turn: Turn) -> str | None:
    for event in sse_events(turn):
        data = event_data(event)
        names = re.findall(r"(?m)^event: ?(.*)", event)
        if data.startswith("{") and names != [json.loads(data).get("type")]:
            return f"the event {event[:200]!r}"
    return None


def broke_off(turn: Turn) -> str | None:
    if turn.is_cut:
        return f"the connection broke after {body_text(turn)[-200:]!r}"
    return None


def require_key(turn: Turn) -> Turn:
    if turn.status in (401, 403):
        raise CannotTest(f"The server refused the key: {status_and_body(turn)!a}")
    return turn


def wrong_status(turn: Turn, lowest: int, highest: int) -> str | None:
    if not lowest <= turn.status <= highest:
        return status_and_body(turn)
    return None


def fails_again(turn: Turn, status: int) -> str | None:
    if not has_error(turn):
        return None
    if turn.status != status:  # another error than the reported one may come from the server's setup
        raise CannotTest(f"The request failed in another way: {status_and_body(turn)!a}")
    return status_and_body(turn)


def not_passed_on(turn: Turn, status: int) -> str | None:
    if turn.upstream_requests:
        return None
    if turn.status != status:  # another answer than the reported one may come from the server's setup
        raise CannotTest(f"The upstream was not called, for another reason: {status_and_body(turn)!a}")
    return f"no call to the upstream, and {status_and_body(turn)}"


def passed_on(turn: Turn) -> str | None:
    for request in turn.upstream_requests:
        if request.get("generate") is not False:
            return f"the upstream was asked {json.dumps(request)[:400]}"
    return None


def accepted(turn: Turn) -> str | None:
    """A server has to refuse the id, or hand it on to an upstream that stores responses."""
    if has_error(turn) or values_of(turn.upstream_requests, "previous_response_id", "conversation"):
        return None
    return status_and_body(turn)


def response_statuses(events: list[Any]) -> list[Any]:
    return [event.get("response", event).get("status") for event in events]


def looks_like_success(turn: Turn) -> str | None:
    events = documents(turn)
    reasons = values_of(events, *STOP_FIELDS) + response_statuses(events)
    if has_error(turn):
        return None
    has_usual_reason = {"stop", "tool_calls", "end_turn", "tool_use", "STOP", "completed"}.intersection(reasons)
    is_done_without_reason = "[DONE]" in body_text(turn) and not any(reasons)
    if has_usual_reason or is_done_without_reason:
        return status_and_body(turn)
    return None


def lacks_error(turn: Turn, words: str) -> str | None:
    if has_error(turn) and words in body_text(turn):
        return None
    return status_and_body(turn)


def wrong_stop(events: list[Any], allowed: list[str]) -> str | None:
    reasons = values_of(events, *STOP_FIELDS) or response_statuses(events)
    given = [reason for reason in reasons if reason]
    if not given or given[-1] not in allowed:
        return f"the reply ends with {given[-1:]}"
    return None


def stop_contradicts_calls(events: list[Any], reason: str, items: list[Any]) -> str | None:
    reasons = values_of(events, *STOP_FIELDS)
    calls = [item.text for item in items if item.kind == "call"]
    if (reason in reasons) != bool(calls):
        return f"the reason {reasons}, and the calls {calls}"
    return None


def wrong_tokens(events: list[Any], fields: list[str], wanted: int) -> str | None:
    """The last values of these fields have to add up to `wanted`."""
    usage = values_of(events, "usage", "usageMetadata")
    counts = {}
    for name in fields:
        if values := values_of(usage, name):
            counts[name] = values[-1]
    if sum(counts.values()) != wanted:
        return f"the counts {counts}"
    return None


def hides_failure(turn: Turn) -> str | None:
    if has_error(turn) or any(values_of(documents(turn), "error", "is_error")):
        return None
    return status_and_body(turn)
