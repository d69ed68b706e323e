"""An exchange from bodies as a log or a paste has them: often with no URL, no status, or no reply at all."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from turnproof import protocols
from turnproof.cassette.readers.parts import bytes_of, ending_of_capture, exchange, stream_of_lines, text_of
from turnproof.jsonio import Json, Object, as_list, as_object, as_text, objects, parse_or_none
from turnproof.wire import Exchange


@dataclass(frozen=True, slots=True)
class _Form:
    """How the requests of one protocol look."""

    path: str
    history: str  # the field that holds it
    signs: str = ""  # names of fields, roles and types of part, which tell it from the others with that field


# Where the signs do not tell, the first that fits is taken.
_FORMS = (
    _Form(
        "/v1/chat/completions",
        "messages",
        "tool_calls tool_call_id function role:system role:developer role:tool type:image_url "
        "max_completion_tokens response_format stream_options parallel_tool_calls reasoning_effort stop",
    ),
    _Form(
        "/v1/messages",
        "messages",
        "system input_schema type:tool_use type:tool_result type:thinking type:image type:document "
        "tool_use_id stop_sequences thinking anthropic_version model:claude",
    ),
    _Form("/model/unknown/converse", "messages", "system modelId toolConfig inferenceConfig toolUse toolResult"),
    _Form(
        "/api/chat",
        "messages",
        "tool_calls function role:system role:tool options keep_alive think tool_name images",
    ),
    _Form("/v1/responses", "input"),
    _Form(
        "/v1beta/interactions",
        "input",
        "previous_interaction_id system_instruction generation_config type:function_result type:user_input",
    ),
    _Form("/v1beta/models/unknown:generateContent", "contents"),
    _Form("/v1/conversations", "inputs"),
)
_STREAMED_PATHS = {":generateContent": ":streamGenerateContent", "/converse": "/converse-stream"}
_HOST = re.compile(r"(?:\w+:)?//[^/?#]*")
# In a body that was logged before an SDK sent it, these are arguments of the SDK.
_OF_THE_SDK = ("extra_body", "extra_headers", "extra_query")
_LATEST_SECONDS = 1e11  # a greater number counts thousandths, or something finer still


def route_of_request(document: Json) -> str | None:
    """The path that a request of this form goes to."""
    body = as_object(document)
    fitting = [form for form in _FORMS if _has_history(body, form.history) and protocols.for_path(form.path)]
    if not fitting:
        return None
    signs = set(_signs_in(body))
    return max(fitting, key=lambda form: len(signs.intersection(form.signs.split()))).path


def _has_history(body: Object, field: str) -> bool:
    history = body.get(field)
    if field in ("messages", "contents"):
        return any(entry.keys() & {"role", "parts"} for entry in objects(history))
    return isinstance(history, str | list) and bool(body.keys() & {"model", "agent_id", "agent"})


def _signs_in(body: Object) -> Iterator[str]:
    yield from body
    if as_text(body.get("model")).startswith("claude") and "max_tokens" in body:
        yield "model:claude"
    for tool in objects(body.get("tools")):
        yield from tool
    for entry in objects(body.get("messages") or body.get("input")):
        yield f"role:{as_text(entry.get('role'))}"
        for part in (entry, *objects(entry.get("content"))):
            yield from part.keys() - {"thinking"}
            yield f"type:{as_text(part.get('type'))}"


def route_of_reply(reply: Json) -> str | None:
    """The path that a reply comes from, whether it is a document, a list of events or a stream."""
    documents = protocols.documents_in(bytes_of(reply)) if isinstance(reply, str | bytes) else [reply]
    for document in documents:
        for event in as_list(document) or [document]:
            if route := protocols.route_of_reply(event):
                return route
    return None


@dataclass(frozen=True, slots=True, kw_only=True)
class Logged:
    """One side of an exchange. Each field is as the log has it, and any may be missing."""

    body: Json = None
    headers: Json = None
    url: Json = None
    method: Json = None
    status: Json = None


def logged_exchange(request: Logged, reply: Logged) -> Exchange:
    sent = _as_sent(request.body)
    url = _url(text_of(request.url), sent, reply.body)
    has_reply = reply.body is not None or reply.status is not None
    found = exchange(
        method=request.method or "POST",
        url=url,
        request_headers=request.headers,
        request_body=sent,
        status=reply.status or _status_of(reply.body),
        headers=reply.headers,
        body=_as_received(reply.body, url),
    )
    if not has_reply or (found.ok and not found.chunks):
        return replace(found, status=0, ending="unrecorded")
    is_put_together = found.ok and not found.media_type and isinstance(parse_or_none(found.body), dict)
    if is_put_together and as_object(sent).get("stream"):
        # A logger keeps the reply that it has put together from a stream. That is no fault of the server.
        plain = {name: value for name, value in sent.items() if name not in ("stream", "stream_options")}
        return replace(found, request_body=bytes_of(plain))
    return replace(found, ending=ending_of_capture(found.body))


def _as_sent(body: Json) -> Json:
    """Parsed, if it is JSON."""
    document = parse_or_none(body) if isinstance(body, str) else body
    if not isinstance(document, dict):
        return body
    own = {name: value for name, value in document.items() if name not in _OF_THE_SDK}
    return own | as_object(document.get("extra_body"))


def _url(given: str, request: Json, reply: Json) -> str:
    """A URL that is missing, or that is only an API's base, gets the path that the bodies belong to."""
    path = _HOST.sub("", given, count=1).partition("?")[0]
    is_base = re.fullmatch(r"(.*/v\d\w*)?/?", path)
    route = (route_of_reply(reply) or route_of_request(request)) if is_base else None
    if route is None:
        return given or "/"
    if isinstance(reply, list) or (isinstance(reply, str | bytes) and protocols.framing_of(bytes_of(reply))):
        for plain, streamed in _STREAMED_PATHS.items():
            route = route.replace(plain, streamed)
    host = _HOST.match(given)
    return f"{host[0] if host else ''}{route}"


