"""The bytes of a reply, and its status."""

import json
import re
from typing import Any

from turnproof.standalone.fragments.reading import data_of, documents, has_error, text_in, values_of
from turnproof.standalone.fragments.turns import CannotTest, Turn, told

STOP_FIELDS = ("finish_reason", "stop_reason", "finishReason")


def not_json(turn: Turn, is_stream: bool) -> str | None:
    for text in map(data_of, text_in(turn).split("\n\n")) if is_stream else [text_in(turn)]:
        try:
            if not (is_stream and text.strip() in ("", "[DONE]")):
                json.loads(text, parse_constant=int).keys()  # `int` refuses NaN and Infinity, which are not JSON
        except (ValueError, AttributeError):
            return repr(text[:600])
    return None


def not_utf8(turn: Turn) -> str | None:
    try:
        turn.body.decode()
    except UnicodeDecodeError as error:
        return repr(turn.body[max(0, error.start - 40) : error.end + 40])
    return None


def wrong_content_type(turn: Turn, wanted: str) -> str | None:
    return None if turn.content_type.lower().startswith(wanted) else f"the Content-Type {turn.content_type!r}"


def wrong_mode(turn: Turn, is_stream: bool) -> str | None:
    return None if bool(data_of(text_in(turn))) == is_stream else f"a body that starts {text_in(turn)[:200]!r}"


def wrong_ending(turn: Turn, pattern: str) -> str | None:
    return None if re.search(pattern, text_in(turn)) else f"a stream that ends {text_in(turn)[-200:]!r}"


def wrong_event_name(turn: Turn) -> str | None:
    for event in text_in(turn).split("\n\n"):
        if data_of(event).startswith("{"):
            names, wanted = re.findall(r"(?m)^event: ?(.*)", event), json.loads(data_of(event)).get("type")
            if names != [wanted]:
                return f"the event {event[:200]!r}"
    return None


def broke_off(turn: Turn) -> str | None:
    return f"the connection broke after {text_in(turn)[-200:]!r}" if turn.is_cut else None


def require_key(turn: Turn) -> Turn:
    if turn.status in (401, 403):
        raise CannotTest(f"The server refused the key: {told(turn)!a}")
    return turn


def wrong_status(turn: Turn, lowest: int, highest: int) -> str | None:
    return None if lowest <= turn.status <= highest else told(turn)


def fails_again(turn: Turn, status: int) -> str | None:
    """An error with another status than in the report may come from the server's setup."""
    if has_error(turn) and turn.status != status:
        raise CannotTest(f"The request failed in another way: {told(turn)!a}")
    return told(turn) if has_error(turn) else None


def not_passed_on(turn: Turn, status: int) -> str | None:
    """An answer with another status than in the report may come from the server's setup."""
    if not turn.upstream_requests and turn.status != status:
        raise CannotTest(f"The upstream was not called, for another reason: {told(turn)!a}")
    return None if turn.upstream_requests else f"no call to the upstream, and {told(turn)}"


def passed_on(turn: Turn) -> str | None:
    asked = [request for request in turn.upstream_requests if request.get("generate") is not False]
    return f"the upstream was asked {json.dumps(asked[0])[:400]}" if asked else None


def accepted(turn: Turn) -> str | None:
    """A server may also leave it to an upstream that stores responses, by handing the id on."""
    is_handed_on = values_of(turn.upstream_requests, "previous_response_id", "conversation")
    return None if has_error(turn) or is_handed_on else told(turn)


def looks_like_success(turn: Turn) -> str | None:
    found = documents(turn)
    reasons = values_of(found, *STOP_FIELDS) + [each.get("response", each).get("status") for each in found]
    usual = {"stop", "tool_calls", "end_turn", "tool_use", "STOP", "completed"}
    is_closed = "[DONE]" in text_in(turn) and not any(reasons)
    return told(turn) if not has_error(turn) and (usual.intersection(reasons) or is_closed) else None


def lacks_error(turn: Turn, words: str) -> str | None:
    return None if has_error(turn) and words in text_in(turn) else told(turn)


def wrong_stop(found: list[Any], allowed: list[str]) -> str | None:
    reasons = values_of(found, *STOP_FIELDS) or [each.get("response", each).get("status") for each in found]
    last = [reason for reason in reasons if reason][-1:]
    return None if last and last[0] in allowed else f"the reply ends with {last}"


def stop_belies_calls(found: list[Any], reason: str, items: list[Any]) -> str | None:
    reasons, calls = values_of(found, *STOP_FIELDS), [item.text for item in items if item.kind == "call"]
    return f"the reason {reasons}, and the calls {calls}" if (reason in reasons) != bool(calls) else None


def wrong_tokens(found: list[Any], fields: list[str], wanted: int) -> str | None:
    """The last value of each field counts, and they add up."""
    usage = values_of(found, "usage", "usageMetadata")
    counts = {name: values_of(usage, name)[-1] for name in fields if values_of(usage, name)}
    return None if sum(counts.values()) == wanted else f"the counts {counts}"


def tells_of_no_failure(turn: Turn) -> str | None:
    return None if has_error(turn) or any(values_of(documents(turn), "error", "is_error")) else told(turn)
