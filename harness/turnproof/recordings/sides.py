"""Which addresses of a capture are a gateway's, and which are those of the models behind it.

1. Turns are grouped by their *address*: the file, the host and the route.
2. One address *relays* another if turns at the two are surely the same (`_is_sure`). A test that sends one prompt to
   two vendors gets other ids and token counts from each, and so is not taken for a gateway.
3. `_CLUES_TO_DIRECTION` says which of the two is in front. Where nothing does, nothing is guessed.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations
from pathlib import Path

from turnproof import protocols
from turnproof.cassette.secrets import public_url
from turnproof.conversation import Request
from turnproof.errors import InputError
from turnproof.recordings.clues import Crossing, Link, links_between

_MOST_ADDRESSES = 12
_HOST = re.compile(r"(?:\w+:)?//([^/?#]*)")
_VENDORS_HOST = re.compile(
    r"(api\.(openai|anthropic)\.com|api\.mistral\.ai|googleapis\.com|bedrock-.*\.amazonaws\.com)$"
)
_OF_FRONT = {"client", "gateway", "gw", "proxy", "router", "litellm", "front", "inbound", "ingress", "downstream"}
_OF_BACK = {"upstream", "provider", "vendor", "model", "backend", "back", "outbound", "egress"}


@dataclass(frozen=True)
class Address:
    file: Path
    host: str  # empty where the capture has none
    prefix: str  # what stands before the API's own path
    protocol: str

    @property
    def name(self) -> str:
        """As `--gateway` takes it."""
        return f"{self.host}{self.prefix}" or self.protocol


def address_of(crossing: Crossing, files: Sequence[Path]) -> Address:
    exchange, protocol = crossing.hop.exchange, crossing.hop.protocol
    assert protocol
    host = _HOST.match(public_url(exchange.url))
    prefix = re.split(r"/(?:v\d|api/|model/|deployments/)", exchange.path)[0] if "/v" in exchange.path else ""
    return Address(files[crossing.file], host[1] if host else "", prefix, protocol.name)


@dataclass(frozen=True)
class Sides:
    front: frozenset[Address] = frozenset()
    back: frozenset[Address] = frozenset()
    further_back: frozenset[Address] = frozenset()  # behind a second gateway
    undecided: tuple[Address, ...] = ()  # two of which one relays the other, and nothing says which
    alike: tuple[Address, ...] = ()  # two that got the same request, and nothing says that one relays the other


@dataclass(frozen=True)
class _Couple:
    """Two addresses, with the links that hold if the first is in front."""

    first: Address
    second: Address
    links: Sequence[Link]

    @cached_property
    def sure(self) -> list[Link]:
        return [link for link in self.links if _is_sure(link)]

    @cached_property
    def reverse(self) -> _Couple:
        return _Couple(self.second, self.first, [Link(link.inner, link.outer, link.shares_id) for link in self.links])

    @property
    def is_alike(self) -> bool:
        return any(link.has_newest and link.history >= 0.5 for link in self.links)

    @property
    def relays(self) -> bool:
        if _VENDORS_HOST.search(self.first.host) or self._is_copy():
            return False
        if self.first.host and self.first.name == self.second.name:
            # One server gives one prompt the same token counts on any route, and a stub even the same id.
            return any(link.shares_id and link.lies_just_within for link in self.sure)
        if any(link.shares_id for link in self.sure):
            return True
        if self.is_alike and _is_named_for_its_side(self):
            return True
        return self.share_of_sure >= 0.5

    @property
    def share_of_sure(self) -> float:
        """Of the turns at the second address. In a busy capture, a few may seem sure by chance."""
        sure, linked = ({link.inner for link in links} for links in (self.sure, self.links))
        return len(sure) / max(len(linked), 1)

    def _is_copy(self) -> bool:
        """Whether two files hold one side twice."""
        has_other_host = self.first.host and self.second.host and self.first.host != self.second.host
        if has_other_host or self.first.file == self.second.file:
            return False
        is_same = [link.outer.hop.body == link.inner.hop.body for link in self.sure if link.shares_id]
        return bool(is_same) and all(is_same) and not _is_named_for_its_side(self)


def _is_sure(link: Link) -> bool:
    same_request = link.has_newest or link.history >= 0.5
    if link.shares_id:
        return same_request or link.same_reply or link.same_usage
    if link.lies_just_within:
        return same_request or link.same_reply or link.same_usage or link.quotes_error
    return same_request and (link.same_usage or link.quotes_error)


def find_sides(crossings: Sequence[Crossing], files: Sequence[Path], gateway: str | None) -> Sides:
    """`gateway` is a host, a port or a file that the user has named as the front."""
    at: defaultdict[Address, list[Crossing]] = defaultdict(list)
    for crossing in crossings:
        at[address_of(crossing, files)].append(crossing)
    busiest = sorted(at, key=lambda address: -len(at[address]))[:_MOST_ADDRESSES]

    ordered: list[_Couple] = []  # each with its front first
    undecided = alike = None
    for first, second in combinations(busiest, 2):
        couple = _Couple(first, second, list(links_between(at[first], at[second])))
        possible = [each for each in (couple, couple.reverse) if each.relays]
        if possible and (in_order := _in_order(couple, files)):
            ordered.append(in_order)
        elif possible:
            undecided = couple
        elif couple.is_alike and not all(_VENDORS_HOST.search(each.host) for each in (first, second)):
            alike = couple

    # Two models behind one gateway may happen to answer at the same moment.
    behind = {couple.second for couple in ordered}
    ordered = [couple for couple in ordered if couple.first not in behind or couple.share_of_sure > 0.9]
    if gateway:
        return _sides_around(_named(gateway, list(at)), set(at), ordered)
    if undecided or (ordered and {couple.first for couple in ordered} <= behind):
        couple = undecided or ordered[0]
        return Sides(undecided=(couple.first, couple.second))
    if not ordered:
        return Sides(alike=(alike.first, alike.second) if alike else ())
    return _sides_by_order(set(at), ordered, behind)


def _sides_around(front: set[Address], addresses: set[Address], ordered: Sequence[_Couple]) -> Sides:
    """The user has named the front. What relays to it is on neither side."""
    before = {couple.first for couple in ordered if couple.second in front}
    further_back = {each.second for each in ordered if each.first not in front | before} - front
    return Sides(frozenset(front), frozenset(addresses - front - before - further_back), frozenset(further_back))


def _sides_by_order(addresses: set[Address], ordered: Sequence[_Couple], behind: set[Address]) -> Sides:
    """The front is each host that relays, and that nothing relays to."""
    gateways = {(couple.first.file, couple.first.host) for couple in ordered if couple.first not in behind}
    front = {address for address in addresses - behind if (address.file, address.host) in gateways}
    further_back = {couple.second for couple in ordered if couple.first in behind}
    return Sides(frozenset(front), frozenset(addresses - front - further_back), frozenset(further_back))


def sides_at_one_address(crossings: Sequence[Crossing], files: Sequence[Path]) -> Sides:
    """A log without hosts may hold both sides. Then it has one reply twice, each time with another request."""
    if not crossings or (address := address_of(crossings[0], files)).host:
        return Sides()
    by_id: defaultdict[frozenset[str], list[Crossing]] = defaultdict(list)
    for crossing in crossings:
        by_id[crossing.reply_ids].append(crossing)
    for ids, (first, *others) in by_id.items():
        if ids and len(others) == 1 and first.said == others[0].said and first.hop.body != others[0].hop.body:
            return Sides(undecided=(address, address))
    return Sides()


def _named(gateway: str, addresses: Sequence[Address]) -> set[Address]:
    host = _HOST.match(public_url(gateway))
    wanted = host[1] if host else gateway.rstrip("/")
    found = set()
    for address in addresses:
        name, _, port = address.host.rpartition(":")
        if wanted in (address.name, address.host, name, port, address.protocol, str(address.file)):
            found.add(address)
    if not found or len(found) == len(addresses):
        known = ", ".join(dict.fromkeys(address.name for address in addresses)) or "none"
        raise InputError(f"--gateway has to name one side of the capture. Its turns go to: {known}.")
    return found


def _in_order(couple: _Couple, files: Sequence[Path]) -> _Couple | None:
    """With its front first. The first clue that holds one way and not the other decides."""
    for holds in _CLUES_TO_DIRECTION:
        forwards, backwards = holds(couple), holds(couple.reverse)
        if forwards != backwards:
            return couple if forwards else couple.reverse
    if couple.first.file == couple.second.file:
        return None
    return couple if couple.first.file == files[0] else couple.reverse  # the client's side is to be named first


def _ends_at_vendor(couple: _Couple) -> bool:
    return bool(_VENDORS_HOST.search(couple.second.host))


def _takes_longer(couple: _Couple) -> bool:
    """Two machines' clocks may differ, but a gateway always takes longer than its model."""
    longer = []
    for link in _surest(couple):
        outer, inner = link.outer.hop.exchange, link.inner.hop.exchange
        if outer.began is None or outer.ended is None or inner.began is None or inner.ended is None:
            return False
        has_other_clock = couple.first.file != couple.second.file
        is_longer = outer.ended - outer.began > inner.ended - inner.began + 1e-4
        longer.append(is_longer and (has_other_clock or bool(link.is_in_time)))
    return sum(longer) * 2 > len(longer)


