"""The model's raw text beside what the client got, which is what a parser's unit test needs."""

from __future__ import annotations

from dataclasses import replace

from turnproof.conversation import Call, words_of
from turnproof.jsonio import quote
from turnproof.judge.catalogue import rules
from turnproof.judge.evidence import item_lines
from turnproof.protocols.base import Breach
from turnproof.transcript.turns import ObservedTurn

_OF_BOTH_MODES = ("reply.modes-differ", "reply.modes-differ-at-limit")
_LONGEST = 1500


def with_raw_text(breach: Breach, turn: ObservedTurn) -> Breach:
    asked = turn.attempt.at_engine
    if not (asked and asked.reply.text and rules()[breach.rule].stage in ("reply", "stream")):
        return breach
    items = [item for item in turn.reply.items if isinstance(item, Call) or words_of(item).strip()]
    got = [f"client got   {line}" for line in item_lines(items) or ["nothing"]]
    if breach.rule in _OF_BOTH_MODES:
        got = []  # its own evidence has what the client got in each mode
    return replace(breach, evidence=(f"model wrote  {quote(asked.reply.text, _LONGEST)}", *got[:5], *breach.evidence))
