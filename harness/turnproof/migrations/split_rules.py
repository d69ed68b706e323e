"""Rules that have taken findings over from other rules.

Only a finding of today can show which part of a split rule an old file meant. So this is asked when a known failure or
an earlier report is matched with a finding, and not when the file is loaded.
"""

from __future__ import annotations

from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding

# For each rule, those that release 0.1.0 reported some of its findings under.
FORMER_RULES = {
    "call.malformed-replaced": ("history.item-altered", "reply.item-altered"),
    "error.refusal-as-outage": ("turn.failed", "error.wrong-status"),
    "history.item-lost": ("history.tokens-differ",),
    "history.place-changed": ("history.item-altered",),
    "history.turn-regrouped": ("history.turn-split", "history.reordered"),
    "reply.cut-item-completed": ("reply.modes-differ",),
    "request.detail-dropped": ("request.detail-lost", "request.option-lost"),
    "state.fetch-renamed": ("state.fetch-differs",),
    "state.unknown-id-accepted": ("error.not-refused",),
    "stream.finish-early": ("stream.out-of-order",),
    "stream.no-done-marker": ("stream.unterminated",),
    "stream.no-text-deltas": ("stream.no-deltas",),
    "turn.unexpected": ("error.not-refused",),
    "value.number-rounded": ("history.item-altered", "reply.item-altered", "request.tool-altered"),
    "wire.field-missing": ("wire.shape", "stream.index-wrong"),
}


def rule_covers(stored_rule: str, finding: Finding) -> bool:
    """Whether the rule that a stored file names is the finding's own, or one that it was reported under."""
    if stored_rule == finding.rule:
        return True
    if stored_rule not in FORMER_RULES.get(finding.rule, ()):
        return False
    # A former rule that counts as a consequence stood for this finding only where that consequence shows.
    if any(effect.rule == stored_rule for effect in rules()[finding.rule].explains):
        return any(consequence.rule == stored_rule for consequence in finding.consequences)
    return True


def is_same_finding(earlier: Finding, later: Finding) -> bool:
    """Whether two runs of a case have the same symptom.

    A finding of release 0.1.0 may be under a former rule, or lack its change. Then the rule is all there is to go by.
    """
    if earlier.rule == later.rule and earlier.change and later.change:
        return earlier.symptom == later.symptom
    return rule_covers(earlier.rule, later)
