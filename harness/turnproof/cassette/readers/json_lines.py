"""JSON lines, or a JSON list, of requests and replies. A request body alone is read too.

A record has the two under `request` and `response`, or under names such as `req`, `request_body`, `input` and `output`.
Each is a body, as an object or as a string, or an object with a `body` and perhaps `url`, `headers` and `status`.
A stream is its text or a list of its events. A request and its reply may also be two records, which share an id such as
`request_id` or follow each other. Without a URL, the protocol is known by the form of the bodies.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from turnproof.cassette.loading import Malformed
from turnproof.cassette.readers.bodies import Logged, logged_exchange, route_of_reply, route_of_request, with_times
from turnproof.cassette.readers.parts import Format, Pending, headers_of, text_of
from turnproof.cassette.secrets import secrets_in_fields
from turnproof.jsonio import Json, Object, as_object, objects, parse_or_none
from turnproof.wire import Exchange

# Names are compared in lower case and without `_`, so `requestbody` is also `request_body` and `requestBody`.
_REQUEST = ("request", "req", "requestbody", "reqbody", "requestjson", "proxyserverrequest", "input", "kwargs")
_REPLY = ("response", "res", "resp", "reply", "responsebody", "resbody", "respbody", "responsejson", "output")
_STREAM = ("chunks", "events", "sse", "stream", "responsechunks")
_BODY = ("body", "json", "data", "payload", "bodyraw", "inputbodyjson", "outputbodyjson", "content", "text", *_STREAM)
_URL = ("url", "uri", "requesturl", "path", "endpoint", "apibase", "baseurl")
_STATUS = ("status", "statuscode", "httpstatus", "responsestatus", "responsecode")
_ID = ("requestid", "reqid", "customid", "callid", "correlationid", "id")
_SIDE = ("side", "hop", "leg")
_BEGAN = ("starttime", "startedat", "start", "starteddatetime", "requesttime", "timestamp", "time", "ts")
_ENDED = ("endtime", "endedat", "finishedat", "end")
_MILLISECONDS = ("durationms", "latencyms", "elapsedms")


@dataclass(frozen=True, slots=True)
class _Record:
    fields: Object  # all that it has, by their plain names
    request: Logged | None
    reply: Logged | None


def recognises(records: Sequence[Json]) -> bool:
    """A gateway's own log may hold a body here and there, but most of its lines are of something else."""
    read = [_record(each) for each in objects(list(records))]
    with_request = [each for each in read if each.request and _is_of_a_turn(each.request)]
    if any(each.reply for each in with_request):
        return True
    return bool(with_request) and sum(bool(each.request or each.reply) for each in read) > len(read) * 0.8


def _is_of_a_turn(request: Logged) -> bool:
    return route_of_request(_parsed(request.body)) is not None


def read(records: Sequence[Json]) -> Iterator[Pending]:
    requests: list[_Record] = []
    waiting: dict[str, list[int]] = {}  # by id, the places of the requests that have no reply yet
    for record in map(_record, objects(list(records))):
        record_id = text_of(_first(record.fields, _ID))
        if record.request:
            if not record.reply:
                waiting.setdefault(record_id, []).append(len(requests))
            requests.append(record)
        elif record.reply:
            places = waiting.get(record_id) or waiting.get("") or []
            if len(places) == 1:
                place = places.pop()
                requests[place] = _with_reply(requests[place], record)
            elif places:
                places.clear()
                yield _reply_of_unknown_request
    for record in requests:
        yield partial(_exchange, record)


def _reply_of_unknown_request() -> Exchange:
    raise Malformed("is a reply to one of several requests before it, and no `request_id` says to which")


def _with_reply(first: _Record, second: _Record) -> _Record:
    fields = {"endtime": _first(second.fields, _BEGAN), **second.fields, **first.fields}
    return _Record(fields, first.request, second.reply)


def _exchange(record: _Record) -> Exchange:
    assert record.request
    request, fields = record.request, record.fields
    # A key may stand anywhere in a record, and an error may quote it. As a header, it is known and redacted.
    beside_bodies = {name: value for name, value in fields.items() if name not in (*_REQUEST, *_REPLY, *_BODY)}
    if route_of_request(fields):
        beside_bodies = {}  # the record is the request, whose own options are searched
    keys = {f"x-logged-{number}-key": key for number, key in enumerate(secrets_in_fields(beside_bodies))}
    found = logged_exchange(replace(request, headers=headers_of(request.headers) | keys), record.reply or Logged())
    if found.url.startswith("/") and (host := _host(fields, found)):
        found = replace(found, url=f"//{host}{found.url}")

    of_request, of_reply = _plain(_first(fields, _REQUEST)), _plain(_first(fields, _REPLY))
    return with_times(
        found,
        began=_first(fields, _BEGAN) or _first(of_request, _BEGAN),
        ended=_first(fields, _ENDED) or _first(of_reply, _BEGAN),
        milliseconds=_first(fields, _MILLISECONDS),
    )


