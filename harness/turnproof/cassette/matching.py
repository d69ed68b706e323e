"""Finding the recorded exchange that answers a request.

A request has to mean the same as a recorded one. These count: method, route and query; history, tools, options,
`stream` and fields that turnproof does not know; ids that the recording handed out, which choose the branch; `true`
against `1`.

These do not: the host, the path before `/v1` and headers; key order, `1` against `1.0`, a string against one text part;
ids that the client made up, as long as they pair alike; `metadata`, `user`, `prompt_cache_key` and other labels.

Equal requests get their replies in recorded order. A miss is status 599, with the header `x-turnproof-miss` and a diff
against the nearest recorded request. It never goes to the network.
"""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from turnproof.cassette.fresh_values import FreshValues
from turnproof.cassette.ids import ids_in_body, ids_in_path
from turnproof.cassette.meaning import meaning, without_host
from turnproof.cassette.model import Cassette
from turnproof.cassette.redact import Redactor
from turnproof.jsonio import clip
from turnproof.wire import Exchange

_MOST_LINES = 12
_LINE_WIDTH = 160


@dataclass(frozen=True, slots=True)
class Miss:
    message: str


class Matcher:
    """Gives each hop once; equal requests get theirs in recorded order. With `repeat`, it starts over."""

    def __init__(self, cassette: Cassette, *, repeat: bool = False, fresh: FreshValues | None = None) -> None:
        """With `fresh`, a request may also differ in the ids and times that its client makes anew in each run."""
        self._repeat = repeat
        self._fresh = fresh
        self._exchanges = {n: hop.exchange for n, hop in enumerate(cassette.hops) if hop.callee == "server"}
        # While requests come in order and byte for byte as recorded, what they mean need not be worked out.
        self._awaited = deque(self._exchanges)
        self._handed_out: set[str] = set()
        self._recorded: dict[tuple[str, ...], list[int]] = defaultdict(list)
        self._served: Counter[tuple[str, ...]] = Counter()

    def _go_by_meaning(self) -> None:
        if self._recorded:
            return
        self._handed_out, awaited = _handed_out(list(self._exchanges.values())), set(self._awaited)
        self._awaited.clear()
        for index, exchange in self._exchanges.items():
            lines = self._meaning(exchange)
            self._recorded[lines].append(index)
            self._served[lines] += index not in awaited

    def _meaning(self, exchange: Exchange) -> tuple[str, ...]:
        return meaning(exchange.method, exchange.url, exchange.request_body, self._handed_out)

    def match(self, method: str, path: str, body: bytes, headers: Mapping[str, str] | None = None) -> int | Miss:
        """The index of the hop that answers this request."""
        if self._awaited:
            due = self._exchanges[self._awaited[0]]
            if (due.method, without_host(due.url), due.request_body) == (method, path, body):
                return self._awaited.popleft()
        self._go_by_meaning()
        request = Exchange(method, path, body, request_headers=headers or {})
        lines = self._meaning(request)
        if lines not in self._recorded:
            # The recording was redacted, and a miss must show no key either.
            lines = self._meaning(Redactor().exchange(request))
        if self._fresh and not self._is_awaited(lines):
            lines = self._with_recorded_values(lines, self._fresh)
        indexes = self._recorded.get(lines)
        if not indexes:
            return Miss(self._explain(lines))
        served = self._served[lines]
        if served >= len(indexes) and not self._repeat:
            times = "once" if served == 1 else f"{served} times"
            return Miss(f"The cassette holds this request ({lines[0]}) {times}, and it has been answered {times}.")
        self._served[lines] += 1
        return indexes[served % len(indexes)]

    def _is_awaited(self, lines: tuple[str, ...]) -> bool:
        return self._served[lines] < len(self._recorded.get(lines, ()))

    def _with_recorded_values(self, lines: tuple[str, ...], fresh: FreshValues) -> tuple[str, ...]:
        """The awaited request that differs only in fresh values, and in the fewest, if there is one."""
        comparisons = []
        for recorded in filter(self._is_awaited, self._recorded):
            if len(recorded) == len(lines):
                comparison = fresh.compare(recorded, lines, self._handed_out)
                if tuple(comparison.lines) == recorded:
                    comparisons.append(comparison)
        if not comparisons:
            return lines
        best = min(comparisons, key=lambda comparison: len(set(comparison.pairs)))
        fresh.keep(best, lines)
        return tuple(best.lines)

    def _explain(self, lines: tuple[str, ...]) -> str:
        if not self._recorded:
            return f"The cassette holds no request, so it cannot answer {lines[0]}."

        def as_sent(recorded: tuple[str, ...]) -> Sequence[str]:
            """Without the fresh values, so that the diff shows only what broke the match."""
            return self._fresh.compare(recorded, lines, self._handed_out).lines if self._fresh else lines

        def distance(recorded: tuple[str, ...]) -> tuple[bool, int, bool]:
            used_up = not self._is_awaited(recorded)
            return recorded[0] != lines[0], len(set(recorded) ^ set(as_sent(recorded))), used_up

        candidates = list(self._recorded)
        if self._fresh:  # one test does not start over, so it is an awaited request that has changed
            candidates = [each for each in candidates if each[0] == lines[0] and self._is_awaited(each)] or candidates
        nearest = min(candidates, key=distance)
        diff = list(_diff(nearest, as_sent(nearest)))
        if len(diff) > _MOST_LINES:
            diff[_MOST_LINES:] = [f"  and {len(diff) - _MOST_LINES} more lines"]
        number = self._recorded[nearest][0] + 1
        heading = f"No recorded request matches {lines[0]}. The nearest is interaction {number} (- recorded, + sent):"
        return "\n".join([heading, *diff])


def _handed_out(exchanges: Sequence[Exchange]) -> set[str]:
    """The ids that first appear in a reply. A reply that echoes the client's id does not make it the server's."""
    from_client: set[str] = set()
    from_server: set[str] = set()
    for exchange in exchanges:
        from_client |= {*ids_in_path(exchange.url.partition("?")[0]), *ids_in_body(exchange.request_body)} - from_server
        from_server |= set(ids_in_body(exchange.body)) - from_client
    return from_server


def _diff(recorded: Sequence[str], sent: Sequence[str]) -> Iterator[str]:
    for change, start, end, other_start, other_end in SequenceMatcher(None, recorded, sent, False).get_opcodes():
        if change != "equal":
            old, new = recorded[start:end], sent[other_start:other_end]
            yield from (f"- {_focus(line, new[index : index + 1])}" for index, line in enumerate(old))
            yield from (f"+ {_focus(line, old[index : index + 1])}" for index, line in enumerate(new))


def _focus(line: str, counterpart: Sequence[str]) -> str:
    """A line cut to the place where it differs from its counterpart."""
    other = "".join(counterpart)
    shared = next((index for index, char in enumerate(line) if other[index : index + 1] != char), len(line))
    if len(line) > _LINE_WIDTH and shared > _LINE_WIDTH // 2:
        line = f"{line[:30]} … {line[shared - 40 :]}"
    return clip(line, _LINE_WIDTH)
