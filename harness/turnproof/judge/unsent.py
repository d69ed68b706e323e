"""The verdict on a case that need not or cannot be sent, from what is known of its target."""

from __future__ import annotations

from collections.abc import Set

from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding
from turnproof.judge.gaps import Gap
from turnproof.judge.verdict import Verdict
from turnproof.scenario.cases import Case
from turnproof.scenario.features import describe
from turnproof.scenario.markup import first_lacking
from turnproof.scenario.syntax import CallSyntax
from turnproof.transcript.facts import TargetFacts


def declared_unsupported(case: Case, unsupported: Set[str]) -> Verdict | None:
    feature = min(case.features & unsupported, default=None)
    if feature is None:
        return None
    return Verdict(gap=Gap("declared", f"The target declares no support for {describe(feature)}.", feature=feature))


def ruled_out(case: Case, facts: TargetFacts, storage_hint: str, *, reports_missing_storage: bool) -> Verdict | None:
    """None if the case is to be sent.

    A target that silently stores nothing would fail every chained case for that one reason. So only the case that
    `reports_missing_storage` fails, and the others are not judged.
    """
    if facts.broken:
        return Verdict(gap=Gap("cannot-run", "Not even the plainest turn works.", facts.broken))
    if case.needs_storage and facts.storage == "off" and reports_missing_storage:
        return Verdict(findings=(_not_stored(facts, storage_hint),))
    gap = _unmet_need(case, facts)
    if gap is None and case.needs_storage:
        gap = _storage_gap(facts, storage_hint)
    return Verdict(gap=gap) if gap else None


def _not_stored(facts: TargetFacts, storage_hint: str) -> Finding:
    rule = rules()["state.not-stored"]
    return Finding(
        rule=rule.id,
        level=rule.level,
        turn=1,
        message=f"The target accepts a response for storage and does not keep it. {storage_hint}".strip(),
        evidence=(f"continuing a response that it had just given: {facts.storage_error}",),
        subject="silently off",
    )


def _unmet_need(case: Case, facts: TargetFacts) -> Gap | None:
    if facts.absent:
        return Gap("no-route", facts.absent, feature=case.extension)
    if need := case.unmet_need_of_client:
        return Gap("not-playable", need)
    if case.needs_mock and not facts.mocked:
        return Gap("needs-mock", "The case needs a mock model, and the target has a real one.")
    if facts.engine and case.needs_model_api:
        return Gap("inexpressible", "The case needs a model behind an HTTP API.")
    if not facts.engine and case.delivery.of_engine:
        return Gap("inexpressible", "The case needs a model behind an engine.")
    if facts.engine and (lacking := first_lacking(case.scenario, facts.markup)):
        return Gap("inexpressible", f"The case needs {lacking}, and none is known of the model's syntax.")
    if "malformed-arguments" in case.features and not facts.mocked and facts.syntax == CallSyntax():
        return Gap("needs-mock", "The case needs a model that can be made to give malformed arguments.")
    if "restart" in case.features and not facts.restartable:
        return Gap("needs-restart", "Only a target that turnproof starts can be restarted.")
    return None


def _storage_gap(facts: TargetFacts, storage_hint: str) -> Gap | None:
    if facts.storage == "refused":
        return Gap("refused", "The target refuses chaining.", facts.storage_error, feature="chaining")
    if facts.storage == "off":
        return Gap("storage-off", f"The target stores nothing. {storage_hint}".strip(), feature="chaining")
    return None