def _status_of(reply: Json) -> int:
    """For a log without statuses. An error often has its own."""
    document = as_object(parse_or_none(reply) if isinstance(reply, str | bytes) else reply)
    error = document.get("error") or document.get("detail")
    if not error or protocols.route_of_reply(document):
        return 200
    for field in ("status", "status_code", "code"):
        told = text_of(as_object(error).get(field))
        if re.fullmatch(r"[45]\d\d", told):
            return int(told)
    return status_in_words(text_of(error))


def status_in_words(error: str) -> int:
    """An SDK's error mostly quotes the status. One that does not is a 400 if it blames the request."""
    if quoted := re.search(r"(?i)(?:error code|status(?:.code)?|http)\W{1,3}([45]\d\d)\b", error):
        return int(quoted[1])
    return 400 if re.search(r"(?i)invalid|bad.?request", error) else 500


def _as_received(reply: Json, url: str) -> Json:
    """A stream that was logged as a list of its chunks, its lines or its events is put together again."""
    if not (isinstance(reply, list) and reply):
        return reply
    if all(isinstance(entry, str) for entry in reply):
        if any(entry.endswith("\n\n") for entry in reply):
            return "".join(reply)
        if any(entry.startswith("data:") for entry in reply):
            return stream_of_lines(reply)
        reply = [parse_or_none(entry) or entry for entry in reply]
    events = [bytes_of(as_object(entry).get("data", entry)) for entry in reply]
    if url.endswith("/api/chat"):
        return b"".join(event + b"\n" for event in events)
    if not route_of_reply([parse_or_none(event) for event in events]):
        return reply
    if url.partition("?")[0].endswith("/completions") and events[-1] != b"[DONE]":
        events.append(b"[DONE]")  # an SDK keeps that to itself
    return stream_of_lines(b"data: " + event for event in events)


def seconds_of(time: Json) -> float | None:
    """A point in time, from ISO 8601 or from a count since 1970 in any usual unit."""
    try:
        if not re.fullmatch(r"[\d.]+", text_of(time)):
            moment = datetime.fromisoformat(text_of(time))
            return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
        seconds = float(text_of(time)[:30])
    except ValueError:
        return None
    while seconds > _LATEST_SECONDS:
        seconds /= 1000
    return seconds


def with_times(found: Exchange, *, began: Json, ended: Json = None, milliseconds: Json = None) -> Exchange:
    start, end = seconds_of(began), seconds_of(ended)
    if start is not None and end is None and isinstance(milliseconds, int | float) and 0 <= milliseconds < 1e9:
        end = start + milliseconds / 1000
    return replace(found, began=start, ended=end)
