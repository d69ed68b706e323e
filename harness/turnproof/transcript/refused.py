"""Why a real server refused a request, as far as its error and the vendors' known refusals tell."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from turnproof.conversation import Failure
from turnproof.jsonio import Json, Object, dig, fields_in, texts_in, write
from turnproof.protocols.base import Refusal, Vendor
from turnproof.protocols.excerpts import path_of
from turnproof.protocols.vendors import objections
from turnproof.transcript.model import Hop
from turnproof.transcript.turns import ModelRequest

REFUSED = (400, 422)  # the statuses which say that a request is invalid

_WORD = re.compile(r"[A-Za-z_]+")
# As in `messages[2].content`, `tools.0.name`, `tool_choice`, or a plain word in quotes.
_PLACE = re.compile(r"""[a-zA-Z_]+(?:\[\d+\]|\.\w+)+|[a-z]+(?:_[a-z]+)+|(?<=['"`])[a-zA-Z]+(?=\\*['"`])""")
_UNKNOWN_FIELD = re.compile(r"unknown|unrecogni[sz]ed|unexpected|extra|not (permitted|allowed)", re.IGNORECASE)
_SEARCHED = 2_000  # characters of an error


def names_field_of(error: str, refusal: Failure) -> bool:
    """Whether a real server's error shows that it refuses this very field."""
    path = _WORD.findall(refusal.param or "")
    return bool(path) and path[-1] in _WORD.findall(error)


def vendors_of(hop: Hop) -> list[Vendor]:
    """Those who serve the hop's protocol. One that the URL names comes first."""
    assert hop.protocol
    vendors = [hop.protocol.vendor, *sorted(hop.protocol.validation.other_vendors)]
    return sorted(vendors, key=lambda vendor: vendor not in hop.exchange.url.partition("/v1")[0])


def known_reasons(hop: Hop, vendors: Iterable[Vendor]) -> Iterator[Failure]:
    """Each reason for which one of these vendors would refuse the request, beyond its protocol's own checks."""
    assert hop.protocol
    for vendor in vendors:
        for objection in objections(hop.protocol, vendor, hop.body, path=None):
            yield objection.failure


def reason_for(asked: ModelRequest, *, sent_by_client: Object) -> Failure | None:
    """What is wrong with a request that the model refused. None for any other error, such as a full context."""
    error = asked.hop.reading.reply.failure
    if error is None or asked.exchange.status not in REFUSED:
        return None
    candidates = [*filter(None, [_own_refusal(asked)]), *known_reasons(asked.hop, vendors_of(asked.hop))]
    for reason in candidates:
        if is_given_as_reason(reason, error):
            return replace(reason, message=error.message, status=error.status)
    if made_by_gateway := _field_of_gateway(error, asked.hop.body, sent_by_client):
        return made_by_gateway
    own = _own_refusal(asked)
    return replace(own, message=error.message, status=error.status) if own and not is_full(error) else None


def is_given_as_reason(reason: Failure, error: Failure) -> bool:
    words = f"{error.param or ''} {error.message}"
    is_about_whole_history = reason.param in ("messages", "input", "contents")
    if reason.message[:40] in words or (len(reason.subject) > 5 and reason.subject in words):
        return True
    return not is_about_whole_history and names_field_of(words, reason)


def is_full(error: Failure) -> bool:
    """Whether a 400 is for the size of the request, or for the account, and so says nothing of its form."""
    return bool(re.search(r"(?i)context|too (long|large|many tokens)|credit|billing|policy|filter", error.message))


def _own_refusal(asked: ModelRequest) -> Failure | None:
    if asked.shown is None:
        return asked.hop.malformed
    try:
        asked.protocol.validation.check_tools(asked.shown.offered, asked.shown.options.tool_choice)
        asked.protocol.validation.check_history(asked.shown.items)
    except Refusal as refusal:
        return refusal.failure
    return None


def place_named_in(error: Failure, body: Object) -> str | None:
    """The part of a request that an error names. Of a place that the request lacks, what it has of it."""
    for place in [*filter(None, [error.param]), *_PLACE.findall(error.message[:_SEARCHED])]:
        path = path_of(place.removeprefix("body."))
        if path and path[0] in body:
            return place.removeprefix("body.")
    return None


def _field_of_gateway(error: Failure, body: Object, sent_by_client: Object) -> Failure | None:
    """A refusal that we do not know is the gateway's doing if it names a field or a value that no client sent."""
    place = place_named_in(error, body)
    if place is None or place == "model" or is_full(error):
        return None
    path = path_of(place)
    value, name = dig(body, path), str(path[-1])
    if value is None:
        return None
    if _UNKNOWN_FIELD.search(error.message) and name not in fields_in(sent_by_client):
        return replace(error, param=place, kind="unknown-field")
    if isinstance(value, str | int | float) and not _holds(sent_by_client, value):
        return replace(error, param=place, kind="wrong-value")
    return None


def _holds(body: Object, value: Json) -> bool:
    if isinstance(value, str):
        return any(text and text in value for text in texts_in(body) if len(text) * 2 > len(value))
    return write(value).removesuffix(".0") in write(body)
