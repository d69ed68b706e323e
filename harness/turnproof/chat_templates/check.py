"""Judging chat templates: the cases that are played through each, and the run that comes of them."""

from __future__ import annotations

import asyncio
import hashlib
import os
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from turnproof.chat_templates.finding import ChatTemplate, files_to_check, read_template
from turnproof.chat_templates.inputs import InputForm, form_for, has_tool_syntax, plainest_rendering, sample_call
from turnproof.chat_templates.link import PROTOCOL, TemplateLink
from turnproof.chat_templates.sandbox import Sandbox
from turnproof.chat_templates.syntaxes import Syntax, syntax_of
from turnproof.clients.scripted import ScriptedClient
from turnproof.diagnosis.diagnosing import Diagnosis
from turnproof.diagnosis.lab import Lab
from turnproof.diagnosis.titles import effect_of
from turnproof.errors import InputError, TurnproofError
from turnproof.files import as_argument, shown
from turnproof.judge.catalogue import rules
from turnproof.judge.gaps import Gap
from turnproof.judge.verdict import judge
from turnproof.results import CaseResult, Cause, Run, TargetInfo
from turnproof.run.case_results import result_of
from turnproof.scenario.cases import Case, History
from turnproof.scenario.loading import built_in_folder, load_scenario
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.script import Script

NO_TOOL_SYNTAX = "The template has no tool syntax: it shows the model neither its tools nor its earlier calls."
_FACTS = TargetFacts(model="template", mocked=True, engine=True)
_NO_CONTENT, _OBJECTS = "no-content", "object-arguments"
_NOTES = {
    _NO_CONTENT: (
        f"On the route `{_NO_CONTENT}`, a message with only calls has no `content`, as transformers gives it. "
        "Engines give it an empty text."
    ),
    _OBJECTS: (
        f"On the route `{_OBJECTS}`, a call's arguments are an object, as transformers and the engines give them. "
        "The template takes only JSON text, so the other cases gave it that."
    ),
}
_DEVELOPER = "requests/developer"
# The built-in scenarios that give a template something that no other does. The first is a plain tool loop.
_SCENARIOS = (
    "parsers/one-call",
    "parsers/parallel-calls",
    "parsers/text-before-call",
    "parsers/reasoning-in-history",
    "parsers/value-types",
    "parsers/nested-arguments",
    "parsers/brackets-in-string",
    "parsers/non-ascii",
    "parsers/whole-conversation",
    "parsers/whole-results",
    "parsers/whole-tools",
    "arguments/none",
    "linear/result-with-user",
    "linear/two-user-items",
    "requests/history-without-tools",
    "requests/late-system-item",
    "tool-output-only/odd-results",
    _DEVELOPER,
)


@dataclass(frozen=True, slots=True)
class Checked:
    """One template, with its diagnosed run."""

    name: str
    run: Run
    call: str = ""  # how it writes a sample call
    syntax: Syntax | None = None


def check_templates(paths: Sequence[Path], *, keep_steps: bool) -> Iterator[Checked]:
    """A template that cannot be read or rendered has one case, with the outcome `error`."""
    files = [file for path in paths for file in files_to_check(path)]
    for file in dict.fromkeys(files):
        try:
            yield _check(read_template(file), keep_steps=keep_steps)
        except TurnproofError as error:
            case = CaseResult(shown(file), "", "error", file=shown(file)).with_gap(Gap("cannot-run", str(error)))
            yield Checked(shown(file), _run_of(file, [case]))


def _check(template: ChatTemplate, *, keep_steps: bool) -> Checked:
    with Sandbox(template) as sandbox:
        form = form_for(sandbox)
        plainest = plainest_rendering(sandbox, form)
        if plainest.is_refusal:
            raise InputError(f"{template.name}: the template refuses even one user message: {plainest.error}")
        if not plainest.error and not has_tool_syntax(sandbox, form):
            case = CaseResult(template.name, "", "unsupported", file=template.name)
            cases = [case.with_gap(Gap("template-refuses", NO_TOOL_SYNTAX))]
            return Checked(template.name, _run_of(template.path, cases, template.notes))
        run = asyncio.run(_Player(template, sandbox, form, keep_steps=keep_steps).run())
        call = sample_call(sandbox, form)
    return Checked(template.name, run, call, syntax_of(call))


