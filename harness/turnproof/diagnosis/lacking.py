"""Whether an explanation shows that a server lacks an optional feature, as opposed to a bug in one that it has."""

from __future__ import annotations

from turnproof.diagnosis.conditions import kind_of, leading, split
from turnproof.diagnosis.inferring import JudgedCases
from turnproof.diagnosis.occurrences import Explanation
from turnproof.judge.catalogue import rules

# Kinds of conditions, and single conditions.
_SETTINGS = {"field", "option", "header", "reply field"}  # an agent's loop goes on without these
_SMALL_FEATURES = {*_SETTINGS, "built-in tool", "item", "part", "custom tool", "resend: by-reference"}
_FEATURES = {*_SMALL_FEATURES, "mcp"}  # a server may have much of MCP, and still fail its simplest case


def lacked_features(explanation: Explanation, judged_cases: JudgedCases) -> set[str]:
    """Those that the server drops, or else those that fail by themselves and in every case on these routes."""
    if lost := lost_features(explanation):
        return set(lost)
    features = set()
    for condition in leading(explanation.trigger):
        if kind_of(condition).everyday or kind_of(condition).vague:
            continue
        if not _is_among(condition, _SMALL_FEATURES) or judged_cases.pass_with(condition, explanation.protocol_routes):
            return set()
        features.add(condition)
    return set() if explanation.inferred else features


def lost_features(explanation: Explanation) -> list[str]:
    rule = rules().get(explanation.symptom.rule)
    if rule is None or rule.change != "lost" or rule.harm == "break":
        return []
    return [condition for condition in leading(explanation.trigger) if _is_among(condition, _FEATURES)]


def loses_only_settings(explanation: Explanation) -> bool:
    lost = lost_features(explanation)
    return bool(lost) and all(_is_among(condition, _SETTINGS) for condition in lost)


def _is_among(condition: str, features: set[str]) -> bool:
    return condition in features or split(condition)[0] in features
