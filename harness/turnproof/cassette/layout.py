"""A hop as one of vcrpy's interactions, and back. All that is ours lies under `response.turnproof`.

- `format`: first interaction only. A later version than turnproof knows is refused.
- `about`: first interaction only: where and when it was recorded. For a run, also the `case`, its `script` and the
  target's facts (`approach`).
- `traffic_from`: first interaction only: the run whose traffic stayed when a newer one meant the same.
- `side`: `client`, or `model` and `tool` for a gateway's requests to the mock model and to its MCP server.
- `notes`: the `turn` that the exchange belongs to, or `unplaced` for a request to the mock that fitted none.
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
from turnproof.jsonio import Json, Object, as_int, as_list, as_object, as_text, quote, without_none
from turnproof.migrations.cassettes import migrated_hop_fields
from turnproof.transcript.model import Hop
from turnproof.wire import Ending, Exchange, Incident, Party

FORMAT = 1
OURS = "turnproof"

# On disk, a hop is named for the side of the server that it is on.
_SIDES: dict[Party, str] = {"server": "client", "model": "model", "tool": "tool"}
_CALLEES = {side: callee for callee, side in _SIDES.items()}

# Headers that change from run to run, or that describe one connection rather than the message.
_VOLATILE = re.compile(
    r"(?:date|age|expires|etag|last-modified|via|alt-svc|nel|report-to|server-timing|baggage|user-agent)$"
    r"|(?:host|connection|keep-alive|te|trailer|transfer-encoding|accept-encoding|content-length|expect)$"
    r"|cf-|x-stainless-|x-amz-cf-|x-b3-|x-datadog-|x-envoy-|x-kong-|x-forwarded-|x-turnproof-(?:entry|miss)"
    r"|.*(?:requestid|correlation|trace|idempotency|rate-?limit|latency|duration|-cost|-spend)"
    r"|(?!retry-after).*-(?:ms|id|time|date|at|sha256)$"
)
_EVENT = re.compile(rb".*?(?:\n\n|\r\n\r\n)|.+", re.DOTALL)
_RUN = re.compile(r"(?:(\d{1,9})x)?(\d{1,12})")


def steady(hop: Hop) -> Hop:
    """The hop as a cassette keeps it: without volatile headers."""
    request_headers, headers = (
        {name: value for name, value in sorted(given.items()) if not _VOLATILE.match(name)}
        for given in (hop.exchange.request_headers, hop.exchange.headers)
    )
    return replace(hop, exchange=replace(hop.exchange, request_headers=request_headers, headers=headers))


def write_response(hop: Hop, heading: Mapping[str, Json]) -> Object:
    """The `response` of an interaction. `heading` is what the first one says about the whole cassette."""
    exchange = hop.exchange
    ours = {
        **write_heading(heading),
        "side": _SIDES[hop.callee],
        "notes": {"unplaced": True} if hop.callee == "model" and hop.turn is None else without_none({"turn": hop.turn}),
        "ending": "" if exchange.ending == "complete" else exchange.ending,
        "detail": exchange.detail,
        "incident": exchange.incident,
        "chunks": _write_chunks(exchange.chunks),
    }
    return {
        OURS: {key: value for key, value in ours.items() if value},
        "status": {"code": exchange.status, "message": _phrase(exchange.status)},
        "headers": {name: [value] for name, value in exchange.headers.items()},
        "body": {"string": exchange.body},
    }


def write_heading(heading: Mapping[str, Json]) -> Object:
    return {"format": FORMAT, **{key: _storable(value) for key, value in heading.items()}} if heading else {}


def _phrase(status: int) -> str:
    return next((known.phrase for known in HTTPStatus if known == status), "")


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
    runs = ((len(list(run)), size) for size, run in groupby(map(len, chunks)))
    return " ".join(f"{count}x{size}" if count > 1 else str(size) for count, size in runs)


def _read_chunks(body: bytes, sizes: str) -> tuple[bytes, ...]:
    if sizes == "events":
        return tuple(_EVENT.findall(body))
    chunks, start = [], 0
    for word in sizes.split():
        if not (run := _RUN.fullmatch(word)):
            raise Malformed(f"{quote(word)} is not a chunk's size")
        size = int(run[2])
        for _ in range(min(int(run[1] or 1), len(body) + 1024)):
            if size == 0 or start < len(body):
                chunks.append(body[start : start + size])
            start += size
    return (*chunks, body[start:]) if start < len(body) else tuple(chunks)


def heading_of(document: Json) -> Object:
    """What a cassette says about itself; empty if turnproof did not write it."""
    interactions = as_list(as_object(document).get("interactions"))
    holder = as_object(interactions[0]).get("response") if interactions else as_object(document).get("metadata")
    return as_object(as_object(holder).get(OURS))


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
        except (TypeError, AttributeError, ValueError) as error:
            reason = f": {error}" if isinstance(error, Malformed) else ""
            raise Malformed(f"interaction {number} is damaged{reason}") from None
    return Cassette(tuple(hops), read_fields(heading.get("about")))


def _read_hop(request: Any, response: Any) -> Hop:
    ours = migrated_hop_fields(response.get(OURS) or {})
    side, ending, status = ours.get("side", "client"), ours.get("ending", "complete"), response["status"]["code"]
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
        request_headers={name.lower(): ", ".join(values) for name, values in request["headers"].items()},
        headers={name.lower(): ", ".join(values) for name, values in response["headers"].items()},
        ending=ending,
        detail=as_text(ours.get("detail")),
        incident=incident if incident in get_args(Incident) else None,
    )
    return Hop(exchange, _CALLEES[side], as_int(read_fields(ours.get("notes")).get("turn")))


def _bytes(body: Any) -> bytes:
    return body if isinstance(body, bytes) else (body or "").encode()


def read_fields(stored: Json) -> Object:
    try:
        return as_object(json.loads(stored) if isinstance(stored, str) else stored)
    except ValueError:
        raise Malformed(f"{quote(stored)} is neither a mapping nor JSON") from None
