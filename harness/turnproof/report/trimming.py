"""What a report keeps of a run. Every finding keeps its evidence, and only examples keep their traffic."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from turnproof.jsonio import clip, parse, write
from turnproof.judge.findings import Finding
from turnproof.report.causes import causes
from turnproof.report.parsers import is_for_parsers
from turnproof.results import CaseResult, Cause, Run, WireView, from_json, to_json

_EXAMPLES = 2  # the cases of each cause that keep their traffic, beside one on each protocol and route
_SMALL_BODY = 6_000
_LONG_TEXT = re.compile(r'(?:[^"\\\n]|\\.){80,}+')  # within a JSON string, also of a body that is cut
_SCRATCH = re.compile(r"/tmp/turnproof-\w{8}")  # a real client tells the model its folder
_OF_AN_OUTLINE = ("disturbed", "known", "built_in", "route", "client", "tags", "features", "upstream")


def trimmed(run: Run, *, small: bool = False) -> Run:
    """In a `small` one, only examples keep their turns, and bodies are shortened."""
    examples: dict[str, set[int]] = {}  # the turns that keep their traffic and scripts, by case
    for cause in causes(run):
        first = cause.occurrences[: 1 if small else _EXAMPLES]
        on_each_lane = cause.by_lane.values() if cause.level == "must" else ()
        for each in (*first, *on_each_lane):
            examples.setdefault(each.case.id, set()).add(each.finding.turn)
    may_be_merged = bool(run.shard and run.shard.missing)  # only diagnosis reads the conditions
    cases = [case if may_be_merged else replace(case, conditions={}) for case in run.cases]
    return replace(
        run,
        cases=tuple(_trimmed_case(case, examples.get(case.id, set()), small=small) for case in cases),
        causes=tuple(_trimmed_cause(cause, small=small) for cause in run.causes),
    )


def _trimmed_cause(cause: Cause, *, small: bool) -> Cause:
    if cause.reproducer is None:
        return cause
    case = cause.reproducer.case
    bug, *others = case.findings
    case = replace(case, findings=(bug, *(replace(each, script="") for each in others)), unchecked=())
    return replace(cause, reproducer=replace(cause.reproducer, case=_trimmed_case(case, {bug.turn}, small=small)))


def _trimmed_case(case: CaseResult, turns: set[int], *, small: bool) -> CaseResult:
    findings = tuple(
        each if each.turn in turns or not each.script else replace(each, script="") for each in case.findings
    )
    case = replace(case, findings=findings)
    if is_for_parsers(case) and not turns:  # there are thousands, much alike
        unsaid = tuple(each for each in case.unchecked if each.needs == "scripted-reply")
        case = replace(case, steps=(), unchecked=unsaid, excused=())
    elif small and not turns:
        case = replace(case, steps=())
    steps = []
    for step in case.steps:
        if step.number not in turns:
            step = replace(step, wire=(), reproduction="")
        if small and case.client:  # a client's prompts are its makers', and not ours to publish
            step = replace(step, sent=(), wire=tuple(map(_without_prompts, step.wire)))
        steps.append(replace(step, wire=tuple(map(_shortened, step.wire))) if small else step)
    case = replace(case, steps=tuple(steps))
    return _without_local_paths(case) if small else case


def _without_local_paths(case: CaseResult) -> CaseResult:
    """A log has the paths of the machine that it was written on, and so has a traceback in a server's error."""
    if not (case.findings or case.gap):
        return case
    case = replace(case, findings=tuple(replace(finding, log=()) for finding in case.findings))
    text, home = write(to_json(case)), Path.home()
    bare = _SCRATCH.sub("SCRATCH", text.replace(f"{home}/", "~/") if home.name else text)
    return case if bare == text else from_json(CaseResult, parse(bare))


def outline(run: Run) -> Run:
    """The outcomes and findings alone. They are all that verdicts and comparisons need. Only examples have words."""
    examples = {cause.occurrences[0].case.id for cause in causes(run) if cause.occurrences}

    def bare(finding: Finding, case: CaseResult) -> Finding:
        message = clip(finding.message, 200) if case.id in examples else ""
        return replace(finding, message=message, evidence=(), script="", harm="", line=None, also=())

    def case_of(case: CaseResult) -> CaseResult:
        kept = {name: getattr(case, name) for name in _OF_AN_OUTLINE}
        findings = tuple(finding.edited(partial(bare, case=case)) for finding in case.findings)
        gap = case.gap and replace(case.gap, summary="", detail="")
        return CaseResult(case.id, case.protocol, case.outcome, case.turns, findings, gap=gap, **kept)

    seen = tuple(replace(cause, reproducer=None) for cause in run.causes if not cause.hidden)
    return replace(run, cases=tuple(map(case_of, run.cases)), causes=seen)


def _shortened(view: WireView) -> WireView:
    request = clip(view.request, _SMALL_BODY)
    shortened = view.shortened or request != view.request
    return replace(view, request=request, response=clip(view.response, _SMALL_BODY), shortened=shortened)


def _without_prompts(view: WireView) -> WireView:
    """A reply may repeat the instructions and tools of its request."""
    request, response = (_LONG_TEXT.sub(_left_out, body) for body in (view.request, view.response))
    return replace(view, request=request, response=response, shortened=view.shortened or request != view.request)


def _left_out(text: re.Match[str]) -> str:
    return f"({len(text[0]):,} characters left out)"
