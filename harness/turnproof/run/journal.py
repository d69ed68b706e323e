"""The traffic of the latest cases, so that a case which got a part of another can show whose it was."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from turnproof.clients.services import JournalEntry, Runner
from turnproof.judge.leaks import signs_by_step
from turnproof.transcript.model import Hop, Transcript

_MOST_TURNS = 300
_LARGEST_TURN = 100_000  # bytes of traffic; a larger turn is still known in other cases by its marker
_MOST_SOURCES = 4
_LONGEST_WAIT = 2.0  # seconds


def entries_of(transcript: Transcript) -> Iterator[JournalEntry]:
    assert transcript.script
    for hops, signs in signs_by_step(transcript.hops):
        size = sum(len(hop.exchange.request_body) + sum(map(len, hop.exchange.chunks)) for hop in hops)
        if signs and size <= _LARGEST_TURN:
            unread = tuple(Hop(hop.exchange, hop.callee, hop.turn) for hop in hops)  # what was read of it is large
            yield JournalEntry(transcript.script.marker, frozenset(signs), unread)


class Journal:
    def __init__(self) -> None:
        self._entries: deque[JournalEntry] = deque(maxlen=_MOST_TURNS)
        self._awaited: dict[Runner, asyncio.Event] = {}  # the cases whose traffic is still to come

    def expect(self, runner: Runner) -> None:
        self._awaited[runner] = asyncio.Event()

    def add(self, runner: Runner, entries: Sequence[JournalEntry] = ()) -> None:
        self._entries.extend(entries)
        if arrived := self._awaited.pop(runner, None):
            arrived.set()

    async def wait_for_cases_under_way(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT):
                for arrived in list(self._awaited.values()):
                    await arrived.wait()

    def sources_of(self, strays: Collection[str], own_marker: str) -> tuple[Hop, ...]:
        """The turns of other cases in which one of these texts was written."""
        received = "\n".join(strays)
        others = [entry for entry in reversed(self._entries) if entry.marker != own_marker]
        # Cases of one scenario have many texts in common, and the marker tells which of them it was.
        others.sort(key=lambda entry: entry.marker not in received)
        sources: list[JournalEntry] = []
        explained: set[str] = set()
        for entry in others:
            found = {sign for sign in entry.signs - explained if sign in received}
            if found and len(sources) < _MOST_SOURCES:
                explained |= found
                sources.append(entry)
        return tuple(hop for entry in sources for hop in entry.hops)
