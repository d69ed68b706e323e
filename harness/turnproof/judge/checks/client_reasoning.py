"""Whether a client sends the model's reasoning back, with its signature.

A signature must never change. Reasoning may be left out, but only once the tool loop that it belongs to has ended.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from turnproof.conversation import Message, Reasoning, from_model, kind_of
from turnproof.judge.equivalence import holds_words
from turnproof.judge.evidence import item_line
from turnproof.protocols.base import Breach
from turnproof.protocols.excerpts import value_lines
from turnproof.transcript.resending import Resent, spoken
from turnproof.transcript.turns import ObservedTurn


def reasoning_breaches(turn: ObservedTurn, resent: Resent) -> Iterator[Breach]:
    source = resent.source
    if source.protocol is not turn.protocol or source.request.model != turn.request.model:
        return  # reasoning is of use only to the model that gave it
    received = [item for item in source.reply.items if isinstance(item, Reasoning) and (item.text or item.signature)]
    sent = [_with_final_signature(item, source) for item in resent.items if isinstance(item, Reasoning)]
    known_signatures = {thought.signature for thought in received}
    unknown_signatures = [item.signature for item in sent if item.signature and item.signature not in known_signatures]
    name = f"the reasoning of turn {source.number}"

    for thought in received:
        same_signature = [item for item in sent if thought.signature and item.signature == thought.signature]
        if same_signature:
            if _vendor_checks_signatures(source) and same_signature[0].text != thought.text:
                lines = _evidence(thought, same_signature)
                yield Breach("client.signature-altered", f"The client changed the words of {name}.", lines, "words")
        elif thought.signature and unknown_signatures:
            lines = value_lines("signature", thought.signature, unknown_signatures[0], 80)
            yield Breach("client.signature-altered", f"The client changed the signature of {name}.", lines, "signature")
        elif _is_in_open_loop(turn, resent):
            yield from _check_without_signature(thought, sent, resent, name)


def _check_without_signature(
    thought: Reasoning, sent: Sequence[Reasoning], resent: Resent, name: str
) -> Iterator[Breach]:
    """For reasoning that the model still needs, and that has no signature or came back without it."""
    source, lines = resent.source, _evidence(thought, sent)
    has_words = bool(thought.text.strip()) and any(holds_words(item, thought) for item in sent)
    if thought.signature and (_vendor_checks_signatures(source) or _client_keeps_reasoning(source)):
        what = f"the signature of {name}" if has_words else f"{name}, which is signed"
        yield Breach("client.signature-lost", f"The client did not send back {what}.", lines)
        return

    is_sent_by_id = any(item.id and item.id == thought.id for item in sent)
    if has_words or is_sent_by_id:
        return
    if thought.text and any(isinstance(item, Message) and thought.text in item.text for item in resent.items):
        yield Breach("client.reasoning-dropped", f"The client sent {name} back as visible text.", lines, "as text")
    else:
        yield Breach("client.reasoning-dropped", f"The client did not send back all of {name}.", lines)


def _evidence(thought: Reasoning, sent: Sequence[Reasoning]) -> tuple[str, ...]:
    lines = [f"- {item_line(thought, against=sent[0] if sent else None)}"]
    lines += [f"+ {item_line(item, against=thought)}" for item in sent]
    return tuple(lines)


def _with_final_signature(sent: Reasoning, source: ObservedTurn) -> Reasoning:
    """OpenAI encrypts reasoning anew for each event of a stream, and takes any of these signatures back."""
    received = [item for item in source.reply.items if isinstance(item, Reasoning)]
    is_in_stream = sent.signature and f'"{sent.signature}"'.encode(errors="replace") in source.exchange.body
    if not is_in_stream or any(thought.signature == sent.signature for thought in received):
        return sent
    for thought in received:
        is_same = thought.id == sent.id if sent.id else thought.text == sent.text
        if is_same:
            return replace(sent, signature=thought.signature)
    return sent


def _vendor_checks_signatures(source: ObservedTurn) -> bool:
    return "signed-reasoning" in source.protocol.features


def _client_keeps_reasoning(source: ObservedTurn) -> bool:
    """Whether the client asked for the reasoning, or told the server not to store it."""
    return source.request.wants_reasoning or source.request.options.store is False


def _is_in_open_loop(turn: ObservedTurn, resent: Resent) -> bool:
    """Whether the reply made calls, and no user's message has followed an item of the model since.

    A user's message that follows a result does not end the loop.
    """
    if not (resent.source.reply.calls and resent.stretches):
        return False
    since_reply = spoken(turn.history)[resent.stretches[0].start :]
    return not any(from_model(first) and kind_of(second) == "user" for first, second in pairwise(since_reply))
