"""Runs to make reports of."""

from dataclasses import replace
from pathlib import Path

import pytest

from turnproof.diagnosis.diagnosing import diagnosed
from turnproof.judge.findings import Finding
from turnproof.judge.gaps import Gap
from turnproof.report.loading import load_report
from turnproof.report.saving import save_matrix
from turnproof.results import Baseline, CaseResult, Change, ClientInfo, LeftOut, Run, StepView, TargetInfo, WireView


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


LOST = Finding("history.item-lost", "must", 2, "The call was lost.", ("- call f {}",), "call", "lost")
CRASH = Finding("client.failed", "must", 2, "The client ended with status 1.", change="failed")
UNOPENED = Finding("stream.not-opened", "must", 2, "No item was opened.", subject="item", change="lost")
ADVICE = "HTTP 400: Set `store_prompts: true` to chain."


def played(scenario, *findings, protocol="responses", features=(), tags=("core",), gap=None, **more):
    """A case whose traffic names it."""
    variant = "-".join(filter(None, [protocol, *features, more.get("route"), more.get("client")]))
    name = f"{scenario}[{variant}]"
    headers = {"upgrade": "websocket"} if "websocket" in features else {}
    wire = WireView(
        "client", "POST", "http://127.0.0.1:1/v1/responses", headers, f"sent by {name}", 200, "", "complete"
    )
    steps = (
        StepView(1, None, ("user hi",), ("call f {}",)),
        StepView(2, 1, ("result f 1",), ("assistant ok",), (wire,)),
    )
    outcome = "failed" if findings else "unsupported" if gap else "passed"
    about = {"built_in": True, "tags": tags, "features": features, "rerun": f"turnproof run -k '{name}'"}
    return CaseResult(name, protocol, outcome, 2, findings, steps=steps, **about, **more).with_gap(gap)


@pytest.fixture(scope="session")
def servers():
    """A gateway, the same with real clients, and two engines. Each fault shows on several routes or transports."""
    good, bad = {"route": "good", "upstream": "chat"}, {"route": "bad", "upstream": "messages"}
    refusal = Gap("refused", "The target refuses chaining.", ADVICE, "chaining")
    gateway = [
        played("linear/two-rounds", **good),
        played("linear/two-rounds", LOST, features=("streaming", "websocket"), **good),
        played("linear/two-rounds", features=("chaining",), gap=refusal, **good),
        played("linear/two-rounds", LOST, **bad),
        played("linear/two-rounds", LOST, features=("streaming", "websocket"), **bad),
        played("linear/two-rounds", LOST, protocol="chat", **bad),
        played("faults/reset", tags=("errors",), gap=Gap("needs-mock", "The case needs a mock model."), **bad),
    ]
    with_clients = [
        played("clients/two-rounds", UNOPENED, client="claude-code", **bad),
        played("clients/two-rounds", UNOPENED, client="codex", **bad),
        played(
            "clients/reasoning", replace(UNOPENED, consequences=(CRASH,)), tags=("extended",), client="codex", **bad
        ),
    ]

    def engine(*faults_of_mistral):
        cases = []
        for protocol in ("chat", "responses"):
            served = {"protocol": protocol, "tags": ("parsers",), "upstream": "engine", "parser": "hermes"}
            cases += [
                played("parsers/one-call", route="qwen3", family="Qwen3", **served),
                played("parsers/marker-in-string", LOST, route="qwen3", family="Qwen3", **served),
                played("parsers/one-call", *faults_of_mistral, route="mistral", family="Mistral", **served),
                played("parsers/one-call", route="longcat_with_a_long_name-qwen3", parser_only=True, **served),
            ]
        return cases

    def run_of(name, cases, **more):
        return diagnosed(Run(TargetInfo(name, "1.0"), "gateway", tuple(cases), **more))

    clients = (ClientInfo("claude-code", "2"), ClientInfo("codex", "0.1"))
    return [
        run_of("acme", gateway),
        run_of("acme", with_clients, clients=clients),
        run_of("one-scripted", engine()),
        run_of("two-scripted", engine(LOST)),
    ]


@pytest.fixture(scope="session")
def matrix(servers, tmp_path_factory):
    """The page of their matrix, as it is published."""
    return save_matrix(servers, tmp_path_factory.mktemp("matrix"), small=True)
