"""The stream from the mock to an engine core: what the model writes, and then its tokens, step by step."""

from __future__ import annotations

from collections.abc import Sequence

from turnproof.conversation import Failure, Message, Reply, Request, Stop, Usage
from turnproof.jsonio import Object, as_int, as_list, as_object, as_text, parse_or_none
from turnproof.protocols.base import Frame, Reading
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.sse import Event

_MOST_STEPS = 1024  # some parsers read all that they have at each step
_STOPS: dict[str, Stop] = {"stop": "end", "length": "limit", "error": "failed"}


def write_steps(opening: Object, tokens: Sequence[int], finish: str, delivery: Delivery) -> list[Frame]:
    size = max(delivery.tokens or len(tokens), len(tokens) // _MOST_STEPS, 1)
    *steps, last = [tokens[start : start + size] for start in range(0, len(tokens), size)] or [[]]
    frames = (Frame({"tokens": step}, carries="tokens") for step in steps)
    return [Frame(opening), *frames, Frame({"tokens": last, "finish": finish}, carries="tokens", finishes=True)]


def write_error(_failure: Failure, _sent: Sequence[Frame]) -> list[Frame]:
    """An engine gives no message."""
    return [Frame({"tokens": [], "finish": "error"})]


class EngineStream:
    """The reply has the raw text as its one item. The document is the first event."""

    def __init__(self, _request: Request) -> None:
        self._opening: Object = {}
        self._tokens = 0
        self._stop: Stop | None = None

    @property
    def has_content(self) -> bool:
        return self._tokens > 0

    def feed(self, event: Event) -> None:
        data = as_object(parse_or_none(event.data))
        self._opening = self._opening or data
        self._tokens += len(as_list(data.get("tokens")))
        self._stop = _STOPS.get(as_text(data.get("finish")), self._stop)

    def finish(self) -> Reading:
        usage: Usage | None = Usage(as_int(self._opening.get("prompt_tokens")) or 0, self._tokens)
        if self._opening.get("padded"):  # the engine has added tokens of no text, up to its limit
            usage = None
        text = Message("assistant", as_text(self._opening.get("text")))
        return Reading(Reply(items=(text,), stop=self._stop, usage=usage), document=self._opening)