def _host(fields: Object, found: Exchange) -> str:
    """Where a log has no host, its word for a side of the gateway stands for one."""
    host = fields.get("host") or found.request_headers.get("host") or _first(fields, _SIDE) or fields.get("direction")
    return "-".join(host.replace("/", " ").split()) if isinstance(host, str) else ""


def _record(document: Object) -> _Record:
    fields = _plain(document)
    request, reply = _request(document, fields), _reply(document, fields)
    return _Record(fields, request, reply)


def _request(document: Object, fields: Object) -> Logged | None:
    for name in (*_REQUEST, *_BODY):
        envelope = _plain(_parsed(fields.get(name)))
        for body in (fields.get(name), _first(envelope, _BODY)):
            if route_of_request(_parsed(body)):
                return _with_address(body, envelope if body is not fields[name] else {}, fields)
    for name in _REQUEST:  # with a URL, it need not look like a turn
        envelope = _plain(fields.get(name))
        if _first(envelope, _URL):
            return _with_address(_first(envelope, _BODY), envelope, fields)
        if name in fields and _first(fields, _URL):
            return _with_address(fields[name], {}, fields)
    if not route_of_request(document):
        return None
    if _first(fields, (*_REPLY, "error", "errorstr")) is None:
        return Logged(body=document)
    # The request's fields stand among those of the log, as in LiteLLM's logging payload.
    own = {name: document[name] for name in ("model", "system", "messages", "input", "tools") if document.get(name)}
    return _with_address(own | as_object(fields.get("modelparameters")), {}, fields)


def _with_address(body: Json, envelope: Object, fields: Object) -> Logged:
    return Logged(
        body=body,
        url=_first(envelope, _URL) or _first(fields, _URL),
        method=envelope.get("method") or fields.get("method"),
        headers=envelope.get("headers") or fields.get("requestheaders") or fields.get("headers"),
    )


def _reply(document: Object, fields: Object) -> Logged | None:
    status, headers = _status(fields), fields.get("responseheaders")
    for name in (*_REPLY, *_STREAM):
        given = fields.get(name)
        if not isinstance(given, dict | list | str) or not given or route_of_reply(document):
            continue
        envelope = {} if route_of_reply(given) else _plain(given)
        body = _first(envelope, _BODY)
        if body is None and (not _status(envelope) or "error" in envelope):
            body = given
        return Logged(body=body, status=_status(envelope) or status, headers=envelope.get("headers") or headers)
    if error := fields.get("error") or fields.get("errorstr"):
        is_whole_body = "error" in as_object(error) or fields.keys() <= {"type", "error", "requestid"}
        body = error if "error" in as_object(error) else document
        return Logged(body=body if is_whole_body else {"error": _as_error(error)}, status=status)
    if route_of_reply(document):
        return Logged(body=document)
    body = _first(fields, _BODY)
    if route_of_reply(body) or "error" in as_object(_parsed(body)):
        return Logged(body=body, status=status, headers=headers or fields.get("headers"))
    return Logged(status=status) if status else None


def _as_error(error: Json) -> Json:
    return error if isinstance(error, dict) else {"message": text_of(error)}


def _status(fields: Object) -> int | None:
    """A reply's own `status`, such as `completed`, is none."""
    for name in _STATUS:
        told = text_of(fields.get(name))
        if len(told) == 3 and told.isascii() and told.isdigit():
            return int(told)
    return None


def _parsed(body: Json) -> Json:
    return parse_or_none(body) if isinstance(body, str) else body


def _plain(document: Json) -> Object:
    return {_plain_name(name): value for name, value in as_object(document).items()}


@lru_cache(maxsize=1024)
def _plain_name(name: str) -> str:
    return str(name).lower().replace("_", "").replace("-", "")


def _first(fields: Object, names: Sequence[str]) -> Json:
    for name in names:
        if fields.get(name) is not None and not isinstance(fields[name], bool):
            return fields[name]
    return None


JSON_LINES = Format("JSON lines", recognises, read, from_production=True)
