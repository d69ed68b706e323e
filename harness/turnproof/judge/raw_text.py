"""The model's raw text beside what the client got, which is what a parser's unit test needs."""

from __future__ import annotations

from dataclasses import replace

from turnproof.conversation import Call, words_of
from turnproof.jsonio import quote
from turnproof.judge.evidence import item_lines
from turnproof.protocols.base import Breach
from turnproof.transcript.turns import ObservedTurn

# The rules that a tool parser or a reasoning parser can break.
OF_PARSERS = (
    "reply.item",
    "reply.reordered",
    "reply.reasoning",
    "reply.modes",
    "reply.stop",
    "call.",
    "turn.",
    "stream.",
)
_LONGEST = 1500


def with_raw_text(breach: Breach, turn: ObservedTurn) -> Breach:
    asked = turn.attempt.at_engine
    if not (asked and asked.reply.text and breach.rule.startswith(OF_PARSERS)):
        return breach
    items = [item for item in turn.reply.items if isinstance(item, Call) or words_of(item).strip()]
    got = (
        []
        if breach.rule.startswith("reply.modes")
        else [f"client got   {line}" for line in item_lines(items) or ["nothing"]]
    )
    return replace(breach, evidence=(f"model wrote  {quote(asked.reply.text, _LONGEST)}", *got[:5], *breach.evidence))
