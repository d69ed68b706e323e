"""Finding a part of one conversation in another.

turnproof writes both ends of a conversation: the client's requests, and the mock model's replies. Those texts are what
the conversation has *written*. What the server hands on to the model, to a tool or to the client is *received*.
A leak is something received that the conversation has not written so far, and that bears the sign of another one:

- another case's marker, which is random;
- a code such as `k7q4m9x2` that the other conversation wrote, which no model can guess;
- with the mock as the model, any text of some length that the other conversation wrote, unless this one has all its
  words too. Cases of one scenario say the same, and a server may join, unwrap or respell what it is given.

The other conversation may be of the same case, or among `Transcript.others`, which a run looks up by `stray_texts`.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from turnproof.conversation import Call, Item, from_model, words_of
from turnproof.jsonio import clip, parse_or_none, quote, write
from turnproof.protocols.base import Breach
from turnproof.protocols.without_ids import is_stand_in
from turnproof.transcript.model import Hop, Transcript
from turnproof.transcript.script import MARKER
from turnproof.transcript.turns import Observed

RULE = "conversation.leaked"

_SHORTEST_TEXT = 16  # two conversations may have a shorter text in common by chance
_LONGEST_WORD = 40
_WORD = re.compile(r"\w+")
_ESCAPE = re.compile(r"\\.")
_CODE = re.compile(r"(?:[a-z][0-9]){4,}")
_RECEIVERS = {"server": "client", "model": "model", "tool": "tool"}  # by the callee of a hop
_SHOWN = 170  # characters of each line of evidence


@dataclass(frozen=True, slots=True)
class Leak:
    turn: int
    hop: Hop  # in which it was received
    sign: str  # what was received of the other conversation
    source: tuple[Hop, ...]  # the other conversation's turn that wrote it; empty if that is not known


@dataclass(frozen=True, slots=True)
class _Source:
    """A turn of some conversation, and the signs by which its content is known."""

    conversation: int | None  # None: it is of another case
    hops: tuple[Hop, ...]
    texts: frozenset[str]  # looked for in what is read as items and tools
    codes: frozenset[str]  # looked for in all bytes


class _Written:
    """What one conversation has written so far."""

    def __init__(self) -> None:
        self._texts: set[str] = set()
        self._bodies: list[bytes] = []
        self._words: set[str] = set()
        self._not_yet_split: list[str] = []  # few conversations ever need their words

    def add(self, hop: Hop) -> None:
        new = set(_written_texts(hop)) - self._texts
        self._texts |= new
        self._not_yet_split += new
        self._bodies.append(hop.exchange.request_body if hop.callee == "server" else hop.exchange.body)
        # A reply that broke off has words which are read as no item. A whole one would only add those of its frame.
        if hop.callee != "server" and not (hop.protocol and hop.reading.reply.finished):
            self._not_yet_split.append(hop.exchange.body.decode(errors="replace"))

    def strays(self, texts: Iterable[str]) -> list[str]:
        unknown = (text for text in texts if len(text) >= _SHORTEST_TEXT and text not in self._texts)
        return [text for text in unknown if not self._has_all_words(text)]

    def has(self, sign: str) -> bool:
        if any(sign in text for text in self._texts) or self._has_all_words(sign):
            return True
        spellings = [json.dumps(sign, ensure_ascii=as_ascii)[1:-1] for as_ascii in (True, False)]
        return any(spelling.encode(errors="replace") in body for spelling in spellings for body in self._bodies)

    def _has_all_words(self, sign: str) -> bool:
        while self._not_yet_split:
            self._words.update(_words_in(self._not_yet_split.pop()))
        return all(map(self._has_word, _words_in(sign)))

    def _has_word(self, word: str) -> bool:
        """Where two texts were joined, one's last word and the other's first are now one."""
        halves = ((word[:place], word[place:]) for place in range(1, min(len(word), _LONGEST_WORD)))
        return word in self._words or any(start in self._words and end in self._words for start, end in halves)


def find_leaks(transcript: Transcript, observed: Observed) -> list[Leak]:
    """At most one for each step and each party that received something."""
    if transcript.script is None:
        return []
    conversation_of = _conversations(transcript, observed)
    sources = _sources(transcript, conversation_of)
    markers = {found for hop in transcript.hops for found in _markers_in(_received_body(hop))}
    if not sources and markers <= {transcript.script.marker}:
        return []

    leaks: dict[tuple[int, str], Leak] = {}
    written_by: dict[int | None, _Written] = {}
    for step, hops in _by_step(transcript.hops).items():
        # A request that fitted no turn, and each request of a real client, counts with the first conversation.
        conversation = conversation_of.get(step, min(conversation_of.values(), default=0))
        written = written_by.setdefault(conversation, _Written())
        for hop in hops:
            written.add(hop)
        others = [source for source in sources if source.conversation != conversation]
        for hop in hops:
            turn = _turn_of(hop, transcript, observed)
            if leak := _leak_in(hop, turn, transcript.script.marker, written, others):
                leaks.setdefault((turn, hop.callee), leak)
    return list(leaks.values())


def _leak_in(hop: Hop, turn: int, marker: str, written: _Written, others: Sequence[_Source]) -> Leak | None:
    body = _received_body(hop)
    if others:
        texts = list(_received_texts(hop))
        strays = "\n".join(written.strays(texts))
        everything = "\n".join([body.decode(errors="replace"), *texts])
        for other in others:
            signs = [text for text in other.texts if text in strays]
            signs += [code for code in other.codes if code in everything]
            for sign in sorted(signs, key=lambda sign: (-len(sign), sign)):
                if not written.has(sign):
                    return Leak(turn, hop, sign, other.hops)
    for found in sorted(_markers_in(body) - {marker}):
        if not written.has(found):
            source = next((other.hops for other in others if found in _markers_sent(other.hops)), ())
            return Leak(turn, hop, found, source)
    return None


def stray_texts(transcript: Transcript) -> set[str]:
    """What a case has received and never written. The server may have made it up, or taken it from another case."""
    written, received = _Written(), set()
    for hops in _by_step(transcript.hops).values():
        for hop in hops:
            written.add(hop)
        for hop in hops:
            received.update(written.strays(_received_texts(hop)))
            received.update(_markers_in(_received_body(hop)))
    own_marker = transcript.script.marker if transcript.script else ""
    return received - {own_marker}


def signs_by_step(hops: Iterable[Hop]) -> Iterator[tuple[list[Hop], set[str]]]:
    """The hops of each step, and the texts that it was the first to write.

    What a client only sends back is no sign of it: a server may give the same made-up words to every client.
    """
    seen: set[str] = set()
    for own in _by_step(hops).values():
        new = {text for hop in own for text in _written_texts(hop, resent=False)} - seen
        seen |= new
        seen.update(text for hop in own if hop.callee == "server" for text in _received_texts(hop))
        yield own, {text.strip() for text in new if len(text.strip()) >= _SHORTEST_TEXT or _CODE.search(text)}


def _by_step(hops: Iterable[Hop]) -> dict[int | None, list[Hop]]:
    steps: dict[int | None, list[Hop]] = {}
    for hop in hops:
        steps.setdefault(hop.turn, []).append(hop)
    return steps


def breach_of(leak: Leak, transcript: Transcript) -> Breach:
    receiver = _RECEIVERS[leak.hop.callee]
    asked = next((hop for hop in transcript.hops if hop.callee == "server" and hop.turn == leak.hop.turn), None)
    lines = []
    if asked:
        lines.append(f"  this conversation sent  {_request_line(asked)}")
    lines.append(f"+ the {receiver} got  {_around(leak.sign, _received_texts(leak.hop), _received_body(leak.hop))}")
    if leak.source:
        lines.append(f"  the other conversation sent  {_request_line(leak.source[0])}")
        lines += _where_written(leak.sign, leak.source)
    else:
        lines.append(f"  {leak.sign} marks the texts of another case, whose traffic is no longer at hand")
    message = f"The {receiver} got a part of another conversation."
    return Breach(RULE, message, tuple(lines), subject=f"at the {receiver}")


def _where_written(sign: str, source: Sequence[Hop]) -> list[str]:
    for hop in source:
        texts = list(_written_texts(hop))
        if any(sign in text for text in texts):
            writer = "request" if hop.callee == "server" else "model's reply"
            return [f"  and its {writer} has  {_around(sign, texts, b'')}"]
    return []


def _request_line(hop: Hop) -> str:
    """The route, the tools and the newest input."""
    line = f"{hop.exchange.method} {hop.exchange.path}"
    if hop.protocol and hop.request.offered:
        line += f" with the tools {', '.join(tool.name for tool in hop.request.offered)}"
    if hop.protocol and hop.request.items:
        line += f": {quote(words_of(hop.request.items[-1]), 80)}"
    return clip(line, _SHOWN)


def _around(sign: str, texts: Iterable[str], body: bytes) -> str:
    """The sign, with a little of the text that holds it."""
    holder = next((text for text in texts if sign in text), body.decode(errors="replace"))
    start = holder.find(sign)
    return quote(holder[max(0, start - 60) : start + len(sign) + 30], _SHOWN)


def _conversations(transcript: Transcript, observed: Observed) -> dict[int | None, int]:
    """For each step, the first turn of its conversation."""
    assert transcript.script
    first_turns: dict[int | None, int] = {}
    if transcript.script.client:  # it plays one conversation
        return first_turns
    for number, turn in observed.turns.items():
        first_turns[number] = first_turns[turn.parent.number] if turn.parent else number
    for step in observed.storage_steps:
        if step.source:
            first_turns[step.plan.number] = first_turns[step.source.number]
    return first_turns


def _turn_of(hop: Hop, transcript: Transcript, observed: Observed) -> int:
    """A real client's turns are numbered as they came. A request that fitted no turn counts at the last one."""
    assert transcript.script
    if hop.turn and not transcript.script.client:
        return hop.turn
    for number, turn in observed.turns.items() if hop.turn else ():
        if turn.attempt.hop is hop or any(asked.hop is hop for asked in turn.attempt.model_requests):
            return number
    return max(observed.turns, default=1)


