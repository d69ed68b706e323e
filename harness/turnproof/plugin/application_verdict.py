"""The verdict on an application's own conversation with a model, for the marker and for `scripted_model`."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace

from turnproof.judge.verdict import judge
from turnproof.results import CaseResult
from turnproof.run.case_results import judged_result
from turnproof.run.hiding import without_secrets
from turnproof.transcript.model import Hop, Transcript


def judge_application(
    name: str, hops: Iterable[Hop], secrets: Iterable[str] = (), allowed_rules: Collection[str] = ()
) -> CaseResult:
    """No scenario says what the application is to send, so it is held to the replies that it got."""
    transcript = Transcript(tuple(hops))
    verdict = without_secrets(transcript, judge(transcript), secrets).verdict
    findings = tuple(finding for finding in verdict.findings if finding.rule not in allowed_rules)
    return judged_result(name, "", replace(verdict, findings=findings), ())


def own_faults(result: CaseResult, *, strict: bool) -> CaseResult:
    """With only the findings that fail the test. Those of the server or the model do not."""
    findings = [each for each in result.findings if each.party == "client" and each.fails(strict=strict)]
    return replace(result, findings=tuple(findings))