class _Player:
    def __init__(self, template: ChatTemplate, sandbox: Sandbox, form: InputForm, *, keep_steps: bool) -> None:
        self._template = template
        self._sandbox = sandbox
        self._keep_steps = keep_steps
        # A case on a route of its own gives the template its messages in another form.
        self._forms: dict[str | None, InputForm] = {None: form, _NO_CONTENT: replace(form, omits_empty_text=True)}
        if form.arguments_as_text:
            self._forms[_OBJECTS] = replace(form, arguments_as_text=False)

    async def run(self) -> Run:
        # Engines make a system message of a developer message, unless the template knows that role.
        knows_developer = re.search("[\"']developer[\"']", self._template.default.text)
        cases = [_case_of(name) for name in _SCENARIOS if name != _DEVELOPER or knows_developer]
        results = [await self.play(case, for_report=True) for case in cases]
        notes = list(self._template.notes)

        usual = {finding.symptom for finding in results[0].findings}
        for route in filter(None, self._forms):
            case = replace(cases[0], route=route)
            result = await self.play(case, for_report=True)
            if findings := tuple(finding for finding in result.findings if finding.symptom not in usual):
                cases.append(case)
                results.append(replace(result, findings=findings))
                notes.append(_NOTES[route])

        by_id = {case.id: case for case in cases}
        diagnosis = Diagnosis(_run_of(self._template.path, results, notes))
        await diagnosis.experiment(Lab(self.play), lambda result: by_id.get(result.id), at_once=1)
        run = diagnosis.finish()
        return replace(run, causes=tuple(map(_with_plain_title, run.causes)))

    async def play(self, case: Case, *, for_report: bool) -> CaseResult:
        link = TemplateLink(self._sandbox, self._forms[case.route], reasons="reasoning" in case.features)
        transcript = await ScriptedClient(Script(case), _FACTS, link).play()
        result = result_of(case, judge(transcript), transcript.hops, keep_steps=for_report and self._keep_steps)
        return replace(result, rerun=_command(self._template.path), input_tokens=0, output_tokens=0)


def _with_plain_title(cause: Cause) -> Cause:
    """Where the rule has words for this very fault, such as a lost `enum`, the trigger would only repeat them."""
    pattern = cause.patterns[0]
    is_vague = pattern.subject in ("call", "prompt")
    if is_vague or pattern.subject not in rules()[pattern.rule].titles:
        return cause
    return replace(cause, title=effect_of(pattern, [pattern.subject]))


@cache
def _case_of(scenario_name: str) -> Case:
    scenario = load_scenario(built_in_folder() / f"{scenario_name}.yaml")
    return Case(scenario, PROTOCOL, stream=False, history=History.RESENT)


def as_one_run(checked: Sequence[Checked], paths: Sequence[Path]) -> Run:
    """For a report. Each template is a program of its own, so of several each has a route and its own causes."""
    if len(checked) == 1:
        return checked[0].run
    runs = [_on_own_route(each.run, each.name) for each in checked]
    causes = [cause for run in runs for cause in run.causes]
    return replace(
        runs[0],
        target=TargetInfo("chat templates"),
        command=_command(*paths),
        cases=tuple(case for run in runs for case in run.cases),
        causes=tuple(sorted(causes, key=lambda cause: cause.level != "must")),
        notes=tuple(note for run in runs for note in run.notes),
    )


def _on_own_route(run: Run, name: str) -> Run:
    suffix = hashlib.sha256(os.fsencode(name)).hexdigest()[:6]

    def case_id(own: str) -> str:
        return own if own == name else f"{name}: {own}"

    def on_route(case: CaseResult) -> CaseResult:
        findings = tuple(replace(finding, cause=f"{finding.cause}-{suffix}") for finding in case.findings)
        return replace(case, id=case_id(case.id), route=name, findings=findings)

    causes = []
    for cause in run.causes:
        reproducer = cause.reproducer and replace(cause.reproducer, case=on_route(cause.reproducer.case))
        own = replace(cause, id=f"{cause.id}-{suffix}", title=f"{name}: {cause.title}", component=name)
        causes.append(replace(own, cases=tuple(map(case_id, cause.cases)), reproducer=reproducer))
    notes = tuple(f"{name}: {note}" for note in run.notes)
    return replace(run, cases=tuple(map(on_route, run.cases)), causes=tuple(causes), notes=notes)


def _command(*paths: Path) -> str:
    return shlex.join(["turnproof", "check", *(as_argument(str(path)) for path in paths)])


def _run_of(path: Path, cases: Sequence[CaseResult], notes: Sequence[str] = ()) -> Run:
    date = f"{datetime.now(UTC):%Y-%m-%d}"
    return Run(TargetInfo(shown(path)), "template", tuple(cases), date, command=_command(path), notes=tuple(notes))