def _surest(couple: _Couple) -> list[Link]:
    """The best link of each turn at the second address."""
    best: dict[Crossing, Link] = {}
    for link in sorted(couple.sure, key=lambda link: link.score(by_time=True)):
        best[link.inner] = link
    return list(best.values())


def _has_ids_of_other_protocol(couple: _Couple) -> bool:
    """An id such as `chatcmpl-...` in a reply on Messages was made behind the gateway."""
    for link in couple.sure:
        outer, inner = link.outer, link.inner
        assert outer.hop.protocol and inner.hop.protocol
        foreign = _id_prefixes(inner.hop.protocol.name) - _id_prefixes(outer.hop.protocol.name)
        ids = [outer.reply.id, *(call.call_id for call in outer.reply.calls)]
        if link.shares_id and any(each.startswith(tuple(foreign)) for each in ids):
            return True
    return False


@cache
def _id_prefixes(protocol: str) -> frozenset[str]:
    new_id = protocols.by_name(protocol).model_side.new_id
    samples = [new_id("reply", Request("", ())), new_id("call", Request("", ()))]
    return frozenset(found[0] for found in map(re.compile(r"[a-z]{3,}[_-]").match, samples) if found)


def _wraps_what_it_got(couple: _Couple) -> bool:
    """A gateway puts its own words around an error, and its own prefix before an id."""
    for link in couple.sure:
        outer, inner = link.outer, link.inner
        if link.quotes_error and outer.error != inner.error:
            return True
        if link.shares_id and inner.reply.id and inner.reply.id != outer.reply.id and inner.reply.id in outer.reply.id:
            return True
    return False


