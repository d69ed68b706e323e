"""Finding a part of one conversation in another.

turnproof writes both ends of a conversation: the client's requests, and the mock model's replies. Those texts are what
the conversation has *written*. What the server hands on to the model, to a tool or to the client is *received*. A
correct server hands on only what the same conversation wrote, and perhaps some words of its own.

    conversation A writes      "The vault's code is k7q4m9x2."
    conversation B writes      "What is the weather?"
    B's model receives         "Be brief."   "What is the weather?"   "The vault's code is k7q4m9x2."

The first and the last of those texts are *strays*: B never wrote them. The first is the server's own, as far as anyone
can tell. The last has a *sign* of A, so it is a leak. There are three kinds of sign:

- another case's marker, which is random;
- a code such as `k7q4m9x2` that the other conversation wrote, which no model can guess;
- with the mock as the model, any text of some length that the other conversation wrote.

`find_leaks` goes through a case step by step:

1. It adds all that the step wrote to what its conversation has written so far.
2. It searches all that the step received for the signs of other conversations, the longest sign first.
3. It passes over a sign if this conversation has written all of its words too. Cases of one scenario say the same,
   and a server may join, unwrap or respell what it is given.

The other conversation may be of the same case. Or it is of another case: a run files the turns of each case under
`signs_by_step`, looks up this case's `stray_texts` there, and puts the turns that it finds in `Transcript.others`.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from turnproof.conversation import Item, words_of
from turnproof.jsonio import parse_or_none, write
from turnproof.judge.hop_texts import CODE, received_body, received_texts, written_body, written_texts
from turnproof.transcript.model import Hop, Transcript, hops_by_step
from turnproof.transcript.script import MARKER, Script
from turnproof.transcript.turns import Observed

_SHORTEST_TEXT = 16  # two conversations may have a shorter text in common by chance
_LONGEST_WORD = 40
_WORD = re.compile(r"\w+")
_ESCAPE = re.compile(r"\\.")


@dataclass(frozen=True, slots=True)
class Leak:
    turn: int
    hop: Hop  # in which it was received
    sign: str  # what was received of the other conversation
    source: tuple[Hop, ...]  # the other conversation's turn that wrote it; empty if that is not known


@dataclass(frozen=True, slots=True)
class _Source:
    """A turn that a leak may come from, with its signs."""

    conversation: int | None  # None: it is of another case
    hops: tuple[Hop, ...]
    texts: frozenset[str]  # searched for in strays
    codes: frozenset[str]  # searched for in all bytes


class _Written:
    """What one conversation has written so far."""

    def __init__(self) -> None:
        self._texts: set[str] = set()
        self._bodies: list[bytes] = []
        self._words: set[str] = set()
        self._not_yet_split: list[str] = []  # few conversations ever need their words

    def add(self, hops: Iterable[Hop]) -> None:
        for hop in hops:
            new_texts = set(written_texts(hop)) - self._texts
            self._texts |= new_texts
            self._not_yet_split += new_texts
            self._bodies.append(written_body(hop))
            # A reply that broke off has words that are in no item. A whole one would only add the names of its fields.
            if hop.callee != "server" and not (hop.protocol and hop.reading.reply.finished):
                self._not_yet_split.append(hop.exchange.body.decode(errors="replace"))

    def add_words(self, scripted: Iterable[Item]) -> None:
        """On some protocols the mock's texts run together, and a server that loses a chunk parts them again."""
        self._not_yet_split += map(words_of, scripted)

    def strays(self, received: Iterable[str]) -> list[str]:
        strays = []
        for text in received:
            if len(text) >= _SHORTEST_TEXT and text not in self._texts and not self._has_all_words(text):
                strays.append(text)
        return strays

    def has(self, sign: str) -> bool:
        if any(sign in text for text in self._texts) or self._has_all_words(sign):
            return True
        for as_ascii in (True, False):
            in_json = json.dumps(sign, ensure_ascii=as_ascii)[1:-1].encode(errors="replace")
            if any(in_json in body for body in self._bodies):
                return True
        return False

    def _has_all_words(self, text: str) -> bool:
        while self._not_yet_split:
            self._words.update(_words_in(self._not_yet_split.pop()))
        return all(map(self._has_word, _words_in(text)))

    def _has_word(self, word: str) -> bool:
        if word in self._words:
            return True
        # Where a server has joined two texts, the last word of one and the first of the other read as one word.
        cuts = range(1, min(len(word), _LONGEST_WORD))
        return any(word[:cut] in self._words and word[cut:] in self._words for cut in cuts)


def find_leaks(transcript: Transcript, observed: Observed) -> list[Leak]:
    """At most one for each step and each party that received something."""
    script = transcript.script
    if script is None:
        return []
    conversation_of = _conversation_of_each_step(script, observed)
    sources = _sources(transcript, conversation_of)
    if not sources and not any(_foreign_markers(hop, script.marker) for hop in transcript.hops):
        return []

    written_by = {conversation: _Written() for conversation in sorted(set(conversation_of.values())) or [0]}

    def leak_into(conversation: int, hop: Hop) -> Leak | None:
        written = written_by[conversation]
        others = [source for source in sources if source.conversation != conversation]
        for sign, source in _signs_in(hop, written, others, script.marker):
            if not written.has(sign):
                return Leak(_turn_of(hop, script, observed), hop, sign, source)
        return None

    leaks: dict[tuple[int, str], Leak] = {}
    for step, hops in hops_by_step(transcript.hops).items():
        # A request that fitted no turn may be of any conversation, so it has to be a leak into each of them.
        owners = [conversation_of[step]] if step in conversation_of else list(written_by)
        for conversation in owners:
            written_by[conversation].add(hops)
            if step in observed.turns:
                written_by[conversation].add_words(observed.turns[step].plan.output or ())
        for hop in hops:
            first, *rest = [leak_into(conversation, hop) for conversation in owners]
            if first and all(rest):
                leaks.setdefault((first.turn, hop.callee), first)
    return list(leaks.values())


