"""The exchanges of one test. Each request is answered from the cassette, or else noted as it goes to its server."""

from __future__ import annotations

import os
import re
import threading
import zlib
from collections.abc import Callable, Mapping
from dataclasses import replace
from urllib.parse import parse_qsl

from turnproof.cassette.compression import LARGEST_BODY, Inflater
from turnproof.cassette.fresh_values import FreshValues
from turnproof.cassette.matching import Matcher, Miss
from turnproof.cassette.meaning import without_host
from turnproof.cassette.model import Cassette
from turnproof.cassette.redact import Redactor
from turnproof.cassette.secrets import is_sensitive
from turnproof.jsonio import encode
from turnproof.transcript.model import Hop
from turnproof.wire import Ending, Exchange

_HOLDS_KEY = re.compile(r"KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)
_SHORTEST_KEY = 12
_BOUNDARY = re.compile(r'boundary="?([^";]+)')


class Recording:
    """One exchange with a server, as far as it has come. If it never ends, the application has left it."""

    def __init__(self, asked: Exchange) -> None:
        self._exchange = replace(asked, ending="left")
        self._chunks: list[bytes] = []

    def begin(self, status: int, headers: Mapping[str, str]) -> None:
        self._exchange = replace(self._exchange, status=status, headers=headers)

    def add(self, chunk: bytes) -> None:
        self._chunks.append(chunk)

    def end(self, ending: Ending, detail: str = "") -> None:
        self._exchange = replace(self._exchange, ending=ending, detail=detail)

    def exchange(self) -> Exchange:
        """A compressed stream keeps its chunks too, where they can be decompressed one by one."""
        exchange = replace(self._exchange, chunks=tuple(self._chunks))
        inflater = Inflater(exchange.headers.get("content-encoding", ""))
        try:
            chunks = [inflater.feed(chunk, LARGEST_BODY) for chunk in exchange.chunks]
        except zlib.error:  # the HTTP library has decompressed it already
            return exchange
        return replace(exchange, chunks=tuple(filter(None, chunks)))


class Tape:
    def __init__(
        self, cassette: Cassette, fresh: FreshValues, *, may_go_live: bool, ignores: Callable[[Exchange], bool]
    ) -> None:
        """A request that it `ignores` goes to its server, and is not kept."""
        self.ignores = ignores
        self.misses: list[str] = []
        self.has_gone_live = False
        self.secrets = _keys_in_environment()
        self._cassette = cassette
        self._fresh = fresh
        self._may_go_live = may_go_live
        self._matcher = Matcher(cassette, fresh=fresh)
        self._answered: set[int] = set()  # indexes into the cassette
        self._entries: list[Exchange | Recording] = []  # in the order of their requests
        self._lock = threading.Lock()

    def answer(self, asked: Exchange) -> Exchange | None:
        """None if the request is to go to its server."""
        if self._may_go_live and not self._cassette.hops:
            return None
        asked = self._steady(asked)
        public = Redactor(self.secrets).exchange(asked)
        with self._lock:
            found = self._matcher.match(public.method, without_host(public.url), public.request_body)
            if isinstance(found, Miss):
                return None if self._may_go_live else self._refuse(asked, found)
            self._answered.add(found)
            recorded = self._fresh.in_reply(self._cassette.hops[found].exchange)
            replayed = replace(
                recorded, url=asked.url, request_body=asked.request_body, request_headers=asked.request_headers
            )
            self._entries.append(replayed)
            return replayed

    def _refuse(self, asked: Exchange, miss: Miss) -> Exchange:
        """The status is 400, since no client tries that again."""
        self.misses.append(miss.message)
        error = {"type": "cassette_miss", "code": "cassette_miss", "message": miss.message}
        body = encode({"type": "error", "error": error, "message": miss.message})
        return replace(asked, status=400, headers={"content-type": "application/json"}, chunks=(body,))

    def record(self, asked: Exchange) -> Recording:
        recording = Recording(self._steady(asked))
        self.has_gone_live = True
        self._entries.append(recording)
        return recording

    def _steady(self, asked: Exchange) -> Exchange:
        """The request without the random boundary of an upload. The secrets of a form are noted on the way."""
        media_type = asked.request_headers.get("content-type", "")
        keys = _keys_in_environment()  # a fixture may have set some since the last request
        if "x-www-form-urlencoded" in media_type:
            fields = parse_qsl(asked.request_body.decode(errors="replace"))
            keys.update(value for name, value in fields if is_sensitive(name))
        self.secrets = self.secrets | keys
        if boundary := _BOUNDARY.search(media_type):
            headers = {**asked.request_headers, "content-type": media_type.replace(boundary[1], "boundary")}
            body = asked.request_body.replace(boundary[1].encode(), b"boundary")
            return replace(asked, request_headers=headers, request_body=body)
        return asked

    def hops(self) -> list[Hop]:
        return [Hop(entry.exchange() if isinstance(entry, Recording) else entry) for entry in self._entries]

    def unasked_turns(self) -> list[int]:
        """The indexes of the recorded requests to a model that have not come. Another request may well be cached."""
        return [index for index, hop in enumerate(self._cassette.hops) if hop.protocol and index not in self._answered]


def _keys_in_environment() -> set[str]:
    """A tool may send its key where no name gives it away, such as in a path."""
    keys = set()
    for name, value in os.environ.items():
        if _HOLDS_KEY.search(name) and is_sensitive(name) and len(value) >= _SHORTEST_KEY:
            keys.add(value)
    return keys
