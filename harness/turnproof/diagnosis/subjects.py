"""What the subject of a symptom is, and what a case must have for there to be one."""

from __future__ import annotations

from turnproof.diagnosis.conditions import Conditions, with_implied
from turnproof.judge.findings import Symptom

# Of rules whose findings name none.
_SUBJECTS = {
    "call.arguments-not-json": "call",
    "value.number-rounded": "call",
    "compaction.summary-lost": "summary",
    "reply.usage-altered": "usage",
    "usage.inconsistent": "usage",
}
# By the subject of a finding: the conditions without which there is no such thing to damage.
_TO_EXIST = {
    "user": ["earlier turn"],
    "assistant": ["earlier turn"],
    "assistant text": ["earlier turn"],
    "call": ["result"],
    "custom call": ["custom tool", "result"],
    "result": ["result"],
    "system": ["system message", "earlier turn"],
    "developer": ["developer message", "earlier turn"],
    "instructions": ["instructions"],
    "reasoning": ["signed reasoning", "earlier turn"],
    "other item": ["item", "built-in tool", "earlier turn"],
    "other part": ["part", "earlier turn"],
    "references": ["resend"],
    "served call": ["mcp call", "earlier turn"],
    "served error": ["mcp event: tool error", "earlier turn"],
    "summary": ["compaction", "earlier turn"],
}


def needed_by(symptom: Symptom) -> Conditions:
    """The conditions that go without saying, since the symptom's subject is not there without them."""
    return with_implied(_TO_EXIST.get(symptom.subject, ()))


def subject_of(symptom: Symptom) -> str:
    if symptom.subject.startswith("call "):  # such as its name or its id
        return "call"
    return symptom.subject or _SUBJECTS.get(symptom.rule, "")


def is_of_an_item(symptom: Symptom) -> bool:
    return (symptom.subject or _SUBJECTS.get(symptom.rule)) in _TO_EXIST