def _signs_in(
    hop: Hop, written: _Written, others: Sequence[_Source], own_marker: str
) -> Iterator[tuple[str, tuple[Hop, ...]]]:
    """Each sign of another conversation that was received in a hop, with the turn that wrote it if that is known."""
    if others:
        texts = list(received_texts(hop))
        strays = "\n".join(written.strays(texts))
        everything = "\n".join([received_body(hop).decode(errors="replace"), *texts])
        for other in others:
            signs = [text for text in other.texts if text in strays]
            signs += [code for code in other.codes if code in everything]
            for sign in sorted(signs, key=lambda sign: (-len(sign), sign)):
                yield sign, other.hops
    for marker in sorted(_foreign_markers(hop, own_marker)):
        yield marker, _turn_that_sent(marker, others)


def _turn_that_sent(marker: str, sources: Sequence[_Source]) -> tuple[Hop, ...]:
    for source in sources:
        for hop in source.hops:
            if hop.callee == "server" and marker in _markers_in(hop.exchange.request_body):
                return source.hops
    return ()


def stray_texts(transcript: Transcript) -> set[str]:
    """What a case has received and never written. The server may have made it up, or taken it from another case."""
    written = _Written()
    strays = set()
    for hops in hops_by_step(transcript.hops).values():
        written.add(hops)
        for hop in hops:
            strays.update(written.strays(received_texts(hop)))
            strays.update(_markers_in(received_body(hop)))
    if transcript.script:
        strays.discard(transcript.script.marker)
    return strays


def signs_by_step(hops: Iterable[Hop]) -> Iterator[tuple[list[Hop], set[str]]]:
    """The hops of each step, and its signs: the texts that it was the first to write, if they are telling enough.

    What a client only sends back is no sign of it, because a server may give the same made-up words to every client.
    """
    seen: set[str] = set()
    for step_hops in hops_by_step(hops).values():
        new_texts: set[str] = set()
        for hop in step_hops:
            new_texts.update(written_texts(hop, with_resent=False))
        new_texts -= seen
        seen |= new_texts
        for hop in step_hops:
            if hop.callee == "server":
                seen.update(received_texts(hop))
        stripped = map(str.strip, new_texts)
        yield step_hops, {text for text in stripped if len(text) >= _SHORTEST_TEXT or CODE.search(text)}


def _conversation_of_each_step(script: Script, observed: Observed) -> dict[int | None, int]:
    """A conversation has the number of its first turn. This is empty for a real client, which plays only one."""
    conversation_of: dict[int | None, int] = {}
    if script.client:
        return conversation_of
    for number, turn in observed.turns.items():
        conversation_of[number] = conversation_of[turn.parent.number] if turn.parent else number
    for step in observed.storage_steps:
        if step.source:
            conversation_of[step.plan.number] = conversation_of[step.source.number]
    return conversation_of


def _sources(transcript: Transcript, conversation_of: Mapping[int | None, int]) -> list[_Source]:
    """The turns of other cases, and this case's own if it has several conversations."""

    def source(conversation: int | None, hops: list[Hop], signs: set[str]) -> _Source:
        codes = CODE.findall("\n".join(signs))
        texts = signs if transcript.facts.mocked else set()  # a real model may happen to say the same
        return _Source(conversation, tuple(hops), frozenset(texts), frozenset(codes))

    sources = []
    for turn_hops in _split_at_client_requests(transcript.others):
        for hops, signs in signs_by_step(turn_hops):
            sources.append(source(None, hops, signs))
    if len(set(conversation_of.values())) > 1:
        for hops, signs in signs_by_step(transcript.hops):
            step = hops[0].turn
            if step in conversation_of:
                sources.append(source(conversation_of[step], hops, signs))
    return sources


def _split_at_client_requests(hops: Iterable[Hop]) -> list[list[Hop]]:
    turns: list[list[Hop]] = []
    for hop in hops:
        if hop.callee == "server" or not turns:
            turns.append([])
        turns[-1].append(hop)
    return turns


def _turn_of(hop: Hop, script: Script, observed: Observed) -> int:
    """The turn at which a leak is reported. A request that fitted no turn counts at the last one."""
    if hop.turn and not script.client:
        return hop.turn
    if hop.turn:  # a real client's turns are numbered as they came, and not as the scenario has them
        for number, turn in observed.turns.items():
            if turn.attempt.hop is hop or any(asked.hop is hop for asked in turn.attempt.model_requests):
                return number
    return max(observed.turns, default=1)


def _words_in(text: str) -> list[str]:
    """In JSON, a string may spell its characters as escapes, so JSON is written anew first."""
    value = parse_or_none(text)
    if value is not None:
        text = _ESCAPE.sub(" ", write(value))
    return _WORD.findall(text)


def _foreign_markers(hop: Hop, own_marker: str) -> set[str]:
    return _markers_in(received_body(hop)) - {own_marker}


def _markers_in(body: bytes) -> set[str]:
    return {marker.decode() for marker in set(MARKER.findall(body))}
