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
        self._waiting = grouped(cassette.hops)
        self._matcher = Matcher(cassette)  # only to say how a request differs from the nearest that is left

    async def send(
        self, number: int, outgoing: Outgoing, turn_script: TurnScript | None = None, watcher: Watcher | None = None
    ) -> list[Hop]:
        sent = Exchange(outgoing.method, outgoing.path, b"" if outgoing.body is None else jsonio.encode(outgoing.body))
        found = next(
            (group for group in self._waiting if group.first.turn == number and _fits(group.first, sent)), None
        )
        if found is None:
            nearest = self._matcher.match(sent.method, sent.url, sent.request_body)
            raise CaseError(
                f"Turn {number} is not in the cassette.", nearest.message if isinstance(nearest, Miss) else ""
            )
        self._waiting.remove(found)
        recorded = found.first.exchange
        self._matcher.match(recorded.method, without_host(recorded.url), recorded.request_body)
        for chunk in recorded.chunks:
            if watcher and await watcher(chunk):
                break
        return [found.first, *found.caused]

    def tool_url(self, marker: str, label: str) -> str:
        return tool_path(marker, label)  # requests are not matched by it

    async def seen(self, turn_script: TurnScript) -> None:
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
    own = [item for item in request.items if not (from_model(item) or isinstance(item, Unknown))]
    return repr((request.instructions, request.tools, [(kind_of(item), words_of(item)) for item in own]))
