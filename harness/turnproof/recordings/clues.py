"""What ties a request of the client to the request that a gateway made of it, whatever their protocols.

A faulty gateway may change anything, so no one clue is relied on. A *link* joins two exchanges at different addresses,
and says which of these signs they share:

    history   how much of the second's history the first has too, item by item
    newest    the first's newest input, such as a tool result, is in the second
    id        their replies share an id or a signature that few others have
    reply     their replies have the same text and calls, or one error quotes the other
    usage     their replies have the same token counts
    time      the second began while the first was under way

Links are looked up by the rarest clues, so a large capture costs about as much as it is long.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import takewhile

from turnproof.conversation import Call, Item, Reasoning, Reply, Result, Unknown, from_model, is_system, words_of
from turnproof.jsonio import letters
from turnproof.protocols.without_ids import is_stand_in
from turnproof.transcript.model import Hop
from turnproof.transcript.rounds import canonical

_HEAD = 60  # letters by which a text is known if its end has changed
_SHORTEST_ID = 9
_SHORTEST_ERROR = 16
_MOST_CANDIDATES = 40
_NOT_MADE_UP = re.compile(r"redacted|scrubbed|filtered|placeholder|x{6}", re.IGNORECASE)
_CLOCK_SLACK = 0.005  # seconds
_SECONDS_TO_RELAY = 0.3


@dataclass(frozen=True, eq=False)
class Crossing:
    """One turn as it crossed one wire."""

    hop: Hop
    history: Sequence[Item]  # with what its server had stored, as far as the capture shows it
    file: int
    place: int  # among the exchanges of the whole capture

    @property
    def reply(self) -> Reply:
        return self.hop.reading.reply

    @property
    def failed(self) -> bool:
        return self.reply.failure is not None

    @cached_property
    def spoken(self) -> list[Item]:
        return [item for item in self.history if not (is_system(item) or isinstance(item, Unknown | Reasoning))]

    @cached_property
    def texts(self) -> frozenset[Hashable]:
        """Each text of the history, whole and by its head. A loop repeats texts, so each comes with its count."""
        counts: Counter[Hashable] = Counter()
        for item in self.spoken:
            for text in item.parts or [_words(item)]:
                counts.update(_keys_of(text))
        return frozenset((key, number) for key, count in counts.items() for number in range(count))

    @cached_property
    def settings(self) -> frozenset[Hashable]:
        """These only decide between requests whose histories are the same."""
        request, body = self.hop.request, self.hop.body
        found: set[Hashable] = {("stream", request.stream), ("options", repr(request.options))}
        system_texts = [request.instructions or "", *(words_of(item) for item in self.history if is_system(item))]
        found.update(key for text in system_texts for key in _keys_of(text))
        found.update((tool.name, tool.description) for tool in request.offered)
        found.update(image for item in self.spoken for image in getattr(item, "images", ()))
        found.update(value for value in body.values() if isinstance(value, str | int | float))
        return frozenset(found)

    @cached_property
    def call_ids(self) -> frozenset[str]:
        return _made_up(item.call_id for item in self.spoken if isinstance(item, Call | Result))

    @cached_property
    def newest(self) -> list[str]:
        """The letters of each input since the model last spoke."""
        inputs = takewhile(lambda item: not from_model(item), reversed(self.spoken))
        return [_letters(words_of(item)) for item in inputs]

    @cached_property
    def reply_ids(self) -> frozenset[str]:
        ids = [self.reply.id]
        for item in self.reply.items:
            ids += [getattr(item, "call_id", ""), getattr(item, "signature", "")]
        return _made_up(ids)

    @cached_property
    def said(self) -> Hashable | None:
        """The reply's text and calls, without their layout."""
        calls = tuple((call.name, canonical(call.arguments)) for call in self.reply.calls)
        text = letters(self.reply.text)
        return (text, calls) if text or calls else None

    @cached_property
    def error(self) -> str:
        return letters(self.reply.failure.message) if self.reply.failure else ""

    @cached_property
    def usage(self) -> tuple[int, int] | None:
        usage = self.reply.usage
        return (usage.input, usage.output) if usage and usage.input else None

    @cached_property
    def meaning(self) -> Hashable:
        """Two crossings with the same meaning differ at most in ids, so a verdict does not depend on which is which."""
        outcome = (self.hop.exchange.status, self.failed, self.reply.stop, self.said, self.usage)
        return tuple(map(_words, self.spoken)), self.settings, outcome

    def clues(self) -> Iterator[Hashable]:
        yield from self.reply_ids
        yield from self.call_ids
        yield from self.texts
        yield from filter(None, [self.said, self.usage, self.error[-_HEAD:]])


def _words(item: Item) -> str:
    return f"{item.name} {canonical(item.arguments)}" if isinstance(item, Call) else words_of(item)


@lru_cache(maxsize=4096)  # each turn resends the texts of all before it
def _letters(text: str) -> str:
    return letters(text)


@lru_cache(maxsize=4096)
def _keys_of(text: str) -> tuple[Hashable, ...]:
    plain = _letters(text)
    return (("whole", hash(text)), ("head", plain[:_HEAD])) if plain else ()


def _made_up(ids: Iterable[str]) -> frozenset[str]:
    """A gateway may keep an id and change its prefix, as from `call_` to `toolu_`. So an id is known by its end."""
    real = (each for each in ids if len(each) >= _SHORTEST_ID and not is_stand_in(each))
    return frozenset(each[-_SHORTEST_ID:] for each in real if not _NOT_MADE_UP.search(each))


