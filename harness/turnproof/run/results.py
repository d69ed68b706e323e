"""From a judged case to the result that reports are made of. No secret gets past here."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from turnproof.cassette.redact import Redactor
from turnproof.clients.scripted import ScriptedClient
from turnproof.conversation import Call
from turnproof.files import shown
from turnproof.jsonio import clip
from turnproof.judge.evidence import failure_line, item_lines
from turnproof.judge.verdict import Verdict
from turnproof.report.model import CaseResult, LeftOut, StepView, WireView
from turnproof.scenario.cases import Case
from turnproof.scenario.loading import built_in_folder
from turnproof.transcript.model import Transcript
from turnproof.wire import Exchange

_LONGEST_BODY = 40_000


def result_of(
    case: Case, verdict: Verdict, client: ScriptedClient | None, redactor: Redactor, *, keep_steps: bool
) -> CaseResult:
    scenario, hide = case.scenario, redactor.text
    built_in = _is_built_in(scenario.path)
    findings = [
        replace(f, message=hide(f.message), evidence=tuple(map(hide, f.evidence)), cause=hide(f.cause))
        for f in verdict.findings
    ]
    steps = _steps(client.transcript, {f.turn for f in findings}, redactor) if client and keep_steps else ()
    return CaseResult(
        id=case.id,
        protocol=case.protocol.name,
        outcome=verdict.outcome,
        turns=client.requests if client else 0,
        findings=tuple(findings),
        reason=hide(verdict.reason) if verdict.reason else "",
        title=scenario.title,
        file=f"scenarios/{scenario.id}.yaml" if built_in else shown(scenario.path),
        built_in=built_in,
        route=case.route,
        tags=scenario.tags,
        features=tuple(sorted(case.features)),
        input_tokens=client.usage.input if client else 0,
        output_tokens=client.usage.output if client else 0,
        steps=tuple(sorted(steps, key=lambda step: step.number)),
    )


def planned(case: Case) -> LeftOut:
    """A case as a report has it until it has run."""
    scenario = case.scenario
    built_in, features = _is_built_in(scenario.path), tuple(sorted(case.features))
    return LeftOut(case.id, case.protocol.name, "unrun", built_in, case.route, scenario.tags, features)


@cache
def _is_built_in(path: Path) -> bool:
    return built_in_folder() in path.absolute().parents


def suite_version() -> str:
    """A digest of the built-in scenarios, whatever line ends a checkout gave them."""
    folder, digest = built_in_folder(), hashlib.sha256()
    for name in sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.yaml")):
        digest.update(b"%s\0%s\0" % (name.encode(), (folder / name).read_bytes().replace(b"\r\n", b"\n")))
    return digest.hexdigest()[:12]


def _steps(transcript: Transcript, at_fault: set[int], redactor: Redactor) -> Iterator[StepView]:
    """Every step, with the traffic of those that have a finding."""
    names = {
        item.call_id: item.name
        for p in transcript.turns.values()
        for item in p.attempt.reply.items
        if isinstance(item, Call)
    }
    for number, played in transcript.turns.items():
        reply = played.attempt.reply
        got = [*item_lines(reply.items), *([failure_line(reply.failure)] if reply.failure else [])]
        attempts = (
            [*played.discarded, played.attempt, *filter(None, [played.token_check])] if number in at_fault else []
        )
        yield StepView(
            number=number,
            parent=played.turn.parent,
            sent=tuple(map(redactor.text, item_lines(played.inputs, names))),
            got=tuple(map(redactor.text, got)),
            wire=tuple(view for each in attempts for view in _views([each.exchange], each.model_requests, redactor)),
        )
    for step in transcript.storage_steps:
        storage_step, last = step.storage_step, step.exchanges[-1]
        wire = tuple(_views(step.exchanges[:4], (), redactor)) if storage_step.number in at_fault else ()
        yield StepView(storage_step.number, storage_step.of, (storage_step.action,), (f"HTTP {last.status}",), wire)


def _views(sent: Sequence[Exchange], model_requests: Sequence[Exchange], redactor: Redactor) -> Iterator[WireView]:
    for side, exchanges in (("client", sent), ("model", model_requests[-3:])):
        for exchange in map(redactor.exchange, exchanges):
            request = exchange.request_body.decode(errors="replace")
            yield WireView(
                side=side,
                method=exchange.method,
                url=exchange.url,
                request_headers=dict(exchange.request_headers),
                request=clip(request, _LONGEST_BODY),
                status=exchange.status,
                response=clip(exchange.body.decode(errors="replace"), _LONGEST_BODY),
                ending=exchange.ending,
                content_type=exchange.headers.get("content-type", ""),
                shortened=len(request) > _LONGEST_BODY,
            )
