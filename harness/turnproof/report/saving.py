"""Writing a run's report into a folder."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from turnproof.files import write_together
from turnproof.jsonio import Json, clip
from turnproof.report.causes import causes, key_of
from turnproof.report.model import FORMAT, CaseResult, Run, StepView, WireView, to_json
from turnproof.report.parsers import is_for_parsers
from turnproof.report.profiles import lanes

_EXAMPLES = 2  # the cases of each cause that keep their traffic
_SMALL_BODY = 4_000


def save_report(run: Run, folder: Path, *, small: bool = False) -> Path:
    """Write the report's files, and return the one to open. In a `small` one, only examples show their turns."""
    write_together(_files_of(run, folder, small=small))
    return folder / "report.html"


def _files_of(run: Run, folder: Path, *, small: bool) -> dict[Path, str]:
    from turnproof.report import markdown, page  # Jinja is slow to import, and most runs write no report

    run = trimmed(run, small=small)
    return {
        folder / "report.json": _json_text(run, terse=small),
        folder / "report.md": markdown.summary(run),
        folder / "badge.svg": page.badge(run),
        folder / "report.html": page.report(run, small=small),
    }


def save_matrix(runs: Sequence[Run], folder: Path, *, small: bool = False) -> Path:
    """Write the matrix, and each target's report in a folder beside it."""
    from turnproof.report import markdown, page

    names: list[str] = []
    files: dict[Path, str] = {}
    for run in runs:
        stem = re.sub(r"[^a-z0-9]+", "-", run.target.name.lower())[:60].strip("-") or "target"
        name = stem = f"{stem}-clients" if run.clients else stem
        while name in names:
            name = f"{stem}-{int(name.removeprefix(stem).lstrip('-') or 1) + 1}"
        names.append(name)
        files |= _files_of(run, folder / name, small=small)
    files |= {folder / "README.md": markdown.matrix(runs, names), folder / "index.html": page.matrix(runs, names)}
    write_together(files)
    return folder / "index.html"


def trimmed(run: Run, *, small: bool = False) -> Run:
    """The run with traffic only at the findings of each cause's first examples."""
    shown: dict[str, set[int]] = {}
    for cause in causes(run.cases):
        for case in cause.cases[: 1 if small else _EXAMPLES]:
            turns = (finding.turn for finding in case.findings if key_of(finding) == key_of(cause.finding))
            shown.setdefault(case.id, set()).update(turns)

    def step_of(step: StepView, case: CaseResult) -> StepView:
        if small and case.client:  # a client's prompts are its makers', and not ours to publish
            return replace(step, sent=(), wire=())
        wire = step.wire if step.number in shown.get(case.id, ()) else ()
        return replace(step, wire=tuple(map(_shortened, wire)) if small else wire)

    def case_of(case: CaseResult) -> CaseResult:
        if small:  # a log has the paths of the machine that it was written on
            case = replace(case, findings=tuple(replace(finding, log=()) for finding in case.findings))
        if is_for_parsers(case) and case.id not in shown:  # there are thousands, much alike
            unsaid = tuple(each for each in case.unchecked if each.needs == "scripted-reply")
            case = replace(case, steps=(), unchecked=unsaid, excused=(), rerun="" if small else case.rerun)
        if small and case.id not in shown:
            bare = tuple(finding.edited(lambda each: replace(each, evidence=(), harm="")) for finding in case.findings)
            return replace(case, steps=(), findings=bare)
        return replace(case, steps=tuple(step_of(step, case) for step in case.steps))

    return replace(run, cases=tuple(map(case_of, run.cases)))


def _shortened(view: WireView) -> WireView:
    request = clip(view.request, _SMALL_BODY)
    shortened = view.shortened or request != view.request
    return replace(view, request=request, response=clip(view.response, _SMALL_BODY), shortened=shortened)


def _json_text(run: Run, *, terse: bool) -> str:
    """One line for each case, which is compact and still gives a readable diff."""
    profiles = [
        {"profile": grade.profile.id, "protocol": lane.protocol, "route": lane.route, "verdict": grade.verdict}
        | ({"client": lane.client} if lane.client else {})
        | {"passed": grade.passed, "failed": grade.failed, "gaps": grade.gaps}
        for lane in lanes(run)
        for grade in lane.grades
    ]
    data = {"format": FORMAT, **to_json(run, terse=terse), "profiles": profiles}
    long = ("profiles", "cases", "deselected")
    lines = [f' "{name}": {_flat(value)}' for name, value in data.items() if name not in long]
    for name in long:
        entries = ",".join(f"\n  {_flat(entry)}" for entry in data.get(name, ()))
        lines.append(f' "{name}": [{entries}\n ]' if entries else f' "{name}": []')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _flat(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False)
