"""What a report keeps of a run. Every finding keeps its evidence, and only examples keep their traffic."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import replace
from functools import partial
from pathlib import Path

from turnproof.jsonio import clip, parse, write
from turnproof.judge.findings import Finding
from turnproof.records import from_json, to_json
from turnproof.report.answers import answers
from turnproof.report.causes import causes
from turnproof.report.faults import cases_by_channel
from turnproof.report.parsers import is_for_parsers
from turnproof.report.unjudged import reasons
from turnproof.results import CaseResult, Cause, Run, StepView, WireView

_EXAMPLES = 2  # the cases of each cause that keep their traffic, beside one on each channel
_SMALL_BODY = 6_000
_LONG_TEXT = re.compile(r'(?:[^"\\\n]|\\.){80,}+')  # within a JSON string, also of a body that is cut
_SCRATCH = re.compile(r"/tmp/turnproof-\w{8}")  # a real client tells the model its folder


def trimmed(run: Run, *, small: bool = False) -> Run:
    """In a `small` one, only examples keep their turns, and bodies are shortened."""
    example_turns = _example_turns(run, small=small)
    may_be_merged = bool(run.shard and run.shard.missing)
    cases = []
    for case in run.cases:
        if not may_be_merged:  # only diagnosis reads the conditions, and only a merge diagnoses a report again
            case = replace(case, conditions={})
        cases.append(_trimmed_case(case, example_turns[case.id], small=small))
    trimmed_causes = [_trimmed_cause(cause, small=small) for cause in run.causes]
    notes = tuple(map(_without_home, run.notes)) if small else run.notes
    return replace(run, cases=tuple(cases), causes=tuple(trimmed_causes), notes=notes)


def _example_turns(run: Run, *, small: bool) -> defaultdict[str, set[int]]:
    """For each case, the turns that keep their traffic and scripts."""
    turns: defaultdict[str, set[int]] = defaultdict(set)
    for shown in causes(run):
        examples = list(shown.occurrences[: 1 if small else _EXAMPLES])
        if shown.level == "must":
            examples += cases_by_channel(shown).values()
        for example in examples:
            turns[example.case.id].add(example.finding.turn)
    proofs = [answer.proof for answer in answers(run).values() if answer.proof and not answer.is_faulty]
    for case in (*proofs, *(reason.example for reason in reasons(run))):
        turns[case.id].add(max((step.number for step in case.steps if step.wire), default=0))
    return turns


def _trimmed_cause(cause: Cause, *, small: bool) -> Cause:
    if cause.reproducer is None:
        return cause
    bug, *others = cause.reproducer.case.findings
    case = replace(cause.reproducer.case, findings=(bug, *map(_without_script, others)), unchecked=())
    case = _trimmed_case(case, {bug.turn}, small=small)
    return replace(cause, reproducer=replace(cause.reproducer, case=case))


def _trimmed_case(case: CaseResult, example_turns: set[int], *, small: bool) -> CaseResult:
    if not example_turns and is_for_parsers(case):  # there are thousands, much alike
        read_by_parser_table = tuple(each for each in case.unchecked if each.needs == "scripted-reply")
        case = replace(case, steps=(), unchecked=read_by_parser_table, excused=())
    elif not example_turns and small:
        case = replace(case, steps=())
    if small and not (example_turns or case.findings):
        case = replace(case, rerun="")

    findings = []
    for finding in case.findings:
        if finding.turn not in example_turns:
            finding = _without_script(finding)
        findings.append(finding)
    steps = []
    for step in case.steps:
        if step.number not in example_turns:
            step = replace(step, wire=(), reproduction="")
        if small:
            step = _small_step(step, of_real_client=bool(case.client))
        steps.append(step)
    case = replace(case, findings=tuple(findings), steps=tuple(steps))
    return _without_local_paths(case) if small else case


def _without_script(finding: Finding) -> Finding:
    return replace(finding, script="") if finding.script else finding


def _small_step(step: StepView, *, of_real_client: bool) -> StepView:
    if of_real_client:  # a client's prompts are its makers', and not ours to publish
        step = replace(step, sent=(), wire=tuple(map(_without_prompts, step.wire)))
    return replace(step, wire=tuple(map(_shortened, step.wire)))


def _without_local_paths(case: CaseResult) -> CaseResult:
    """A log has the paths of the machine that it was written on, and so has a traceback in a server's error."""
    if not (case.findings or case.gap):
        return case
    case = replace(case, findings=tuple(replace(finding, log=()) for finding in case.findings))
    original = write(to_json(case))
    text = _SCRATCH.sub("SCRATCH", _without_home(original))
    return case if text == original else from_json(CaseResult, parse(text))


def _without_home(text: str) -> str:
    home = Path.home()
    return text.replace(f"{home}/", "~/") if home.name else text


def outline(run: Run) -> Run:
    """The outcomes and findings alone. They are all that verdicts and comparisons need. Only examples have words."""
    examples = {shown.plainest.case.id for shown in causes(run) if shown.occurrences}
    cases = [_case_outline(case, is_example=case.id in examples) for case in run.cases]
    visible_causes = [replace(cause, reproducer=None) for cause in run.causes if not cause.hidden]
    return replace(run, cases=tuple(cases), causes=tuple(visible_causes))


def _case_outline(case: CaseResult, *, is_example: bool) -> CaseResult:
    finding_outline = partial(_finding_outline, with_message=is_example)
    return CaseResult(
        id=case.id,
        protocol=case.protocol,
        outcome=case.outcome,
        turns=case.turns,
        findings=tuple(finding.edited(finding_outline) for finding in case.findings),
        gap=replace(case.gap, summary="", detail="") if case.gap else None,
        disturbed=case.disturbed,
        known=case.known,
        built_in=case.built_in,
        route=case.route,
        client=case.client,
        tags=case.tags,
        features=case.features,
        upstream=case.upstream,
        parser=case.parser,
        family=case.family,
        parser_only=case.parser_only,
    )


def _finding_outline(finding: Finding, *, with_message: bool) -> Finding:
    message = clip(finding.message, 200) if with_message else ""
    return replace(finding, message=message, evidence=(), script="", harm="", line=None, also=())


def _shortened(view: WireView) -> WireView:
    request = clip(view.request, _SMALL_BODY)
    shortened = view.shortened or request != view.request
    return replace(view, request=request, response=clip(view.response, _SMALL_BODY), shortened=shortened)


def _without_prompts(view: WireView) -> WireView:
    """A reply may repeat the instructions and tools of its request."""
    request = _LONG_TEXT.sub(_left_out, view.request)
    response = _LONG_TEXT.sub(_left_out, view.response)
    return replace(view, request=request, response=response, shortened=view.shortened or request != view.request)


def _left_out(text: re.Match[str]) -> str:
    return f"({len(text[0]):,} characters left out)"
