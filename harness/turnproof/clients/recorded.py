"""The link to a cassette, for a client that has to be run again: one with callbacks, or whose scenario has changed."""

from __future__ import annotations

from collections.abc import Sequence

from turnproof import jsonio
from turnproof.cassette.matching import Matcher, Miss
from turnproof.cassette.meaning import without_host
from turnproof.cassette.model import Cassette
from turnproof.cassette.redact import fits_masked
from turnproof.clients.link import CaseError
from turnproof.conversation import Unknown, from_model, kind_of, words_of
from turnproof.mock.turn_script import TurnScript
from turnproof.protocols.base import Outgoing
from turnproof.transcript.attempts import grouped
from turnproof.transcript.model import Hop
from turnproof.transcript.script import tool_path
from turnproof.wire import Exchange, Watcher


class RecordedLink:
    def __init__(self, cassette: Cassette) -> None:
        self._cassette = cassette
        self._unused = grouped(cassette.hops)  # each of the client's requests, with those that it caused
        self._matcher = Matcher(cassette)  # only to say how a request differs from the nearest that is left

    async def send(
        self, number: int, outgoing: Outgoing, turn_script: TurnScript | None = None, watcher: Watcher | None = None
    ) -> list[Hop]:
        body = b"" if outgoing.body is None else jsonio.encode(outgoing.body)
        sent = Exchange(outgoing.method, outgoing.path, body)
        for found in self._unused:
            if found.first.turn == number and _fits(found.first, sent):
                break
        else:
            raise CaseError(f"Turn {number} is not in the cassette.", self._difference_from_nearest(sent))
        self._unused.remove(found)
        recorded = found.first.exchange
        # Matching uses the request up, so that it is never named as the nearest to a later one.
        self._matcher.match(recorded.method, without_host(recorded.url), recorded.request_body)
        for chunk in recorded.chunks:
            if watcher and await watcher(chunk):
                break
        return [found.first, *found.caused]

    def _difference_from_nearest(self, sent: Exchange) -> str:
        nearest = self._matcher.match(sent.method, sent.url, sent.request_body)
        return nearest.message if isinstance(nearest, Miss) else ""

    def tool_url(self, marker: str, label: str) -> str:
        return tool_path(marker, label)  # requests are not matched by it

    async def release_slow_reply(self, turn_script: TurnScript) -> None:
        """The recording has the outcome already."""

    async def restart(self) -> None:
        """The recording has the turns from after the restart."""

    async def reconnect(self) -> None:
        """Turns over a WebSocket are kept as the POSTs that they stand for."""

    async def tidy_up(self, hops: Sequence[Hop]) -> None:
        """A replay stores nothing."""

    async def close(self, marker: str) -> list[Hop]:
        return [hop for hop in self._cassette.hops if hop.callee == "model" and hop.turn is None]


def _fits(recorded: Hop, sent: Exchange) -> bool:
    if recorded.exchange.method != sent.method or not recorded.exchange.path.endswith(sent.path):
        return False
    if recorded.protocol is None:
        return True
    return fits_masked(_own_words(recorded), _own_words(Hop(sent)))


def _own_words(hop: Hop) -> str:
    """What the client itself says. How it resends the model's items depends on its reader, which may be corrected."""
    request = hop.request
    own_items = []
    for item in request.items:
        if not (from_model(item) or isinstance(item, Unknown)):
            own_items.append((kind_of(item), words_of(item)))
    return repr((request.instructions, request.tools, own_items))