def _rebuilds_history(couple: _Couple) -> bool:
    """The client continues a stored reply, and the model is sent the whole history."""
    return any(link.outer.hop.request.continues and not link.inner.hop.request.continues for link in _surest(couple))


def _is_named_for_its_side(couple: _Couple) -> bool:
    return (
        _side_by_name(couple.first, couple.second) == "front" and _side_by_name(couple.second, couple.first) == "back"
    )


def _has_a_telling_name(couple: _Couple) -> bool:
    return _side_by_name(couple.first, couple.second) == "front" or _side_by_name(couple.second, couple.first) == "back"


def _side_by_name(address: Address, other: Address) -> str | None:
    """By the words that only this one of the two has, in its host, its route or the name of its file."""
    own = _words_in(address) - _words_in(other)
    if own & _OF_BACK:
        return "back"
    return "front" if own & _OF_FRONT else None


def _words_in(address: Address) -> set[str]:
    return set(re.findall("[a-z]+", f"{address.host} {address.prefix} {address.file.stem}".lower()))


def _has_headers_of_gateway(couple: _Couple) -> bool:
    for link in couple.sure:
        outer, inner = link.outer.hop.exchange, link.inner.hop.exchange
        if any(re.match(r"x-(litellm|portkey|kong|tensorzero)-|helicone-", name) for name in outer.headers):
            return True
        if inner.request_headers.keys() & {"via", "x-forwarded-for", "forwarded"}:
            return True
    return False


_CLUES_TO_DIRECTION: tuple[Callable[[_Couple], bool], ...] = (
    _ends_at_vendor,
    _takes_longer,
    _is_named_for_its_side,
    _has_ids_of_other_protocol,
    _wraps_what_it_got,
    _rebuilds_history,
    _has_headers_of_gateway,
    _has_a_telling_name,
)
