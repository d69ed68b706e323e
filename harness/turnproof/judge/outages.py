"""Requests that say nothing of the protocol, because the target was down, busy or out of quota."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from turnproof.conversation import Failure
from turnproof.jsonio import parse_or_none
from turnproof.judge.evidence import failure_line
from turnproof.judge.failures import says_unsupported
from turnproof.protocols.common import read_failure
from turnproof.transcript.attempts import grouped
from turnproof.transcript.model import Hop, Transcript

_UNAVAILABLE = {402, 407, 429, 503, 529}
_NO_ACCESS = {401, 403, 408}  # which may also be how a server refuses an id that it does not know
_OUT_OF_QUOTA = re.compile(
    r"insufficient.quota|exceeded your.{0,20}quota|credit balance|budget.{0,20}exceeded|overloaded|conversation_locked"
    r"|rate.?limit.{0,10}(exceed|reach|error)",
    re.IGNORECASE,
)
_NO_CONNECTION = re.compile(r"connect|ECONN|ENOTFOUND|timed? ?out|fetch failed|unreachable|unavailable|\bdns\b", re.I)


def may_be_outage(status: int) -> bool:
    return status >= 500 or status in _UNAVAILABLE | _NO_ACCESS


def says_unavailable(failure: Failure | None) -> bool:
    if failure is None:
        return False
    if failure.status == 503 and says_unsupported(failure):
        return False
    return failure.status in _UNAVAILABLE or bool(_OUT_OF_QUOTA.search(f"{failure.code} {failure.message}"))


def may_lack_its_model(failure: Failure | None) -> bool:
    """Whether a gateway in production may have given this error because it could not reach a model, or may not."""
    if failure is None:
        return False
    if failure.status in (500, None):
        return says_unavailable(failure) or bool(_NO_CONNECTION.search(f"{failure.code} {failure.message}"))
    return may_be_outage(failure.status or 0) or says_unavailable(failure)


def first_outage(hops: Iterable[Hop]) -> Failure | None:
    """The first error by which the target itself says that it cannot serve."""
    for hop in _answered_by_server_alone(hops):
        failure = _failure(hop)
        if says_unavailable(failure):
            return failure
    return None


def possible_outages(hops: Iterable[Hop]) -> set[tuple[int | None, int]]:
    """The step and the status of each request that may have met an outage. Each may be a fault of the server, too."""
    outages = set()
    for hop in _answered_by_server_alone(hops):
        exchange = hop.exchange
        broke_off = exchange.ending in ("cut", "deadline")
        if broke_off or may_be_outage(exchange.status) or says_unavailable(_failure(hop)):
            outages.add((hop.turn, exchange.status))
    return outages


@dataclass(frozen=True, slots=True)
class Outage:
    kind: str  # in words that follow "got"
    detail: str


def outages_by_step(transcript: Transcript) -> dict[int, Outage]:
    """The steps of a case that got a timeout, a 429 or a 5xx which the mock model was not told to bring about."""
    assert transcript.script
    told_to_fail = {turn.number for turn in transcript.script.case.scenario.turns if turn.upstream.fails}
    outages: dict[int, Outage] = {}
    for group in grouped(transcript.hops):
        hop, exchange = group.first, group.first.exchange
        failure = _failure(hop)
        if hop.turn is None:
            continue
        if exchange.ending == "deadline":
            outages[hop.turn] = Outage("a timeout", exchange.detail)
        elif failure is None or (hop.turn in told_to_fail and group.caused):
            continue
        elif failure.status is None:  # the form that a 5xx takes once a stream has begun
            outages[hop.turn] = Outage("an error inside its reply", failure_line(failure))
        elif (failure.status >= 500 and failure.status != 501) or says_unavailable(failure):
            outages[hop.turn] = Outage(f"HTTP {failure.status}", failure_line(failure))
    return outages


def _answered_by_server_alone(hops: Iterable[Hop]) -> Iterator[Hop]:
    """An error that follows a request to the mock is the mock's doing or the gateway's, and no outage."""
    return (group.first for group in grouped(hops) if not group.caused)


def _failure(hop: Hop) -> Failure | None:
    exchange = hop.exchange
    if hop.protocol:
        return hop.reading.reply.failure
    if exchange.ok:
        return None
    return read_failure(parse_or_none(exchange.body), exchange.status)