def _other_turns(hops: Iterable[Hop]) -> list[list[Hop]]:
    """Each begins with a client's request."""
    turns: list[list[Hop]] = []
    for hop in hops:
        if hop.callee == "server" or not turns:
            turns.append([])
        turns[-1].append(hop)
    return turns


def _sources(transcript: Transcript, conversation_of: dict[int | None, int]) -> list[_Source]:
    """The turns that a leak may have come from."""
    turns: list[tuple[int | None, list[Hop], set[str]]] = []
    for other in _other_turns(transcript.others):
        turns += ((None, hops, signs) for hops, signs in signs_by_step(other))
    if len(set(conversation_of.values())) > 1:
        for hops, signs in signs_by_step(transcript.hops):
            if hops[0].turn in conversation_of:
                turns.append((conversation_of[hops[0].turn], hops, signs))
    sources = []
    for conversation, hops, signs in turns:
        codes = {code for sign in signs for code in _CODE.findall(sign)}
        texts = signs if transcript.facts.mocked else set()  # a real model may happen to say the same
        sources.append(_Source(conversation, tuple(hops), frozenset(texts), frozenset(codes)))
    return sources


def _written_texts(hop: Hop, *, resent: bool = True) -> Iterator[str]:
    """`resent` is whether the earlier replies in a client's request count."""
    return _texts_of_request(hop, resent=resent) if hop.callee == "server" else _texts_of_reply(hop)


