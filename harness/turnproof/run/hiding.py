"""The one place where a case loses its secrets. Its findings, its report and its cassette are all made after it.

Evidence is cut and wrapped, and half a key would be missed. So the words come from judging the redacted traffic.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace

from turnproof.cassette.about import redacted_case
from turnproof.cassette.redact import Redactor
from turnproof.cassette.secrets import secrets_in
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding
from turnproof.judge.verdict import Verdict, judge
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.model import Transcript


@dataclass(frozen=True, slots=True)
class Public:
    transcript: Transcript
    verdict: Verdict
    replays: bool = True  # False: redaction took out something that the verdict rests on


def without_secrets(
    transcript: Transcript, verdict: Verdict, secrets: Iterable[str], cookies: Iterable[str] = ()
) -> Public:
    """`secrets` are the target's own, and always go.

    Cookies and the values of other sensitive headers go too, unless the scenario itself has them. They stay in the
    bodies only if the verdict rests on them, as it does on a cookie that holds a reply's id.
    """
    own, scenario = set(secrets), transcript.script.case.scenario.text if transcript.script else ""
    exchanges = [hop.exchange for hop in (*transcript.hops, *transcript.others)]
    learnt = set(cookies).union(*map(secrets_in, exchanges))
    hidden = _judged_again(transcript, verdict, Redactor(own | {value for value in learnt if value not in scenario}))
    if _same_rules(hidden.verdict, verdict):
        return hidden
    sent = set[str]().union(*(secrets_in(replace(exchange, headers={})) for exchange in exchanges))
    less_hidden = _judged_again(transcript, verdict, Redactor(own | sent))
    if _same_rules(less_hidden.verdict, verdict):
        return less_hidden
    findings = tuple(finding.edited(_in_the_rules_words) for finding in verdict.findings)
    gap = verdict.gap and replace(verdict.gap, detail="")
    return Public(hidden.transcript, replace(hidden.verdict, findings=findings, gap=gap), replays=False)


def _judged_again(transcript: Transcript, verdict: Verdict, redactor: Redactor) -> Public:
    script, hops = transcript.script, redactor.hops(transcript.hops)
    script = script and replace(script, case=redacted_case(script.case, redactor))
    facts = TargetFacts(**redactor.value(asdict(transcript.facts)))
    redacted = replace(transcript, hops=hops, script=script, facts=facts, others=redactor.hops(transcript.others))
    is_unchanged = (hops, redacted.others) == (transcript.hops, transcript.others)
    return Public(redacted, verdict if is_unchanged else judge(redacted))


def _same_rules(first: Verdict, second: Verdict) -> bool:
    broken = [{(finding.rule, finding.level) for finding in verdict.findings} for verdict in (first, second)]
    return first.outcome == second.outcome and broken[0] == broken[1]


def _in_the_rules_words(finding: Finding) -> Finding:
    evidence = ("The evidence is left out, since it holds a secret.",)
    return replace(finding, message=f"This rule is broken: {rules()[finding.rule].says}", evidence=evidence, subject="")
