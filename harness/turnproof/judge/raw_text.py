"""The model's raw text beside what the client got, which is what a parser's unit test needs."""

from __future__ import annotations

from dataclasses import replace

from turnproof.conversation import Call, words_of
from turnproof.jsonio import quote
from turnproof.judge.catalogue import rules
from turnproof.judge.evidence import item_lines
from turnproof.protocols.base import Breach
from turnproof.transcript.turns import ObservedTurn

# The evidence of these rules already shows what the client got, streamed and plain.
_OF_BOTH_MODES = ("reply.modes-differ", "reply.modes-differ-at-limit")
_LONGEST = 1500
_MOST_ITEMS = 5


def with_raw_text(breach: Breach, turn: ObservedTurn) -> Breach:
    """If the mock was a model server's engine, put its raw text in front of the evidence of a breach in the reply."""
    request = turn.attempt.at_engine
    if not (request and request.reply.text):
        return breach
    if rules()[breach.rule].stage not in ("reply", "stream"):
        return breach
    lines = [f"model wrote  {quote(request.reply.text, _LONGEST)}"]
    if breach.rule not in _OF_BOTH_MODES:
        items = [item for item in turn.reply.items if isinstance(item, Call) or words_of(item).strip()]
        for line in item_lines(items)[:_MOST_ITEMS] or ["nothing"]:
            lines.append(f"client got   {line}")
    return replace(breach, evidence=(*lines, *breach.evidence))
