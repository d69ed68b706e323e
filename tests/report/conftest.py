"""Runs to make reports of."""

from dataclasses import replace
from pathlib import Path

import pytest

from turnproof.diagnosis.diagnosing import diagnosed
from turnproof.judge.findings import Finding
from turnproof.report.loading import load_report
from turnproof.results import Baseline, CaseResult, Change, LeftOut, Run, StepView, TargetInfo, WireView


@pytest.fixture(scope="session")
def sample():
    """A real run against the test gateway, as format 1 was first written. The file must never be made again."""
    return load_report(Path(__file__).with_name("format-1.json"))


@pytest.fixture
def case():
    def make(name, outcome="passed", *rules, **more):
        findings = tuple(Finding(rule, "should" if "name" in rule else "must", 1, f"Broke {rule}.") for rule in rules)
        given = {"protocol": "responses", "built_in": True, "tags": ("core",), "turns": 2, **more}
        return CaseResult(name, outcome=outcome, findings=findings, **given)

    return make


@pytest.fixture
def run():
    return lambda *cases, **more: diagnosed(replace(Run(TargetInfo("server", "1.0"), "gateway", cases), **more))


@pytest.fixture(scope="session")
def hostile():
    """A run with markup, a terminal's escapes and a broken character wherever a server or a user can put text."""
    text = (
        "\"'></pre></title></script><script>document.title='owned'</script>"
        "<img src=x onerror=\"document.title='owned'\">"
        "]]> ``` | [link](http://127.0.0.1/) @someone {{ 7 * 7 }}\n```\n# heading\r\x1b[2J\x00\u202e\ud83d `<b>x</b>`"
    )
    wire = WireView("client", text, text, {text: text}, text, 200, text, text, text)
    findings = (
        Finding("history.item-lost", "must", 1, text, (f"- {text}", text), text, known=text),
        Finding("request.option-lost", "must", 1, text, subject=text, change=text, script=text),
        Finding(text, "should", 1, text),
    )
    steps = (StepView(1, None, (text,), (text,), (wire,)),)
    said = {"title": text, "file": text, "route": text, "rerun": text, "built_in": True, "tags": (text,)}
    cases = (
        CaseResult(text, text, "failed", 1, findings, steps=steps, **said),
        CaseResult("other", "chat", "error", reason=text, **said),
    )
    told = dict.fromkeys(("date", "recorded", "command", "turnproof", "suite", "incomplete"), text)
    target = TargetInfo(text, text, text, (text,), text, text)
    change = Change(text, "must", "gone", 1, (text,), text)
    told |= {"deselected": (LeftOut(text, text),), "notes": (text,), "baseline": Baseline((change,), (change,))}
    return diagnosed(Run(target, "replay", cases, **told))
