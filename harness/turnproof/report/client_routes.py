"""A client route: which client speaks which protocol on which route of the target. Reports give verdicts for each."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from turnproof import protocols
from turnproof.report.wording import protocol_title
from turnproof.results import CaseResult, LeftOut


class ClientRoute(NamedTuple):
    protocol: str
    route: str | None  # None: the target's first or only route
    client: str | None  # a real client, or None for turnproof's own

    @property
    def route_name(self) -> str:
        return self.route or ""

    @property
    def title(self) -> str:
        """As in `Responses via bridge`."""
        if self.route:
            return f"{self._client_and_protocol} via {self.route}"
        return self._client_and_protocol

    def with_upstream(self, upstream: str | None) -> str:
        """As in `Responses to Chat Completions (route bridge)`."""
        words = self._client_and_protocol
        if upstream:
            words += f" to {protocol_title(upstream)}"
        if self.route:
            words += f" (route {self.route})"
        return words

    @property
    def _client_and_protocol(self) -> str:
        title = protocol_title(self.protocol)
        return f"{self.client} on {title}" if self.client else title

    @property
    def client_order(self) -> tuple[str, int]:
        """A sort key: turnproof's own client before the real ones, and protocols in the order of the registry."""
        if self.protocol in protocols.NAMES:
            return self.client or "", protocols.NAMES.index(self.protocol)
        return self.client or "", len(protocols.NAMES)


def client_route_of(case: CaseResult | LeftOut) -> ClientRoute:
    return ClientRoute(case.protocol, case.route, case.client)


class Channel(NamedTuple):
    """A client route with a transport. Evidence from one channel never stands for another."""

    client_route: ClientRoute
    over_socket: bool


def channel_of(case: CaseResult) -> Channel:
    return Channel(client_route_of(case), over_socket="websocket" in case.features)


def transport_words(case: CaseResult) -> str:
    if channel_of(case).over_socket:
        return "over a WebSocket"
    return "streamed" if case.streams else "not streamed"


def route_words(case: CaseResult) -> str:
    """The case's client route, with the upstream through which this very case reached the model."""
    upstream = case.upstream if case.upstream in protocols.NAMES else None
    return client_route_of(case).with_upstream(upstream)


def route_label(case: CaseResult) -> str:
    """As in `responses` or `responses via bridge`. Known-failures files name routes so."""
    return f"{case.protocol} via {case.route}" if case.route else case.protocol


def route_labels(cases: Iterable[CaseResult]) -> tuple[str, ...]:
    """Each only once, in the order of the cases."""
    return tuple(dict.fromkeys(map(route_label, cases)))