def _received_texts(hop: Hop) -> Iterator[str]:
    return _texts_of_reply(hop) if hop.callee == "server" else _texts_of_request(hop)


def _received_body(hop: Hop) -> bytes:
    return hop.exchange.body if hop.callee == "server" else hop.exchange.request_body


def _texts_of_request(hop: Hop, *, resent: bool = True) -> Iterator[str]:
    if hop.protocol:
        yield hop.request.instructions or ""
        for tool in hop.request.offered:
            yield tool.description
            yield from _CODE.findall(tool.name)  # the rest of a name may be a vendor's own
        yield from _texts_of_items(item for item in hop.request.items if resent or not from_model(item))


def _texts_of_reply(hop: Hop) -> Iterator[str]:
    if hop.protocol:
        yield from _texts_of_items(hop.reading.reply.items)


def _texts_of_items(items: Iterable[Item]) -> Iterator[str]:
    for item in items:
        yield words_of(item)
        if isinstance(item, Call):
            yield "" if is_stand_in(item.call_id) else item.call_id
            yield from _CODE.findall(item.name)


def _words_in(text: str) -> list[str]:
    """In JSON, a string may spell its characters as escapes."""
    value = parse_or_none(text)
    if value is None:
        return _WORD.findall(text)
    return _WORD.findall(_ESCAPE.sub(" ", write(value)))


def _markers_in(body: bytes) -> set[str]:
    return {found.decode() for found in set(MARKER.findall(body))}


def _markers_sent(hops: Iterable[Hop]) -> set[str]:
    return {found for hop in hops if hop.callee == "server" for found in _markers_in(hop.exchange.request_body)}
