"""The verdict on a case that need not or cannot be sent, from what is known of its target."""

from __future__ import annotations

from collections.abc import Set

from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding
from turnproof.judge.gaps import Gap
from turnproof.judge.verdict import Verdict
from turnproof.scenario.cases import Case
from turnproof.scenario.features import describe
from turnproof.transcript.facts import TargetFacts


def declared_absent(case: Case, unsupported: Set[str]) -> Verdict | None:
    feature = min(case.features & unsupported, default=None)
    if feature is None:
        return None
    return Verdict(gap=Gap("declared", f"The target declares no support for {describe(feature)}.", feature=feature))


def ruled_out(case: Case, facts: TargetFacts, storage_hint: str, *, tells_of_storage: bool) -> Verdict | None:
    """Where the target silently stores nothing, only a case that `tells_of_storage` fails."""
    if facts.broken:
        return Verdict(gap=Gap("cannot-run", "Not even the plainest turn works.", facts.broken))
    storage = facts.storage if case.needs_storage else "on"
    if storage == "off" and tells_of_storage:
        message = f"The target accepts a response for storage and does not keep it. {storage_hint}".strip()
        evidence = (f"continuing a response that it had just given: {facts.storage_error}",)
        rule = rules()["state.not-stored"]
        return Verdict((Finding(rule.id, rule.level, 1, message, evidence, "silently off"),))
    gap = _lacking(case, facts) or _storage_gap(storage, facts, storage_hint)
    return Verdict(gap=gap) if gap else None


def _lacking(case: Case, facts: TargetFacts) -> Gap | None:
    if facts.absent:
        return Gap("no-route", facts.absent, feature=case.extension)
    if case.played is None:
        return Gap("not-playable", "The scenario's first turn is more than a task with function tools.")
    if case.needs_mock and not facts.mocked:
        return Gap("needs-mock", "The case needs a mock model, and the target has a real one.")
    if case.needs_model_api if facts.engine else case.delivery.of_engine:
        needed = "a model behind an HTTP API" if facts.engine else "a model behind an engine"
        return Gap("inexpressible", f"The case needs {needed}.")
    if "malformed-arguments" in case.features and not (facts.mocked or facts.syntax):
        return Gap("needs-mock", "The case needs a model that can be made to give malformed arguments.")
    if "restart" in case.features and not facts.restartable:
        return Gap("needs-restart", "Only a target that turnproof starts can be restarted.")
    return None


def _storage_gap(storage: str, facts: TargetFacts, hint: str) -> Gap | None:
    if storage == "refused":
        return Gap("refused", "The target refuses chaining.", facts.storage_error, "chaining")
    if storage == "off":
        return Gap("storage-off", f"The target stores nothing. {hint}".strip(), feature="chaining")
    return None