@dataclass(frozen=True, eq=False)
class Link:
    """That `outer` may be a request of the client, and `inner` what the gateway made of it."""

    outer: Crossing
    inner: Crossing
    shares_id: bool

    @cached_property
    def history(self) -> float:
        return len(self.outer.texts & self.inner.texts) / max(len(self.inner.texts), 1)

    @cached_property
    def has_newest(self) -> bool:
        arrived = "".join(reversed(self.inner.newest))
        heads = [text[:_HEAD] for text in self.outer.newest if text]
        return bool(heads) and sum(head in arrived for head in heads) * 2 >= len(heads)

    @property
    def same_reply(self) -> bool:
        return self.outer.said is not None and self.outer.said == self.inner.said

    @property
    def quotes_error(self) -> bool:
        return len(self.inner.error) >= _SHORTEST_ERROR and self.inner.error[:_HEAD] in self.outer.error

    @property
    def same_usage(self) -> bool:
        return self.outer.usage is not None and self.outer.usage == self.inner.usage

    @property
    def is_in_time(self) -> bool | None:
        """None if the capture has no times."""
        outer, inner = self.outer.hop.exchange, self.inner.hop.exchange
        if outer.began is None or outer.ended is None or inner.began is None:
            return None
        return outer.began - _CLOCK_SLACK <= inner.began <= outer.ended + _CLOCK_SLACK

    @property
    def lies_just_within(self) -> bool:
        """Two requests may be under way at once, but unless one caused the other, they seldom end at once."""
        outer, inner = self.outer.hop.exchange, self.inner.hop.exchange
        if outer.began is None or outer.ended is None or inner.began is None or inner.ended is None:
            return False
        return outer.began < inner.began and 0 <= outer.ended - inner.ended < _SECONDS_TO_RELAY

    @property
    def replies_agree(self) -> bool:
        return self.shares_id or self.same_reply or self.same_usage or self.quotes_error

    @property
    def may_be_a_fallback(self) -> bool:
        """Whether the model gave an error, and the client got an answer that may be another model's."""
        outer, inner = self.outer, self.inner
        has_answer = outer.reply.finished and outer.said is not None
        return has_answer and not inner.hop.exchange.ok and inner.error[:_HEAD] not in letters(outer.reply.text)

    def is_likely(self, *, by_time: bool) -> bool:
        """One sign alone, such as a user's "go on", may be chance. An id is not."""
        if self.shares_id:
            return True
        if by_time and self.is_in_time is False:
            return False
        of_request = sum([self.has_newest, self.history >= 0.5])
        of_reply = sum([self.same_reply, self.quotes_error, self.same_usage, self.outer.failed and self.inner.failed])
        of_time = by_time and bool(self.is_in_time)
        if of_reply or of_time:
            return of_request + of_reply + of_time >= 2
        return self.has_newest and self.history >= 0.9

    def score(self, *, by_time: bool) -> float:
        """The signs of the request weigh about as much as those of the reply, since a fault mostly spoils one side."""
        outer, inner = self.outer, self.inner
        of_request = 0.8 * self.has_newest + 0.8 * self.history + 0.4 * (outer.texts <= inner.texts)
        of_request += 0.4 * len(outer.call_ids & inner.call_ids) / max(len(inner.call_ids), 1)
        of_request += 0.1 * len(outer.settings & inner.settings) / len(inner.settings)
        of_reply = self.shares_id + 0.5 * (self.same_reply or self.quotes_error) + 0.3 * self.same_usage
        of_reply += 0.3 * (outer.failed == inner.failed)
        return round(of_request + of_reply + (by_time and bool(self.is_in_time)), 6)


def links_between(outers: Sequence[Crossing], inners: Sequence[Crossing]) -> Iterator[Link]:
    """For each of the `inners`, its links to the `outers` that share its rarest clues or its time."""
    by_clue: defaultdict[Hashable, list[Crossing]] = defaultdict(list)
    for outer in outers:
        for clue in {*outer.clues(), *_seconds(outer)}:
            by_clue[clue].append(outer)
    uses_of_id = Counter(each for inner in inners for each in inner.reply_ids)
    how_far_in = {outer: place / len(outers) for place, outer in enumerate(outers)}

    for place, inner in enumerate(inners):
        candidates = dict.fromkeys(by_clue.get(next(_seconds(inner), None), []))
        of_its_time = len(candidates)
        for sharing in sorted((by_clue[clue] for clue in inner.clues() if clue in by_clue), key=len):
            if len(candidates) > of_its_time and len(sharing) > _MOST_CANDIDATES:
                break
            candidates |= dict.fromkeys(_nearest(sharing, place / len(inners), how_far_in))
            if len(candidates) > of_its_time + _MOST_CANDIDATES:
                break
        own_ids = {each for each in inner.reply_ids if uses_of_id[each] == 1}
        for outer in candidates:
            shared_ids = own_ids & outer.reply_ids
            yield Link(outer, inner, shares_id=any(len(by_clue[each]) <= 2 for each in shared_ids))


def _nearest(crossings: list[Crossing], to: float, how_far_in: dict[Crossing, float]) -> list[Crossing]:
    if len(crossings) <= _MOST_CANDIDATES:
        return crossings
    return sorted(crossings, key=lambda outer: abs(how_far_in[outer] - to))[:_MOST_CANDIDATES]


def _seconds(crossing: Crossing) -> Iterator[Hashable]:
    """Each second in which an exchange was under way, up to an hour."""
    exchange = crossing.hop.exchange
    if exchange.began is None:
        return
    last = min(exchange.ended or exchange.began, exchange.began + 3600)
    for second in range(int(exchange.began), int(last) + 1):
        yield "second", second
