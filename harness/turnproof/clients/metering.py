"""Counting the tokens that a case costs with a real model: the most that a request may use, and what it did use."""

from __future__ import annotations

from dataclasses import dataclass

from turnproof.conversation import words_of
from turnproof.transcript.model import Hop
from turnproof.wire import Exchange

_BYTES_PER_TOKEN = 3  # English has about 4, and JSON and other languages have fewer
_OUTPUT_WITHOUT_LIMIT = 4096


@dataclass(frozen=True, slots=True)
class Estimate:
    input: int
    output: int  # the request's limit

    @property
    def total(self) -> int:
        return self.input + self.output


class Meter:
    def __init__(self) -> None:
        self._stored = 0  # tokens of the longest history that the server may hold for this case

    def estimate(self, asked: Exchange) -> Estimate | None:
        """None for a request that does not reach the model."""
        hop = Hop(asked)
        tokens = len(asked.request_body) // _BYTES_PER_TOKEN
        if hop.protocol is None or not hop.request.generate:
            if "/conversations" in asked.path:  # it may add items
                self._stored += tokens
            return None
        if hop.request.continues:
            tokens += self._stored
        return Estimate(input=tokens, output=hop.request.options.max_output_tokens or _OUTPUT_WITHOUT_LIMIT)

    def used(self, estimate: Estimate, exchange: Exchange) -> int:
        """What the server says that the exchange took, or else an estimate."""
        if exchange.ending == "unreachable" or exchange.incident == "no-upgrade" or 300 <= exchange.status < 500:
            return 0
        reply = Hop(exchange).reading.reply
        if reply.usage and reply.usage.total > 0:
            tokens = reply.usage.total
        elif exchange.ending == "complete":
            written = sum(len(words_of(item).encode(errors="replace")) for item in reply.items)
            tokens = estimate.input + written // _BYTES_PER_TOKEN
        else:
            tokens = estimate.total  # the model may have gone on unseen
        self._stored = max(self._stored, tokens)
        return tokens
