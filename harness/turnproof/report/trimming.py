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
from turnproof.results import CaseResult, Run, StepView, WireView, from_json, to_json

_EXAMPLES = 2  # the cases of each cause that keep their traffic, beside one on each protocol and route
_SMALL_BODY = 6_000
_LONG_TEXT = re.compile(r'(?:[^"\\\n]|\\.){80,}+')  # within a JSON string, also of a body that is cut
_SCRATCH = re.compile(r"/tmp/turnproof-\w{8}")  # a real client tells the model its folder
_OF_AN_OUTLINE = ("disturbed", "known", "built_in", "route", "client", "tags", "features", "upstream")


def trimmed(run: Run, *, small: bool = False) -> Run:
    """In a `small` one, only examples keep their turns, and bodies are shortened."""
    with_traffic: dict[str, set[int]] = {}  # the turns, by case
    with_script: set[tuple[str, int]] = set()
    for cause in causes(run.cases):
        first = cause.showings[: 1 if small else _EXAMPLES]
        on_each_lane = cause.by_lane.values() if cause.finding.level == "must" else ()
        for each in (*first, *on_each_lane):
            with_traffic.setdefault(each.case.id, set()).add(each.finding.turn)
        with_script.update((each.case.id, each.finding.turn) for each in first)

    def step_of(step: StepView, case: CaseResult) -> StepView:
        wire = step.wire if step.number in with_traffic.get(case.id, ()) else ()
        if small and case.client:  # a client's prompts are its makers', and not ours to publish
            step, wire = replace(step, sent=()), tuple(map(_without_prompts, wire))
        script = step.reproduction if (case.id, step.number) in with_script else ""
        return replace(step, wire=tuple(map(_shortened, wire)) if small else wire, reproduction=script)

    def case_of(case: CaseResult) -> CaseResult:
        is_example = case.id in with_traffic
        if is_for_parsers(case) and not is_example:  # there are thousands, much alike
            unsaid = tuple(each for each in case.unchecked if each.needs == "scripted-reply")
            return replace(case, steps=(), unchecked=unsaid, excused=())
        return replace(case, steps=tuple(step_of(step, case) for step in case.steps if is_example or not small))

    cases = map(case_of, run.cases)
    return replace(run, cases=tuple(map(_without_local_paths, cases) if small else cases))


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
    examples = {cause.example.id for cause in causes(run.cases)}

    def bare(finding: Finding, case: CaseResult) -> Finding:
        message = clip(finding.message, 200) if case.id in examples else ""
        return replace(finding, message=message, evidence=(), harm="", line=None, also=())

    def case_of(case: CaseResult) -> CaseResult:
        kept = {name: getattr(case, name) for name in _OF_AN_OUTLINE}
        findings = tuple(finding.edited(partial(bare, case=case)) for finding in case.findings)
        gap = case.gap and replace(case.gap, summary="", detail="")
        return CaseResult(case.id, case.protocol, case.outcome, case.turns, findings, gap=gap, **kept)

    return replace(run, cases=tuple(map(case_of, run.cases)))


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
