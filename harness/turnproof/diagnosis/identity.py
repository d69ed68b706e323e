"""A cause's id. It is made of what the bug is and what triggers it, and of nothing that depends on other bugs."""

from __future__ import annotations

import hashlib
import re

from turnproof.diagnosis.conditions import families, kind_of, leading
from turnproof.diagnosis.lacking import lost_features
from turnproof.diagnosis.occurrences import Explanation
from turnproof.judge.alterations import OF_WORDS
from turnproof.judge.catalogue import rules


def id_of(explanation: Explanation, component: str = "") -> str:
    symptom, rule = explanation.symptom, rules().get(explanation.symptom.rule)
    subject = symptom.subject if rule is None or rule.one_for_each_subject else ""
    change = "" if symptom.change in OF_WORDS else symptom.change
    if rule and rule.one_bug:
        trigger = sorted(condition for condition in explanation.trigger if kind_of(condition).own_code)
    else:
        trigger = sorted(families(_essence(explanation), symptom))
    identity = "\0".join([symptom.rule, symptom.party, subject, change, component, *trigger])
    digest = hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:8]
    return f"{re.sub(r'[^a-z0-9]+', '-', symptom.rule)[:40].strip('-')}-{digest}"


def _essence(explanation: Explanation) -> list[str]:
    """The conditions that tell a bug from others. A feature that is lost in several places is lacking once."""
    conditions = leading(explanation.trigger)
    if lost := lost_features(explanation):
        return lost
    if all(kind_of(each).broad for each in conditions):
        return conditions
    incidental = {"earlier turn", "tool"}
    if explanation.example.finding.stage == "request":  # a request is the same in both modes
        incidental.add("streamed")
    return [each for each in conditions if each not in incidental]
