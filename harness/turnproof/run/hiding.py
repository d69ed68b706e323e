"""The one place where a case loses its secrets. Its result, its report and its cassette are all made after this.

A case is judged as it crossed the wire, so redaction cannot change its verdict. Then its traffic is redacted. As a
rule that only masks headers such as `authorization` and `cookie`, and the verdict is used as it is.

It is harder when a secret stood in a body, as when a server echoes a key in an error. Evidence is cut and wrapped, so
it may hold half of that key, which no search would find. The findings are then worded afresh by judging the redacted
traffic, and those words are taken only if the same rules are broken.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from turnproof.cassette.about import redacted_case
from turnproof.cassette.redact import Redactor
from turnproof.cassette.secrets import is_sensitive, secrets_in
from turnproof.cassette.tool_credentials import credentials_in_json
from turnproof.conversation import Item
from turnproof.judge.catalogue import Level, rules
from turnproof.judge.findings import Finding
from turnproof.judge.verdict import Verdict, judge
from turnproof.records import to_json
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.model import Transcript
from turnproof.transcript.observing import observe
from turnproof.wire import Exchange

_SHORTEST_QUOTE = 6  # characters in a row that evidence and a credential may not have in common


@dataclass(frozen=True, slots=True)
class Redacted:
    transcript: Transcript
    verdict: Verdict
    replayable: bool = True  # False if the verdict rests on a secret, so that a replay would give another


def without_secrets(
    transcript: Transcript, verdict: Verdict, secrets: Iterable[str], cookies: Iterable[str] = ()
) -> Redacted:
    """`secrets` are the target's own, and are always hidden.

    So are cookies and the values of other sensitive headers, unless the scenario itself has them.
    """
    target_secrets = set(secrets)
    redacted = _redact(transcript, target_secrets | _secrets_in_traffic(transcript, cookies))
    if _exchanges(redacted) == _exchanges(transcript):
        return Redacted(redacted, verdict)
    if _only_credential_headers_differ(transcript, redacted) and not _may_use_credential_headers(verdict, transcript):
        return Redacted(redacted, replace(verdict, observed=observe(redacted)))

    reworded = judge(redacted)
    if _breaks_same_rules(reworded, verdict):
        return Redacted(redacted, reworded)

    # A verdict may rest on a value that the server put in a header, such as a cookie that holds a reply's id.
    # Such a value may stay in the bodies.
    less_redacted = _redact(transcript, target_secrets | _secrets_in_requests(transcript))
    less_reworded = judge(less_redacted)
    if _breaks_same_rules(less_reworded, verdict):
        return Redacted(less_redacted, less_reworded)

    findings = tuple(finding.edited(_without_evidence) for finding in verdict.findings)
    gap = replace(verdict.gap, detail="") if verdict.gap else None
    return Redacted(redacted, replace(reworded, findings=findings, gap=gap), replayable=False)


def items_may_hold_a_secret(transcript: Transcript, verdict: Verdict, secrets: Iterable[str]) -> bool:
    """A quicker look, for a case of which nothing is shown but each turn's new items and its error, if it has one."""
    items: list[Item] = []
    for turn in verdict.observed.turns.values():
        if turn.reply.failure:
            return True
        items += [*turn.inputs, *turn.reply.items]
    text = json.dumps(to_json(tuple(items)), ensure_ascii=False, default=repr)
    redactor = Redactor(secrets).knowing(_exchanges(transcript))
    return redactor.text(text) != text or bool(credentials_in_json(text))


def _exchanges(transcript: Transcript) -> list[Exchange]:
    return [hop.exchange for hop in (*transcript.hops, *transcript.others, *transcript.asides)]


def _secrets_in_traffic(transcript: Transcript, cookies: Iterable[str]) -> set[str]:
    found = set(cookies)
    for exchange in _exchanges(transcript):
        found |= secrets_in(exchange)
    scenario_text = transcript.script.case.scenario.text if transcript.script else ""
    return {secret for secret in found if secret not in scenario_text}


def _secrets_in_requests(transcript: Transcript) -> set[str]:
    found: set[str] = set()
    for exchange in _exchanges(transcript):
        found |= secrets_in(replace(exchange, headers={}))
    return found


def _redact(transcript: Transcript, secrets: set[str]) -> Transcript:
    redactor = Redactor(secrets)
    script = transcript.script
    if script:
        script = replace(script, case=redacted_case(script.case, redactor))
    return replace(
        transcript,
        hops=redactor.hops(transcript.hops),
        others=redactor.hops(transcript.others),
        asides=redactor.hops(transcript.asides),
        script=script,
        facts=TargetFacts.from_json(redactor.value(to_json(transcript.facts))),
    )


def _only_credential_headers_differ(original: Transcript, redacted: Transcript) -> bool:
    if (original.script, original.facts) != (redacted.script, redacted.facts):
        return False
    for before, after in zip(_exchanges(original), _exchanges(redacted), strict=True):
        if _without_credential_headers(before) != _without_credential_headers(after):
            return False
    return True


def _without_credential_headers(exchange: Exchange) -> Exchange:
    def others(headers: Mapping[str, str]) -> dict[str, str]:
        return {name: value for name, value in headers.items() if not is_sensitive(name)}

    return replace(exchange, request_headers=others(exchange.request_headers), headers=others(exchange.headers))


def _may_use_credential_headers(verdict: Verdict, transcript: Transcript) -> bool:
    if verdict.leaks:  # each holds whole exchanges
        return True
    if any(turn.plan.servers for turn in verdict.observed.turns.values()):  # its checks compare and quote credentials
        return True
    if not (verdict.findings or verdict.gap):
        return False
    words = repr((verdict.findings, verdict.gap))
    return any(_quotes(words, credential) for credential in set(_credential_header_values(transcript)))


def _credential_header_values(transcript: Transcript) -> Iterator[str]:
    for exchange in _exchanges(transcript):
        for name, value in (*exchange.request_headers.items(), *exchange.headers.items()):
            if is_sensitive(name):
                yield value


def _quotes(words: str, credential: str) -> bool:
    last_start = max(0, len(credential) - _SHORTEST_QUOTE)
    return any(credential[start : start + _SHORTEST_QUOTE] in words for start in range(last_start + 1))


def _breaks_same_rules(first: Verdict, second: Verdict) -> bool:
    return first.outcome == second.outcome and _broken_rules(first) == _broken_rules(second)


def _broken_rules(verdict: Verdict) -> set[tuple[str, Level]]:
    return {(finding.rule, finding.level) for finding in verdict.findings}


def _without_evidence(finding: Finding) -> Finding:
    return replace(
        finding,
        message=f"This rule is broken: {rules()[finding.rule].says}",
        evidence=("The evidence is left out, since it holds a secret.",),
        subject="",
    )
