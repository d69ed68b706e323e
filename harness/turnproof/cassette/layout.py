"""A hop as one of vcrpy's interactions, and back. All that is ours lies under `response.turnproof`.

- `format`: first interaction only. A later version than turnproof knows is refused.
- `about`: first interaction only: where and when it was recorded. For a run, also the `case`, its `script` and the
  target's facts (`approach`).
- `traffic_from`: first interaction only: the run whose traffic stayed when a newer one meant the same.
- `side`: `client`, or `model` and `tool` for a gateway's requests to the mock model and to its MCP server.
- `notes`: the `turn` that the exchange belongs to, or `unplaced` for a request to the mock that fitted none.
  With `aside`, the request is no turn: it weighs that turn, or asks for its rendered prompt.
- `incident`: `no-upgrade` if a WebSocket's handshake failed; `sent-again` if the connection was dropped and the request
  went twice; `retried` or `not-repeated` after an error that may pass; `never-seen` if the mock ended a slow reply
  before the client saw any of it.
- `ending`: absent if the reply was complete; else `cut`, `deadline`, `too-large`, `left` or `unreachable`, with
  `detail`.
- `chunks`: absent for one chunk; `events` for one chunk to each event; else sizes in bytes, as in `120 3x45 7`.

A file without its last line, `version`, is damaged. Bodies are stored decompressed and otherwise byte for byte, as
`!!binary` if they are not UTF-8. Headers that change with each request, such as the date, request ids and rate limits,
are left out.
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from http import HTTPStatus
from itertools import groupby
from typing import Any, get_args

from turnproof.cassette.loading import Malformed, TooNew
from turnproof.cassette.model import Cassette
from turnproof.jsonio import Json, Object, as_int, as_list, as_object, as_text, dig, quote
from turnproof.migrations.cassettes import migrated_hop_fields
from turnproof.transcript.model import Hop
from turnproof.wire import Ending, Exchange, Incident, Party

FORMAT = 1
OURS = "turnproof"

# On disk, a hop is named for the side of the server that it is on.
_SIDES: dict[Party, str] = {"server": "client", "model": "model", "tool": "tool"}
_CALLEES = {side: callee for callee, side in _SIDES.items()}
_STATUS_PHRASES = {status.value: status.phrase for status in HTTPStatus}

# Headers that change from run to run, or that describe one connection rather than the message.
_VOLATILE = re.compile(
    r"(?:date|age|expires|etag|last-modified|via|alt-svc|nel|report-to|server-timing|baggage|user-agent)$"
    r"|(?:host|connection|keep-alive|te|trailer|transfer-encoding|accept-encoding|content-length|expect)$"
    r"|cf-|x-stainless-|x-amz-cf-|x-b3-|x-datadog-|x-envoy-|x-kong-|x-forwarded-|x-turnproof-(?:entry|miss)"
    r"|.*(?:requestid|correlation|trace|idempotency|rate-?limit|latency|duration|-cost|-spend)"
    r"|(?!retry-after).*-(?:ms|id|time|date|at|sha256)$"
)
_EVENT = re.compile(rb".*?(?:\n\n|\r\n\r\n)|.+", re.DOTALL)
_EQUAL_CHUNKS = re.compile(r"(?:(?P<count>\d{1,9})x)?(?P<size>\d{1,12})")


def steady(hop: Hop) -> Hop:
    """The hop as a cassette keeps it: without volatile headers."""
    request_headers = _steady_headers(hop.exchange.request_headers)
    headers = _steady_headers(hop.exchange.headers)
    return replace(hop, exchange=replace(hop.exchange, request_headers=request_headers, headers=headers))


def _steady_headers(headers: Mapping[str, str]) -> dict[str, str]:
    return {name: headers[name] for name in sorted(headers) if not _VOLATILE.match(name)}


def write_response(hop: Hop, heading: Mapping[str, Json]) -> Object:
    """The `response` of an interaction. `heading` is what the first one says about the whole cassette."""
    exchange = hop.exchange
    ours = {
        **write_heading(heading),
        "side": _SIDES[hop.callee],
        "notes": _notes(hop),
        "ending": "" if exchange.ending == "complete" else exchange.ending,
        "detail": exchange.detail,
        "incident": exchange.incident,
        "chunks": _write_chunks(exchange.chunks),
    }
    return {
        OURS: {key: value for key, value in ours.items() if value},
        "status": {"code": exchange.status, "message": _STATUS_PHRASES.get(exchange.status, "")},
        "headers": {name: [value] for name, value in exchange.headers.items()},
        "body": {"string": exchange.body},
    }


def _notes(hop: Hop) -> Object:
    if hop.aside:
        return {"turn": hop.turn, "aside": True}
    if hop.turn is not None:
        return {"turn": hop.turn}
    return {"unplaced": True} if hop.callee == "model" else {}


def write_heading(heading: Mapping[str, Json]) -> Object:
    if not heading:
        return {}
    written: Object = {"format": FORMAT}
    for key, fields in heading.items():
        written[key] = _storable(fields)
    return written


def _storable(fields: Mapping[str, Json]) -> Json:
    """YAML has no portable spelling of a lone surrogate, so a mapping that holds one is kept as JSON text."""
    try:
        json.dumps(dict(fields), ensure_ascii=False, allow_nan=False).encode()
    except ValueError:
        return json.dumps(dict(fields))
    return dict(fields)


def _write_chunks(chunks: Sequence[bytes]) -> str:
    """Nothing for one chunk, `events` for one chunk to each event, or else their sizes: `120 3x45 7`."""
    if len(chunks) <= 1 and all(chunks):
        return ""
    if list(chunks) == _EVENT.findall(b"".join(chunks)):
        return "events"
    words = []
    for size, equal_chunks in groupby(map(len, chunks)):
        count = len(list(equal_chunks))
        words.append(f"{count}x{size}" if count > 1 else str(size))
    return " ".join(words)


def _read_chunks(body: bytes, sizes: str) -> tuple[bytes, ...]:
    """Someone may have edited the body, so the sizes need not add up to its length."""
    if sizes == "events":
        return tuple(_EVENT.findall(body))
    most_in_a_row = len(body) + 1024  # a damaged count must not fill the memory
    chunks, start = [], 0
    for word in sizes.split():
        found = _EQUAL_CHUNKS.fullmatch(word)
        if not found:
            raise Malformed(f"{quote(word)} is not a chunk's size")
        count, size = int(found["count"] or 1), int(found["size"])
        for _ in range(min(count, most_in_a_row)):
            if size == 0 or start < len(body):
                chunks.append(body[start : start + size])
            start += size
    if start < len(body):
        chunks.append(body[start:])
    return tuple(chunks)


def heading_of(document: Json) -> Object:
    """What a cassette says about itself; empty if turnproof did not write it."""
    if as_list(dig(document, ["interactions"])):
        return as_object(dig(document, ["interactions", 0, "response", OURS]))
    return as_object(dig(document, ["metadata", OURS]))


def read_cassette(document: Json) -> Cassette:
    if "version" not in as_object(document):  # the last line of every cassette
        raise Malformed("it is damaged: its end is missing")
    heading = heading_of(document)
    version = heading.get("format")
    if type(version) is not int:
        raise Malformed("it is not a cassette that turnproof wrote, or its first interaction was removed")
    if version > FORMAT:
        raise TooNew(f"it has cassette format {version}, and this turnproof reads up to {FORMAT}; upgrade turnproof")
    hops = []
    for number, interaction in enumerate(as_list(document.get("interactions")), 1):
        try:
            hops.append(_read_hop(interaction["request"], interaction["response"]))
        except KeyError as error:
            raise Malformed(f"interaction {number} has no `{error.args[0]}`") from None
        except Malformed as error:
            raise Malformed(f"interaction {number} is damaged: {error}") from None
        except (TypeError, AttributeError, ValueError):
            raise Malformed(f"interaction {number} is damaged") from None
    return Cassette(tuple(hops), read_fields(heading.get("about")))


def _read_hop(request: Any, response: Any) -> Hop:
    ours = migrated_hop_fields(response.get(OURS) or {})
    side = ours.get("side", "client")
    ending = ours.get("ending", "complete")
    status = response["status"]["code"]
    if side not in _CALLEES or ending not in get_args(Ending):
        raise Malformed(f"the side {quote(str(side))} or the ending {quote(str(ending))} is unknown")
    if type(status) is not int or not (status == 0 or 100 <= status <= 999):
        raise Malformed(f"{quote(str(status))} is not a status")
    incident: Any = ours.get("incident")
    exchange = Exchange(
        method=as_text(request["method"]),
        url=as_text(request["uri"]),
        request_body=_bytes(request["body"]),
        status=status,
        chunks=_read_chunks(_bytes(response["body"]["string"]), str(ours.get("chunks", ""))),
        request_headers=_read_headers(request["headers"]),
        headers=_read_headers(response["headers"]),
        ending=ending,
        detail=as_text(ours.get("detail")),
        incident=incident if incident in get_args(Incident) else None,
    )
    notes = read_fields(ours.get("notes"))
    return Hop(exchange, _CALLEES[side], as_int(notes.get("turn")), aside=notes.get("aside") is True)


def _read_headers(stored: Any) -> dict[str, str]:
    return {name.lower(): ", ".join(values) for name, values in stored.items()}


def _bytes(body: Any) -> bytes:
    return body if isinstance(body, bytes) else (body or "").encode()


def read_fields(stored: Json) -> Object:
    """The reverse of `_storable`."""
    try:
        return as_object(json.loads(stored) if isinstance(stored, str) else stored)
    except ValueError:
        raise Malformed(f"{quote(stored)} is neither a mapping nor JSON") from None
