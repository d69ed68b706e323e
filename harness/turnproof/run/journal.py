"""The traffic of the latest cases, so that a case which received a text of another can show whose text it was."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Collection, Sequence
from contextlib import suppress

from turnproof.clients.services import JournalEntry, TryId
from turnproof.judge.leaks import signs_by_step
from turnproof.transcript.model import Hop, Transcript

_MOST_TURNS = 300
_LARGEST_TURN = 100_000  # bytes of traffic; a larger turn is still known in other cases by its marker
_MOST_SOURCES = 4
_LONGEST_WAIT = 2.0  # seconds


def entries_of(transcript: Transcript) -> list[JournalEntry]:
    assert transcript.script
    entries = []
    for hops, texts in signs_by_step(transcript.hops):
        if texts and sum(map(_size, hops)) <= _LARGEST_TURN:
            # A hop keeps what was parsed from it, which is large, so the journal gets fresh ones.
            unparsed = tuple(Hop(hop.exchange, hop.callee, hop.turn) for hop in hops)
            entries.append(JournalEntry(transcript.script.marker, frozenset(texts), unparsed))
    return entries


def _size(hop: Hop) -> int:
    return len(hop.exchange.request_body) + sum(map(len, hop.exchange.chunks))


class Journal:
    def __init__(self) -> None:
        self._entries: deque[JournalEntry] = deque(maxlen=_MOST_TURNS)
        self._awaited: dict[TryId, asyncio.Event] = {}  # the tries whose traffic is still to come

    def expect(self, try_id: TryId) -> None:
        self._awaited[try_id] = asyncio.Event()

    def add(self, try_id: TryId, entries: Sequence[JournalEntry]) -> None:
        self._entries.extend(entries)
        self.stop_expecting(try_id)

    def stop_expecting(self, try_id: TryId) -> None:
        if arrived := self._awaited.pop(try_id, None):
            arrived.set()

    async def wait_for_cases_under_way(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT):
                for arrived in list(self._awaited.values()):
                    await arrived.wait()

    def sources_of(self, strays: Collection[str], own_marker: str) -> tuple[Hop, ...]:
        """The turns of other cases in which one of these texts was written."""
        received = "\n".join(strays)
        candidates = [entry for entry in reversed(self._entries) if entry.marker != own_marker]
        # Cases of one scenario have many texts in common, so those whose marker was received come first.
        candidates.sort(key=lambda entry: entry.marker not in received)
        sources: list[JournalEntry] = []
        explained: set[str] = set()
        for entry in candidates:
            found = {text for text in entry.texts - explained if text in received}
            if found and len(sources) < _MOST_SOURCES:
                explained |= found
                sources.append(entry)
        return tuple(hop for entry in sources for hop in entry.hops)
