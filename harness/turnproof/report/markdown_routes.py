"""The evidence for each verdict of a run, as Markdown. The cells of the Markdown matrix link to it."""

from __future__ import annotations

import re

from turnproof.jsonio import clip
from turnproof.report.addresses import route_id
from turnproof.report.answers import Answer, answers
from turnproof.report.client_routes import ClientRoute, route_words, transport_words
from turnproof.report.faults import Fault
from turnproof.report.markdown import STATE_MARKS
from turnproof.report.markup import block, code, heading, name, names, paragraph, prose
from turnproof.report.unjudged import next_step
from turnproof.report.wording import count, some_of, target_name
from turnproof.results import CaseResult, Run

ROUTES_FILE = "routes.md"
_MOST_LISTED = 5
_LONGEST_LINE = 400


def anchor(client_route: ClientRoute) -> str:
    """Only of characters that a Markdown host keeps in an id."""
    words = route_id(client_route).replace(":", "--")
    return re.sub(r"[^a-z0-9._-]", lambda found: f"_{ord(found[0]):x}", words)


def routes(run: Run) -> str:
    lines = heading(1, f"{name(target_name(run))}: the evidence for each verdict")
    lines += paragraph(
        "This page belongs to [the matrix](../README.md). [The report](report.md) has the causes of all routes, and",
        "`turnproof report render FOLDER --output=DIR` makes a page with the HTTP traffic from this folder.",
    )
    for answer in answers(run).values():
        if answer.cases:
            lines += paragraph(f'<a id="{anchor(answer.client_route)}"></a>')
            lines += _route(answer, run)
    return "\n".join(lines)


def fault_line(fault: Fault, run: Run, label: str = "Fault") -> str:
    return f"{label} of {name(fault.culprit(run))}: {prose(fault.words)}."


def _route(answer: Answer, run: Run) -> list[str]:
    lines = heading(2, name(answer.title))
    lines += paragraph(f"{STATE_MARKS[answer.state]} **{answer.headline}**")
    if answer.proof and not answer.is_faulty:
        lines += _proof(answer.proof)
    rest = list(answer.faults)
    if answer.worst:
        lines += _fault(rest.pop(0), run)
    if rest:
        listed = [f"- {fault_line(fault, run)}" for fault in rest[:_MOST_LISTED]]
        if len(rest) > _MOST_LISTED:
            listed.append(f"- And {count(len(rest) - _MOST_LISTED, 'more fault')}.")
        lines += paragraph("The other faults on this route, the worst first:") + paragraph(*listed)
    if answer.refused:
        lines += paragraph(f"It refuses, or declares absent: {some_of(names(answer.refused))}.")
    return lines


def _proof(case: CaseResult) -> list[str]:
    if not case.judged:
        return paragraph(f"{_named(case)} was not judged. {next_step(case)}") + _evidence([case.reason], case)
    conversation = []
    for step in case.steps:
        conversation += [f"→ {line}" for line in step.sent] + [f"← {line}" for line in step.got]
    how = "passed" if case.outcome == "passed" else "finished, with only harmless departures"
    return paragraph(f"{_named(case)} {how}.") + _evidence(conversation, case)


def _fault(fault: Fault, run: Run) -> list[str]:
    case, finding = fault.example.case, fault.example.finding
    evidence = [finding.message, *finding.evidence]
    evidence += [each.message for each in finding.consequences if each.is_of_client]
    return paragraph(f"{fault_line(fault, run)} {_named(case)} shows it.") + _evidence(evidence, case)


def _named(case: CaseResult) -> str:
    return f"The case {code(case.id)} ({name(route_words(case))}, {transport_words(case)})"


def _evidence(lines: list[str], case: CaseResult) -> list[str]:
    lines = [clip(line, _LONGEST_LINE) for line in lines]
    if case.rerun:
        lines.append(f"rerun: {case.rerun}")
    return block(lines, "diff") if lines else []
